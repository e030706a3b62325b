//! `gridlex worksheet`

use std::num::NonZero;

use super::command::{Command, Run};
use super::fault::{Place, Result};
use super::job::{Content, Job, Outcome, Usage};
use super::request::{BankInput, Given, Input, Kind, Size, Value, Words, options};
use super::shared::lexicon::{self, FileReading, ListReading};
use super::shared::printing::{self, FORMAT_ALIASES, PrintOptions};
use super::shared::series::SeriesOptions;
use crate::{
    BoardParser, Directions, Key, KeyFormat, ListOptions, Puzzle, Rules, WordBank, Worksheet,
    WorksheetKind, WorksheetOptions, report,
};

pub(super) static COMMAND: Command = Command::new::<MakeWorksheet>(
    "worksheet",
    "Hide your own words in word searches and other puzzles, with their keys",
)
.with_examples(
    "Examples:
  gridlex worksheet friend because people \"ice cream\" -o search.pdf
  gridlex worksheet --words spellings.csv --count 30 --per-page 2 -o week.pdf
  gridlex worksheet --words spellings.csv --clues --kind cover -o cover.html

The exit status is 1 if the words do not fit the size or the shape.",
);

options! {
    struct MakeWorksheet {
        hiding: Hiding,
        _always: AlwaysSafe => program_only(),
        print: PrintOptions => under("Pages"),
        filler: Filler => under("Dictionary"),
        /// The form of the results [default: from the extension of -o, else text]
        format: Option<SheetFormat> => argument().under("Output").also_accepts(FORMAT_ALIASES),
    }
}

options! {
    struct Hiding {
        /// Words or quoted phrases to hide [default: the list on standard input]
        entries: Vec<String> => positional("WORD").program_only(),
        /// Hide the words of this list; a second column holds clues
        words: Vec<BankInput> => value("FILE").argument(),
        /// A word search, words that wind, or winding words that use every tile once
        /// [default: straight]
        kind: Option<WorksheetKind>,
        /// How many different puzzles [default: 1]
        count: Option<NonZero<usize>> => value("N"),
        series: SeriesOptions,
        /// Rows by columns [default: as small as is comfortable]
        size: Option<Size> => value("RxC"),
        /// Which ways straight words run, by compass point, or all [default: e,s,se,ne]
        directions: Option<Directions> => value("POINTS"),
        /// Every third letter that the words of a word search leave over spells this
        message: Option<String> => value("TEXT"),
        /// With --kind cover, this word touches two opposite sides
        span: Option<String> => value("WORD"),
        /// Print each word's clue in its place
        clues: bool,
        /// The filler never spells these words, nor the rude ones that are kept from children
        avoid: Vec<Words> => value("NAME|FILE"),
    }
}

options! {
    struct Filler {
        /// Draw the filler from the letters of this dictionary or word list [default: the language's]
        dictionary: Option<Words> => value("NAME|FILE").argument(),
        lists: ListReading,
        files: FileReading,
    }
}

options! {
    /// A teacher may well ask for what every worksheet is, so these are taken and change nothing.
    #[expect(dead_code)]
    struct AlwaysSafe {
        family_safe: bool,
        for_children: bool,
    }
}

enum SheetFormat {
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

impl Run for MakeWorksheet {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        job.expect_words(&self.hiding.entries, "words")?;
        let chosen = match (self.format, job.host.destination().ending().as_deref()) {
            (Some(SheetFormat::Json), _) | (None, Some("json" | "jsonl")) => {
                let pages = self.print.pages.unwrap_or_default();
                let puzzles = self.hiding.puzzles(self.filler, job)?;
                let lines = puzzles.iter().map(|puzzle| report::puzzle_pages(puzzle, pages));
                return job.answer(Content::Json, lines);
            }
            (Some(SheetFormat::Pages(format)), _) => Some(format),
            (None, _) => None,
        };
        let format = printing::format(chosen, job)?;
        let options = self.print.settle(format, job)?;
        let key = Key::of_puzzles(self.hiding.puzzles(self.filler, job)?, options)?;
        printing::print(&key, format, job)
    }
}

impl Hiding {
    fn puzzles(mut self, filler: Filler, job: &mut Job) -> Result<Vec<Puzzle>> {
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
        let bank = read_bank(&self.entries, self.words, &reading, job)?;
        let worksheet = Worksheet::new(&bank, &options, self.series.seed(job))?;
        job.tell(worksheet.messages());
        let count = self.count.map_or(1, NonZero::get);
        Ok(worksheet.different_puzzles(self.series.indices(count as u64, job)?)?)
    }
}

fn read_bank(
    typed: &[String],
    mut lists: Vec<BankInput>,
    reading: &ListOptions,
    job: &mut Job,
) -> Result<WordBank> {
    if typed.is_empty() && lists.is_empty() {
        let wanted = format!("the words to hide, or a list of them with {}", job.mention("words"));
        lists.push(BankInput::File(job.piped("words", &wanted)?));
    }
    let typed = typed.iter().flat_map(|entries| entries.split(','));
    lists.insert(0, BankInput::Listed(typed.map(|entry| (entry.to_owned(), None)).collect()));
    let mut bank =
        WordBank::new(reading.list_language()?).assuming_english(reading.language.is_none());
    for list in lists {
        match list {
            BankInput::Listed(entries) => {
                for (entry, clue) in entries.iter().filter(|(entry, _)| !entry.trim().is_empty()) {
                    bank.add(entry, clue.as_deref())?;
                }
            }
            BankInput::File(input) => {
                let mut reading = reading.clone();
                reading.encoding.take_if(|_| matches!(input, Input::Text(_)));
                bank.add_list(job.reader(input, "the words", &reading, Usage::Whole)?, &reading)?;
            }
        }
    }
    job.tell(bank.messages());
    Ok(bank)
}
