//! The values that have a form of their own: sides, grids, grades, ends, origins, lengths, masks and layouts.

use super::forms::{Form, Input, Number, OneOf, keyword, must_be, whole_number};
use super::version_1::LATEST;
use super::{Kind, PageList};
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::words::{Language, Phrase, Text, Value};
use crate::model::dungeon::design::Design;
use crate::model::dungeon::notebook::Notebook;
use crate::model::grid::Tiling;
use crate::model::maze::{Edits, Layout};
use crate::model::shape::{Cutout, Stencil};
use crate::model::solve::{EndsChoice, Grade, Moves};
use std::sync::Arc;

pub(super) struct Version;

impl Form<u32> for Version {
    fn read(&self, text: &str, _: Kind) -> Result<u32> {
        match whole_number(text) {
            Some(known @ 1..=LATEST) => Ok(known),
            Some(newer @ 1..) => Err(Error::input(Text::NewerLink.with("version", newer.to_string()))),
            _ => Err(must_be(Phrase::either(1..=LATEST), text)),
        }
    }

    fn write(&self, version: &u32) -> String {
        version.to_string()
    }

    fn input(&self) -> Input {
        Input::Number
    }
}

/// A width or height, whose range depends on what it measures.
pub(super) struct SideLength;

impl Form<u32> for SideLength {
    fn read(&self, text: &str, kind: Kind) -> Result<u32> {
        let range = if kind == Kind::Dungeon { Number(7, 100_000) } else { Number(1, 1_000_000) };
        range.read(text, kind)
    }

    fn write(&self, length: &u32) -> String {
        length.to_string()
    }

    fn input(&self) -> Input {
        Input::Number
    }
}

/// What a puzzle is laid out on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PuzzleGrid {
    Maze(Tiling),
    Dungeon,
}

impl PuzzleGrid {
    pub fn all() -> impl Iterator<Item = Self> {
        Tiling::ALL.iter().copied().map(Self::Maze).chain([Self::Dungeon])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Maze(tiling) => tiling.name(),
            Self::Dungeon => Kind::Dungeon.name(),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|grid| grid.name().eq_ignore_ascii_case(name.trim()))
    }
}

/// A book's puzzles take these in turn. Anything else has just one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grids(pub Vec<PuzzleGrid>);

pub(super) struct GridList;

impl Form<Grids> for GridList {
    fn read(&self, text: &str, kind: Kind) -> Result<Grids> {
        const LONGEST: usize = 100;
        if kind != Kind::Book {
            return Ok(Grids(vec![PuzzleGrid::Maze(OneOf.read(text, kind)?)]));
        }
        let words = text.split([',', ' ']).filter(|word| !word.is_empty()).take(LONGEST);
        match words.map(PuzzleGrid::named).collect::<Option<Vec<_>>>() {
            Some(grids) if !grids.is_empty() => Ok(Grids(grids)),
            _ => Err(must_be(
                Text::AListOf.with("choices", Phrase::either(PuzzleGrid::all().map(PuzzleGrid::name))),
                text,
            )),
        }
    }

    fn write(&self, Grids(grids): &Grids) -> String {
        grids.iter().map(|grid| grid.name()).collect::<Vec<_>>().join(",")
    }

    fn input(&self) -> Input {
        Input::among::<Tiling>()
    }
}

/// The two differ only in a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grades {
    pub easiest: Grade,
    pub hardest: Grade,
}

impl Grades {
    pub fn between(one: Grade, other: Grade) -> Self {
        Self { easiest: one.min(other), hardest: one.max(other) }
    }
}

pub(super) struct GradeRange;

impl Form<Grades> for GradeRange {
    fn read(&self, text: &str, kind: Kind) -> Result<Grades> {
        let words = text.split(|c: char| !c.is_alphanumeric());
        let words = words.filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("to"));
        let allowed = Phrase::either(Grade::names());
        match words.map(keyword).collect::<Option<Vec<Grade>>>().as_deref() {
            Some(&[only]) => Ok(Grades::between(only, only)),
            Some(&[one, other]) if one == other || kind == Kind::Book => Ok(Grades::between(one, other)),
            _ if kind == Kind::Book => Err(must_be(Text::OrARange.with("grades", allowed), text)),
            _ => Err(must_be(allowed, text)),
        }
    }

    fn write(&self, &Grades { easiest, hardest }: &Grades) -> String {
        if easiest == hardest {
            easiest.name().into()
        } else {
            format!("{}-{}", easiest.name(), hardest.name())
        }
    }

    fn input(&self) -> Input {
        Input::among::<Grade>()
    }
}

pub(super) struct EndsOrCells;

impl Form<EndsChoice> for EndsOrCells {
    fn read(&self, text: &str, _: Kind) -> Result<EndsChoice> {
        EndsChoice::named(&british(text)).or_else(|| EndsChoice::of_cells(text)).ok_or_else(|| {
            must_be(Text::OrTwoCells.with("choices", Phrase::either(EndsChoice::names())), text)
        })
    }

    fn write(&self, choice: &EndsChoice) -> String {
        match choice {
            EndsChoice::Cells(start, finish) => format!("{start},{finish}"),
            rule => rule.name().into(),
        }
    }

    fn input(&self) -> Input {
        Input::among::<EndsChoice>()
    }
}

/// A column and a row.
pub(super) struct Place;

/// From text such as `3,4` or `(3, 4)`.
pub(crate) fn place(text: &str) -> Result<(u32, u32)> {
    let numbers = text.trim().trim_matches(['(', ')', '[', ']']).split_once([',', ';', ' ']);
    numbers
        .and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()))
        .ok_or_else(|| must_be(Text::APlace, text))
}

impl Form<(u32, u32)> for Place {
    fn read(&self, text: &str, _: Kind) -> Result<(u32, u32)> {
        place(text)
    }

    fn write(&self, (x, y): &(u32, u32)) -> String {
        format!("{x},{y}")
    }

    fn input(&self) -> Input {
        Input::Text
    }
}

pub(super) struct MoveList;

impl Form<Moves> for MoveList {
    fn read(&self, text: &str, _: Kind) -> Result<Moves> {
        Moves::read(text)
    }

    fn write(&self, moves: &Moves) -> String {
        moves.text()
    }

    fn input(&self) -> Input {
        Input::Text
    }
}

fn british(text: &str) -> String {
    text.to_ascii_lowercase().replace("center", "centre")
}

/// The cell that a distance map is measured from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Start,
    Centre,
    Cell(u32),
}

pub(super) struct OriginOrNone;

impl Form<Origin> for OriginOrNone {
    fn read(&self, text: &str, _: Kind) -> Result<Origin> {
        match &*british(text) {
            "start" => Ok(Origin::Start),
            "centre" => Ok(Origin::Centre),
            _ => whole_number(text).map(Origin::Cell).ok_or_else(|| must_be(Text::AnOrigin, text)),
        }
    }

    fn write(&self, origin: &Origin) -> String {
        match origin {
            Origin::Start => "start".into(),
            Origin::Centre => "centre".into(),
            Origin::Cell(number) => number.to_string(),
        }
    }

    fn input(&self) -> Input {
        Input::Text
    }

    fn is_blank(&self, text: &str) -> bool {
        text.is_empty() || text.eq_ignore_ascii_case("none")
    }
}

/// People type millimetres. Whole micrometres print and compare exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Micrometres(pub u32);

impl Micrometres {
    pub fn millimetres(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// Takes `7.5`, `7,5` and `7.5 mm`, but not `1,000`, which has two meanings.
    fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        Self::parse_number(text.strip_suffix("mm").unwrap_or(&text).trim_end())
    }

    pub(super) fn parse_number(text: &str) -> Option<Self> {
        let (whole, part) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let is_ambiguous = text.contains(',') && part.len() == 3 && whole != "0";
        if is_ambiguous
            || part.len() > 3
            || whole.len() + part.len() == 0
            || !part.bytes().all(|byte| byte.is_ascii_digit())
        {
            return None;
        }
        format!("{whole}{part:0<3}").parse().ok().map(Self)
    }
}

/// In millimetres.
impl std::fmt::Display for Micrometres {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let text = format!("{}.{:03}", self.0 / 1000, self.0 % 1000);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// From the first to the second, in micrometres.
pub(super) struct Length(pub u32, pub u32);

impl Form<Micrometres> for Length {
    fn read(&self, text: &str, _: Kind) -> Result<Micrometres> {
        let [least, most] = [self.0, self.1].map(Micrometres);
        Micrometres::parse(text)
            .filter(|length| (least..=most).contains(length))
            .ok_or_else(|| must_be(Text::ALength.with("least", least).with("most", most), text))
    }

    fn write(&self, length: &Micrometres) -> String {
        length.to_string()
    }

    fn input(&self) -> Input {
        Input::Decimal
    }
}

/// A value with its text in a link, which is kept as it came: another compressor might write other bytes.
#[derive(Clone)]
pub(crate) struct Packed<T> {
    pub value: Arc<T>,
    text: Arc<str>,
}

impl<T> PartialEq for Packed<T> {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl<T> std::fmt::Debug for Packed<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

impl<T> std::ops::Deref for Packed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

pub(crate) type Mask = Packed<Cutout>;

impl From<Stencil> for Mask {
    fn from(stencil: Stencil) -> Self {
        Cutout::from(stencil).into()
    }
}

/// What a link holds whole, since no seed gives it.
pub(crate) trait Packable: Sized {
    fn pack(&self) -> String;
    fn unpack(text: &str) -> Option<Self>;
}

macro_rules! packable {
    ($($type:ty),*) => {$(
        impl Packable for $type {
            fn pack(&self) -> String {
                self.encode()
            }

            fn unpack(text: &str) -> Option<Self> {
                Self::decode(text)
            }
        }
    )*};
}
packable!(Cutout, Layout, Design, Notebook, PageList);

impl<T: Packable> From<T> for Packed<T> {
    fn from(value: T) -> Self {
        Self { text: value.pack().into(), value: Arc::new(value) }
    }
}

pub(super) struct Whole;

impl<T: Packable> Form<Packed<T>> for Whole {
    fn read(&self, text: &str, _: Kind) -> Result<Packed<T>> {
        let value = T::unpack(text).ok_or_else(|| Error::input(Text::LinkPartDamaged))?;
        Ok(Packed { value: Arc::new(value), text: text.into() })
    }

    fn write(&self, packed: &Packed<T>) -> String {
        packed.text.to_string()
    }

    fn input(&self) -> Input {
        Input::File
    }
}

pub(super) struct EditList;

impl Form<Edits> for EditList {
    fn read(&self, text: &str, _: Kind) -> Result<Edits> {
        Edits::decode(text).ok_or_else(|| Error::input(Text::LinkPartDamaged))
    }

    fn write(&self, edits: &Edits) -> String {
        edits.encode()
    }

    fn input(&self) -> Input {
        Input::File
    }
}

pub(super) struct MaskBits;

impl Form<Mask> for MaskBits {
    fn read(&self, text: &str, _: Kind) -> Result<Mask> {
        let cutout = Cutout::decode(text).ok_or_else(|| Error::input(Text::MaskDamaged))?;
        Ok(Mask { value: Arc::new(cutout), text: text.into() })
    }

    fn write(&self, mask: &Mask) -> String {
        mask.text.to_string()
    }

    fn input(&self) -> Input {
        Input::File
    }
}

impl From<Micrometres> for Value {
    fn from(length: Micrometres) -> Self {
        Self::Decimal(length.to_string())
    }
}

pub(super) struct LanguageTag;

impl Form<Language> for LanguageTag {
    fn read(&self, text: &str, _: Kind) -> Result<Language> {
        Language::of_tag(text).ok_or_else(|| must_be(Phrase::either(Language::names()), text))
    }

    fn write(&self, language: &Language) -> String {
        language.name().into()
    }

    fn input(&self) -> Input {
        Input::among::<Language>()
    }
}
