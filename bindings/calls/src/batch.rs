//! Running a job on many boards, on every thread, in groups that bound the memory.

use std::borrow::Cow;

use gridlex::{Batch, Board, BoardParser, Error, ListOptions, Message, TextReader};
use rayon::prelude::*;
use serde_json::value::RawValue;

use crate::Call;
use crate::fault::{Place, Result};
use crate::input::{BOARD, board_text};

const BOARDS: &str = "a list of boards, or a file with one on each line";
/// A longer list is not looked at as the rows of one board.
const ROWS_OF_ONE_BOARD: usize = 100;

/// An error, and the position of its board among those that a job was given.
pub type Failure = (usize, Error);

pub enum Boards<'a> {
    /// `first` is the index of the first, where the host sends a long list in parts.
    Listed {
        items: Vec<&'a RawValue>,
        first: u64,
    },
    Lines(Box<TextReader<'static>>),
}

/// One thread's memory, kept from group to group.
struct Worker<'s, S> {
    state: &'s mut S,
    parser: BoardParser,
    boards: Vec<Board>,
    /// Each board's number in its list or file.
    numbers: Vec<u64>,
    notes: Vec<(u64, Message)>,
}

/// A board's number, and its text.
type Entry<'a> = (u64, Cow<'a, str>);

impl<S> Worker<'_, S> {
    fn work<T>(
        &mut self,
        entries: &[Entry],
        skips_blanks: bool,
        job: &impl Fn(&mut S, &[Board]) -> Result<T, Failure>,
    ) -> Result<T, (u64, Error)> {
        self.numbers.clear();
        self.boards.resize_with(self.boards.len().max(entries.len()), Board::default);
        for (number, text) in entries {
            let board = &mut self.boards[self.numbers.len()];
            let has_board = match skips_blanks {
                true => self.parser.parse_line(text, board),
                false => self.parser.parse_into(text, board).map(|()| true),
            };
            self.numbers.extend(has_board.map_err(|error| (*number, error))?.then_some(number));
            self.notes.extend(self.parser.messages().iter().map(|note| (*number, note.clone())));
        }
        let boards = &self.boards[..self.numbers.len()];
        job(self.state, boards).map_err(|(position, error)| (self.numbers[position], error))
    }
}

impl<'a> Call<'a> {
    pub fn boards(&mut self, reading: &ListOptions) -> Result<Option<Boards<'a>>> {
        let first = self.arguments.number("$first")?.unwrap_or(0);
        let Some(value) = self.arguments.raw("boards") else { return Ok(None) };
        if value.get().starts_with('[') {
            let items = self.arguments.read("boards", value, BOARDS)?;
            return Ok(Some(Boards::Listed { items, first }));
        }
        match self.reader("the boards", value, reading)? {
            Some(reader) => Ok(Some(Boards::Lines(Box::new(reader)))),
            None => Err(self.arguments.wrong("boards", value, BOARDS)),
        }
    }

    pub fn main_boards(&mut self, reading: &ListOptions) -> Result<Boards<'a>> {
        self.boards(reading)?.ok_or_else(|| self.arguments.missing("boards", BOARDS))
    }

    /// Shares the boards among `states`, a thread each, and gives `emit` the results in order.
    pub fn run_batch<S: Send, T: Send>(
        &mut self,
        boards: Boards<'a>,
        parser: &BoardParser,
        states: &mut [S],
        job: impl Fn(&mut S, &[Board]) -> Result<T, Failure> + Sync,
        mut emit: impl FnMut(T),
    ) -> Result<()> {
        let new_worker = |state| {
            let (boards, numbers, notes) = Default::default();
            Worker { state, parser: parser.clone(), boards, numbers, notes }
        };
        let mut workers: Vec<_> = states.iter_mut().map(new_worker).collect();
        let group_length = workers.len() * Batch::BEST_LENGTH;
        let mut run_group = |call: &mut Self, entries: &[Entry], file: Option<&str>| {
            let place = |number| match file {
                Some(name) => Place::Line(name.to_owned(), number),
                None => Place::Index(number),
            };
            let shares = entries.par_chunks(entries.len().div_ceil(workers.len()).max(1));
            let work =
                |(share, worker): (_, &mut Worker<S>)| worker.work(share, file.is_some(), &job);
            let results: Vec<_> = shares.zip(&mut workers).map(work).collect();
            for (number, note) in workers.iter_mut().flat_map(|worker| worker.notes.drain(..)) {
                let (note, index) = place(number).locate(&note);
                call.tell_at(&note, index);
            }
            results.into_iter().try_for_each(|result| {
                result.map(&mut emit).map_err(|(number, error)| place(number).blame(error))
            })
        };
        match boards {
            Boards::Listed { items, first } => {
                if first == 0 && items.len() <= ROWS_OF_ONE_BOARD {
                    let texts: Vec<_> = items.iter().filter_map(|item| board_text(item)).collect();
                    parser.check_batch(texts.iter().map(AsRef::as_ref))?;
                }
                // Groups of one length, since a short last one would be searched more slowly.
                let length = items.len().div_ceil(items.len().div_ceil(group_length).max(1)).max(1);
                for (group, done) in items.chunks(length).zip((0..).step_by(length)) {
                    let entry = |(item, index): (&&'a RawValue, u64)| match board_text(item) {
                        Some(text) => Ok((index, text)),
                        None => Err(self.arguments.wrong(&format!("boards[{index}]"), item, BOARD)),
                    };
                    let entries = group.iter().zip(first + done..).map(entry);
                    let entries = entries.collect::<Result<Vec<_>>>()?;
                    run_group(self, &entries, None)?;
                    (self.host.progress)(done + group.len() as u64, items.len() as u64);
                }
            }
            Boards::Lines(reader) => {
                let mut reader = parser.checked_batch(*reader);
                let mut entries = Vec::new();
                let mut has_more = true;
                while has_more {
                    let lines = reader.next_lines()?;
                    has_more = lines.is_some();
                    for lines in lines.iter() {
                        let texts = lines.text.lines().map(|line| line.to_owned().into());
                        entries.extend((lines.first_line..).zip(texts));
                    }
                    while entries.len() >= group_length || !has_more && !entries.is_empty() {
                        let group: Vec<_> =
                            entries.drain(..entries.len().min(group_length)).collect();
                        run_group(self, &group, Some(reader.name()))?;
                        (self.host.progress)(group[group.len() - 1].0, 0);
                    }
                }
                self.tell(&reader.messages());
            }
        }
        Ok(())
    }
}
