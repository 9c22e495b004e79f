//! What people made with release 1.1 and kept: edited and opened mazes, typed notes and exported files.
//! See golden/README.md. The saved games need the page, so browser/stored.test.mjs has those.
#![cfg(feature = "cli")]

use serde_json::Value;
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::process::Command;

const FIELDS: &str = include_str!("golden/fields-1.1.txt");

/// A later release may add fields, so only those of 1.1 count.
fn released_part(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(released_part).collect(),
        Value::Object(fields) => {
            let sorted: BTreeMap<_, _> = fields.into_iter().collect();
            let released =
                sorted.into_iter().filter(|(name, _)| FIELDS.split_whitespace().any(|old| old == name));
            released.map(|(name, value)| (name, released_part(value))).collect()
        }
        plain => plain,
    }
}

fn digest(format: &str, mut bytes: Vec<u8>) -> String {
    if ["json", "stats", "check"].contains(&format) {
        bytes = released_part(serde_json::from_slice(&bytes).unwrap()).to_string().into();
    }
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn open(link_or_file: &str, format: &str) -> Vec<u8> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_volund"));
    let output = command.args(["open", link_or_file, "--format", format]).output().unwrap();
    assert!(output.status.success(), "{link_or_file}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn check_digests(lines: &str, least: usize) {
    assert!(lines.lines().count() >= least);
    for line in lines.lines() {
        let (link, digests) = line.split_once(' ').unwrap();
        for (format, released) in digests.split(' ').map(|entry| entry.split_once(':').unwrap()) {
            assert_eq!(digest(format, open(link, format)), released, "{format} of {link}");
        }
    }
}

#[test]
fn edited_mazes_keep_their_walls() {
    check_digests(include_str!("golden/edited-1.1.txt"), 49);
}

#[test]
fn opened_mazes_keep_their_walls_and_ends() {
    check_digests(include_str!("golden/opened-1.1.txt"), 54);
}

#[test]
fn typed_notes_keep_their_words_and_rooms() {
    check_digests(include_str!("golden/notes-1.1.txt"), 19);
}

#[test]
fn exported_files_reopen_to_their_recipes() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/files-1.1");
    let lines = include_str!("golden/files-1.1.txt");
    assert!(lines.lines().count() >= 19);
    for line in lines.lines() {
        let (name, rest) = line.split_once(' ').unwrap();
        let (link, released) = rest.split_once(" json:").unwrap();
        let json = open(&format!("{folder}/{name}"), "json");
        let reopened: Value = serde_json::from_slice(&json).unwrap();
        assert_eq!(reopened["link"].as_str(), Some(link), "{name}");
        assert_eq!(digest("json", json), released, "{name}");
    }
}
