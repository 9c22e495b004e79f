//! Seeded mazes and dungeons, as data, pictures and puzzle books.
//!
//! Build a [`Maze`] or a [`Dungeon`], and read it as data or write it in any [`Format`]. The same settings always give
//! the same result, in every release and on every platform.
//!
//! ```
//! use volund::{Algorithm, Ends, Format, Maze};
//!
//! let maze = Maze::builder().size(30, 20).seed("oak").algorithm(Algorithm::Wilson).ends(Ends::Suggested).build()?;
//! let dead_ends = (0..maze.cell_count()).filter(|&cell| maze.neighbours(cell).count() == 1);
//! assert!(dead_ends.count() > 100);
//!
//! let mut png = Vec::new();
//! maze.export(Format::Png, &mut png)?;
//! # Ok::<(), volund::Error>(())
//! ```
//!
//! A [`Recipe`] describes the same, or a book, with the names that Volund's links and command line use.
//!
//! ```
//! use volund::{Format, Maze, Recipe};
//!
//! let recipe = Recipe::from_link("width=12&height=8&seed=oak&ends=corners")?;
//!
//! let maze = Maze::new(&recipe)?;
//! assert_eq!(maze.passages().count(), 12 * 8 - 1);
//! assert_eq!(maze.solution().last(), Some(12 * 8 - 1));
//!
//! let mut svg = Vec::new();
//! recipe.export(Format::Svg, &mut svg)?;
//! assert!(svg.starts_with(b"<svg"));
//! # Ok::<(), volund::Error>(())
//! ```

#![forbid(unsafe_code)]
#![deny(missing_docs)]
// Each program uses a part of the core, so it is the build of both wasm modules together that finds dead code.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "page", feature = "engine")), allow(dead_code))]

mod api;
mod bits;
mod book;
mod colour;
mod data;
mod draw;
mod dungeon;
mod error;
mod export;
mod font;
mod generate;
mod grid;
mod job;
mod keyword;
mod level;
mod maze;
mod open;
mod parallel;
mod path;
mod recipe;
mod rng;
mod screen;
mod sets;
mod shape;
mod solve;
mod text;
mod timeline;
mod words;
mod work;
mod workings;
mod world;

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod cli;

#[cfg(any(test, feature = "page"))]
mod app;
#[cfg(any(test, feature = "page"))]
mod game;

#[cfg(all(feature = "page", target_arch = "wasm32"))]
mod web;

#[cfg(any(test, feature = "engine"))]
mod engine;
#[cfg(any(test, feature = "page", feature = "engine"))]
mod orders;

#[cfg(test)]
mod tests;

pub use api::{
    Algorithm, Audience, Builder, Difficulty, Door, DoorKind, Dungeon, Ends, Grid, Key, Maze, Room, Stairs,
    Step, Steps, Tile, Wall,
};
pub use error::Error;
pub use export::Format;
pub use recipe::Recipe;

/// The command's entry point. Not part of the library's API.
#[doc(hidden)]
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub use cli::run as run_command;

/// The page's entry point. Not part of the library's API.
#[doc(hidden)]
#[cfg(all(feature = "page", target_arch = "wasm32"))]
pub use web::run as run_page;
