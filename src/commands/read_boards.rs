//! The boards of a batch in the plain notation, a line each.

use std::fmt::Write;

use super::command::{Command, Run};
use super::fault::Result;
use super::job::{Content, Job, Outcome};
use super::request::options;
use super::shared::batch::{BatchOptions, Entries};
use crate::Board;

pub(super) static COMMAND: Command =
    Command::new::<ReadBoards>("read boards", "Read many boards without solving them");

options! {
    struct ReadBoards {
        batch: BatchOptions,
    }
}

impl Run for ReadBoards {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let (stream, _) = self.batch.open(job)?;
        job.begin(Content::Text)?;
        let task = |boards: &[Board], entries: &mut Entries<()>| {
            boards.iter().all(|board| {
                entries.enter(|out| {
                    writeln!(out, "{board}").expect("a String takes any text");
                    Ok(())
                })
            });
        };
        stream.run(|| task, Ok, job)?;
        job.finish()
    }
}
