//! A command under way: its inputs, its output, and what it tells the user.

mod host;
mod opening;

pub use host::{Content, Destination, Hooks, Host, Outcome, Progress, Usage};

use gridlex_lists::PartSearch;

use super::fault::{Fault, Notice, Place, Result, io_source};
use super::front_end::FrontEnd;
use crate::{Cancel, Message};

pub(super) struct Job<'a> {
    pub host: &'a mut dyn Host,
    pub front_end: FrontEnd,
    pub hooks: Hooks,
    /// Whether the process gives one answer and ends.
    is_brief: bool,
    parts: PartSearch,
    /// Output that waits until a streamed file has shown whether it has a part that is asked for.
    held: Option<Vec<u8>>,
}

impl<'a> Job<'a> {
    pub fn new(host: &'a mut dyn Host, parts: PartSearch) -> Self {
        let front_end = host.front_end();
        Self { front_end, hooks: host.hooks(), host, is_brief: false, parts, held: None }
    }

    pub fn cancel(&self) -> Cancel {
        self.hooks.cancel.clone()
    }

    /// Call this before any dictionary is opened.
    pub fn expect_one_answer(&mut self) {
        self.is_brief = self.host.ends_with_command();
    }

    pub fn mention(&self, option: &str) -> String {
        self.front_end.mention(option)
    }

    pub fn tell(&mut self, messages: &[Message]) {
        messages.iter().for_each(|message| self.tell_at(message, Place::Whole));
    }

    pub fn tell_at(&mut self, message: &Message, place: Place) {
        self.host.tell(Notice::new(message, place, self.front_end));
    }

    /// Tells the program's user what a package's user would read from the result.
    pub fn remark(&mut self, text: String) {
        if self.front_end.is_program() {
            self.tell(&[text.into()]);
        }
    }

    pub fn expect_work(&self, total: Option<u64>) {
        self.host.work_begins(total);
    }

    /// The program reports a bad line and carries on. In a package it ends the call.
    pub fn reject(&mut self, fault: Fault) -> Result<()> {
        if !self.front_end.is_program() {
            return Err(fault);
        }
        self.host.tell(fault.worded(self.front_end));
        Ok(())
    }

    pub fn begin(&mut self, content: Content) -> Result<()> {
        match self.parts.is_undecided() {
            true => self.held = Some(Vec::new()),
            false => self.parts.check()?,
        }
        Ok(self.host.begin(content)?)
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        if let Some(held) = self.held.as_mut().filter(|_| self.parts.is_undecided()) {
            held.extend_from_slice(bytes.as_ref());
            return Ok(());
        }
        self.release()?;
        Ok(self.host.write_all(bytes.as_ref())?)
    }

    /// Writes any output that has been held, unless a part is missing.
    fn release(&mut self) -> Result<()> {
        let Some(held) = self.held.take() else { return Ok(()) };
        self.parts.check()?;
        Ok(self.host.write_all(&held)?)
    }

    /// Writes a part of a stream, which a pipe's reader may be waiting for.
    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.write(bytes)?;
        Ok(self.host.flush()?)
    }

    /// Lets the library write to the output. A failure to write is told in the host's words.
    pub fn write_with(
        &mut self,
        write: impl FnOnce(&mut dyn std::io::Write) -> crate::Result<()>,
    ) -> Result<()> {
        self.release()?;
        write(self.host).map_err(|error| match io_source(&error) {
            Some(cause) => std::io::Error::new(cause.kind(), cause.to_string()).into(),
            None => error.into(),
        })
    }

    pub fn finish(&mut self) -> Result<Outcome> {
        self.release()?;
        self.host.finish()?;
        Ok(Outcome::Done)
    }

    /// Writes these pieces as the whole output.
    pub fn answer(
        &mut self,
        content: Content,
        pieces: impl IntoIterator<Item = impl AsRef<[u8]>>,
    ) -> Result<Outcome> {
        self.begin(content)?;
        pieces.into_iter().try_for_each(|piece| self.write(piece))?;
        self.finish()
    }
}
