//! Printing generated boards, solved as far as the format needs.

use anyhow::Result;
use gridlex::report::{Format, Origin};
use gridlex::{Batch, Board, Dictionary, Query, Recipe, Rules, Selector, Solver};
use rayon::prelude::*;

use crate::context::Context;
use crate::format::{AnswerPrinter, Style};
use crate::output::Output;

/// Boards are printed in groups of about this many cells.
const GROUP_CELLS: usize = 4096;

pub struct Printer<'a> {
    pub output: Output,
    answers: AnswerPrinter,
    /// Whether the boards are printed alone, and so need no solving.
    pub only_boards: bool,
    pub dictionary: &'a Dictionary,
    pub rules: Rules,
    pub seed: u64,
    /// Marks the familiar words, if there are any to mark.
    selector: Option<Selector>,
    /// One for each thread, once any is needed.
    solvers: Vec<Solver>,
}

impl<'a> Printer<'a> {
    /// Opens the output, and writes any header.
    pub fn new(
        dictionary: &'a Dictionary,
        rules: Rules,
        recipe: &Recipe,
        seed: u64,
        style: Style,
        summary: bool,
        context: &mut Context,
    ) -> Result<Self> {
        let mut answers = AnswerPrinter::new(style, dictionary, &rules);
        answers.writer.summary = summary || style != Style::Data(Format::Json);
        answers.writer.batch = true;
        let mut query = Query::default();
        query.common = recipe.common.clone().filter(|_| !answers.writer.summary);
        let selector =
            (!query.is_empty()).then(|| Selector::new(dictionary, rules, &query)).transpose()?;
        let answers = answers.for_query(&query)?;
        let mut output = context.output()?;
        output.write(answers.writer.header())?;
        let only_boards = style == Style::Data(Format::Plain) && !summary;
        if recipe.common.is_some() && answers.writer.summary && !only_boards {
            context.console.note("these totals count every word; solve --only familiar gives those that were asked for");
        }
        Ok(Self {
            output,
            answers,
            only_boards,
            dictionary,
            rules,
            seed,
            selector,
            solvers: Vec::new(),
        })
    }

    /// Totals are found much faster for many boards at once.
    pub fn group_cells(&self) -> usize {
        let are_totals = self.answers.writer.summary && !self.only_boards;
        if are_totals { 16 * Batch::BEST_LENGTH * gridlex::threads() } else { GROUP_CELLS }
    }

    pub fn print(&mut self, boards: &[Board], first_index: u64) -> Result<()> {
        let texts = if self.only_boards {
            vec![boards.iter().map(|board| format!("{board}\n")).collect()]
        } else {
            self.solve(boards, first_index)?
        };
        texts.iter().try_for_each(|text| self.output.write(text))?;
        self.output.flush()
    }

    /// The answers, in a piece from each thread.
    fn solve(&mut self, boards: &[Board], first_index: u64) -> gridlex::Result<Vec<String>> {
        self.solvers.resize_with(gridlex::threads(), || Solver::new(self.dictionary, self.rules));
        if boards.len() > 100 {
            self.solvers[0].warm_up()?;
        }
        let (answers, seed) = (&self.answers, self.seed);
        let share = boards.len().div_ceil(self.solvers.len()).max(1);
        let solve = |(part, (boards, solver)): (usize, (&[Board], &mut Solver))| {
            let (mut batch, mut text) = (solver.batch(boards), String::new());
            let mut selector = self.selector.clone();
            for (offset, board) in boards.iter().enumerate() {
                let Some(answer) = answers.writer.solve_next(&mut batch) else { break };
                let mut answer = answer?;
                answer.origin =
                    Some(Origin { seed, index: first_index + (part * share + offset) as u64 });
                match selector.as_mut().zip(answer.words) {
                    Some((selector, solution)) => {
                        answers.writer.write_selection(
                            &selector.select(board, solution)?,
                            answer.origin,
                            &mut text,
                        );
                    }
                    None => answers.write(answer, &mut text),
                }
            }
            Ok(text)
        };
        boards.par_chunks(share).zip(&mut self.solvers).enumerate().map(solve).collect()
    }
}
