//! Errors and notes as JSON, in the host's names for the options.

use std::error::Error as _;
use std::io;

use gridlex::{Detail, Error, ErrorKind, Location, Message, Setting};
use serde_json::{Value, json};

use crate::Host;

pub type Result<T, E = Cause> = std::result::Result<T, E>;

/// Why a call failed: JSON with `kind`, `message`, `settings` and `location`. It may have `detail`,
/// `missing` for a file that is not there, and `argument` for one of the wrong name or type.
#[derive(Debug)]
pub struct Fault(pub String);

pub enum Cause {
    Library {
        error: Error,
        place: Place,
    },
    /// `setting` is the host's name for it, or empty.
    Argument {
        text: String,
        setting: String,
    },
}

/// Which of many things a fault is in.
#[derive(Clone, Default)]
pub enum Place {
    #[default]
    Only,
    Index(u64),
    Line(String, u64),
    /// The value of this option, by the host's name.
    Option(String),
}

impl Place {
    pub fn blame(self, error: Error) -> Cause {
        Cause::Library { error, place: self }
    }

    /// The message with any line, and any index.
    pub fn locate(&self, message: &Message) -> (Message, Option<u64>) {
        match self {
            Self::Index(index) => (message.clone(), Some(*index)),
            Self::Line(input, line) => (message.clone().located(input, *line), None),
            Self::Only | Self::Option(_) => (message.clone(), None),
        }
    }
}

impl From<Error> for Cause {
    fn from(error: Error) -> Self {
        Place::Only.blame(error)
    }
}

impl Cause {
    pub fn worded(self, host: &Host) -> Fault {
        let fault = match self {
            Self::Argument { text, setting } => {
                let settings = Vec::from_iter(Some(setting).filter(|name| !name.is_empty()));
                json!({"kind": "input", "message": text, "settings": settings, "location": {}, "argument": true})
            }
            Self::Library { error, place } => {
                let (message, index) = place.locate(error.message());
                let mut fault = described(&message, index, host);
                if let Place::Option(name) = place {
                    let cause = fault["message"].as_str().unwrap_or_default();
                    fault["message"] = format!("`{name}`: {cause}").into();
                    fault["settings"].as_array_mut().expect("it is one").insert(0, name.into());
                }
                fault["kind"] = kind(error.kind()).into();
                fault["detail"] = error.detail().map(detail).into();
                let source = error.source().and_then(|source| source.downcast_ref::<io::Error>());
                fault["missing"] =
                    source.is_some_and(|source| source.kind() == io::ErrorKind::NotFound).into();
                fault
            }
        };
        Fault(fault.to_string())
    }
}

pub fn described(message: &Message, index: Option<u64>, host: &Host) -> Value {
    let name = |setting: Setting| (host.name)(setting.name());
    let text = message.worded(|setting| format!("`{}`", name(setting)));
    let Location { input, line, row, tile, character, .. } = message.location();
    let mut location = json!({
        "input": input, "line": line, "index": index, "row": row, "tile": tile, "character": character,
    });
    location.as_object_mut().expect("it is one").retain(|_, value| !value.is_null());
    json!({
        "message": index.map_or(String::new(), |index| format!("boards[{index}]: ")) + &text,
        "settings": message.settings().map(name).collect::<Vec<_>>(),
        "location": location,
    })
}

fn kind(kind: ErrorKind) -> &'static str {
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

fn detail(detail: Detail) -> Value {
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
        _ => Value::Null,
    }
}
