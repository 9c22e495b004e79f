//! From a result to pictures and printed pages, and the timeline of its making.

pub(crate) mod book;
pub(crate) mod draw;
#[cfg(any(test, feature = "page"))]
pub(crate) mod inside;
pub(crate) mod screen;
pub(crate) mod timeline;
