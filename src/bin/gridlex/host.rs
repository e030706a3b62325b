//! The process as a command sees it: standard input, the output, and the console.

use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::atomic::AtomicBool;

use clap::ColorChoice;
use gridlex::Cancel;
use gridlex::commands::{Content, Destination, FrontEnd, Hooks, Host, Notice, Usage};

use crate::console::Console;
use crate::file_id::FileId;
use crate::global::Global;
use crate::inputs::Inputs;
use crate::interrupt;
use crate::output::Output;

pub struct Process {
    pub console: Console,
    options: Global,
    inputs: Inputs,
    output: Option<Output>,
    /// Whether the output shares the terminal with any progress bar.
    is_shown: bool,
}

impl Process {
    pub fn new(options: Global) -> Self {
        let console = Console::new(&options);
        Self { console, options, inputs: Inputs::default(), output: None, is_shown: false }
    }

    /// Without `--threads`, the pool starts on first use, which a lone small board never makes.
    pub fn start_threads(&self) -> io::Result<()> {
        let Some(asked) = self.options.threads else { return Ok(()) };
        let threads = gridlex::pool_size(Some(asked.into()));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        let pool = if threads == 1 { pool.use_current_thread() } else { pool };
        pool.build_global().map_err(|cause| {
            io::Error::other(format!(
                "the worker threads cannot start; try fewer with --threads: {cause}"
            ))
        })
    }

    fn with_output<T>(
        &mut self,
        write: impl FnOnce(&mut Output) -> io::Result<T>,
    ) -> io::Result<T> {
        let output = self.output.as_mut().expect("a command begins its output before it writes");
        if !self.is_shown {
            return write(output);
        }
        self.console.clear_of_bar(|| {
            let written = write(output)?;
            output.flush().map(|()| written)
        })
    }
}

impl Host for Process {
    fn front_end(&self) -> FrontEnd {
        FrontEnd::Program
    }

    fn hooks(&self) -> Hooks {
        let console = self.console.clone();
        Hooks::new(Cancel::default(), move |progress| console.show_progress(progress))
    }

    fn tell(&mut self, notice: Notice) {
        self.console.tell(&notice);
    }

    fn begin(&mut self, _: Content) -> io::Result<()> {
        let destination = self.destination();
        self.is_shown = destination.is_terminal;
        self.output = Some(match &destination.path {
            Some(path) => Output::file(path, &self.inputs)?,
            None => Output::stdout(destination.has_colour, &self.inputs)?,
        });
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        self.console.end_progress();
        self.output.take().map_or(Ok(()), Output::finish)
    }

    fn destination(&self) -> Destination {
        let mut destination = Destination::default();
        destination.is_implicit = self.options.output.is_none();
        destination.path = self.options.output.clone().filter(|path| path.as_os_str() != "-");
        let is_stdout = destination.path.is_none();
        destination.is_terminal = is_stdout && io::stdout().is_terminal();
        let window = terminal_size::terminal_size_of(io::stdout()).filter(|_| is_stdout);
        let asked = || std::env::var("COLUMNS").ok()?.parse().ok();
        destination.width = window.map(|(width, _)| width.0).or_else(asked).map(usize::from);
        destination.has_colour = match self.options.colour {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                is_stdout
                    && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
            }
        };
        destination
    }

    fn is_piped(&self) -> bool {
        !io::stdin().is_terminal()
    }

    fn is_stdin_a_file(&self) -> bool {
        FileId::of_stream(io::stdin()).is_some_and(|file| file.is_regular)
    }

    fn stdin(&mut self, usage: Usage) -> io::Result<Box<dyn Read + Send>> {
        Ok(Box::new(self.inputs.stdin(usage)?))
    }

    fn opened(&mut self, path: &Path, usage: Usage) {
        self.inputs.remember(FileId::of(path), usage);
    }

    fn ends_with_command(&self) -> bool {
        true
    }

    fn work_begins(&self, total: Option<u64>) {
        self.console.begin_progress(total);
    }

    fn hunt_begins(&mut self) -> Option<&'static AtomicBool> {
        Some(interrupt::stop_flag())
    }
}

impl Write for Process {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.with_output(|output| output.write(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with_output(Output::flush)
    }
}
