//! Adding the lists of a file to a book.

use gridlex_base::prelude::*;
use gridlex_base::suspicion::suspect_words;
use gridlex_lists::list::{MAX_PHRASES, TitledList, read_lists};
use gridlex_lists::{TextReader, TextReaderExt};

use super::{Book, BookList};
use crate::dictionary::ListOptions;
use crate::error::{Error, Result};
use crate::message::At;
use crate::text::one_line;
use crate::worksheet::bank::{WordBank, no_word, watched};
use crate::worksheet::clues;

const MAX_FILE_BYTES: usize = 16 << 20;

impl Book {
    /// Adds every list of a file: that under each heading or label, on each sheet of a workbook,
    /// for each value of a column such as `title`, or under each name in JSON. Any other file is
    /// one list, named for the file. What cannot be read is kept for [`Self::puzzles`] to report.
    /// Linear in the file, which may have 16 MiB and 500,000 entries.
    pub fn add_lists(&mut self, reader: TextReader<'_>, options: &ListOptions) {
        self.add_opened(Ok(reader), options, true);
    }

    /// `is_named` says whether the reader's name is that of a file, and so can be a title.
    pub(crate) fn add_opened(
        &mut self,
        reader: Result<TextReader<'_>>,
        options: &ListOptions,
        is_named: bool,
    ) {
        let first = self.lists.len();
        let file = reader.as_ref().ok().filter(|_| is_named).map(|reader| stem(reader.name()));
        let sheets = reader.and_then(|reader| options.apply_to(reader)?.into_sheets());
        let sheets = sheets.unwrap_or_else(|error| vec![(None, Err(error))]);
        let are_several = sheets.len() > 1;
        for (name, sheet) in sheets {
            // A lone sheet is most often called `Sheet1`.
            let name = name.filter(|name| {
                are_several || !name.ends_with(char::is_numeric) || name.contains(' ')
            });
            let read = sheet.and_then(|sheet| self.add_sheet(sheet, name, options, are_several));
            self.lists
                .extend(read.err().map(|error| BookList { names: Vec::new(), bank: Err(error) }));
        }
        self.read_notes = self.notes.len();

        // A heading above all the lists stands for the file better than its name does.
        let added = &mut self.lists[first..];
        let top = added[0].names.first().cloned();
        let is_under_top =
            |list: &BookList| list.names.len() > 1 && list.names.first() == top.as_ref();
        let has_heading = added.iter().all(is_under_top);
        for list in added
            .iter_mut()
            .filter(|list| !has_heading && (list.bank.is_ok() || !list.names.is_empty()))
        {
            list.names.splice(..0, file.clone());
        }
        self.headings.push(top.filter(|_| has_heading));
    }

    fn add_sheet(
        &mut self,
        reader: TextReader<'_>,
        sheet: Option<String>,
        options: &ListOptions,
        is_one_of_several: bool,
    ) -> Result<()> {
        let name = reader.name().to_owned();
        let named = |error: Error| error.at(At::Input(&name));
        let language = options.list_language()?;
        let (reader, opening) = watched(reader, MAX_FILE_BYTES, too_long_a_file);
        let (lists, notes) = read_lists(reader, &options.for_layouts(), is_one_of_several)?;
        self.notes.truncate(self.read_notes);
        self.notes.extend(notes);
        self.read_notes = self.notes.len();
        let phrases = lists.iter().flat_map(|list| &list.phrases);
        match phrases.clone().count() {
            0 => return Err(named(no_word())),
            MAX_PHRASES => return Err(named(too_long_a_file())),
            _ => {}
        }
        // One doubt about the file's language says more than one for each list.
        if options.language.is_none() {
            let texts = phrases.clone().map(|phrase| phrase.text.as_str());
            suspect_words(texts, phrases.clone().count()).map_err(named)?;
        }
        let doubt =
            clues::doubt(phrases, opening.get().map_or("", String::as_str), options).map(named);
        for TitledList { names, phrases } in lists {
            let mut bank = WordBank::new(language).assuming_english(options.language.is_none());
            bank.lost_words =
                doubt.clone().filter(|_| phrases.iter().any(|phrase| phrase.clue.is_some()));
            let bank = bank.add_phrases(&phrases).map(|()| bank).map_err(named);
            let names = sheet.iter().chain(&names).map(|name| one_line(name)).collect();
            self.lists.push(BookList { names, bank });
        }
        Ok(())
    }
}

/// A file's name without its folder and its ending, and with spaces for its underscores.
fn stem(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).trim_end_matches(".gz");
    one_line(&name.rsplit_once('.').map_or(name, |(stem, _)| stem).replace('_', " "))
}

fn too_long_a_file() -> Error {
    Error::limit("past the limit of 500,000 entries or 16 MiB in a file of lists; split it")
}
