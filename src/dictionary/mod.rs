//! Dictionaries: compiled from word lists, stored as an FST, searched in place.
//!
//! A word's *rank* is its position in folded byte order. It identifies the word everywhere.

mod alphabet;
mod builder;
mod built_in;
mod diff;
mod format;
mod frequency;
mod graph;
mod lint;
mod near;
mod options;
mod prefixes;
mod source;
mod spellings;
mod storage;
mod trie;
mod words;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::{fmt, io, path::Path};

pub(crate) use alphabet::SYMBOLS;
pub use builder::DictionaryBuilder;
pub use diff::Change;
pub use lint::{Doubt, Lint, Problem};
pub(crate) use near::{MOST_EDITS, NearWord};
pub use options::ListOptions;
pub(crate) use prefixes::{Edge, PrefixTree, Rank};
pub use source::{Source, Sources};
pub(crate) use trie::{Trie, TrieNode};
pub(crate) use words::{WordTable, is_word};

use gridlex_base::prelude::*;

use self::format::Header;
use self::graph::Graph;
use self::spellings::Spellings;
use self::storage::{Access, Bytes};
use crate::error::{Error, ErrorKind, Result, detail};
use crate::message::{At, Message, Setting, message};
use crate::text::Language;

/// A set of words, with their language and their real spellings.
///
/// Cloning is O(1), and clones share everything, so hand one to each thread.
///
/// ```
/// let dictionary = gridlex::Dictionary::english();
/// assert!(dictionary.contains("Zebra")?);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone)]
pub struct Dictionary(Arc<Shared>, LanguageChoice);

/// Who chose a dictionary's language.
#[derive(Clone, Copy, PartialEq)]
enum LanguageChoice {
    User,
    Default,
}

/// The words exist as an FST, as a sorted table, or as both: each is made from the other when
/// first needed. A word list thus pays for an FST only if it is saved.
struct Shared {
    name: String,
    header: Header,
    spellings: Spellings,
    fst: OnceLock<Bytes>,
    /// Whether the FST was made by this program, rather than read from a file.
    trusted: bool,
    words: OnceLock<Result<WordTable>>,
    trie: OnceLock<Option<Trie>>,
    /// How many words have been looked up in the FST.
    lookups: AtomicUsize,
    /// The notes from reading its word lists.
    notes: Vec<Message>,
    /// The built-in dictionary that it is, or was made from.
    origin: Option<&'static str>,
    /// The words that were added to `origin`, if they were few.
    house_words: Vec<String>,
    /// Whether any words were to be left out of it.
    has_exclusions: bool,
}

impl Shared {
    fn new(name: &str, header: Header, spellings: Spellings) -> Self {
        Self {
            name: name.to_owned(),
            header,
            spellings,
            fst: OnceLock::new(),
            trusted: true,
            words: OnceLock::new(),
            trie: OnceLock::new(),
            lookups: AtomicUsize::new(0),
            notes: Vec::new(),
            origin: None,
            house_words: Vec::new(),
            has_exclusions: false,
        }
    }

    fn of_file(name: &str, bytes: &Bytes, trusted: bool) -> Result<Self> {
        let parts = format::parse(bytes, trusted).map_err(|error| error.at(At::Input(name)))?;
        let fst = OnceLock::from(bytes.slice(parts.fst));
        let kind = if parts.version == 1 { Spellings::listed } else { Spellings::patterned };
        Ok(Self {
            fst,
            trusted,
            ..Self::new(name, parts.header, kind(bytes.slice(parts.spellings)))
        })
    }

    fn of_table(name: &str, language: Language, words: WordTable, spellings: Vec<u8>) -> Self {
        let section = Bytes::owned(spellings);
        let spellings = Spellings::listed(section.clone());
        let header = match language.capitalises_nouns() {
            true => {
                Header::describing(language, &words, &spellings.fingerprinted(&words, language))
            }
            false => Header::describing(language, &words, &section),
        };
        Self { words: OnceLock::from(Ok(words)), ..Self::new(name, header, spellings) }
    }
}

impl Dictionary {
    fn of(shared: Shared) -> Self {
        Self(Arc::new(shared), LanguageChoice::User)
    }

    /// Opens a compiled file. One that folds less than its language does would miss words, so its
    /// spellings are folded again.
    fn of_file(name: &str, bytes: &Bytes) -> Result<Self> {
        let stored = Self::of(Shared::of_file(name, bytes, false)?);
        let Some(language) = gridlex_base::locale::updated(stored.language())? else {
            return Ok(stored);
        };
        stored.verify()?;
        stored.folded_for(language)
    }

    /// The same, remembering whether `options` named its language.
    fn chosen_by(self, options: &ListOptions) -> Self {
        let is_default = options.language.is_none() && self.language().is_english();
        Self(self.0, if is_default { LanguageChoice::Default } else { LanguageChoice::User })
    }

    /// Whether it is English and was loaded with no [`ListOptions::language`]. Boards and lists
    /// that go with it are then refused if they look like another language. O(1).
    pub fn assumes_english(&self) -> bool {
        self.1 == LanguageChoice::Default
    }

    /// Opens a compiled dictionary or reads a word list, telling them apart by content.
    ///
    /// A compiled one is copied and checksummed, in linear time, so its file may then be changed or
    /// deleted. A list takes O(n log n).
    pub fn open(path: impl AsRef<Path>, options: &ListOptions) -> Result<Self> {
        Source::file(path.as_ref(), Access::Copied)?.load(options)
    }

    /// As [`Self::open`], for a pipe or for bytes in memory.
    pub fn read(name: &str, source: impl io::Read + Send, options: &ListOptions) -> Result<Self> {
        Source::read(name, source)?.load(options)
    }

    /// The built-in name, or the path or name that it was read from. O(1).
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The language that its words were folded for. O(1).
    pub fn language(&self) -> Language {
        self.0.header.language
    }

    /// The number of words, which is never zero. O(1).
    pub fn word_count(&self) -> usize {
        self.0.header.word_count as usize
    }

    /// 32 hex digits that depend only on the language with any house rules, the words and their spellings. O(1).
    pub fn fingerprint(&self) -> String {
        format!("{:032x}", self.0.header.fingerprint)
    }

    /// What the user should know about how its word lists were read. O(1).
    pub fn messages(&self) -> &[Message] {
        &self.0.notes
    }

    /// Whether it holds `word`, once that is folded. Linear in the word's length.
    pub fn contains(&self, word: &str) -> Result<bool> {
        let Some(folded) = self.language().fold(word) else { return Ok(false) };
        self.holds(&folded)
    }

    /// The folded words in byte order. The first call unpacks them all, in linear time and memory.
    pub fn words(&self) -> Result<impl ExactSizeIterator<Item = &str>> {
        Ok(self.table()?.iter())
    }

    /// How the lists spelled the word at `index` in [`Self::words`], if that differs from its
    /// folded form by more than case, or is a German noun; otherwise nothing. O(log n), once the
    /// words are unpacked.
    pub fn spellings(&self, index: usize) -> impl Iterator<Item = &str> + Clone {
        let word = move || {
            self.table().ok().filter(|words| index < words.len()).map(|words| words.word(index))
        };
        self.0.spellings.of(index, self.word_count(), word)
    }

    /// As [`Self::spellings`], for a caller that has the word, so that nothing is unpacked.
    pub(crate) fn spellings_of<'a>(
        &'a self,
        rank: Rank,
        word: &'a str,
    ) -> impl Iterator<Item = &'a str> + Clone {
        self.0.spellings.of(rank.index(), self.word_count(), move || Some(word))
    }

    /// A quick test, by rank, of whether [`Self::spellings`] has anything.
    pub(crate) fn has_spellings(&self) -> impl Fn(Rank) -> bool + Copy {
        let has_any = self.0.spellings.has_any(self.word_count());
        move |rank| has_any(rank.0)
    }

    /// Checks every word and spelling against the header. Linear in the dictionary.
    pub fn verify(&self) -> Result<()> {
        let words = self.table()?;
        let language = self.language();
        let spellings = &self.0.spellings;
        let header = Header::describing(language, words, &spellings.fingerprinted(words, language));
        if header == self.0.header && spellings.is_sound(words) {
            Ok(())
        } else {
            Err(self.damaged())
        }
    }

    /// The compiled form, in the newest format, which [`Self::open`] reads. Linear in the dictionary.
    pub fn to_bytes(&self) -> Vec<u8> {
        let assemble =
            |spellings: &[u8]| format::assemble(&self.0.header, self.fst_bytes(), spellings);
        match self.0.spellings.as_patterned() {
            Some(section) => assemble(section),
            // If its words cannot be read, the copy is as damaged without their spellings.
            None => assemble(
                &self
                    .table()
                    .map(|words| self.0.spellings.to_patterned(words, self.language()))
                    .unwrap_or_default(),
            ),
        }
    }

    /// Fails unless it has the code of `language`. O(1).
    pub fn expect_language(&self, language: Language) -> Result<()> {
        if language.code() == self.language().code() {
            return Ok(());
        }
        let name = self.name();
        let found = self.language();
        let fault = message!(
            format!("the dictionary {name} is compiled for the language {found}, not {language}; "),
            "give a word list or dictionary in that language with ",
            Setting::Dictionary,
            ", or leave ",
            Setting::Language,
            " out"
        );
        Err(Error::input(fault).with(detail::wrong_language(language, found)))
    }

    /// The same spellings, folded just as `language` folds. It is O(1) if they are already.
    pub(crate) fn folded_for(&self, language: Language) -> Result<Self> {
        if self.language().folds_like(language) {
            return Ok(self.clone());
        }
        let mut builder = DictionaryBuilder::new(language);
        builder.add_dictionary(self)?;
        builder.build(self.name())
    }

    /// Whether it holds a folded word.
    pub(crate) fn holds(&self, folded: &str) -> Result<bool> {
        Ok(self.rank(folded)?.is_some())
    }

    /// The rank of a folded word.
    pub(crate) fn rank(&self, folded: &str) -> Result<Option<Rank>> {
        /// A larger dictionary is never unpacked just for looking up, to keep memory small.
        const MAX_UNPACKED: usize = 1_000_000;
        // Hashing is several times faster, and repays unpacking after about this many words.
        let break_even = self.word_count() / 8;
        let is_due = || {
            self.word_count() <= MAX_UNPACKED
                && self.0.lookups.fetch_add(1, Ordering::Relaxed) > break_even
        };
        if self.is_unpacked() || is_due() {
            return Ok(self.table()?.rank(folded).map(Rank));
        }
        Ok(self.graph()?.rank(folded).ok_or_else(|| self.damaged())?.map(Rank))
    }

    /// The words that are exactly `edits` from a folded guess, in order.
    pub(crate) fn words_at(&self, guess: &str, edits: usize) -> Result<Vec<NearWord>> {
        let words = match self.is_compiled() {
            true => near::words_at(&self.graph()?, guess, edits),
            false => near::words_at(self.table()?, guess, edits),
        };
        words.ok_or_else(|| self.damaged())
    }

    /// Whether the FST exists. It does unless the words came from a list.
    pub(crate) fn is_compiled(&self) -> bool {
        self.0.fst.get().is_some()
    }

    pub(crate) fn graph(&self) -> Result<Graph<'_>> {
        let graph = Graph::new(self.fst_bytes(), self.0.header.word_count, self.0.trusted);
        graph.ok_or_else(|| self.damaged())
    }

    fn fst_bytes(&self) -> &[u8] {
        self.0.fst.get_or_init(|| {
            Bytes::owned(graph::build(self.table().expect("with no FST there is a table")))
        })
    }

    pub(crate) fn table(&self) -> Result<&WordTable> {
        let unpack = || self.graph()?.unpack().ok_or_else(|| self.damaged());
        self.0.words.get_or_init(unpack).as_ref().map_err(Error::clone)
    }

    /// The flat trie, built on first use. `None` if the dictionary is too large for one.
    pub(crate) fn trie(&self) -> Result<Option<&Trie>> {
        let words = self.table()?;
        Ok(self.0.trie.get_or_init(|| Trie::build(words)).as_ref())
    }

    pub(crate) fn has_trie(&self) -> bool {
        self.0.trie.get().is_some()
    }

    fn is_unpacked(&self) -> bool {
        self.0.words.get().is_some()
    }

    pub(crate) fn damaged(&self) -> Error {
        damaged("its contents are inconsistent").at(At::Input(self.name()))
    }
}

fn damaged(cause: &str) -> Error {
    let message = format!(
        "this compiled dictionary is damaged: {cause}; copy it again, or build it again from \
         its word list"
    );
    Error::new(ErrorKind::Dictionary, message)
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dictionary({}, {}, {} words)", self.name(), self.language(), self.word_count())
    }
}
