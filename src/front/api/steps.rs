//! The making of a map, one step at a time.

use crate::base::error::Result;
use crate::base::work::Task;
use crate::make::recipe::Recipe;
use crate::make::world::World;
use crate::model::job::{Board, Event, Runner, Watcher};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// One event of the making: a line of the `trace` format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    event: &'static str,
    phase: &'static str,
    from: u32,
    to: u32,
}

impl Step {
    /// Such as `start`, `walk` or `hunt`.
    pub fn event(&self) -> &'static str {
        self.event
    }

    /// The phase of the algorithm, or the stage of a dungeon, that it belongs to.
    pub fn phase(&self) -> &'static str {
        self.phase
    }

    /// The cell that it comes from, or the top left of a room or chamber. For a step at one cell, that cell.
    pub fn from(&self) -> u32 {
        self.from
    }

    /// The cell that it arrives at, or the opposite corner.
    pub fn to(&self) -> u32 {
        self.to
    }
}

/// The steps of a maze or dungeon, worked out a few thousand at a time.
///
/// ```
/// let maze = volund::Maze::builder().size(8, 8).seed("oak").build()?;
/// let carving = maze.steps().filter(|step| step.event() != "start");
/// assert_eq!(carving.count(), maze.passages().count());
/// # Ok::<(), volund::Error>(())
/// ```
pub struct Steps {
    making: Option<Task<Result<World>>>,
    queue: Queue,
}

#[derive(Clone, Default)]
struct Queue(Rc<RefCell<VecDeque<Step>>>);

impl Watcher for Queue {
    fn see(&mut self, board: Board, events: &[Event]) {
        let step = |&Event { step, from, to }: &Event| Step {
            event: step.event,
            phase: step.phase,
            from: board.number(from),
            to: board.number(to),
        };
        self.0.borrow_mut().extend(events.iter().map(step));
    }
}

impl Steps {
    pub(crate) fn of(recipe: Recipe) -> Self {
        let queue = Queue::default();
        let mut watcher = queue.clone();
        let making = Task::new(async move |pace| {
            World::make(&recipe, &mut Runner { pace, watcher: Some(&mut watcher) }).await
        });
        Self { making: Some(making), queue }
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        loop {
            if let Some(step) = self.queue.0.borrow_mut().pop_front() {
                return Some(step);
            }
            if let Some(made) = self.making.as_mut()?.advance() {
                self.making = None;
                made.expect("it was made once, so only a want of memory can stop it now");
            }
        }
    }
}

impl std::fmt::Debug for Steps {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Steps").finish_non_exhaustive()
    }
}
