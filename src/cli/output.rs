//! Writes the result to a file or to standard output.

use super::draft::{Draft, failure};
use super::progress::stream;
use super::signals;
use crate::book::Book;
use crate::error::{Error, Result};
use crate::export::{self, Format};
use crate::recipe::Recipe;
use crate::words::{Phrase, Text, Value};
use crate::work::{Pace, Pipe, Writing};
use std::cell::OnceCell;
use std::io::{self, ErrorKind, IsTerminal};
use std::path::Path;
use std::rc::Rc;

/// Extensions that promise a format which is not ours. Text under such a name would only fail to open.
const FOREIGN: &str = "3mf 7z ai apng avif azw3 bmp bz2 csv doc docx dwg dxf emf eps epub gcode glb gltf gz heic \
    htm html ico jfif jpe jpeg jpg jxl mobi mov mp4 obj odg odp ods odt pbm pgm ply ppm ppt pptx ps psd rar rtf scad step \
    stp svgz tar tga tgz tif tiff webm webp wmf xcf xhtml xls xlsx xml xz yaml yml zst";

pub(super) fn format_of(path: &Path) -> Result<Format> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    match &*extension {
        "jsonl" | "ndjson" => Ok(Format::Trace),
        "markdown" => Ok(Format::Md),
        "zip" if path.to_string_lossy().ends_with(".kit.zip") => Ok(Format::Kit),
        "dd2vtt" | "df2vtt" => Ok(Format::Uvtt),
        name if FOREIGN.split(' ').any(|foreign| foreign == name) => {
            let refusal = Text::ForeignExtension.with("extension", Value::Verbatim(extension.clone()));
            Err(Error::input(refusal).in_file(&path.to_string_lossy()))
        }
        name => Ok(name.parse().unwrap_or(Format::Txt)),
    }
}

/// Says whether all of it was written: a reader that stops early is no error.
pub(super) fn write(recipe: &Recipe, format: Format, target: Option<&Path>) -> Result<bool> {
    let notes = Rc::new(OnceCell::new());
    let is_whole = write_noting(recipe, format, target, notes.clone())?;
    notes.get().into_iter().flatten().for_each(super::tell);
    Ok(is_whole)
}

/// The same as the library writes. What a book's maker should know is left in `notes`.
async fn export_noting(
    recipe: &Recipe,
    format: Format,
    notes: &OnceCell<Vec<Phrase>>,
    out: &Pipe,
    pace: &Pace,
) -> Result<()> {
    let Some(plan) = recipe.book_plan().filter(|_| format.is_printed()) else {
        return export::recipe(recipe, format, out, pace).await;
    };
    format.check(recipe)?;
    let book = Book::make(recipe, plan, pace).await?;
    let edition = book.edition(pace).await?;
    notes.get_or_init(|| edition.notes.clone());
    export::edition(&book, &edition, format, out, pace).await
}

fn write_noting(
    recipe: &Recipe,
    format: Format,
    target: Option<&Path>,
    notes: Rc<OnceCell<Vec<Phrase>>>,
) -> Result<bool> {
    let recipe = recipe.clone();
    let Some(target) = target else {
        if !format.is_text() && io::stdout().is_terminal() {
            return Err(Error::input(Text::NotForTerminal));
        }
        let writing =
            Writing::new(async move |out, pace| export_noting(&recipe, format, &notes, out, pace).await);
        return match stream(writing, &mut io::stdout().lock(), !io::stdout().is_terminal()) {
            Err(cause) if cause.kind() == ErrorKind::BrokenPipe => Ok(false),
            written => {
                written.map_err(|cause| Error::foreign(cause).in_file("standard output"))?.map(|()| true)
            }
        };
    };
    signals::remove_drafts_on_interrupt();
    let mut draft = Draft::begin(target)?;
    // Its tileset and its measurements depend on the size that a map settles on.
    let made = Rc::new(OnceCell::new());
    let keep = made.clone();
    let writing = Writing::new(async move |out, pace| {
        if !format.needs_tileset() && !is_to_hold(format) {
            return export_noting(&recipe, format, &notes, out, pace).await;
        }
        let world = export::make(&recipe, format, pace).await?;
        export::world(keep.get_or_init(|| world), format, out, pace).await
    });
    match stream(writing, draft.writer(), true) {
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => return Ok(false),
        written => written.map_err(|cause| failure(target, cause))??,
    }
    if let Some(world) = made.get()
        && format.needs_tileset()
        && !draft.is_direct()
    {
        let path = target.with_file_name(export::tileset_name(&world.recipe));
        let mut tileset = Draft::begin(&path)?;
        stream(export::of_world(world.clone(), Format::Tileset), tileset.writer(), false)
            .map_err(|cause| failure(&path, cause))??;
        tileset.publish()?;
    }
    draft.publish()?;
    if let Some(world) = made.get()
        && is_to_hold(format)
    {
        super::tell(export::workshop::room_needed(&world.recipe));
    }
    Ok(true)
}

fn is_to_hold(format: Format) -> bool {
    matches!(format, Format::Stl | Format::Cut)
}
