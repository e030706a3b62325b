//! Errors and notes, worded in a front end's names for the options.

use std::error::Error as _;
use std::io;

use serde_json::{Value, json};

use super::front_end::FrontEnd;
use crate::{Detail, Error, ErrorKind, Location, Message};

pub(super) type Result<T, E = Fault> = std::result::Result<T, E>;

/// Why a command failed.
pub(super) enum Fault {
    Library(Error, Place),
    /// The request itself is wrong. The text is worded already.
    Request {
        text: String,
        option: Option<&'static str>,
    },
    /// The host could not open or write something, and says why.
    Host(io::Error),
}

/// Which part of a request a message is about.
#[derive(Clone)]
pub(super) enum Place {
    Whole,
    /// A board of a list or a series, from 0.
    Index(u64),
    /// A line of a file, from 1.
    Line(String, u64),
    /// The value of an option, or one item of it.
    Option(&'static str, Option<usize>),
}

/// How much a [`Notice`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// It tells how the input was read.
    Note,
    /// It must be shown even to a user who wants no notes.
    Warning,
    /// Some or all of the work could not be done.
    Error,
}

/// An error or a note that is ready to show.
#[derive(Clone, Debug)]
pub struct Notice(Box<NoticeParts>);

#[derive(Clone, Debug)]
struct NoticeParts {
    text: String,
    severity: Severity,
    /// The options that the text names.
    options: Vec<String>,
    location: Location,
    index: Option<u64>,
    error: Option<Error>,
    io_kind: Option<io::ErrorKind>,
}

impl Fault {
    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self::Request { text: text.into(), option: None }
    }

    pub(super) fn of_option(option: &'static str, text: impl Into<String>) -> Self {
        Self::Request { text: text.into(), option: Some(option) }
    }

    /// Two options were given that exclude each other.
    pub(super) fn conflict(option: &'static str, other: &str, front_end: FrontEnd) -> Self {
        let [first, second] = [option, other].map(|name| front_end.mention(name));
        Self::of_option(option, format!("{first} cannot be used with {second}; leave one out"))
    }

    pub(super) fn worded(self, front_end: FrontEnd) -> Notice {
        let of_text = |text: String| Notice::new(&text.into(), Place::Whole, front_end);
        let mut notice;
        match self {
            Self::Library(error, place) => {
                notice = Notice::new(error.message(), place, front_end);
                notice.0.io_kind = io_source(&error).map(io::Error::kind);
                notice.0.error = Some(error);
            }
            Self::Request { text, option } => {
                notice = of_text(text);
                notice.0.options.extend(option.map(|option| front_end.name(option)));
            }
            Self::Host(cause) => {
                notice = of_text(cause.to_string());
                notice.0.io_kind = Some(cause.kind());
            }
        }
        notice.0.severity = Severity::Error;
        notice
    }
}

pub(super) fn io_source(error: &Error) -> Option<&io::Error> {
    error.source()?.downcast_ref()
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Library(error, Place::Whole)
    }
}

impl From<io::Error> for Fault {
    fn from(cause: io::Error) -> Self {
        Self::Host(cause)
    }
}

impl Place {
    pub(super) fn blame(self) -> impl FnOnce(Error) -> Fault {
        |error| Fault::Library(error, self)
    }
}

impl Notice {
    pub(super) fn new(message: &Message, place: Place, front_end: FrontEnd) -> Self {
        let mut parts = NoticeParts {
            text: message.worded(|setting| front_end.mention(setting.name())),
            severity: if message.is_warning() { Severity::Warning } else { Severity::Note },
            options: message.settings().map(|setting| front_end.name(setting.name())).collect(),
            location: message.location().clone(),
            index: None,
            error: None,
            io_kind: None,
        };
        let label = match place {
            Place::Whole => return Self(Box::new(parts)),
            Place::Index(index) => {
                parts.index = Some(index);
                if front_end.is_program() {
                    format!("board {index}")
                } else {
                    format!("boards[{index}]")
                }
            }
            Place::Line(input, line) => {
                parts.location.line = Some(line);
                format!("{}: line {line}", parts.location.input.insert(input))
            }
            Place::Option(option, item) => {
                parts.options.insert(0, front_end.name(option));
                mention_item(option, item, front_end)
            }
        };
        parts.text = format!("{label}: {}", parts.text);
        Self(Box::new(parts))
    }

    /// The place, the cause and the fix. It may quote the input, so escape it as any user's text.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// The library's own error. There is none for a note, or for a fault of the request or the host.
    pub fn error(&self) -> Option<&Error> {
        self.0.error.as_ref()
    }

    /// What the system said, if reading or writing failed.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind
    }

    /// An object with `message`, `settings` and `location`. A note adds `warning`. An error adds
    /// `kind`, `detail`, `missing` for a file that is not there, and `argument` for a wrong request.
    pub fn to_json(&self) -> String {
        let NoticeParts { text, severity, options, location, index, error, io_kind } = &*self.0;
        let mut place = json!({
            "input": location.input, "line": location.line, "index": index,
            "row": location.row, "tile": location.tile, "character": location.character,
        });
        place.as_object_mut().expect("it is an object").retain(|_, value| !value.is_null());
        let mut object = json!({"message": text, "settings": options, "location": place});
        if *severity == Severity::Error {
            object["kind"] = error.as_ref().map_or("input", |error| kind_name(error.kind())).into();
            object["detail"] = error.as_ref().and_then(Error::detail).map(detail_json).into();
            object["missing"] = (*io_kind == Some(io::ErrorKind::NotFound)).into();
            object["argument"] = error.is_none().into();
        } else {
            object["warning"] = (*severity == Severity::Warning).into();
        }
        object.to_string()
    }
}

/// In a package, the item of a list is shown as in `guesses[2]`.
pub(super) fn mention_item(option: &str, item: Option<usize>, front_end: FrontEnd) -> String {
    match item.filter(|_| !front_end.is_program()) {
        Some(index) => front_end.mention(&format!("{option}[{index}]")),
        None => front_end.mention(option),
    }
}

fn kind_name(kind: ErrorKind) -> &'static str {
    match kind {
        ErrorKind::Io => "io",
        ErrorKind::Dictionary => "dictionary",
        ErrorKind::Limit => "limit",
        ErrorKind::Budget => "budget",
        ErrorKind::Unmet => "unmet",
        ErrorKind::Cancelled => "cancelled",
        _ => "input",
    }
}

fn detail_json(detail: Detail) -> Value {
    match detail {
        Detail::NotALetter { character, .. } => {
            json!({"type": "not-a-letter", "character": character})
        }
        Detail::RaggedRow { expected, found, .. } => {
            json!({"type": "ragged-row", "expected": expected, "found": found})
        }
        Detail::NoShape { tiles, .. } => json!({"type": "no-shape", "tiles": tiles}),
        Detail::WrongLanguage { expected, found, .. } => {
            json!({"type": "wrong-language", "expected": expected.code(), "found": found.code()})
        }
        Detail::NewerFormat { supported, found, .. } => {
            json!({"type": "newer-format", "supported": supported, "found": found})
        }
        Detail::MissingGlyph { character, .. } => {
            json!({"type": "missing-glyph", "character": character})
        }
        Detail::FailedLists { count, .. } => json!({"type": "failed-lists", "count": count}),
        Detail::NoGrid => json!({"type": "no-grid"}),
        Detail::DoubtfulPicture => json!({"type": "doubtful-picture"}),
        _ => Value::Null,
    }
}
