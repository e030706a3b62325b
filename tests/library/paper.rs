//! Every kind of page on every size of paper: all its text is inside the margins, and none is on other text.

use gridlex::{
    Board, ErrorKind, Key, KeyFormat, KeyOptions, Length, ListOptions, Paper, PerPage, Rules,
    WorksheetKind, WorksheetOptions,
};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};

use crate::books::book_of;
use crate::worksheets::{SPELLINGS, options, puzzles};

/// A line of text, and the box that its letters fill.
#[derive(Clone, Debug)]
pub struct Text {
    pub text: String,
    pub size: f32,
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub bottom: f32,
}

fn text_of(element: &str) -> Text {
    static FONT: &[u8] = include_bytes!("../../crates/print/fonts/DejaVuSans.ttf");
    let font = skrifa::FontRef::new(FONT).unwrap();
    let parts: Vec<_> = element.split(['"', '>', '<']).collect();
    let [x, y, size] = [2, 4, 6].map(|at| parts[at].parse::<f32>().unwrap());
    let text = parts[parts.len() - 3].replace("&#39;", "'").replace("&#38;", "&");
    let metrics = font.glyph_metrics(Size::new(size), LocationRef::default());
    let characters = font.charmap();
    let glyphs = Vec::from_iter(text.chars().map(|c| characters.map(c).unwrap()));
    let width: f32 = glyphs.iter().map(|&glyph| metrics.advance_width(glyph).unwrap()).sum();
    let bounds = Vec::from_iter(glyphs.iter().filter_map(|&glyph| metrics.bounds(glyph)));
    let share =
        [("\"middle\"", 0.5), ("\"end\"", 1.0)].into_iter().find(|it| element.contains(it.0));
    let left = x - width * share.map_or(0.0, |it| it.1);
    let top = y - bounds.iter().map(|it| it.y_max).fold(0.0, f32::max);
    let bottom = y - bounds.iter().map(|it| it.y_min).fold(0.0, f32::min);
    Text { text, size, left, right: left + width, top, bottom }
}

pub fn pages_of(key: &Key) -> Vec<Vec<Text>> {
    let svg = String::from_utf8(key.render(KeyFormat::Svg).unwrap()).unwrap();
    let texts = |page: &str| {
        let texts = page.lines().filter(|line| line.starts_with("<text")).map(text_of);
        texts.filter(|it| !it.text.is_empty()).collect()
    };
    svg.split("<g ").skip(1).map(texts).collect()
}

/// `margin` and `gutter` are in points.
fn assert_tidy(key: &Key, paper: Paper, margin: f32, gutter: f32, case: &str) {
    /// The file rounds a font's size, which adds up along a line.
    const SLACK: f32 = 2.0;
    let (width, height) = paper.sides();
    for (page, number) in pages_of(key).into_iter().zip(1..) {
        let left = margin + if number % 2 == 1 { gutter } else { 0.0 };
        let right = left + width.points() - 2.0 * margin - gutter;
        for (at, it) in page.iter().enumerate() {
            let is_inside = it.left > left - SLACK
                && it.right < right + SLACK
                && it.top > margin - SLACK
                && it.bottom < height.points() - margin + SLACK;
            assert!(is_inside, "{case}, page {number}: {it:?}");
            let is_under = |other: &&Text| {
                it.right.min(other.right) - it.left.max(other.left) > SLACK / 2.0
                    && it.bottom.min(other.bottom) - it.top.max(other.top) > 0.5
            };
            let under = page[..at].iter().find(is_under);
            assert!(under.is_none(), "{case}, page {number}: {it:?} is on {under:?}");
        }
    }
}

fn each_setup(mut check: impl FnMut(KeyOptions, &str)) {
    let layouts = [
        (PerPage::One, PerPage::Four),
        (PerPage::Two, PerPage::Six),
        (PerPage::Four, PerPage::One),
    ];
    for paper in ["letter", "a4", "a5", "6x9in", "11x8.5in"] {
        for (language, large_print) in [("en", false), ("de", false), ("de", true)] {
            for (per_page, keys_per_page) in layouts {
                let mut options = KeyOptions::default();
                options.paper = paper.parse().unwrap();
                options.sheet_language = Some(language.parse().unwrap());
                options.large_print = large_print;
                options.per_page = per_page;
                options.keys_per_page = Some(keys_per_page);
                options.gutter = Some("0.5in".parse().unwrap());
                options.title = Some("Würdigung großer Wörter, ".repeat(8));
                check(options, &format!("{paper} {language} {large_print} {per_page}"));
            }
        }
    }
}

#[test]
fn a_book_stays_inside_its_margins() {
    let long = "Donaudampfschifffahrtsgesellschaftskapitän";
    let lists = format!(
        "# {}\n{long} - {}\nFuß - kurz\n# {}\nÖl - fett\nÄpfel - rund\nQuark - weiß\n",
        "Äußerst lange Überschriften ".repeat(7),
        "ein sehr langer Hinweis ".repeat(16),
        "W".repeat(200),
    );
    let mut reading = ListOptions::default();
    reading.language = Some("de".parse().unwrap());
    let mut book = book_of(&[("a.md", &lists)], &reading);
    let clued = options(WorksheetKind::Straight, |options| {
        options.clues = true;
        options.message = Some("Gut gemacht".to_owned());
    });
    let kinds = [WorksheetOptions::default(), clued, options(WorksheetKind::Winding, |_| {})];
    let set = kinds.map(|options| book.puzzles(&options, 1, 0..1).unwrap()).concat();
    each_setup(|options, case| {
        let paper = options.paper;
        assert_tidy(&Key::of_book(set.clone(), options).unwrap(), paper, 36.0, 36.0, case);
    });
}

#[test]
fn loose_sheets_and_keys_stay_inside_their_margins() {
    let set =
        crate::worksheets::KINDS.map(|kind| puzzles(SPELLINGS, &options(kind, |_| {}), 1)).concat();
    let dictionary = crate::common();
    let board =
        Board::parse("p:dl e r s/l a:tw t g/s i n e/t e r s", dictionary.language()).unwrap();
    each_setup(|options, case| {
        let paper = options.paper;
        assert_tidy(
            &Key::of_puzzles(set.clone(), options.clone()).unwrap(),
            paper,
            18.0,
            36.0,
            case,
        );
        let mut key = Key::new(&dictionary, "ruzzle".parse::<Rules>().unwrap(), options).unwrap();
        key.add(&board).unwrap();
        assert_tidy(&key, paper, 18.0, 36.0, case);
    });
}

#[test]
fn large_print_never_shrinks_the_board() {
    let many = Vec::from_iter(('a'..='z').map(|c| format!("quizzing{c}"))).join(",");
    for list in ["cat,dog", SPELLINGS, &many] {
        let set = puzzles(list, &WorksheetOptions::default(), 1);
        for (paper, per_page) in
            [("a4", "1"), ("letter", "1"), ("6x9in", "1"), ("a4", "2"), ("letter", "4")]
        {
            let [usual, large] = [false, true].map(|large_print| {
                let mut options = KeyOptions::default();
                options.paper = paper.parse().unwrap();
                options.per_page = per_page.parse().unwrap();
                options.large_print = large_print;
                let page = pages_of(&Key::of_puzzles(set.clone(), options).unwrap()).remove(0);
                let tiles = Vec::from_iter(page.into_iter().filter(|it| it.text.len() == 1));
                (tiles[1].left + tiles[1].right - tiles[0].left - tiles[0].right, tiles[0].size)
            });
            let is_larger = large.0 > 0.98 * usual.0 && large.1 > 1.1 * usual.1;
            assert!(is_larger, "{paper} {per_page} {list}: {usual:?} {large:?}");
        }
    }
}

#[test]
fn a_size_is_read_as_people_write_it() {
    let points = |text: &str| {
        let (width, height) = text.parse::<Paper>().unwrap().sides();
        [width, height].map(|side| side.points().round() as u32)
    };
    for text in
        ["6x9in", "6 x 9 in", "6\"×9\"", "6inX9in", "15,24x22,86cm", "432x648pt", "152.4x228.6mm"]
    {
        assert_eq!(points(text), [432, 648], "{text}");
        assert_eq!(points(&text.parse::<Paper>().unwrap().to_string()), [432, 648]);
    }
    assert_eq!(
        ["148x210mm", "8.5x11in"].map(|it| it.parse::<Paper>().unwrap().name()),
        ["a5", "letter"]
    );
    for (text, kind) in [
        ("6x9", ErrorKind::Input),
        ("-6x9in", ErrorKind::Input),
        ("6x9mm", ErrorKind::Limit),
        ("9999999999x9in", ErrorKind::Limit),
    ] {
        assert_eq!(text.parse::<Paper>().unwrap_err().kind(), kind, "{text}");
    }
    assert_eq!("0".parse::<Length>().unwrap(), Length::default());
    assert!("0.5".parse::<Length>().is_err());
    let mut options = KeyOptions::default();
    options.gutter = Some("3in".parse().unwrap());
    let error =
        Key::of_puzzles(puzzles("cat", &WorksheetOptions::default(), 1), options).unwrap_err();
    assert!(error.to_string().contains("a quarter of the page"), "{error}");
}
