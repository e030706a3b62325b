//! Proving the best boards, and hunting for them.

use crate::inputs::Inputs;
use crate::race::{Runner, compare};

/// The 3x3 should take at most a third of the peer's time, and the goal is a tenth.
pub fn prove(inputs: &Inputs) {
    let proof = |options: &str| format!("prove {options} -d {}", inputs.words);
    let small = proof("--size 3x3 --at-least 500");
    let mut runners = vec![
        Runner::gridlex("3x3 at 500, one thread", &format!("{small} --threads 1")),
        Runner::gridlex("3x3 at 500, every core", &small),
    ];
    runners.extend(Runner::peer("GRIDLEX_PROOF_PEER", "", 3));
    compare(&runners, 1);
    for large in ["--size 3x4 --at-least 1500", "--size 4x4 --at-least 3500"] {
        let estimate = proof(&format!("{large} --estimate --time 60 --format text"));
        print!("{large}: {}", Runner::gridlex("", &estimate).output());
    }
}

/// With ENABLE2K, there are 32 such 4x4 boards, and ten such 5x5 are known.
pub fn maximize(inputs: &Inputs) {
    for (side, seconds, least) in [(4, 10, 3_500), (5, 40, 10_345)] {
        let found = |seed| {
            let hunt = format!(
                "generate --maximize score --size {side} --time {seconds} --count 100 --summary --seed {seed} -d {}",
                inputs.words
            );
            let boards = Runner::gridlex("", &hunt).output();
            let scores =
                boards.lines().filter_map(|line| line.rsplit('\t').next()?.parse::<u64>().ok());
            scores.filter(|&score| score >= least).count()
        };
        let counts = Vec::from_iter((1..=5).map(found));
        println!("{side}x{side} boards of {least} or more in {seconds} s, by seed: {counts:?}");
    }
}
