//! Who a puzzle is for, and the choices that suit them. Any name that is given overrides these.

use super::{Kind, PuzzleGrid, Recipe, Request, Walls};
use crate::base::keyword::{Keyword, keywords};
use crate::base::rng::Rng;
use crate::base::words::{Label, Phrase, Text, Value};
use crate::model::grid::Tiling::{self, Organic, Square};
use crate::model::shape::Story;
use std::ops::Range;

keywords! {
    Audience in "audiences" {
        Ages4To6 = "ages-4-6",
        Ages7To10 = "ages-7-10",
        Teens = "teens",
        Adults = "adults",
    }
}

impl Recipe {
    /// Of a book that has none of its own.
    pub(crate) fn default_title(&self) -> Phrase {
        if let Some(pack) = self.style.pack {
            return Text::Verbatim
                .with("text", Value::Label(Label { family: "pack-titles", name: pack.name() }));
        }
        let title = match self.request.readers() {
            _ if self.request.class.is_some() => Text::TitleForAClass,
            Some(Audience::Ages4To6) => Text::TitleForAges4To6,
            Some(Audience::Ages7To10) => Text::TitleForAges7To10,
            Some(Audience::Teens) => Text::TitleForTeens,
            Some(Audience::Adults) => Text::TitleForAdults,
            None => Text::BookTitle,
        };
        title.into()
    }
}

impl Audience {
    pub fn is_children(self) -> bool {
        self <= Self::Ages7To10
    }

    /// From a book's first puzzle to its last.
    pub fn efforts(self) -> Range<u32> {
        [30..110, 130..460, 450..1050, 800..1900][self as usize].clone()
    }

    /// The least size of a cell on a whole page, in points: for a crayon, a pencil or a pen.
    pub fn smallest_cell(self) -> f64 {
        [38.0, 17.0, 10.5, 9.0][self as usize]
    }

    pub fn cells(self) -> u32 {
        let (width, height) = self.size(Square);
        width * height
    }

    /// Of a single maze.
    pub fn size(self, tiling: Tiling) -> (u32, u32) {
        let (width, height) = [(8, 6), (18, 12), (33, 22), (48, 32)][self as usize];
        if tiling == Square { (width, height) } else { tiling.size_for(f64::from(width * height), 1.5) }
    }
}

impl Request {
    /// Of a single maze. A book takes its audience's looks in turn.
    fn audience_of_maze(&self) -> Option<Audience> {
        if self.kind() == Kind::Maze { self.audience } else { None }
    }

    pub(super) fn default_walls(&self) -> Walls {
        let is_for_crayons = self.audience_of_maze().is_some_and(Audience::is_children)
            && !self.reveal()
            && self.word.is_none()
            && !self.is_portrait();
        if is_for_crayons { Walls::Rounded } else { Walls::Lines }
    }

    pub(super) fn default_weave(&self) -> u32 {
        match self.audience_of_maze() {
            _ if self.word.is_some() => 0,
            Some(Audience::Teens) if self.can_weave() => 40,
            Some(Audience::Adults) if self.can_weave() => 80,
            _ => 0,
        }
    }

    pub fn can_weave(&self) -> bool {
        let has_squares = self.grid().0.contains(&PuzzleGrid::Maze(Square));
        has_squares && self.algorithm().start_weaving.is_some() && !self.reveal() && self.floors() == 1
    }

    pub(super) fn default_story(&self) -> Story {
        if !self.audience_of_maze().is_some_and(Audience::is_children)
            || self.is_portrait()
            || self.pack.is_some()
        {
            return Story::None;
        }
        if let Some([motif]) = self.shape.as_deref() {
            return motif.story;
        }
        let stories = &Story::ALL[1..];
        stories[Rng::new(self.seed.as_deref().unwrap_or_default(), 0).index(stories.len())]
    }

    pub(super) fn least_choices(&self) -> u32 {
        match self.readers() {
            Some(Audience::Ages4To6) if self.defaults().suits_its_audience => 3,
            Some(Audience::Ages7To10) if self.defaults().suits_its_audience => 6,
            _ => 0,
        }
    }

    /// Those of a book's audience, unless another choice needs squares.
    pub(super) fn default_grids(&self) -> Vec<PuzzleGrid> {
        let needs_squares = self.reveal() || self.algorithm.is_some_and(|algorithm| algorithm.needs_rows);
        match self.readers() {
            _ if self.has_shape() && self.prefers_organic() => vec![PuzzleGrid::Maze(Organic)],
            // A class is given one kind of maze, so that none has it easier.
            Some(audience) if self.kind() == Kind::Book && !needs_squares && self.class.is_none() => {
                let looks = match self.ages_in_force() {
                    Some(ages) => [audience, ages.at(1.0).audience].map(Audience::all_looks).concat(),
                    None => audience.looks().into(),
                };
                let is_used =
                    |&grid: &PuzzleGrid| looks.iter().any(|look| PuzzleGrid::Maze(look.tiling) == grid);
                PuzzleGrid::all().filter(is_used).collect()
            }
            _ => vec![PuzzleGrid::Maze(Square)],
        }
    }
}
