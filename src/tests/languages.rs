//! Each language's file against the English one, and what a language may and may not change.

use super::*;
use crate::base::keyword::Keyword;
use crate::base::words::{self, Language, Text};
use crate::make::recipe::{Input, Name};
use crate::model::generate::REVEAL;
use crate::model::level::Prop;
use crate::model::shape::Motif;
use std::collections::{BTreeMap, BTreeSet};

const OTHERS: [Language; 2] = [Language::Icelandic, Language::Spanish];

/// Each message and attribute of a language's file, with the values that it mentions.
fn entries(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let file =
        std::fs::read_to_string(format!("{}/www/lang/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.name()))
            .unwrap();
    let (mut entries, mut message, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "", String::new());
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.trim_start().split_once(" =") {
            Some((id, _)) if !line.starts_with(' ') => (message, key) = (id, id.into()),
            Some((attribute, _)) if attribute.starts_with('.') => key = format!("{message}{attribute}"),
            _ => {}
        }
        let values = line
            .split('$')
            .skip(1)
            .map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap().to_owned());
        entries.entry(key.clone()).or_default().extend(values);
    }
    entries
}

#[test]
fn every_language_has_every_message_with_the_values_of_its_english() {
    let mut english = entries(Language::English);
    // An adventure's facts are part of its result, which no language changes.
    english.retain(|id, _| !id.starts_with("fact-"));
    for language in OTHERS {
        assert!(language.is_at_hand(), "{language:?} has a fault of syntax");
        let own = entries(language);
        let differing = english.keys().chain(own.keys()).filter(|id| own.get(*id) != english.get(*id));
        assert_eq!(Vec::from_iter(differing), [""; 0], "{language:?}");
    }
}

#[test]
fn every_option_and_keyword_has_a_label_and_every_label_is_of_one() {
    fn of<K: Keyword>() -> Vec<String> {
        K::ALL.iter().map(|keyword| format!("{}.{}", K::LABELS, keyword.name())).collect()
    }
    let mut needed = BTreeSet::from_iter(
        [
            of::<&Motif>(),
            of::<Prop>(),
            of::<Format>(),
            of::<crate::make::recipe::PageKind>(),
            of::<crate::page::app::Tab>(),
            of::<crate::page::app::ReviewTool>(),
            of::<crate::page::app::MapTool>(),
            of::<crate::page::app::TableTool>(),
            of::<crate::page::game::Rider>(),
            of::<crate::picture::inside::Look>(),
        ]
        .concat(),
    );
    needed.extend([format!("algorithms.{}", REVEAL.name), "ends.cells".into()]);
    needed.extend(crate::model::shape::Pack::names().into_iter().map(|pack| format!("pack-titles.{pack}")));
    for &name in Name::ALL {
        needed.insert(format!("options.{}", name.name()));
        let Input::Choice(choices) = name.input() else { continue };
        needed.extend(choices.into_iter().filter_map(|choice| match choice.label {
            words::Value::Label(label) => Some(format!("{}.{}", label.family, label.name)),
            _ => None,
        }));
    }
    let is_a_label =
        |id: &String| id.contains('.') && !id.starts_with("numbers.") && !id.starts_with("failure.");
    // One kind of recipe may have a label of its own for an option.
    let general =
        |id: String| id.split_once("-options.").map_or(id.clone(), |(_, name)| format!("options.{name}"));
    assert_eq!(
        BTreeSet::from_iter(entries(Language::English).into_keys().filter(is_a_label).map(general)),
        needed
    );
}

#[test]
fn plurals_and_numbers_take_the_forms_of_the_language() {
    let said = |language: Language| {
        [1u32, 2, 11, 21, 111, 1001, 25_000].map(|count| language.say(Text::CellCount.with("count", count)))
    };
    assert_eq!(
        said(Language::Icelandic),
        ["1 reitur", "2 reitir", "11 reitir", "21 reitur", "111 reitir", "1.001 reitur", "25.000 reitir"]
    );
    assert_eq!(
        said(Language::Spanish),
        ["1 celda", "2 celdas", "11 celdas", "21 celdas", "111 celdas", "1001 celdas", "25.000 celdas"]
    );
    assert_eq!(
        said(Language::English),
        ["1 cell", "2 cells", "11 cells", "21 cells", "111 cells", "1,001 cells", "25,000 cells"]
    );
}

#[test]
fn no_language_changes_a_maze_a_note_or_the_puzzles_of_a_book() {
    let without_lang = |link: &str| text(link, Format::Json).replace("&lang=is", "").replace("&lang=es", "");
    for link in [
        "seed=1&shape=fish&audience=ages-4-6",
        "kind=dungeon&preset=adventure&seed=1",
        "kind=book&audience=teens&count=4&seed=1",
    ] {
        let english = text(link, Format::Json);
        for language in OTHERS {
            assert_eq!(without_lang(&format!("{link}&lang={}", language.name())), english, "{link}");
        }
    }
}

#[test]
fn a_file_is_in_the_language_of_its_recipe() {
    let link = "kind=dungeon&levels=2&seed=1";
    let (english, spanish) = (text(link, Format::Md), text(&format!("{link}&lang=es-MX"), Format::Md));
    assert!(english.contains("## Level 2") && spanish.contains("## Nivel 2"));
}
