//! Answer keys. The PDF's text and the HTML's behaviour are checked in `tests/browser`.

use gridlex::{Dictionary, Familiarity, Key, KeyFormat, KeyOptions, Pages, Rules};

use crate::{board, common, dictionary, words_on};

const TEXT_FORMATS: [KeyFormat; 4] =
    [KeyFormat::Html, KeyFormat::Svg, KeyFormat::Markdown, KeyFormat::Text];

fn key(dictionary: &Dictionary, boards: &[&str], change: impl FnOnce(&mut KeyOptions)) -> Key {
    let mut options = KeyOptions::default();
    change(&mut options);
    let mut key = Key::new(dictionary, Rules::classic(), options).unwrap();
    boards.iter().for_each(|text| key.add(&board(text)).unwrap());
    key
}

fn text(key: &Key, format: KeyFormat) -> String {
    String::from_utf8(key.render(format).unwrap()).unwrap()
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|piece| piece == word)
}

#[test]
fn the_key_has_every_word_and_the_puzzle_none() {
    let answers = words_on(&board("pers/latg/sine/ters"), &common(), Rules::classic());
    let both = key(&common(), &["pers/latg/sine/ters"], |options| options.uncensored = true);
    let puzzle = key(&common(), &["pers/latg/sine/ters"], |options| options.pages = Pages::Puzzle);
    let other = key(&common(), &["xxxx/xxxx/xxxx/xxxx"], |options| options.pages = Pages::Puzzle);
    for format in TEXT_FORMATS {
        let both = text(&both, format);
        let puzzle = text(&puzzle, format);
        let furniture = text(&other, format);
        let listed: std::collections::HashSet<_> =
            both.split(|c: char| !c.is_alphabetic()).collect();
        assert!(answers.iter().all(|word| listed.contains(word.as_str())), "{format:?}");
        assert!(
            answers.iter().all(|word| !has_word(&puzzle, word) || has_word(&furniture, word)),
            "{format:?}"
        );
    }
}

#[test]
fn familiar_words_come_before_bonus_words() {
    let key = key(&dictionary(["act", "cat", "cats"]), &["ca/ts"], |options| {
        (options.common, options.pages) = (Some(dictionary(["cat", "cats"])), Pages::Key);
    });
    let text = text(&key, KeyFormat::Text);
    let places = ["cat 1", "cats 1", "Bonus words (1 word, 1 point)", "act 1"]
        .map(|piece| text.find(piece).unwrap());
    assert!(places.is_sorted(), "{text}");
}

#[test]
fn a_series_is_numbered_to_match() {
    let text =
        text(&key(&dictionary(["cat", "dog"]), &["ca/ts", "do/gs"], |_| {}), KeyFormat::Markdown);
    let places = ["Puzzle 1", "Puzzle 2", "Answer key 1", "cat 1", "Answer key 2", "dog 1"]
        .map(|piece| text.find(piece).unwrap());
    assert!(places.is_sorted(), "{text}");
}

#[test]
fn a_title_stays_text() {
    let title = "<img src=x> [a](b) *c* \u{1b}[31m\n# d &lt;";
    let key = key(&common(), &["ca/ts"], |options| options.title = Some(title.to_owned()));
    for format in TEXT_FORMATS {
        let text = text(&key, format);
        assert!(!text.contains('\u{1b}') && !text.contains("\n# d"), "{format:?}");
        assert_eq!(
            text.contains("<img") || text.contains("d &lt;"),
            format == KeyFormat::Text,
            "{format:?}"
        );
    }
    assert!(text(&key, KeyFormat::Markdown).contains(r"\[a\](b) \*c\*"));
}

#[test]
fn a_family_safe_key_leaves_rude_words_out_and_warns() {
    let key =
        key(&dictionary(["hit", "this", "shit"]), &["sh/it"], |options| options.family_safe = true);
    let text = text(&key, KeyFormat::Text);
    assert!(
        has_word(&text, "this") && !has_word(&text, "shit") && text.contains("2 words, 2 points")
    );
    assert!(key.messages()[0].to_string().contains("board 1 spells"));
}

#[test]
fn bonus_words_can_be_left_out_and_are_for_children() {
    let words = dictionary(["hero", "heroin", "hone", "nori"]);
    let listed = |change: fn(&mut KeyOptions)| {
        let key = key(&words, &["her/nio/xno"], |options| {
            options.common = Some(dictionary(["hero", "heroin"]));
            change(options);
        });
        let text = text(&key, KeyFormat::Text);
        ["hero", "heroin", "nori"].map(|word| has_word(&text, word))
    };
    assert_eq!(listed(|_| {}), [true, true, true]);
    assert_eq!(listed(|options| options.only = Some(Familiarity::Familiar)), [true, true, false]);
    assert_eq!(listed(|options| options.for_children = true), [true, false, false]);
}

#[test]
fn a_familiar_word_is_listed_in_its_familiar_spellings() {
    let key = key(&dictionary(["rit", "rît", "tri", "trî"]), &["ri/tx"], |options| {
        options.common = Some(dictionary(["rit"]))
    });
    let text = text(&key, KeyFormat::Text);
    assert!(
        text.contains("rit 1") && text.contains("tri/trî 1") && !text.contains("rît"),
        "{text}"
    );
}

#[test]
fn a_house_word_is_familiar() {
    let mut sources = gridlex::Sources::default();
    sources.add.push(gridlex::Source::read("topic", &b"sepal"[..]).unwrap());
    let dictionary = sources.load(&Default::default()).unwrap();
    let key = key(&dictionary, &["sep/xla"], |options| options.for_children = true);
    assert!(has_word(&text(&key, KeyFormat::Text), "sepal"));
}

#[test]
fn every_page_has_the_title() {
    let key = key(&Dictionary::english(), &["pers/latg/sine/ters"], |options| {
        options.title = Some("Friday".to_owned())
    });
    let svg = text(&key, KeyFormat::Svg);
    let pages: Vec<_> = svg.split("<g ").skip(1).collect();
    assert!(pages.len() > 3 && pages.iter().all(|page| page.contains(">Friday<")));
}

#[test]
fn nothing_is_drawn_off_the_page() {
    let long = "w".repeat(100);
    let tall = format!("{}/", "w".repeat(50)).repeat(50);
    let keys = [
        key(&Dictionary::english(), &["pers/latg/sine/ters"], |options| {
            options.title = Some("Wide ".repeat(39))
        }),
        key(&dictionary((3..=100).map(|length| &long[..length])), &[&tall, "w/"], |_| {}),
    ];
    for key in keys {
        let svg = text(&key, KeyFormat::Svg);
        let numbers = |name: &str| {
            svg.split(name)
                .skip(1)
                .map(|rest| rest.split('"').next().unwrap().parse().unwrap())
                .collect::<Vec<f32>>()
        };
        assert!(numbers(" x=\"").iter().all(|x| (40.0..=555.0).contains(x)));
        assert!(numbers(" y=\"").iter().all(|y| (40.0..=800.0).contains(y)));
    }
}

#[cfg(feature = "pdf")]
#[test]
fn a_pdf_takes_greek_and_cyrillic_and_sends_other_scripts_to_html() {
    let pdf =
        key(&dictionary(["мой", "λόγος"]), &["мойσ/λόγο"], |_| {}).render(KeyFormat::Pdf).unwrap();
    assert!(pdf.starts_with(b"%PDF-"));
    let error = key(&dictionary(["日本語"]), &["日本/語日"], |_| {})
        .render(KeyFormat::Pdf)
        .unwrap_err()
        .to_string();
    assert!(error.contains("U+65E5") && error.contains("HTML"), "{error}");
}

#[test]
fn special_tiles_are_shown_and_explained() {
    let words = dictionary(["bat", "bet", "rebating"]);
    let special = key(&words, &["b[a/e]t/[re-]x[-ing]"], |_| {});
    for format in TEXT_FORMATS {
        let text = text(&special, format);
        assert!(["A/E", "Re-", "-ing"].iter().all(|face| text.contains(face)), "{format:?}");
        assert!(["bat", "bet", "rebating"].iter().all(|word| has_word(&text, word)), "{format:?}");
    }
    let rules = ["either of its sides", "can only start a word", "can only end a word"];
    let explained = |key: &Key| rules.map(|rule| text(key, KeyFormat::Markdown).contains(rule));
    assert_eq!(explained(&special), [true; 3]);
    assert_eq!(explained(&key(&words, &["ba/t[-ing]"], |_| {})), [false, false, true]);
}
