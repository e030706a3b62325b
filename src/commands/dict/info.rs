//! `gridlex dict info`

use crate::commands::command::{Command, Run};
use crate::commands::fault::Result;
use crate::commands::job::{Job, Outcome};
use crate::commands::request::options;
use crate::commands::shared::lexicon::DictionaryOptions;
use crate::commands::shared::style::FormatOption;
use crate::report::{self, terminal::text};

pub(super) static COMMAND: Command =
    Command::new::<Info>("dict info", "Show a dictionary's language, size and fingerprint")
        .with_examples(
            "Examples:\n  gridlex dict info\n  gridlex dict info --dict fr.glx --format json",
        );

options! {
    struct Info {
        words: DictionaryOptions => under("Dictionary"),
        format: FormatOption,
    }
}

impl Run for Info {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let dictionary = self.words.load(job)?.dictionary;
        let style = self.format.style(job)?;
        let info = match style.terminal() {
            Some(_) => text::info(&dictionary),
            None => report::info(style.format(), &dictionary),
        };
        job.answer(style.content(), [info])
    }
}
