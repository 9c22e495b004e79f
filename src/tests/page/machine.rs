//! The inside of each algorithm, against the trace.

use super::*;
use crate::base::keyword::Keyword;
use crate::model::generate::Entry;
use crate::model::job::Mark;
use crate::model::solve::Solver;
use crate::model::workings::Spot;

fn with_machine(link: &str) -> Visitor {
    let mut visitor = Visitor::at(link);
    visitor.send(Message::ShowMachine(true));
    visitor
}

fn lit_lines(nodes: &[Node]) -> Vec<String> {
    let own = |node: &Node| {
        node.attributes
            .iter()
            .any(|(name, _)| *name == "aria-current")
            .then(|| english(node.text.clone().unwrap()))
    };
    nodes.iter().flat_map(|node| own(node).into_iter().chain(lit_lines(&node.children))).collect()
}

#[test]
fn every_step_lights_one_line_and_looks_the_same_from_either_side() {
    let generators = <&Entry>::ALL.iter().map(|entry| format!("algorithm={}", entry.name));
    let solvers = Solver::ALL[1..].iter().map(|solver| format!("braid=50&mud=20&solver={}", solver.name()));
    let others = ["slow-hunt=1&walk-limit=2", "scan=random&weave=100", "algorithm=backtracker&weave=100"]
        .map(String::from);
    for link in
        generators.chain(solvers).chain(others).map(|link| format!("{link}&width=5&height=4&seed=3&step=0"))
    {
        let (mut visitor, mut seen) = (with_machine(&link), Vec::new());
        for _ in 0..text(&link, Format::Trace).lines().count() {
            visitor.press("step");
            let nodes = &visitor.find("#workings").unwrap().children;
            assert_eq!(lit_lines(nodes).len(), 1, "{link}: {}", words_in(nodes));
            seen.push(nodes.clone());
        }
        for earlier in seen.into_iter().rev() {
            assert_eq!(visitor.find("#workings").unwrap().children, earlier, "{link}");
            visitor.press("step-back");
        }
    }
}

#[test]
fn the_stack_is_that_of_the_trace() {
    let link = "algorithm=backtracker&width=4&height=4&seed=1&step=0";
    let (mut visitor, mut stack, mut backtracks) = (with_machine(link), Vec::new(), 0);
    for event in text(link, Format::Trace).lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        visitor.press("step");
        if event["event"] == "backtrack" {
            stack.remove(0);
            backtracks += 1;
        } else {
            let cell = number(event.get("to").unwrap_or(&event["cell"]));
            stack.insert(0, format!("({}, {})", cell / 4 + 1, cell % 4 + 1));
        }
        let expected =
            format!("Backtracks {backtracks} Stack, top first: {} {} It takes", stack.len(), stack.join(" "));
        assert!(visitor.shown("#workings").contains(&expected), "{}", visitor.shown("#workings"));
    }
}

#[test]
fn the_first_in_a_queue_or_heap_is_searched_next() {
    for solver in ["breadth-first", "depth-first", "dijkstra", "greedy", "a-star"] {
        let mut visitor = Visitor::finished("width=9&height=7&seed=2&braid=100&mud=30&ends=corners");
        visitor.set("solver", solver);
        loop {
            let pane = &visitor.app.content.viewer().unwrap().panes()[0];
            let (store, job) = (pane.workings().unwrap().store.unwrap(), pane.timeline.job().unwrap());
            let marked =
                |mark| pane.world.maze().grid.cells.iter().filter(|&cell| job.mark(cell) == mark).count();
            assert_eq!(store.len, marked(Mark::Frontier));
            if marked(Mark::Found) > 0 {
                break;
            }
            visitor.press("step");
            let event = *visitor.app.content.viewer().unwrap().leader().trail().last().unwrap();
            assert_eq!(store.entries[0].spot, Spot::Cell(event.to), "{solver}");
        }
    }
}

#[test]
fn the_lesson_is_the_solvers_once_that_has_begun() {
    let mut visitor = Visitor::at("width=5&height=4&seed=1&solver=a-star&step=20");
    assert_eq!(visitor.shown("#lesson-title"), "How Hunt-and-Kill works");
    visitor.press("step");
    assert_eq!(visitor.shown("#lesson-title"), "How A* works");
}

#[test]
fn slowing_the_hunt_keeps_the_place() {
    let mut visitor = Visitor::at("seed=oak&step=300");
    let caption = visitor.shown("#narration");
    visitor.set("slow-hunt", "1");
    assert!(
        visitor.shown("#narration") == caption && visitor.field("position").parse::<u32>().unwrap() > 300
    );
    visitor.set("slow-hunt", "0");
    assert_eq!(visitor.field("position"), "300");
}

#[test]
fn a_race_with_no_size_of_its_own_is_small_enough_to_follow() {
    let mut visitor = Visitor::finished("kind=compare&seed=1");
    visitor.press("race");
    assert_eq!([visitor.field("width"), visitor.field("height")], ["24", "24"]);
    visitor.press("undo");
    assert_eq!(visitor.field("width"), "100");
}

#[test]
fn a_race_is_on_one_maze_and_reports_what_the_command_does() {
    let mut visitor = Visitor::finished("kind=compare&width=14&height=9&seed=1");
    visitor.press("race");
    assert_eq!(visitor.shown("main"), "search");
    visitor.set("solver", "dijkstra");
    let [left, right] = visitor.app.content.viewer().unwrap().panes() else { unreachable!() };
    assert_eq!(left.world.maze().passages, right.world.maze().passages);
    let [left, right] = ["dijkstra", "greedy"]
        .map(|solver| stats(&format!("width=14&height=9&seed=1&braid=100&mud=15&ends=corners&solver={solver}"))["solver"].clone());
    let table = visitor.shown("#comparison");
    assert!(
        table.starts_with(&format!(
            "When finished Dijkstra Greedy best-first Cells visited {} (",
            left["visited"]
        )),
        "{table}"
    );
    assert!(table.contains(&format!("%) {} (", right["visited"])), "{table}");
    assert!(table.contains(&format!("Cost found {} {}", left["cost"], right["cost"])), "{table}");
}

#[test]
fn a_search_lights_its_inner_line_just_when_a_neighbour_begins_to_wait() {
    let mut visitor = with_machine("width=7&height=5&seed=2&braid=100&ends=corners&step=9999");
    visitor.set("solver", "breadth-first");
    let waiting = |visitor: &Visitor| {
        visitor.app.content.viewer().unwrap().panes()[0].workings().unwrap().store.unwrap().len
    };
    let mut kinds = std::collections::BTreeSet::new();
    for _ in 0..20 {
        let before = waiting(&visitor);
        visitor.press("step");
        let nodes = &visitor.find("#workings").unwrap().children;
        let has_queued = waiting(&visitor) >= before;
        assert_eq!(lit_lines(nodes)[0].starts_with("queue it"), has_queued);
        kinds.insert(has_queued);
    }
    assert_eq!(kinds.len(), 2);
}

#[test]
fn a_finished_search_keeps_its_tracks_and_says_what_it_found() {
    let link = "width=14&height=9&seed=1&braid=100&mud=15&ends=corners&solver=depth-first";
    let (visitor, found) = (Visitor::finished(link), stats(link));
    let (solver, least) = (&found["solver"], &found["solution_cost"]);
    assert_eq!(
        visitor.shown("#narration"),
        format!(
            "Depth-first search visited {} cells. Its way costs {}, and the best costs {least}.",
            solver["visited"], solver["cost"]
        )
    );
    assert!(visitor.app.content.viewer().unwrap().pane_view(0).picture.job.is_some());
    assert!(!Visitor::finished(&format!("{link}&distances=start")).shown("#legend").contains("Searched"));
}

#[test]
fn a_solver_that_finds_no_way_does_not_look_like_the_winner() {
    let visitor = Visitor::finished(
        "kind=compare&width=9&height=9&seed=1&braid=100&solver=a-star&vs-solver=dead-end-filling",
    );
    assert!(visitor.shown("#narration").contains("Dead-end filling found no single way"));
    assert!(["#comparison", "#captions"].iter().all(|part| visitor.shown(part).contains("No single way")));
}
