//! Text pasted from a chat or a Markdown page, in a code fence.

use super::quote;
use crate::message::{Message, message};

/// What one code fence holds.
pub(crate) struct Fenced {
    /// On the lines where it was.
    pub text: String,
    /// A warning of the text around it, if there is any.
    pub warning: Option<Message>,
}

/// `None` unless `text` has exactly one fence.
pub(crate) fn unfence(text: &str) -> Option<Fenced> {
    memchr::memmem::find(text.as_bytes(), b"```")?;
    let lines: Vec<_> = text.lines().collect();
    let fences: Vec<_> =
        (0..lines.len()).filter(|&index| lines[index].trim_start().starts_with("```")).collect();
    let [open, close] = fences[..] else { return None };
    let mut outside = lines[..open].iter().chain(&lines[close + 1..]).map(|line| line.trim());
    let warning =
        |line| message!("skipped the text around the code fence, such as ", quote(line)).warning();
    Some(Fenced {
        text: "\n".repeat(open + 1) + &lines[open + 1..close].join("\n"),
        warning: outside.find(|line| !line.is_empty()).map(warning),
    })
}
