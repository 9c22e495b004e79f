//! What people made with a release and kept: edited and opened mazes, typed notes and exported files.
//! See golden/README.md. The saved games need the page, so browser/stored.test.mjs has those.
#![cfg(feature = "cli")]

use serde_json::Value;
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::process::Command;

const FIELDS_1_1: &str = include_str!("golden/fields-1.1.txt");
const FIELDS_2: &str = include_str!("golden/fields-2.txt");

/// A later release may add fields, so only these count.
fn released_part(value: Value, known: &str) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(|item| released_part(item, known)).collect(),
        Value::Object(fields) => {
            let sorted: BTreeMap<_, _> = fields.into_iter().collect();
            let released =
                sorted.into_iter().filter(|(name, _)| known.split_whitespace().any(|old| old == name));
            released.map(|(name, value)| (name, released_part(value, known))).collect()
        }
        plain => plain,
    }
}

fn digest(format: &str, mut bytes: Vec<u8>, known: &str) -> String {
    if ["json", "stats", "check"].contains(&format) {
        bytes = released_part(serde_json::from_slice(&bytes).unwrap(), known).to_string().into();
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
            assert_eq!(digest(format, open(link, format), FIELDS_1_1), released, "{format} of {link}");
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

fn check_files(release: &str, lines: &str, least: usize, known: &str) {
    let folder = format!("{}/tests/golden/files-{release}", env!("CARGO_MANIFEST_DIR"));
    assert!(lines.lines().count() >= least);
    for line in lines.lines() {
        let (name, rest) = line.split_once(' ').unwrap();
        let (link, released) = rest.split_once(" json:").unwrap();
        let json = open(&format!("{folder}/{name}"), "json");
        let reopened: Value = serde_json::from_slice(&json).unwrap();
        assert_eq!(reopened["link"].as_str(), Some(link), "{name}");
        assert_eq!(digest("json", json, known), released, "{name}");
    }
}

#[test]
fn exported_files_and_projects_reopen_to_their_recipes() {
    check_files("1.1", include_str!("golden/files-1.1.txt"), 19, FIELDS_1_1);
    check_files("2", include_str!("golden/files-2.txt"), 15, FIELDS_2);
}

#[test]
fn a_project_keeps_its_own_picture() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/files-2/own-hero.volund");
    let files = |project: &[u8]| serde_json::from_slice::<Value>(project).unwrap()["files"].clone();
    let stored = files(&std::fs::read(file).unwrap());
    assert!(stored[0].is_string() && files(&open(file, "project")) == stored);
    assert!(open(file, "pdf").windows(6).any(|word| word == b"/Image"));
}

#[test]
fn a_range_of_seeds_gives_the_array_that_it_gave() {
    for (flags, released) in
        include_str!("golden/series-2.txt").lines().map(|line| line.rsplit_once(' ').unwrap())
    {
        let output = Command::new(env!("CARGO_BIN_EXE_volund")).args(flags.split(' ')).output().unwrap();
        assert_eq!(digest("npy", output.stdout, ""), released, "{flags}");
    }
}
