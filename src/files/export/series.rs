//! One result for each seed of a range, in one file. They are made on every core, a batch at a time, and written in order.

use super::format::FORMAT;
use super::{Format, json};
use crate::base::error::{Error, Result};
use crate::base::keyword::names;
use crate::base::parallel;
use crate::base::words::{Phrase, Setting, Text, Value};
use crate::base::work::{Pace, Pipe, at_once};
use crate::make::recipe::{Kind, Name, Recipe};
use std::ops::RangeInclusive;

pub(crate) const SEEDS: Setting = Setting("seeds");
const MOST_SEEDS: u64 = 1_000_000_000;
/// About how many cells a thread makes in one go, and how many wait to be written at most.
const CELLS_IN_A_RUN: u64 = 16_384;
const CELLS_IN_A_BATCH: u64 = 4_000_000;

names! {
    SeriesFormat { Jsonl = "jsonl", Npy = "npy" }
}

pub(crate) struct Series {
    seeds: RangeInclusive<u64>,
    pub format: SeriesFormat,
}

/// What a thread has made of a run of seeds.
#[derive(Default)]
struct Run {
    bytes: Vec<u8>,
    /// The first of each kind, with its seed.
    warnings: Vec<(u64, Phrase)>,
}

impl Run {
    fn warn(&mut self, seed: u64, warning: Phrase) {
        if self.warnings.iter().all(|(_, earlier)| earlier.text != warning.text) {
            self.warnings.push((seed, warning));
        }
    }
}

fn with_seed(seed: u64, phrase: Phrase) -> Phrase {
    Text::WithSeed.with("seed", seed.to_string()).with("problem", phrase)
}

impl SeriesFormat {
    /// The format of one result that holds the same.
    pub fn of_one(self) -> Format {
        match self {
            Self::Jsonl => Format::Json,
            Self::Npy => Format::Bits,
        }
    }
}

impl Series {
    /// `seeds` is such as `1-1000`. One number is refused, since it could be a seed or a count.
    pub fn new(seeds: &str, format: &str) -> Result<Self> {
        let (first, last) = seeds.split_once('-').unwrap_or_default();
        let range = first.trim().parse().ok().zip(last.trim().parse().ok());
        let (first, last): (u64, u64) =
            range.filter(|&(first, last)| first <= last && last - first < MOST_SEEDS).ok_or_else(|| {
                Error::of(
                    SEEDS,
                    Text::SeedsMustBe.with("most", MOST_SEEDS).with("given", Value::quoted(seeds)),
                )
            })?;
        let format = SeriesFormat::named(format)
            .ok_or_else(|| Error::of(FORMAT, Text::FormatOfSeeds.with("given", Value::quoted(format))))?;
        Ok(Self { seeds: first..=last, format })
    }

    pub fn first_seed(&self) -> u64 {
        *self.seeds.start()
    }

    pub async fn write(&self, recipe: &Recipe, out: &Pipe, pace: &Pace) -> Result<()> {
        if !matches!(recipe.kind(), Kind::Maze | Kind::Dungeon) {
            return Err(Error::of(SEEDS, Text::SeedsOfMaps));
        }
        if self.format == SeriesFormat::Npy && !Format::offered_for(recipe).contains(&Format::Bits) {
            return Err(Error::of(FORMAT, Text::NpyOfSquares));
        }
        // A shape or a difficulty has yet to settle the size, and any fault of the recipe is met before a byte is written.
        let first = super::settle(recipe, self.format.of_one(), pace).await?.map;
        let (count, size) = (self.seeds.end() - self.first_seed() + 1, (first.width, first.height));
        if self.format == SeriesFormat::Npy {
            out.push(npy_header(count, size));
        }
        let cells = first.cell_count().max(1);
        let run_length = CELLS_IN_A_RUN.div_ceil(cells);
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let batch_length =
            ((CELLS_IN_A_BATCH / (run_length * cells)) as usize).min(parallel::BATCH).max(cores);
        let (mut starts, mut all) = (self.seeds.clone().step_by(run_length as usize), Run::default());
        loop {
            let batch = Vec::from_iter(starts.by_ref().take(batch_length));
            let Some(&first_of_batch) = batch.first() else { break };
            pace.report(Text::BusyWorking, (first_of_batch - self.first_seed()) as f64, count as f64);
            let seeds_from = |start: u64| start..=start.saturating_add(run_length - 1).min(*self.seeds.end());
            for run in parallel::map(&batch, |&start| self.run(recipe, seeds_from(start), size)) {
                let Run { bytes, warnings } = run?;
                out.push(bytes);
                warnings.into_iter().for_each(|(seed, warning)| all.warn(seed, warning));
            }
            pace.rest().await;
        }
        out.warn(all.warnings.into_iter().map(|(seed, warning)| with_seed(seed, warning)));
        Ok(())
    }

    fn run(&self, recipe: &Recipe, seeds: RangeInclusive<u64>, size: (u32, u32)) -> Result<Run> {
        let (mut run, out) = (Run::default(), Pipe::default());
        for seed in seeds {
            let warnings = at_once(async |pace| self.write_one(recipe, seed, size, &out, pace).await)
                .map_err(|error| error.reworded(|problem| with_seed(seed, problem)))?;
            warnings.into_iter().for_each(|warning| run.warn(seed, warning));
        }
        run.bytes = out.take();
        Ok(run)
    }

    /// Gives its warnings.
    async fn write_one(
        &self,
        recipe: &Recipe,
        seed: u64,
        size: (u32, u32),
        out: &Pipe,
        pace: &Pace,
    ) -> Result<Vec<Phrase>> {
        let recipe = recipe.changed(|request| request.seed = Some(seed.to_string()))?;
        let world = super::make(&recipe, self.format.of_one(), pace).await?;
        match self.format {
            SeriesFormat::Jsonl => json::write(&world, out, pace).await,
            SeriesFormat::Npy if (world.recipe.map.width, world.recipe.map.height) != size => {
                return Err(Error::input(
                    Text::NpyOfOneSize.with("width", Name::Width).with("height", Name::Height),
                ));
            }
            SeriesFormat::Npy => out.push(world.document.wall_bits()?),
        }
        Ok(world.warnings())
    }
}

/// Version 1.0 of NumPy's format, padded so that the data begins at a multiple of 64.
fn npy_header(count: u64, (width, height): (u32, u32)) -> Vec<u8> {
    const LENGTH: usize = 118;
    let fields =
        format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({count}, {height}, {width}), }}");
    [
        b"\x93NUMPY\x01\x00",
        &(LENGTH as u16).to_le_bytes()[..],
        format!("{fields:<0$}\n", LENGTH - 1).as_bytes(),
    ]
    .concat()
}
