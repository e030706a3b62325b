//! Tar archives, such as the packages of npm.

use std::collections::HashSet;
use std::io::{self, Cursor};

use gridlex_base::error::{Error, Result};
use gridlex_base::prelude::*;

use super::{ArchivedFile, open_chosen};
use crate::Parts;
use crate::container::ByteStream;

pub(in crate::container) fn open(
    bytes: &[u8],
    parts: &Parts,
    content: &mut ByteStream,
) -> Result<()> {
    // The crate's own messages quote the damaged bytes.
    let damaged = |_| Error::input("this tar archive is damaged or cut short; copy it again");
    let files = files_of(bytes).map_err(damaged)?;
    open_chosen(
        files,
        parts,
        content,
        |file| Ok(bytes[file.place..][..file.size as usize].to_vec()),
    )
}

/// The regular files, each of which lies whole within `bytes`.
fn files_of(bytes: &[u8]) -> io::Result<Vec<ArchivedFile>> {
    let mut files = Vec::new();
    for entry in tar::Archive::new(Cursor::new(bytes)).entries_with_seek()? {
        let entry = entry?;
        let start = entry.raw_file_position();
        if !entry.header().entry_type().is_file() {
            continue;
        }
        if start.saturating_add(entry.size()) > bytes.len() as u64 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let name = entry.path_bytes();
        files.push(ArchivedFile::new(
            &String::from_utf8_lossy(&name),
            entry.size(),
            start as usize,
        ));
    }
    // A file is updated by appending it again.
    let mut names = HashSet::new();
    files.reverse();
    files.retain(|file| names.insert(file.name.clone()));
    files.reverse();
    Ok(files)
}
