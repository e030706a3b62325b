//! What triage adds to a verdict.

use super::json::{push_array, push_string};
use super::{Format, push_number};
use crate::check::{Flags, Suggestion};

/// Which remarks were asked for. Each is a column of a table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct RemarkColumns {
    pub times: bool,
    pub suggestions: bool,
    pub flags: bool,
}

/// The remarks on one guess. Those that were not asked for are `None`, as are the suggestions for
/// a word.
#[derive(Clone, Default)]
pub(crate) struct Remarks {
    pub times: Option<u64>,
    pub suggestions: Option<Vec<Suggestion>>,
    pub flags: Option<Flags>,
}

impl RemarkColumns {
    pub(super) fn headings(self) -> impl Iterator<Item = &'static str> {
        let all = [(self.times, "times"), (self.suggestions, "suggestions"), (self.flags, "flags")];
        all.into_iter().filter_map(|(is_asked, heading)| is_asked.then_some(heading))
    }

    /// Gives `take` the text of each column. Plain output has folded words, as it does elsewhere.
    #[inline]
    pub(super) fn each_field(self, remarks: &Remarks, format: Format, mut take: impl FnMut(&str)) {
        if self.times {
            take(itoa::Buffer::new().format(remarks.times.unwrap_or(1)));
        }
        if self.suggestions {
            let words = remarks.suggestions.iter().flatten().map(|suggestion| match format {
                Format::Plain => suggestion.word.as_str(),
                _ => suggestion.spelling.as_str(),
            });
            take(&Vec::from_iter(words).join(" "));
        }
        if self.flags {
            take(&Vec::from_iter(remarks.flags.unwrap_or_default().names()).join(" "));
        }
    }
}

impl Remarks {
    /// Adds its fields to an open JSON object.
    #[inline]
    pub(super) fn push_json(&self, out: &mut String) {
        if let Some(times) = self.times {
            out.push_str(",\"times\":");
            push_number(times, out);
        }
        if let Some(suggestions) = &self.suggestions {
            out.push_str(",\"suggestions\":");
            push_array(suggestions, out, |suggestion, out| push_string(&suggestion.spelling, out));
        }
        if let Some(flags) = self.flags {
            out.push_str(",\"flags\":");
            push_array(flags.names(), out, push_string);
        }
    }
}
