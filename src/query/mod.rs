//! Questions about a board: which of its words are wanted, in what order, and what else about them.
//!
//! [`Rules`](crate::Rules) say what a word is, and are `Copy`. What needs a set of words belongs here.

mod hints;
mod pattern;
mod rude;
mod selection;
mod selector;

pub use hints::Hints;
pub(crate) use rude::{Audience, language_note, spotter};
pub use selection::{Selected, Selection};
pub use selector::Selector;

use crate::board::Cell;
use crate::dictionary::Dictionary;
use crate::names::named;

/// One of the two kinds of word that a list of familiar words tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Familiarity {
    /// On the list.
    Familiar,
    /// Not on it.
    Bonus,
}

named!(Familiarity, "kind of word is", { Familiar => "familiar", Bonus => "bonus" });

/// An order for words. Ties are in folded byte order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// Folded byte order.
    Word,
    /// The highest score first.
    Score,
    /// The most letters first.
    Length,
}

named!(Order, "order is", { Word => "word", Score => "score", Length => "length" });

/// What to ask of a board. The fields combine, and the default selects every word. A [`Selector`]
/// answers it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Query {
    /// The most letters in a word.
    pub max_length: Option<usize>,
    /// What the whole word must match, once both are folded: `?` is a letter, `*` any letters,
    /// `[aeiou]` or `[a-f]` one of these, and `[^aeiou]` any other.
    pub pattern: Option<String>,
    /// Some path of the word starts here.
    pub starts: Option<Cell>,
    /// Some path of the word uses this cell. With `starts`, one path does both.
    pub through: Option<Cell>,
    /// The familiar words. Each word is then marked as familiar or not.
    pub common: Option<Dictionary>,
    /// Keeps one kind of word. Without `common`, [`Dictionary::familiar`] tells them apart.
    pub only: Option<Familiarity>,
    /// Leaves out a built-in list of the language's obscenities and slurs, and any definition that
    /// holds one. No such list is complete.
    pub family_safe: bool,
    /// The same with a far wider list, and keeps only the familiar words, where there is a list of
    /// those.
    pub for_children: bool,
    /// `None` is by score if `top` is set, and otherwise by word.
    pub sort: Option<Order>,
    /// Keeps this many of the first words. Totals, tiles and hints still cover them all.
    pub top: Option<usize>,
    /// Lists each word's paths.
    pub all_paths: bool,
    /// Counts the words that can start on and pass through each cell.
    pub tiles: bool,
    /// Adds each word's [definition](crate::Definitions).
    pub define: bool,
    /// Gives [`Hints`] in place of the words.
    pub hints: bool,
}

impl Query {
    /// Whether it asks for nothing but every word in order, which needs no selector. O(1).
    pub(crate) fn is_empty(&self) -> bool {
        let Self {
            max_length,
            pattern,
            starts,
            through,
            common,
            only,
            family_safe,
            for_children,
            sort,
            top,
            all_paths,
            tiles,
            define,
            hints,
        } = self;
        let chooses = max_length.is_some()
            || pattern.is_some()
            || starts.or(*through).is_some()
            || only.is_some();
        let adds = common.is_some() || *all_paths || *tiles || *define || *hints;
        !(chooses || adds || *family_safe || *for_children || sort.is_some() || top.is_some())
    }

    pub(crate) fn marks_familiar(&self) -> bool {
        self.common.is_some() || self.only.is_some()
    }
}
