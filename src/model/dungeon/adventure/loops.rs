//! Straight new corridors between places that are near on the map and far apart on foot.

use super::super::script::Script;
use super::locks::Locks;
use super::network::{Gap, Network};
use super::tree::Tree;
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::model::grid::Cell;
use crate::model::job::{Cue, Runner, Step};
use crate::model::level::Level;

pub(super) const LOOP: Step = Step::new("loop", Text::Loops, Text::LoopsLesson)
    .in_phase("loops")
    .saying(Text::LoopsAt)
    .doing(Text::LoopsDoing)
    .shown(Cue::Area, 40);
/// In lanes: the longest new corridor, the least that it must save, and a saving that is as good as any.
const LONGEST: usize = 7;
const LEAST_SAVED: u32 = 6;
const AMPLE: u32 = 32;

/// Digs one for `percent` of the rooms, as far as there are places for them.
pub(super) async fn dig(
    level: Level,
    network: &mut Network,
    tree: &mut Tree,
    locks: &mut Locks,
    percent: u32,
    mut rng: Rng,
    runner: &mut Runner<'_>,
) -> Level {
    let (mut script, mut untried) = (Script::default(), Vec::from_iter(0..network.rooms.len()));
    let (mut wanted, mut has_a_loop) =
        ((untried.len() * percent as usize).div_ceil(100), vec![false; untried.len()]);
    while wanted > 0
        && let Some(room) = rng.take(&mut untried)
    {
        runner.pace.spend(200).await;
        // The tree knows nothing of the loops, so a second one from a room could run beside the first.
        if has_a_loop[room] {
            continue;
        }
        let Some(path) = best_from(room, &level, network, tree, locks) else { continue };
        for pair in path[..path.len() - 1].windows(2) {
            tree.add(pair[1], pair[0]);
            locks.set_zone(pair[1], locks.zone(path[0]));
        }
        network.dig(&path, &level, &mut script);
        let ends = [[path[0], path[1]], [path[path.len() - 1], path[path.len() - 2]]];
        let [from, to] = ends.map(|[lane, next]| network.tile(&level, network.gap(lane, next)));
        script.show(LOOP.between(from, to));
        ends.iter().filter_map(|end| network.room(end[0])).for_each(|room| has_a_loop[room] = true);
        wanted -= 1;
    }
    script.play(Text::BusyDiggingCorridors, level, runner).await
}

fn best_from(room: usize, level: &Level, network: &Network, tree: &Tree, locks: &Locks) -> Option<Vec<Cell>> {
    // A wall with two doorways looks crowded.
    let has_space = |gap: Gap| match network.room(gap.lane) {
        Some(room) => {
            network.suits_a_doorway(level, gap) && network.doorways(room).all(|other| other.side != gap.side)
        }
        None => true,
    };
    let rated = |gap: Gap| {
        let (length, end) =
            (1..).zip(network.ray(gap).take(LONGEST)).find(|&(_, lane)| !network.is_free(lane))?;
        if !locks.allow(gap.lane, end) || !has_space(gap) || !has_space(Gap { lane: end, side: gap.side ^ 2 })
        {
            return None;
        }
        let saved = tree.distance(gap.lane, end, AMPLE).checked_sub(2 * length)?;
        (saved >= LEAST_SAVED).then_some((saved, gap, length))
    };
    let (_, gap, length) = network.walls(room).filter_map(rated).max_by_key(|&(saved, ..)| saved)?;
    Some([gap.lane].into_iter().chain(network.ray(gap).take(length as usize)).collect())
}
