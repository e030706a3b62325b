//! Users' text stays text.

use crate::{Folder, PROGRAM, finish};

const HOSTILE: [&str; 6] =
    ["=1+1", "@SUM(A1)", "a\u{1b}[31m", "b\u{9b}31m", "c\u{202E}d", "e\"f\\"];

fn assert_inert(text: &str) {
    let is_live = |c: char| c.is_control() && c != '\n' && c != '\t' || c == '\u{202E}';
    assert!(!text.contains(is_live), "{text:?}");
}

fn assert_no_formula(csv: &str) {
    for delimiter in [b',', b';'] {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .flexible(true)
            .from_reader(csv.as_bytes());
        for record in reader.records() {
            assert!(
                !record.unwrap().iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])),
                "{csv}"
            );
        }
    }
}

#[test]
fn guesses_and_players_are_inert_in_every_format() {
    let folder = Folder::new();
    folder.write("guesses.txt", HOSTILE.join("\n"));
    folder.write("round.csv", format!("-2+3,\"x;=1\",z\u{1b}c\n{}\n", HOSTILE[..5].join("\n")));
    for command in [
        "check ca/ts --words guesses.txt",
        "dict check --words guesses.txt",
        "tally ca/ts round.csv",
    ] {
        for format in ["text", "plain", "csv", "json"] {
            let run = folder.run(&format!("{command} --format {format}"));
            assert!(run.status < 2, "{run:?}");
            assert_inert(&run.out);
        }
        assert_no_formula(&folder.run(&format!("{command} --format csv")).out);
    }
    let json = folder.run("check ca/ts --words guesses.txt --format json").out;
    let guess = |line| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["guess"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    assert_eq!(json.lines().map(guess).collect::<Vec<_>>(), HOSTILE);
}

#[test]
fn names_and_values_are_inert_in_messages() {
    let folder = Folder::new();
    for text in &HOSTILE[2..5] {
        let option = format!("--{text}");
        let calls: [&[&str]; 6] = [
            &["solve", text],
            &["solve", "ca/ts", "-d", text],
            &["solve", "--lang", text],
            &["solve", &option],
            &[text],
            &["generate", "--include", text],
        ];
        for arguments in calls {
            let run =
                finish(folder.program(PROGRAM).args(arguments).env("CLICOLOR_FORCE", "1"), "");
            assert!(run.status == 2 && !run.err.contains(text), "{arguments:?}: {run:?}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_dictionary_name_is_inert() {
    let folder = Folder::new();
    folder.write("=a\u{1b}c", "cat\nit's\n");
    for format in ["text", "plain", "csv", "json"] {
        let run = folder
            .run(&format!("dict info -d =a\u{1b}c --format {format}").replace("-d ", "--dict="));
        assert_eq!(run.status, 0);
        assert_inert(&(run.out + &run.err));
    }
    assert_no_formula(&folder.run("dict info --dict==a\u{1b}c --format csv").out);
}
