//! `gridlex stats`

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use gridlex::{Board, Solver, Stats, report};

use super::batch::{Batch, Sheet};
use crate::Status;
use crate::context::Context;
use crate::format::{self, FormatOption, Style};
use crate::options::{DictionaryOptions, GameOptions};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex stats --batch boards.txt
  gridlex generate --count 1000000 | gridlex stats --batch - --format json")]
pub struct Args {
    /// A board on each line; - is standard input
    #[arg(long, value_name = "FILE")]
    batch: PathBuf,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    dictionary: DictionaryOptions,
    #[command(flatten)]
    format: FormatOption,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    const HELD: &str = "a panic ends the run";
    let dictionary = args.dictionary.load(context)?;
    let rules = args.game.rules()?;
    let new_solver = || Solver::new(&dictionary, rules);
    let style = context.style(&args.format)?;
    let batch = Batch {
        path: &args.batch,
        reading: &args.dictionary.reading(),
        parser: args.game.parser(&dictionary)?,
        result_bytes: 1 << 20,
        printer: None,
    };
    batch.warm_up(new_solver())?;
    // Each worker has a share of its own, so none waits for a lock.
    let shares = Mutex::new(Vec::new());
    let new_job = || {
        let share = Arc::new(Mutex::new(Stats::new(new_solver())));
        shares.lock().expect(HELD).push(Arc::clone(&share));
        move |boards: &[Board], sheet: &mut Sheet| {
            let mut failures = share.lock().expect(HELD).add(boards).into_iter().peekable();
            // They are all counted now, so all are entered, whatever the room.
            for index in 0..boards.len() {
                let failure = failures.next_if(|failure| failure.0 == index);
                sheet.enter(|_| failure.map_or(Ok(()), |(_, error)| Err(error)));
            }
        }
    };
    let summary = || {
        let mut stats = Stats::new(new_solver());
        for share in shares.lock().expect(HELD).iter() {
            stats.merge(&share.lock().expect(HELD))?;
        }
        match style {
            Style::Text(terminal) => format::stats::text(&stats, terminal),
            Style::Data(format) => report::stats(format, &stats),
        }
    };
    batch.run(new_job, summary, context)
}
