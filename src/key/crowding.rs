//! Warnings about puzzles that their pages have too little room for.

use gridlex_base::prelude::*;
use gridlex_print::Document;

use crate::error::Result;
use crate::message::{Message, Setting, message};
use crate::text::quote;

/// In a smaller cell, a letter has under 4 points.
const SMALLEST_CELL: f32 = 7.0;
const MOST_NAMED: usize = 5;

/// A worksheet's puzzles are all alike, so only its first is laid out.
pub(super) fn warnings(document: &Document) -> Result<Vec<Message>> {
    let count = if document.setup.is_book { usize::MAX } else { 1 };
    let sheets = gridlex_print::crowding(document).take(count).collect::<Result<Vec<_>>>()?;
    let subject = |is_so: &dyn Fn(&gridlex_print::Crowding) -> bool| {
        let headings = document.headings.iter().zip(&sheets).filter(|(_, sheet)| is_so(sheet));
        let mut titles = Vec::from_iter(headings.map(|(heading, _)| heading.title));
        titles.dedup();
        let more = if titles.len() > MOST_NAMED { " and more" } else { "" };
        let named = Vec::from_iter(titles.iter().take(MOST_NAMED).map(|title| quote(title)));
        (!titles.is_empty()).then(|| match document.setup.is_book {
            true => format!("each puzzle of {}{more}", named.join(", ")),
            false => "each puzzle".to_owned(),
        })
    };
    let more_room = || message!("fewer puzzles to a page, or a larger ", Setting::Paper);
    let long = subject(&|sheet| sheet.places > 1).map(|subject| {
        let places = sheets.iter().map(|sheet| sheet.places).max().unwrap_or(0);
        let cause = format!("on paper, {subject} runs on over {places} places");
        message!(cause, "; use fewer words or shorter clues, ", more_room())
    });
    let small = subject(&|sheet| sheet.cell < SMALLEST_CELL).map(|subject| {
        let cause = format!("on paper, {subject} or its key has letters of under 4 points");
        message!(cause, "; use a smaller board, ", more_room())
    });
    Ok(long.into_iter().chain(small).map(Message::warning).collect())
}
