//! Mouse and touch on the canvas: clicks, drags, swipes and pinches.

use super::painting::Brush;
use super::{App, Command, Contact, Pointer};
use crate::app::given;
use crate::grid::Cell;
use crate::recipe::Kind;
use kurbo::{Point, Vec2};

/// How far a press may stray and still be a click, and how near a mark it must be to pick it up, in CSS pixels.
const SLOP: f64 = 7.0;
const GRAB: f64 = 14.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    /// A click, unless it moves.
    #[default]
    Press,
    Pan,
    Swipe,
    Paint,
    /// Dragging the start (0) or the finish (1).
    Mark(usize),
}

#[derive(Default)]
pub(super) struct Pointers {
    down: Vec<(i32, Point)>,
    origin: Point,
    gesture: Gesture,
    pub hover: Option<Point>,
    /// While painting is on.
    pub brush: Option<Brush>,
}

impl App {
    pub(super) fn point(&mut self, Pointer { contact, id, at, is_touch }: Pointer) {
        let held = self.pointers.down.iter().position(|down| down.0 == id);
        self.pointers.hover = (contact != Contact::Lost || is_touch).then_some(at);
        match (contact, held) {
            (Contact::Down, _) => {
                self.pointers.down.retain(|down| down.0 != id);
                self.pointers.down.push((id, at));
                (self.pointers.origin, self.pointers.gesture) = (at, Gesture::Press);
                if self.pointers.down.len() > 1 {
                    self.pointers.gesture = Gesture::Pan;
                } else if self.pointers.brush.is_some() {
                    self.pointers.gesture = Gesture::Paint;
                    self.paint(None, at);
                }
            }
            (Contact::Move, Some(index)) => {
                let from = std::mem::replace(&mut self.pointers.down[index].1, at);
                match self.pointers.down[..] {
                    [_] => self.drag(from, at, is_touch),
                    [a, b] => self.pinch(if index == 0 { b.1 } else { a.1 }, from, at),
                    _ => {}
                }
            }
            (Contact::Up | Contact::Lost, Some(index)) => {
                self.pointers.down.remove(index);
                let swipe = at - self.pointers.origin;
                match self.pointers.gesture {
                    Gesture::Press if contact == Contact::Up => self.click(at),
                    Gesture::Swipe if contact == Contact::Up => self.run(swipe),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn drag(&mut self, from: Point, to: Point, is_touch: bool) {
        let origin = self.pointers.origin;
        match self.pointers.gesture {
            Gesture::Press if origin.distance(to) > SLOP * self.display.ratio => {
                self.pointers.gesture = match self.mark_under(origin) {
                    _ if self.is_exploring() && is_touch => Gesture::Swipe,
                    Some(end) => Gesture::Mark(end),
                    None => Gesture::Pan,
                };
                self.drag(origin, to, is_touch);
            }
            Gesture::Pan => self.in_viewer(|viewer, app| viewer.pan(&app.display, to - from)),
            Gesture::Paint => self.paint(Some(from), to),
            Gesture::Mark(end) => self.move_mark(end, to),
            Gesture::Press | Gesture::Swipe => {}
        }
    }

    fn pinch(&mut self, still: Point, from: Point, to: Point) {
        let factor = still.distance(to).max(1.0) / still.distance(from).max(1.0);
        self.in_viewer(|viewer, app| {
            viewer.zoom(&app.display, Some(still.midpoint(from)), factor);
            viewer.pan(&app.display, (to - from) / 2.0);
        });
    }

    fn ends(&self) -> Option<[Cell; 2]> {
        let ends = self
            .viewer()?
            .world()
            .markings
            .ends
            .filter(|_| self.recipe.kind() == Kind::Maze && !self.is_exploring())?;
        Some([ends.start.cell, ends.finish.cell])
    }

    pub(super) fn mark_under(&self, at: Point) -> Option<usize> {
        let scene = self.viewer()?.scene(0, &self.display);
        let distances = self
            .ends()?
            .map(|cell| scene.view.point(scene.picture.board.lattice().centre(cell)).distance(at));
        let nearest = usize::from(distances[1] < distances[0]);
        (distances[nearest] <= (GRAB * self.display.ratio).max(scene.view.scale / 2.0)).then_some(nearest)
    }

    fn move_mark(&mut self, end: usize, to: Point) {
        let (Some(viewer), Some(mut ends)) = (self.viewer(), self.ends()) else { return };
        let Some(cell) = viewer.cell_under(&self.display, to).filter(|&cell| cell != ends[1 - end]) else {
            return;
        };
        ends[end] = cell;
        let [start, finish] = ends.map(|cell| viewer.world().map.maze.grid.number(cell));
        let ends = format!("{start},{finish}");
        if given(&self.recipe, "ends").as_deref() != Some(&ends) {
            self.edit(&[("ends", &ends)]);
        }
    }

    fn run(&mut self, toward: Vec2) {
        self.play(|game| _ = game.run(toward));
    }

    fn click(&mut self, at: Point) {
        let Some(viewer) = self.viewer() else { return };
        let (world, cell) = (viewer.world(), viewer.cell_under(&self.display, at));
        if let Some(explorer) = &viewer.explorer {
            let toward =
                viewer.point_under(&self.display, at) - world.board().lattice().centre(explorer.game.at());
            let mut has_walked = false;
            if let Some(tile) = cell.filter(|_| world.map.level.is_some()) {
                self.play(|game| has_walked = game.walk_to(tile));
            }
            if !has_walked {
                self.run(toward);
            }
        } else if let (Some(cell), Some(_)) = (cell, self.recipe.marks().distances) {
            self.edit(&[("distances", &world.map.maze.grid.number(cell).to_string())]);
        } else if viewer.is_done() {
            self.obey(Command::ToggleSolution);
        }
    }
}
