//! Draws a line drawing: round a maze, or as the hero or the goal of its story.

use super::paths::band;
use super::{Pen, Picture, Surface, Theme};
use crate::base::colour::Colour;
use crate::base::path::{Path, View};
use crate::model::shape::{Art, Drawing, Underlay};
use kurbo::Rect;
use std::convert::identity;

/// Pale on paper, and dim on a dark ground, so that lines in the wall's colour show on it.
pub(super) fn tint(tint: Colour, theme: &Theme) -> Colour {
    if theme.paper.is_dark() { theme.paper.toward(tint, 0.3) } else { tint }
}

/// `shade` gives the colour to use for each of its own.
fn draw(
    drawing: &Drawing,
    shade: fn(Colour) -> Colour,
    view: View,
    theme: &Theme,
    surface: &mut dyn Surface,
) {
    let (Art { ink, body_outline, coats, .. }, ink_colour) = (&*drawing.art, theme.wall);
    surface.fill(&view.path(body_outline), tint(shade(drawing.tint), theme));
    coats.iter().for_each(|coat| surface.fill(&view.path(&coat.outline), shade(coat.colour)));
    if ink.0.is_empty() {
        let share = if coats.is_empty() { 0.7 } else { 0.25 };
        surface.stroke(
            &view.path(body_outline),
            Pen::round(ink_colour, share * drawing.art.line() * view.scale),
        );
    } else {
        surface.fill(&view.path(ink), ink_colour);
    }
}

/// Draws the part of a drawing under a maze again, so faint that none of it can be taken for a wall.
fn veil(drawing: &Drawing, underlay: &Underlay, view: View, theme: &Theme, surface: &mut dyn Surface) {
    let under = |colour: Colour| {
        tint(pale(if colour.is_dark() { colour.toward(pale(drawing.tint), 0.6) } else { colour }), theme)
    };
    surface.fill(&view.path(&underlay.area), under(drawing.tint));
    surface.fill(&view.path(&underlay.ink), under(drawing.tint).toward(theme.wall, 0.15));
    for (colour, outline) in &underlay.coats {
        surface.fill(&view.path(outline), under(*colour));
    }
}

/// A colour that cannot be taken for a white path.
fn unlike_a_path(colour: Colour) -> Colour {
    if colour.lightness() >= 232 { colour.toward(Colour::rgb(0), 0.13) } else { colour }
}

/// A colour that black lines show on. A light one stays as it is.
pub(super) fn pale(colour: Colour) -> Colour {
    const DARKEST: f64 = 160.0;
    let own = f64::from(colour.lightness());
    colour.toward(Colour::WHITE, ((DARKEST - own) / (255.0 - own).max(1.0)).max(0.0))
}

/// As large as fits in a frame.
pub(crate) fn story_picture(drawing: &Drawing, frame: Rect, theme: &Theme, surface: &mut dyn Surface) {
    let mut theme = *theme;
    if theme.paper.is_dark() {
        // Its fine lines and pale colours are made for paper.
        (theme.paper, theme.wall) = (Colour::WHITE, Colour::rgb(0));
        surface.fill(Path::default().circle(frame.center(), 0.58 * frame.width()), theme.paper);
    }
    draw(drawing, identity, View::fitting(drawing.art.bounds(), frame), &theme, surface);
}

/// A word's smooth letters, made bold enough to take in any cells that they half cover.
pub(super) fn letters(picture: &Picture, view: View, surface: &mut dyn Surface) {
    let Some(letters) = picture.world.and_then(|world| world.document.letters()) else { return };
    let (outline, tint) = (view.path(&letters.outline), picture.ground());
    surface.fill(&outline, tint);
    if letters.cells.is_some() {
        surface.stroke(&outline, Pen::round(tint, 0.8 * view.scale));
    }
}

/// The drawing that a maze lives in, with a way cut through it at each end.
pub(super) fn backdrop(picture: &Picture, view: View, surface: &mut dyn Surface) {
    let (Some(world), Some(backdrop)) = (picture.world, picture.backdrop()) else { return };
    let (is_under_the_maze, has_paths) =
        (picture.is_organic() && !backdrop.is_inverted, picture.breadth().is_some());
    let shade: fn(Colour) -> Colour = match is_under_the_maze && has_paths {
        true if picture.is_in_black() => |colour| unlike_a_path(colour.toward(Colour::WHITE, 0.4)).in_grey(),
        true => unlike_a_path,
        false => identity,
    };
    for floor in &backdrop.views {
        draw(&backdrop.drawing, shade, floor.then(view), &picture.theme, surface);
        if is_under_the_maze && !has_paths {
            let underlay = backdrop.underlay(&world.maze().grid);
            veil(&backdrop.drawing, underlay, floor.then(view), &picture.theme, surface);
        }
    }
    if has_paths {
        // Its paths lead out by themselves.
        return;
    }
    for gate in world.gates().into_iter().flatten().filter(|gate| gate.length() > 0.0) {
        let (wall, beyond) = (picture.wall_width(), gate.outside + gate.outward * 0.02);
        surface.fill(&band(gate.gap, gate.outside, gate.width + wall, view), picture.theme.wall);
        surface.fill(
            &band(gate.gap - gate.outward * wall, beyond, gate.width - wall, view),
            picture.theme.paper,
        );
    }
}
