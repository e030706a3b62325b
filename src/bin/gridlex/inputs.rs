//! The files that a run reads, remembered so that its output destroys none of them.

use std::io;

use gridlex::commands::Usage;

use crate::file_id::FileId;

#[derive(Default)]
pub struct Inputs {
    is_stdin_taken: bool,
    files: Vec<(FileId, Usage)>,
}

impl Inputs {
    pub fn remember(&mut self, file: Option<FileId>, usage: Usage) {
        self.files.extend(file.filter(|file| file.is_regular).map(|file| (file, usage)));
    }

    pub fn stdin(&mut self, usage: Usage) -> io::Result<io::Stdin> {
        if std::mem::replace(&mut self.is_stdin_taken, true) {
            return Err(io::Error::other(
                "standard input can be read only once; give the other input as a file",
            ));
        }
        self.remember(FileId::of_stream(io::stdin()), usage);
        Ok(io::stdin())
    }

    pub fn allow_replacing(&self, name: &str, output: Option<FileId>) -> io::Result<()> {
        if self.files.iter().any(|(input, _)| Some(input) == output.as_ref()) {
            return Err(refusal(name, "this is also an input, which would be lost"));
        }
        Ok(())
    }

    pub fn allow_appending(
        &self,
        name: &str,
        output: impl Fn() -> Option<FileId>,
    ) -> io::Result<()> {
        let mut streamed = self.files.iter().filter(|(_, usage)| *usage == Usage::Streamed);
        if streamed.any(|(input, _)| Some(input) == output().as_ref()) {
            return Err(refusal(
                name,
                "this is also the input, so the run would read its own results",
            ));
        }
        Ok(())
    }
}

fn refusal(name: &str, cause: &str) -> io::Error {
    io::Error::other(format!("{name}: {cause}; write to another file"))
}
