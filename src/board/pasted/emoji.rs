//! Letters from a chat: flags' letters, letters in squares and circles, and their short codes.

use crate::error::Result;
use crate::message::Message;

/// Where each alphabet of 26 starts.
const ALPHABETS: [char; 4] = ['🇦', '🄰', '🅐', '🅰'];
const SHORT_CODE: &str = ":regional_indicator_";

fn plain(c: char) -> Option<char> {
    let letter = |&first: &char| (c as u32).checked_sub(first as u32).filter(|&index| index < 26);
    match c {
        '⬛' | '⬜' | '◼' | '◻' | '▪' | '▫' | '■' | '□' => Some('.'),
        '❓' | '❔' => Some('?'),
        '⭕' => Some('O'),
        _ => char::from_u32('A' as u32 + ALPHABETS.iter().find_map(letter)?),
    }
}

pub(super) fn rewrite(text: &str, _: &mut Vec<Message>) -> Result<Option<String>> {
    if !text.contains(SHORT_CODE) && (text.is_ascii() || !text.contains(|c| plain(c).is_some())) {
        return Ok(None);
    }
    let mut pieces = text.split(SHORT_CODE);
    let mut spelled = pieces.next().unwrap_or("").to_owned();
    spelled.extend(pieces.map(|piece| piece.replacen(':', "", 1)));
    // A variation selector only asks for the colourful form.
    let visible = spelled.chars().filter(|c| !matches!(c, '\u{FE0E}' | '\u{FE0F}'));
    Ok(Some(visible.map(|c| plain(c).unwrap_or(c)).collect()))
}
