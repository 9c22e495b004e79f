//! A room: its bounds, form and number.

use super::{PartId, Tile};
use crate::base::keyword::names;
use crate::model::grid::Cell;
use kurbo::Rect;

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

names! {
    RoomShape { Rectangle = "rectangle", Round = "round", Cross = "cross", Pillared = "pillared", Cave = "cave" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Room {
    pub id: PartId,
    /// The bounds of its floor.
    pub area: Area,
    pub shape: RoomShape,
    /// From 1.
    pub number: u32,
    /// A tile that is kept clear for its number, in an adventure.
    pub label: Option<Cell>,
}

impl Area {
    pub fn bounds(&self) -> Rect {
        Rect::new(self.x.into(), self.y.into(), (self.x + self.width).into(), (self.y + self.height).into())
    }

    /// The middle tile, or of two the later.
    pub fn middle(&self) -> (u32, u32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Its outermost row or column on each side.
    pub fn edges(self) -> [Self; 4] {
        [
            Self { height: 1, ..self },
            Self { x: self.x + self.width - 1, width: 1, ..self },
            Self { y: self.y + self.height - 1, height: 1, ..self },
            Self { width: 1, ..self },
        ]
    }

    /// A tile larger on every side.
    pub fn with_walls(self) -> Self {
        Self { x: self.x - 1, y: self.y - 1, width: self.width + 2, height: self.height + 2 }
    }

    /// Whether fewer than `gap` tiles lie between the two, or with no gap, whether they overlap.
    pub fn is_near(self, other: Self, gap: u32) -> bool {
        let reaches = |a: Self, b: Self| a.x + a.width + gap > b.x && a.y + a.height + gap > b.y;
        reaches(self, other) && reaches(other, self)
    }

    pub fn contains(&self, (x, y): (u32, u32)) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }
}

impl Room {
    pub fn new(area: Area) -> Self {
        Self { id: PartId::default(), area, shape: RoomShape::Rectangle, number: 0, label: None }
    }
}

impl RoomShape {
    /// What a room of this shape has at a place within its bounds.
    pub fn tile_at(self, Area { x: left, y: top, width, height }: Area, (x, y): (u32, u32)) -> Tile {
        let (x, y) = (x - left, y - top);
        let inset = |at: u32, length: u32| at.min(length - 1 - at);
        match self {
            Self::Round => {
                // In half tiles from the centre.
                let (across, down) = ((2 * x + 1).abs_diff(width), (2 * y + 1).abs_diff(height));
                let squared = |a: u32, b: u32| u64::from(a * b).pow(2);
                if squared(across, height) + squared(down, width) <= squared(width, height) {
                    Tile::Curved
                } else {
                    Tile::Wall
                }
            }
            Self::Cross if inset(x, width) < width * 3 / 10 && inset(y, height) < height * 3 / 10 => {
                Tile::Wall
            }
            Self::Pillared if width.min(height) >= 5 => {
                let ((along, length), (aside, breadth)) =
                    if width >= height { ((x, width), (y, height)) } else { ((y, height), (x, width)) };
                let margin = |length: u32| if length == 7 { 1 } else { 2 };
                let span = length - 1 - 2 * margin(length);
                let pitch = if span.is_multiple_of(2) { 2 } else { 3 };
                // Counted from the nearer end, so that the rows are the same from both.
                let is_in_step = inset(along, length).checked_sub(margin(length)).is_some_and(|from_first| {
                    from_first.is_multiple_of(pitch) && (2 * from_first == span || 2 * from_first + 2 <= span)
                });
                if is_in_step && inset(aside, breadth) == margin(breadth) { Tile::Pillar } else { Tile::Room }
            }
            _ => Tile::Room,
        }
    }
}
