//! Tests that run the program.

mod cases;
#[path = "../library/each_kernel.rs"]
mod each_kernel;
mod engines;
#[cfg(unix)]
mod hunspell;
#[cfg(unix)]
mod manual;
mod output;
mod process;
mod safety;
#[cfg(unix)]
mod signals;
mod snapshots;
mod triage;

use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// `GRIDLEX_TESTED` names another build to test, such as the one for release, by its full path.
const PROGRAM: &str = match option_env!("GRIDLEX_TESTED") {
    Some(program) => program,
    None => env!("CARGO_BIN_EXE_gridlex"),
};

/// An empty folder to run in.
struct Folder(TempDir);

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder with the files that the manual's examples use.
    fn with_samples() -> Self {
        let folder = Self::new();
        for sample in std::fs::read_dir("tests/fixtures/manual").unwrap().map(Result::unwrap) {
            std::fs::copy(sample.path(), folder.0.path().join(sample.file_name())).unwrap();
        }
        folder
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.0.path().join(name), content).unwrap();
        self
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        self.0.path().read_dir().unwrap().count()
    }

    fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command.env("COLUMNS", "80").env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(PROGRAM);
        command.args(arguments.split_whitespace());
        command
    }

    #[cfg(unix)]
    fn shell(&self, script: &str) -> Command {
        let programs = std::path::Path::new(PROGRAM).parent().unwrap().display();
        let mut bash = self.program("bash");
        bash.args(["-o", "pipefail", "-c", script])
            .env("PATH", format!("{programs}:{}", std::env::var("PATH").unwrap()));
        bash
    }

    fn run(&self, arguments: &str) -> Run {
        finish(&mut self.command(arguments), "")
    }
}

fn finish(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may rightly exit without reading.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Run {
        status: output.status.code().unwrap_or(-1),
        out: text(&output.stdout),
        err: text(&output.stderr),
    }
}
