//! The dictionaries that are part of the library.

use std::sync::Arc;

use super::storage::Bytes;
use super::{Dictionary, Shared};

struct BuiltIn {
    name: &'static str,
    file: &'static [u8],
    /// The one that holds its familiar words.
    familiar: Option<&'static str>,
}

const BUILT_IN: [BuiltIn; 2] = [
    BuiltIn {
        name: "en",
        file: include_bytes!("../../dictionaries/en.glx"),
        familiar: Some("en-common"),
    },
    BuiltIn {
        name: "en-common",
        file: include_bytes!("../../dictionaries/en-common.glx"),
        familiar: None,
    },
];

impl Dictionary {
    /// The built-in `en`: about 254,000 English words. O(1).
    pub fn english() -> Self {
        Self::built_in("en").expect("en is built in")
    }

    /// A built-in dictionary by name: `en`, or `en-common` with about 41,000 familiar words. O(1).
    pub fn built_in(name: &str) -> Option<Self> {
        let built_in = BUILT_IN.iter().find(|built_in| built_in.name == name)?;
        let shared = Shared::of_file(name, &Bytes::owned(built_in.file), true).ok()?;
        Some(Self(Arc::new(Shared { familiar: built_in.familiar, ..shared })))
    }

    /// The names that [`Self::built_in`] takes. O(1).
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|built_in| built_in.name)
    }

    /// The usual list of its familiar words: `en-common` for `en`, with or without house words.
    /// O(1).
    pub fn familiar(&self) -> Option<Self> {
        Self::built_in(self.0.familiar?)
    }
}
