//! What a user can say about a word list.

use gridlex_lists::list::{self, ReadOptions};
use gridlex_lists::{TextReader, TextReaderExt};

use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::text::Language;

/// How a word list is read. The default suits most lists.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListOptions {
    /// The language to fold for. `None` is English, and refuses a list that looks like another
    /// language. A compiled dictionary must agree with it.
    pub language: Option<Language>,
    /// Further letters that count as others, as for [`Language::with_house_rules`]. A compiled
    /// dictionary is folded again.
    pub fold: Option<String>,
    /// Whether to drop capitalised entries, unless the whole list is capitalised.
    pub skip_names: bool,
    /// A table's column, by number from 1 or by its heading, or the field of JSON objects that
    /// holds the word; `None` finds it.
    pub column: Option<String>,
    /// The encoding, as for [`TextReader::encoding`]; `None` is UTF-8.
    pub encoding: Option<String>,
    /// The parts to read of a file that has several, as for [`TextReader::part`].
    pub parts: Vec<String>,
    /// One of [`Self::layouts`]; `None` recognises it, and fails if two are equally plausible.
    pub read_as: Option<String>,
    /// Keeps only this many words of a list with counts: the commonest, and of equals the first.
    pub most_frequent: Option<usize>,
    /// For a list of words to add, ban or hide: each column of words counts in a table with no
    /// heading, and a phrase counts without its spaces and hyphens.
    pub every_word: bool,
    /// With [`Self::every_word`], for words that a board must spell: punctuation comes out too,
    /// and an entry that is still no word is an error.
    pub strict: bool,
    /// Whether a workbook's hidden rows and columns are read too. Set it for a list of words to
    /// avoid. Those of a list to exclude always are.
    pub hidden_rows: bool,
}

impl ListOptions {
    /// The names of the ways in which a list can be set out. O(1).
    pub fn layouts() -> impl Iterator<Item = &'static str> {
        list::layouts()
    }

    /// The language that a list is folded for, with the house rules. Linear in them.
    pub(crate) fn list_language(&self) -> Result<Language> {
        self.with_house_rules(self.language.unwrap_or_default())
    }

    pub(super) fn with_house_rules(&self, language: Language) -> Result<Language> {
        language.with_house_rules(self.fold.as_deref().unwrap_or_default())
    }

    /// The options for a second list that goes with `main`, such as house words or words to
    /// avoid: its language, the same encoding and parts, [`Self::every_word`], and nothing that
    /// describes the main list. O(1).
    #[must_use]
    pub fn beside(&self, main: &Dictionary) -> Self {
        let is_assumed = main.assumes_english() && main.language() == Language::ENGLISH;
        Self {
            language: (!is_assumed).then(|| main.language()),
            encoding: self.encoding.clone(),
            parts: self.parts.clone(),
            every_word: true,
            hidden_rows: self.hidden_rows,
            ..Self::default()
        }
    }

    /// The options that a list's layout depends on.
    pub(crate) fn for_layouts(&self) -> ReadOptions {
        ReadOptions {
            language: self.language,
            column: self.column.clone(),
            read_as: self.read_as.as_deref().map(str::to_ascii_lowercase),
            most_frequent: self.most_frequent,
            every_word: self.every_word,
        }
    }

    /// Gives the encoding and the parts to a reader, which need not be a list's. O(1).
    pub(crate) fn apply_to<'a>(&self, reader: TextReader<'a>) -> Result<TextReader<'a>> {
        let reader = self.parts.iter().fold(reader, |reader, name| reader.part(name));
        let reader = if self.hidden_rows { reader.with_hidden_rows() } else { reader };
        match &self.encoding {
            Some(label) => reader.encoding(label),
            None => Ok(reader),
        }
    }
}
