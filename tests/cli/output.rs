//! `-o` loses nothing. Every file and link here is the test's own.

use crate::Folder;

#[test]
fn a_failed_run_leaves_the_old_file_and_nothing_else() {
    let folder = Folder::new();
    folder.write("empty.txt", "\n").write("old.pdf", "old").write("bad.txt", "ab5\n\nabc/de\n");
    for arguments in [
        "dict build empty.txt",
        "key 日本/語日",
        "generate --longest 99",
        "judge empty.txt",
        "solve --batch bad.txt",
        "solve --batch bad.txt --format csv --errors inline",
        "key --batch bad.txt",
    ] {
        assert_ne!(folder.run(&format!("{arguments} -o old.pdf")).status, 0);
        assert_eq!(
            (folder.read("old.pdf"), folder.file_count()),
            (b"old".to_vec(), 3),
            "{arguments}"
        );
    }
}

#[test]
fn a_batch_with_some_good_lines_is_written() {
    let folder = Folder::new();
    folder.write("boards.txt", "ab5\nca/ts\n");
    assert_eq!(folder.run("solve --batch boards.txt --summary -o out.txt").status, 2);
    assert_eq!(folder.read("out.txt"), b"ca/ts\t9\t9\n");
}

#[test]
fn no_input_is_written_over() {
    let folder = Folder::with_samples();
    assert_eq!(folder.run("dict build words.txt -o my.glx").status, 0);
    folder.write("list.glx", "cat\n").write("list", "cat\n");
    for (arguments, input) in [
        ("solve ca/ts -d my.glx", "my.glx"),
        ("dict list -d ./my.glx", "my.glx"),
        ("key ca/ts --format text --common my.glx", "my.glx"),
        ("generate --avoid my.glx", "my.glx"),
        ("generate --dice dice.txt", "dice.txt"),
        ("solve ca/ts --add words.txt", "words.txt"),
        ("solve board.txt", "board.txt"),
        ("tally ca/ts red.txt blue.txt", "blue.txt"),
        ("dict build list", "list"),
        ("dict build list.glx", "list.glx"),
        ("dict build en --exclude my.glx", "my.glx"),
    ] {
        let before = folder.read(input);
        let run = folder.run(&format!("{arguments} -o {input}"));
        assert!(run.status == 2 && run.err.contains("also an input"), "{arguments}: {run:?}");
        assert_eq!(folder.read(input), before);
    }
}

#[test]
fn a_dictionary_may_be_rebuilt_in_place() {
    let folder = Folder::new();
    folder.write("a.txt", "cat\n").write("b.txt", "dog\n");
    assert_eq!(folder.run("dict build a.txt -o mine").status, 0);
    assert_eq!(folder.run("dict build mine b.txt -o mine").status, 0);
    assert_eq!(folder.run("dict list -d mine").out, "cat\ndog\n");
}

#[test]
fn a_read_only_file_and_a_folder_are_refused() {
    let folder = Folder::new();
    let path = folder.write("kept.txt", "old").0.path().join("kept.txt");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(path, permissions).unwrap();
    for (name, cause) in
        [("kept.txt", "read-only"), (".", "a folder"), ("new/", "a folder"), ("no/x", "its folder")]
    {
        let run = folder.run(&format!("solve ca/ts -o {name}"));
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
        assert_eq!((folder.read("kept.txt"), folder.file_count()), (b"old".to_vec(), 1));
    }
}

/// Runs a script that must succeed, in which `solve` prints the one line "cat".
#[cfg(unix)]
fn script(text: &str) -> String {
    let folder = Folder::new();
    folder.write("words.txt", "cat\n");
    let text = format!("set -e; solve() {{ gridlex solve ca/ts -d words.txt \"$@\"; }}; {text}");
    let run = crate::finish(&mut folder.shell(&text), "");
    assert_eq!(run.status, 0, "{run:?}");
    run.out
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_the_shell_opened_is_added_to() {
    for descriptor in [1, 2, 3] {
        let out = script(&format!(
            "ln -s /proc/self/fd/{descriptor} link; echo old > log; \
             solve -o link {descriptor}>> log; solve -o link {descriptor}>> log; test -L link; cat log"
        ));
        assert_eq!(out, "old\ncat\ncat\n", "{descriptor}");
    }
    let grouped =
        "ln -s /proc/self/fd/1 link; { echo one; solve -o link; echo two; } > log; cat log";
    assert_eq!(script(grouped), "one\ncat\ntwo\n");
    assert_eq!(script("echo old > log; solve -o log >> log; cat log"), "old\ncat\n");
    let deleted =
        "ln -s /proc/self/fd/3 link; exec 3> log; rm log; solve -o link; test -L link; ls";
    assert_eq!(script(deleted), "link\nwords.txt\n");
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link() {
    let dangling = "mkdir d; ln -s new d/near; ln -s d/near far; solve -o far; solve -o far";
    assert_eq!(script(&format!("{dangling}; test -L far -a -L d/near; cat d/new")), "cat\n");
    for (link, cause) in [("link", "circle"), ("no/x", "its folder does not exist")] {
        let out =
            script(&format!("ln -s {link} link; solve -o link 2>&1 || echo $?; test -L link"));
        assert!(out.contains(cause) && out.ends_with("2\n"), "{out}");
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_is_written_to_and_a_file_keeps_its_permissions() {
    assert_eq!(script("mkfifo pipe; cat pipe & solve -o pipe; wait; test -p pipe"), "cat\n");
    assert!(script("touch out; chmod 640 out; solve -o out; ls -l out").starts_with("-rw-r-----"));
}

#[cfg(unix)]
#[test]
fn an_input_is_known_by_any_name_and_on_any_stream() {
    for command in [
        "gridlex solve --batch - -o boards < boards",
        "ln -s boards link; gridlex solve --batch boards -o link",
        "gridlex solve --batch boards >> boards",
        "gridlex check ca/ts < boards >> boards",
    ] {
        assert_eq!(
            script(&format!("echo ca/ts > boards; {command} || echo $?; cat boards")),
            "2\nca/ts\n"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_file_past_its_size_limit_leaves_the_old_one() {
    let limited =
        "echo old > out; (ulimit -f 1; gridlex dict list -o out) || echo $?; cat out; ls -A";
    assert_eq!(script(limited), "2\nold\nout\nwords.txt\n");
}
