//! The words around the picture: phase, narration, lesson and legend.

use super::{Elements, Node, node};
use crate::app::{App, Content, Viewer};
use crate::colour::Colour;
use crate::dungeon;
use crate::game::Game;
use crate::generate::{BRAID, HUNT_AND_KILL};
use crate::grid::{Cell, Lattice, Tiling};
use crate::job::{Cue, Lesson, Mark, Step};
use crate::level::Tile;
use crate::recipe::{Kind, Recipe};
use crate::solve::EndsChoice;
use crate::words::grouped;

fn lessons(recipe: &Recipe) -> impl Iterator<Item = &'static Lesson> {
    let making =
        if recipe.kind() == Kind::Dungeon { &dungeon::LESSON } else { &recipe.carving.algorithm.lesson };
    let braiding = (recipe.carving.braid > 0).then_some(&Lesson { steps: &[&BRAID], legend: &[] });
    [Some(making), braiding, recipe.marks().solver.lesson()].into_iter().flatten()
}

fn lesson_lines(recipe: &Recipe, current: Option<&Step>) -> Vec<Node> {
    let line = |step: &&Step| {
        let line = node("li", "").with("data-cue", if step.is_milestone { "hunt" } else { "walk" });
        let line = line.holding([node("b", step.title), node("span", step.lesson)]);
        if current.is_some_and(|current| current.title == step.title) {
            line.with("aria-current", "step")
        } else {
            line
        }
    };
    lessons(recipe).flat_map(|lesson| lesson.steps).map(line).collect()
}

fn counted(count: u32, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

fn game_report(game: &Game) -> String {
    if game.is_won() {
        let seconds = (game.milliseconds / 1000.0) as u64;
        let (steps, fewest) = (counted(game.steps, "step"), grouped(game.fewest_steps()));
        return format!(
            "You won in {steps} and {}:{:02}. The shortest way takes {fewest}.",
            seconds / 60,
            seconds % 60
        );
    }
    let report = match game.sight {
        None => "Find your way to the star.",
        Some(_) if game.has_key => "You have the key. Now find the locked door.",
        Some(_) if game.is_barred => "The door is locked. Find the key first.",
        Some(_) => "Find the key, then the locked door.",
    };
    report.into()
}

impl App {
    pub(super) fn view_story(&self, page: &mut Elements) {
        let (phase, narration) = match &self.show {
            Content::Nothing => ("loading", "Getting ready…".into()),
            Content::Book(preview) => {
                let (pages, puzzles) =
                    (preview.pages(), counted(preview.book.puzzles.len() as u32, "puzzle"));
                let shown = if pages.len() > 1 {
                    format!("Pages {} and {}", pages.start + 1, pages.end)
                } else {
                    format!("Page {}", pages.end)
                };
                (
                    "done",
                    format!(
                        "{shown} of {}. The book has {puzzles}, with the answers at the back.",
                        preview.page_count()
                    ),
                )
            }
            Content::Viewer(viewer) => {
                self.view_lesson(viewer, page);
                match (&viewer.explorer, viewer.leader().step()) {
                    (Some(explorer), _) => {
                        (if explorer.game.is_won() { "won" } else { "explore" }, game_report(&explorer.game))
                    }
                    (None, Some(step)) => (step.phase, narration(viewer)),
                    (None, None) => ("done", self.summary(viewer)),
                }
            }
        };
        page.attribute("main", "data-phase", Some(phase));
        page.attribute("main", "aria-busy", self.build.as_ref().map(|_| "true"));
        page.text("#narration", self.notice.map_or(narration, Into::into));
        let what = match self.recipe.kind() {
            Kind::Book => "Pages of the puzzle book".into(),
            Kind::Compare => format!("Two mazes, {}", self.recipe.size_in_words()),
            Kind::Dungeon => format!("Dungeon, {}", self.recipe.size_in_words()),
            Kind::Maze => {
                format!("{} maze, {}", self.recipe.carving.algorithm.title, self.recipe.size_in_words())
            }
        };
        page.attribute("#picture", "aria-label", Some(what));
    }

    fn summary(&self, viewer: &Viewer) -> String {
        let (world, recipe) = (viewer.world(), &viewer.world().recipe);
        let route = world.solution_length().filter(|_| recipe.solution);
        match (&world.map.level, route) {
            _ if viewer.panes.len() > 1 => "Both are finished. Their figures are below.".into(),
            _ if self.pointers.brush.is_some() => {
                "Drag over cells to take them away, or over empty space to add some.".into()
            }
            (Some(_), Some(length)) => {
                format!("The shortest way to the key and the door takes {}.", counted(length - 1, "step"))
            }
            (Some(level), None) => format!(
                "Finished, with {}. Press Explore to find the way out.",
                counted(level.rooms.len() as u32, "room")
            ),
            _ if recipe.marks().distances.is_some() => {
                "Yellow is near and blue is far. Click a cell to measure from there.".into()
            }
            (None, Some(length)) => {
                format!("The solution passes through {}. Click the maze to hide it.", counted(length, "cell"))
            }
            (None, None) => format!(
                "Finished, with {}. Click the maze to reveal the solution.",
                counted(world.map.maze.grid.count, "cell")
            ),
        }
    }

    fn view_lesson(&self, viewer: &Viewer, page: &mut Elements) {
        for (pane, suffix) in viewer.panes.iter().zip(["", "-vs"]) {
            let (recipe, algorithm) = (&pane.world.recipe, pane.world.recipe.carving.algorithm);
            let is_dungeon = recipe.kind() == Kind::Dungeon;
            page.text(
                &format!("#lesson-title{suffix}"),
                format!("How {} works", if is_dungeon { "it" } else { algorithm.title }),
            );
            page.children(&format!("#lesson{suffix}"), lesson_lines(recipe, pane.timeline.step()));
            page.text(&format!("#character{suffix}"), algorithm.character);
        }
        page.children("#legend", self.legend(viewer));
        let game = viewer.explorer.as_ref().map(|explorer| &explorer.game);
        page.text("#steps", game.map(|game| counted(game.steps, "step")).unwrap_or_default());
        let tile = self.pointers.hover.and_then(|at| viewer.cell_under(&self.display, at));
        page.text("#tile", tile.and_then(|tile| self.tile_name(viewer, tile)).unwrap_or_default());
    }

    fn legend(&self, viewer: &Viewer) -> Vec<Node> {
        let (theme, recipe) = (viewer.theme(&self.display), &viewer.world().recipe);
        let mut keys: Vec<(Option<Colour>, &str)> = Vec::new();
        if recipe.kind() == Kind::Dungeon {
            keys.extend([
                (theme.tile(Tile::Grass), "New room"),
                (Some(theme.solution), "Rejected"),
                (Some(theme.hunt), "Frontier"),
            ]);
            keys.extend([(theme.tile(Tile::Room), "Floor"), (theme.tile(Tile::Wall), "Wall")]);
        } else {
            keys.push((theme.mark(Mark::Unvisited), "Unvisited"));
            for recipe in viewer.panes.iter().map(|pane| &pane.world.recipe) {
                let algorithm = recipe.carving.algorithm;
                let walks =
                    algorithm.lesson.steps.iter().any(|step| step.cue == Cue::Head && step.event == "walk");
                keys.push((Some(theme.walk), if walks { "Walk" } else { "This step" }));
                keys.extend((algorithm == HUNT_AND_KILL).then_some((Some(theme.hunt), "Hunt")));
                keys.extend(
                    lessons(recipe)
                        .flat_map(|lesson| lesson.legend)
                        .map(|&(mark, name)| (theme.mark(mark), name.english())),
                );
            }
        }
        if recipe.marks().ends != EndsChoice::None {
            keys.extend([(Some(theme.start), "Start"), (Some(theme.finish), "Finish")]);
        }
        keys.extend(recipe.solution.then_some((Some(theme.solution), "Solution")));
        let is_first =
            |&(place, key): &(usize, &(_, &str))| keys[..place].iter().all(|earlier| earlier.1 != key.1);
        let item = |(_, &(colour, name)): (usize, &(Option<Colour>, &str))| {
            let shape = match name {
                "Finish" => "M6 0l1.8 3.9 4.2.5-3.1 2.9.8 4.2L6 9.4 2.3 11.5l.8-4.2L0 4.4l4.2-.5z",
                "Start" | "Walk" | "This step" => "M6 1a5 5 0 1 0 0 10A5 5 0 1 0 6 1",
                "Solution" | "Hunt" => "M0 4h12v4H0z",
                _ => "M0 0h12v12H0z",
            };
            let swatch = node("path", "").with("d", shape).with("fill", colour.unwrap_or(theme.paper).hex());
            node("li", "").holding([
                node("svg", "").with("viewBox", "0 0 12 12").with("aria-hidden", true).holding([swatch]),
                node("span", name),
            ])
        };
        keys.iter().enumerate().filter(is_first).map(item).collect()
    }

    fn tile_name(&self, viewer: &Viewer, tile: Cell) -> Option<String> {
        let picture = viewer.scene(0, &self.display).picture;
        let level = viewer.world().map.level.as_deref().filter(|_| viewer.is_done())?;
        let player = viewer.explorer.as_ref().map_or(level.player, |explorer| Some(explorer.game.at()));
        let name = match level.tile(tile) {
            _ if picture.fog.is_some_and(|fog| !fog.seen.has(tile)) => "Unexplored",
            _ if player == Some(tile) => "Player",
            _ if level.exit == Some(tile) => "Locked door",
            _ if level.key == Some(tile) && picture.key => "Key",
            Tile::Nothing => "Nothing",
            Tile::Wall => "Wall",
            Tile::Corridor => "Corridor",
            Tile::Doorway => "Doorway",
            Tile::Grass | Tile::Room => {
                let index =
                    level.rooms.iter().position(|room| room.bounds().contains(level.square.centre(tile)))?;
                return Some(if picture.room_numbers {
                    format!("Room {}", index + 1)
                } else {
                    "Room".into()
                });
            }
        };
        Some(name.into())
    }
}

fn narration(viewer: &Viewer) -> String {
    let Some(event) = viewer.narrated() else { return "Nothing is carved yet.".into() };
    let world = viewer.world();
    let place = |cell: Cell| {
        let (column, row) = world.board().lattice().place(cell);
        let [line, seat] =
            if world.recipe.tiling() == Tiling::Circle { ["ring", "cell"] } else { ["row", "column"] };
        format!("{line} {}, {seat} {}", grouped(row + 1), grouped(column + 1))
    };
    event.step.narration.with("from", place(event.from)).with("to", place(event.to)).to_string()
}
