//! Covers, against brute force and on the puzzles that we make.

use std::collections::BTreeSet;
use std::num::NonZero;

use gridlex::{
    Board, Cancel, Cell, Cover, CoverOptions, Covers, Dictionary, ErrorKind, Moves, Rules,
    WordBank, Worksheet, WorksheetKind, WorksheetOptions,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::reference::Reference;
use crate::{board, dictionary, dictionary_in, filled, seeded};

/// It has no built-in words, so only a word's length and its places decide its rank.
const LANGUAGE: &str = "it";

type Words = Vec<String>;

#[derive(Clone, Debug)]
struct Puzzle {
    board: Board,
    rules: Rules,
    words: Words,
    options: CoverOptions,
}

/// A word or a phrase on one path.
#[derive(Clone, PartialEq)]
struct Laid {
    word: String,
    path: Vec<Cell>,
}

impl Puzzle {
    fn tiles(&self) -> Vec<Cell> {
        let columns = self.board.columns();
        let cells = (0..self.board.rows() * columns)
            .map(|index| Cell { row: index / columns, column: index % columns });
        cells.filter(|&cell| !self.board.tile(cell).is_hole()).collect()
    }

    fn paths(&self, word: &str) -> Vec<Vec<Cell>> {
        Reference { board: &self.board, rules: self.rules }.paths(word).into_keys().collect()
    }

    fn ways(&self, words: impl IntoIterator<Item = String>) -> Vec<Laid> {
        let on_each = |word: String| {
            self.paths(&word).into_iter().map(move |path| Laid { word: word.clone(), path })
        };
        words.into_iter().flat_map(on_each).collect()
    }

    fn cross(&self, one: &[Cell], other: &[Cell]) -> bool {
        let can_go_round = self.rules.wrap && self.board.rows().min(self.board.columns()) <= 2;
        let is_crossed = |step: &[Cell]| {
            let a = Cell { row: step[0].row, column: step[1].column };
            let b = Cell { row: step[1].row, column: step[0].column };
            !step.contains(&a) && other.windows(2).any(|it| it == [a, b] || it == [b, a])
        };
        !can_go_round && one.windows(2).any(is_crossed)
    }

    fn spans(&self, path: &[Cell]) -> bool {
        let axes: [fn(&Cell) -> usize; 2] = [|cell| cell.row, |cell| cell.column];
        axes.into_iter().any(|line| {
            let ends =
                |cells: &[Cell]| [cells.iter().map(line).min(), cells.iter().map(line).max()];
            ends(path) == ends(&self.tiles())
        })
    }

    /// Every way to lay one of `words` or of the included ones, if it is long enough.
    fn entries(&self, mut words: BTreeSet<String>) -> Vec<Laid> {
        words.retain(|word| word.len() >= self.rules.min_length);
        words.extend(self.options.include.iter().cloned());
        let mut ways = self.ways(words);
        let uncrossed = |laid: &Laid| !self.cross(&laid.path, &laid.path);
        let can_be_uncrossed =
            BTreeSet::from_iter(ways.iter().filter(|it| uncrossed(it)).map(|it| it.word.clone()));
        let is_vouched_for =
            |word| self.options.include.contains(word) && !can_be_uncrossed.contains(word);
        ways =
            ways.iter().filter(|it| uncrossed(it) || is_vouched_for(&it.word)).cloned().collect();
        ways
    }

    fn plain_entries(&self) -> Vec<Laid> {
        self.entries(self.words.iter().cloned().collect())
    }

    fn spanning_entries(&self) -> Vec<Laid> {
        let mut phrases = BTreeSet::from([String::new()]);
        for _ in 0..4 {
            let longer =
                phrases.iter().flat_map(|it| self.words.iter().map(move |word| it.clone() + word));
            phrases.extend(Vec::from_iter(longer.filter(|it| !self.paths(it).is_empty())));
        }
        phrases.remove("");
        let words = self.ways(self.words.clone());
        let is_allowed = |laid: &Laid| {
            self.options.include.contains(&laid.word)
                || is_phrase(&laid.word, &laid.path, &words, 4)
        };
        let entries = self.entries(phrases).into_iter();
        entries.filter(|laid| self.spans(&laid.path) && is_allowed(laid)).collect()
    }

    fn fits(&self, new: &Laid, laid: &[&Laid]) -> bool {
        laid.iter().all(|old| {
            let overlaps = old.path.iter().any(|cell| new.path.contains(cell));
            old.word != new.word && !overlaps && !self.cross(&old.path, &new.path)
        })
    }

    fn complete<'a>(&self, laid: &[&'a Laid], plain: &'a [Laid], sets: &mut BTreeSet<Words>) {
        let is_free = |cell: &Cell| laid.iter().all(|it| !it.path.contains(cell));
        if let Some(cell) = self.tiles().into_iter().find(is_free) {
            for new in plain.iter().filter(|it| it.path.contains(&cell) && self.fits(it, laid)) {
                self.complete(&[laid, &[new]].concat(), plain, sets);
            }
            return;
        }
        let words = BTreeSet::from_iter(laid.iter().map(|it| it.word.clone()));
        if !words.is_empty()
            && self.options.word_count.is_none_or(|count| count.get() == words.len())
            && self.options.include.iter().all(|word| words.contains(word))
        {
            sets.insert(words.into_iter().collect());
        }
    }

    fn every_set(&self) -> BTreeSet<Words> {
        let plain = self.plain_entries();
        let mut sets = BTreeSet::new();
        match self.options.spanning {
            true => self
                .spanning_entries()
                .iter()
                .for_each(|it| self.complete(&[it], &plain, &mut sets)),
            false => self.complete(&[], &plain, &mut sets),
        }
        sets
    }

    fn find(&self, top: usize) -> gridlex::Result<Covers> {
        let mut options = self.options.clone();
        options.top = NonZero::new(top);
        Covers::find(&dictionary_in(LANGUAGE, &self.words), self.rules, &self.board, &options)
    }

    fn check_paths(&self, cover: &Cover) {
        let mut cells = Vec::from_iter(cover.words.iter().flat_map(|word| word.path.clone()));
        cells.sort();
        assert_eq!(cells, self.tiles());
        let spanning = cover.words.iter().filter(|word| word.is_spanning).count();
        assert_eq!(spanning, usize::from(self.options.spanning));
        for word in &cover.words {
            assert!(self.paths(&word.word).contains(&word.path));
            assert!(!word.is_spanning || self.spans(&word.path));
            let is_included = self.options.include.contains(&word.word);
            assert!(is_included || word.is_spanning || self.words.contains(&word.word));
            let mut others = cover.words.iter().filter(|other| *other != word || !is_included);
            assert!(others.all(|other| !self.cross(&word.path, &other.path)));
        }
    }

    /// The lengths of a set's words, and how many of them have several places.
    fn profile(&self, words: &Words) -> (Vec<usize>, usize) {
        let mut lengths = Vec::from_iter(words.iter().map(String::len));
        lengths.sort_unstable();
        let places =
            |word: &str| BTreeSet::from_iter(self.paths(word).into_iter().map(BTreeSet::from_iter));
        (lengths, words.iter().filter(|word| places(word).len() > 1).count())
    }
}

/// Whether it is up to `most` of `words`, each on tiles of its own.
fn is_phrase(text: &str, path: &[Cell], words: &[Laid], most: usize) -> bool {
    let starts_it = |first: &Laid| {
        let rest = text.strip_prefix(&first.word).zip(path.strip_prefix(&first.path[..]));
        rest.is_some_and(|(text, path)| is_phrase(text, path, words, most - 1))
    };
    text.is_empty() && path.is_empty() || most > 0 && words.iter().any(starts_it)
}

fn words_of(cover: &Cover) -> Words {
    cover.words.iter().map(|word| word.word.clone()).collect()
}

/// Most words are cut from the board's rows and columns, so that it often has covers.
fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let sizes = select(vec![(1, 6), (2, 2), (2, 3), (2, 4), (3, 3), (4, 2), (3, 4)]);
    let tile = prop_oneof![20 => "[a-f]", 1 => Just(".".to_owned()), 1 => Just("?".to_owned()), 1 => Just("[ab]".to_owned())];
    let moves =
        select(vec![Moves::All, Moves::All, Moves::All, Moves::Orthogonal, Moves::Straight]);
    let game = (moves, prop::bool::weighted(0.15), 1..4usize);
    let cuts = prop::collection::vec((any::<bool>(), 1..5usize), 10);
    let others = prop::collection::vec("[a-f]{2,4}", 1..12);
    let asked = (
        any::<bool>(),
        prop::option::weighted(0.3, 1..5usize),
        prop::option::weighted(0.3, "[a-f]{2,4}"),
    );
    (sizes, prop::collection::vec(tile, 12), game, cuts, others, asked).prop_map(
        |((rows, columns), tiles, (moves, wrap, shortest), cuts, mut words, asked)| {
            let lines = tiles.chunks(columns).take(rows).map(|row| row.concat() + "/");
            let board = Board::parse(&String::from_iter(lines), LANGUAGE.parse().unwrap()).unwrap();
            let snake = |index: usize, width: usize| match index / width % 2 {
                0 => (index / width, index % width),
                _ => (index / width, width - 1 - index % width),
            };
            let mut starts = [0, 0];
            for (is_down, length) in cuts {
                let start = &mut starts[usize::from(is_down)];
                let tile = |index| match is_down {
                    true => &tiles[snake(index, rows).1 * columns + snake(index, rows).0],
                    false => &tiles[snake(index, columns).0 * columns + snake(index, columns).1],
                };
                let text: String =
                    (*start..rows * columns).take(length).map(tile).cloned().collect();
                words.push(text.replace('?', "e").replace(['.', '[', ']'], ""));
                *start += length;
            }
            words.retain(|word| !word.is_empty());
            let mut rules = Covers::rules();
            rules.moves = moves;
            rules.wrap = wrap;
            rules.min_length = shortest;
            let mut options = CoverOptions::default();
            options.spanning = asked.0;
            options.word_count = asked.1.and_then(NonZero::new);
            options.include.extend(asked.2);
            Puzzle { board, rules, words, options }
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_sets_are_those_of_brute_force(puzzle in any_puzzle()) {
        if puzzle.options.include.iter().any(|word| puzzle.paths(word).is_empty()) {
            prop_assert_eq!(puzzle.find(1).unwrap_err().kind(), ErrorKind::Input);
            return Ok(());
        }
        let wanted = puzzle.every_set();
        let covers = puzzle.find(1_000).unwrap();
        let found = Vec::from_iter(covers.sets.iter().map(words_of));
        prop_assert!(covers.is_complete);
        prop_assert_eq!(found.len(), wanted.len().min(1_000));
        prop_assert_eq!(BTreeSet::from_iter(&found).len(), found.len());
        prop_assert!(found.iter().all(|words| wanted.contains(words)));
        covers.sets.iter().take(30).for_each(|cover| puzzle.check_paths(cover));
        for top in [1, 3] {
            let first = Vec::from_iter(puzzle.find(top).unwrap().sets.iter().map(words_of));
            prop_assert_eq!(&first[..], &found[..top.min(found.len())]);
        }
        if !puzzle.options.spanning {
            let profiles = Vec::from_iter(found.iter().map(|words| puzzle.profile(words)));
            for (index, later) in profiles.iter().enumerate() {
                prop_assert!(profiles[..index].iter().all(|it| it.0 != later.0 || it.1 <= later.1));
            }
        }
    }
}

fn made(words: &[&str], span: Option<&str>, seed: u64) -> Board {
    let mut options = WorksheetOptions::default();
    options.kind = WorksheetKind::Cover;
    options.span = span.map(str::to_owned);
    let mut bank = WordBank::new(gridlex::Language::ENGLISH);
    words.iter().for_each(|word| bank.add(word, None).unwrap());
    Worksheet::new(&bank, &options, seed).unwrap().puzzles(0..1).unwrap()[0].board().clone()
}

fn spanning() -> CoverOptions {
    let mut options = CoverOptions::default();
    options.spanning = true;
    options
}

#[test]
fn our_own_puzzles_are_solved_unaided() {
    let words = ["cello", "clarinet", "flute", "oboe", "trumpet", "violin"];
    for seed in 0..2 {
        let board = made(&words, Some("music lessons"), seed);
        let covers = Covers::find(&Dictionary::english(), Covers::rules(), &board, &spanning());
        let found = covers.unwrap().sets.remove(0).words;
        let (span, plain): (Vec<_>, Vec<_>) = found.iter().partition(|word| word.is_spanning);
        assert_eq!(span[0].text, "music lessons");
        assert_eq!(Vec::from_iter(plain.iter().map(|word| &word.word)), words);
    }
}

#[test]
fn a_large_puzzle_has_only_its_own_cover() {
    let common = crate::common();
    let words = common.words().unwrap().filter(|word| (5..9).contains(&word.len()));
    let words = Vec::from_iter(words.step_by(300).take(40));
    let board = made(&words, None, 1);
    let mut options = CoverOptions::default();
    options.top = NonZero::new(2);
    let covers = Covers::find(&dictionary(&words), Covers::rules(), &board, &options).unwrap();
    assert_eq!(Vec::from_iter(covers.sets.iter().map(words_of)), [words]);
    assert!(covers.is_complete);
}

#[test]
fn a_search_that_is_cut_short_gives_its_sets_and_never_says_none() {
    // It has more paths than are kept.
    let words = dictionary(["a".repeat(12)]);
    let options = CoverOptions::default();
    let covers = Covers::find(&words, Covers::rules(), &filled("a", 3, 4), &options).unwrap();
    assert_eq!((covers.sets.len(), covers.is_complete), (1, false));
    let error = Covers::find(&words, Covers::rules(), &filled("a", 4, 4), &options).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Budget);
}

#[test]
fn a_search_can_be_cancelled() {
    let mut options = spanning();
    options.cancel = Cancel::when(|| true);
    let found = Covers::find(&crate::common(), Covers::rules(), &board("frog/newt"), &options);
    assert_eq!(found.unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn holes_do_not_count_towards_the_limit() {
    let find = |board: &Board| {
        Covers::find(&dictionary(["frog"]), Covers::rules(), board, &CoverOptions::default())
    };
    assert_eq!(find(&board(&format!("frog{}/", ".".repeat(1_000)))).unwrap().sets.len(), 1);
    assert_eq!(find(&filled("x", 20, 20)).unwrap().sets, []);
    assert_eq!(find(&filled("x", 1, 401)).unwrap_err().kind(), ErrorKind::Limit);
}
