//! Rows, or tiles, joined by dashes. A title may hold dashes too, so this is for rows alone.

const DASHES: [char; 4] = ['-', '‐', '–', '—'];

/// `None` unless every dash stands between tiles; elsewhere it may have been meant as a hole.
pub(in crate::board) fn rewrite(rows: &str) -> Option<String> {
    let rows = rows.trim();
    let lines = || rows.split(['\n', '/']).filter(|line| !line.trim().is_empty());
    let is_joined = |line: &str| {
        line.contains(DASHES) && line.split(DASHES).all(|piece| !piece.trim().is_empty())
    };
    if !lines().all(is_joined) {
        return None;
    }
    let is_tile = |piece: &str| {
        crate::text::letter_count(piece.trim()) == 1 || piece.trim().eq_ignore_ascii_case("qu")
    };
    if lines().flat_map(|line| line.split(DASHES)).all(is_tile) {
        return Some(rows.replace(DASHES, " "));
    }
    (lines().count() == 1).then(|| rows.replace(DASHES, "/"))
}
