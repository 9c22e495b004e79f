//! All that restates the options' descriptors says the same as they do: the public enums, the types and the reference.

use super::*;
use crate::base::keyword::Keyword;
use crate::make::recipe::{Affects, Input, Kind, Name, Request};
use crate::{
    Algorithm, Audience, Difficulty, Ends, Grid, Maze, Party, Pick, Plan, Scan, Solver, Theme, Tone,
};
use std::collections::{BTreeMap, BTreeSet};

const TYPES: &str = include_str!("../../js/volund.d.ts");
const REFERENCE: &str = include_str!("../../docs/reference.md");

fn choices(name: Name) -> Option<Vec<String>> {
    let Input::Choice(choices) = name.input() else { return None };
    Some(choices.into_iter().map(|choice| choice.value).collect())
}

/// What stands between each pair of these marks.
fn quoted(text: &str, mark: char) -> BTreeSet<&str> {
    text.split(mark).skip(1).step_by(2).collect()
}

#[test]
fn the_public_enums_have_every_choice() {
    let names = |names: Vec<&str>| Some(Vec::from_iter(names.into_iter().map(String::from)));
    assert_eq!(Vec::from_iter(Grid::ALL.iter().map(|it| it.name())), GRIDS);
    assert_eq!(names(Algorithm::ALL.iter().map(|it| it.name()).collect()), choices(Name::Algorithm));
    assert_eq!(names(Audience::ALL.iter().map(|it| it.name()).collect()), choices(Name::Audience));
    assert_eq!(names(Scan::ALL.iter().map(|it| it.name()).collect()), choices(Name::Scan));
    assert_eq!(names(Pick::ALL.iter().map(|it| it.name()).collect()), choices(Name::Pick));
    assert_eq!(names(Plan::ALL.iter().map(|it| it.name()).collect()), choices(Name::Plan));
    assert_eq!(names(Theme::ALL.iter().map(|it| it.name()).collect()), choices(Name::Theme));
    assert_eq!(names(Tone::ALL.iter().map(|it| it.name()).collect()), choices(Name::Tone));
    assert_eq!(names(Party::ALL.iter().map(|it| it.name()).collect()), choices(Name::Party));
    let solvers = std::iter::once("none").chain(Solver::ALL.iter().map(|it| it.name()));
    assert_eq!(names(solvers.collect()), choices(Name::Solver));
    assert_eq!(
        Vec::from_iter(Difficulty::ALL.iter().map(|it| it.name())),
        crate::model::solve::Grade::names()
    );

    let rules = [Ends::Suggested, Ends::Corners, Ends::Centre, Ends::Longest, Ends::Across, Ends::Random];
    let spelt = rules.map(|ends| Maze::builder().ends(ends).build().unwrap().recipe().wording(Name::Ends));
    assert_eq!(
        BTreeSet::from_iter(spelt.into_iter().chain(["none".into()])),
        BTreeSet::from_iter(choices(Name::Ends).unwrap())
    );
}

#[test]
fn the_builder_has_a_method_for_every_option_that_shapes_a_result() {
    let builder = include_str!("../front/api/builder.rs");
    let lacks_a_method = |name: &&Name| {
        let has_a_flag = !name.descriptor().help.text.is_empty();
        let shapes = name.descriptor().affects <= Affects::Marks
            && (name.is_for(Kind::Maze) || name.is_for(Kind::Dungeon));
        has_a_flag && shapes && !builder.contains(&format!(".with(Name::{name:?},"))
    };
    // These only colour a picture, or add to a report.
    assert_eq!(
        Vec::from_iter(Name::ALL.iter().filter(lacks_a_method)),
        [&Name::Distances, &Name::Check, &Name::Moves]
    );
}

/// The fields of an interface and of those that it extends, each with its type, by their names in a link.
fn fields(interface: &str) -> BTreeMap<String, &'static str> {
    let (head, rest) =
        TYPES.split_once(&format!("interface {interface} ")).expect(interface).1.split_once('{').unwrap();
    let own = rest
        .split_once("\n}")
        .unwrap()
        .0
        .lines()
        .filter(|line| !line.contains("/*"))
        .filter_map(|line| line.split_once(": "));
    let hyphenated = |name: &str| {
        let letter = |c: char| if c.is_uppercase() { format!("-{}", c.to_lowercase()) } else { c.into() };
        name.trim_matches([' ', '?']).chars().map(letter).collect()
    };
    let parents = head.split([' ', ',']).filter(|word| word.ends_with("Options"));
    parents.flat_map(fields).chain(own.map(|(name, kind)| (hyphenated(name), kind))).collect()
}

/// The words and numbers that a type allows, with those of the types that it names.
fn literals(kind: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for word in kind.split(|c: char| !c.is_alphanumeric() && !"'-".contains(c)) {
        if let Some((_, alias)) = TYPES.split_once(&format!("export type {word} =")) {
            found.extend(literals(alias.split_once(';').unwrap().0));
        } else if word.starts_with(|c: char| c == '\'' || c.is_ascii_digit()) {
            found.insert(word.replace('\'', ""));
        }
    }
    found
}

#[test]
fn the_types_have_every_option_of_each_kind_with_its_values() {
    let mut faults = Vec::new();
    for (kind, interface) in
        [(Kind::Maze, "MazeOptions"), (Kind::Dungeon, "DungeonOptions"), (Kind::Book, "BookOptions")]
    {
        let mut declared = fields(interface);
        // Only the page can be embedded.
        for &name in Name::ALL.iter().filter(|&&name| name.is_for(kind) && name != Name::Embed) {
            let Some(declared) = declared.remove(name.name()) else {
                faults.push(format!("{interface} lacks {}", name.name()));
                continue;
            };
            let request = Request { kind: Some(kind), ..Request::default() };
            let is_taken = |value: &String| request.clone().set(name, value).is_ok();
            let allowed = literals(declared);
            let is_right = match name.input() {
                _ if name == Name::Kind => allowed == BTreeSet::from([kind.name().into()]),
                Input::Choice(_) => {
                    choices(name).unwrap().iter().filter(|value| !value.is_empty() && is_taken(value)).all(
                        |value| allowed.contains(value) || declared.contains("}x${") && value.contains('x'),
                    )
                }
                Input::Switch => declared == "boolean;",
                Input::Number | Input::Decimal => declared.contains("number") || !allowed.is_empty(),
                Input::Text | Input::Lines | Input::Colour | Input::File => {
                    declared.contains("string") || !allowed.is_empty()
                }
            };
            if !is_right || !allowed.iter().all(is_taken) {
                faults.push(format!("{interface}.{} is {declared}", name.name()));
            }
        }
        // These two were released for every kind, and a type that was released stays.
        declared.retain(|name, _| !["step", "speed"].contains(&name.as_str()));
        faults.extend(declared.keys().map(|name| format!("{interface} has no use for {name}")));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_types_have_the_formats_that_each_kind_is_written_in() {
    for (link, alias) in [
        ("seed=1&width=16&height=16&cell-size=4", "MazeFormat"),
        ("kind=dungeon&seed=1&width=21&height=15", "DungeonFormat"),
        ("kind=book&seed=1&count=1", "BookFormat"),
    ] {
        let written =
            Format::ALL.iter().filter(|&&format| recipe(link).export(format, &mut Vec::new()).is_ok());
        assert_eq!(
            BTreeSet::from_iter(written.map(|format| format.name().into())),
            literals(alias),
            "{alias}"
        );
    }
}

#[test]
fn the_reference_has_a_row_for_every_option_with_its_choices_and_its_default() {
    let tables = REFERENCE.split_once("## The command").unwrap().0;
    let rows =
        tables.lines().filter(|line| line.starts_with("| `")).map(|line| line[1..].split_once('|').unwrap());
    let rows = BTreeMap::from_iter(
        rows.flat_map(|(names, rest)| quoted(names, '`').into_iter().map(move |name| (name, rest))),
    );
    assert_eq!(BTreeSet::from_iter(rows.keys().copied()), Name::ALL.iter().map(|name| name.name()).collect());

    let guides = [include_str!("../../docs/algorithms.md"), include_str!("../../docs/puzzles.md")];
    let mut faults = Vec::new();
    // A comparison's second maze refers to the first one's rows.
    for &name in Name::ALL.iter().filter(|name| !name.name().starts_with("vs-")) {
        let row = rows[name.name()];
        // A long list, or a table of settings, stands in the guide that the row links to.
        let linked = guides
            .iter()
            .filter(|_| row.contains(".md#"))
            .flat_map(|guide| guide.lines())
            .flat_map(|line| quoted(line, '`'));
        let listed = BTreeSet::from_iter(quoted(row, '`').into_iter().chain(linked));
        let default = Request::default().default_text(name).filter(|_| name.input() != Input::Switch);
        let lacking = choices(name)
            .into_iter()
            .flatten()
            .chain(default)
            .filter(|value| !value.is_empty() && !listed.contains(value.as_str()));
        faults.extend(lacking.map(|value| format!("{}={value}", name.name())));
    }
    assert_eq!(faults, [""; 0]);
}
