//! Hunspell dictionaries.

use std::collections::BTreeSet;

use gridlex::{Dictionary, ErrorKind, ListOptions, Source};
use proptest::prelude::*;

use crate::seeded;

fn options(language: &str) -> ListOptions {
    let mut options = ListOptions::default();
    options.language = Some(language.parse().unwrap());
    options
}

/// A bar stands for the end of a line.
fn load(stems: &str, affixes: &str, options: &ListOptions) -> gridlex::Result<Dictionary> {
    let stems = format!("9\n{}", stems.replace('|', "\n"));
    let affixes = affixes.replace('|', "\r\n");
    Source::hunspell("test.dic", stems.as_bytes(), affixes.into_bytes()).load(options)
}

fn words(dictionary: &Dictionary) -> String {
    dictionary.words().unwrap().collect::<Vec<_>>().join(" ")
}

fn notes(dictionary: &Dictionary) -> String {
    dictionary.messages().iter().map(|note| format!("{note}\n")).collect()
}

fn expand(stems: impl AsRef<[u8]>, affixes: impl AsRef<[u8]>) -> gridlex::Result<String> {
    let source = Source::hunspell("test.dic", stems.as_ref(), affixes.as_ref().to_vec());
    Ok(words(&source.load(&options("pl"))?))
}

/// Each case is the stems, the affixes, and the words that they make.
fn assert_lists(cases: &[(&str, &str, &str)]) {
    for (stems, affixes, wanted) in cases {
        let dictionary = load(stems, affixes, &options("pl")).unwrap();
        assert_eq!(words(&dictionary), *wanted, "{stems} with {affixes}");
    }
}

#[test]
fn each_feature_of_an_affix_file_is_followed() {
    assert_lists(&[
        ("cat/AaBb", "FLAG long|SFX Aa Y 1|SFX Aa 0 s .|SFX aB Y 1|SFX aB 0 x .", "cat cats"),
        ("cat/12,7", "FLAG num|SFX 12 Y 1|SFX 12 0 s .|SFX 1 Y 1|SFX 1 0 x .", "cat cats"),
        ("cat/é", "SET UTF-8|FLAG UTF-8|SFX é Y 1|SFX é 0 s .|SFX è Y 1|SFX è 0 x .", "cat cats"),
        (
            "cat/2\t1",
            "AF 2|AF B|AF A # 2|SFX A Y 1|SFX A 0 s/1 .|SFX B Y 1|SFX B 0 y .",
            "cat cats catsy",
        ),
        ("do/AB", "PFX A N 1|PFX A 0 un .|SFX B Y 1|SFX B 0 er .", "do doer undo"),
        ("do/B", "PFX A Y 1|PFX A 0 un .|SFX B Y 1|SFX B 0 able/A .", "do doable undoable"),
        ("do/A", "PFX A Y 1|PFX A 0 un/B .|SFX B Y 1|SFX B 0 ne .", "do undo undone"),
        ("go/SX|on/SO", "NEEDAFFIX X|ONLYINCOMPOUND O|SFX S Y 1|SFX S 0 es .", "goes"),
        ("go/A", "NEEDAFFIX X|SFX A Y 1|SFX A 0 n/XB .|SFX B Y 1|SFX B 0 e .", "go gone"),
        ("fish/S|cat/S|fishs/F", "FORBIDDENWORD F|SFX S Y 1|SFX S 0 s .", "cat cats fish"),
        (
            "sag/T",
            "CIRCUMFIX C|PFX G Y 1|PFX G 0 ge/C .|SFX T Y 2|SFX T 0 t/GC .|SFX T 0 e/G .",
            "gesagt sag sage",
        ),
        ("sag/GT", "CIRCUMFIX C|PFX G Y 1|PFX G 0 ge/C .|SFX T Y 1|SFX T 0 t/C .", "gesagt sag"),
        ("go/W", "FULLSTRIP|SFX W Y 1|SFX W go went go", "go went"),
        ("go/W", "SFX W Y 1|SFX W go went go", "go"),
        ("ek/A", "COMPLEXPREFIXES|PFX A Y 1|PFX A 0 t/B .|PFX B Y 1|PFX B 0 me .", "ek metek tek"),
        ("c(a)t/S po:noun", "IGNORE ()|SFX S Y 2|SFX S 0 's .|SFX S 0 (s) [^s]", "cat cats"),
        // What is ignored in a word still counts in a condition.
        ("cat/S|cab/S", "IGNORE []|SFX S Y 1|SFX S 0 s [xt]", "cab cat cats"),
        ("cat/S", "SFX S Y 2|# S 0 x .|SFK S 0 s .|3SFX S 0 ty .", "cat cats catty"),
    ]);
}

#[test]
fn an_outer_affix_that_brings_a_prefix_leaves_the_inner_one_on_its_own() {
    assert_lists(&[
        (
            "do/I",
            "PFX P Y 1|PFX P 0 un .|SFX I N 1|SFX I 0 a/O .|SFX O Y 1|SFX O 0 ble/P .",
            "do doa doable undoable",
        ),
        (
            "do/P",
            "PFX P Y 1|PFX P 0 un/I .|SFX I Y 1|SFX I 0 a/O .|SFX O Y 1|SFX O 0 ble/P .",
            "do undo undoa",
        ),
    ]);
}

#[test]
fn a_form_is_listed_as_hunspell_would_take_it() {
    assert_lists(&[
        ("Xat/S", "ICONV 1|ICONV ch X|OCONV 1|OCONV X ch|SFX S Y 1|SFX S 0 s .", "chat chats"),
        ("1at", "ICONV 1|ICONV ch 1|OCONV 1|OCONV 1 ch", "chat"),
        // Nothing leads back from what OCONV would show.
        ("cat", "OCONV 1|OCONV t p", "cat"),
        // Whatever is typed, a k never reaches the dictionary.
        ("cat/S|kit", "ICONV 1|ICONV k c|SFX S Y 2|SFX S 0 s .|SFX S 0 kin .", "cat cats"),
        ("kit|oak|akin", "ICONV 1|ICONV _k c", "akin oak"),
        ("kit|oak|akin", "ICONV 1|ICONV k_ c", "akin kit"),
        ("ok|oak|okra", "ICONV 1|ICONV _ok_ c", "oak okra"),
        // The longest pattern that fits is taken.
        ("kit|kin|skin", "ICONV 3|ICONV k c|ICONV _kin kin|ICONV kite x", "kin"),
        ("ab|ac", "ICONV 2|ICONV b (b)|ICONV c (|IGNORE ()", "ab"),
    ]);
    let dictionary = load("cat|kit", "ICONV 1|ICONV k c", &options("en")).unwrap();
    assert!(
        notes(&dictionary)
            .contains("left out 1 form that ICONV makes Hunspell refuse, such as \"kit\"")
    );
}

#[test]
fn the_house_rules_of_the_note_let_in_the_other_spellings() {
    for (language, stems, affixes, guess) in [
        ("la", "iuuenis", "ICONV 3|ICONV j i|ICONV J I|ICONV v u", "Juvenis"),
        ("ar", "كَتَبَ", "IGNORE \u{64E}\u{640}", "كَتـب"),
    ] {
        let mut options = options(language);
        let plain = load(stems, affixes, &options).unwrap();
        assert!(!plain.contains(guess).unwrap());
        let said = notes(&plain);
        let rules = said.split_once("give `fold` ").unwrap().1.lines().next().unwrap();
        options.language = options.language.map(|own| own.with_house_rules(rules).unwrap());
        let wider = load(stems, affixes, &options).unwrap();
        assert!(wider.contains(guess).unwrap() && !words(&wider).contains(' '), "{said}");
        assert!(!notes(&wider).contains("ICONV"));
    }
    let dutch =
        load("ĳs", "ICONV 2|ICONV ij ĳ|ICONV ’ '|OCONV 1|OCONV ĳ ij", &options("nl")).unwrap();
    assert!(dutch.contains("IJS").unwrap() && !notes(&dutch).contains("ICONV"));
}

#[test]
fn a_word_is_held_if_any_spelling_of_it_is_allowed() {
    assert_lists(&[
        ("kg|Kg/F|KG/F", "FORBIDDENWORD F", "kg"),
        ("paris/F|Paris", "FORBIDDENWORD F", "paris"),
        // Of two homonyms, the first decides.
        ("cat|cat/F|dog/F|dog", "FORBIDDENWORD F", "cat"),
        ("cat|dog/N|dog/F|dog", "FORBIDDENWORD F|NEEDAFFIX N", "cat"),
        ("dog/F|dog/S", "FORBIDDENWORD F|SFX S Y 1|SFX S 0 s .", "dogs"),
        (
            "new/FS|news|old/FS|ol/D",
            "FORBIDDENWORD F|SFX S Y 1|SFX S 0 s .|SFX D Y 1|SFX D 0 ds .",
            "news ol",
        ),
        ("cat|dog/W", "WARN W|FORBIDWARN", "cat"),
    ]);
    let dictionary = load("ml/K", "KEEPCASE K", &options("en")).unwrap();
    assert!(dictionary.contains("ML").unwrap() && notes(&dictionary).contains("KEEPCASE"));
}

#[test]
fn an_affix_may_have_punctuation_that_the_language_ignores() {
    let affixes = "PFX M Y 1|PFX M k c'h k";
    assert_eq!(words(&load("ki/M", affixes, &options("br")).unwrap()), "chi ki");
    assert_eq!(words(&load("ki/M", affixes, &options("fr")).unwrap()), "ki");
}

#[test]
fn what_cannot_be_followed_is_refused_by_name() {
    for (affixes, wanted) in [
        ("TRY abc|NEEDSAFFIX X", "line 2: the directive \"NEEDSAFFIX\" is unknown"),
        ("SFX S Y 1|SFX S 0 s .|SFK S 0 x .", "line 3: the directive \"SFK\" is unknown"),
        ("IGNORE (ae)", "line 1: IGNORE lets the letters \"ae\""),
    ] {
        let error = load("cat", affixes, &options("en")).unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
    assert_lists(&[(
        "cat",
        "NAME Ours|VERSION 2|#NEEDSAFFIX X|A remark|COMPOUNDLAST x|REP 0",
        "cat",
    )]);
}

#[test]
fn a_lang_line_asks_for_the_language() {
    let error = load("gato", "LANG es_ES", &ListOptions::default()).unwrap_err().to_string();
    assert!(error.contains("LANG line") && error.contains("`language` es"), "{error}");
    assert!(load("gato", "LANG es_ES", &options("en")).is_ok());
    assert!(load("cat", "LANG en_GB", &ListOptions::default()).is_ok());
}

#[test]
fn the_affix_file_names_the_encoding_of_both() {
    assert_eq!(
        expand(b"1\n\xB3yk/\xE9\n", b"SET ISO8859-2\nSFX \xE9 Y 1\nSFX \xE9 0 \xB1 k\n").unwrap(),
        "łyk łyką"
    );
}

#[test]
fn a_fault_is_placed_in_its_file() {
    assert!(
        expand("1\ncat/A", "\nSFX A Y 1\nSFX A 0")
            .unwrap_err()
            .to_string()
            .starts_with("test.dic: its .aff file: line 3")
    );
    assert!(
        expand("1\ncat/5", "AF 1\nAF A").unwrap_err().to_string().starts_with("test.dic: line 2")
    );
}

#[test]
fn an_endless_language_is_refused_and_its_stems_can_be_read() {
    let endings = |last: char| -> String {
        let pairs = ('a'..='z').flat_map(|a| ('a'..=last).map(move |b| format!("{a}{b}")));
        pairs.map(|ending| format!("SFX A 0 {ending}/A .|")).collect()
    };
    let stems = "cat/A|".repeat(100_000) + "dog/F|un/NA|ish/O";
    for (last, cause) in [('j', "\"cat\" alone has 67,861 forms"), ('z', "200,000 for one stem")] {
        let affixes =
            format!("FORBIDDENWORD F|NEEDAFFIX N|ONLYINCOMPOUND O|SFX A Y 999|{}", endings(last));
        let mut options = options("en");
        let error = load(&stems, &affixes, &options).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
        let error = error.to_string();
        assert!(error.contains(cause) && error.contains("`read_as` stems"), "{error}");
        options.read_as = Some("stems".into());
        assert_eq!(words(&load(&stems, &affixes, &options).unwrap()), "cat");
    }
}

#[test]
fn stems_can_be_read_with_no_affix_file() {
    let mut options = options("en");
    options.read_as = Some("stems".into());
    let source = Source::read("test.dic", &b"2\ncat/S\nact/SG\n"[..]).unwrap();
    assert_eq!(words(&source.load(&options).unwrap()), "act cat");
}

/// What to strip, what to add, and the letter that the word must have at that side.
type Rule = (String, String, char);

fn any_rules() -> impl Strategy<Value = Vec<Rule>> {
    prop::collection::vec(("a?", "[ab]{1,2}", prop::sample::select(&['.', 'a', 'b'][..])), 0..3)
}

/// Takes an ending off, as a spelling checker does, where gridlex puts them on.
fn without_suffix(word: &str, (strip, add, edge): &Rule) -> Option<String> {
    let stem = format!("{}{strip}", word.strip_suffix(add).filter(|rest| !rest.is_empty())?);
    (*edge == '.' || stem.ends_with(*edge)).then_some(stem)
}

fn without_prefix(word: &str, (strip, add, edge): &Rule) -> Option<String> {
    let stem = format!("{strip}{}", word.strip_prefix(add).filter(|rest| !rest.is_empty())?);
    (*edge == '.' || stem.starts_with(*edge)).then_some(stem)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_words_are_those_that_a_checker_would_accept(stem in "[ab]{1,3}", prefixes in any_rules(), inner in any_rules(), outer in any_rules()) {
        let table = |head: &str, rules: &[Rule], flags: &str| {
            let row = |(strip, add, edge): &Rule| format!("{head} {} {add}{flags} {edge}\n", if strip.is_empty() { "0" } else { strip });
            format!("{head} Y {}\n{}", rules.len(), rules.iter().map(row).collect::<String>())
        };
        let affixes = table("PFX P", &prefixes, "") + &table("SFX I", &inner, "/O") + &table("SFX O", &outer, "");
        let has_inner = |word: &str| inner.iter().any(|rule| without_suffix(word, rule).as_ref() == Some(&stem));
        let is_suffixed = |word: &str| word == stem || has_inner(word) || outer.iter().filter_map(|rule| without_suffix(word, rule)).any(|rest| has_inner(&rest));
        let is_word = |word: &String| is_suffixed(word) || prefixes.iter().filter_map(|rule| without_prefix(word, rule)).any(|rest| is_suffixed(&rest));
        let every_text = (2..1024).map(|bits| format!("{bits:b}")[1..].replace('0', "a").replace('1', "b"));
        let wanted: BTreeSet<_> = every_text.filter(is_word).collect();
        prop_assert_eq!(expand(format!("1\n{stem}/PI"), affixes).unwrap(), Vec::from_iter(wanted).join(" "));
    }
}
