//! Each board's number of words and score, as numbers that a package can make arrays of.

use super::command::{Command, Run};
use super::fault::Result;
use super::job::{Job, Outcome};
use super::request::options;
use super::shared::batch::{BatchOptions, Entries};
use crate::{Board, Totals};

pub(super) static COMMAND: Command =
    Command::new::<Score>("totals", "Count and score the words of each of many boards");

options! {
    struct Score {
        batch: BatchOptions,
    }
}

impl Run for Score {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let (stream, new_solver) = self.batch.open(job)?;
        stream.warm_up(&mut new_solver())?;
        let new_task = || {
            let mut solver = new_solver();
            move |boards: &[Board], entries: &mut Entries<Totals>| {
                solver.batch_from(entries.start(), boards).all(|totals| entries.enter(|_| totals));
            }
        };
        let mut all = Vec::new();
        let keep = |totals| {
            all.push(totals);
            Ok(())
        };
        stream.run(new_task, keep, job)?;
        Ok(Outcome::Totals(all))
    }
}
