//! The forms in which boards, word lists and text can be given.

use std::borrow::Cow;
use std::io::Cursor;

use gridlex::{
    Board, BoardParser, Dictionary, Language, ListOptions, Source, TextReader, looks_like_file_name,
};
use serde_json::value::RawValue;

use crate::arguments::items;
use crate::fault::{Place, Result};
use crate::{Attachment, Call, refuse};

pub const BOARD: &str = "a board, such as \"pers/latg/sine/ters\" or a list of rows";
const ATTACHED: &str = "{\"$attached\"";
const WORDS: &str = "a dictionary, the name of one, a file or a list of words";

/// A string is board text. The library reads rows, and objects that hold them, as JSON.
pub fn board_text(value: &RawValue) -> Option<Cow<'_, str>> {
    let json = value.get();
    match json.as_bytes()[0] {
        b'[' | b'{' => Some(json.into()),
        b'"' if !json.contains('\\') => Some(json[1..json.len() - 1].into()),
        _ => serde_json::from_str::<String>(json).ok().map(Cow::Owned),
    }
}

impl<'a> Call<'a> {
    /// A file, or a string that holds what a file would. Messages call the string `label`.
    pub fn reader(
        &mut self,
        label: &str,
        value: &RawValue,
        reading: &ListOptions,
    ) -> Result<Option<TextReader<'static>>> {
        let reader = match self.arguments.attachment(value) {
            Some(Attachment::Path(path)) => TextReader::open(path)?,
            Some(Attachment::File { name, bytes }) => TextReader::new(name, Cursor::new(bytes)),
            _ => {
                // A string is decoded already, so no option may give it another encoding.
                let text = serde_json::from_str::<String>(value.get()).ok();
                text.as_deref().map(refuse_file_name).transpose()?;
                return Ok(text.map(|text| TextReader::new(label, Cursor::new(text))));
            }
        };
        Ok(Some(reading.apply_to(reader)?))
    }

    pub fn board(
        &mut self,
        option: &str,
        mut parser: BoardParser,
        reading: &ListOptions,
    ) -> Result<Option<Board>> {
        let Some(value) = self.arguments.raw(option) else { return Ok(None) };
        let board = match board_text(value).filter(|text| !text.starts_with(ATTACHED)) {
            Some(text) => refuse_file_name(&text).map(|()| parser.parse(&text))?,
            None => match self.reader(option, value, reading)? {
                Some(reader) => parser.read(reader),
                None => return Err(self.arguments.wrong(option, value, BOARD)),
            },
        };
        self.tell(parser.messages());
        let is_main = option == "board";
        let place = if is_main { Place::Only } else { Place::Option(self.arguments.name(option)) };
        board.map(Some).map_err(|error| place.blame(error))
    }

    pub fn main_board(&mut self, parser: BoardParser, reading: &ListOptions) -> Result<Board> {
        self.board("board", parser, reading)?.ok_or_else(|| self.arguments.missing("board", BOARD))
    }

    pub fn source(&mut self, option: &str, value: &'a RawValue) -> Result<Source<'static>> {
        Ok(match self.arguments.attachment(value) {
            Some(Attachment::Dictionary(dictionary)) => dictionary.into(),
            Some(Attachment::Path(path)) => Source::open(path)?,
            Some(Attachment::File { name, bytes }) => Source::read(&name, Cursor::new(bytes))?,
            None if is_list_of_words(value) => {
                // The byte-order mark keeps the encoding of the call's files from applying.
                Source::read("the list of words", Cursor::new(format!("\u{FEFF}{value}")))?
            }
            None => self.named_source(option, self.arguments.read(option, value, WORDS)?)?,
        })
    }

    fn named_source(&self, option: &str, name: String) -> Result<Source<'static>> {
        if !cfg!(target_family = "wasm") {
            return Ok(Source::open(name)?);
        }
        Dictionary::built_in(&name).map(Source::from).map_or_else(
            || {
                let option = self.arguments.name(option);
                let names = Dictionary::built_in_names().collect::<Vec<_>>().join(", ");
                let cause = format!("`{option}` names no built-in dictionary; choose from {names}");
                refuse(cause + ", or give a file's bytes or an array of words", &option)
            },
            Ok,
        )
    }

    /// One source, or a list of them. A list of strings is one source, of those words.
    pub fn sources(&mut self, option: &str) -> Result<Vec<Source<'static>>> {
        // An empty main list is an error, and does not mean English.
        let is_given = |value: &&RawValue| option == "dictionary" || value.get() != "[]";
        let Some(value) = self.arguments.raw(option).filter(is_given) else {
            return Ok(Vec::new());
        };
        let values = if is_list_of_words(value) { vec![value] } else { items(value) };
        values.into_iter().map(|value| self.source(option, value)).collect()
    }

    /// The dictionary that the host has loaded for this call.
    pub fn dictionary(&mut self) -> Result<Dictionary> {
        match self.arguments.raw("dictionary").and_then(|value| self.arguments.attachment(value)) {
            Some(Attachment::Dictionary(dictionary)) => Ok(dictionary),
            _ => Err(self.arguments.missing("dictionary", "one that is loaded")),
        }
    }

    /// A second list, in the language of the first.
    pub fn beside(&mut self, source: Source, language: Language) -> Result<Dictionary> {
        let (is_list, mut options) = (source.is_list(), self.reading()?);
        options.language = Some(language);
        options.every_word = true;
        let dictionary = source.load(&options)?;
        if is_list {
            self.tell(dictionary.messages());
        }
        Ok(dictionary)
    }

    pub fn all_beside(&mut self, option: &str, language: Language) -> Result<Vec<Dictionary>> {
        self.sources(option)?.into_iter().map(|source| self.beside(source, language)).collect()
    }

    /// The familiar words. `true` asks for the usual ones, and `false` for none.
    pub fn common(&mut self, main: &Dictionary, is_usual: bool) -> Result<Option<Dictionary>> {
        let Some(value) = self.arguments.raw("common") else {
            return Ok(is_usual.then(|| main.familiar()).flatten());
        };
        match value.get() {
            "false" => Ok(None),
            "true" => main.familiar().map_or_else(
                || {
                    let cause = format!("no familiar words are built in for {}", main.name());
                    refuse(cause + "; give `common` a list of them", "common")
                },
                |common| Ok(Some(common)),
            ),
            _ => {
                let source = self.source("common", value)?;
                self.beside(source, main.language()).map(Some)
            }
        }
    }
}

/// Whether it is a list, and not one of attachments or of other lists.
fn is_list_of_words(value: &RawValue) -> bool {
    let items = serde_json::from_str::<Vec<&RawValue>>(value.get());
    let is_source =
        |item: &&RawValue| item.get().starts_with(ATTACHED) || item.get().starts_with('[');
    items.is_ok_and(|items| !items.iter().any(is_source))
}

/// A string is never opened, since it may be a stranger's. But `board.txt` would make a 3x3 board.
fn refuse_file_name(text: &str) -> Result<()> {
    if looks_like_file_name(text) {
        let file = if cfg!(target_family = "wasm") { "its bytes" } else { "it as a pathlib.Path" };
        return refuse(format!("{text:?} looks like the name of a file; give {file}"), "");
    }
    Ok(())
}
