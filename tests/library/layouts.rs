//! Each layout of a word list: what is written in it reads back, and what is unclear is refused.

use std::collections::BTreeSet;

use gridlex::{Dictionary, ListOptions, Problem, Setting, Source};
use proptest::prelude::*;

use crate::seeded;

fn read(text: &str, change: impl FnOnce(&mut ListOptions)) -> gridlex::Result<Dictionary> {
    let mut options = ListOptions::default();
    options.language = Some(gridlex::Language::ENGLISH);
    change(&mut options);
    Dictionary::read("list", text.as_bytes(), &options)
}

fn words(dictionary: &Dictionary) -> String {
    dictionary.words().unwrap().collect::<Vec<_>>().join(" ")
}

/// What comes before the entries, each entry with `@` for the word and `%` for its count,
/// what joins them, and what comes after.
const WRITINGS: [[&str; 4]; 23] = [
    ["", "@", "\n", "\n"],
    ["", "@#", "\n", ""],
    ["", "  % @", "\n", ""],
    ["", "@: %", "\n", ""],
    ["", "@ - a thing, or two", "\n", ""],
    ["", "@ (n.) /x/", "\n", ""],
    ["", "@\tto do; a deed", "\n", ""],
    ["", "@", ", ", ""],
    ["", "@,\"a \"\"pet\"\"; or\nnot\"", "\n", ""],
    ["", "\"@\";%", "\r\n", ""],
    ["", "%\t@\n1\t\"", "\n", ""],
    ["pos,word,count\n", "noun,@,%", "\n", ""],
    ["| # | Word |\n|---|---|\n", "| % | @ |", "\n", ""],
    ["[", "\"@\"", ",", "]"],
    ["```json\n[", "[\"@\", %]", ",\n", "]\n```"],
    ["{\"version\": 2, \"data\": [", "{\"term\": \"@\", \"freq\": %}", ",", "]}"],
    ["{\"words\": [\"noun\"],", "\"@\": [\"noun\"]", ",", "}"],
    ["", "{\"word\": \"@\", \"count\": %}", "\n", ""],
    [
        "// Ours.\nexport const list: readonly string[] = [\n",
        "  '@', /* [%] */",
        "\n",
        "] as const;",
    ],
    ["#!/usr/bin/env python\nWORDS = frozenset({", "u\"@\"", ", ", ",})"],
    ["COUNTS = {", "'@': %", ",  # it's\n", "}"],
    ["const w = `", "@", "\n", "`.split('\\n');"],
    ["[", "'@'", " ", "]"],
];

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_list_reads_back_from_every_writing(list in prop::collection::btree_set("z[a-zéñя]{3,8}", 3..20)) {
        let folded = words(&crate::dictionary(&list));
        for [before, entry, joint, after] in WRITINGS {
            let entries: Vec<_> = list.iter().zip(40..).map(|(word, count)| entry.replace('@', word).replace('%', &(3 * count).to_string())).collect();
            let text = format!("{before}{}{after}", entries.join(joint));
            let found = words(&read(&text, |_| {}).map_err(|error| TestCaseError::fail(format!("{text}: {error}")))?);
            prop_assert_eq!(found.trim_start_matches("words "), &folded, "{}", text);
            if entry.contains('%') && !entry.contains("/*") && !before.contains('#') {
                let top = read(&text, |options| options.most_frequent = Some(1)).unwrap();
                prop_assert_eq!(words(&top), words(&crate::dictionary(list.last())), "{}", text);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_text_is_an_error_or_is_read_as_lint_reads_it(text in "(cat|ÉTÉ|word|let a =|[ \n\n\t,;|\"'`\\[\\]{}():/#=12\\\\-]){0,16}") {
        let lint = Source::read("list", text.as_bytes()).unwrap().lint(&ListOptions::default());
        if let Ok(dictionary) = read(&text, |_| {}) {
            let lint = lint.unwrap();
            let skipped = lint.doubts.iter().filter(|doubt| doubt.problem != Problem::Duplicate).count();
            prop_assert!(dictionary.verify().is_ok() && lint.entries - skipped >= dictionary.word_count());
        }
    }
}

#[test]
fn real_lists_read_rightly() {
    for (text, wanted) in [
        (
            "AA rough, cindery lava [n -S]\nAAHED <aah=v> [v]\nCH# dialect I\nZAX# a tool\nZO\n",
            "aa aahed ch zax zo",
        ),
        ("cat - a pet\nice cream - a dessert\ndog - barks, bites\n", "cat dog"),
        ("Words - week 3\nbecause\nfriend\n", "because friend"),
        ("cat\nc++\ndog\npig\n", "cat dog pig"),
        ("ant bee cat\ndog eel fox\n", "ant bee cat dog eel fox"),
        ("pig, dog, cat,\nhen, owl\n", "cat dog hen owl pig"),
        ("{\"3\": [\"cat\"], \"4\": [\"frog\"]}", "cat frog"),
        ("{\"word\": \"a unit\", \"cat\": \"a pet\"}", "cat word"),
        ("word,count\ncat,#REF!\ndog,3\npig,4\nhen,5\n", "cat dog hen pig"),
        ("[{\"word\": \"cat\", \"n\": NaN}, {\"word\": \"dog\"}]", "cat dog"),
        ("const a = ['cat']; const b = [...a, 'dog'];", "cat dog"),
        ("A = ['cat']\nB = A + ['dog'] + ['pig']\nB += ['hen']", "cat dog hen pig"),
        ("const a = ['cat'].concat(['dog']); o = { exactly: n };", "cat dog"),
        ("{\"word\": [\"cat\", \"dog\"], \"count\": [5, 9]}", "cat dog"),
        ("{\"en\": {\"0\": \"cat\", \"1\": \"dog\"}, \"n\": {\"0\": 5, \"1\": 9}}", "cat dog"),
        ("noun,cat\nverb,run\n", "cat run"),
        ("A1,cat\nB2,dog\n", "cat dog"),
        ("word,count\ncat,2\ndog,3\nTotal,5\n", "cat dog"),
        ("word,count\ncat,2\ndog,3\ntotal,1\n", "cat dog total"),
        ("word,kind\ncat,pet\ndog,friend\n", "cat dog"),
        ("[[\"cat\", \"noun\"], [\"dog\", \"a pet\"]]", "cat dog"),
        ("My words,\nword,count\ncat,2\n", "cat"),
        ("Here you are:\n```\ncat\ndog\n```", "cat dog"),
    ] {
        let dictionary = read(text, |_| {}).unwrap();
        assert_eq!(words(&dictionary), wanted, "{text}");
    }
}

#[test]
fn a_reading_that_would_drop_words_is_refused() {
    for (text, wanted) in [
        ("const a = [...imported, 'cat', 'dog'];", "\"imported\""),
        ("const a = ['cat', 'dog']; a.push('pig');", "pig"),
        ("const a = ['cat', 'dog']; b = [first, 'pig'];", "pig"),
        ("cat a small pet\nact to do things\n", "`read_as` first-word"),
        ("ice cream\nhot dog\ncat\n", "`read_as`"),
        ("cat\ndog\nemu,owl\npig\n", "line 3"),
        ("go,went,gone\nsee,saw,seen\n", "`column`"),
        ("English,French\ncat,chat\ndog,chien\n", "\"French\""),
        ("Easy words,Hard words\ncat,lynx\ndog,dingo\n", "\"Hard words\""),
        ("{\"words\": [\"cat\", \"dog\"], \"bonus\": [\"pig\"]}", "`part`"),
        ("[[\"cat\", \"dog\"], [\"pig\", \"hen\"]]", "`column`"),
        ("pig\n```\ncat\ndog\n```", "outside the code fence"),
        ("9\ncat/AB\ndog/AB\n", ".aff"),
    ] {
        let error = read(text, |_| {}).unwrap_err().to_string();
        assert!(error.contains(wanted), "{text}: {error}");
    }
}

#[test]
fn two_plausible_readings_are_refused_until_one_is_picked() {
    let groups = "{\"pet\": [\"cat\", \"dog\"], \"hurry\": [\"run\"]}";
    for (text, setting, choice, wanted) in [
        ("pig dog\nhen owl\n", Setting::ReadAs, "words", "dog hen owl pig"),
        ("pig dog\nhen owl\n", Setting::ReadAs, "first-word", "hen pig"),
        ("pig, dog, cat\nowl, hen, ant\n", Setting::ReadAs, "table", "owl pig"),
        (groups, Setting::ReadAs, "keys", "hurry pet"),
        (groups, Setting::Part, "pet", "cat dog"),
        ("const A = ['cat'];\nconst B = ['dog'];", Setting::Part, "B", "dog"),
    ] {
        let error = read(text, |_| {}).unwrap_err();
        assert!(
            error.to_string().contains(choice)
                && error.message().settings().any(|named| named == setting),
            "{error}"
        );
        let picked = read(text, |options| match setting {
            Setting::Part => options.parts.push(choice.to_owned()),
            _ => options.read_as = Some(choice.to_owned()),
        });
        assert_eq!(words(&picked.unwrap()), wanted);
    }
}

#[test]
fn an_array_that_is_not_written_out_is_refused() {
    for text in ["a = ['cat',\n more()]", "['cat'\n ... 'dog']", "x = {'cat': ['noun'],\n 'do"] {
        assert_eq!(read(text, |_| {}).unwrap_err().message().location().line, Some(2), "{text}");
    }
}

#[test]
fn a_spelling_after_a_word_is_kept() {
    let dictionary = read("CAT\nETE été\n", |options| options.skip_names = true).unwrap();
    assert_eq!(
        (words(&dictionary).as_str(), dictionary.spellings(1).next()),
        ("cat ete", Some("été"))
    );
}

#[test]
fn the_most_frequent_words_are_counted_across_spellings() {
    let top = |text, most| {
        read(text, |options| options.most_frequent = Some(most)).map(|top| words(&top))
    };
    assert_eq!(top("dog 5\nCat 3\npig 5\ncat 3\nit's 9\n", 2).unwrap(), "cat dog");
    assert_eq!(
        top("rank,word,length,count\n1,cat,3,\"1,200\"\n2,horse,5,999\n", 1).unwrap(),
        "cat"
    );
    assert!(
        ["cat\ndog\n", "1 cat\n2 dog\n"]
            .iter()
            .all(|text| top(text, 1).unwrap_err().to_string().contains("has none"))
    );
}

#[test]
fn lint_gives_the_line_of_each_problem_in_any_layout() {
    let long = "a".repeat(101);
    let entries = ["côte", "côté", "CÔTE", "a b", "hеn", &long, "so\u{AD}ft", "cafÃ©", "日本の"];
    for text in [
        format!("\n{}", entries.join("\n")),
        format!("[\n\"{}\"]", entries.join("\",\n\"")),
        format!("word,n\n{},1", entries.join(",1\n")),
    ] {
        let lint =
            Source::read("list", text.as_bytes()).unwrap().lint(&ListOptions::default()).unwrap();
        let found: Vec<_> =
            lint.doubts.iter().map(|doubt| format!("{} {}", doubt.line, doubt.problem)).collect();
        assert_eq!(
            found,
            [
                "4 duplicate",
                "5 not-letters",
                "6 mixed-scripts",
                "7 too-long",
                "8 invisible",
                "9 garbled"
            ]
        );
        assert_eq!((lint.entries, lint.doubts[0].first_line), (9, Some(2)));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_diff_is_the_difference_of_two_sets([old, new] in [0; 2].map(|_| prop::collection::btree_set("[ab]{1,3}", 1..9))) {
        let first = crate::dictionary(&old);
        let second = crate::dictionary(&new);
        let changes = gridlex::report::changes(gridlex::report::Format::Plain, first.diff(&second).unwrap());
        let sign = |word: &String| format!("{}{word}\n", if old.contains(word) { '-' } else { '+' });
        prop_assert_eq!(changes.collect::<String>(), BTreeSet::symmetric_difference(&old, &new).map(sign).collect::<String>());
    }
}

#[test]
fn counts_are_told_from_serial_numbers_and_remarks() {
    for text in [
        "101\tthe\t900\n102\tcat\t30\n103\tact\t20",
        "17\tthe\t900\n40\tcat\t30\n52\tact\t20",
        "[{\"word\": \"cat\", \"n\": \"30\"}, {\"word\": \"the\", \"n\": \"900\"}]",
        ";;; from books\ncat 30\nthe 900\nact 20",
        "{\"id\": [7, 8], \"word\": [\"the\", \"cat\"], \"freq\": [900, 30]}",
    ] {
        let top = read(text, |options| options.most_frequent = Some(1));
        assert_eq!(words(&top.unwrap()), "the", "{text}");
    }
    for (text, wanted) in
        [("word,n\nthe,9\ncat,\nact,2", "\"cat\""), ("the,9,4\ncat,3,7\nact,8,1", "2 and 3")]
    {
        let error = read(text, |options| options.most_frequent = Some(2)).unwrap_err();
        assert!(error.to_string().contains(wanted), "{error}");
    }
}
