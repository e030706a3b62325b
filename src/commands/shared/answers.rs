//! Solving boards as far as the output needs, and writing their answers.

use super::printers::AnswerPrinter;
use crate::report::Origin;
use crate::search::BatchStart;
use crate::{Batch, Board, Query, Result, Selector, Solver};

/// One thread's means to answer a query.
pub struct Answerer<'a> {
    pub solver: Solver,
    pub selector: Option<Selector>,
    pub printer: &'a AnswerPrinter,
}

impl Answerer<'_> {
    /// Appends the answer for a lone board, which may be searched on every thread.
    pub fn answer(&mut self, board: &Board, out: &mut String) -> Result<()> {
        let Self { solver, selector, printer } = self;
        let Some(selector) = selector else {
            return printer.writer.solve(solver, board).map(|answer| printer.write(answer, out));
        };
        let solution =
            if needs_paths(printer) { solver.solve(board)? } else { solver.list(board)? };
        printer.write_selection(&selector.select(board, solution)?, None, out);
        Ok(())
    }

    /// Gives a function that appends the answer for the next of `boards` each time it is called.
    /// `origin` is that of the first.
    pub fn each_of<'b>(
        &'b mut self,
        boards: &'b [Board],
        start: BatchStart,
        mut origin: Option<Origin>,
    ) -> impl FnMut(&mut String) -> Result<()> + 'b {
        let Self { solver, selector, printer } = self;
        let mut batch = solver.batch_from(start, boards);
        move |out| {
            let written = write_next(&mut batch, selector, printer, origin, out);
            origin.iter_mut().for_each(|origin| origin.index += 1);
            written.expect("it is called once for each board")
        }
    }
}

#[inline]
fn write_next(
    batch: &mut Batch,
    selector: &mut Option<Selector>,
    printer: &AnswerPrinter,
    origin: Option<Origin>,
    out: &mut String,
) -> Option<Result<()>> {
    let Some(selector) = selector else { return printer.write_next(batch, origin, out) };
    let board = batch.remaining().first()?;
    let solution = if needs_paths(printer) { batch.next_solution() } else { batch.next_list() }?;
    let selection = solution.and_then(|solution| selector.select(board, solution));
    Some(selection.map(|selection| printer.write_selection(&selection, origin, out)))
}

/// A selector traces the top words by itself.
fn needs_paths(printer: &AnswerPrinter) -> bool {
    let Query { top, hints, .. } = printer.query;
    printer.writer.needs_paths() && !printer.writer.summary && top.is_none() && !hints
}
