//! Hundreds of recipes, by link and by flags, against the digests of each release. See golden/README.md.
#![cfg(feature = "cli")]

use serde_json::Value;
use sha2::{Digest, Sha256};
use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use volund::Recipe;

struct Release {
    digests: &'static str,
    /// Those of its JSON. A later release may add more.
    fields: &'static str,
}

const RELEASES: [Release; 4] = [
    Release {
        digests: include_str!("golden/digests.txt"),
        fields: "version kind link grid width height cells passages start finish solution tiles \
    rooms x y doorways player key exit dead_ends junctions solution_length longest_path difficulty grade effort \
    decisions wrong_turn_depth puzzles number",
    },
    Release {
        digests: include_str!("golden/digests-1.1.txt"),
        fields: include_str!("golden/fields-1.1.txt"),
    },
    Release { digests: include_str!("golden/release-2.txt"), fields: include_str!("golden/fields-2.txt") },
    Release { digests: include_str!("golden/digests-2.txt"), fields: include_str!("golden/fields-1.1.txt") },
];

impl Release {
    fn part_of(&self, value: Value) -> Value {
        match value {
            Value::Array(items) => items.into_iter().map(|item| self.part_of(item)).collect(),
            Value::Object(fields) => {
                let sorted: BTreeMap<_, _> = fields.into_iter().collect();
                let released = sorted
                    .into_iter()
                    .filter(|(name, _)| self.fields.split_whitespace().any(|old| old == name));
                released.map(|(name, value)| (name, self.part_of(value))).collect()
            }
            plain => plain,
        }
    }

    fn digest(&self, format: &str, mut bytes: Vec<u8>) -> String {
        if ["json", "stats", "check"].contains(&format) {
            bytes = self.part_of(serde_json::from_slice(&bytes).unwrap()).to_string().into();
        }
        Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

/// A released result that was wrong has a right one in its place.
fn corrected(released: &str) -> &str {
    let line = include_str!("golden/corrections.txt").lines().find(|line| line.starts_with(released));
    line.map_or(released, |line| line.split(' ').nth(1).unwrap())
}

/// `is_wanted` is asked about each export, by its link and its format.
fn check(
    mut is_wanted: impl FnMut(&'static str, &'static str) -> bool,
    export: impl Fn(&str, &str) -> Vec<u8>,
) {
    assert!(RELEASES[..3].iter().all(|release| release.digests.lines().count() >= 150));
    for release in RELEASES {
        for line in release.digests.lines() {
            let (link, digests) = line.split_once(' ').unwrap();
            for (format, released) in digests.split(' ').map(|entry| entry.split_once(':').unwrap()) {
                if !is_wanted(link, format) {
                    continue;
                }
                if corrected(released) == "refused" {
                    let recipe = Recipe::from_link(link).unwrap();
                    assert!(recipe.export(format.parse().unwrap(), &mut Vec::new()).is_err(), "{link}");
                    continue;
                }
                let bytes = export(link, format);
                if released == "any" {
                    assert!(!bytes.is_empty(), "{format} of {link}");
                } else {
                    assert_eq!(release.digest(format, bytes), corrected(released), "{format} of {link}");
                }
            }
        }
    }
}

fn export_by_link(link: &str, format: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    Recipe::from_link(link).unwrap().export(format.parse().unwrap(), &mut bytes).unwrap();
    bytes
}

#[test]
fn links_give_what_they_gave() {
    check(|_, _| true, export_by_link);
}

/// The flag of one of the last five takes a file, where a link has that file's name.
const WITHOUT_FLAGS: &str = "kind mask layout edits ends-after paint map notebook embed page-list hero goal backdrop cover-picture font";

/// What has no flag of its own, such as a comparison or a mask's bits, is opened as a link that the flags add to.
fn arguments(link: &str) -> Vec<String> {
    let (mut opened, mut flags) = (Vec::new(), Vec::new());
    for (name, value) in form_urlencoded::parse(link.as_bytes()) {
        if WITHOUT_FLAGS.split_whitespace().any(|other| other == name) || name.starts_with("vs-") {
            opened.push(format!("{name}={value}"));
        } else {
            flags.push(format!("--{name}={value}"));
        }
    }
    let subcommand = match &opened[..] {
        [kind] if kind != "kind=compare" => vec![kind.replace("kind=", "")],
        _ => vec!["open".into(), opened.join("&")],
    };
    [subcommand, flags].concat()
}

fn export_by_flags(link: &str, format: &str) -> Vec<u8> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_volund"));
    let output = command.args(arguments(link)).args(["--format", format]).output().unwrap();
    assert!(output.status.success(), "{link}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// The JSON holds the recipe's link, so it shows that the flags give the same recipe, whose exports are all
/// checked by link. Another format is run only where it meets a flag or a kind for the first time.
#[test]
fn flags_give_what_they_gave() {
    let mut met = BTreeSet::new();
    let is_wanted = |link: &'static str, format: &'static str| {
        let before = met.len();
        for pair in link.split('&') {
            let name = pair.split_once('=').unwrap().0;
            met.insert((format, if name == "kind" { pair } else { name }));
        }
        format == "json" || met.len() > before
    };
    check(is_wanted, export_by_flags);
}
