//! A program that uses every public item of version 1. It is never edited: each release must compile and pass it.

use std::error::Error as StandardError;
use std::fmt::Debug;
use std::io::Write;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use volund::{Error, Format, Maze, Recipe};

fn is_plain_data<
    T: Clone + Debug + PartialEq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
>() {
}
fn is_an_error<T: StandardError + Eq + From<std::io::Error>>() {}
fn is_a_name<T: Copy + Eq + FromStr<Err = Error>>() {}

#[test]
fn the_types_keep_their_traits() {
    is_plain_data::<Recipe>();
    is_plain_data::<Error>();
    is_plain_data::<Format>();
    is_an_error::<Error>();
    is_a_name::<Format>();
    assert!(!Error::from(std::io::Error::other("full")).is_bad_input());
}

#[test]
fn every_format_keeps_its_name_and_its_number() {
    use Format::*;
    let names = "txt png svg pdf json trace stats tmj tileset uvtt zip".split(' ');
    let formats = [Txt, Png, Svg, Pdf, Json, Trace, Stats, Tmj, Tileset, Uvtt, Zip];
    let dungeon = Recipe::from_link("kind=dungeon&width=9&height=9&seed=1").unwrap();
    for (number, (name, format)) in names.zip(formats).enumerate() {
        assert_eq!((name.parse(), format as usize), (Ok(format), number));
        let mut bytes = Vec::new();
        let out: &mut dyn Write = &mut bytes;
        let written: Result<(), Error> = dungeon.export(format, out);
        assert!(written.is_ok() && !bytes.is_empty());
    }
}

#[test]
fn recipes_and_mazes_keep_their_methods() {
    let read: Result<Recipe, Error> =
        Recipe::from_settings([("width", "3"), ("height", "1"), ("seed", "oak"), ("ends", "corners")]);
    let recipe = read.unwrap();
    let (link, seed): (String, &str) = (recipe.link(), recipe.seed());
    assert_eq!((&*link, seed), ("v=1&kind=maze&width=3&height=1&seed=oak&ends=corners", "oak"));
    assert_eq!(Recipe::from_link("seed=1&scan=rows"), Recipe::from_link("seed=1"));
    let misspelt = Recipe::from_link("widht=3").unwrap();
    let warnings: Vec<&str> = misspelt.warnings().collect();
    assert_eq!(warnings.len(), 1);

    let maze: Maze = Maze::new(&recipe).unwrap();
    let (count, passages, solution): (u32, Vec<(u32, u32)>, Vec<u32>) =
        (maze.cell_count(), maze.passages().collect(), maze.solution().collect());
    assert_eq!((count, passages, solution), (3, vec![(0, 1), (1, 2)], vec![0, 1, 2]));
    assert!(format!("{maze:?}").contains(&link));

    let error: Error = Maze::new(&Recipe::from_link("kind=dungeon").unwrap()).unwrap_err();
    let (setting, is_bad_input): (Option<&str>, bool) = (error.setting(), error.is_bad_input());
    assert_eq!(
        (setting, is_bad_input, &*error.to_string()),
        (Some("kind"), true, "kind must be maze to make a Maze.")
    );
}
