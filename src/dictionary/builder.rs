//! Collecting entries into a dictionary.

use std::collections::{HashMap, HashSet};
use std::fmt;

use gridlex_base::prelude::*;
use gridlex_base::suspicion::suspect_words;
use gridlex_lists::TextReader;
use gridlex_lists::list::{self, Entry, EntrySink, Report, Skipped};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::ListOptions;
use super::spellings::{self, ListedWriter, differs_only_in_case};
use super::words::is_word_sized;
use super::{Dictionary, Shared, WordTable, frequency};
use crate::error::{Error, Result};
use crate::limits;
use crate::message::{At, Count, Message, Setting, message};
use crate::text::{Language, is_invisible, quote};

/// More additions than this are another word list, which says nothing of what is familiar.
const MAX_HOUSE_WORDS: usize = 1_000;

/// Merges word lists, single words and other dictionaries into a new [`Dictionary`].
///
/// Adding is linear in what is added; [`Self::build`] sorts.
///
/// ```
/// let mut builder = gridlex::DictionaryBuilder::new("fr".parse()?);
/// builder.add_word("côte")?;
/// builder.add_word("côté")?;
/// let dictionary = builder.build("mine")?;
/// assert_eq!(dictionary.words()?.collect::<Vec<_>>(), ["cote"]);
/// assert_eq!(dictionary.spellings(0).collect::<Vec<_>>(), ["côte", "côté"]);
/// # Ok::<(), gridlex::Error>(())
/// ```
pub struct DictionaryBuilder {
    language: Language,
    changes_ascii: bool,
    /// Each entry's folded form, followed by its spelling if that differs.
    text: String,
    entries: Vec<Record>,
    excluded: HashSet<Box<str>>,
    notes: Vec<Message>,
    /// The built-in origin of the first dictionary added, if nothing was added before it.
    origin: Option<&'static str>,
    /// How many of the first entries are that dictionary's own.
    inherited: usize,
}

#[derive(Clone, Copy)]
struct Record {
    /// The first bytes of the folded form, so that most comparisons never touch the text.
    sort_key: u64,
    start: u32,
    folded_length: u16,
    spelling_length: u16,
}

impl Record {
    fn folded(self, text: &str) -> &str {
        &text[self.start as usize..][..self.folded_length.into()]
    }

    fn spelling(self, text: &str) -> &str {
        let start = self.start as usize + usize::from(self.folded_length);
        match self.spelling_length {
            0 => self.folded(text),
            length => &text[start..][..length.into()],
        }
    }

    fn is_capitalised(self, text: &str) -> bool {
        self.spelling_length > 0 && self.spelling(text).starts_with(char::is_uppercase)
    }
}

impl DictionaryBuilder {
    /// An empty builder that folds for `language`.
    pub fn new(language: Language) -> Self {
        Self {
            language,
            changes_ascii: language.folding().changes_ascii,
            text: String::new(),
            entries: Vec::new(),
            excluded: HashSet::new(),
            notes: Vec::new(),
            origin: None,
            inherited: 0,
        }
    }

    /// Adds one word. Anything but 1 to 100 letters is an error.
    pub fn add_word(&mut self, word: &str) -> Result<()> {
        self.push(word).map_err(|reason| Error::input(format!("{} is {reason}", quote(word))))?;
        self.check_limits()
    }

    /// Adds a word list. What it skips is counted in the dictionary's notes. The list is folded for
    /// the builder's language, whatever `options` say.
    pub fn add_list(&mut self, reader: TextReader<'_>, options: &ListOptions) -> Result<()> {
        let first = self.entries.len();
        let name = reader.name().to_owned();
        let counts = options.most_frequent.map(|_| HashMap::new());
        let mut intake =
            Intake { builder: self, options, counts, first_skipped: None, first_phrase: None };
        let mut report =
            list::read(options.apply_to(reader)?, &options.for_layouts(), &mut intake)?;
        let Intake { counts, first_skipped, first_phrase, .. } = intake;
        if let Some(line) = first_phrase {
            report
                .note(format!("took each phrase as one word without its spaces, from line {line}"));
        }
        let named = |error: Error| error.at(At::Input(&name));
        if let Some((line, reason)) = first_skipped {
            let fault = format!("an entry is {reason}; spell it out in letters, or take it out");
            return Err(named(Error::input(fault).at(At::Line(line))));
        }
        if options.language.is_none() && self.language.is_english() {
            let spelled = self.entries[first..].iter().filter(|entry| entry.spelling_length > 0);
            let spellings = spelled.map(|entry| entry.spelling(&self.text));
            suspect_words(spellings, self.entries.len() - first).map_err(named)?;
        }
        if options.read_as.is_none() {
            report.check_losses(!options.every_word).map_err(named)?;
        }
        if report.capitals_mark_names && (options.skip_names || !self.language.capitalises_nouns())
        {
            self.handle_names(first, options.skip_names, &mut report);
        }
        if let Some((most, counts)) = options.most_frequent.zip(counts) {
            report.note(self.keep_commonest(first, most, &counts).map_err(named)?);
        }
        self.notes.extend(report.into_notes());
        Ok(())
    }

    /// Adds the words and spellings of a dictionary of the same language.
    pub fn add_dictionary(&mut self, dictionary: &Dictionary) -> Result<()> {
        dictionary.expect_language(self.language)?;
        let is_first = self.entries.is_empty();
        for (rank, word) in dictionary.words()?.enumerate() {
            let mut spellings = dictionary.spellings(rank).peekable();
            let plain = spellings.peek().is_none().then_some(word);
            for spelling in spellings.chain(plain) {
                // Under another folding, it may be no word.
                if self.push(spelling).is_err() && dictionary.language().folds_like(self.language) {
                    return Err(dictionary.damaged());
                }
            }
            self.check_limits()?;
        }
        if is_first {
            self.origin = dictionary.0.origin;
            self.inherited = self.entries.len();
        }
        self.notes.extend(dictionary.messages().iter().cloned());
        Ok(())
    }

    /// Leaves out the words of a list, whether they are added before or after.
    pub fn exclude_list(&mut self, reader: TextReader<'_>, options: &ListOptions) -> Result<()> {
        let mut list = Self::new(self.language);
        list.add_list(reader, &ListOptions { hidden_rows: true, ..options.clone() })?;
        self.excluded.extend(list.entries.iter().map(|entry| entry.folded(&list.text).into()));
        self.notes.append(&mut list.notes);
        Ok(())
    }

    /// Leaves out the words of a dictionary of the same language.
    pub fn exclude_dictionary(&mut self, dictionary: &Dictionary) -> Result<()> {
        self.excluded.extend(dictionary.folded_for(self.language)?.words()?.map(Box::from));
        self.notes.extend(dictionary.messages().iter().cloned());
        Ok(())
    }

    /// Makes the dictionary, in O(n log n). It is an error if no word is left.
    pub fn build(mut self, name: &str) -> Result<Dictionary> {
        let text = self.text.as_str();
        let added = &self.entries[self.inherited..];
        let are_house_words = self.origin.is_some() && added.len() <= MAX_HOUSE_WORDS;
        let house_words = added
            .iter()
            .take_while(|_| are_house_words)
            .map(|entry| entry.spelling(text).into())
            .collect();
        self.entries.sort_unstable_by(|a, b| {
            a.sort_key.cmp(&b.sort_key).then_with(|| a.folded(text).cmp(b.folded(text)))
        });
        let same_word =
            |a: &Record, b: &Record| a.sort_key == b.sort_key && a.folded(text) == b.folded(text);
        let mut words = String::new();
        let keeps_nouns = self.language.capitalises_nouns();
        let mut section = ListedWriter::default();
        let mut written = Vec::new();
        let groups = self.entries.chunk_by(same_word);
        let kept = groups.filter(|group| !self.excluded.contains(group[0].folded(text)));
        for (group, rank) in kept.zip(0..) {
            let folded = group[0].folded(text);
            words.push_str(folded);
            words.push('\n');
            let is_worth_keeping = |entry: &Record| {
                let spelling = entry.spelling(text);
                entry.spelling_length > 0
                    && (keeps_nouns && spellings::is_capitalised(spelling)
                        || !differs_only_in_case(spelling, folded, self.language))
            };
            if group.iter().any(is_worth_keeping) {
                written.clear();
                written.extend(group.iter().map(|entry| entry.spelling(text)));
                if keeps_nouns {
                    spellings::keep_nouns(&mut written)
                } else {
                    spellings::keep_distinct(&mut written)
                }
                section.add(rank, &written);
            }
        }
        if words.is_empty() && !self.entries.is_empty() {
            let fault = message!(Setting::Exclude, " leaves no word; exclude fewer");
            return Err(Error::input(fault).at(At::Input(name)));
        } else if words.is_empty() {
            let noted = |fault: Message, note: &Message| message!(fault, " (", note.clone(), ")");
            let fault = self.notes.iter().fold(message!("there is no usable word"), noted);
            let fix = message!(
                "; a word list has one word a line, or ",
                Setting::Column,
                " picks a column of a table"
            );
            return Err(Error::input(fault.and(fix)).at(At::Input(name)));
        }
        let words = WordTable::from_lines(words);
        let has_exclusions = !self.excluded.is_empty();
        let shared = Shared::of_table(name, self.language, words, section.finish());
        Ok(Dictionary::of(Shared {
            notes: self.notes,
            origin: self.origin,
            house_words,
            has_exclusions,
            ..shared
        }))
    }

    fn push(&mut self, entry: &str) -> Result<(), Skipped> {
        let start = self.text.len();
        // Most entries are lower-case ASCII, which needs no folding unless a house rule changes it.
        let is_plain = (1..=limits::WORD_LETTERS).contains(&entry.len())
            && entry.bytes().fold(true, |all, byte| all & byte.is_ascii_lowercase())
            && !self.changes_ascii;
        if is_plain {
            self.text.push_str(entry);
        } else {
            fold_entry(entry, self.language, &mut self.text)?;
        }
        let folded = &self.text[start..];
        let sort_key = match folded.as_bytes().first_chunk() {
            Some(&first) => u64::from_be_bytes(first),
            None => {
                folded.bytes().fold(0, |key, byte| key << 8 | u64::from(byte))
                    << (64 - 8 * folded.len())
            }
        };
        let folded_end = self.text.len();
        if !is_plain && folded != entry {
            if !entry.contains(is_invisible) && (entry.is_ascii() || is_nfc(entry)) {
                self.text.push_str(entry);
            } else {
                self.text.extend(entry.chars().filter(|&c| !is_invisible(c)).nfc());
            }
        }
        self.entries.push(Record {
            sort_key,
            start: start as u32,
            folded_length: (folded_end - start) as u16,
            spelling_length: (self.text.len() - folded_end) as u16,
        });
        Ok(())
    }

    fn check_limits(&self) -> Result<()> {
        if self.entries.len() > limits::LIST_WORDS || self.text.len() > limits::FILE_BYTES {
            return Err(limits::too_many_words());
        }
        Ok(())
    }

    /// Keeps the `most` commonest words from `first` on. Entries that fold alike add up.
    fn keep_commonest(
        &mut self,
        first: usize,
        most: usize,
        counts: &HashMap<u32, Box<str>>,
    ) -> Result<Message> {
        if counts.is_empty() {
            let cause = " needs a count beside each word, and this list has none; if it is in order of frequency, cut it short instead";
            return Err(Error::input(message!(Setting::MostFrequent, cause)));
        }
        let text = self.text.as_str();
        let mut added = self.entries.split_off(first);
        let values = frequency::values(
            added.iter().map(|record| counts.get(&record.start).map_or("", |count| count)),
        );
        // Each word's total, and where it first stands.
        let mut totals = HashMap::new();
        for (record, value) in added.iter().zip(values) {
            if value == f64::NEG_INFINITY {
                let cause = " has no count; give it one, or take it out of the list";
                return Err(Error::input(message!(quote(record.spelling(text)), cause)));
            }
            let add =
                |(total, _): &mut (f64, u32)| *total = (*total + value).max(*total).max(value);
            totals.entry(record.folded(text)).and_modify(add).or_insert((value, record.start));
        }
        let mut ranked: Vec<_> = totals.into_iter().collect();
        ranked.sort_unstable_by(|(_, a), (_, b)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        let kept: HashSet<_> = ranked.iter().take(most).map(|&(word, _)| word).collect();
        added.retain(|record| kept.contains(record.folded(text)));
        self.entries.append(&mut added);
        let words = Count::of(ranked.len(), "word");
        Ok(message!(format!("kept the {} most frequent of {words}", kept.len())))
    }

    /// Notes or drops the capitalised entries from `first` on. In a list that is capitalised
    /// throughout, capitals do not mark names.
    fn handle_names(&mut self, first: usize, skip: bool, report: &mut Report) {
        let text = self.text.as_str();
        let added = &self.entries[first..];
        let mut names = added.iter().filter(|entry| entry.is_capitalised(text));
        let Some(example) = names.next().map(|entry| quote(entry.spelling(text))) else { return };
        let count = 1 + names.count();
        let entries = Count::of(count, "entry");
        if count == added.len() {
            if skip {
                report.note(message!(
                    "every entry is capitalised, so ",
                    Setting::SkipNames,
                    " dropped none"
                ));
            }
        } else if skip {
            report.note(format!("skipped {entries} with a capital, such as {example}"));
            let mut added = self.entries.split_off(first);
            added.retain(|entry| !entry.is_capitalised(text));
            self.entries.append(&mut added);
        } else {
            let kept = format!("kept {entries} with a capital, such as {example}; ");
            report.note(message!(kept, Setting::SkipNames, " drops them"));
        }
    }
}

/// Passes a list's entries to a builder.
struct Intake<'a> {
    builder: &'a mut DictionaryBuilder,
    /// If they are wanted, the counts by where their records start.
    counts: Option<HashMap<u32, Box<str>>>,
    options: &'a ListOptions,
    /// The line of the first entry that is no word and may not be skipped, and why.
    first_skipped: Option<(u64, Skipped)>,
    first_phrase: Option<u64>,
}

impl EntrySink for Intake<'_> {
    fn language(&self) -> Language {
        self.builder.language
    }

    #[inline]
    fn offer(&mut self, entry: Entry) -> Result<Result<(), Skipped>> {
        let start = self.builder.text.len() as u32;
        let mut outcome = self.builder.push(entry.text);
        // Bullets and remarks come off first, when the entry is offered again.
        if outcome.is_err() && self.options.every_word && list::bare_word(entry.text) == entry.text
        {
            let is_gap = |c: char| match Skipped::holding(c) {
                Skipped::Space | Skipped::Hyphen => !c.is_control(),
                Skipped::Symbol if c == '&' => entry.text.contains(" & "),
                // Elsewhere, "we'll" would add or ban another word.
                reason => {
                    self.options.strict && (reason == Skipped::Apostrophe || ".!?".contains(c))
                }
            };
            outcome = self.builder.push(&entry.text.replace(is_gap, "")).or(outcome);
            if outcome.is_ok() && entry.text.contains(' ') {
                self.first_phrase.get_or_insert(entry.line);
            }
        }
        if let (Ok(()), Some(counts), Some(count)) = (outcome, &mut self.counts, entry.count) {
            counts.insert(start, count.into());
        }
        self.builder.check_limits().map(|()| outcome)
    }

    fn skipped(&mut self, entry: Entry, reason: Skipped) {
        // As in `damn*` or `idiot/s`, which stand for words that would be lost.
        let is_pattern = || entry.text.ends_with(['*', ')']) || entry.text.contains('/');
        if self.options.strict || self.options.every_word && is_pattern() {
            self.first_skipped.get_or_insert((entry.line, reason));
        }
    }
}

/// Appends the folded form of an entry, or says why it is no word and leaves `out` as it was.
#[inline]
pub(super) fn fold_entry(entry: &str, language: Language, out: &mut String) -> Result<(), Skipped> {
    let start = out.len();
    if entry.len() > 4 * limits::WORD_BYTES {
        return Err(Skipped::TooLong);
    }
    language.folding().fold(entry, out).map_err(|culprit| Skipped::holding(culprit.0))?;
    if is_word_sized(&out[start..]) {
        return Ok(());
    }
    let reason = if out.len() == start { Skipped::Symbol } else { Skipped::TooLong };
    out.truncate(start);
    Err(reason)
}

impl fmt::Debug for DictionaryBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DictionaryBuilder({}, {} entries)", self.language, self.entries.len())
    }
}
