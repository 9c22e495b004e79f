//! Files are written whole or not at all, and otherwise as `cp` would write them.

use crate::base::error::{Error, Result};
use crate::base::words::{Phrase, Text};
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use tempfile::NamedTempFile;

/// The most symbolic links that are followed, as in Linux.
const MOST_LINKS: usize = 40;

/// Those that a signal must not leave behind.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(super) fn remove_drafts() {
    for draft in DRAFTS.lock().iter().flat_map(|drafts| drafts.iter()) {
        let _ = fs::remove_file(draft);
    }
}

/// Where the bytes for a path go until they are complete.
pub(super) struct Draft {
    path: PathBuf,
    way: Way,
}

enum Way {
    /// A device, a pipe or an open descriptor can only be written to.
    Direct(Box<dyn Write>),
    /// Renamed over its target.
    Beside(NamedTempFile, PathBuf),
    /// Copied into its target, where a new file could not have the same owner, other names or folder.
    Through(NamedTempFile, File),
}

impl Draft {
    pub fn begin(path: &Path) -> Result<Self> {
        if path.is_symlink() && !path.exists() {
            return Err(refusal(path, Text::DanglingLink));
        }
        let existing = fs::metadata(path).ok();
        let descriptor = descriptor_behind(path);
        if descriptor.is_none()
            && existing.as_ref().is_some_and(|file| file.is_file() && file.permissions().readonly())
        {
            return Err(refusal(path, Text::ReadOnly));
        }
        let way = match (descriptor, existing) {
            (Some(1), _) => Ok(Way::Direct(Box::new(io::stdout()))),
            (Some(2), _) => Ok(Way::Direct(Box::new(io::stderr()))),
            (Some(_), _) => File::options().append(true).open(path).map(|file| Way::Direct(Box::new(file))),
            (None, Some(existing)) if !existing.is_file() => {
                File::create(path).map(|file| Way::Direct(Box::new(file)))
            }
            (None, Some(existing)) => replacing(path, &existing),
            (None, None) => draft_in(folder_of(path)).map(|draft| Way::Beside(draft, path.into())),
        };
        Ok(Self { way: way.map_err(|cause| failure(path, cause))?, path: path.into() })
    }

    pub fn is_direct(&self) -> bool {
        matches!(self.way, Way::Direct(_))
    }

    pub fn writer(&mut self) -> &mut dyn Write {
        match &mut self.way {
            Way::Direct(writer) => writer,
            Way::Beside(draft, _) | Way::Through(draft, _) => draft.as_file_mut(),
        }
    }

    pub fn publish(self) -> Result<()> {
        let published = match self.way {
            Way::Direct(_) => Ok(()),
            Way::Beside(draft, target) => draft.persist(target).map(drop).map_err(|refused| refused.error),
            Way::Through(draft, target) => copy_into(draft.as_file(), target),
        };
        published.map_err(|cause| failure(&self.path, cause))
    }
}

fn replacing(path: &Path, existing: &Metadata) -> io::Result<Way> {
    // This changes nothing, but is refused where writing would be.
    let file = File::options().write(true).open(path)?;
    // A symbolic link stays one: what it points to is replaced.
    let target = path.canonicalize()?;
    let (draft, is_beside) = match draft_in(folder_of(&target)) {
        Err(cause) if cause.kind() == ErrorKind::PermissionDenied => {
            (draft_in(&std::env::temp_dir())?, false)
        }
        draft => (draft?, true),
    };
    draft.as_file().set_permissions(existing.permissions())?;
    let is_renamed = is_beside && can_stand_in(&draft.as_file().metadata()?, existing);
    Ok(if is_renamed { Way::Beside(draft, target) } else { Way::Through(draft, file) })
}

#[cfg(unix)]
fn can_stand_in(draft: &Metadata, existing: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    existing.nlink() == 1 && (draft.uid(), draft.gid()) == (existing.uid(), existing.gid())
}

#[cfg(not(unix))]
fn can_stand_in(_: &Metadata, _: &Metadata) -> bool {
    true
}

fn copy_into(mut draft: &File, mut target: File) -> io::Result<()> {
    // Holding the list keeps a signal waiting until the file is whole.
    let _drafts = DRAFTS.lock();
    let (length, old_length) = (draft.metadata()?.len(), target.metadata()?.len());
    // What lies past the old end goes first, because that can be taken back if the disk is full.
    draft.seek(SeekFrom::Start(old_length))?;
    target.seek(SeekFrom::End(0))?;
    if let Err(cause) = io::copy(&mut draft, &mut target) {
        return target.set_len(old_length).and(Err(cause));
    }
    draft.rewind()?;
    target.rewind()?;
    io::copy(&mut draft.take(old_length), &mut target)?;
    target.set_len(length)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Its error would name the draft, where this one is plain.
    fs::metadata(folder)?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut drafts = DRAFTS.lock().expect("no thread panics while it holds the list");
    let draft = builder.prefix(".volund-").tempfile_in(folder)?;
    drafts.push(draft.path().into());
    Ok(draft)
}

/// The number of the open descriptor that a path such as `/dev/stdout` or `/dev/fd/3` stands for.
fn descriptor_behind(path: &Path) -> Option<u32> {
    let descriptors = Path::new("/dev/fd").canonicalize().ok()?;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let folder = folder_of(&path).canonicalize().ok()?;
        if folder == descriptors {
            return path.file_name()?.to_str()?.parse().ok();
        }
        path = folder.join(fs::read_link(&path).ok()?);
    }
    None
}

fn refusal(path: &Path, why: impl Into<Phrase>) -> Error {
    Error::failed(why).in_file(&path.to_string_lossy())
}

pub(super) fn failure(path: &Path, cause: io::Error) -> Error {
    refusal(path, Text::CannotWrite.with("cause", cause.to_string()))
}
