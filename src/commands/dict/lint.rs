//! `gridlex dict lint`

use std::ops::ControlFlow;

use crate::commands::command::{Command, Run};
use crate::commands::fault::Result;
use crate::commands::job::{Job, Outcome};
use crate::commands::request::{Words, options};
use crate::commands::shared::lexicon::{FileReading, ListReading};
use crate::commands::shared::style::FormatOption;
use crate::report::{self, counted, terminal::text};

pub(super) static COMMAND: Command =
    Command::new::<LintList>("dict lint", "Print every doubtful entry of a word list")
        .with_examples(
            "Examples:
  gridlex dict lint words.txt --format csv

The exit status is 1 if any entry is doubtful.",
        );

options! {
    struct LintList {
        /// A word list; - is standard input
        list: Words => positional("LIST"),
        lists: ListReading => under("Dictionary"),
        files: FileReading => under("Dictionary"),
        format: FormatOption,
    }
}

impl Run for LintList {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let list = job.source(self.list)?;
        let style = self.format.style(job)?;
        job.begin(style.content())?;
        // The header waits, so that a list that cannot be read prints nothing.
        let mut unwritten: String = report::doubts(style.format(), &[]).collect();
        let mut written = Ok(());
        let mut problems = 0;
        let lint = list.lint_each(&self.lists.with(self.files), |doubt| {
            problems += 1;
            match style.terminal() {
                Some(terminal) => unwritten = text::doubt(&doubt, terminal),
                None => report::doubt(style.format(), &doubt, &mut unwritten),
            }
            written = job.write(&unwritten);
            unwritten.clear();
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        written?;
        let lint = lint?;
        job.write(unwritten)?;
        job.finish()?;
        job.tell(&lint.messages);
        job.remark(format!(
            "{} in {}",
            counted(problems, "problem"),
            counted(lint.entries, "entry")
        ));
        Ok(if problems == 0 { Outcome::Done } else { Outcome::No })
    }
}
