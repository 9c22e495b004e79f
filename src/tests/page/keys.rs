//! Shortcuts in other layouts than the American.

use super::*;
use crate::page::app::{CameraMove, Editing};

#[test]
fn shortcuts_go_by_the_letter_and_else_by_the_position() {
    let plain = |key, code| KeyPress { key, code, ..KeyPress::default() };
    let cases = [
        // Cyrillic.
        (plain("т", "KeyN"), Some(Command::Edit(Editing::New))),
        (plain("ъ", "BracketRight"), Some(Command::Faster)),
        (KeyPress { control: true, ..plain("я", "KeyZ") }, Some(Command::Edit(Editing::Undo))),
        // Icelandic, with Option and with AltGr.
        (KeyPress { alt: true, ..plain("[", "Digit8") }, Some(Command::Slower)),
        (KeyPress { alt: true, control: true, ..plain("]", "Digit9") }, Some(Command::Faster)),
        (plain("-", "Equal"), Some(Command::Camera(CameraMove::ZoomOut))),
        (plain("ö", "Minus"), None),
        // AZERTY.
        (plain("à", "Digit0"), Some(Command::Camera(CameraMove::Fit))),
        (KeyPress { control: true, ..plain("z", "KeyW") }, Some(Command::Edit(Editing::Undo))),
        (KeyPress { control: true, ..plain("w", "KeyZ") }, None),
        (KeyPress { meta: true, shift: true, ..plain("Z", "KeyW") }, Some(Command::Edit(Editing::Redo))),
        // Dvorak.
        (plain("b", "KeyN"), None),
        // The browser's own.
        (KeyPress { alt: true, ..plain("ArrowLeft", "ArrowLeft") }, None),
        (KeyPress { meta: true, ..plain("[", "BracketLeft") }, None),
    ];
    for (press, command) in cases {
        assert_eq!(Command::for_key(press, false), command, "{press:?}");
    }
}

#[test]
fn the_keys_that_move_the_player_keep_their_places() {
    for layout in [["w", "a", "s", "d"], ["z", "q", "s", "d"], ["ц", "ф", "ы", "в"]] {
        let places = ["KeyW", "KeyA", "KeyS", "KeyD"];
        for ((typed, code), arrow) in layout.into_iter().zip(places).zip(["Up", "Left", "Down", "Right"]) {
            let press = KeyPress { key: typed, code, ..KeyPress::default() };
            assert_eq!(Command::for_key(press, true), Some(key(&format!("Arrow{arrow}"), true)));
        }
    }
}
