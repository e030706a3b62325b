//! `gridlex dict verify`

use crate::commands::command::{Command, Run};
use crate::commands::fault::Result;
use crate::commands::job::{Content, Job, Outcome};
use crate::commands::request::options;
use crate::commands::shared::lexicon::DictionaryOptions;
use crate::report::{counted, visible};

pub(super) static COMMAND: Command =
    Command::new::<Verify>("dict verify", "Check every word of a dictionary against its header")
        .with_examples("Examples:\n  gridlex dict verify --dict fr.glx");

options! {
    struct Verify {
        words: DictionaryOptions => under("Dictionary"),
    }
}

impl Run for Verify {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let dictionary = self.words.load(job)?.dictionary;
        dictionary.verify()?;
        let words = counted(dictionary.word_count(), "word");
        job.answer(Content::Text, [format!("{}: ok, {words}\n", visible(dictionary.name()))])
    }
}
