//! The directives of an `.aff` file. One that is not here might change the words, so it is refused.

use gridlex_base::error::{Error, Result};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

/// These decide which words there are.
const FOLLOWED: &str = "AF CIRCUMFIX COMPLEXPREFIXES FLAG FORBIDDENWORD FORBIDWARN FULLSTRIP ICONV \
                        IGNORE LANG NEEDAFFIX OCONV ONLYINCOMPOUND PFX PSEUDOROOT SET SFX WARN";
/// These choose among spellings that fold alike.
const FOR_CASE: &str = "CHECKSHARPS KEEPCASE";
/// These are for words that are put together, as is each whose name has `COMPOUND` in it.
const FOR_COMPOUNDS: &str = "BREAK CHECKNUM FORCEUCASE SIMPLIFIEDTRIPLE SYLLABLENUM WORDCHARS";
const FOR_SUGGESTIONS: &str = "KEY MAP MAXCPDSUGS MAXDIFF MAXNGRAMSUGS NONGRAMSUGGEST NOSPLITSUGS \
                               NOSUGGEST ONLYMAXDIFF PHONE REP SUBSTANDARD SUGSWITHDOTS TRY";
/// Published dictionaries have these for readers, for analysis, and for other programs.
const FOR_OTHERS: &str = "AM AUTHOR COPYRIGHT GENERATE HOME HU_KOTOHANGZO LANGCODE LEFTHYPHENMIN \
                          LEMMA_PRESENT LICENCE LICENSE NAME ONLYROOT RIGHTHYPHENMIN VERSION";

/// Checks a line's first field. One that is not in capitals starts a remark, with or without `#`.
pub(super) fn refuse_unknown(field: &[u8]) -> Result<()> {
    let is_name = field.len() > 1
        && field[0].is_ascii_uppercase()
        && field.iter().all(|&byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_'));
    if !is_name {
        return Ok(());
    }
    let name = String::from_utf8_lossy(field);
    let groups = [FOLLOWED, FOR_OTHERS, FOR_CASE, FOR_COMPOUNDS, FOR_SUGGESTIONS];
    let mut known = groups.iter().flat_map(|group| group.split(' '));
    if known.any(|known| known == name) || name.contains("COMPOUND") {
        return Ok(());
    }
    Err(Error::input(format!(
        "the directive {} is unknown, and might change which words there are; correct it, or put # \
         before it to do without",
        quote(&name)
    )))
}
