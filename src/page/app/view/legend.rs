//! The legend under the picture.

use super::lesson::making_lessons;
use super::node::{Node, element, node};
use super::{View, swatch};
use crate::base::colour::Colour;
use crate::base::words::Text;
use crate::make::recipe::{CarvingSpec, Kind, MapStyle, Recipe};
use crate::model::dungeon::adventure::Plan;
use crate::model::job::{Cue, Lesson, Mark};
use crate::model::level::Tile;
use crate::model::shape::Story;
use crate::model::solve::Census;
use crate::page::app::Viewer;
use crate::page::app::markup::Region;
use crate::picture::draw::dungeon::{Legend as MapLegend, Symbol};
use crate::picture::draw::{Picture, Theme};

pub(super) fn show(viewer: &Viewer, has_making: bool, view: &mut View) {
    view.fill(
        Region::Legend,
        symbols(viewer).into_iter().chain(legend(viewer, has_making).iter().map(Key::node)),
    );
}

/// Whether the legend is of a finished map's symbols, rather than of colours.
fn has_symbols(viewer: &Viewer) -> bool {
    let recipe = viewer.recipe();
    viewer.is_done() && (recipe.map.adventure().is_some() || recipe.style.map_style != MapStyle::Stone)
}

fn symbols(viewer: &Viewer) -> Vec<Node> {
    if !has_symbols(viewer) || viewer.game().is_some() {
        return Vec::new();
    }
    let picture = viewer.pane_view(0).picture;
    let entry = |symbol: Symbol| {
        element("li").holding([swatch::of(symbol, &picture.theme), node("span", symbol.label())])
    };
    MapLegend::of(&picture).symbols.into_iter().map(entry).collect()
}

#[derive(Clone, Copy)]
enum Swatch {
    Square,
    Disc,
    Bar,
    Star,
    Puddle,
    Crossed,
}

struct Key {
    name: Text,
    swatch: Swatch,
    colour: Colour,
}

pub(super) fn square(colour: Colour) -> Node {
    Swatch::Square.node(colour)
}

impl Swatch {
    fn node(self, colour: Colour) -> Node {
        let outline = match self {
            Swatch::Square => "M0 0h12v12H0z",
            Swatch::Disc => "M6 1a5 5 0 1 0 0 10A5 5 0 1 0 6 1",
            Swatch::Puddle => "M0 7q0-3 3-2.5T7 3.5 12 6 8 9 3.5 9.5 0 7",
            Swatch::Crossed => "M0 0h12v12H0zM1 2v8l4-4zm1 9h8L6 7zm9-1V2L7 6zm-1-9H2l4 4z",
            Swatch::Bar => "M0 4h12v4H0z",
            Swatch::Star => "M6 0l1.8 3.9 4.2.5-3.1 2.9.8 4.2L6 9.4 2.3 11.5l.8-4.2L0 4.4l4.2-.5z",
        };
        let swatch = element("path").with("d", outline).with("fill", colour.hex());
        element("svg").with("viewBox", "0 0 12 12").with("aria-hidden", true).holding([swatch])
    }
}

impl Key {
    fn node(&self) -> Node {
        element("li").holding([self.swatch.node(self.colour), node("span", self.name)])
    }
}

struct Legend {
    theme: Theme,
    keys: Vec<Key>,
}

impl Legend {
    fn add(&mut self, name: Text, swatch: Swatch, colour: impl Into<Option<Colour>>) {
        if self.keys.iter().all(|key| key.name != name) {
            self.keys.push(Key { name, swatch, colour: colour.into().unwrap_or(self.theme.paper) });
        }
    }

    fn add_maze(&mut self, recipe: &Recipe) {
        let (theme, lessons) = (self.theme, making_lessons(recipe));
        let adds_walls = lessons[0].steps.iter().any(|step| step.title == Text::WallAcross);
        if !adds_walls {
            self.add(Text::KeyUnvisited, Swatch::Square, theme.mark(Mark::Unvisited));
        }
        let walks = lessons[0].steps.iter().any(|step| step.title == Text::Walk);
        self.add(if walks { Text::Walk } else { Text::KeyThisStep }, Swatch::Disc, theme.walk);
        for step in lessons[0].steps.iter().filter(|step| step.is_milestone) {
            self.add(step.title, Swatch::Bar, theme.hunt);
        }
        for step in lessons[0].steps.iter().filter(|step| step.cue == Cue::Rejection) {
            self.add(step.title, Swatch::Crossed, theme.solution);
        }
        self.add_marks(&lessons[0]);
    }

    fn add_marks(&mut self, lesson: &Lesson) {
        for &(mark, name) in lesson.legend {
            self.add(name, Swatch::Square, self.theme.mark(mark));
        }
    }

    fn add_building(&mut self, CarvingSpec { algorithm, tuning, .. }: CarvingSpec) {
        let theme = self.theme;
        self.add(Text::KeyNewRoom, Swatch::Square, theme.tile(Tile::Grass));
        self.add(Text::KeyRejected, Swatch::Crossed, theme.solution);
        // Of the corridor algorithm's working state, a dungeon shows only these.
        for &(mark, name) in (algorithm.lesson)(tuning).legend {
            match mark {
                Mark::Frontier => self.add(name, Swatch::Square, theme.hunt),
                Mark::Active => self.add(name, Swatch::Square, theme.mark(mark)),
                Mark::Plain | Mark::Unvisited | Mark::Dropped | Mark::Found | Mark::Set(_) => {}
            }
        }
    }
}

fn legend(viewer: &Viewer, has_making: bool) -> Vec<Key> {
    let (theme, world) = (viewer.theme(), viewer.world());
    let mut legend = Legend { theme, keys: Vec::new() };
    for pane in viewer.panes() {
        let recipe = &pane.world.recipe;
        if has_symbols(viewer) {
            break;
        } else if recipe.kind() == Kind::Dungeon {
            if !viewer.is_done() && recipe.map.dungeon().is_some_and(|spec| spec.plan() == Plan::Scatter) {
                legend.add_building(recipe.map.carving);
            }
            legend.add(Text::KeyFloor, Swatch::Square, theme.tile(Tile::Room));
            if theme.map_style == MapStyle::Stone {
                legend.add(Text::KeyCorridor, Swatch::Square, theme.tile(Tile::Corridor));
            }
            legend.add(Text::KeyWall, Swatch::Square, theme.tile(Tile::Wall));
        } else if pane.timeline.is_solving() {
            let has_tracks = pane.timeline.job().is_some() || pane.ends_with_tracks();
            if has_tracks && let Some(lesson) = recipe.marks.solver.lesson() {
                legend.add_marks(&lesson);
            }
        } else if has_making && recipe.map.has_a_making() {
            legend.add_maze(recipe);
        }
    }
    if let Some(Census { pieces, loops }) = world.markings.check.as_ref().map(|check| check.census) {
        if loops > 0 {
            legend.add(Text::KeyOnALoop, Swatch::Square, theme.on_a_loop());
        }
        if pieces > 1 {
            legend.add(Text::KeyWalledOff, Swatch::Square, theme.walled_off());
        }
    }
    if world.markings.mud.cells().is_some() {
        legend.add(Text::KeyMud, Swatch::Puddle, theme.mud());
    }
    if world.markings.ends.is_some() && world.recipe.style.story == Story::None {
        legend.add(Text::Start, Swatch::Disc, theme.start);
        legend.add(Text::KeyFinish, Swatch::Star, theme.finish);
    }
    if Picture::of(world).solution {
        legend.add(Text::KeySolution, Swatch::Bar, theme.solution);
    }
    legend.keys
}
