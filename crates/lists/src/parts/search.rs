//! Finding out whether any file of a run has the parts that are asked for.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{Setting, message};
use gridlex_base::prelude::*;

use super::{is_called, listed, listed_up_to};

/// Enough for a year of weekly lists.
const MAX_OFFERED: usize = 60;

/// What the files of one run have shown of their parts. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct PartSearch(Arc<Mutex<Findings>>);

#[derive(Debug, Default)]
struct Findings {
    /// The names that no file has had so far.
    missing: Vec<String>,
    inputs: Vec<SearchedInput>,
}

#[derive(Debug)]
struct SearchedInput {
    name: String,
    parts: Vec<String>,
    is_unread: bool,
}

impl PartSearch {
    pub fn new(wanted: Vec<String>) -> Self {
        Self(Arc::new(Mutex::new(Findings { missing: wanted, inputs: Vec::new() })))
    }

    /// Whether a name is missing that a file which is yet to be read may have.
    pub fn is_undecided(&self) -> bool {
        let findings = self.findings();
        !findings.missing.is_empty() && findings.inputs.iter().any(|input| input.is_unread)
    }

    /// Fails if a name is missing, and lists those that there are.
    pub fn check(&self) -> Result<()> {
        let findings = self.findings();
        if findings.missing.is_empty() {
            return Ok(());
        }
        let missing = listed(findings.missing.iter().map(String::as_str));
        let offer = |input: &SearchedInput| {
            let parts = listed_up_to(MAX_OFFERED, input.parts.iter().map(String::as_str));
            (!parts.is_empty()).then(|| format!("{} has {parts}", input.name))
        };
        let offers: Vec<_> = findings.inputs.iter().filter_map(offer).collect();
        let fix = match offers.is_empty() {
            true => "no input has named parts, so leave it out".to_owned(),
            false => offers.join("; "),
        };
        Err(Error::input(message!(Setting::Part, ": nothing is called ", missing, "; ", fix)))
    }

    /// Adds a file that is yet to be read.
    pub(super) fn enter(&self, name: &str) -> SearchEntry {
        let inputs = &mut self.findings().inputs;
        inputs.push(SearchedInput { name: name.to_owned(), parts: Vec::new(), is_unread: true });
        SearchEntry { search: self.clone(), input: inputs.len() - 1 }
    }

    fn findings(&self) -> MutexGuard<'_, Findings> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One file's place in a search.
#[derive(Clone, Debug)]
pub(super) struct SearchEntry {
    search: PartSearch,
    input: usize,
}

impl SearchEntry {
    pub(super) fn mark_offered(&self, name: &str) {
        let parts = &mut self.search.findings().inputs[self.input].parts;
        if parts.len() <= MAX_OFFERED && !parts.iter().any(|known| known == name) {
            parts.push(name.to_owned());
        }
    }

    pub(super) fn mark_found(&self, name: &str) {
        self.search.findings().missing.retain(|wanted| !is_called(name, wanted));
    }

    pub(super) fn mark_read(&self) {
        self.search.findings().inputs[self.input].is_unread = false;
    }
}
