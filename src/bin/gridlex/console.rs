//! Standard error: notes, errors and progress.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use gridlex::commands::{Notice, Progress, Severity};
use gridlex::report::visible;
use gridlex::{Detail, ErrorKind};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::global::Global;

/// Progress is drawn no more often than this, since drawing takes far longer than a plain roll.
/// Work that ends sooner shows no bar, unless it was announced.
const DRAW_EVERY: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub struct Console {
    is_quiet: bool,
    colour: ColorChoice,
    /// It is there only if progress is shown.
    gauge: Option<Arc<Mutex<Gauge>>>,
}

struct Gauge {
    /// It is there once long work has begun.
    bar: Option<ProgressBar>,
    drawn: Instant,
}

impl Console {
    pub fn new(options: &Global) -> Self {
        let colour = match options.colour {
            clap::ColorChoice::Auto => ColorChoice::Auto,
            clap::ColorChoice::Always => ColorChoice::Always,
            clap::ColorChoice::Never => ColorChoice::Never,
        };
        let shows_progress = !options.is_quiet && io::stderr().is_terminal();
        let gauge = || Arc::new(Mutex::new(Gauge { bar: None, drawn: Instant::now() }));
        Self { is_quiet: options.is_quiet, colour, gauge: shows_progress.then(gauge) }
    }

    pub fn tell(&self, notice: &Notice) {
        match notice.severity() {
            Severity::Note => self.note(notice.text()),
            Severity::Warning => self.line("warning", AnsiColor::Yellow, &visible(notice.text())),
            _ if has_lines(notice) => {
                let lines = Vec::from_iter(notice.text().lines().map(visible));
                self.line("error", AnsiColor::Red, &lines.join("\n  "));
            }
            _ => self.error(&format!("{}{}", notice.text(), command_to_try(notice))),
        }
    }

    pub fn note(&self, text: &str) {
        if !self.is_quiet {
            self.line("note", AnsiColor::Cyan, &visible(text));
        }
    }

    pub fn error(&self, text: &str) {
        self.line("error", AnsiColor::Red, &visible(text));
    }

    pub fn begin_progress(&self, total: Option<u64>) {
        if let Some(mut gauge) = self.gauge() {
            gauge.bar.get_or_insert_with(|| new_bar(total)).tick();
        }
    }

    pub fn show_progress(&self, progress: Progress) {
        let Some(mut gauge) = self.gauge().filter(|gauge| gauge.drawn.elapsed() >= DRAW_EVERY)
        else {
            return;
        };
        gauge.drawn = Instant::now();
        let bar = gauge.bar.get_or_insert_with(|| new_bar(progress.total));
        bar.set_message(progress.label.to_string());
        bar.set_position(progress.done);
    }

    pub fn end_progress(&self) {
        if let Some(mut gauge) = self.gauge() {
            gauge.bar = None;
        }
    }

    /// Lifts any progress bar out of the way of something that is written to the terminal.
    pub fn clear_of_bar<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.gauge().and_then(|gauge| gauge.bar.clone()) {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    fn gauge(&self) -> Option<MutexGuard<'_, Gauge>> {
        Some(self.gauge.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// `text` must have been made [`visible`].
    fn line(&self, label: &str, colour: AnsiColor, text: &str) {
        let style = Style::new().bold().fg_color(Some(colour.into()));
        let line = format!("{style}{label}:{style:#} {text}\n");
        // There is nowhere left to report a failure to report.
        let _ = self
            .clear_of_bar(|| AutoStream::new(io::stderr(), self.colour).write_all(line.as_bytes()));
    }
}

fn new_bar(length: Option<u64>) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length), "{bar:30} {percent:>3}%  {msg}  {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {msg}  {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Whether the line breaks in a message are its own, and not a user's.
fn has_lines(notice: &Notice) -> bool {
    let detail = notice.error().and_then(|error| error.detail());
    matches!(detail, Some(Detail::FailedLists { .. } | Detail::DoubtfulPicture))
}

/// How to do what the end of a message advises, where that is no single option.
fn command_to_try(notice: &Notice) -> &'static str {
    match notice.error().map(|error| (error.kind(), error.detail())) {
        Some((ErrorKind::Dictionary, _)) => " with `gridlex dict build`",
        Some((_, Some(Detail::MissingGlyph { .. }))) => ", with -o key.html",
        _ => "",
    }
}
