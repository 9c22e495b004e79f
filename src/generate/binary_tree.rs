//! Binary tree: link every cell north or west.

use super::site::{Algorithm, Site, on_rows};
use super::{Entry, Tuning};
use crate::grid::{Cell, Lattice, NORTH};
use crate::job::{Event, Lesson, Step};
use crate::words::Text;
use crate::workings::Line;

pub(super) const ENTRY: Entry = Entry {
    name: "binary-tree",
    title: "Binary tree",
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
    .running(Text::CodeCarveNorth);
const LEFT: Step = Step::new("west", Text::West, Text::BinaryLeftLesson)
    .saying(Text::BinaryLeftAt)
    .doing(Text::BinaryLeftDoing)
    .running(Text::CodeCarveWest);

#[derive(Clone)]
struct BinaryTree {
    head: Cell,
}

impl Algorithm for BinaryTree {
    fn new<L: Lattice + ?Sized>(site: &mut Site<L>, _: Tuning) -> Self {
        let head = site.lattice().row(0).start;
        site.visit(head);
        Self { head }
    }

    #[inline(always)]
    fn step<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        self.head = site.unvisited.next_from(self.head).expect("a cell is left");
        // In reading order, the visited neighbours are just those to the north and west.
        let side = site.visited_neighbours(self.head).pick(&mut site.rng);
        site.visit(self.head);
        let step = if side == NORTH { &UP } else { &LEFT };
        step.between(site.link(self.head, side), self.head)
    }
}
