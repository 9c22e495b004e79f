//! Draws a maze's floor, walls and ends.

use super::batches::Batches;
use super::merge::Merger;
use super::paths::VERGE;
use super::picture::Window;
use super::{Icon, Pen, Picture, Sign, Signage, Surface, art, winding};
use crate::base::bits::ones;
use crate::base::colour::Colour;
use crate::base::path::{Element, Path, Segment, View};
use crate::make::recipe::Walls;
use crate::model::grid::{
    Cell, EAST, Geometry, Graph, Lattice, NORTH, OUTSIDE, SOUTH, Square, Tiling, Topology, WEST, specialised,
};
use crate::model::job::Mark;
use crate::model::maze::Maze;
use kurbo::{Point, Rect, Size, Vec2};
use std::borrow::Cow;

/// The least size of a cell at which the walls between unvisited ones are drawn.
const SHOWS_UNTOUCHED: f64 = 7.0;

/// Adds the outline of a cell to a path.
pub(crate) fn outline(lattice: &dyn Lattice, cell: Cell, view: View, path: &mut Path) {
    match lattice.as_graph() {
        Some(graph) => path.chain(graph.plot(cell).border.iter().map(|stretch| view.segment(stretch.wall))),
        None => path.chain((0..lattice.side_count(cell)).map(|side| view.segment(lattice.wall(cell, side)))),
    }
    .close();
}

pub(super) fn floor(picture: &Picture, maze: &Maze, window: &Window, surface: &mut dyn Surface) {
    // A drawing or a word's tint lies under the cells, whose floor must be told from it unless they fill it.
    let (paper, letters) = (picture.theme.paper, picture.world.and_then(|world| world.document.letters()));
    let has_ground = (picture.backdrop().is_some() || letters.is_some()) && !picture.is_organic();
    let (in_letters, in_a_letter) =
        (letters.and_then(|letters| letters.cells.as_ref()), paper.toward(picture.ground(), 0.7));
    let bare = |cell| {
        if in_letters.is_some_and(|cells| cells.has(cell)) {
            Some(in_a_letter)
        } else {
            has_ground.then_some(paper)
        }
    };
    if has_ground
        || picture.job.is_some()
        || picture.world.is_some_and(|world| world.markings.colours_cells())
    {
        fill_cells(picture, maze, window, |cell| picture.cell_colour(cell).or_else(|| bare(cell)), surface);
    }
    if let (Some(blocks), Some(square)) = (maze.grid.blocks(), &maze.grid.square) {
        window.fill_squares(square, window.members(blocks), |_| Some(picture.theme.wall), surface);
    }
    if window.is_first {
        halos(picture, maze, window.view, surface);
    }
}

/// Where cells are small beside the signs, an end with no arrow is found by a disc under the walls.
fn halos(picture: &Picture, maze: &Maze, view: View, surface: &mut dyn Surface) {
    let Some(ends) = picture.ends() else { return };
    for sign in picture.signs.into_iter().flatten() {
        if let Sign::Icon(icon, frame) = sign
            && frame.width() > 0.7
        {
            let (end, colour) = if *icon == Icon::Start {
                (ends.start, picture.theme.start)
            } else {
                (ends.finish, picture.theme.finish)
            };
            let centre = view.point(maze.lattice().centre(end.cell));
            surface.fill(
                Path::default().circle(centre, 1.5 * frame.width() * view.scale),
                picture.theme.paper.toward(colour, 0.45),
            );
        }
    }
}

pub(super) fn fill_cells(
    picture: &Picture,
    maze: &Maze,
    window: &Window,
    colour_of: impl Fn(Cell) -> Option<Colour>,
    surface: &mut dyn Surface,
) {
    let cells = window.members(&maze.grid.cells);
    if let Some(square) = &maze.grid.square {
        return window.fill_squares(square, cells, colour_of, surface);
    }
    let mut paths = Batches::default();
    let winding =
        maze.grid.graph().filter(|_| picture.is_organic() && picture.breadth().is_none()).map(|graph| {
            let (mut built, mut untouched) = (Merger::new(false), Merger::new(false));
            gather_stored(picture, maze, graph, window, &mut built, &mut untouched);
            (graph, winding::Network::of(built.runs(), maze, graph, window.members(&maze.grid.cells)))
        });
    for (cell, colour) in cells.filter_map(|cell| Some((cell, colour_of(cell)?))) {
        match &winding {
            Some((graph, walls)) => walls.outline(graph.plot(cell), window.view, paths.of(colour)),
            None => outline(maze.lattice(), cell, window.view, paths.of(colour)),
        }
    }
    paths.0.iter().for_each(|(colour, path)| surface.fill(path, *colour));
}

pub(super) fn walls(picture: &Picture, maze: &Maze, window: &Window, surface: &mut dyn Surface) {
    let is_square = maze.grid.tiling == Tiling::Square;
    let width = picture.wall_width() * window.view.scale;
    let pen = Pen { colour: picture.theme.wall, width, square: is_square };
    let has_bands = picture.style.tint().is_some()
        && picture.backdrop().is_none()
        && !picture.has_letters()
        && window.view.scale >= 12.0;
    let is_plain =
        picture.job.is_none() && !has_bands && !is_cut_off(picture, window.view) && !has_posts(picture, maze);
    if let Some(square) = &maze.grid.square
        && is_plain
        && surface.is_pixels()
        && window.is_in_rows(square)
    {
        return surface.stroke(&square_walls(picture, maze, square, window), pen);
    }
    // No two walls of hexagons lie in a line.
    let is_crooked = [Tiling::Hex, Tiling::Organic].contains(&maze.grid.tiling);
    let merges = !(is_crooked || (is_square && surface.is_pixels()));
    let (mut built, mut untouched) = (Merger::new(merges), Merger::new(merges));
    match maze.grid.graph() {
        Some(graph) => gather_stored(picture, maze, graph, window, &mut built, &mut untouched),
        None => specialised!(maze.grid, |lattice| gather(
            picture,
            maze,
            lattice,
            window,
            &mut built,
            &mut untouched
        )),
    }
    surface.stroke(
        &untouched.path(window.view),
        Pen { colour: picture.theme.shade(0.19), width: width.min(2.0), ..pen },
    );
    let cells = window.members(&maze.grid.cells);
    let graph = maze.grid.graph().filter(|_| picture.is_organic());
    let winding = graph.map(|graph| winding::Network::of(built.runs(), maze, graph, cells));
    if let (Some(walls), Some(portrait)) =
        (&winding, picture.world.and_then(|world| world.document.portrait()))
    {
        return walls.stroke_as(portrait, pen.colour, picture.theme.paper.is_dark(), window.view, surface);
    }
    let path = winding.map_or_else(|| built.path(window.view), |walls| walls.path(window.view));
    if has_bands {
        // For a child, each wall is a soft band with a line down its middle.
        surface.stroke(&path, Pen::round(picture.ground(), width + 2.0 * VERGE * window.view.scale));
    }
    surface.stroke(&path, pen);
}

/// With no margin, a wall one pixel thick would fall just off the right and the bottom of the picture.
fn is_cut_off(picture: &Picture, view: View) -> bool {
    picture.style.margin == 0 && picture.wall_width() * view.scale < 1.5
}

/// In a tile map every corner is a block, even one that no wall touches.
fn has_posts(picture: &Picture, maze: &Maze) -> bool {
    picture.style.walls == Walls::Blocks
        && maze.has_loops
        && maze.grid.square.is_some()
        && maze.grid.blocks().is_none()
}

/// Finds the walls of 64 cells at a time. All of one side come together, so that nothing branches on the maze.
fn square_walls(picture: &Picture, maze: &Maze, square: &Square, window: &Window) -> Path {
    let (cells, mut path) = (&maze.grid.cells, Path::default());
    let gaps = Vec::from_iter(picture.world.into_iter().flat_map(|world| world.gaps()));
    for side in [NORTH, EAST, SOUTH, WEST] {
        for (span, first) in
            window.spans.iter().flat_map(|span| span.clone().step_by(64).map(move |first| (span, first)))
        {
            let is_owned = side == EAST || side == SOUTH;
            let unwalled = if is_owned {
                maze.passages.window(square.edge(first, side))
            } else {
                cells.window(square.across(first, side))
            };
            let mut walls = cells.window(first) & !unwalled & u64::MAX >> (64 - (span.end - first).min(64));
            for gap in
                gaps.iter().filter(|end| end.opening == Some(side) && (first..first + 64).contains(&end.cell))
            {
                walls &= !(1 << (gap.cell - first));
            }
            let [from, to] = [0.0, 1.0].map(|end| square.wall(first, side).at(end));
            path.0.reserve(2 * walls.count_ones() as usize);
            for shift in ones(walls).map(|place| Vec2::new(place.into(), 0.0)) {
                path.0.extend([
                    Element::Move(window.view.point(from + shift)),
                    Element::Line(window.view.point(to + shift)),
                ]);
            }
        }
    }
    path
}

/// Sorts the standing walls into those that bound the maze so far, and those between unvisited cells.
fn gather<L: Lattice + ?Sized>(
    picture: &Picture,
    maze: &Maze,
    lattice: &L,
    window: &Window,
    built: &mut Merger,
    untouched: &mut Merger,
) {
    let (size, scale) = (lattice.size(), window.view.scale);
    let is_cut_off = is_cut_off(picture, window.view);
    let inward = |point: Point| {
        Point::new(point.x.min(size.width - 1.0 / scale), point.y.min(size.height - 1.0 / scale))
    };
    let outer_wall = |cell, side| match lattice.wall(cell, side) {
        Segment::Line(a, b) if is_cut_off => Segment::Line(inward(a), inward(b)),
        wall => wall,
    };
    let shows_untouched = window.view.scale >= SHOWS_UNTOUCHED;
    let has_posts = has_posts(picture, maze);
    for cell in window.members(&maze.grid.cells) {
        let (open, inner) =
            (lattice.sides_on(cell, &maze.passages), lattice.sides_in(cell, &maze.grid.cells));
        let is_unvisited = picture.mark(cell) == Mark::Unvisited;
        for side in (0..lattice.side_count(cell)).filter(|&side| !open.has(side)) {
            let next = lattice.across(cell, side);
            if !inner.has(side) {
                if !picture.has_gap(cell, side) {
                    built.add(outer_wall(cell, side));
                }
            } else if next > cell {
                if !(is_unvisited && picture.mark(next) == Mark::Unvisited) {
                    built.add(lattice.wall(cell, side));
                } else if shows_untouched {
                    untouched.add(lattice.wall(cell, side));
                }
            }
        }
        if has_posts && open.has(EAST) && open.has(SOUTH) {
            let corner = lattice.wall(cell, EAST).at(1.0);
            built.add(Segment::Line(corner, corner));
        }
    }
}

/// The same for a graph.
fn gather_stored(
    picture: &Picture,
    maze: &Maze,
    graph: &Graph,
    window: &Window,
    built: &mut Merger,
    untouched: &mut Merger,
) {
    let is_unvisited = |cell: Cell| cell != OUTSIDE && picture.mark(cell) == Mark::Unvisited;
    for cell in window.members(&maze.grid.cells) {
        for stretch in maze.walls_of(graph, cell, |side| picture.has_gap(cell, side)) {
            if !(is_unvisited(cell) && is_unvisited(stretch.beyond)) {
                built.add(stretch.wall);
            } else if window.view.scale >= SHOWS_UNTOUCHED {
                untouched.add(stretch.wall);
            }
        }
    }
}

pub(super) fn ends(picture: &Picture, maze: &Maze, window: &Window, surface: &mut dyn Surface) {
    let (Some(world), Some(ends), true) = (picture.world, picture.ends(), window.is_first) else { return };
    let (view, theme) = (window.view, &picture.theme);
    let default = || Signage::arrows_alone(picture.wall_width(), world).signs(world, theme);
    let signs = picture.signs.map_or_else(|| Cow::Owned(default()), Cow::Borrowed);
    let has_story_pictures = signs.iter().any(|sign| matches!(sign, Sign::StoryPicture(..)))
        || picture.is_printed && picture.style.pack.is_some();
    let cast = if picture.is_printed { None } else { picture.style.story.drawings() };
    let size = picture.passage_width() * view.scale;
    for (place, end, icon) in [(1, ends.finish, Icon::Finish), (0, ends.start, Icon::Start)] {
        let centre = view.point(maze.lattice().centre(end.cell));
        let has_arrow = world.gates()[place].is_some_and(|gate| gate.is_clear);
        match &cast {
            // In a game the hero has left the start.
            _ if icon == Icon::Start && !picture.player => icon.draw(centre, size / 2.0, theme, surface),
            Some(cast) => art::story_picture(
                &cast[place],
                Rect::from_center_size(centre, Size::new(1.0, 1.0) * size.max(0.7 * view.scale)),
                theme,
                surface,
            ),
            // The way is left clear for a crayon, from one picture to the other.
            None if has_story_pictures && has_arrow => {}
            None => icon.draw(centre, size, theme, surface),
        }
    }
    signs.iter().for_each(|sign| sign.draw(view, theme, surface));
}
