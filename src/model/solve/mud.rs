//! Cells that cost more to enter, so that the cheapest way need not be the shortest.

use crate::base::bits::Bits;
use crate::base::rng::{Rng, Share};
use crate::base::work::Pace;
use crate::model::grid::{Cell, Grid};
use std::sync::Arc;

/// The default has no muddy cell.
#[derive(Clone, Default)]
pub(crate) struct Mud(Option<Arc<Bits>>);

impl Mud {
    /// Every other cell costs 1.
    pub const COST: u32 = 5;

    /// Exactly that share of the cells, each as likely as any other.
    pub async fn spread(percent: u32, grid: &Grid, mut rng: Rng, pace: &Pace) -> Self {
        let (mut muddy, mut share) = (Bits::new(grid.lattice.slots()), Share::new(percent, grid.count));
        for cell in grid.cells.iter() {
            if share.picks(&mut rng) {
                muddy.insert(cell);
            }
            pace.spend(1).await;
        }
        Self(Some(Arc::new(muddy)))
    }

    pub fn cells(&self) -> Option<&Bits> {
        self.0.as_deref()
    }

    pub fn cost(&self, cell: Cell) -> u32 {
        if self.cells().is_some_and(|muddy| muddy.has(cell)) { Self::COST } else { 1 }
    }

    /// Of entering every cell of a set that holds this many.
    pub fn total_cost(&self, cells: &Bits, count: u32) -> u32 {
        let both = self.cells().into_iter().flat_map(|muddy| muddy.words().iter().zip(cells.words()));
        count + (Self::COST - 1) * both.map(|(muddy, member)| (muddy & member).count_ones()).sum::<u32>()
    }
}
