//! Small foundations that know nothing of mazes.

pub(crate) mod attachment;
pub(crate) mod bits;
pub(crate) mod case;
pub(crate) mod colour;
pub(crate) mod data;
pub(crate) mod error;
pub(crate) mod font;
pub(crate) mod keyword;
pub(crate) mod packing;
pub(crate) mod parallel;
pub(crate) mod path;
pub(crate) mod photo;
pub(crate) mod rng;
pub(crate) mod sets;
pub(crate) mod sorting;
pub(crate) mod table;
pub(crate) mod text;
pub(crate) mod words;
pub(crate) mod work;
