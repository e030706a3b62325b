//! `gridlex dict check`

use crate::Checker;
use crate::commands::command::{Command, Run};
use crate::commands::fault::Result;
use crate::commands::job::{Job, Outcome};
use crate::commands::request::options;
use crate::commands::shared::guesses::{self, GuessOptions, Session};
use crate::commands::shared::lexicon::DictionaryOptions;

pub(super) static COMMAND: Command =
    Command::new::<LookUp>("dict check", "Say which words are in the dictionary").with_examples(
        "Examples:
  gridlex dict check zebra zebrx
  gridlex dict check --words guesses.txt --format csv
  gridlex dict check --words guesses.txt --unique --suggest --flags
  gridlex dict check --words spellings.csv --keep-columns -o verdicts.xlsx",
    );

options! {
    struct LookUp {
        guesses: GuessOptions,
        words: DictionaryOptions => under("Dictionary").in_packages(&["column", "read_as"]),
    }
}

impl Run for LookUp {
    fn run(mut self, job: &mut Job) -> Result<Outcome> {
        self.guesses.prepare(job)?;
        let (lexicon, described) = guesses::load(self.guesses.has_file(), self.words, job)?;
        let common = lexicon.familiar(self.guesses.common.take(), job)?;
        let unmarked = Checker::without_board(&lexicon.dictionary);
        let checker = common.into_iter().try_fold(unmarked, Checker::with_common)?;
        Session::new(self.guesses, checker, 0, job)?.judge_guesses(&lexicon.reading, described, job)
    }
}
