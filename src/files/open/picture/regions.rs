//! The connected regions of a mask, set and unset, and how long a border each two of them share.

use super::plane::{Area, Mask, Pixel};
use crate::base::sets::Sets;
use rustc_hash::FxHashMap;
use std::ops::Range;

pub(super) struct Region {
    pub is_set: bool,
    pub size: usize,
    pub bounds: Area,
}

/// Set pixels join at their corners too and unset ones do not, so that a thin slanted wall holds.
pub(super) struct Regions {
    width: usize,
    /// Where each run of like pixels ends in its row.
    run_ends: Vec<u32>,
    /// The first run of each row, and the count of all.
    rows: Vec<usize>,
    labels: Vec<u32>,
    pub all: Vec<Region>,
}

impl Regions {
    pub fn of(mask: &Mask) -> Self {
        let mut regions = Self {
            width: mask.width,
            run_ends: Vec::new(),
            rows: vec![0],
            labels: Vec::new(),
            all: Vec::new(),
        };
        for row in mask.values.chunks_exact(mask.width) {
            let ends = (1..=row.len()).filter(|&x| row.get(x) != Some(&row[x - 1]));
            regions.run_ends.extend(ends.map(|x| x as u32));
            regions.rows.push(regions.run_ends.len());
        }
        let mut sets = Sets::new(regions.run_ends.len() as u32);
        regions.each_stacked_pair(|above, below, y, columns| {
            let (x, is_set) = (columns.start, mask[(columns.start, y)]);
            if is_set == mask[(x, y - 1)] {
                sets.join(above as u32, below as u32);
            } else if x > 0 && mask[(x - 1, y)] != is_set && mask[(x - 1, y - 1)] == is_set {
                let (above, below) = if is_set { (above - 1, below) } else { (above, below - 1) };
                sets.join(above as u32, below as u32);
            }
        });
        let (mut labels, mut all) = (vec![u32::MAX; regions.run_ends.len()], Vec::<Region>::new());
        for (y, run, columns) in regions.runs() {
            let root = sets.root(run as u32) as usize;
            let bounds = Area { left: columns.start, top: y, right: columns.end, bottom: y + 1 };
            if labels[root] == u32::MAX {
                labels[root] = all.len() as u32;
                all.push(Region { is_set: mask[(columns.start, y)], size: 0, bounds });
            }
            labels[run] = labels[root];
            let region = &mut all[labels[run] as usize];
            (region.size, region.bounds) = (region.size + columns.len(), region.bounds.union(bounds));
        }
        Self { labels, all, ..regions }
    }

    /// Each with its row, its number and its columns.
    fn runs(&self) -> impl Iterator<Item = (usize, usize, Range<usize>)> {
        self.rows.windows(2).enumerate().flat_map(move |(y, row)| {
            let start = move |run: usize| if run == row[0] { 0 } else { self.run_ends[run - 1] as usize };
            (row[0]..row[1]).map(move |run| (y, run, start(run)..self.run_ends[run] as usize))
        })
    }

    /// Visits every two runs of which one lies on the other, with the lower one's row and the columns that they share.
    fn each_stacked_pair(&self, mut visit: impl FnMut(usize, usize, usize, Range<usize>)) {
        for y in 1..self.rows.len() - 1 {
            let (mut above, mut below, mut x) = (self.rows[y - 1], self.rows[y], 0);
            while x < self.width {
                let end = self.run_ends[above].min(self.run_ends[below]);
                visit(above, below, y, x..end as usize);
                above += usize::from(self.run_ends[above] == end);
                below += usize::from(self.run_ends[below] == end);
                x = end as usize;
            }
        }
    }

    /// By the set region and the unset one. Only regions of at least this many pixels are counted.
    pub fn borders(&self, least: usize) -> FxHashMap<(usize, usize), usize> {
        let mut borders = FxHashMap::default();
        let mut add = |one: usize, other: usize, length: usize| {
            let (one, other) = (self.labels[one] as usize, self.labels[other] as usize);
            if one != other && self.all[one].size.min(self.all[other].size) >= least {
                *borders
                    .entry(if self.all[one].is_set { (one, other) } else { (other, one) })
                    .or_default() += length;
            }
        };
        self.each_stacked_pair(|above, below, _, columns| add(above, below, columns.len()));
        self.runs().filter(|(.., columns)| columns.start > 0).for_each(|(_, run, _)| add(run - 1, run, 1));
        borders
    }

    pub fn label_at(&self, (x, y): Pixel) -> usize {
        let row = &self.run_ends[self.rows[y]..self.rows[y + 1]];
        self.labels[self.rows[y] + row.partition_point(|&end| end as usize <= x)] as usize
    }

    pub fn mask(&self, is_wanted: impl Fn(usize) -> bool) -> Mask {
        let wanted = Vec::from_iter((0..self.all.len()).map(is_wanted));
        let mut values = Vec::with_capacity(self.width * self.rows.len());
        for (_, run, columns) in self.runs() {
            values.resize(values.len() + columns.len(), wanted[self.labels[run] as usize]);
        }
        Mask { width: self.width, height: self.rows.len() - 1, values }
    }
}
