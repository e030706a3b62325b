//! The options that choose a dictionary, and say how files are read.

use crate::commands::fault::{Fault, Result};
use crate::commands::job::Job;
use crate::commands::request::{Common, Label, Layout, Words, options};
use crate::{Dictionary, Language, ListOptions, Source, Sources};

options! {
    pub(in crate::commands) struct FileReading {
        /// The file of an archive, the sheet, the heading, the named list or the set of dice to read
        part: Vec<String> => value("NAME"),
        /// The encoding of text files, such as windows-1252 [default: a byte-order mark's, or utf-8]
        encoding: Option<String> => value("NAME"),
    }
}

options! {
    pub(in crate::commands) struct ListReading {
        /// The language, which decides how accents fold [default: the dictionary's, or en]
        language: Option<Language> => value("CODE"),
        /// Letters that count as others, as in ё=е,j=i
        fold: Vec<String> => value("RULES").any_text(),
        /// Drop a word list's capitalised entries
        skip_names: bool,
        /// The column of a word list that is a table, by number or heading [default: detected]
        column: Option<Label> => value("N|NAME"),
        /// How a word list is set out [default: detected]
        read_as: Option<Layout> => value("LAYOUT"),
    }
}

impl ListReading {
    pub fn with(self, files: FileReading) -> ListOptions {
        ListOptions {
            language: self.language,
            fold: (!self.fold.is_empty()).then(|| self.fold.join(",")),
            skip_names: self.skip_names,
            column: self.column.map(|label| label.0),
            read_as: self.read_as.map(|layout| layout.0),
            encoding: files.encoding,
            parts: files.part,
            ..ListOptions::default()
        }
    }
}

options! {
    pub(in crate::commands) struct HouseWords {
        /// Also allow the words of this list or dictionary
        add: Vec<Words> => value("NAME|FILE"),
        /// Never allow the words of this list or dictionary
        exclude: Vec<Words> => value("NAME|FILE"),
    }
}

impl HouseWords {
    /// Merges `main` and applies the house words, then tells how the lists were read.
    pub fn apply(
        self,
        main: Vec<Source<'static>>,
        reading: &ListOptions,
        job: &mut Job,
    ) -> Result<Dictionary> {
        let mut open = |lists| given(lists).map(|words| job.source(words)).collect::<Result<_>>();
        let sources = Sources { main, add: open(self.add)?, exclude: open(self.exclude)? };
        let dictionary = sources.load(reading)?;
        job.tell(dictionary.messages());
        Ok(dictionary)
    }
}

/// Leaves out an empty list of words, which a package's user may give for none.
pub fn given(lists: Vec<Words>) -> impl Iterator<Item = Words> {
    lists.into_iter().filter(|words| !matches!(words, Words::Listed(json) if json == "[]"))
}

options! {
    /// A package loads its dictionary in a call of its own, and attaches it to the others.
    pub(in crate::commands) struct DictionaryOptions {
        /// A built-in dictionary such as en, fr or en-common, a compiled one or a word list
        /// [default: the built-in one of --lang]
        dictionary: Option<Words> => value("NAME|FILE").argument(),
        house: HouseWords => program_only(),
        lists: ListReading => program_only(),
        files: FileReading,
    }
}

impl DictionaryOptions {
    pub fn load(self, job: &mut Job) -> Result<Lexicon> {
        let reading = self.lists.with(self.files);
        let dictionary = match self.dictionary {
            Some(Words::Loaded(dictionary)) if !job.front_end.is_program() => dictionary,
            words => {
                let main = words.map(|words| job.source(words)).transpose()?;
                self.house.apply(Vec::from_iter(main), &reading, job)?
            }
        };
        Ok(Lexicon { dictionary, reading })
    }
}

/// The dictionary of a job, and how the job's other files are read.
pub struct Lexicon {
    pub dictionary: Dictionary,
    pub reading: ListOptions,
}

impl Lexicon {
    /// Loads a second list, in the language of the dictionary.
    pub fn beside(&self, words: Words, job: &mut Job) -> Result<Dictionary> {
        job.load(words, &self.reading.beside(&self.dictionary))
    }

    pub fn familiar(&self, common: Option<Common>, job: &mut Job) -> Result<Option<Dictionary>> {
        match common {
            None | Some(Common::Unmarked) => Ok(None),
            Some(Common::Given(words)) => self.beside(words, job).map(Some),
            Some(Common::BuiltIn) => self.dictionary.familiar().map(Some).ok_or_else(|| {
                let cause =
                    format!("no familiar words are built in for {}", self.dictionary.name());
                let fix = format!("give {} a list of them", job.mention("common"));
                Fault::of_option("common", format!("{cause}; {fix}"))
            }),
        }
    }
}
