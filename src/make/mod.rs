//! From what was asked for to a finished result: the recipe, and the world that it gives.

pub(crate) mod recipe;
pub(crate) mod world;
