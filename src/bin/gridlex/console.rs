//! Standard error: notes, errors and progress.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use anyhow::Result;
use gridlex::Message;
use gridlex::report::visible;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::global::Global;
use crate::wording::worded;

pub struct Console {
    quiet: bool,
    colour: ColorChoice,
}

impl Console {
    pub fn new(options: &Global) -> Self {
        let colour = match options.color {
            clap::ColorChoice::Auto => ColorChoice::Auto,
            clap::ColorChoice::Always => ColorChoice::Always,
            clap::ColorChoice::Never => ColorChoice::Never,
        };
        Self { quiet: options.quiet, colour }
    }

    pub fn note(&self, text: &str) {
        if !self.quiet {
            self.line("note", AnsiColor::Cyan, text);
        }
    }

    /// Passes on what the library has to tell.
    pub fn tell(&self, messages: &[Message]) {
        for message in messages {
            if message.is_warning() {
                self.warning(&worded(message));
            } else {
                self.note(&worded(message));
            }
        }
    }

    /// Shown even with `--quiet`.
    pub fn warning(&self, text: &str) {
        self.line("warning", AnsiColor::Yellow, text);
    }

    pub fn error(&self, text: &str) {
        self.line("error", AnsiColor::Red, text);
    }

    /// A bar that is drawn only on a terminal, and cleared when dropped. Its message says what
    /// has been done.
    pub fn progress(&self, length: Option<u64>) -> ProgressBar {
        if self.quiet || !io::stderr().is_terminal() {
            return ProgressBar::hidden();
        }
        let (bar, template) = match length {
            Some(length) => (ProgressBar::new(length), "{bar:30} {percent:>3}%  {msg}  {eta} left"),
            None => (ProgressBar::no_length(), "{spinner} {msg}  {elapsed}"),
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        bar.with_style(style).with_finish(ProgressFinish::AndClear)
    }

    fn line(&self, label: &str, colour: AnsiColor, text: &str) {
        let style = Style::new().bold().fg_color(Some(colour.into()));
        let line = format!("{style}{label}:{style:#} {}\n", visible(text));
        // There is nowhere left to report a failure to report.
        let _ = AutoStream::new(io::stderr(), self.colour).write_all(line.as_bytes());
    }
}

/// Runs `write` and moves a progress bar. If what is written shows on the terminal, the bar is
/// lifted out of its way.
pub fn advance(
    bar: &ProgressBar,
    position: u64,
    message: impl FnOnce() -> String,
    is_shown: bool,
    write: impl FnOnce() -> Result<()>,
) -> Result<()> {
    if bar.is_hidden() {
        return write();
    }
    bar.set_position(position);
    bar.set_message(message());
    if is_shown { bar.suspend(write) } else { write() }
}
