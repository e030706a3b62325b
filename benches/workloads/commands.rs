//! The speed of everything but bulk solving, each against a yardstick that is listed first.

use std::path::Path;

use crate::inputs::Inputs;
use crate::race::{PROGRAM, Runner, compare, race};

const DUTCH: &str = "/usr/share/dict/dutch";
const BEST_BOARD: &str = "pers/latg/sine/ters";

fn beside_release(runners: impl IntoIterator<Item = Runner>, arguments: &str) -> Vec<Runner> {
    runners.into_iter().chain(Runner::release(arguments)).collect()
}

pub fn single(inputs: &Inputs) {
    let compiled = inputs.compiled(&inputs.words, "en").expect("the word list is readable");
    let case = format!("{}10\n{}", "AAAAA\n".repeat(5), "AAAAAAAAAB\n".repeat(10));
    let cases = inputs.file("judge.txt", &format!("50\n{}", case.repeat(50)));
    let runners = [
        Runner::gridlex("--version", "--version"),
        Runner::gridlex("solve, a dice roll", "solve snrt/oiel/eqtt/rsat"),
        Runner::gridlex("solve, the best board", &format!("solve {BEST_BOARD}")),
        Runner::gridlex(
            "solve, the best board, mapped file",
            &format!("solve {BEST_BOARD} -d {compiled}"),
        ),
        Runner::gridlex(
            "solve, the best board, as text",
            &format!("solve {BEST_BOARD} --format text"),
        ),
        Runner::gridlex("judge, 50 boards of A", &format!("judge {cases}")),
    ];
    compare(&beside_release(runners, &format!("solve {BEST_BOARD}")), 300);
}

pub fn languages(_: &Inputs) {
    let mut runners = vec![Runner::gridlex("--version", "--version")];
    for language in ["fr", "de", "es", "nl"] {
        let roll = Runner::gridlex("", &format!("generate --lang {language} --seed 1")).output();
        for (name, board) in [("a roll", roll.as_str()), ("a rich board", BEST_BOARD)] {
            let command = format!("solve {board} --lang {language} --format json");
            runners.push(Runner::gridlex(&format!("{language}, {name}"), &command));
        }
    }
    compare(&runners, 200);
}

pub fn questions(_: &Inputs) {
    for board in ["snrt/oiel/eqtt/rsat", BEST_BOARD] {
        let questions = [
            "--top 10 --format text",
            "--sort length",
            "--pattern *ing",
            "--starts B1",
            "--through B2",
            "--only familiar",
            "--family-safe",
            "--all-paths",
            "--tiles",
            "--define",
            "--hints",
        ];
        let ask = |question| Runner::gridlex(question, &format!("solve {board} {question}"));
        let mut runners = vec![Runner::gridlex("--version", "--version")];
        runners.extend(questions.map(ask));
        runners.push(Runner::gridlex("check --path", &format!("check {board} --path A1,B1,C1")));
        println!("\n{board}");
        compare(&runners, 150);
    }
}

pub fn blanks(inputs: &Inputs) {
    let compiled = inputs.compiled(&inputs.words, "en").expect("the word list is readable");
    for (form, dictionary) in [("compiled", &compiled), ("word list", &inputs.words)] {
        let runner = |label, command| {
            Runner::gridlex(&format!("{label}, {form}"), &format!("{command} -d {dictionary}"))
        };
        compare(
            &[
                runner("dict list", "dict list"),
                runner("4x4 of blanks", "solve ????/????/????/????"),
            ],
            15,
        );
    }
    let hard = |label, game| Runner::gridlex(label, &format!("solve {game} -d {compiled}"));
    compare(
        &[
            hard("eleven blanks", "iki?/?h?w/????/??r?"),
            hard("sixteen, ruzzle", "????/????/????/???? --rules ruzzle"),
            hard("twelve, ruzzle, wrapped", "a???/??:tl?i/?e??:tl/???v:dl --rules ruzzle --wrap"),
        ],
        2,
    );
}

pub fn check(inputs: &Inputs) {
    let guesses = inputs.guesses(1_000_000);
    // awk would keep a carriage return as part of each word.
    let list = std::fs::read_to_string(&inputs.words)
        .expect("the word list is readable")
        .replace('\r', "");
    let words = inputs.file("words.txt", &list);
    let runners = [
        Runner::new(
            "awk hash lookup",
            ["awk", "NR==FNR{a[$0];next}{print $0, ($0 in a)}", &words, &guesses],
        ),
        Runner::gridlex(
            "check, a million guesses",
            &format!("check {BEST_BOARD} --words {guesses} -d {words}"),
        ),
        Runner::gridlex(
            "the same with the built-in en",
            &format!("check {BEST_BOARD} --words {guesses}"),
        ),
        Runner::gridlex("dict check", &format!("dict check --words {guesses} -d {words}")),
    ];
    compare(&beside_release(runners, &format!("dict check --words {guesses} -d {words}")), 7);
}

pub fn triage(inputs: &Inputs) {
    let typos = inputs.misspellings(10_000);
    let suggest = format!("dict check --suggest --words {typos}");
    let mut runners = vec![
        Runner::gridlex("--suggest, 10,000 misspellings", &suggest),
        Runner::gridlex("the same on one thread", &format!("{suggest} --threads 1")),
    ];
    if Path::new("/usr/share/hunspell/en_US.dic").exists() {
        // Hunspell would take minutes for them all, so it gets a tenth, once.
        let tenth = format!("head -n 1000 {typos} | hunspell -a -d en_US");
        let seconds = 10.0 * race(&[Runner::shell("", &tenth)], 1)[0];
        println!("{:<38} {:>9.2} ms", "hunspell -a, ten times 1,000", seconds * 1e3);
    }
    compare(&runners, 3);

    runners = ["", "--suggest", "--flags"]
        .map(|option| {
            Runner::gridlex(&format!("one word {option}"), &format!("dict check freind {option}"))
        })
        .into();
    compare(&runners, 150);

    for (label, guesses) in
        [("a game's log", inputs.game_log(5_000_000)), ("evenly spread", inputs.guesses(5_000_000))]
    {
        println!("\nfive million guesses, {label}");
        let by_hand = format!("export LC_ALL=C; sort {guesses} | uniq -c");
        let unique = format!("dict check --unique --words {guesses}");
        compare(
            &[Runner::shell("sort | uniq -c", &by_hand), Runner::gridlex("--unique", &unique)],
            3,
        );
    }
}

pub fn build(inputs: &Inputs) {
    if !Path::new(DUTCH).exists() {
        return println!("skipped, since Debian's wdutch is not installed");
    }
    let command = format!("dict build {DUTCH} --lang nl -o {}", inputs.path("nl.glx"));
    let runners = [
        Runner::new("sort -u", ["env", "LC_ALL=C", "sort", "-u", DUTCH]),
        Runner::gridlex("dict build, Dutch", &command),
    ];
    compare(&beside_release(runners, &command), 15);
}

pub fn lists(inputs: &Inputs) {
    let [old, new] = inputs.overlapping_lists(300_000);
    let sorted = |list: &str| format!("LC_ALL=C sort -u {list} > {list}.sorted");
    let by_hand =
        format!("{}; {}; LC_ALL=C comm -3 {old}.sorted {new}.sorted", sorted(&old), sorted(&new));
    let diff = format!("dict diff {old} {new}");
    compare(
        &[
            Runner::shell("sort and comm", &by_hand),
            Runner::gridlex("dict diff", &diff),
            Runner::gridlex("dict diff, one thread", &format!("{diff} --threads 1")),
        ],
        15,
    );
    for list in [inputs.words.as_str(), DUTCH].into_iter().filter(|list| Path::new(list).exists()) {
        let command = format!("dict info -d {list}");
        let mut runners = Vec::from_iter(Runner::release(&command));
        runners.push(Runner::gridlex(
            &format!("reading {}", list.rsplit('/').next().unwrap_or(list)),
            &command,
        ));
        compare(&runners, 25);
    }
    for (name, language) in [("de_DE", "de"), ("pl_PL", "pl"), ("hu_HU", "hu")] {
        let stems = format!("/usr/share/hunspell/{name}.dic");
        // Hungarian is refused, and that should be quick too.
        let build = format!(
            "{PROGRAM} dict build {stems} --lang {language} -o {} || true",
            inputs.path("hunspell.glx")
        );
        if Path::new(&stems).exists() {
            compare(&[Runner::shell(&format!("dict build, Hunspell's {name}"), &build)], 3);
        }
    }
}

pub fn jobs(inputs: &Inputs) {
    let teacher = format!(
        "{PROGRAM} generate --seed 1 --count 30 --size 5x5 --include friend,because,people,school --family-safe \
         | {PROGRAM} key --batch - --family-safe -o {}",
        inputs.path("week.pdf")
    );
    let year =
        "generate --seed 1 --count 365 --word-count 120..160 --longest 8 --all-tiles --format json";
    let shaped = "generate --seed 1 --count 365 --rules squaredle --shape .xxx./xxxxx/xx.xx/xxxxx/.xxx. \
        --common en-common --word-count 40..60 --longest 8 --all-tiles --family-safe --format json";
    let million = format!("solve --summary --batch {}", inputs.rolls(4, 1_000_000));
    let runners = [
        Runner::gridlex("a million dice rolls", &million),
        Runner::shell("30 puzzles and keys as PDF", &teacher),
        Runner::gridlex("365 daily boards", year),
        Runner::gridlex("365 shaped boards", shaped),
    ];
    compare(&beside_release(runners, &million), 3);
}

pub fn printing(inputs: &Inputs) {
    let class_set = |kind| {
        let words = "--words tests/fixtures/manual/spellings.csv --seed 1 --count 30 --per-page 2";
        let command = format!("worksheet {words} --kind {kind} -o {}", inputs.path("set.pdf"));
        Runner::gridlex(&format!("30 worksheets, {kind}"), &command)
    };
    compare(&["straight", "winding", "cover"].map(class_set), 5);
    let book = |count: usize| {
        let lists = inputs.themes(count);
        let command =
            format!("book {lists} --paper 6x9in --seed 1 --quiet -o {}", inputs.path("book.pdf"));
        Runner::gridlex(&format!("a book of {count} lists"), &command)
    };
    compare(&[book(40)], 5);
    compare(&[book(10_000)], 1);
    for format in ["svg", "pdf"] {
        let command = format!("key --batch {} --format {format}", inputs.rolls(4, 10_000));
        let runner = Runner::gridlex(&format!("10,000 keys as {format}"), &command);
        compare(&beside_release([runner], &command), 1);
    }
}

pub fn stats(inputs: &Inputs) {
    let batch = format!("--batch {} -d {} --threads 1", inputs.rolls(4, 300_000), inputs.words);
    let totals = Runner::gridlex("totals", &format!("solve {batch} --summary"));
    compare(&[totals, Runner::gridlex("stats", &format!("stats {batch} --format json"))], 5);
}
