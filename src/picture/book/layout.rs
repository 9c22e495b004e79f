//! Where things go on a printed page, within the rules of print-on-demand. Lengths are in points.

use crate::base::error::{Error, Result};
use crate::base::path::View;
use crate::base::words::Text;
use crate::make::recipe::{Name, Recipe};
use crate::make::world::World;
use crate::model::grid::Tiling;
use crate::model::shape::Story;
use crate::picture::draw::{Figure, Picture, Sign, Signage};
use kurbo::{Rect, Size, Vec2};

/// Four times the thinnest line that prints, which leaves room for the solution between two walls.
pub(super) const SMALLEST_CELL: f64 = 3.0;
/// What the least of arrows and labels take on each side of a maze.
const LEAST_SIGNS: f64 = 12.75;
/// The strip at the foot of a page, for its number.
pub(super) const FOOTER: f64 = 24.0;
/// How far art that is to reach an edge runs past it: an eighth of an inch.
pub(super) const BLEED: f64 = 9.0;
const GAP: f64 = 14.0;

/// Half an inch, or on a very small page a third.
pub(super) fn outer_margin(paper: Size) -> f64 {
    if paper.min_side() < 330.0 { 24.0 } else { 36.0 }
}

/// The pages of a book of some length.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Trim {
    pub size: Size,
    inner_margin: f64,
}

impl Trim {
    /// At the spine it leaves what a book of this many pages needs, and a quarter inch for the pencil.
    pub fn of(book: &Recipe, pages: usize) -> Self {
        let rule =
            [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75)].into_iter().find(|rule| pages <= rule.0);
        Self {
            size: book.print.paper.size(),
            inner_margin: 72.0 * (rule.map_or(0.875, |rule| rule.1) + 0.25),
        }
    }

    /// Inside the margins of the page with this number, and above its footer.
    pub fn body(self, number: usize) -> Rect {
        let outer = outer_margin(self.size);
        let (left, right) =
            if number % 2 == 1 { (self.inner_margin, outer) } else { (outer, self.inner_margin) };
        self.size.to_rect().inset((-left, -outer, -right, -outer - FOOTER))
    }
}

/// How a page is divided among its puzzles.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Division {
    pub columns: u32,
    pub rows: u32,
}

impl Division {
    /// In two columns at most.
    pub fn upright(per_page: u32) -> Self {
        let columns = if per_page <= 2 { 1 } else { 2 };
        Self { columns, rows: per_page / columns }
    }

    /// The same, or on a page that lies on its side, in two rows at most.
    pub fn of(per_page: u32, body: Rect) -> Self {
        let upright @ Self { columns, rows } = Self::upright(per_page);
        if body.width() > 1.2 * body.height() { Self { columns: rows, rows: columns } } else { upright }
    }

    /// The parts of `body` for so many puzzles, in reading order. A last row that is short is centred if asked.
    pub fn slots(self, body: Rect, count: usize, is_centred: bool) -> impl Iterator<Item = Rect> {
        let Self { columns, rows } = self;
        let pitch =
            Vec2::new((body.width() + GAP) / f64::from(columns), (body.height() + GAP) / f64::from(rows));
        (0..count as u32).map(move |slot| {
            let missing = (slot / columns * columns + columns).saturating_sub(count as u32);
            let column = f64::from(slot % columns) + if is_centred { f64::from(missing) / 2.0 } else { 0.0 };
            let offset = Vec2::new(column * pitch.x, f64::from(slot / columns) * pitch.y);
            Rect::from_origin_size(body.origin() + offset, Size::new(pitch.x - GAP, pitch.y - GAP))
        })
    }

    pub fn first_slot(self, body: Rect) -> Rect {
        self.slots(body, 1, false).next().unwrap_or(body)
    }
}

/// What stands round a maze.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dress {
    /// Labelled arrows, and the pictures of any story.
    Puzzle,
    /// Labelled arrows.
    Labels,
    /// Larger arrows, for a scene in which the hero and the goal tell them apart.
    Arrows,
    Nothing,
}

/// The size of a story's pictures.
pub(super) fn story_picture_size(frame: Size) -> f64 {
    (frame.min_side() / 7.0).clamp(20.0, 84.0)
}

/// The largest figure of a world that fits in `frame` with its signs, and as near the middle as they allow.
pub(super) fn fit(world: &World, frame: Rect, dress: Dress) -> Figure {
    const ROUNDS: usize = 5;
    let drawn = extent(world);
    let (mut scale, mut signs, mut bounds) = (View::fitting(drawn, frame).scale, Vec::new(), drawn);
    // The signs have their size in points, so what they leave for the cells is found by closing in on it.
    for _ in 0..ROUNDS {
        let picture = Figure::picture(world, scale);
        if dress != Dress::Nothing {
            let is_wide = drawn.width() / drawn.height() > 1.1 * frame.width() / frame.height();
            signs =
                Signage { is_wide, ..signage(&picture, frame, scale, dress) }.signs(world, &picture.theme);
        }
        bounds =
            signs.iter().map(Sign::bounds).fold(drawn.inset(picture.overhang()), |all, sign| all.union(sign));
        scale = View::fitting(bounds, frame).scale;
    }
    let centred = frame.center().to_vec2() - drawn.center().to_vec2() * scale;
    let shown = View { scale, origin: centred }.rect(bounds);
    let nudge = |low: f64, high: f64| low.max(0.0) + high.min(0.0);
    let origin = centred
        + Vec2::new(
            nudge(frame.x0 - shown.x0, frame.x1 - shown.x1),
            nudge(frame.y0 - shown.y0, frame.y1 - shown.y1),
        );
    Figure {
        world: world.clone(),
        view: View { scale, origin },
        signs,
        bounds,
        solution: false,
        room_numbers: false,
        is_excerpt: false,
        has_pale_walls: false,
    }
}

fn signage(picture: &Picture, frame: Rect, scale: f64, dress: Dress) -> Signage {
    let least =
        (frame.size().min_side() / 30.0).clamp(11.0, 18.0) * if dress == Dress::Arrows { 1.5 } else { 1.0 };
    let arrow = (0.7 * scale).clamp(least, if dress == Dress::Arrows { 1.2 } else { 1.6 } * least);
    let has_story_pictures = dress == Dress::Puzzle && picture.style.story != Story::None;
    let story_picture = if has_story_pictures { story_picture_size(frame.size()) } else { 0.0 };
    let room = Rect::new(f64::MIN, f64::MIN, f64::MAX, f64::MAX);
    Signage {
        arrow: arrow / scale,
        label: if dress == Dress::Arrows { 0.0 } else { (0.6 * arrow).clamp(7.6, 13.0) / scale },
        story_picture: story_picture / scale,
        room,
        wall_width: picture.wall_width(),
        overhang: picture.overhang(),
        is_wide: false,
    }
}

/// What a world covers, in cells: less than its grid if it has a shape.
pub(super) fn extent(world: &World) -> Rect {
    let (grid, lattice) = (&world.maze().grid, world.board().lattice());
    if world.document.is_dungeon() || grid.is_whole() || grid.blocks().is_some() || grid.floors().is_some() {
        return lattice.size().to_rect();
    }
    let corners = grid.cells.iter().flat_map(|cell| grid.outer_walls(cell));
    let walls = corners.map(|wall| Rect::from_points(wall.at(0.0), wall.at(1.0)).union_pt(wall.at(0.5)));
    let art = world.document.backdrop().map(|backdrop| backdrop.bounds());
    walls.chain(art).reduce(|all, part| all.union(part)).unwrap_or_default()
}

/// The size of a cell if a settled recipe is printed in a frame, without making it.
pub(super) fn cell_in(recipe: &Recipe, frame: Size) -> f64 {
    let size = recipe.map.size();
    ((frame.width - 2.0 * LEAST_SIGNS) / size.width).min((frame.height - 2.0 * LEAST_SIGNS) / size.height)
}

/// Refuses a recipe that is too dense for a frame. `remedy` is what else would make it fit.
pub(super) fn check_fits(recipe: &Recipe, frame: Size, remedy: Text) -> Result<()> {
    if cell_in(recipe, frame) >= SMALLEST_CELL {
        return Ok(());
    }
    let (map, room) = (&recipe.map, frame - Size::new(2.0, 2.0) * LEAST_SIGNS);
    let most = |room: f64, length: &dyn Fn(u32) -> f64| {
        (1..).take_while(|&n| length(n) <= room / SMALLEST_CELL).last().unwrap_or(1)
    };
    let (name, fits) = if map.tiling() == Tiling::Circle {
        let rings = most(1.0, &|n| map.size_at(1, n).width / room.width)
            .min(most(1.0, &|n| map.size_at(1, n).height / room.height));
        (Name::Height, Text::SizeInRings.with("rings", rings))
    } else {
        // How floors are arranged depends on both their sides, so they keep their proportions.
        let beside =
            |n: u32, own: u32, other: u32| if map.floors() > 1 { (n * other).div_ceil(own) } else { 2 };
        let width = most(room.width, &|n| map.size_at(n, beside(n, map.width, map.height)).width);
        let height = most(room.height, &|n| map.size_at(beside(n, map.height, map.width), n).height);
        let name = if recipe.map.width > width { Name::Width } else { Name::Height };
        (name, Text::FittingCells.with("width", width).with("height", height))
    };
    let text = if recipe.was_given(name) { Text::TooGreatToPrint } else { Text::FittedTooGreatToPrint };
    Err(Error::of(
        name,
        text.with("size", recipe.map.size_in_words()).with("fits", fits).with("remedy", remedy),
    ))
}
