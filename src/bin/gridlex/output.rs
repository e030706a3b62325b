//! Where results go: standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempPath;

use crate::interrupt;

pub struct Output {
    name: String,
    writer: BufWriter<Box<dyn Write>>,
    /// The file being written, and the target that it will replace.
    pending: Pending,
}

impl Output {
    /// `styled` says that the text may hold colour codes, which old Windows consoles need translated.
    pub fn stdout(styled: bool) -> Self {
        let writer: Box<dyn Write> = if styled && io::stdout().is_terminal() {
            Box::new(anstream::AutoStream::always(io::stdout()))
        } else {
            Box::new(io::stdout())
        };
        Self { name: "standard output".to_owned(), writer: BufWriter::new(writer), pending: None }
    }

    pub fn file(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let (file, pending) = open(path).with_context(|| format!("{name}: cannot be written"))?;
        Ok(Self { name, writer: BufWriter::new(Box::new(file)), pending })
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        let outcome = self.writer.write_all(bytes.as_ref());
        self.named(outcome)
    }

    pub fn flush(&mut self) -> Result<()> {
        let outcome = self.writer.flush();
        self.named(outcome)
    }

    /// Puts a file in place. Dropping the output instead leaves the old file as it was.
    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        let Some((file, temporary, target)) = self.pending.take() else { return Ok(()) };
        self.named(file.sync_all().and_then(|()| Ok(temporary.persist(target)?)))
    }

    /// Writes `bytes` as the whole output.
    pub fn finish_with(mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.write(bytes)?;
        self.finish()
    }

    fn named(&self, outcome: io::Result<()>) -> Result<()> {
        outcome.with_context(|| format!("{}: cannot be written", self.name))
    }
}

type Pending = Option<(File, TempPath, PathBuf)>;

fn open(path: &Path) -> io::Result<(File, Pending)> {
    let existing = fs::metadata(path).ok();
    // A device or a pipe is written to, never replaced.
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return Ok((File::options().write(true).open(path)?, None));
    }
    // Through a symbolic link, it is the file that is replaced and not the link.
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().filter(|folder| folder.is_dir());
    let folder = folder.ok_or_else(|| io::Error::other("its folder does not exist"))?;
    // Created here rather than by `tempfile`, so that it gets the usual permissions.
    let made = tempfile::Builder::new()
        .prefix(".gridlex-")
        .make_in(folder, interrupt::create_scratch_file)?;
    let (file, temporary) = made.into_parts();
    if let Some(metadata) = existing {
        file.set_permissions(metadata.permissions())?;
    }
    Ok((file.try_clone()?, Some((file, temporary, target))))
}
