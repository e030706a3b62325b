//! Rules as TOML.

use super::Rules;
use super::keys::MAX_POINTS;
use super::letter_keys::BARE_LETTERS;
use super::letter_values::{LetterTable, TilePoints};
use super::scoring::{ByLength, HUNDREDTHS, Points};
use crate::limits::WORD_LETTERS;
use crate::text::letter_count;

pub(super) fn toml_of(rules: &Rules) -> String {
    let Rules {
        name,
        min_length,
        lone_q,
        english_q,
        moves,
        directions,
        wrap,
        reuse,
        spaces_are_holes,
        board_side,
        scoring,
        // Whoever runs a search decides this, and never a file that they were sent.
        step_limit: _,
        is_custom: _,
    } = *rules;
    let Points { lengths, length_multipliers, tiles } = scoring.points();
    let mut lines = vec![
        format!("based-on = \"{name}\""),
        format!("min-length = {}", min_length.min(MAX_POINTS as usize)),
    ];
    lines.extend(lone_q.map(|lone_q| format!("q = \"{lone_q}\"")));
    lines.push(format!("english-q = \"{english_q}\""));
    lines.push(format!("moves = \"{moves}\""));
    lines.extend(rules.is_straight().then(|| format!("directions = \"{directions}\"")));
    lines.push(format!("wrap = {wrap}"));
    lines.push(format!("reuse = {reuse}"));
    lines.push(format!("spaces-are-holes = {spaces_are_holes}"));
    lines.push(format!("board-side = {board_side}"));
    let points = list(lengths, min_length, |points| points.to_string());
    lines.push(format!("length-points = {points}  # from min-length up"));
    lines.push(format!("length-step = {}", lengths.step));
    let has_length_multipliers = *length_multipliers != Points::NO_MULTIPLIERS;
    if scoring.values_tiles() {
        if has_length_multipliers {
            let multipliers = list(length_multipliers, min_length, decimal);
            lines.push(format!("length-multipliers = {multipliers}  # from min-length up"));
        }
        let base = name.parse::<Rules>().expect("the name is that of a built-in set");
        add_tiles(tiles, &base.scoring.points().tiles, &mut lines);
    }
    lines.join("\n") + "\n"
}

/// The values from `min_length` up, until the last has been given.
fn list(table: &ByLength, min_length: usize, write: fn(u64) -> String) -> String {
    let first = min_length.min(WORD_LETTERS);
    let last = (table.first + table.values.len() - 1).clamp(first, WORD_LETTERS);
    let values = Vec::from_iter((first..=last).map(|letters| write(table.at(letters))));
    format!("[{}]", values.join(", "))
}

fn decimal(hundredths: u64) -> String {
    let whole = u64::from(HUNDREDTHS);
    let text = format!("{}.{:02}", hundredths / whole, hundredths % whole);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn add_tiles(tiles: &TilePoints, base: &TilePoints, lines: &mut Vec<String>) {
    let TilePoints { shared, by_language, default, long_tile_bonus, either_tile, multipliers } =
        tiles;
    lines.push(format!("multipliers = {multipliers}"));
    lines.push(format!("default-letter-points = {default}"));
    lines.push(format!("long-tile-bonus = {long_tile_bonus}"));
    lines.extend(either_tile.map(|points| format!("either-tile-points = {points}")));
    lines.push("\n[letter-points]  # add lines such as k = 5".to_owned());
    // A long tile may have the name of a language, and TOML takes each key once.
    let is_language = |letters: &str| by_language.iter().any(|(code, _)| code == letters);
    lines.extend(pairs(shared, &is_language));
    let mut inherited = base.by_language.clone();
    for (_, table) in &mut inherited {
        shared.entries().iter().for_each(|(letters, _)| table.remove(letters));
    }
    for language @ (code, table) in by_language {
        // As a key, the base's table would come before any letter that a user adds above it.
        let remark = if inherited.contains(language) { "# inherited: " } else { "" };
        lines.push(format!("{remark}{code} = {{ {} }}", pairs(table, &|_| false).join(", ")));
    }
}

fn pairs(table: &LetterTable, is_taken: &dyn Fn(&str) -> bool) -> Vec<String> {
    let pair = |(letters, points): &(Vec<char>, u32)| match String::from_iter(letters) {
        tile if letter_count(&tile) > BARE_LETTERS || is_taken(&tile) => {
            format!("\"[{tile}]\" = {points}")
        }
        tile if tile.is_ascii() => format!("{tile} = {points}"),
        tile => format!("\"{tile}\" = {points}"),
    };
    table.entries().iter().map(pair).collect()
}
