//! A maze as a table of blocks, each wall or open, and what can be told of it as a whole.

use super::{Hints, Opened};
use crate::base::bits::Bits;
use crate::base::error::{Error, Result};
use crate::base::words::{Phrase, Text, Value};
use crate::base::work::Pace;
use crate::make::recipe::LATEST_VERSION;
use crate::model::grid::{Cell, Topology};
use crate::model::maze::{Drawn, Layout};
use crate::model::solve::Moves;

/// A column and a row.
pub(crate) type Position = (u32, u32);

const MOST_BLOCKS: u64 = 17_000_000;

#[derive(Clone)]
pub(super) struct Mark {
    /// What a message calls it.
    pub name: Value,
    pub at: Position,
}

/// Line art is set out as blocks too: one for each cell, wall and corner.
#[derive(Clone)]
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
    pub crossings: Vec<Position>,
    /// Whether a header says that it is a map, whose border means nothing.
    pub is_map: bool,
    /// Whether nobody would have meant it as a shape.
    pub is_vouched_for: bool,
    /// A solution that came with it.
    pub moves: Option<Moves>,
    /// Anything else that the reader had to decide.
    pub remarks: Vec<Phrase>,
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
        (width, height): Position,
        form: impl Into<Phrase>,
        mut is_wall: impl FnMut(u32, u32) -> bool,
    ) -> Result<Self> {
        Self::check_size(width as usize, height as usize)?;
        let mut walls = Bits::new(width * height);
        for y in 0..height {
            (0..width).filter(|&x| is_wall(x, y)).for_each(|x| walls.insert(y * width + x));
        }
        Ok(Self {
            width,
            height,
            walls,
            is_line_art: false,
            form: form.into(),
            start: None,
            goals: Vec::new(),
            crossings: Vec::new(),
            is_map: false,
            is_vouched_for: false,
            moves: None,
            remarks: Vec::new(),
        })
    }

    pub fn in_lines(
        size: Position,
        form: impl Into<Phrase>,
        is_wall: impl FnMut(u32, u32) -> bool,
    ) -> Result<Self> {
        Ok(Self { is_line_art: true, ..Self::new(size, form, is_wall)? })
    }

    /// Walls that lie between cells have no character, and cannot change places with the floor.
    pub fn unswapped(mut self, was_asked: bool) -> Self {
        self.remarks.extend(was_asked.then(|| Text::NothingToSwap.into()));
        self
    }

    #[inline]
    pub fn is_wall(&self, (x, y): Position) -> bool {
        x < self.width && y < self.height && self.walls.has(y * self.width + x)
    }

    /// Clockwise from the top left.
    pub fn border(&self) -> Vec<Position> {
        let (right, bottom) = (self.width - 1, self.height - 1);
        let there = (0..right).map(|x| (x, 0)).chain((0..bottom).map(|y| (right, y)));
        there.clone().chain(there.map(|(x, y)| (right - x, bottom - y))).collect()
    }

    pub fn has_outer_wall(&self) -> bool {
        let border = self.border();
        border.iter().filter(|&&place| !self.is_wall(place)).count() <= 2.max(border.len() / 8)
    }

    /// Whether over a quarter of the corners between its cells have no wall at all, where a maze has hardly any such.
    pub fn is_mostly_open(&self) -> bool {
        let posts = || {
            (2..self.height - 1).step_by(2).flat_map(|y| (2..self.width - 1).step_by(2).map(move |x| (x, y)))
        };
        let is_bare = |&(x, y): &Position| {
            ![(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter().any(|at| self.is_wall(at))
        };
        posts().count() > 200 && 4 * posts().filter(is_bare).count() > posts().count()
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

    /// As cells with thin walls where that loses nothing, and otherwise with a cell for each open block.
    pub async fn open(mut self, hints: &Hints, pace: &Pace) -> Result<Opened> {
        self.take_ends(hints)?;
        let on_lattice = self.on_lattice();
        let is_vouched_for =
            self.is_vouched_for || hints.wall.is_some() || self.is_map || self.start.is_some();
        let is_surely_a_maze = is_vouched_for
            || on_lattice.is_some() && self.width.min(self.height) > 3
            || self.has_outer_wall() && self.is_winding();
        let (mut layout, gaps) = match on_lattice {
            Some(layout) => {
                let gaps = Vec::from_iter(layout.gaps.iter().map(|&gap| vec![gap]));
                (layout, gaps)
            }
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
        sentences.extend(self.remarks.clone());
        sentences.extend(self.place_ends(&mut layout, &gaps, pace).await);
        let moves = self.moves.map(|moves| format!("&moves={}", moves.text())).unwrap_or_default();
        let understood = Phrase::joined(Text::Sentences, sentences);
        Ok(Opened {
            understood,
            is_surely_a_maze,
            ..Opened::of_link(link_of(&layout, LATEST_VERSION) + &moves)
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

pub(super) fn link_of(layout: &Layout, version: u32) -> String {
    let ends = if layout.ends.is_some() { "&ends=across" } else { "" };
    format!("v={version}&seed=opened{ends}&layout={}", layout.encode())
}
