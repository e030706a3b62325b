//! The one folding that boards, guesses and words share.
//!
//! A *letter* is an alphabetic character together with the combining marks after it.

use std::{fmt, sync::OnceLock};

use caseless::Caseless;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::repertoire::is_letter_or_mark;

/// Which letters count as the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Folding {
    /// Accents come off Latin letters.
    #[default]
    Unaccented,
    /// As `Unaccented`, but ñ stays.
    Spanish,
    /// As `Unaccented`, but ä, ö and ü stay.
    German,
    /// As `Accented`, with I/ı and İ/i as the case pairs.
    Turkic,
    /// Accents stay.
    Accented,
}

/// The first character that stopped a word from folding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NotALetter(pub char);

impl fmt::Display for NotALetter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            c if c.is_ascii_graphic() => write!(f, "'{c}' is not a letter"),
            c => write!(f, "'{}' (U+{:04X}) is not a letter", c.escape_debug(), c as u32),
        }
    }
}

/// Latin, Greek, Cyrillic and Armenian end here.
const TABLE_END: u32 = 0x590;

impl Folding {
    /// Appends the folded form of `word`. On an error `out` is as it was.
    pub(crate) fn fold(self, word: &str, out: &mut String) -> Result<(), NotALetter> {
        let start = out.len();
        if self != Self::Turkic && word.bytes().all(|b| b.is_ascii_alphabetic()) {
            out.push_str(word);
            out[start..].make_ascii_lowercase();
            return Ok(());
        }
        for c in word.chars() {
            let Some(folded) = self.fold_simple(c) else {
                out.truncate(start);
                return self.fold_fully(word, out);
            };
            out.push(folded);
        }
        Ok(())
    }

    /// Folds a letter that gives exactly one character, if no mark follows it. `None` means only
    /// that [`Self::fold`] must decide.
    #[inline]
    pub(crate) fn fold_simple(self, c: char) -> Option<char> {
        if c.is_ascii() && !(c == 'I' && self == Self::Turkic) {
            return c.is_ascii_alphabetic().then(|| c.to_ascii_lowercase());
        }
        self.table().get(c as usize).copied().flatten()
    }

    fn table(self) -> &'static [Option<char>] {
        static TABLES: [OnceLock<Vec<Option<char>>>; 5] = [const { OnceLock::new() }; 5];
        TABLES[self as usize].get_or_init(|| {
            let fold = |code| {
                let mut folded = String::new();
                let c = char::from_u32(code)?;
                self.fold_fully(c.encode_utf8(&mut [0; 4]), &mut folded).ok()?;
                folded.parse().ok()
            };
            (0..TABLE_END).map(fold).collect()
        })
    }

    fn fold_fully(self, word: &str, out: &mut String) -> Result<(), NotALetter> {
        let visible = || word.chars().filter(|&c| !is_invisible(c));
        // Checked before normalising too, or ™ would pass as "tm".
        all_letters(visible())?;
        let cased = visible().nfkc().map(|c| match (self, c) {
            (Self::Turkic, 'I') => 'ı',
            (Self::Turkic, 'İ') => 'i',
            _ => c,
        });
        let mut letters = String::new();
        let mut base = ' ';
        for c in cased.nfd().default_case_fold().nfkd() {
            if is_mark(c) {
                if self.keeps_mark(base, c) {
                    letters.push(c);
                }
            } else if let Some(plain) = self.plain_spelling(c) {
                letters.push_str(plain);
                base = c;
            } else {
                letters.push(c);
                base = c;
            }
        }
        all_letters(letters.chars())?;
        out.extend(letters.nfc());
        Ok(())
    }

    fn keeps_mark(self, base: char, mark: char) -> bool {
        let latin = matches!(base, 'a'..='z' | '\u{C0}'..='\u{2AF}');
        match (self, base, mark) {
            (Self::Turkic | Self::Accented, ..) => true,
            (Self::Spanish, 'n', '\u{303}') => true,
            (Self::German, 'a' | 'o' | 'u', '\u{308}') => true,
            _ => !latin,
        }
    }

    /// Ligatures and struck letters, which Unicode does not decompose.
    fn plain_spelling(self, letter: char) -> Option<&'static str> {
        if matches!(self, Self::Turkic | Self::Accented) {
            return None;
        }
        Some(match letter {
            'æ' => "ae",
            'œ' => "oe",
            'ø' => "o",
            'ł' => "l",
            'đ' => "d",
            'ħ' => "h",
            'ı' => "i",
            _ => return None,
        })
    }
}

fn all_letters(chars: impl Iterator<Item = char>) -> Result<(), NotALetter> {
    for (index, c) in chars.enumerate() {
        let allowed = is_letter_or_mark(c) && (index > 0 || !is_mark(c));
        if !allowed {
            return Err(NotALetter(c));
        }
    }
    Ok(())
}

/// Whether `c` belongs to the letter before it.
#[inline]
pub(crate) fn is_mark(c: char) -> bool {
    // The ranges spare Latin, Greek and Cyrillic letters the look-up.
    !matches!(c, '\0'..='\u{2FF}' | '\u{370}'..='\u{482}') && is_combining_mark(c)
}

/// Characters that editors leave in text and that no reader sees: soft hyphens, joiners,
/// direction marks, stray byte-order marks and the DOS end-of-file mark.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// The length of a word in letters.
#[inline]
pub(crate) fn letter_count(word: &str) -> usize {
    if word.is_ascii() { word.len() } else { word.chars().filter(|&c| !is_mark(c)).count() }
}

/// Each letter of a word, with its marks.
pub(crate) fn letters(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = word.chars().next()?.len_utf8();
        let length = word.len() - word[first..].trim_start_matches(is_mark).len();
        let letter;
        (letter, word) = word.split_at(length);
        Some(letter)
    })
}

#[cfg(test)]
mod tests {
    use super::Folding::*;
    use super::*;

    const ALL: [Folding; 5] = [Unaccented, Spanish, German, Turkic, Accented];

    fn folded(folding: Folding, word: &str) -> Result<String, NotALetter> {
        let mut out = String::new();
        folding.fold(word, &mut out).map(|()| out)
    }

    #[test]
    fn each_language_folds_as_documented() {
        let cases = [
            (Unaccented, "CÔTÉ", "cote"),
            (Unaccented, "cafe\u{301}", "cafe"),
            (Unaccented, "Œuvre", "oeuvre"),
            (Unaccented, "Ærø", "aero"),
            (Unaccented, "ĳs", "ijs"),
            (Unaccented, "ＣＡＴ", "cat"),
            (Unaccented, "МОЙ", "мой"),
            (Unaccented, "мои\u{306}", "мой"),
            (Unaccented, "λόγος", "λόγοσ"),
            (Unaccented, "so\u{AD}ft", "soft"),
            (Spanish, "AN\u{303}Ó", "año"),
            (German, "Größe", "grösse"),
            (German, "Café", "cafe"),
            (German, "MAẞ", "mass"),
            (Turkic, "KIR", "kır"),
            (Turkic, "İÇ", "iç"),
            (Turkic, "I\u{307}", "i"),
            (Turkic, "MİLLÎ", "millî"),
            (Accented, "BLÅBÆR", "blåbær"),
        ];
        for (folding, word, wanted) in cases {
            assert_eq!(folded(folding, word).as_deref(), Ok(wanted), "{folding:?} {word}");
        }
    }

    #[test]
    fn only_letters_fold() {
        for (word, culprit) in [("it's", '\''), ("a1", '1'), ("a™", '™'), ("\u{301}a", '\u{301}')]
        {
            assert_eq!(folded(Unaccented, word), Err(NotALetter(culprit)));
        }
    }

    #[test]
    fn folding_twice_changes_nothing() {
        for folding in ALL {
            for c in '\0'..='\u{1FFFF}' {
                if let Ok(once) = folded(folding, &c.to_string()) {
                    assert_eq!(folded(folding, &once).as_ref(), Ok(&once), "{folding:?} {c:?}");
                }
            }
        }
    }

    #[test]
    fn a_mark_is_part_of_its_letter() {
        assert_eq!(letter_count("किताब"), 3);
        assert_eq!(letter_count("мой"), 3);
    }
}
