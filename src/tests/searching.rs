//! Mud and the five searches, each against a plain one that knows only the exported graph.

use super::*;
use proptest::prelude::*;

struct Problem {
    graph: Graph,
    costs: Vec<usize>,
    centres: Vec<(f64, f64)>,
    start: usize,
    finish: usize,
}

impl Problem {
    fn of(maze: &Value) -> Self {
        let graph = Graph::of(maze);
        let costs = maze.get("costs").map_or(vec![1; graph.0.len()], numbers);
        let centres = maze["cells"]
            .as_array()
            .unwrap()
            .iter()
            .map(|at| (at[0].as_f64().unwrap(), at[1].as_f64().unwrap()));
        Self {
            graph,
            costs,
            centres: centres.collect(),
            start: number(&maze["start"]),
            finish: number(&maze["finish"]),
        }
    }

    /// By Bellman and Ford, which has no queue to get wrong.
    fn least_costs(&self) -> Vec<usize> {
        let mut least = vec![usize::MAX / 2; self.costs.len()];
        least[self.start] = 0;
        for _ in 0..least.len() {
            for (cell, neighbours) in self.graph.0.iter().enumerate() {
                neighbours
                    .iter()
                    .for_each(|&next| least[next] = least[next].min(least[cell] + self.costs[next]));
            }
        }
        least
    }

    fn manhattan(&self, cell: usize) -> usize {
        let ((x, y), (goal_x, goal_y)) = (self.centres[cell], self.centres[self.finish]);
        ((x - goal_x).abs() + (y - goal_y).abs()) as usize
    }

    /// The cells that are waiting once these have been searched.
    fn frontier(&self, searched: &[usize]) -> Vec<usize> {
        searched
            .iter()
            .flat_map(|&cell| &self.graph.0[cell])
            .copied()
            .filter(|next| !searched.contains(next))
            .collect()
    }
}

/// The cells in the order that they were searched, and the cost found.
fn search(link: &str, solver: &str) -> (Vec<usize>, usize) {
    let link = format!("{link}&solver={solver}");
    let events = Vec::from_iter(
        text(&link, Format::Trace).lines().map(|line| serde_json::from_str::<Value>(line).unwrap()),
    );
    let order = Vec::from_iter(
        events.iter().filter(|event| event["event"] == "search").map(|event| number(&event["cell"])),
    );
    let report = &stats(&link)["solver"];
    assert_eq!(number(&report["visited"]), order.len());
    (order, number(&report["cost"]))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_search_takes_the_cell_that_its_rule_names(
        layout in prop::sample::select(&["grid=square", "grid=square", "grid=hex", "grid=triangle", "grid=circle", "weave=80"][..]),
        width in 3..12u32, height in 2..7u32, braid in prop::sample::select(&[0, 60, 100][..]), mud in prop::sample::select(&[0, 25, 60][..]), seed: u16,
    ) {
        let link = format!("{layout}&width={width}&height={height}&braid={braid}&mud={mud}&seed={seed}&ends=corners&solution=1");
        let maze = json(&link);
        let problem = Problem::of(&maze);
        let (least, steps) = (problem.least_costs(), problem.graph.distances(problem.start));
        let best = least[problem.finish];
        let route = numbers(&maze["solution"]);
        prop_assert!(route.windows(2).all(|pair| problem.graph.0[pair[0]].contains(&pair[1])));
        prop_assert_eq!((route[0], route[1..].iter().map(|&cell| problem.costs[cell]).sum::<usize>()), (problem.start, best));

        for solver in ["breadth-first", "depth-first", "dijkstra", "greedy", "a-star"] {
            let (order, cost) = search(&link, solver);
            prop_assert_eq!((order[0], order[order.len() - 1]), (problem.start, problem.finish));
            let is_optimal = braid == 0 || matches!(solver, "dijkstra" | "a-star") || solver == "breadth-first" && mud == 0;
            prop_assert!(cost >= best && (cost == best || !is_optimal), "{solver}");
            for taken in 1..order.len() {
                let (cell, frontier) = (order[taken], problem.frontier(&order[..taken]));
                let is_least = |rank: &dyn Fn(usize) -> usize| frontier.iter().all(|&other| rank(cell) <= rank(other));
                let so_far = |next: usize| {
                    let ways = order[..taken].iter().filter(|&&from| problem.graph.0[from].contains(&next));
                    ways.map(|&from| least[from] + problem.costs[next]).min().unwrap()
                };
                let newest_fork = order[..taken].iter().rfind(|&&from| problem.graph.0[from].iter().any(|next| frontier.contains(next)));
                let follows_its_rule = frontier.contains(&cell) && match (solver, layout) {
                    ("breadth-first", _) => is_least(&|cell| steps[cell].unwrap()),
                    ("depth-first", _) => problem.graph.0[*newest_fork.unwrap()].contains(&cell),
                    ("dijkstra", _) => is_least(&so_far),
                    ("greedy", "grid=square") => is_least(&|cell| problem.manhattan(cell)),
                    ("a-star", "grid=square") => is_least(&|cell| so_far(cell) + problem.manhattan(cell)),
                    ("a-star", _) => least[cell] <= best,
                    _ => true,
                };
                prop_assert!(follows_its_rule, "{solver} at {taken}");
            }
        }
        for solver in ["wall-follower", "dead-end-filling"].into_iter().filter(|_| braid == 0) {
            prop_assert_eq!(number(&stats(&format!("{link}&solver={solver}"))["solver"]["cost"]), best);
        }
    }
}

#[test]
fn mud_takes_its_share_of_the_cells_and_changes_no_passage_or_end() {
    let link = "width=20&height=10&seed=oak&braid=100&solution=1";
    let (dry, muddy) = (json(link), json(&format!("{link}&mud=35")));
    let costs = numbers(&muddy["costs"]);
    assert_eq!([1, 5].map(|cost| costs.iter().filter(|&&own| own == cost).count()), [130, 70]);
    assert!(
        ["passages", "start", "finish"].iter().all(|field| dry[field] == muddy[field])
            && dry.get("costs").is_none()
    );
    let fewest =
        |link: &str| serde_json::from_str::<Value>(&text(link, Format::Check)).unwrap()["steps"].clone();
    assert_eq!(fewest(link), fewest(&format!("{link}&mud=35")));
}

#[test]
fn a_slow_hunt_passes_every_cell_before_the_one_that_it_finds() {
    for more in ["", "scan=columns", "walk-limit=3", "weave=70", "grid=circle", "grid=hex&text=T"] {
        let link = format!("width=11&height=7&seed=oak&{more}");
        let slow = text(&format!("{link}&slow-hunt=1"), Format::Trace);
        let others = Vec::from_iter(slow.lines().filter(|line| !line.contains("pass")));
        assert_eq!(others, Vec::from_iter(text(&link, Format::Trace).lines()), "{more}");
        let mut passed = Vec::new();
        for event in slow.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
            if event["event"] == "pass" {
                passed.push(number(&event["cell"]));
            } else if event["event"] == "hunt" {
                let place =
                    |cell: usize| if more == "scan=columns" { cell % 11 * 7 + cell / 11 } else { cell };
                assert!(passed.drain(..).map(place).eq(0..place(number(&event["to"]))), "{more}");
            }
        }
    }
}
