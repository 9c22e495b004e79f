//! Fills a sheet with text, figures and panels.

pub(super) use super::block::Block;
use crate::base::attachment::FileId;
use crate::base::colour::Colour;
use crate::base::error::Result;
use crate::base::font::{ChosenFont, Lettering, Typeface, is_right_to_left};
use crate::base::path::Path;
use crate::base::words::{Language, Text, Value};
use crate::make::recipe::{BookSpec, Kind, Name, Recipe};
use crate::picture::draw::{CAP_HEIGHT, Figure, Item, Label, Pen, Sheet, Sign};
use kurbo::{Point, Rect, Size, Vec2};
use unicode_segmentation::UnicodeSegmentation;

/// For rules and panels. A printer wants a fill of 10% or more.
pub(super) const PALE: Colour = Colour::rgb(0xd9d9d9);
pub(crate) const SMALLEST_TEXT: f64 = 7.0;

/// The options whose text is printed with a maze or a book.
pub(crate) const WORDING: &[Name] =
    &[Name::Title, Name::Subtitle, Name::Author, Name::Copyright, Name::Blurb, Name::Heading, Name::Class];

/// Refuses any of a recipe's wording that the fonts cannot set. A dungeon prints all the same, and warns.
pub(crate) fn check_wording(recipe: &Recipe) -> Result<()> {
    let font = recipe.print.own.font.map(|id| id.font().map(ChosenFont));
    let check = |text: &str| match font {
        Some(Some(font)) => font
            .check(&text.replace('\n', " "))
            .map_err(|error| error.reworded(|phrase| phrase.reworded(Text::GlyphNotInOwnFont))),
        // That the font is missing is told elsewhere.
        Some(None) => Ok(()),
        None if recipe.kind() == Kind::Book => {
            Lettering::of(&text.replace('\n', " ")).map(drop).map_err(|error| {
                error.reworded(|phrase| phrase.reworded(Text::GlyphNeedsOwnFont).with("font", Name::Font))
            })
        }
        None => Lettering::of(text).map(drop),
    };
    for &name in WORDING.iter().filter(|_| recipe.kind() != Kind::Dungeon) {
        check(&recipe.wording(name)).map_err(|error| error.about(name))?;
    }
    for page in recipe.edited_pages() {
        // A page of text can have signs too, such as a star.
        let signs = Typeface::Signs.font()?;
        let text = page.text.as_ref().map(|text| text.replace(|sign| signs.find(sign).is_some(), " "));
        page.heading
            .iter()
            .chain(&text)
            .try_for_each(|text| check(text))
            .map_err(|error| error.about(Name::PageList))?;
    }
    for word in recipe.book_spec().into_iter().flat_map(BookSpec::words) {
        Lettering::of(word).map_err(|error| error.about(Name::Words).in_file(word))?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

pub(super) struct Typesetter {
    pub sheet: Sheet,
    pub ink: Colour,
    pub language: Language,
    /// Someone's own, for all the text.
    pub font: Option<ChosenFont>,
    /// For headings: that, or else a pack's.
    pub display: Option<ChosenFont>,
}

impl Typesetter {
    pub fn new(size: Size, language: Language) -> Self {
        Self {
            language,
            sheet: Sheet { size, ..Sheet::default() },
            ink: Colour::BLACK,
            font: None,
            display: None,
        }
    }

    pub fn for_book(size: Size, recipe: &Recipe) -> Self {
        let font = recipe.print.own.font.and_then(FileId::font).map(ChosenFont);
        let of_pack = recipe.style.pack.and_then(|pack| pack.typefaces()[1].font().ok()).map(ChosenFont);
        Self { font, display: font.or(of_pack), ..Self::new(size, recipe.language) }
    }

    pub fn lettering(&self, text: &str) -> Lettering {
        set_in(self.font, text)
    }

    pub fn display_lettering(&self, text: &str) -> Lettering {
        set_in(self.display, text)
    }

    pub fn stroke(&mut self, path: &Path, pen: Pen) {
        self.sheet.items.push(Item::Line(path.clone(), pen));
    }

    pub fn figure(&mut self, figure: Figure) {
        self.sheet.items.push(Item::Figure(Box::new(figure)));
    }

    pub fn shape(&mut self, path: &Path, colour: Colour) {
        self.sheet.items.push(Item::Shape(path.clone(), colour));
    }

    pub fn panel(&mut self, frame: Rect, radius: f64, colour: Colour) {
        self.shape(Path::default().rounded_rect(frame, radius), colour);
    }

    /// Sets one line on a baseline, and gives its width.
    pub fn line(&mut self, text: impl Into<Value>, anchor: Point, align: Align, size: f64) -> f64 {
        self.set(self.lettering(&self.language.say(text)), anchor, align, size)
    }

    /// The same no wider than `width`: smaller if it must be, and then cut short.
    pub fn line_within(&mut self, text: &str, anchor: Point, align: Align, size: f64, width: f64) {
        let cut = text.grapheme_indices(true).rev().map(|(end, _)| format!("{}…", &text[..end]));
        let mut tries = std::iter::once(text.into()).chain(cut).map(|text: String| self.lettering(&text));
        if let Some(lettering) = tries.find(|lettering| lettering.width() * SMALLEST_TEXT <= width) {
            let size = size.min(width / lettering.width());
            self.set(lettering, anchor, align, size);
        }
    }

    /// A heading on one line, by the middle of its baseline.
    pub fn display_line(&mut self, text: impl Into<Value>, anchor: Point, size: f64) {
        self.set(self.display_lettering(&self.language.say(text)), anchor, Align::Centre, size);
    }

    /// A heading, centred from the top of a frame. Gives where it ends.
    pub fn display_block(&mut self, text: &str, frame: Rect, size: f64) -> f64 {
        self.set_block(Block::in_font(self.display, text, frame.size(), size), frame, Align::Centre)
    }

    /// Centred letters with an outline, which can be read on any picture.
    pub fn set_outlined(&mut self, block: Block, frame: Rect, fill: Colour, outline: Colour) {
        let (first, size, ink) = (self.sheet.items.len(), block.size, std::mem::replace(&mut self.ink, fill));
        self.set_block(block, frame, Align::Centre);
        self.ink = ink;
        let (lines, mut emoji) = (self.sheet.items.split_off(first), Path::default());
        for line in &lines {
            let Item::Sign(Sign::Label(label)) = line else { continue };
            let letters = label.outline(|glyph| glyph.typeface != Some(Typeface::Emoji));
            emoji.0.extend(label.outline(|glyph| glyph.typeface == Some(Typeface::Emoji)).0);
            self.stroke(&letters, Pen::round(outline, 0.17 * size));
            if !self.sheet.is_in_black {
                self.stroke(
                    &letters.mapped(|point| point + (0.0, 0.05 * size)),
                    Pen::round(outline, 0.17 * size),
                );
            }
        }
        self.sheet.items.extend(lines);
        if !emoji.0.is_empty() {
            // An emoji is fine lines, which a dark outline would run together, so its colours are swapped.
            self.stroke(&emoji, Pen::round(fill, 0.17 * size));
            self.shape(&emoji, outline);
        }
    }

    /// Centres one line in a box, smaller than `size` if it must be.
    pub fn line_in(&mut self, text: impl Into<Value>, frame: Rect, size: f64) {
        let lettering = self.lettering(&self.language.say(text));
        let size = size.min(frame.width() / lettering.width()).max(SMALLEST_TEXT);
        self.sheet.label(Label::centred(lettering, frame.center(), Label::LEVEL, size, self.ink));
    }

    /// Sets text from the top of a frame, at the largest size up to `size` that fits it, and gives where it ends.
    /// Each of its lines is a paragraph.
    pub fn block(&mut self, text: impl Into<Value>, frame: Rect, align: Align, size: f64) -> f64 {
        let block = Block::in_font(self.font, &self.language.say(text), frame.size(), size);
        self.set_block(block, frame, align)
    }

    pub fn set_block(&mut self, block: Block, frame: Rect, align: Align) -> f64 {
        let align = if block.is_right_to_left && matches!(align, Align::Left) { Align::Right } else { align };
        let x = match align {
            Align::Left => frame.x0,
            Align::Centre => frame.center().x,
            Align::Right => frame.x1,
        };
        let end = frame.y0 + block.height();
        for (index, line) in block.lines.into_iter().enumerate() {
            let baseline =
                frame.y0 + block.size * (block.leading * index as f64 + (block.leading + CAP_HEIGHT) / 2.0);
            self.set(line, Point::new(x, baseline), align, block.size);
        }
        end
    }

    fn set(&mut self, lettering: Lettering, anchor: Point, align: Align, size: f64) -> f64 {
        let width = lettering.width() * size;
        let origin = anchor - Vec2::new(width * f64::from(align as u8) / 2.0, 0.0);
        self.sheet.label(Label { lettering, origin, heading: Label::LEVEL, size, colour: self.ink });
        width
    }
}

fn set_in(font: Option<ChosenFont>, text: &str) -> Lettering {
    font.map_or_else(|| lettering(text), |font| font.set(text, is_right_to_left(text)))
}

pub(super) fn lettering(text: &str) -> Lettering {
    Lettering::printed(Typeface::Letters, text)
}
