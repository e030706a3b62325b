//! A signal leaves no half-written file, and is seen to have ended the run.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::Folder;

/// Waits for the unfinished output file, which is made once signals are being awaited.
fn send(signal: Signal, folder: &Folder, files_before: usize, child: &mut Child) {
    while folder.file_count() == files_before {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    kill(Pid::from_raw(child.id().cast_signed()), signal).unwrap();
}

fn end_with(signal: Signal, folder: &Folder, files_before: usize, arguments: &str) -> ExitStatus {
    // Tests that a shell runs in the background would pass on its ignoring of Ctrl-C.
    let script = format!(
        "env --default-signal true && exec env --default-signal gridlex {arguments}; exec gridlex {arguments}"
    );
    let mut child = folder.shell(&script).spawn().unwrap();
    let _held_open = child.stdin.take();
    send(signal, folder, files_before, &mut child);
    child.wait().unwrap()
}

#[test]
fn the_old_file_stays_and_the_process_dies_by_the_signal() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let folder = Folder::new();
        folder.write("out.txt", "old");
        let status = end_with(signal, &folder, 1, "solve --batch - -o out.txt");
        assert_eq!(status.signal(), Some(signal as i32));
        assert_eq!((folder.read("out.txt"), folder.file_count()), (b"old".to_vec(), 1));
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let folder = Folder::new();
    let mut child =
        folder.shell("trap '' HUP; exec gridlex solve --batch - -o out.txt").spawn().unwrap();
    send(Signal::SIGHUP, &folder, 0, &mut child);
    assert!(child.wait().unwrap().success());
    assert_eq!(folder.read("out.txt"), b"");
}

#[test]
fn only_ctrl_c_ends_a_hunt_with_the_best_board_so_far() {
    let folder = Folder::new();
    let hunt = "generate --maximize score --time 600 -d en-common -o best.txt";
    assert_eq!(end_with(Signal::SIGTERM, &folder, 0, hunt).signal(), Some(Signal::SIGTERM as i32));
    assert_eq!(end_with(Signal::SIGINT, &folder, 0, hunt).code(), Some(0));
    assert_eq!(folder.run("solve best.txt --summary").status, 0);
}
