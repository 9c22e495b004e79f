//! Writes the result to a file or to standard output.

use super::draft::{Draft, failure};
use super::progress::stream;
use super::signals;
use crate::base::error::{Error, Result};
use crate::base::words::{Language, Phrase, Text, Value};
use crate::base::work::Writing;
use crate::files::export::{self, Format};
use crate::make::recipe::Recipe;
use std::cell::OnceCell;
use std::io::{self, ErrorKind, IsTerminal};
use std::path::Path;
use std::rc::Rc;

/// Extensions that promise a format which is not ours. Text under such a name would only fail to open.
const FOREIGN: &str = "3mf 7z ai apng avif azw3 bmp bz2 csv doc docx dwg dxf emf eps epub gcode glb gltf gz heic \
    htm html ico jfif jpe jpeg jpg jxl mobi mov mp4 obj odg odp ods odt pbm pgm ply ppm ppt pptx ps psd rar rtf scad step \
    stp svgz tar tga tgz tif tiff webm webp wmf xcf xhtml xls xlsx xml xz yaml yml zst";

/// Warns if the name promises something else than it will hold.
pub(super) fn format_of(path: &Path, warnings: &mut Vec<Phrase>) -> Result<Format> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    match &*extension {
        "jsonl" | "ndjson" => Ok(Format::Trace),
        "markdown" => Ok(Format::Md),
        crate::files::project::EXTENSION => Ok(Format::Project),
        "zip" if path.to_string_lossy().ends_with(".kit.zip") => Ok(Format::Kit),
        "zip" if path.to_string_lossy().ends_with(".foundry.zip") => Ok(Format::Foundry),
        "dd2vtt" | "df2vtt" => Ok(Format::Uvtt),
        name if FOREIGN.split(' ').any(|foreign| foreign == name) => {
            let refusal = Text::ForeignExtension.with("extension", Value::Verbatim(extension.clone()));
            Err(Error::input(refusal).in_file(&path.to_string_lossy()))
        }
        "" | "text" => Ok(Format::Txt),
        name => Ok(name.parse().unwrap_or_else(|_| {
            warnings.push(Text::UnknownExtension.with("extension", name));
            Format::Txt
        })),
    }
}

/// Warns of a name that another program would take for a different kind of file.
pub(super) fn misleading_name(path: &Path, format: Format) -> Option<Phrase> {
    let container = |format| match format {
        Format::Png | Format::Tileset => Some("png"),
        Format::Svg | Format::Cut => Some("svg"),
        Format::Pdf | Format::Cover => Some("pdf"),
        Format::Zip | Format::Kit | Format::Foundry => Some("zip"),
        Format::Gif => Some("gif"),
        Format::Stl => Some("stl"),
        _ => None,
    };
    let promised = container(format_of(path, &mut Vec::new()).ok()?)?;
    let warning = Text::MisleadingName.with("extension", promised).with("format", Value::keyword(format));
    (container(format) != Some(promised)).then_some(warning)
}

/// For a file that has been made already.
pub(super) fn write_bytes(
    bytes: Vec<u8>,
    format: Format,
    target: Option<&Path>,
    language: Language,
) -> Result<()> {
    let writing = Writing::new(async move |out, _| {
        out.push(bytes);
        Ok(())
    });
    deliver(writing, format.is_text(), target, language, |_| Ok(())).map(drop)
}

/// Gives the warnings, or `None` if the reader stopped early, which is no error.
pub(super) fn write(recipe: &Recipe, format: Format, target: Option<&Path>) -> Result<Option<Vec<Phrase>>> {
    let (language, recipe) = (recipe.language, recipe.clone());
    let is_solid = matches!(format, Format::Stl | Format::Cut);
    if target.is_none() || !format.needs_tileset() && !is_solid {
        return deliver(export::of_recipe(recipe, format), format.is_text(), target, language, |_| Ok(()));
    }
    // Its tileset and its measurements depend on the size that a map settles on.
    let made = Rc::new(OnceCell::new());
    let keep = made.clone();
    let writing = Writing::new(async move |out, pace| {
        let world = export::make(&recipe, format, pace).await?;
        if is_solid {
            out.warn([export::true_size(&world, format, pace).await?]);
        }
        export::world(keep.get_or_init(|| world), format, out, pace).await
    });
    deliver(writing, format.is_text(), target, language, |target| {
        let Some(world) = made.get().filter(|_| !is_solid) else { return Ok(()) };
        let path = target.with_file_name(export::tileset_name(&world.recipe));
        let mut tileset = Draft::begin(&path)?;
        stream(export::of_world(world.clone(), Format::Tileset), tileset.writer(), false, language)
            .map_err(|cause| failure(&path, cause))??;
        tileset.publish()
    })
}

/// The same for any writing. `write_beside` is called just before a file takes its name.
pub(super) fn deliver(
    writing: Writing,
    is_text: bool,
    target: Option<&Path>,
    language: Language,
    write_beside: impl FnOnce(&Path) -> Result<()>,
) -> Result<Option<Vec<Phrase>>> {
    let Some(target) = target else {
        if !is_text && io::stdout().is_terminal() {
            return Err(Error::input(Text::NotForTerminal));
        }
        return match stream(writing, &mut io::stdout().lock(), !io::stdout().is_terminal(), language) {
            Err(cause) if cause.kind() == ErrorKind::BrokenPipe => Ok(None),
            written => written.map_err(|cause| Error::foreign(cause).in_file("standard output"))?.map(Some),
        };
    };
    signals::remove_drafts_on_interrupt();
    let mut draft = Draft::begin(target)?;
    let warnings = match stream(writing, draft.writer(), true, language) {
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => return Ok(None),
        written => written.map_err(|cause| failure(target, cause))??,
    };
    if !draft.is_direct() {
        write_beside(target)?;
    }
    draft.publish()?;
    Ok(Some(warnings))
}
