//! The speed of `solve` in bulk and on large boards.

use std::io::Write;
use std::time::Instant;

use gridlex::{
    Board, BoardParser, Dictionary, Engine, ListOptions, LoneQ, Moves, Rules, Solver, TextReader,
};

use crate::inputs::Inputs;
use crate::race::{Runner, compare, cycles_per_second, race};

fn open(path: &str) -> Dictionary {
    Dictionary::open(path, &ListOptions::default()).expect("the dictionary opens")
}

/// The sum of the scores in summary lines.
fn checksum(runner: &Runner) -> u64 {
    runner.output().lines().filter_map(|line| line.split('\t').nth(2)?.parse::<u64>().ok()).sum()
}

/// The kernel's search states for a batch.
fn states(boards: &str, dictionary: &Dictionary, rules: Rules) -> f64 {
    let mut solver =
        Solver::new(dictionary, rules).with_engine(Engine::Portable).expect("it runs anywhere");
    let mut parser = BoardParser::new(dictionary.language(), &rules);
    for line in std::fs::read_to_string(boards).expect("the batch is readable").lines() {
        solver.totals(&parser.parse(line).expect("it is a board")).expect("it is solvable");
    }
    solver.steps() as f64
}

pub fn batch(inputs: &Inputs) {
    let words = &inputs.words;
    let dictionary = open(&inputs.words);
    println!("clock: {:.2} GHz", cycles_per_second() / 1e9);
    for (name, side, count, boards) in [
        ("4x4 dice", 4, 300_000, inputs.rolls(4, 300_000)),
        ("5x5 dice", 5, 100_000, inputs.rolls(5, 100_000)),
        ("4x4 rich", 4, 100_000, inputs.rich("perslatgsineters", 100_000)),
        ("5x5 rich", 5, 30_000, inputs.rich("ligdrmanesietildsracsepes", 30_000)),
    ] {
        let totals =
            |options: &str| format!("solve --batch {boards} -d {words} --summary {options}");
        let own_path =
            std::env::current_exe().expect("the benchmark has a path").display().to_string();
        // The textbook solver is so slow that it runs once, for its time and its checksum together.
        let started = Instant::now();
        let sum = checksum(&Runner::new("textbook", [&own_path, "textbook", words, &boards]));
        let textbook = started.elapsed().as_secs_f64();
        let mut runners = vec![
            Runner::gridlex("totals", &totals("--threads 1")),
            Runner::gridlex("two threads", &totals("--threads 2")),
        ];
        let solver = |engine| Solver::new(&dictionary, Rules::classic()).with_engine(engine).ok();
        // The first that runs here is the one that was timed already.
        let engines = [Engine::Avx512, Engine::Avx2, Engine::Simd128, Engine::Portable];
        for engine in engines.into_iter().filter(|&engine| solver(engine).is_some()).skip(1) {
            let options = format!("--threads 1 --engine {engine}");
            runners.push(Runner::gridlex(&engine.to_string(), &totals(&options)));
        }
        assert!(runners.iter().all(|runner| checksum(runner) == sum), "the solvers disagree");
        runners.extend(Runner::release(&totals("--threads 1")));
        runners.extend(Runner::peer("GRIDLEX_BATCH_PEER", &boards, side));
        let states = states(&boards, &dictionary, Rules::classic()) / f64::from(count);
        println!(
            "\n{name}: {count} boards, {states:.0} states each, checksum {sum}, textbook {textbook:.1} s"
        );
        compare(&runners, 5);
    }
}

/// Batches with every word printed, and batches too small to sweep.
pub fn output(inputs: &Inputs) {
    for (label, boards, options, rounds) in [
        ("every word", inputs.rolls(4, 300_000), "", 5),
        ("every word, rich", inputs.rich("perslatgsineters", 30_000), "", 5),
        ("JSON", inputs.rolls(4, 50_000), "--format json", 5),
        ("CSV", inputs.rolls(4, 50_000), "--format csv", 5),
        ("totals of 100", inputs.rolls(4, 100), "--summary", 40),
        ("totals of 5,000", inputs.rolls(4, 5_000), "--summary", 30),
    ] {
        let arguments = |threads| {
            format!("solve --batch {boards} -d {} {options} --threads {threads}", inputs.words)
        };
        let mut runners = vec![
            Runner::gridlex(label, &arguments(1)),
            Runner::gridlex("two threads", &arguments(2)),
        ];
        runners.extend(Runner::release(&arguments(1)));
        println!();
        compare(&runners, rounds);
    }
}

pub fn variants(inputs: &Inputs) {
    let classic = Rules::classic();
    let changed = |change: fn(&mut Rules)| {
        let mut rules = classic;
        change(&mut rules);
        rules
    };
    let english = inputs.compiled(&inputs.words, "en");
    let variants = [
        ("classic 4x4", english.clone(), 4, "", classic),
        ("6x6, long tiles and holes", english.clone(), 6, "", classic),
        ("Q as q", english.clone(), 4, "--q q", changed(|rules| rules.lone_q = Some(LoneQ::Q))),
        (
            "Q as either",
            english.clone(),
            4,
            "--q either",
            changed(|rules| rules.lone_q = Some(LoneQ::Either)),
        ),
        ("wrap", english.clone(), 4, "--wrap", changed(|rules| rules.wrap = true)),
        (
            "orthogonal",
            english,
            4,
            "--moves orthogonal",
            changed(|rules| rules.moves = Moves::Orthogonal),
        ),
        ("French", inputs.compiled("/usr/share/dict/french", "fr"), 4, "", classic),
        ("German", inputs.compiled("/usr/share/dict/ngerman", "de"), 4, "", classic),
        ("Spanish", inputs.compiled("/usr/share/dict/spanish", "es"), 4, "", classic),
        ("Russian", inputs.compiled("/usr/share/hunspell/ru_RU.dic", "ru"), 4, "", classic),
    ];
    let mut runners = Vec::new();
    let mut work = Vec::new();
    for (index, (label, path, side, options, rules)) in variants.into_iter().enumerate() {
        let Some(path) = path else {
            println!("{label}: skipped, since its word list is not installed");
            continue;
        };
        // About as many states in each, so that loading the dictionary weighs the same.
        let count = match (side, rules.moves) {
            (_, Moves::Orthogonal) => 2_000_000,
            (4, _) if !rules.wrap => 500_000,
            _ => 120_000,
        };
        let boards = Runner::gridlex(
            "",
            &format!("generate --seed 1 --size {side}x{side} --count {count} -d {path} {options}"),
        );
        let boards = inputs.file(&format!("variant-{index}.txt"), &boards.output());
        work.push((states(&boards, &open(&path), rules), f64::from(count)));
        runners.push(Runner::gridlex(
            label,
            &format!("solve --batch {boards} --summary --threads 1 -d {path} {options}"),
        ));
    }
    let times = race(&runners, 5);
    for ((runner, time), (states, count)) in runners.iter().zip(&times).zip(&work) {
        let cost = time / states;
        let classic_cost = times[0] / work[0].0;
        println!(
            "{:<28} {:>6.0} states/board {:>5.2} ns/state {:>5.2}x classic",
            runner.label,
            states / count,
            cost * 1e9,
            cost / classic_cost
        );
    }
}

pub fn large(inputs: &Inputs) {
    let board = inputs.large(1000);
    let ours = |label, threads| {
        Runner::gridlex(label, &format!("solve {board} -d {} --threads {threads}", inputs.words))
    };
    let mut runners = Vec::from_iter(Runner::peer("GRIDLEX_LARGE_PEER", &board, 1000));
    runners.extend([ours("1000x1000, two threads", 2), ours("1000x1000, one thread", 1)]);
    runners.extend(Runner::release(&format!("solve {board} -d {} --threads 2", inputs.words)));
    let straight = format!("solve {board} -d {} --threads 2 --moves straight", inputs.words);
    runners.push(Runner::gridlex("straight lines, two threads", &straight));
    println!("checksum: {} words", ours("", 2).output().lines().count());
    compare(&runners, 7);
}

pub fn scaling(inputs: &Inputs) {
    let words = &inputs.words;
    let pair = |what: &str, command: &str, files: [String; 2]| {
        let runner = |size, file| {
            Runner::gridlex(&format!("{size} {what}"), &format!("{command} {file} -d {words}"))
        };
        compare(&[runner("1x", &files[0]), runner("10x", &files[1])], 3);
    };
    pair("cells", "solve --summary", [1000, 3163].map(|side| inputs.large(side)));
    pair(
        "boards, totals",
        "solve --summary --batch",
        [300_000, 3_000_000].map(|count| inputs.rolls(4, count)),
    );
    pair(
        "boards, JSON",
        "solve --format json --batch",
        [10_000, 100_000].map(|count| inputs.rolls(4, count)),
    );
    pair(
        "guesses",
        "check pers/latg/sine/ters --words",
        [1_000_000, 10_000_000].map(|count| inputs.guesses(count)),
    );
}

/// Reading and writing are the only work of a batch that one thread does for all. This times them
/// against the rest, and applies Amdahl's law.
pub fn serial_share(inputs: &Inputs) {
    let boards = inputs.rolls(4, 300_000);
    let dictionary = open(&inputs.words);
    let best = |work: &mut dyn FnMut()| {
        let mut time = |_| {
            let started = Instant::now();
            work();
            started.elapsed().as_secs_f64()
        };
        (0..5).map(&mut time).fold(f64::MAX, f64::min)
    };
    let reading = best(&mut || {
        let mut reader = TextReader::open(&boards).expect("the batch opens");
        while reader.next_lines().expect("it is text").is_some() {}
    });
    let text = std::fs::read_to_string(&boards).expect("the batch is readable");
    let mut parser = BoardParser::new(dictionary.language(), &Rules::classic());
    let mut board = Board::default();
    let parsing = best(&mut || {
        text.lines().for_each(|line| parser.parse_into(line, &mut board).expect("it is a board"))
    });
    let loading = best(&mut || {
        Solver::new(&open(&inputs.words), Rules::classic()).warm_up().expect("it unpacks")
    });
    println!("loading the dictionary, once: {:.0} ms", loading * 1e3);
    for (label, options) in [("totals", "--summary"), ("every word", "")] {
        let runner = Runner::gridlex(
            label,
            &format!("solve --batch {boards} -d {} --threads 1 {options}", inputs.words),
        );
        let output = runner.output();
        let writing = best(&mut || {
            let mut file =
                std::fs::File::create(inputs.path("written.txt")).expect("the folder is writable");
            output
                .as_bytes()
                .chunks(64 << 10)
                .for_each(|chunk| file.write_all(chunk).expect("there is room"));
        });
        let whole = race(&[runner], 5)[0] - loading + writing;
        let speedup =
            |cores: f64| whole / (reading + writing + (whole - reading - writing) / cores);
        let [reading, parsing, writing] =
            [reading, parsing, writing].map(|time| 100.0 * time / whole);
        println!(
            "{label}: reading {reading:.1}%, parsing {parsing:.1}% (parallel), writing to a file {writing:.1}%; \
             that allows {:.1}x on 16 cores and {:.1}x on 64",
            speedup(16.0),
            speedup(64.0)
        );
    }
}
