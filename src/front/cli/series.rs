//! The command with `--seeds`.

use super::{output, value};
use crate::base::error::{Error, Result};
use crate::base::words::{Phrase, Text};
use crate::base::work::Writing;
use crate::files::export::series::{SEEDS, Series, SeriesFormat};
use crate::make::recipe::Recipe;
use clap::ArgMatches;
use std::path::Path;

/// `None` if only one result is asked for.
pub(super) fn asked_for(arguments: &ArgMatches, target: Option<&Path>) -> Result<Option<Series>> {
    let extension =
        target.and_then(Path::extension).map(|extension| extension.to_string_lossy().to_ascii_lowercase());
    let format = value(arguments, "format").cloned();
    let Some(seeds) = value(arguments, SEEDS.0) else {
        // A file of JSON lines that is not of many results is a trace.
        let format = format.or(extension.filter(|extension| extension == SeriesFormat::Npy.name()));
        return match format.and_then(|name| SeriesFormat::named(&name)) {
            Some(format) => Err(Error::input(Text::FormatNeedsSeeds.with("format", format.name()))),
            None => Ok(None),
        };
    };
    let format = format.or(extension).unwrap_or(SeriesFormat::Jsonl.name().into());
    Series::new(seeds, &format).map(Some)
}

/// Gives the warnings, or `None` if the reader stopped early.
pub(super) fn write(series: Series, recipe: &Recipe, target: Option<&Path>) -> Result<Option<Vec<Phrase>>> {
    let (is_text, language, recipe) = (series.format == SeriesFormat::Jsonl, recipe.language, recipe.clone());
    let writing = Writing::new(async move |out, pace| series.write(&recipe, out, pace).await);
    output::deliver(writing, is_text, target, language, |_| Ok(()))
}
