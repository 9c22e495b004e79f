//! Which command each key gives.

use super::{App, CameraMove, Command, Editing, GameCommand, MapCommand, TableCommand, Transport, Viewer};
use kurbo::Vec2;

/// A `KeyboardEvent`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct KeyPress<'a> {
    /// What the key types in the visitor's layout.
    pub key: &'a str,
    /// Where the key is, by its name in the American layout.
    pub code: &'a str,
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
    pub meta: bool,
}

impl App {
    /// The command for a key, unless the key is the browser's.
    pub fn command_for(&self, press: KeyPress) -> Option<Command> {
        let viewer = self.content.viewer();
        let of_drawing = viewer.and_then(Viewer::map_editor).and_then(|_| Command::for_drawing_key(press));
        let of_table = Command::for_table_key(press).filter(|_| self.is_at_the_table());
        let command = of_drawing
            .or(of_table)
            .or_else(|| Command::for_key(press, viewer.and_then(Viewer::game).is_some()))?;
        let leaves_the_frame = self.visit.is_embedded
            && matches!(
                command,
                Command::Edit(Editing::New | Editing::Undo | Editing::Redo)
                    | Command::Game(GameCommand::Explore)
            );
        // In the middle of writing, Undo takes back words, as it does in any field.
        let is_for_the_field =
            self.typing.is_writing() && matches!(command, Command::Edit(Editing::Undo | Editing::Redo));
        // A stray letter must not end an evening's play.
        let leaves_the_table = self.is_at_the_table()
            && matches!(
                command,
                Command::Edit(Editing::New | Editing::Redo) | Command::Game(GameCommand::Explore)
            );
        let command = match command {
            Command::Edit(Editing::Undo) if self.is_at_the_table() => Command::Table(TableCommand::Undo, 0),
            _ => command,
        };
        (self.visit.listing.is_none() && !leaves_the_table && !leaves_the_frame && !is_for_the_field)
            .then_some(command)
    }
}

impl Command {
    /// Those that mean something else while a dungeon is being drawn.
    pub fn for_drawing_key(press: KeyPress) -> Option<Self> {
        if press.control || press.meta || press.alt || press.shift {
            return None;
        }
        let side =
            ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].iter().position(|&arrow| arrow == press.key);
        let digit = press
            .position()
            .unwrap_or(press.meaning())
            .parse::<u32>()
            .ok()
            .filter(|digit| (1..=9).contains(digit));
        Some(match (press.key, side, digit) {
            ("Enter" | " ", ..) => Self::Map(MapCommand::Press, 0),
            ("Escape", ..) => Self::Map(MapCommand::Escape, 0),
            ("Delete" | "Backspace", ..) => Self::Map(MapCommand::Remove, 0),
            (_, Some(side), _) => Self::Map(MapCommand::Cursor, side as u32),
            _ => Self::Map(MapCommand::Tool, digit? - 1),
        })
    }

    /// At the table, the arrows move the party.
    pub fn for_table_key(press: KeyPress) -> Option<Self> {
        let Self::Map(MapCommand::Cursor, side) = Self::for_drawing_key(press)? else { return None };
        Some(Self::Table(TableCommand::Step, side))
    }

    pub fn for_key(press: KeyPress, is_exploring: bool) -> Option<Self> {
        let key = press.meaning();
        // AltGr counts as Control with Alt. It and Option are how some layouts type a bracket.
        if press.meta || press.control && !press.alt {
            return match (&*key, press.shift) {
                ("z", false) => Some(Self::Edit(Editing::Undo)),
                ("z", true) => Some(Self::Edit(Editing::Redo)),
                ("y", false) if press.control => Some(Self::Edit(Editing::Redo)),
                _ => None,
            };
        }
        if press.alt && !["[", "]"].contains(&press.key) {
            return None;
        }
        match (arrow(&key), is_exploring) {
            (Some(direction), _) if press.shift => return Some(Self::Camera(CameraMove::Pan(direction))),
            (Some(direction), true) => return Some(Self::Game(GameCommand::Move(direction))),
            _ => {}
        }
        if is_exploring && let Some(direction) = around_s(&press.position().unwrap_or(key.clone())) {
            return Some(Self::Game(GameCommand::Move(direction)));
        }
        Some(match &*key {
            "+" | "=" => Self::Camera(CameraMove::ZoomIn),
            "-" => Self::Camera(CameraMove::ZoomOut),
            "0" => Self::Camera(CameraMove::Fit),
            "escape" => Self::Game(GameCommand::Leave),
            " " | "enter" if is_exploring => Self::Game(GameCommand::Confirm),
            "h" if is_exploring => Self::Game(GameCommand::Hint),
            "f" if is_exploring => Self::Game(GameCommand::FirstPerson),
            _ if is_exploring => return None,
            " " => Self::Transport(Transport::PlayPause),
            "arrowright" => Self::Transport(Transport::Step),
            "arrowleft" => Self::Transport(Transport::StepBack),
            "p" => Self::Transport(Transport::NextPhase),
            "home" | "r" => Self::Transport(Transport::Restart),
            "end" | "f" => Self::Transport(Transport::Finish),
            "]" => Self::Faster,
            "[" => Self::Slower,
            "n" => Self::Edit(Editing::New),
            "s" => Self::Edit(Editing::ToggleSolution),
            "x" => Self::Game(GameCommand::Explore),
            _ => return None,
        })
    }
}

impl KeyPress<'_> {
    /// What the key types, or if that is no ASCII character, what it would type in the American layout.
    fn meaning(&self) -> String {
        let is_foreign = !self.key.is_ascii() || self.key == "Dead";
        match self.position() {
            Some(american) if is_foreign => american,
            _ => self.key.to_ascii_lowercase(),
        }
    }

    fn position(&self) -> Option<String> {
        let symbol = match self.code {
            "BracketLeft" => "[",
            "BracketRight" => "]",
            code => code.strip_prefix("Key").or_else(|| code.strip_prefix("Digit"))?,
        };
        Some(symbol.to_ascii_lowercase())
    }
}

fn arrow(key: &str) -> Option<Vec2> {
    let direction = match key {
        "arrowup" => (0.0, -1.0),
        "arrowleft" => (-1.0, 0.0),
        "arrowdown" => (0.0, 1.0),
        "arrowright" => (1.0, 0.0),
        _ => return None,
    };
    Some(direction.into())
}

/// WASD and its corners make a shape under the hand, so they go by position in every layout.
fn around_s(position: &str) -> Option<Vec2> {
    let direction = match position {
        "w" => (0.0, -1.0),
        "a" => (-1.0, 0.0),
        "s" => (0.0, 1.0),
        "d" => (1.0, 0.0),
        "q" => (-1.0, -1.0),
        "e" => (1.0, -1.0),
        "z" => (-1.0, 1.0),
        "c" => (1.0, 1.0),
        _ => return None,
    };
    Some(direction.into())
}
