//! Hunspell dictionaries.

use std::collections::BTreeSet;

use gridlex::{ErrorKind, ListOptions, Source};
use proptest::prelude::*;

use crate::seeded;

fn expand(stems: impl AsRef<[u8]>, affixes: impl AsRef<[u8]>) -> gridlex::Result<String> {
    let mut options = ListOptions::default();
    options.language = Some("pl".parse().unwrap());
    let dictionary =
        Source::hunspell("test.dic", stems.as_ref(), affixes.as_ref().to_vec()).load(&options)?;
    Ok(dictionary.words()?.collect::<Vec<_>>().join(" "))
}

#[test]
fn each_feature_of_an_affix_file_is_followed() {
    for (stems, affixes, wanted) in [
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
        ("go/W", "FULLSTRIP|SFX W Y 1|SFX W go went go", "go went"),
        ("go/W", "SFX W Y 1|SFX W go went go", "go"),
        ("ek/A", "COMPLEXPREFIXES|PFX A Y 1|PFX A 0 t/B .|PFX B Y 1|PFX B 0 me .", "ek metek tek"),
        (
            "c(a)t/S po:noun",
            "IGNORE ()|OCONV 1|OCONV t p|SFX S Y 2|SFX S 0 's .|SFX S 0 s [^s]",
            "cap caps",
        ),
    ] {
        let found =
            expand(format!("9\n{}", stems.replace('|', "\n")), affixes.replace('|', "\r\n"));
        assert_eq!(found.unwrap(), wanted, "{affixes}");
    }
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
fn an_endless_language_is_refused() {
    let endings: String = ('a'..='z')
        .flat_map(|a| ('a'..='j').map(move |b| format!("SFX A 0 {a}{b}/A .\n")))
        .collect();
    let error = expand("cat/A\n".repeat(5000), format!("SFX A Y 260\n{endings}")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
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
