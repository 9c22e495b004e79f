//! A book as a list of pages. The link holds it once its maker has changed a page; until then the settings give it.
//!
//! Its puzzles are numbered, and its answers laid out, by their order in the list. docs/formats.md has its form in a link.

use super::forms::read;
use super::lists::Wording;
use super::{Kind, Name};
use crate::base::attachment::FileId;
use crate::base::error::{Error, Result};
use crate::base::font::composed;
use crate::base::keyword::{Keyword, keywords};
use crate::base::packing::{Packer, Unpacker};
use crate::base::words::Text;
use crate::model::shape::Pack;

const VERSION: u32 = 1;
const MOST_ROLLS: u32 = 100_000;
/// The pages that the settings give have ids below this, and those that are added have ids from it.
const FIRST_ADDED: u32 = 10_000;

keywords! {
    /// A link holds each by its place here.
    PageKind in "page-kinds" {
        Puzzle = "puzzle",
        Title = "title",
        Copyright = "copyright",
        HowTo = "how-to",
        Answers = "answers",
        Text = "text",
        Picture = "picture",
        BelongsTo = "belongs-to",
        Certificate = "certificate",
        Blank = "blank",
    }
}

/// Which maze a page has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PuzzleSource {
    /// Its place among those that the book's settings give, if it was one of them.
    pub dealt: Option<u32>,
    /// Its own recipe, which comes before that.
    pub link: Option<String>,
    /// How often it has been rolled again, and made harder or easier.
    pub roll: u32,
    pub steps: i32,
}

/// An entry of the list. Several puzzles may share a page, and the answers take as many as they need.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ListedPage {
    pub id: u32,
    pub kind: PageKind,
    pub heading: Option<String>,
    pub text: Option<String>,
    /// A page's picture, or a puzzle's hero.
    pub picture: Option<FileId>,
    pub goal: Option<FileId>,
    pub source: PuzzleSource,
    pub is_locked: bool,
    /// Which of its pack's stories it has, from 1, if that was chosen.
    pub scene: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PageList {
    /// How many puzzles the settings gave when it was last brought up to date.
    dealt: u32,
    pub pages: Vec<ListedPage>,
}

impl PageKind {
    /// The id of the one page of this kind that the settings give.
    pub fn fixed_id(self) -> u32 {
        self as u32
    }
}

impl ListedPage {
    pub const LONGEST_HEADING: usize = 100;
    pub const LONGEST_TEXT: usize = 3000;
    pub const MOST_STEPS: i32 = 8;

    /// As the settings give it.
    pub fn dealt(index: u32) -> Self {
        let source = PuzzleSource { dealt: Some(index), ..PuzzleSource::default() };
        Self { id: PageKind::ALL.len() as u32 + index, source, ..Self::default() }
    }

    pub fn is_a_puzzle(&self) -> bool {
        self.kind == PageKind::Puzzle
    }

    fn has_its_maze(&self) -> bool {
        !self.is_a_puzzle() || self.source.dealt.is_some() || self.source.link.is_some()
    }

    fn is_its_makers(&self) -> bool {
        self.id >= FIRST_ADDED || self.heading.is_some() || self.picture.or(self.goal).is_some()
    }

    /// Blank text clears it.
    pub fn set_heading(&mut self, text: &str) -> Result<()> {
        read(&Wording(Self::LONGEST_HEADING), text, Kind::Book, &mut self.heading)
            .map_err(|error| error.about(Name::Heading))
    }

    /// It keeps its line breaks.
    pub fn set_text(&mut self, text: &str) -> Result<()> {
        let text =
            Vec::from_iter(composed(text).trim().lines().map(|line| line.replace(char::is_control, " ")))
                .join("\n");
        if text.chars().count() > Self::LONGEST_TEXT {
            return Err(Error::of(Name::PageList, Text::PageTextTooLong.with("most", Self::LONGEST_TEXT)));
        }
        self.text = Some(text).filter(|text| !text.is_empty());
        Ok(())
    }

    fn encode(&self, out: &mut Packer) {
        let PuzzleSource { dealt, link, roll, steps } = &self.source;
        out.put(&[self.id, self.kind as u32, dealt.map_or(0, |index| index + 1), *roll]);
        out.put(&[(steps + Self::MOST_STEPS) as u32, self.is_locked.into(), self.scene.unwrap_or(0)]);
        let [picture, goal] = [self.picture, self.goal].map(|file| file.map(|id| id.to_string()));
        for text in [&self.heading, &self.text, &picture, &goal, link] {
            out.put_text(text.as_deref().unwrap_or_default());
        }
    }

    fn decode(from: &mut Unpacker) -> Option<Self> {
        let (id, kind) = (from.up_to(u32::MAX / 2)?, from.one_of(PageKind::ALL)?);
        let (dealt, roll) = (from.number()?.checked_sub(1), from.up_to(MOST_ROLLS)?);
        let steps = from.up_to(2 * Self::MOST_STEPS as u32)? as i32 - Self::MOST_STEPS;
        let (is_locked, scene) =
            (from.up_to(1)? == 1, Some(from.up_to(Pack::SCENES)?).filter(|&scene| scene > 0));
        let mut text = |longest: usize| {
            let text = from.text().filter(|text| text.chars().count() <= longest)?;
            Some(Some(text).filter(|text| !text.is_empty()))
        };
        let (heading, words) = (text(Self::LONGEST_HEADING)?, text(Self::LONGEST_TEXT)?);
        let [picture, goal] = [text(16)?, text(16)?].map(|name| name.and_then(|name| FileId::parse(&name)));
        let source = PuzzleSource { dealt, link: text(usize::MAX)?, roll, steps };
        Some(Self { id, kind, heading, text: words, picture, goal, source, is_locked, scene })
            .filter(Self::has_its_maze)
    }
}

impl PageList {
    pub const LONGEST: usize = 2500;

    /// The copyright page and how to play are always listed, and are printed if the settings call for them.
    pub fn of_settings(count: u32) -> Self {
        let fixed = |kind: PageKind| ListedPage { id: kind.fixed_id(), kind, ..ListedPage::default() };
        let front = [PageKind::Title, PageKind::Copyright, PageKind::HowTo].map(fixed);
        let pages =
            front.into_iter().chain((0..count).map(ListedPage::dealt)).chain([fixed(PageKind::Answers)]);
        Self { dealt: count, pages: pages.collect() }
    }

    /// The same for a book whose settings now give another number of puzzles. No page that its maker added or wrote on is lost.
    pub fn with_count(mut self, count: u32) -> Self {
        for page in &mut self.pages {
            let Some(index) = page.source.dealt.take_if(|index| *index >= count) else { continue };
            if page.source.link.is_none() && page.is_its_makers() {
                page.source.dealt = Some(count - 1);
                page.source.roll = (page.source.roll + index) % MOST_ROLLS + 1;
            }
        }
        self.pages.retain(ListedPage::has_its_maze);
        (self.dealt..count).for_each(|index| self.deal(index, self.after_the_puzzles()));
        Self { dealt: count, ..self }
    }

    /// The same for a class that has changed. Each sheet goes with its child.
    pub fn with_class(mut self, before: &[String], after: &[String]) -> Self {
        let mut newcomers = Vec::from_iter((0..).zip(after));
        let mut place_of = |name: &String| {
            let known = newcomers.iter().position(|&(_, other)| other == name)?;
            Some(newcomers.remove(known).0)
        };
        let places = Vec::from_iter(before.iter().map(&mut place_of));
        self.pages.retain_mut(|page| {
            let Some(index) = page.source.dealt else { return true };
            page.source.dealt = places.get(index as usize).copied().flatten();
            page.source.dealt.is_some()
        });
        for (index, _) in newcomers {
            let next = self.pages.iter().position(|page| page.source.dealt > Some(index));
            self.deal(index, next.unwrap_or(self.after_the_puzzles()));
        }
        Self { dealt: after.len() as u32, ..self }
    }

    fn deal(&mut self, index: u32, place: usize) {
        let page = ListedPage::dealt(index);
        let id = if self.position(page.id).is_some() { self.fresh_id() } else { page.id };
        self.pages.insert(place, ListedPage { id, ..page });
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &ListedPage> {
        self.pages.iter().filter(|page| page.is_a_puzzle())
    }

    pub fn position(&self, id: u32) -> Option<usize> {
        self.pages.iter().position(|page| page.id == id)
    }

    pub fn get(&self, id: u32) -> Option<&ListedPage> {
        self.pages.iter().find(|page| page.id == id)
    }

    pub fn fresh_id(&self) -> u32 {
        self.pages.iter().map(|page| page.id + 1).fold(FIRST_ADDED, u32::max)
    }

    /// One that no page has, so that two copies of a puzzle do not roll the same.
    pub fn fresh_roll(&self) -> u32 {
        self.puzzles().map(|page| page.source.roll).max().unwrap_or(0) % MOST_ROLLS + 1
    }

    pub fn after_the_puzzles(&self) -> usize {
        let answers = || self.pages.iter().position(|page| page.kind == PageKind::Answers);
        self.pages
            .iter()
            .rposition(ListedPage::is_a_puzzle)
            .map(|last| last + 1)
            .or_else(answers)
            .unwrap_or(0)
    }

    pub(super) fn encode(&self) -> String {
        let mut out = Packer::default();
        out.put(&[VERSION, self.dealt, self.pages.len() as u32]);
        self.pages.iter().for_each(|page| page.encode(&mut out));
        out.finish()
    }

    pub(super) fn decode(text: &str) -> Option<Self> {
        let mut from = Unpacker::open(text)?;
        from.number().filter(|&version| version == VERSION)?;
        let (dealt, count) = (from.up_to(Self::LONGEST as u32)?, from.up_to(Self::LONGEST as u32)?);
        let pages = (0..count).map(|_| ListedPage::decode(&mut from)).collect::<Option<Vec<_>>>()?;
        let has_answers = pages.iter().filter(|page| page.kind == PageKind::Answers).count() == 1;
        (from.is_done() && has_answers).then_some(Self { dealt, pages })
    }
}
