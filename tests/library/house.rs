//! The reference solver's scoring for rules of one's own, and random such rules.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use gridlex::{Board, Cell};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;

use crate::reference::{initials, letters};

/// The scoring keys of a file that is based on `classic`.
#[derive(Clone, Debug)]
pub struct House {
    min_length: usize,
    length_points: Vec<u64>,
    length_step: u64,
    /// In quarters.
    length_multipliers: Vec<u64>,
    multipliers: bool,
    letter_points: BTreeMap<String, u64>,
    default_letter_points: u64,
    long_tile_bonus: u64,
    either_tile_points: Option<u64>,
}

pub static WORDAMENT: LazyLock<House> = LazyLock::new(House::wordament);

impl House {
    fn wordament() -> Self {
        let values =
            [2, 5, 3, 3, 1, 5, 4, 4, 2, 10, 6, 3, 4, 2, 2, 4, 8, 2, 2, 2, 4, 6, 6, 9, 5, 8];
        Self {
            min_length: 4,
            length_points: vec![0],
            length_step: 0,
            length_multipliers: vec![4, 6, 8, 8, 10],
            multipliers: true,
            letter_points: ('a'..='z').map(String::from).zip(values).collect(),
            default_letter_points: 2,
            long_tile_bonus: 5,
            either_tile_points: Some(20),
        }
    }

    /// `tiles` has each cell of a path, with what it spells.
    pub fn score(&self, board: &Board, word: &str, tiles: &[(Cell, &str)]) -> u64 {
        let mut sum = 0;
        let mut product = 1;
        for &(cell, spelled) in tiles {
            let tile = board.tile(cell);
            let times = |double, triple| match tile.multipliers() {
                marks if self.multipliers && marks.contains(double) => 2,
                marks if self.multipliers && marks.contains(triple) => 3,
                _ => 1,
            };
            sum += self.tile_points(tile.text(), spelled) * times("dl", "tl");
            product *= times("dw", "tw");
        }
        let extra = letters(word).saturating_sub(self.min_length);
        let of_length = |list: &[u64]| *list.get(extra).or(list.last()).unwrap();
        let steps = (extra + 1).saturating_sub(self.length_points.len()) as u64;
        sum * product * of_length(&self.length_multipliers) / 4
            + of_length(&self.length_points)
            + steps * self.length_step
    }

    fn tile_points(&self, shown: &str, spelled: &str) -> u64 {
        let listed = |letters: &str| self.letter_points.get(letters).copied();
        let each = initials(spelled).map(String::from);
        let sum: u64 = each.map(|it| listed(&it).unwrap_or(self.default_letter_points)).sum();
        let bonus = if letters(spelled) > 1 { self.long_tile_bonus } else { 0 };
        match self.either_tile_points {
            _ if shown == "?" => 0,
            Some(points) if shown.contains('/') => points,
            _ => listed(spelled).unwrap_or(sum + bonus),
        }
    }

    pub fn toml(&self) -> String {
        let Self { min_length, length_points, length_step, multipliers, .. } = self;
        let mut text = format!(
            "min-length = {min_length}\nlength-points = {length_points:?}\nlength-step = {length_step}\n"
        );
        if self.default_letter_points == 0 && self.letter_points.is_empty() {
            return text;
        }
        let factors = Vec::from_iter(self.length_multipliers.iter().map(|&it| it as f64 / 4.0));
        text += &format!("length-multipliers = {factors:?}\nmultipliers = {multipliers}\n");
        text += &format!("default-letter-points = {}\n", self.default_letter_points);
        text += &format!("long-tile-bonus = {}\n", self.long_tile_bonus);
        text.extend(self.either_tile_points.map(|it| format!("either-tile-points = {it}\n")));
        text += "[letter-points]\n";
        text.extend(self.letter_points.iter().map(|(tile, it)| format!("{tile:?} = {it}\n")));
        text
    }
}

/// Half of them give points for length alone, and some of those give more than 16 bits hold.
pub fn any_house() -> impl Strategy<Value = House> {
    let points = prop_oneof![4 => 0..20u64, 1 => select(vec![65_535, 65_536, 900_000_000])];
    let lengths = (0..5usize, vec(points, 1..5), select(vec![0, 0, 3, 1000]));
    let tiles = select(vec!["a", "e", "q", "s", "u", "qu", "ae", "ss", "щ", "क"]);
    let letter_points = btree_map(tiles.prop_map(String::from), 0..30u64, 1..6);
    let others = (0..3u64, select(vec![0, 5]), prop::option::of(0..30u64), any::<bool>());
    let valued = prop::option::of((letter_points, vec(0..12u64, 1..4), others));
    (lengths, valued).prop_map(|((min_length, length_points, length_step), valued)| {
        let unvalued = (BTreeMap::new(), vec![4], (0, 0, None, true));
        let (letter_points, length_multipliers, others) = valued.unwrap_or(unvalued);
        let (default_letter_points, long_tile_bonus, either_tile_points, multipliers) = others;
        House {
            min_length,
            length_points,
            length_step,
            length_multipliers,
            multipliers,
            letter_points,
            default_letter_points,
            long_tile_bonus,
            either_tile_points,
        }
    })
}
