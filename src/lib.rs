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
// Parts of the core serve only the page, so it is the wasm build that finds dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

mod api;
mod bits;
mod book;
mod colour;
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
mod path;
mod recipe;
mod rng;
mod sets;
mod shape;
mod solve;
mod text;
mod words;
mod work;
mod world;

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod cli;

#[cfg(any(test, target_arch = "wasm32"))]
mod app;
#[cfg(any(test, target_arch = "wasm32"))]
mod game;
#[cfg(any(test, target_arch = "wasm32"))]
mod screen;
#[cfg(any(test, target_arch = "wasm32"))]
mod timeline;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(test)]
mod tests;

pub use api::{
    Algorithm, Builder, Difficulty, Door, Dungeon, Ends, Grid, Maze, Room, Step, Steps, Tile, Wall,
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
#[cfg(target_arch = "wasm32")]
pub use web::run as run_page;
