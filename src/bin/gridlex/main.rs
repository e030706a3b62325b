//! The `gridlex` program. Only this crate prints, exits, shows progress or builds a thread pool.

mod cli;
mod commands;
mod console;
mod context;
mod file_id;
mod format;
mod global;
mod input;
mod interrupt;
mod options;
mod output;
mod pipeline;
mod printing;
mod question;
mod wording;

use std::io;
use std::process::ExitCode;

use cli::{Cli, Command};
use console::Console;

/// How a run ended. The numbers are the exit statuses.
#[derive(Clone, Copy, PartialEq)]
enum Status {
    Done = 0,
    /// A guess is not valid, or constraints were not met.
    No = 1,
    Failed = 2,
}

fn main() -> ExitCode {
    let cli = Cli::from_environment();
    let console = Console::new(&cli.global);
    let status = run(cli, &console).unwrap_or_else(|error| {
        let closed_pipe = |cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe;
        if error.downcast_ref().is_some_and(closed_pipe) {
            return Status::Done;
        }
        console.error(&wording::describe(&error));
        let unmet = |cause: &gridlex::Error| cause.kind() == gridlex::ErrorKind::Unmet;
        if error.downcast_ref().is_some_and(unmet) { Status::No } else { Status::Failed }
    });
    ExitCode::from(status as u8)
}

fn run(cli: Cli, console: &Console) -> anyhow::Result<Status> {
    let hunts = matches!(&cli.command, Some(Command::Generate(args)) if args.hunts());
    if hunts || cli.global.output.is_some() {
        interrupt::install();
    }
    let mut context = context::Context::new(cli.global, console)?;
    let context = &mut context;
    match cli.command {
        None => commands::about::help(context),
        Some(Command::Solve(args)) => commands::solve::run(&args, context),
        Some(Command::Stats(args)) => commands::stats::run(&args, context),
        Some(Command::Check(args)) => commands::check::run(&args, context),
        Some(Command::Tally(args)) => commands::tally::run(&args, context),
        Some(Command::Judge(args)) => commands::judge::run(&args, context),
        Some(Command::Key(args)) => commands::key::run(&args, context),
        Some(Command::Worksheet(args)) => commands::worksheet::run(&args, context),
        Some(Command::Generate(args)) => commands::generate::run(&args, context),
        Some(Command::Dict(command)) => commands::dict::run(&command, context),
        Some(Command::Completions(args)) => commands::about::completions(&args, context),
        Some(Command::Licences) => commands::about::licences(context),
        Some(Command::Man) => commands::about::man(context),
    }
}
