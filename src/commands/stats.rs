//! `gridlex stats`

use std::sync::{Arc, Mutex};

use super::command::{Command, Run};
use super::fault::Result;
use super::job::{Job, Outcome};
use super::request::options;
use super::shared::batch::{BatchOptions, Entries};
use super::shared::style::FormatOption;
use crate::report::{self, terminal};
use crate::{Board, Stats};

pub(super) static COMMAND: Command =
    Command::new::<SumUp>("stats", "Sum up the counts, the scores and the words of many boards")
        .with_examples(
            "Examples:
  gridlex stats --batch boards.txt
  gridlex generate --count 1000000 | gridlex stats --batch - --format json",
        );

options! {
    struct SumUp {
        batch: BatchOptions,
        format: FormatOption,
    }
}

impl Run for SumUp {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        const HELD: &str = "a panic ends the run";
        let style = self.format.style(job)?;
        let (stream, new_solver) = self.batch.open(job)?;
        stream.warm_up(&mut new_solver())?;
        job.begin(style.content())?;
        // Each thread has a share of its own, so none waits for a lock.
        let shares = Mutex::new(Vec::new());
        let new_task = || {
            let share = Arc::new(Mutex::new(Stats::new(new_solver())));
            shares.lock().expect(HELD).push(Arc::clone(&share));
            move |boards: &[Board], entries: &mut Entries<()>| {
                let mut failures = share.lock().expect(HELD).add(boards).into_iter().peekable();
                // They are all counted now, so all are entered, whatever the room.
                for index in 0..boards.len() {
                    let failure = failures.next_if(|failure| failure.0 == index);
                    entries.enter(|_| failure.map_or(Ok(()), |(_, error)| Err(error)));
                }
            }
        };
        let summary = || {
            let mut stats = Stats::new(new_solver());
            for share in shares.lock().expect(HELD).iter() {
                stats.merge(&share.lock().expect(HELD))?;
            }
            Ok(match style.terminal() {
                Some(screen) => terminal::stats::text(&stats, screen),
                None => report::stats(style.format(), &stats),
            }?)
        };
        stream.run(new_task, Ok, job)?.finish(summary, job)?;
        Ok(Outcome::Done)
    }
}
