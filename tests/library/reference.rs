//! A plain solver that shares no search, neighbour or scoring code with the library, and random
//! games to compare the two on.

use std::collections::BTreeMap;

use gridlex::{Board, Cell, LoneQ, Moves, Rules};
use proptest::prelude::*;
use proptest::sample::select;

use crate::house::WORDAMENT;

pub struct Reference<'a> {
    pub board: &'a Board,
    pub rules: Rules,
}

/// The only combining marks that the games use.
const MARK: char = '\u{93F}';
const VIRAMA: char = '\u{94D}';

fn starts_letter(word: &str, at: usize) -> bool {
    let joins_conjunct = word[..at].ends_with(VIRAMA) && word[at..].starts_with(['क', 'त']);
    !word[at..].starts_with([MARK, VIRAMA]) && !joins_conjunct
}

pub fn letters(word: &str) -> usize {
    initials(word).count()
}

/// The first character of each letter.
pub fn initials(word: &str) -> impl Iterator<Item = char> {
    word.char_indices().filter(|&(at, _)| starts_letter(word, at)).map(|(_, c)| c)
}

/// Ruzzle's, with the values of a to z in order.
fn letter_value(language: &str, letter: char) -> u64 {
    let a_to_z = match language {
        "en" => "1 4 4 2 1 4 3 4 1 10 5 1 3 1 1 4 10 1 1 1 2 4 4 8 4 10",
        "fr" => "1 3 3 2 1 4 2 4 1 8 10 2 2 1 1 3 8 1 1 1 1 5 10 10 10 10",
        "de" => "1 3 4 1 1 4 2 2 1 6 2 3 3 1 2 4 10 1 1 1 1 6 3 8 10 3",
        "es" => "1 3 3 2 1 4 2 4 1 8 10 1 3 1 1 3 5 1 1 1 1 4 10 8 4 10",
        "nl" => "1 4 5 2 1 4 3 4 2 4 3 3 3 1 1 4 10 2 2 2 2 4 5 8 8 5",
        "it" => "1 5 2 5 1 5 8 8 1 10 10 3 3 3 1 5 10 2 2 2 3 5 10 10 10 8",
        other => panic!("the reference solver has no letter values for {other}"),
    };
    match letter {
        'a'..='z' => {
            a_to_z.split(' ').nth(letter as usize - 'a' as usize).unwrap().parse().unwrap()
        }
        'ä' | 'ü' => 6,
        'ö' | 'ñ' => 8,
        _ => 1,
    }
}

impl Reference<'_> {
    fn touch(&self, a: Cell, b: Cell) -> bool {
        let gap = |a: usize, b: usize, size: usize| {
            if self.rules.wrap { a.abs_diff(b).min(size - a.abs_diff(b)) } else { a.abs_diff(b) }
        };
        let down = gap(a.row, b.row, self.board.rows());
        let across = gap(a.column, b.column, self.board.columns());
        match self.rules.moves {
            Moves::All => down.max(across) == 1,
            Moves::Orthogonal => down + across == 1,
            Moves::Straight => self.is_line(&[a, b]),
            other => panic!("the reference solver does not know {other:?}"),
        }
    }

    /// Whether each cell follows the one before it towards one allowed point of the compass.
    fn is_line(&self, cells: &[Cell]) -> bool {
        let follows = |from: usize, to: usize, size: usize, (less, more), point: &str| {
            let step = isize::from(point.contains::<char>(more))
                - isize::from(point.contains::<char>(less));
            let next = from as isize + step;
            let next = if self.rules.wrap { next.rem_euclid(size as isize) } else { next };
            next == to as isize && (step == 0 || size > 1)
        };
        self.rules.directions.to_string().split(',').any(|point| {
            cells.windows(2).all(|pair| {
                follows(pair[0].row, pair[1].row, self.board.rows(), ('n', 's'), point)
                    && follows(
                        pair[0].column,
                        pair[1].column,
                        self.board.columns(),
                        ('w', 'e'),
                        point,
                    )
            })
        })
    }

    /// The starts of `rest`, which ends `word`, that a cell can spell.
    fn readings<'w>(&self, cell: Cell, word: &str, rest: &'w str) -> Vec<&'w str> {
        let has_dice = matches!(self.rules.name(), "classic" | "big" | "super-big")
            && self.rules.moves != Moves::Straight;
        let custom = if has_dice { LoneQ::Qu } else { LoneQ::Q };
        let tile = self.board.tile(cell).text();
        let done = word.len() - rest.len();
        if tile == "?" {
            let mut ends = rest.char_indices().skip(1).map(|(at, _)| at);
            let end = ends.find(|at| starts_letter(word, done + at));
            return Vec::from_iter(
                starts_letter(word, done).then(|| &rest[..end.unwrap_or(rest.len())]),
            );
        }
        let names_qu = tile.split('/').any(|listed| listed.trim_matches('-') == "qu");
        let mut spelled = Vec::new();
        for listed in tile.split('/') {
            let texts = match (listed.trim_matches('-'), self.rules.lone_q.unwrap_or(custom)) {
                ("q", LoneQ::Qu) if !names_qu => vec!["qu"],
                ("q", LoneQ::Either) if !names_qu => vec!["q", "qu"],
                (text, _) => vec![text],
            };
            let fits = |text: &&str| {
                rest.strip_prefix(*text).is_some_and(|after| {
                    !after.starts_with([MARK, VIRAMA])
                        && (done == 0 || !listed.ends_with('-'))
                        && (after.is_empty() || !listed.starts_with('-'))
                })
            };
            spelled.extend(texts.into_iter().filter(fits).map(|text| &rest[..text.len()]));
        }
        spelled
    }

    fn score(&self, word: &str, tiles: &[(Cell, &str)]) -> u64 {
        let length = letters(word) as u64;
        let classic = [1, 1, 1, 1, 1, 2, 3, 5, 11][length.min(8) as usize];
        match self.rules.name() {
            "plain" | "word-search" => 1,
            "squaredle" => length.max(4),
            "super-big" if length >= 9 => 2 * length,
            "word-hunt" if length >= 8 => 2200 + 400 * (length - 8),
            "word-hunt" => [100, 100, 100, 100, 400, 800, 1400, 1800][length as usize],
            "ruzzle" => {
                let value = |c| letter_value(self.board.language().code(), c);
                let mut sum = 0;
                let mut product = 1;
                for &(cell, spelled) in tiles {
                    let tile = self.board.tile(cell);
                    let times = |double, triple| {
                        1 + u64::from(tile.multipliers().contains(double))
                            + 2 * u64::from(tile.multipliers().contains(triple))
                    };
                    sum += u64::from(tile.text() != "?")
                        * initials(spelled).map(value).sum::<u64>()
                        * times("dl", "tl");
                    product *= times("dw", "tw");
                }
                sum * product + [0, 0, 0, 0, 0, 5, 10, 15, 20, 25][length.min(9) as usize]
            }
            "wordament" => WORDAMENT.score(self.board, word, tiles),
            _ => classic,
        }
    }

    /// The best score over every path, or over the one path given.
    fn search<'w>(
        &self,
        word: &'w str,
        rest: &'w str,
        only: Option<&[Cell]>,
        tiles: &mut Vec<(Cell, &'w str)>,
    ) -> Option<u64> {
        if rest.is_empty() {
            return only
                .is_none_or(|path| path.len() == tiles.len())
                .then(|| self.score(word, tiles));
        }
        let rows = self.board.rows();
        let columns = self.board.columns();
        let mut best = None;
        let near = |position: usize, size: usize| {
            let mut near = vec![(position + size - 1) % size, position, (position + 1) % size];
            near.sort_unstable();
            near.dedup();
            near
        };
        let (near_rows, near_columns) = match tiles.last() {
            Some((last, _)) => (near(last.row, rows), near(last.column, columns)),
            None => ((0..rows).collect(), (0..columns).collect()),
        };
        for cell in near_rows
            .iter()
            .flat_map(|&row| near_columns.iter().map(move |&column| Cell { row, column }))
        {
            let allowed = only.is_none_or(|path| path.get(tiles.len()) == Some(&cell))
                && self.may_follow(tiles, cell);
            for spelled in if allowed { self.readings(cell, word, rest) } else { Vec::new() } {
                tiles.push((cell, spelled));
                best = best.max(self.search(word, &rest[spelled.len()..], only, tiles));
                tiles.pop();
                if best.is_some() && !matches!(self.rules.name(), "ruzzle" | "wordament") {
                    return best;
                }
            }
        }
        best
    }

    /// Every path of a word, sorted, with its score.
    pub fn paths(&self, word: &str) -> BTreeMap<Vec<Cell>, u64> {
        let scored = |tiles: Vec<(Cell, &str)>| {
            (tiles.iter().map(|tile| tile.0).collect(), self.score(word, &tiles))
        };
        // A path may spell a word in several ways. A map keeps the last, which is then the best.
        let mut paths = Vec::from_iter(self.spellings(word).into_iter().map(scored));
        paths.sort_unstable();
        paths.into_iter().collect()
    }

    /// Every path of a word, with what each cell spells.
    pub fn spellings<'w>(&self, word: &'w str) -> Vec<Vec<(Cell, &'w str)>> {
        let (rows, columns) = (self.board.rows(), self.board.columns());
        let cells: Vec<_> = (0..rows)
            .flat_map(|row| (0..columns).map(move |column| Cell { row, column }))
            .collect();
        let mut paths = Vec::new();
        let mut pending = vec![(word, Vec::<(Cell, &str)>::new())];
        while let Some((rest, tiles)) = pending.pop() {
            if rest.is_empty() {
                paths.push(tiles);
                continue;
            }
            for &cell in cells.iter().filter(|&&cell| self.may_follow(&tiles, cell)) {
                for spelled in self.readings(cell, word, rest) {
                    pending
                        .push((&rest[spelled.len()..], [&tiles[..], &[(cell, spelled)]].concat()));
                }
            }
        }
        paths
    }

    fn may_follow(&self, tiles: &[(Cell, &str)], cell: Cell) -> bool {
        let path = || Vec::from_iter(tiles.iter().map(|tile| tile.0).chain([cell]));
        tiles.last().is_none_or(|&(last, _)| self.touch(last, cell))
            && (self.rules.moves != Moves::Straight || self.is_line(&path()))
            && (self.rules.reuse || tiles.iter().all(|&(used, _)| used != cell))
    }

    pub fn best(&self, word: &str) -> Option<u64> {
        self.search(word, word, None, &mut Vec::new())
    }

    /// What `path` scores, if it is legal and spells `word`.
    pub fn along(&self, word: &str, path: &[Cell]) -> Option<u64> {
        self.search(word, word, Some(path), &mut Vec::new())
    }

    pub fn solve<'w>(&self, words: impl Iterator<Item = &'w str>) -> BTreeMap<String, u64> {
        let allowed = words.filter(|word| letters(word) >= self.rules.min_length);
        allowed.filter_map(|word| Some((word.to_owned(), self.best(word)?))).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    pub board: Board,
    pub words: Vec<String>,
    pub rules: Rules,
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    let names = select(Rules::names().chain(["ruzzle"]).collect::<Vec<_>>());
    let q = select(vec![None, Some(LoneQ::Qu), Some(LoneQ::Q), Some(LoneQ::Either)]);
    let switches = [0.25, 0.3].map(prop::bool::weighted);
    let moves = prop_oneof![5 => Just(Moves::All), 2 => Just(Moves::Orthogonal), 2 => Just(Moves::Straight)];
    let directions = select(vec!["all", "all", "e,s,se,ne", "w,n", "sw", "s"]);
    (names, q, switches, (moves, directions), prop::option::of(0..6usize)).prop_map(
        |(name, lone_q, [reuse, wrap], (moves, directions), min_length)| {
            let mut rules: Rules = name.parse().unwrap();
            (rules.lone_q, rules.reuse, rules.wrap) = (lone_q, reuse, wrap);
            (rules.moves, rules.directions) = (moves, directions.parse().unwrap());
            rules.min_length = min_length.unwrap_or(rules.min_length);
            rules
        },
    )
}

/// A tiny board that is mostly blanks and one letter, with words so long that plain backtracking thrashes.
pub fn any_crowded_game() -> impl Strategy<Value = Game> {
    let text = prop_oneof![
        8 => Just("?"),
        3 => Just("a"),
        5 => select(vec!["b", "k", "k", "q", ".", "[ab]", "[a/k]", "[a/ba]", "[b-]", "[-a]"]),
    ];
    let tile = (text, select(vec!["", "", "", "", ":dl", ":tl", ":dw", ":tw"]))
        .prop_map(|(text, bonus)| format!("{text}{}", if text == "." { "" } else { bonus }));
    let letters = prop::collection::vec(select(vec!["a", "a", "b", "k", "qu", "z"]), 5..11);
    let words = prop::collection::vec(letters.prop_map(|letters| letters.concat()), 12);
    let columns = select(vec![3, 3, 5]);
    (prop::collection::vec(tile, 10), columns, words, any_rules()).prop_map(
        |(tiles, columns, words, mut rules)| {
            let text: String = tiles.chunks_exact(columns).map(|row| row.concat() + "/").collect();
            rules.reuse = false;
            Game { board: crate::board(&text), words, rules }
        },
    )
}

/// Few letters, so that words are often on the board. The sizes straddle every engine's limits.
pub fn any_game() -> impl Strategy<Value = Game> {
    let alphabets = select(vec![
        vec!["a", "b", "e", "s", "q", "u"],
        vec!["a", "e", "k", "s", "t", "z", "q", "u"],
        vec!["а", "щ", "ъ", "ё", "я", "s"],
        vec!["क", "क\u{93F}", "त", "त\u{93F}", "a"],
        vec!["क", "त", "क्त", "क्त\u{93F}", "क्", "अ"],
    ]);
    let edges = vec![
        (4, 8),
        (3, 11),
        (6, 6),
        (8, 8),
        (5, 13),
        (1, 70),
        (70, 1),
        (2, 40),
        (8, 16),
        (12, 12),
    ];
    let sizes = prop_oneof![3 => (1..6usize, 1..6usize), 2 => select(edges)];
    let switches = [0.5, 0.2, 0.5, 0.5, 0.3].map(prop::bool::weighted);
    (alphabets, sizes, switches, any_rules()).prop_flat_map(
        |(alphabet, (rows, columns), [long, blanks, bonuses, wide, special], rules)| {
            // More letters than the trie has symbols, so that the game's own, being rarer, take two.
            let filler = ('а'..='я')
                .chain('c'..='p')
                .map(String::from)
                .filter(|c| wide && !blanks && !alphabet.contains(&c.as_str()));
            let filler: Vec<_> = filler.map(|c| c.repeat(90)).collect();
            let letter = select(alphabet);
            let run = |lengths| {
                prop::collection::vec(letter.clone(), lengths).prop_map(|letters| letters.concat())
            };
            let text = (0..24, run(1..2), run(2..4), run(1..3)).prop_map(
                move |(roll, short, several, other)| match roll {
                    0 => ".".to_owned(),
                    1 if blanks => "?".to_owned(),
                    2 | 3 if long => format!("[{several}]"),
                    4..=6 if special => format!("[{short}/{other}]"),
                    7 if special => format!("({short}/{other}{short}/{several})"),
                    8 | 9 if special => format!("[{other}-]"),
                    10 | 11 if special => format!("[-{other}]"),
                    12 if special => format!("[{short}-/-{other}]"),
                    _ if short.ends_with(VIRAMA) => format!("[{short}]"),
                    _ => short,
                },
            );
            let tile = (text, 0..20usize).prop_map(move |(text, roll)| {
                let bonus = [":dl", ":tl", ":dw", ":tw", ":dl:tw"]
                    .get(roll)
                    .filter(|_| bonuses && text != ".");
                text + bonus.unwrap_or(&"")
            });
            let tiles = prop::collection::vec(tile, rows * columns);
            (tiles, prop::collection::vec(run(1..5), 20), prop::collection::vec(run(5..10), 25))
                .prop_map(move |(tiles, short, long)| {
                    let text: String =
                        tiles.chunks(columns).map(|row| row.concat() + "/").collect();
                    Game {
                        board: crate::board(&text),
                        words: short.into_iter().chain(long).chain(filler.clone()).collect(),
                        rules,
                    }
                })
        },
    )
}
