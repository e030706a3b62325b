//! The `gridlex` program. It turns flags into a request for the library's commands, and gives
//! those files, signals and a terminal.

mod about;
mod cli;
mod console;
mod file_id;
mod global;
mod host;
mod inputs;
mod interrupt;
mod output;
mod request;

use std::io;
use std::process::ExitCode;

use clap::ArgMatches;
use gridlex::commands::{Command, Outcome};
use gridlex::{ErrorKind, commands};

use self::global::Global;
use self::host::Process;

/// How a run ended. The numbers are the exit statuses.
#[derive(Clone, Copy)]
enum Status {
    Done = 0,
    /// A guess is not valid, or constraints were not met.
    No = 1,
    Failed = 2,
}

fn main() -> ExitCode {
    let commands = commands::all();
    let Some(matches) = cli::parse(&commands) else { return ExitCode::from(Status::Failed as u8) };
    let (name, matches) = cli::chosen(&matches);
    let global = Global::of(matches);
    // A hunt answers Ctrl-C, and an unfinished file is removed at any signal.
    if global.output.is_some() || matches.try_contains_id("maximize").unwrap_or(false) {
        interrupt::install();
    }
    let mut process = Process::new(global);
    let ended = process.start_threads().and_then(|()| {
        match commands.iter().find(|command| command.name == name) {
            Some(command) => Ok(run(command, matches, &mut process)),
            None => about::run(&name, matches, &commands, &mut process).map(|()| Status::Done),
        }
    });
    let status = ended.unwrap_or_else(|cause| {
        if cause.kind() == io::ErrorKind::BrokenPipe {
            return Status::Done;
        }
        process.console.error(&cause.to_string());
        Status::Failed
    });
    ExitCode::from(status as u8)
}

fn run(command: &Command, matches: &ArgMatches, process: &mut Process) -> Status {
    let (json, attachments) = request::of(command, matches, &process.console);
    let ended = command.run(&json, attachments, process);
    process.console.end_progress();
    match ended {
        Ok(Outcome::No) => Status::No,
        Ok(Outcome::Undecided) => {
            let cause = "a guess is undecided, because its search reached the step budget";
            process.console.error(&format!("{cause}; --no-limit lifts it"));
            Status::Failed
        }
        Ok(_) => Status::Done,
        Err(fault) if fault.io_kind() == Some(io::ErrorKind::BrokenPipe) => Status::Done,
        Err(fault) => {
            process.console.tell(&fault);
            let is_unmet = fault.error().is_some_and(|error| error.kind() == ErrorKind::Unmet);
            if is_unmet { Status::No } else { Status::Failed }
        }
    }
}
