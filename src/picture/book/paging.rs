//! What goes on each page of a book.

use super::answers::{AnswerPage, Answers};
use super::layout::{Division, Trim, check_fits};
use super::pages::{NAME_LINE, frame_in};
use super::typesetter::check_wording;
use super::{Book, Puzzle};
use crate::base::error::Result;
use crate::base::words::Text;
use crate::make::recipe::{BookSpec, Name, PageKind, Recipe};
use crate::make::world;
use kurbo::Rect;
use std::ops::Range;

/// A book shared out over pages.
pub(crate) struct Edition {
    pub(super) leaves: Vec<Leaf>,
    pub(super) trim: Trim,
}

/// One page.
#[derive(Clone)]
pub(super) enum Leaf {
    /// By its place in the book's list.
    Listed(usize),
    /// One that only turns the next to the right, or makes up the number.
    Filler,
    Puzzles(Range<usize>, Division),
    Answers(AnswerPage),
}

impl Edition {
    pub fn page_count(&self) -> usize {
        self.leaves.len()
    }

    /// The indices of the puzzles or answers on a page.
    pub fn puzzles_on(&self, page: usize) -> Range<usize> {
        match &self.leaves[page] {
            Leaf::Puzzles(puzzles, _) | Leaf::Answers(AnswerPage { puzzles, .. }) => puzzles.clone(),
            Leaf::Listed(_) | Leaf::Filler => 0..0,
        }
    }

    /// The ids of the list's entries that are on a page.
    pub fn ids_on(&self, page: usize, book: &Book) -> Vec<u32> {
        match &self.leaves[page] {
            Leaf::Listed(place) => vec![book.list.pages[*place].id],
            Leaf::Puzzles(puzzles, _) => puzzles.clone().map(|puzzle| book.listed(puzzle).id).collect(),
            Leaf::Answers(_) => book
                .list
                .pages
                .iter()
                .filter(|page| page.kind == PageKind::Answers)
                .map(|page| page.id)
                .collect(),
            Leaf::Filler => Vec::new(),
        }
    }

    /// As it is printed.
    pub(super) fn first_answer(&self) -> usize {
        self.leaves.iter().position(|leaf| matches!(leaf, Leaf::Answers(_))).unwrap_or(0) + 1
    }
}

fn turn_to_a_right_hand_page(leaves: &mut Vec<Leaf>) {
    leaves.extend((leaves.len() % 2 == 1).then_some(Leaf::Filler));
}

/// Those of a book's dealt puzzles, evenly spaced, that it has to do without so that its answers can be read within its pages.
pub(super) fn crowded_out(recipe: &Recipe, spec: &BookSpec, dealt: &[Puzzle]) -> Vec<u32> {
    // Each entry of a list was asked for by name.
    let Some(pages) = spec.pages().filter(|_| spec.listed < 2) else { return Vec::new() };
    let (body, mut count) = (Trim::of(recipe, pages).body(1), dealt.len());
    loop {
        let places = Vec::from_iter((0..count).map(|place| place * (dealt.len() - 1) / (count - 1).max(1)));
        let kept = Vec::from_iter(places.iter().map(|&place| dealt[place].clone()));
        let answers = Answers::new(&kept, spec, body).pages(Some(0)).len();
        let excess = (recipe.pages_before_answers(count as u32) as usize + answers).saturating_sub(pages);
        if excess == 0 || count == 1 {
            return (0..dealt.len() as u32).filter(|&index| !places.contains(&(index as usize))).collect();
        }
        count -= (excess / 3).clamp(1, count - 1);
    }
}

/// The slot that each puzzle should have, as far as can be told before the book is made.
pub(super) fn likely_slot(recipe: &Recipe, spec: &BookSpec) -> Rect {
    let body = likely_body(recipe, spec);
    Division::of(spec.per_page, body).first_slot(body)
}

pub(super) fn likely_body(recipe: &Recipe, spec: &BookSpec) -> Rect {
    let sides = if recipe.print.blank_backs { 2 } else { 1 };
    let pages = spec.count.div_ceil(spec.per_page) * sides + spec.count.div_ceil(6) + 1;
    let body = Trim::of(recipe, pages as usize).body(1);
    Rect { y0: body.y0 + if spec.class().is_empty() { 0.0 } else { NAME_LINE }, ..body }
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
    pub fn edition(&self) -> Result<Edition> {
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
        Ok(Edition { leaves, trim })
    }

    /// Whether the settings call for a kind of page.
    fn prints(&self, kind: PageKind) -> bool {
        match kind {
            PageKind::Title | PageKind::Copyright | PageKind::HowTo if self.is_for_a_class() => false,
            PageKind::Copyright => self.copyright().is_some(),
            PageKind::HowTo => self.recipe.print.how_to,
            _ => true,
        }
    }

    /// If a number of pages was asked for, the answers take up what the rest leave.
    fn leaves(&self, trim: Trim) -> Result<Vec<Leaf>> {
        let answers = Answers::new(&self.puzzles, &self.spec, trim.body(1));
        let mut leaves = match self.spec.pages() {
            Some(asked) => {
                let spare = asked.saturating_sub(self.leaves_round(Vec::new(), trim)?.len());
                // A book is padded to its number, but not to make up for puzzles that were deleted.
                let is_whole = self.puzzles.len() >= self.made.count();
                let wanted = if is_whole { spare } else { spare.min(self.puzzles.len().div_ceil(4)) };
                let mut leaves = self.leaves_round(answers.pages(Some(wanted)), trim)?;
                leaves.resize(leaves.len().max(if is_whole { asked } else { 0 }), Leaf::Filler);
                leaves
            }
            None => self.leaves_round(answers.pages(None), trim)?,
        };
        if self.spec.fits && self.spec.pages() != Some(leaves.len()) && !self.is_for_a_class() {
            // A sheet has two sides, so a printer would add this page, and the spine with it.
            turn_to_a_right_hand_page(&mut leaves);
        }
        Ok(leaves)
    }

    fn leaves_round(&self, mut answers: Vec<AnswerPage>, trim: Trim) -> Result<Vec<Leaf>> {
        let (body, mut leaves, mut puzzles) = (trim.body(1), Vec::new(), 0..0);

        let listed =
            Vec::from_iter(self.list.pages.iter().enumerate().filter(|(_, page)| self.prints(page.kind)));
        for run in listed.chunk_by(|a, b| a.1.is_a_puzzle() && b.1.is_a_puzzle()) {
            let (place, page) = run[0];
            let is_behind_a_puzzle = matches!(leaves.last(), Some(Leaf::Puzzles(..)));
            if self.recipe.print.blank_backs && is_behind_a_puzzle {
                leaves.push(Leaf::Filler);
            }
            match page.kind {
                PageKind::Puzzle => {
                    puzzles = puzzles.end..puzzles.end + run.len();
                    for leaf in self.puzzle_leaves(puzzles.clone(), body)? {
                        if self.recipe.print.blank_backs {
                            turn_to_a_right_hand_page(&mut leaves);
                        }
                        leaves.push(leaf);
                    }
                }
                PageKind::Answers => leaves.extend(answers.drain(..).map(Leaf::Answers)),
                _ => leaves.push(Leaf::Listed(place)),
            }
        }
        Ok(leaves)
    }

    /// As many to a page as were asked for, or fewer where a size that we picked would not print.
    fn puzzle_leaves(&self, Range { start: mut first, end }: Range<usize>, body: Rect) -> Result<Vec<Leaf>> {
        let is_unwrapped = self.has(|world| world.recipe.map.has_unwrapped_word());
        let (remedy, mut leaves) =
            (if is_unwrapped { Text::WrapInstead } else { Text::LargerPaper }, Vec::new());
        while first < end {
            let page =
                |per_page: u32| (first..end.min(first + per_page as usize), Division::of(per_page, body));
            let check = |(range, division): &(Range<usize>, Division)| {
                range.clone().try_for_each(|index| {
                    let frame = self.frame_of(index, division.first_slot(body));
                    check_fits(&self.puzzles[index].world.recipe, frame.size(), remedy)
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
}
