//! Levels, named shapes and samples of a long list, as someone who solves the puzzles meets them.

use std::collections::{BTreeMap, HashSet};

use gridlex::{
    Board, Cell, ErrorKind, Level, Pages, Puzzle, Silhouette, Worksheet, WorksheetKind, report,
};
use proptest::prelude::*;

use crate::seeded;
use crate::worksheets::{KINDS, SPELLINGS, assert_sound, bank, options, puzzles};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
const STRAIGHT: WorksheetKind = WorksheetKind::Straight;

type Step = (isize, isize);

fn steps() -> impl Iterator<Item = Step> {
    (-1..=1).flat_map(|down| (-1..=1).map(move |across| (down, across))).filter(|&it| it != (0, 0))
}

/// Every line that spells `letters`, in any direction.
fn places(board: &Board, letters: &str) -> Vec<Vec<Cell>> {
    let line = |(start, (down, across)): (usize, Step)| -> Option<Vec<Cell>> {
        let cell = |(at, letter): (usize, char)| {
            let row = (start / board.columns()).checked_add_signed(down * at as isize)?;
            let column = (start % board.columns()).checked_add_signed(across * at as isize)?;
            let cell = Cell { row, column };
            let is_on = row < board.rows() && column < board.columns();
            (is_on && board.tile(cell).text() == letter.to_string()).then_some(cell)
        };
        letters.chars().enumerate().map(cell).collect()
    };
    let starts = 0..board.rows() * board.columns();
    starts.flat_map(|start| steps().map(move |step| (start, step))).filter_map(line).collect()
}

fn direction(path: &[Cell]) -> Step {
    (path[1].row as isize - path[0].row as isize, path[1].column as isize - path[0].column as isize)
}

fn crossings(puzzle: &Puzzle) -> usize {
    let cells = Vec::from_iter(puzzle.words().iter().flat_map(|word| &word.path));
    cells.len() - HashSet::<_>::from_iter(&cells).len()
}

/// The rows and columns that no word passes through.
fn unused_lines(puzzle: &Puzzle) -> usize {
    let cells = puzzle.words().iter().flat_map(|word| &word.path);
    let used = HashSet::<_>::from_iter(cells.flat_map(|cell| [(0, cell.row), (1, cell.column)]));
    puzzle.board().rows() + puzzle.board().columns() - used.len()
}

/// The lines that spell a word's first three letters, and lead nowhere.
fn false_starts(puzzle: &Puzzle) -> usize {
    puzzle.words().iter().map(|word| places(puzzle.board(), &word.word[..3]).len() - 1).sum()
}

#[test]
fn levels_differ_in_directions_crossings_and_false_starts() {
    const COUNT: usize = 20;
    let sets = LEVELS
        .map(|level| puzzles(SPELLINGS, &options(STRAIGHT, |it| it.level = level), COUNT as u64));
    for puzzle in sets.iter().flatten() {
        assert_sound(puzzle, STRAIGHT);
        for word in puzzle.words() {
            assert_eq!(places(puzzle.board(), &word.word), std::slice::from_ref(&word.path));
        }
    }
    let directions = sets.each_ref().map(|set| {
        HashSet::from_iter(set.iter().flat_map(Puzzle::words).map(|word| direction(&word.path)))
    });
    let forwards = [(0, 1), (1, 0), (1, 1), (-1, 1)];
    let wanted: [HashSet<Step>; 3] = [[(0, 1), (1, 0)].into(), forwards.into(), steps().collect()];
    assert_eq!(directions, wanted);
    for puzzle in &sets[2] {
        let backwards =
            puzzle.words().iter().filter(|word| !forwards.contains(&direction(&word.path)));
        assert!(backwards.count() >= 3, "{}", puzzle.board());
    }

    let total = |count: fn(&Puzzle) -> usize| {
        sets.each_ref().map(|set| set.iter().map(count).sum::<usize>())
    };
    let [easy, medium, hard] = total(crossings);
    assert!(easy <= COUNT / 2 && 2 * easy < medium && hard >= 8 * COUNT, "{easy} {medium} {hard}");
    assert!(3 * medium < 2 * hard, "{medium} {hard}");
    let [_, _, hard] = total(unused_lines);
    assert!(hard <= COUNT, "{hard}");
    let [easy, medium, hard] = total(false_starts);
    assert!(hard >= 12 * COUNT && hard > 4 * easy.max(medium), "{easy} {medium} {hard}");
}

#[test]
fn a_word_within_another_lies_only_there() {
    for level in LEVELS {
        for puzzle in
            puzzles("ice cream,ice,cream,cone,scone", &options(STRAIGHT, |it| it.level = level), 10)
        {
            for word in puzzle.words() {
                assert_eq!(places(puzzle.board(), &word.word), std::slice::from_ref(&word.path));
            }
        }
    }
}

#[test]
fn words_with_the_same_tiles_are_both_listed_and_share_a_place() {
    for kind in KINDS {
        let puzzle = puzzles("it's,frog,its,we're,were", &options(kind, |_| {}), 1).remove(0);
        let [its, frog, other_its, were, other_were] = puzzle.words() else { panic!("{puzzle:?}") };
        assert_eq!([&its.text, &frog.text, &other_its.text], ["it's", "frog", "its"]);
        assert_eq!([&its.path, &were.path], [&other_its.path, &other_were.path]);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    /// Few letters, so that false starts would often complete a word or spell a rude one.
    #[test]
    fn every_level_and_shape_is_sound(
        words in prop::collection::vec("[aeistnhc]{3,7}", 1..9),
        level in prop::sample::select(LEVELS.to_vec()),
        shape in prop::option::of(prop::sample::select(Vec::from_iter(Silhouette::names()))),
    ) {
        let options = options(STRAIGHT, |options| {
            options.level = level;
            options.silhouette = shape.map(|name| name.parse().unwrap());
        });
        puzzles(&words.join(","), &options, 2).iter().for_each(|puzzle| assert_sound(puzzle, STRAIGHT));
    }

    #[test]
    fn a_series_uses_its_words_evenly_from_any_start(words in 2..14usize, pick in 1..14usize, start in 0..9u64) {
        let pick = pick.min(words);
        let list = Vec::from_iter(('a'..).take(words).map(|c| format!("quiz{c}"))).join(",");
        let worksheet = Worksheet::new(&bank(&list), &options(STRAIGHT, |it| it.pick = Some(pick)), 5).unwrap();
        let set = worksheet.puzzles(0..10).unwrap();
        let mut uses = BTreeMap::from_iter(list.split(',').map(|word| (word, 0)));
        for puzzle in &set {
            let hidden = HashSet::<_>::from_iter(puzzle.words().iter().map(|word| word.text.as_str()));
            prop_assert_eq!((hidden.len(), puzzle.words().len()), (pick, pick));
            hidden.iter().for_each(|word| *uses.get_mut(word).unwrap() += 1);
            prop_assert!(uses.values().max().unwrap() - uses.values().min().unwrap() <= 1);
            prop_assert_eq!(puzzle.board().rows(), set[0].board().rows());
        }
        let alone = worksheet.puzzles(start..start + 1).unwrap();
        prop_assert_eq!(report::puzzle(&alone[0]), report::puzzle(&set[start as usize]));
    }
}

#[test]
fn a_long_list_needs_a_pick_and_a_short_one_refuses_it() {
    let words = ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| format!("qu{a}{b}x")));
    let long = bank(&Vec::from_iter(words).join(","));
    let error = Worksheet::new(&long, &options(STRAIGHT, |_| {}), 1).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert!(error.to_string().contains("`pick`"), "{error}");
    let twelve = options(STRAIGHT, |it| it.pick = Some(12));
    let set = Worksheet::new(&long, &twelve, 1).unwrap().puzzles(0..3).unwrap();
    set.iter().for_each(|puzzle| assert_sound(puzzle, STRAIGHT));
    let error = Worksheet::new(&bank("cat,dog"), &twelve, 1).unwrap_err();
    assert!(error.to_string().contains("only 2 words"), "{error}");
}

#[test]
fn without_a_bank_a_pupils_copy_has_no_word() {
    let puzzle = puzzles("frog,newt", &options(STRAIGHT, |it| it.no_bank = true), 1).remove(0);
    assert!(report::puzzle_pages(&puzzle, Pages::Puzzle).contains(r#""words":[{},{}]"#));
    for (pages, has_words) in [(Pages::Puzzle, false), (Pages::Both, true)] {
        let mut options = gridlex::KeyOptions::default();
        options.pages = pages;
        let key = gridlex::Key::of_puzzles(vec![puzzle.clone()], options).unwrap();
        for format in ["html", "svg", "md", "text"] {
            let file = String::from_utf8(key.render(format.parse().unwrap()).unwrap()).unwrap();
            assert_eq!(file.contains("frog"), has_words, "{format}");
        }
    }
}

/// For each row, the lengths of its runs of tiles.
fn runs(board: &Board) -> Vec<Vec<usize>> {
    let text = board.to_string();
    let rows = Vec::from_iter(text.split('/'));
    assert!(rows.iter().all(|row| row.chars().eq(row.chars().rev())), "{board} is lopsided");
    rows.iter().map(|row| row.split('.').map(str::len).filter(|&it| it > 0).collect()).collect()
}

#[test]
fn a_shape_has_its_marks_at_every_size_that_it_takes() {
    for name in Silhouette::names() {
        let shape: Silhouette = name.parse().unwrap();
        let least = shape.board(None).unwrap().rows();
        for refused in [(least - 1, least - 1), (20, 21), (51, 51)] {
            assert!(shape.board(Some(refused)).unwrap_err().to_string().contains("needs a square"));
        }
        for side in least..=50 {
            let runs = runs(&shape.board(Some((side, side))).unwrap());
            let widths = Vec::from_iter(runs.iter().map(|row| row.iter().sum::<usize>()));
            let (top, bottom) = (widths[0], widths[side - 1]);
            let widest =
                widths.iter().position(|&width| width == side).expect("it fills its width");
            let share = 100 * widths.iter().sum::<usize>() / (side * side);
            let is_point = |width: usize| (1..=2 + side / 8).contains(&width);
            let is_upright = widths.iter().eq(widths.iter().rev());
            let is_so = match shape {
                Silhouette::Circle => is_upright && (74..=82).contains(&share),
                Silhouette::Diamond => is_upright && is_point(top) && (48..=64).contains(&share),
                Silhouette::Triangle => is_point(top) && widths.is_sorted() && bottom == side,
                Silhouette::Heart => runs[0].len() == 2 && is_point(bottom) && 2 * widest < side,
                // A point, two arms, a waist and two legs.
                _ => {
                    let waist = widths[5 * side / 8];
                    is_point(top)
                        && 2 * widest < side
                        && 3 * waist < 2 * side
                        && runs[side - 2].len() == 2
                }
            };
            assert!(is_so && !widths.contains(&0), "{name} at {side}: {runs:?}");
        }
    }
}

#[test]
fn a_shaped_puzzle_fills_just_its_shape() {
    for kind in [STRAIGHT, WorksheetKind::Winding] {
        let options = options(kind, |it| it.silhouette = Some(Silhouette::Heart));
        let puzzle = puzzles(SPELLINGS, &options, 1).remove(0);
        let side = puzzle.board().rows();
        let drawn = puzzle.board().to_string().replace(char::is_alphabetic, "x");
        assert_eq!(drawn, Silhouette::Heart.board(Some((side, side))).unwrap().to_string());
    }
}
