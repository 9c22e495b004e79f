//! Version 1, fixed. These files are never edited: every later release must still pass.

use serde_json::Value;
use volund::{Format, Recipe};

/// Whether `now` says all that `released` did. It may say more.
fn holds(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            released.iter().all(|(name, value)| now.get(name).is_some_and(|now| holds(now, value)))
        }
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len()
                && now.iter().zip(released).all(|(now, released)| holds(now, released))
        }
        _ => now == released,
    }
}

fn export(link: &str) -> Value {
    let mut bytes = Vec::new();
    Recipe::from_link(link).unwrap().export(Format::Json, &mut bytes).unwrap();
    serde_json::from_slice(&bytes).unwrap()
}

#[test]
fn every_released_link_and_export_gives_the_same_result() {
    let (links, exports) = (include_str!("golden/links.txt"), include_str!("golden/exports.jsonl"));
    assert_eq!(links.lines().count(), exports.lines().count());
    for (link, released) in links.lines().zip(exports.lines()) {
        let released: Value = serde_json::from_str(released).unwrap();
        assert!(holds(&export(link), &released), "{link}");
        let written = released["link"].as_str().unwrap();
        assert!(written == link || holds(&export(written), &released), "the link in the export of {link}");
    }
}
