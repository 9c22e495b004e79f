//! The fields, buttons and tabs, and any problem beside its cause.

use super::{Elements, Property, node};
use crate::app::given;
use crate::app::{App, Content, playback};
use crate::draw::Theme;
use crate::export::Format;
use crate::generate::{Entry, GROWING_TREE, HUNT_AND_KILL};
use crate::grid::Tiling;
use crate::keyword::Keyword;
use crate::recipe::{Audience, Kind};
use crate::recipe::{Ground, Name};
use crate::solve::{EndsChoice, Grade};
use crate::words::grouped;

fn flag(is_on: bool) -> String {
    u8::from(is_on).to_string()
}

impl App {
    pub(super) fn view_controls(&self, page: &mut Elements) {
        page.put("body", Property::States(self.states()));
        self.view_choices(page);
        for (name, value) in self.values() {
            let draft = self.drafts.iter().rfind(|draft| draft.0 == name).map(|draft| draft.1.clone());
            page.put(&format!("[name={name}]"), Property::Value(draft.unwrap_or(value)));
        }
        self.view_placeholders(page);
        for &kind in Kind::ALL {
            let (tab, is_current) = (format!("#tab-{}", kind.name()), kind == self.recipe.kind());
            let kept = if is_current { Some(&self.recipe) } else { self.kept[kind as usize].as_ref() };
            page.attribute(
                &tab,
                "href",
                Some(kept.map_or(format!("#kind={}", kind.name()), |kept| format!("#{}", kept.link()))),
            );
            page.attribute(&tab, "aria-current", is_current.then_some("page"));
        }
        let noun = if self.recipe.kind() == Kind::Compare { Kind::Maze } else { self.recipe.kind() }.name();
        page.text("[data-do=new]", format!("New {noun}"));
        page.text("#height-label", if self.recipe.tiling() == Tiling::Circle { "Rings" } else { "Height" });
        let offered = Format::offered_for(&self.recipe);
        for &format in Format::ALL {
            page.attribute(
                &format!("#downloads [data-do={}]", format.name()),
                "hidden",
                (!offered.contains(&format)).then_some(""),
            );
        }
        self.view_transport(page);

        let progress = self.progress();
        page.text("#doing", progress.map(|progress| progress.doing.to_string()).unwrap_or_default());
        page.attribute("#progress", "value", progress.map(|progress| (progress.share * 100.0) as u8));
        let problem = self.problem.as_ref();
        let cause = problem.and_then(|problem| problem.setting()).map(str::to_owned);
        page.put("#problem", Property::Beside(cause));
        page.text("#problem", problem.map(ToString::to_string).unwrap_or_default());
    }

    fn states(&self) -> Vec<&'static str> {
        let (recipe, viewer) = (&self.recipe, self.viewer());
        let uses = |entry: &Entry| recipe.carving.algorithm == entry;
        let rival_uses =
            |entry: &Entry| recipe.sides().get(1).is_some_and(|rival| rival.carving.algorithm == entry);
        let game = viewer.and_then(|viewer| viewer.explorer.as_ref()).map(|explorer| &explorer.game);
        let states = [
            (recipe.kind().name(), true),
            ("hunting", uses(HUNT_AND_KILL)),
            ("growing", uses(GROWING_TREE)),
            ("vs-hunting", rival_uses(HUNT_AND_KILL)),
            ("vs-growing", rival_uses(GROWING_TREE)),
            ("square", recipe.tiling() == Tiling::Square),
            ("circle", recipe.tiling() == Tiling::Circle),
            ("shaped", recipe.request.has_shape()),
            ("braided", recipe.carving.braid > 0),
            ("own-ends", matches!(recipe.marks().ends, EndsChoice::Cells(..))),
            ("distances", recipe.marks().distances.is_some()),
            ("painting", self.pointers.brush.is_some()),
            ("playing", viewer.is_some_and(|viewer| viewer.playback.is_playing)),
            ("exploring", game.is_some()),
            ("won", game.is_some_and(|game| game.is_won())),
            ("busy", self.progress().is_some()),
        ];
        states.into_iter().filter(|state| state.1).map(|state| state.0).collect()
    }

    /// The algorithms and grids, with those that cannot be combined disabled and saying why.
    fn view_choices(&self, page: &mut Elements) {
        let option = |value: &str, title: &str, obstacle: Option<String>| match obstacle {
            Some(obstacle) => {
                node("option", format!("{title} ({obstacle})")).with("value", value).with("disabled", "")
            }
            None => node("option", title).with("value", value),
        };
        let algorithms = <&Entry>::ALL.iter().map(|entry| {
            option(
                entry.name,
                entry.title,
                self.recipe.request.obstacle_to(entry).map(|_| "needs plain square rows".into()),
            )
        });
        page.children("[name=algorithm], [name=vs-algorithm]", algorithms);
        let mut carvings = self.recipe.sides().iter().map(|side| side.carving);
        let in_rows =
            carvings.find(|carving| carving.algorithm.needs_rows).map(|carving| carving.algorithm.title);
        let grids =
            Tiling::ALL.iter().zip(["Square", "Hexagons", "Triangles", "Circle"]).map(|(&tiling, title)| {
                let obstacle =
                    in_rows.filter(|_| tiling != Tiling::Square).map(|title| format!("not with {title}"));
                option(tiling.name(), title, obstacle)
            });
        page.children("[name=grid]", grids);
    }

    /// What each field shows, by its name.
    fn values(&self) -> Vec<(String, String)> {
        let (recipe, theme) = (&self.recipe, Theme::of(&self.recipe.style));
        let given = |name: &str| given(recipe, name).unwrap_or_default();
        let side =
            |name: &str, side: u32| if recipe.kind() == Kind::Book { given(name) } else { side.to_string() };
        let (easiest, hardest) = recipe
            .request
            .difficulty
            .map_or((Grade::Easy, Grade::Hard), |grades| (grades.easiest, grades.hardest));
        let ends = match recipe.marks().ends {
            EndsChoice::None => "none",
            EndsChoice::Suggested => "suggested",
            EndsChoice::Corners => "corners",
            EndsChoice::Centre => "centre",
            EndsChoice::Longest => "longest",
            EndsChoice::Cells(..) => "cells",
        };
        let mut values = vec![
            ("width", side("width", recipe.width)),
            ("height", side("height", recipe.height)),
            ("algorithm", recipe.carving.algorithm.name.into()),
            ("vs-algorithm", recipe.request.vs_algorithm().name.into()),
            ("ends", ends.into()),
            ("end-cells", given("ends")),
            ("has-ends", flag(recipe.marks().ends != EndsChoice::None)),
            ("solution", flag(recipe.solution)),
            ("has-distances", flag(recipe.marks().distances.is_some())),
            ("wall-colour", theme.wall.hex()),
            ("background", theme.paper.hex()),
            ("solution-colour", theme.solution.hex()),
            ("clear-background", flag(theme.background.is_clear())),
            ("for-players", flag(recipe.style.audience == Audience::Players)),
            ("easiest", easiest.name().into()),
            ("hardest", hardest.name().into()),
            ("speed", self.speed.to_string()),
            ("fog", flag(self.fog)),
            ("paint", flag(self.pointers.brush.is_some())),
        ];
        let rest = Name::ALL
            .iter()
            .map(|name| name.descriptor())
            .filter(|known| known.name != "mask" && values.iter().all(|value| value.0 != known.name));
        values.extend(rest.map(|known| (known.name, given(known.name))).collect::<Vec<_>>());
        let grids = Ground::all().map(|ground| {
            (format!("with-{}", ground.name()), flag(recipe.request.grid().0.contains(&ground)))
        });
        values.into_iter().map(|(name, value)| (name.to_owned(), value)).chain(grids).collect()
    }

    /// An empty field shows the value that stands in for it.
    fn view_placeholders(&self, page: &mut Elements) {
        let (style, plan) = (&self.recipe.style, self.recipe.dungeon_plan().copied().unwrap_or_default());
        let usual = [
            ("cell-size", style.cell_size),
            ("margin", style.margin),
            ("wall-width", style.wall_width),
            ("room-attempts", plan.room_attempts),
            ("room-min", plan.room_min),
            ("room-max", plan.room_max),
        ];
        usual
            .iter()
            .for_each(|(name, value)| page.attribute(&format!("[name={name}]"), "placeholder", Some(value)));
    }

    fn view_transport(&self, page: &mut Elements) {
        let viewer = match &self.show {
            Content::Nothing => return,
            Content::Viewer(viewer) => viewer,
            Content::Book(preview) => {
                let open = |index: usize| {
                    let link = preview.book.puzzles[index].world.recipe.link();
                    node("a", format!("Open puzzle {}", index + 1)).with("href", format!("#{link}"))
                };
                return page.children("#puzzles", preview.puzzles().map(open));
            }
        };
        let timeline = viewer.leader();
        page.attribute(
            "[data-do=play]",
            "aria-label",
            Some(if viewer.playback.is_playing { "Pause" } else { "Play" }),
        );
        page.attribute("[name=position]", "max", Some(timeline.len()));
        page.put("[name=position]", Property::Value(timeline.position().to_string()));
        // A screen reader would speak every change to a focused slider's text.
        let place = format!("Step {} of {}", grouped(timeline.position()), grouped(timeline.len()));
        page.attribute(
            "[name=position]",
            "aria-valuetext",
            Some(if viewer.playback.is_playing { "Playing" } else { &place }),
        );
        page.text("#place", format!("{} / {}", grouped(timeline.position()), grouped(timeline.len())));
        let pace = format!(
            "{} steps a second",
            grouped(playback::steps_a_second(self.speed, timeline).round() as u64)
        );
        page.attribute("[name=speed]", "aria-valuetext", Some(&pace));
        page.attribute("[name=speed]", "title", Some(pace));

        let is_grabbable = self.pointers.hover.is_some_and(|at| self.mark_under(at).is_some());
        let cursor = match () {
            () if self.pointers.brush.is_some() => "paint",
            () if is_grabbable => "mark",
            () if viewer.camera.is_zoomed() && !self.is_exploring() => "pan",
            () if self.recipe.marks().ends != EndsChoice::None || self.is_exploring() => "hold",
            () if viewer.is_done() => "click",
            () => "watch",
        };
        page.attribute("#picture", "data-pointer", Some(cursor));
    }
}
