//! The events of a run, one line of JSON each.

use crate::base::error::Result;
use crate::base::work::{Pace, Pipe};
use crate::make::recipe::Recipe;
use crate::make::world::World;
use crate::model::job::{Board, Event, Runner, Watcher};

struct Trace<'a>(&'a Pipe);

impl Watcher for Trace<'_> {
    fn see(&mut self, board: Board, events: &[Event]) {
        for event in events {
            let (name, from, to) = (event.step.event, board.number(event.from), board.number(event.to));
            if from == to {
                writeln!(self.0, r#"{{"event":"{name}","cell":{to}}}"#);
            } else {
                writeln!(self.0, r#"{{"event":"{name}","from":{from},"to":{to}}}"#);
            }
        }
    }
}

pub(super) async fn write(recipe: &Recipe, out: &Pipe, pace: &Pace) -> Result<()> {
    World::make(recipe, &mut Runner { pace, watcher: Some(&mut Trace(out)) })
        .await
        .map(|world| out.warn(world.warnings()))
}
