//! SVG: plain paths with presentation attributes, in one named group to a layer.

use super::Decimal;
use super::plate::Plate;
use crate::colour::Colour;
use crate::draw::{Layer, Pen, Picture, Surface};
use crate::path::{Element, Path};
use crate::recipe::Recipe;
use crate::work::{Pace, Pipe};
use crate::world::World;
use kurbo::{Point, Size};

/// What comes just before the recipe, in the description.
pub(super) const MARKER: &str = "Volund recipe: ";

struct Svg<'a> {
    out: &'a Pipe,
    /// A group that is opened only if something is drawn in it.
    unopened: Option<&'static str>,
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

pub(super) async fn write(world: &World, out: &Pipe, pace: &Pace) {
    let (Plate { view, size, signs }, style) = (Plate::of(world), &world.recipe.style);
    let picture = Picture { signs: Some(&signs), ..Picture::of(world) };
    let (width, height) = (Decimal(size.width), Decimal(size.height));
    open(size, world.recipe.millimetres_a_pixel().map(|each| size * each), &world.recipe, out);
    if !picture.theme.background.is_clear() {
        writeln!(
            out,
            r#"<rect id="background" width="{width}" height="{height}" fill="{}"/>"#,
            picture.theme.background.hex()
        );
    }
    for layer in Layer::ALL {
        let mut svg = Svg { out, unopened: Some(layer.name(style.map_style)) };
        picture.draw_layer(layer, view, &mut svg, pace).await;
        out.push(if svg.unopened.is_none() { "</g>\n" } else { "" });
    }
    out.push("</svg>\n");
}

impl Svg<'_> {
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
        self.path(path, format_args!(r#"fill="{}""#, colour.hex()));
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        let (colour, width) = (pen.colour.hex(), Decimal(pen.width));
        let (cap, join) = if pen.square { ("square", "miter") } else { ("round", "round") };
        let ends = format!(r#"stroke-linecap="{cap}" stroke-linejoin="{join}""#);
        self.path(path, format_args!(r#"fill="none" stroke="{colour}" stroke-width="{width}" {ends}"#));
    }
}
