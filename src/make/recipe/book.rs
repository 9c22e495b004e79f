//! What a book's settings come to: who it is for, how many puzzles fill its pages, and what is printed round them.

use super::forms::{Form, Input, must_be};
use super::options::MOST_PUZZLES;
use super::{Ages, Audience, Kind, ListedPage, Name, PageList, Recipe, Request};
use crate::base::attachment::FileId;
use crate::base::error::{Error, Result};
use crate::base::keyword::keywords;
use crate::base::words::Text;
use crate::model::solve::EndsChoice;

keywords! {
    Ink in "inks" { Colour = "colour", Black = "black" }
}

keywords! {
    /// What the front of a cover shows.
    CoverLayout in "cover-layouts" { Round = "round", Samples = "samples", Poster = "poster", Title = "title", Bare = "bare" }
}

/// The bytes of all a book's own files. With more, its project file would be too large to open.
const MOST_ATTACHED: usize = 70_000_000;

/// The options that name a file of someone's own.
pub(crate) const FILE_OPTIONS: [Name; 5] =
    [Name::Hero, Name::Goal, Name::Backdrop, Name::CoverPicture, Name::Font];

/// The pictures and the font that a book's maker has brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct OwnFiles {
    pub hero: Option<FileId>,
    pub goal: Option<FileId>,
    pub backdrop: Option<FileId>,
    pub cover: Option<FileId>,
    pub font: Option<FileId>,
}

impl Request {
    /// The ages through which a book's effort rises, if it goes by ages and not by an audience's fixed round.
    pub fn ages_in_force(&self) -> Option<Ages> {
        let has_ages = self.pack.is_some() || self.class.is_some() || self.defaults().deals_by_age;
        let by_audience = self.audience.filter(|_| has_ages).map(Ages::of);
        let of_a_pack = self.pack.map(|_| Ages::OF_A_PACK);
        let of_a_class = self.class.as_ref().map(|_| Ages::of(Audience::Ages7To10));
        self.ages.or(by_audience).or(of_a_pack).or(of_a_class).filter(|_| self.kind() == Kind::Book)
    }

    /// Its audience, or that of a book's youngest readers.
    pub fn readers(&self) -> Option<Audience> {
        self.audience.or(self.ages_in_force().map(Ages::audience))
    }

    /// With room for all the front matter, so that an author's name, which brings a copyright page, changes no puzzle.
    fn pages_before_answers(&self, count: u32) -> u32 {
        let (front, sides) = if self.blank_backs() { (4, 2) } else { (3, 1) };
        front + sides * count.div_ceil(self.per_page())
    }

    /// The most puzzles that fit in some pages, unless their answers turn out to need more room than is usual.
    pub(super) fn count_to_fill(&self, pages: u32) -> u32 {
        let answers_a_page = match self.per_page() {
            4.. => 9,
            per_page if per_page == 2 || self.readers().is_some_and(Audience::is_children) => 6,
            _ => 4,
        };
        let needed = |count: u32| self.pages_before_answers(count) + count.div_ceil(answers_a_page);
        (1..=MOST_PUZZLES).take_while(|&count| needed(count) <= pages).last().unwrap_or(1)
    }

    pub(super) fn own_files(&self) -> OwnFiles {
        OwnFiles {
            hero: self.hero,
            goal: self.goal,
            backdrop: self.backdrop,
            cover: self.cover_picture,
            font: self.font,
        }
    }

    /// Its own list of pages, brought up to date with its count, or else the one that its settings give.
    pub fn pages_in_force(&self) -> PageList {
        match &self.page_list {
            Some(list) => PageList::clone(list).with_count(self.count()),
            None => PageList::of_settings(self.count()),
        }
    }
}

impl Recipe {
    /// How many of its files are not at hand, or are of the wrong kind.
    pub(crate) fn missing_attachments(&self) -> usize {
        let is_at_hand = |&id: &FileId| {
            if self.print.own.font == Some(id) { id.font().is_some() } else { id.photo().is_some() }
        };
        self.attachments().iter().filter(|id| !is_at_hand(id)).count()
    }

    /// Refuses a recipe whose files are missing, or too large together.
    pub(crate) fn check_attachments(&self) -> Result<()> {
        let missing = self.missing_attachments();
        if missing > 0 {
            return Err(Error::input(Text::FilesMissing.with("count", missing)));
        }
        let bytes: usize =
            self.attachments().iter().filter_map(|id| id.attachment()).map(|file| file.bytes().len()).sum();
        if bytes > MOST_ATTACHED {
            Err(Error::input(Text::FilesTooLarge.with("megabytes", MOST_ATTACHED / 1_000_000)))
        } else {
            Ok(())
        }
    }

    /// No one can do a printed maze without its ends.
    pub(crate) fn with_ends(&self) -> Self {
        let changed = self.changed(|request| {
            if request.kind() == Kind::Maze && request.ends_in_force() == EndsChoice::None {
                (request.ends, request.ends_after) = (Some(EndsChoice::Across), request.edits.clone());
            }
        });
        changed.unwrap_or(self.clone())
    }

    pub(crate) fn pages_before_answers(&self, count: u32) -> u32 {
        self.request.pages_before_answers(count)
    }

    /// Only the pages that its link holds.
    pub(crate) fn edited_pages(&self) -> &[ListedPage] {
        self.request.page_list.as_ref().map_or(&[], |list| &list.pages)
    }

    pub(crate) fn page_list(&self) -> PageList {
        self.request.pages_in_force()
    }

    /// A puzzle in its book's pack, colours, ink and language, so that its link opens as its page looks.
    pub(crate) fn dressed_for(self, book: &Self, scene: u32) -> Result<Self> {
        let asked = &book.request;
        let mut request = Request { lang: asked.lang, ..self.request().clone() };
        if self.kind() == Kind::Maze {
            request.ink = asked.ink;
            if asked.pack.is_some() {
                (request.pack, request.scene) = (asked.pack, Some(scene));
                (request.story, request.paper) = (None, asked.paper);
                (request.colours, request.wall_colour, request.background) =
                    (asked.colours, asked.wall_colour, asked.background);
            }
        }
        if request == *self.request() { Ok(self) } else { self.changed(|own| *own = request) }
    }

    /// All the files that it names, each once.
    pub(crate) fn attachments(&self) -> Vec<FileId> {
        let OwnFiles { hero, goal, backdrop, cover, font } = self.print.own;
        let listed = self.edited_pages().iter().flat_map(|page| [page.picture, page.goal]).flatten();
        let mut files = Vec::new();
        for file in [hero, goal, backdrop, cover, font].into_iter().flatten().chain(listed) {
            files.extend(Some(file).filter(|file| !files.contains(file)));
        }
        files
    }
}

pub(super) struct AttachedFile;

impl Form<FileId> for AttachedFile {
    fn read(&self, text: &str, _: Kind) -> Result<FileId> {
        FileId::parse(text).ok_or_else(|| must_be(Text::AnAttachedFile, text))
    }

    fn write(&self, id: &FileId) -> String {
        id.to_string()
    }

    fn input(&self) -> Input {
        Input::File
    }
}
