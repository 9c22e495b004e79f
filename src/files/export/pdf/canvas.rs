//! Draws a sheet as a page's operators.

use super::{Fonts, Photos};
use crate::base::colour::Colour;
use crate::base::font::{Glyph, Lettering, Typeface};
use crate::base::path::{Element, Path, View};
use crate::base::photo::PlacedPhoto;
use crate::base::work::Pace;
use crate::picture::book::SMALLEST_TEXT;
use crate::picture::draw::{CAP_HEIGHT, Label, Pen, Sheet, Surface};
use kurbo::{Point, Vec2};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str, TextStr};

/// The thinnest line that print-on-demand accepts, in points.
const THINNEST_LINE: f64 = 0.75;
/// What any laser or inkjet printer can draw.
const HAIRLINE: f64 = 0.3;

pub(super) async fn draw(sheet: &Sheet, fonts: &mut Fonts, photos: &mut Photos) -> Vec<u8> {
    let bleed = sheet.bleed.unwrap_or_default();
    let mut canvas = Canvas {
        content: Content::new(),
        corner: Point::new(bleed.x0, bleed.y1 + sheet.size.height),
        thinnest_line: if sheet.has_hairlines { HAIRLINE } else { THINNEST_LINE },
        fonts,
        photos,
    };
    sheet.draw(View { scale: 1.0, origin: Vec2::ZERO }, &mut canvas, &Pace::default()).await;
    canvas.content.finish().into_vec()
}

struct Canvas<'a> {
    content: Content,
    /// Where the sheet's top left corner is on the paper.
    corner: Point,
    thinnest_line: f64,
    fonts: &'a mut Fonts,
    photos: &'a mut Photos,
}

fn channels(Colour([red, green, blue, _]): Colour) -> [f32; 3] {
    [red, green, blue].map(|channel| (f32::from(channel) / 0.255).round() / 1000.0)
}

impl Canvas<'_> {
    /// PDF's y runs up. A hundredth of a point is finer than any printer.
    fn place(&self, point: Point) -> [f32; 2] {
        [self.corner.x + point.x, self.corner.y - point.y]
            .map(|length| ((length * 100.0).round() / 100.0) as f32)
    }

    fn trace(&mut self, path: &Path) {
        let mut at = Point::ZERO;
        path.without_arcs(&mut |element| {
            let (Element::Move(to) | Element::Line(to) | Element::Curve(_, to)) = element else {
                self.content.close_path();
                return;
            };
            let [x, y] = self.place(to);
            match element {
                Element::Move(_) => self.content.move_to(x, y),
                Element::Curve(by, _) => {
                    let [[x1, y1], [x2, y2]] = [at, to].map(|end| self.place(end.lerp(by, 2.0 / 3.0)));
                    self.content.cubic_to(x1, y1, x2, y2, x, y)
                }
                _ => self.content.line_to(x, y),
            };
            at = to;
        });
    }

    fn show(&mut self, placed: &[(Glyph, Point)], label: &Label) {
        // A run goes on for as long as each glyph begins where the font's own widths would put it.
        let runs_on = |(a, _): &(Glyph, Point), (b, _): &(Glyph, Point)| {
            std::ptr::eq(a.font, b.font)
                && a.typeface == b.typeface
                && a.advance == a.font.advance(a.id)
                && a.offset == b.offset
        };
        for run in placed.chunk_by(runs_on) {
            let Some((name, codes)) = self.fonts.encode(run.iter().map(|(glyph, _)| *glyph)) else {
                continue;
            };
            let ([x, y], cos, sin) =
                (self.place(label.place(run[0].1)), label.heading.x as f32, 0.0 - label.heading.y as f32);
            self.content
                .begin_text()
                .set_font(Name(name.as_bytes()), ((label.size * 100.0).round() / 100.0) as f32)
                .set_text_matrix([cos, sin, 0.0 - sin, cos, x, y])
                .show(Str(&codes))
                .end_text();
        }
    }

    /// A grey is given as such, so that a press prints it with black ink alone.
    fn fill_with(&mut self, colour: Colour) {
        match channels(colour) {
            [red, green, blue] if red == green && green == blue => self.content.set_fill_gray(red),
            [red, green, blue] => self.content.set_fill_rgb(red, green, blue),
        };
    }

    fn stroke_with(&mut self, colour: Colour) {
        match channels(colour) {
            [red, green, blue] if red == green && green == blue => self.content.set_stroke_gray(red),
            [red, green, blue] => self.content.set_stroke_rgb(red, green, blue),
        };
    }
}

impl Surface for Canvas<'_> {
    fn fill(&mut self, path: &Path, colour: Colour) {
        if !path.0.is_empty() {
            self.fill_with(colour);
            self.trace(path);
            self.content.fill_nonzero();
        }
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        if path.0.is_empty() {
            return;
        }
        self.stroke_with(pen.colour);
        let (cap, join) = match pen.square {
            true => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
            false => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
        };
        let width = ((pen.width.max(self.thinnest_line) * 100.0).round() / 100.0) as f32;
        self.content.set_line_width(width).set_line_cap(cap).set_line_join(join);
        self.trace(path);
        self.content.stroke();
    }

    fn thinnest_line(&self) -> f64 {
        self.thinnest_line
    }

    /// Letters are real text. Emoji are drawn, so that their large font need not be embedded.
    fn text(&mut self, label: &Label) {
        let label = Label { size: label.size.max(SMALLEST_TEXT), ..label.clone() };
        self.fill(&label.outline(|glyph| glyph.typeface == Some(Typeface::Emoji)), label.colour);
        self.fill_with(label.colour);
        let (placed, mut done) = (Vec::from_iter(label.lettering.placed(Point::ZERO, label.size)), 0);
        for (glyphs, spelling) in &label.lettering.clusters {
            self.show(&placed[done..glyphs.start], &label);
            // No table of glyphs could give a reader these letters to search or copy.
            self.content
                .begin_marked_content_with_properties(Name(b"Span"))
                .properties()
                .actual_text(TextStr(spelling));
            self.show(&placed[glyphs.clone()], &label);
            self.content.end_marked_content();
            done = glyphs.end;
        }
        self.show(&placed[done..], &label);
    }

    fn photo(&mut self, placed: &PlacedPhoto) {
        let (frame, name) = (placed.frame, self.photos.name_of(placed));
        self.content.save_state();
        self.trace(Path::default().rect(placed.clip));
        let [x, y] = self.place(Point::new(frame.x0, frame.y1));
        self.content.clip_nonzero().end_path().transform([
            frame.width() as f32,
            0.0,
            0.0,
            frame.height() as f32,
            x,
            y,
        ]);
        self.content.x_object(Name(name.as_bytes())).restore_state();
    }

    fn number(&mut self, number: usize, corner: Point, height: f64, colour: Colour) {
        let size = (height / CAP_HEIGHT).max(SMALLEST_TEXT);
        let (lettering, origin) =
            (Lettering::of(&number.to_string()).unwrap_or_default(), corner + (0.0, size * CAP_HEIGHT));
        self.text(&Label { lettering, origin, heading: Label::LEVEL, size, colour });
    }
}
