//! What there is round a player who is inside: walls, doors, things and chalk marks. It is gathered once for each step.

use super::Explorer;
use crate::base::path::{heading, turns_of, unit};
use crate::model::dungeon::design::Place;
use crate::model::grid::{Cell, Side, Topology};
use crate::model::level::{DoorKind, Feature, Level, Tile};
use crate::model::shape::Story;
use crate::page::game::{DungeonProgress, Game};
use crate::picture::draw::Theme;
use crate::picture::inside::{InsideView, Material, Placed, Scene, Thing};
use rustc_hash::FxHashSet;

/// How many cells of a straight passage come onto the map when the player looks down it.
const GLANCE: usize = 6;

#[derive(Default)]
pub(super) struct Surroundings {
    pub scene: Scene,
    things: Vec<Placed>,
    /// In a maze, the cells that have been in view.
    glimpsed: FxHashSet<Cell>,
}

fn shut_by(game: &Game, cell: Cell, side: Side) -> Option<Material> {
    let Some(progress) = &game.progress else {
        return game.world().has_gap(cell, side).then_some(Material::Door);
    };
    let tile = progress.level().square.across(cell, side);
    if !game.world().maze().open_sides(cell).has(side) {
        return (progress.level().entrance == Some(tile)).then_some(Material::Door);
    }
    progress.barrier((progress.depth, cell), tile).map(|door| match door {
        DoorKind::Secret => Material::Wall,
        DoorKind::Portcullis => Material::Portcullis,
        DoorKind::Locked | DoorKind::Door | DoorKind::Open => Material::LockedDoor,
    })
}

fn door_on(level: &Level, tile: Cell) -> Option<Material> {
    match level.door_kind(tile) {
        _ if level.tile(tile) != Tile::Doorway && level.exit != Some(tile) => None,
        DoorKind::Open => None,
        DoorKind::Door | DoorKind::Secret => Some(Material::Door),
        DoorKind::Locked => Some(Material::LockedDoor),
        DoorKind::Portcullis => Some(Material::Portcullis),
    }
}

/// A thing's picture is kept, so it has no story until the font of that has come.
fn story_of(game: &Game) -> Story {
    let story = game.world().recipe.style.story;
    if story.drawings().is_some() { story } else { Story::None }
}

fn thing_on_a_tile(progress: &DungeonProgress, tile: Cell) -> Option<Thing> {
    match progress.level().feature(tile) {
        Some(Feature::Key(_)) => Some(Thing::Key),
        Some(Feature::StairsUp) => Some(Thing::Stairs { lead_up: true, flight: None }),
        Some(Feature::StairsDown) => Some(Thing::Stairs { lead_up: false, flight: None }),
        _ if progress.level().key == Some(tile) && progress.shows_keys() => Some(Thing::Key),
        Some(Feature::Prop(prop)) => Some(Thing::Prop(prop)),
        Some(Feature::Door(_) | Feature::Lock(_)) | None => None,
    }
}

fn thing_on(game: &Game, place @ (_, cell): Place) -> Option<Thing> {
    match &game.progress {
        _ if place == game.finish() => Some(Thing::Goal(story_of(game))),
        Some(progress) => thing_on_a_tile(progress, cell),
        None => {
            let landing = game.world().maze().landing(cell)?;
            Some(Thing::Stairs { lead_up: landing > cell, flight: game.flight_at(cell) })
        }
    }
}

impl Surroundings {
    fn gather(&mut self, game: &Game, hint: &[Cell]) {
        let depth = game.place().0;
        self.scene = Scene::around(game.world().maze(), game.at(), &|cell, side| shut_by(game, cell, side));
        self.things.clear();
        for cell in self.scene.cells.clone() {
            let mut put = |thing, heading| self.things.push(Placed { thing, at: game.centre(cell), heading });
            thing_on(game, (depth, cell)).into_iter().for_each(|thing| put(thing, 0.0));
            let left_for = game.history.left_for((depth, cell));
            if hint.contains(&cell) {
                put(Thing::Hint, 0.0);
            } else if let Some(gap) = left_for.and_then(|next| game.gap_between((depth, cell), (depth, next)))
            {
                put(Thing::Chalk, turns_of(gap - game.centre(cell)));
            }
            if let Some(level) = game.progress.as_ref().map(DungeonProgress::level)
                && let Some(door) = door_on(level, cell)
            {
                self.scene.add_door(game.centre(cell), heading(f64::from(level.facing(cell)) / 4.0), door);
            }
        }
        if game.progress.is_none() {
            self.glance_down_each_way(game);
        }
    }

    fn glance_down_each_way(&mut self, game: &Game) {
        let direction = |next: Cell| unit(game.centre(next) - game.centre(game.at()));
        for first in game.exits_on_the_floor(game.at()) {
            let further = |&cell: &Cell| {
                let is_ahead =
                    |next: Cell| (game.centre(next) - game.centre(cell)).dot(direction(first)) > 0.0;
                game.exits_on_the_floor(cell)
                    .find(|&next| is_ahead(next) && direction(next).dot(direction(first)) > 0.85)
            };
            self.glimpsed.extend(std::iter::successors(Some(first), further).take(GLANCE));
        }
    }

    /// Whether a cell is on the small map.
    pub fn has_seen(&self, game: &Game, cell: Cell) -> bool {
        match &game.progress {
            Some(progress) => progress.sight().seen.has(cell) && progress.level().is_passable(cell),
            None => self.glimpsed.contains(&cell) || game.history.has_been_at((0, cell)),
        }
    }
}

impl Explorer {
    pub(super) fn gather_surroundings(&mut self) {
        if let Some(inside) = &mut self.inside {
            inside.surroundings.gather(&self.game, &self.hint);
        }
    }

    /// `None` from above.
    pub fn inside_view(&self, theme: Theme) -> Option<InsideView<'_>> {
        let inside = self.inside.as_ref()?;
        let ghost = self.ghost_place().map(|at| Placed {
            thing: Thing::Ghost(story_of(&self.game)),
            at,
            heading: 0.0,
        });
        Some(InsideView {
            scene: &inside.surroundings.scene,
            eye: self.hero.place,
            heading: inside.heading,
            look: inside.look,
            theme,
            is_dark: self.game.is_in_the_dark(),
            light: inside.light,
            things: inside.surroundings.things.iter().copied().chain(ghost).collect(),
        })
    }
}
