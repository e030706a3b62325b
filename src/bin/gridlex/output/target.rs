//! What the name given with `-o` leads to.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use crate::file_id::FileId;

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

pub enum Target {
    Stdout,
    Stderr,
    /// A device, a pipe, or a descriptor from the shell. It is added to, never replaced.
    Stream(PathBuf),
    /// An ordinary file, which need not exist. The path ends in no link, so links stay links.
    File(PathBuf),
}

impl Target {
    pub fn of(path: &Path) -> io::Result<Self> {
        let id = FileId::of(path);
        if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::Error::other("this is a folder; name a file in it"));
        }
        // Replacing a file behind a standard stream would drop what else is written there.
        match id {
            Some(_) if id == FileId::of_stream(io::stdout()) => Ok(Self::Stdout),
            Some(_) if id == FileId::of_stream(io::stderr()) => Ok(Self::Stderr),
            _ => Self::behind_links(std::path::absolute(path)?),
        }
    }

    fn behind_links(mut path: PathBuf) -> io::Result<Self> {
        for _ in 0..MAX_LINKS {
            let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
            let folder = folder.filter(|folder| folder.is_dir());
            let folder = folder.ok_or_else(|| io::Error::other("its folder does not exist"))?;
            if lists_descriptors(&folder) {
                return Ok(Self::Stream(path));
            }
            match fs::read_link(&path) {
                Ok(next) => path = folder.join(next),
                Err(_) if FileId::of(&path).is_some_and(|id| !id.is_regular) => {
                    return Ok(Self::Stream(path));
                }
                Err(_) => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other("its links go round in a circle"))
    }
}

/// Opens a [`Target::Stream`].
pub fn open_stream(path: &Path) -> io::Result<File> {
    #[cfg(target_os = "linux")]
    if let Some(file) = inherited(path) {
        return Ok(file);
    }
    File::options().append(true).open(path)
}

/// A copy of our own descriptor at `path`. Linux would open its file afresh, at a position of its
/// own, and the shell's next write would then land on top of ours.
#[cfg(target_os = "linux")]
fn inherited(path: &Path) -> Option<File> {
    use rustix::process::{PidfdFlags, PidfdGetfdFlags, getpid, pidfd_getfd, pidfd_open};
    let number = path.file_name()?.to_str()?.parse().ok()?;
    let process = pidfd_open(getpid(), PidfdFlags::empty()).ok()?;
    let copy = pidfd_getfd(process, number, PidfdGetfdFlags::empty()).ok()?;
    (FileId::of_stream(&copy)? == FileId::of(path)?).then(|| copy.into())
}

fn lists_descriptors(folder: &Path) -> bool {
    folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
}

/// What is known of the file to be replaced. Renaming over it asks only the folder's permission, so
/// the file's own is checked here.
pub fn replaceable(path: &Path) -> io::Result<Option<Metadata>> {
    let metadata = match path.metadata() {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
        metadata => metadata?,
    };
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only; make it writable, or name another file"));
    }
    File::options().write(true).open(path).map(|_| Some(metadata))
}
