//! Zip archives, which include today's workbooks and Hunspell's extensions for office programs.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, Cursor, Read};

use gridlex_base::error::{Error, Result};
use gridlex_base::limits;
use gridlex_base::message::{Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;
use zip::ZipArchive;

use super::ByteStream;
use super::workbook::{self, WorkbookFormat};
use crate::{Parts, listed, prefer};

/// Files whose names start with one of these describe the archive, and hold no input.
const METADATA_NAMES: [&str; 7] =
    ["readme", "license", "licence", "copying", "copyright", "changelog", "authors"];

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(super) fn open(bytes: &[u8], parts: &Parts, content: &mut ByteStream) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let named = |index| Some((archive.name_for_index(index)?.ok()?.into_owned(), index));
    let mut files: Vec<_> = (0..archive.len()).filter_map(named).collect();
    let indices: HashMap<_, _> = files.iter().cloned().collect();
    let has = |name: &str| indices.contains_key(name);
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

    files.retain(|(name, _)| !is_hidden(name));
    if files.is_empty() {
        return Err(Error::input("this archive is empty"));
    }
    let affixes_of =
        |name: &str| indices.get(&format!("{}.aff", name.strip_suffix(".dic")?)).copied();
    let mut candidates = files.clone();
    prefer(&mut candidates, |(name, _)| parts.include(name));
    prefer(&mut candidates, |(name, _)| affixes_of(name).is_some());
    prefer(&mut candidates, |(name, _)| !is_paperwork(name));
    let (name, index) = parts.choose(candidates, "files")?;
    let mut read = |index| {
        let mut bytes = Vec::new();
        extract(&mut archive, index, limits::FILE_BYTES as u64, &mut bytes).map(|_| bytes)
    };
    content.bytes = Box::new(Cursor::new(read(index)?));
    content.affixes = affixes_of(&name).map(read).transpose()?;
    let mut note = message!("read ", quote(&name), " from this archive");
    files.retain(|&(_, other)| other != index && Some(other) != affixes_of(&name));
    if !files.is_empty() && !parts.include(&name) {
        let others = listed(files.iter().map(|(name, _)| name.as_str()));
        note = message!(note, ", and not ", others, "; ", Setting::Part, " picks another");
    }
    content.notes.push(note);
    content.file_name = name;
    Ok(())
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

/// Folders, and what macOS and Windows leave in them.
fn is_hidden(name: &str) -> bool {
    let is_litter = |part: &str| {
        part.starts_with('.') && part != "."
            || ["", "__MACOSX", "Thumbs.db", "desktop.ini"].contains(&part)
    };
    name.split('/').any(is_litter)
}

fn is_paperwork(name: &str) -> bool {
    let base = name.rsplit('/').next().unwrap_or(name).to_lowercase();
    METADATA_NAMES.iter().any(|start| base.starts_with(start))
}
