//! Word lists as people save them.

use std::io;

use gridlex::{Dictionary, ErrorKind, ListOptions};

use crate::told;

fn read_as(name: &str, text: &str, options: &ListOptions) -> gridlex::Result<(String, String)> {
    let dictionary = Dictionary::read(name, text.as_bytes(), options)?;
    Ok((dictionary.words()?.collect::<Vec<_>>().join(" "), told(dictionary.messages())))
}

fn read(text: &str) -> (String, String) {
    read_as("list", text, &ListOptions::default()).unwrap()
}

#[test]
fn every_layout_gives_the_same_words() {
    for text in [
        "cat\ract\r",
        "  CAT \n\n# dog\nACT\nCAT",
        "cat # a pet\nact",
        "cat 12\nact 3.5\n",
        "1. cat\n2. act\n",
        "\"cat\"\n\"act\"\n",
        "cat act",
        "cat;act\n",
        "word,count\ncat,12\nact,3\n",
        "Begriff;Anzahl\ncat;12\nact;3\n",
        "Word\tMeaning\ncat\ta pet, small\nact\tto do\n",
        "My words,\n\nword,meaning\ncat,\"a pet,\nfurry\"\nact,deed\n,\n",
        "sep=;\nword;count\ncat;1\nact;2\n",
        "Item,Use\nword,count\ncat,12\nact,3\n",
        "rank,word\n1,cat\n2,act\n",
        "[\n \"cat\",\n \"act\"\n]",
        "[{\"word\": \"cat\"}, {\"word\": \"act\"}]",
        "{\"word\": \"cat\"}\n{\"word\": \"act\"}\n",
        "{\"name\": \"mine\", \"words\": [\"cat\", \"act\"]}",
        "{\"cat\": 1, \"act\": 1}",
    ] {
        assert_eq!(read(text).0, "act cat", "{text:?}");
    }
}

#[test]
fn word_is_a_word_unless_it_heads_a_table() {
    assert_eq!(read("word\ncat\n").0, "cat word");
    assert_eq!(read("cat,3\nTotal,3\n").0, "cat");
    assert_eq!(read("word,9\ncat,3\n").0, "cat word");
    let (words, notes) = read_as("list.csv", "word\ncat\n", &ListOptions::default()).unwrap();
    assert_eq!(words, "cat");
    assert!(notes.contains("heading"));
}

#[test]
fn a_column_is_picked_by_number_or_heading() {
    let mut options = ListOptions::default();
    for (column, text) in [
        ("2", "word,french\ncat,chat\n"),
        ("French", "english,french\ncat,chat\n"),
        ("2", "  12 chat\n"),
    ] {
        options.column = Some(column.to_owned());
        assert_eq!(read_as("list", text, &options).unwrap().0, "chat");
    }
    options.column = Some("9".to_owned());
    assert!(read_as("list", "a,b\nc,d\n", &options).unwrap_err().to_string().contains("1 to 2"));
}

#[test]
fn what_is_skipped_is_counted_by_reason() {
    let text = format!("cat\nit's\no'er\nice cream\nx-ray\nb2b\na+\n{}\n", "a".repeat(101));
    let mut options = ListOptions::default();
    let error = read_as("list", "cat\nb2b\na/b\n", &options).unwrap_err();
    assert!(error.to_string().contains("only 1 of 3"), "{error}");
    options.read_as = Some("Lines".to_owned());
    let (words, notes) = read_as("list", &text, &options).unwrap();
    assert_eq!(words, "cat");
    for piece in [
        "skipped 7 entries",
        "2 written with an apostrophe (first \"it's\" on line 2)",
        "space",
        "hyphen",
        "digit",
        "symbol",
        "100 letters",
    ] {
        assert!(notes.contains(piece), "{notes}");
    }
}

#[test]
fn an_unclosed_quotation_mark_cannot_swallow_words() {
    assert_eq!(read("cat,1\nact,\"2\ndog,3\n").0, "act cat dog");
}

#[test]
fn capitals_mark_names_only_in_a_lower_case_list() {
    let mut options = ListOptions::default();
    options.skip_names = true;
    assert_eq!(read_as("list", "Rome\nmore\nMore\n", &options).unwrap().0, "more");
    assert_eq!(read_as("list", "ROME\nMORE\n", &options).unwrap().0, "more rome");
    assert_eq!(read("ROME\nMORE\n").1, "");
}

#[test]
fn spellings_are_kept_where_they_differ_by_more_than_case() {
    let dictionary =
        crate::dictionary(["CÔTE", "côte", "cote", "co\u{302}te\u{301}", "Maß", "Rome"]);
    let spellings: Vec<Vec<_>> =
        (0..3).map(|index| dictionary.spellings(index).collect()).collect();
    assert_eq!(spellings, [vec!["cote", "côte", "côté"], vec!["Maß"], vec![]]);
}

#[test]
fn invisible_characters_are_no_part_of_a_spelling() {
    let dictionary = crate::dictionary(["Ca\u{1A}t", "c\u{AD}ôte"]);
    dictionary.verify().unwrap();
    assert_eq!(dictionary.fingerprint(), crate::dictionary(["cat", "côte"]).fingerprint());
}

#[test]
fn an_endless_list_is_refused() {
    struct Yes;
    impl io::Read for Yes {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            buffer.iter_mut().zip(b"y\n".iter().cycle()).for_each(|(byte, next)| *byte = *next);
            Ok(buffer.len())
        }
    }
    assert_eq!(
        Dictionary::read("yes", Yes, &ListOptions::default()).unwrap_err().kind(),
        ErrorKind::Limit
    );
}
