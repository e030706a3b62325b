//! Encodings, by the names that people and other tools give them.

use encoding_rs::Encoding;
use gridlex_base::error::{Error, Result};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

/// Names from Python, Windows and Hunspell that the web's list lacks, without their punctuation.
const ALIASES: [(&str, &str); 16] = [
    ("ansi", "windows-1252"),
    ("euccn", "gbk"),
    ("eucjp", "euc-jp"),
    ("euckr", "euc-kr"),
    ("iso2022jp", "iso-2022-jp"),
    ("koi8r", "koi8-r"),
    ("koi8u", "koi8-u"),
    ("latin9", "iso-8859-15"),
    ("maccyrillic", "x-mac-cyrillic"),
    ("macroman", "macintosh"),
    ("shiftjis", "shift_jis"),
    ("tis620", "tis-620"),
    ("tis6202533", "tis-620"),
    ("utf16", "utf-16le"),
    ("utf16be", "utf-16be"),
    ("utf16le", "utf-16le"),
];

/// What may stand before the number of a Windows code page.
const PAGE_PREFIXES: [&str; 7] = ["", "cp", "ms", "ibm", "win", "windows", "microsoftcp"];

pub(crate) fn named(label: &str) -> Result<&'static Encoding> {
    let known = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    // In a locale, as in de_DE.UTF-8@euro, the encoding follows the dot.
    let name = label.split('@').next().and_then(|name| name.rsplit('.').next()).unwrap_or(label);
    let name = name.to_ascii_lowercase().replace(['-', '_', ' '], "");
    let name = name.trim_end_matches("sig").trim_end_matches("bom").trim_end_matches("with");
    let alias = || known(ALIASES.iter().find(|(alias, _)| *alias == name)?.1);
    let code_page = || {
        let number =
            PAGE_PREFIXES.iter().find_map(|prefix| name.strip_prefix(prefix)?.parse().ok())?;
        codepage::to_encoding_no_replacement(number)
    };
    let found = known(label).or_else(|| known(name)).or_else(|| known(&label.replace('_', "-")));
    found.or_else(alias).or_else(code_page).ok_or_else(|| {
        let fix = "try utf-8, utf-16le, windows-1252 or koi8-r";
        Error::input(format!("{} is not a known encoding; {fix}", quote(label)))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_usual_names_are_known() {
        for (labels, wanted) in [
            ("utf8 utf-8-sig UTF_8_BOM cp65001 de_DE.UTF-8 de_DE.utf8@euro", "UTF-8"),
            ("cp932 shift-jis sjis", "Shift_JIS"),
            ("cp1251 microsoft-cp1251 1251 Windows_1251", "windows-1251"),
            ("latin-1 ANSI ISO8859-1", "windows-1252"),
            ("utf_16_le utf16", "UTF-16LE"),
            ("ISO8859-2 iso_8859_2 latin2", "ISO-8859-2"),
            ("cp936 gb2312", "GBK"),
            ("cp949 euc_kr", "EUC-KR"),
            ("mac_roman", "macintosh"),
            ("TIS620-2533", "windows-874"),
        ] {
            for label in labels.split(' ') {
                assert_eq!(super::named(label).unwrap().name(), wanted, "{label}");
            }
        }
        assert!(
            ["", "utf-32", "cp437", "klingon1251"].iter().all(|label| super::named(label).is_err())
        );
    }
}
