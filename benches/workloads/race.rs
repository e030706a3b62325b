//! Timing commands against each other.

use std::fs::File;
use std::process::{Command, Stdio};
use std::time::Instant;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_gridlex");
const NOWHERE: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };

/// A command with a label.
pub struct Runner {
    pub label: String,
    words: Vec<String>,
}

impl Runner {
    pub fn new(label: &str, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { label: label.to_owned(), words: words.into_iter().map(Into::into).collect() }
    }

    pub fn gridlex(label: &str, arguments: &str) -> Self {
        Self::new(label, [PROGRAM].into_iter().chain(arguments.split_whitespace()))
    }

    pub fn shell(label: &str, script: &str) -> Self {
        Self::new(label, ["sh", "-c", script])
    }

    /// The command in an environment variable, with `{boards}` and `{side}` filled in.
    pub fn peer(variable: &str, boards: &str, side: usize) -> Option<Self> {
        let command = std::env::var(variable)
            .ok()?
            .replace("{boards}", boards)
            .replace("{side}", &side.to_string());
        Some(Self::new("peer", command.split_whitespace()))
    }

    /// The same arguments for the earlier gridlex that `GRIDLEX_RELEASE` names.
    pub fn release(arguments: &str) -> Option<Self> {
        let program = std::env::var("GRIDLEX_RELEASE").ok()?;
        Some(Self::new(
            "the release",
            [program.as_str()].into_iter().chain(arguments.split_whitespace()),
        ))
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(Stdio::null()).stderr(Stdio::null());
        command
    }

    pub fn output(&self) -> String {
        let output = self.command().output().expect("the command starts");
        assert!(matches!(output.status.code(), Some(0 | 1)), "{:?} failed", self.words);
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    fn seconds(&self) -> f64 {
        let mut command = self.command();
        command.stdout(File::create(NOWHERE).expect("the null device opens"));
        let started = Instant::now();
        let status = command.status().expect("the command starts");
        assert!(matches!(status.code(), Some(0 | 1)), "{:?} failed", self.words);
        started.elapsed().as_secs_f64()
    }

    /// The peak resident memory, if GNU time is there to measure it.
    pub fn memory(&self) -> String {
        let output = Command::new("/usr/bin/time")
            .args(["-f", "%M"])
            .args(&self.words)
            .stdout(Stdio::null())
            .output();
        let kilobytes = output
            .ok()
            .and_then(|output| String::from_utf8(output.stderr).ok()?.lines().last()?.parse().ok());
        kilobytes
            .map_or("-".to_owned(), |kilobytes: f64| format!("{:.1} MB", kilobytes * 1024.0 / 1e6))
    }
}

/// Each runner's mean time. They take turns, so that a noisy spell falls on all alike.
pub fn race(runners: &[Runner], rounds: usize) -> Vec<f64> {
    let mut means = vec![0.0; runners.len()];
    for _ in 0..rounds {
        means
            .iter_mut()
            .zip(runners)
            .for_each(|(mean, runner)| *mean += runner.seconds() / rounds as f64);
    }
    means
}

/// Prints each runner's mean time, that time over the first runner's, and its memory.
pub fn compare(runners: &[Runner], rounds: usize) {
    let times = race(runners, rounds);
    for (runner, time) in runners.iter().zip(&times) {
        let ratio = time / times[0];
        let speed = times[0] / time;
        println!(
            "{:<38} {:>9.2} ms {ratio:>6.2}x the time {speed:>6.2}x the speed {:>9}",
            runner.label,
            time * 1e3,
            runner.memory()
        );
    }
}

/// Estimates the clock from a chain of multiplications, which take three cycles each.
pub fn cycles_per_second() -> f64 {
    const LINKS: u32 = 20_000_000;
    let rate = |_| {
        let started = Instant::now();
        let start = std::hint::black_box(3u64);
        std::hint::black_box((0..LINKS).fold(start, |link, _| link.wrapping_mul(link)));
        3.0 * f64::from(LINKS) / started.elapsed().as_secs_f64()
    };
    (0..10).map(rate).fold(0.0, f64::max)
}
