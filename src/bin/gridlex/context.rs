//! What every command needs: its inputs, its output and the console.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context as _, Result, bail};
use clap::ColorChoice;
use gridlex::report::Format;

use crate::console::Console;
use crate::format::terminal::Terminal;
use crate::format::{FormatOption, Style};
use crate::global::Global;
use crate::input::{Inputs, is_stdin};
use crate::output::Output;

/// No program that opens such a file could read plain lines from it.
const FOREIGN_ENDINGS: [&str; 11] =
    ["docx", "gz", "htm", "html", "ods", "pdf", "png", "svg", "xls", "xlsx", "zip"];

pub struct Context<'a> {
    pub console: &'a Console,
    pub inputs: Inputs,
    options: Global,
}

impl<'a> Context<'a> {
    pub fn new(options: Global, console: &'a Console) -> Result<Self> {
        // Otherwise rayon starts its pool on first use, which a lone small board never makes.
        if let Some(threads) = options.threads {
            let threads = gridlex::pool_size(Some(threads.into()));
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
            let pool = if threads == 1 { pool.use_current_thread() } else { pool };
            pool.build_global()
                .context("the worker threads cannot start; try fewer with --threads")?;
        }
        Ok(Self { console, inputs: Inputs::default(), options })
    }

    /// The file named with `-o`, unless that is `-`.
    pub fn output_path(&self) -> Option<&Path> {
        self.options.output.as_deref().filter(|path| !is_stdin(path))
    }

    pub fn names_output(&self) -> bool {
        self.options.output.is_some()
    }

    pub fn writes_to_terminal(&self) -> bool {
        self.output_path().is_none() && io::stdout().is_terminal()
    }

    /// Call this after opening the inputs.
    pub fn output(&self) -> Result<Output> {
        match self.output_path() {
            Some(path) => Output::file(path, &self.inputs),
            None => Output::stdout(self.has_colour(), &self.inputs),
        }
    }

    /// The ending of the output's name, in small letters.
    pub fn output_ending(&self) -> Option<String> {
        Some(self.output_path()?.extension()?.to_str()?.to_ascii_lowercase())
    }

    /// The format that was chosen, or else that of the output's name.
    pub fn style(&self, option: &FormatOption) -> Result<Style> {
        Ok(match (option.format.as_deref(), self.output_ending().as_deref()) {
            (Some("text"), _) => Style::Text(self.terminal()),
            (Some(name), _) | (None, Some(name @ ("csv" | "json"))) => Style::Data(name.parse()?),
            (None, Some("jsonl" | "ndjson")) => Style::Data(Format::Json),
            (None, Some(ending)) if FOREIGN_ENDINGS.contains(&ending) => bail!(
                "this command writes no .{ending} file; name a .txt, .csv or .json file, or give \
                 --format; `gridlex key` makes pages"
            ),
            (None, _) if self.writes_to_terminal() => Style::Text(self.terminal()),
            (None, _) => Style::Data(Format::Plain),
        })
    }

    pub fn terminal(&self) -> Terminal {
        let window =
            terminal_size::terminal_size_of(io::stdout()).filter(|_| self.output_path().is_none());
        let asked = || std::env::var("COLUMNS").ok()?.parse().ok();
        let width = window.map(|(width, _)| width.0).or_else(asked).unwrap_or(80);
        Terminal { width: width.into(), colour: self.has_colour() }
    }

    fn has_colour(&self) -> bool {
        match self.options.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                self.output_path().is_none()
                    && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
            }
        }
    }
}
