//! Zip archives, which include today's workbooks and Hunspell's extensions for office programs.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use gridlex_base::error::{Error, Result};
use gridlex_base::limits;
use gridlex_base::prelude::*;
use zip::ZipArchive;

use super::{ArchivedFile, open_chosen};
use crate::Parts;
use crate::container::ByteStream;
use crate::container::workbook::{self, WorkbookFormat};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(in crate::container) fn open(
    bytes: &[u8],
    parts: &Parts,
    content: &mut ByteStream,
) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut files = Vec::new();
    for index in 0..archive.len() {
        // A damaged file matters only if it is the one to read.
        let size = archive.by_index_raw(index).map_or(0, |file| file.size());
        if let Some(Ok(name)) = archive.name_for_index(index) {
            files.push(ArchivedFile::new(&name, size, index));
        }
    }
    let has = |name: &str| files.iter().any(|file| file.name == name);
    let formats = [
        (WorkbookFormat::Xlsx, has("xl/workbook.xml")),
        (WorkbookFormat::Xlsb, has("xl/workbook.bin")),
        (WorkbookFormat::Ods, has("content.xml") && has("mimetype")),
    ];
    if let Some((format, _)) = formats.into_iter().find(|&(_, is_shown)| is_shown) {
        // The workbook's reader knows nothing of our limit.
        let mut room = limits::FILE_BYTES as u64;
        for index in 0..archive.len() {
            room -= extract(&mut archive, index, room, &mut io::sink())?;
        }
        return workbook::open(bytes, format, parts, content);
    }
    if has("word/document.xml") || has("ppt/presentation.xml") {
        return Err(Error::input("this is a document, not text; save it as plain text"));
    }
    open_chosen(files, parts, content, |file| {
        let mut bytes = Vec::new();
        extract(&mut archive, file.place, limits::FILE_BYTES as u64, &mut bytes).map(|_| bytes)
    })
}

/// Returns the number of bytes written. A declared size may be false, so it only allows an early refusal.
fn extract(
    archive: &mut Archive,
    index: usize,
    room: u64,
    out: &mut impl io::Write,
) -> Result<u64> {
    let file = archive.by_index(index).map_err(unreadable)?;
    let size = match file.size() {
        claimed if claimed > room => claimed,
        _ => io::copy(&mut file.take(room + 1), out).map_err(unreadable)?,
    };
    if size > room {
        Err(Error::limit("it unpacks to more than the limit of 1 GiB"))
    } else {
        Ok(size)
    }
}

fn unreadable(cause: impl Display) -> Error {
    let fix = "copy it again, or unpack it first";
    Error::input(format!("this zip archive cannot be read ({cause}); {fix}"))
}
