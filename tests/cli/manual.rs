//! The commands in the README, the docs and the help really work.
//!
//! In a `console` block, each `$` line is run in a folder of sample files. Output shown under it
//! must match, with `...` for any lines. Every command of a pipeline must exit with 0, unless the
//! line ends in `# exit status N`. A block after `<!-- needs: PACKAGE -->` runs only on request.

use std::path::Path;

use snapbox::assert_data_eq;

use crate::{Folder, Run, finish};

fn shell(folder: &Folder, command: &str) -> Run {
    let run = finish(&mut folder.shell(command), "");
    let status =
        command.split_once("# exit status ").map_or(0, |(_, status)| status.parse().unwrap());
    assert_eq!(run.status, status, "{command}: {run:?}");
    run
}

fn run_blocks(with_needs: bool) -> usize {
    let pages = Path::new("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in pages
        .chain(["README.md".into()])
        .filter(|page| page.extension().is_some_and(|extension| extension == "md"))
    {
        let text = std::fs::read_to_string(page).unwrap();
        let folder = Folder::with_samples();
        for (at, fence) in text.match_indices("```console\n") {
            let needs = text[..at]
                .trim_end()
                .lines()
                .last()
                .is_some_and(|line| line.starts_with("<!-- needs:"));
            let block = format!(
                "\n{}",
                text[at + fence.len()..].split("```").next().unwrap().replace("\\\n", "")
            );
            for entry in block.split("\n$ ").skip(1).filter(|_| needs == with_needs) {
                let (command, shown) = entry.split_once('\n').unwrap_or((entry, ""));
                let run = shell(&folder, command);
                if !shown.trim().is_empty() {
                    assert_data_eq!(
                        format!("{}\n", (run.out + &run.err).trim_end()),
                        format!("{}\n", shown.trim_end())
                    );
                }
                count += 1;
            }
        }
    }
    count
}

#[test]
fn the_manual_is_true() {
    assert!(run_blocks(false) > 30);
}

#[test]
#[ignore = "needs GNU parallel, and Debian's hunspell-el and hunspell-es"]
fn the_recipes_that_need_other_packages_are_true() {
    assert!(run_blocks(true) > 2);
}

#[test]
fn the_examples_in_the_help_run() {
    let folder = Folder::with_samples();
    let mut count = 0;
    for command in crate::snapshots::COMMANDS {
        let help = folder.run(&format!("{command} --help")).out.replace("\\\n    ", "");
        let examples =
            help.split("Examples:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
        // What follows two spaces is a description; the others write to the home folder or need man.
        for example in examples.map(|line| line.trim().split("  ").next().unwrap()) {
            let example = example.split(" > ~").next().unwrap().trim_end_matches(" | man -l -");
            // These show an answer of no.
            let says_no = ["zebrx", "board.txt --words", "--keep-columns", "dict diff"]
                .iter()
                .any(|piece| example.contains(piece));
            shell(&folder, &format!("{example} # exit status {}", u8::from(says_no)));
            count += 1;
        }
    }
    assert!(count > 30);
}
