//! The names in index.html, in the views and in the code, each checked against the others.

use super::*;
use crate::base::words::Text;
use crate::make::recipe::{Affects, Kind, Name};
use crate::page::app::markup::{Field, Id, PageControl, Region};
use std::collections::BTreeSet;

const SHELL: &str = include_str!("../../../index.html");
const PLAYERS_WINDOW: &str = include_str!("../../../www/players/index.html");

/// Every element of every tab, with each fold that a setting brings.
fn elements() -> Vec<(Kind, Node)> {
    let links = [
        "ends=0,5&text=A&algorithm=growing-tree",
        "mask=MASK",
        "seed=1&tab=solve",
        "seed=1&tab=play",
        "seed=1&tab=watch&algorithm=hunt-and-kill",
        "kind=dungeon&preset=adventure&algorithm=hunt-and-kill&step=99999999",
        "kind=dungeon&algorithm=growing-tree",
        "kind=compare&width=4&height=4&vs-algorithm=hunt-and-kill",
        "kind=compare&width=4&height=4&algorithm=growing-tree&vs-algorithm=growing-tree",
        "kind=book&count=2&grid=square,dungeon&mask=MASK",
        "kind=book&count=1&text=A&algorithm=growing-tree",
        "kind=book&count=1&pack=farm",
        "pack=farm&tab=print",
    ];
    let mask = crate::model::shape::text_file::from_text("###\n# #").unwrap().encode();
    let of_link = |link: &str| {
        let link = format!("seed=1&{}", link.replace("MASK", &mask));
        let page = Visitor::at(&link).page(Extent::Everything);
        Vec::from_iter(
            page.iter().flat_map(Node::descendants).map(|node| (recipe(&link).kind(), node.clone())),
        )
    };
    links.into_iter().flat_map(of_link).collect()
}

#[test]
fn every_option_of_every_tab_has_a_control_and_every_control_is_known() {
    let mut set = BTreeSet::new();
    for (kind, node) in elements() {
        if let Some(Control::Field(field)) = attribute(&node, "name").map(|name| control(&name)) {
            set.insert((kind, field.option()));
        }
        assert!(attribute(&node, "data-do").is_none_or(|name| Command::named(&name).is_some()), "{node:?}");
    }
    // The tabs, the search for a difficulty, files and the wall editor set these.
    let is_indirect = |name: Name| {
        [Name::Version, Name::Kind, Name::Variant, Name::Edits, Name::EndsAfter, Name::Layout, Name::Paint, Name::Design]
            .contains(&name)
            // The tools of a book's pages write this.
            || name == Name::PageList
// The page reads these two, and writes the notebook in their place.
            || [Name::Hook, Name::Notes].contains(&name)
            || name.descriptor().affects == Affects::Visit
    };
    // A comparison has no ends to move and no files but its frames, and a book shows its answers anyway.
    let is_for_links = |pair| {
        matches!(
            pair,
            (Kind::Compare, Name::Ends | Name::CellSize | Name::Margin | Name::Dpi)
                | (Kind::Book, Name::Ends | Name::Solution)
        )
    };
    let pairs =
        Name::ALL.iter().flat_map(|&name| name.descriptor().kinds.iter().map(move |&kind| (kind, name)));
    let lacking = pairs.filter(|&pair| !set.contains(&pair) && !is_indirect(pair.1) && !is_for_links(pair));
    assert_eq!(Vec::from_iter(lacking), []);
    assert!(Field::FIXED.iter().all(|&field| control(&field.name()) == field.into()));
    assert!(PageControl::ALL.iter().all(|control| {
        Name::named(control.name()).is_none_or(|name| name.descriptor().affects == Affects::Visit)
    }));
}

#[test]
fn the_shell_or_a_view_has_every_id_and_icon_and_the_first_view_keeps_the_shell_s_controls() {
    let elements = Vec::from_iter(elements().into_iter().map(|(_, node)| node));
    let has_id = |id: &str| SHELL.contains(&format!("id=\"{id}\""));
    for id in Id::ALL.iter().map(|id| id.name()).chain(Region::ALL.iter().map(|region| region.name())) {
        assert!(
            has_id(id) || elements.iter().any(|node| attribute(node, "id").as_deref() == Some(id)),
            "{id}"
        );
    }
    for icon in elements.iter().filter(|node| node.tag == "use") {
        assert!(has_id(&attribute(icon, "href").unwrap()[1..]), "{icon:?}");
    }
    let first = Visitor::at("seed=1");
    for name in ["name", "data-do"] {
        for rest in SHELL.split_once("<body>").unwrap().1.split(&format!(" {name}=\"")).skip(1) {
            let selector = format!("[{name}={}]", rest.split_once('"').unwrap().0);
            assert!(first.find(&selector).is_some(), "{selector}");
        }
    }
}

#[test]
fn every_message_is_used() {
    let sources = layers::sources("").into_iter().filter(|(file, _)| !file.starts_with("tests"));
    let code = String::from_iter(sources.map(|(_, source)| source));
    let used = BTreeSet::from_iter(
        code.split("Text::").map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap()),
    );
    let is_unused = |text: &&Text| {
        !used.contains(&*String::from_iter(
            text.id().split('-').map(|word| word[..1].to_uppercase() + &word[1..]),
        )) && ![SHELL, PLAYERS_WINDOW].iter().any(|page| page.contains(&format!("{{{{{}}}}}", text.id())))
    };
    assert_eq!(Vec::from_iter(Text::ALL.iter().filter(is_unused)), [&Text::Start; 0]);
}
