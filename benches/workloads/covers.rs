//! Solving puzzles like those of Strands, which `worksheet` lays.

use crate::inputs::Inputs;
use crate::race::{PROGRAM, Runner, compare};

/// Each has 48 letters, and its spanning phrase comes first.
const BANKS: [&str; 4] = [
    "pondlife egret heron minnow tadpole turtle cattail newt",
    "musiclessons cello clarinet flute violin trumpet banjo",
    "inthetoolbox hammer wrench pliers chisel level spanner",
    "weather drizzle thunder breeze blizzard sunshine sleet",
];

fn laid(name: &str, words: &str, options: &str, inputs: &Inputs) -> String {
    let command = format!("worksheet {words} {options} --kind cover --seed 1 --format json");
    inputs.file(&format!("cover-{name}.json"), &Runner::gridlex(name, &command).output())
}

/// A puzzle of 48 tiles should take well under a second, and no board more than a few.
pub fn covers(inputs: &Inputs) {
    for bank in BANKS {
        let (span, words) = bank.split_once(' ').expect("it has several words");
        let board = laid(span, words, &format!("--span {span} --size 8x6"), inputs);
        let count = bank.split(' ').count();
        let first = words.split(' ').next().expect("it has several words");
        let runners = [
            format!("--word-count {count}"),
            String::new(),
            format!("--include {first}"),
            "--top 10".to_owned(),
        ]
        .map(|options| {
            let command = format!("cover {board} --spanning {options}");
            Runner::gridlex(&format!("{span} {options}"), command.trim_end())
        });
        compare(&runners, 5);
    }
    let common =
        std::fs::read_to_string("dictionaries/en/common.txt").expect("it is in the source");
    let words = common.lines().filter(|word| (5..9).contains(&word.len()));
    let words = Vec::from_iter(words.step_by(300).take(40));
    let large = laid("large", &words.join(" "), "", inputs);
    let bank = inputs.file("cover-bank.txt", &words.join("\n"));
    let blanks = ["??????"; 8].join("/");
    // These may reach the budget with no set.
    let hard = |label, arguments: String| {
        Runner::shell(label, &format!("{PROGRAM} cover {arguments}; test $? != 1"))
    };
    let runners = [
        Runner::gridlex("40 words, from their list", &format!("cover {large} -d {bank}")),
        hard("the same from all of English", large),
        hard("48 blanks", format!("'{blanks}' --spanning")),
    ];
    compare(&runners, 2);
}
