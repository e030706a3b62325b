//! `gridlex dict build`

use std::num::NonZero;

use crate::commands::command::{Command, Run};
use crate::commands::fault::{Fault, Result};
use crate::commands::job::{Content, Job, Outcome};
use crate::commands::request::{Words, options};
use crate::commands::shared::lexicon::{FileReading, HouseWords, ListReading};
use crate::report::counted;

const TEXT_ENDINGS: [&str; 5] = ["csv", "json", "jsonl", "tsv", "txt"];

pub(super) static COMMAND: Command =
    Command::new::<Build>("dict build", "Compile word lists into a dictionary that opens at once")
        .with_examples(
            "Examples:
  gridlex dict build mots.txt --lang fr -o fr.glx
  gridlex dict build en words.txt --exclude banned.txt -o house.glx",
        );

options! {
    struct Build {
        /// Word lists or dictionaries to merge
        sources: Vec<Words> => positional("LIST").required(),
        /// Keep only the N words of each frequency list that have the highest counts
        most_frequent: Option<NonZero<usize>> => value("N"),
        house: HouseWords => under("Dictionary"),
        lists: ListReading => under("Dictionary"),
        files: FileReading => under("Dictionary"),
    }
}

impl Run for Build {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        check_destination(job).map_err(Fault::plain)?;
        let mut main = Vec::new();
        for words in self.sources {
            let source = job.unprotected_source(words)?;
            // A dictionary may be replaced with one built from it. A word list holds more than its words.
            if source.is_list() {
                job.protect(&source);
            }
            main.push(source);
        }
        let mut reading = self.lists.with(self.files);
        reading.most_frequent = self.most_frequent.map(NonZero::get);
        let dictionary = self.house.apply(main, &reading, job)?;
        // A compiled source is copied as it is, so it must be known to be sound.
        dictionary.verify()?;
        job.answer(Content::Binary, [dictionary.to_bytes()])?;
        let words = counted(dictionary.word_count(), "word");
        job.remark(format!("compiled {words}, language {}", dictionary.language()));
        Ok(Outcome::Done)
    }
}

fn check_destination(job: &Job) -> Result<(), &'static str> {
    let destination = job.host.destination();
    if destination.is_implicit {
        Err("name the dictionary to write, as in -o mine.glx")
    } else if destination.is_terminal {
        Err("a dictionary is not text; write it to a file with -o")
    } else if destination.ending().is_some_and(|ending| TEXT_ENDINGS.contains(&&*ending)) {
        Err(
            "a dictionary is not text; name a .glx file, or write its words with `gridlex dict list`",
        )
    } else {
        Ok(())
    }
}
