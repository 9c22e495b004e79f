//! A maze as a table of blocks, each wall or open, and how that becomes cells, passages and ends.

use super::Opened;
use crate::bits::Bits;
use crate::error::{Error, Result};
use crate::grid::{Cell, EAST, Lattice, NORTH, SOUTH, Side, WEST};
use crate::maze::{Drawn, Layout};
use crate::solve::{Distances, End, Ends};
use crate::words::{Phrase, Text, Value};
use crate::work::Pace;

/// A column and a row.
pub(super) type Place = (u32, u32);

const MOST_BLOCKS: u64 = 17_000_000;
/// A longer stretch without a border is an open side, and no way in.
const WIDEST_GAP: usize = 4;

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

    /// With a cell at every odd place, and its gaps. `None` if its walls do not keep to the places between those.
    fn on_lattice(&self) -> Option<(Layout, Vec<Vec<End>>)> {
        if self.is_map
            || self.width.min(self.height) < 3
            || self.width.is_multiple_of(2)
            || self.height.is_multiple_of(2)
        {
            return None;
        }
        let drawn = if self.is_line_art { Drawn::Lines } else { Drawn::Blocks };
        let mut layout = Layout::empty(self.width / 2, self.height / 2, drawn);
        let square = layout.square;
        for (x, y) in
            (1..self.height).step_by(2).flat_map(|y| (1..self.width).step_by(2).map(move |x| (x, y)))
        {
            if self.is_wall((x, y)) {
                return None;
            }
            if [(x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)]
                .into_iter()
                .all(|post| self.is_wall(post))
            {
                layout.cells.insert(square.rows.cell(x / 2, y / 2));
            }
        }
        let is_shaped = layout.cells.count() < (self.width / 2) * (self.height / 2);
        if is_shaped {
            self.trim_to_shape(&mut layout)?;
        }
        let mut gaps = Vec::new();
        for cell in layout.cells.iter() {
            let place = square.place(cell);
            for side in (0..4).filter(|&side| !self.is_wall(beside(place, side))) {
                if layout.cells.has(square.across(cell, side)) {
                    layout.passages.insert(square.edge(cell, side));
                } else {
                    gaps.push(End { cell, opening: Some(side) });
                }
            }
        }
        self.crossings.iter().for_each(|&(x, y)| layout.crossings.insert(square.rows.cell(x / 2, y / 2)));
        let has_its_marks =
            self.start.iter().chain(&self.goals).all(|mark| self.end_at(mark.at, &layout).is_some());
        gaps.sort_by_cached_key(|gap| u32::from(![Some(NORTH), Some(WEST)].contains(&gap.opening)));
        let gaps = Vec::from_iter(gaps.into_iter().map(|gap| vec![gap]));
        (has_its_marks && (!is_shaped || gaps.len() <= 2)).then_some((layout, gaps))
    }

    /// A notch in a shape's outline, or a narrow hole in it, has all the posts of a cell. Those are taken out.
    fn trim_to_shape(&self, layout: &mut Layout) -> Option<()> {
        let square = layout.square;
        let (mut unseen, mut pieces, mut next) = (layout.cells.clone(), Vec::new(), 0);
        self.crossings
            .iter()
            .try_for_each(|&(x, y)| unseen.has(square.rows.cell(x / 2, y / 2)).then_some(()))?;
        let crossings = rustc_hash::FxHashSet::from_iter(
            self.crossings.iter().map(|&(x, y)| square.rows.cell(x / 2, y / 2)),
        );
        while let Some(root) = unseen.next_from(next) {
            unseen.remove(root);
            let (mut piece, mut done) = (vec![root], 0);
            while let Some(&cell) = piece.get(done) {
                for side in square.sides_in(cell, &unseen).iter() {
                    let beyond = square.across(cell, side);
                    if !self.is_wall(beside(square.place(cell), side))
                        || crossings.contains(&cell)
                        || crossings.contains(&beyond)
                    {
                        unseen.remove(beyond);
                        piece.push(beyond);
                    }
                }
                done += 1;
            }
            pieces.push(piece);
            next = root;
        }
        let main = pieces.swap_remove((0..pieces.len()).max_by_key(|&index| pieces[index].len())?);
        // An open area inside an outer wall is a room. Only a shape has none.
        if main.len() < layout.cells.count() as usize * 2 / 3 || main.len() < 4 || self.start.is_some() {
            return None;
        }
        pieces.into_iter().flatten().for_each(|cell| layout.cells.remove(cell));
        let leads_nowhere = |cell: Cell| {
            (0..4).all(|side| {
                layout.cells.has(square.across(cell, side)) || self.is_wall(beside(square.place(cell), side))
            })
        };
        let is_whole_border = self.border().into_iter().step_by(2).all(|post| self.is_wall(post));
        let is_by_the_edge = |cell: &Cell| (0..4).any(|side| !square.holds(square.across(*cell, side)));
        (!is_whole_border
            || main.iter().filter(|cell| !is_by_the_edge(cell)).all(|&cell| leads_nowhere(cell)))
        .then_some(())
    }

    /// With a cell for every open block, and its gaps.
    fn as_tiles(&self) -> (Layout, Vec<Vec<End>>) {
        let mut layout = Layout::empty(self.width, self.height, Drawn::Tiles);
        for y in 0..self.height {
            (0..self.width)
                .filter(|&x| !self.is_wall((x, y)))
                .for_each(|x| layout.cells.insert(layout.square.rows.cell(x, y)));
        }
        let mut border = self.border();
        let first_wall = border.iter().position(|&place| self.is_wall(place)).unwrap_or(0);
        border.rotate_left(first_wall);
        let mut gaps =
            Vec::from_iter(border.split(|&place| self.is_wall(place)).filter(|gap| !gap.is_empty()));
        if self.is_map || gaps.iter().any(|gap| gap.len() > WIDEST_GAP) {
            gaps.clear();
        }
        gaps.sort_by_cached_key(|gap| gap[0].0.min(gap[0].1).min(1) * 2 + gap[0].1.min(1));
        let end = |&(x, y): &Place| {
            let sides = [(y == 0, NORTH), (y + 1 == self.height, SOUTH), (x == 0, WEST), (true, EAST)];
            End {
                cell: layout.square.rows.cell(x, y),
                opening: sides.into_iter().find_map(|(is_there, side)| is_there.then_some(side)),
            }
        };
        let gaps = gaps.into_iter().map(|gap| gap.iter().map(end).collect()).collect();
        (layout, gaps)
    }

    /// `None` if the place is between two cells, or outside them.
    fn end_at(&self, (x, y): Place, layout: &Layout) -> Option<End> {
        let rows = layout.square.rows;
        if layout.drawn == Drawn::Tiles {
            return Some(End { cell: rows.cell(x, y), opening: None });
        }
        let place = ((x / 2).min(rows.width - 1), (y / 2).min(rows.height - 1));
        let (cell, side) = (rows.cell(place.0, place.1), (0..4).find(|&side| beside(place, side) == (x, y)));
        let opening = side.filter(|&side| !layout.cells.has(layout.square.across(cell, side)));
        let is_in_its_cell = x % 2 == 1 && y % 2 == 1;
        (layout.cells.has(cell) && (is_in_its_cell || opening.is_some() || self.is_line_art))
            .then_some(End { cell, opening })
    }

    /// By the marks, or else by the gaps. Gives what there is to say of it.
    async fn place_ends(&self, layout: &mut Layout, gaps: &[Vec<End>], pace: &Pace) -> Vec<Phrase> {
        let quoted = |mark: &Mark| Value::quoted(&mark.symbol.to_string());
        let start = self.start.and_then(|mark| Some((self.end_at(mark.at, layout)?, quoted(&mark))));
        let goals = Vec::from_iter(self.goals.iter().filter_map(|mark| self.end_at(mark.at, layout)));
        let is_free = |gap: &&Vec<End>| {
            !gap.iter().any(|end| {
                start.iter().map(|(start, _)| start).chain(&goals).any(|marked| marked.cell == end.cell)
            })
        };
        let gaps = Vec::from_iter(gaps.iter().filter(is_free));
        let (start, goals, said, gaps_used) = match (start, self.goals.first(), &gaps[..]) {
            (Some((start, name)), Some(goal), _) => {
                let text = if goals.len() > 1 { Text::EndsAtNearest } else { Text::EndsAtMarks };
                (
                    start,
                    &goals,
                    text.with("start", name).with("finish", quoted(goal)).with("count", goals.len()),
                    0,
                )
            }
            (Some((start, name)), None, &[gap]) => {
                (start, gap, Text::EndsAtMarks.with("start", name).with("finish", Text::TheGap), 1)
            }
            (None, Some(goal), &[gap]) => (
                gap[gap.len() / 2],
                &goals,
                Text::EndsAtMarks.with("start", Text::TheGap).with("finish", quoted(goal)),
                1,
            ),
            (None, None, &[first, second]) => (first[first.len() / 2], second, Text::EndsAtGaps.into(), 2),
            _ if self.is_map => return vec![Text::MapHasNoEnds.into()],
            _ => return vec![Text::EndsUnknown.with("count", gaps.len())],
        };
        let distances = Distances::from(start.cell, &layout.maze(pace).await, pace).await;
        layout.ends =
            goals.iter().min_by_key(|goal| distances.to(goal.cell)).map(|&finish| Ends { start, finish });
        let mut sentences = vec![said];
        if gaps.len() > gaps_used && layout.drawn != Drawn::Tiles {
            sentences.push(Text::GapsClosed.with("count", gaps.len() - gaps_used));
        }
        if layout.ends.is_some_and(|ends| !distances.reaches(ends.finish.cell)) {
            sentences.push(Text::NoWayThrough.into());
        }
        sentences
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

/// The block on one side of a cell.
fn beside((column, row): Place, side: Side) -> Place {
    let (x, y) = (2 * column + 1, 2 * row + 1);
    [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)][usize::from(side)]
}

pub(super) fn link_of(layout: &Layout) -> String {
    let ends = if layout.ends.is_some() { "&ends=across" } else { "" };
    format!("v=1&seed=opened{ends}&layout={}", layout.encode())
}
