//! The Solve tab's box for a maze in text. It shows the last text that was brought, which can be mended and read again.

use super::markup::TextControl;
use super::{App, Effect, File, Tab};
use crate::base::error::Error;
use crate::base::words::Text;
use crate::files::open::Hints;
use crate::page::orders::Report;

#[derive(Default)]
pub(super) struct MazeText {
    pub text: String,
    pub hints: Hints,
    /// The last that was read, which may be too long for the box.
    file: Option<File>,
    /// Whether the box has been typed in since.
    is_changed: bool,
}

impl MazeText {
    pub fn was_read(&self) -> bool {
        self.file.is_some()
    }

    /// Another maze has come. What was typed and never read stays.
    pub fn forget(&mut self) {
        if self.was_read() {
            *self = Self::default();
        }
    }
}

impl App {
    pub(super) fn take_text(&mut self, text: Option<String>, outcome: Report, mut file: File, hints: Hints) {
        // What has been typed since is not written over.
        if self.maze_text.file.as_ref().is_none_or(|last| last.id != file.id)
            && file.chosen_in != Some(TextControl::Box.into())
        {
            self.maze_text.text = text.unwrap_or_default();
        }
        let brought = MazeText {
            text: std::mem::take(&mut self.maze_text.text),
            hints,
            file: Some(file.clone()),
            is_changed: false,
        };
        if self.tabs.current == Tab::Solve {
            file.chosen_in = Some(TextControl::Box.into());
        }
        self.take_findings(outcome, file, Hints::default());
        self.maze_text = brought;
    }

    pub(super) fn solve_text(&mut self) {
        if self.maze_text.text.trim().is_empty() {
            return self.report(Error::input(Text::TypeAMazeFirst), TextControl::Box);
        }
        self.outbox
            .push(Effect::OfferText(self.language().say(Text::TypedMaze), self.maze_text.text.clone()));
    }

    pub(super) fn set_in_text(&mut self, control: TextControl, value: &str) {
        let (before, hints) = (self.maze_text.hints.clone(), &mut self.maze_text.hints);
        match control {
            TextControl::Box => {
                self.maze_text.is_changed |= self.maze_text.text != value;
                self.maze_text.text = value.into();
            }
            TextControl::Swap => hints.swap = value == "1",
            // A symbol goes by its first character. Others may follow that, as in an emoji, but no letter or sign of its own.
            TextControl::Wall
                if value.chars().skip(1).any(|next| next.is_ascii() || next.is_alphanumeric()) =>
            {
                return self.report(Error::input(Text::WallIsOneCharacter), control);
            }
            TextControl::Wall => hints.wall = value.replace('\u{a0}', " ").chars().next(),
        }
        match self.maze_text.file.clone() {
            _ if self.maze_text.hints == before => {}
            Some(file) if !self.maze_text.is_changed => self.read_file(file, self.maze_text.hints.clone()),
            Some(_) | None => self.solve_text(),
        }
    }
}
