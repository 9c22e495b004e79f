//! A room: its bounds, form and number.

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

    pub fn contains(&self, (x, y): (u32, u32)) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }
}

impl Room {
    pub fn new(area: Area) -> Self {
        Self { area, shape: RoomShape::Rectangle, number: 0, label: None }
    }
}
