//! Turning arguments into the things that they name: files, standard input or board text.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, bail};
use gridlex::{
    Board, BoardParser, Dictionary, ListOptions, Source, TextReader, looks_like_file_name,
};

use crate::console::Console;
use crate::file_id::FileId;

const STDIN_NAME: &str = "standard input";
/// These have always meant the built-in dictionaries, even beside a file of the same name.
const RESERVED_NAMES: [&str; 2] = ["en", "en-common"];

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

/// Refuses the name of a file where words are wanted. `option` is the one that reads a file.
pub fn expect_words(words: &[String], option: &str) -> Result<()> {
    // Among other words, a plain one is a word even if a file happens to have its name.
    let could_be_file = |word: &str| words.len() == 1 || word.contains(['.', '/', '\\']);
    let is_file = |word: &&String| {
        looks_like_file_name(word) || could_be_file(word) && Path::new(word).is_file()
    };
    match words.iter().find(is_file) {
        Some(name) => bail!(
            "{name} is the name of a file; give {option} {name} to read it, or if it is a word, \
             pipe it to {option} -"
        ),
        None => Ok(()),
    }
}

/// What a run does with an input, which decides whether its output may go there.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    /// It is read to its end before anything is written.
    Whole,
    /// It is read while results are written.
    Streamed,
}

/// Opens a run's inputs, and remembers them so that none is read twice or written over.
#[derive(Default)]
pub struct Inputs {
    /// Whether the run gives one answer and ends. It then maps its dictionaries, to start sooner.
    /// Any other run copies them, so that it outlives a change to their files.
    pub is_brief: bool,
    stdin_taken: bool,
    files: Vec<(FileId, Use)>,
}

impl Inputs {
    pub fn text(&mut self, path: &Path, reading: &ListOptions) -> Result<TextReader<'static>> {
        self.reader(path, reading, Use::Whole)
    }

    /// Text that is still being read when output begins.
    pub fn stream(&mut self, path: &Path, reading: &ListOptions) -> Result<TextReader<'static>> {
        self.reader(path, reading, Use::Streamed)
    }

    fn reader(
        &mut self,
        path: &Path,
        reading: &ListOptions,
        usage: Use,
    ) -> Result<TextReader<'static>> {
        let reader = if is_stdin(path) {
            TextReader::new(STDIN_NAME, self.stdin(usage)?)
        } else {
            self.remember(FileId::of(path), usage);
            TextReader::open(path)?
        };
        Ok(reading.apply_to(reader)?)
    }

    /// A word list or a dictionary: a file if one has that name, else a built-in one.
    pub fn words(&mut self, path: &Path) -> Result<Source<'static>> {
        if is_stdin(path) {
            return Ok(Source::read(STDIN_NAME, self.stdin(Use::Whole)?)?);
        }
        let source = if self.is_brief { Source::open_mapped(path) } else { Source::open(path) }?;
        source.files().iter().for_each(|file| self.remember(FileId::of(file), Use::Whole));
        Ok(source)
    }

    /// As [`Self::words`], where the reserved names come before any file.
    pub fn dictionary(&mut self, path: &Path, console: &Console) -> Result<Source<'static>> {
        let Some(name) = path.to_str().filter(|name| RESERVED_NAMES.contains(name)) else {
            return self.words(path);
        };
        if path.is_file() {
            console.note(&format!(
                "using the built-in {name}; write ./{name} for the file of that name"
            ));
        }
        Ok(Dictionary::built_in(name).expect("it is built in").into())
    }

    /// Lets the output replace a file, unless it has been opened a second time.
    pub fn release(&mut self, path: &Path) {
        let file = FileId::of(path);
        if let Some(index) = self.files.iter().position(|(input, _)| Some(input) == file.as_ref()) {
            self.files.remove(index);
        }
    }

    /// A file if one has that name, else board text.
    pub fn board(
        &mut self,
        argument: Option<&Path>,
        mut parser: BoardParser,
        reading: &ListOptions,
        console: &Console,
    ) -> Result<Board> {
        let path = or_piped(
            argument,
            "give a board, such as pers/latg/sine/ters, or a file that holds one",
        )?;
        let is_file = is_stdin(path) || path.metadata().is_ok_and(|metadata| !metadata.is_dir());
        let board = match path.to_str().filter(|text| !is_file && !looks_like_file_name(text)) {
            Some(text) => parser.parse(text).context("the board")?,
            None => parser.read(self.text(path, reading)?)?,
        };
        console.tell(parser.messages());
        Ok(board)
    }

    pub fn allow_replacing(&self, name: &str, output: Option<FileId>) -> Result<()> {
        if self.files.iter().any(|(input, _)| Some(input) == output.as_ref()) {
            bail!("{name}: this is also an input, which would be lost; write to another file");
        }
        Ok(())
    }

    pub fn allow_appending(&self, name: &str, output: impl Fn() -> Option<FileId>) -> Result<()> {
        if self
            .files
            .iter()
            .any(|(input, usage)| *usage == Use::Streamed && Some(input) == output().as_ref())
        {
            bail!(
                "{name}: this is also the input, so the run would read its own results; write to another file"
            );
        }
        Ok(())
    }

    fn remember(&mut self, file: Option<FileId>, usage: Use) {
        self.files.extend(file.filter(|file| file.is_regular).map(|file| (file, usage)));
    }

    fn stdin(&mut self, usage: Use) -> Result<io::Stdin> {
        if std::mem::replace(&mut self.stdin_taken, true) {
            bail!("standard input can be read only once; give the other input as a file");
        }
        self.remember(FileId::of_stream(io::stdin()), usage);
        Ok(io::stdin())
    }
}
