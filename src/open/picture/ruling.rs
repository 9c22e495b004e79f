//! Where the lines of walls lie along each side of a picture. They are evenly spaced, though seldom by whole pixels.
//!
//! A line is found by the middles of the short runs of ink that cross it, which no blur moves.

use super::ink::Ink;
use std::ops::Range;

/// The share of those middles that a ruling must explain.
const CLOSE_FIT: f64 = 0.86;
/// Trying every count of cells takes time with the square of this.
const LONGEST_SIDE: usize = 30_000;

#[derive(Clone, Copy)]
pub(super) struct Ruling {
    cells: u32,
    /// In pixels, from one line to the next, and through the outer wall.
    pitch: f64,
    thickness: f64,
}

/// By half pixels along one side, how many short runs have their middle before that place.
struct Middles {
    before: Vec<u32>,
    length: usize,
}

#[derive(Clone, Copy, Default)]
struct Fit {
    explained: u32,
    all: u32,
    lines_in_use: u32,
    lines: u32,
}

impl Fit {
    fn and(self, other: Self) -> Self {
        Self {
            explained: self.explained + other.explained,
            all: self.all + other.all,
            lines_in_use: self.lines_in_use + other.lines_in_use,
            lines: self.lines + other.lines,
        }
    }

    /// Some fine ruling fits any few runs, but in a maze most lines have walls.
    fn is_close(self) -> bool {
        self.all > 0
            && f64::from(self.explained) >= CLOSE_FIT * f64::from(self.all)
            && 2 * self.lines_in_use >= self.lines
    }
}

impl Middles {
    fn ruling(&self, cells: u32, thickness: f64) -> Ruling {
        Ruling { cells, pitch: (self.length as f64 - thickness) / f64::from(cells), thickness }
    }

    fn fit(&self, ruling: Ruling) -> Fit {
        let (slack, last) = ((ruling.pitch / 4.0).min(0.9 + ruling.pitch / 30.0), self.before.len() - 1);
        let mut fit = Fit { all: self.before[last], lines: ruling.cells - 1, ..Fit::default() };
        for middle in (1..ruling.cells).map(|line| f64::from(line) * ruling.pitch + ruling.thickness / 2.0) {
            let [first, after] = [(2.0 * (middle - slack)).ceil(), (2.0 * (middle + slack)).floor() + 1.0]
                .map(|at| (at as usize).min(last));
            let here = self.before[after] - self.before[first.min(after)];
            (fit.explained, fit.lines_in_use) =
                (fit.explained + here, fit.lines_in_use + u32::from(here > 0));
        }
        fit
    }

    /// From the widest to the finest that can be seen. Under three pixels, only whole ones can.
    fn rulings(&self, thickness: f64, is_crisp: bool) -> impl Iterator<Item = Ruling> {
        let all = (1..self.length as u32).map(move |cells| self.ruling(cells, thickness));
        all.take_while(move |ruling| ruling.pitch >= thickness / 3.0)
            .filter(move |ruling| ruling.pitch >= 3.0 || is_crisp && ruling.pitch.fract() == 0.0)
    }
}

/// The first and the last run in each row and column cross the outer wall, unless another wall joins it there.
fn outer_thickness(ink: &Ink) -> Option<f64> {
    fn first_run(line: impl Iterator<Item = bool>) -> usize {
        line.skip_while(|is_ink| !is_ink).take_while(|&is_ink| is_ink).count()
    }
    let (row, column) =
        (|y| (0..ink.width).map(move |x| ink.has(x, y)), |x| (0..ink.height).map(move |y| ink.has(x, y)));
    let across = (0..ink.height)
        .step_by(ink.height / 300 + 1)
        .flat_map(|y| [first_run(row(y)), first_run(row(y).rev())]);
    let down = (0..ink.width)
        .step_by(ink.width / 300 + 1)
        .flat_map(|x| [first_run(column(x)), first_run(column(x).rev())]);
    let mut runs = Vec::from_iter(across.chain(down).filter(|&run| run > 0));
    runs.sort_unstable();
    let short = *runs.get(runs.len() / 8)?;
    // Scaling gives a wall one of two thicknesses.
    runs.retain(|&run| run == short || run.abs_diff(short) == 1 && (short > 2 || !ink.is_crisp));
    Some(runs.iter().sum::<usize>() as f64 / runs.len() as f64)
}

fn middles(ink: &Ink, thickness: f64) -> [Middles; 2] {
    let mut both = [ink.width, ink.height].map(|length| Middles { before: vec![0; 2 * length + 2], length });
    let longest = (1.4 * thickness + if ink.is_crisp && thickness < 2.0 { 0.0 } else { 1.0 }) as usize;
    let mut add = |axis: usize, run: Range<usize>| {
        let is_a_grid_line = run.len() <= 2 && 5.0 * run.len() as f64 <= thickness;
        // The outer wall fits every ruling.
        if !is_a_grid_line
            && run.len() <= longest
            && run.start as f64 > thickness / 2.0
            && (both[axis].length - run.end) as f64 > thickness / 2.0
        {
            both[axis].before[run.start + run.end + 1] += 1;
        }
    };
    let (blank, mut tops) = (vec![false; ink.width], vec![0; ink.width]);
    let mut above = &blank[..];
    for (y, row) in ink.rows().chain([&blank[..]]).enumerate() {
        let mut x = 0;
        for alike in row.chunk_by(bool::eq) {
            if alike[0] {
                add(0, x..x + alike.len());
            }
            x += alike.len();
        }
        for (top, (&was_ink, &is_ink)) in tops.iter_mut().zip(above.iter().zip(row)) {
            match (was_ink, is_ink) {
                (false, true) => *top = y,
                (true, false) => add(1, *top..y),
                _ => {}
            }
        }
        above = row;
    }
    for Middles { before, .. } in &mut both {
        (1..before.len()).for_each(|place| before[place] += before[place - 1]);
    }
    both
}

impl Ruling {
    /// Across, and down. Cells are square, unless each side shows plainly that they are not.
    pub fn both(ink: &Ink) -> Option<[Self; 2]> {
        if ink.width.max(ink.height) > LONGEST_SIDE {
            return None;
        }
        let thickness = outer_thickness(ink)?;
        let [across, down] = &middles(ink, thickness);
        let square = across.rulings(thickness, ink.is_crisp).find_map(|one| {
            let other = down
                .ruling(((down.length as f64 - thickness) / one.pitch).round().max(1.0) as u32, thickness);
            let is_square = (other.pitch / one.pitch - 1.0).abs() < 0.06;
            (is_square && across.fit(one).and(down.fit(other)).is_close()).then_some([one, other])
        });
        let alone = |side: &Middles| {
            side.rulings(thickness, ink.is_crisp)
                .find(|&ruling| side.fit(ruling).is_close())
                .filter(|ruling| ruling.cells > 3 && !ruling.is_tiled())
        };
        square.or_else(|| Some([alone(across)?, alone(down)?]))
    }

    /// With blocks as large as the outer wall is thick, for a maze so small that its few walls show no ruling.
    pub fn by_outer_wall(ink: &Ink) -> Option<[Self; 2]> {
        let thickness = outer_thickness(ink)?;
        let rulings = [ink.width, ink.height].map(|length| {
            let blocks = (length as f64 / thickness).round().max(2.0);
            Self {
                cells: blocks as u32 - 1,
                pitch: length as f64 / blocks,
                thickness: length as f64 / blocks,
            }
        });
        rulings.iter().all(|ruling| ruling.cells < 24).then_some(rulings)
    }

    /// Whether a wall may begin at any block, and not only at every other one.
    pub fn is_tiled(&self) -> bool {
        self.pitch < 1.35 * self.thickness
    }

    pub fn is_thin(&self) -> bool {
        self.thickness < 0.37 * self.pitch
    }

    pub fn blocks(&self) -> u32 {
        if self.is_tiled() {
            self.cells + (self.thickness / self.pitch).round().max(1.0) as u32
        } else {
            2 * self.cells + 1
        }
    }

    /// The middle pixel of each block.
    pub fn centres(&self) -> Vec<usize> {
        let tile = (f64::from(self.cells) * self.pitch + self.thickness) / f64::from(self.blocks());
        let centre = |block: f64| {
            if self.is_tiled() { (block + 0.5) * tile } else { (block * self.pitch + self.thickness) / 2.0 }
        };
        (0..self.blocks()).map(|block| centre(block.into()) as usize).collect()
    }

    /// The pixels in which the wall at an even block may lie.
    pub fn breadth(&self, block: u32) -> Range<usize> {
        let (start, slack) =
            (f64::from(block / 2) * self.pitch, if self.pitch - self.thickness >= 5.0 { 1.0 } else { 0.3 });
        (start - slack).round() as usize..(start + self.thickness + slack).round() as usize
    }

    /// Five pixels along the cell at an odd block, clear of its corners.
    pub fn along(&self, block: u32) -> [usize; 5] {
        let (middle, clear) =
            ((f64::from(block) * self.pitch + self.thickness) / 2.0, self.pitch - self.thickness);
        let reach = if clear < 8.0 { 0.0 } else { (clear / 2.0 - 2.5).min(0.3 * clear) };
        [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| (middle + share * reach) as usize)
    }

    /// The blocks that are within about a pixel of a place.
    pub fn blocks_near(&self, pixel: usize) -> Range<u32> {
        let block = |at: f64| match self.is_tiled() {
            true => (at / self.pitch) as u32,
            false => 2 * (at / self.pitch) as u32 + u32::from(at % self.pitch >= self.thickness),
        };
        let reach = if self.thickness < 4.0 && !self.is_thin() && self.pitch.fract() == 0.0 {
            0.0
        } else {
            1.0 + self.pitch / 30.0
        };
        block((pixel as f64 + 0.5 - reach).max(0.0))..block(pixel as f64 + 0.5 + reach) + 1
    }
}
