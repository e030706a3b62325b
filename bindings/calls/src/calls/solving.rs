//! The words of one board or of many.

use std::sync::Arc;

use gridlex::report::{self, AnswerWriter, Format, Origin};
use gridlex::{Board, Cell, Dictionary, Query, Rules, Selector, Solver, Stats};
use serde_json::json;

use crate::batch::Failure;
use crate::fault::Result;
use crate::options::output;
use crate::{Call, Output};

/// A list of this many boards repays unpacking the dictionary at once.
const BULK_BOARDS: usize = 500;

/// One thread's means to answer a question about boards.
pub struct Answerer {
    solver: Solver,
    selector: Option<Selector>,
    writer: AnswerWriter,
}

/// What is asked about each board.
pub struct Question<'a> {
    pub dictionary: &'a Dictionary,
    pub rules: Rules,
    pub query: Query,
    pub format: Format,
    pub summary: bool,
}

impl Question<'_> {
    /// `count` of them.
    pub fn answerers(&self, count: usize, call: &mut Call) -> Result<Vec<Answerer>> {
        let Self { dictionary, rules, ref query, .. } = *self;
        let mut writer = AnswerWriter::new(self.format, dictionary, &rules).for_query(query)?;
        writer.summary = self.summary;
        let selector = (!query.is_empty()).then(|| Selector::new(dictionary, rules, query));
        let selector = selector.transpose()?.map(|it| it.with_cancel(call.host.cancel.clone()));
        selector.iter().for_each(|selector| call.tell(selector.messages()));
        let new = |solver| Answerer { solver, selector: selector.clone(), writer: writer.clone() };
        Ok(solvers(count, dictionary, rules, call).map(new).collect())
    }
}

impl Answerer {
    /// `origin` is that of the first board.
    pub fn answer(&mut self, boards: &[Board], origin: Option<Origin>) -> Result<String, Failure> {
        let Self { solver, selector, writer } = self;
        warm_up_for(boards, solver)?;
        let (mut batch, mut out) = (solver.batch(boards), String::new());
        for (position, board) in boards.iter().enumerate() {
            let origin = origin.map(|it| Origin { index: it.index + position as u64, ..it });
            let written = match selector {
                None => {
                    writer.solve_next(&mut batch).expect("it has that board").map(|mut answer| {
                        answer.origin = origin;
                        writer.write(answer, &mut out);
                    })
                }
                Some(selector) => (batch.next_solution().expect("it has that board"))
                    .and_then(|solution| selector.select(board, solution))
                    .map(|selection| writer.write_selection(&selection, origin, &mut out)),
            };
            written.map_err(|error| (position, error))?;
        }
        Ok(out)
    }
}

fn solvers(
    count: usize,
    dictionary: &Dictionary,
    rules: Rules,
    call: &Call,
) -> impl Iterator<Item = Solver> {
    (0..count).map(move |_| Solver::new(dictionary, rules).with_cancel(call.host.cancel.clone()))
}

fn warm_up_for(boards: &[Board], solver: &mut Solver) -> Result<(), Failure> {
    if boards.len() < BULK_BOARDS { Ok(()) } else { solver.warm_up().map_err(|error| (0, error)) }
}

fn question<'a>(call: &mut Call, dictionary: &'a Dictionary, rules: Rules) -> Result<Question<'a>> {
    let (query, summary) = (call.query(dictionary)?, call.arguments.flag("summary")?);
    let of_words = [
        ("top", query.top.is_some()),
        ("sort", query.sort.is_some()),
        ("define", query.define),
        ("all_paths", query.all_paths),
    ];
    for option in of_words {
        call.arguments.exclusive([option, ("summary", summary)])?;
        call.arguments.exclusive([option, ("hints", query.hints)])?;
    }
    Ok(Question { dictionary, rules, query, format: Format::Json, summary })
}

/// A board as it was read: its notation, and what each tile shows.
pub fn board(call: &mut Call) -> Result<Output> {
    let (dictionary, game) = (call.dictionary()?, call.game()?);
    let language = dictionary.language();
    let board = call.main_board(game.parser(&dictionary), &game.reading)?;
    call.arguments.finish()?;
    let tile = |row, column| {
        let tile = board.tile(Cell { row, column });
        let multipliers = Vec::from_iter(tile.multipliers().split(':').skip(1));
        json!({"text": tile.text(), "face": tile.face(language), "multipliers": multipliers})
    };
    let row = |row| Vec::from_iter((0..board.columns()).map(|column| tile(row, column)));
    let tiles = Vec::from_iter((0..board.rows()).map(row));
    Ok(Output::Json(json!({"notation": board.to_string(), "tiles": tiles}).to_string()))
}

/// The boards of a batch, a line each.
pub fn notations(call: &mut Call) -> Result<Output> {
    let (dictionary, game) = (call.dictionary()?, call.game()?);
    let (boards, mut out) = (call.main_boards(&game.reading)?, String::new());
    let job =
        |(): &mut (), boards: &[Board]| Ok(boards.iter().map(|it| format!("{it}\n")).collect());
    call.run_batch(boards, &game.parser(&dictionary), &mut [()], job, |text: String| out += &text)?;
    Ok(Output::Text(out))
}

pub fn solve(call: &mut Call) -> Result<Output> {
    let (dictionary, game) = (call.dictionary()?, call.game()?);
    let board = call.main_board(game.parser(&dictionary), &game.reading)?;
    let mut question = question(call, &dictionary, game.rules)?;
    question.format = call.format()?;
    call.arguments.finish()?;
    let mut answerer = question.answerers(1, call)?.remove(0);
    let progress = Arc::clone(&call.host.progress);
    answerer.solver = answerer.solver.with_progress(move |done, total| progress(done, total));
    let answer = answerer.answer(&[board], None).map_err(|(_, error)| error)?;
    Ok(output(question.format, answerer.writer.header() + &answer))
}

pub fn solve_all(call: &mut Call) -> Result<Output> {
    let (dictionary, game) = (call.dictionary()?, call.game()?);
    let boards = call.main_boards(&game.reading)?;
    let question = question(call, &dictionary, game.rules)?;
    call.arguments.finish()?;
    let (mut answerers, mut out) = (question.answerers(gridlex::threads(), call)?, String::new());
    let parser = game.parser(&dictionary);
    let job = |answerer: &mut Answerer, boards: &[Board]| answerer.answer(boards, None);
    call.run_batch(boards, &parser, &mut answerers, job, |text| out.push_str(&text))?;
    Ok(Output::Json(out))
}

pub fn totals(call: &mut Call) -> Result<Output> {
    let (dictionary, game) = (call.dictionary()?, call.game()?);
    let boards = call.main_boards(&game.reading)?;
    call.arguments.finish()?;
    let mut solvers = Vec::from_iter(solvers(gridlex::threads(), &dictionary, game.rules, call));
    let job = |solver: &mut Solver, boards: &[Board]| {
        warm_up_for(boards, solver)?;
        let placed =
            |(position, totals): (_, gridlex::Result<_>)| totals.map_err(|e| (position, e));
        solver.batch(boards).enumerate().map(placed).collect::<Result<Vec<gridlex::Totals>, _>>()
    };
    let (mut counts, mut scores) = (Vec::new(), Vec::new());
    call.run_batch(boards, &game.parser(&dictionary), &mut solvers, job, |share| {
        counts.extend(share.iter().map(|totals| totals.count as u64));
        scores.extend(share.iter().map(|totals| totals.score));
    })?;
    Ok(Output::Totals(counts, scores))
}

pub fn stats(call: &mut Call) -> Result<Output> {
    let (dictionary, game) = (call.dictionary()?, call.game()?);
    let boards = call.main_boards(&game.reading)?;
    call.arguments.finish()?;
    let solvers = solvers(gridlex::threads(), &dictionary, game.rules, call);
    let mut shares = Vec::from_iter(solvers.map(Stats::new));
    let job = |stats: &mut Stats, boards: &[Board]| {
        stats.add(boards).into_iter().next().map_or(Ok(()), Err)
    };
    call.run_batch(boards, &game.parser(&dictionary), &mut shares, job, drop)?;
    let (stats, others) = shares.split_first_mut().expect("there is a thread");
    others.iter().try_for_each(|share| stats.merge(share))?;
    Ok(Output::Json(report::stats(Format::Json, stats)?))
}
