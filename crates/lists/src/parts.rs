//! Choosing among the parts of a file that holds several: an archive's files, a workbook's
//! sheets, JSON fields, variables, or sets of dice.

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

/// More names than this would bury the message.
const MAX_NAMED: usize = 8;

/// The names that the user has asked for. Each file takes those that it has.
#[derive(Clone, Debug, Default)]
pub struct Parts(pub Vec<String>);

impl Parts {
    /// Whether `name`, or its last component, is asked for.
    pub fn include(&self, name: &str) -> bool {
        let base = name.rsplit('/').next().unwrap_or(name);
        self.0.iter().any(|wanted| {
            [name, base].iter().any(|name| name.to_lowercase() == wanted.to_lowercase())
        })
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

/// Narrows a choice, unless that would leave nothing.
pub fn prefer<T>(choices: &mut Vec<T>, is_preferred: impl Fn(&T) -> bool) {
    if choices.iter().any(&is_preferred) {
        choices.retain(is_preferred);
    }
}

/// Quotes and joins names, as in `"a", "b" and "c"`.
pub fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let mut names: Vec<_> = names.take(MAX_NAMED + 1).map(quote).collect();
    let last = names.pop().unwrap_or_default();
    match names.len() {
        0 => last,
        MAX_NAMED => format!("{} and more", names.join(", ")),
        _ => format!("{} and {last}", names.join(", ")),
    }
}
