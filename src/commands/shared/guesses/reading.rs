//! Opening the file of guesses, and deciding whether `--column` and `--read-as` describe it.

use gridlex_base::prelude::*;
use gridlex_lists::TextReaderExt;
use gridlex_lists::list::{GuessReader, GuessTable, ReadOptions, Splitting};

use crate::commands::fault::{Fault, Result};
use crate::commands::job::{Job, Usage};
use crate::commands::request::{Input, Words};
use crate::commands::shared::lexicon::{DictionaryOptions, HouseWords, Lexicon};
use crate::{ListOptions, Message, Setting, Source, TextReader};

/// Which lists `--column` and `--read-as` describe.
#[derive(Clone, Copy, PartialEq)]
pub enum Described {
    Guesses,
    /// The dictionary, which is itself a word list.
    Dictionary,
    /// The lists of `--add` and `--exclude`, and a file of guesses too if it can be read so.
    HouseWords,
}

/// Loads the dictionary. Beside house words, and if the job `has_file` of guesses, the options
/// describe whichever lists they fit.
pub fn load(
    has_file: bool,
    words: DictionaryOptions,
    job: &mut Job,
) -> Result<(Lexicon, Described)> {
    if !job.front_end.is_program() {
        return Ok((words.load(job)?, Described::Guesses));
    }
    let reading = words.lists.with(words.files);
    let spare_main = copies(words.dictionary.as_slice());
    let spare_house = copies(&words.house.add).zip(copies(&words.house.exclude));
    let main = sources(Vec::from_iter(words.dictionary), job)?;
    let has_house = !words.house.add.is_empty() || !words.house.exclude.is_empty();
    let described = match reading.column.is_some() || reading.read_as.is_some() {
        _ if main.iter().any(Source::is_list) => Described::Dictionary,
        true if has_house => Described::HouseWords,
        _ => Described::Guesses,
    };
    let fault = match words.house.apply(main, &reading, job) {
        Ok(dictionary) => return Ok((Lexicon { dictionary, reading }, described)),
        Err(fault) => fault,
    };
    match (described, spare_main, spare_house) {
        (Described::HouseWords, Some(main), Some((add, exclude))) if has_file => {
            let undescribed = ListOptions { column: None, read_as: None, ..reading.clone() };
            let main = sources(main, job)?;
            let dictionary = HouseWords { add, exclude }.apply(main, &undescribed, job);
            let dictionary = dictionary.map_err(|_| fault)?;
            Ok((Lexicon { dictionary, reading }, Described::Guesses))
        }
        (Described::Dictionary, ..) if has_file && reading.column.is_some() => match fault {
            Fault::Library(error, place) => {
                let advice = "for the guesses' column, give --words-column";
                Err(Fault::Library(error.advising(advice.into()), place))
            }
            fault => Err(fault),
        },
        _ => Err(fault),
    }
}

fn sources(lists: Vec<Words>, job: &mut Job) -> Result<Vec<Source<'static>>> {
    lists.into_iter().map(|words| job.source(words)).collect()
}

/// The same lists again, unless one is a pipe, which can be read only once.
fn copies(lists: &[Words]) -> Option<Vec<Words>> {
    let copy = |words: &Words| match words {
        Words::Loaded(dictionary) => Some(Words::Loaded(dictionary.clone())),
        Words::File(Input::Path(path)) if path.is_file() || !path.exists() => {
            Some(Words::File(Input::Path(path.clone())))
        }
        _ => None,
    };
    lists.iter().map(copy).collect()
}

/// A file of guesses that is open, and how it is set out.
pub struct GuessFile {
    text: TextReader<'static>,
    layout: ReadOptions,
    splitting: Splitting,
    /// Its size in bytes, if that is known.
    pub length: Option<u64>,
}

impl GuessFile {
    pub fn open(
        input: Input,
        words_column: Option<String>,
        splitting: Splitting,
        reading: &ListOptions,
        described: Described,
        job: &mut Job,
    ) -> Result<Self> {
        let mut open = |input| job.reader(input, "the guesses", reading, Usage::Streamed);
        let mut layout = reading.for_layouts();
        layout.column = words_column.clone().or(layout.column);
        let is_described = match (described, &input) {
            (Described::Guesses, _) => true,
            (Described::HouseWords, Input::Path(path)) if path.is_file() => {
                let trial = open(Input::Path(path.clone()))?;
                GuessReader::new(trial, layout.clone(), splitting).next_lines().is_ok()
            }
            _ => false,
        };
        if !is_described {
            layout.column = words_column;
            layout.read_as = None;
        }
        let length = input.length();
        Ok(Self { text: open(input)?, layout, splitting, length })
    }

    /// Whether the user has said how it is set out.
    pub fn is_described(&self) -> bool {
        self.layout.column.is_some() || self.layout.read_as.is_some()
    }

    /// For results that come only at the end, a pipe is read as a file is.
    pub fn unhurried(self) -> Self {
        Self { text: self.text.unhurried(), ..self }
    }

    pub fn raw_lines(self) -> TextReader<'static> {
        self.text
    }

    pub fn guesses(self) -> GuessReader<'static> {
        GuessReader::new(self.text, self.layout, self.splitting)
    }

    pub fn table(self) -> crate::Result<GuessTable> {
        GuessTable::read(self.text, self.layout, self.splitting)
    }
}

/// The readers' messages name `--column`. This one names `--words-column` in its place.
pub fn naming_words_column(message: &Message, job: &Job) -> Message {
    let reworded = Message::from(message.worded(|setting| match setting {
        Setting::Column => job.mention("words_column"),
        _ => job.mention(setting.name()),
    }));
    if message.is_warning() { reworded.warning() } else { reworded }
}

/// The same for an error.
pub fn blaming_words_column(fault: Fault, job: &Job) -> Fault {
    match &fault {
        Fault::Library(error, _) if error.message().settings().any(|it| it == Setting::Column) => {
            let text = naming_words_column(error.message(), job).to_string();
            Fault::of_option("words_column", text)
        }
        _ => fault,
    }
}
