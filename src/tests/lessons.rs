//! What each lesson shows, against the textbook's own run. The textbook takes only its chances from the events.

use super::*;
use crate::base::words::Text;
use crate::model::job::{Event, Job, Mark};
use crate::model::workings::{MOST_LISTED, Spot};
use crate::picture::timeline::Pane;
use std::collections::BTreeSet;

const WIDTH: usize = 6;
const CELLS: usize = WIDTH * 5;

/// One step as a student sees it. Cells go by their numbers.
struct Seen {
    event: &'static str,
    from: usize,
    to: usize,
    /// The lit line first, and then the others that ran.
    lines: Vec<Text>,
    /// Each entry by its first cell and its last.
    store: Vec<(usize, usize)>,
    len: usize,
    active: BTreeSet<usize>,
}

impl Seen {
    fn assert_lists(&self, cells: &[usize]) {
        let listed = Vec::from_iter(self.store.iter().map(|entry| entry.0));
        assert_eq!(
            (self.len, &listed[..]),
            (cells.len(), &cells[..cells.len().min(MOST_LISTED)]),
            "{}",
            self.event
        );
    }

    fn assert_lights(&self, line: Text) {
        assert_eq!(self.lines[0], line, "{}", self.event);
    }
}

/// The steps of the last chapter, for each of several seeds.
fn runs(settings: &str) -> impl Iterator<Item = (String, Vec<Seen>)> {
    (0..12).map(move |seed| {
        let link = format!("v=2&width={WIDTH}&height=5&seed={seed}&{settings}");
        let recipe = recipe(&link);
        let mut pane = finish(async move |pace| Pane::all_of(&recipe, pace).await).unwrap().remove(0);
        let first = pane.timeline.chapter_start(pane.timeline.survey.chapters.len() - 1) + 1;
        let seen = (first..=pane.timeline.len()).map(|position| {
            pane.timeline.seek(position);
            while pane.timeline.work() {}
            look(&pane, pane.timeline.job().unwrap(), *pane.timeline.trail().last().unwrap())
        });
        let seen = seen.collect();
        (link, seen)
    })
}

fn look(pane: &Pane, job: &dyn Job, Event { step, from, to }: Event) -> Seen {
    let grid = &pane.world.maze().grid;
    let (number, store) = (|cell| grid.number(cell) as usize, pane.workings().unwrap().store);
    let ends = |spot| match spot {
        Spot::Cell(cell) | Spot::SetOf(cell) => (number(cell), number(cell)),
        Spot::Area(first, last) => (number(first), number(last)),
    };
    Seen {
        event: step.event,
        from: number(from),
        to: number(to),
        lines: step.line.iter().chain(step.other_lines).copied().collect(),
        len: store.as_ref().map_or(0, |store| store.len),
        store: store.iter().flat_map(|store| &store.entries).map(|entry| ends(entry.spot)).collect(),
        active: grid.cells.iter().filter(|&cell| job.mark(cell) == Mark::Active).map(number).collect(),
    }
}

fn around(cell: usize) -> impl Iterator<Item = usize> {
    (0..CELLS).filter(move |other| {
        (other % WIDTH).abs_diff(cell % WIDTH) + (other / WIDTH).abs_diff(cell / WIDTH) == 1
    })
}

fn newest_first(cells: &[usize]) -> Vec<usize> {
    cells.iter().rev().copied().collect()
}

/// Goes on to a cell, or back to it if the path has it. Says whether it went back.
fn erase_or_extend(path: &mut Vec<usize>, cell: usize) -> bool {
    let earlier = path.iter().position(|&other| other == cell);
    path.truncate(earlier.unwrap_or(path.len()));
    path.push(cell);
    earlier.is_some()
}

#[test]
fn hunt_and_kill_and_aldous_broder_light_the_branch_that_the_textbook_takes() {
    for algorithm in ["hunt-and-kill", "aldous-broder"] {
        for (_, steps) in runs(&format!("algorithm={algorithm}")) {
            let (mut visited, mut at) = (BTreeSet::from([steps[0].to]), steps[0].to);
            steps[0].assert_lights(Text::CodeStartAtRandom);
            for step in &steps[1..] {
                let can_walk = around(at).any(|next| !visited.contains(&next));
                step.assert_lights(match (algorithm, visited.insert(step.to)) {
                    ("hunt-and-kill", _) if can_walk => Text::CodeWalkOn,
                    ("hunt-and-kill", _) => Text::CodeLinkAndGoOn,
                    (_, true) => Text::CodeCarveToIt,
                    (_, false) => Text::CodeMoveToIt,
                });
                at = step.to;
            }
        }
    }
}

#[test]
fn the_backtracker_and_growing_tree_keep_the_textbook_s_stack_and_list() {
    let lessons = [
        ("backtracker", [Text::CodeCarveAndPush, Text::CodePop]),
        ("growing-tree&pick=newest", [Text::CodeCarveAndList, Text::CodeUnlist]),
    ];
    for (algorithm, [grow, give_up]) in lessons {
        for (_, steps) in runs(&format!("algorithm={algorithm}")) {
            let (mut stack, mut visited) = (vec![steps[0].to], BTreeSet::from([steps[0].to]));
            for step in &steps[1..] {
                if around(stack[stack.len() - 1]).any(|next| !visited.contains(&next)) {
                    step.assert_lights(grow);
                    assert!(visited.insert(step.to));
                    stack.push(step.to);
                } else {
                    step.assert_lights(give_up);
                    stack.pop();
                }
                step.assert_lists(&newest_first(&stack));
            }
        }
    }
}

#[test]
fn prim_s_frontier_is_every_unvisited_cell_beside_the_maze() {
    for (_, steps) in runs("algorithm=prim") {
        let mut visited = BTreeSet::new();
        for step in steps {
            step.assert_lights(if visited.is_empty() {
                Text::CodeFirstFrontier
            } else {
                Text::CodeLinkToVisited
            });
            visited.insert(step.to);
            let frontier = &BTreeSet::from_iter(visited.iter().flat_map(|&cell| around(cell))) - &visited;
            assert!(step.len == frontier.len() && step.store.iter().all(|entry| frontier.contains(&entry.0)));
        }
    }
}

#[test]
fn kruskal_s_sets_are_the_pieces_so_far_with_the_largest_first() {
    for (_, steps) in runs("algorithm=kruskal") {
        let mut sets = Vec::from_iter(0..CELLS);
        for step in steps {
            let (own, other) = (sets[step.from], sets[step.to]);
            step.assert_lights(if own == other { Text::CodeElseKeepWall } else { Text::CodeOpenAndMerge });
            sets.iter_mut().filter(|set| **set == other).for_each(|set| *set = own);
            let size = |set: usize| sets.iter().filter(|&&other| other == set).count();
            let mut sizes = Vec::from_iter(BTreeSet::from_iter(&sets).into_iter().map(|&set| size(set)));
            sizes.sort_by(|a, b| b.cmp(a));
            assert_eq!(step.len, sizes.len());
            assert!(
                step.store.iter().map(|entry| size(sets[entry.0])).eq(sizes.into_iter().take(MOST_LISTED))
            );
        }
    }
}

#[test]
fn wilson_shows_each_path_from_its_first_cell_and_carves_only_what_it_shows() {
    for (_, steps) in runs("algorithm=wilson") {
        let (mut maze, mut path, mut uncarved) = (BTreeSet::from([steps[0].to]), Vec::new(), 0);
        for step in &steps[1..] {
            if uncarved == 0 {
                let begins = path.last().is_none_or(|last| maze.contains(last));
                assert_eq!(step.lines.contains(&Text::CodeBeginPath), begins);
                if begins {
                    path = vec![(0..CELLS).find(|cell| !maze.contains(cell)).unwrap()];
                }
                assert!(step.lines.contains(&Text::CodeExtendPath));
                // A passage is carved from the maze outward.
                let next = if step.event == "carve" { step.from } else { step.to };
                let line = match (erase_or_extend(&mut path, next), maze.contains(&next)) {
                    (true, _) => Text::CodeEraseLoop,
                    (_, true) => Text::CodeCarvePath,
                    _ if begins => Text::CodeBeginPath,
                    _ => Text::CodeExtendPath,
                };
                step.assert_lights(line);
                uncarved = if maze.contains(&next) { path.len() - 1 } else { 0 };
            }
            if uncarved > 0 {
                step.assert_lights(Text::CodeCarvePath);
                assert_eq!((step.from, step.to), (path[uncarved], path[uncarved - 1]));
                maze.insert(step.to);
                uncarved -= 1;
            }
            step.assert_lists(&newest_first(&path));
        }
    }
}

#[test]
fn eller_s_sets_are_those_that_reach_the_row_in_hand() {
    for (_, steps) in runs("algorithm=eller") {
        let (mut sets, mut row) = (Vec::from_iter(0..CELLS), 0);
        for step in steps {
            let line = match step.event {
                "join" => Text::CodeOpenAndMerge,
                "part" => Text::CodeElseKeepWall,
                "drop" => Text::CodeCarveDown,
                "hold" => Text::CodeElseKeepFloor,
                _ => Text::CodeNewSets,
            };
            step.assert_lights(line);
            row += usize::from(line == Text::CodeNewSets);
            if [Text::CodeOpenAndMerge, Text::CodeCarveDown].contains(&line) {
                let (own, other) = (sets[step.from], sets[step.to]);
                assert_ne!(own, other);
                sets.iter_mut().filter(|set| **set == other).for_each(|set| *set = own);
            }
            let listed = BTreeSet::from_iter(step.store.iter().map(|entry| sets[entry.0]));
            assert_eq!(
                (listed.len(), listed),
                (step.len, BTreeSet::from_iter(sets[row * WIDTH..][..WIDTH].iter().copied())),
                "{}",
                step.event
            );
        }
    }
}

#[test]
fn sidewinder_s_run_and_the_binary_tree_s_choice_are_the_textbook_s() {
    for (_, steps) in runs("algorithm=sidewinder") {
        let mut run = Vec::new();
        for step in steps {
            // The top row is one run, which is never closed.
            run.retain(|cell| cell / WIDTH == step.from.max(step.to) / WIDTH);
            if step.from + 1 == step.to {
                step.assert_lights(Text::CodeCarveEast);
                run.push(step.from);
            } else {
                step.assert_lights(Text::CodeCloseRun);
                run.clear();
            }
            step.assert_lists(&newest_first(&run));
        }
    }
    for step in runs("algorithm=binary-tree").flat_map(|(_, steps)| steps) {
        step.assert_lights(if step.from.abs_diff(step.to) == 1 {
            Text::CodeCarveWest
        } else {
            Text::CodeCarveNorth
        });
    }
}

#[test]
fn recursive_division_takes_its_top_chamber_and_pushes_parts_of_it() {
    let holds = |(first, last): (usize, usize), cell: usize| {
        (first % WIDTH..=last % WIDTH).contains(&(cell % WIDTH)) && (first..=last).contains(&cell)
    };
    for (_, steps) in runs("algorithm=recursive-division") {
        let mut stack = vec![(0, CELLS - 1)];
        for step in steps {
            let chamber = stack.remove(0);
            assert_eq!((step.from, step.to), chamber);
            let (width, height) =
                (chamber.1 % WIDTH - chamber.0 % WIDTH, chamber.1 / WIDTH - chamber.0 / WIDTH);
            if width != height {
                step.assert_lights(if height > width { Text::CodeWallAcross } else { Text::CodeWallDown });
            }
            let (pushed, kept) = step.store.split_at(step.len - stack.len());
            assert!(
                kept == stack
                    && pushed.len() <= 2
                    && pushed.iter().all(|part| holds(chamber, part.0) && holds(chamber, part.1))
            );
            stack = step.store;
        }
        assert_eq!(stack, []);
    }
}

#[test]
fn breadth_first_is_first_in_first_out_and_depth_first_last_in_first_out() {
    for solver in ["breadth-first", "depth-first"] {
        for (link, steps) in runs(&format!("braid=100&ends=corners&solver={solver}")) {
            let (graph, mut waiting, mut searched) =
                (Graph::of(&json(&link)), VecDeque::from([0]), BTreeSet::new());
            for step in steps {
                let cell = waiting.pop_front().unwrap();
                assert!(step.to == cell && searched.insert(cell));
                // North, east, south and west.
                let clockwise = [cell.wrapping_sub(WIDTH), cell + 1, cell + WIDTH, cell.wrapping_sub(1)];
                let open = clockwise.into_iter().filter(|next| {
                    cell != CELLS - 1 && graph.0[cell].contains(next) && !searched.contains(next)
                });
                for next in open {
                    if solver == "depth-first" {
                        waiting.retain(|&other| other != next);
                        waiting.push_front(next);
                    } else if !waiting.contains(&next) {
                        waiting.push_back(next);
                    }
                }
                step.assert_lists(waiting.make_contiguous());
            }
        }
    }
}

#[test]
fn the_wall_follower_s_way_is_its_walk_without_the_loops() {
    for (link, steps) in runs("braid=100&mud=30&ends=corners&solver=wall-follower") {
        let (mut way, costs) = (vec![0], numbers(&json(&link)["costs"]));
        for step in steps {
            erase_or_extend(&mut way, step.to);
            assert_eq!(step.active, BTreeSet::from_iter(way.iter().copied()));
        }
        assert_eq!(
            number(&stats(&link)["solver"]["cost"]),
            way[1..].iter().map(|&cell| costs[cell]).sum::<usize>()
        );
    }
    assert_eq!(
        stats("width=8&height=6&seed=s1&braid=100&ends=corners&solver=wall-follower")["solver"]["cost"],
        16
    );
}
