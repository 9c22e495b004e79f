//! What lies over the view from inside: a small map of the passages nearby, which fills in as they are seen.

use super::{Explorer, confetti};
use crate::base::colour::Colour;
use crate::base::path::{Path, View, heading, unit};
use crate::model::grid::Cell;
use crate::picture::draw::{Icon, Pen, Surface, Theme, cast, outline};
use crate::picture::inside::border;
use kurbo::{Point, Rect};

/// From its middle to its rim, in the cells of a maze and the tiles of a dungeon.
const REACH: [f64; 2] = [5.5, 9.5];
/// Its largest radius, and its distance from the corner, in CSS pixels.
const RADIUS: f64 = 92.0;
const MARGIN: f64 = 10.0;

impl Explorer {
    pub fn draw_over_the_inside(&self, frame: Rect, ratio: f64, theme: &Theme, surface: &mut dyn Surface) {
        self.draw_minimap(frame, ratio, theme, surface);
        self.celebration()
            .into_iter()
            .for_each(|share| confetti::draw(share, frame.center(), frame, ratio, surface));
    }

    fn draw_minimap(&self, frame: Rect, ratio: f64, theme: &Theme, surface: &mut dyn Surface) {
        let (Some(inside), game) = (&self.inside, &self.game) else { return };
        let (maze, place, reach) =
            (game.world().maze(), self.hero.place, REACH[usize::from(game.progress.is_some())]);
        let radius = (0.17 * frame.size().min_side()).min(RADIUS * ratio);
        let middle = Point::new(frame.x1 - radius - MARGIN * ratio, frame.y0 + radius + MARGIN * ratio);
        let view =
            View { scale: radius / reach, origin: middle.to_vec2() - place.to_vec2() * radius / reach };
        let floor_of = |cell: Cell| maze.grid.graph().map(|graph| graph.floor_of(cell));
        let is_shown = |&cell: &Cell| {
            inside.surroundings.has_seen(game, cell)
                && game.centre(cell).distance(place) < reach - 0.7
                && floor_of(cell) == floor_of(game.at())
        };
        let (mut seen, mut walked, mut walls, mut stairs) = <(Path, Path, Path, Path)>::default();
        let near = maze.lattice().spans(Rect::from_center_size(place, (2.0 * reach, 2.0 * reach)));
        for cell in near.into_iter().flat_map(|span| maze.grid.cells.within(span)).filter(is_shown) {
            let floor =
                if game.history.has_been_at((game.place().0, cell)) { &mut walked } else { &mut seen };
            outline(maze.lattice(), cell, view, floor);
            for (segment, side) in border(maze, cell) {
                // A secret door must not show as a gap.
                let is_known =
                    |next| game.progress.as_ref().is_none_or(|progress| progress.level().is_passable(next));
                if !side
                    .is_some_and(|side| maze.open_sides(cell).has(side) && is_known(maze.beyond(cell, side)))
                {
                    walls.chain([view.segment(segment)]);
                }
            }
            if maze.landing(cell).is_some() {
                stairs.circle(view.point(game.centre(cell)), 0.25 * view.scale);
            }
        }
        let disc = Path::default().circle(middle, radius).clone();
        surface.fill(&disc, Colour::rgb(0x10141c).faded(0.72));
        surface.stroke(&disc, Pen::round(Colour::WHITE.faded(0.7), 1.5 * ratio));
        surface.fill(&seen, Colour::rgb(0x6b7484));
        surface.fill(&walked, Colour::rgb(0x2f7fbf));
        surface.stroke(&walls, Pen::round(Colour::WHITE, 1.5 * ratio));
        surface.fill(&stairs, Colour::rgb(0xff8fc7));

        let held_in = |at: Point| middle + unit(at - place) * (at.distance(place) * view.scale).min(radius);
        if let Some(toward) = self.toward_the_goal() {
            let at = held_in(game.centre(game.at()) + toward);
            surface.fill(Path::default().circle(at, 9.0 * ratio), Colour::rgb(0x10141c));
            Icon::Finish.draw(at, 15.0 * ratio, &Theme { finish: cast::GOLD, ..*theme }, surface);
        }
        if let Some(ghost) = self.ghost_place() {
            surface.fill(Path::default().circle(held_in(ghost), 4.5 * ratio), Colour::rgb(0xc9b5ff));
        }
        let corners = [(0.0, 8.0), (0.39, 7.0), (0.5, 2.5), (-0.39, 7.0)];
        let corners =
            corners.map(|(turns, length)| middle + heading(inside.heading + turns) * length * ratio);
        let arrow = Path::default().polyline(corners).close().clone();
        surface.stroke(&arrow, Pen::round(Colour::BLACK, 2.0 * ratio));
        surface.fill(&arrow, Colour::rgb(0xffb02e));
    }
}
