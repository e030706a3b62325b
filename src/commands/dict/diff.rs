//! `gridlex dict diff`

use crate::Change;
use crate::commands::command::{Command, Run};
use crate::commands::fault::Result;
use crate::commands::job::{Job, Outcome};
use crate::commands::request::{Words, options};
use crate::commands::shared::lexicon::{FileReading, ListReading};
use crate::commands::shared::style::FormatOption;
use crate::report::{self, counted};

pub(super) static COMMAND: Command =
    Command::new::<Diff>("dict diff", "Print the words that only one of two lists or dictionaries has")
        .with_examples(
            "Examples:
  gridlex dict diff words.txt en-common

A word is marked - if only OLD has it, and + if only NEW has it. The exit status is 1 if they differ.",
        );

options! {
    struct Diff {
        /// A word list or a dictionary
        old: Words => positional("OLD"),
        /// Another
        new: Words => positional("NEW"),
        lists: ListReading => under("Dictionary"),
        files: FileReading => under("Dictionary"),
        format: FormatOption,
    }
}

impl Run for Diff {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let are_unread = [&self.old, &self.new].map(|words| !matches!(words, Words::Loaded(_)));
        let reading = self.lists.with(self.files);
        let (old, new) = job.source(self.old)?.load_with(job.source(self.new)?, &reading)?;
        for (dictionary, _) in [&old, &new].into_iter().zip(are_unread).filter(|pair| pair.1) {
            job.tell(dictionary.messages());
        }
        let mut removed = 0;
        let mut added = 0;
        let changes = old.diff(&new)?.inspect(|change| match change {
            Change::Removed(_) => removed += 1,
            Change::Added(_) => added += 1,
        });
        let style = self.format.style(job)?;
        job.answer(style.content(), report::changes(style.format(), changes))?;
        let only = |count, name| format!("{} only in {name}", counted(count, "word"));
        job.remark(format!("{}, {}", only(removed, old.name()), only(added, new.name())));
        Ok(if removed + added == 0 { Outcome::Done } else { Outcome::No })
    }
}
