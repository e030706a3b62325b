//! Signals are blocked, and one thread waits for them. No handler is ever set, so raising one
//! again ends the process just as it would have: a shell can tell, and stops its loop.

use nix::sys::signal::{SigSet, Signal, raise};

/// The signals that are sent to end a process, by a user, a supervisor or a limit.
const ENDING: [Signal; 10] = [
    Signal::SIGINT,
    Signal::SIGTERM,
    Signal::SIGHUP,
    Signal::SIGQUIT,
    Signal::SIGABRT,
    Signal::SIGALRM,
    Signal::SIGVTALRM,
    Signal::SIGUSR1,
    Signal::SIGUSR2,
    Signal::SIGXCPU,
];

/// Call this before any other thread starts, since each takes its parent's blocked signals.
pub fn install() {
    let ignored = ignored_signals();
    let awaited: SigSet =
        ENDING.into_iter().filter(|&signal| ignored >> (signal as u32 - 1) & 1 == 0).collect();
    // With this one blocked, a file past its size limit is a failed write like any other.
    let _ = (awaited | Signal::SIGXFSZ).thread_block();
    let waiter = std::thread::Builder::new().spawn(move || {
        while let Ok(signal) = awaited.wait() {
            super::respond(signal == Signal::SIGINT, || {
                let _ = SigSet::from(signal).thread_unblock().and_then(|()| raise(signal));
                // Process 1 of a container is immune to that.
                std::process::exit(128 + signal as i32);
            });
        }
    });
    if waiter.is_err() {
        // A signal still ends the run, and the target file is still whole.
        let _ = awaited.thread_unblock();
    }
}

/// A bit for each signal that `nohup` or a shell has asked us to ignore. Linux would deliver
/// those to a waiting thread; other systems do not, and have no such file.
fn ignored_signals() -> u128 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0)
}
