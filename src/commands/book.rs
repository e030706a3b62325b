//! `gridlex book`

use super::command::{Command, Run};
use super::fault::{Fault, Result};
use super::job::{Job, Outcome, Usage};
use super::request::{Input, ListsInput, options};
use super::shared::hiding::{self, Hiding, HidingOptions, SheetOptions};
use super::shared::printing;
use crate::{Book, Key, KeyFormat};

pub(super) static COMMAND: Command = Command::new::<MakeBook>(
    "book",
    "Make a book with a puzzle for each of many lists, its contents and its keys",
)
.with_examples(
    "Examples:
  gridlex book year.md --name-line -o year.pdf
  gridlex book year.md --title \"Nature\" --paper 6x9in -o nature.pdf
  gridlex book spellings.csv year.md --level hard --shape heart -o book.pdf

A list is a file, or in a file a heading, a sheet of a workbook, or a value of a title column.
If any list fails, nothing is written. The exit status is then 1 if it is only that words do not fit.",
);

options! {
    struct MakeBook {
        /// Files that each hold one list or several [default: standard input]
        lists: Vec<ListsInput> => positional("LIST"),
        hiding: HidingOptions,
        sheets: SheetOptions,
        /// Give each puzzle a line for a name and a date
        name_line: bool => under("Pages").excludes(&["no_name_line"]),
    }
}

impl Run for MakeBook {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let mut output = self.sheets.settle(job)?;
        let hiding = self.hiding.settle(job)?;
        let mut lists = self.lists;
        if lists.is_empty() {
            lists.push(ListsInput::File(job.piped("lists", "one or more files of lists")?));
        }
        let mut book = Book::default();
        lists.into_iter().try_for_each(|list| add(list, &mut book, &hiding, job))?;
        book.is_for_pdf = output.format == Some(KeyFormat::Pdf);
        let made = book.puzzles(&hiding.options, hiding.series.seed(job), hiding.indices);
        job.tell(book.messages());
        let puzzles = made?;
        let Some(format) = output.format else {
            return hiding::write_json(&puzzles, output.options.pages, job);
        };
        output.options.title = output.options.title.or(book.title().map(str::to_owned));
        output.options.name_line = Some(self.name_line);
        drop(book);
        printing::print(&Key::of_book(puzzles, output.options)?, format, job)
    }
}

/// A list that cannot be read is kept as such, so that one error can name them all.
fn add(list: ListsInput, book: &mut Book, hiding: &Hiding, job: &mut Job) -> Result<()> {
    match list {
        ListsInput::Titled(title, words) => {
            book.add_read(&title, kept(hiding.bank(vec![words], job))?)
        }
        ListsInput::File(input) => {
            let reading = hiding.reading_of(&input);
            let is_named = match &input {
                Input::File { name, .. } => name.contains('.'),
                other => matches!(other, Input::Path(_)),
            };
            let reader = kept(job.reader(input, "the lists", &reading, Usage::Whole))?;
            book.add_opened(reader, &reading, is_named);
        }
    }
    Ok(())
}

/// Parts the library's errors, which are about one list, from those that end the command.
fn kept<T>(outcome: Result<T>) -> Result<crate::Result<T>> {
    match outcome {
        Err(Fault::Library(error, _)) => Ok(Err(error)),
        other => other.map(Ok),
    }
}
