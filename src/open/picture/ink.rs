//! Which pixels of a picture are wall, and where among them the maze lies.

use crate::sets::Sets;
use image::DynamicImage;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// With five bits a channel, whatever is asked of a colour is worked out once for all its pixels.
const COLOURS: usize = 1 << 15;
/// A picture with more runs of ink is noise.
const MOST_RUNS: usize = 10_000_000;

type Rgb = [f32; 3];

pub(super) struct Colours {
    width: usize,
    pixels: Vec<u16>,
    counts: Vec<u32>,
}

/// The part of a picture that the maze takes.
pub(super) struct Ink {
    pub width: usize,
    pub height: usize,
    pixels: Vec<bool>,
    /// Whether it has next to no pixel that is half wall.
    pub is_crisp: bool,
}

fn rgb(colour: usize) -> Rgb {
    [10, 5, 0].map(|shift| (colour >> shift & 31) as f32 * 255.0 / 31.0)
}

fn dot(a: Rgb, b: Rgb) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn lightness(colour: usize) -> f32 {
    dot(rgb(colour), [0.3, 0.59, 0.11])
}

impl Colours {
    pub fn of(image: DynamicImage) -> Self {
        let pack = |[r, g, b]: [u8; 3]| u16::from(r >> 3) << 10 | u16::from(g >> 3) << 5 | u16::from(b >> 3);
        let width = image.width() as usize;
        let pixels: Vec<u16> = match image {
            DynamicImage::ImageLuma8(grey) => grey.iter().map(|&shade| pack([shade; 3])).collect(),
            image if image.color().has_alpha() => {
                let image = image.into_rgba8();
                let pixels = image.as_chunks::<4>().0;
                // What is clear lies on a ground that its walls show on.
                let ground = if pixels
                    .iter()
                    .any(|pixel| pixel[3] > 200 && pixel[..3].iter().all(|&value| value < 100))
                {
                    255
                } else {
                    0
                };
                let over = |value: u8, alpha: u8| {
                    ((u32::from(value) * u32::from(alpha) + ground * u32::from(255 - alpha)) / 255) as u8
                };
                pixels
                    .iter()
                    .map(|&[r, g, b, alpha]| pack([r, g, b].map(|value| over(value, alpha))))
                    .collect()
            }
            image => image.into_rgb8().as_chunks().0.iter().copied().map(pack).collect(),
        };
        let mut counts = vec![0; COLOURS];
        pixels.iter().for_each(|&colour| counts[usize::from(colour)] += 1);
        Self { width, pixels, counts }
    }

    /// Whether its edge is likelier to be dark paper than a wall.
    pub fn margin_is_dark(&self) -> bool {
        let edge = self.pixels[..self.width].iter().chain(self.pixels.iter().step_by(self.width));
        let (dark, all) = edge.fold((0, 0), |(dark, all), &colour| {
            (dark + usize::from(lightness(colour.into()) < 128.0), all + 1)
        });
        // Pictures with no margin have walls of pure black.
        2 * dark > all && lightness(self.pixels[0].into()) > 12.0
    }

    /// The commonest colour at one end of the picture's range, and the strongest at the other.
    fn paper_and_wall(&self, walls_are_dark: bool) -> Option<(Rgb, Rgb)> {
        let depth =
            |colour: usize| if walls_are_dark { 255.0 - lightness(colour) } else { lightness(colour) };
        let mut used = Vec::from_iter((0..COLOURS).filter(|&colour| self.counts[colour] > 0));
        used.sort_by_cached_key(|&colour| u32::MAX - depth(colour) as u32);
        let middle = (depth(*used.first()?) + depth(*used.last()?)) / 2.0;
        let paper = used
            .iter()
            .copied()
            .filter(|&colour| depth(colour) < middle)
            .max_by_key(|&colour| self.counts[colour])?;
        used.retain(|&colour| depth(colour) > depth(paper) + 40.0);
        let wanted = used.iter().map(|&colour| self.counts[colour]).sum::<u32>() / 5 + 1;
        let (mut sum, mut taken) = ([0.0; 3], 0);
        for colour in used {
            let count = self.counts[colour].min(wanted - taken);
            sum = std::array::from_fn(|channel| sum[channel] + rgb(colour)[channel] * count as f32);
            taken += count;
        }
        (taken > 0).then(|| (rgb(paper), sum.map(|total| total / taken as f32)))
    }

    pub fn ink(&self, walls_are_dark: bool, strength: f32) -> Option<Ink> {
        let (paper, wall) = self.paper_and_wall(walls_are_dark)?;
        let from_paper = |colour: Rgb| std::array::from_fn(|channel| colour[channel] - paper[channel]);
        let axis = from_paper(wall);
        // A colour off the line from paper to wall is a mark or a solution, however dark.
        let wallness = Vec::from_iter((0..COLOURS).map(|colour| {
            let offset = from_paper(rgb(colour));
            let along = dot(offset, axis) / dot(axis, axis);
            along - 2.0 * (dot(offset, offset) / dot(axis, axis) - along * along).max(0.0).sqrt()
        }));
        let is_ink = Vec::from_iter(wallness.iter().map(|&share| share > strength));
        let halves: u32 = wallness
            .iter()
            .zip(&self.counts)
            .filter(|(share, _)| (0.25..0.75).contains(*share))
            .map(|(_, count)| count)
            .sum();
        let Bounds { columns, rows } = self.find_maze(&is_ink)?;
        let mut pixels = Vec::with_capacity(columns.len() * rows.len());
        for row in self.pixels.chunks(self.width).skip(rows.start).take(rows.len()) {
            pixels.extend(row[columns.clone()].iter().map(|&colour| is_ink[usize::from(colour)]));
        }
        Some(Ink {
            width: columns.len(),
            height: rows.len(),
            is_crisp: (halves as usize) < pixels.len() / 50 + 1,
            pixels,
        })
    }

    /// The most intricate blot of ink, with those that belong to it: the way through cuts a maze's walls in two.
    fn find_maze(&self, is_ink: &[bool]) -> Option<Bounds> {
        let mut blots = self.blots(is_ink)?;
        blots.sort_by_key(|(runs, bounds)| (u32::MAX - runs, bounds.rows.start, bounds.columns.start));
        let mut maze = blots.first()?.1.clone();
        for (_, other) in blots.iter().take(200).chain(blots.iter().take(200)) {
            if maze.goes_with(other) {
                maze = maze.with(other);
            }
        }
        Some(maze)
    }

    /// Each with its number of runs.
    fn blots(&self, is_ink: &[bool]) -> Option<Vec<(u32, Bounds)>> {
        let (mut runs, mut row_starts) = (Vec::new(), vec![0]);
        for row in self.pixels.chunks(self.width) {
            let mut x = 0;
            for alike in row.chunk_by(|&a, &b| is_ink[usize::from(a)] == is_ink[usize::from(b)]) {
                if is_ink[usize::from(alike[0])] {
                    runs.push((x, x + alike.len() as u32));
                }
                x += alike.len() as u32;
            }
            row_starts.push((runs.len() <= MOST_RUNS).then_some(runs.len())?);
        }
        let mut sets = Sets::new(runs.len() as u32);
        for starts in row_starts.windows(3) {
            let (mut above, mut below) = (starts[0], starts[1]);
            while above < starts[1] && below < starts[2] {
                if runs[above].0 <= runs[below].1 && runs[below].0 <= runs[above].1 {
                    sets.join(above as u32, below as u32);
                }
                if runs[above].1 < runs[below].1 { above += 1 } else { below += 1 }
            }
        }
        let mut blots = FxHashMap::<u32, Bounds>::default();
        for (y, starts) in row_starts.windows(2).enumerate() {
            for (index, &(left, right)) in (starts[0] as u32..).zip(&runs[starts[0]..starts[1]]) {
                let root = sets.root(index);
                if sets.size(root) > 3 || right - left > 8 {
                    let run = Bounds { columns: left as usize..right as usize, rows: y..y + 1 };
                    blots.entry(root).and_modify(|bounds| *bounds = bounds.with(&run)).or_insert(run);
                }
            }
        }
        Some(blots.into_iter().map(|(root, bounds)| (sets.size(root), bounds)).collect())
    }
}

#[derive(Clone)]
struct Bounds {
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Bounds {
    fn with(&self, other: &Self) -> Self {
        let both = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { columns: both(&self.columns, &other.columns), rows: both(&self.rows, &other.rows) }
    }

    /// Whether the other is more of the same maze, and no frame round it, heading or arrow.
    fn goes_with(&self, other: &Self) -> bool {
        let axes = [(&self.columns, &other.columns), (&self.rows, &other.rows)];
        let gap = axes.map(|(own, other)| own.start.max(other.start) as i64 - own.end.min(other.end) as i64);
        let is_frame = axes.iter().all(|(own, other)| other.start < own.start && other.end > own.end);
        let is_aligned =
            axes.map(|(own, other)| own.start.abs_diff(other.start) <= 1 && own.end.abs_diff(other.end) <= 1);
        let is_long = axes.iter().any(|(own, other)| 4 * other.len() > own.len());
        let is_near = gap[0].max(gap[1]) < self.columns.len().max(self.rows.len()) as i64 / 3;
        !is_frame && is_long && (gap[0] < 0 && gap[1] < 0 || is_aligned.contains(&true) && is_near)
    }
}

impl Ink {
    #[inline]
    pub fn has(&self, x: usize, y: usize) -> bool {
        x < self.width && y < self.height && self.pixels[y * self.width + x]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[bool]> {
        self.pixels.chunks(self.width)
    }
}
