//! The one error type of the library.

use std::{fmt, io};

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
}

/// What went wrong. Its message names the place, the cause and, where there is one, the fix.
///
/// The message may quote the input, so escape it as you would any user's text.
#[derive(Clone, Debug)]
pub struct Error(Box<(ErrorKind, String)>);

impl Error {
    /// The broad cause. O(1).
    pub fn kind(&self) -> ErrorKind {
        self.0.0
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new((kind, message.into())))
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn io(name: &str, cause: &io::Error) -> Self {
        let message = match cause.kind() {
            io::ErrorKind::NotFound => "no such file; check the name and the folder".to_owned(),
            io::ErrorKind::IsADirectory => "this is a folder; name a file in it".to_owned(),
            _ => format!("cannot be read: {cause}"),
        };
        Self::new(ErrorKind::Io, message).at(name)
    }

    /// Puts a place, such as a file name or a line, before the message.
    pub(crate) fn at(self, place: impl fmt::Display) -> Self {
        Self::new(self.kind(), format!("{place}: {self}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.1)
    }
}

impl std::error::Error for Error {}
