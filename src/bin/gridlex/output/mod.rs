//! Where results go: standard output, or a file that appears whole or not at all.

mod replacement;
mod target;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result};

use self::replacement::Replacement;
use self::target::Target;
use crate::file_id::FileId;
use crate::input::Inputs;

const STDOUT_NAME: &str = "standard output";

pub struct Output {
    name: String,
    writer: BufWriter<Box<dyn Write>>,
    replacement: Option<Replacement>,
}

impl Output {
    /// `styled` says that the text may hold colour codes, which old Windows consoles need translated.
    pub fn stdout(styled: bool, inputs: &Inputs) -> Result<Self> {
        inputs.allow_appending(STDOUT_NAME, || FileId::of_stream(io::stdout()))?;
        let writer: Box<dyn Write> = if styled && io::stdout().is_terminal() {
            Box::new(anstream::AutoStream::always(io::stdout()))
        } else {
            Box::new(io::stdout())
        };
        Ok(Self { name: STDOUT_NAME.to_owned(), writer: BufWriter::new(writer), replacement: None })
    }

    pub fn file(path: &Path, inputs: &Inputs) -> Result<Self> {
        let name = path.display().to_string();
        let unwritable = || format!("{name}: cannot be written");
        let target = Target::of(path).with_context(unwritable)?;
        match target {
            Target::File(_) => inputs.allow_replacing(&name, FileId::of(path))?,
            _ => inputs.allow_appending(&name, || FileId::of(path))?,
        }
        let mut replacement = None;
        let writer: Box<dyn Write> = match target {
            Target::Stdout => Box::new(io::stdout()),
            Target::Stderr => Box::new(io::stderr()),
            Target::Stream(path) => Box::new(target::open_stream(&path).with_context(unwritable)?),
            Target::File(path) => {
                let (begun, file) = Replacement::begin(path).with_context(unwritable)?;
                replacement = Some(begun);
                Box::new(file)
            }
        };
        Ok(Self { name, writer: BufWriter::new(writer), replacement })
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        let outcome = self.writer.write_all(bytes.as_ref());
        self.named(outcome)
    }

    pub fn flush(&mut self) -> Result<()> {
        let outcome = self.writer.flush();
        self.named(outcome)
    }

    pub fn replaces_file(&self) -> bool {
        self.replacement.is_some()
    }

    /// Puts a file in place. Dropping the output instead leaves the old file as it was.
    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        let outcome = self.replacement.take().map_or(Ok(()), Replacement::finish);
        self.named(outcome)
    }

    /// Writes `bytes` as the whole output.
    pub fn finish_with(self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.finish_with_all([bytes])
    }

    pub fn finish_with_all(
        mut self,
        pieces: impl IntoIterator<Item = impl AsRef<[u8]>>,
    ) -> Result<()> {
        pieces.into_iter().try_for_each(|piece| self.write(piece))?;
        self.finish()
    }

    /// Lets the library write the whole output.
    pub fn finish_from(
        mut self,
        write: impl FnOnce(&mut dyn Write) -> gridlex::Result<()>,
    ) -> Result<()> {
        if let Err(error) = write(&mut self.writer) {
            let cause = std::error::Error::source(&error)
                .and_then(|cause| cause.downcast_ref::<io::Error>());
            return match cause {
                Some(cause) => self.named(Err(io::Error::new(cause.kind(), cause.to_string()))),
                None => Err(error.into()),
            };
        }
        self.finish()
    }

    fn named(&self, outcome: io::Result<()>) -> Result<()> {
        outcome.with_context(|| format!("{}: cannot be written", self.name))
    }
}
