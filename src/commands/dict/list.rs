//! `gridlex dict list`

use crate::commands::command::{Command, Run};
use crate::commands::fault::Result;
use crate::commands::job::{Job, Outcome};
use crate::commands::request::options;
use crate::commands::shared::lexicon::DictionaryOptions;
use crate::commands::shared::style::FormatOption;
use crate::report;

pub(super) static COMMAND: Command = Command::new::<ListWords>("dict list", "Print every word").with_examples(
    "Examples:\n  gridlex dict list --dict en-common\n  gridlex dict list --dict fr.glx --spellings",
);

options! {
    struct ListWords {
        /// Print each real spelling in place of the folded word, as a list to build from
        spellings: bool,
        words: DictionaryOptions => under("Dictionary"),
        format: FormatOption,
    }
}

impl Run for ListWords {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let dictionary = self.words.load(job)?.dictionary;
        let style = self.format.style(job)?;
        job.answer(style.content(), report::words(style.format(), &dictionary, self.spellings)?)
    }
}
