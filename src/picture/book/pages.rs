//! Sets one page of a book, and the puzzles on it.

use super::layout::{BLEED, Division, Dress, FOOTER, fit};
use super::paging::{Edition, Leaf};
use super::scene::{self, Scene};
use super::typesetter::{Align, Block, PALE, SMALLEST_TEXT, Typesetter};
use super::{Book, Puzzle};
use crate::base::colour::Colour;
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::base::path::Path;
use crate::base::words::{Text, Value};
use crate::base::work::Pace;
use crate::make::recipe::{Audience, Ink, OwnFiles, PageKind, Recipe};
use crate::model::shape::Story;
use crate::model::solve::Grade;
use crate::picture::draw::Sheet;
use kurbo::{Insets, Point, Rect};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::ops::Range;

/// The strips that hold a puzzle's heading, and a worksheet's name and date.
pub(super) const HEADING: f64 = 20.0;
pub(super) const NAME_LINE: f64 = 44.0;

fn story_size(slot: Rect) -> f64 {
    (slot.size().min_side() / 20.0).clamp(8.0, 25.0)
}

/// With the space under it.
pub(super) fn banner_height(slot: Rect) -> f64 {
    2.6 * story_size(slot)
}

/// On the colour of its story, if it has one.
pub(super) fn banner(page: &mut Typesetter, words: impl Into<Value>, story: Story, slot: Rect) {
    let size = story_size(slot);
    let banner = slot.with_size((slot.width(), 2.1 * size));
    story.tint().into_iter().for_each(|tint| page.panel(banner, 0.8 * size, tint));
    let (words, room) = (page.language.say(words), banner.inflate(-0.6 * size, 0.0));
    if page.lettering(&words).width() * SMALLEST_TEXT <= room.width() {
        return page.line_in(words, room, size);
    }
    // On one line it would run into the next puzzle's heading.
    let block = Block::in_font(page.font, &words, room.size(), SMALLEST_TEXT).tightened();
    let y0 = room.center().y - block.height() / 2.0;
    page.set_block(block, Rect { y0, ..room }, Align::Centre);
}

fn under_a_heading(slot: Rect, has_banner: bool) -> Rect {
    let under_heading = Rect { y0: slot.y0 + HEADING, ..slot };
    Rect { y0: under_heading.y0 + if has_banner { banner_height(under_heading) } else { 0.0 }, ..slot }
}

/// What is left of a slot for a puzzle as the settings give it. Released books are fitted to this.
pub(super) fn frame_in(slot: Rect, puzzle: &Recipe) -> Rect {
    if puzzle.style.pack.is_some() {
        scene::frame_in(slot)
    } else {
        under_a_heading(slot, puzzle.style.story != Story::None)
    }
}

impl Book {
    /// `index` is from 0.
    pub async fn sheet(&self, edition: &Edition, index: usize, pace: &Pace) -> Result<Sheet> {
        let (leaf, number) = (&edition.leaves[index], index + 1);
        let (mut page, body) =
            (Typesetter::for_book(edition.trim.size, &self.recipe), edition.trim.body(number));
        let (is_on_the_right, bleed) = (number % 2 == 1, if self.bleeds() { BLEED } else { 0.0 });
        let bleed = if is_on_the_right {
            Insets::new(0.0, bleed, bleed, bleed)
        } else {
            Insets::new(bleed, bleed, 0.0, bleed)
        };
        (page.sheet.bleed, page.sheet.is_in_black) = (Some(bleed), self.recipe.style.ink == Ink::Black);
        let ground = if self.bleeds() { edition.trim.size.to_rect() + bleed } else { body };
        let is_numbered = match leaf {
            Leaf::Filler => false,
            Leaf::Listed(place) => {
                let listed = &self.list.pages[*place];
                self.set_listed(&mut page, listed, (ground, body), edition.first_answer(), pace).await?;
                matches!(listed.kind, PageKind::HowTo | PageKind::Text)
            }
            Leaf::Puzzles(puzzles, division) => {
                self.set_puzzles(&mut page, (ground, body), puzzles.clone(), *division)?;
                true
            }
            Leaf::Answers(answers) => {
                self.set_answers(&mut page, body, answers);
                true
            }
        };
        // A scene that runs off the page has no margin for it, and goes by its puzzle's number.
        let has_a_margin = !self.bleeds() || matches!(leaf, Leaf::Answers(_));
        if is_numbered && has_a_margin && !self.is_for_a_class() {
            let (edge, align) =
                if is_on_the_right { (body.x1, Align::Right) } else { (body.x0, Align::Left) };
            page.line(number.to_string(), Point::new(edge, body.y1 + FOOTER), align, 9.0);
        }
        Ok(page.sheet)
    }

    /// It changes whenever what a page shows does, and for a puzzle or an answer, hardly at any other time.
    pub fn fingerprint(&self, edition: &Edition, page: usize, links: &[String], whole: u64) -> u64 {
        let (print, puzzles) = (&self.recipe.print, edition.puzzles_on(page));
        let each =
            Vec::from_iter(puzzles.clone().map(|index| {
                (&links[index], self.listed(index), self.own_heading(index), self.pupil(index))
            }));
        let body = edition.trim.body(page + 1);
        let setting = (
            [body.x0, body.x1, body.y1].map(f64::to_bits),
            (print.own, self.recipe.missing_attachments()),
            self.recipe.style.ink,
            self.bleeds(),
            self.spec.per_page,
        );
        let is_answers = matches!(edition.leaves[page], Leaf::Answers(_));
        FxBuildHasher.hash_one((
            page,
            puzzles.clone(),
            each,
            setting,
            is_answers,
            puzzles.is_empty().then_some(whole),
        ))
    }

    /// Whether its pages are printed larger than they are trimmed.
    pub(super) fn bleeds(&self) -> bool {
        let has_grounds = self.recipe.style.pack.is_some() || self.recipe.print.own.backdrop.is_some();
        has_grounds && self.recipe.print.bleed && self.spec.per_page == 1
    }

    /// With its page's own pictures in place of the book's. `None` if it is no scene.
    fn scene_of(&self, index: usize) -> Option<Scene<'_>> {
        let (world, listed, own) = (&self.puzzles[index].world, self.listed(index), self.recipe.print.own);
        let own = OwnFiles { hero: listed.picture.or(own.hero), goal: listed.goal.or(own.goal), ..own };
        let has_art = world.recipe.style.pack.is_some() || own.hero.or(own.goal).or(own.backdrop).is_some();
        let tag = (!self.is_for_a_class())
            .then(|| self.say(Text::PuzzleNumber.with("number", (index + 1).to_string())));
        (has_art && !world.document.is_dungeon()).then_some(Scene {
            world,
            heading: self.own_heading(index),
            own,
            tag,
            solution: false,
        })
    }

    /// The words over a puzzle.
    pub fn heading_of(&self, index: usize) -> Option<String> {
        let story = self.puzzles[index].world.recipe.style.story;
        let of_story = || (story != Story::None).then(|| self.say(Value::label(story)));
        self.scene_of(index).map(|scene| scene.words()).or(self.own_heading(index)).or_else(of_story)
    }

    /// What is left of a slot for a puzzle's maze.
    pub(super) fn frame_of(&self, index: usize, slot: Rect) -> Rect {
        let slot = Rect { y0: slot.y0 + if self.is_for_a_class() { NAME_LINE } else { 0.0 }, ..slot };
        let has_banner =
            self.own_heading(index).is_some() || self.puzzles[index].world.recipe.style.story != Story::None;
        if self.scene_of(index).is_some() { scene::frame_in(slot) } else { under_a_heading(slot, has_banner) }
    }

    fn set_puzzles(
        &self,
        page: &mut Typesetter,
        (ground, body): (Rect, Rect),
        puzzles: Range<usize>,
        division: Division,
    ) -> Result<()> {
        for (index, whole) in puzzles.clone().zip(division.slots(body, puzzles.len(), false)) {
            let slot = Rect { y0: whole.y0 + if self.is_for_a_class() { NAME_LINE } else { 0.0 }, ..whole };
            match self.scene_of(index) {
                Some(scene) => scene.set(page, if self.bleeds() { ground } else { slot }, slot)?,
                None => self.set_plain_puzzle(page, index, slot, self.frame_of(index, whole)),
            }
            if self.is_for_a_class() {
                name_line(page, self.pupil(index), whole);
            }
        }
        Ok(())
    }

    fn set_plain_puzzle(&self, page: &mut Typesetter, index: usize, slot: Rect, frame: Rect) {
        let (puzzle, words) = (&self.puzzles[index], self.heading_of(index));
        if !self.is_for_a_class() {
            let baseline = heading(page, Text::PuzzleNumber, index, slot, words.is_none());
            if self.spec.audience != Some(Audience::Ages4To6) {
                grade(page, puzzle, Point::new(slot.x1, baseline), slot);
            }
        }
        if let Some(words) = words {
            banner(page, words, puzzle.world.recipe.style.story, Rect { y0: slot.y0 + HEADING, ..slot });
        }
        page.figure(fit(&puzzle.world, frame, Dress::Puzzle));
    }
}

/// The child's name, or a line to write one on, and a line for the date.
fn name_line(page: &mut Typesetter, name: Option<&str>, slot: Rect) {
    let (baseline, middle) = (slot.y0 + 22.0, slot.x0 + 0.64 * slot.width());
    page.panel(slot.with_size((slot.width(), NAME_LINE - 10.0)).inflate(6.0, 0.0), 8.0, Colour::WHITE);
    for (label, left, right, filled) in
        [(Text::NameLine, slot.x0, middle - 14.0, name), (Text::DateLine, middle, slot.x1, None)]
    {
        let left = left + page.line(label, Point::new(left, baseline), Align::Left, 10.0) + 6.0;
        page.panel(Rect::new(left, baseline + 5.0, right, baseline + 5.75), 0.0, Colour::BLACK);
        page.line_within(
            filled.unwrap_or_default(),
            Point::new(left + 4.0, baseline),
            Align::Left,
            22.0,
            right - left - 4.0,
        );
    }
}

fn heading_size(slot: Rect) -> f64 {
    (slot.width() / 30.0).clamp(9.0, 14.0)
}

/// Always at the slot's top left, whatever the size of the maze. Gives the baseline.
pub(super) fn heading(page: &mut Typesetter, text: Text, index: usize, slot: Rect, has_rule: bool) -> f64 {
    let baseline = slot.y0 + 10.5;
    page.line(
        text.with("number", (index + 1).to_string()),
        Point::new(slot.x0, baseline),
        Align::Left,
        heading_size(slot),
    );
    if has_rule {
        page.panel(Rect::new(slot.x0, baseline + 4.5, slot.x1, baseline + 5.5), 0.0, PALE);
    }
    baseline
}

/// The grade in dots and in a word, after a hint of any picture, as far as there is room.
fn grade(page: &mut Typesetter, puzzle: &Puzzle, end: Point, slot: Rect) {
    let (grade, size) = (puzzle.difficulty.grade(), (0.75 * heading_size(slot)).max(SMALLEST_TEXT));
    let mut right = end.x;
    for &step in Grade::ALL.iter().rev() {
        let colour = if step <= grade { page.ink } else { PALE };
        page.shape(
            Path::default().circle(Point::new(right - 0.33 * size, end.y - 0.36 * size), 0.33 * size),
            colour,
        );
        right -= 0.9 * size;
    }
    let words = match puzzle.world.reveals_picture() {
        true if slot.width() > 300.0 => Text::HidesAPicture.with("grade", Value::label(grade)).into(),
        _ if slot.width() > 130.0 => Value::label(grade),
        _ => return,
    };
    page.line(words, Point::new(right - 0.3 * size, end.y), Align::Right, size);
}
