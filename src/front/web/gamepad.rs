//! Reads a gamepad. The browser tells of no change in one, so it is asked while one is connected.

use super::listeners::listen;
use super::{send, window};
use crate::page::app::{Command, GameCommand, Message};
use gloo_timers::callback::Timeout;
use kurbo::Vec2;
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Event, Gamepad, GamepadButton, GamepadMappingType};

/// In milliseconds.
const INTERVAL: u32 = 16;
/// A stick at rest may lean this far.
const SLACK: f64 = 0.35;
/// By their places in the standard layout: the lower, left and upper buttons on the right, and the cross on the left.
const BUTTONS: [(u32, GameCommand); 3] =
    [(0, GameCommand::Confirm), (2, GameCommand::Hint), (3, GameCommand::FirstPerson)];
const CROSS: [(u32, (f64, f64)); 4] =
    [(12, (0.0, -1.0)), (13, (0.0, 1.0)), (14, (-1.0, 0.0)), (15, (1.0, 0.0))];

#[derive(Clone, Copy, Default)]
struct State {
    stick: Vec2,
    pressed: [bool; BUTTONS.len()],
}

thread_local! {
    static IS_POLLING: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn attach() {
    listen(&window(), "gamepadconnected", |_: &Event| {
        if !IS_POLLING.replace(true) {
            poll(State::default());
        }
    });
}

/// Of all that are connected, together. `None` if none is.
fn read() -> Option<State> {
    let mut state = None;
    for pad in window().navigator().get_gamepads().ok()?.iter().filter(|pad| pad.is_object()) {
        let (pad, state) = (pad.unchecked_into::<Gamepad>(), state.get_or_insert(State::default()));
        let axis = |index| pad.axes().get(index).as_f64().filter(|lean| lean.abs() > SLACK).unwrap_or(0.0);
        // In any other layout only the first two axes are sure to be a stick, and the next may be a trigger that rests at one end.
        let is_standard = pad.mapping() == GamepadMappingType::Standard;
        let is_pressed = |index| {
            let button = pad.buttons().get(index);
            button.is_object() && button.unchecked_into::<GamepadButton>().pressed()
        };
        // The right stick turns too, as it does in other games.
        state.stick += Vec2::new(axis(0) + if is_standard { axis(2) } else { 0.0 }, axis(1));
        CROSS
            .iter()
            .filter(|arm| is_standard && is_pressed(arm.0))
            .for_each(|arm| state.stick += Vec2::from(arm.1));
        state.pressed.iter_mut().zip(BUTTONS).for_each(|(pressed, button)| *pressed |= is_pressed(button.0));
    }
    state
}

fn poll(before: State) {
    let found = read();
    let state = found.unwrap_or_default();
    if state.stick != before.stick {
        send(Message::Stick(state.stick));
    }
    for (index, (_, command)) in BUTTONS.into_iter().enumerate() {
        if state.pressed[index] && !before.pressed[index] {
            send(Message::Do(Command::Game(command)));
        }
    }
    IS_POLLING.set(found.is_some());
    if found.is_some() {
        Timeout::new(INTERVAL, move || poll(state)).forget();
    }
}
