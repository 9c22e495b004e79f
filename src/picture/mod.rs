//! From a result to pictures and printed pages, and the timeline of its making.

pub(crate) mod book;
pub(crate) mod draw;
pub(crate) mod screen;
pub(crate) mod timeline;
