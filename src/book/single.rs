//! One maze or dungeon on a sheet, and its answer on another.

use super::layout::{Dress, FOOTER, SMALLEST_CELL, cell_in, check_fits, fit, outer_margin};
use super::pages::{banner_height, story_banner};
use super::typesetter::{Align, Typesetter, check_wording};
use crate::draw::{Figure, Sheet};
use crate::error::Result;
use crate::font::{Lettering, may_hold_emoji};
use crate::recipe::{Orientation, Recipe, ShownTo};
use crate::shape::Story;
use crate::solve::EndsChoice;
use crate::words::Text;
use crate::world::{self, World};
use kurbo::{Point, Rect, Size};

/// A sheet is turned only if that makes the cells this much larger.
const WORTH_TURNING: f64 = 1.05;

/// A sheet with its heading, and the frame that is left.
fn headed(recipe: &Recipe, paper: Size) -> (Typesetter, Rect) {
    let (mut page, margin) = (Typesetter::new(paper), outer_margin(paper));
    let mut frame = paper.to_rect().inset((-margin, -margin, -margin, -margin - FOOTER));
    if let Some(title) = &recipe.style.title {
        frame.y0 =
            page.block(title, frame.with_size((frame.width(), frame.height() / 5.0)), Align::Centre, 20.0)
                + 8.0;
    }
    if recipe.style.story != Story::None && recipe.request.ends_in_force() != EndsChoice::None {
        story_banner(&mut page, recipe.style.story, frame);
        frame.y0 += banner_height(frame);
    }
    (page, frame)
}

/// The paper, the way round that was asked for or that gives the larger cells.
fn turned_paper(recipe: &Recipe) -> Size {
    let given = recipe.style.paper.size();
    let turned = Size::new(given.height, given.width);
    let cell = |paper: Size| cell_in(recipe, headed(recipe, paper).1.size());
    let turns = match recipe.request.orientation() {
        Orientation::Portrait => given.width > given.height,
        Orientation::Landscape => given.width < given.height,
        Orientation::Auto if cell(given) < SMALLEST_CELL => cell(turned) > cell(given),
        Orientation::Auto => cell(turned) > WORTH_TURNING * cell(given),
    };
    if turns { turned } else { given }
}

/// Refuses a settled recipe that will not print.
pub(crate) fn check(recipe: &Recipe) -> Result<()> {
    check_wording(recipe)?;
    check_fits(
        recipe,
        headed(recipe, turned_paper(recipe)).1.size(),
        if recipe.request.word.is_some() && !recipe.request.wrap() {
            Text::WrapInstead
        } else {
            Text::ExportInstead
        },
    )
}

/// The recipe with its word wrapped, if the size that we would pick for one line is too long for any sheet.
pub(crate) fn wrapped_to_print(recipe: &Recipe) -> Option<Recipe> {
    let request = &recipe.request;
    let is_ours = request.wrap.is_none()
        && request.width.is_none()
        && request.height.is_none()
        && request.difficulty.is_none();
    if request.word.is_none() || recipe.book_plan().is_some() || !is_ours {
        return None;
    }
    let fits = |recipe: &Recipe| world::sized_for_shape(recipe).is_ok_and(|sized| check(&sized).is_ok());
    let wrapped = recipe.changed(|request| request.wrap = Some(true)).ok()?;
    (!fits(recipe) && fits(&wrapped)).then_some(wrapped)
}

pub(crate) fn sheets(world: &World) -> Vec<Sheet> {
    let recipe = &world.recipe;
    let paper = turned_paper(recipe);
    let sheet = |is_answer: bool| {
        let (mut page, frame) = headed(recipe, paper);
        let mut parts = vec![recipe.size_in_words().to_string()];
        if is_answer {
            parts.insert(0, Text::SheetSolution.to_string());
        }
        if !may_hold_emoji(&recipe.seed)
            && Lettering::of(&recipe.seed).is_ok()
            && recipe.seed.chars().count() <= 30
        {
            parts.push(Text::SheetSeed.with("seed", &*recipe.seed).to_string());
        }
        let foot = Point::new(frame.center().x, frame.y1 + FOOTER);
        if recipe.request.footer() {
            page.line(parts.join(" · "), foot, Align::Centre, 8.0);
        }
        if world.reveals_picture() && !is_answer {
            page.line_in(Text::ShadeToSee, Rect { y0: frame.y1 + 2.0, y1: foot.y - 10.0, ..frame }, 11.0);
        }
        page.figure(Figure { solution: is_answer, room_numbers: true, ..fit(world, frame, Dress::Puzzle) });
        page.sheet
    };
    let has_answer = (recipe.solution || recipe.request.answer()) && recipe.style.shown_to == ShownTo::Master;
    [false, true].into_iter().filter(|&is_answer| !is_answer || has_answer).map(sheet).collect()
}
