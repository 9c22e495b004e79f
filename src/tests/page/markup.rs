//! The names in index.html and those in the code, each checked against the other.

use super::*;
use crate::app::markup::{Extra, Id, State};
use crate::keyword::Keyword;
use crate::recipe::{Affects, Kind, Name, Row};
use crate::solve::{EndsChoice, Grade};
use std::collections::BTreeSet;

fn source(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn body() -> String {
    source("index.html").split_once("<body>").unwrap().1.into()
}

fn words_of(attribute: &str, markup: &str) -> BTreeSet<String> {
    let opening = format!(" {attribute}=\"");
    let values = markup.split(&opening).skip(1).map(|rest| rest.split_once('"').unwrap().0);
    values.flat_map(|value| value.split(' ')).map(String::from).collect()
}

fn set<'a>(names: impl IntoIterator<Item = &'a str>) -> BTreeSet<String> {
    names.into_iter().map(String::from).collect()
}

#[test]
fn states_rows_and_buttons_are_the_same_on_both_sides() {
    let body = body();
    let states = &words_of("data-when", &body) | &words_of("data-unless", &body);
    assert_eq!(states, set(State::ALL.iter().map(|state| state.name())));
    assert_eq!(words_of("data-row", &body), set(Row::ALL.iter().map(|row| row.name())));
    let mut buttons = words_of("data-do", &body);
    buttons.retain(|name| Format::named(name).is_none());
    assert_eq!(buttons, set(Command::BUTTONS.iter().map(|&(name, _)| name)));
}

#[test]
fn every_id_is_in_the_markup_and_every_other_one_is_styled() {
    let mut known = set(Id::ALL.iter().map(|id| id.name()));
    known.extend(Kind::ALL.iter().map(|kind| format!("tab-{}", kind.name())));
    let (ids, styles) = (words_of("id", &body()), source("www/layout.css"));
    assert_eq!(&known - &ids, set([]));
    assert_eq!(
        Vec::from_iter((&ids - &known).into_iter().filter(|id| !styles.contains(&format!("#{id} ")))),
        [""; 0]
    );
}

#[test]
fn every_option_has_one_control_with_its_own_label() {
    // Links set these, or controls that are not simply the option.
    let indirect = [
        Name::Version,
        Name::Kind,
        Name::Variant,
        Name::Distances,
        Name::View,
        Name::Shape,
        Name::Preset,
        Name::Notes,
        Name::Edits,
        Name::Layout,
    ];
    let is_indirect = |name: Name, kind| {
        indirect.contains(&name)
            || name.descriptor().affects == Affects::Visit
            || kind == Kind::Book && [Name::Grid, Name::Difficulty].contains(&name)
    };
    let (body, mut by_hand) = (body(), set(Extra::ALL.iter().map(|extra| extra.name())));
    for &name in Name::ALL {
        for &kind in name.descriptor().kinds {
            let field = name.descriptor().field(kind);
            if field.row.is_none() && !is_indirect(name, kind) {
                by_hand.insert(name.name().into());
                let is_its_line = |line: &str| {
                    line.contains(&format!("name=\"{}\"", name.name())) && line.contains(field.label)
                };
                assert!(body.lines().any(is_its_line), "{name:?} as {}", field.label);
            }
        }
    }
    assert_eq!(words_of("name", &body), by_hand);
}

#[test]
fn the_lists_in_the_markup_offer_every_keyword() {
    let offered = |name: &str| {
        let body = body();
        let list = body.split_once(&format!("<select name=\"{name}\">")).unwrap().1;
        words_of("value", list.split_once("</select>").unwrap().0)
    };
    assert_eq!(offered("ends"), set(EndsChoice::names().into_iter().chain([EndsChoice::Cells(0, 0).name()])));
    assert_eq!([offered("easiest"), offered("hardest")], [set(Grade::names()), set(Grade::names())]);
}

#[test]
fn every_message_in_the_catalogue_is_used() {
    let (mut folders, mut code) =
        (vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src")], String::new());
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_file() {
                code += &std::fs::read_to_string(path).unwrap();
            } else if !path.ends_with("tests") {
                folders.push(path);
            }
        }
    }
    let used =
        set(code.split("Text::").map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap()));
    let catalogue = source("src/words/catalogue.rs");
    let listed = set(catalogue.lines().filter_map(|line| Some(line.split_once(": \"")?.0.trim())));
    assert!(listed.len() > 300);
    assert_eq!(&listed - &used, set([]));
}
