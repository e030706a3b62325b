//! A small buffer for output that comes in millions of short pieces.

use crate::search::Word;

const CAPACITY: usize = 2048;

/// Gathers pieces of text, and appends them to a string when it is full.
///
/// A piece whose length varies is copied at a fixed length and then cut, which takes no branch that
/// the processor could guess wrong. A `String` would check each such cut for a broken character.
pub(super) struct TextBuffer<'a> {
    /// Borrowed, so that the compiler can keep `length` in a register.
    bytes: &'a mut [u8; CAPACITY],
    length: usize,
    out: &'a mut String,
}

/// Appends to `out` all that `write` pushes.
#[inline(always)]
pub(super) fn buffered(out: &mut String, write: impl FnOnce(&mut TextBuffer)) {
    let mut buffer = TextBuffer { bytes: &mut [0; CAPACITY], length: 0, out };
    write(&mut buffer);
    buffer.flushed();
}

impl TextBuffer<'_> {
    #[inline(always)]
    pub(super) fn push(&mut self, text: &str) {
        if text.len() > CAPACITY {
            return self.flushed().push_str(text);
        }
        self.room(text.len()).copy_from_slice(text.as_bytes());
        self.length += text.len();
    }

    /// Lets `write` fill `N` bytes, and keeps the first `length`, which must be whole characters.
    #[inline(always)]
    pub(super) fn push_start<const N: usize>(
        &mut self,
        length: usize,
        write: impl FnOnce(&mut [u8; N]),
    ) {
        write(self.room(N).try_into().expect("it has that length"));
        self.length += length;
    }

    #[inline(always)]
    pub(super) fn push_number(&mut self, number: u64) {
        match number {
            ..10 => self.push_start(1, |room| *room = [b'0' + number as u8]),
            _ => self.push(itoa::Buffer::new().format(number)),
        }
    }

    #[inline(always)]
    pub(super) fn push_word(&mut self, word: Word) {
        match word.padded_text::<16>() {
            Some((padded, length)) => self.push_start(length, |room| *room = *padded),
            None => self.push(word.text()),
        }
    }

    /// The string, with all that has been pushed.
    #[inline(always)]
    pub(super) fn flushed(&mut self) -> &mut String {
        append(&self.bytes[..std::mem::take(&mut self.length)], self.out);
        self.out
    }

    #[inline(always)]
    fn room(&mut self, bytes: usize) -> &mut [u8] {
        if self.length > CAPACITY - bytes {
            self.flushed();
        }
        &mut self.bytes[self.length..][..bytes]
    }
}

#[inline(never)]
fn append(bytes: &[u8], out: &mut String) {
    out.push_str(str::from_utf8(bytes).expect("each piece is whole characters"));
}
