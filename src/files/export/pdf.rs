//! PDF: vector pages, with real text in the embedded font.

use crate::base::colour::Colour;
use crate::base::error::Result;
use crate::base::font::{Lettering, Typeface};
use crate::base::parallel;
use crate::base::path::{Element, Path, View};
use crate::base::words::Text;
use crate::base::work::{Pace, Pipe};
use crate::make::recipe::Recipe;
use crate::picture::book::SMALLEST_TEXT;
use crate::picture::draw::{CAP_HEIGHT, Label, Pen, Sheet, Surface};
use kurbo::{Point, Vec2};
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use std::collections::BTreeMap;
use ttf_parser::GlyphId;

/// The thinnest line that print-on-demand accepts, in points.
const THINNEST_LINE: f64 = 0.75;
/// What any laser or inkjet printer can draw.
const HAIRLINE: f64 = 0.3;
/// The fonts that text is set in, each with its name in a page. The first is in every file.
const FONTS: [(Typeface, Name); 3] =
    [(Typeface::Letters, Name(b"F")), (Typeface::Plain, Name(b"G")), (Typeface::Signs, Name(b"H"))];
/// A page's drawing is compressed in parts of about this many bytes, each a short piece of work.
const PART: usize = 1 << 16;

/// For each font, the glyphs in use and their characters.
type Glyphs = [BTreeMap<u16, char>; FONTS.len()];

pub(super) async fn write(sheets: &[&Sheet], recipe: &Recipe, out: &Pipe, pace: &Pace) -> Result<()> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    // The signs get their number only if they are used, so that a file without them is as earlier releases wrote it.
    let (tree, mut font_refs) = (next.bump(), vec![next.bump(), next.bump()]);
    describe(recipe, next.bump(), &mut pdf);
    let (mut pages, mut glyphs) = (Vec::new(), Glyphs::default());
    let fonts_in = |glyphs: &Glyphs| {
        Vec::from_iter((0..FONTS.len()).filter(|&font| font == 0 || !glyphs[font].is_empty()))
    };
    for batch in sheets.chunks(parallel::BATCH) {
        pace.report(Text::BusySettingPages, pages.len() as u32, sheets.len() as u32);
        let mut drawings = Vec::new();
        for sheet in batch {
            drawings.push((draw(sheet, &mut glyphs).await, fonts_in(&glyphs)));
        }
        let parts = Vec::from_iter(drawings.iter().map(|(content, _)| parts_of(content)));
        let mut packed = compress(&parts.concat(), pace).await.into_iter();
        for ((sheet, (_, fonts)), parts) in batch.iter().zip(&drawings).zip(&parts) {
            font_refs.resize_with(font_refs.len().max(fonts[fonts.len() - 1] + 1), || next.bump());
            let mut streams = Vec::new();
            for part in packed.by_ref().take(parts.len()) {
                streams.push(next.bump());
                pdf.stream(streams[streams.len() - 1], &part).filter(Filter::FlateDecode);
            }
            pages.push(next.bump());
            let mut page = pdf.page(pages[pages.len() - 1]);
            page.parent(tree).media_box(Rect::new(
                0.0,
                0.0,
                sheet.size.width as f32,
                sheet.size.height as f32,
            ));
            page.contents_array(streams)
                .resources()
                .fonts()
                .pairs(fonts.iter().map(|&font| (FONTS[font].1, font_refs[font])));
        }
    }
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.catalog(next.bump()).pages(tree);
    for font in fonts_in(&glyphs) {
        embed(FONTS[font].0, &glyphs[font], font_refs[font], &mut next, &mut pdf)?;
    }
    out.push(pdf.finish());
    Ok(())
}

/// It comes first, so that the recipe is found in the head of a file of any size.
fn describe(recipe: &Recipe, id: Ref, pdf: &mut Pdf) {
    let mut about = pdf.document_info(id);
    about.title(TextStr(recipe.print.title.as_deref().unwrap_or("Volund"))).creator(TextStr("Volund"));
    if let Some(author) = &recipe.print.author {
        about.author(TextStr(author));
    }
    if let Some(link) = recipe.stamp() {
        about.subject(TextStr(&link));
    }
}

async fn draw(sheet: &Sheet, glyphs: &mut Glyphs) -> Vec<u8> {
    let mut canvas = Canvas {
        content: Content::new(),
        height: sheet.size.height,
        thinnest_line: if sheet.has_hairlines { HAIRLINE } else { THINNEST_LINE },
        glyphs,
    };
    sheet.draw(View { scale: 1.0, origin: Vec2::ZERO }, &mut canvas, &Pace::default()).await;
    canvas.content.finish().into_vec()
}

/// Parts must break between operators, and each operator ends its line.
fn parts_of(mut content: &[u8]) -> Vec<&[u8]> {
    let mut parts = Vec::new();
    while !content.is_empty() {
        let line_end = content.iter().skip(PART).position(|&byte| byte == b'\n');
        let (part, rest) = content.split_at(line_end.map_or(content.len(), |at| PART + at + 1));
        parts.push(part);
        content = rest;
    }
    parts
}

async fn compress(parts: &[&[u8]], pace: &Pace) -> Vec<Vec<u8>> {
    let mut packed = Vec::new();
    for batch in parts.chunks(parallel::BATCH) {
        packed.extend(parallel::map(batch, |part| compress_to_vec_zlib(part, 4)));
        pace.rest().await;
    }
    packed
}

fn embed(
    typeface: Typeface,
    glyphs: &BTreeMap<u16, char>,
    font_ref: Ref,
    next: &mut Ref,
    pdf: &mut Pdf,
) -> Result<()> {
    let font = typeface.font()?;
    let [cid, descriptor, file, to_unicode] = [(); 4].map(|()| next.bump());
    let (name, face) = (
        Name(typeface.name().as_bytes()),
        ttf_parser::Face::parse(font.bytes, 0).expect("it has been read before"),
    );
    let identity = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
    let thousandths = |units: i16| f32::from(units) * 1000.0 / f32::from(face.units_per_em());
    pdf.type0_font(font_ref)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(cid)
        .to_unicode(to_unicode);

    let mut cid = pdf.cid_font(cid);
    cid.subtype(CidFontType::Type2).base_font(name).system_info(identity).font_descriptor(descriptor);
    let mut widths = cid.cid_to_gid_map_predefined(Name(b"Identity")).widths();
    let mut cmap = UnicodeCmap::new(Name(b"Custom"), identity);
    for (&glyph, &character) in glyphs {
        widths.consecutive(glyph, [(font.advance(GlyphId(glyph)) * 1000.0) as f32]);
        cmap.pair(glyph, character);
    }
    widths.finish();
    cid.finish();
    pdf.cmap(to_unicode, &cmap.finish());

    let bounds = face.global_bounding_box();
    let [x0, y0, x1, y1] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
    pdf.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(x0, y0, x1, y1))
        .italic_angle(0.0)
        .ascent(thousandths(face.ascender()))
        .descent(thousandths(face.descender()))
        .cap_height(thousandths(face.capital_height().unwrap_or(face.ascender())))
        .stem_v(150.0)
        .font_file2(file);
    pdf.stream(file, &compress_to_vec_zlib(font.bytes, 4))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Length1"), font.bytes.len() as i32);
    Ok(())
}

struct Canvas<'a> {
    content: Content,
    height: f64,
    thinnest_line: f64,
    glyphs: &'a mut Glyphs,
}

fn channels(Colour([red, green, blue, _]): Colour) -> [f32; 3] {
    [red, green, blue].map(|channel| (f32::from(channel) / 0.255).round() / 1000.0)
}

impl Canvas<'_> {
    /// PDF's y runs up. A hundredth of a point is finer than any printer.
    fn place(&self, point: Point) -> [f32; 2] {
        [point.x, self.height - point.y].map(|length| ((length * 100.0).round() / 100.0) as f32)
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
        self.fill(&label.outline(&[Typeface::Emoji]), label.colour);
        self.fill_with(label.colour);
        let placed = Vec::from_iter(label.lettering.placed(Point::ZERO, label.size));
        let runs = placed.chunk_by(|(a, _), (b, _)| a.typeface == b.typeface);
        for run in runs {
            let Some(font) = FONTS.iter().position(|font| font.0 == run[0].0.typeface) else { continue };
            self.glyphs[font].extend(run.iter().map(|(glyph, _)| (glyph.id.0, glyph.character)));
            let codes = Vec::from_iter(run.iter().flat_map(|(glyph, _)| glyph.id.0.to_be_bytes()));
            let ([x, y], cos, sin) =
                (self.place(label.place(run[0].1)), label.heading.x as f32, 0.0 - label.heading.y as f32);
            self.content
                .begin_text()
                .set_font(FONTS[font].1, ((label.size * 100.0).round() / 100.0) as f32)
                .set_text_matrix([cos, sin, 0.0 - sin, cos, x, y])
                .show(Str(&codes))
                .end_text();
        }
    }

    fn number(&mut self, number: usize, corner: Point, height: f64, colour: Colour) {
        let size = (height / CAP_HEIGHT).max(SMALLEST_TEXT);
        let (lettering, origin) =
            (Lettering::of(&number.to_string()).unwrap_or_default(), corner + (0.0, size * CAP_HEIGHT));
        self.text(&Label { lettering, origin, heading: Label::LEVEL, size, colour });
    }
}
