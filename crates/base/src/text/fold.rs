//! Applying the one folding that boards, guesses and words share.

use std::fmt;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use super::repertoire::is_letter_or_mark;
use super::{Folding, is_invisible, is_mark};

/// The first character that stopped a word from folding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotALetter(pub char);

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
    pub fn fold(&self, word: &str, out: &mut String) -> Result<(), NotALetter> {
        let start = out.len();
        if !self.is_turkic && !self.changes_ascii && word.bytes().all(|b| b.is_ascii_alphabetic()) {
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
    pub fn fold_simple(&self, c: char) -> Option<char> {
        if c.is_ascii() && !self.changes_ascii && !(c == 'I' && self.is_turkic) {
            return c.is_ascii_alphabetic().then(|| c.to_ascii_lowercase());
        }
        self.table().get(c as usize).copied().flatten()
    }

    fn table(&self) -> &[Option<char>] {
        self.table.get_or_init(|| {
            let fold = |code| {
                let mut folded = String::new();
                let c = char::from_u32(code)?;
                self.fold_fully(c.encode_utf8(&mut [0; 4]), &mut folded).ok()?;
                folded.parse().ok()
            };
            (0..TABLE_END).map(fold).collect()
        })
    }

    fn fold_fully(&self, word: &str, out: &mut String) -> Result<(), NotALetter> {
        let visible = || word.chars().filter(|&c| !is_invisible(c));
        // Checked before normalising too, or ™ would pass as "tm".
        let is_letter = |&c: &char| !self.ignored.contains(&c) || is_letter_or_mark(c);
        all_letters(visible().filter(is_letter))?;
        // At an end, an apostrophe is a quotation mark.
        if let Some(end) = visible().take(1).chain(visible().next_back()).find(|c| !is_letter(c)) {
            return Err(NotALetter(end));
        }
        let cased = visible().nfkc().map(|c| match c {
            'I' if self.is_turkic => 'ı',
            'İ' if self.is_turkic => 'i',
            _ => c,
        });
        let is_kept = |c: &char| !self.ignored.contains(c);
        let mut letters = String::new();
        let mut base = ' ';
        for c in cased.nfd().filter(is_kept).default_case_fold().nfkd().filter(is_kept) {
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
        if self.replacements.is_empty() {
            all_letters(letters.chars())?;
            out.extend(letters.nfc());
        } else {
            let replaced = self.replaced(&letters.nfc().collect::<String>());
            all_letters(replaced.chars())?;
            out.push_str(&replaced);
        }
        Ok(())
    }

    /// A letter with a further mark is another letter, and stays.
    fn replaced(&self, mut rest: &str) -> String {
        let mut replaced = String::new();
        while let Some(c) = rest.chars().next() {
            let (first, others) = rest.split_at(c.len_utf8());
            let found = self.replacements.iter().find_map(|(from, to)| {
                let after = rest.strip_prefix(from).filter(|after| !after.starts_with(is_mark))?;
                Some((to.as_str(), after))
            });
            let piece;
            (piece, rest) = found.unwrap_or((first, others));
            replaced.push_str(piece);
        }
        replaced
    }

    fn keeps_mark(&self, base: char, mark: char) -> bool {
        let latin = matches!(base, 'a'..='z' | '\u{C0}'..='\u{2AF}');
        !(self.is_plain_latin && latin) || self.kept.contains(&(base, mark))
    }

    /// Ligatures and struck letters, which Unicode does not decompose.
    fn plain_spelling(&self, letter: char) -> Option<&'static str> {
        if !self.is_plain_latin {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn folded(code: &str, word: &str) -> Result<String, NotALetter> {
        let mut out = String::new();
        Folding::usual(code).fold(word, &mut out).map(|()| out)
    }

    #[test]
    fn each_language_folds_as_documented() {
        let cases = [
            ("en", "CÔTÉ", "cote"),
            ("en", "cafe\u{301}", "cafe"),
            ("en", "Œuvre", "oeuvre"),
            ("en", "Ærø", "aero"),
            ("en", "ĳs", "ijs"),
            ("en", "ＣＡＴ", "cat"),
            ("en", "МОЙ", "мой"),
            ("en", "мои\u{306}", "мой"),
            ("en", "λόγος", "λόγοσ"),
            ("en", "so\u{AD}ft", "soft"),
            ("es", "AN\u{303}Ó", "año"),
            ("de", "Größe", "grösse"),
            ("de", "Café", "cafe"),
            ("de", "MAẞ", "mass"),
            ("tr", "KIR", "kır"),
            ("tr", "İÇ", "iç"),
            ("tr", "I\u{307}", "i"),
            ("tr", "MİLLÎ", "millî"),
            ("da", "BLÅBÆR", "blåbær"),
            ("el", "Προϊόντος", "προιοντοσ"),
            ("el", "ᾠδὴ", "ωδη"),
            ("he", "ג׳ינס", "גינס"),
            ("he", "שָׁלוֹם", "שלומ"),
            ("ca", "COL·LA", "colla"),
            ("ca", "coŀla", "colla"),
            ("br", "C’hoar", "choar"),
            ("uk", "мʼяч", "мяч"),
            ("th", "น้ำ", "น้ำ"),
            ("th", "ทํา", "ทำ"),
            ("lo", "ຳ", "ຳ"),
        ];
        for (folding, word, wanted) in cases {
            assert_eq!(folded(folding, word).as_deref(), Ok(wanted), "{folding:?} {word}");
        }
    }

    #[test]
    fn only_letters_fold() {
        for (word, culprit) in [("it's", '\''), ("a1", '1'), ("a™", '™'), ("\u{301}a", '\u{301}')]
        {
            assert_eq!(folded("en", word), Err(NotALetter(culprit)));
        }
        assert_eq!(folded("uk", "'кіт'"), Err(NotALetter('\'')));
    }

    #[test]
    fn folding_twice_changes_nothing() {
        for code in ["en", "es", "de", "tr", "da", "el", "he", "ca", "uk", "th", "lo"] {
            for c in '\0'..='\u{1FFFF}' {
                if let Ok(once) = folded(code, &c.to_string()) {
                    assert_eq!(folded(code, &once).as_ref(), Ok(&once), "{code} {c:?}");
                }
            }
        }
    }
}
