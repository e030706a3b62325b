//! Generated boards with a shape, spare dice and familiar words.

use gridlex::{Board, Cell, Dice, Dictionary, Generator, Language, Recipe, Rules};

use crate::reference::Reference;
use crate::{board, common, words_on};

fn boards(rules: Rules, recipe: &Recipe, count: u64) -> Vec<Board> {
    let generator = Generator::new(&Dictionary::english(), rules, recipe, 5).unwrap();
    generator.boards(0..count).map(Result::unwrap).collect()
}

fn cells(board: &Board) -> impl Iterator<Item = Cell> {
    (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |column| Cell { row, column }))
}

#[test]
fn a_daily_board_keeps_its_shape_and_counts_only_familiar_words() {
    let shape = board(".xxx./xxxxx/xx.xx/xxxxx/.xxx.");
    let rules = "squaredle".parse().unwrap();
    let mut recipe = Recipe::default();
    (recipe.shape, recipe.common) = (Some(shape.clone()), Some(common()));
    (recipe.word_count, recipe.longest, recipe.all_tiles) = (40..=60, 8, true);
    recipe.include.push("tree".to_owned());
    for board in boards(rules, &recipe, 6) {
        let familiar = words_on(&board, &common(), rules);
        assert!((40..=60).contains(&familiar.len()) && familiar.iter().any(|word| word.len() >= 8));
        assert!(familiar.contains(&"tree".to_owned()));
        let paths = familiar
            .iter()
            .flat_map(|word| Reference { board: &board, rules }.paths(word).into_keys());
        let used: Vec<_> = paths.flatten().collect();
        assert!(
            cells(&shape).all(|cell| shape.tile(cell).is_hole() != used.contains(&cell)),
            "{board}"
        );
    }
}

#[test]
fn a_small_board_draws_from_a_larger_set_and_uses_no_die_twice() {
    let mut recipe = Recipe::default();
    let text = gridlex::TextReader::new("dice", &b"aaaa\nbbbb\ncccc\ndddd\neeee\nffff\n"[..]);
    (recipe.dice, recipe.size) = (Some(Dice::read(text, Language::ENGLISH).unwrap()), Some((2, 2)));
    let boards = boards(Rules::classic(), &recipe, 20);
    let tiles = |board: &Board| {
        board.to_string().replace('/', "").chars().collect::<std::collections::BTreeSet<_>>()
    };
    assert!(boards.iter().all(|board| tiles(board).len() == 4));
    assert_eq!(boards.iter().flat_map(tiles).collect::<std::collections::BTreeSet<_>>().len(), 6);
    for size in [None, Some((3, 3))] {
        recipe.size = size;
        assert!(Generator::new(&common(), Rules::classic(), &recipe, 5).is_err());
    }
}

#[test]
fn dice_add_no_holes_to_a_shape() {
    let mut recipe = Recipe::default();
    (recipe.shape, recipe.dice) =
        (Some(board(&"xxxxx./".repeat(6))), Dice::named("super-big", Language::ENGLISH));
    for board in boards(Rules::classic(), &recipe, 30) {
        assert!(cells(&board).all(|cell| board.tile(cell).is_hole() == (cell.column == 5)));
    }
}
