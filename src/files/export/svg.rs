//! SVG: plain paths with presentation attributes, in one named group to a layer.

use super::Decimal;
use super::layout::ImageLayout;
use crate::base::colour::Colour;
use crate::base::path::{Element, Path, View};
use crate::base::work::{Pace, Pipe};
use crate::make::recipe::Recipe;
use crate::make::world::World;
use crate::picture::draw::{Layer, Pen, Picture, Sheet, Surface};
use kurbo::{Point, Size, Vec2};

/// What comes just before the recipe, in the description.
pub(super) const MARKER: &str = "Volund recipe: ";

struct Svg<'a> {
    out: &'a Pipe,
    /// A group that is opened only if something is drawn in it.
    unopened: Option<&'a str>,
}

/// The root element and the recipe. `physical` is the size in millimetres.
pub(super) fn open(size: Size, physical: Option<Size>, recipe: &Recipe, out: &Pipe) {
    let (shown, unit) = physical.map_or((size, ""), |millimetres| (millimetres, "mm"));
    let [width, height, right, bottom] = [shown.width, shown.height, size.width, size.height].map(Decimal);
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}{unit}" height="{height}{unit}" "#);
    writeln!(out, r#"viewBox="0 0 {right} {bottom}">"#);
    if let Some(link) = recipe.stamp() {
        writeln!(out, "<desc>{MARKER}{}</desc>", link.replace('&', "&amp;"));
    }
}

/// In millimetres, if the recipe gives a picture of this many pixels a size.
fn physical_size(pixels: Size, recipe: &Recipe) -> Option<Size> {
    let by_side = recipe.solid.size.map(|side| side.millimetres() / pixels.max_side());
    by_side.or(recipe.style.millimetres_a_pixel()).map(|each| pixels * each)
}

/// The size that a map's picture opens at. Without one of its own, SVG has 96 pixels to an inch.
pub(super) fn millimetres(world: &World) -> Size {
    let pixels = ImageLayout::of(world).size;
    physical_size(pixels, &world.recipe).unwrap_or(pixels * 25.4 / 96.0)
}

pub(super) fn close(out: &Pipe) {
    out.push("</svg>\n");
}

pub(super) async fn write(world: &World, out: &Pipe, pace: &Pace) {
    let ImageLayout { view, size, signs } = ImageLayout::of(world);
    write_pictures(
        &[(Picture { signs: Some(&signs), ..Picture::of(world) }, view)],
        size,
        &world.recipe,
        out,
        pace,
    )
    .await;
    close(out);
}

/// Opens the file, and leaves it open.
pub(super) async fn write_pictures(
    pictures: &[(Picture<'_>, View)],
    size: Size,
    recipe: &Recipe,
    out: &Pipe,
    pace: &Pace,
) {
    let (width, height, background) =
        (Decimal(size.width), Decimal(size.height), pictures[0].0.theme.background);
    open(size, physical_size(size, recipe), recipe, out);
    if !background.is_clear() {
        writeln!(
            out,
            r#"<rect id="background" width="{width}" height="{height}" fill="{}"/>"#,
            background.hex()
        );
    }
    for layer in Layer::ALL {
        let mut svg = Svg { out, unopened: Some(layer.name(recipe.style.map_style)) };
        for (picture, view) in pictures {
            picture.draw_layer(layer, *view, &mut svg, pace).await;
        }
        svg.close_group();
    }
}

pub(super) async fn write_sheet(sheet: &Sheet, recipe: &Recipe, out: &Pipe, pace: &Pace) {
    const MM_A_POINT: f64 = 25.4 / 72.0;
    open(sheet.size, Some(sheet.size * MM_A_POINT), recipe, out);
    sheet.draw(View { scale: 1.0, origin: Vec2::ZERO }, &mut Svg { out, unopened: None }, pace).await;
    close(out);
}

pub(super) fn write_group(name: &str, out: &Pipe, draw: impl FnOnce(&mut dyn Surface)) {
    let mut svg = Svg { out, unopened: Some(name) };
    draw(&mut svg);
    svg.close_group();
}

/// Nothing, for a colour that hides what is under it.
fn opacity(Colour([.., alpha]): Colour) -> String {
    if alpha == 255 { String::new() } else { format!(r#" opacity="{}""#, Decimal(f64::from(alpha) / 255.0)) }
}

impl Svg<'_> {
    fn close_group(self) {
        self.out.push(if self.unopened.is_none() { "</g>\n" } else { "" });
    }

    fn path(&mut self, path: &Path, attributes: std::fmt::Arguments) {
        if path.0.is_empty() {
            return;
        }
        if let Some(name) = self.unopened.take() {
            writeln!(self.out, r#"<g id="{name}">"#);
        }
        write_path(path, attributes, self.out);
    }
}

pub(super) fn write_path(path: &Path, attributes: std::fmt::Arguments, out: &Pipe) {
    write!(out, r#"<path {attributes} d=""#);
    path.0.iter().fold(Point::ZERO, |at, &element| write_element(at, element, out));
    out.push("\"/>\n");
}

/// Writes one element that begins `at`, and gives its end.
fn write_element(at: Point, element: Element, out: &Pipe) -> Point {
    let xy = |point: Point| format!("{} {}", Decimal(point.x), Decimal(point.y));
    match element {
        Element::Move(to) => write!(out, "M{}", xy(to)),
        Element::Line(to) if to.y == at.y => write!(out, "H{}", Decimal(to.x)),
        Element::Line(to) if to.x == at.x => write!(out, "V{}", Decimal(to.y)),
        Element::Line(to) => write!(out, "L{}", xy(to)),
        Element::Curve(by, to) => write!(out, "Q{} {}", xy(by), xy(to)),
        Element::Close => out.push("Z"),
        Element::Arc(arc) => {
            // An arc near a half or whole circle is ill defined by its rounded ends.
            let parts = ((arc.to - arc.from).abs() * 3.0 - 1e-9).ceil().max(1.0);
            let (radius, clockwise) = (Decimal(arc.radius), u8::from(arc.to > arc.from));
            for part in 1..=parts as u32 {
                let end = arc.at(arc.from + (arc.to - arc.from) * f64::from(part) / parts);
                write!(out, "A{radius} {radius} 0 0 {clockwise} {}", xy(end));
            }
        }
    }
    match element {
        Element::Move(to) | Element::Line(to) | Element::Curve(_, to) => to,
        Element::Arc(arc) => arc.at(arc.to),
        Element::Close => at,
    }
}

impl Surface for Svg<'_> {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.path(path, format_args!(r#"fill="{}"{}"#, colour.hex(), opacity(colour)));
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        let (colour, width) = (pen.colour.hex(), Decimal(pen.width));
        let (cap, join) = if pen.square { ("square", "miter") } else { ("round", "round") };
        let ends = format!(r#"stroke-linecap="{cap}" stroke-linejoin="{join}"{}"#, opacity(pen.colour));
        self.path(path, format_args!(r#"fill="none" stroke="{colour}" stroke-width="{width}" {ends}"#));
    }
}
