//! The files that Volund writes and reads.

pub(crate) mod export;
pub(crate) mod open;

pub(crate) mod project;
