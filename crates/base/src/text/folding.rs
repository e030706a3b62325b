//! Which letters count as the same, as data. `docs/dictionaries.md` gives its text form.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use gridlex_dictionaries::profile;
use unicode_normalization::UnicodeNormalization;

use super::{TILE_LETTERS, is_mark, letter_count, quote};

/// Punctuation that may be part of a word's spelling, though of no tile. A rule for one of a kind is
/// a rule for them all.
const JOINERS: [&str; 3] = ["'’‘ʼ׳", "·‧•", "-‐־"];
const MAX_BYTES: usize = 4096;
/// The line above the house rules.
const HOUSE: &str = "house\n";

/// There is one for each text, which lasts as long as the program.
#[derive(Default)]
pub struct Folding {
    text: &'static str,
    /// I/ı and İ/i are the case pairs.
    pub is_turkic: bool,
    /// Accents come off Latin letters, but for the `kept` pairs of a letter and a mark.
    pub(super) is_plain_latin: bool,
    pub(super) kept: Vec<(char, char)>,
    /// Marks and [`JOINERS`].
    pub(super) ignored: Vec<char>,
    /// No replacement holds anything that is itself replaced.
    pub(super) replacements: Vec<(String, String)>,
    /// Whether some of a–z are not themselves.
    pub changes_ascii: bool,
    pub(super) table: OnceLock<Vec<Option<char>>>,
}

pub fn is_joiner(c: char) -> bool {
    JOINERS.iter().any(|kind| kind.contains(c))
}

impl Folding {
    #[inline]
    pub(super) fn english() -> &'static Self {
        static ENGLISH: LazyLock<&Folding> = LazyLock::new(|| Folding::usual("en"));
        *ENGLISH
    }

    pub(crate) fn usual(code: &str) -> &'static Self {
        let text = profile(code).map_or("", |profile| profile.folding);
        Self::of(text).expect("each language.toml has a valid folding")
    }

    pub(super) fn in_format_1(code: &str) -> &'static Self {
        let text = profile(code).map_or("", |profile| profile.format_1_folding);
        Self::of(text).expect("each language.toml has a valid folding")
    }

    /// `None` if the text is not valid.
    pub(super) fn of(text: &str) -> Option<&'static Self> {
        static KNOWN: Mutex<BTreeMap<&str, &Folding>> = Mutex::new(BTreeMap::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(folding) = known.get(text) {
            return Some(folding);
        }
        let parsed = Self::parse(text)?;
        let folding = &*Box::leak(Box::new(Self { text: text.to_owned().leak(), ..parsed }));
        known.insert(folding.text, folding);
        Some(folding)
    }

    fn parse(text: &str) -> Option<Self> {
        let mut folding = (text.len() <= MAX_BYTES).then(Self::default)?;
        for line in text.split_inclusive('\n').filter(|&line| line != HOUSE) {
            match line.strip_suffix('\n')? {
                "turkic-case" => folding.is_turkic = true,
                "plain-latin" => folding.is_plain_latin = true,
                line => match line.strip_prefix("keep ") {
                    Some(letters) => {
                        let parts: Vec<_> = letters.nfd().collect();
                        folding.kept.extend(parts.as_chunks().0.iter().map(|&[a, b]| (a, b)));
                    }
                    None => {
                        line.split_once('=').and_then(|(from, to)| folding.replace(from, to))?
                    }
                },
            }
        }
        Some(folding)
    }

    fn replace(&mut self, from: &str, to: &str) -> Option<()> {
        if let (Ok(c), "") = (from.parse(), to)
            && (is_mark(c) || is_joiner(c))
        {
            self.ignored
                .extend(JOINERS.iter().find(|kind| kind.contains(c)).unwrap_or(&from).chars());
            return Some(());
        }
        self.changes_ascii |= from.is_ascii();
        self.replacements.iter_mut().for_each(|(_, earlier)| *earlier = earlier.replace(from, to));
        self.replacements.push((from.to_owned(), to.to_owned()));
        let is_short = |(_, to): &(_, String)| to.chars().count() <= TILE_LETTERS;
        (!from.is_empty() && self.replacements.iter().all(is_short)).then_some(())
    }

    /// Whether a character that stands between two others is there only for the spelling.
    pub fn ignores_between(&self, before: char, c: char, after: char) -> bool {
        // Elsewhere, a dot on a board is a hole.
        let is_neighbour = |letter: char| {
            if c == '·' { matches!(letter, 'l' | 'L') } else { letter.is_alphabetic() }
        };
        self.ignored.contains(&c) && is_neighbour(before) && is_neighbour(after)
    }

    pub fn text(&self) -> &'static str {
        self.text
    }

    /// Its house rules, a line each.
    pub fn house_rules(&self) -> &'static str {
        self.text.split_once(HOUSE).map_or("", |(_, rules)| rules)
    }

    /// Adds one rule as a user writes it. An error is the cause and the fix.
    pub(crate) fn with_house_rule(&'static self, rule: &str) -> Result<&'static Self, String> {
        let form = || {
            format!(
                "{} is no rule; write a letter, = and what it counts as, as in ё=е",
                quote(rule)
            )
        };
        let (from, to) = rule.split_once('=').ok_or_else(form)?;
        let fold = |text: &str| {
            let mut folded = String::new();
            self.fold(text.trim(), &mut folded).map(|()| folded).map_err(|_| form())
        };
        let typed = from.trim().to_lowercase().nfc().collect::<String>();
        let to = fold(to)?;
        let is_ignored = to.is_empty() && typed.parse().is_ok_and(|c| is_joiner(c) || is_mark(c));
        let from = if is_ignored { typed.clone() } else { fold(from)? };
        if !is_ignored && letter_count(&typed) != 1 {
            return Err(form());
        } else if from == to {
            return Ok(self);
        } else if from != typed && !self.is_turkic {
            return Err(format!(
                "{typed} counts as {} already; leave {} out",
                quote(&from),
                quote(rule)
            ));
        } else if to.contains(&from) {
            return Err(format!(
                "{} would never end; leave {from} out of its right side",
                quote(rule)
            ));
        }
        let house = if self.house_rules().is_empty() { HOUSE } else { "" };
        Self::of(&format!("{}{house}{from}={to}\n", self.text)).ok_or_else(|| {
            format!("{} is past the limit of {TILE_LETTERS} letters for one, or of some hundreds of rules", quote(rule))
        })
    }
}

impl fmt::Debug for Folding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Folding({:?})", self.text)
    }
}
