use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::classes::LetterRange;
use super::problem::Problem;
use super::search::Search;
use super::terms::TermLister;
use super::tree::{Arena, Node, TreeBuilder};
use crate::generate::Face;
use crate::{Dictionary, ListOptions, Rules, Solver};

/// What a [`Problem`] is made from.
type Task = (Dictionary, Rules, (usize, usize), u64);

fn problem_of((dictionary, rules, size, at_least): Task) -> Problem {
    Problem::new(&dictionary, rules, size, at_least).unwrap()
}

fn any_task() -> impl Strategy<Value = Task> {
    let sizes = prop::sample::select(vec![(1, 4), (2, 2), (2, 3), (3, 2)]);
    // The last gives bounds that do not fit their 16 bits.
    let points = prop::sample::select(vec!["[1, 1, 2, 3]", "[1]", "[3, 0, 7]", "[9000, 50000]"]);
    let words = prop::collection::vec("[aestn]{2,5}", 1..150);
    (words, sizes, points, any::<bool>(), 0..40u64).prop_map(
        |(words, size, points, wrap, at_least)| {
            let options = ListOptions::default();
            let dictionary =
                Dictionary::read("words", words.join("\n").as_bytes(), &options).unwrap();
            let rules = format!("min-length = 2\nwrap = {wrap}\nlength-points = {points}");
            (dictionary, Rules::from_toml(&rules).unwrap(), size, at_least)
        },
    )
}

/// Fixes each cell with no pruning, and checks each bound on the way against the best board below.
fn best_below(
    problem: &Problem,
    (arena, solver): (&mut Arena, &mut Solver),
    node: Node,
    ranges: &[LetterRange],
    faces: &mut [Face],
) -> u64 {
    let Some((range, later)) = ranges.split_first() else {
        return solver.totals(&problem.board_of(faces)).unwrap().score;
    };
    let mut best = 0;
    for digit in range.digits() {
        let merged = arena.fix(node, digit, faces.len() - later.len(), 0).unwrap();
        faces[problem.layout.cells[faces.len() - ranges.len()]] =
            problem.classes.letter(range.class, digit);
        let score = best_below(problem, (arena, solver), merged, later, faces);
        assert!(u64::from(merged.bound) >= score.min(u16::MAX.into()));
        best = best.max(score);
    }
    assert!(u64::from(node.bound) >= best.min(u16::MAX.into()));
    best
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_board_of_a_class_scores_more_than_its_bound(task in any_task()) {
        let problem = problem_of(task);
        let Problem { patterns, layout, .. } = &problem;
        let mut solver = Solver::new(&problem.dictionary, problem.rules);
        for part in 0..problem.part_count() {
            let in_reading_order = problem.ranges(part);
            let ranges = Vec::from_iter(layout.cells.iter().map(|&cell| in_reading_order[cell]));
            let lister = TermLister { patterns, neighbours: &layout.neighbours, ranges: &ranges, most: usize::MAX, go_on: &|| Ok(()) };
            let mut terms = Vec::new();
            prop_assert!(lister.list(&mut terms).unwrap());
            let mut arena = Arena::default();
            let root = TreeBuilder::default().build(&mut terms, ranges.len(), &patterns.points, &mut arena);
            best_below(&problem, (&mut arena, &mut solver), root, &ranges, &mut vec![0; ranges.len()]);
        }
    }

    #[test]
    fn a_part_that_is_cut_up_for_memory_has_the_same_boards(task in any_task(), most in 0..200usize) {
        let problem = problem_of(task);
        let mut whole = Search::new(&problem, &|| Ok(()));
        let mut cut = Search::new(&problem, &|| Ok(()));
        cut.most_terms = most;
        for part in 0..problem.part_count() {
            prop_assert_eq!(cut.run(part).unwrap(), whole.run(part).unwrap());
        }
    }
}
