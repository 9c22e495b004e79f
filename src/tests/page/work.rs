//! My work keeps what the visitor made, whatever they do next.

use super::*;

const ADVENTURE: &str = "kind=dungeon&seed=1&preset=adventure&width=41&height=25";

impl Visitor {
    /// One field of each stored piece, the latest first.
    fn kept(&self, field: &str) -> Vec<String> {
        let mut pieces =
            Vec::from_iter(self.work.values().map(|piece| serde_json::from_str::<Value>(piece).unwrap()));
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece["changed"].as_u64()));
        pieces.iter().map(|piece| piece[field].as_str().unwrap().into()).collect()
    }

    fn keeps(&self, text: &str) -> bool {
        self.kept("link").iter().any(|link| {
            link.contains(text)
                || recipe(link).notes.notebook.entries().iter().any(|entry| entry.text == text)
        })
    }

    fn hears_from(&mut self, other: &Self) {
        self.work = other.work.clone();
        self.send(Message::Stored(self.work.clone().into_iter().collect()));
    }

    /// Another tab of the browser, with chance of its own.
    fn beside(&self, link: &str) -> Self {
        let mut visitor = Self::arriving_at("seed=other");
        visitor.app = App::new(2);
        visitor.hears_from(self);
        visitor.go(link);
        visitor
    }

    fn id_of(&self, name: &str) -> String {
        let key = self
            .work
            .iter()
            .find(|(_, piece)| piece.contains(&format!("\"name\":\"{name}\"")))
            .expect(name)
            .0;
        key.rsplit('.').next().unwrap().into()
    }
}

#[test]
fn a_keystroke_is_stored_before_it_applies_and_a_reload_goes_on_with_it() {
    let mut visitor = Visitor::finished(ADVENTURE);
    let field = control(&visitor.of_room("note", 1));
    visitor.send(Message::Type(field, "M".into()));
    visitor.send(Message::Type(field, "Mi".into()));
    assert!(visitor.keeps("Mi") && !visitor.address().contains("notebook"));
    let mut reloaded = visitor.beside(&visitor.app.typed_address().unwrap());
    assert_eq!(reloaded.note(1), "Mi");
    reloaded.set_of_room("note", 1, "Mine");
    assert!(reloaded.keeps("Mine") && reloaded.work.len() == 1);
}

#[test]
fn what_a_later_change_drops_stays_in_my_work() {
    type Act<'a> = &'a dyn Fn(&mut Visitor);
    let edit_a_wall: Act = &|visitor| {
        visitor.set("edit-walls", "1");
        visitor.drag(&[(4.9, 3.5)]);
    };
    let paint: Act = &|visitor| {
        visitor.set("brush", "1");
        visitor.drag(&[(0.5, 0.5)]);
    };
    let cases: [(&str, Act, &str); 5] = [
        (ADVENTURE, &|visitor| visitor.set_of_room("note", 1, "Mine"), "Mine"),
        ("seed=1&tab=solve", edit_a_wall, "edits="),
        ("seed=1&tab=print", paint, "mask="),
        ("seed=1&tab=print", &|visitor| visitor.set("text", "Anna"), "Anna"),
        ("seed=1", &|visitor| visitor.drop_file("a.txt", "S.#.\n....\n.##E"), "layout="),
    ];
    let changes: [Act; 9] = [
        &|visitor| visitor.type_slowly("text", &["Ann", "An", "A", "", "B"]),
        &|visitor| {
            visitor.set("brush", "1");
            visitor.press("blank-shape")
        },
        &|visitor| visitor.press("new"),
        &|visitor| visitor.type_slowly("width", &["3", "33"]),
        &|visitor| visitor.press("undo"),
        &|visitor| visitor.press("clear-shape"),
        &|visitor| visitor.set("shape-fish", "1"),
        &|visitor| visitor.go("kind=dungeon&seed=2"),
        &|visitor| visitor.go("seed=2&text=B"),
    ];
    for (link, make, sign) in cases {
        for (index, change) in changes.iter().enumerate() {
            let mut visitor = Visitor::finished(link);
            make(&mut visitor);
            assert_eq!(visitor.work.len(), 1, "{sign}");
            change(&mut visitor);
            visitor.set("colours", "night");
            assert!(visitor.keeps(sign), "{sign} after change {index}");
        }
    }
}

#[test]
fn a_piece_follows_its_edits_through_undo_and_redo_and_never_takes_another_s() {
    let mut visitor = Visitor::finished(ADVENTURE);
    ["One", "Two"].iter().for_each(|note| visitor.set_of_room("note", 1, note));
    ["undo", "undo", "redo", "redo"].iter().for_each(|button| visitor.press(button));
    assert!(visitor.keeps("Two") && visitor.work.len() == 1);
    visitor.go(&format!("{ADVENTURE}&notes=1:Theirs"));
    visitor.set_of_room("note", 2, "More");
    ["undo", "undo"].iter().for_each(|button| visitor.press(button));
    assert!(visitor.keeps("Two") && visitor.keeps("Theirs") && visitor.work.len() == 2);
}

#[test]
fn a_piece_is_listed_renamed_copied_and_deleted_only_after_a_yes() {
    let mut visitor = Visitor::at("tab=print");
    visitor.set("text", "Anna");
    visitor.click("#my-work");
    let id = visitor.id_of("Anna");
    assert!(visitor.find(&format!("#piece-{id}")).unwrap().descendants().any(|node| node.tag == "img"));
    visitor.set(&format!("work-{id}"), "<b>Hers</b>");
    visitor.press(&format!("work-copy-{id}"));
    visitor.press(&format!("work-open-{id}"));
    visitor.set("title", "Ben");
    assert_eq!(visitor.kept("name"), ["<b>Hers</b>", "Copy of <b>Hers</b>"]);
    assert!(visitor.kept("link")[0].contains("Ben") && !visitor.kept("link")[1].contains("Ben"));
    visitor.back();
    for (answers, left) in [(&["delete"][..], 2), (&["ask", "keep", "delete"], 2), (&["ask", "delete"], 1)] {
        answers.iter().for_each(|answer| visitor.press(&format!("work-{answer}-{id}")));
        assert_eq!(visitor.work.len(), left);
    }
}

#[test]
fn each_map_keeps_its_own_notes() {
    let mut visitor = Visitor::finished(ADVENTURE);
    for (note, next_seed) in [("First", "2"), ("Second", "1")] {
        visitor.set_of_room("note", 1, note);
        visitor.set("seed", next_seed);
    }
    for note in ["First", "Second"] {
        assert!(visitor.kept("link").iter().any(|link| text(link, Format::Md).contains(note)), "{note}");
    }
}

#[test]
fn notes_come_back_with_their_map_after_a_reload() {
    let mut visitor = Visitor::finished(ADVENTURE);
    visitor.set_of_room("note", 1, "Mine");
    visitor.set("width", "45");
    let mut reloaded = visitor.beside(&visitor.address());
    reloaded.press("finish");
    reloaded.set("width", "41");
    assert_eq!((reloaded.note(1), reloaded.work.len()), ("Mine".into(), 1));
}

#[test]
fn an_old_link_never_puts_a_piece_back() {
    let mut visitor = Visitor::finished(ADVENTURE);
    visitor.set_of_room("note", 1, "Old");
    let old = visitor.address();
    visitor.set_of_room("note", 2, "Later");
    visitor.go(&old);
    ["new", "undo"].iter().for_each(|button| visitor.press(button));
    assert!(visitor.keeps("Later"));
}

#[test]
fn looking_about_and_refused_text_leave_no_piece() {
    let mut visitor = Visitor::at("v=2&seed=1&text=Hello");
    visitor.set("solution", "1");
    visitor.press("to-solve");
    visitor.click("#tab-print");
    visitor.type_slowly("text", &["漢"]);
    assert_eq!(visitor.kept("link"), [""; 0]);
}

#[test]
fn a_copy_stays_as_it_was_after_a_reload_and_a_book_keeps_its_language() {
    let mut visitor = Visitor::at("kind=book&seed=1&count=1&lang=es");
    visitor.set("title", "Mine");
    visitor.press(&format!("work-copy-{}", visitor.id_of("Mine")));
    let mut reloaded = visitor.beside(&visitor.address());
    reloaded.set("title", "Mine too");
    assert_eq!(reloaded.kept("name"), ["Mine too", "Copia de Mine"]);
    assert!(reloaded.keeps("lang=es"));
}

#[test]
fn two_tabs_never_write_over_each_other() {
    let mut first = Visitor::finished(ADVENTURE);
    first.set_of_room("note", 1, "Shared");
    let mut second = first.beside(&first.address());
    second.set_of_room("note", 2, "Second");
    first.hears_from(&second);
    first.set_of_room("note", 3, "First");
    assert!(first.keeps("Second") && first.keeps("First") && first.work.len() == 2);
    assert!(first.shown("#notice").contains("another tab"));
}

#[test]
fn a_full_storage_is_said_and_the_file_is_offered() {
    let mut visitor = Visitor::finished(ADVENTURE);
    visitor.is_full = true;
    visitor.set_of_room("note", 1, "Mine");
    assert!(
        visitor.shown("#problem").contains("full or refused")
            && visitor.shown("#warnings").ends_with("Save project file")
    );
    assert!(!visitor.app.has_work_at_risk());
    visitor.press("new");
    assert!(visitor.app.has_work_at_risk());
    visitor.press("undo");
    visitor.is_full = false;
    visitor.set_of_room("note", 2, "More");
    assert!(visitor.keeps("Mine") && visitor.shown("#warnings").is_empty());
}

#[test]
fn a_project_file_gives_back_the_work_with_its_name_and_tab() {
    let mut visitor = Visitor::at("seed=1&width=9&height=7&tab=print");
    visitor.set("title", "For \"Zoë\"");
    visitor.press("project");
    let file = String::from_utf8(visitor.downloads.pop().unwrap()).unwrap();
    let utf_16 =
        Vec::from_iter("\u{feff}".encode_utf16().chain(file.encode_utf16()).flat_map(u16::to_le_bytes));
    for saved in [file.clone().into_bytes(), file.replace('\n', "\r\n").into_bytes(), utf_16] {
        let mut other = Visitor::at("kind=book&count=1");
        other.drop_file("a.volund", saved);
        assert_eq!(
            (other.tab(), other.address(), other.kept("name")),
            (visitor.tab(), visitor.address(), visitor.kept("name"))
        );
    }
    for (spoilt, words) in
        [(&file[..file.len() - 30], "cut off"), (&file.replace("\": 1", "\": 2"), "newer version")]
    {
        visitor.drop_file("a.volund", spoilt);
        assert!(visitor.shown("#problem").contains(words), "{}", visitor.shown("#problem"));
    }
}

#[test]
fn the_project_of_each_kind_holds_its_whole_recipe() {
    for link in [
        "seed=1&shape=fish&paint=AQE&size-mm=90",
        "kind=book&seed=1&title=T",
        "kind=compare&seed=1&vs-braid=9",
        ADVENTURE,
    ] {
        let found = crate::files::open::read_at_once(text(link, Format::Project).into(), Default::default());
        let opened = found.unwrap().into_maze().unwrap().link;
        assert!(link.split('&').all(|pair| opened.split('&').any(|own| own == pair)), "{opened}");
    }
}

#[test]
fn a_refused_value_never_deletes_an_opened_file() {
    let link = "v=2&seed=1&width=9&height=7&title=Mine";
    let mut visitor = Visitor::at(link);
    visitor.drop_file("a.volund", text(link, Format::Project));
    visitor.type_slowly("text", &["漢"]);
    assert!(visitor.keeps("title=Mine") && visitor.work.len() == 1);
}
