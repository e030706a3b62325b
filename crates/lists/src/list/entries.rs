//! Passing on a list's entries, without what decorates them.

use gridlex_base::error::Result;
use gridlex_base::message::Count;
use gridlex_base::text::{Language, quote};

use super::text::{bare_word, is_hashtag};
use super::{Report, Skipped, forms};
use crate::table::{Piece, filled_lines, is_comment};
use crate::{bare_guess, split_guesses};

/// What a list has in the place of one word.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub text: &'a str,
    pub line: u64,
    /// How often the word occurs, as written.
    pub count: Option<&'a str>,
    /// What the list says about it, if phrases are wanted.
    pub clue: Option<&'a str>,
}

impl<'a> Entry<'a> {
    pub(super) fn new(text: &'a str, line: u64) -> Self {
        Self { text, line, count: None, clue: None }
    }
}

/// How much of a list is one guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Splitting {
    /// Each word that was typed, since a phrase cannot lie on a board.
    Words,
    /// The same, but a phrase among single words is one.
    Phrases,
    /// Each line, whatever the layout.
    Lines,
}

/// Which columns of a table tell several lists apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListSplitting {
    /// Those headed as `title` and `week` are.
    ByTitles,
    /// Those, or failing them one such as `category`.
    ByAnyGroups,
}

/// The lines of a document from one heading or label to the next.
pub struct Section {
    pub line: u64,
    /// Those of the headings above it, and its own.
    pub names: Vec<String>,
}

/// Takes the entries of a list.
pub trait EntrySink {
    /// Whether it wants the forms that a list implies, as well as those that it writes out.
    fn wants_forms(&self) -> bool {
        true
    }

    /// The language that it folds entries for, with any house rules.
    fn language(&self) -> Language {
        Language::ENGLISH
    }

    /// Whether several words may be one entry, and what stands beside an entry is its clue.
    fn wants_phrases(&self) -> bool {
        false
    }

    /// How to split the entries, if they are guesses. Each of those gets a verdict, word or not.
    fn wants_guesses(&self) -> Option<Splitting> {
        None
    }

    /// Whether each row of a table must give one entry at most, since the rows are kept.
    fn wants_rows(&self) -> bool {
        false
    }

    /// How to split the input, if it keeps the input's lists apart.
    fn wants_lists(&self) -> Option<ListSplitting> {
        None
    }

    /// Takes a document's sections, in order and before any entry, if it wants lists.
    fn take_sections(&mut self, _: Vec<Section>) {}

    /// Hears which list of their section the next entries are in. `id` tells apart those of one name.
    fn name_list(&mut self, _names: &[&str], _id: u64) {}

    /// Whether it takes many lines of plain words at once, which is faster.
    fn wants_runs(&self) -> bool {
        false
    }

    /// Takes whole lines, each of one word of ASCII letters.
    fn offer_run(&mut self, _lines: &str) {}

    /// Says whether the entry was a word. If not, it may be offered again with less around it.
    fn offer(&mut self, entry: Entry) -> Result<Result<(), Skipped>>;

    /// Called for an entry that is not a word, even without its decoration.
    fn skipped(&mut self, _: Entry, _: Skipped) {}
}

/// Passes the entries that a layout finds to the sink, and counts in the report those that it refuses.
pub(super) struct EntryCollector<'a> {
    pub report: &'a mut Report,
    pub sink: &'a mut dyn EntrySink,
    /// Whether a person typed the list, so that an entry such as `garden(er)` stands for several.
    is_typed: bool,
    has_told_forms: bool,
    guesses: Option<Splitting>,
}

impl<'a> EntryCollector<'a> {
    pub(super) fn new(report: &'a mut Report, sink: &'a mut dyn EntrySink, is_typed: bool) -> Self {
        Self { report, guesses: sink.wants_guesses(), sink, is_typed, has_told_forms: false }
    }

    /// Calls `read` on each line of `piece` that is neither blank nor a comment.
    #[inline]
    pub(super) fn each_line(
        &mut self,
        piece: &mut Piece,
        mut read: impl FnMut(&mut Self, &str, u64) -> Result<()>,
    ) -> Result<()> {
        let mut rest = std::mem::take(&mut piece.text);
        let mut first_line = piece.first_line;
        while !rest.is_empty() {
            // In every layout that is read by lines, a line of letters is that word.
            let mut end = rest.len();
            if self.sink.wants_runs() {
                let (plain, others) = rest.split_at(plain_lines_length(rest));
                self.sink.offer_run(plain);
                first_line += memchr::memchr_iter(b'\n', plain.as_bytes()).count() as u64;
                rest = others;
                end = memchr::memchr(b'\n', rest.as_bytes()).map_or(rest.len(), |at| at + 1);
            }
            for (line, number) in filled_lines(&rest[..end], first_line) {
                if !is_comment(line) || self.guesses.is_some() && is_hashtag(line) {
                    read(self, line, number)?;
                } else {
                    self.report.comments.add(number);
                }
            }
            first_line += 1;
            rest = &rest[end..];
        }
        Ok(())
    }

    /// Adds an entry that nothing but a line's end or a comma sets apart, so that it may be several guesses.
    #[inline]
    pub(super) fn add_loose(&mut self, entry: Entry) -> Result<()> {
        match self.guesses {
            _ if entry.text.is_empty() => Ok(()),
            Some(splitting) if !is_plain(entry.text) => self.add_guesses(entry, splitting),
            _ => self.add(entry),
        }
    }

    fn add_guesses(&mut self, entry: Entry, splitting: Splitting) -> Result<()> {
        if let Some(forms) = self.forms(entry.text) {
            let mut forms = forms.iter();
            return forms.try_for_each(|text| self.add_loose(Entry { text, ..entry }));
        }
        let text = bare_word(entry.text);
        let add = |text| self.add(Entry { text, ..entry });
        match splitting {
            Splitting::Words => split_guesses(text).try_for_each(add),
            _ => {
                let phrases = text.split([',', ';', '\t']).map(bare_guess);
                phrases.filter(|phrase| !phrase.is_empty()).try_for_each(add)
            }
        }
    }

    pub(super) fn is_typed(&self) -> bool {
        self.is_typed
    }

    #[inline]
    fn forms(&mut self, text: &str) -> Option<Vec<String>> {
        let forms = (self.is_typed && !is_plain(text)).then(|| forms::of(bare_word(text)))??;
        if forms.len() > 1 && !std::mem::replace(&mut self.has_told_forms, true) {
            let entries = Count::of(forms.len(), "entry");
            self.report
                .note(format!("read shorthand as its words, so {} gives {entries}", quote(text)));
        }
        Some(forms)
    }

    /// Adds an entry that the layout sets apart. As a guess it stands as it is, since a log must
    /// get one verdict for each that was made.
    #[inline]
    pub(super) fn add(&mut self, entry: Entry) -> Result<()> {
        if entry.text.is_empty() {
            self.report.wordless.add(entry.line);
        }
        match self.guesses.is_none().then(|| self.forms(entry.text)).flatten() {
            Some(forms) => forms.iter().try_for_each(|text| self.offer(Entry { text, ..entry })),
            None => self.offer(entry),
        }
    }

    #[inline]
    fn offer(&mut self, entry: Entry) -> Result<()> {
        self.report.entries += 1;
        let Err(mut reason) = self.sink.offer(entry)? else { return Ok(()) };
        let word = bare_word(entry.text);
        if word.len() < entry.text.len() && !word.is_empty() {
            let Err(still) = self.sink.offer(Entry { text: word, ..entry })? else { return Ok(()) };
            reason = still;
        }
        self.report.entries -= 1;
        if !word.is_empty() {
            self.skip(entry, reason);
        }
        Ok(())
    }

    /// Takes a form that the list only implies, and says nothing if it is no word.
    pub(super) fn add_if_word(&mut self, entry: Entry) -> Result<()> {
        self.report.entries += usize::from(self.sink.offer(entry)?.is_ok());
        Ok(())
    }

    pub(super) fn skip(&mut self, entry: Entry, reason: Skipped) {
        self.report.skip(entry.text, entry.line, reason);
        self.sink.skipped(entry, reason);
    }
}

#[inline]
fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// The length of the whole lines at the start of `text` that each hold only ASCII letters.
fn plain_lines_length(text: &str) -> usize {
    const BLOCK: usize = 32;
    let bytes = text.as_bytes();
    let is_odd = |(&before, &byte): (&u8, &u8)| {
        !byte.is_ascii_alphabetic() & ((byte != b'\n') | (before == b'\n'))
    };
    if !bytes.first().is_some_and(u8::is_ascii_alphabetic) {
        return 0;
    }
    // A block is tested without a branch, so that the compiler can use vectors.
    let mut blocks = bytes.chunks(BLOCK).zip(bytes[1..].chunks(BLOCK));
    let has_odd = |(before, block): (&[u8], &[u8])| {
        before.iter().zip(block).fold(false, |any, pair| any | is_odd(pair))
    };
    let start = blocks.position(has_odd).map_or(bytes.len(), |block| block * BLOCK);
    let odd = bytes[start..].iter().zip(bytes[start..].iter().skip(1)).position(is_odd);
    let end = odd.map_or(bytes.len(), |at| start + at + 1);
    memchr::memrchr(b'\n', &bytes[..end]).map_or(0, |at| at + 1)
}
