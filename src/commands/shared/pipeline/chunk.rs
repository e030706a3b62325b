//! Text that has been read, and its division among the workers.

/// Some whole pieces of the input: all that waits for a worker, or one worker's share.
#[derive(Default)]
pub struct Chunk {
    text: String,
    /// How much of the text is done with, and the line on which the rest starts.
    taken: usize,
    line: u64,
}

impl Chunk {
    pub fn new(text: String, line: u64) -> Self {
        Self { text, taken: 0, line }
    }

    pub fn text(&self) -> &str {
        &self.text[self.taken..]
    }

    /// The number of its first line.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Adds the lines that follow it.
    pub fn push(&mut self, lines: Self) {
        if self.text().is_empty() {
            *self = lines;
        } else {
            self.text.drain(..std::mem::take(&mut self.taken));
            self.text.push_str(lines.text());
        }
    }

    /// Drops the first `length` bytes.
    pub fn skip(&mut self, length: usize) {
        self.line += memchr::memchr_iter(b'\n', &self.text().as_bytes()[..length]).count() as u64;
        self.taken += length;
    }

    /// Takes at least `bytes`, up to one of the bytes `after`, or else all that there is.
    pub fn take(&mut self, bytes: usize, after: &[u8]) -> Option<Self> {
        let text = self.text();
        let mut tail = text.bytes().enumerate().skip(bytes.saturating_sub(1));
        let length =
            tail.find(|(_, byte)| after.contains(byte)).map_or(text.len(), |(at, _)| at + 1);
        let share = Self::new(text[..length].to_owned(), self.line);
        self.skip(length);
        (length > 0).then_some(share)
    }
}
