//! From a book's recipe to that of each puzzle, before its size and variant are searched for.

use super::audience::Look;
use super::{Audience, BookPlan, Grids, Ground, Kind, Name, Recipe, Request, Subject, Walls};
use crate::error::Result;
use crate::grid::Tiling;
use crate::keyword::Keyword;
use crate::rng::Rng;
use crate::shape::{Motif, Story};

/// A book for teens or adults ends on a hidden picture if it has this many puzzles.
const FEWEST_FOR_A_FINALE: u32 = 8;

impl Recipe {
    pub(crate) fn puzzle(&self, book: &BookPlan, index: u32) -> Result<Self> {
        let look = self.look(index);
        let mut shaped = Request { word: self.request.word.clone(), ..Request::default() };
        self.hand_out_shape(index, &mut shaped);
        let is_ours_to_pick = self.request.grid.is_none() && book.grids.len() > 1;
        let ground = match look {
            // On other grids, letters come out ragged, and a drawing leaves most of a circle bare.
            Some(_) if is_ours_to_pick && shaped.word.is_some() => Ground::Maze(Tiling::Square),
            Some(Look { tiling: Tiling::Circle, .. }) if is_ours_to_pick && self.request.has_shape() => {
                Ground::Maze(Tiling::Square)
            }
            Some(look) if is_ours_to_pick => Ground::Maze(look.tiling),
            _ => book.grids[index as usize % book.grids.len()],
        };
        let mut request = match ground {
            Ground::Dungeon => self.request.as_kind(Kind::Dungeon),
            maze => Request {
                grid: Some(Grids(vec![maze])),
                ends: Some(self.request.ends_in_force()),
                ..self.request.as_kind(Kind::Maze)
            },
        };
        for name in [Name::Difficulty, Name::Paper, Name::Title, Name::Solution, Name::Audience, Name::Shape]
        {
            request.clear(name);
        }
        if ground != Ground::Maze(Tiling::Square) && book.grids.contains(&Ground::Maze(Tiling::Square)) {
            // Those are for the book's square puzzles.
            (request.weave, request.reveal) = (None, None);
        }
        if ground != Ground::Dungeon {
            self.hand_out_shape(index, &mut request);
            if let Some(look) = look {
                self.dress(look, book, index, &mut request);
            }
            request.wrap = (request.word.is_some() && self.request.wrap() != request.wrap())
                .then(|| self.request.wrap());
        }

        // Cut short, to leave room for the number within a seed's limit.
        let stem: String = self.seed.chars().take(250).collect();
        request.seed = Some(format!("{stem}-{}", index + 1));
        let mut puzzle = Self::resolve(request)?;
        if let Subject::Maze(plan) = &mut puzzle.subject {
            plan.sized_for = self.request.audience.filter(|_| puzzle.request.word.is_some() || plan.reveal);
        }
        Ok(puzzle)
    }

    fn look(&self, index: u32) -> Option<Look> {
        let looks = self.request.audience?.looks();
        Some(looks[index as usize % looks.len()])
    }

    /// One each from the lists: the words, and then the shapes.
    fn hand_out_shape(&self, index: u32, puzzle: &mut Request) {
        let words = self.request.words.as_deref().unwrap_or_default();
        let Some(place) = self.request.mazes_among(index).checked_rem(self.request.listed_shapes()) else {
            return;
        };
        match words.get(place) {
            Some(word) => puzzle.word = Some(word.clone()),
            None => {
                puzzle.shape = self.request.shape.as_ref().map(|motifs| vec![motifs[place - words.len()]])
            }
        }
    }

    /// Fills in what the book's audience would choose, wherever the book does not say.
    fn dress(&self, look: Look, book: &BookPlan, index: u32, puzzle: &mut Request) {
        let Some(audience) = self.request.audience else { return };
        let (asked, is_square) = (&self.request, puzzle.grid().0 == [Ground::Maze(Tiling::Square)]);
        let is_ours_to_shape = !asked.has_shape() && asked.shape.is_none() && !puzzle.algorithm().needs_rows;
        let is_ours_to_size = asked.width.is_none() && asked.height.is_none();
        let is_finale =
            !audience.is_children() && index + 1 == book.count && book.count >= FEWEST_FOR_A_FINALE;
        let is_plain =
            [Name::Grid, Name::Algorithm, Name::Weave, Name::Braid, Name::Reveal, Name::Difficulty]
                .iter()
                .all(|&name| !asked.has(name));
        if is_finale && is_plain && is_ours_to_shape && is_ours_to_size && book.per_page == 1 {
            (puzzle.grid, puzzle.reveal) = (None, Some(true));
        }
        let wants_shape =
            look.is_shaped && is_ours_to_size && puzzle.grid().0 != [Ground::Maze(Tiling::Circle)];
        if is_ours_to_shape && (wants_shape || puzzle.reveal()) {
            puzzle.shape = Some(vec![self.motif(audience, index)]);
        }
        if audience.is_children() {
            puzzle.story.get_or_insert_with(|| {
                self.story(audience, index, puzzle.shape.as_ref().map(|motifs| motifs[0]))
            });
        }
        if puzzle.reveal() {
            return;
        }
        if puzzle.weave() == 0 || look.algorithm().start_weaving.is_some() {
            puzzle.algorithm.get_or_insert(look.algorithm());
        }
        if is_square && puzzle.can_weave() && !puzzle.has_shape() {
            puzzle.weave.get_or_insert(look.weave);
        }
        // Paths that fill a word's strokes would leave it hard to read.
        puzzle.walls.get_or_insert(if puzzle.word.is_some() { Walls::Lines } else { look.walls });
    }

    fn is_shaped(&self, index: u32) -> bool {
        self.request.reveal() || self.look(index).is_some_and(|look| look.is_shaped)
    }

    /// Goes through all that suit before any comes again, and through their stories likewise.
    fn motif(&self, audience: Audience, index: u32) -> &'static Motif {
        let suits = |motif: &&Motif| motif.is_roomy() || audience == Audience::Adults;
        let mut motifs = self.shuffled(<&Motif>::ALL.iter().copied().filter(suits).collect());
        let mut told = Vec::new();
        motifs.sort_by_cached_key(|motif| {
            told.push(motif.story);
            told.iter().filter(|&&story| story == motif.story).count() as u32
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
        let has_our_shape = |&other: &u32| self.is_shaped(other) && !self.request.has_shape();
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
        let mut rng = Rng::new(&self.seed, 0);
        std::iter::from_fn(|| rng.take(&mut items)).collect()
    }
}
