//! The types of options that can be files. Reading a request opens none of them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::value::RawValue;

use super::given::{Attachment, Given, Value, is_attachment};
use super::spec::Kind;
use crate::commands::fault::{Fault, Result};
use crate::commands::front_end::FrontEnd;
use crate::rules::CUSTOM;
use crate::{Dictionary, Rules, looks_like_file_name};

/// A file, or what a file would hold.
#[derive(Clone)]
pub(in crate::commands) enum Input {
    /// It is decoded already, so no encoding applies to it.
    Text(String),
    File {
        name: String,
        bytes: Vec<u8>,
    },
    Path(PathBuf),
    Stdin,
}

impl Input {
    fn attached(attachment: Attachment) -> Result<Self, Dictionary> {
        match attachment {
            Attachment::Dictionary(dictionary) => Err(dictionary),
            Attachment::File { name, bytes } => Ok(Self::File { name, bytes }),
            Attachment::Path(path) => Ok(Self::Path(path)),
            Attachment::Stdin => Ok(Self::Stdin),
        }
    }
}

impl Value for Input {
    const WANTED: &str = "a file, or its text";
    const KIND: Kind = Kind::File;

    fn read(mut given: Given) -> Result<Self> {
        if let Some(attachment) = given.attachment() {
            return Self::attached(attachment).map_err(|_| given.wrong());
        }
        let text: String = given.shaped()?;
        // A string is never opened, since it may be a stranger's. But `board.txt` would make a board.
        if looks_like_file_name(&text) {
            let is_python = given.front_end == FrontEnd::Python;
            let file = if is_python { "it as a pathlib.Path" } else { "its bytes" };
            return Err(Fault::plain(format!(
                "{text:?} looks like the name of a file; give {file}"
            )));
        }
        Ok(Self::Text(text))
    }
}

/// A string is board text. The board's parser reads rows, and results that hold them, as JSON.
pub(in crate::commands) fn board_text(json: &str) -> Option<Cow<'_, str>> {
    match json.as_bytes()[0] {
        b'[' | b'{' => Some(json.into()),
        b'"' if !json.contains('\\') => Some(json[1..json.len() - 1].into()),
        _ => serde_json::from_str::<String>(json).ok().map(Cow::Owned),
    }
}

/// The rules that a result was found by.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::commands) enum KeptRules {
    Named(Rules),
    /// The result says only that they were the user's own.
    Custom,
}

fn rules_of(result: &RawValue) -> Option<KeptRules> {
    let json = Some(result.get()).filter(|json| json.starts_with('{'))?;
    let fields: BTreeMap<&str, &RawValue> = serde_json::from_str(json).ok()?;
    match serde_json::from_str(fields.get("rules")?.get()).ok()? {
        CUSTOM => Some(KeptRules::Custom),
        name => name.parse().ok().map(KeptRules::Named),
    }
}

pub(in crate::commands) struct BoardInput {
    pub input: Input,
    /// Its game, if it was given as a result.
    pub rules: Option<KeptRules>,
}

impl Value for BoardInput {
    const WANTED: &str = "a board, such as pers/latg/sine/ters, or a file that holds one";
    const KIND: Kind = Kind::Board;

    fn read(given: Given) -> Result<Self> {
        let json = given.json;
        if json.get().starts_with(['[', '{']) && !is_attachment(json) {
            return Ok(Self { input: Input::Text(json.get().to_owned()), rules: rules_of(json) });
        }
        Ok(Self { input: Input::read(given)?, rules: None })
    }
}

pub(in crate::commands) enum BoardsInput {
    Listed(BoardList),
    /// A board on each line.
    Lines(Input),
}

pub(in crate::commands) struct BoardList {
    /// The JSON of each board, on a line of its own.
    pub lines: String,
    pub length: u64,
    /// The different games of those that were given as results.
    pub rules: Vec<KeptRules>,
}

impl Value for BoardsInput {
    const WANTED: &str = "a list of boards, or a file with one on each line";
    const KIND: Kind = Kind::File;

    fn read(given: Given) -> Result<Self> {
        if !given.is_list() {
            return Input::read(given).map(Self::Lines);
        }
        let mut lines = String::with_capacity(given.json.get().len());
        let mut rules = Vec::new();
        let items: Vec<&RawValue> = given.shaped()?;
        for (index, item) in items.iter().enumerate() {
            match item.get().as_bytes()[0] {
                b'"' => lines.push_str(item.get()),
                b'[' | b'{' if !is_attachment(item) => {
                    // JSON has line breaks only between its values.
                    lines.extend(item.get().split('\n'));
                    let game = rules_of(item).filter(|game| !rules.contains(game));
                    rules.extend(game);
                }
                _ => return Err(given.wrong_part(item, Some(index), "a board, as text or rows")),
            }
            lines.push('\n');
        }
        Ok(Self::Listed(BoardList { lines, length: items.len() as u64, rules }))
    }
}

/// A word list or a dictionary.
pub(in crate::commands) enum Words {
    Loaded(Dictionary),
    /// A list of strings, as JSON.
    Listed(String),
    /// A path may also be the name of a built-in dictionary.
    File(Input),
}

impl Value for Words {
    const WANTED: &str = "a dictionary, the name of one, a file or a list of words";
    const KIND: Kind = Kind::Words;

    fn read(mut given: Given) -> Result<Self> {
        if let Some(attachment) = given.attachment() {
            return Ok(Input::attached(attachment).map_or_else(Self::Loaded, Self::File));
        }
        if Self::is_one(given.json) {
            return Ok(Self::Listed(given.json.get().to_owned()));
        }
        let name: String = given.shaped()?;
        // A browser has no files to open.
        let is_built_in = Dictionary::built_in_names().any(|built_in| built_in == name);
        if given.front_end == FrontEnd::JavaScript && !is_built_in {
            let option = given.front_end.mention(given.option);
            let names = Dictionary::built_in_names().collect::<Vec<_>>().join(", ");
            let fix = format!("choose from {names}, or give a file's bytes or an array of words");
            let text = format!("{option} names no built-in dictionary; {fix}");
            return Err(Fault::of_option(given.option, text));
        }
        Ok(Self::File(Input::Path(name.into())))
    }

    fn is_one(list: &RawValue) -> bool {
        let is_source = |item: &&RawValue| is_attachment(item) || item.get().starts_with('[');
        serde_json::from_str::<Vec<&RawValue>>(list.get())
            .is_ok_and(|items| !items.iter().any(is_source))
    }
}

/// Which words are familiar.
pub(in crate::commands) enum Common {
    /// Those that are built in for the dictionary.
    BuiltIn,
    Unmarked,
    Given(Words),
}

impl Value for Common {
    const WANTED: &str = Words::WANTED;
    const KIND: Kind = Kind::Familiar;

    fn read(given: Given) -> Result<Self> {
        match given.as_a() {
            Some(true) => Ok(Self::BuiltIn),
            Some(false) => Ok(Self::Unmarked),
            None => Words::read(given).map(Self::Given),
        }
    }
}

pub(in crate::commands) enum DiceInput {
    Named(String),
    File(Input),
}

impl Value for DiceInput {
    const WANTED: &str = "the name of a set of dice, a list of dice or a file of them";
    const KIND: Kind = Kind::Dice;

    fn read(given: Given) -> Result<Self> {
        match given.as_a() {
            Some(name) => Ok(Self::Named(name)),
            // The reader of dice takes a list of them as JSON.
            None if given.is_list() => Ok(Self::File(Input::Text(given.json.get().to_owned()))),
            None => Input::read(given).map(Self::File),
        }
    }
}

pub(in crate::commands) enum Guesses {
    /// Each is one guess, so that the verdicts line up with the list.
    Listed(Vec<String>),
    /// It is split into guesses.
    File(Input),
}

impl Value for Guesses {
    const WANTED: &str = "a list of strings, a string of guesses or a file of them";
    const KIND: Kind = Kind::File;

    fn read(given: Given) -> Result<Self> {
        if given.is_list() {
            Vec::read(given).map(Self::Listed)
        } else {
            Input::read(given).map(Self::File)
        }
    }
}

pub(in crate::commands) enum Players {
    Table(Input),
    Named(Vec<(String, Guesses)>),
    /// A file for each player, which gives the name; or one that may be a table of all.
    Files(Vec<Input>),
}

impl Value for Players {
    const WANTED: &str = "each player's name with their guesses, or a table of all";
    const REPEATS: bool = true;
    const KIND: Kind = Kind::File;

    fn read(mut given: Given) -> Result<Self> {
        if !given.is_list() {
            return Input::read(given).map(Self::Table);
        }
        if given.front_end.is_program() {
            return Vec::read(given).map(Self::Files);
        }
        let pairs = given.shaped::<Vec<(String, &RawValue)>>()?.into_iter();
        let players = pairs.map(|(name, guesses)| Ok((name, given.part(guesses, None)?)));
        players.collect::<Result<_>>().map(Self::Named)
    }
}

/// The words of a worksheet.
pub(in crate::commands) enum BankInput {
    /// Each word or phrase, and its clue.
    Listed(Vec<(String, Option<String>)>),
    File(Input),
}

impl Value for BankInput {
    const WANTED: &str = "a list of words or of [word, clue] pairs, a string of them or a file";
    const KIND: Kind = Kind::File;

    fn read(given: Given) -> Result<Self> {
        if !given.is_list() {
            return Input::read(given).map(Self::File);
        }
        let entry = |(index, item): (usize, &RawValue)| {
            let bare = serde_json::from_str(item.get()).map(|word| (word, None));
            let entry = bare.or_else(|_| serde_json::from_str(item.get()));
            entry.map_err(|_| given.wrong_part(item, Some(index), "a word or a [word, clue] pair"))
        };
        let items = given.shaped::<Vec<&RawValue>>()?.into_iter().enumerate();
        items.map(entry).collect::<Result<_>>().map(Self::Listed)
    }

    fn is_one(list: &RawValue) -> bool {
        let items = serde_json::from_str::<Vec<&RawValue>>(list.get());
        items.is_ok_and(|items| !items.into_iter().any(is_attachment))
    }
}

/// A file that is written as well as read, so that only its path will do.
pub(in crate::commands) struct ProgressFile(pub PathBuf);

impl Value for ProgressFile {
    const WANTED: &str = "the path of a file (in Python, a pathlib.Path)";
    const KIND: Kind = Kind::File;

    fn read(mut given: Given) -> Result<Self> {
        match given.attachment() {
            Some(Attachment::Path(path)) => Ok(Self(path)),
            _ => Err(given.wrong()),
        }
    }
}

/// One list of a book, or a file of any number.
pub(in crate::commands) enum ListsInput {
    Titled(String, BankInput),
    File(Input),
}

impl Value for ListsInput {
    const WANTED: &str = "a file of lists or its text, or a title with its words";
    const KIND: Kind = Kind::File;

    fn read(mut given: Given) -> Result<Self> {
        if !given.is_list() {
            return Input::read(given).map(Self::File);
        }
        let (title, words): (String, &RawValue) = given.shaped()?;
        Ok(Self::Titled(title, given.part(words, None)?))
    }
}
