//! What the library has to tell a user, in a form that each front end can word.

mod count;
mod setting;

use std::fmt::{self, Write};

pub use count::Count;
pub use setting::Setting;

/// Where in the input a [`Message`] points. Every number counts from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The name of the file or stream.
    pub input: Option<String>,
    /// Its line.
    pub line: Option<u64>,
    /// The row of a board.
    pub row: Option<usize>,
    /// The tile within that row.
    pub tile: Option<usize>,
    /// The character within that row.
    pub character: Option<usize>,
}

/// The text of an error, a warning or a note: the place, the cause and, where there is one, the fix.
///
/// It may quote the input, so escape it as you would any user's text. Every method is linear in it.
///
/// ```
/// # use gridlex_base::{message::Setting, text::Language};
/// let error = Language::ENGLISH.with_house_rules("ё").unwrap_err();
/// assert_eq!(error.message().settings().collect::<Vec<_>>(), [Setting::Fold]);
/// assert!(error.message().worded(|setting| format!("--{}", setting.name())).starts_with("--fold"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// The text without the settings' names, which each front end supplies.
    text: String,
    /// Each setting, with the byte offset in `text` where its name goes.
    settings: Vec<(usize, Setting)>,
    location: Location,
    is_warning: bool,
}

/// Joins text, [`Setting`]s and other messages into a [`Message`].
#[macro_export]
macro_rules! message {
    ($($part:expr),+ $(,)?) => {{
        let message = $crate::message::Message::default();
        $(let message = $crate::message::MessageExt::and(message, $part);)+
        message
    }};
}

pub use message;

impl Message {
    /// The text, with each setting called what `name` calls it.
    pub fn worded<N: fmt::Display>(&self, name: impl Fn(Setting) -> N) -> String {
        let mut worded = String::new();
        let mut copied = 0;
        for &(at, setting) in &self.settings {
            write!(worded, "{}{}", &self.text[copied..at], name(setting))
                .expect("a String takes any text");
            copied = at;
        }
        worded + &self.text[copied..]
    }

    /// The settings that it names, in order: those at fault, and those that would mend it.
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        self.settings.iter().map(|&(_, setting)| setting)
    }

    /// The place that its text starts with.
    pub fn location(&self) -> &Location {
        &self.location
    }

    /// Whether it must be shown even to a user who wants no notes.
    pub fn is_warning(&self) -> bool {
        self.is_warning
    }
}

/// Builds messages. It is a trait so that it stays out of the API of `gridlex`.
pub trait MessageExt: Sized {
    /// Appends text, a setting or another message.
    fn and(self, more: impl Into<Self>) -> Self;
    /// Marks it as a warning.
    fn warning(self) -> Self;
    /// Puts a place before the text.
    fn at(self, place: At) -> Self;
}

impl MessageExt for Message {
    fn and(mut self, more: impl Into<Self>) -> Self {
        let more = more.into();
        let shifted = more.settings.iter().map(|&(at, setting)| (self.text.len() + at, setting));
        self.settings.extend(shifted);
        self.text.push_str(&more.text);
        self
    }

    fn warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

    fn at(mut self, place: At) -> Self {
        let mut location = std::mem::take(&mut self.location);
        let label = match place {
            At::Input(name) => location.input.insert(name.to_owned()).clone(),
            At::Line(number) => format!("line {}", location.line.insert(number)),
            At::Row(number) => format!("row {}", location.row.insert(number)),
            At::Tile(number) => format!("tile {}", location.tile.insert(number)),
            At::Character(number) => format!("character {}", location.character.insert(number)),
            At::Case { case, line } => format!("case {case}, line {}", location.line.insert(line)),
            At::Part(part) => part.to_owned(),
            At::Text(text) => crate::text::quote(text),
        };
        Self { location, is_warning: self.is_warning, ..message!(label, ": ", self) }
    }
}

/// One level of an error's location, such as a file or a line within it.
#[derive(Clone, Copy)]
pub enum At<'a> {
    Input(&'a str),
    Line(u64),
    Row(usize),
    Tile(usize),
    Character(usize),
    Case {
        case: u64,
        line: u64,
    },
    /// A part of the input, in words.
    Part(&'a str),
    /// A piece of the input, which is quoted.
    Text(&'a str),
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Setting> for Message {
    fn from(setting: Setting) -> Self {
        Self { settings: vec![(0, setting)], ..Self::default() }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(|setting| setting))
    }
}
