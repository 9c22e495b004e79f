//! The flags and their help, built from the options' descriptors.

use crate::base::keyword::Keyword;
use crate::make::recipe::{Affects, Input, Kind, Name};
use crate::model::generate::Entry;
use crate::model::shape::{Motif, Pack, Story};
use crate::model::solve::Solver;
use clap::{Arg, ArgAction, Command, value_parser};
use std::ffi::OsString;
use std::path::PathBuf;

const READING: &str = "How to read a file";
const EXAMPLES: &str = "Examples:
  volund maze --width 16 --height 8
  volund maze --seed oak --solution -o maze.png
  volund maze --grid circle --algorithm wilson --ends centre -o round.svg
  volund maze --seed oak --algorithm wilson -o wilson.gif
  volund maze --seed oak --braid 50 --mud 20 --solver a-star --step 900 -o search.svg
  volund maze --width 10 --height 10 --seeds 1-100000 -o mazes.npy
  volund dungeon --seed crypt --view players -o crypt.uvtt
  volund dungeon --v 2 --rooms 14 --theme mine --tone grim --seed oak -o oak.pdf
  volund dungeon --v 2 --preset adventure --seed oak --levels 3 --format kit -o oak.zip
  volund maze --grid hex --width 12 --height 12 --ends corners --cell-mm 12 -o toy.stl
  volund maze --shape fish --audience ages-4-6 -o fish.pdf
  volund maze --text Hello --reveal --answer -o hello.pdf
  volund book --audience adults --author 'A. Writer' --paper 8.5x11 --format cover -o cover.pdf
  volund book --v 2 --pack halloween --ages 4-8 --pages 50 -o halloween.pdf
  volund book --v 2 --class 'Anna,Ben,Chloe' --ages 6 --trail '{name}' -o worksheets.pdf
  volund book --count 20 --per-page 2 --title 'Rainy Day' -o book.pdf
  volund open maze.png -o maze.pdf
  volund open homework.txt --solution -o solved.png
  volund open photo.jpg --from 40,40 --to 700,480 --over -o solved.png
  volund check homework.txt --moves EESSEN";

/// Only the subcommand that was typed is given its flags, which keeps the start quick.
pub(super) fn command(typed: &[OsString]) -> Command {
    let link = Arg::new("link")
        .value_name("LINK|FILE")
        .required(true)
        .value_parser(value_parser!(PathBuf))
        .help("A link, a file made by Volund, or any maze as text or a picture; - for standard input");

    let check =
        Command::new("check").about("Count a maze's pieces and loops, and find its shortest way, as JSON");
    let subcommand = |name, about, kind, formats| {
        let bare = Command::new(name).about(about);
        if typed.iter().any(|word| word == name) { with_flags(bare, kind, formats) } else { bare }
    };
    let pictures = "txt, png, svg, gif, pdf, json, trace, stats, tmj, tmx, tileset, zip, project, stl";
    let over = Arg::new("over").long("over").action(ArgAction::SetTrue).help_heading(READING);
    let over = over.help("Draw the way over the picture that was opened, even if it has a square grid");
    Command::new("volund")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Makes mazes, dungeons and puzzle books. The same seed always gives the same result.")
        .after_help(EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            subcommand(
                "maze",
                "Make a maze",
                Some(Kind::Maze),
                format!("{pictures}, cut, check, moves, bits, maz or num"),
            ),
            subcommand(
                "dungeon",
                "Make a dungeon",
                Some(Kind::Dungeon),
                format!("{pictures}, cut, uvtt, md, kit or foundry"),
            ),
            subcommand(
                "book",
                "Make a book of puzzles with answer keys",
                Some(Kind::Book),
                "pdf, cover, png (the front alone), zip, json, txt or project".into(),
            ),
            subcommand(
                "open",
                "Open a link, an exported file or anyone's maze; flags override it",
                None,
                "Any".into(),
            )
            .args([link.clone(), over])
            .args(reading_flags()),
            check
                .arg(link)
                .args(reading_flags())
                .args(
                    [Name::Width, Name::Height]
                        .map(|side| flag(side).help("In cells, for a trace that states no size")),
                )
                .args([Name::Ends, Name::From, Name::To, Name::Moves, Name::Lang].map(flag)),
        ])
}

fn with_flags(command: Command, kind: Option<Kind>, formats: String) -> Command {
    let name = command.get_name().to_owned();
    let is_flag = |option: &Name| {
        !option.descriptor().help.text.is_empty() && kind.is_none_or(|kind| option.is_for(kind))
    };
    // To open a file, the threshold is among the flags that say how to read it.
    let is_its_own = |flag: &Arg| kind.is_some() || flag.get_id() != "threshold";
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
        .args((kind != Some(Kind::Book)).then(seeds_flag))
        .args(Name::ALL.iter().copied().filter(is_flag).map(flag))
        .args(is_flag(&Name::Mask).then(tracing_flags).into_iter().flatten().filter(is_its_own))
}

fn seeds_flag() -> Arg {
    Arg::new("seeds")
        .long("seeds")
        .value_name("A-B")
        .allow_hyphen_values(true)
        .conflicts_with(Name::Seed.name())
        .help("One result for each whole number from A to B as its seed, in the format jsonl or npy")
}

/// These say how someone else's file is to be read, so no link holds them.
fn reading_flags() -> [Arg; 4] {
    let flag = |name, help| Arg::new(name).long(name).help(help).help_heading(READING);
    [
        flag("wall", "The character that is a wall, where a text does not show it")
            .value_name("CHARACTER")
            .value_parser(value_parser!(char)),
        flag("swap", "Take the walls as floor, and the floor as walls").action(ArgAction::SetTrue),
        flag("region", "Read only this part of a picture, in pixels")
            .value_name("X,Y,WIDTH,HEIGHT")
            .value_parser(region),
        flag("threshold", "How much ink makes a pixel wall in a picture, or part of the shape in a mask")
            .value_name("PERCENT")
            .value_parser(value_parser!(u8).range(1..100)),
    ]
}

/// Its top left pixel, and the one just past its bottom right.
fn region(text: &str) -> Result<[(u32, u32); 2], &'static str> {
    match text
        .split(',')
        .map(|number| number.trim().parse::<u32>().ok())
        .collect::<Option<Vec<_>>>()
        .as_deref()
    {
        Some(&[x, y, width, height]) => Ok([(x, y), (x.saturating_add(width), y.saturating_add(height))]),
        _ => Err("it must be four numbers, such as 100,50,800,600"),
    }
}

/// These act on a picture as it is read, so no link holds them.
fn tracing_flags() -> [Arg; 2] {
    let flag = |name, value, help| {
        Arg::new(name)
            .long(name)
            .value_name(value)
            .help(help)
            .requires(Name::Mask.name())
            .help_heading("What to make")
    };
    let fill = flag("fill", "1|0", "Fill what a mask's outline encloses; on for a thin outline")
        .value_parser(["1", "0"]);
    let threshold =
        flag("threshold", "PERCENT", "How much of a mask's contrast makes a pixel part of the shape");
    [
        fill.num_args(0..=1).require_equals(true).default_missing_value("1"),
        threshold.value_parser(value_parser!(u8).range(1..100)),
    ]
}

fn flag(option: Name) -> Arg {
    let known = option.descriptor();
    let heading = match known.affects {
        Affects::Map => "What to make",
        Affects::Marks => "What to mark",
        Affects::Look | Affects::Visit => "How to show it",
    };
    let mut help = known.help.text.to_owned();
    let names = match option {
        Name::Algorithm => <&Entry>::names(),
        Name::Shape => <&Motif>::names(),
        Name::Story => Story::names(),
        Name::Pack => Pack::names(),
        Name::Solver => Solver::names(),
        _ => Vec::new(),
    };
    if !names.is_empty() {
        help += &format!(": {}", names.join(", "));
    }
    let flag = Arg::new(known.name).long(known.name).aliases(known.aliases).value_name(known.help.value);
    let flag = flag.help(help).help_heading(heading);
    match option.input() {
        Input::Switch => flag.num_args(0..=1).require_equals(true).default_missing_value("1"),
        Input::File => flag.value_parser(value_parser!(PathBuf)),
        _ => flag
            .allow_hyphen_values(matches!(
                option,
                Name::Seed | Name::Title | Name::Subtitle | Name::Heading | Name::Class
            ))
            .allow_negative_numbers(true),
    }
}

/// Lower-cases the subcommand and the names of known flags.
pub(super) fn tidied(arguments: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
    arguments.enumerate().map(|(place, argument)| {
        let Some(text) = argument.to_str() else { return argument };
        let (name, value) = text.split_at(text.find('=').unwrap_or(text.len()));
        let name = name.to_ascii_lowercase();
        let is_known = |name: &str| {
            ["format", "output", "seeds", "wall", "swap", "region", "over", "fill", "threshold"]
                .contains(&name)
                || Name::named(name).is_some()
        };
        let is_name = name.strip_prefix("--").map_or(place == 1 && !name.starts_with('-'), is_known);
        if is_name { (name + value).into() } else { argument }
    })
}
