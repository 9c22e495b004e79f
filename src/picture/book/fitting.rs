//! Picks a puzzle that fills its place on the page, with cells wide enough for its reader and the effort that is due.

use super::layout::{Division, SMALLEST_CELL, cell_in, story_picture_size};
use super::{Puzzle, pages, paging};
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::words::{Text, Value};
use crate::base::work::Pace;
use crate::make::recipe::{Audience, BookSpec, Grades, ListedPage, Name, PuzzleSource, Recipe, Walls};
use crate::make::world::{self, Goal, Scaler};
use crate::model::grid::Tiling;
use crate::model::shape::Story;
use crate::model::solve::{EndsChoice, Grade, trail};
use kurbo::Size;

/// Each round tries a few variants at one size, and the next corrects the size by the best of them.
const ROUNDS: u32 = 4;
const ROUNDS_FOR_A_GRADE: u32 = 14;
const VARIANTS: u32 = 6;
/// A child's puzzle needs this many cells to have room for real choices.
const FEWEST_WITH_CHOICES: f64 = 38.0;
/// About 2 mm, in points: the least that a pencil can follow.
const SMALLEST_FOR_A_PENCIL: f64 = 5.5;
/// The least in a puzzle of a whole page whose answer can be read on a quarter of one.
const SMALLEST_FOR_AN_ANSWER: f64 = 7.5;
/// The shorter side of the frame that an audience's smallest cell is meant for.
const WHOLE_PAGE: f64 = 500.0;

const FURTHEST_ASTRAY: f64 = 0.15;
/// What one press of Harder does to the effort.
const STEP: f64 = 1.35;
/// A search at one size ends with a puzzle this near to its brief, or after this many cells.
const NEAR_ENOUGH: f64 = 0.025;
const MOST_VISITS: u64 = 60_000;

/// What one puzzle of a book is to be like.
#[derive(Clone, Copy)]
pub(super) struct Brief {
    effort: f64,
    /// That of the puzzle before it.
    least_effort: u32,
    /// Those that were asked for, as opposed to those that we would pick.
    grades: Option<Grades>,
    frame: Size,
    /// The frame that it would have on a page of its own.
    whole_page: Size,
    smallest_cell: f64,
    /// The same for a drawing, which leaves much of its grid bare.
    smallest_in_a_shape: f64,
    wants_wrong_turns: bool,
}

impl Brief {
    pub fn new(book: &Recipe, spec: &BookSpec, puzzle: &Recipe, index: u32, before: Option<&Puzzle>) -> Self {
        let (audience, grades) = (spec.audience_at(index), spec.is_graded.then_some(spec.grades));
        let stage = spec.stage(index);
        let effort = match (stage, audience.map(Audience::efforts)) {
            (Some(stage), _) if grades.is_none() => stage.effort,
            (_, Some(efforts)) if grades.is_none() => {
                let along = f64::from(index) / f64::from(spec.count.max(2) - 1);
                f64::from(efforts.start) + f64::from(efforts.end - efforts.start) * along
            }
            _ => goal(spec, index).effort,
        };
        // A trail needs a way that is long enough for it.
        let effort = effort.max(5.0 * spec.longest_trail() as f64);
        let mut frame = pages::frame_in(paging::likely_slot(book, spec), puzzle).size();
        let wanted =
            stage.map(|stage| stage.smallest_cell).or(audience.map(Audience::smallest_cell)).unwrap_or(0.0)
                * (frame.min_side() / WHOLE_PAGE).min(1.0);
        let wanted = if spec.longest_trail() > 0 {
            wanted.min(frame.min_side() / (5.0 * spec.longest_trail() as f64).sqrt())
        } else {
            wanted
        };
        if puzzle.style.story != Story::None {
            frame.height -= 2.0 * story_picture_size(frame);
        }
        let has_two_edges = puzzle.map.carving.tuning.weave > 0 || puzzle.style.walls == Walls::Rounded;
        let is_answered_small = spec.ages.is_some() && spec.per_page == 1;
        let least = if is_answered_small { SMALLEST_FOR_AN_ANSWER } else { SMALLEST_FOR_A_PENCIL };
        // Stairs have a letter in their cell.
        let is_crowded = has_two_edges || spec.ages.is_some() && puzzle.map.floors() > 1;
        let smallest_cell = wanted.max(least) * if is_crowded && wanted < 20.0 { 1.3 } else { 1.0 };
        let smallest_in_a_shape = (0.75 * smallest_cell).max(least);
        let least_effort = before.map_or(0, |puzzle| puzzle.difficulty.effort());
        let wants_wrong_turns = audience.is_some_and(|audience| !audience.is_children());
        let whole_page = pages::frame_in(paging::likely_body(book, spec), puzzle).size();
        Self {
            effort,
            least_effort,
            grades,
            frame,
            whole_page,
            smallest_cell,
            smallest_in_a_shape,
            wants_wrong_turns,
        }
    }

    pub fn aimed_at(self, effort: f64) -> Self {
        Self { effort, least_effort: 0, ..self }
    }

    /// Another puzzle of the same kind as `base`, rolled again and made harder or easier as its source says.
    pub async fn vary(
        base: &Puzzle,
        source: &PuzzleSource,
        book: &Recipe,
        spec: &BookSpec,
        pace: &Pace,
    ) -> Result<Puzzle> {
        let factor = if source.steps < 0 { 1.0 / STEP } else { STEP };
        let effort = (0..source.steps.abs())
            .fold(f64::from(base.difficulty.effort().max(1)), |effort, _| effort * factor);
        let first_variant =
            1_000_000 + source.roll * 4000 + (source.steps + ListedPage::MOST_STEPS) as u32 * 200;
        let recipe = base.world.recipe.changed(|request| {
            (request.difficulty, request.variant, request.paint) = (None, Some(first_variant), None);
            if source.steps != 0 {
                (request.width, request.height, request.from, request.to) = (None, None, None, None);
                request.ends = request
                    .ends
                    .map(|ends| if let EndsChoice::Cells(..) = ends { EndsChoice::Across } else { ends });
            }
        })?;
        // Whoever asks for a harder one has overruled the size of cell that suits the age.
        let brief = Self {
            grades: None,
            smallest_cell: SMALLEST_FOR_A_PENCIL,
            smallest_in_a_shape: SMALLEST_FOR_A_PENCIL,
            ..Self::new(book, spec, &recipe, 0, None).aimed_at(effort)
        };
        if source.steps == 0 {
            brief.nearest(&recipe, first_variant, pace).await
        } else if recipe.map.dungeon().is_none() {
            brief.find(&recipe, first_variant, pace).await
        } else {
            let goal = Goal { grades: Grades::between(Grade::Easy, Grade::Expert), effort, ..goal(spec, 0) };
            world::search(&recipe, goal, pace).await.map(|(world, difficulty)| Puzzle { world, difficulty })
        }
    }

    /// The best of many variants at one size.
    pub async fn nearest(&self, sized: &Recipe, first_variant: u32, pace: &Pace) -> Result<Puzzle> {
        let rounds = (MOST_VISITS / sized.map.cell_count() / u64::from(VARIANTS)).clamp(1, 32) as u32;
        let mut best = self.best_variant(sized, first_variant, pace).await?;
        for round in 1..rounds {
            if best.0 <= NEAR_ENOUGH {
                break;
            }
            let next = self.best_variant(sized, first_variant + round * VARIANTS, pace).await?;
            best = if next.0 < best.0 { next } else { best };
        }
        Ok(best.1)
    }

    /// Whether a puzzle is too hard for its place, or too easy even for the first.
    pub fn is_astray(&self, puzzle: &Puzzle, spec: &BookSpec) -> bool {
        let (effort, least) =
            (f64::from(puzzle.difficulty.effort()), spec.stage(0).map_or(0.0, |stage| stage.effort));
        effort > (1.0 + FURTHEST_ASTRAY) * self.effort || effort < (1.0 - FURTHEST_ASTRAY) * least
    }

    /// How far a puzzle's effort is from the one that is due, as a share of that.
    pub fn miss(&self, puzzle: &Puzzle) -> f64 {
        (f64::from(puzzle.difficulty.effort()) - self.effort).abs() / self.effort
    }

    pub async fn find(&self, recipe: &Recipe, first_variant: u32, pace: &Pace) -> Result<Puzzle> {
        let scaler = Scaler::of(recipe)?;
        let is_free = recipe.fixed_size() == (None, None);
        let (mut cells, mut best, mut visits) = (self.effort, None::<(f64, Puzzle)>, 0);
        for round in 0..ROUNDS_FOR_A_GRADE {
            let given = (scaler.shaped.map.width, scaler.shaped.map.height);
            let sized =
                if is_free { self.sized(&scaler, &mut cells)? } else { scaler.shaped.fitted_to(given)? };
            let (cost, puzzle) = self.best_variant(&sized, first_variant + round * VARIANTS, pace).await?;
            cells *= (self.effort / f64::from(puzzle.difficulty.effort().max(1))).clamp(0.6, 1.8);
            cells = cells.min(200_000.0);
            visits += sized.map.cell_count() * u64::from(VARIANTS);
            let is_as_easy_as_can_be = scaler.is_least((sized.map.width, sized.map.height))
                && f64::from(puzzle.difficulty.effort()) > self.effort;
            let kept = best.take().filter(|(least, _)| *least <= cost).unwrap_or((cost, puzzle));
            let has_tried_enough = round + 1 >= ROUNDS || !is_free || visits > 200_000;
            if is_as_easy_as_can_be || has_tried_enough && self.has_its_grade(&kept.1) {
                return Ok(kept.1);
            }
            best = Some(kept);
            if visits > 2_000_000 {
                break;
            }
        }
        let found = best.map(|(_, puzzle)| puzzle.difficulty).unwrap_or_default();
        let wanted = self.grades.map(|grades| grades.easiest).unwrap_or_default();
        let text = if is_free { Text::GradeOutOfReach } else { Text::GradeNeedsOtherSize };
        let phrase = text
            .with("wanted", Value::word(wanted))
            .with("found", Value::word(found.grade()))
            .with("effort", found.effort());
        Err(Error::of(Name::Difficulty, phrase.with("width", Name::Width).with("height", Name::Height)))
    }

    /// With about this many cells, or as many as can be read. A grade that was asked for comes before that.
    fn sized(&self, scaler: &Scaler, cells: &mut f64) -> Result<Recipe> {
        let fewest = fewest_cells(&scaler.shaped);
        loop {
            *cells = cells.max(fewest);
            let size = self.best_size(scaler, *cells);
            let sized = scaler.shaped.fitted_to(size)?;
            let can_shrink = *cells > fewest && self.grades.is_none() && !scaler.is_least(size);
            let smallest =
                if sized.map.shape().is_some() { self.smallest_in_a_shape } else { self.smallest_cell };
            if !can_shrink || cell_in(&sized, self.frame) >= smallest {
                return self.printable(sized);
            }
            *cells *= 0.94;
        }
    }

    /// Floors lie side by side, so each is tried in the proportions of every number of columns.
    fn best_size(&self, scaler: &Scaler, cells: f64) -> (u32, u32) {
        let (map, aspect) =
            (&scaler.shaped.map, self.frame.width / self.frame.height.max(self.frame.width / 3.0));
        let in_columns = |columns: u32| {
            scaler.size_for(cells, aspect * f64::from(map.floors().div_ceil(columns)) / f64::from(columns))
        };
        let share_of_frame = |&(width, height): &(u32, u32)| {
            let size = map.size_at(width, height);
            ((size.width / self.frame.width).max(size.height / self.frame.height) * 1e6) as u64
        };
        (1..=map.floors()).map(in_columns).min_by_key(share_of_frame).expect("there is a floor")
    }

    /// A long word that is legible only at a size which will not print has to give up some of that.
    fn printable(&self, sized: Recipe) -> Result<Recipe> {
        let share = cell_in(&sized, self.whole_page) / SMALLEST_CELL;
        if share >= 1.0 || sized.map.shape().is_none() {
            return Ok(sized);
        }
        let shrunk = |side: u32| ((f64::from(side) * share * 0.97) as u32).max(8);
        sized.fitted_to((shrunk(sized.map.width), shrunk(sized.map.height)))
    }

    async fn best_variant(&self, sized: &Recipe, first: u32, pace: &Pace) -> Result<(f64, Puzzle)> {
        let mut tried = Vec::new();
        // The picture sets a hidden one's effort, and a huge maze takes too long to make several times.
        let count = if sized.map.hides_a_picture() || sized.map.cell_count() > 20_000 { 1 } else { VARIANTS };
        for variant in (first..).take(count as usize) {
            let candidate = sized.changed(|request| request.variant = Some(variant))?;
            let (world, difficulty) = world::measure(candidate, sized.marks.ends, pace).await?;
            tried.push(Puzzle { world, difficulty });
        }
        let share =
            |puzzle: &Puzzle| f64::from(puzzle.difficulty.wrong_turns) / f64::from(puzzle.difficulty.cells);
        let most = tried.iter().map(share).fold(1e-9, f64::max);
        let cost = |puzzle: &Puzzle| {
            self.cost(puzzle) + if self.wants_wrong_turns { 1.0 - share(puzzle) / most } else { 0.0 }
        };
        let best = tried.into_iter().min_by_key(|puzzle| (cost(puzzle) * 1e6) as u64).expect("one was tried");
        Ok((self.cost(&best), best))
    }

    fn has_its_grade(&self, puzzle: &Puzzle) -> bool {
        self.grades
            .is_none_or(|grades| (grades.easiest..=grades.hardest).contains(&puzzle.difficulty.grade()))
    }

    /// How far a puzzle is from its brief.
    fn cost(&self, puzzle: &Puzzle) -> f64 {
        let (effort, world) = (puzzle.difficulty.effort(), &puzzle.world);
        // Pictures at the sides of a maze would take a third of its width.
        let lies_sideways = world.gates().into_iter().flatten().any(|gate| gate.outward.x.abs() > 0.6);
        let lattice = world.board().lattice();
        let journey = world.markings.ends.map_or(0.0, |ends| {
            lattice.centre(ends.start.cell).distance_squared(lattice.centre(ends.finish.cell))
        });
        let hugs_a_side =
            journey < 0.5 * lattice.size().to_vec2().hypot2() && world.maze().grid.is_rectangle();
        let faults = [
            (!self.has_its_grade(puzzle), 10.0),
            (puzzle.difficulty.decisions < 2, 2.0),
            (puzzle.difficulty.choices < world.recipe.map.least_choices(), 2.0),
            (hugs_a_side, 0.15),
            (lies_sideways && world.recipe.style.tint().is_some(), 1.0),
            (!world.recipe.marks.trail.is_empty() && !has_room_for_its_trail(puzzle), 20.0),
            (effort < self.least_effort && f64::from(self.least_effort) < 1.15 * self.effort, 0.3),
        ];
        let penalty: f64 = faults.iter().filter(|(applies, _)| *applies).map(|(_, penalty)| penalty).sum();
        penalty + self.miss(puzzle)
    }
}

/// With fewer, there is hardly a choice to make.
fn fewest_cells(puzzle: &Recipe) -> f64 {
    match puzzle.map.tiling() {
        _ if puzzle.map.least_choices() > 0 => FEWEST_WITH_CHOICES,
        Tiling::Circle => 37.0,
        _ => 20.0,
    }
}

impl Puzzle {
    pub fn can_be_easier(&self) -> bool {
        f64::from(self.difficulty.cells) > STEP * fewest_cells(&self.world.recipe)
    }
}

/// The ends take no sign, and nor do stairs or crossings.
fn has_room_for_its_trail(Puzzle { world, .. }: &Puzzle) -> bool {
    trail::room_along(world.maze(), &Vec::from_iter(world.solution())).len() >= world.recipe.marks.trail.len()
}

/// Spreads the puzzles evenly over the grades, and over the efforts within each. A class is all at the middle.
pub(super) fn goal(spec: &BookSpec, index: u32) -> Goal {
    let grades @ Grades { easiest, hardest } = spec.grades;
    let share = if spec.class().is_empty() { (f64::from(index) + 0.5) / f64::from(spec.count) } else { 0.5 };
    let along = share * f64::from(hardest as u8 - easiest as u8 + 1);
    let efforts = Grade::ALL[easiest as usize + along as usize].typical();
    let effort = f64::from(efforts.start) + f64::from(efforts.end - efforts.start) * along.fract();
    // Width over height of a puzzle that roughly fills its slot on any upright paper.
    let Division { columns, rows } = Division::upright(spec.per_page);
    let aspect = 0.76 * f64::from(rows) / f64::from(columns);
    Goal { grades, effort, aspect }
}
