//! Boards pasted from elsewhere. Each file rewrites one kind in the plain notation, and leaves any
//! other text alone.

pub(super) mod dashes;
mod drawn;
mod emoji;
mod labels;
pub(super) mod spaces;

use std::borrow::Cow;

use gridlex_lists::unfence;

use crate::error::Result;
use crate::message::Message;

type Rewrite = fn(&str, &mut Vec<Message>) -> Result<Option<String>>;

/// In order: a drawing may hold emoji, and has labels.
const REWRITES: [Rewrite; 6] =
    [line_endings, fence, colours, emoji::rewrite, drawn::rewrite, labels::rewrite];

pub(super) fn tidy<'t>(text: &'t str, notes: &mut Vec<Message>) -> Result<Cow<'t, str>> {
    REWRITES.iter().try_fold(Cow::Borrowed(text), |text, rewrite| {
        Ok(rewrite(&text, notes)?.map_or(text, Cow::Owned))
    })
}

fn line_endings(text: &str, _: &mut Vec<Message>) -> Result<Option<String>> {
    Ok(text.contains('\r').then(|| text.replace("\r\n", "\n").replace('\r', "\n")))
}

fn fence(text: &str, notes: &mut Vec<Message>) -> Result<Option<String>> {
    Ok(unfence(text)?.map(|fenced| {
        notes.extend(fenced.note);
        fenced.text
    }))
}

/// Removes the colour codes from lines that were copied off a terminal.
fn colours(text: &str, _: &mut Vec<Message>) -> Result<Option<String>> {
    let Some((first, rest)) = text.split_once("\u{1B}[").filter(|_| text.contains('\n')) else {
        return Ok(None);
    };
    let after_code = |piece| {
        str::trim_start_matches(piece, |c: char| c.is_ascii_digit() || c == ';').strip_prefix('m')
    };
    Ok(std::iter::once(Some(first)).chain(rest.split("\u{1B}[").map(after_code)).collect())
}
