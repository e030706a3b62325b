//! Where results go: standard output, or a file that appears whole or not at all.

mod replacement;
mod target;

use std::io::{self, BufWriter, IsTerminal, Result, Write};
use std::path::Path;

use self::replacement::Replacement;
use self::target::Target;
use crate::file_id::FileId;
use crate::inputs::Inputs;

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
        let named = |cause| unwritable(&name, cause);
        let target = Target::of(path).map_err(named)?;
        match target {
            Target::File(_) => inputs.allow_replacing(&name, FileId::of(path))?,
            _ => inputs.allow_appending(&name, || FileId::of(path))?,
        }
        let mut replacement = None;
        let writer: Box<dyn Write> = match target {
            Target::Stdout => Box::new(io::stdout()),
            Target::Stderr => Box::new(io::stderr()),
            Target::Stream(path) => Box::new(target::open_stream(&path).map_err(named)?),
            Target::File(path) => {
                let (begun, file) = Replacement::begin(path).map_err(named)?;
                replacement = Some(begun);
                Box::new(file)
            }
        };
        Ok(Self { name, writer: BufWriter::new(writer), replacement })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.writer.write_all(bytes).map_err(|cause| unwritable(&self.name, cause))
    }

    pub fn flush(&mut self) -> Result<()> {
        self.writer.flush().map_err(|cause| unwritable(&self.name, cause))
    }

    /// Puts a file in place. Dropping the output instead leaves the old file as it was.
    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        let outcome = self.replacement.take().map_or(Ok(()), Replacement::finish);
        outcome.map_err(|cause| unwritable(&self.name, cause))
    }
}

fn unwritable(name: &str, cause: io::Error) -> io::Error {
    io::Error::new(cause.kind(), format!("{name}: cannot be written: {cause}"))
}
