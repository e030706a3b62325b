//! Output held against files.
//!
//! `tests/snapshots` is what people read, and `SNAPSHOTS=overwrite cargo test` renews it.
//! `tests/golden` is what programs read. It changes only by a break that `CHANGELOG.md` names.

use std::path::Path;

use snapbox::{Data, assert_data_eq};

use crate::Folder;

pub const COMMANDS: [&str; 26] = [
    "",
    "solve",
    "stats",
    "check",
    "tally",
    "find",
    "read",
    "cover",
    "prove",
    "judge",
    "key",
    "generate",
    "worksheet",
    "book",
    "rules",
    "dict",
    "dict build",
    "dict info",
    "dict list",
    "dict verify",
    "dict check",
    "dict diff",
    "dict lint",
    "completions",
    "man",
    "licences",
];

fn transcript(commands: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let folder = Folder::with_samples();
    let entry = |command: &str| {
        let run = folder.run(command);
        format!("$ gridlex {command}\n{}{}[exit {}]\n\n", run.out, run.err, run.status)
    };
    commands.into_iter().map(|command| entry(command.as_ref())).collect()
}

fn assert_snapshot(name: &str, actual: String) {
    assert_data_eq!(actual, Data::read_from(&Path::new("tests/snapshots").join(name), None).raw());
}

#[test]
fn help() {
    let text = transcript(COMMANDS.map(|command| format!("{command} --help")));
    assert_eq!(text.matches("Examples:").count(), COMMANDS.len());
    assert_snapshot("help.txt", text);
    assert_eq!(Folder::new().run("").out, Folder::new().run("--help").out);
}

#[test]
fn terminal_output() {
    let commands = [
        "solve snrt/oiel/eqtt/rsat -d en-common --format text",
        "solve ca:tlt/x?:dw. --rules ruzzle --min-length 4 -d en-common --paths --format text",
        "solve cote/urxe -d mots.txt --lang fr --format text",
        "solve 日本/語a --format text",
        "solve --batch boards.txt --summary --format text",
        "solve snrt/oiel/eqtt/rsat --top 5 --common en-common --format text",
        "solve cat/xts --common en-common --paths --format text",
        "solve cat/xts --max-length 3 --pattern ?a[tx] --define --all-paths --format text",
        "solve ca./ts[qu] --tiles --hints --format text",
        "solve --batch boards.txt --top 2 --define --format csv",
        "solve --batch boards.txt --pattern zzz --only bonus --format csv",
        "solve --batch boards.txt --sort length --top 3",
        "solve --batch boards.txt --tiles",
        "check cat/xs? --path A1,B1,C2 --define --format text",
        "stats --batch boards.txt --format text",
        "check ILAW/BNGE/IUAO/ASRL bingo --format text",
        "check ILAW/BNGE/IUAO/ASRL bungie --no-dictionary --format text",
        "check ILAW/BNGE/IUAO/ASRL bingo in ilnbia zebra sinus BINGO --format text",
        "tally ca/ts red.txt blue.txt --format text",
        "generate --seed 1 --format text",
        "dict info --format text",
        "key ca/ts",
        "key ca/ts --pages key --format md",
        "solve abcd/efg/hijk",
    ];
    assert_snapshot("terminal.txt", transcript(commands));
}

#[test]
fn drawn_keys() {
    let folder = Folder::with_samples();
    folder
        .write("list.txt", "cat\ncats\nacts\nquat\ncôté\ntact\n")
        .write("common.txt", "cat\ncats\n");
    for format in ["html", "svg"] {
        let options = "--rules ruzzle -d list.txt --common common.txt --title <Friday>";
        let run = folder.run(&format!("key ca:dl[qu]/ts./eo? {options} --format {format}"));
        // The style and the script are copies of their templates, and `tests/browser` tries them.
        let mut text = run.out;
        for (start, end) in [("<style>", "</style>"), ("<script>", "</script>")] {
            if let Some((from, to)) = text.find(start).zip(text.find(end)) {
                text.replace_range(from + start.len()..to, "");
            }
        }
        assert_snapshot(&format!("key.{format}"), text);
    }
}

#[test]
fn golden_output_is_reproduced() {
    for name in ["json", "csv", "plain", "generate", "paths"] {
        let golden = std::fs::read_to_string(format!("tests/golden/{name}.txt")).unwrap();
        let commands: Vec<_> =
            golden.lines().filter_map(|line| line.strip_prefix("$ gridlex ")).collect();
        assert!(commands.len() >= 5);
        for threads in ["1", "3"] {
            let option = format!(" --quiet --threads {threads}");
            let actual = transcript(commands.iter().map(|command| format!("{command}{option}")))
                .replace(&option, "");
            assert_eq!(actual, golden, "tests/golden/{name}.txt");
        }
    }
}

#[test]
fn completions_and_the_manual_page_cover_every_command() {
    let folder = Folder::new();
    for command in ["completions bash", "completions zsh", "completions fish", "man"] {
        let text = folder.run(command).out.replace("\\-", "-");
        assert!(
            ["tally", "verify", "family-safe", "no-dictionary"]
                .iter()
                .all(|name| text.contains(name)),
            "{command}"
        );
    }
}
