//! Binary tree: link every cell north or west.

use super::site::{Algorithm, Site, on_rows};
use super::{Entry, Tuning};
use crate::base::words::Text;
use crate::model::grid::{Cell, NORTH, Topology, WEST};
use crate::model::job::{Event, Lesson, Step};
use crate::model::workings::Line;

pub(super) const ENTRY: Entry = Entry {
    name: "binary-tree",
    character: Text::BinaryCharacter,
    overall: Text::BinaryOverall,
    lesson: |_| Lesson::new(&[UP, LEFT]).with_program(PROGRAM, Text::BinaryCosts),
    needs_rows: true,
    bits_per_cell: 1,
    bytes_per_column: 0,
    wanders: false,
    start: on_rows::<BinaryTree>,
    start_weaving: None,
};

const PROGRAM: &[Line] = &[
    (0, Text::CodeForEachButFirst),
    (1, Text::CodePickNorthOrWest),
    (1, Text::CodeIfNorth),
    (2, Text::CodeCarveNorth),
    (1, Text::CodeElse),
    (2, Text::CodeCarveWest),
];

const UP: Step = Step::new("north", Text::North, Text::BinaryUpLesson)
    .saying(Text::BinaryUpAt)
    .doing(Text::BinaryUpDoing)
    .running(Text::CodeCarveNorth)
    .also_running(&[Text::CodePickNorthOrWest, Text::CodeIfNorth]);
const LEFT: Step = Step::new("west", Text::West, Text::BinaryLeftLesson)
    .saying(Text::BinaryLeftAt)
    .doing(Text::BinaryLeftDoing)
    .running(Text::CodeCarveWest)
    .also_running(&[Text::CodePickNorthOrWest, Text::CodeIfNorth]);

#[derive(Clone)]
struct BinaryTree {
    head: Cell,
}

impl Algorithm for BinaryTree {
    fn new<L: Topology + ?Sized>(site: &mut Site<L>, _: Tuning) -> Self {
        let head = site.lattice().row(0).start;
        site.visit(head);
        Self { head }
    }

    #[inline(always)]
    fn step<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        self.head = site.unvisited.next_from(self.head).expect("a cell is left");
        // In reading order, the visited neighbours are just those to the north and west.
        let side = site.visited_neighbours(self.head).pick(&mut site.rng);
        site.visit(self.head);
        let step = if side == NORTH { &UP } else { &LEFT };
        step.between(site.link(self.head, side), self.head)
    }

    /// The same choices for up to 64 cells of a row at once.
    fn skip<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, fuel: u32) -> u32 {
        let mut taken = 0;
        while taken < fuel
            && let Some(first) = site.unvisited.next_from(self.head)
        {
            let (column, row) = site.lattice().place(first);
            let count = (site.lattice().extent().0 - column).min(fuel - taken).min(64);
            let all = u64::MAX >> (64 - count);
            let heads = (0..count).fold(0, |heads, place| heads | u64::from(site.rng.coin()) << place);
            let north = if row == 0 { 0 } else { heads | u64::from(column == 0) };
            let edges = [NORTH, WEST].map(|side| site.lattice().edge(first, side));
            site.maze.passages.toggle_window(edges[0], north);
            site.maze.passages.toggle_window(edges[1], all & !north);
            site.unvisited.toggle_window(first, all);
            site.owed -= count as i32;
            self.head = first + count - 1;
            taken += count;
        }
        taken
    }
}
