//! The choices that decide how a list's text becomes entries.

use gridlex_base::text::Language;

/// Each field is as in `gridlex::ListOptions`.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub language: Option<Language>,
    pub column: Option<String>,
    pub read_as: Option<String>,
    pub most_frequent: Option<usize>,
    pub every_word: bool,
}
