//! Merges walls that lie in a line, or on a circle, into one stroke each.

use crate::base::path::{Path, Segment, View};
use kurbo::Point;
use rustc_hash::FxHashMap;

pub(crate) struct Merger {
    merges: bool,
    runs: Vec<Segment>,
    /// The runs by each free end and their direction. It is only looked up, so its order shows nowhere.
    ends: FxHashMap<(i64, i64, u8), usize>,
}

fn key(point: Point, segment: Segment) -> (i64, i64, u8) {
    let direction = match segment {
        Segment::Arc(_) => 0,
        Segment::Line(a, b) if (a.x - b.x).abs() < 1e-6 => 1,
        Segment::Line(a, b) if (a.y - b.y).abs() < 1e-6 => 2,
        Segment::Line(a, b) => 3 + u8::from((a.x < b.x) == (a.y < b.y)),
    };
    ((point.x * 64.0 + 0.37) as i64, (point.y * 64.0 + 0.37) as i64, direction)
}

impl Merger {
    pub fn new(merges: bool) -> Self {
        Self { merges, runs: Vec::new(), ends: FxHashMap::default() }
    }

    #[inline]
    pub fn add(&mut self, segment: Segment) {
        if !(self.merges && self.extend_a_run(segment)) {
            self.runs.push(segment);
        }
    }

    fn extend_a_run(&mut self, segment: Segment) -> bool {
        for next in [segment, segment.reversed()] {
            let joint = next.at(0.0);
            let Some(index) = self.ends.remove(&key(joint, next)) else { continue };
            let run = self.runs[index];
            let run = if run.at(1.0).distance_squared(joint) < 1e-6 { run } else { run.reversed() };
            if let Some(longer) = run.extended(next) {
                self.runs[index] = longer;
                self.ends.insert(key(next.at(1.0), next), index);
                return true;
            }
        }
        self.ends.extend([0.0, 1.0].map(|end| (key(segment.at(end), segment), self.runs.len())));
        false
    }

    pub fn runs(&self) -> &[Segment] {
        &self.runs
    }

    pub fn path(&self, view: View) -> Path {
        let mut path = Path(Vec::with_capacity(2 * self.runs.len()));
        self.runs.iter().fold(&mut path, |path, &run| path.chain([view.segment(run)]));
        path
    }
}
