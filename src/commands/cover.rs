//! `gridlex cover`

use std::num::NonZero;

use gridlex_base::prelude::*;

use super::command::{Command, Run};
use super::fault::Result;
use super::job::{Job, Outcome};
use super::request::{BoardInput, options};
use super::shared::game::GameOptions;
use super::shared::lexicon::DictionaryOptions;
use super::shared::style::FormatOption;
use crate::message::{Setting, message};
use crate::report::{self, terminal};
use crate::{CoverOptions, Covers};

/// The rows and columns of Strands.
const USUAL_SIZE: (usize, usize) = (8, 6);

pub(super) static COMMAND: Command = Command::new::<FindCovers>(
    "cover",
    "Find words that use every tile once and never cross, as in Strands",
)
.with_examples(
    "Examples:
  gridlex cover frog/newt
  gridlex cover tpcata/paotli/odnene/eldltw/mnltno/inirer/ofuhte/wetegr \\
    --spanning --word-count 8
  gridlex cover onalog/.frog. --spanning --include frog --top 5

By default a word has four letters or more, and Q is a letter like any other.
The exit status is 1 if there is no such set of words.",
);

options! {
    struct FindCovers {
        /// Rows joined by /, a run of letters, or a file [default: standard input]
        board: Option<BoardInput> => positional("BOARD"),
        /// The number of words, the spanning one included
        word_count: Option<NonZero<usize>> => value("N"),
        /// One entry touches two opposite sides, and may be a phrase
        spanning: bool,
        /// Words that you already have, in the dictionary or not
        include: Vec<String> => value("WORD,…"),
        /// How many sets of words, likeliest first [default: 1]
        top: Option<NonZero<usize>> => value("N"),
        game: GameOptions => under("Board and rules"),
        words: DictionaryOptions => under("Dictionary"),
        format: FormatOption,
    }
}

impl Run for FindCovers {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let lexicon = self.words.load(job)?;
        let game = self.game.settle_from(Covers::rules(), self.board.as_ref(), None, job)?;
        let style = self.format.style(job)?;
        let parser = game.parser(&lexicon.dictionary).usually(USUAL_SIZE);
        let board = job.main_board(self.board, parser, &lexicon.reading)?;
        let options = CoverOptions {
            word_count: self.word_count,
            spanning: self.spanning,
            include: self.include,
            top: self.top,
            cancel: job.cancel(),
        };
        let covers = Covers::find(&lexicon.dictionary, game.rules, &board, &options)?;
        let text = match style.terminal() {
            Some(screen) => terminal::covers::text(&board, &covers, screen),
            None => report::covers(style.format(), &board, &covers),
        };
        job.answer(style.content(), [text])?;
        if !covers.is_complete {
            let cause = "the search reached its step budget, so these are the best sets so far; ";
            let fix = message!(Setting::Include, " narrows it, and ", Setting::NoLimit);
            job.tell(&[message!(cause, fix, " lets it run to the end").warning()]);
        }
        if !covers.sets.is_empty() {
            return Ok(Outcome::Done);
        }
        let shortest = report::counted(game.rules.min_length, "letter");
        let mut none = format!("no set of words of {shortest} or more covers the board");
        if options.word_count.is_some() || options.spanning || !options.include.is_empty() {
            none.push_str(" in the way that was asked");
        }
        job.remark(none);
        Ok(Outcome::No)
    }
}
