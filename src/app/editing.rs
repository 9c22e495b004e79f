//! From links and controls to the next recipe. A refused value never disturbs the last good one.

use super::building::Intent;
use super::{App, Effect, playback};
use crate::app::given;
use crate::error::{Error, Result};
use crate::recipe::{Affects, Kind, Name, Origin, Reading, Recipe, Request, Settings};
use crate::solve::EndsChoice;

impl App {
    fn seeded(&mut self, mut request: Request) -> Result<Recipe> {
        request.seed.get_or_insert_with(|| self.entropy.readable_seed());
        Recipe::resolve(request)
    }

    /// Opens a link. `is_new` when it did not come from the address.
    pub(super) fn open(&mut self, link: &str, is_new: bool) {
        self.drafts.clear();
        self.problem = None;
        let settings = Settings::from_link(link).unwrap_or_else(|error| {
            self.problem = Some(error);
            Settings::default()
        });
        let Reading { request, refusals, warnings } = settings.read();
        self.problem = self.problem.take().or(refusals.into_iter().next());
        self.open_settings(request, is_new);
        self.problem = self.problem.take().or(warnings.into_iter().next().map(Error::input));
    }

    pub(super) fn open_settings(&mut self, mut settings: Request, is_new: bool) {
        let mut recipe = loop {
            match self.seeded(settings.clone()) {
                Ok(recipe) => break recipe,
                Err(error) => settings = self.without_fault(settings, error),
            }
        };
        if self.problem.is_some() && self.shown.is_some() {
            return self.effects.push(Effect::Address { link: self.recipe.link(), is_new: false });
        }
        let is_usual_size = recipe.request.usual_size() == (recipe.width, recipe.height);
        self.size_is_chosen = !is_usual_size && !recipe.request.sizes_itself();
        let finish =
            recipe.solution && recipe.kind() != Kind::Compare && recipe.marks().solver.lesson().is_none();

        if is_usual_size && !recipe.request.sizes_itself() {
            (recipe.request.width, recipe.request.height) = (None, None);
        }
        self.want(recipe, Intent { finish, resume: true, is_new, ..Intent::default() });
    }

    /// Markings the first problem with a link, and takes out its cause so that the rest can still be shown.
    pub(super) fn without_fault(&mut self, mut request: Request, error: Error) -> Request {
        let fault = error.setting().and_then(Name::named).filter(|&name| request.text(name).is_some());
        self.problem.get_or_insert(error);
        let Some(name) = fault else { return Request::default() };
        request.clear(name);
        request
    }

    pub(super) fn set(&mut self, name: &str, value: &str) {
        let is_on = value == "1";
        match name {
            "speed" => self.speed = value.parse().unwrap_or(self.speed).min(playback::TOP_SPEED),
            "position" => self.in_viewer(|viewer, _| viewer.scrub(value.parse().unwrap_or(0))),
            "statistics" => self.wants_statistics = is_on,
            "fog" => self.set_fog(is_on),
            "paint" => self.set_painting(is_on),
            "has-ends" if is_on => self.edit(&[("ends", &self.last_ends.clone())]),
            "has-ends" => self.edit(&[("ends", "none")]),
            "for-players" => self.edit(&[("view", if is_on { "players" } else { "" })]),
            "clear-background" => self.edit(&[("background", if is_on { "transparent" } else { "" })]),
            "has-distances" if !is_on => self.edit(&[("distances", "")]),
            "has-distances" => self.edit(&[(
                "distances",
                if self.recipe.marks().ends == EndsChoice::None { "centre" } else { "start" },
            )]),
            "easiest" | "hardest" => self.set_grade(name == "hardest", value),
            "end-cells" => self.edit(&[("ends", value)]),
            "ends" if value == "cells" => self.fix_ends(),
            "solver" if value != "none" => self.edit(&[("solver", value), ("solution", "1")]),
            _ => match name.strip_prefix("with-") {
                Some(grid) => self.set_book_grid(grid, is_on),
                None => self.edit(&[(name, value)]),
            },
        }
    }

    fn set_grade(&mut self, is_hardest: bool, grade: &str) {
        let range = &*given(&self.recipe, "difficulty").unwrap_or("easy-hard".into());
        let (easiest, hardest) = range.split_once('-').unwrap_or((range, range));
        let range = if is_hardest { format!("{easiest}-{grade}") } else { format!("{grade}-{hardest}") };
        self.edit(&[("difficulty", &range)]);
    }

    fn set_book_grid(&mut self, grid: &str, is_on: bool) {
        let grids = given(&self.recipe, "grid").unwrap_or("square".into());
        let grids: Vec<_> =
            grids.split(',').filter(|&other| other != grid).chain(is_on.then_some(grid)).collect();
        self.edit(&[("grid", &grids.join(","))]);
    }

    /// Turns the ends on show into cell numbers, which can then be typed over.
    fn fix_ends(&mut self) {
        let world = self.viewer().map(|viewer| viewer.world());
        let number = |cell| world.map_or(0, |world| world.map.maze.grid.number(cell));
        let last = world.map_or(0, |world| world.map.maze.grid.count - 1);
        let ends = world.and_then(|world| world.markings.ends);
        let (start, finish) =
            ends.map_or((0, last), |ends| (number(ends.start.cell), number(ends.finish.cell)));
        self.edit(&[("ends", &format!("{start},{finish}"))]);
    }

    pub(super) fn renew(&mut self) {
        self.drafts.clear();
        self.edit(&[("seed", "")]);
    }

    pub(super) fn edit(&mut self, changes: &[(&str, &str)]) {
        self.drafts.retain(|draft| changes.iter().all(|change| change.0 != draft.0));
        let drafts = self.drafts.clone();
        let with_drafts: Vec<_> =
            drafts.iter().map(|(name, value)| (&**name, &**value)).chain(changes.iter().copied()).collect();
        let recipe = match self.changed(&with_drafts) {
            Ok(recipe) => {
                self.drafts.clear();
                self.problem = None;
                recipe
            }
            Err(error) => {
                self.problem = Some(error);
                match self.changed(changes) {
                    Ok(recipe) => recipe,
                    Err(error) => {
                        self.drafts.extend(changes.iter().map(|&(name, value)| (name.into(), value.into())));
                        self.problem = Some(error);
                        return;
                    }
                }
            }
        };
        let changes_to = |wanted: &str| changes.iter().any(|change| change.0 == wanted);
        let is_painting = self.pointers.brush.is_some() && changes_to("mask");
        self.size_is_chosen |= changes_to("width") || changes_to("height");
        let intent = Intent {
            finish: is_painting || recipe.solution && changes_to("solution") || changes_to("distances"),
            watch_solver: changes_to("solver"),
            is_new: !is_painting
                && recipe.request.link(Affects::Map) != self.recipe.request.link(Affects::Map),
            ..Intent::default()
        };
        self.want(recipe, intent);
    }

    fn changed(&mut self, changes: &[(&str, &str)]) -> Result<Recipe> {
        let mut settings = self.recipe.request.clone();
        settings.ends = Some(settings.ends_in_force());
        let set = |request: &mut Request, name: &str, value: &str| match Name::named(name) {
            Some(name) if name.is_for(request.kind()) => request.set(name, value),
            _ => Ok(()),
        };
        for &(name, value) in
            changes.iter().filter(|&&(name, value)| given(&self.recipe, name).as_deref() != Some(value))
        {
            for outdated in self.outdated_by(name, value) {
                if changes.iter().all(|change| change.0 != outdated) {
                    set(&mut settings, outdated, "")?;
                }
            }
            set(&mut settings, name, value)?;
        }
        // Cell numbers mean nothing on another grid.
        if changes.iter().any(|change| {
            ["width", "height", "grid", "mask", "text", "invert", "difficulty"].contains(&change.0)
        }) {
            if matches!(self.recipe.marks().ends, EndsChoice::Cells(..)) {
                set(&mut settings, "ends", "suggested")?;
            }
            if matches!(self.recipe.marks().distances, Some(Origin::Cell(_))) {
                set(&mut settings, "distances", "centre")?;
            }
        }
        self.seeded(settings)
    }

    /// The settings that cannot stand beside a new value, or that were only worked out from the old one.
    fn outdated_by(&self, name: &str, value: &str) -> Vec<&'static str> {
        let recipe = &self.recipe;
        let mut outdated = match name {
            "ends" if value == "none" && recipe.marks().distances == Some(Origin::Start) => {
                vec!["solution", "solver", "distances"]
            }
            "ends" if value == "none" => vec!["solution", "solver"],
            "width" | "height" if recipe.kind() != Kind::Book => return vec!["difficulty", "variant"],
            "colours" => vec!["wall-colour", "background", "solution-colour"],
            "seed" => vec!["variant"],
            "text" if !value.is_empty() => vec!["mask"],
            "mask" => vec!["text"],
            _ => vec![],
        };
        let reshapes = ["text", "mask"].contains(&name) || name == "grid" && recipe.request.has_shape();
        let remakes = Name::named(name).is_some_and(|name| name.descriptor().affects == Affects::Map);
        let regrades = if name == "difficulty" {
            !value.is_empty()
        } else {
            remakes && recipe.request.difficulty.is_some()
        };
        if recipe.kind() != Kind::Book && (regrades || reshapes && !self.size_is_chosen) {
            outdated.extend(["width", "height", "variant"]);
        }
        outdated
    }
}
