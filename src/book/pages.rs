//! The pages themselves: a title page, the puzzles and the answer keys; or one maze and its answer.

use super::layout::{BLACK, GREY, OUTER_MARGIN, SMALLEST_TEXT, Typesetter, fit, inner_margin, slots};
use super::{Book, Puzzle};
use crate::draw::{Icon, Picture, PlacedIcon, Sheet, Theme};
use crate::error::Result;
use crate::font::Font;
use crate::grid::Tiling;
use crate::job::Runner;
use crate::keyword::Keyword;
use crate::recipe::{Grids, Ground, Name, Preset, Recipe, Request, Style};
use crate::words::Text;
use crate::work::Pace;
use crate::world::World;
use kurbo::{Point, Rect};
use std::ops::Range;

/// The strips that hold a puzzle's heading, and a page's number.
const HEADING: f64 = 20.0;
const FOOTER: f64 = 24.0;
/// The smallest cell, in points, in which a solution is followed with ease.
const EASY_CELL: f64 = 4.5;

fn blank<'a>(style: &Style, font: &'a Font) -> Result<Typesetter<'a>> {
    font.check(style.title.as_deref().unwrap_or_default()).map_err(|error| error.about(Name::Title))?;
    Ok(Typesetter { sheet: Sheet { size: style.paper.size(), ..Sheet::default() }, font })
}

/// One page for the maze, and one for its answer if the recipe shows the solution.
pub(crate) fn single_sheets(world: &World, font: &Font) -> Result<Vec<Sheet>> {
    let Recipe { style, seed, .. } = &world.recipe;
    let sheet = |is_answer: bool| {
        let mut page = blank(style, font)?;
        let mut body = style.paper.size().to_rect().inset(-OUTER_MARGIN);
        let middle = body.center().x;
        if let Some(title) = &style.title {
            body.y0 = page.heading(title, Point::new(middle, body.y0), body.width(), 20.0) + 14.0;
        }
        let mut parts = vec![world.recipe.size_in_words().to_string()];
        if is_answer {
            parts.insert(0, Text::SheetSolution.to_string());
        }
        if font.check(seed).is_ok() && seed.chars().count() <= 30 {
            parts.push(Text::SheetSeed.with("seed", &**seed).to_string());
        }
        page.label(parts.join(" · "), Point::new(middle, body.y1), 0.5, 8.0, GREY);
        body.y1 -= FOOTER;
        page.figure(world, fit(world, body, Text::ExportInstead)?, is_answer, true);
        Ok(page.sheet)
    };
    [false, true]
        .into_iter()
        .filter(|&is_answer| !is_answer || Picture::of(world).solution)
        .map(sheet)
        .collect()
}

pub(crate) struct BookPage {
    pub sheet: Sheet,
    /// The indices of the puzzles or answers on it.
    pub puzzles: Range<usize>,
}

/// What a page is to hold.
struct Contents {
    puzzles: Range<usize>,
    per_page: u32,
    is_key: bool,
}

impl Book {
    pub async fn sheets(&self, font: &Font, pace: &Pace) -> Result<Vec<BookPage>> {
        let per_page = self.plan.per_page;
        // Keys go as many to a page as can be read with ease, but two if they print at all.
        for keys_per_page in [6, 4, 2].into_iter().filter(|&keys| keys > per_page) {
            if let Ok(sheets) = self.lay_out(keys_per_page, font, pace).await {
                let mut figures = sheets.iter().flat_map(|page| &page.sheet.figures);
                if keys_per_page == 2 || figures.all(|figure| figure.view.scale >= EASY_CELL) {
                    return Ok(sheets);
                }
            }
        }
        self.lay_out(per_page, font, pace).await
    }

    async fn lay_out(&self, keys_per_page: u32, font: &Font, pace: &Pace) -> Result<Vec<BookPage>> {
        let (style, count) = (&self.recipe.style, self.puzzles.len());
        let section = |per_page: u32, is_key: bool| {
            let step = per_page as usize;
            (0..count).step_by(step).map(move |first| Contents {
                puzzles: first..count.min(first + step),
                per_page,
                is_key,
            })
        };
        let contents: Vec<_> =
            section(self.plan.per_page, false).chain(section(keys_per_page, true)).collect();
        let inner = inner_margin(contents.len() + 1);
        let open_page = |number: usize| -> Result<(Typesetter, Rect)> {
            let (mut page, is_right_hand) = (blank(style, font)?, number % 2 == 1);
            let (left, right) = if is_right_hand { (inner, OUTER_MARGIN) } else { (OUTER_MARGIN, inner) };
            let body = style.paper.size().to_rect().inset((-left, -OUTER_MARGIN, -right, -OUTER_MARGIN));
            let (edge, align) = if is_right_hand { (body.x1, 1.0) } else { (body.x0, 0.0) };
            page.label(number, Point::new(edge, body.y1), align, 9.0, GREY);
            Ok((page, Rect { y1: body.y1 - FOOTER, ..body }))
        };

        let (mut cover, body) = open_page(1)?;
        let first_key = contents.iter().position(|content| content.is_key).unwrap_or(0) + 2;
        self.cover(&mut cover, body, first_key, pace).await?;
        let mut sheets = vec![BookPage { sheet: cover.sheet, puzzles: 0..0 }];
        for Contents { puzzles, per_page, is_key } in contents {
            let (mut page, mut body) = open_page(sheets.len() + 1)?;
            if is_key {
                page.label(Text::Answers, Point::new(body.center().x, body.y0 + 14.0), 0.5, 16.0, BLACK);
                body.y0 += 30.0;
            }
            for (index, slot) in puzzles.clone().zip(slots(body, per_page)) {
                place(&mut page, index + 1, &self.puzzles[index], slot, is_key)?;
            }
            sheets.push(BookPage { sheet: page.sheet, puzzles });
            pace.spend(256).await;
        }
        Ok(sheets)
    }

    async fn cover(
        &self,
        page: &mut Typesetter<'_>,
        body: Rect,
        first_key: usize,
        pace: &Pace,
    ) -> Result<()> {
        let (style, middle) = (&self.recipe.style, body.center().x);
        let title = &style.title.clone().unwrap_or_else(|| Text::BookTitle.to_string());
        let size = body.width() / if title.chars().count() > 40 { 22.0 } else { 13.0 };
        let baseline =
            page.heading(title, Point::new(middle, body.y0 + body.height() * 0.08), body.width(), size);
        let grade = |index: usize| self.puzzles[index].difficulty.grade().name();
        let (count, first, last) = (self.puzzles.len(), grade(0), grade(self.puzzles.len() - 1));
        let span = if first == last { Text::PuzzlesOfGrade } else { Text::PuzzlesOfGrades };
        page.label(
            span.with("count", count).with("first", first).with("last", last),
            Point::new(middle, baseline + 30.0),
            0.5,
            13.0,
            GREY,
        );

        let emblem = Recipe::resolve(Request {
            grid: Some(Grids(vec![Ground::Maze(Tiling::Circle)])),
            height: Some(8),
            seed: Some(self.recipe.seed.clone()),
            colours: Some(style.preset),
            ..Request::default()
        })?;
        let emblem = World::make(&emblem, &mut Runner::unwatched(pace)).await?;
        let frame = Rect::new(body.x0 + 50.0, baseline + 60.0, body.x1 - 50.0, body.y1 - 100.0);
        page.figure(&emblem, fit(&emblem, frame, Text::ShortenTitle)?, false, false);

        let has =
            |dungeon: bool| self.puzzles.iter().any(|puzzle| puzzle.world.map.level.is_some() == dungeon);
        let mut legend = Vec::new();
        if has(false) {
            legend.extend([(Icon::Start, Text::Start), (Icon::Finish, Text::KeyFinish)]);
        }
        if has(true) {
            legend.extend([
                (Icon::Player, Text::You),
                (Icon::Key, Text::KeyKey),
                (Icon::LockedDoor, Text::WayOut),
            ]);
        }
        let theme = Theme::of(&Style {
            preset: Preset::Classic,
            background: None,
            wall_colour: None,
            ..style.clone()
        });
        for (place, &(icon, name)) in legend.iter().enumerate() {
            let x = middle + (place as f64 - (legend.len() - 1) as f64 / 2.0) * 60.0;
            page.sheet.icons.push(PlacedIcon {
                icon,
                centre: Point::new(x, body.y1 - 62.0),
                size: 20.0,
                theme,
            });
            page.label(name, Point::new(x, body.y1 - 38.0), 0.5, 10.0, BLACK);
        }
        page.label(
            Text::AnswersBegin.with("page", first_key.to_string()),
            Point::new(middle, body.y1 - 6.0),
            0.5,
            10.0,
            GREY,
        );
        Ok(())
    }
}

/// Puts a puzzle or its key in a slot, with its heading just above it.
fn place(page: &mut Typesetter, number: usize, puzzle: &Puzzle, slot: Rect, is_key: bool) -> Result<()> {
    let view = fit(&puzzle.world, Rect { y0: slot.y0 + HEADING, ..slot }, Text::FewerOnAPage)?;
    let drawn = view.rect(puzzle.world.board().lattice().size().to_rect());
    let baseline = drawn.y0 - Sheet::PADDING * view.scale.max(Sheet::LEAST_ARROW) - 5.0;
    let half = (drawn.width() / 2.0).max(60.0);
    let size = (slot.width() / 30.0).clamp(10.0, 14.0);
    let name = if is_key { Text::AnswerNumber } else { Text::PuzzleNumber };
    page.label(
        name.with("number", number.to_string()),
        Point::new(slot.center().x - half, baseline),
        0.0,
        size,
        BLACK,
    );
    let grade = puzzle.difficulty.grade().name();
    page.label(
        grade,
        Point::new(slot.center().x + half, baseline),
        1.0,
        (size * 0.75).max(SMALLEST_TEXT),
        GREY,
    );
    page.figure(&puzzle.world, view, is_key, false);
    Ok(())
}
