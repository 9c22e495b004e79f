//! A colour emoji as flat, opaque shapes, which is what a printer wants.

use super::Font;
use crate::base::colour::Colour;
use crate::base::path::Path;
use kurbo::{Affine, Point, Rect};
use ttf_parser::colr::{ClipBox, ColorStop, CompositeMode, Paint, Painter};
use ttf_parser::{GlyphId, RgbaColor, Transform};

/// A shape is tried for what lies under it at up to this many points each way.
const PROBES: u32 = 7;

struct Layer {
    outline: Path,
    edges: Vec<(Point, Point)>,
    bounds: Rect,
    /// Opaque once the glyph is whole.
    colour: Colour,
}

struct Flattener<'a> {
    font: &'a Font,
    transforms: Vec<Affine>,
    /// The last that was outlined, and those that clip.
    outline: Path,
    clips: Vec<Option<Path>>,
    /// How each group is laid on, and its first layer.
    groups: Vec<(CompositeMode, usize)>,
    layers: Vec<Layer>,
}

impl Font {
    /// From the bottom up, in the font's units with y down.
    pub fn colour_layers(&self, glyph: GlyphId) -> Vec<(Colour, Path)> {
        let mut flattener = Flattener {
            font: self,
            transforms: vec![Affine::FLIP_Y],
            outline: Path::default(),
            clips: Vec::new(),
            groups: Vec::new(),
            layers: Vec::new(),
        };
        self.face.paint_color_glyph(glyph, 0, RgbaColor::new(0, 0, 0, 255), &mut flattener);
        let mut opaque: Vec<Layer> = Vec::new();
        for mut layer in flattener.layers {
            let opacity = f64::from(layer.colour.0[3]) / 255.0;
            let colour = if opacity == 1.0 { Some(layer.colour) } else { layer.seen_over(&opaque, opacity) };
            if let Some(colour) = colour {
                layer.colour = colour;
                opaque.push(layer);
            }
        }
        opaque.into_iter().map(|layer| (layer.colour, layer.outline)).collect()
    }
}

impl Layer {
    fn holds(&self, point: Point) -> bool {
        let turn = |&(a, b): &(Point, Point)| match (
            (a.y <= point.y),
            (b.y <= point.y),
            (b - a).cross(point - a) > 0.0,
        ) {
            (true, false, true) => 1,
            (false, true, false) => -1,
            _ => 0,
        };
        self.bounds.contains(point) && self.edges.iter().map(turn).sum::<i32>() != 0
    }

    /// The colour that it has over most of what lies under it. `None` for a faint shade that would hide details.
    fn seen_over(&self, under: &[Self], opacity: f64) -> Option<Colour> {
        let share = |step: u32| (f64::from(step) + 0.5) / f64::from(PROBES);
        let probes = (0..PROBES * PROBES).map(|index| {
            self.bounds.origin()
                + (self.bounds.width() * share(index % PROBES), self.bounds.height() * share(index / PROBES))
        });
        let ground = |point: Point| {
            under.iter().rfind(|layer| layer.holds(point)).map_or(Colour::WHITE, |layer| layer.colour)
        };
        let grounds = Vec::from_iter(probes.filter(|&point| self.holds(point)).map(ground));
        let count = |colour: &&Colour| grounds.iter().filter(|&other| other == *colour).count();
        let commonest = grounds.iter().max_by_key(count).copied().unwrap_or(ground(self.bounds.center()));
        let hides_details =
            grounds.iter().any(|other| other.lightness().abs_diff(commonest.lightness()) > 48);
        (opacity > 0.6 || !hides_details).then(|| commonest.toward(self.colour, opacity))
    }
}

fn colour(RgbaColor { red, green, blue, alpha }: RgbaColor) -> Colour {
    Colour([red, green, blue, alpha])
}

/// One colour for a gradient.
fn mean(stops: impl Iterator<Item = ColorStop>) -> Colour {
    let stops = Vec::from_iter(stops.map(|stop| colour(stop.color).0.map(usize::from)));
    let alpha: usize = stops.iter().map(|stop| stop[3]).sum();
    let channel =
        |index: usize| (stops.iter().map(|stop| stop[index] * stop[3]).sum::<usize>() / alpha.max(1)) as u8;
    Colour([channel(0), channel(1), channel(2), (alpha / stops.len().max(1)) as u8])
}

impl Flattener<'_> {
    fn transform(&self) -> Affine {
        self.transforms.last().copied().unwrap_or_default()
    }
}

impl<'a> Painter<'a> for Flattener<'_> {
    fn outline_glyph(&mut self, glyph: GlyphId) {
        let place = self.transform() * Affine::FLIP_Y;
        self.outline = self
            .font
            .outline(glyph, Point::ZERO, self.font.face.units_per_em().into())
            .mapped(|point| place * point);
    }

    fn paint(&mut self, paint: Paint<'a>) {
        let colour = match paint {
            Paint::Solid(solid) => colour(solid),
            Paint::LinearGradient(gradient) => mean(gradient.stops(0)),
            Paint::RadialGradient(gradient) => mean(gradient.stops(0)),
            Paint::SweepGradient(gradient) => mean(gradient.stops(0)),
        };
        // A paint with no shape gives the opacity of the group that follows it.
        let outline = self.clips.iter().flatten().next_back().cloned().unwrap_or_default();
        self.layers.push(Layer {
            edges: outline.edges(),
            bounds: outline.bounds().unwrap_or_default(),
            outline,
            colour,
        });
    }

    fn push_clip(&mut self) {
        self.clips.push(Some(self.outline.clone()));
    }

    fn push_clip_box(&mut self, _: ClipBox) {
        self.clips.push(None);
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn push_layer(&mut self, mode: CompositeMode) {
        self.groups.push((mode, self.layers.len()));
    }

    fn pop_layer(&mut self) {
        let Some((CompositeMode::SourceIn, first @ 1..)) = self.groups.pop() else { return };
        let opacity = f64::from(self.layers.remove(first - 1).colour.0[3]) / 255.0;
        for layer in &mut self.layers[first - 1..] {
            layer.colour = layer.colour.faded(opacity * f64::from(layer.colour.0[3]) / 255.0);
        }
    }

    fn push_transform(&mut self, Transform { a, b, c, d, e, f }: Transform) {
        self.transforms.push(self.transform() * Affine::new([a, b, c, d, e, f].map(f64::from)));
    }

    fn pop_transform(&mut self) {
        self.transforms.pop();
    }
}
