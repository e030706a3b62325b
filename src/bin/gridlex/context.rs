//! What every command needs: its inputs, its output and the console.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context as _, Result};
use clap::ColorChoice;
use gridlex::report::Format;

use crate::console::Console;
use crate::format::terminal::Terminal;
use crate::format::{FormatOption, Style};
use crate::global::Global;
use crate::input::{Inputs, is_stdin};
use crate::output::Output;

pub struct Context<'a> {
    pub console: &'a Console,
    pub inputs: Inputs,
    options: Global,
}

impl<'a> Context<'a> {
    pub fn new(options: Global, console: &'a Console) -> Result<Self> {
        // Otherwise rayon starts its pool on first use, which a lone small board never makes.
        if let Some(threads) = options.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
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

    pub fn style(&self, option: &FormatOption) -> Style {
        let extension =
            self.output_path().and_then(Path::extension).and_then(|extension| extension.to_str());
        if let (None, Some(named @ ("csv" | "json" | "jsonl"))) =
            (option.format.as_deref(), extension)
        {
            let name = named.trim_end_matches('l');
            self.console
                .note(&format!("writing the plain format; add --format {name} for that format"));
        }
        match option.format.as_deref() {
            None if !self.writes_to_terminal() => Style::Data(Format::Plain),
            None | Some("text") => Style::Text(self.terminal()),
            Some(name) => Style::Data(name.parse().expect("only these names are taken")),
        }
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
