//! `gridlex check`

use super::command::{Command, Run};
use super::fault::{Fault, Result};
use super::job::{Job, Outcome};
use super::request::{BoardInput, DraggedPath, options};
use super::shared::game::{Game, GameOptions};
use super::shared::guesses::{self, Described, GuessOptions, Session};
use super::shared::lexicon::{DictionaryOptions, Lexicon};
use crate::{BoardParser, Checker, ListOptions};

pub(super) static COMMAND: Command =
    Command::new::<Check>("check", "Give a verdict, a score and a path for each guess")
        .with_examples(
            "Examples:
  gridlex check ILAW/BNGE/IUAO/ASRL bingo
  gridlex check ILAW/BNGE/IUAO/ASRL ilnbia --no-dictionary
  gridlex check ILAW/BNGE/IUAO/ASRL --path \"A2 A1 B2 C2 D3\"
  gridlex check board.txt --words guesses.txt --format csv
  gridlex check board.txt --words guesses.txt --unique --suggest -o out.xlsx

The exit status is 1 if any guess is not valid.",
        );

options! {
    struct Check {
        /// Rows joined by /, a run of letters, or a file; - is standard input
        board: Option<BoardInput> => positional("BOARD"),
        guesses: GuessOptions,
        /// Judge and score the path that a player dragged, such as "B1 A1 A2"; may be repeated
        paths: Option<Vec<DraggedPath>> =>
            value("CELLS").argument().excludes(&["typed", "guesses", "lines", "errors", "words_column", "unique", "keep_columns"]),
        /// Take each guess, or each line of --words, as such a path
        as_paths: bool => program_only().excludes(&["paths", "words_column", "unique", "keep_columns"]),
        /// Ask only whether each guess can be traced
        no_dictionary: bool => excludes(&["common", "add", "exclude", "suggest"]),
        game: GameOptions => under("Board and rules"),
        words: DictionaryOptions => under("Dictionary").in_packages(&["column", "read_as"]),
    }
}

impl Run for Check {
    fn run(mut self, job: &mut Job) -> Result<Outcome> {
        self.guesses.prepare(job)?;
        let game = self.game.settle(self.board.as_ref(), None, job)?;
        let mut rules = game.rules;
        let board;
        let reading;
        let checker;
        let mut described = Described::Guesses;
        if self.no_dictionary {
            let parser;
            (parser, reading) = without_dictionary(self.words, &game, job)?;
            board = job.main_board(self.board, parser, &reading)?;
            rules.min_length = self.game.min_length.unwrap_or(1);
            checker = Checker::without_dictionary(rules, &board);
        } else {
            let lexicon;
            (lexicon, described) = guesses::load(self.guesses.has_file(), self.words, job)?;
            board =
                job.main_board(self.board, game.parser(&lexicon.dictionary), &lexicon.reading)?;
            let unmarked = Checker::new(&lexicon.dictionary, rules, &board)?;
            let common = lexicon.familiar(self.guesses.common.take(), job)?;
            checker = common.into_iter().try_fold(unmarked, Checker::with_common)?;
            reading = lexicon.reading;
        }
        let mut session = Session::new(self.guesses, checker, rules.min_length, job)?;
        if self.as_paths {
            session.take_as_paths();
        }
        match (self.paths, session.lone_on_terminal()) {
            (Some(paths), _) => session.judge_paths(&paths, &board, job),
            (None, Some(terminal)) => session.draw(&board, terminal, job),
            (None, None) => session.judge_guesses(&reading, described, job),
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
