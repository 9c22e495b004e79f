//! Tests of the core, each against an oracle or invariant that shares no code with what it checks.

mod across;
mod adventures;
mod books;
mod children;
mod descriptions;
mod designs;
mod drawings;
mod dungeons;
mod floors;
mod fuzz;
mod geometry;
mod hunt_and_kill;
mod languages;
mod layers;
mod lessons;
mod library;
mod mazes;
mod moments;
mod opening;
mod organic;
mod own_files;
mod own_pictures;
mod packs;
mod page;
mod recipes;
mod reveal;
mod rng;
mod searching;
mod shapes;
mod solving;
mod timeline;
mod unused;
mod weave;

use crate::base::work::{Pace, Task};
use crate::make::world::World;
use crate::model::job::Runner;
use crate::{Format, Recipe};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use std::collections::VecDeque;

const GRIDS: [&str; 5] = ["square", "hex", "triangle", "circle", "organic"];

/// Property tests take the same cases in every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn finish<T>(work: impl AsyncFnOnce(&Pace) -> T + 'static) -> T {
    Task::new(work).finish()
}

fn recipe(link: &str) -> Recipe {
    Recipe::from_link(link).unwrap_or_else(|error| panic!("{link}: {error}"))
}

fn world(link: &str) -> World {
    let recipe = recipe(link);
    finish(async move |pace| World::make(&recipe, &mut Runner::unwatched(pace)).await).unwrap()
}

fn text(link: &str, format: Format) -> String {
    let mut bytes = Vec::new();
    recipe(link).export(format, &mut bytes).unwrap_or_else(|error| panic!("{link}: {error}"));
    String::from_utf8(bytes).unwrap()
}

fn json(link: &str) -> Value {
    serde_json::from_str(&text(link, Format::Json)).unwrap()
}

fn stats(link: &str) -> Value {
    serde_json::from_str(&text(link, Format::Stats)).unwrap()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn numbers(value: &Value) -> Vec<usize> {
    value.as_array().unwrap().iter().map(number).collect()
}

/// Neighbour lists.
struct Graph(Vec<Vec<usize>>);

impl Graph {
    fn of(maze: &Value) -> Self {
        let mut neighbours = vec![Vec::new(); maze["cells"].as_array().unwrap().len()];
        for pair in maze["passages"].as_array().unwrap().iter().map(numbers) {
            neighbours[pair[0]].push(pair[1]);
            neighbours[pair[1]].push(pair[0]);
        }
        Self(neighbours)
    }

    fn distances(&self, from: usize) -> Vec<Option<usize>> {
        let mut distances = vec![None; self.0.len()];
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((cell, distance)) = queue.pop_front() {
            if distances[cell].is_none() {
                distances[cell] = Some(distance);
                queue.extend(self.0[cell].iter().map(|&next| (next, distance + 1)));
            }
        }
        distances
    }

    fn count_with(&self, test: impl Fn(usize) -> bool) -> usize {
        self.0.iter().filter(|ways| test(ways.len())).count()
    }

    fn is_spanning_tree(&self) -> bool {
        let ends: usize = self.0.iter().map(Vec::len).sum();
        ends == 2 * (self.0.len() - 1) && self.distances(0).iter().all(Option::is_some)
    }
}
