//! What a worksheet's pages hold: no answer on a pupil's copy, and a teacher's text as it was typed.

use gridlex::{
    ErrorKind, Key, KeyFormat, KeyOptions, Language, Pages, PerPage, Puzzle, WordBank, Worksheet,
    WorksheetKind, WorksheetOptions, report,
};
use proptest::prelude::*;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::seeded;

const POND: [(&str, &str); 2] = [("Frog", "green jumper"), ("sea otter", "it floats")];

fn puzzle(entries: &[(&str, &str)], change: impl FnOnce(&mut WorksheetOptions)) -> Puzzle {
    let mut bank = WordBank::new(Language::ENGLISH);
    entries.iter().for_each(|(word, clue)| bank.add(word, Some(clue)).unwrap());
    let mut options = WorksheetOptions::default();
    options.clues = true;
    change(&mut options);
    Worksheet::new(&bank, &options, 1).unwrap().puzzles(0..1).unwrap().remove(0)
}

fn printed(puzzle: &Puzzle, format: KeyFormat, change: impl FnOnce(&mut KeyOptions)) -> String {
    let mut options = KeyOptions::default();
    change(&mut options);
    let key = Key::of_puzzles(vec![puzzle.clone()], options).unwrap();
    String::from_utf8(key.render(format).unwrap()).unwrap()
}

/// The pupil's JSON after its board.
fn prompts(puzzle: &Puzzle) -> String {
    let line = report::puzzle_pages(puzzle, Pages::Puzzle);
    line[line.find("\"words\"").unwrap()..].trim_end().to_owned()
}

#[test]
fn a_pupils_json_has_only_what_the_page_prints() {
    let clued = puzzle(&POND, |options| options.message = Some("Well done!".to_owned()));
    assert_eq!(
        prompts(&clued),
        r#""words":[{"clue":"green jumper","lengths":[4]},{"clue":"it floats","lengths":[3,5]}],"message":{"lengths":[4,4]},"index":0}"#
    );
    assert_eq!(
        prompts(&puzzle(&POND, |options| options.clues = false)),
        r#""words":[{"word":"frog","text":"Frog"},{"word":"seaotter","text":"sea otter"}],"index":0}"#
    );
    for pages in [Pages::Key, Pages::Both] {
        assert_eq!(report::puzzle_pages(&clued, pages), report::puzzle(&clued));
    }
}

#[test]
fn a_pupils_copy_has_no_clued_word_message_or_spanning_word() {
    let with_message = puzzle(&POND, |options| options.message = Some("bravo".to_owned()));
    let with_span = puzzle(&[POND[0], POND[1], ("wildlife", "all of them")], |options| {
        options.kind = WorksheetKind::Cover;
        options.span = Some("wildlife".to_owned());
    });
    for (puzzle, secret) in [(with_message, "bravo"), (with_span, "wildlife")] {
        for pages in [Pages::Puzzle, Pages::Both] {
            let formats = [KeyFormat::Html, KeyFormat::Svg, KeyFormat::Markdown, KeyFormat::Text];
            let files = formats.map(|format| printed(&puzzle, format, |key| key.pages = pages));
            for file in files.into_iter().chain([report::puzzle_pages(&puzzle, pages)]) {
                let file = file.to_lowercase();
                let answers = ["frog", "otter", secret].map(|answer| file.contains(answer));
                assert_eq!(answers, [pages == Pages::Both; 3], "{file}");
                assert!(file.contains("green jumper"));
            }
        }
    }
}

/// Markdown as a reader with GitHub's extensions and more sees it: its structure, and the text of
/// each block or cell.
fn rendered(markdown: &str) -> (Vec<String>, Vec<String>) {
    let mut structure = Vec::new();
    let mut texts = vec![String::new()];
    for event in Parser::new_ext(markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION) {
        match event {
            Event::Text(text) => texts.last_mut().unwrap().push_str(&text),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::TableCell) => {
                texts.push(String::new());
            }
            // The size of a board depends on its words.
            Event::Start(Tag::Table(_)) => structure.push("Table".to_owned()),
            Event::Start(Tag::TableRow | Tag::TableCell) | Event::End(_) => {}
            other => structure.push(format!("{other:?}")),
        }
    }
    (structure, texts)
}

/// As a title and as a clue, each is shown as it is and changes nothing around it.
fn assert_stay_text(all_typed: &[&str]) {
    let words: Vec<_> = ('a'..='z').flat_map(|c| [format!("zip{c}"), format!("jam{c}")]).collect();
    let with_clues = |clues: &[&str]| {
        let entries = words.iter().map(String::as_str).zip(clues.iter().copied());
        puzzle(&entries.collect::<Vec<_>>(), |_| {})
    };
    let markdown = |puzzle: &Puzzle, title: &str| {
        rendered(&printed(puzzle, KeyFormat::Markdown, |key| key.title = Some(title.to_owned())))
    };
    let (plain_structure, _) = markdown(&with_clues(&vec!["plain"; all_typed.len()]), "plain");
    let puzzle = with_clues(all_typed);
    for typed in all_typed {
        let (structure, texts) = markdown(&puzzle, typed);
        let shown = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        for wanted in [format!("{shown} – Puzzle"), format!("{shown} (4)")] {
            assert!(texts.contains(&wanted), "{wanted:?} is not in {texts:?}");
        }
        assert_eq!(structure, plain_structure, "{typed:?}");
    }
}

#[test]
fn markdown_shows_a_title_and_a_clue_as_typed() {
    let blocks = [
        "- hops", "-", "+ hops", "* hops", "1. hops", "12) hops", "1.", "# hops", "> hops", "===",
        "---", "- - -", "___", "    hops", "\thops", "a\n\n- b", "a\n===", "```rust", "~~~", ": a",
    ];
    let spans = [
        "a | b",
        "a\\|b",
        "[a](b)",
        "![a](b)",
        "[a]: b",
        "[^1]",
        "[ ] a",
        "[[a]]",
        "<b>a</b>",
        "<!-- a",
        "<https://a.example>",
        "&amp; &#42;",
        "`a`",
        "**a**",
        "~~a~~",
        "^a^",
        "$a$",
        "a\\",
        "a {#b}",
        "a #",
    ];
    assert_stay_text(&[blocks, spans].concat());
}

/// A few signs, digits and spaces.
const PUNCTUATION: &str = "[[:punct:]1][[:punct:]1a ]{0,6}";

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn markdown_shows_any_punctuation_as_typed(typed in prop::collection::vec(PUNCTUATION, 40)) {
        assert_stay_text(&typed.iter().map(String::as_str).collect::<Vec<_>>());
    }
}

#[test]
fn markdown_shows_words_and_the_message_as_typed() {
    let words = ["- frog", "`newt`", "--- toad!", ": eel"];
    let puzzle = puzzle(&words.map(|word| (word, "")), |options| {
        options.clues = false;
        options.message = Some("- `hi` ---".to_owned());
    });
    let (_, texts) = rendered(&printed(&puzzle, KeyFormat::Markdown, |_| {}));
    for word in words {
        assert_eq!(texts.iter().filter(|&text| text == word).count(), 2, "{word} in {texts:?}");
    }
    assert!(texts.contains(&"The message: - `hi` ---".to_owned()));
}

/// The height on the page, the size and the content of each text of an SVG file.
fn svg_texts(svg: &str) -> Vec<(f32, f32, &str)> {
    let text = |line| {
        let parts: Vec<_> = str::split(line, ['"', '>', '<']).collect();
        (parts[4].parse().unwrap(), parts[6].parse().unwrap(), parts[parts.len() - 3])
    };
    svg.lines().filter(|line| line.starts_with("<text")).map(text).collect()
}

#[test]
fn the_longest_title_and_clues_are_printed_whole_and_can_be_read() {
    for unit in ["猫猫", "猫 "] {
        let clue = unit.repeat(200);
        let puzzle = puzzle(&[("frog", &clue), ("newt", &clue)], |_| {});
        for per_page in [PerPage::One, PerPage::Two, PerPage::Four] {
            for large_print in [false, true] {
                let svg = printed(&puzzle, KeyFormat::Svg, |key| {
                    key.title = Some(unit.replace('猫', "W").repeat(100));
                    key.per_page = per_page;
                    key.large_print = large_print;
                });
                let case = format!("{unit} {per_page} {large_print}");
                assert_eq!(svg.matches('猫').count(), 2 * clue.matches('猫').count(), "{case}");
                assert!(svg.matches("<g ").count() <= 5, "{case}");
                for (y, size, text) in svg_texts(&svg) {
                    assert!((20.0..=820.0).contains(&y) && size >= 5.0, "{case}: {text} {size}");
                }
            }
        }
    }
}

#[test]
fn a_title_past_the_limit_is_refused() {
    let mut options = KeyOptions::default();
    options.title = Some("é".repeat(201));
    let error = Key::of_puzzles(vec![puzzle(&POND, |_| {})], options).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert!(error.to_string().contains("200 characters"), "{error}");
}

#[test]
fn large_print_stays_large_however_long_the_bank() {
    let words: Vec<_> =
        ('a'..='z').flat_map(|c| [format!("quiz{c}"), format!("jump{c}")]).collect();
    for count in [24, 32, 40, 52] {
        let entries: Vec<_> = words[..count].iter().map(|word| (word.as_str(), "")).collect();
        let puzzle = puzzle(&entries, |options| options.clues = false);
        let svg = printed(&puzzle, KeyFormat::Svg, |key| key.large_print = true);
        let bank = svg_texts(&svg).into_iter().filter(|(_, _, text)| text.starts_with("quiz"));
        let sizes: Vec<_> = bank.map(|(_, size, _)| size).collect();
        assert_eq!(sizes, vec![19.2; count]);
    }
}
