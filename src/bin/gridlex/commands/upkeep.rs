//! `gridlex dict diff` and `gridlex dict lint`, for those who keep a word list.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use gridlex::{Change, report};

use crate::Status;
use crate::context::Context;
use crate::format::{FormatOption, Style, text};
use crate::options::ReadingArgs;
use crate::wording::counted;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex dict diff words.txt en-common

A word is marked - if only OLD has it, and + if only NEW has it. The exit status is 1 if they differ.")]
pub struct DiffArgs {
    /// A word list or a dictionary
    old: PathBuf,
    /// Another
    new: PathBuf,
    #[command(flatten)]
    reading: ReadingArgs,
    #[command(flatten)]
    format: FormatOption,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex dict lint words.txt --format csv

The exit status is 1 if any entry is doubtful.")]
pub struct LintArgs {
    /// A word list; - is standard input
    list: PathBuf,
    #[command(flatten)]
    reading: ReadingArgs,
    #[command(flatten)]
    format: FormatOption,
}

pub fn diff(args: &DiffArgs, context: &mut Context) -> Result<Status> {
    let old = context.inputs.words(&args.old)?;
    let (old, new) = old.load_with(context.inputs.words(&args.new)?, &args.reading.options())?;
    context.console.tell(old.messages());
    context.console.tell(new.messages());
    let (mut removed, mut added) = (0, 0);
    let changes = old.diff(&new)?.inspect(|change| match change {
        Change::Removed(_) => removed += 1,
        Change::Added(_) => added += 1,
    });
    context
        .output()?
        .finish_with_all(report::changes(context.style(&args.format)?.format(), changes))?;
    let only = |count, name| format!("{} only in {name}", counted(count, "word"));
    context.console.note(&format!("{}, {}", only(removed, old.name()), only(added, new.name())));
    Ok(if removed + added == 0 { Status::Done } else { Status::No })
}

pub fn lint(args: &LintArgs, context: &mut Context) -> Result<Status> {
    let list = context.inputs.words(&args.list)?;
    let style = context.style(&args.format)?;
    let mut output = context.output()?;
    // The header waits, so that a list that cannot be read prints nothing.
    let mut unwritten: String = report::doubts(style.format(), &[]).collect();
    let mut written = Ok(());
    let mut problems = 0;
    let lint = list.lint_each(&args.reading.options(), |doubt| {
        problems += 1;
        match style {
            Style::Text(terminal) => unwritten = text::doubt(&doubt, terminal),
            Style::Data(format) => report::doubt(format, &doubt, &mut unwritten),
        }
        written = output.write(&unwritten);
        unwritten.clear();
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written?;
    let lint = lint?;
    output.finish_with(unwritten)?;
    context.console.tell(&lint.messages);
    let entries = counted(lint.entries, "entry");
    context.console.note(&format!("{} in {entries}", counted(problems, "problem")));
    Ok(if problems == 0 { Status::Done } else { Status::No })
}
