//! Opening the files, pipes and strings that options name.

use std::io::Cursor;
use std::path::Path;

use gridlex_lists::TextReaderExt;

use super::{Job, Usage};
use crate::commands::fault::{Fault, Place, Result};
use crate::commands::request::{BoardInput, Input, Value, Words};
use crate::{
    Board, BoardParser, Dictionary, ListOptions, Source, TextReader, looks_like_file_name,
};

const STDIN_NAME: &str = "standard input";

impl Input {
    /// Its size in bytes, if that is known before it is read.
    pub(in crate::commands) fn length(&self) -> Option<u64> {
        match self {
            Self::Text(text) => Some(text.len() as u64),
            Self::File { bytes, .. } => Some(bytes.len() as u64),
            Self::Path(path) => path.metadata().ok().filter(|it| it.is_file()).map(|it| it.len()),
            Self::Stdin => None,
        }
    }
}

impl Job<'_> {
    /// Standard input, in place of an option that was not given.
    pub fn piped(&self, option: &'static str, wanted: &str) -> Result<Input> {
        if self.host.is_piped() {
            return Ok(Input::Stdin);
        }
        let text = match self.front_end.is_program() {
            true => format!("give {wanted}"),
            false => format!("{} is missing; give {wanted}", self.mention(option)),
        };
        Err(Fault::of_option(option, text))
    }

    /// Messages call a string `label`.
    pub fn reader(
        &mut self,
        input: Input,
        label: &str,
        reading: &ListOptions,
        usage: Usage,
    ) -> Result<TextReader<'static>> {
        let mut reading = reading.clone();
        let reader = match input {
            Input::Text(text) => {
                reading.encoding = None;
                TextReader::in_memory(label, text.into())
            }
            Input::File { name, bytes } => TextReader::in_memory(name, bytes),
            Input::Stdin => {
                let reader = TextReader::new(STDIN_NAME, self.host.stdin(usage)?);
                if self.host.is_stdin_a_file() { reader.unhurried() } else { reader }
            }
            Input::Path(path) => {
                self.host.opened(&path, usage);
                TextReader::open(path)?
            }
        };
        Ok(reading.apply_to(reader)?.reporting_to(&self.parts))
    }

    /// The board that a command is about.
    pub fn main_board(
        &mut self,
        board: Option<BoardInput>,
        parser: BoardParser,
        reading: &ListOptions,
    ) -> Result<Board> {
        let input = match board {
            Some(board) => board.input,
            None => self.piped("board", BoardInput::WANTED)?,
        };
        // A file's errors have its name, and a package's user can see which string was given.
        let needs_name = matches!(input, Input::Text(_)) && self.front_end.is_program();
        let place = if needs_name { Place::Option("board", None) } else { Place::Whole };
        self.board(input, place, parser, reading)
    }

    pub fn board(
        &mut self,
        input: Input,
        place: Place,
        mut parser: BoardParser,
        reading: &ListOptions,
    ) -> Result<Board> {
        let board = match input {
            Input::Text(text) => parser.parse(&text),
            file => parser.read(self.reader(file, "", reading, Usage::Whole)?),
        };
        let board = board.map_err(place.blame())?;
        self.tell(parser.messages());
        Ok(board)
    }

    pub fn source(&mut self, words: Words) -> Result<Source<'static>> {
        let source = self.unprotected_source(words)?;
        self.protect(&source);
        Ok(source)
    }

    /// As [`Self::source`], where the output may replace its files.
    pub fn unprotected_source(&mut self, words: Words) -> Result<Source<'static>> {
        let source: Source = match words {
            Words::Loaded(dictionary) => dictionary.into(),
            Words::Listed(text) | Words::File(Input::Text(text)) => {
                // The byte-order mark keeps the encoding of the request's files from applying.
                Source::read("the list of words", Cursor::new(format!("\u{FEFF}{text}")))?
            }
            Words::File(Input::File { name, bytes }) => Source::read(&name, Cursor::new(bytes))?,
            Words::File(Input::Stdin) => Source::read(STDIN_NAME, self.host.stdin(Usage::Whole)?)?,
            Words::File(Input::Path(path)) if self.is_brief => Source::open_mapped(path)?,
            Words::File(Input::Path(path)) => Source::open(path)?,
        };
        Ok(source.reporting_to(&self.parts))
    }

    pub fn protect(&mut self, source: &Source) {
        source.files().iter().for_each(|file| self.host.opened(file, Usage::Whole));
    }

    /// Loads a list or a dictionary, and tells how it was read unless that was told before.
    pub fn load(&mut self, words: Words, options: &ListOptions) -> Result<Dictionary> {
        let was_loaded = matches!(words, Words::Loaded(_));
        let dictionary = self.source(words)?.load(options)?;
        if !was_loaded {
            self.tell(dictionary.messages());
        }
        Ok(dictionary)
    }

    /// Loads a list of words to avoid. A hidden row that was left out would let its word through.
    pub fn load_avoided(&mut self, words: Words, options: &ListOptions) -> Result<Dictionary> {
        self.load(words, &ListOptions { hidden_rows: true, ..options.clone() })
    }

    /// Refuses the name of a file where the program wants words. `option` is the one that reads a file.
    pub fn expect_words(&self, words: &[String], option: &'static str) -> Result<()> {
        // Among other words, a plain one is a word even if a file happens to have its name.
        let could_be_file = |word: &str| words.len() == 1 || word.contains(['.', '/', '\\']);
        let is_file = |word: &&String| {
            looks_like_file_name(word) || could_be_file(word) && Path::new(word).is_file()
        };
        let Some(name) = words.iter().filter(|_| self.front_end.is_program()).find(is_file) else {
            return Ok(());
        };
        let flag = self.mention(option);
        Err(Fault::plain(format!(
            "{name} is the name of a file; give {flag} {name} to read it, or if it is a word, \
             pipe it to {flag} -"
        )))
    }
}
