//! One maze or dungeon on a sheet, and its answer on another.

use super::layout::{Dress, FOOTER, SMALLEST_CELL, cell_in, check_fits, fit, outer_margin};
use super::pages::{banner, banner_height};
use super::scene::{self, Scene};
use super::typesetter::{Align, Typesetter, check_wording};
use super::{battle_map, dungeon, one_page};
use crate::base::error::Result;
use crate::base::font::{Lettering, may_hold_emoji};
use crate::base::path::View;
use crate::base::words::{Phrase, Text, Value};
use crate::make::recipe::{Ink, MapStyle, Orientation, OwnFiles, Recipe};
use crate::make::world::{self, World};
use crate::model::shape::Story;
use crate::model::solve::EndsChoice;
use crate::picture::draw::{Figure, Sheet};
use kurbo::{Point, Rect, Size};

/// A sheet is turned only if that makes the cells this much larger.
const WORTH_TURNING: f64 = 1.05;

/// A sheet with its heading, and the frame that is left.
fn headed(recipe: &Recipe, heading: &str, paper: Size) -> (Typesetter, Rect) {
    let (mut page, margin) = (Typesetter::new(paper, recipe.language), outer_margin(paper));
    let mut frame = paper.to_rect().inset((-margin, -margin, -margin, -margin - FOOTER));
    page.sheet.is_in_black = recipe.style.ink == Ink::Black;
    if recipe.style.pack.is_some() {
        return (page, frame);
    }
    let has_story = recipe.style.story != Story::None && recipe.marks.ends != EndsChoice::None;
    let is_replaced = has_story && !heading.is_empty() && recipe.print.title_replaces_story;
    if !heading.is_empty() && !is_replaced {
        frame.y0 =
            page.block(heading, frame.with_size((frame.width(), frame.height() / 5.0)), Align::Centre, 20.0)
                + 8.0;
    }
    if has_story {
        let words = if is_replaced { heading.into() } else { Value::label(recipe.style.story) };
        banner(&mut page, words, recipe.style.story, frame);
        frame.y0 += banner_height(frame);
    }
    (page, frame)
}

/// The frame that a map will have, as far as can be told before it is made.
fn likely_frame(recipe: &Recipe, paper: Size) -> Size {
    let heading = match &recipe.print.title {
        Some(title) => title.clone(),
        None if recipe.map.adventure().is_some() => recipe.language.say(Text::Dungeon),
        None => String::new(),
    };
    let frame = headed(recipe, &heading, paper).1;
    if recipe.style.pack.is_some() {
        return scene::frame_in(frame).size();
    }
    frame.size() - Size::new(0.0, if recipe.style.legend { dungeon::LIKELY_LEGEND } else { 0.0 })
}

/// The paper, the way round that was asked for or that gives the larger cells.
fn turned_paper(recipe: &Recipe) -> Size {
    let given = recipe.print.paper.size();
    let turned = Size::new(given.height, given.width);
    let cell = |paper: Size| cell_in(recipe, likely_frame(recipe, paper));
    let turns = match recipe.print.orientation {
        Orientation::Portrait => given.width > given.height,
        Orientation::Landscape => given.width < given.height,
        Orientation::Auto if recipe.style.pack.is_some() => false,
        Orientation::Auto if cell(given) < SMALLEST_CELL => cell(turned) > cell(given),
        Orientation::Auto => cell(turned) > WORTH_TURNING * cell(given),
    };
    if turns { turned } else { given }
}

/// Refuses a settled recipe that will not print.
pub(crate) fn check(recipe: &Recipe) -> Result<()> {
    check_wording(recipe)?;
    if recipe.print.battle_map {
        battle_map::check(recipe)?;
    }
    check_fits(
        recipe,
        likely_frame(recipe, turned_paper(recipe)),
        if recipe.map.has_unwrapped_word() { Text::WrapInstead } else { Text::ExportInstead },
    )
}

pub(crate) fn fits(recipe: &Recipe) -> bool {
    cell_in(recipe, likely_frame(recipe, turned_paper(recipe))) >= SMALLEST_CELL
}

/// The recipe with its word wrapped, if the size that we would pick for one line is too long for any sheet.
pub(crate) fn wrapped_to_print(recipe: &Recipe) -> Option<Recipe> {
    let fits = |recipe: &Recipe| world::sized_for_shape(recipe).is_ok_and(|sized| check(&sized).is_ok());
    let wrapped = recipe.wrapped()?;
    (!fits(recipe) && fits(&wrapped)).then_some(wrapped)
}

/// A maze in its pack's scene, out to the edges, as a picture's file shows it.
pub(crate) fn scene(world: &World) -> Result<Sheet> {
    let paper = turned_paper(&world.recipe);
    let mut page = Typesetter::for_book(paper, &world.recipe);
    page.sheet.is_in_black = world.recipe.style.ink == Ink::Black;
    scene_of(world, world.recipe.style.solution).set(
        &mut page,
        paper.to_rect(),
        paper.to_rect().inset(-outer_margin(paper)),
    )?;
    Ok(page.sheet)
}

fn scene_of(world: &World, solution: bool) -> Scene<'_> {
    Scene { world, heading: world.recipe.print.title.clone(), own: OwnFiles::default(), tag: None, solution }
}

/// For each level: its map, its answer if that is wanted, and its notes or its battle map.
pub(crate) fn sheets(whole: &World) -> Result<Vec<Sheet>> {
    let (recipe, mut sheets) = (&whole.recipe, Vec::new());
    for (index, world) in whole.levels_wanted().iter().enumerate() {
        let (mut page, view) = map_page(world, false)?;
        if recipe.print.battle_map {
            let tiles = battle_map::sheets(world, &mut page, view);
            sheets.extend([page.sheet].into_iter().chain(tiles));
            continue;
        }
        if recipe.is_for_players() {
            sheets.push(page.sheet);
            continue;
        }
        let with_notes = recipe
            .print
            .one_page
            .then(|| one_page::sheet(world, index == 0, &footer(recipe, false)))
            .flatten();
        let notes = if with_notes.is_none() { dungeon::notes(world, index == 0) } else { Vec::new() };
        sheets.push(with_notes.unwrap_or(page.sheet));
        if recipe.style.solution || recipe.print.answer {
            sheets.push(map_page(world, true)?.0.sheet);
        }
        sheets.extend(notes);
    }
    Ok(sheets)
}

/// Also gives where the map is on the page.
fn map_page(world: &World, is_answer: bool) -> Result<(Typesetter, View)> {
    let recipe = &world.recipe;
    let (mut page, mut frame) = headed(recipe, &world.heading(), turned_paper(recipe));
    page.sheet.has_hairlines = recipe.style.map_style != MapStyle::Stone;
    let foot = Point::new(frame.center().x, frame.y1 + FOOTER);
    if recipe.print.footer {
        page.line(footer(recipe, is_answer), foot, Align::Centre, 8.0);
    }
    if let Some(rule) = rule(world, is_answer) {
        page.line_in(rule, Rect { y0: frame.y1 + 2.0, y1: foot.y - 10.0, ..frame }, 11.0);
    }
    if recipe.style.pack.is_some() {
        page.display = Typesetter::for_book(page.sheet.size, recipe).display;
        scene_of(world, is_answer).set(&mut page, frame, frame)?;
        return Ok((page, View::fitting(frame, frame)));
    }
    if recipe.style.legend {
        frame = dungeon::set_legend(&mut page, world, frame);
    }
    let figure = Figure { solution: is_answer, room_numbers: true, ..fit(world, frame, Dress::Puzzle) };
    let view = figure.view;
    if recipe.map.adventure().is_some() && recipe.print.one_page {
        dungeon::scale_and_north(
            &mut page,
            Rect::new(frame.x0, foot.y - 10.0, frame.x1, foot.y + 4.0),
            view.scale,
        );
    }
    page.figure(figure);
    Ok((page, view))
}

/// What the picture alone does not tell.
fn rule(world: &World, is_answer: bool) -> Option<Phrase> {
    let has_mud = world.markings.mud.cells().is_some();
    if is_answer && has_mud {
        Some(Text::SheetCost.with("cost", world.solution_cost()?))
    } else if is_answer {
        None
    } else if world.recipe.map.floors() > 1 {
        Some(Text::SheetStairs.into())
    } else if world.reveals_picture() {
        Some(Text::ShadeToSee.into())
    } else {
        has_mud.then(|| Text::SheetMud.into())
    }
}

fn footer(recipe: &Recipe, is_answer: bool) -> String {
    let mut parts = vec![recipe.language.say(recipe.map.size_in_words())];
    if is_answer {
        parts.insert(0, recipe.language.say(Text::SheetSolution));
    }
    let seed = &recipe.map.seed;
    if !recipe.is_for_players()
        && !recipe.map.is_opened()
        && !may_hold_emoji(seed)
        && Lettering::of(seed).is_ok()
        && seed.chars().count() <= 30
    {
        parts.push(recipe.language.say(Text::SheetSeed.with("seed", &**seed)));
    }
    parts.join(" · ")
}
