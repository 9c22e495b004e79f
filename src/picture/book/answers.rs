//! A book's answers: how many share a page, and the page itself.

use super::layout::{Division, Dress, SMALLEST_CELL, cell_in, extent, fit};
use super::pages::{HEADING, heading};
use super::typesetter::{Align, SMALLEST_TEXT, Typesetter};
use super::{Book, Puzzle};
use crate::base::words::Text;
use crate::make::recipe::BookSpec;
use crate::picture::draw::Figure;
use kurbo::{Point, Rect, Size};
use std::ops::Range;

/// The smallest cell, in points, in which a solution is followed with ease.
const EASY_CELL: f64 = 4.5;
/// The numbers of answers that fill a page.
const NEAT_COUNTS: [usize; 5] = [9, 6, 4, 2, 1];
/// The strip that holds the word over a page of answers, and the one for a pupil's name.
const PAGE_HEADING: f64 = 30.0;
const NAME: f64 = 10.0;

/// Some answers on a page.
#[derive(Clone)]
pub(super) struct AnswerPage {
    pub puzzles: Range<usize>,
    division: Division,
    smallest_cell: f64,
    share_filled: f64,
}

fn under_the_heading(body: Rect) -> Rect {
    Rect { y0: body.y0 + PAGE_HEADING, ..body }
}

/// The answers of some puzzles, to be shared out over pages.
pub(super) struct Answers<'a> {
    puzzles: &'a [Puzzle],
    spec: &'a BookSpec,
    room: Rect,
}

impl AnswerPage {
    fn can_be_read(&self) -> bool {
        self.smallest_cell >= SMALLEST_CELL
    }
}

impl<'a> Answers<'a> {
    pub fn new(puzzles: &'a [Puzzle], spec: &'a BookSpec, body: Rect) -> Self {
        Self { puzzles, spec, room: under_the_heading(body) }
    }

    /// On as many pages as are `wanted`, or as near to that as can be read.
    pub fn pages(&self, wanted: Option<usize>) -> Vec<AnswerPage> {
        match wanted {
            Some(wanted) => self.spread_over(wanted),
            None if self.spec.class().is_empty() => self.at_their_ease(),
            None => self.for_a_teacher(),
        }
    }

    /// The later answers are the harder ones, so they are the first to get more room.
    fn spread_over(&self, wanted: usize) -> Vec<AnswerPage> {
        let mut best = self.packed(|_| NEAT_COUNTS[0]);
        for pair in NEAT_COUNTS.windows(2) {
            let roomy = self.packed(|_| pair[1]);
            if roomy.len() > wanted {
                let mixed = |tight: usize| self.packed(|page| if page < tight { pair[0] } else { pair[1] });
                return (1..best.len()).map(mixed).find(|pages| pages.len() <= wanted).unwrap_or(best);
            }
            best = roomy;
        }
        best
    }

    /// Each page takes as many as can be read, up to the most that it may.
    fn packed(&self, most: impl Fn(usize) -> usize) -> Vec<AnswerPage> {
        let (mut pages, mut first) = (Vec::new(), 0);
        while first < self.puzzles.len() {
            let page = |count: usize| self.best_page(first..self.puzzles.len().min(first + count));
            let counts = NEAT_COUNTS.into_iter().filter(|&count| count <= most(pages.len()));
            let best = counts.map(page).find(AnswerPage::can_be_read).unwrap_or_else(|| page(1));
            first = best.puzzles.end;
            pages.push(best);
        }
        pages
    }

    /// All on one sheet, if they can be read so.
    fn for_a_teacher(&self) -> Vec<AnswerPage> {
        let count = self.puzzles.len();
        let shared_over = |pages: usize| {
            let first = |page: usize| (page * count).div_ceil(pages);
            Vec::from_iter((0..pages).map(|page| self.best_page(first(page)..first(page + 1))))
        };
        let legible = (1..=count).map(shared_over).find(|pages| pages.iter().all(AnswerPage::can_be_read));
        legible.unwrap_or_else(|| shared_over(count))
    }

    /// Shared out so that no page is left half empty.
    fn at_their_ease(&self) -> Vec<AnswerPage> {
        let (mut pages, mut first) = (Vec::new(), 0);
        while first < self.puzzles.len() {
            let left = self.puzzles.len() - first;
            let page = |count: usize| self.best_page(first..first + count);
            // A released book keeps its number of pages, which its cover was made for.
            let most_if_small = if self.spec.ages.is_some() { 2 } else { 4 };
            let is_legible = |page: &AnswerPage| {
                page.smallest_cell
                    >= if page.puzzles.len() > most_if_small { EASY_CELL } else { SMALLEST_CELL }
            };
            let leaves_no_stray = |&count: &usize| count == left || left - count >= count / 2;
            let counts = [9, 6, 4, 3, 2].into_iter().chain([left]).filter(|&count| count <= left.min(9));
            // Fewer pages are worth a little white space.
            let merit =
                |page: &AnswerPage| ((page.share_filled + 0.07 * page.puzzles.len() as f64) * 1000.0) as u32;
            let best = counts
                .filter(leaves_no_stray)
                .map(page)
                .filter(is_legible)
                .max_by_key(merit)
                .unwrap_or_else(|| page(1));
            first = best.puzzles.end;
            pages.push(best);
        }
        pages
    }

    fn best_page(&self, puzzles: Range<usize>) -> AnswerPage {
        let count = puzzles.len() as u32;
        let in_columns = |columns: u32| {
            let division = Division { columns, rows: count.div_ceil(columns) };
            let (mut smallest_cell, mut filled) = (f64::MAX, 0.0);
            for world in self.puzzles[puzzles.clone()].iter().map(|puzzle| &puzzle.world) {
                let cell =
                    cell_in(&world.recipe, self.room_for_an_answer(division.first_slot(self.room))).max(0.0);
                // A path with two edges needs more room than one between walls.
                smallest_cell =
                    smallest_cell.min(if world.maze().crossings.is_some() { cell / 1.25 } else { cell });
                filled += world.maze().lattice().size().area() * cell * cell;
            }
            AnswerPage {
                puzzles: puzzles.clone(),
                division,
                smallest_cell,
                share_filled: filled / self.room.area(),
            }
        };
        let pages = (1..=count.min(3).max((count - 1).isqrt() + 1)).map(in_columns);
        pages.max_by_key(|page| (page.share_filled * 1e6) as u64).expect("a page has an answer")
    }

    /// What `cell_in` is to go by. A class's answers have no arrows, so they get the room of those too.
    fn room_for_an_answer(&self, slot: Rect) -> Size {
        slot.size()
            + if self.spec.class().is_empty() {
                Size::new(0.0, -HEADING)
            } else {
                Size::new(24.0, 24.0 - NAME)
            }
    }
}

impl Book {
    pub(super) fn set_answers(
        &self,
        page: &mut Typesetter,
        body: Rect,
        AnswerPage { puzzles, division, .. }: &AnswerPage,
    ) {
        page.display_line(Text::Answers, Point::new(body.center().x, body.y0 + 14.0), 16.0);
        for (index, slot) in puzzles.clone().zip(division.slots(under_the_heading(body), puzzles.len(), true))
        {
            let world = &self.puzzles[index].world;
            let figure = if self.is_for_a_class() {
                let name = self.pupil(index).map_or_else(|| (index + 1).to_string(), Into::into);
                page.line_within(
                    &name,
                    Point::new(slot.x0, slot.y0 + SMALLEST_TEXT),
                    Align::Left,
                    8.0,
                    slot.width(),
                );
                fit(world, Rect { y0: slot.y0 + NAME, ..slot }, Dress::Nothing)
            } else {
                heading(page, Text::AnswerNumber, index, slot, true);
                // In a tall slot it stays by its heading.
                let (drawn, y0) = (extent(world), slot.y0 + HEADING);
                let needed = slot.width() * drawn.height() / drawn.width() + 2.0 * HEADING;
                fit(world, Rect { y0, y1: slot.y1.min(y0 + needed), ..slot }, Dress::Labels)
            };
            page.figure(Figure { solution: true, has_pale_walls: !world.document.is_dungeon(), ..figure });
        }
    }
}
