//! What follows from a request as a whole, and its link.

use super::options::MOST_PUZZLES;
use super::{Affects, Ground, Kind, Micrometres, Name, Origin, Request};
use crate::grid::Lattice;
use crate::solve::{EndsChoice, Solver};
use crate::words::{Phrase, Setting, Text, Value};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',');

/// The sides that a shape or a difficulty chose, and that no message may therefore blame on the user.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Fitted {
    pub width: bool,
    pub height: bool,
}

impl Name {
    pub fn name(self) -> &'static str {
        self.descriptor().name
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|known| known.name() == name || known.descriptor().aliases.contains(&name))
    }

    pub fn is_for(self, kind: Kind) -> bool {
        self.descriptor().kinds.contains(&kind)
    }
}

impl From<Name> for Setting {
    fn from(name: Name) -> Self {
        Self(name.name())
    }
}

impl From<Name> for Value {
    fn from(name: Name) -> Self {
        Self::Setting(name.into())
    }
}

impl Request {
    /// The same as a request for another kind, without what that has no use for.
    pub fn as_kind(&self, kind: Kind) -> Self {
        let mut request = Self { kind: Some(kind), ..self.clone() };
        for &name in Name::ALL.iter().filter(|name| !name.is_for(kind)) {
            request.clear(name);
        }
        request
    }

    /// The size of a cell in a solid or a cutting file. A picture has none unless it is given.
    pub fn solid_cell(&self) -> Micrometres {
        self.cell_mm.unwrap_or(Micrometres(10_000))
    }

    /// Whether its walls are not as an algorithm left them.
    pub fn is_altered(&self) -> bool {
        self.layout.is_some() || self.edits.is_some()
    }

    /// Whether it is a comparison of two solvers on one maze.
    pub fn is_race(&self) -> bool {
        self.vs_solver() != Solver::None
    }

    /// A race needs a runner on the left too.
    pub fn solver_in_force(&self) -> Solver {
        match self.solver() {
            Solver::None if self.is_race() => Solver::BreadthFirst,
            solver => solver,
        }
    }

    pub fn has_shape(&self) -> bool {
        self.word.is_some() || self.mask.is_some() || self.listed_shapes() > 0
    }

    /// How many words and named shapes there are to hand out.
    pub fn listed_shapes(&self) -> usize {
        self.words.as_ref().map_or(0, Vec::len) + self.shape.as_ref().map_or(0, Vec::len)
    }

    /// Of a book's first puzzles. A dungeon takes no word or shape.
    pub fn mazes_among(&self, puzzles: u32) -> usize {
        let grounds = self.grid().0;
        let mazes = |some: &[Ground]| some.iter().filter(|&&ground| ground != Ground::Dungeon).count();
        let (rounds, rest) = (puzzles as usize / grounds.len(), puzzles as usize % grounds.len());
        rounds * mazes(&grounds) + mazes(&grounds[..rest])
    }

    pub(super) fn usual_count(&self) -> u32 {
        match self.listed_shapes() {
            listed if listed > 1 || self.words.is_some() => {
                (1..=MOST_PUZZLES).find(|&count| self.mazes_among(count) >= listed).unwrap_or(listed as u32)
            }
            // Enough pages for a printer to bind.
            _ if self.audience.is_some() => 24,
            _ => 12,
        }
    }

    /// Whether it has a name that version 1 lacked, and so can take a better default without changing a result.
    fn has_print_defaults(&self) -> bool {
        self.audience.is_some() || self.words.is_some() || self.shape.is_some() || self.reveal()
    }

    pub fn usual_copyright(&self) -> Option<Phrase> {
        self.author.as_deref().map(|author| Text::CopyrightOf.with("author", author))
    }

    pub(super) fn usual_fit(&self) -> bool {
        self.kind() == Kind::Book && self.has_print_defaults()
    }

    pub(super) fn usual_wrap(&self) -> bool {
        self.has_print_defaults() || self.fit()
    }

    pub fn has_dungeons(&self) -> bool {
        self.kind() == Kind::Dungeon || self.grid().0.contains(&Ground::Dungeon)
    }

    /// Whether a size that is not given follows from a shape or a difficulty rather than from the defaults.
    pub fn sizes_itself(&self) -> bool {
        self.kind() == Kind::Book || self.has_shape() || self.difficulty.is_some()
    }

    pub fn usual_size(&self) -> (u32, u32) {
        if let Some(layout) = &self.layout {
            return layout.square.extent();
        }
        if let (Some(audience), [Ground::Maze(tiling)], Kind::Maze) =
            (self.audience, &self.grid().0[..], self.kind())
        {
            return audience.size(*tiling);
        }
        match self.kind() {
            Kind::Dungeon => (81, 51),
            Kind::Compare => (100, 100),
            Kind::Maze | Kind::Book => (30, 20),
        }
    }

    pub fn size(&self) -> (u32, u32) {
        let (width, height) = self.usual_size();
        (self.width.unwrap_or(width), self.height.unwrap_or(height))
    }

    pub(super) fn usual_ends(&self) -> EndsChoice {
        match self.kind() {
            Kind::Compare => EndsChoice::Corners,
            Kind::Book if self.has_print_defaults() => EndsChoice::Across,
            Kind::Book => EndsChoice::Suggested,
            Kind::Maze if self.audience.is_some() || self.reveal() => EndsChoice::Across,
            Kind::Maze if self.difficulty.is_some() => EndsChoice::Suggested,
            Kind::Maze | Kind::Dungeon => EndsChoice::None,
        }
    }

    /// The ends that were asked for, or the suggested ones where there are none and something needs them.
    pub fn ends_in_force(&self) -> EndsChoice {
        let are_needed = match self.kind() {
            Kind::Dungeon => false,
            Kind::Book => true,
            Kind::Maze | Kind::Compare => {
                self.solution()
                    || self.answer()
                    || self.solver_in_force() != Solver::None
                    || self.distances == Some(Origin::Start)
            }
        };
        match self.ends() {
            EndsChoice::None if are_needed && self.has_print_defaults() => EndsChoice::Across,
            EndsChoice::None if are_needed => EndsChoice::Suggested,
            ends => ends,
        }
    }

    /// The fragment of a link, with the settings that affect no more than `depth`.
    ///
    /// Saved games are found by this text and files carry it, so what it holds and leaves out is fixed.
    pub fn link(&self, depth: Affects) -> String {
        let mut whole = Self {
            version: Some(1),
            kind: Some(self.kind()),
            ends: Some(self.ends_in_force()),
            ..self.clone()
        };
        if !self.sizes_itself() {
            let (width, height) = self.size();
            (whole.width, whole.height) = (Some(width), Some(height));
        }
        let mut pairs = Vec::new();
        for &name in Name::ALL.iter().filter(|name| name.descriptor().affects <= depth) {
            let Some(text) = whole.text(name) else { continue };
            if self.prints_default_of(name) || self.default_text(name).as_ref() != Some(&text) {
                pairs.push(format!("{}={}", name.name(), utf8_percent_encode(&text, ESCAPED)));
            }
        }
        let mut link = pairs.join("&");
        // Punctuation at the very end would be taken for part of the sentence.
        if let Some(last) = link.chars().next_back().filter(char::is_ascii_punctuation) {
            link.pop();
            link += &format!("%{:02X}", u32::from(last));
        }
        link
    }

    fn prints_default_of(&self, name: Name) -> bool {
        match name {
            Name::Kind => true,
            // The page starts its books with these, and a later page may start them otherwise.
            Name::Ends => self.kind() == Kind::Book && self.has_print_defaults(),
            // An audience varies these from page to page, so to name even the usual one is a choice.
            Name::Algorithm | Name::Walls | Name::Weave | Name::Story | Name::Reveal | Name::Braid
                if self.kind() == Kind::Book && self.audience.is_some() =>
            {
                true
            }
            // A book's mazes and dungeons have different defaults, so to name either one changes the other kind.
            Name::Algorithm => self.kind() == Kind::Book && self.has_dungeons(),
            Name::Grid | Name::PerPage | Name::Loops | Name::DeadEnds => self.kind() == Kind::Book,
            _ => false,
        }
    }
}
