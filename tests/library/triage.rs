//! Suggestions, flags and counts.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use gridlex::{Adviser, Checker, Dictionary, GuessCounts, Language, ListOptions, Rules};
use proptest::prelude::*;

use crate::{board, dictionary, dictionary_in, seeded};

/// Letters of one to three bytes. Some share their first bytes, and some differ only by a mark.
const LETTERS: [&str; 7] = ["a", "b", "д", "е", "क", "कि", "की"];

/// The optimal string alignment distance, by its definition.
fn distance(a: &[&str], b: &[&str]) -> usize {
    let mut table = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            if i == 0 || j == 0 {
                table[i][j] = i + j;
                continue;
            }
            let changed = table[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
            table[i][j] = changed.min(table[i - 1][j] + 1).min(table[i][j - 1] + 1);
            if i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] {
                table[i][j] = table[i][j].min(table[i - 2][j - 2] + 1);
            }
        }
    }
    table[a.len()][b.len()]
}

fn suggested(checker: &Checker, guess: &str) -> Vec<String> {
    let suggestions = Adviser::new(checker).unwrap().suggestions(guess).unwrap();
    suggestions.into_iter().map(|suggestion| suggestion.word).collect()
}

fn word() -> impl Strategy<Value = Vec<&'static str>> {
    prop::collection::vec(prop::sample::select(&LETTERS[..]), 1..6)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn suggestions_are_the_nearest_words_and_then_the_familiar(
        words in prop::collection::btree_set(word(), 2..60),
        guesses in prop::collection::vec(word(), 20),
    ) {
        let listed = dictionary_in("hi", words.iter().map(|word| word.concat()));
        let compiled = Dictionary::read("compiled", &listed.to_bytes()[..], &ListOptions::default());
        let familiar = BTreeSet::from_iter(words.iter().step_by(2).map(|word| word.concat()));
        for dictionary in [dictionary_in("hi", listed.words().unwrap()), compiled.unwrap()] {
            let checker = Checker::without_board(&dictionary);
            let checker = checker.with_common(dictionary_in("hi", &familiar)).unwrap();
            let mut adviser = Adviser::new(&checker).unwrap();
            for guess in &guesses {
                let place = |word: &Vec<&str>| (distance(guess, word), !familiar.contains(&word.concat()));
                let mut near = BTreeMap::from_iter(words.iter().map(|word| (word.concat(), place(word))));
                near.retain(|_, (edits, _)| (1..=2).contains(edits));
                let mut best = Vec::from_iter(near.values().copied());
                best.sort_unstable();
                best.truncate(3);

                let found = adviser.suggestions(&guess.concat()).unwrap();
                let places = found.iter().map(|it| near.remove(&it.word).filter(|place| place.0 == it.edits));
                prop_assert_eq!(places.collect::<Option<Vec<_>>>(), Some(best), "{:?}", guess);
            }
        }
    }

    #[test]
    fn counts_are_those_of_a_plain_map(guesses in prop::collection::vec("(longstart)?[aAéb]{1,3}", 0..200)) {
        let mut counts = GuessCounts::new(Language::ENGLISH);
        let mut plain = BTreeMap::new();
        for (guess, index) in guesses.iter().zip(0..) {
            counts.add(guess).unwrap();
            plain.entry(Language::ENGLISH.fold(guess)).or_insert((guess.as_str(), index, 0)).2 += 1;
        }
        let mut wanted = Vec::from_iter(plain.into_values());
        wanted.sort_by_key(|&(.., times)| Reverse(times));
        let rows = counts.commonest_first().map(|row| (row.guess, row.index, row.times));
        prop_assert_eq!(Vec::from_iter(rows), wanted);
    }
}

#[test]
fn the_likeliest_slip_comes_first() {
    let english = Dictionary::english();
    let checker = Checker::without_board(&english);
    let slips = [
        ("teh", "the"),
        ("hte", "the"),
        ("Recieve", "receive"),
        ("wich", "which"),
        ("untill", "until"),
        ("definately", "definitely"),
        ("fr1end", "friend"),
    ];
    for (guess, meant) in slips {
        assert_eq!(suggested(&checker, guess)[0], meant);
    }
}

#[test]
fn a_suggestion_is_valid_on_the_board_and_never_rude() {
    let words = dictionary(["shit", "hits", "this", "ship", "sit"]);
    let board = board("sh/it");
    let mut rules = Rules::classic();
    rules.min_length = 4;
    assert_eq!(suggested(&Checker::new(&words, rules, &board).unwrap(), "shis"), ["this", "hits"]);
}

#[test]
fn the_longest_word_is_suggested_and_nothing_for_what_is_no_word_at_all() {
    let longest = "a".repeat(100);
    let words = dictionary([longest.as_str(), "at"]);
    let checker = Checker::without_board(&words);
    assert_eq!(suggested(&checker, &"a".repeat(102)), [longest]);
    for guess in ["a".repeat(103), "a".repeat(1 << 20), "42".to_owned(), String::new()] {
        assert!(suggested(&checker, &guess).is_empty());
    }
}

#[test]
fn a_phrase_is_rude_if_a_word_of_it_is() {
    let words = dictionary(["cat"]);
    let adviser = Adviser::new(&Checker::without_board(&words)).unwrap();
    let is_rude = |guess| adviser.flags(guess).unwrap().is_rude;
    assert!(["Shit", "shit!", "oh shit", "s-h-i-t"].into_iter().all(is_rude));
    assert!(!["who're", "scunthorpe", "ice cream"].into_iter().any(is_rude));
}
