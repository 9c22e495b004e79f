//! Fast, recorded and sliced runs agree, and seeking equals replaying.

use super::*;
use crate::base::keyword::Keyword;
use crate::base::rng::Rng;
use crate::model::generate::Entry;
use crate::model::job::{Board, Job};
use crate::picture::timeline::{BUDGET, Survey, Timeline};

fn watched(link: &str) -> (World, Timeline) {
    let recipe = recipe(link);
    finish(async move |pace| {
        let mut survey = Survey::default();
        let world = World::make(&recipe, &mut Runner { pace, watcher: Some(&mut survey) }).await.unwrap();
        (world, Timeline::new(survey, 1))
    })
}

fn board(board: Board) -> Vec<u64> {
    match board {
        Board::Maze(maze) => maze.passages.words().to_vec(),
        Board::Level(level) => {
            level.cells().map(|tile| level.tile(tile) as u64 * 256 + level.symbol(tile) as u64).collect()
        }
    }
}

fn state(job: &dyn Job) -> (Vec<u64>, Vec<crate::model::job::Mark>) {
    let lattice = job.board().lattice();
    (
        board(job.board()),
        (0..lattice.extent().1).flat_map(|row| lattice.row(row)).map(|cell| job.mark(cell)).collect(),
    )
}

fn links() -> impl Iterator<Item = String> {
    let others = [
        "kind=dungeon&loops=20",
        "kind=dungeon&preset=adventure&level=2",
        "grid=circle&braid=50&solver=a-star",
        "walk-limit=3&scan=random",
        "width=300&height=200",
        "algorithm=eller&width=150&height=5",
        "algorithm=binary-tree&width=150&height=5",
    ];
    let algorithms = <&Entry>::ALL.iter().map(|entry| format!("algorithm={}", entry.name));
    algorithms.chain(others.map(String::from)).map(|link| link + "&seed=1")
}

#[test]
fn fast_recorded_and_sliced_runs_agree() {
    let mut rng = Rng::from_number(1);
    for link in links() {
        let (recorded, timeline) = watched(&link);
        assert_eq!(board(recorded.board()), board(world(&link).board()), "{link}");
        for chapter in &timeline.survey.chapters {
            let (mut whole, mut sliced, mut events, mut steps) =
                ((chapter.opener)(), (chapter.opener)(), Vec::new(), 0);
            assert_eq!(u64::from(whole.skip(u32::MAX)), chapter.steps);
            while steps < chapter.steps {
                let fuel = rng.below(40);
                steps +=
                    u64::from(if rng.coin() { sliced.skip(fuel) } else { sliced.record(fuel, &mut events) });
                sliced = sliced.clone();
            }
            assert!(
                steps == chapter.steps && sliced.skip(1) == 0 && state(&*whole) == state(&*sliced),
                "{link}"
            );
        }
    }
}

#[test]
fn seeking_equals_replaying() {
    let mut rng = Rng::from_number(2);
    for link in links() {
        let (_, mut timeline) = watched(&link);
        let chapters = timeline.survey.chapters.clone();
        let boundaries = (0..chapters.len())
            .flat_map(|chapter| [0, 1, 0].map(|more| timeline.chapter_start(chapter) + more))
            .collect::<Vec<_>>();
        for target in (0..30)
            .map(|_| u64::from(rng.below(timeline.len() as u32)))
            .collect::<Vec<_>>()
            .into_iter()
            .chain(boundaries)
            .chain([timeline.len()])
        {
            timeline.seek(target);
            while timeline.work() {}
            let chapter =
                (0..chapters.len()).find(|&chapter| timeline.chapter_start(chapter + 1) >= target).unwrap();
            let (mut replayed, mut events) = ((chapters[chapter].opener)(), Vec::new());
            replayed.record((target - timeline.chapter_start(chapter)) as u32, &mut events);
            assert!(state(timeline.job().unwrap()) == state(&*replayed), "{link} at {target}");
            assert_eq!(timeline.trail().last().map(|event| event.to), events.last().map(|event| event.to));
        }
    }
}

#[test]
fn snapshots_stay_within_the_budget() {
    let links = [
        "width=2000&height=2000",
        "width=2000&height=2000&scan=random",
        "width=1000&height=1000&algorithm=backtracker&braid=50",
        "width=1500&height=1500&algorithm=prim",
        "width=700&height=700&algorithm=kruskal",
        "width=500&height=500&algorithm=wilson",
        "width=1000&height=1000&algorithm=growing-tree&pick=newest",
        "width=400000&height=6&algorithm=eller",
        "width=1000&height=1000&solver=a-star",
        "width=1000&height=1000&solver=dead-end-filling",
        "kind=dungeon&width=1201&height=1201",
        "kind=dungeon&width=901&height=901&preset=adventure&levels=1",
    ];
    let mut largest = 0;
    for link in links {
        let (_world, mut timeline) = watched(&format!("{link}&seed=1"));
        // What the allocator has handed out once every snapshot is taken, and the running copy is gone.
        let held = allocation_counter::measure(|| {
            for chapter in 1..=timeline.survey.chapters.len() {
                timeline.seek(timeline.chapter_start(chapter));
                while timeline.work() {}
            }
            timeline.seek(timeline.end());
        });
        assert!(held.bytes_current as u64 <= BUDGET, "{link}: {} bytes", held.bytes_current);
        largest = largest.max(held.bytes_current as u64);
    }
    assert!(largest > BUDGET / 2);
}
