//! A map's symbol as a small SVG, for the legend.

use super::node::{Node, element};
use crate::base::colour::Colour;
use crate::base::path::{Element, Path};
use crate::picture::draw::dungeon::Symbol;
use crate::picture::draw::{Pen, Surface, Theme};
use kurbo::{Point, Rect};

/// Large enough for whole numbers to do.
const SIDE: f64 = 200.0;

struct Shapes(Vec<Node>);

pub(super) fn of(symbol: Symbol, theme: &Theme) -> Node {
    let mut shapes = Shapes(Vec::new());
    symbol.draw_sample(Rect::new(0.0, 0.0, SIDE, SIDE), theme, &mut shapes);
    let frame = element("svg").with("viewBox", format!("0 0 {0} {0}", SIDE as u32)).class("symbol");
    frame.with("aria-hidden", true).holding(shapes.0)
}

fn shape(path: &Path) -> Node {
    let (mut data, xy) = (String::new(), |point: Point| format!("{} {}", point.x as i32, point.y as i32));
    path.without_arcs(&mut |element| {
        data += &match element {
            Element::Move(to) => format!("M{}", xy(to)),
            Element::Line(to) => format!("L{}", xy(to)),
            Element::Curve(by, to) => format!("Q{} {}", xy(by), xy(to)),
            Element::Arc(_) | Element::Close => "Z".into(),
        }
    });
    element("path").with("d", data)
}

impl Surface for Shapes {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.0.push(shape(path).with("fill", colour.hex()));
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        self.0.push(
            shape(path)
                .with("fill", "none")
                .with("stroke", pen.colour.hex())
                .with("stroke-width", pen.width as u32),
        );
    }
}
