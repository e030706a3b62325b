//! Text that has been read, and its division into chunks.

/// Some whole pieces of the input, such as one worker's share.
pub struct Chunk {
    pub text: String,
    /// The number of its first line.
    pub line: u64,
}

impl Chunk {
    /// Drops the first `length` bytes.
    pub fn skip(&mut self, length: usize) {
        self.line += count_lines(&self.text[..length]);
        self.text.drain(..length);
    }
}

fn count_lines(text: &str) -> u64 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}

#[derive(Default)]
pub struct Backlog {
    text: String,
    /// How much of the text has been taken, and the line on which the rest starts.
    taken: usize,
    line: u64,
}

impl Backlog {
    pub fn len(&self) -> usize {
        self.text.len() - self.taken
    }

    pub fn push(&mut self, lines: Chunk) {
        if self.len() == 0 {
            *self = Self { text: lines.text, taken: 0, line: lines.line };
        } else {
            self.text.drain(..std::mem::take(&mut self.taken));
            self.text.push_str(&lines.text);
        }
    }

    /// Takes at least `bytes`, up to one of the bytes `after`, or else all that there is.
    pub fn take(&mut self, bytes: usize, after: &[u8]) -> Option<Chunk> {
        let rest = &self.text[self.taken..];
        let mut tail = rest.bytes().enumerate().skip(bytes.saturating_sub(1));
        let length =
            tail.find(|(_, byte)| after.contains(byte)).map_or(rest.len(), |(at, _)| at + 1);
        let chunk = Chunk { text: rest[..length].to_owned(), line: self.line };
        self.taken += length;
        self.line += count_lines(&chunk.text);
        (length > 0).then_some(chunk)
    }
}
