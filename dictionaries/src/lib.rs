//! The languages of [gridlex](https://docs.rs/gridlex), as static tables. Use them through
//! `gridlex`, since only that is stable.
//!
//! `build.rs` writes the rows from the language folders, English first. Each kind of data has a
//! table of its own, so that the linker drops those that a program does not use.

macro_rules! table {
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"))
    };
}

macro_rules! text {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path))
    };
}

macro_rules! data {
    ($path:literal) => {
        DataFile {
            path: $path,
            #[cfg(not(gridlex_fetched_data))]
            bytes: include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path)),
        }
    };
}

/// A large file. The npm package is built with `--cfg gridlex_fetched_data`, and downloads it.
pub struct DataFile {
    /// Its path in this crate.
    pub path: &'static str,
    /// Its content.
    #[cfg(not(gridlex_fetched_data))]
    pub bytes: &'static [u8],
}

/// How a language is named and folded.
pub struct LanguageProfile {
    /// Its ISO 639 code, which names its folder.
    pub code: &'static str,
    /// Its three-letter codes, and its name in Windows' locales.
    pub aliases: &'static [&'static str],
    /// Its folding, as a dictionary's file stores it.
    pub folding: &'static str,
    /// The folding of a dictionary of format 1, which stores none.
    pub format_1_folding: &'static str,
    /// Whether a capital marks a noun, and not only a name.
    pub capitalises_nouns: bool,
}

/// Letters that English would lose, and that suggest another language.
pub struct LanguageSign {
    /// The language's code.
    pub code: &'static str,
    /// Its name in English.
    pub name: &'static str,
    /// The letters, small and composed.
    pub letters: &'static str,
    /// The fewest words in a thousand of a real list that have one. Borrowed words in other
    /// languages' lists stay far below that.
    pub per_thousand: usize,
}

/// A language's rude words, with white space between them.
pub struct RudeLists {
    /// The language's code.
    pub code: &'static str,
    /// Other codes that these lists serve.
    pub variants: &'static [&'static str],
    /// Obscenities and slurs.
    pub family_safe: &'static str,
    /// The words that are unfit for children as well.
    pub for_children: Option<&'static str>,
}

/// A real set of dice.
#[derive(Debug, PartialEq, Eq)]
pub struct NamedDice {
    /// The code of the language that it is made for.
    pub code: &'static str,
    /// What a user calls it.
    pub name: &'static str,
    /// Whether it is that language's default for a board of its size.
    pub is_usual: bool,
    /// Each die, written like a row of a board, with white space between them.
    pub faces: &'static str,
}

/// The profile of the language with this code, if it has a folder.
pub fn profile(code: &str) -> Option<&'static LanguageProfile> {
    LANGUAGES.iter().find(|profile| profile.code == code)
}

/// Every language that has a folder.
pub static LANGUAGES: &[LanguageProfile] = table!("languages");
/// The languages that some letters suggest.
pub static SIGNS: &[LanguageSign] = table!("signs");
/// For each built-in language, the name and the file of all its words, and of the familiar ones.
pub static WORD_LISTS: &[[(&str, DataFile); 2]] = table!("word_lists");
/// The languages that have lists of rude words.
pub static RUDE_LISTS: &[RudeLists] = table!("rude_lists");
/// Every set of dice, with a language's sets in the order of its manifest.
pub static DICE: &[NamedDice] = table!("dice");
/// The name of a built-in dictionary, and the weight of each letter on the boards rolled for it.
pub static LETTER_WEIGHTS: &[(&str, &[(&str, usize)])] = table!("letter_weights");
/// The code of each language that has sheets, and its phrases in Fluent's syntax.
pub static PHRASES: &[(&str, &str)] = table!("phrases");
/// The credit and the licence of each built-in dictionary.
pub static CREDITS: &[(&str, &str)] = table!("credits");

/// The English definitions. `en/define.py` makes the file, and describes its lines.
#[cfg(feature = "definitions")]
pub static DEFINITIONS: DataFile = data!("en/definitions.txt");

/// How English words are used. `en/usage.py` makes the file, and describes its sections.
pub static USAGE: DataFile = data!("en/usage.bin");

/// The credit and the licence of each source that several languages draw on.
pub static SHARED_CREDITS: &[(&str, &str)] = &[
    (
        "The lists of rude words take words from cuss 2.2.0, by Titus Wormer, and from badwords-py\n\
         3.0.0, by FlacSy and contributors.",
        text!("RUDE-LICENCES.txt"),
    ),
    (
        "The definitions are shortened from WordNet 3.0, by Princeton University, whose labels also\n\
         chose some of the rude words. The kinds, themes and pairs of words by which covers are ranked\n\
         are derived from it too.",
        text!("WORDNET-LICENCE.txt"),
    ),
    (
        "The familiar words of each language, such as en-common, were chosen with wordfreq, and so\n\
         were some words of de and es, and the rude words of languages with no built-in dictionary.\n\
         The frequencies by which covers are ranked are rounded from it.",
        text!("WORDFREQ-LICENCE.txt"),
    ),
];
