//! Weaving: a walk may tunnel under a straight passage, and come up in the unvisited cell beyond it.

use super::Tuning;
use super::site::{Algorithm, Site};
use crate::base::bits::Bits;
use crate::base::words::Text;
use crate::model::grid::{Cell, Piece, Side, Sides, Topology};
use crate::model::job::{Cue, Event, Lesson, Mark, Step};
use crate::model::workings::Store;

const TUNNEL: Step = Step::new("tunnel", Text::Tunnel, Text::TunnelLesson)
    .in_phase("walk")
    .saying(Text::TunnelAt)
    .doing(Text::TunnelDoing)
    .running(Text::CodeTunnel)
    .shown(Cue::Head, 3);

/// Adds tunnels to a walker's lesson, as the first choice in its loop.
pub(super) fn with_tunnels(mut lesson: Lesson, tuning: Tuning) -> Lesson {
    if tuning.weave > 0
        && let Some(program) = &mut lesson.program
    {
        program.lines.insert(2, (1, Text::CodeTunnel));
        lesson.steps.push(TUNNEL);
    }
    lesson
}

/// An algorithm with a walk that can be led under a passage.
pub(super) trait Walker: Algorithm {
    /// Where the walk stands, unless it may go no further.
    fn head(&self) -> Option<Cell>;

    /// Visits the cell that a tunnel comes up in, and goes on from there.
    fn come_up<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, cell: Cell);
}

#[derive(Clone)]
pub(super) struct Woven<W> {
    walker: W,
    percent: u32,
}

impl<W: Walker> Algorithm for Woven<W> {
    const START: Option<&'static Step> = W::START;
    const IDLE_STEPS: Option<Text> = W::IDLE_STEPS;

    fn new<L: Topology + ?Sized>(site: &mut Site<L>, tuning: Tuning) -> Self {
        site.maze.crossings = Some(Bits::new(site.lattice().slots()));
        Self { walker: W::new(site, tuning), percent: tuning.weave }
    }

    fn start<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, piece: Piece) {
        self.walker.start(site, piece);
    }

    fn step<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let Some(head) = self.walker.head() else { return self.walker.step(site) };
        let sides = Sides::such_that(4, |side| can_tunnel(site, head, side));
        if sides.is_empty() || site.rng.below(100) >= self.percent {
            return self.walker.step(site);
        }
        let side = sides.pick(&mut site.rng);
        let beyond = site.tunnel(head, side);
        self.walker.come_up(site, beyond);
        TUNNEL.between(head, beyond)
    }

    fn mark<L: Topology + ?Sized>(&self, site: &Site<L>, cell: Cell) -> Option<Mark> {
        self.walker.mark(site, cell)
    }

    fn store<L: Topology + ?Sized>(&self, site: &Site<L>) -> Option<Store> {
        self.walker.store(site)
    }
}

/// Every neighbour of a crossing is visited, so no later step opens a third way out of it.
fn can_tunnel<L: Topology + ?Sized>(site: &Site<L>, cell: Cell, side: Side) -> bool {
    let above = site.across(cell, side);
    let crosswise = Sides(0b1010 >> (side % 2));
    !site.maze.is_crossing(cell)
        && site.maze.grid.cells.has(above)
        && site.lattice().sides_on(above, &site.maze.passages) == crosswise
        && site.unvisited.has(site.across(above, side))
}
