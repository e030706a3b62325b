//! Zip and tar archives, and the choice of the file to read from one.

pub(super) mod tar;
pub(super) mod zip;

use std::collections::HashMap;
use std::io::Cursor;

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use super::ByteStream;
use crate::{Parts, listed, prefer};

/// Files whose names start with one of these describe the archive, and hold no input.
const PAPERWORK_STARTS: [&str; 10] = [
    "readme",
    "license",
    "licence",
    "copying",
    "copyright",
    "changelog",
    "authors",
    "contributing",
    "package.json",
    "package-lock.json",
];
const PAPERWORK_ENDINGS: [&str; 6] =
    [".d.ts", ".d.mts", ".d.cts", ".js.map", "/notice", "/makefile"];
const SCRIPT_ENDINGS: [&str; 4] = [".js", ".mjs", ".cjs", ".ts"];

#[derive(Clone)]
struct ArchivedFile {
    /// With `/` between folders.
    name: String,
    size: u64,
    /// Where the archive's reader finds it.
    place: usize,
}

impl ArchivedFile {
    fn new(name: &str, size: u64, place: usize) -> Self {
        Self { name: name.replace('\\', "/").trim_start_matches("./").to_owned(), size, place }
    }

    fn base_name(&self) -> String {
        self.name.rsplit('/').next().unwrap_or(&self.name).to_lowercase()
    }

    fn ends_with(&self, endings: &[&str]) -> bool {
        let name = format!("/{}", self.base_name());
        endings.iter().any(|ending| name.ends_with(ending))
    }

    /// Folders, and what macOS and Windows leave in them.
    fn is_litter(&self) -> bool {
        let is_litter = |part: &str| {
            part.starts_with('.') && part != "." && part != ".."
                || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&part)
        };
        self.base_name().is_empty() || self.name.split('/').any(is_litter)
    }

    fn is_paperwork(&self) -> bool {
        let name = self.base_name();
        PAPERWORK_STARTS.iter().any(|start| name.starts_with(start))
            || self.ends_with(&PAPERWORK_ENDINGS)
    }
}

/// Makes the file that the user means the content. `read` unpacks a file.
fn open_chosen(
    mut files: Vec<ArchivedFile>,
    parts: &Parts,
    content: &mut ByteStream,
    mut read: impl FnMut(&ArchivedFile) -> Result<Vec<u8>>,
) -> Result<()> {
    files.retain(|file| !file.is_litter());
    if files.is_empty() {
        return Err(Error::input("this archive is empty"));
    }
    let affix_files = AffixFiles::among(&files);
    let chosen = choose(&files, &affix_files, parts)?;
    let affixes = affix_files.of(chosen);
    content.bytes = Box::new(Cursor::new(read(chosen)?));
    content.affixes = affixes.map(read).transpose()?;
    content.file_name.clone_from(&chosen.name);

    let is_read = |file: &ArchivedFile| {
        file.place == chosen.place || affixes.is_some_and(|affixes| file.place == affixes.place)
    };
    let others = listed(files.iter().filter(|file| !is_read(file)).map(|file| file.name.as_str()));
    let mut note = message!("read ", quote(&chosen.name), " from this archive");
    if !others.is_empty() && !parts.include(&chosen.name) {
        note = message!(note, ", and not ", others, "; ", Setting::Part, " picks another");
    }
    content.notes.push(note);
    Ok(())
}

fn choose<'f>(
    files: &'f [ArchivedFile],
    affix_files: &AffixFiles,
    parts: &Parts,
) -> Result<&'f ArchivedFile> {
    let mut candidates: Vec<_> = files.iter().filter(|file| parts.include(&file.name)).collect();
    if candidates.is_empty() {
        candidates.extend(files);
    }
    prefer(&mut candidates, |file| affix_files.of(file).is_some());
    prefer(&mut candidates, |file| !file.is_paperwork());
    if files.iter().any(|file| file.base_name() == "package.json") {
        // An npm package has small scripts to load or test its words, unless a script is the list.
        let largest = candidates.iter().map(|file| file.size).max().unwrap_or(0);
        let is_helper = |file: &ArchivedFile| {
            let is_test = file.name.split(['/', '.']).any(|part| ["test", "tests"].contains(&part));
            file.ends_with(&SCRIPT_ENDINGS) && (is_test || file.size < largest / 4)
        };
        prefer(&mut candidates, |file| !is_helper(file));
    }
    let named = candidates.into_iter().map(|file| (file.name.clone(), file));
    Ok(parts.choose(named.collect(), "files")?.1)
}

/// An archive's Hunspell affix files, by their names in lower case.
struct AffixFiles<'f> {
    by_path: HashMap<String, &'f ArchivedFile>,
    /// `None` for a name that is in several folders.
    by_base_name: HashMap<String, Option<&'f ArchivedFile>>,
}

impl<'f> AffixFiles<'f> {
    fn among(files: &'f [ArchivedFile]) -> Self {
        let mut by_path = HashMap::new();
        let mut by_base_name = HashMap::new();
        for file in files.iter().filter(|file| file.ends_with(&[".aff"])) {
            by_path.insert(file.name.to_lowercase(), file);
            by_base_name
                .entry(file.base_name())
                .and_modify(|only| *only = None)
                .or_insert(Some(file));
        }
        Self { by_path, by_base_name }
    }

    /// The one beside a `.dic` file, or else the only one of its name.
    fn of(&self, stems: &ArchivedFile) -> Option<&'f ArchivedFile> {
        let renamed = |name: String| Some(format!("{}.aff", name.strip_suffix(".dic")?));
        let beside = self.by_path.get(&renamed(stems.name.to_lowercase())?).copied();
        beside.or_else(|| *self.by_base_name.get(&renamed(stems.base_name())?)?)
    }
}
