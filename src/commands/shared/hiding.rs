//! The options and the output that `worksheet` and `book` share.

use std::num::NonZero;
use std::ops::Range;

use super::lexicon::{self, FileReading, ListReading};
use super::printing::{self, FORMAT_ALIASES, PrintOptions};
use super::series::SeriesOptions;
use crate::commands::fault::{Place, Result};
use crate::commands::job::{Content, Job, Outcome, Usage};
use crate::commands::request::{BankInput, Given, Input, Kind, Size, Value, Words, options};
use crate::{
    BoardParser, Directions, KeyFormat, KeyOptions, Level, ListOptions, Pages, Puzzle, Rules,
    WordBank, WorksheetKind, WorksheetOptions, report,
};

options! {
    pub(in crate::commands) struct HidingOptions {
        /// A word search, words that wind, or winding words that use every tile once
        /// [default: straight]
        kind: Option<WorksheetKind>,
        /// How hard a word search is: its directions, its crossings and its filler [default: medium]
        level: Option<Level>,
        /// How many different puzzles of a list [default: 1]
        count: Option<NonZero<usize>> => value("N"),
        /// Hide only so many of a list's words in each puzzle, and use them all evenly
        pick: Option<NonZero<usize>> => value("N"),
        series: SeriesOptions,
        /// Rows by columns [default: as small as is comfortable]
        size: Option<Size> => value("RxC"),
        /// Which ways straight words run, by compass point, or all [default: by --level]
        directions: Option<Directions> => value("POINTS"),
        /// Every third letter that the words of a word search leave over spells this
        message: Option<String> => value("TEXT"),
        /// With --kind cover, this word touches two opposite sides
        span: Option<String> => value("WORD"),
        /// Print each word's clue in its place
        clues: bool,
        /// Leave the list of words off the puzzle
        no_bank: bool,
        /// The filler never spells these words, nor the rude ones that are kept from children
        avoid: Vec<Words> => value("NAME|FILE"),
        _always: AlwaysSafe => program_only(),
        filler: Filler => under("Dictionary"),
    }
}

options! {
    pub(in crate::commands) struct SheetOptions {
        print: PrintOptions => under("Pages"),
        /// The form of the results [default: from the extension of -o, else text]
        format: Option<SheetFormat> => argument().under("Output").also_accepts(FORMAT_ALIASES),
    }
}

options! {
    pub(in crate::commands) struct Filler {
        /// Draw the filler from the letters of this dictionary or word list [default: the language's]
        dictionary: Option<Words> => value("NAME|FILE").argument(),
        lists: ListReading,
        files: FileReading,
    }
}

options! {
    /// A teacher may well ask for what every worksheet is, so these are taken and change nothing.
    #[expect(dead_code)]
    pub(in crate::commands) struct AlwaysSafe {
        family_safe: bool,
        for_children: bool,
    }
}

pub(in crate::commands) enum SheetFormat {
    Json,
    Pages(KeyFormat),
}

impl Value for SheetFormat {
    const WANTED: &str = "a string";
    const KIND: Kind = Kind::Choice;

    fn choices() -> Vec<&'static str> {
        KeyFormat::names().chain(["json"]).collect()
    }

    fn read(given: Given) -> Result<Self> {
        let is_json = given.shaped::<String>()?.eq_ignore_ascii_case("json");
        if is_json { Ok(Self::Json) } else { given.parsed().map(Self::Pages) }
    }
}

/// What is to be written, and how it looks.
pub struct SheetOutput {
    /// `None` is JSON.
    pub format: Option<KeyFormat>,
    pub options: KeyOptions,
}

impl SheetOptions {
    pub fn settle(self, job: &mut Job) -> Result<SheetOutput> {
        let format = match (self.format, job.host.destination().ending().as_deref()) {
            (Some(SheetFormat::Json), _) | (None, Some("json" | "jsonl")) => None,
            (Some(SheetFormat::Pages(format)), _) => Some(format),
            (None, _) => Some(printing::format(None, job)?),
        };
        Ok(SheetOutput {
            format,
            options: self.print.settle(format.unwrap_or(KeyFormat::Svg), job)?,
        })
    }
}

pub fn write_json(puzzles: &[Puzzle], pages: Pages, job: &mut Job) -> Result<Outcome> {
    job.answer(Content::Json, puzzles.iter().map(|puzzle| report::puzzle_pages(puzzle, pages)))
}

/// The options, with the files that they name read.
pub struct Hiding {
    pub options: WorksheetOptions,
    /// How the words to hide are read.
    pub reading: ListOptions,
    pub series: SeriesOptions,
    pub indices: Range<u64>,
}

impl HidingOptions {
    pub fn settle(mut self, job: &mut Job) -> Result<Hiding> {
        let filler = self.filler;
        let mut reading = filler.lists.with(filler.files);
        // The column and the layout describe the words to hide, and no other file.
        let mut plain = ListOptions {
            language: reading.language,
            encoding: reading.encoding.clone(),
            parts: reading.parts.clone(),
            ..ListOptions::default()
        };
        let mut options = WorksheetOptions::default();
        if let Some(words) = filler.dictionary {
            let dictionary = job.load(words, &plain)?;
            plain.language = (!dictionary.assumes_english()).then(|| dictionary.language());
            reading.language = plain.language;
            // A package attaches a dictionary unasked. A built-in one then gives only the language.
            let is_chosen = job.front_end.is_program() || dictionary.familiar().is_none();
            options.dictionary = is_chosen.then_some(dictionary);
        }
        plain.every_word = true;
        for words in lexicon::given(self.avoid) {
            options.avoid.push(job.load_avoided(words, &plain)?);
        }
        options.silhouette = self.series.take_silhouette();
        if let Some(shape) = self.series.shape.take() {
            let parser = BoardParser::new(plain.language.unwrap_or_default(), &Rules::classic());
            options.shape =
                Some(job.board(shape.input, Place::Option("shape", None), parser, &plain)?);
        }
        options.kind = self.kind.unwrap_or_default();
        options.size = self.size.map(|size| size.0);
        options.directions = self.directions;
        options.message = self.message;
        options.span = self.span;
        options.clues = self.clues;
        options.cancel = job.cancel();
        options.level = self.level.unwrap_or_default();
        options.pick = self.pick.map(NonZero::get);
        options.no_bank = self.no_bank;
        let indices = self.series.indices(self.count.map_or(1, NonZero::get) as u64, job)?;
        Ok(Hiding { options, reading, series: self.series, indices })
    }
}

impl Hiding {
    /// One bank of the words of all these lists.
    pub fn bank(&self, lists: Vec<BankInput>, job: &mut Job) -> Result<WordBank> {
        let language = self.reading.list_language()?;
        let mut bank = WordBank::new(language).assuming_english(self.reading.language.is_none());
        for list in lists {
            match list {
                BankInput::Listed(entries) => {
                    for (entry, clue) in
                        entries.iter().filter(|(entry, _)| !entry.trim().is_empty())
                    {
                        bank.add(entry, clue.as_deref())?;
                    }
                }
                BankInput::File(input) => {
                    let reading = self.reading_of(&input);
                    bank.add_list(
                        job.reader(input, "the words", &reading, Usage::Whole)?,
                        &reading,
                    )?;
                }
            }
        }
        Ok(bank)
    }

    /// No encoding applies to a string.
    pub fn reading_of(&self, input: &Input) -> ListOptions {
        let mut reading = self.reading.clone();
        reading.encoding.take_if(|_| matches!(input, Input::Text(_)));
        reading
    }
}
