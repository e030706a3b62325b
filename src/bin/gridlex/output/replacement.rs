//! A file that takes the place of another only once it is whole.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use tempfile::TempPath;

use super::target;
use crate::interrupt;

/// Dropping it leaves the old file as it was.
pub struct Replacement {
    file: File,
    scratch: TempPath,
    target: PathBuf,
}

impl Replacement {
    /// Also returns the file to write to.
    pub fn begin(target: PathBuf) -> io::Result<(Self, File)> {
        let existing = target::replaceable(&target)?;
        let folder = target.parent().expect("a target is absolute, and no folder");
        // Created here rather than by `tempfile`, so that it gets the usual permissions.
        let made = tempfile::Builder::new()
            .prefix(".gridlex-")
            .make_in(folder, interrupt::create_scratch_file)?;
        let (file, scratch) = made.into_parts();
        if let Some(existing) = existing {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only root may give a file away, but others may still keep its group.
                let _ = fchown(&file, Some(existing.uid()), Some(existing.gid()))
                    .or_else(|_| fchown(&file, None, Some(existing.gid())));
            }
            file.set_permissions(existing.permissions())?;
        }
        Ok((Self { file: file.try_clone()?, scratch, target }, file))
    }

    pub fn finish(self) -> io::Result<()> {
        self.file.sync_all()?;
        interrupt::retire_scratch_file(|| Ok(self.scratch.persist(self.target)?))
    }
}
