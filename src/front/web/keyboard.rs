//! Decides which keys are the page's shortcuts, and which belong to the control that has the focus.

use super::listeners::{listen, target_of};
use super::{document, send, window, with_session};
use crate::page::app::{CameraMove, Command, Editing, GameCommand, KeyPress, MapCommand, Message, Viewer};
use std::cell::RefCell;
use web_sys::{Element, Event, KeyboardEvent};

thread_local! {
    /// The control that a pointer last pressed. It has the focus by the way, and not in order to be given keys.
    static CLICKED: RefCell<Option<Element>> = const { RefCell::new(None) };
}

pub(super) fn attach() {
    let document = document();
    listen(&document, "pointerdown", |event: &Event| {
        let control =
            |target: Element| target.closest("button, summary, label, input, textarea, select, a").ok()?;
        CLICKED.set(target_of(event).and_then(control));
    });
    listen(&document, "keydown", |event: &KeyboardEvent| {
        if event.key() == "Tab" {
            CLICKED.set(None);
        }
        if let Some(command) = command_for(event) {
            event.prevent_default();
            // A key that is held would go up and down stairs, or in and out of first person.
            let acts_once =
                matches!(command, Command::Game(command) if !matches!(command, GameCommand::Move(_)));
            if !(acts_once && event.repeat()) {
                send(Message::Do(command));
            }
        }
    });
    listen(&document, "keyup", |event: &KeyboardEvent| match command_for(event) {
        // Shift may have gone down since the key did.
        Some(Command::Game(GameCommand::Move(direction)) | Command::Camera(CameraMove::Pan(direction))) => {
            send(Message::Release(Some(direction)))
        }
        // Firefox presses a button when Space comes up, even if its going down was prevented.
        Some(_) if event.key() == " " => event.prevent_default(),
        // On a Mac, no key is heard to come up while Command is down.
        None if event.key() == "Meta" || is_a_walking_key(event) => let_go(),
        Some(_) | None => {}
    });
    listen(&window(), "blur", |_: &Event| let_go());
}

/// Such a key is no shortcut in a field or with a modifier, yet it may have gone down as one.
fn is_a_walking_key(event: &KeyboardEvent) -> bool {
    let (key, code) = (event.key(), event.code());
    let press = KeyPress { key: &key, code: &code, ..KeyPress::default() };
    matches!(Command::for_key(press, true), Some(Command::Game(GameCommand::Move(_))))
}

fn let_go() {
    if with_session(|session| session.app.content.viewer().is_some_and(Viewer::is_inside)) == Some(true) {
        send(Message::Release(None));
    }
}

fn command_for(event: &KeyboardEvent) -> Option<Command> {
    let (key, code, target) = (event.key(), event.code(), target_of(event)?);
    let press = KeyPress {
        key: &key,
        code: &code,
        shift: event.shift_key(),
        control: event.ctrl_key(),
        alt: event.alt_key(),
        meta: event.meta_key(),
    };
    let command = with_session(|session| session.app.command_for(press))??;
    // A field's own history knows nothing of the values that the page puts in it, so any other Undo is ours.
    if matches!(command, Command::Edit(Editing::Undo) | Command::Edit(Editing::Redo)) {
        return Some(command);
    }
    let was_clicked = CLICKED
        .with_borrow(|clicked| clicked.as_ref().is_some_and(|clicked| clicked.contains(Some(&target))));
    let owners = match &*key {
        "Enter" if was_clicked && command == Command::Game(GameCommand::Confirm) => {
            "a, summary, select, input[type=text]"
        }
        "Enter" => "a, button, summary, select, textarea, input:not([type=radio])",
        // The arrows choose among the tools, for someone who has come to them by the keys.
        _ if matches!(command, Command::Map(MapCommand::Cursor, _)) && !was_clicked => {
            "input, textarea, select"
        }
        " " if was_clicked => "input[type=text], textarea",
        " " => "input:not([type=range]), textarea, select, button, summary",
        "Home" | "End" | "ArrowUp" | "ArrowDown" | "ArrowLeft" | "ArrowRight" => {
            "input[type=text], textarea, input[type=range], select"
        }
        _ => "input[type=text], textarea, select",
    };
    if target.matches(owners).ok()? { None } else { Some(command) }
}
