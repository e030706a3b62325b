//! How two dictionaries differ.

use std::cmp::Ordering;

use super::{Dictionary, ListOptions, Source};
use crate::error::Result;

/// A folded word that only one of two dictionaries holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change<'a> {
    /// Only the first has it.
    Removed(&'a str),
    /// Only the second has it.
    Added(&'a str),
}

impl Dictionary {
    /// The changes that make this into `other`, which must be of the same language, in byte order.
    /// Linear in both.
    ///
    /// ```
    /// use gridlex::{Change, Dictionary, ListOptions};
    /// let old = Dictionary::read("old", &b"cat dog"[..], &ListOptions::default())?;
    /// let new = Dictionary::read("new", &b"CAT Emu"[..], &ListOptions::default())?;
    /// assert!(old.diff(&new)?.eq([Change::Removed("dog"), Change::Added("emu")]));
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    pub fn diff<'a>(&'a self, other: &'a Self) -> Result<impl Iterator<Item = Change<'a>>> {
        other.expect_language(self.language())?;
        let mut old = self.words()?.peekable();
        let mut new = other.words()?.peekable();
        Ok(std::iter::from_fn(move || {
            loop {
                let order = match (old.peek(), new.peek()) {
                    (Some(old), Some(new)) => old.cmp(new),
                    (Some(_), None) => Ordering::Less,
                    (None, _) => Ordering::Greater,
                };
                match order {
                    Ordering::Less => return old.next().map(Change::Removed),
                    Ordering::Greater => return new.next().map(Change::Added),
                    Ordering::Equal => {
                        old.next();
                        new.next();
                    }
                }
            }
        }))
    }
}

impl Source<'_> {
    /// Loads two sources side by side, to compare them. A list takes the language of a dictionary
    /// that it is paired with. O(n log n).
    pub(crate) fn load_with(
        self,
        other: Source<'_>,
        options: &ListOptions,
    ) -> Result<(Dictionary, Dictionary)> {
        let known = [self.dictionary(), other.dictionary()].into_iter().flatten().next();
        let options = ListOptions {
            language: options.language.or(known.map(Dictionary::language)),
            ..options.clone()
        };
        let load = |source: Source| {
            source.load(&options).and_then(|loaded| loaded.table().map(drop).map(|()| loaded))
        };
        crate::threads();
        let (first, second) = rayon::join(|| load(self), || load(other));
        Ok((first?, second?))
    }
}
