//! Text pasted from a chat or a Markdown page, in a code fence.

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{At, Message, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

/// What one code fence holds.
pub struct Fenced {
    /// On the lines where it was.
    pub text: String,
    /// A note of the prose around it, if there is any.
    pub note: Option<Message>,
}

/// `None` unless `text` has exactly one fence. Anything but prose outside it is an error, since it
/// could be more of what is inside.
pub fn unfence(text: &str) -> Result<Option<Fenced>> {
    if memchr::memmem::find(text.as_bytes(), b"```").is_none() {
        return Ok(None);
    }
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    let fences: Vec<_> =
        (0..lines.len()).filter(|&index| lines[index].starts_with("```")).collect();
    let [open, close] = fences[..] else { return Ok(None) };
    let mut outside =
        (0..open).chain(close + 1..lines.len()).filter(|&index| !lines[index].is_empty());
    if let Some(index) = outside.clone().find(|&index| !is_prose(lines[index])) {
        let cause = " stands outside the code fence; move it inside, or take it out";
        let error = Error::input(message!(quote(lines[index]), cause));
        return Err(error.at(At::Line(index as u64 + 1)));
    }
    let note = |index: usize| {
        message!("passed over the prose around the code fence, from ", quote(lines[index]))
    };
    let inside: Vec<_> = text.lines().take(close).skip(open + 1).collect();
    Ok(Some(Fenced {
        text: "\n".repeat(open + 1) + &inside.join("\n"),
        note: outside.next().map(note),
    }))
}

/// A heading, a sentence or a rule, as a chat puts around what it was asked for.
fn is_prose(line: &str) -> bool {
    let is_sentence = line.contains(' ')
        && line.starts_with(char::is_uppercase)
        && line.contains(char::is_lowercase);
    is_sentence
        || line.starts_with(['#', '*'])
        || line.ends_with([':', '!', '.'])
        || !line.contains(char::is_alphabetic)
}
