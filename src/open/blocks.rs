//! A maze as a table of blocks, each wall or open, and what can be told of it as a whole.

use super::Opened;
use crate::bits::Bits;
use crate::error::{Error, Result};
use crate::grid::{Cell, Lattice};
use crate::maze::{Drawn, Layout};
use crate::words::{Phrase, Text};
use crate::work::Pace;

/// A column and a row.
pub(super) type Place = (u32, u32);

const MOST_BLOCKS: u64 = 17_000_000;

#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub symbol: char,
    pub at: Place,
}

/// Line art is set out as blocks too: one for each cell, wall and corner.
pub(super) struct Blocks {
    pub width: u32,
    pub height: u32,
    walls: Bits,
    pub is_line_art: bool,
    /// Such as `with # for walls`.
    pub form: Phrase,
    pub start: Option<Mark>,
    pub goals: Vec<Mark>,
    /// The blocks that a tunnel passes under.
    pub crossings: Vec<Place>,
    /// Whether a header says that it is a map, whose border means nothing.
    pub is_map: bool,
    /// Anything else that the reader had to decide.
    pub remark: Option<Phrase>,
}

impl Blocks {
    pub fn check_size(width: usize, height: usize) -> Result<()> {
        if width as u64 * height as u64 > MOST_BLOCKS || width.max(height) > 1_000_000 {
            return Err(Error::input(
                Text::MazeTooLarge.with("width", width).with("height", height).with("limit", MOST_BLOCKS),
            ));
        }
        Ok(())
    }

    pub fn new(
        (width, height): Place,
        form: impl Into<Phrase>,
        mut is_wall: impl FnMut(u32, u32) -> bool,
    ) -> Result<Self> {
        Self::check_size(width as usize, height as usize)?;
        let mut walls = Bits::new(width * height);
        for y in 0..height {
            (0..width).filter(|&x| is_wall(x, y)).for_each(|x| walls.insert(y * width + x));
        }
        let (goals, crossings) = (Vec::new(), Vec::new());
        Ok(Self {
            width,
            height,
            walls,
            is_line_art: false,
            form: form.into(),
            start: None,
            goals,
            crossings,
            is_map: false,
            remark: None,
        })
    }

    #[inline]
    pub fn is_wall(&self, (x, y): Place) -> bool {
        x < self.width && y < self.height && self.walls.has(y * self.width + x)
    }

    pub fn has_walls_of(&self, other: &Self) -> bool {
        self.width == other.width && self.walls == other.walls
    }

    /// Clockwise from the top left.
    pub fn border(&self) -> Vec<Place> {
        let (right, bottom) = (self.width - 1, self.height - 1);
        let there = (0..right).map(|x| (x, 0)).chain((0..bottom).map(|y| (right, y)));
        there.clone().chain(there.map(|(x, y)| (right - x, bottom - y))).collect()
    }

    pub fn has_outer_wall(&self) -> bool {
        let border = self.border();
        border.iter().filter(|&&place| !self.is_wall(place)).count() <= 2.max(border.len() / 8)
    }

    /// Where lines meet there is a corner, even if no wall reaches it. Gives how many such there were.
    pub fn raise_posts(&mut self) -> u32 {
        let before = self.walls.count();
        for y in (0..self.height).step_by(2) {
            (0..self.width).step_by(2).for_each(|x| self.walls.insert(y * self.width + x));
        }
        self.walls.count() - before
    }

    /// Whether it is a maze with a wall round it, though that is no rectangle.
    pub fn is_shaped(&self) -> bool {
        self.on_lattice().is_some_and(|(_, gaps)| gaps.len() <= 2)
    }

    /// Whether it has both walls and passages inside, as a table and an empty frame have not.
    pub fn has_ways(&self) -> bool {
        let inside =
            (1..self.height - 1).flat_map(|y| (1 + y % 2..self.width - 1).step_by(2).map(move |x| (x, y)));
        let (walls, all) =
            inside.fold((0, 0), |(walls, all), place| (walls + u32::from(self.is_wall(place)), all + 1));
        walls >= all / 20 && all - walls > all / 5
    }

    /// Whether most of its wall is out of reach of any floor, as in a solid shape.
    pub fn is_solid(&self) -> bool {
        let is_buried = |&index: &u32| {
            let (x, y) = (index % self.width, index / self.width);
            let mut around = (x.max(1) - 1..(x + 2).min(self.width))
                .flat_map(|x| (y.max(1) - 1..(y + 2).min(self.height)).map(move |y| (x, y)));
            around.all(|place| self.is_wall(place))
        };
        let stride = 1 + self.walls.count() as usize / 100_000;
        2 * stride * self.walls.iter().step_by(stride).filter(is_buried).count() > self.walls.count() as usize
    }

    pub async fn open(self, pace: &Pace) -> Result<Opened> {
        let on_lattice = self.on_lattice().filter(|(_, gaps)| self.is_line_art || gaps.len() <= 2);
        let is_vouched_for = self.is_map || self.start.is_some();
        let is_surely_a_maze = is_vouched_for
            || on_lattice.is_some() && self.width.min(self.height) > 3
            || self.has_outer_wall() && self.is_winding();
        let (mut layout, gaps) = match on_lattice {
            Some(found) => found,
            None if self.is_line_art || !self.crossings.is_empty() => {
                return Err(Error::input(Text::NoOuterWall));
            }
            None => self.as_tiles(),
        };
        let (width, height) = layout.square.extent();
        if u64::from(width) * u64::from(height) > layout.drawn.most_cells() {
            return Err(Error::input(
                Text::MazeTooLarge
                    .with("width", width)
                    .with("height", height)
                    .with("limit", layout.drawn.most_cells()),
            ));
        }
        if !layout.is_sound() || !is_vouched_for && is_in_scraps(&layout) {
            return Err(Error::input(Text::NoMazeFound));
        }
        let mut sentences =
            vec![Text::ReadAs.with("width", width).with("height", height).with("form", self.form.clone())];
        sentences.extend(self.remark.clone());
        sentences.extend(self.place_ends(&mut layout, &gaps, pace).await);
        Ok(Opened {
            link: link_of(&layout),
            understood: Phrase::joined(Text::Sentences, sentences),
            is_surely_a_maze,
        })
    }

    /// Whether it has corridors, as opposed to a hole or two.
    fn is_winding(&self) -> bool {
        let changes =
            |y| (1..self.width).filter(|&x| self.is_wall((x, y)) != self.is_wall((x - 1, y))).count();
        (0..self.height).map(changes).sum::<usize>() > 4 * self.height as usize
    }
}

/// Whether most of its cells are on their own.
fn is_in_scraps(layout: &Layout) -> bool {
    let is_alone = |&cell: &Cell| match layout.drawn {
        Drawn::Tiles => layout.square.sides_in(cell, &layout.cells).is_empty(),
        Drawn::Lines | Drawn::Blocks => layout.square.sides_on(cell, &layout.passages).is_empty(),
    };
    layout.cells.count() > 1
        && 2 * layout.cells.iter().filter(is_alone).count() > layout.cells.count() as usize
}

pub(super) fn link_of(layout: &Layout) -> String {
    let ends = if layout.ends.is_some() { "&ends=across" } else { "" };
    format!("v=1&seed=opened{ends}&layout={}", layout.encode())
}
