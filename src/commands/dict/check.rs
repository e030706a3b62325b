//! `gridlex dict check`

use crate::Checker;
use crate::commands::command::{Command, Run};
use crate::commands::fault::Result;
use crate::commands::job::{Job, Outcome};
use crate::commands::request::options;
use crate::commands::shared::guesses::GuessOptions;
use crate::commands::shared::lexicon::{DictionaryOptions, Lexicon};
use crate::commands::shared::printers::VerdictPrinter;
use crate::commands::shared::style::FormatOption;

pub(super) static COMMAND: Command =
    Command::new::<LookUp>("dict check", "Say which words are in the dictionary").with_examples(
        "Examples:\n  gridlex dict check zebra zebrx\n  gridlex dict check --words guesses.txt --format csv",
    );

options! {
    struct LookUp {
        guesses: GuessOptions,
        words: DictionaryOptions => under("Dictionary"),
        format: FormatOption,
    }
}

impl Run for LookUp {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        self.guesses.prepare(job)?;
        let Lexicon { dictionary, reading } = self.words.load(job)?;
        let checker = Checker::without_board(&dictionary).with_cancel(job.cancel());
        let printer =
            VerdictPrinter::new(self.format.style(job)?, &checker, 0, self.guesses.define)?;
        self.guesses.judge(false, checker, printer, &reading, job)
    }
}
