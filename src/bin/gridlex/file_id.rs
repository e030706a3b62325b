//! Telling whether two names or streams are one file.

use std::path::Path;

/// The same for every name of a file.
#[derive(Clone, PartialEq)]
pub struct FileId {
    #[cfg(unix)]
    device_and_inode: (u64, u64),
    #[cfg(not(unix))]
    path: std::path::PathBuf,
    /// Whether it holds data, unlike a pipe or a terminal.
    pub is_regular: bool,
}

#[cfg(unix)]
impl FileId {
    pub fn of(path: &Path) -> Option<Self> {
        Some(Self::describing(&path.metadata().ok()?))
    }

    pub fn of_stream(stream: impl std::os::fd::AsFd) -> Option<Self> {
        let file = std::fs::File::from(stream.as_fd().try_clone_to_owned().ok()?);
        Some(Self::describing(&file.metadata().ok()?))
    }

    fn describing(metadata: &std::fs::Metadata) -> Self {
        use std::os::unix::fs::MetadataExt;
        Self { device_and_inode: (metadata.dev(), metadata.ino()), is_regular: metadata.is_file() }
    }
}

#[cfg(not(unix))]
impl FileId {
    pub fn of(path: &Path) -> Option<Self> {
        Some(Self { path: path.canonicalize().ok()?, is_regular: path.is_file() })
    }

    /// Windows refuses by itself to replace a file that the shell holds open.
    pub fn of_stream<T>(_: T) -> Option<Self> {
        None
    }
}
