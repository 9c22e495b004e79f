//! What follows from a request as a whole, and its link.

use super::options::MOST_PUZZLES;
use super::{Affects, Audience, Grades, Kind, Name, Origin, PuzzleGrid, Request};
use crate::base::words::{Setting, Value};
use crate::model::grid::{Tiling, Topology};
use crate::model::maze::Edits;
use crate::model::solve::{EndsChoice, Grade, Solver, Ties};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',');

/// The sides that a shape or a difficulty chose, and that no message may therefore blame on the user.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Fitted {
    pub width: bool,
    pub height: bool,
}

/// What an option is when it is left out, where a version has changed that.
#[derive(Clone, Copy)]
pub(super) struct Defaults {
    pub fit: bool,
    pub wrap: bool,
    /// Of a book, and of a maze that needs some.
    pub ends: EndsChoice,
    pub ties: Ties,
    /// Whether ends that are chosen for an opened maze go by its own gaps and cut none, and so are lettered in its text.
    pub keeps_as_drawn: bool,
    /// Whether a child's maze is about square, which with its story fills an upright sheet.
    pub fills_a_sheet: bool,
    /// Whether a book that names its audience's own grades is held to them, rather than to the audience's efforts.
    pub grade_of_audience_binds: bool,
    /// Whether a note that is given by its room's number is followed by the facts of the map.
    pub notes_keep_facts: bool,
    /// Whether an adventure's theme picks a plan for it.
    pub has_plans: bool,
    pub one_page: bool,
    /// Whether a shape or a word is filled with organic cells.
    pub shapes_are_organic: bool,
    /// Whether a long word is broken where it has no space or hyphen.
    pub hyphenates: bool,
    /// Whether a child's maze is carved until it has choices to make, and any mask takes its size from the audience.
    pub suits_its_audience: bool,
    /// Whether a book for an audience shuffles its kinds of maze, and rises strictly through the audience's ages.
    pub deals_by_age: bool,
    /// Whether a maze's title takes the place of its story's heading.
    pub title_replaces_story: bool,
}

impl Defaults {
    pub const LATEST: Self = Self {
        fit: true,
        wrap: true,
        ends: EndsChoice::Across,
        ties: Ties::FirstComeFirst,
        keeps_as_drawn: true,
        fills_a_sheet: true,
        grade_of_audience_binds: false,
        notes_keep_facts: true,
        has_plans: true,
        one_page: true,
        shapes_are_organic: true,
        hyphenates: false,
        suits_its_audience: true,
        deals_by_age: true,
        title_replaces_story: true,
    };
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

    /// Of a book, that of its first puzzle.
    pub(super) fn tiling(&self) -> Tiling {
        match self.grid().0[0] {
            PuzzleGrid::Maze(tiling) => tiling,
            PuzzleGrid::Dungeon => Tiling::Square,
        }
    }

    pub fn has_shape(&self) -> bool {
        self.word.is_some() || self.mask.is_some() || self.listed_shapes() > 0
    }

    pub fn is_portrait(&self) -> bool {
        self.portrait() && self.mask.is_some()
    }

    /// Whether a picture that becomes its mask is to keep its colours.
    #[cfg(any(test, feature = "cli", feature = "page"))]
    pub fn keeps_colours(&self) -> bool {
        self.defaults().shapes_are_organic || self.tiling() == Tiling::Organic
    }

    /// Whether its shape is to have organic cells if no grid is named. A mask of text gives its own cells.
    pub(super) fn prefers_organic(&self) -> bool {
        let needs_squares = self.reveal()
            || self.weave.is_some_and(|percent| percent > 0)
            || self.moves.is_some()
            || self.mask.as_ref().is_some_and(|mask| mask.by_cell);
        self.is_portrait() || self.defaults().shapes_are_organic && !needs_squares
    }

    /// How many words and named shapes there are to hand out.
    pub fn listed_shapes(&self) -> usize {
        self.words.as_ref().map_or(0, Vec::len) + self.shape.as_ref().map_or(0, Vec::len)
    }

    /// Of a book's first puzzles. A dungeon takes no word or shape.
    pub fn mazes_among(&self, puzzles: u32) -> usize {
        let grids = self.grid().0;
        let mazes = |some: &[PuzzleGrid]| some.iter().filter(|&&grid| grid != PuzzleGrid::Dungeon).count();
        let (rounds, rest) = (puzzles as usize / grids.len(), puzzles as usize % grids.len());
        rounds * mazes(&grids) + mazes(&grids[..rest])
    }

    pub(super) fn default_count(&self) -> u32 {
        if let Some(class) = &self.class {
            return class.len() as u32;
        }
        if let Some(pages) = self.pages {
            return self.count_to_fill(pages);
        }
        match self.listed_shapes() {
            listed if listed > 1 || self.words.is_some() => {
                (1..=MOST_PUZZLES).find(|&count| self.mazes_among(count) >= listed).unwrap_or(listed as u32)
            }
            // Enough pages for a printer to bind.
            _ if self.readers().is_some() => 24,
            _ => 12,
        }
    }

    pub(super) fn default_fit(&self) -> bool {
        self.kind() == Kind::Book && self.defaults().fit
    }

    pub fn has_dungeons(&self) -> bool {
        self.kind() == Kind::Dungeon || self.grid().0.contains(&PuzzleGrid::Dungeon)
    }

    /// Whether a size that is not given follows from a shape or a difficulty rather than from the defaults.
    pub fn sizes_itself(&self) -> bool {
        self.kind() == Kind::Book || self.has_shape() || self.difficulty.is_some()
    }

    pub fn default_size(&self) -> (u32, u32) {
        if let Some(design) = &self.design {
            return design.size();
        }
        if let Some(layout) = &self.layout {
            return layout.square.extent();
        }
        if self.kind() == Kind::Maze && self.floors() > 1 {
            return self.size_of_a_floor();
        }
        if let (Some(audience), [PuzzleGrid::Maze(tiling)], Kind::Maze) =
            (self.audience, &self.grid().0[..], self.kind())
        {
            let is_upright = self.defaults().fills_a_sheet && audience.is_children() && !self.sizes_itself();
            return if is_upright {
                tiling.size_for(audience.cells().into(), 1.0)
            } else {
                audience.size(*tiling)
            };
        }
        match self.kind() {
            Kind::Dungeon if self.size_follows_rooms() => self.size_by_rooms(),
            Kind::Dungeon => (81, 51),
            Kind::Compare => (100, 100),
            Kind::Maze | Kind::Book => (30, 20),
        }
    }

    /// The floors share out the cells of a plain maze, as long as each is still a puzzle.
    fn size_of_a_floor(&self) -> (u32, u32) {
        const FEWEST: u32 = 30;
        let cells = self.audience.map_or(600, Audience::cells);
        let aspect = if self.floors() == 2 { 0.75 } else { 1.25 };
        self.tiling().size_for((cells / self.floors()).max(FEWEST).into(), aspect)
    }

    pub fn size(&self) -> (u32, u32) {
        let (width, height) = self.default_size();
        (self.width.unwrap_or(width), self.height.unwrap_or(height))
    }

    /// Of a book. A size that is given decides the grades, so none is then ruled out.
    pub fn default_grades(&self) -> Grades {
        let is_sized = self.width.is_some() || self.height.is_some();
        let of_ages = self.ages_in_force().map(|ages| ages.at(0.0).effort as u32..ages.at(1.0).effort as u32);
        match self.audience.map(Audience::efforts).or(of_ages) {
            Some(efforts) if !is_sized => Grades::between(Grade::of(efforts.start), Grade::of(efforts.end)),
            _ => Grades::between(Grade::Easy, if is_sized { Grade::Expert } else { Grade::Hard }),
        }
    }

    pub(super) fn default_ends(&self) -> EndsChoice {
        match self.kind() {
            Kind::Compare => EndsChoice::Corners,
            Kind::Book => self.defaults().ends,
            Kind::Maze
                if self.audience.is_some()
                    || self.reveal()
                    || self.is_portrait()
                    || self.pack.is_some()
                    || self.trail.is_some() =>
            {
                EndsChoice::Across
            }
            Kind::Maze if self.difficulty.is_some() => EndsChoice::Suggested,
            Kind::Maze | Kind::Dungeon => EndsChoice::None,
        }
    }

    /// The ends that were asked for, or the default ones where there are none and something needs them.
    pub fn ends_in_force(&self) -> EndsChoice {
        let are_needed = match self.kind() {
            Kind::Dungeon => false,
            Kind::Book => true,
            Kind::Maze | Kind::Compare => {
                self.solution()
                    || self.answer()
                    || self.from.or(self.to).is_some()
                    || self.trail.is_some()
                    || self.pack.is_some()
                    || self.moves.is_some()
                    || self.solver_in_force() != Solver::None
                    || self.distances == Some(Origin::Start)
            }
        };
        match self.ends() {
            EndsChoice::None if are_needed => self.defaults().ends,
            ends => ends,
        }
    }

    /// Ends that are only now brought in go by the maze as it is now.
    pub fn edits_before_ends(&self) -> Option<Edits> {
        match (self.ends(), self.ends_in_force()) {
            (_, EndsChoice::None | EndsChoice::Cells(..)) => None,
            (EndsChoice::None, _) => self.edits.clone(),
            _ => self.ends_after.clone(),
        }
    }

    /// The fragment of a link, with the settings that affect no more than `depth`.
    ///
    /// Saved games are found by this text and files carry it, so what it holds and leaves out is fixed.
    pub fn link(&self, depth: Affects) -> String {
        self.link_of(|affects| affects <= depth)
    }

    pub fn link_of(&self, is_wanted: impl Fn(Affects) -> bool) -> String {
        let mut whole = Self {
            version: Some(self.version()),
            kind: Some(self.kind()),
            ends: Some(self.ends_in_force()),
            ends_after: self.edits_before_ends(),
            ..self.clone()
        };
        if !self.sizes_itself() && !self.size_follows_rooms() {
            let (width, height) = self.size();
            (whole.width, whole.height) = (Some(width), Some(height));
        }
        whole.printed(&|name, text| {
            is_wanted(name.descriptor().affects)
                && (self.prints_default_of(name) || self.default_text(name).as_deref() != Some(text))
        })
    }

    /// The same with just what was given, so that a later change still picks the size or the ends that were left out.
    pub fn link_as_given(&self) -> String {
        self.printed(&|_, _| true)
    }

    fn printed(&self, is_printed: &dyn Fn(Name, &str) -> bool) -> String {
        let mut pairs = Vec::new();
        for &name in Name::ALL {
            if let Some(text) = self.text(name).filter(|text| is_printed(name, text)) {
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
            Name::Version | Name::Kind => true,
            // The default goes by the seed, so to name it is to keep it through the next.
            Name::Plan => self.is_adventure(),
            // The page starts its books with these, and a later page may start them otherwise.
            Name::Ends => self.kind() == Kind::Book && self.defaults().ends == EndsChoice::Across,
            // An audience varies these from page to page, so to name even the default one is a choice.
            Name::Algorithm | Name::Walls | Name::Weave | Name::Story | Name::Reveal | Name::Braid
                if self.kind() == Kind::Book && self.readers().is_some() =>
            {
                true
            }
            Name::Floors => self.ages_in_force().is_some(),
            // A book's mazes and dungeons have different defaults, so to name either one changes the other kind.
            Name::Algorithm => self.kind() == Kind::Book && self.has_dungeons(),
            Name::Grid | Name::PerPage | Name::Loops | Name::DeadEnds => self.kind() == Kind::Book,
            _ => false,
        }
    }
}
