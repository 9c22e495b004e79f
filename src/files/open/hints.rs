//! What someone can tell the reader about a file, where it could not tell or got it wrong.

use super::blocks::Position;
use serde::{Deserialize, Serialize};

/// Places are columns and rows in a text, and pixels in a picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hints {
    /// The character that is a wall.
    pub wall: Option<char>,
    /// Whether wall and floor are the other way round from what the reader finds.
    pub swap: bool,
    pub from: Option<Position>,
    pub to: Option<Position>,
    /// The top left pixel of the part to read, and the one just past its bottom right.
    pub crop: Option<[Position; 2]>,
    /// How much of the walls' ink makes a pixel wall, in percent.
    pub threshold: Option<u8>,
    pub strokes: Vec<Stroke>,
    /// In cells, for a trace that states none.
    pub size: Option<(u32, u32)>,
}

impl Hints {
    /// The start (0) or the finish (1).
    pub fn end_mut(&mut self, end: usize) -> &mut Option<Position> {
        if end == 0 { &mut self.from } else { &mut self.to }
    }
}

/// A line of wall or of floor that is painted over a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stroke {
    pub is_wall: bool,
    pub width: u32,
    pub points: Vec<Position>,
}
