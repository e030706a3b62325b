//! The columns that a query adds to a table.

use gridlex_base::prelude::*;

use super::Format;
use crate::error::{Error, Result};
use crate::message::{Setting, message};
use crate::query::Query;

/// What a query adds to each word, and what it puts in their place in a table.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extras {
    pub familiar: bool,
    pub definition: bool,
    pub all_paths: bool,
    pub tiles: bool,
    pub hints: bool,
}

impl Extras {
    /// Fails where a table has no place for what is asked.
    pub(super) fn of(query: &Query, format: Format, batch: bool) -> Result<Self> {
        let &Query { define, all_paths, tiles, hints, .. } = query;
        let asked = [
            (tiles, Setting::Tiles),
            (hints, Setting::Hints),
            (define, Setting::Define),
            (all_paths, Setting::AllPaths),
        ];
        let mut asked =
            asked.into_iter().filter(|&(is_asked, _)| is_asked).map(|(_, setting)| setting);
        match (format, asked.next(), asked.next()) {
            (Format::Plain, Some(setting), _) if batch => {
                let fix = "; use the csv, json or text format";
                Err(Error::input(message!("a plain batch has no place for ", setting, fix)))
            }
            (Format::Plain | Format::Csv, Some(table), Some(other)) if tiles || hints => {
                let cause = "one table cannot hold both ";
                let fix = "; use the json or text format";
                Err(Error::input(message!(cause, table, " and ", other, fix)))
            }
            _ => {
                let familiar = query.marks_familiar();
                Ok(Self { familiar, definition: define, all_paths, tiles, hints })
            }
        }
    }

    /// The CSV columns after any board, if they are not those of a summary.
    pub(super) fn columns(self, summary: bool) -> Option<String> {
        match self {
            Self { tiles: true, .. } => Some("cell,starts,uses".to_owned()),
            Self { hints: true, .. } => Some("start,letters,words".to_owned()),
            _ if summary => None,
            _ => {
                let more = [
                    (self.familiar, ",familiar"),
                    (self.definition, ",definition"),
                    (self.all_paths, ",more_paths"),
                ];
                let more = more.into_iter().filter(|&(is_there, _)| is_there).map(|(_, name)| name);
                Some(std::iter::once("word,score,path,spellings").chain(more).collect())
            }
        }
    }
}
