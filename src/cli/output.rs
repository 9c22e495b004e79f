//! Writes the result whole or not at all, with a progress bar on a terminal.

use crate::error::{Error, Result};
use crate::export::{self, Format};
use crate::recipe::Recipe;
use crate::words::Text;
use crate::work::Task;
use crate::world;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use tempfile::NamedTempFile;

/// Says whether all of it was written: a reader that stops early is no error.
pub(super) fn write(recipe: &Recipe, format: Format, target: Option<&PathBuf>) -> Result<bool> {
    let Some(target) = target else {
        let is_binary = matches!(format, Format::Png | Format::Pdf | Format::Zip | Format::Tileset);
        if is_binary && io::stdout().is_terminal() {
            return Err(Error::input(Text::NotForTerminal));
        }
        return match stream(recipe, format, &mut io::stdout().lock(), !io::stdout().is_terminal()) {
            Err(cause) if cause.kind() == ErrorKind::BrokenPipe => Ok(false),
            result => {
                result.map_err(|cause| Error::foreign(cause).in_file("standard output"))?.map(|()| true)
            }
        };
    };
    remove_drafts_on_interrupt();
    let mut drafts = vec![Draft::write(recipe, format, target)?];
    if format == Format::Tmj {
        let recipe = recipe.clone();
        let settled = Task::new(async move |pace| world::settle(&recipe, pace).await).finish()?;
        drafts.push(Draft::write(
            &settled,
            Format::Tileset,
            &target.with_file_name(export::tileset_name(&settled.style)),
        )?);
    }
    drafts.into_iter().rev().try_for_each(Draft::publish).map(|()| true)
}

static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn remove_drafts_on_interrupt() {
    // Without a handler the worst that is left is a hidden file, so a failure to set one is no error.
    let _ = ctrlc::set_handler(|| {
        DRAFTS
            .lock()
            .iter()
            .flat_map(|drafts| drafts.iter())
            .for_each(|draft| drop(std::fs::remove_file(draft)));
        std::process::exit(130);
    });
}

/// A file that is complete, and waits beside its target to replace it.
struct Draft {
    file: Option<NamedTempFile>,
    target: PathBuf,
}

impl Draft {
    fn write(recipe: &Recipe, format: Format, path: &Path) -> Result<Self> {
        // A symbolic link stays one: what it points to is replaced.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let attempt = || -> io::Result<Result<Option<NamedTempFile>>> {
            let existing = std::fs::metadata(&target).ok();
            if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
                // A device or a pipe cannot be replaced, only written to.
                return Ok(stream(recipe, format, &mut std::fs::File::create(path)?, true)?.map(|()| None));
            }
            let mut builder = tempfile::Builder::new();
            #[cfg(unix)]
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
            let folder =
                target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
            std::fs::metadata(folder)?;
            let mut file = builder.prefix(".volund-").tempfile_in(folder)?;
            DRAFTS.lock().iter_mut().for_each(|drafts| drafts.push(file.path().into()));
            if let Some(existing) = existing {
                file.as_file().set_permissions(existing.permissions())?;
            }
            Ok(stream(recipe, format, file.as_file_mut(), true)?.map(|()| Some(file)))
        };
        let file = attempt().map_err(|cause| failure(path, cause))??;
        Ok(Self { file, target })
    }

    fn publish(self) -> Result<()> {
        self.file.map_or(Ok(()), |file| {
            file.persist(&self.target).map(drop).map_err(|e| failure(&self.target, e.error))
        })
    }
}

fn failure(path: &Path, cause: io::Error) -> Error {
    Error::failed(Text::CannotWrite.with("cause", cause.to_string())).in_file(&path.to_string_lossy())
}

fn stream(
    recipe: &Recipe,
    format: Format,
    out: &mut dyn Write,
    may_show_bar: bool,
) -> io::Result<Result<()>> {
    let (shows_bar, began) = (may_show_bar && io::stderr().is_terminal(), Instant::now());
    let mut bar = None;
    let result = export::of_recipe(recipe.clone(), format).drain(out, |progress| {
        if shows_bar && began.elapsed() > Duration::from_millis(200) {
            let bar = bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template("{msg:20} {wide_bar} {percent:>3}%")
                    .expect("a valid template");
                ProgressBar::new(1000).with_style(style)
            });
            bar.set_message(progress.doing.to_string());
            bar.set_position((progress.share * 1000.0) as u64);
        }
    });
    bar.inspect(ProgressBar::finish_and_clear);
    result
}
