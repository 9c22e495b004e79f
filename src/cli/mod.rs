//! The command: flags in, one file out.

mod draft;
mod flags;
mod input;
mod output;
mod progress;
mod signals;

use crate::book::single::wrapped_to_print;
use crate::error::Result;
use crate::export::Format;
use crate::recipe::{Kind, Name, Recipe, Settings};
use crate::shape::Tracing;
use crate::words::{Language, Text};
use clap::ArgMatches;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

/// Runs the command. Exit status 2 is bad input, and 1 a failed read or write.
pub fn run() -> ExitCode {
    let typed: Vec<_> = flags::tidied(std::env::args_os()).collect();
    let matches = flags::command(&typed).get_matches_from(&typed);
    let (name, arguments) = matches.subcommand().expect("clap requires a subcommand");
    match make(name, arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tell(&error);
            ExitCode::from(if error.is_bad_input() { 2 } else { 1 })
        }
    }
}

/// Unlike `eprintln!`, survives a closed standard error.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "volund: {message}");
}

fn make(subcommand: &str, arguments: &ArgMatches) -> Result<()> {
    let value = |name: &str| arguments.try_get_one::<String>(name).ok().flatten();
    let path = |name: &str| arguments.try_get_one::<PathBuf>(name).ok().flatten();
    value(Name::Lang.name()).and_then(|tag| Language::of_tag(tag)).unwrap_or_default().speak();
    let mut settings = Settings::default();
    match path("link") {
        Some(link) => {
            let opened = input::open(link, arguments.get_one("wall").copied())?;
            opened.understood.into_iter().for_each(tell);
            settings = Settings::from_link(&opened.link)?;
        }
        None => settings.set(Name::Kind, subcommand),
    }
    for &name in Name::ALL {
        if let Some(value) = value(name.name()) {
            settings.set(name, value);
        }
    }
    if let Some(file) = path(Name::Mask.name()) {
        let fill = value("fill").map(|switch| switch == "1");
        let (tracing, request) = (
            Tracing { fill, threshold: arguments.get_one("threshold").copied() },
            settings.clone().read().request,
        );
        let stencil = input::stencil(file, tracing, request.crop())?;
        if stencil.is_full() && !request.invert() {
            tell(Text::MaskRemovesNothing);
        }
        settings.set(Name::Mask, &stencil.encode());
    }
    let reading = settings.read();
    reading.request.lang().speak();
    let seed_is_fresh = reading.request.seed.is_none();
    let recipe = Recipe::of_reading(reading)?;
    let target = path("output").filter(|path| path.as_os_str() != "-").map(PathBuf::as_path);
    let format = match (value("format"), target) {
        _ if subcommand == "check" => Format::Check,
        (Some(name), _) => name.parse()?,
        (None, Some(path)) => output::format_of(path)?,
        (None, None) => Format::Txt,
    };
    if !output::write(&recipe, format, target)? {
        return Ok(());
    }
    recipe.warnings().for_each(tell);
    if format == Format::Pdf && wrapped_to_print(&recipe).is_some() {
        tell(Text::WrappedToPrint);
    }
    if value(Name::Step.name()).is_some() && !format.is_a_moment(&recipe) {
        tell(Text::StepUnused);
    }
    if recipe.kind() == Kind::Dungeon && recipe.is_for_players() && !format.is_for_players(&recipe) {
        tell(Text::NotForPlayers);
    }
    if seed_is_fresh {
        tell(Text::FreshSeed.with("seed", recipe.seed()));
    }
    if matches!(format, Format::Uvtt | Format::Kit) {
        recipe.tabletop_warning().into_iter().for_each(tell);
    }
    let (levels, shows_one_level) =
        (recipe.request.levels(), !matches!(format, Format::Pdf | Format::Md | Format::Kit));
    if levels > 1 && shows_one_level && recipe.request.level.is_none() && target.is_some() {
        tell(Text::OneLevel.with("levels", levels));
    }
    let is_named_as_cut = target.is_some_and(|path| path.to_string_lossy().ends_with(".cut.svg"));
    match (target, format) {
        (None, Format::Txt) if recipe.kind() == Kind::Book => tell(Text::OnlyLinks),
        (None, Format::Tmj | Format::Tmx) => tell(Text::NeedsTileset),
        (_, Format::Svg) if value(Name::KerfMm.name()).is_some() || is_named_as_cut => {
            tell(Text::OnlyAPicture)
        }
        _ => {}
    }
    Ok(())
}
