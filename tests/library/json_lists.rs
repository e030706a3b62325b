//! Named lists at any depth of JSON or of a program.

use std::collections::BTreeSet;

use gridlex::{Dictionary, ErrorKind, Language, ListOptions};
use proptest::prelude::*;

use crate::seeded;

fn read(text: &str, parts: &[&str], column: Option<&str>) -> gridlex::Result<Dictionary> {
    let mut options = ListOptions::default();
    options.language = Some(Language::ENGLISH);
    options.parts = parts.iter().map(|&part| part.to_owned()).collect();
    options.column = column.map(str::to_owned);
    Dictionary::read("list", text.as_bytes(), &options)
}

/// The words, or else the error. `'` stands for `"`.
fn words(text: &str, parts: &[&str]) -> String {
    match read(&text.replace('\'', "\""), parts, None) {
        Ok(dictionary) => dictionary.words().unwrap().collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    }
}

/// What comes before the lists, each list with `%` for its number and `@` for its entries, what
/// joins them, and what comes after.
const COLLECTIONS: [[&str; 4]; 14] = [
    ["{'lists': [", "{'name': 'Week %', 'words': [@]}", ",", "]}"],
    ["{'title': 'Spellings', 'grade 2': {", "'week %': [@]", ",", "}}"],
    ["[", "{'id': 9%, 'title': 'Week %', 'tags': ['easy'], 'items': [@]}", ",", "]"],
    ["{'weeks': [", "{'term': 'Autumn', 'week': %, 'words': [@]}", ",", "]}"],
    ["{", "'w%': {'label': 'Week %', 'colour': 'red', 'wordList': [@]}", ",", "}"],
    ["{'a': {'b': [{'name': 'Owls', 'units': [", "{'Week %': [@]}", ",", "]}]}}"],
    ["[", "['Week %', [@]]", ",", "]"],
    ["", "{'name': 'Week %', 'spellings': [@]}", "\n", ""],
    ["{", "'Week %': {'easy': [@], 'hard': []}", ",", "}"],
    ["[", "{'name': 'Week %', 'members': [@]}", ",", "]"],
    ["{'data': {'curriculum': {", "'Week %': {'rule': 'doubling', 'words': [@]}", ",", "}}}"],
    ["export const LISTS = [\n", "  { name: 'Week %', words: [@], },", "\n", "];"],
    ["LISTS = {", "'Week %': [@]", ",  # ours\n", "}"],
    ["[{'name': 'Spare', 'words': []},", "{'category': 'Week %', 'words': [@]}", ",", "]"],
];
const ENTRIES: [&str; 4] = [
    "'@'",
    "{'word': '@', 'sentence': 'Say it.', 'sounds': ['ay', 'ee']}",
    "{'text': '@', 'hint': 'pet'}",
    "['@', 12]",
];

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn every_list_reads_back_and_each_by_its_name(
        lists in prop::collection::vec(prop::collection::btree_set("z[a-z]{3,6}", 2..5), 2..15),
        chosen: prop::sample::Index,
    ) {
        let all = BTreeSet::from_iter(lists.iter().flatten().cloned());
        let chosen = chosen.index(lists.len());
        for [before, list, joint, after] in COLLECTIONS {
            for entry in ENTRIES {
                let written = lists.iter().enumerate().map(|(number, words)| {
                    let entries = Vec::from_iter(words.iter().map(|word| entry.replace('@', word)));
                    list.replace('%', &number.to_string()).replace('@', &entries.join(", "))
                });
                let text = format!("{before}{}{after}", Vec::from_iter(written).join(joint));
                prop_assert_eq!(words(&text, &[]), joined(&all), "{}", text);
                let name = format!("WEEK {chosen}");
                prop_assert_eq!(words(&text, &[&name]), joined(&lists[chosen]), "{}", text);
            }
        }
    }
}

fn joined(words: &BTreeSet<String>) -> String {
    Vec::from_iter(words.iter().map(String::as_str)).join(" ")
}

#[test]
fn lists_of_one_kind_are_all_read_without_their_names() {
    for text in [
        "{'animals': ['cat', 'dog'], 'foods': ['egg', 'ham']}",
        "{'Farm': ['cat', 'dog'], 'Breakfast': ['egg', 'ham']}",
        "{'week1': ['cat', 'dog'], 'week2': ['egg', 'ham'], 'settings': {'sound': true}}",
        "{'farm': [{'word': 'cat'}, {'word': 'dog'}], 'meal': [{'word': 'egg'}, {'word': 'ham'}]}",
        "{'farm': {'words': ['cat', 'dog']}, 'meal': {'words': ['egg', 'ham']}}",
        "{'categories': {'pets': {'cat': 'it purrs', 'dog': 'it barks'}, 'food': {'egg': 'oval', 'ham': 'pink'}}}",
        "[{'name': 'Farm', 'words': 'cat, dog'}, {'name': 'Meal', 'words': 'egg, ham'}]",
        "[{'name': 'Farm', 'items': [{'name': 'cat', 'id': 'a'}, {'name': 'dog', 'id': 'b'}]}, 'egg', 'ham']",
        "[{'name': 'Farm', 'words': ['cat', 'dog', 'egg', 'ham']}, {'name': 'Later'}]",
        "[{'week': 1, 'groups': ['at'], 'words': ['cat', 'dog'], 'challengeWords': ['egg', 'ham']}]",
        "{'easy words': ['cat', 'dog', 'cat'], 'hard words': ['egg', 'ham', 'egg']}",
        "[{'title': 'Farm', 'clues': [{'answer': 'cat', 'clue': 'pet'}, 'dog']}, 'egg', 'ham']",
        "[{'topic': 'Farm', 'kinds': ['cat', 'dog', 'egg', 'ham']}, {'topic': 'Zoo', 'kinds': []}]",
        "[['cat', 'dog', 'egg'], ['ham']]",
        "[[['cat'], ['dog']], [{'word': 'egg'}, {'word': 'ham'}]]",
        "[{'answer': 'cat', 'clue': 'pet'}, {'answer': 'dog', 'clue': 'pet'}, 'egg', 'ham']",
        "const week1 = ['cat', 'dog'];\nconst week2 = ['egg', 'ham'];",
    ] {
        assert_eq!(words(text, &[]), "cat dog egg ham", "{text}");
    }
}

#[test]
fn what_describes_a_word_is_no_list() {
    for text in [
        "[{'word': 'cat', 'words': ['act']}, {'word': 'dog', 'words': ['god']}]",
        "[{'name': 'cat', 'synonyms': ['puss']}, {'name': 'dog', 'synonyms': ['hound']}]",
        "[{'term': 'cat', 'entries': [{'def': 'a pet'}]}, {'term': 'dog', 'entries': []}]",
        "{'cat': {'synonyms': ['puss', 'feline']}, 'dog': {'synonyms': ['hound', 'cur']}}",
        "{'cat': {'word': 'cat', 'tags': ['pet']}, 'dog': {'word': 'dog', 'tags': ['pet']}}",
        "{'cat': ['a small pet', 'a jazz fan'], 'dog': ['to follow']}",
        "{'cat': [{'pos': 'noun', 'def': 'a pet'}], 'dog': [{'pos': 'verb', 'def': 'to follow'}]}",
        "[['cat', ['noun']], ['dog', ['noun', 'verb']]]",
    ] {
        assert_eq!(words(text, &[]), "cat dog", "{text}");
    }
}

#[test]
fn a_thesaurus_is_keyed_by_word_and_a_few_themes_are_in_doubt() {
    let object = |keys: usize| {
        let key = |number: usize| -> String {
            number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
        };
        let field =
            |number| format!("\"z{}\": {:?}", key(number), ["cat", "dog", "egg", "ham", "owl"]);
        format!("{{{}}}", Vec::from_iter((0..keys).map(field)).join(","))
    };
    for keys in [300, 1500] {
        assert_eq!(read(&object(keys), &[], None).unwrap().word_count(), keys);
    }
    assert!(words(&object(15), &[]).contains("`read_as` keys"));
}

#[test]
fn lists_that_may_differ_in_kind_need_a_choice() {
    for (text, wanted) in [
        ("{'goodWords': ['cat'], 'bannedWords': ['dog']}", "and under \"bannedWords\""),
        ("[\n{'name': 'Week 1', 'words': ['cat'], 'traps': ['kat']}]", "line 2: there are words"),
        ("[{'name': 'cat', 'homes': ['house', 'barn']}]", "`column` name"),
        ("[{'name': 'cat', 'related_adjectives': ['feline']}]", "`column` name"),
        ("[{'word': 'owl'}, {'en': 'a', 'fr': 'b', 'farm': ['cat', 'dog']}]", "`part` farm"),
        ("[{'name': 'jam'}, {'name': 'ice cream', 'flavours': ['mint']}]", "`column` name"),
        ("[['Farm', ['cat', 'dog']]]", "\"Farm\" could be a word"),
        ("[['cat', 'pet', 'easy'], ['dog', 'pet', 'easy']]", "`column` 1"),
        ("{'weeks': [{'week': 1, 'words': [{'en': 'cat', 'fr': 'chat'}]}]}", "\"en\" and \"fr\""),
    ] {
        assert!(words(text, &[]).contains(wanted), "{text}: {}", words(text, &[]));
    }
}

#[test]
fn a_name_within_another_narrows_it() {
    let text = "{'Grade 1': {'Week 1': ['ant'], 'Week 2': ['bee']},
                 'Grade 2': {'Week 1': ['cat'], 'Week 3': ['dog']}}";
    for (parts, wanted) in [
        (&["grade 2"][..], "cat dog"),
        (&["week 1"], "ant cat"),
        (&["grade 2", "week 1"], "cat"),
        (&["grade 2", "week 2"], "bee cat dog"),
    ] {
        assert_eq!(words(text, parts), wanted, "{parts:?}");
    }
    let program =
        "const UI = ['quit'];\nconst LISTS = [{name: 'Farm', words: ['cat'], traps: ['kat']}];";
    assert_eq!(words(program, &["farm", "words"]), "cat");
}

#[test]
fn a_chosen_field_is_sought_in_the_innermost_records() {
    let text = r#"[{"name": "Farm", "items": [{"name": "cat", "fr": "chat"}]}]"#;
    for (column, wanted) in [("name", "cat"), ("fr", "chat")] {
        assert!(read(text, &[], Some(column)).unwrap().words().unwrap().eq([wanted]));
    }
}

#[test]
fn endless_nesting_is_refused() {
    let text = format!("{}\"cat\"{}", "[".repeat(5_000), "]".repeat(5_000));
    assert_eq!(read(&text, &[], None).unwrap_err().kind(), ErrorKind::Limit);
}
