//! A round kept in JSON, as the table that it stands for.

use gridlex_lists::json;
use gridlex_lists::list::records_as_sheet;
use gridlex_lists::table::{Dialect, Syntax, rows};

use super::headings::{is_guesses, name_columns};

/// A sheet with a player on each row, if `text` has records that name the players, or a list of
/// guesses under each player's name. Any other JSON is one player's list.
pub(super) fn players_in_json(text: &str) -> Option<String> {
    let has_players = |sheet: &String| {
        let header = rows(sheet, Syntax::likeliest(sheet, Dialect::Sheet)).next();
        header.is_some_and(|header| !name_columns(&header).is_empty())
    };
    records_as_sheet(text).filter(has_players).or_else(|| lists_by_name(text))
}

fn lists_by_name(text: &str) -> Option<String> {
    let fields = json::object(json::looks_like_json(text).then(|| json::parse(text).ok())??)?;
    let mut sheet = "player\twords\n".to_owned();
    for field in &fields {
        if !json::is_array(field.value) || is_guesses(&field.key) {
            return None;
        }
        let guesses = json::elements(field.value).into_iter().map(json::string);
        let cells = [&*field.key, &guesses.collect::<Option<Vec<_>>>()?.join(", ")];
        sheet += &cells.map(|cell| cell.replace(['\t', '\n', '\r'], " ")).join("\t");
        sheet.push('\n');
    }
    Some(sheet)
}
