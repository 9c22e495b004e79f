//! Corridors lose the detours that the maze gave them. What joins what does not change.

use super::super::script::Script;
use super::network::{Gap, Network};
use crate::grid::{Cell, Lattice};
use crate::job::{Cue, Runner, Step};
use crate::level::Level;
use crate::words::Text;

pub(super) const STRAIGHTEN: Step = Step::new("straighten", Text::Straighten, Text::StraightenLesson)
    .saying(Text::StraightenAt)
    .doing(Text::StraightenDoing)
    .shown(Cue::Area, 10);
/// How many lanes ahead a short cut is looked for, which keeps the work linear.
const REACH: usize = 24;
/// One short cut can clear the way for another.
const PASSES: u32 = 3;

struct Straightener<'a> {
    level: &'a Level,
    network: &'a mut Network,
    script: Script,
    cuts: u32,
}

pub(super) async fn run(level: Level, network: &mut Network, runner: &mut Runner<'_>) -> Level {
    let square = network.lanes.square;
    let mut straightener = Straightener { level: &level, network, script: Script::default(), cuts: 0 };
    for _ in 0..PASSES {
        let before = straightener.cuts;
        for lane in (0..square.rows.height).flat_map(|row| square.row(row)) {
            let visited = straightener.straighten_from(lane);
            runner.pace.spend(1 + 8 * visited).await;
        }
        if straightener.cuts == before {
            break;
        }
    }
    straightener.script.play(Text::BusyStraightening, level, runner).await
}

/// A corridor's length, and its bends at half a lane each.
fn cost(path: &[Cell]) -> usize {
    let bends = path.windows(3).filter(|three| three[0] + three[2] != 2 * three[1]);
    2 * path.len() + bends.count()
}

impl Straightener<'_> {
    /// Takes the corridors that begin at a room, a junction or a dead end, and says how many lanes they have.
    fn straighten_from(&mut self, lane: Cell) -> u32 {
        let (ways, mut visited) = (self.network.ways(lane), 0);
        if self.network.is_corridor(lane) && ways.len() == 2 {
            return 0;
        }
        for side in ways.iter() {
            let leads_to_a_corridor = self.network.is_corridor(self.network.across(lane, side));
            if leads_to_a_corridor && self.network.ways(lane).has(side) {
                let path = self.network.follow(Gap { lane, side });
                visited += path.len() as u32;
                let path = self.move_doorway(path);
                self.cut_corners(&path);
            }
        }
        visited
    }

    /// Whether a new way may take a lane, given that it replaces the inside of `old`.
    fn is_clear(&self, lane: Cell, old: &[Cell]) -> bool {
        self.network.is_free(lane) || old[1..old.len() - 1].contains(&lane)
    }

    /// A corridor that runs along the outside of its room goes straight in instead, from as far along as it can.
    fn move_doorway(&mut self, path: Vec<Cell>) -> Vec<Cell> {
        let network = &*self.network;
        let Some(room) = network.room(path[0]) else { return path };
        let way_in = |end: usize, side| {
            let mut way = vec![path[end]];
            for lane in network.ray(Gap { lane: path[end], side }).take(end - 1) {
                way.push(lane);
                if !self.is_clear(lane, &path[..=end]) {
                    let suits = network.suits_a_doorway(self.level, Gap { lane, side: side ^ 2 });
                    return (network.room(lane) == Some(room) && suits).then_some(way);
                }
            }
            None
        };
        let ends = (2..path.len().min(REACH)).rev().filter(|&end| network.is_corridor(path[end]));
        let found = ends
            .flat_map(|end| (0..4).map(move |side| (end, side)))
            .find_map(|(end, side)| Some((end, way_in(end, side)?)));
        let Some((end, mut way)) = found else { return path };
        way.reverse();
        self.replace(&path[..=end], &way);
        way.extend(&path[end + 1..]);
        way
    }

    /// From each lane, takes the furthest one ahead that a way with at most one bend reaches more cheaply.
    fn cut_corners(&mut self, path: &[Cell]) {
        // The doorway of a room stays where it is.
        let mut start = usize::from(self.network.room(path[0]).is_some());
        let last = path.len() - 1 - usize::from(self.network.room(path[path.len() - 1]).is_some());
        let mut behind = start.checked_sub(1).map(|index| path[index]);
        while start + 2 <= last {
            let ends = (start + 2..=last.min(start + REACH)).rev();
            let cut = ends.into_iter().find_map(|end| {
                Some((end, self.short_cut(behind, &path[start..=end], path.get(end + 1).copied())?))
            });
            (start, behind) = match cut {
                Some((end, way)) => {
                    self.replace(&path[start..=end], &way);
                    (end, Some(way[way.len() - 2]))
                }
                None => (start + 1, Some(path[start])),
            };
        }
    }

    /// The bends where it meets the lanes `before` and `after` count too.
    fn short_cut(&self, before: Option<Cell>, old: &[Cell], after: Option<Cell>) -> Option<Vec<Cell>> {
        let square = self.network.lanes.square;
        let (from, to) = (square.place(old[0]), square.place(old[old.len() - 1]));
        let is_straight = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)) as usize == old.len() - 1;
        if is_straight {
            return None;
        }
        let whole_cost = |way: &[Cell]| cost(&[before.as_slice(), way, after.as_slice()].concat());
        let by = |corner: (u32, u32)| {
            let (mut way, mut at) = (vec![old[0]], from);
            for goal in [corner, to] {
                while at != goal {
                    let toward = |at: u32, goal: u32| at + u32::from(at < goal) - u32::from(at > goal);
                    at = (toward(at.0, goal.0), toward(at.1, goal.1));
                    way.push(square.rows.cell(at.0, at.1));
                    if at != to && !self.is_clear(way[way.len() - 1], old) {
                        return None;
                    }
                }
            }
            Some(way)
        };
        let best =
            [(to.0, from.1), (from.0, to.1)].into_iter().filter_map(by).min_by_key(|way| whole_cost(way))?;
        (whole_cost(&best) < whole_cost(old)).then_some(best)
    }

    fn replace(&mut self, old: &[Cell], new: &[Cell]) {
        self.network.fill(old, self.level, &mut self.script);
        self.network.dig(new, self.level, &mut self.script);
        let (lanes, level) = (self.network.lanes, self.level);
        let places = || old.iter().chain(new).map(|&lane| level.square.place(lanes.middle(level, lane)));
        let corner = |pick: fn(u32, u32) -> u32| {
            let (x, y) = places().reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1))).expect("a path has lanes");
            level.cell(x, y)
        };
        self.script.show(STRAIGHTEN.between(corner(u32::min), corner(u32::max)));
        self.cuts += 1;
    }
}
