//! Joins the letters of a word so that the way from its first to its last leads through every line in turn.

use super::SetWord;
use crate::base::bits::Bits;
use crate::base::work::Pace;
use crate::model::grid::{Cell, Grid, join_islands};
use kurbo::Point;

impl SetWord {
    /// Bridges the letters of each line, and leads a passage from the end of each line back to the start of the next.
    pub async fn join_lines(&self, whole: &Grid, cells: &mut Bits, pace: &Pace) {
        let (lattice, to_cells) = (&*whole.lattice, self.stencil.view_from(whole).inverse());
        let gaps = Vec::from_iter(self.gaps.iter().map(|&y| to_cells.point(Point::new(0.0, y)).y));
        let mut lines = vec![Bits::new(lattice.slots()); gaps.len() + 1];
        for cell in cells.iter() {
            lines[gaps.partition_point(|&gap| gap < lattice.centre(cell).y)].insert(cell);
            pace.spend(1).await;
        }
        for line in &mut lines {
            join_islands(whole, line, pace).await;
            line.iter().for_each(|cell| cells.insert(cell));
        }
        for (pair, &gap) in lines.windows(2).zip(&gaps) {
            // The bottom right of one line, and the top left of the next.
            let slant =
                |&cell: &Cell| ((2.0 * lattice.centre(cell).x + lattice.centre(cell).y) * 64.0) as i64;
            let ends = pair[0].iter().max_by_key(slant).zip(pair[1].iter().min_by_key(slant));
            let Some((from, to)) = ends.map(|(from, to)| (lattice.centre(from), lattice.centre(to))) else {
                continue;
            };
            for leg in [from, Point::new(from.x, gap), Point::new(to.x, gap), to].windows(2) {
                let steps = (leg[0].distance_squared(leg[1]).sqrt() * 4.0) as u32 + 1;
                let points = (0..=steps).map(|step| leg[0].lerp(leg[1], f64::from(step) / f64::from(steps)));
                points.filter_map(|point| whole.cell_at(point)).for_each(|cell| cells.insert(cell));
            }
        }
    }
}
