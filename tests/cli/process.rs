//! Pipes, threads, files and signals.

use std::io::{BufRead, BufReader, Write};

use crate::{Folder, finish};

#[test]
fn a_batch_and_a_guess_list_answer_while_their_pipe_stays_open() {
    for (arguments, question, answer) in [
        ("solve --batch - --summary", "ca/ts", "ca/ts\t9\t9\n"),
        ("check ca/ts --words -", "dog", "dog\tnot-on-board\t0\t\n"),
        (
            "solve --batch - --errors inline",
            "a5",
            "\terror\tline #: row 1: character 2: '5' is not a letter; a tile is letters, . for a hole or ? for a blank\n",
        ),
        (
            "solve --batch - --errors inline --format json",
            "",
            "{\"line\":#,\"error\":\"there is no board on this line\"}\n",
        ),
        ("dict check --errors inline", " ; ", "\terror\tline #: there is no guess on this line\n"),
    ] {
        for threads in [1, 3] {
            let mut child = Folder::new()
                .command(&format!("{arguments} --threads {threads}"))
                .current_dir(".")
                .spawn()
                .unwrap();
            let mut stdin = child.stdin.take().unwrap();
            let mut stdout = BufReader::new(child.stdout.take().unwrap());
            for number in 1..=3 {
                writeln!(stdin, "{question}").unwrap();
                let mut line = String::new();
                stdout.read_line(&mut line).unwrap();
                assert_eq!(line, answer.replace('#', &number.to_string()));
            }
            drop(stdin);
            child.wait().unwrap();
        }
    }
}

#[test]
fn output_is_in_input_order_at_any_thread_count() {
    let folder = Folder::new();
    let mut boards: Vec<_> =
        folder.run("generate --count 4000 --seed 1").out.lines().map(str::to_owned).collect();
    // Boards of blanks overflow a chunk's results.
    boards[2000..2012].fill("???/???/???".to_owned());
    folder.write(
        "boards.txt",
        format!("{}\nab5\n{}", boards[..3000].join("\n"), boards[3000..].join("\n")),
    );
    let run =
        |threads| folder.run(&format!("solve --batch boards.txt -d en-common --threads {threads}"));
    let alone = run(1);
    let together = run(4);
    assert!(alone.out.lines().map(|line| line.split('\t').next().unwrap()).eq(&boards));
    assert!(alone.out == together.out && alone.err == together.err && together.status == 2);
    assert!(together.err.contains("boards.txt: line 3001: "), "{}", together.err);
}

#[test]
fn a_block_that_is_printed_in_turns_is_the_same_as_board_by_board() {
    let folder = Folder::new();
    let mut lines: Vec<_> =
        folder.run("generate --count 3000 --seed 2").out.lines().map(str::to_owned).collect();
    for (index, line) in [(700, "a5"), (701, ""), (1500, "ca?/tse"), (2999, "ab/c")] {
        lines[index] = line.to_owned();
    }
    folder.write("boards.txt", lines.join("\n"));
    for format in ["json", "csv"] {
        let run = |options: &str| {
            let arguments = "solve --batch boards.txt -d en-common --errors inline --format";
            folder.run(&format!("{arguments} {format} {options}")).out
        };
        let walked = run("--engine walk --threads 3");
        assert!(walked.len() > 2 << 20 && walked.contains("702"));
        assert!(run("--threads 1") == walked && run("--threads 3") == walked);
    }
}

#[test]
fn a_long_batch_keeps_its_bad_lines_in_place_and_is_answered_before_its_pipe_closes() {
    let folder = Folder::new();
    let mut lines: Vec<_> =
        folder.run("generate --count 40000 --seed 1").out.lines().map(str::to_owned).collect();
    for (index, line) in [(0, "a5"), (20_000, ""), (20_001, "ab/c"), (39_999, "")] {
        lines[index] = line.to_owned();
    }
    let text = lines.join("\n") + "\n";
    let arguments = "solve --batch - -d en-common --summary --errors inline";
    let wanted = finish(&mut folder.command(&format!("{arguments} --engine portable")), &text).out;
    assert!(wanted.lines().nth(20_001).unwrap().starts_with("\terror\tline 20002: "));
    for threads in [1, 3] {
        let mut child =
            folder.command(&format!("{arguments} --threads {threads}")).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let stdout = child.stdout.take().unwrap();
        std::thread::scope(|scope| {
            scope.spawn(|| stdin.write_all(text.as_bytes()).unwrap());
            let answers = BufReader::new(stdout).lines().take(lines.len()).map(Result::unwrap);
            assert!(answers.eq(wanted.lines()));
        });
        drop(stdin);
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn duplicates_are_found_across_a_long_list() {
    let folder = Folder::new();
    folder.write("guesses.txt", format!("cat\n{}act, CAT", "dog\nzqx ".repeat(50_000)));
    let run =
        |threads| folder.run(&format!("check ca/ts act --words guesses.txt --threads {threads}"));
    let alone = run(1);
    let together = run(4);
    assert!(alone.out == together.out && together.status == 1);
    assert!(together.out.ends_with("act\tduplicate\t0\tB1 A1 A2\nCAT\tduplicate\t0\tA1 B1 A2\n"));
    assert_eq!(
        together.err,
        "note: 100,004 guesses: 2 valid, 2 duplicate, 50,000 not-on-board, 50,000 not-a-word\n"
    );
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::new();
    folder.write("boards.txt", "pers/latg/sine/ters\n".repeat(2000));
    for arguments in [
        "dict list",
        "solve --batch boards.txt --format csv",
        "generate --seed 1 --count 99999999999",
        "check ca/ts --words boards.txt",
    ] {
        let mut child = folder.command(arguments).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let folder = Folder::with_samples();
    for arguments in [
        "solve ca/ts",
        "solve --batch boards.txt",
        "check ca/ts cat",
        "key ca/ts",
        "generate",
        "man",
        "--help",
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let run = finish(folder.command(arguments).stdout(full), "");
        assert!(run.status == 2 && run.err.contains("cannot be written"), "{arguments}: {run:?}");
    }
}

#[test]
fn a_dictionary_is_built_listed_and_read_from_a_pipe() {
    let folder = Folder::new();
    folder.write("a.txt", "côte\ncat\n").write("b.txt", "côté\ndog\n").write("x.txt", "DOG\n");
    assert_eq!(folder.run("dict build a.txt b.txt --exclude x.txt --lang fr -o fr.glx").status, 0);
    assert_eq!(folder.run("dict list -d fr.glx --spellings").out, "cat\ncôte\ncôté\n");
    assert_eq!(folder.run("dict verify -d fr.glx").out, "fr.glx: ok, 2 words\n");
    assert_eq!(finish(&mut folder.command("solve ca/ts -d -"), "cat\n").out, "cat\n");
    folder.write("cut.glx", &folder.read("fr.glx")[..90]);
    let run = folder.run("solve ca/ts -d cut.glx");
    assert!(
        run.status == 2 && run.err.contains("cut.glx") && run.err.contains("cut short"),
        "{run:?}"
    );
}

#[test]
fn exit_statuses_tell_no_from_unknown() {
    let folder = Folder::new();
    assert_eq!(folder.run("generate --size 2x2 --word-count 500..").status, 1);
    let rook =
        format!("check .{}. {} --no-dictionary --moves orthogonal", "a".repeat(62), "a".repeat(62));
    let run = folder.run(&rook);
    assert!(
        run.status == 2 && run.out.contains("\tundecided\t") && run.err.contains("--no-limit"),
        "{run:?}"
    );
}

#[test]
fn colour_is_only_for_those_who_want_it() {
    let folder = Folder::new();
    let coloured = |option: &str, variables: &[&str]| {
        let mut command = folder.command(&format!("solve ca/ts --format text {option}"));
        finish(command.envs(variables.iter().map(|name| (name, "1"))), "").out.contains('\u{1b}')
    };
    assert!(coloured("--color always", &[]) && coloured("", &["CLICOLOR_FORCE"]));
    assert!(
        !coloured("", &[])
            && !coloured("", &["CLICOLOR_FORCE", "NO_COLOR"])
            && !coloured("--color never", &["CLICOLOR_FORCE"])
    );
}

#[test]
fn work_goes_on_where_no_thread_can_start() {
    const HUGE_STACK: &str = "1000000000000000";
    let folder = Folder::with_samples();
    folder.write("a.txt", "a\n");
    for arguments in [
        "solve --batch boards.txt",
        "solve ???/??? -d en-common",
        "check ca/ts cat --words guesses.txt",
        "generate --seed 1 --count 200 --include cat --summary",
        "generate --seed 1 --size 1x1 -d a.txt --min-length 1 --maximize words --time 0.1",
        "key ca/ts -o key.txt",
    ] {
        let starved = finish(folder.command(arguments).env("RUST_MIN_STACK", HUGE_STACK), "");
        let usual = folder.run(arguments);
        assert_eq!(
            (starved.status, starved.out, starved.err),
            (usual.status, usual.out, usual.err)
        );
    }
    let run =
        finish(folder.command("solve ca/ts --threads 3").env("RUST_MIN_STACK", HUGE_STACK), "");
    assert!(run.status == 2 && run.err.contains("try fewer with --threads"), "{run:?}");
}

#[test]
fn the_licences_credit_all_that_is_built_in() {
    let text = Folder::new().run("licences").out;
    for credit in [
        "MIT License",
        "Apache License",
        "Kevin Atkinson",
        "Shutterstock",
        "Princeton University",
        "Bitstream, Inc.",
        "Tavmjong Bah Arev",
        "SIL Open Font License",
        "rayon-core",
    ] {
        assert!(text.contains(credit), "{credit}");
    }
}

#[test]
fn a_file_named_like_a_built_in_dictionary_keeps_its_released_meaning() {
    let folder = Folder::new();
    folder.write("en", "tsac\n");
    let run = folder.run("solve ca/ts -d en --summary");
    assert!(run.out == "ca/ts\t9\t9\n" && run.err.contains("./en"), "{run:?}");
    assert_eq!(folder.run("solve ca/ts -d ./en").out, "tsac\n");
    assert_eq!(folder.run("solve ca/ts --add en --summary").out, "ca/ts\t10\t10\n");
}

#[test]
fn a_run_on_a_pipe_outlives_a_copy_over_its_dictionary() {
    let folder = Folder::new();
    for (arguments, line) in [
        ("solve --batch - --summary", "pers/latg/sine/ters"),
        ("check pers/latg/sine/ters --format json", "plates"),
    ] {
        folder.write("words.glx", std::fs::read("dictionaries/en/common.glx").unwrap());
        let arguments = format!("{arguments} -d words.glx");
        let wanted = finish(&mut folder.command(&arguments), &format!("ba/na\n{line}\n")).out;
        let mut child = folder.command(&arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        let mut answers = String::new();
        writeln!(stdin, "ba/na").unwrap();
        stdout.read_line(&mut answers).unwrap();
        folder.write("words.glx", "");
        writeln!(stdin, "{line}").unwrap();
        drop(stdin);
        stdout.read_line(&mut answers).unwrap();
        assert_eq!(answers, wanted, "{arguments}");
        assert!(child.wait().unwrap().code().is_some());
    }
}
