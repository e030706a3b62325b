//! Where a dictionary's bytes live: in the program, in memory or in a mapped file.

use std::io::{self, Read};
use std::ops::{Deref, Range};
use std::{fs::File, path::Path, sync::Arc};

use gridlex_base::prelude::*;
use gridlex_lists::read_whole;
use memmap2::Mmap;

use super::format;
use crate::error::{Error, Result};

/// A shared, read-only run of bytes.
#[derive(Clone)]
pub(super) struct Bytes {
    owner: Arc<dyn AsRef<[u8]> + Send + Sync>,
    range: Range<usize>,
}

impl Bytes {
    pub(super) fn owned(owner: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self { range: 0..owner.as_ref().len(), owner: Arc::new(owner) }
    }

    pub(super) fn slice(&self, range: Range<usize>) -> Self {
        let start = self.range.start;
        Self { owner: Arc::clone(&self.owner), range: start + range.start..start + range.end }
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &(*self.owner).as_ref()[self.range.clone()]
    }
}

/// What a file turned out to be.
pub(super) enum Opened<'a> {
    Compiled(Bytes),
    List(Box<dyn Read + Send + 'a>),
}

/// How a compiled file gets into memory.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    /// Nothing that then happens to the file can matter.
    Copied,
    /// It is quicker, but changing the file in place would kill the process or change its words.
    Mapped,
}

pub(super) fn open(path: &Path, name: &str, access: Access) -> Result<Opened<'static>> {
    let mut file = File::open(path).map_err(|cause| Error::io(name, cause))?;
    let mut bytes = first_bytes(&mut file, name)?;
    let is_regular = file.metadata().is_ok_and(|metadata| metadata.is_file());
    if !is_regular || !format::is_compiled(&bytes) {
        return read(io::Cursor::new(bytes).chain(file), name);
    }
    // Some file systems cannot map a file.
    if access == Access::Mapped
        && let Ok(mapping) = map(&file)
    {
        return Ok(Opened::Compiled(Bytes::owned(mapping)));
    }
    // A file that changes during this read fails its checksum.
    file.read_to_end(&mut bytes).map_err(|cause| Error::io(name, cause))?;
    Ok(Opened::Compiled(Bytes::owned(bytes)))
}

#[allow(unsafe_code)]
fn map(file: &File) -> io::Result<Mmap> {
    // SAFETY: the mapping is sound while nobody changes the file in place. Only the program maps
    // one, and only to give one answer and exit. It replaces a dictionary by renaming a new file over
    // it, which leaves mapped pages as they are. No unchecked index ever comes from these bytes.
    unsafe { Mmap::map(file) }
}

pub(super) fn read<'a>(mut source: impl Read + Send + 'a, name: &str) -> Result<Opened<'a>> {
    let bytes = first_bytes(&mut source, name)?;
    if !format::is_compiled(&bytes) {
        return Ok(Opened::List(Box::new(io::Cursor::new(bytes).chain(source))));
    }
    Ok(Opened::Compiled(Bytes::owned(read_whole(io::Cursor::new(bytes).chain(source), name)?)))
}

fn first_bytes(source: &mut impl Read, name: &str) -> Result<Vec<u8>> {
    let mut start = Vec::new();
    let outcome = source.take(format::HEADER_BYTES as u64).read_to_end(&mut start);
    outcome.map(|_| start).map_err(|cause| Error::io(name, cause))
}
