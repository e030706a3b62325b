//! `Proof`, held to scoring every board.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use gridlex::{Board, Cancel, Cell, Dictionary, ErrorKind, LoneQ, Moves, Proof, Rules, Setting};
use proptest::prelude::*;
use proptest::sample::select;

use crate::reference::{Reference, any_rules};
use crate::{board, common, dictionary, on_threads, seeded};

type Tiles = Vec<Vec<String>>;

fn tiles_of(board: &Board) -> Tiles {
    let tile = |row, column| board.tile(Cell { row, column }).text().to_owned();
    (0..board.rows()).map(|row| (0..board.columns()).map(|at| tile(row, at)).collect()).collect()
}

/// The first, in order, of a board's rotations and mirror images that have its shape.
fn first_image(tiles: &Tiles) -> Tiles {
    let turned = |tiles: &Tiles| -> Tiles {
        (0..tiles[0].len())
            .map(|at| tiles.iter().rev().map(|row| row[at].clone()).collect())
            .collect()
    };
    let mirrored = tiles.iter().rev().cloned().collect();
    let images = [tiles.clone(), mirrored]
        .into_iter()
        .flat_map(|start| std::iter::successors(Some(start), |it| Some(turned(it))).take(4));
    images.filter(|image| image.len() == tiles.len()).min().unwrap()
}

/// The score of each board of the words' letters.
fn every_board(
    words: &[String],
    rules: Rules,
    (rows, columns): (usize, usize),
) -> BTreeMap<Tiles, u64> {
    let is_qu = rules.lone_q == Some(LoneQ::Qu);
    let tile = |letter| if letter == 'q' && is_qu { "qu".to_owned() } else { String::from(letter) };
    let letters = Vec::from_iter(BTreeSet::from_iter(words.concat().chars().map(tile)));
    let mut scores = BTreeMap::new();
    for number in 0..letters.len().pow((rows * columns) as u32) {
        let at =
            |cell: usize| letters[number / letters.len().pow(cell as u32) % letters.len()].clone();
        let tiles: Tiles =
            (0..rows).map(|row| (0..columns).map(|it| at(row * columns + it)).collect()).collect();
        if first_image(&tiles) == tiles {
            let written = tiles.iter().map(|row| format!("[{}]/", row.join("][")));
            let reference = Reference { board: &board(&String::from_iter(written)), rules };
            scores.insert(tiles, reference.solve(words.iter().map(String::as_str)).values().sum());
        }
    }
    scores
}

fn proved(proof: Proof) -> Vec<Tiles> {
    proof.run(|_, _| {}).unwrap().iter().map(tiles_of).collect()
}

/// Words, and a size at which their letters make only some thousands of boards.
fn any_small_world() -> impl Strategy<Value = (Vec<String>, (usize, usize))> {
    let worlds = select(vec![
        ("[aestn]{1,5}", (2, 2)),
        ("[a-r]{1,3}", (1, 3)),
        ("(qu|[qaist]){1,4}", (2, 2)),
        ("(qu|[aqs]){1,5}", (3, 2)),
        ("[aest]{2,6}", (2, 3)),
        ("[aet]{2,6}", (1, 6)),
        ("[ab]{2,7}", (3, 3)),
        ("[est]{1,3}", (1, 1)),
        // Past 12 cells the classes are cut finer, and each letter here is a range of its own.
        ("[ab]{5,9}", (13, 1)),
    ]);
    worlds.prop_flat_map(|(word, size)| {
        (prop::collection::vec(prop::string::string_regex(word).unwrap(), 1..25), Just(size))
    })
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_proof_lists_the_boards_that_brute_force_does(
        (words, size) in any_small_world(),
        mut rules in any_rules(),
        is_qu in any::<bool>(),
        share in 0..=101u64,
        shards in 1..5usize,
    ) {
        rules.reuse = false;
        rules.lone_q = Some(if is_qu { LoneQ::Qu } else { LoneQ::Q });
        if rules.moves == Moves::Straight {
            rules.moves = Moves::Orthogonal;
        }
        let scores = every_board(&words, rules, size);
        let at_least = (scores.values().max().unwrap() * share).div_ceil(100);
        let mut wanted = Vec::from_iter(scores.iter().filter(|it| *it.1 >= at_least).map(|it| it.0.clone()));
        let dictionary = dictionary(&words);
        let proof = || Proof::new(&dictionary, rules, size, at_least).unwrap();

        let mut sharded = Vec::from_iter((1..=shards).flat_map(|it| proved(proof().shard(it, shards).unwrap())));
        sharded.sort();
        prop_assert_eq!(&sharded, &wanted);
        wanted.sort_by_key(|tiles| std::cmp::Reverse(scores[tiles]));
        prop_assert_eq!(proved(proof()), wanted);
    }
}

#[test]
fn points_past_sixteen_bits_are_proved_too() {
    let words = dictionary(["at", "sat", "tea", "east", "seat", "set"]);
    let rules = Rules::from_toml("min-length = 2\nlength-points = [1, 70001, 900001]").unwrap();
    let at_least =
        |score| Proof::new(&words, rules, (2, 2), score).unwrap().run(|_, _| {}).unwrap();
    let mut solver = gridlex::Solver::new(&words, rules);
    let scores = Vec::from_iter(at_least(0).iter().map(|it| solver.totals(it).unwrap().score));
    // Four letters make 55 boards, and the best has every word.
    assert_eq!((scores.len(), scores[0]), (55, 1 + 3 * 70_001 + 2 * 900_001));
    for &least in &scores {
        assert_eq!(at_least(least).len(), scores.iter().filter(|&&it| it >= least).count());
    }
}

#[test]
fn what_cannot_be_proved_is_refused() {
    let refusal = |dictionary: &Dictionary, rules, size| {
        let error = Proof::new(dictionary, rules, size, 1).unwrap_err();
        (error.kind(), error.message().settings().next())
    };
    let few = dictionary(["cat"]);
    let classic = Rules::classic();
    let (mut reuse, mut either) = (classic, classic);
    reuse.reuse = true;
    either.lone_q = Some(LoneQ::Either);
    let input = |setting| (ErrorKind::Input, Some(setting));
    assert_eq!(refusal(&few, reuse, (2, 2)), input(Setting::Rules));
    assert_eq!(refusal(&few, "word-search".parse().unwrap(), (2, 2)), input(Setting::Rules));
    assert_eq!(refusal(&few, either, (2, 2)), input(Setting::LoneQ));
    for size in [(0, 3), (3, 6), (usize::MAX, 2)] {
        assert_eq!(refusal(&few, classic, size), (ErrorKind::Limit, Some(Setting::Size)));
    }
    let wide = crate::dictionary_in("ja", ('あ'..='ん').map(String::from));
    assert_eq!(refusal(&wide, classic, (2, 2)), (ErrorKind::Limit, Some(Setting::Dictionary)));
    for (number, count) in [(0, 2), (3, 2), (1, 0)] {
        assert!(Proof::new(&few, classic, (2, 2), 1).unwrap().shard(number, count).is_err());
    }
}

fn small_proof(at_least: u64) -> Proof {
    let words = ["tea", "eat", "sea", "seat", "east", "tease", "state", "tastes", "set", "sat"];
    Proof::new(&dictionary(words), Rules::classic(), (2, 3), at_least).unwrap()
}

#[test]
fn a_progress_file_that_ends_anywhere_gives_the_same_boards() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress");
    let resumed = || small_proof(9).with_progress_file(&path).unwrap();
    let all = proved(small_proof(9));
    assert!(all.len() > 5);
    assert_eq!(proved(resumed()), all);
    let whole = std::fs::read(&path).unwrap();
    for length in (0..whole.len()).step_by(5) {
        std::fs::write(&path, &whole[..length]).unwrap();
        assert_eq!(proved(resumed()), all, "cut at {length}");
        assert_eq!(resumed().parts_left(), 0);
        assert_eq!(proved(resumed()), all);
    }
    // A line that is damaged is searched again, and one that is repeated counts once.
    let text = String::from_utf8(whole).unwrap();
    let (heading, parts) = text.split_once('\n').unwrap();
    std::fs::write(&path, format!("{heading}\n{}", parts.replacen(",0", ",1", 1).repeat(2)))
        .unwrap();
    assert_eq!(resumed().parts_left(), 1);
    assert_eq!(proved(resumed()), all);
}

#[test]
fn a_cancelled_proof_keeps_the_parts_that_it_finished() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress");
    let resumed = || small_proof(9).with_progress_file(&path).unwrap();
    let done = Arc::new(AtomicU64::new(0));
    let watched = done.clone();
    let proof = resumed().with_cancel(Cancel::when(move || watched.load(Ordering::Relaxed) == 5));
    let ended = on_threads(1, || proof.run(|parts, _| done.store(parts, Ordering::Relaxed)));
    assert_eq!(ended.unwrap_err().kind(), ErrorKind::Cancelled);
    assert_eq!(resumed().parts_left(), small_proof(9).parts_left() - 5);
    assert_eq!(proved(resumed()), proved(small_proof(9)));
}

#[test]
fn the_progress_of_another_proof_is_refused_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress");
    let running = small_proof(9).with_progress_file(&path).unwrap();
    let refuses = |proof: Proof, cause: &str| {
        let before = std::fs::read(&path).unwrap();
        let error = proof.with_progress_file(&path).unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains("progress"), "{error}");
        assert_eq!(std::fs::read(&path).unwrap(), before);
    };
    refuses(small_proof(9), "another run");
    proved(running);
    refuses(small_proof(8), "another score (9)");
    refuses(small_proof(9).shard(1, 2).unwrap(), "another shard (1/1)");
    let of = |rules, size| Proof::new(&dictionary(["tea"]), rules, size, 9).unwrap();
    refuses(of(Rules::classic(), (3, 2)), "another size (2x3)");
    refuses(of(Rules::classic(), (2, 3)), "another dictionary");

    let changes: [fn(&mut Rules); 4] = [
        |rules| rules.wrap = true,
        |rules| rules.min_length = 2,
        |rules| rules.moves = Moves::Orthogonal,
        |rules| rules.lone_q = Some(LoneQ::Q),
    ];
    std::fs::remove_file(&path).unwrap();
    proved(of(Rules::classic(), (2, 3)).with_progress_file(&path).unwrap());
    for change in changes {
        let mut rules = Rules::classic();
        change(&mut rules);
        refuses(of(rules, (2, 3)), "other rules");
    }
    std::fs::write(&path, "my notes\n").unwrap();
    refuses(small_proof(9), "not the progress of a proof");
}

#[test]
fn an_estimate_scales_its_samples_up() {
    let proof = Proof::new(&common(), Rules::classic(), (2, 3), 60).unwrap();
    let estimate = proof.estimate(Duration::ZERO, |_| {}).unwrap();
    assert_eq!((estimate.samples.len(), estimate.parts as u64), (8, proof.parts_left()));
    let sum: f64 = estimate.samples.iter().map(|sample| sample.seconds).sum();
    assert!(
        (estimate.seconds / sum - estimate.parts as f64 / 8.0).abs() < 1e-9 && estimate.error > 0.0
    );
    let classes = BTreeSet::from_iter(
        estimate.samples.iter().flat_map(|it| &it.letters).map(|it| it.concat()),
    );
    let has_vowels = |class: &&String| "aeiou".chars().all(|vowel| class.contains(vowel));
    assert!(
        !classes.iter().find(has_vowels).unwrap().contains(['t', 'r', 'n', 'l']),
        "{classes:?}"
    );

    let whole = proof.estimate(Duration::MAX, |_| {}).unwrap();
    assert_eq!((whole.samples.len(), whole.error), (whole.parts, 0.0));
}
