//! `gridlex judge`

use std::ops::ControlFlow;

use super::command::{Command, Run};
use super::fault::Result;
use super::job::{Content, Job, Outcome, Usage};
use super::request::{Input, options};

pub(super) static COMMAND: Command =
    Command::new::<Judge>("judge", "Answer algospot's BOGGLE input format").with_examples(
        "The input is the number of cases; then for each, five rows of five capitals,
the number of words, and the words. Tiles may be reused.

Examples:
  echo 1 URLPM XPRET GIAET XTNZY XOQRS 2 PRETTY KARA | gridlex judge
  gridlex judge cases.txt",
    );

options! {
    struct Judge {
        /// The cases [default: standard input]
        file: Option<Input> => positional("FILE"),
    }
}

impl Run for Judge {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let input = self.file.unwrap_or(Input::Stdin);
        let reader = job.reader(input, "the cases", &Default::default(), Usage::Streamed)?;
        job.begin(Content::Text)?;
        let mut written = Ok(());
        crate::judge(reader, |word, is_found| {
            let ending = if is_found { " YES\n" } else { " NO\n" };
            written = job.write(word).and_then(|()| job.write(ending));
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        written?;
        job.finish()
    }
}
