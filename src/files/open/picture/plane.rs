//! A value for each pixel, and the few things that every stage does with one.

/// The distance to the next pixel. That to a diagonal one is 4.
pub(super) const STEP: u16 = 3;

#[derive(Clone)]
pub(super) struct Plane<T> {
    pub width: usize,
    pub height: usize,
    pub values: Vec<T>,
}

pub(super) type Mask = Plane<bool>;
pub(super) type Pixel = (usize, usize);

/// Its right and bottom are just past it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Area {
    pub fn width(self) -> usize {
        self.right.saturating_sub(self.left)
    }

    pub fn height(self) -> usize {
        self.bottom.saturating_sub(self.top)
    }

    pub fn longer_side(self) -> f64 {
        self.width().max(self.height()) as f64
    }

    pub fn size(self) -> usize {
        self.width() * self.height()
    }

    pub fn perimeter(self) -> usize {
        2 * (self.width() + self.height())
    }

    pub fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self { left, top, right: self.right.max(other.right), bottom: self.bottom.max(other.bottom) }
    }

    pub fn overlap(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self { left, top, right: self.right.min(other.right), bottom: self.bottom.min(other.bottom) }
    }

    pub fn grown(self, by: usize) -> Self {
        let (left, top) = (self.left.saturating_sub(by), self.top.saturating_sub(by));
        Self { left, top, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn shares_an_edge(self, other: Self) -> bool {
        self.left == other.left
            || self.top == other.top
            || self.right == other.right
            || self.bottom == other.bottom
    }

    pub fn holds(self, (x, y): Pixel) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    pub fn centre(self) -> Pixel {
        ((self.left + self.right - 1) / 2, (self.top + self.bottom - 1) / 2)
    }

    pub fn pixels(self) -> impl Iterator<Item = Pixel> {
        (self.top..self.bottom).flat_map(move |y| (self.left..self.right).map(move |x| (x, y)))
    }

    /// Enough of its pixels to judge it by. A prime stride does not keep step with walls.
    pub fn sample(self) -> impl Iterator<Item = Pixel> {
        let stride =
            [1, 7, 37, 211].into_iter().find(|stride| self.size() / stride < 100_000).unwrap_or(1009);
        (0..self.size())
            .step_by(stride)
            .map(move |index| (self.left + index % self.width(), self.top + index / self.width()))
    }
}

impl<T> std::ops::Index<Pixel> for Plane<T> {
    type Output = T;

    #[inline]
    fn index(&self, (x, y): Pixel) -> &T {
        &self.values[y * self.width + x]
    }
}

impl<T> std::ops::IndexMut<Pixel> for Plane<T> {
    #[inline]
    fn index_mut(&mut self, (x, y): Pixel) -> &mut T {
        &mut self.values[y * self.width + x]
    }
}

impl<T: Copy> Plane<T> {
    pub fn from_fn(width: usize, height: usize, mut value: impl FnMut(Pixel) -> T) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value((x, y))));
        }
        Self { width, height, values }
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Plane<U> {
        Plane {
            width: self.width,
            height: self.height,
            values: self.values.iter().map(|&value| change(value)).collect(),
        }
    }

    pub fn zip<U: Copy, V>(&self, other: &Plane<U>, join: impl Fn(T, U) -> V) -> Plane<V> {
        let values = self.values.iter().zip(&other.values).map(|(&a, &b)| join(a, b)).collect();
        Plane { width: self.width, height: self.height, values }
    }

    pub fn area(&self) -> Area {
        Area { left: 0, top: 0, right: self.width, bottom: self.height }
    }

    #[inline]
    pub fn get(&self, (x, y): Pixel) -> Option<T> {
        (x < self.width && y < self.height).then(|| self[(x, y)])
    }

    pub fn part(&self, area: Area) -> Self {
        Self::from_fn(area.width(), area.height(), |(x, y)| self[(area.left + x, area.top + y)])
    }
}

/// Those past the top or the left wrap round, and so lie outside any plane.
#[inline]
pub(super) fn neighbours((x, y): Pixel) -> [Pixel; 4] {
    [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)]
}

pub(super) fn distance(a: Pixel, b: Pixel) -> f64 {
    ((a.0.abs_diff(b.0).pow(2) + a.1.abs_diff(b.1).pow(2)) as f64).sqrt()
}

/// The value that this share of them lie below.
pub(super) fn quantile<T: Copy + PartialOrd>(values: impl IntoIterator<Item = T>, share: f64) -> Option<T> {
    let mut values = Vec::from_iter(values);
    let index = ((values.len() as f64 * share) as usize).min(values.len().checked_sub(1)?);
    Some(
        *values.select_nth_unstable_by(index, |a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal)).1,
    )
}

impl Mask {
    /// From each pixel to the nearest that is set, in [`STEP`]s.
    pub fn distances(&self) -> Plane<u16> {
        let mut plane = self.map(|is_set| if is_set { 0 } else { u16::MAX - 2 * STEP });
        // The second sweep is the first with the plane turned round.
        for _ in 0..2 {
            let mut above: &[u16] = &[];
            for row in plane.values.chunks_exact_mut(self.width) {
                for (shift, cost) in [((0, 0), STEP), ((1, 0), STEP + 1), ((0, 1), STEP + 1)] {
                    let pairs = row[shift.0..].iter_mut().zip(above.get(shift.1..).unwrap_or_default());
                    pairs.for_each(|(here, there)| *here = (*here).min(there + cost));
                }
                (1..row.len()).for_each(|x| row[x] = row[x].min(row[x - 1] + STEP));
                above = row;
            }
            plane.values.reverse();
        }
        plane
    }

    /// The set pixels that can be reached from one, with no diagonal step.
    pub fn reached_from(&self, origin: Pixel) -> Self {
        let (mut reached, mut seeds) = (self.map(|_| false), vec![origin]);
        while let Some((x, y)) = seeds.pop() {
            if !self[(x, y)] || reached[(x, y)] {
                continue;
            }
            let left = (0..x).rfind(|&x| !self[(x, y)]).map_or(0, |x| x + 1);
            let right = (x..self.width).find(|&x| !self[(x, y)]).unwrap_or(self.width);
            reached.values[y * self.width..][left..right].fill(true);
            for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < self.height) {
                let begins_a_run =
                    |&x: &usize| self[(x, y)] && !reached[(x, y)] && (x == left || !self[(x - 1, y)]);
                seeds.extend((left..right).filter(begins_a_run).map(|x| (x, y)));
            }
        }
        reached
    }

    /// How wide its unset and its set stretches usually are. Those that run along a passage are longer, so a low
    /// quantile gives the width across one.
    pub fn usual_widths(&self, area: Area) -> [f64; 2] {
        let mut lengths = [Vec::new(), Vec::new()];
        let mut measure = |line: Vec<bool>| {
            let runs = Vec::from_iter(line.chunk_by(|a, b| a == b));
            let inner = runs.get(1..runs.len().saturating_sub(1)).unwrap_or_default();
            inner.iter().for_each(|run| lengths[usize::from(run[0])].push(run.len()));
        };
        for y in (area.top..area.bottom).step_by((area.height() / 100) | 1) {
            measure((area.left..area.right).map(|x| self[(x, y)]).collect());
        }
        for x in (area.left..area.right).step_by((area.width() / 100) | 1) {
            measure((area.top..area.bottom).map(|y| self[(x, y)]).collect());
        }
        lengths.map(|lengths| quantile(lengths, 0.3).unwrap_or(1) as f64)
    }
}

impl<T: Copy> Plane<T> {
    pub fn bounds_of(&self, is_wanted: impl Fn(T) -> bool) -> Option<Area> {
        let of_row = |(y, row): (usize, &[T])| {
            let (left, last) = (
                row.iter().position(|&value| is_wanted(value))?,
                row.iter().rposition(|&value| is_wanted(value))?,
            );
            Some(Area { left, top: y, right: last + 1, bottom: y + 1 })
        };
        self.values.chunks_exact(self.width).enumerate().filter_map(of_row).reduce(Area::union)
    }

    /// Each pixel becomes the pick of those within a square round it.
    pub fn spread(mut self, reach: usize, pick: impl Fn(T, T) -> T) -> Self {
        let (width, mut done) = (self.width, 0);
        while done < reach {
            // Spreads of 1, 2, 4 and so on add up to any reach in a few passes.
            let step = (done + 1).min(reach - done);
            let mut before = self.values.clone();
            let blend = |values: &mut [T], before: &[T], shift: usize| {
                let shift = shift.min(values.len());
                values.iter_mut().zip(&before[shift..]).for_each(|(here, &there)| *here = pick(*here, there));
                values[shift..].iter_mut().zip(before).for_each(|(here, &there)| *here = pick(*here, there));
            };
            self.values
                .chunks_exact_mut(width)
                .zip(before.chunks_exact(width))
                .for_each(|(row, before)| blend(row, before, step));
            before.copy_from_slice(&self.values);
            blend(&mut self.values, &before, step * width);
            done += step;
        }
        self
    }
}
