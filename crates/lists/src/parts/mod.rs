//! Choosing among the parts of a file that holds several: an archive's files, a workbook's
//! sheets, named lists, variables, or sets of dice.

mod search;

pub use search::PartSearch;

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use self::search::SearchEntry;

/// More names than this would bury the message.
const MAX_NAMED: usize = 8;

/// The names that the user has asked for. Each file takes those that it has.
#[derive(Clone, Debug, Default)]
pub struct Parts {
    wanted: Vec<String>,
    entry: Option<SearchEntry>,
}

impl Parts {
    /// Whether nothing is asked for.
    pub fn is_empty(&self) -> bool {
        self.wanted.is_empty()
    }

    /// Whether `name`, or the end of its path, is asked for. Put every part's name to it, since the
    /// run's [`PartSearch`] learns from this which names there are.
    pub fn include(&self, name: &str) -> bool {
        if let Some(entry) = self.entry.as_ref().filter(|_| !self.is_empty()) {
            entry.mark_offered(name);
        }
        self.include_alias(name)
    }

    /// As [`Self::include`], for a part's second name, which no message need list.
    pub fn include_alias(&self, name: &str) -> bool {
        let is_wanted = self.wanted.iter().any(|wanted| is_called(name, wanted));
        if let Some(entry) = self.entry.as_ref().filter(|_| is_wanted) {
            entry.mark_found(name);
        }
        is_wanted
    }

    pub(crate) fn ask_for(&mut self, name: &str) {
        self.wanted.push(name.to_owned());
    }

    /// Tells `search` of the parts of the file called `input`.
    pub(crate) fn report_to(&mut self, search: &PartSearch, input: &str) {
        self.entry = Some(search.enter(input));
    }

    /// Says that the file's reading has begun, so its parts are known before its first result.
    pub(crate) fn mark_read(&self) {
        self.entry.iter().for_each(SearchEntry::mark_read);
    }

    /// The one that is asked for, or else the only one. `what` is a plural, as in "sheets".
    pub fn choose<T>(&self, mut parts: Vec<(String, T)>, what: &str) -> Result<(String, T)> {
        prefer(&mut parts, |(name, _)| self.include(name));
        if parts.len() == 1 {
            return Ok(parts.remove(0));
        }
        let names = listed(parts.iter().map(|(name, _)| name.as_str()));
        let cause = format!("this holds {} {what}: {names}; ", parts.len());
        Err(Error::input(message!(cause, Setting::Part, " picks one by name")))
    }
}

fn is_called(name: &str, wanted: &str) -> bool {
    let name = name.trim().to_lowercase();
    let folder = name.strip_suffix(&wanted.trim().to_lowercase());
    folder.is_some_and(|folder| folder.is_empty() || folder.ends_with('/') && folder != name)
}

/// Narrows a choice, unless that would leave nothing.
pub fn prefer<T>(choices: &mut Vec<T>, is_preferred: impl Fn(&T) -> bool) {
    if choices.iter().any(&is_preferred) {
        choices.retain(is_preferred);
    }
}

/// Quotes and joins names, as in `"a", "b" and "c"`.
pub fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    listed_up_to(MAX_NAMED, names)
}

fn listed_up_to<'a>(most: usize, names: impl Iterator<Item = &'a str>) -> String {
    let mut names: Vec<_> = names.take(most + 1).map(quote).collect();
    let last = names.pop().unwrap_or_default();
    match names.len() {
        0 => last,
        count if count == most => format!("{} and more", names.join(", ")),
        _ => format!("{} and {last}", names.join(", ")),
    }
}
