//! `gridlex solve`

use super::command::{Command, Run};
use super::fault::{Fault, Result};
use super::job::{Job, Outcome, Usage};
use super::request::{BoardInput, BoardsInput, Common, Input, options};
use super::shared::answers::Answerer;
use super::shared::batch::{BoardStream, Entries, ListPart};
use super::shared::game::GameOptions;
use super::shared::lexicon::{DictionaryOptions, Lexicon};
use super::shared::printers::AnswerPrinter;
use super::shared::style::{ErrorsTo, FormatOption, Style};
use crate::report::Format;
use crate::{Board, Cell, Engine, Familiarity, Order, Query, Selector, Solver};

pub(super) static COMMAND: Command =
    Command::new::<Solve>("solve", "List every word on a board, or on each board of a file")
        .with_examples(
            "Examples:
  gridlex solve pers/latg/sine/ters
  gridlex solve \"SNRT OIEL EQuTT RSAT\" --min-length 6 --paths
  gridlex solve oatr/ihps/htnr/enei --rules word-hunt --top 10
  gridlex solve pers/latg/sine/ters --pattern '*ing' --through A1 --define
  gridlex solve board.csv --dict words.txt --format json
  gridlex solve --batch boards.txt --summary",
        );

options! {
    struct Solve {
        /// Rows joined by /, a run of letters, or a file [default: standard input]
        board: Option<BoardInput> => positional("BOARD"),
        /// Solve each line of this file; - is standard input
        boards: Option<BoardsInput> => value("FILE").argument().excludes(&["board"]),
        part: ListPart,
        questions: Questions => under("Questions"),
        game: GameOptions => under("Board and rules"),
        words: DictionaryOptions => under("Dictionary"),
        format: FormatOption,
        /// Give the totals without the words
        summary: bool => under("Output"),
        /// Show each word's path; csv and json always do
        show_paths: bool => under("Output").program_only().excludes(&["summary", "hints"]),
        /// With inline, every line of a batch is answered in the results, even a bad or empty one
        /// [default: stderr]
        errors: Option<ErrorsTo> => value("WHERE").under("Output").program_only(),
        /// Force a search engine, to measure it; all give the same answers [default: auto]
        engine: Option<Engine> => value("NAME").under("Running").program_only(),
    }
}

options! {
    struct Questions {
        /// Only the first N words, by score unless --sort is given; a terminal draws their paths
        top: Option<usize> => value("N").excludes(&["summary", "hints"]),
        /// The order of the words: best or longest first [default: word]
        sort: Option<Order> => value("BY").excludes(&["summary", "hints"]),
        /// The most letters in a word
        max_length: Option<usize> => value("N"),
        /// Only words that match: ? is a letter, * any letters, and \[aeiou\] one of these
        pattern: Option<String> => value("GLOB"),
        /// Only words that can start on this cell, such as B1
        starts: Option<Cell> => value("CELL"),
        /// Only words that can pass through this cell
        through: Option<Cell> => value("CELL"),
        /// Mark each word as familiar, if this list has it, or as a bonus word
        common: Option<Common> => value("DICT"),
        /// Only one kind of word; --common defaults to en-common and its like
        only: Option<Familiarity> => value("KIND"),
        /// Leave out a built-in list of rude words
        family_safe: bool,
        /// Only familiar words, and none of a far wider list of rude ones
        for_children: bool,
        /// Add a short definition of each word, in English
        define: bool => excludes(&["summary", "hints"]),
        /// List every path of each word, up to 10,000
        all_paths: bool => excludes(&["summary", "hints"]),
        /// Count the words that can start on and pass through each tile
        tiles: bool,
        /// Count the words by length and first letters, and show none
        hints: bool,
    }
}

impl Questions {
    fn query(self, lexicon: &Lexicon, job: &mut Job) -> Result<Query> {
        Ok(Query {
            top: self.top,
            sort: self.sort,
            max_length: self.max_length,
            pattern: self.pattern,
            starts: self.starts,
            through: self.through,
            common: lexicon.familiar(self.common, job)?,
            only: self.only,
            family_safe: self.family_safe,
            for_children: self.for_children,
            define: self.define,
            all_paths: self.all_paths,
            tiles: self.tiles,
            hints: self.hints,
        })
    }
}

impl Run for Solve {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        if self.board.as_ref().is_some_and(|board| !matches!(board.input, Input::Stdin)) {
            job.expect_one_answer();
        }
        let lexicon = self.words.load(job)?;
        let dictionary = &lexicon.dictionary;
        let game = self.game.settle(self.board.as_ref(), self.boards.as_ref(), job)?;
        let cancel = job.cancel();
        let engine = self.engine.unwrap_or(Engine::Auto);
        let new_solver =
            || Solver::new(dictionary, game.rules).with_cancel(cancel.clone()).with_engine(engine);
        let mut solver = new_solver()?;
        let style = self.format.style(job)?;
        let query = self.questions.query(&lexicon, job)?;
        let selector = (!query.is_empty()).then(|| Selector::new(dictionary, game.rules, &query));
        let selector = selector.transpose()?.map(|selector| selector.with_cancel(cancel.clone()));
        selector.iter().for_each(|selector| job.tell(selector.messages()));
        let mut printer = AnswerPrinter::new(style, dictionary, &game.rules);
        printer.writer.summary = self.summary;
        printer.writer.paths = self.show_paths;
        printer.writer.batch = self.boards.is_some();
        printer.writer.inline_errors = self.errors == Some(ErrorsTo::Inline);
        let printer = &printer.for_query(&query)?;
        let parser = game.parser(dictionary);

        let Some(boards) = self.boards else {
            let board = job.main_board(self.board, parser, &lexicon.reading)?;
            job.begin(style.content())?;
            let hooks = job.hooks.clone();
            let (rows, columns) = (board.rows(), board.columns());
            solver = solver.with_progress(move |done, total| {
                hooks.report(done, Some(total), format_args!("searching {rows}x{columns}"));
            });
            let mut text = printer.writer.header();
            Answerer { solver, selector, printer }.answer(&board, &mut text)?;
            job.write(text)?;
            return job.finish();
        };

        let is_plain = style == Style::Data(Format::Plain);
        if self.show_paths && is_plain {
            return Err(Fault::plain(
                "a plain batch has no place for paths; use --format csv, json or text",
            ));
        }
        let inline_errors = printer.writer.inline_errors.then_some(printer);
        let reading = &lexicon.reading;
        let mut stream = BoardStream::open(
            boards,
            self.part,
            parser,
            reading,
            inline_errors,
            Usage::Streamed,
            job,
        )?;
        // Words with paths are so much to print that a whole block's would never fit.
        let has_paths = !is_plain && !self.summary;
        stream.result_bytes = if has_paths { 256 << 10 } else { 7 << 20 };
        // Other threads would wait for each turn.
        stream.prints_in_turns = has_paths && crate::threads() == 1;
        stream.warm_up(&mut solver)?;
        job.begin(style.content())?;
        job.write(printer.writer.header())?;
        let new_task = || {
            let solver = new_solver().expect("one was made already");
            let mut answerer = Answerer { solver, selector: selector.clone(), printer };
            move |boards: &[Board], entries: &mut Entries<()>| {
                let mut write_next = answerer.each_of(boards, entries.start(), None);
                boards.iter().all(|_| entries.enter(&mut write_next));
            }
        };
        stream.run(new_task, Ok, job)?.finish(|| Ok(String::new()), job)?;
        Ok(Outcome::Done)
    }
}
