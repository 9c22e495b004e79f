//! Every option in every format: it changes what is written, or is refused, or gets a warning.

use super::*;
use crate::base::keyword::Keyword;
use crate::files::export;
use crate::make::recipe::{Kind, Name, PageList};
use crate::model::dungeon::notebook::{NotePart, Notebook};
use crate::model::level::PartId;
use base64::Engine;
use std::io::{Cursor, Read};

/// For each option, a value or two, of which one must tell. The mask, the layout and the edits are made below.
const SAMPLES: &str = "width=23 height=17 seed=other audience=teens variant=3 algorithm=backtracker scan=columns walk-limit=2 \
slow-hunt=1 pick=oldest weave=100 braid=100 vs-algorithm=prim vs-scan=columns vs-walk-limit=2 vs-pick=oldest vs-braid=100 grid=hex \
text=I words=I,T shape=heart reveal=1 fit=1 wrap=1 invert=1 crop=1 floors=2 portrait=1 preset=adventure levels=3 levels=1 level=2 corridor-width=3 shaped-rooms=100 \
caves=100 secrets=100 locks=1 theme=mine plan=caverns rooms=7 tone=grim party=weak tables=Foes:F one-page=1 room-attempts=1 room-min=7 room-max=9 loops=100 dead-ends=100 difficulty=medium difficulty=easy difficulty=hard count=3 \
ends=centre solver=depth-first vs-solver=greedy mud=50 distances=3 check=1 solution=1 view=players cell-size=7 margin=9 wall-width=3 dpi=300 \
walls=blocks story=dog style=blue legend=1 colours=night wall-colour=red background=yellow transparent=1 solution-colour=blue paper=6x9 \
orientation=portrait footer=0 answer=1 all-levels=0 battle-map=1 title=T subtitle=S author=A copyright=C blurb=B how-to=1 blank-backs=1 \
ages=9 pages=8 class=A,B trail=AB pack=farm scene=2 scene=3 ink=black heading=H cover-layout=poster bleed=0 stock=cream per-page=2 files=png cell-mm=20 size-mm=150 height-mm=9 base-mm=1 kerf-mm=1 hook=H notes=1:N from=1,1 to=2,0 moves=NE step=9 speed=90 embed=1";

fn samples() -> Vec<(Name, String)> {
    let layout =
        crate::Maze::open(b"#####\nS   #\n# # #\n#   E\n#####").unwrap().recipe().wording(Name::Layout);
    let mask = crate::model::shape::text_file::from_text("###\n# #\n#  ").unwrap().encode();
    let own = recipe(&designs::adopted("kind=dungeon&seed=2&width=41&height=25&levels=2"));
    let mut notebook = Notebook::default();
    for id in [PartId::DUNGEON, PartId::DUNGEON.derived(&[1])] {
        notebook.write(id, NotePart::Name, "N").unwrap();
    }
    let photo = crate::attach(&own_files::picture(16, image::ImageFormat::Png)).unwrap();
    let font = crate::attach(include_bytes!("../../www/font/packs/Bangers.ttf")).unwrap();
    let mut pages = PageList::of_settings(2);
    pages.pages.swap(3, 4);
    let listed =
        recipe("kind=book&count=2").changed(|request| request.page_list = Some(pages.into())).unwrap();
    let typed = SAMPLES
        .split(' ')
        .map(|pair| pair.split_once('=').unwrap())
        .map(|(name, value)| (Name::named(name).unwrap(), value.into()));
    typed
        .chain([Name::Hero, Name::Goal, Name::Backdrop, Name::CoverPicture].map(|name| (name, photo.clone())))
        .chain([
            (Name::Mask, mask),
            (Name::Layout, layout),
            (Name::Design, own.wording(Name::Design)),
            (Name::Notebook, notebook.encode()),
            (Name::Font, font),
            (Name::PageList, listed.wording(Name::PageList)),
            (Name::Edits, "AQE".into()),
            (Name::Paint, "AQE".into()),
            (Name::EndsAfter, "AQE".into()),
        ])
        .collect()
}

/// A file without the link that it carries, which would tell any two apart.
fn without_link(bytes: &[u8]) -> Vec<u8> {
    let find = |word: &[u8]| bytes.windows(word.len()).position(|found| found == word);
    if bytes.starts_with(b"PK") {
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        let file = |index| {
            let mut bytes = Vec::new();
            zip.by_index(index).unwrap().read_to_end(&mut bytes).unwrap();
            without_link(&bytes)
        };
        return (0..zip::ZipArchive::new(Cursor::new(bytes)).unwrap().len()).flat_map(file).collect();
    }
    if bytes.starts_with(b"\x89PNG") {
        let picture = image::load_from_memory(bytes).unwrap().to_rgba8();
        let resolution = find(b"pHYs").map_or(&[][..], |at| &bytes[at..at + 8]);
        return [&picture.width().to_be_bytes(), resolution, &picture].concat();
    }
    if bytes.starts_with(b"%PDF") {
        return bytes[find(b"endobj").unwrap()..find(b"\nxref\n").unwrap()].into();
    }
    if let Some(image) = find(b"\"image\":\"iVBOR") {
        let png =
            base64::engine::general_purpose::STANDARD.decode(&bytes[image + 9..bytes.len() - 3]).unwrap();
        return [without_link(&bytes[..image]), without_link(&png)].concat();
    }
    // A book's list of links begins with the number of its first puzzle.
    let (Some(start), false) = (find(b"v=1&"), bytes.starts_with(b"1\t")) else { return bytes.into() };
    let length = bytes[start..].iter().position(|byte| b"\"<`".contains(byte)).unwrap();
    [&bytes[..start], &bytes[start + length..]].concat()
}

/// What is written and what is said, unless it is refused.
fn outcome(link: &str, format: Format) -> Option<(Vec<u8>, Vec<String>)> {
    let (recipe, mut bytes) = (Recipe::from_link(link).ok()?, Vec::new());
    let of_result = export::of_recipe(recipe.clone(), format).drain(&mut bytes, |_| ()).unwrap().ok()?;
    let warnings = recipe
        .warnings()
        .map(String::from)
        .chain(recipe.warnings_for(format))
        .chain(of_result.iter().map(|warning| warning.in_english()));
    Some((without_link(&bytes), warnings.collect()))
}

/// What the result is already, so that asking for it rightly changes nothing.
fn is_so_already(name: Name, format: Format, base: &Recipe) -> bool {
    match name {
        Name::Check => format == Format::Check || base.map.carving.braid == 0,
        Name::Answer => base.style.solution && matches!(format, Format::Pdf | Format::Kit),
        // No wall moves a corner.
        Name::EndsAfter => base.marks.ends == crate::model::solve::EndsChoice::Corners,
        Name::View => format == Format::Tileset,
        Name::Ink => base.kind() == Kind::Maze && !base.style.solution && format == Format::Pdf,
        _ => false,
    }
}

fn check(base: &str) {
    let (mut faults, samples) = (Vec::new(), samples());
    // A project is only its link, and has a test of its own.
    for &format in Format::ALL.iter().filter(|&&format| format != Format::Project) {
        let more = match (format, recipe(base).kind()) {
            (Format::Gif, _) => "&speed=100",
            // The usual front has a maze of its own, and none of the book's.
            (Format::Png, Kind::Book) => "&cover-layout=samples",
            _ => "",
        };
        let base = format!("{base}{more}");
        let Some((plain, earlier)) = outcome(&base, format) else { continue };
        // Two different maps may well have the same report, and a book's links repeat all that they were told.
        let is_report = matches!(format, Format::Check | Format::Stats | Format::Md | Format::Moves);
        let is_of_links =
            recipe(&base).kind() == Kind::Book && !matches!(format, Format::Pdf | Format::Cover);
        let mut is_heeded = |name: Name, value: &str| {
            let link = format!("{base}&{}={value}", name.name());
            let Some((bytes, warnings)) = outcome(&link, format) else { return true };
            let is_named = |warning: &String| {
                warning.replace("this map", "").split([' ', ',', '.', ':']).any(|word| word == name.name())
            };
            let says_unused = warnings.iter().any(|warning| {
                is_named(warning) && ["no effect", "no use"].iter().any(|words| warning.contains(words))
            });
            if bytes != plain && says_unused && !is_of_links && !earlier.iter().any(is_named) {
                faults.push(format!("{}/{} is wrongly said to be unused", name.name(), format.name()));
            }
            bytes != plain
                || warnings != earlier
                || earlier.iter().any(is_named)
                || name.is_for(recipe(&base).kind()) && recipe(&link) == recipe(&base)
                || is_so_already(name, format, &recipe(&base))
                || is_report && outcome(&link, Format::Json) != outcome(&base, Format::Json)
        };
        let dropped = Vec::from_iter(samples.chunk_by(|a, b| a.0 == b.0).filter_map(|values| {
            (!values.iter().any(|(name, value)| is_heeded(*name, value))).then_some(values[0].0)
        }));
        faults.extend(dropped.iter().map(|name| format!("{}/{} is dropped", name.name(), format.name())));
    }
    faults.sort();
    assert!(faults.is_empty(), "{base}: {}", faults.join(", "));
}

#[test]
fn every_option_has_a_sample() {
    let lacking = Name::ALL.iter().filter(|&&name| samples().iter().all(|(other, _)| *other != name));
    // The first two say what a recipe is, and the language is that of the messages too.
    assert_eq!(Vec::from_iter(lacking), [&Name::Version, &Name::Kind, &Name::Lang]);
}

#[test]
fn of_a_bare_maze() {
    check("seed=1&width=9&height=8&cell-size=8&algorithm=prim");
}

#[test]
fn of_a_solved_maze() {
    check("seed=1&width=9&height=8&cell-size=8&braid=30&ends=corners&solution=1");
}

#[test]
fn of_a_dungeon() {
    check("kind=dungeon&seed=1&width=31&height=21&cell-size=4");
}

#[test]
fn of_an_adventure() {
    check("kind=dungeon&seed=1&width=41&height=25&cell-size=4&levels=2&solution=1");
}

#[test]
fn of_an_adventure_with_a_plan() {
    check("kind=dungeon&seed=4&rooms=8&theme=mine&loops=0&secrets=0&shaped-rooms=0&cell-size=4");
}

#[test]
fn of_a_comparison() {
    check("kind=compare&seed=1&width=6&height=5&cell-size=8");
}

#[test]
fn of_a_book() {
    check("kind=book&seed=1&count=2&width=9&height=8&cell-size=8");
}

#[test]
fn what_a_result_could_not_hold_is_said() {
    for (link, words) in [
        ("kind=dungeon&seed=1&locks=20", "locks is 20, but level 1 has room for only"),
        ("seed=1&shape=heart&reveal=1&ends=corners", "only between its own ends"),
        ("seed=1&text=Hello&reveal=1&width=20", "too few cells"),
        ("kind=book&seed=1&count=2&words=Ann,Bob,Cy", "leaves out the rest of the 3 words"),
        ("kind=book&seed=1&count=1&grid=square,hex", "leaves out the rest of the 2 grids"),
        ("seed=1&ends=none&solution=1", "ends=none has no effect with solution"),
        ("kind=book&seed=1&count=1&ends=none", "ends=none has no effect with kind=book"),
        ("seed=1&story=cat", "show only with ends"),
        ("seed=1&width=2&height=2&weave=50", "weave found no place"),
        ("kind=book&seed=1&count=1&grid=dungeon&words=Ann,Bob", "words has no effect with grid=dungeon"),
    ] {
        let warnings = outcome(link, Format::Json).unwrap().1.join(" ");
        assert!(warnings.contains(words), "{link}: {warnings}");
    }
    for link in [
        "seed=1&shape=heart&reveal=1",
        "seed=1&text=Hello&reveal=1&audience=ages-4-6",
        "kind=dungeon&seed=1&preset=adventure",
        "seed=1&grid=circle&difficulty=easy",
    ] {
        let settled = world(link).recipe.link();
        assert_eq!(outcome(&settled, Format::Png).unwrap().1, [""; 0], "{link}");
    }
}

#[test]
fn a_format_says_what_it_cannot_draw_or_hold() {
    assert!(recipe("seed=1&walls=rounded").warnings_for(Format::Stl)[0].contains("no use for walls"));
    assert!(recipe("seed=1").warnings_for(Format::Uvtt)[0].contains("cannot hold"));
}
