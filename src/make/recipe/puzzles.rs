//! From a book's spec to the recipe of each puzzle, before its size and variant are searched for.

use super::ages::AgeStage;
use super::looks::{self, Look};
use super::{Audience, BookSpec, Grids, Kind, Name, PuzzleGrid, Recipe, Request, Subject, Trail, Walls};
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::base::rng::Rng;
use crate::base::sorting::sort_by_number;
use crate::model::grid::Tiling;
use crate::model::shape::{Motif, Pack, Story};

/// A book for teens or adults ends on a hidden picture if it has this many puzzles.
const FEWEST_FOR_A_FINALE: u32 = 8;

impl BookSpec {
    pub fn puzzle(&self, index: u32) -> Result<Recipe> {
        self.puzzle_in(self.look(index), index)
    }

    /// The same in the plainest look, for where its own cannot be made easy enough or hard enough.
    pub fn plain_puzzle(&self, index: u32) -> Result<Recipe> {
        self.puzzle_in(self.audience_at(index).map(|audience| audience.looks()[0]), index)
    }

    /// What suits the reader of a puzzle, if the book has ages. A class is all at the middle of them.
    pub fn stage(&self, index: u32) -> Option<AgeStage> {
        let along = f64::from(index) / f64::from(self.count.max(2) - 1);
        Some(self.ages?.at(if self.class().is_empty() { along } else { 0.5 }))
    }

    /// Whether its puzzles' looks are ours to change.
    pub fn picks_its_looks(&self) -> bool {
        let is_sized = self.template.width.or(self.template.height).is_some();
        self.ages.is_some() && !is_sized && !self.template.has_shape() && self.class().is_empty()
    }

    /// How many signs the longest of its trails has.
    pub fn longest_trail(&self) -> usize {
        match &self.template.trail {
            Some(trail) if trail.is_each_name() => {
                self.class().iter().map(|name| Trail::of_name(name).signs().len()).max()
            }
            trail => trail.as_ref().map(|trail| trail.signs().len()),
        }
        .unwrap_or(0)
    }

    pub fn audience_at(&self, index: u32) -> Option<Audience> {
        self.stage(index).map(|stage| stage.audience).or(self.audience)
    }

    /// Which of a pack's stories a puzzle has. They are written so that neighbours differ, so only the start and the way vary.
    pub fn scene(&self, index: u32) -> u32 {
        let mut rng = Rng::new(self.seed(), 2);
        let place = (rng.below(Pack::SCENES) + index) % Pack::SCENES;
        if rng.coin() { place + 1 } else { Pack::SCENES - place }
    }

    pub(super) fn dealt_looks(&self) -> Vec<Look> {
        let readers = (0..self.count).filter_map(|index| self.stage(index)).map(|stage| stage.audience);
        if self.class().is_empty() {
            looks::deal(readers, Rng::new(self.seed(), 1))
        } else {
            readers.map(|audience| audience.looks()[0]).collect()
        }
    }

    fn puzzle_in(&self, look: Option<Look>, index: u32) -> Result<Recipe> {
        let audience = self.audience_at(index);
        let mut shaped = Request { word: self.template.word.clone(), ..Request::default() };
        self.hand_out_shape(index, &mut shaped);
        let is_ours_to_pick = self.template.grid.is_none() && self.grids.len() > 1;
        let grid = match look {
            // On other grids, letters come out ragged, and a drawing leaves most of a circle bare.
            Some(_) if is_ours_to_pick && shaped.word.is_some() => PuzzleGrid::Maze(Tiling::Square),
            Some(Look { tiling: Tiling::Circle, .. }) if is_ours_to_pick && self.template.has_shape() => {
                PuzzleGrid::Maze(Tiling::Square)
            }
            Some(look) if is_ours_to_pick => PuzzleGrid::Maze(look.tiling),
            _ => self.grids[index as usize % self.grids.len()],
        };
        let mut request = match grid {
            PuzzleGrid::Dungeon => self.template.as_kind(Kind::Dungeon),
            maze => Request {
                grid: Some(Grids(vec![maze])),
                ends: Some(self.template.ends_in_force()),
                ..self.template.as_kind(Kind::Maze)
            },
        };
        for name in [Name::Difficulty, Name::Paper, Name::Title, Name::Solution, Name::Audience, Name::Shape]
        {
            request.clear(name);
        }
        if grid != PuzzleGrid::Maze(Tiling::Square) && self.grids.contains(&PuzzleGrid::Maze(Tiling::Square))
        {
            // Those are for the book's square puzzles.
            (request.weave, request.reveal) = (None, None);
        }
        if grid != PuzzleGrid::Dungeon {
            self.hand_out_shape(index, &mut request);
            if let Some(look) = look {
                self.dress(look, index, &mut request);
            }
            // A child's puzzle is carved until it has choices, so its link has to say who it is for.
            if self.template.least_choices() > 0 && !request.reveal() && !request.is_portrait() {
                request.audience = audience.filter(|audience| audience.is_children());
            }
            if request.trail.as_ref().is_some_and(Trail::is_each_name) {
                request.trail = self.class().get(index as usize).map(|name| Trail::of_name(name));
            }
            request.wrap = (request.word.is_some() && self.template.wrap() != request.wrap())
                .then(|| self.template.wrap());
        }

        // Cut short, to leave room for the number within a seed's limit.
        let stem: String = self.seed().chars().take(250).collect();
        request.seed = Some(format!("{stem}-{}", index + 1));
        let mut puzzle = Recipe::resolve(request)?;
        if let Subject::Maze(spec) = &mut puzzle.map.subject
            && (puzzle.request.word.is_some() || spec.reveal || puzzle.request.is_portrait())
        {
            spec.sized_for = audience;
        }
        Ok(puzzle)
    }

    fn seed(&self) -> &str {
        self.template.seed.as_deref().unwrap_or_default()
    }

    fn look(&self, index: u32) -> Option<Look> {
        let looks = if self.ages.is_some() { &self.looks } else { self.audience?.looks() };
        Some(looks[index as usize % looks.len()])
    }

    /// One each from the lists: the words, and then the shapes.
    fn hand_out_shape(&self, index: u32, puzzle: &mut Request) {
        let words = self.template.words.as_deref().unwrap_or_default();
        let Some(place) = self.template.mazes_among(index).checked_rem(self.template.listed_shapes()) else {
            return;
        };
        match words.get(place) {
            Some(word) => puzzle.word = Some(word.clone()),
            None => {
                puzzle.shape = self.template.shape.as_ref().map(|motifs| vec![motifs[place - words.len()]])
            }
        }
    }

    /// Fills in what the book's audience would choose, wherever the book does not say.
    fn dress(&self, look: Look, index: u32, puzzle: &mut Request) {
        let Some(audience) = self.audience_at(index) else { return };
        let (asked, is_square) = (&self.template, puzzle.grid().0 == [PuzzleGrid::Maze(Tiling::Square)]);
        let is_ours_to_shape = !asked.has_shape() && asked.shape.is_none() && !puzzle.algorithm().needs_rows;
        let is_ours_to_size = asked.width.is_none() && asked.height.is_none();
        let is_finale = !audience.is_children()
            && index + 1 == self.count
            && self.count >= FEWEST_FOR_A_FINALE
            && self.class().is_empty();
        let is_plain = [
            Name::Grid,
            Name::Floors,
            Name::Algorithm,
            Name::Weave,
            Name::Braid,
            Name::Reveal,
            Name::Difficulty,
        ]
        .iter()
        .all(|&name| !asked.has(name));
        if is_finale && is_plain && is_ours_to_shape && is_ours_to_size && self.per_page == 1 {
            (puzzle.grid, puzzle.reveal) = (None, Some(true));
        }
        let wants_shape =
            look.is_shaped && is_ours_to_size && puzzle.grid().0 != [PuzzleGrid::Maze(Tiling::Circle)];
        if is_ours_to_shape && (wants_shape || puzzle.reveal()) {
            puzzle.shape = Some(vec![self.motif(audience, index)]);
        }
        if puzzle.has_shape()
            && asked.grid.is_none()
            && (puzzle.prefers_organic()
                || asked.pack.is_some()
                    && wants_shape
                    && is_ours_to_shape
                    && !puzzle.reveal()
                    && puzzle.weave() == 0)
        {
            puzzle.grid = Some(Grids(vec![PuzzleGrid::Maze(Tiling::Organic)]));
        }
        if audience.is_children() && !puzzle.is_portrait() && asked.pack.is_none() {
            puzzle.story.get_or_insert_with(|| {
                self.story(audience, index, puzzle.shape.as_ref().map(|motifs| motifs[0]))
            });
        }
        if puzzle.reveal() {
            return;
        }
        let can_be_stacked = !puzzle.has_shape() && !puzzle.algorithm().needs_rows && puzzle.weave() == 0;
        if look.floors > 1 && can_be_stacked && is_ours_to_size && self.per_page == 1 {
            puzzle.floors.get_or_insert(look.floors);
        }
        if puzzle.weave() == 0 || look.algorithm().start_weaving.is_some() {
            puzzle.algorithm.get_or_insert(look.algorithm());
        }
        if is_square && puzzle.can_weave() && !puzzle.has_shape() {
            puzzle.weave.get_or_insert(look.weave);
        }
        // Paths that fill a word's strokes would leave it hard to read.
        puzzle.walls.get_or_insert(if puzzle.word.is_some() || puzzle.is_portrait() {
            Walls::Lines
        } else {
            look.walls
        });
    }

    fn is_shaped(&self, index: u32) -> bool {
        self.template.reveal() || self.look(index).is_some_and(|look| look.is_shaped)
    }

    /// Goes through all that suit before any comes again, and through their stories likewise.
    fn motif(&self, audience: Audience, index: u32) -> &'static Motif {
        let suits = |motif: &&Motif| motif.is_roomy() || audience == Audience::Adults;
        let mut motifs = self.shuffled(match self.template.pack {
            Some(pack) => pack.motifs(),
            None => <&Motif>::ALL.iter().copied().filter(suits).collect(),
        });
        let mut told = Vec::new();
        sort_by_number(&mut motifs, |motif| {
            told.push(motif.story);
            told.iter().filter(|&&story| story == motif.story).count() as u64
        });
        motifs[(0..index).filter(|&earlier| self.is_shaped(earlier)).count() % motifs.len()]
    }

    /// A shape brings its own story. The other puzzles of its chapter share out those that are left.
    fn story(&self, audience: Audience, index: u32, motif: Option<&Motif>) -> Story {
        const CHAPTER: u32 = 28;
        if let Some(motif) = motif {
            return motif.story;
        }
        let first = index - index % CHAPTER;
        let has_our_shape = |&other: &u32| self.is_shaped(other) && !self.template.has_shape();
        let taken = Vec::from_iter(
            (first..first + CHAPTER).filter(has_our_shape).map(|other| self.motif(audience, other).story),
        );
        let mut stories = self.shuffled(Story::ALL[1..].to_vec());
        stories.retain(|story| !taken.contains(story));
        // Where a shape was meant and could not be had, the story is taken from the other end.
        let earlier = (first..index).filter(|other| has_our_shape(other) == has_our_shape(&index)).count();
        let place = (earlier + first as usize) % stories.len();
        stories[if has_our_shape(&index) { stories.len() - 1 - place } else { place }]
    }

    fn shuffled<T>(&self, mut items: Vec<T>) -> Vec<T> {
        let mut rng = Rng::new(self.seed(), 0);
        std::iter::from_fn(|| rng.take(&mut items)).collect()
    }
}
