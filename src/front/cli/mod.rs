//! The command: flags in, one file out.

mod draft;
mod flags;
mod input;
mod output;
mod picture;
mod progress;
mod series;
mod signals;

use crate::base::error::{Error, Result};
use crate::base::words::{Language, Phrase, Text, Value};
use crate::files::export::Format;
use crate::files::open::{Found, Hints, Opened};
use crate::make::recipe::{FILE_OPTIONS, Kind, Name, Recipe, Settings, place};
use crate::model::shape::Tracing;
use clap::ArgMatches;
use clap::parser::ValueSource;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Runs the command. Exit status 2 is bad input, and 1 a failed read or write.
pub fn run() -> ExitCode {
    let typed: Vec<_> = flags::tidied(std::env::args_os()).collect();
    let matches = flags::command(&typed).get_matches_from(&typed);
    let (name, arguments) = matches.subcommand().expect("clap requires a subcommand");
    let typed_language = value(arguments, Name::Lang.name());
    let mut language = typed_language.and_then(|tag| Language::of_tag(tag)).unwrap_or_default();
    match make(name, arguments, &mut language) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tell(language, error.phrase.clone());
            ExitCode::from(if error.is_bad_input() { 2 } else { 1 })
        }
    }
}

/// Unlike `eprintln!`, survives a closed standard error.
fn tell(language: Language, message: impl Into<Value>) {
    let _ = writeln!(std::io::stderr(), "volund: {}", language.say(message));
}

fn value<'a>(arguments: &'a ArgMatches, name: &str) -> Option<&'a String> {
    arguments.try_get_one(name).ok().flatten()
}

fn path<'a>(arguments: &'a ArgMatches, name: &str) -> Option<&'a Path> {
    arguments.try_get_one::<PathBuf>(name).ok().flatten().map(PathBuf::as_path)
}

fn is_given(arguments: &ArgMatches, name: &str) -> bool {
    arguments.try_contains_id(name).is_ok() && arguments.value_source(name) == Some(ValueSource::CommandLine)
}

fn hints(arguments: &ArgMatches) -> Result<Hints> {
    let end = |name: Name| {
        value(arguments, name.name()).map(|text| place(text).map_err(|error| error.about(name))).transpose()
    };
    let side = |name: Name| value(arguments, name.name())?.trim().parse().ok();
    Ok(Hints {
        wall: arguments.get_one("wall").copied(),
        swap: is_given(arguments, "swap"),
        from: end(Name::From)?,
        to: end(Name::To)?,
        crop: arguments.get_one("region").copied(),
        threshold: arguments.get_one("threshold").copied(),
        strokes: Vec::new(),
        size: side(Name::Width).zip(side(Name::Height)),
    })
}

/// Tells of each flag that this kind of file has no use for.
fn warn_of_unused(found: &Found, arguments: &ArgMatches, language: Language) {
    let unused: &[&str] = match found {
        Found::Picture(..) if is_given(arguments, "seeds") => &["wall", "over"],
        Found::Picture(..) => &["wall"],
        Found::Maze(Opened { is_foreign: true, .. }) => &["region", "threshold", "over"],
        Found::Maze(_) => &["wall", "swap", "region", "threshold", "over"],
    };
    let is_for_the_mask = |flag: &str| flag == "threshold" && is_given(arguments, Name::Mask.name());
    for flag in unused.iter().filter(|flag| is_given(arguments, flag) && !is_for_the_mask(flag)) {
        tell(language, Text::FlagUnusedForFile.with("flag", format!("--{flag}")));
    }
}

/// What was opened, if anything, with the flags over it.
fn settings(
    opened: Option<Opened>,
    subcommand: &str,
    arguments: &ArgMatches,
    language: Language,
) -> Result<Settings> {
    let mut settings = Settings::default();
    // In someone else's file these count as the file does, and its reader has taken them.
    let (taken_ends, mut taken) = ([Name::From, Name::To], &[][..]);
    match opened {
        Some(opened) => {
            opened.understood.into_iter().chain(opened.dropped).for_each(|phrase| tell(language, phrase));
            settings = Settings::from_link(&opened.link)?;
            if opened.is_foreign {
                if let Some(name) = taken_ends.into_iter().find(|name| is_given(arguments, name.name())) {
                    if is_given(arguments, Name::Ends.name()) {
                        return Err(Error::of(name, Text::EndsTwice.with("other", Name::Ends)));
                    }
                    if settings.text(Name::Ends).is_none() {
                        return Err(Error::of(name, Text::OtherEndNeeded));
                    }
                }
                taken = &taken_ends;
            }
        }
        None => settings.set(Name::Kind, subcommand),
    }
    if is_given(arguments, Name::Ends.name()) {
        // These ends are chosen now, after any edits.
        let edits = settings.text(Name::Edits).unwrap_or_default().to_owned();
        settings.set(Name::EndsAfter, &edits);
        [Name::From, Name::To].into_iter().for_each(|name| settings.set(name, ""));
    }
    for &name in Name::ALL.iter().filter(|name| !taken.contains(name)) {
        if let Some(value) = value(arguments, name.name()) {
            settings.set(name, value);
        }
    }
    for name in FILE_OPTIONS {
        if let Some(file) = path(arguments, name.name()) {
            settings.set(name, &input::attachment(name, file)?.to_string());
        }
    }
    if let Some(file) = path(arguments, Name::Mask.name()) {
        let fill = value(arguments, "fill").map(|switch| switch == "1");
        let tracing = Tracing { fill, threshold: arguments.get_one("threshold").copied(), taps: Vec::new() };
        let request = settings.clone().read().request;
        let mask = input::mask(file, &tracing, &request, &|advice| tell(language, advice))?;
        if mask.is_full() && !request.invert() && !request.portrait() {
            tell(language, Text::MaskRemovesNothing);
        }
        if tracing != Tracing::default() && (mask.by_cell || request.portrait()) {
            tell(language, if mask.by_cell { Text::OnlyForPictures } else { Text::PortraitIsNotTraced });
        }
        settings.set(Name::Mask, &mask.encode());
    }
    Ok(settings)
}

/// A link may name another `language`, which any error is then to be told in.
fn make(subcommand: &str, arguments: &ArgMatches, language: &mut Language) -> Result<()> {
    let (target, mut warnings) =
        (path(arguments, "output").filter(|path| path.as_os_str() != "-"), Vec::new());
    let series = series::asked_for(arguments, target)?;
    let format = match (&series, value(arguments, "format"), target) {
        _ if subcommand == "check" => Format::Check,
        (Some(series), ..) => series.format.of_one(),
        (None, Some(name), _) => name.parse()?,
        (None, None, Some(path)) => output::format_of(path, &mut warnings)?,
        (None, None, None) => Format::Txt,
    };
    warnings.extend(target.and_then(|path| output::misleading_name(path, format)));
    let found = path(arguments, "link").map(|link| input::open(link, hints(arguments)?)).transpose()?;
    found.iter().for_each(|found| warn_of_unused(found, arguments, *language));
    let opened = match found {
        Some(Found::Picture(reading, source))
            if series.is_none() && (reading.maze.is_none() || is_given(arguments, "over")) =>
        {
            let is_heeded = |name: &&Name| [Name::From, Name::To, Name::Solution, Name::Lang].contains(name);
            let unused = Name::ALL.iter().filter(|name| !is_heeded(name) && is_given(arguments, name.name()));
            warnings.extend(
                unused.map(|name| Text::FlagUnusedForFile.with("flag", format!("--{}", name.name()))),
            );
            [reading.understood.clone()]
                .into_iter()
                .chain(warnings)
                .for_each(|phrase| tell(*language, phrase));
            return output::write_bytes(picture::file(&reading, &source, format)?, format, target, *language);
        }
        found => found.map(Found::into_maze).transpose()?,
    };
    let mut settings = settings(opened, subcommand, arguments, *language)?;
    series.iter().for_each(|series| settings.set(Name::Seed, &series.first_seed().to_string()));
    let parsed = settings.read();
    *language = parsed.request.lang();
    let seed_is_fresh = parsed.request.seed.is_none();
    let recipe = Recipe::of_parsed(parsed)?;
    let (unused, written) = match series {
        Some(series) => (
            format.warnings_under(series.format.name().into(), &recipe),
            series::write(series, &recipe, target),
        ),
        None => (format.warnings(&recipe), output::write(&recipe, format, target)),
    };
    let Some(of_result) = written? else { return Ok(()) };
    warnings.extend(unused.into_iter().chain(of_result).chain(advice(&recipe, format, target)));
    warnings.extend(seed_is_fresh.then(|| Text::FreshSeed.with("seed", recipe.seed())));
    recipe.warnings().for_each(|warning| tell(*language, warning));
    warnings.into_iter().for_each(|warning| tell(*language, warning));
    Ok(())
}

/// Where the output is most likely not all that was wanted.
fn advice(recipe: &Recipe, format: Format, target: Option<&Path>) -> Option<Phrase> {
    let (levels, has_every_level) =
        (recipe.map.levels(), matches!(format, Format::Pdf | Format::Md | Format::Kit | Format::Foundry));
    let is_meant_to_cut =
        |path: &Path| path.to_string_lossy().ends_with(".cut.svg") || recipe.solid.kerf.0 > 0;
    match (target, format) {
        (None, Format::Txt) if recipe.kind() == Kind::Book => Some(Text::OnlyLinks.into()),
        (None, Format::Tmj | Format::Tmx) => Some(Text::NeedsTileset.into()),
        (Some(path), Format::Svg) if is_meant_to_cut(path) => Some(Text::OnlyAPicture.into()),
        (Some(_), _) if levels > 1 && !has_every_level && !recipe.given().any(|name| name == Name::Level) => {
            Some(Text::OneLevel.with("levels", levels))
        }
        _ => None,
    }
}
