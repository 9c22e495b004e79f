//! A game that was won, as a link holds it for a friend to race.

use super::history::{History, MOST_KEPT};
use super::{Game, Help};
use crate::base::packing::{Packer, Unpacker};
use crate::model::dungeon::design::Place;

const VERSION: u32 = 1;
/// The longest that a ghost takes over one step. It spends the rest of a pause standing still.
const STEP_MILLISECONDS: f64 = 220.0;

pub(crate) struct Ghost {
    history: History,
    pub was_in_the_dark: bool,
}

impl Ghost {
    /// `None` if it is damaged, or is no way through the map of this game.
    pub fn from_link(text: &str, game: &Game) -> Option<Self> {
        let mut unpacker = Unpacker::open(text)?;
        unpacker.number().filter(|&version| version == VERSION)?;
        let was_in_the_dark = unpacker.up_to(1)? == 1;
        let history = History::unpack(&game.world, &mut unpacker)?;
        ((history.moves()[0].to, history.last().to) == game.ends).then_some(Self { history, was_in_the_dark })
    }

    pub fn milliseconds(&self) -> f64 {
        self.history.last().milliseconds
    }

    /// The step that it is taking at a time on the game's clock, and how much of that is done.
    pub fn at(&self, milliseconds: f64) -> (Place, Place, f64) {
        let moves = self.history.moves();
        let done = moves.partition_point(|step| step.milliseconds < milliseconds).max(1);
        let last = moves[done - 1];
        let Some(next) = moves.get(done) else { return (last.to, last.to, 1.0) };
        let began = last.milliseconds.max(next.milliseconds - STEP_MILLISECONDS);
        (last.to, next.to, ((milliseconds - began) / (next.milliseconds - began).max(1.0)).clamp(0.0, 1.0))
    }
}

impl Game {
    /// It must have been won on foot, and be remembered from its first step.
    pub fn can_be_raced(&self) -> bool {
        let steps = self.steps as usize;
        self.is_won()
            && self.help != Help::Ride
            && steps <= MOST_KEPT
            && self.history.moves().len() == steps + 1
    }

    pub fn ghost_for_a_link(&self) -> String {
        let mut packer = Packer::default();
        packer.put(&[VERSION, self.fog.into()]);
        self.history.pack(&self.world, &mut packer);
        packer.finish()
    }
}
