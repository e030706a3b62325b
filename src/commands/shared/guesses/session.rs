//! One run of `check` or `dict check`: where its guesses come from, and the way that they go.

use gridlex_base::prelude::*;
use gridlex_lists::list::{GuessTable, Splitting};

use super::judge::{Judge, LineHolds};
use super::options::{GuessOptions, Output};
use super::reading::{self, Described, GuessFile};
use super::remarker::Remarker;
use super::rows::{Row, RowJudge, first_of_each_word};
use super::sheet::Sheet;
use super::stream::{judge_stream, judge_text};
use super::summary::Summary;
use crate::commands::fault::{Fault, Place, Result};
use crate::commands::job::{Job, Outcome};
use crate::commands::request::{DraggedPath, Guesses};
use crate::commands::shared::pipeline::{LineSource, Stream};
use crate::commands::shared::printers::VerdictPrinter;
use crate::report::counted;
use crate::report::terminal::{Terminal, text};
use crate::{Board, Cell, Checker, GuessCounts, ListOptions, Message, Verdict};

pub struct Session<'a> {
    options: GuessOptions,
    output: Output,
    judge: Judge<'a>,
    summary: Summary,
    /// What a typed argument holds, or a line that is read as it is.
    typed_holds: LineHolds,
}

impl GuessOptions {
    /// Call this before any dictionary is opened.
    pub fn prepare(&self, job: &mut Job) -> Result<()> {
        if self.lone().is_some() {
            job.expect_one_answer();
        }
        job.expect_words(&self.typed, "guesses")
    }

    fn typed_holds(&self) -> LineHolds {
        if self.lines { LineHolds::TypedGuess } else { LineHolds::TypedGuesses }
    }

    /// The guess, if exactly one was typed.
    fn lone(&self) -> Option<&str> {
        let mut typed = self.typed.iter().flat_map(|argument| self.typed_holds().split(argument));
        typed.next().filter(|_| self.guesses.is_none() && typed.next().is_none())
    }
}

impl<'a> Session<'a> {
    pub fn new(
        options: GuessOptions,
        checker: Checker<'a>,
        min_length: usize,
        job: &mut Job,
    ) -> Result<Self> {
        let output = options.output(job)?;
        options.refuse_conflicts(output, job)?;
        let checker = checker.with_cancel(job.cancel());
        let columns = options.remark_columns();
        let mut printer = VerdictPrinter::new(output.style, &checker, min_length, options.define)?;
        printer.writer.inline_errors = options.has_inline_errors();
        printer.writer.remarks = columns;
        let remarker = Remarker::new(columns, &checker, job)?;
        Ok(Self {
            typed_holds: options.typed_holds(),
            options,
            output,
            judge: Judge { checker, remarker, printer },
            summary: Summary::default(),
        })
    }

    /// Takes each guess, and each line of a file, for the cells of a dragged path.
    pub fn take_as_paths(&mut self) {
        self.typed_holds = LineHolds::Path;
    }

    /// The terminal, if there is just one guess to show on it.
    pub fn lone_on_terminal(&self) -> Option<Terminal> {
        let is_lone = self.options.lone().is_some() && self.typed_holds != LineHolds::Path;
        self.output.style.terminal().filter(|_| is_lone && !self.options.unique)
    }

    /// A lone guess has its path drawn, or as much of it as can be traced.
    pub fn draw(mut self, board: &Board, terminal: Terminal, job: &mut Job) -> Result<Outcome> {
        let guess = self.options.lone().unwrap_or_default().to_owned();
        let checked = self.judge.checker.check(&guess)?.clone();
        let (start, path) = match checked.verdict {
            Verdict::Valid => (checked.word.clone(), checked.path.clone()),
            _ => self.judge.checker.longest_traceable(&guess),
        };
        let mut rows = self.begin(None, job)?;
        terminal.grid(board, &path, &mut rows.sheet.text);
        rows.sheet.text.push('\n');
        rows.add(&guess, &checked)?;
        if checked.verdict != Verdict::Valid {
            text::traced(&checked, &start, &path, &mut rows.sheet.text);
        }
        rows.sheet.end(job)?;
        job.finish()?;
        Ok(self.summary.outcome())
    }

    /// Judges the paths that a player dragged. A lone one is drawn on a terminal.
    pub fn judge_paths(
        mut self,
        paths: &[DraggedPath],
        board: &Board,
        job: &mut Job,
    ) -> Result<Outcome> {
        let terminal = self.output.style.terminal();
        let mut rows = self.begin(None, job)?;
        if let (Some(terminal), [DraggedPath(path)]) = (terminal, paths) {
            terminal.grid(board, path, &mut rows.sheet.text);
            rows.sheet.text.push('\n');
        }
        for (index, DraggedPath(path)) in paths.iter().enumerate() {
            // The error names the program's option already, but not which item of a package's list.
            let is_program = job.front_end.is_program();
            let place = if is_program { Place::Whole } else { Place::Option("paths", Some(index)) };
            rows.judge_path(path).map_err(place.blame())?;
        }
        rows.sheet.end(job)?;
        job.finish()?;
        Ok(self.summary.outcome())
    }

    /// Writes a verdict on every guess.
    pub fn judge_guesses(
        mut self,
        reading: &ListOptions,
        described: Described,
        job: &mut Job,
    ) -> Result<Outcome> {
        let may_be_empty = self.options.guesses.is_some();
        let words_column = self.options.words_column.take().map(|label| label.0);
        let needs_words_column = words_column.is_some() || described != Described::Guesses;
        let (listed, input) = match self.options.guesses.take() {
            Some(Guesses::Listed(guesses)) => (guesses, None),
            Some(Guesses::File(input)) => (Vec::new(), Some(input)),
            None if self.options.typed.is_empty() => {
                (Vec::new(), Some(job.piped("guesses", &wanted(job))?))
            }
            None => (Vec::new(), None),
        };
        let splitting = match self.judge.checker.has_board() {
            _ if self.options.lines => Splitting::Lines,
            true => Splitting::Words,
            false => Splitting::Phrases,
        };
        let open = |input| GuessFile::open(input, words_column, splitting, reading, described, job);
        let file = input.map(open).transpose()?;
        let has_file = file.is_some();
        let is_described = file.as_ref().is_some_and(GuessFile::is_described);
        if is_described && described == Described::Guesses && self.options.has_inline_errors() {
            return Err(Fault::plain(
                "--errors inline takes each line as it is, so --column and --read-as cannot \
                 describe the guesses; leave one out",
            ));
        }

        let notes = match self.judge_from(&listed, file, job) {
            Ok(notes) if needs_words_column => {
                notes.iter().map(|note| reading::naming_words_column(note, job)).collect()
            }
            Err(fault) if needs_words_column => Err(reading::blaming_words_column(fault, job))?,
            notes => notes?,
        };
        job.tell(&notes);
        if self.summary.judged() == 0 && !may_be_empty {
            return Err(Fault::plain(format!("there is no word to check; give {}", wanted(job))));
        }
        job.finish()?;
        if has_file {
            job.remark(self.summary.in_full());
        }
        match self.summary.failed {
            0 => Ok(self.summary.outcome()),
            failed => {
                Err(Fault::plain(format!("{} could not be judged", counted(failed, "guess"))))
            }
        }
    }

    /// Chooses the way that the guesses go. Returns the notes on how the file was read.
    fn judge_from(
        &mut self,
        listed: &[String],
        file: Option<GuessFile>,
        job: &mut Job,
    ) -> Result<Vec<Message>> {
        match file {
            Some(file) if self.options.keep_columns => {
                let table = file.table()?;
                self.judge_table(&table, job)?;
                Ok(table.messages())
            }
            file if self.options.unique => self.judge_distinct(listed, file, job),
            file if self.output.is_workbook
                || !listed.is_empty()
                || !self.options.rows.is_empty() =>
            {
                self.judge_in_order(listed, file, job)
            }
            file => self.stream(file, job),
        }
    }

    fn begin(&mut self, table: Option<&GuessTable>, job: &mut Job) -> Result<RowJudge<'a, '_>> {
        let sheet = Sheet::begin(self.judge.printer, self.output.is_workbook, table, job)?;
        let sheet = sheet.picking(self.options.rows.clone());
        Ok(RowJudge { judge: &mut self.judge, summary: &mut self.summary, sheet })
    }

    /// The lines of a file, and what each holds.
    fn lines_of(&self, file: GuessFile) -> (Box<dyn LineSource>, LineHolds) {
        if self.options.has_inline_errors() {
            (Box::new(file.raw_lines().pass_bad_lines()), self.typed_holds)
        } else if self.typed_holds == LineHolds::Path {
            (Box::new(file.raw_lines()), LineHolds::Path)
        } else {
            (Box::new(file.guesses()), LineHolds::BareGuess)
        }
    }

    fn stream(&mut self, file: Option<GuessFile>, job: &mut Job) -> Result<Vec<Message>> {
        self.begin(None, job)?.sheet.end(job)?;
        if !self.options.typed.is_empty() {
            let typed = self.options.typed.join("\n");
            judge_text(&typed, self.typed_holds, &mut self.judge, &mut self.summary, job)?;
        }
        let Some(file) = file else { return Ok(Vec::new()) };
        let length = file.length;
        let (lines, holds) = self.lines_of(file);
        judge_stream(Stream::Reader(lines), holds, length, &mut self.judge, &mut self.summary, job)
    }

    /// The typed guesses, and then those of the file.
    fn texts(&self, file: Option<GuessFile>) -> Texts {
        let file = file.map(GuessFile::unhurried);
        Texts {
            typed: (self.options.typed.join("\n"), self.typed_holds),
            length: file.as_ref().and_then(|file| file.length),
            file: file.map(|file| self.lines_of(file)),
        }
    }

    /// Each listed item gets one verdict, so that they line up with the list.
    fn judge_in_order(
        &mut self,
        listed: &[String],
        file: Option<GuessFile>,
        job: &mut Job,
    ) -> Result<Vec<Message>> {
        let texts = self.texts(file);
        let mut rows = self.begin(None, job)?;
        rows.judge_all(listed.iter().map(|guess| Row::of_guess(guess)), Some(listed.len()), job)?;
        let notes = texts.for_each(job, |text, holds, job| {
            let mut items = holds.split(text);
            match holds {
                LineHolds::Path => {
                    Ok(items.try_for_each(|path| rows.judge_path(&Cell::parse_path(path)?))?)
                }
                _ => rows.judge_all(items.map(Row::of_guess), None, job),
            }
        })?;
        rows.sheet.end(job)?;
        Ok(notes)
    }

    /// Counts the guesses first, so that each distinct word is judged once.
    fn judge_distinct(
        &mut self,
        listed: &[String],
        file: Option<GuessFile>,
        job: &mut Job,
    ) -> Result<Vec<Message>> {
        let mut counts = GuessCounts::new(self.judge.checker.language());
        listed.iter().try_for_each(|guess| counts.add(guess.trim()))?;
        let notes = self.texts(file).for_each(job, |text, holds, _| {
            Ok(holds.split(text).try_for_each(|guess| counts.add(guess))?)
        })?;
        self.summary.before_counting = Some(counts.total());
        let distinct = counts.commonest_first();
        let total = distinct.len();
        let distinct = distinct.map(|word| Row::of_guess(word.guess).repeated(word.times));
        let mut rows = self.begin(None, job)?;
        rows.judge_all(distinct, Some(total), job)?;
        rows.sheet.end(job)?;
        Ok(notes)
    }

    fn judge_table(&mut self, table: &GuessTable, job: &mut Job) -> Result<()> {
        let all = || table.rows().map(Row::of_table);
        let (chosen, total): (Box<dyn Iterator<Item = Row>>, _) = if self.options.unique {
            let mut counts = GuessCounts::new(self.judge.checker.language());
            let firsts = first_of_each_word(all, &mut counts)?;
            self.summary.before_counting = Some(counts.total());
            let total = firsts.len();
            (Box::new(firsts.into_iter()), total)
        } else {
            (Box::new(all()), all().count())
        };
        let mut rows = self.begin(Some(table), job)?;
        rows.judge_all(chosen, Some(total), job)?;
        rows.sheet.end(job)
    }
}

fn wanted(job: &Job) -> String {
    match job.front_end.is_program() {
        true => format!("the words to check, or a file of them with {}", job.mention("guesses")),
        false => "the words to check, or a file of them".to_owned(),
    }
}

/// The text that holds the guesses, to be read on this thread.
struct Texts {
    typed: (String, LineHolds),
    file: Option<(Box<dyn LineSource>, LineHolds)>,
    length: Option<u64>,
}

impl Texts {
    /// Returns the reader's notes.
    fn for_each(
        self,
        job: &mut Job,
        mut take: impl FnMut(&str, LineHolds, &mut Job) -> Result<()>,
    ) -> Result<Vec<Message>> {
        take(&self.typed.0, self.typed.1, job)?;
        let Some((mut source, holds)) = self.file else { return Ok(Vec::new()) };
        while let Some(lines) = source.next_lines()? {
            job.hooks.cancel.check()?;
            take(&lines.text, holds, job)?;
            job.hooks.report(source.bytes_read(), self.length, format_args!("reading"));
        }
        Ok(source.messages())
    }
}
