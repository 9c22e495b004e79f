//! Someone's own pictures and fonts. They are too large for a link, which names each by a checksum of its bytes.
//!
//! So a name can mean only one file, and the files that a program has been given are kept in one place until it ends.

use super::font::Font;
use super::photo::Photo;
use std::fmt;
use std::sync::{Mutex, PoisonError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct FileId(pub u64);

pub(crate) enum Attachment {
    Photo(Photo),
    Font(Box<Font>),
}

static ATTACHED: Mutex<Vec<(FileId, &Attachment)>> = Mutex::new(Vec::new());

impl FileId {
    pub fn of(bytes: &[u8]) -> Self {
        Self(crc::Crc::<u64>::new(&crc::CRC_64_XZ).checksum(bytes))
    }

    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16).map(Self)
    }

    pub fn keep(self, attachment: Attachment) {
        ATTACHED.lock().unwrap_or_else(PoisonError::into_inner).push((self, Box::leak(Box::new(attachment))));
    }

    /// `None` unless this program has been given the file.
    pub fn attachment(self) -> Option<&'static Attachment> {
        let attached = ATTACHED.lock().unwrap_or_else(PoisonError::into_inner);
        attached.iter().find(|(id, _)| *id == self).map(|&(_, attachment)| attachment)
    }

    pub fn photo(self) -> Option<&'static Photo> {
        if let Attachment::Photo(photo) = self.attachment()? { Some(photo) } else { None }
    }

    pub fn font(self) -> Option<&'static Font> {
        if let Attachment::Font(font) = self.attachment()? { Some(font) } else { None }
    }
}

impl fmt::Display for FileId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Attachment {
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Photo(photo) => &photo.file,
            Self::Font(font) => font.bytes,
        }
    }
}
