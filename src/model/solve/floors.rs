//! The ends of a maze of several floors. Stairs join only one floor to the next, so a way from the first to the last
//! uses them all.

use super::EndsChoice;
use super::across::{self, Course};
use crate::base::work::Pace;
use crate::model::grid::{Cell, Geometry, Graph};
use crate::model::maze::{End, Ends, Maze};
use kurbo::Point;

/// `None` if the rule takes no heed of floors, or the first or the last floor has been walled off.
pub(super) async fn choose(
    choice: EndsChoice,
    maze: &Maze,
    graph: &Graph,
    course: Course<'_>,
    pace: &Pace,
) -> Option<Ends> {
    let (grid, floors) = (&*maze.grid, graph.floors);
    // The marks of the ends would hide those of stairs.
    let on = |floor: u32| {
        Vec::from_iter(
            grid.cells
                .iter()
                .filter(|&cell| graph.floor_of(cell) == floor && graph.plot(cell).stairs.is_none()),
        )
    };
    let by_the_wall = |mut cells: Vec<Cell>| {
        if cells.iter().any(|&cell| !grid.outer_sides(cell).is_empty()) {
            cells.retain(|&cell| !grid.outer_sides(cell).is_empty());
        }
        cells
    };
    let nearest = |cells: Vec<Cell>, place: Point| {
        let distance = |&cell: &Cell| (graph.centre(cell).distance_squared(place) * 1024.0).round() as u64;
        Vec::from_iter(cells.into_iter().min_by_key(distance))
    };
    let (first, last) = (on(0), on(floors.count - 1));
    let top = floors.each.to_rect() + floors.offset(floors.count - 1);
    let (starts, finishes) = match choice {
        EndsChoice::None | EndsChoice::Random | EndsChoice::Cells(..) => return None,
        EndsChoice::Suggested | EndsChoice::Across => (by_the_wall(first), by_the_wall(last)),
        EndsChoice::Corners => (nearest(first, Point::ZERO), nearest(last, Point::new(top.x1, top.y1))),
        EndsChoice::Centre => (by_the_wall(first), nearest(last, top.center())),
        EndsChoice::Longest => (first, last),
    };
    if choice == EndsChoice::Across {
        // The floors' numbers stand above them, so the way in is at the left.
        let [.., left, _] =
            across::shores(grid, course, &|cell| starts.binary_search(&cell).is_ok(), pace).await;
        let [.., right] =
            across::shores(grid, course, &|cell| finishes.binary_search(&cell).is_ok(), pace).await;
        if let Some(ends) = across::furthest_between(&left, &right, maze, pace).await {
            return Some(ends);
        }
    }
    let as_ends = |cells: Vec<Cell>, lean: f64| {
        Vec::from_iter(cells.into_iter().map(|cell| End::new(grid, cell, lean, None)))
    };
    across::furthest_between(&as_ends(starts, -1.0), &as_ends(finishes, 1.0), maze, pace).await
}
