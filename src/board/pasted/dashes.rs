//! Rows, or tiles, joined by dashes. A title may hold dashes too, so this is for rows alone.

use crate::board::brackets;
use crate::board::special::DASHES;

/// `None` unless every dash stands between tiles; elsewhere it may have been meant as a hole.
pub(in crate::board) fn rewrite(rows: &str) -> Option<String> {
    let rows = rows.trim();
    if part_all_tiles(rows) {
        return Some(rows.replace(DASHES, " "));
    }
    (lines(rows).count() == 1 && are_joined(rows)).then(|| rows.replace(DASHES, "/"))
}

/// Whether a dash stands between each tile and the next.
pub(in crate::board) fn part_all_tiles(rows: &str) -> bool {
    let is_tile = |piece: &str| {
        crate::text::letter_count(piece.trim()) == 1 || piece.trim().eq_ignore_ascii_case("qu")
    };
    are_joined(rows) && lines(rows).flat_map(|line| line.split(DASHES)).all(is_tile)
}

fn lines(rows: &str) -> impl Iterator<Item = &str> {
    rows.split(['\n', '/']).filter(|line| !line.trim().is_empty())
}

fn are_joined(rows: &str) -> bool {
    let is_joined = |line: &str| {
        line.contains(DASHES)
            && line.split(DASHES).all(|piece| !piece.trim().is_empty())
            && !brackets::tiles_in(line).any(|(_, tile)| tile.contains(DASHES))
    };
    lines(rows).all(is_joined)
}
