//! Where things go on a printed page, within the rules of print-on-demand. Lengths are in points.

use crate::colour::Colour;
use crate::draw::{Figure, Label, Sheet};
use crate::error::{Error, Result};
use crate::font::Font;
use crate::grid::Tiling;
use crate::path::View;
use crate::recipe::Name;
use crate::words::Text;
use crate::world::World;
use kurbo::{Point, Rect, Size, Vec2};

pub(super) const OUTER_MARGIN: f64 = 36.0;
pub(super) const BLACK: Colour = Colour::rgb(0x1a1a1a);
pub(super) const GREY: Colour = Colour::rgb(0x666666);
pub(super) const SMALLEST_TEXT: f64 = 7.0;
/// Four times the thinnest line that prints, which leaves room for the solution between two walls.
const SMALLEST_CELL: f64 = 3.0;
const LARGEST_CELL: f64 = 54.0;
const GAP: f64 = 14.0;

/// The margin at the spine: what a book of this many pages needs, and a quarter inch for the pencil.
pub(super) fn inner_margin(pages: usize) -> f64 {
    let inches =
        [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75)].into_iter().find(|rule| pages <= rule.0);
    72.0 * (inches.map_or(0.875, |rule| rule.1) + 0.25)
}

fn columns_and_rows(per_page: u32) -> (u32, u32) {
    if per_page <= 2 { (1, per_page) } else { (2, per_page / 2) }
}

/// Width over height of a puzzle that fills its slot, on any of the papers.
pub(super) fn slot_aspect(per_page: u32) -> f64 {
    let (columns, rows) = columns_and_rows(per_page);
    0.76 * f64::from(rows) / f64::from(columns)
}

/// The parts of `body` for each puzzle, in reading order.
pub(super) fn slots(body: Rect, per_page: u32) -> impl Iterator<Item = Rect> {
    let (columns, rows) = columns_and_rows(per_page);
    let pitch = Vec2::new((body.width() + GAP) / f64::from(columns), (body.height() + GAP) / f64::from(rows));
    (0..per_page).map(move |slot| {
        let offset = Vec2::new(f64::from(slot % columns) * pitch.x, f64::from(slot / columns) * pitch.y);
        Rect::from_origin_size(body.origin() + offset, Size::new(pitch.x - GAP, pitch.y - GAP))
    })
}

/// The largest view of a world in `frame`, centred. `remedy` is what else would make a dense one fit.
pub(super) fn fit(world: &World, frame: Rect, remedy: Text) -> Result<View> {
    let size = world.board().lattice().size();
    let room = frame.inset(-Sheet::PADDING * Sheet::LEAST_ARROW).size();
    let padded = size + Size::new(2.0, 2.0) * Sheet::PADDING;
    let scales = [
        room.width / size.width,
        room.height / size.height,
        frame.width() / padded.width,
        frame.height() / padded.height,
    ];
    let scale = scales.into_iter().fold(LARGEST_CELL, f64::min);
    if scale >= SMALLEST_CELL {
        return Ok(View { scale, origin: frame.center().to_vec2() - size.to_vec2() * scale / 2.0 });
    }
    let tiling = world.recipe.tiling();
    let most = |room: f64, length: &dyn Fn(u32) -> f64| {
        (1..).take_while(|&n| length(n) <= room / SMALLEST_CELL).last().unwrap_or(1)
    };
    let (name, fits) = if tiling == Tiling::Circle {
        let rings = most(room.min_side(), &|n| tiling.lattice(1, n).size().width);
        (Name::Height, Text::SizeInRings.with("rings", rings))
    } else {
        let width = most(room.width, &|n| tiling.lattice(n, 2).size().width);
        let height = most(room.height, &|n| tiling.lattice(2, n).size().height);
        let name = if scales[0] < SMALLEST_CELL { Name::Width } else { Name::Height };
        (name, Text::FittingCells.with("width", width).with("height", height))
    };
    let text = if world.recipe.was_given(name) { Text::TooGreatToPrint } else { Text::FittedTooGreatToPrint };
    Err(Error::of(
        name,
        text.with("size", world.recipe.size_in_words()).with("fits", fits).with("remedy", remedy),
    ))
}

/// A sheet being filled.
pub(super) struct Typesetter<'a> {
    pub sheet: Sheet,
    pub font: &'a Font,
}

impl Typesetter<'_> {
    pub fn figure(&mut self, world: &World, view: View, solution: bool, room_numbers: bool) {
        self.sheet.figures.push(Figure { world: world.clone(), view, solution, room_numbers });
    }

    /// Sets text on a baseline. `align` is 0 to start at `anchor`, 0.5 to centre on it and 1 to end there.
    pub fn label(&mut self, text: impl ToString, anchor: Point, align: f64, size: f64, colour: Colour) {
        let text = text.to_string();
        let origin = anchor - Vec2::new(self.font.width(&text, size) * align, 0.0);
        self.sheet.labels.push(Label { text, origin, size, colour });
    }

    /// Centres text from `top` down, broken into lines no wider than `width`, and gives the last baseline.
    pub fn heading(&mut self, text: &str, top: Point, width: f64, size: f64) -> f64 {
        let mut baseline = top.y - size * 0.25;
        for line in wrap(self.font, text, width / size) {
            baseline += size * 1.25;
            self.label(&line, Point::new(top.x, baseline), 0.5, size, BLACK);
        }
        baseline
    }
}

/// Breaks at spaces, and inside a word only when it is longer than a line.
fn wrap(font: &Font, text: &str, ems: f64) -> Vec<String> {
    let mut lines = vec![String::new()];
    for character in text.chars() {
        let last = lines.len() - 1;
        let line = &mut lines[last];
        line.push(character);
        if font.width(line.trim_end(), 1.0) > ems {
            let rest =
                line.split_off(line.rfind(' ').map_or(line.len() - character.len_utf8(), |space| space + 1));
            line.truncate(line.trim_end().len());
            lines.push(rest);
        }
    }
    lines
}
