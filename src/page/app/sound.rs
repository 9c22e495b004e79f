//! The game's sounds, as notes for the browser to play.

use crate::page::game::Game;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sound {
    /// With the length of the trail, which picks its pitch.
    Step(usize),
    Stairs,
    Key,
    Win,
}

/// Times are in seconds.
pub(crate) struct Note {
    pub hertz: f32,
    pub begins: f64,
    pub lasts: f64,
    /// From 0 to 1.
    pub loudness: f32,
}

/// Two octaves of a pentatonic scale, in which no two notes clash.
const SCALE: [f32; 11] = [262.0, 294.0, 330.0, 392.0, 440.0, 523.0, 587.0, 659.0, 784.0, 880.0, 1047.0];

impl Sound {
    /// Of a game's last step. `had_keys` is how many were carried before it.
    pub(super) fn of_step(game: &Game, had_keys: usize) -> Self {
        let moves = game.history.moves();
        if game.is_won() {
            Self::Win
        } else if game.key_count() > had_keys {
            Self::Key
        } else if game.gap_between(moves[moves.len() - 2].to, game.place()).is_none() {
            Self::Stairs
        } else {
            Self::Step(game.history.trail().len())
        }
    }

    pub fn notes(self) -> Vec<Note> {
        let (degrees, apart, lasts, loudness) = match self {
            Self::Step(length) => (vec![(length % 10).abs_diff(5)], 0.0, 0.09, 0.07),
            Self::Stairs => (vec![0, 2, 3, 5], 0.06, 0.1, 0.12),
            Self::Key => (vec![8, 10], 0.09, 0.3, 0.14),
            Self::Win => (vec![3, 5, 7, 8, 7, 8, 10], 0.11, 0.45, 0.16),
        };
        let note = |(place, degree): (u8, usize)| Note {
            hertz: SCALE[degree],
            begins: f64::from(place) * apart,
            lasts,
            loudness,
        };
        (0..).zip(degrees).map(note).collect()
    }
}
