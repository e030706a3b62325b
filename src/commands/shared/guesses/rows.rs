//! Judging rows in order, where they are counted first, come from memory or go into a workbook.

use std::borrow::Cow;
use std::collections::HashMap;

use gridlex_lists::list::{GuessRow, RowRole};

use super::judge::Judge;
use super::sheet::Sheet;
use super::summary::Summary;
use crate::commands::fault::Result;
use crate::commands::job::Job;
use crate::report::{Remarks, RowResult};
use crate::{Cell, Checked, GuessCounts};

/// Results are written, and progress is reported, after this many rows.
const ROWS_AT_ONCE: usize = 2_000;

/// A guess, or a row of the user's table that may hold one.
pub struct Row<'a> {
    guess: Option<Cow<'a, str>>,
    /// They are empty unless the table is kept.
    cells: Vec<String>,
    is_header: bool,
    /// How often the word came, if guesses were counted.
    times: Option<u64>,
}

impl<'a> Row<'a> {
    pub fn of_guess(guess: &'a str) -> Self {
        Self { guess: Some(guess.into()), cells: Vec::new(), is_header: false, times: None }
    }

    pub fn of_table(GuessRow { cells, role }: GuessRow) -> Self {
        let is_header = matches!(role, RowRole::Header);
        let guess = match role {
            RowRole::Guess(guess) => Some(guess.into()),
            RowRole::Header | RowRole::Other => None,
        };
        Self { guess, cells, is_header, times: None }
    }

    pub fn repeated(self, times: u64) -> Self {
        Self { times: Some(times), ..self }
    }

    fn guess(&self) -> Option<&str> {
        self.guess.as_deref()
    }
}

/// The first row of each distinct word, the commonest first. The rows that hold no guess stay above
/// them if they were above every guess, and otherwise go below. `rows` is called twice.
pub fn first_of_each_word<'r, Rows: Iterator<Item = Row<'r>>>(
    rows: impl Fn() -> Rows,
    counts: &mut GuessCounts,
) -> crate::Result<Vec<Row<'r>>> {
    for row in rows() {
        row.guess().map_or(Ok(()), |guess| counts.add(guess.trim()))?;
    }
    let places = counts.commonest_first().enumerate();
    let places: HashMap<_, _> = places.map(|(at, word)| (word.index, (at, word.times))).collect();
    let mut above = Vec::new();
    let mut firsts = Vec::from_iter((0..places.len()).map(|_| None));
    let mut below = Vec::new();
    let mut index = 0;
    for row in rows() {
        if row.guess().is_none() {
            if index == 0 {
                above.push(row)
            } else {
                below.push(row)
            }
            continue;
        }
        if let Some(&(at, times)) = places.get(&index) {
            firsts[at] = Some(row.repeated(times));
        }
        index += 1;
    }
    Ok(above.into_iter().chain(firsts.into_iter().flatten()).chain(below).collect())
}

/// Judges rows and writes them.
pub struct RowJudge<'a, 'j> {
    pub judge: &'j mut Judge<'a>,
    pub summary: &'j mut Summary,
    pub sheet: Sheet,
}

impl RowJudge<'_, '_> {
    /// `total` is the number of rows, if progress is to be reported.
    pub fn judge_all<'r>(
        &mut self,
        mut rows: impl Iterator<Item = Row<'r>>,
        total: Option<usize>,
        job: &mut Job,
    ) -> Result<()> {
        let mut done = 0;
        loop {
            let batch = Vec::from_iter(rows.by_ref().take(ROWS_AT_ONCE));
            if batch.is_empty() {
                return Ok(());
            }
            self.judge_batch(&batch)?;
            self.sheet.flush(job)?;
            done += batch.len() as u64;
            if let Some(total) = total {
                let label = self.summary.total();
                job.hooks.report(done, Some(total as u64), format_args!("{label}"));
            }
        }
    }

    fn judge_batch(&mut self, batch: &[Row]) -> crate::Result<()> {
        let Judge { checker, remarker, .. } = self.judge;
        remarker.look_ahead(&Vec::from_iter(batch.iter().filter_map(Row::guess).map(str::trim)))?;
        for row in batch {
            let Some(guess) = row.guess() else {
                let result = if row.is_header { RowResult::Header } else { RowResult::NoGuess };
                self.sheet.add(&row.cells, result)?;
                continue;
            };
            let checked = match row.times {
                Some(_) => checker.check_alone(guess.trim())?,
                None => checker.check(guess.trim())?,
            };
            // Suggestions are dear, so none are sought for a row that will be left out.
            let remarks = match self.sheet.wants_next() {
                true => Remarks { times: row.times, ..remarker.remarks(checked)? },
                false => Remarks::default(),
            };
            self.summary.add(checked.verdict);
            self.sheet.add(&row.cells, RowResult::Judged { guess, checked, remarks: &remarks })?;
        }
        Ok(())
    }

    pub fn judge_path(&mut self, path: &[Cell]) -> crate::Result<()> {
        let checked = self.judge.checker.check_path(path)?.clone();
        self.add(&checked.word, &checked)
    }

    /// Writes a guess that has been judged.
    pub fn add(&mut self, guess: &str, checked: &Checked) -> crate::Result<()> {
        let remarks = self.judge.remarker.remarks(checked)?;
        self.summary.add(checked.verdict);
        self.sheet.add(&[], RowResult::Judged { guess, checked, remarks: &remarks })
    }
}
