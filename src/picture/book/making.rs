//! Makes the puzzles that a book's list of pages calls for, and none that an earlier state of the book has made already.

use super::fitting::{self, Brief};
use super::{Book, Puzzle, paging};
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::base::work::Pace;
use crate::make::recipe::{BookSpec, Kind, ListedPage, Name, PageList, PuzzleSource, Recipe, Settings};
use crate::make::world::{self, World};
use crate::model::job::Runner;
use crate::model::shape::Pack;
use crate::model::solve::{Difficulty, EndsChoice};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

/// What has been made for a book.
#[derive(Default)]
pub(super) struct Made {
    /// Those that its settings give: easiest first, unless a list or an audience gives the order.
    dealt: Arc<[Puzzle]>,
    /// The places of those that its pages have no room for.
    crowded_out: Vec<u32>,
    /// Those that were rolled again, or brought from elsewhere.
    own: FxHashMap<PuzzleSource, Puzzle>,
}

impl Made {
    /// How many puzzles the book has until its pages are edited.
    pub fn count(&self) -> usize {
        self.dealt.len() - self.crowded_out.len()
    }
}

type Check = fn(&Recipe) -> Result<()>;

impl Book {
    pub async fn make(recipe: &Recipe, spec: &BookSpec, pace: &Pace) -> Result<Self> {
        Self::make_checked(recipe, spec, |_| Ok(()), pace).await
    }

    /// Stops at the first puzzle whose recipe `check` refuses.
    pub async fn make_checked(recipe: &Recipe, spec: &BookSpec, check: Check, pace: &Pace) -> Result<Self> {
        let dealt = deal(recipe, spec, check, pace).await?.into();
        Self::gather(recipe, spec, &Made { dealt, ..Made::default() }, pace).await
    }

    /// The same book after an edit.
    pub async fn changed_to(&self, recipe: &Recipe, spec: &BookSpec, pace: &Pace) -> Result<Self> {
        if *spec == self.spec {
            Self::gather(recipe, spec, &self.made, pace).await
        } else {
            Self::make(recipe, spec, pace).await
        }
    }

    async fn gather(recipe: &Recipe, spec: &BookSpec, earlier: &Made, pace: &Pace) -> Result<Self> {
        let (mut list, crowded_out) = (recipe.page_list(), paging::crowded_out(recipe, spec, &earlier.dealt));
        list.pages.retain(|page| !crowded_out.iter().any(|&index| *page == ListedPage::dealt(index)));
        let places = Vec::from_iter((0..list.pages.len()).filter(|&place| list.pages[place].is_a_puzzle()));
        if places.is_empty() {
            return Err(Error::of(Name::PageList, Text::NoPuzzleLeft));
        }
        let (mut made, mut puzzles) =
            (Made { dealt: earlier.dealt.clone(), crowded_out, ..Made::default() }, Vec::new());
        for (ListedPage { source, .. }, scene) in list.puzzles().zip(scenes(&list, spec)) {
            let puzzle = match (source, earlier.own.get(source)) {
                (&PuzzleSource { dealt: Some(index), link: None, roll: 0, steps: 0 }, _) => {
                    &made.dealt[index as usize]
                }
                (_, Some(known)) => made.own.entry(source.clone()).or_insert(known.clone()),
                (_, None) => {
                    let puzzle = Puzzle::of_source(source, &made.dealt, recipe, spec, pace).await?;
                    made.own.entry(source.clone()).or_insert(puzzle)
                }
            };
            let mut puzzle = puzzle.clone();
            puzzle.world.recipe = puzzle.world.recipe.dressed_for(recipe, scene)?;
            puzzles.push(puzzle);
        }
        Ok(Self { recipe: recipe.clone(), spec: spec.clone(), list, puzzles, places, made })
    }
}

/// Each puzzle's story in a pack: the one that was chosen for it, else the one that it was dealt, else one that is spare.
fn scenes(list: &PageList, spec: &BookSpec) -> Vec<u32> {
    let chosen = FxHashSet::from_iter(list.puzzles().filter_map(|page| page.scene));
    let settled = |page: &ListedPage| {
        page.scene.or(page
            .source
            .dealt
            .map(|index| spec.scene(index))
            .filter(|scene| !chosen.contains(scene)))
    };
    let taken = FxHashSet::from_iter(list.puzzles().filter_map(settled));
    let in_order = (0..Pack::SCENES).map(|index| spec.scene(index));
    let mut spare = in_order.clone().filter(|scene| !taken.contains(scene)).chain(in_order.cycle());
    list.puzzles().filter_map(|page| settled(page).or_else(|| spare.next())).collect()
}

async fn deal(recipe: &Recipe, spec: &BookSpec, check: Check, pace: &Pace) -> Result<Vec<Puzzle>> {
    if recipe.map.is_open[0] != recipe.map.is_open[1] {
        // A shape gives the other side, and only now is its outline at hand.
        spec.check_puzzles(spec.count, |puzzle| world::sized_for_shape(&puzzle))?;
    }
    let (mut puzzles, mut seen) = (Vec::new(), FxHashSet::default());
    for index in 0..spec.count {
        pace.report(Text::BusyMakingPuzzles, index, spec.count);
        let mut attempt = 0;
        loop {
            let puzzle = Puzzle::dealt(recipe, spec, index, attempt, &puzzles, &Pace::default()).await?;
            check(&puzzle.world.recipe)?;
            let maze = puzzle.world.maze();
            if seen.insert((maze.lattice().extent(), maze.passages.clone())) {
                puzzles.push(puzzle);
                break;
            }
            attempt += 1;
            if attempt == 1000 {
                return Err(Error::of(Name::Count, Text::NoMorePuzzles.with("most", index)));
            }
            pace.spend(512).await;
        }
        pace.rest().await;
    }
    if (spec.audience.is_none() || spec.ages.is_some()) && spec.listed < 2 && spec.class().is_empty() {
        puzzles.sort_by_key(|puzzle| puzzle.difficulty.effort());
    }
    Ok(puzzles)
}

impl Puzzle {
    async fn dealt(
        book: &Recipe,
        spec: &BookSpec,
        index: u32,
        attempt: u32,
        before: &[Self],
        pace: &Pace,
    ) -> Result<Self> {
        let (puzzle, first_variant) = (spec.puzzle(index)?, attempt * 100);
        let recipe = puzzle.changed(|request| request.variant = Some(first_variant))?;
        let brief = Brief::new(book, spec, &recipe, index, before.last());
        // A class has mazes of one size and one effort.
        let first_of_class =
            before.first().filter(|first| !spec.class().is_empty() && first.is_of_a_kind_with(&puzzle));
        if let Some(first) = first_of_class {
            let sized = puzzle.fitted_to((first.world.recipe.map.width, first.world.recipe.map.height))?;
            return brief
                .aimed_at(first.difficulty.effort().into())
                .nearest(&sized, first_variant, pace)
                .await?
                .with_its_trail(pace)
                .await;
        }
        if spec.fits && recipe.map.dungeon().is_none() {
            let mut found = brief.find(&puzzle, first_variant, pace).await?;
            if spec.picks_its_looks() && brief.is_astray(&found, spec) && !puzzle.map.hides_a_picture() {
                let plain = brief.find(&spec.plain_puzzle(index)?, first_variant, pace).await?;
                found = if brief.miss(&plain) < brief.miss(&found) / 2.0 { plain } else { found };
            }
            return found.with_its_trail(pace).await;
        }
        let (world, difficulty) = world::search(&recipe, fitting::goal(spec, index), pace).await?;
        if matches!(recipe.marks.ends, EndsChoice::None | EndsChoice::Suggested) {
            return Self { world, difficulty }.with_its_trail(pace).await;
        }
        Ok(Self::measured(
            World::annotate(world.recipe, world.document, &mut Runner::unwatched(pace)).await?,
            pace,
        )
        .await)
    }

    async fn of_source(
        source: &PuzzleSource,
        dealt: &[Self],
        book: &Recipe,
        spec: &BookSpec,
        pace: &Pace,
    ) -> Result<Self> {
        let base = match (&source.link, source.dealt) {
            (Some(link), _) => Self::of_link(link, pace).await?,
            (None, index) => dealt[index.unwrap_or(0) as usize].clone(),
        };
        if (source.roll, source.steps) == (0, 0) || base.world.recipe.map.is_altered() {
            return Ok(base);
        }
        Brief::vary(&base, source, book, spec, pace).await?.with_its_trail(pace).await
    }

    async fn of_link(link: &str, pace: &Pace) -> Result<Self> {
        // A link with no seed would be given a fresh one, and so another maze each time.
        let mut parsed = Settings::from_link(link)?.read();
        parsed.request.seed.get_or_insert_with(|| "own".into());
        parsed.request.view = None;
        if !matches!(parsed.request.kind(), Kind::Maze | Kind::Dungeon) {
            return Err(Error::of(Name::PageList, Text::NotAPuzzle));
        }
        let recipe = world::settle(&Recipe::of_parsed(parsed)?.with_ends(), pace).await?;
        recipe.check_as_a_puzzle()?;
        Ok(Self::measured(World::make(&recipe, &mut Runner::unwatched(pace)).await?, pace).await)
    }

    async fn measured(world: World, pace: &Pace) -> Self {
        Self { difficulty: Difficulty::measure(world.maze(), &world.markings.legs, pace).await, world }
    }

    fn is_of_a_kind_with(&self, other: &Recipe) -> bool {
        let own = &self.world.recipe;
        (own.kind(), own.map.tiling(), own.map.shape())
            == (other.kind(), other.map.tiling(), other.map.shape())
    }

    /// A search marks only the ends.
    async fn with_its_trail(self, pace: &Pace) -> Result<Self> {
        if self.world.recipe.marks.trail.is_empty() {
            return Ok(self);
        }
        let World { recipe, document, .. } = self.world;
        Ok(Self { world: World::annotate(recipe, document, &mut Runner::unwatched(pace)).await?, ..self })
    }
}
