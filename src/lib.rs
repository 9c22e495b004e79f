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
// Each program uses a part of the core, so only the build of both wasm modules together can tell what is dead in it.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "page", feature = "engine")), allow(dead_code))]
#![cfg_attr(data_only, allow(unused_imports, unused_variables))]

// The layers, from the lowest. Each imports only from those before it.
mod base;

mod model;

mod make;

mod picture;

mod files;

mod page;

#[warn(dead_code)]
mod front;

#[cfg(test)]
mod tests;

pub use base::error::Error;
pub use files::export::Format;
pub use front::api::{
    Algorithm, Audience, Builder, Difficulty, Door, DoorKind, Dungeon, Ends, Grid, Key, Maze, Party, Pick,
    Plan, Prop, Room, Scan, Solver, Stairs, Step, Steps, Theme, Tile, Tone, Wall, attach,
};
pub use make::recipe::Recipe;

/// The command's entry point. Not part of the library's API.
#[doc(hidden)]
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub use front::cli::run as run_command;

/// The page's entry point. Not part of the library's API.
#[doc(hidden)]
#[cfg(all(feature = "page", target_arch = "wasm32"))]
pub use front::web::run as run_page;
