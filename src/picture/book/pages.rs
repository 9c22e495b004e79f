//! A page of puzzles, and a page of answers.

use super::layout::{Division, Dress, fit};
use super::typesetter::{Align, PALE, SMALLEST_TEXT, Typesetter};
use super::{Book, Puzzle};
use crate::base::keyword::Keyword;
use crate::base::path::Path;
use crate::base::words::{Text, Value};
use crate::make::recipe::{Audience, Recipe};
use crate::model::shape::Story;
use crate::model::solve::Grade;
use crate::picture::draw::Figure;
use kurbo::{Point, Rect};
use std::ops::Range;

/// The strips that hold a puzzle's heading, and the word over a page of answers.
const HEADING: f64 = 20.0;
const ANSWERS_HEADING: f64 = 30.0;

fn story_size(slot: Rect) -> f64 {
    (slot.size().min_side() / 20.0).clamp(8.0, 25.0)
}

/// With the space under it.
pub(super) fn banner_height(slot: Rect) -> f64 {
    2.6 * story_size(slot)
}

pub(super) fn story_banner(page: &mut Typesetter, story: Story, slot: Rect) {
    let Some(tint) = story.tint() else { return };
    let size = story_size(slot);
    let banner = slot.with_size((slot.width(), 2.1 * size));
    page.panel(banner, 0.8 * size, tint);
    page.line_in(Value::label(story), banner.inflate(-0.6 * size, 0.0), size);
}

/// What is left of a slot under its puzzle's heading.
pub(super) fn frame_in(slot: Rect, puzzle: &Recipe) -> Rect {
    let under_heading = Rect { y0: slot.y0 + HEADING, ..slot };
    let banner = if puzzle.style.story == Story::None { 0.0 } else { banner_height(under_heading) };
    Rect { y0: under_heading.y0 + banner, ..slot }
}

pub(super) fn answers_body(body: Rect) -> Rect {
    Rect { y0: body.y0 + ANSWERS_HEADING, ..body }
}

pub(super) fn answer_frame(slot: Rect) -> Rect {
    Rect { y0: slot.y0 + HEADING, ..slot }
}

impl Book {
    pub(super) fn set_puzzles(
        &self,
        page: &mut Typesetter,
        body: Rect,
        puzzles: Range<usize>,
        division: Division,
    ) {
        for (index, slot) in puzzles.clone().zip(division.slots(body, puzzles.len(), false)) {
            let puzzle @ Puzzle { world, .. } = &self.puzzles[index];
            let story = world.recipe.style.story;
            let baseline = heading(page, Text::PuzzleNumber, index, slot, story == Story::None);
            if self.spec.audience != Some(Audience::Ages4To6) {
                grade(page, puzzle, Point::new(slot.x1, baseline), slot);
            }
            story_banner(page, story, Rect { y0: slot.y0 + HEADING, ..slot });
            page.figure(fit(world, frame_in(slot, &world.recipe), Dress::Puzzle));
        }
    }

    pub(super) fn set_answers(
        &self,
        page: &mut Typesetter,
        body: Rect,
        puzzles: Range<usize>,
        division: Division,
    ) {
        page.line(Text::Answers, Point::new(body.center().x, body.y0 + 14.0), Align::Centre, 16.0);
        for (index, slot) in puzzles.clone().zip(division.slots(answers_body(body), puzzles.len(), true)) {
            heading(page, Text::AnswerNumber, index, slot, true);
            let figure = fit(&self.puzzles[index].world, answer_frame(slot), Dress::Answer);
            page.figure(Figure { solution: true, ..figure });
        }
    }
}

fn heading_size(slot: Rect) -> f64 {
    (slot.width() / 30.0).clamp(9.0, 14.0)
}

/// Always at the slot's top left, whatever the size of the maze. Gives the baseline.
fn heading(page: &mut Typesetter, text: Text, index: usize, slot: Rect, has_rule: bool) -> f64 {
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
