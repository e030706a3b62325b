//! Loading the dictionary that a package attaches to its other calls.

use std::io::Cursor;

use crate::Source;
use crate::commands::command::{Command, Run};
use crate::commands::fault::{Fault, Result};
use crate::commands::job::{Job, Outcome};
use crate::commands::request::{Input, Words, options};
use crate::commands::shared::lexicon::{FileReading, HouseWords, ListReading};

pub(super) static COMMAND: Command =
    Command::new::<Load>("load", "Read and merge word lists or dictionaries");

options! {
    struct Load {
        dictionary: Vec<Words> => argument(),
        /// The .aff file, if the dictionary is the bytes of Hunspell's .dic file
        affixes: Option<Input> => argument(),
        /// Keep only this many words of a frequency list: those with the highest counts
        most_frequent: Option<usize>,
        /// Read a workbook's hidden rows and columns too, as for a list that will ban words
        hidden_rows: bool,
        house: HouseWords,
        lists: ListReading,
        files: FileReading,
    }
}

impl Run for Load {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let main = match self.affixes {
            Some(affixes) => vec![hunspell(self.dictionary, affixes)?],
            None => {
                self.dictionary.into_iter().map(|words| job.source(words)).collect::<Result<_>>()?
            }
        };
        let mut reading = self.lists.with(self.files);
        reading.most_frequent = self.most_frequent;
        reading.hidden_rows = self.hidden_rows;
        let dictionary = self.house.apply(main, &reading, job)?;
        if cfg!(target_family = "wasm") {
            // This fetches the familiar words now, since the calls that want them cannot wait.
            dictionary.familiar_or_usual();
        }
        Ok(Outcome::Dictionary(dictionary))
    }
}

fn hunspell(stems: Vec<Words>, affixes: Input) -> Result<Source<'static>> {
    match (<[Words; 1]>::try_from(stems), affixes) {
        (Ok([Words::File(Input::File { name, bytes })]), Input::File { bytes: affixes, .. }) => {
            Ok(Source::hunspell(&name, Cursor::new(bytes), affixes))
        }
        _ => Err(Fault::of_option(
            "affixes",
            "`affixes` takes the bytes of a .aff file, and the dictionary those of its .dic file",
        )),
    }
}
