//! `gridlex prove`

use std::time::Duration;

use super::command::{Command, Run};
use super::fault::{Fault, Result};
use super::job::{Job, Outcome, Usage};
use super::request::{ProgressFile, Shard, options};
use super::shared::answers::Answerer;
use super::shared::game::GameOptions;
use super::shared::lexicon::DictionaryOptions;
use super::shared::printers::AnswerPrinter;
use super::shared::style::{FormatOption, Style};
use crate::message::Count;
use crate::report::{self, counted, grouped, terminal};
use crate::search::BatchStart;
use crate::{Proof, Solver};

const ESTIMATE_TIME: Duration = Duration::from_secs(10);
/// From this many cells on, one sample may take longer than [`ESTIMATE_TIME`].
const SLOW_SAMPLE_CELLS: usize = 13;

pub(super) static COMMAND: Command =
    Command::new::<Prove>("prove", "List every board of a size that scores at least so much")
        .with_examples(
            "Examples:
  gridlex prove --size 2x2 --at-least 18
  gridlex prove --size 2x3 --at-least 130 --shard 1/4 --progress-file 1.progress
  gridlex prove --size 2x3 --at-least 130 --estimate

Each board stands for its rotations and mirror images. The time grows steeply
with the cells: on one core, seconds for 3x3, an hour for 3x4, months for 4x4.",
        );

options! {
    struct Prove {
        /// The lowest score to list
        at_least: Option<u64> => value("SCORE").required(),
        /// Search only the Kth of N shares of the boards, from 1
        shard: Option<Shard> => value("K/N"),
        /// Keep the work in this file as it is done, and go on from what it has
        progress_file: Option<ProgressFile> => value("FILE").excludes(&["estimate"]),
        /// Predict the processor time from a sample, and list no boards
        estimate: bool => argument(),
        /// How many seconds to sample for an estimate; it also waits for eight samples [default: 10]
        time_limit: Option<Duration> => value("SECONDS"),
        game: GameOptions => under("Board and rules"),
        words: DictionaryOptions => under("Dictionary"),
        format: FormatOption,
    }
}

impl Run for Prove {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let needs = |option, what: &str| {
            Fault::of_option(option, format!("give {}, {what}", job.mention(option)))
        };
        let at_least =
            self.at_least.ok_or_else(|| needs("at_least", "the lowest score to list"))?;
        let size = self.game.size.as_ref().ok_or_else(|| needs("size", "as in 3x3"))?.0;
        if self.time_limit.is_some() && !self.estimate {
            let why =
                format!("since a proof runs to its end whatever {} is", job.mention("time_limit"));
            return Err(needs("estimate", &why));
        }
        let dictionary = self.words.load(job)?.dictionary;
        let rules = self.game.settle(None, None, job)?.rules;
        let style = self.format.style(job)?;
        let Shard(number, count) = self.shard.unwrap_or(Shard(1, 1));
        let mut proof = Proof::new(&dictionary, rules, size, at_least)?
            .shard(number, count)?
            .with_cancel(job.cancel());
        if self.estimate {
            if size.0 * size.1 >= SLOW_SAMPLE_CELLS {
                let wait =
                    "an estimate waits for eight samples, which at this size may take minutes";
                job.remark(wait.to_owned());
            }
            return estimate(&proof, self.time_limit.unwrap_or(ESTIMATE_TIME), style, job);
        }
        if let Some(ProgressFile(path)) = &self.progress_file {
            let parts = proof.parts_left();
            proof = proof.with_progress_file(path)?;
            job.host.opened(path, Usage::Streamed);
            let done = parts - proof.parts_left();
            if done > 0 {
                job.remark(format!(
                    "the progress file has {} of {}",
                    grouped(done),
                    counted(parts, "part")
                ));
            }
        }

        // An output that cannot be written must be known before the work, and not after it.
        job.begin(style.content())?;
        job.expect_work(Some(proof.parts_left()));
        let hooks = job.hooks.clone();
        let boards = proof.run(|done, total| {
            hooks.report(done, Some(total), format_args!("{:#}", Count::of(done, "part")));
        })?;

        let mut printer = AnswerPrinter::new(style, &dictionary, &rules);
        printer.writer.summary = true;
        printer.writer.batch = true;
        let solver = Solver::new(&dictionary, rules).with_cancel(job.cancel());
        let mut answerer = Answerer { solver, selector: None, printer: &printer };
        let mut write_next = answerer.each_of(&boards, BatchStart::Afresh, None);
        let mut text = printer.writer.header().to_owned();
        boards.iter().try_for_each(|_| write_next(&mut text))?;
        job.write(text)?;
        job.finish()?;
        if boards.is_empty() {
            let searched = if count > 1 { " of this shard" } else { "" };
            job.remark(format!("no board{searched} scores {} or more", counted(at_least, "point")));
        }
        Ok(Outcome::Done)
    }
}

fn estimate(proof: &Proof, time: Duration, style: Style, job: &mut Job) -> Result<Outcome> {
    job.expect_work(None);
    let hooks = job.hooks.clone();
    let estimate = proof.estimate(time, |samples| {
        hooks.report(samples, None, format_args!("{:#}", Count::of(samples, "sample")));
    })?;
    let text = match style.terminal() {
        Some(_) => terminal::estimate::text(&estimate),
        None => report::estimate(style.format(), &estimate),
    };
    job.answer(style.content(), [text])
}
