//! `gridlex find`

use super::command::{Command, Run};
use super::fault::{Fault, Result};
use super::job::{Job, Outcome, Usage};
use super::request::{BankInput, BoardInput, Given, Input, Kind, Value, Words, options};
use super::shared::game::GameOptions;
use super::shared::lexicon::{FileReading, ListReading};
use super::shared::printing::{self, PrintOptions};
use super::shared::style::{FormatName, FormatOption, Style};
use crate::message::MessageExt;
use crate::report::{self, terminal};
use crate::text::quote;
use crate::{Findings, KeyFormat, KeyOptions, ListOptions, Message, Pages, WordSearchReader};

pub(super) static COMMAND: Command =
    Command::new::<Find>("find", "Solve a word search: find each word of its bank in its grid")
        .with_examples(
            "Examples:
  gridlex find pond.txt
  gridlex find pond.txt frog \"lily pad\" --directions e,s --format json
  gridlex find icecream/yoyocatx \"ice cream\" yo-yo cat
  gridlex find pond.txt -o key.pdf

The rules are word-search unless --rules is given. The exit status is 1 if any word is missing.",
        );

/// A page's warning names no more of the entries that it lacks.
const MAX_NAMED: usize = 10;

options! {
    struct Find {
        /// A file with the grid and perhaps its bank, or rows joined by / [default: standard input]
        board: Option<BoardInput> => positional("PUZZLE"),
        /// Words or quoted phrases to find [default: the bank in the puzzle]
        entries: Vec<String> => positional("WORD").program_only(),
        /// Find the words of this list; - is standard input
        words: Vec<BankInput> => value("FILE").argument(),
        game: GameOptions => under("Board and rules"),
        /// A package attaches its dictionary, which gives only the language
        dictionary: Option<Words> => argument().packages_only(),
        lists: ListReading => under("Reading"),
        files: FileReading => under("Reading"),
        print: PrintOptions => under("Pages"),
        /// The form of the results [default: from the extension of -o, or text on a terminal, else
        /// plain]
        format: Option<FindFormat> => argument().under("Output").also_accepts(&["htm", "markdown"]),
    }
}

#[derive(Clone, Copy)]
enum FindFormat {
    Listed(FormatName),
    Pages(KeyFormat),
}

impl Value for FindFormat {
    const WANTED: &str = "a string";
    const KIND: Kind = Kind::Choice;

    fn choices() -> Vec<&'static str> {
        FormatName::names().chain(KeyFormat::names().filter(|&name| name != "text")).collect()
    }

    fn read(given: Given) -> Result<Self> {
        let name = given.shaped::<String>()?;
        let format = name.parse().map(Self::Listed).ok().or_else(|| Self::pages(&name));
        let unknown = || crate::names::unknown("format is", &name, Self::choices().into_iter());
        format.ok_or_else(|| unknown().into())
    }
}

impl FindFormat {
    /// The format of pages that a name or a file's ending stands for. `text` is the marked grid.
    fn pages(name: &str) -> Option<Self> {
        name.parse().ok().filter(|&format| format != KeyFormat::Text).map(Self::Pages)
    }
}

enum Output {
    Listed(Style),
    Pages(KeyFormat, Box<KeyOptions>),
}

impl Output {
    fn choose(format: Option<FindFormat>, print: PrintOptions, job: &mut Job) -> Result<Self> {
        let of_name = || FindFormat::pages(&job.host.destination().ending()?);
        let format = match format.or_else(of_name) {
            Some(FindFormat::Pages(format)) => {
                let pages = print.pages.unwrap_or(Pages::Key);
                let options = KeyOptions { pages, ..print.settle(format, job)? };
                return Ok(Self::Pages(format, Box::new(options)));
            }
            Some(FindFormat::Listed(name)) => Some(name),
            None => None,
        };
        FormatOption { format }.style(job).map(Self::Listed)
    }

    fn write(self, findings: &Findings, job: &mut Job) -> Result<Outcome> {
        match self {
            Self::Listed(style) => {
                let text = match style.terminal() {
                    Some(terminal) => terminal::findings::write(findings, terminal),
                    None => report::findings(style.format(), findings),
                };
                job.answer(style.content(), [text])
            }
            // Printing would treble the size of the npm package's core module.
            Self::Pages(format, options) if cfg!(feature = "pdf") => {
                job.tell(left_off_pages(findings).as_slice());
                printing::print(&findings.key(*options)?, format, job)
            }
            Self::Pages(..) => Err(Fault::of_option("format", "this build cannot print pages")),
        }
    }
}

fn left_off_pages(findings: &Findings) -> Option<Message> {
    let missing = findings.missing();
    let names = Vec::from_iter(missing.iter().take(MAX_NAMED).map(|entry| quote(&entry.text)));
    let more = if missing.len() > MAX_NAMED { " and more" } else { "" };
    let warning = format!("not in the grid, and so not on the page: {}{more}", names.join(", "));
    (!missing.is_empty()).then(|| Message::from(warning).warning())
}

/// Whether text that would make a row with a hole is far more likely the name of a missing file.
fn names_a_page(text: &str) -> bool {
    let ending = text.rsplit_once('.').filter(|_| !text.contains('\n'));
    ending.is_some_and(|(_, ending)| FindFormat::pages(&ending.to_ascii_lowercase()).is_some())
}

impl Run for Find {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        job.expect_words(&self.entries, "words")?;
        if self.game.min_length.is_some() {
            let fix = format!("leave {} out", job.mention("min_length"));
            return Err(Fault::of_option("min_length", format!("every entry is sought; {fix}")));
        }
        let output = Output::choose(self.format, self.print, job)?;
        let game = self.game.settle_from("word-search".parse()?, None, None, job)?;
        let mut reading = self.lists.with(self.files);
        if let Some(words) = self.dictionary.filter(|_| reading.language.is_none()) {
            let dictionary = job.load(words, &ListOptions::default())?;
            reading.language = (!dictionary.assumes_english()).then(|| dictionary.language());
        }
        // Each file is opened with its encoding, which does not apply to a string.
        let decoded = ListOptions { encoding: None, ..reading.clone() };
        let mut reader = WordSearchReader::new(game.rules, &decoded).with_cancel(job.cancel());
        if let Some((rows, columns)) = game.size {
            reader = reader.size(rows, columns);
        }
        let typed = self.entries.iter().flat_map(|entries| entries.split(','));
        typed.filter(|entry| !entry.trim().is_empty()).try_for_each(|entry| reader.seek(entry))?;
        for list in self.words {
            match list {
                BankInput::Listed(entries) => {
                    let filled = entries.iter().filter(|(entry, _)| !entry.trim().is_empty());
                    filled.into_iter().try_for_each(|(entry, _)| reader.seek(entry))?;
                }
                BankInput::File(Input::Text(text)) if text.trim().is_empty() => {}
                BankInput::File(input) => {
                    reader.seek_list(job.reader(input, "the words", &reading, Usage::Whole)?)?;
                }
            }
        }
        let input = match self.board {
            Some(BoardInput { input: Input::Text(name), .. }) if names_a_page(&name) => {
                return Err(Fault::plain(format!(
                    "{name}: no such file; check the name and the folder"
                )));
            }
            Some(board) => board.input,
            None => job.piped("board", "a puzzle: a file with its grid, or rows joined by /")?,
        };
        let search = reader.read(job.reader(input, "the puzzle", &reading, Usage::Whole)?)?;
        job.tell(search.messages());
        let findings = search.solve()?;
        job.tell(findings.messages());
        output.write(&findings, job)?;
        Ok(if findings.missing().is_empty() { Outcome::Done } else { Outcome::No })
    }
}
