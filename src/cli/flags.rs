//! The flags and their help, built from the options' descriptors.

use crate::generate::Entry;
use crate::keyword::Keyword;
use crate::recipe::{Affects, Input, Kind, Name};
use crate::shape::{Motif, Story};
use crate::words::Phrase;
use clap::{Arg, Command, value_parser};
use std::ffi::OsString;
use std::path::PathBuf;

const EXAMPLES: &str = "Examples:
  volund maze --width 16 --height 8
  volund maze --seed oak --solution -o maze.png
  volund maze --grid circle --algorithm wilson --ends centre -o round.svg
  volund dungeon --seed crypt --view players -o crypt.uvtt
  volund dungeon --preset adventure --seed oak -o oak.pdf
  volund dungeon --preset adventure --seed oak --levels 3 --format kit -o oak.zip
  volund maze --grid hex --width 12 --height 12 --ends corners --cell-mm 12 -o toy.stl
  volund maze --shape fish --audience ages-4-6 -o fish.pdf
  volund maze --text Hello --reveal --answer -o hello.pdf
  volund book --audience adults --author 'A. Writer' --paper 8.5x11 --format cover -o cover.pdf
  volund book --count 20 --per-page 2 --title 'Rainy Day' -o book.pdf
  volund open maze.png -o maze.pdf";

/// Only the subcommand that was typed is given its flags, which keeps the start quick.
pub(super) fn command(typed: &[OsString]) -> Command {
    let link = Arg::new("link")
        .value_name("LINK|FILE")
        .required(true)
        .value_parser(value_parser!(PathBuf))
        .help("A link, its fragment, or a PNG, SVG or JSON file made by Volund");
    let subcommand = |name, about, kind, formats| {
        let bare = Command::new(name).about(about);
        if typed.iter().any(|word| word == name) { with_flags(bare, kind, formats) } else { bare }
    };
    let pictures = "txt, png, svg, pdf, json, trace, stats, tmj, tmx, stl";
    Command::new("volund")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Makes mazes, dungeons and puzzle books. The same seed always gives the same result.")
        .after_help(EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            subcommand("maze", "Make a maze", Some(Kind::Maze), format!("{pictures} or cut")),
            subcommand(
                "dungeon",
                "Make a dungeon",
                Some(Kind::Dungeon),
                format!("{pictures}, cut, uvtt, md or kit"),
            ),
            subcommand(
                "book",
                "Make a book of puzzles with answer keys",
                Some(Kind::Book),
                "pdf, cover, zip, json or txt".into(),
            ),
            subcommand(
                "open",
                "Make what a link or an exported file describes; flags override it",
                None,
                "Any".into(),
            )
            .arg(link),
        ])
}

fn with_flags(command: Command, kind: Option<Kind>, formats: String) -> Command {
    let name = command.get_name().to_owned();
    let is_flag = |option: &Name| {
        !option.descriptor().help.text.is_empty() && kind.is_none_or(|kind| option.is_for(kind))
    };
    let examples =
        EXAMPLES.lines().filter(|line| !line.starts_with(' ') || line.contains(&format!("volund {name}")));
    let output =
        Arg::new("output").short('o').long("output").value_name("FILE").value_parser(value_parser!(PathBuf));
    command
        .after_help(examples.collect::<Vec<_>>().join("\n"))
        .args_override_self(true)
        .arg(output.help("Where to write; standard output if left out"))
        .arg(
            Arg::new("format")
                .long("format")
                .value_name("FORMAT")
                .help(formats + "; else by FILE's extension, else txt"),
        )
        .args(Name::ALL.iter().copied().filter(is_flag).map(flag))
}

fn flag(option: Name) -> Arg {
    let known = option.descriptor();
    let heading = match known.affects {
        Affects::Map => "What to make",
        Affects::Marks => "What to mark",
        Affects::Look => "How to show it",
    };
    let mut help = known.help.text.to_owned();
    let names = match option {
        Name::Algorithm => <&Entry>::names(),
        Name::Shape => <&Motif>::names(),
        Name::Story => Story::names(),
        _ => Vec::new(),
    };
    if !names.is_empty() {
        help += &format!(": {}", Phrase::either(names));
    }
    let flag = Arg::new(known.name).long(known.name).aliases(known.aliases).value_name(known.help.value);
    let flag = flag.help(help).help_heading(heading);
    match option.input() {
        Input::Switch => flag.num_args(0..=1).require_equals(true).default_missing_value("1"),
        Input::File => flag.value_parser(value_parser!(PathBuf)),
        _ => flag
            .allow_hyphen_values(matches!(option, Name::Seed | Name::Title | Name::Subtitle))
            .allow_negative_numbers(true),
    }
}

/// Lower-cases the subcommand and the names of known flags.
pub(super) fn tidied(arguments: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
    arguments.enumerate().map(|(place, argument)| {
        let Some(text) = argument.to_str() else { return argument };
        let (name, value) = text.split_at(text.find('=').unwrap_or(text.len()));
        let name = name.to_ascii_lowercase();
        let is_known = |name: &str| ["format", "output"].contains(&name) || Name::named(name).is_some();
        let is_name = name.strip_prefix("--").map_or(place == 1 && !name.starts_with('-'), is_known);
        if is_name { (name + value).into() } else { argument }
    })
}
