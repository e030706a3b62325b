//! What a key says about its value. Keys are compared by their words, so `word_list`, `wordList`
//! and `Word list` are alike.

use gridlex_base::text::letter_count;

use crate::list::headings::{is_clue_heading, is_count_heading};
use crate::list::text::is_wordlike;
use crate::table::is_among;

/// The fields that hold a list and say nothing else of it.
const LIST_KEYS: &str = "words wordlist wordlists wordbank list lists data items entries results \
    dictionary vocabulary vocab lexicon spellings terms mots palabras wörter woorden";
/// The fields that give a list its name, the likeliest first.
const TITLE_KEYS: &str = "name title titre titel título titulo label listname displayname category \
    catégorie categorie kategorie categoría categoria theme thème thema tema topic week unit \
    lesson level grade year term group set difficulty id slug key";
/// The other fields that describe a list or a file.
const ABOUT_KEYS: &str = "description version language lang locale count total size length source \
    license licence author date created updated url type meta metadata authors languages sources \
    tags categories groups patterns pattern rule rules focus notes note comment comments credits contributors \
    instructions grid \
    board directions settings config image icon emoji audio color colour";
/// The fields that describe one word.
const ATTRIBUTE_KEYS: &str = "pos partofspeech def defs definitions meanings clues hints score rank \
    synonyms antonyms example examples sentences translations forms letters lettres letras syllables phonemes \
    sounds phonetic pronunciation ipa rhymes related taboo options choices";
/// Words that lists are often called by.
const GROUP_WORDS: &str = "words list week unit lesson level grade year term group set stage round \
    easy medium normal hard difficult expert beginner intermediate advanced basic challenge review \
    core short long vowels blends digraphs kindergarten spelling nouns verbs adjectives adverbs \
    animals birds insects pets fruit fruits vegetables food foods drinks colors colours shapes \
    numbers countries cities capitals sports jobs professions clothes clothing vehicles transport \
    plants flowers nature space science technology programming geography weather school music \
    instruments movies objects household halloween christmas";
/// The starts of words that mark a list as one not to play with the others.
const BARRED_STARTS: [&str; 17] = [
    "banned",
    "blacklist",
    "block",
    "bad",
    "decoy",
    "deny",
    "distract",
    "exclu",
    "forbid",
    "ignor",
    "incorrect",
    "invalid",
    "misspel",
    "profan",
    "reject",
    "stop",
    "wrong",
];

/// A key's words in lower case, which are set apart by anything but letters, or by a capital.
fn words_of(key: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_small = false;
    for character in key.chars() {
        if follows_small && character.is_uppercase() {
            spaced.push(' ');
        }
        follows_small = character.is_lowercase();
        spaced.push(if character.is_alphabetic() { character } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

fn is_one_of(keys: &str, key: &str) -> bool {
    is_among(keys, &key.replace(['_', '-', ' '], ""))
}

pub(super) fn is_list_key(key: &str) -> bool {
    is_one_of(LIST_KEYS, key)
}

/// Lower for a key that is likelier to hold a list's name. `None` if it holds none.
pub(super) fn title_rank(key: &str) -> Option<usize> {
    let key = key.replace(['_', '-', ' '], "").to_lowercase();
    let plain = ["name", "number", "title"].iter().find_map(|ending| key.strip_suffix(ending));
    TITLE_KEYS.split_whitespace().position(|title| title == key || Some(title) == plain)
}

/// Whether a field says something about a list or a file.
pub(super) fn describes_list(key: &str) -> bool {
    is_one_of(ABOUT_KEYS, key) || title_rank(key).is_some()
}

/// Whether a field says something about one word.
pub(super) fn describes_word(key: &str) -> bool {
    is_one_of(ATTRIBUTE_KEYS, key) || is_clue_heading(key) || is_count_heading(key)
}

/// Whether a key is a length, a number or an initial.
pub(super) fn is_index(key: &str) -> bool {
    !key.contains(char::is_alphabetic) || letter_count(key) == 1
}

/// Whether text is far likelier to be a list's name than a word of one, as `Week 1` and `animals` are.
pub(super) fn is_list_name(text: &str) -> bool {
    is_list_key(text)
        || text.contains(char::is_numeric)
        || words_of(text).iter().any(|word| is_among(GROUP_WORDS, word))
}

/// As [`is_list_name`], but for a key such as `related_nouns`, which may describe one word.
pub(super) fn is_plain_list_name(key: &str) -> bool {
    let words = words_of(key);
    is_list_key(key)
        || words.iter().all(|word| is_among(GROUP_WORDS, word))
        || words.last().is_some_and(|word| word == "words")
}

/// Whether a key can be nothing but a name, as it is no word nor a phrase in lower case.
pub(super) fn is_label(key: &str) -> bool {
    let is_phrase = key.split(' ').all(is_wordlike) && !key.chars().skip(1).any(char::is_uppercase);
    !is_phrase && key.contains(char::is_lowercase)
}

/// Whether a list is of words to keep out, as `bannedWords` is.
pub(super) fn is_barred(key: &str) -> bool {
    words_of(key).iter().any(|word| BARRED_STARTS.iter().any(|start| word.starts_with(start)))
}

/// Whether variables are named as lists of one kind are: `week1` and `week2`, or `EASY` and `HARD`.
pub(in crate::list) fn are_a_series(names: &[&str]) -> bool {
    let is_member = |name: &&str| {
        let is_group = |word: &String| is_among(GROUP_WORDS, word);
        // A value with no variable is named for its line.
        !name.contains(' ') && !is_list_key(name) && words_of(name).iter().all(is_group)
    };
    names.iter().all(is_member)
}
