//! Solving word searches, and reading their pages.

use std::collections::BTreeSet;

use gridlex::report::{self, Format};
use gridlex::{
    Board, Cancel, Cell, ErrorKind, Findings, Key, KeyFormat, KeyOptions, Language, ListOptions,
    Moves, Pages, Rules, WordBank, WordSearchReader, Worksheet, WorksheetOptions,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::reference::{Reference, any_game, letters};
use crate::{board, seeded, told};

fn reader_for(rules: Rules) -> WordSearchReader {
    let mut options = ListOptions::default();
    options.language = Some(Language::ENGLISH);
    WordSearchReader::new(rules, &options)
}

fn reader() -> WordSearchReader {
    reader_for("word-search".parse().unwrap())
}

fn seek(mut reader: WordSearchReader, grid: &str, words: &[&str]) -> gridlex::Result<Findings> {
    words.iter().try_for_each(|word| reader.seek(word))?;
    reader.parse(grid)?.solve()
}

fn cells(board: &Board) -> Vec<Cell> {
    let row = |row| (0..board.columns()).map(move |column| Cell { row, column });
    (0..board.rows()).flat_map(row).collect()
}

fn with_tile(grid: &Board, changed: Cell, text: &str) -> Board {
    let tile = |cell: Cell| {
        let text = if cell == changed { text } else { grid.tile(cell).text() };
        format!("[{text}]{}", if cell.column + 1 == grid.columns() { "/" } else { "" })
    };
    board(&String::from_iter(cells(grid).into_iter().map(tile)))
}

/// How a page sets out its grid and its bank.
#[derive(Clone, Debug)]
struct Layout {
    between_tiles: &'static str,
    between_entries: &'static str,
    marker: &'static str,
    title: &'static str,
    heading: &'static str,
    is_bank_above: bool,
    has_gap: bool,
    is_bank_upper: bool,
}

fn any_layout() -> impl Strategy<Value = Layout> {
    let titles = vec![
        "",
        "Pond life\n\n",
        "MY PUZZLE\n\n",
        "Name: ______\n\nWeek 3\nCircle all of the words.\n\n",
    ];
    (
        select(vec!["", "", " ", "  ", ",", ", ", "\t", ";", " | "]),
        select(vec!["\n", "\n", ", ", " ", "   ", "\t", ","]),
        select(vec!["", "", "", "1. ", "- ", "• "]),
        select(titles),
        select(vec!["", "", "Word bank\n", "Find these words:\n", "Words: "]),
        any::<[bool; 3]>(),
    )
        .prop_map(|(between_tiles, between_entries, marker, title, heading, switches)| {
            let [is_bank_above, has_gap, is_bank_upper] = switches;
            Layout {
                between_tiles,
                between_entries,
                marker,
                title,
                heading,
                is_bank_above,
                has_gap,
                is_bank_upper,
            }
        })
}

impl Layout {
    fn page(&self, rows: &[String], entries: &[String]) -> String {
        let row = |row: &String| {
            Vec::from_iter(row.to_uppercase().chars().map(String::from)).join(self.between_tiles)
                + "\n"
        };
        let entry = |entry: &String| {
            self.marker.to_owned()
                + &if self.is_bank_upper { entry.to_uppercase() } else { entry.clone() }
        };
        let grid = String::from_iter(rows.iter().map(row));
        let entries = Vec::from_iter(entries.iter().map(entry)).join(self.between_entries);
        let bank = format!("{}{entries}\n", self.heading);
        let parts = if self.is_bank_above { [bank, grid] } else { [grid, bank] };
        self.title.to_owned() + &parts.join(if self.has_gap { "\n" } else { "" })
    }
}

/// Rows, and entries that each lie along a different one, so that no two make a phrase.
fn any_puzzle() -> impl Strategy<Value = (Vec<String>, Vec<String>)> {
    let rows = (5..10usize, 5..10usize).prop_flat_map(|(rows, columns)| {
        let row = prop::string::string_regex(&format!("[a-z]{{{columns}}}")).unwrap();
        prop::collection::vec(row, rows)
    });
    (rows, prop::collection::vec(any::<(Index, bool)>(), 3..6), prop::option::of(any::<Index>()))
        .prop_map(|(rows, picks, missing)| {
            let entry = |(row, (start, is_backwards)): (&String, (Index, bool))| {
                let letters = &row[start.index(row.len() - 3)..];
                if is_backwards { letters.chars().rev().collect() } else { letters.to_owned() }
            };
            let mut entries = Vec::from_iter(rows.iter().zip(picks).map(entry));
            if let Some(place) = missing {
                entries.insert(1 + place.index(entries.len()), "heron".to_owned());
            }
            (rows, entries)
        })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn places_and_near_misses_agree_with_the_reference(game in any_game(), winds in prop::bool::weighted(0.2)) {
        let is_small = game.board.rows() * game.board.columns() <= 12;
        let mut rules = game.rules;
        if !(winds && is_small) {
            rules.moves = Moves::Straight;
        }
        let most = if rules.moves == Moves::Straight { 6 } else { 4 };
        let words = game.words.iter().map(String::as_str).filter(|word| letters(word) <= most);
        let findings = seek(reader_for(rules), &game.board.to_string(), &Vec::from_iter(words)).unwrap();
        let grid = findings.board();
        prop_assert_eq!((grid.rows(), grid.columns()), (game.board.rows(), game.board.columns()));
        let reference = Reference { board: grid, rules };
        let mut used = BTreeSet::new();
        for entry in findings.found() {
            let all = reference.paths(&entry.word);
            let is_first = |path: &&Vec<Cell>| {
                let reverse = Vec::from_iter(path.iter().rev().copied());
                **path <= reverse || !all.contains_key(&reverse)
            };
            prop_assert_eq!(&entry.paths, &Vec::from_iter(all.keys().filter(is_first).cloned()));
            used.extend(entry.paths.concat());
        }
        let leftover = cells(grid).into_iter().filter(|it| !used.contains(it) && !grid.tile(*it).is_hole());
        prop_assert_eq!(Vec::from_iter(findings.leftover_cells()), Vec::from_iter(leftover));
        for entry in findings.missing() {
            prop_assert_eq!(reference.best(&entry.word), None);
            rules.reuse = false;
            match &entry.near_miss {
                Some(miss) => {
                    let mended = with_tile(grid, miss.cell, &miss.wanted);
                    let score = Reference { board: &mended, rules }.along(&entry.word, &miss.path);
                    // Some rules let no tile spell a q alone.
                    prop_assert!(score.is_some() || miss.wanted == "q", "{entry:?}");
                    prop_assert_eq!(&miss.found, grid.tile(miss.cell).text());
                    }
                None if is_small && letters(&entry.word) > 2 => {
                    for cell in cells(grid).into_iter().filter(|&cell| !grid.tile(cell).is_hole()) {
                        let blanked = with_tile(grid, cell, "?");
                        prop_assert_eq!(Reference { board: &blanked, rules }.best(&entry.word), None);
                    }
                }
                None => {}
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_page_is_read_rightly_or_refused((rows, entries) in any_puzzle(), layout in any_layout()) {
        let page = layout.page(&rows, &entries);
        match reader().parse(&page) {
            Ok(search) => {
                prop_assert_eq!(search.board(), &board(&rows.join("/")), "{}", page);
                let read = BTreeSet::from_iter(search.entries().map(str::to_lowercase));
                prop_assert_eq!(read, BTreeSet::from_iter(entries), "{}", page);
            }
            Err(error) => {
                let is_ambiguous = layout.between_tiles.is_empty() && !layout.has_gap && layout.between_entries == "\n";
                prop_assert!(is_ambiguous && error.to_string().contains("empty line"), "{error}\n{page}");
            }
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(
        text in "([abAB]|[abAB] |cab|Qu|é|क्ष|[ ,;|\t.?:/\"(){}\\[\\]_#-]|1\\.? |\n|\n|\n\n){0,60}",
        size in prop::option::weighted(0.2, (0..4usize, 0..4usize)),
    ) {
        let reader = size.into_iter().fold(reader(), |reader, (rows, columns)| reader.size(rows, columns));
        for words in [&[][..], &["ab"]] {
            if let Ok(findings) = seek(reader.clone(), &text, words) {
                prop_assert!(findings.found().len() + findings.missing().len() > 0);
            }
        }
    }
}

#[test]
fn a_worksheet_is_solved_from_each_form_that_it_is_written_in() {
    let entries = ["frog", "Lily pad", "newt", "St. John's", "yo-yo"];
    let mut bank = WordBank::new(Language::ENGLISH);
    entries.iter().for_each(|entry| bank.add(entry, None).unwrap());
    let mut options = WorksheetOptions::default();
    options.message = Some("well done".to_owned());
    let puzzles = Worksheet::new(&bank, &options, 1).unwrap().different_puzzles(0..1).unwrap();
    let hidden = Vec::from_iter(
        puzzles[0].words().iter().map(|it| (it.text.clone(), vec![it.path.clone()])),
    );
    for pages in [Pages::Puzzle, Pages::Key, Pages::Both] {
        let mut options = KeyOptions::default();
        options.pages = pages;
        let key = Key::of_puzzles(puzzles.clone(), options).unwrap();
        let printed = [KeyFormat::Text, KeyFormat::Markdown]
            .map(|it| String::from_utf8(key.render(it).unwrap()).unwrap());
        for page in printed.into_iter().chain([report::puzzle_pages(&puzzles[0], pages)]) {
            let findings = reader().parse(&page).unwrap().solve().unwrap();
            let found = findings.found().iter().map(|it| (it.text.clone(), it.paths.clone()));
            assert_eq!(Vec::from_iter(found), hidden, "{page}");
            assert_eq!(findings.missing(), [], "{page}");
        }
    }
}

#[test]
fn the_near_miss_that_breaks_no_other_entry_is_chosen() {
    let findings = seek(reader(), "cat/xxx/cut", &["cat", "cot"]).unwrap();
    assert_eq!(findings.missing()[0].near_miss.as_ref().unwrap().cell.to_string(), "B3");
}

#[test]
fn a_long_bank_keeps_entries_that_could_be_headings() {
    let words = Vec::from_iter(crate::common().words().unwrap().step_by(50).map(str::to_owned));
    let page = format!("W O R D S\nB A N K X\n\nbank\n{}\nwords\nsolution\n", words.join("\n"));
    let wanted =
        BTreeSet::from_iter(words.iter().map(String::as_str).chain(["bank", "words", "solution"]));
    assert_eq!(BTreeSet::from_iter(reader().parse(&page).unwrap().entries()), wanted);
}

#[test]
fn a_result_reads_back_as_its_puzzle() {
    let findings =
        reader().parse("Pond\n\nF R O G\nN E X T\n\nfrog, newt").unwrap().solve().unwrap();
    let json = report::findings(Format::Json, &findings);
    assert_eq!(
        report::findings(Format::Json, &reader().parse(&json).unwrap().solve().unwrap()),
        json
    );
}

#[test]
fn a_key_draws_every_place_and_a_puzzle_lists_an_entry_once() {
    let findings = seek(reader(), "catx/dogy/catx", &["cat"]).unwrap();
    for (pages, lines) in [(Pages::Key, 2), (Pages::Puzzle, 1)] {
        let mut options = KeyOptions::default();
        options.pages = pages;
        let page = findings.key(options).unwrap().render(KeyFormat::Text).unwrap();
        assert_eq!(String::from_utf8(page).unwrap().matches("cat").count(), lines);
    }
}

#[test]
fn a_grid_of_one_letter_meets_a_limit_and_can_be_cancelled() {
    let grid = format!("{}\n", "a".repeat(200)).repeat(200);
    let long = "a".repeat(60);
    assert_eq!(seek(reader(), &grid, &[&long]).unwrap_err().kind(), ErrorKind::Limit);
    let cancelled = reader().with_cancel(Cancel::when(|| true));
    assert_eq!(seek(cancelled, &grid, &[&long]).unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn words_that_wind_are_pointed_out() {
    let findings = seek(reader(), "ca/ts", &["cats", "act"]).unwrap();
    assert!(told(findings.messages()).contains("`moves` all"));
}
