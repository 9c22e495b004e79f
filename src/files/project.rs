//! The project file, which holds a whole piece of work under a name. docs/formats.md describes it.

use crate::base::attachment::FileId;
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::make::recipe::Recipe;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

const FORMAT: &str = "volund-project";
const VERSION: u32 = 1;
pub(crate) const EXTENSION: &str = "volund";
/// In characters.
pub(crate) const LONGEST_NAME: usize = 100;

#[derive(Serialize, Deserialize)]
pub(crate) struct Project {
    format: String,
    version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// It has no limit of an address to keep to, so it holds every wall, shape and note.
    pub link: String,
    /// The pictures and fonts that the link names, each in base64.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    files: Vec<String>,
}

/// All that a later version is sure to have.
#[derive(Deserialize)]
struct Head {
    version: u32,
}

impl Project {
    pub fn new(name: Option<String>, link: String) -> Self {
        Self { format: FORMAT.into(), version: VERSION, name, link, files: Vec::new() }
    }

    /// The same with those of a recipe's own files that are at hand.
    pub fn with_files_of(self, recipe: &Recipe) -> Self {
        let at_hand = recipe.attachments().into_iter().filter_map(FileId::attachment);
        Self { files: at_hand.map(|file| STANDARD.encode(file.bytes())).collect(), ..self }
    }

    pub fn own_files(&self) -> impl Iterator<Item = Result<Vec<u8>>> {
        let damaged =
            |cause: base64::DecodeError| Error::input(Text::ProjectDamaged.with("cause", cause.to_string()));
        self.files.iter().map(move |file| STANDARD.decode(file).map_err(damaged))
    }

    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("it is plain data") + "\n"
    }

    /// `None` if the text is of some other kind.
    pub fn read(text: &str) -> Option<Result<Self>> {
        let damaged =
            |cause: serde_json::Error| Error::input(Text::ProjectDamaged.with("cause", cause.to_string()));
        let read = || match serde_json::from_str(text).map_err(damaged)? {
            Head { version: ..=VERSION } => serde_json::from_str(text).map_err(damaged),
            Head { version } => Err(Error::input(Text::ProjectNewer.with("version", version))),
        };
        // In any other file of ours, those quotation marks would be escaped.
        let is_named = |(before, _): (&str, &str)| {
            before.trim_end_matches([' ', '\t', '\r', '\n', ':']).ends_with("\"format\"")
        };
        text.split_once(&format!("\"{FORMAT}\"")).is_some_and(is_named).then(read)
    }
}
