//! Telling a file's name from a board or a word.

const ENDINGS: [&str; 19] = [
    "csv", "docx", "gz", "heic", "jpeg", "jpg", "json", "jsonl", "ods", "png", "tgz", "tsv", "txt",
    "webp", "xls", "xlsb", "xlsm", "xlsx", "zip",
];

/// Whether text ends as the name of a list's or a board's file does, so that a front end should
/// never take it for a board or a word. Linear in the text.
///
/// ```
/// # use gridlex_lists as gridlex;
/// assert!(gridlex::looks_like_file_name("Grid.XLSX"));
/// assert!(!gridlex::looks_like_file_name("c.at/dogs"));
/// ```
pub fn looks_like_file_name(text: &str) -> bool {
    let is_known = |ending: &str| ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending));
    text.rsplit_once('.').is_some_and(|(_, ending)| is_known(ending)) && !text.contains('\n')
}
