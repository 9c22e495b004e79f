//! Each language's file against all the English that there is, and what a language may and may not change.

use super::*;
use crate::generate::REVEAL;
use crate::keyword::Keyword;
use crate::level::Prop;
use crate::recipe::{Input, Name};
use crate::shape::Motif;
use crate::words::{Language, Part, Text};
use std::collections::BTreeSet;

const OTHERS: [Language; 2] = [Language::Icelandic, Language::Spanish];

fn has_words(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
}

/// What is between each `opening` and the next `closing`.
fn between<'a>(text: &'a str, opening: &'a str, closing: char) -> impl Iterator<Item = &'a str> {
    text.split(opening).skip(1).filter_map(move |rest| Some(rest.split_once(closing)?.0))
}

fn messages() -> BTreeSet<String> {
    let is_content =
        |text: Text| (Text::NoteNorth as usize..=Text::NoteExitElsewhere as usize).contains(&(text as usize));
    let outside_values = |text: Text| {
        between(text.english(), "{", '}')
            .fold(text.english().to_owned(), |rest, value| rest.replace(&format!("{{{value}}}"), " "))
    };
    let is_worded = |&&text: &&Text| {
        text == Text::Percent || text.english().contains('|') || has_words(&outside_values(text))
    };
    Text::ALL
        .iter()
        .filter(|&&text| !is_content(text))
        .filter(is_worded)
        .map(|text| text.english().into())
        .collect()
}

fn labels() -> BTreeSet<String> {
    fn of<K: Keyword>() -> impl Iterator<Item = String> {
        K::ALL.iter().map(|keyword| keyword.label().into())
    }
    let mut labels = BTreeSet::from_iter(of::<&Motif>().chain(of::<Prop>()).chain(of::<Format>()));
    labels.extend([REVEAL.title, crate::solve::EndsChoice::Cells(0, 0).label()].map(String::from));
    for &name in Name::ALL {
        labels.extend(name.descriptor().kinds.iter().map(|&kind| name.descriptor().field(kind).label.into()));
        if let Input::Choice(choices) = name.input()
            && name != Name::Lang
        {
            // A size is put into words by a message.
            labels
                .extend(choices.into_iter().map(|choice| choice.label).filter(|label| !label.contains('×')));
        }
    }
    labels.retain(|label| has_words(label) || label == "A*");
    labels
}

fn page() -> BTreeSet<String> {
    let mut markup = include_str!("../../index.html").to_owned();
    for (opening, closing) in
        [("<!--", "-->"), ("<noscript>", "</noscript>"), ("<option value=\"en\"", "</select>")]
    {
        while let Some((before, rest)) = markup.split_once(opening) {
            markup = format!("{before}{}", rest.split_once(closing).unwrap().1);
        }
    }
    let attributes =
        [" aria-label=\"", " placeholder=\"", " title=\""].map(|name| between(&markup, name, '"'));
    let failures = include_str!("../../www/failure.js")
        .lines()
        .filter_map(|line| line.split_once(": '")?.1.strip_suffix("',"));
    let all = between(&markup, ">", '<').chain(attributes.into_iter().flatten()).chain(failures);
    all.map(str::trim).filter(|text| has_words(text)).map(String::from).collect()
}

#[test]
fn no_line_is_missing_or_unused() {
    for language in OTHERS {
        for (part, english) in [(Part::Messages, messages()), (Part::Labels, labels()), (Part::Page, page())]
        {
            let translated = BTreeSet::from_iter(
                language.phrasebook().unwrap().part(part).keys().map(|key| key.to_string()),
            );
            let (missing, unused) = (&english - &translated, &translated - &english);
            assert!(
                missing.is_empty() && unused.is_empty(),
                "{language:?} {part:?} lacks {missing:#?}, and has no use for {unused:#?}"
            );
        }
    }
}

#[test]
fn a_translation_has_the_values_of_its_english() {
    let values =
        |text| BTreeSet::from_iter(between(text, "{", '}').map(|value| value.split('|').next().unwrap()));
    for language in OTHERS {
        for (english, translation) in language.phrasebook().unwrap().part(Part::Messages) {
            assert_eq!(values(english), values(translation), "{translation}");
            assert!(
                between(translation, "{", '}').all(|value| [0, 2].contains(&value.matches('|').count())),
                "{translation}"
            );
            assert_eq!(translation.matches('{').count(), translation.matches('}').count(), "{translation}");
        }
    }
}

#[test]
fn plurals_and_numbers_take_the_forms_of_the_language() {
    let said = |language: Language| {
        language.speak();
        [1u32, 2, 11, 21, 111, 1001, 25_000].map(|count| Text::CellCount.with("count", count).to_string())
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
            language.speak();
            assert_eq!(without_lang(&format!("{link}&lang={}", language.name())), english, "{link}");
        }
        Language::English.speak();
    }
}

#[test]
fn a_file_is_in_the_language_of_its_recipe_whatever_is_spoken() {
    let link = "kind=dungeon&levels=2&seed=1";
    let (english, spanish) = (text(link, Format::Md), text(&format!("{link}&lang=es-MX"), Format::Md));
    assert!(english.contains("## Level 2") && spanish.contains("## Nivel 2"));
    Language::Icelandic.speak();
    assert_eq!((text(link, Format::Md), Language::spoken()), (english, Language::Icelandic));
}
