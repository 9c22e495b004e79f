//! What is drawn over the map in a game that is seen from above.

use super::{Explorer, confetti};
use crate::base::colour::Colour;
use crate::base::path::{Path, heading, unit};
use crate::model::dungeon::design::Place;
use crate::model::grid::Cell;
use crate::picture::draw::{self, Pen, Picture, Surface, Theme, cast};
use crate::picture::screen::PaneView;
use kurbo::{Point, Vec2};

/// How far the light reaches in the dark, and how much of that is its soft edge, in cells.
const LAMP: f64 = 3.0;
const LAMP_EDGE: f64 = 1.0;
const NIGHT: Colour = Colour::rgb(0x0d1120);
/// The least size of a figure, and the radius of the sign that points to the goal, in CSS pixels.
const SMALLEST_FIGURE: f64 = 30.0;
const POINTER: f64 = 19.0;

impl Explorer {
    pub fn draw_from_above(&self, pane: &PaneView, surface: &mut dyn Surface) {
        let &PaneView { view, ratio, frame, picture: Picture { theme, style, .. } } = pane;
        let size = (view.scale * pane.picture.board.lattice().clearance().max(0.8))
            .max((SMALLEST_FIGURE * ratio).min(1.4 * view.scale).max(SMALLEST_FIGURE * ratio / 2.0));
        let hero = view.point(self.hero.place);
        if self.game.is_in_the_dark() && !self.game.is_won() {
            darken(pane, hero, surface);
        }
        self.draw_trail(pane, surface);
        for &cell in &self.hint {
            cast::hint(view.point(self.game.centre(cell)), (0.36 * view.scale).max(9.0 * ratio), surface);
        }
        if let Some(goal) = self.goal.filter(|_| !self.game.is_won()) {
            self.show_goal(goal, pane, size, surface);
        }
        if let Some(ghost) = self.ghost_place() {
            cast::ghost(style.story, view.point(ghost), size, &theme, surface);
        }
        let hop = self.celebration().map_or(0.0, |share| heading(2.5 * share).x.abs() * (1.0 - share));
        let centre = hero - Vec2::new(0.0, 0.6 * hop * size);
        // It stands out from any wall or drawing under it.
        surface.fill(Path::default().circle(centre, 0.52 * size), Colour::WHITE.faded(0.75));
        cast::hero(style.story, centre, size, self.hero.facing, &theme, surface);
        self.celebration().into_iter().for_each(|share| confetti::draw(share, hero, frame, ratio, surface));
    }

    /// The parts that are on this level and in the frame.
    fn draw_trail(&self, pane: &PaneView, surface: &mut dyn Surface) {
        let (game, trail) = (&self.game, self.game.history.trail());
        let in_view = pane.view.inverse().rect(pane.frame).inflate(3.0, 3.0);
        let is_shown = |(depth, cell): Place| depth == game.place().0 && in_view.contains(game.centre(cell));
        let reached = &trail[..trail.len().saturating_sub(self.hero.lag())];
        let stretches = reached
            .chunk_by(|&from, &to| is_shown(from) && game.gap_between(from, to).is_some())
            .filter(|stretch| stretch.len() > 1)
            .map(|stretch| stretch.iter().map(|&(_, cell)| cell).collect());
        // With no world it is not taken for the solution of a hidden picture.
        let theme =
            Theme { solution: pane.picture.theme.walk.toward(Colour::WHITE, 0.25), ..pane.picture.theme };
        let picture = Picture { theme, world: None, ..pane.picture };
        draw::stroke_route(&picture, &Vec::from_iter(stretches), pane.view, surface);
    }

    /// It shines through fog and darkness, and stands out among small cells. If it is out of the frame, a sign at the edge points to it.
    fn show_goal(&self, goal: Cell, pane: &PaneView, size: f64, surface: &mut dyn Surface) {
        let (Picture { theme, style, fog, .. }, radius) = (pane.picture, POINTER * pane.ratio);
        let at = pane.view.point(self.game.centre(goal));
        let mut badge = |centre: Point, radius: f64, tip: Option<Vec2>| {
            let mut disc = Path::default().circle(centre, radius).clone();
            if let Some(tip) = tip.map(|toward| toward * radius) {
                let corners =
                    [centre + tip * 1.7, centre + tip.turn_90() * 0.85, centre - tip.turn_90() * 0.85];
                surface.fill(Path::default().polyline(corners).close(), theme.finish);
            }
            surface.fill(disc.close(), Colour::WHITE);
            surface.stroke(&disc, Pen::round(theme.finish, 2.5 * pane.ratio));
            let on_white = Theme { paper: Colour::WHITE, wall: Colour::BLACK, ..theme };
            cast::goal(style.story, centre, 1.35 * radius, &on_white, surface);
        };
        let is_unlit =
            self.game.is_in_the_dark() && self.game.centre(goal).distance(self.hero.place) > LAMP - LAMP_EDGE;
        if !pane.frame.contains(at) {
            let inner = pane.frame.inset(-1.9 * radius);
            let sign = Point::new(at.x.min(inner.x1).max(inner.x0), at.y.min(inner.y1).max(inner.y0));
            badge(sign, radius, Some(unit(at - sign)));
        } else if is_unlit
            || pane.view.scale < SMALLEST_FIGURE * pane.ratio && self.game.progress.is_none()
            || fog.is_some_and(|fog| !fog.seen.has(goal))
        {
            badge(at, size / 2.0, None);
        }
    }
}

/// Covers all but a circle round the hero.
fn darken(pane: &PaneView, hero: Point, surface: &mut dyn Surface) {
    const RINGS: u32 = 8;
    let (radius, width) = (LAMP * pane.view.scale, LAMP_EDGE * pane.view.scale / f64::from(RINGS));
    // It runs the other way round from the frame, and so makes a hole in it.
    let hole = (0..48).map(|corner| hero + heading(-f64::from(corner) / 48.0) * radius);
    surface.fill(
        Path::default().rect(pane.frame.inflate(2.0 * radius, 2.0 * radius)).polyline(hole).close(),
        NIGHT,
    );
    for ring in (1..=RINGS).map(f64::from) {
        // Each reaches out to the night, so they thicken toward it.
        let circle = Path::default().circle(hero, radius + width * (1.0 - ring) / 2.0).clone();
        surface.stroke(&circle, Pen::round(NIGHT.faded(0.75 / ring), width * (ring + 1.0)));
    }
}
