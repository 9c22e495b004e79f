//! From an SVG drawing to pixels.

use crate::base::error::{Error, Result};
use crate::base::words::Text;
use image::RgbaImage;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Group, Node, Paint};

/// A drawing has no pixels of its own, so it is given about this many.
const PIXELS: f32 = 3_000_000.0;
const LARGEST_FILE: usize = 20_000_000;
/// How many times over it may paint its whole area. A few bytes can ask for hours of that.
const MOST_COATS: f32 = 150.0;
/// What a layer or a pattern's tile costs for its area, since each is a picture of its own.
const LAYER: f32 = 15.0;

/// The area that it takes to paint, in the drawing's own units. No filter is within any budget.
fn work(group: &Group, whole: f32) -> f32 {
    let of_node = |node: &Node| {
        let area = node.abs_layer_bounding_box().map_or(0.0, |bounds| bounds.width() * bounds.height());
        let mut total = match node {
            Node::Group(group) if !group.filters().is_empty() => f32::INFINITY,
            Node::Group(group) if group.should_isolate() => LAYER * area.min(whole) + work(group, whole),
            Node::Group(group) => work(group, whole),
            Node::Path(path) => {
                let paints = path
                    .fill()
                    .map(|fill| fill.paint())
                    .into_iter()
                    .chain(path.stroke().map(|pen| pen.paint()));
                let tile = |paint: &Paint| {
                    let Paint::Pattern(pattern) = paint else { return 0.0 };
                    let (across, down) = path.abs_transform().pre_concat(pattern.transform()).get_scale();
                    LAYER * pattern.rect().width() * across * pattern.rect().height() * down
                };
                // An outline covers little of its bounds.
                paints.map(tile).sum::<f32>()
                    + area.min(whole) * if path.fill().is_some() { 1.0 } else { 0.02 }
            }
            Node::Image(_) | Node::Text(_) => 0.0,
        };
        node.subroots(|root| total += work(root, whole));
        total
    };
    group.children().iter().map(of_node).sum()
}

/// Also gives how many pixels it has made of each of the drawing's own.
pub(crate) fn draw(svg: &str) -> Result<(RgbaImage, f64)> {
    draw_in(svg, PIXELS)
}

pub(super) fn draw_in(svg: &str, pixels: f32) -> Result<(RgbaImage, f64)> {
    if svg.len() > LARGEST_FILE {
        return Err(Error::input(Text::FileTooLarge.with("megabytes", LARGEST_FILE / 1_000_000)));
    }
    // No file that the drawing names is read.
    let image_href_resolver = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _| None),
        resolve_string: Box::new(|_, _| None),
    };
    let tree =
        usvg::Tree::from_str(svg.trim_start(), &usvg::Options { image_href_resolver, ..Default::default() })
            .map_err(super::decode::damaged)?;
    let (size, whole) = (tree.size(), tree.size().width() * tree.size().height());
    if work(tree.root(), whole) > MOST_COATS * whole {
        return Err(Error::input(Text::DrawingTooIntricate));
    }
    let scale = (pixels / whole).sqrt().min(8000.0 / size.width().max(size.height()));
    // A whole number keeps the lines crisp.
    let scale = if scale > 1.0 { scale.floor() } else { scale };
    let [width, height] = [size.width(), size.height()].map(|side| ((side * scale).round() as u32).max(1));
    let mut pixmap = Pixmap::new(width, height).ok_or(Error::input(Text::PictureDamaged))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let image = RgbaImage::from_raw(width, height, pixmap.take_demultiplied())
        .ok_or(Error::input(Text::PictureDamaged))?;
    Ok((image, scale.into()))
}
