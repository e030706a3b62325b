//! `gridlex worksheet`

use super::command::{Command, Run};
use super::fault::Result;
use super::job::{Job, Outcome};
use super::request::{BankInput, options};
use super::shared::hiding::{self, HidingOptions, SheetOptions};
use super::shared::printing;
use crate::text::one_line;
use crate::{Key, Worksheet};

pub(super) static COMMAND: Command = Command::new::<MakeWorksheet>(
    "worksheet",
    "Hide your own words in word searches and other puzzles, with their keys",
)
.with_examples(
    "Examples:
  gridlex worksheet friend because people \"ice cream\" -o search.pdf
  gridlex worksheet --words spellings.csv --count 30 --per-page 2 -o week.pdf
  gridlex worksheet --words spellings.csv --clues --kind cover -o cover.html
  gridlex worksheet --words spellings.csv --pick 8 --shape star -o star.pdf

The exit status is 1 if the words do not fit the size or the shape.",
);

options! {
    struct MakeWorksheet {
        /// Words or quoted phrases to hide [default: the list on standard input]
        entries: Vec<String> => positional("WORD").program_only(),
        /// Hide the words of this list; a second column holds clues
        words: Vec<BankInput> => value("FILE").argument(),
        hiding: HidingOptions,
        sheets: SheetOptions,
    }
}

impl Run for MakeWorksheet {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        job.expect_words(&self.entries, "words")?;
        let output = self.sheets.settle(job)?;
        let hiding = self.hiding.settle(job)?;
        let mut lists = self.words;
        if self.entries.is_empty() && lists.is_empty() {
            let wanted =
                format!("the words to hide, or a list of them with {}", job.mention("words"));
            lists.push(BankInput::File(job.piped("words", &wanted)?));
        }
        let typed = self.entries.iter().flat_map(|entries| entries.split(','));
        lists.insert(0, BankInput::Listed(typed.map(|entry| (entry.to_owned(), None)).collect()));
        let bank = hiding.bank(lists, job)?;
        job.tell(bank.messages());
        let worksheet = Worksheet::new(&bank, &hiding.options, hiding.series.seed(job))?;
        job.tell(worksheet.messages());
        let mut puzzles = worksheet.different_puzzles(hiding.indices)?;
        let title = output.options.title.as_deref().map(one_line);
        puzzles.iter_mut().for_each(|puzzle| puzzle.title.clone_from(&title));
        match output.format {
            Some(format) => {
                printing::print(&Key::of_puzzles(puzzles, output.options)?, format, job)
            }
            None => hiding::write_json(&puzzles, output.options.pages, job),
        }
    }
}
