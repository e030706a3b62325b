//! Turning arguments into the things that they name: files, standard input or board text.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gridlex::{Board, BoardParser, Dictionary, ListOptions, TextReader};

use crate::console::Console;

const STDIN_NAME: &str = "standard input";
const FILE_ENDINGS: [&str; 5] = [".txt", ".csv", ".tsv", ".json", ".jsonl"];

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The size of a regular file, for a progress bar.
pub fn length(path: &Path) -> Option<u64> {
    path.metadata()
        .ok()
        .filter(|metadata| metadata.is_file() && !is_stdin(path))
        .map(|metadata| metadata.len())
}

/// `given`, or standard input if that is piped.
pub fn or_piped<'a>(given: Option<&'a Path>, missing: &str) -> Result<&'a Path> {
    match given {
        Some(path) => Ok(path),
        None if io::stdin().is_terminal() => bail!("{missing}"),
        None => Ok(Path::new("-")),
    }
}

/// Opens a run's inputs, and remembers them so that none is read twice or written over.
#[derive(Default)]
pub struct Inputs {
    stdin_taken: bool,
    files: Vec<PathBuf>,
}

impl Inputs {
    pub fn text(&mut self, path: &Path, encoding: Option<&str>) -> Result<TextReader<'static>> {
        let reader = if is_stdin(path) {
            TextReader::new(STDIN_NAME, self.stdin()?)
        } else {
            self.files.push(path.to_owned());
            TextReader::open(path)?
        };
        Ok(match encoding {
            Some(label) => reader.encoding(label)?,
            None => reader,
        })
    }

    pub fn dictionary(&mut self, path: &Path, options: &ListOptions) -> Result<Dictionary> {
        if let Some(built_in) = path.to_str().and_then(Dictionary::built_in) {
            built_in.expect_language(options.language.unwrap_or_default())?;
            return Ok(built_in);
        }
        if is_stdin(path) {
            return Ok(Dictionary::read(STDIN_NAME, self.stdin()?, options)?);
        }
        if path.extension().is_none() && !path.exists() {
            bail!(
                "{}: no such file, and the built-in dictionaries are en and en-common",
                path.display()
            );
        }
        // Replacing a compiled dictionary with one built from it loses nothing.
        if path.extension().is_none_or(|extension| extension != "glx") {
            self.files.push(path.to_owned());
        }
        Ok(Dictionary::open(path, options)?)
    }

    /// A file if one has that name, else board text.
    pub fn board(
        &mut self,
        argument: Option<&Path>,
        mut parser: BoardParser,
        encoding: Option<&str>,
        console: &Console,
    ) -> Result<Board> {
        let path = or_piped(
            argument,
            "give a board, such as pers/latg/sine/ters, or a file that holds one",
        )?;
        let is_file = is_stdin(path) || path.metadata().is_ok_and(|metadata| !metadata.is_dir());
        let board = match path.to_str().filter(|text| !is_file && !ends_like_file(text)) {
            Some(text) => parser.parse(text).context("the board")?,
            None => parser.read(self.text(path, encoding)?)?,
        };
        console.notes(parser.notes());
        Ok(board)
    }

    /// Whether `path` is a file that this run has read.
    pub fn include(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        self.files.iter().any(|input| input.canonicalize().is_ok_and(|input| input == path))
    }

    fn stdin(&mut self) -> Result<io::Stdin> {
        if std::mem::replace(&mut self.stdin_taken, true) {
            bail!("standard input can be read only once; give the other input as a file");
        }
        Ok(io::stdin())
    }
}

fn ends_like_file(text: &str) -> bool {
    let text = text.to_lowercase();
    FILE_ENDINGS.iter().any(|ending| text.ends_with(ending))
}
