//! The one error type of the library.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::{fmt, io};

use crate::message::{At, Message, MessageExt};
use crate::text::Language;

/// A result whose error is a gridlex [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The broad cause of an [`Error`], for programs that act on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file could not be read.
    Io,
    /// A board, list or option is malformed or ambiguous.
    Input,
    /// A compiled dictionary is cut, damaged or from a newer gridlex.
    Dictionary,
    /// An input is larger than a documented limit.
    Limit,
    /// A search reached its step budget, so its answer is unknown.
    Budget,
    /// No board was found that meets the constraints.
    Unmet,
    /// The caller asked to stop, through a `Cancel`.
    Cancelled,
}

/// The facts behind an [`Error`], for a program that words it or mends it by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// A tile holds something that is no letter.
    #[non_exhaustive]
    NotALetter {
        /// The first such character.
        character: char,
    },
    /// A row is not as long as the first.
    #[non_exhaustive]
    RaggedRow {
        /// The tiles in the first row.
        expected: usize,
        /// The tiles in this one.
        found: usize,
    },
    /// A run of tiles makes no square, or not the size given.
    #[non_exhaustive]
    NoShape {
        /// How many there are.
        tiles: usize,
    },
    /// Two things were folded for different languages.
    #[non_exhaustive]
    WrongLanguage {
        /// The language in use.
        expected: Language,
        /// That of the board or dictionary given.
        found: Language,
    },
    /// A compiled dictionary is from a later gridlex.
    #[non_exhaustive]
    NewerFormat {
        /// The last format version that this one reads.
        supported: u32,
        /// The file's.
        found: u32,
    },
    /// The font of a PDF cannot draw a character.
    #[non_exhaustive]
    MissingGlyph {
        /// The first such character.
        character: char,
    },
    /// A picture shows no grid of letters, or none that could be found.
    NoGrid,
    /// Some of a picture's board could not be read for sure. The message has the board's rows below its first line.
    DoubtfulPicture,
    /// Some lists of a book make no puzzle. The message has a line for each cause, below its first.
    #[non_exhaustive]
    FailedLists {
        /// How many do not.
        count: usize,
    },
}

/// Makes each [`Detail`], whose variants are non-exhaustive and so closed to other crates.
pub mod detail {
    use super::{Detail, Language};

    pub fn not_a_letter(character: char) -> Detail {
        Detail::NotALetter { character }
    }

    pub fn ragged_row(expected: usize, found: usize) -> Detail {
        Detail::RaggedRow { expected, found }
    }

    pub fn no_shape(tiles: usize) -> Detail {
        Detail::NoShape { tiles }
    }

    pub fn wrong_language(expected: Language, found: Language) -> Detail {
        Detail::WrongLanguage { expected, found }
    }

    pub fn newer_format(supported: u32, found: u32) -> Detail {
        Detail::NewerFormat { supported, found }
    }

    pub fn failed_lists(count: usize) -> Detail {
        Detail::FailedLists { count }
    }

    pub fn missing_glyph(character: char) -> Detail {
        Detail::MissingGlyph { character }
    }
}

/// What went wrong. It displays as its [`Message`], and a failure to read has the [`io::Error`] as
/// its source.
#[derive(Clone, Debug)]
pub struct Error(Box<ErrorData>);

#[derive(Clone, Debug)]
struct ErrorData {
    kind: ErrorKind,
    message: Message,
    detail: Option<Detail>,
    /// It is never changed, so a panic cannot leave it in a broken state.
    source: Option<Arc<AssertUnwindSafe<io::Error>>>,
}

impl Error {
    /// The broad cause. O(1).
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Its text, its place, and the settings that would mend it. O(1).
    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// The facts, for the faults that have any beyond their place. O(1).
    pub fn detail(&self) -> Option<Detail> {
        self.0.detail
    }
}

/// Makes errors. It is a trait so that it stays out of the API of `gridlex`.
pub trait ErrorExt: Sized {
    /// An error of any kind.
    fn new(kind: ErrorKind, message: impl Into<Message>) -> Self;
    /// An error of the kind [`ErrorKind::Input`].
    fn input(message: impl Into<Message>) -> Self;
    /// An error of the kind [`ErrorKind::Limit`].
    fn limit(message: impl Into<Message>) -> Self;
    /// A failure to read the input called `name`.
    fn io(name: &str, cause: io::Error) -> Self;
    /// Sets the source.
    fn caused_by(self, cause: io::Error) -> Self;
    /// Adds to the end of the message.
    fn advising(self, advice: Message) -> Self;
    /// Sets the detail.
    fn with(self, detail: Detail) -> Self;
    /// Puts a place before the message.
    fn at(self, place: At) -> Self;
}

impl ErrorExt for Error {
    #[cold]
    fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self(Box::new(ErrorData { kind, message: message.into(), detail: None, source: None }))
    }

    fn input(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    fn limit(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    fn io(name: &str, cause: io::Error) -> Self {
        let message = match cause.kind() {
            io::ErrorKind::NotFound => "no such file; check the name and the folder".to_owned(),
            io::ErrorKind::IsADirectory => "this is a folder; name a file in it".to_owned(),
            // Decompressors use these kinds for a file that is truncated or damaged.
            io::ErrorKind::UnexpectedEof
            | io::ErrorKind::InvalidData
            | io::ErrorKind::InvalidInput => {
                format!("cannot be read: {cause}; if it is damaged, copy it again")
            }
            _ => format!("cannot be read: {cause}"),
        };
        Self::new(ErrorKind::Io, message).caused_by(cause).at(At::Input(name))
    }

    fn caused_by(mut self, cause: io::Error) -> Self {
        self.0.source = Some(Arc::new(AssertUnwindSafe(cause)));
        self
    }

    fn advising(mut self, advice: Message) -> Self {
        self.0.message = self.0.message.and("; ").and(advice);
        self
    }

    fn with(mut self, detail: Detail) -> Self {
        self.0.detail = Some(detail);
        self
    }

    fn at(mut self, place: At) -> Self {
        self.0.message = self.0.message.at(place);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.message.fmt(f)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source.as_deref().map(|cause| &cause.0 as _)
    }
}
