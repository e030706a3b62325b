//! `gridlex check`

use super::command::{Command, Run};
use super::fault::{Fault, Place, Result};
use super::job::{Job, Outcome};
use super::request::{BoardInput, Common, DraggedPath, options};
use super::shared::game::{Game, GameOptions};
use super::shared::guesses::{self, GuessOptions};
use super::shared::lexicon::{DictionaryOptions, Lexicon};
use super::shared::printers::VerdictPrinter;
use super::shared::style::FormatOption;
use crate::report::terminal::{Terminal, text};
use crate::{Board, BoardParser, Checker, ListOptions, Verdict};

pub(super) static COMMAND: Command =
    Command::new::<Check>("check", "Give a verdict, a score and a path for each guess")
        .with_examples(
            "Examples:
  gridlex check ILAW/BNGE/IUAO/ASRL bingo
  gridlex check ILAW/BNGE/IUAO/ASRL ilnbia --no-dictionary
  gridlex check ILAW/BNGE/IUAO/ASRL --path \"A2 A1 B2 C2 D3\"
  gridlex check board.txt --words guesses.txt --format csv

The exit status is 1 if any guess is not valid.",
        );

options! {
    struct Check {
        /// Rows joined by /, a run of letters, or a file; - is standard input
        board: Option<BoardInput> => positional("BOARD"),
        guesses: GuessOptions,
        /// Judge and score the path that a player dragged, such as "B1 A1 A2"; may be repeated
        paths: Option<Vec<DraggedPath>> =>
            value("CELLS").argument().excludes(&["typed", "guesses", "lines", "errors"]),
        /// Take each guess, or each line of --words, as such a path
        as_paths: bool => program_only().excludes(&["paths"]),
        /// Mark each valid word as familiar, if this list has it, or as a bonus word
        common: Option<Common> => value("DICT"),
        /// Ask only whether each guess can be traced
        no_dictionary: bool => excludes(&["common", "add", "exclude"]),
        game: GameOptions => under("Board and rules"),
        words: DictionaryOptions => under("Dictionary"),
        format: FormatOption,
    }
}

impl Run for Check {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        self.guesses.prepare(job)?;
        let game = self.game.settle(self.board.as_ref(), None, job)?;
        let mut rules = game.rules;
        let board;
        let reading;
        let checker;
        if self.no_dictionary {
            let parser;
            (parser, reading) = without_dictionary(self.words, &game, job)?;
            board = job.main_board(self.board, parser, &reading)?;
            rules.min_length = self.game.min_length.unwrap_or(1);
            checker = Checker::without_dictionary(rules, &board);
        } else {
            let lexicon = self.words.load(job)?;
            board =
                job.main_board(self.board, game.parser(&lexicon.dictionary), &lexicon.reading)?;
            let unmarked = Checker::new(&lexicon.dictionary, rules, &board)?;
            let common = lexicon.familiar(self.common, job)?;
            checker = common.into_iter().try_fold(unmarked, Checker::with_common)?;
            reading = lexicon.reading;
        }
        let checker = checker.with_cancel(job.cancel());
        let style = self.format.style(job)?;
        let printer = VerdictPrinter::new(style, &checker, rules.min_length, self.guesses.define)?;
        match (self.paths, self.guesses.lone(), style.terminal()) {
            (Some(paths), ..) => dragged(&paths, &board, checker, printer, job),
            (None, Some(guess), Some(terminal)) if !self.as_paths => {
                drawn(guess, &board, checker, printer, terminal, job)
            }
            _ => self.guesses.judge(self.as_paths, checker, printer, &reading, job),
        }
    }
}

/// A package always attaches its dictionary, which then gives only the language.
fn without_dictionary(
    words: DictionaryOptions,
    game: &Game,
    job: &mut Job,
) -> Result<(BoardParser, ListOptions)> {
    if words.dictionary.is_none() {
        let reading = words.lists.with(words.files);
        let parser = game.parser_in(reading.list_language()?);
        return Ok((parser.assuming_english(reading.language.is_none()), reading));
    }
    if job.front_end.is_program() {
        return Err(Fault::conflict("no_dictionary", "dictionary", job.front_end));
    }
    let Lexicon { dictionary, reading } = words.load(job)?;
    Ok((game.parser(&dictionary), reading))
}

/// A lone guess has its path drawn, or as much of it as can be traced.
fn drawn(
    guess: &str,
    board: &Board,
    mut checker: Checker,
    printer: VerdictPrinter,
    terminal: Terminal,
    job: &mut Job,
) -> Result<Outcome> {
    let checked = checker.check(guess)?.clone();
    let (start, path) = match checked.verdict {
        Verdict::Valid => (checked.word.clone(), checked.path.clone()),
        _ => checker.longest_traceable(guess),
    };
    let mut out = String::new();
    terminal.grid(board, &path, &mut out);
    out.push('\n');
    printer.write(guess, &checked, &mut out);
    if checked.verdict != Verdict::Valid {
        text::traced(&checked, &start, &path, &mut out);
    }
    job.answer(printer.style.content(), [out])?;
    Ok(guesses::outcome(&[checked.verdict]))
}

fn dragged(
    paths: &[DraggedPath],
    board: &Board,
    mut checker: Checker,
    printer: VerdictPrinter,
    job: &mut Job,
) -> Result<Outcome> {
    let mut out = printer.writer.header();
    let mut verdicts = Vec::new();
    for (index, DraggedPath(path)) in paths.iter().enumerate() {
        // The error names the program's option already, but not which item of a package's list.
        let is_program = job.front_end.is_program();
        let place = if is_program { Place::Whole } else { Place::Option("paths", Some(index)) };
        let checked = checker.check_path(path).map_err(place.blame())?;
        if let (Some(terminal), [_]) = (printer.style.terminal(), paths) {
            terminal.grid(board, path, &mut out);
            out.push('\n');
        }
        printer.write(&checked.word, checked, &mut out);
        verdicts.push(checked.verdict);
    }
    job.answer(printer.style.content(), [out])?;
    Ok(guesses::outcome(&verdicts))
}
