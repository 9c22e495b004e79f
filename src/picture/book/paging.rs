//! What goes on each page of a book.

use super::Book;
use super::layout::{Division, FOOTER, SMALLEST_CELL, Trim, cell_in, check_fits};
use super::pages::{answer_frame, answers_body, frame_in};
use super::typesetter::{Align, Typesetter, check_wording};
use crate::base::error::Result;
use crate::base::words::{Phrase, Text};
use crate::base::work::Pace;
use crate::make::recipe::{BookSpec, Name, Recipe};
use crate::make::world;
use crate::picture::draw::Sheet;
use kurbo::{Point, Rect};
use std::ops::Range;

/// The smallest cell, in points, in which a solution is followed with ease.
const EASY_CELL: f64 = 4.5;

/// A book set in pages.
pub(crate) struct Edition {
    pub pages: Vec<BookPage>,
    /// What its maker should know before sending it to a printer.
    pub notes: Vec<Phrase>,
}

pub(crate) struct BookPage {
    pub sheet: Sheet,
    /// The indices of the puzzles or answers on it.
    pub puzzles: Range<usize>,
}

enum Leaf {
    Title,
    Copyright(String),
    HowTo,
    Blank,
    Puzzles(Range<usize>, Division),
    Answers(Range<usize>, Division),
}

/// The slot that each puzzle should have, as far as can be told before the book is made.
pub(super) fn likely_slot(recipe: &Recipe, spec: &BookSpec) -> Rect {
    let body = likely_body(recipe, spec);
    Division::of(spec.per_page, body).first_slot(body)
}

pub(super) fn likely_body(recipe: &Recipe, spec: &BookSpec) -> Rect {
    let sides = if recipe.print.blank_backs { 2 } else { 1 };
    let pages = spec.count.div_ceil(spec.per_page) * sides + spec.count.div_ceil(6) + 1;
    Trim::of(recipe, pages as usize).body(1)
}

/// Refuses a book that will not print, without making it. Only a size that was given can be too large.
pub(crate) fn check(recipe: &Recipe, spec: &BookSpec) -> Result<()> {
    check_wording(recipe)?;
    if !recipe.was_given(Name::Width) && !recipe.was_given(Name::Height) {
        return Ok(());
    }
    let remedy = if spec.per_page > 1 { Text::FewerOnAPage } else { Text::LargerPaper };
    for index in 0..spec.count.min(spec.grids.len().max(spec.listed) as u32) {
        let puzzle = world::sized_for_shape(&spec.puzzle(index)?)?;
        check_fits(&puzzle, frame_in(likely_slot(recipe, spec), &puzzle).size(), remedy)?;
    }
    Ok(())
}

impl Book {
    pub async fn edition(&self, pace: &Pace) -> Result<Edition> {
        check_wording(&self.recipe)?;
        // More pages need a wider margin, which may in turn leave room for fewer answers on each.
        let mut trim = Trim::of(&self.recipe, 0);
        let mut leaves = self.leaves(trim)?;
        for _ in 0..4 {
            let wider = Trim::of(&self.recipe, leaves.len());
            if wider.body(1).width() < trim.body(1).width() {
                (trim, leaves) = (wider, self.leaves(wider)?);
            }
        }
        let first_answer = leaves.iter().position(|leaf| matches!(leaf, Leaf::Answers(..))).unwrap_or(0) + 1;
        let mut pages = Vec::new();
        for (number, leaf) in (1..).zip(&leaves) {
            pace.report(Text::BusySettingPages, number as u32, leaves.len() as u32);
            pages.push(self.set_page(leaf, number, trim, first_answer, pace).await?);
            pace.rest().await;
        }
        Ok(Edition { pages, notes: self.notes(&leaves, trim) })
    }

    async fn set_page(
        &self,
        leaf: &Leaf,
        number: usize,
        trim: Trim,
        first_answer: usize,
        pace: &Pace,
    ) -> Result<BookPage> {
        let (mut page, body, mut puzzles) =
            (Typesetter::new(trim.size, self.recipe.language), trim.body(number), 0..0);
        match leaf {
            Leaf::Blank => {}
            Leaf::Title => self.set_title(&mut page, body, first_answer, pace).await?,
            Leaf::Copyright(notice) => super::front::set_copyright(&mut page, body, notice),
            Leaf::HowTo => self.set_how_to(&mut page, body, first_answer, pace).await?,
            Leaf::Puzzles(range, division) => {
                puzzles = range.clone();
                self.set_puzzles(&mut page, body, range.clone(), *division);
            }
            Leaf::Answers(range, division) => {
                puzzles = range.clone();
                self.set_answers(&mut page, body, range.clone(), *division);
            }
        }
        if matches!(leaf, Leaf::HowTo | Leaf::Puzzles(..) | Leaf::Answers(..)) {
            let (edge, align) =
                if number % 2 == 1 { (body.x1, Align::Right) } else { (body.x0, Align::Left) };
            page.line(number.to_string(), Point::new(edge, body.y1 + FOOTER), align, 9.0);
        }
        Ok(BookPage { sheet: page.sheet, puzzles })
    }

    fn leaves(&self, trim: Trim) -> Result<Vec<Leaf>> {
        let (print, mut leaves) = (&self.recipe.print, vec![Leaf::Title]);
        let turn_to_a_right_hand_page =
            |leaves: &mut Vec<Leaf>| leaves.extend((leaves.len() % 2 == 1).then_some(Leaf::Blank));
        leaves.extend(self.copyright().map(Leaf::Copyright));
        if print.how_to {
            leaves.push(Leaf::HowTo);
        }
        for leaf in self.puzzle_leaves(trim.body(1))? {
            if print.blank_backs {
                turn_to_a_right_hand_page(&mut leaves);
            }
            leaves.push(leaf);
        }
        if print.blank_backs {
            turn_to_a_right_hand_page(&mut leaves);
        }
        leaves.extend(self.answer_leaves(answers_body(trim.body(1))));
        if self.spec.fits {
            // A sheet has two sides, so a printer would add this page, and the spine with it.
            turn_to_a_right_hand_page(&mut leaves);
        }
        Ok(leaves)
    }

    /// As many to a page as were asked for, or fewer where a size that we picked would not print.
    fn puzzle_leaves(&self, body: Rect) -> Result<Vec<Leaf>> {
        let is_unwrapped = self.has(|world| world.recipe.map.has_unwrapped_word());
        let remedy = if is_unwrapped { Text::WrapInstead } else { Text::LargerPaper };
        let (mut leaves, mut first) = (Vec::new(), 0);
        while first < self.puzzles.len() {
            let page = |per_page: u32| {
                (first..self.puzzles.len().min(first + per_page as usize), Division::of(per_page, body))
            };
            let check = |(range, division): &(Range<usize>, Division)| {
                let mut recipes = self.puzzles[range.clone()].iter().map(|puzzle| &puzzle.world.recipe);
                recipes.try_for_each(|recipe| {
                    check_fits(recipe, frame_in(division.first_slot(body), recipe).size(), remedy)
                })
            };
            let mut choices =
                [6, 4, 2].into_iter().filter(|&per_page| per_page <= self.spec.per_page).map(page);
            let chosen = choices.find(|choice| check(choice).is_ok()).unwrap_or_else(|| page(1));
            check(&chosen)?;
            first = chosen.0.end;
            leaves.push(Leaf::Puzzles(chosen.0, chosen.1));
        }
        Ok(leaves)
    }

    /// As many to a page as can be read with ease, shared out so that no page is left half empty.
    fn answer_leaves(&self, body: Rect) -> Vec<Leaf> {
        let (mut leaves, mut first) = (Vec::new(), 0);
        while first < self.puzzles.len() {
            let left = self.puzzles.len() - first;
            let page = |count: usize| self.best_division(first..first + count, body);
            let is_legible = |&count: &usize| {
                page(count).smallest_cell >= if count > 4 { EASY_CELL } else { SMALLEST_CELL }
            };
            let leaves_no_stray = |&count: &usize| count == left || left - count >= count / 2;
            let counts = [9, 6, 4, 3, 2].into_iter().chain([left]).filter(|&count| count <= left.min(9));
            let counts = Vec::from_iter(counts.filter(leaves_no_stray).filter(is_legible));
            // Fewer pages are worth a little white space.
            let merit = |&count: &usize| ((page(count).share_filled + 0.07 * count as f64) * 1000.0) as u32;
            let count = counts.into_iter().max_by_key(merit).unwrap_or(1);
            leaves.push(Leaf::Answers(first..first + count, page(count).division));
            first += count;
        }
        leaves
    }

    fn best_division(&self, puzzles: Range<usize>, body: Rect) -> Spread {
        let count = puzzles.len() as u32;
        let spread = |columns: u32| {
            let division = Division { columns, rows: count.div_ceil(columns) };
            let (frame, mut smallest_cell, mut filled) =
                (answer_frame(division.first_slot(body)).size(), f64::MAX, 0.0);
            for world in self.puzzles[puzzles.clone()].iter().map(|puzzle| &puzzle.world) {
                let cell = cell_in(&world.recipe, frame).max(0.0);
                // A path with two edges needs more room than one between walls.
                smallest_cell =
                    smallest_cell.min(if world.maze().crossings.is_some() { cell / 1.25 } else { cell });
                filled += world.maze().lattice().size().area() * cell * cell;
            }
            Spread { division, smallest_cell, share_filled: filled / body.area() }
        };
        let spreads = (1..=count.min(3)).map(spread);
        spreads.max_by_key(|spread| (spread.share_filled * 1e6) as u64).expect("a page has an answer")
    }

    /// A long word or a hidden picture takes many cells, whoever it is for.
    fn note_on_small_cells(&self, leaves: &[Leaf], trim: Trim) -> Option<Phrase> {
        let least = self.spec.audience.filter(|audience| audience.is_children())?.smallest_cell() / 2.0;
        let cells = leaves.iter().flat_map(|leaf| {
            let (range, slot) = match leaf {
                Leaf::Puzzles(range, division) => (range.clone(), division.first_slot(trim.body(1))),
                _ => (0..0, Rect::ZERO),
            };
            range
                .map(move |index| (index, &self.puzzles[index].world.recipe))
                .map(move |(index, recipe)| (cell_in(recipe, frame_in(slot, recipe).size()), index))
        });
        let (cell, index) = cells.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(cell, _)| cell < least)?;
        Some(
            Text::SmallForAge
                .with("number", index + 1)
                .with("millimetres", (cell * 25.4 / 72.0).round() as u32),
        )
    }

    fn notes(&self, leaves: &[Leaf], trim: Trim) -> Vec<Phrase> {
        let (pages, (fewest, most)) = (leaves.len(), self.recipe.print.stock.page_limits(trim.size));
        let mut notes = Vec::new();
        if pages < fewest {
            notes.push(Text::TooFewPages.with("pages", pages).with("limit", fewest));
        } else if pages > most {
            notes.push(Text::TooManyPages.with("pages", pages).with("limit", most));
        }
        if !(288.0..=612.0).contains(&trim.size.width) || !(432.0..=842.0).contains(&trim.size.height) {
            notes.push(Text::UnusualTrim.into());
        }
        notes.extend(self.recipe.lists_cut_short());
        notes.extend(self.note_on_small_cells(leaves, trim));
        let asked = Division::of(self.spec.per_page, trim.body(1));
        if let Some(index) =
            leaves.iter().position(|leaf| matches!(leaf, Leaf::Puzzles(_, division) if *division != asked))
        {
            notes.push(Text::FewerFromPage.with("page", (index + 1).to_string()));
        }
        notes
    }
}

/// One way to set some answers on a page.
struct Spread {
    division: Division,
    smallest_cell: f64,
    share_filled: f64,
}
