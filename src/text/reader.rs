//! Decoding a file or a pipe into lines of UTF-8.

use std::{fmt, fs::File, io, io::Read, mem, path::Path};

use encoding_rs::{Decoder, Encoding, UTF_8, WINDOWS_1252};

use super::quote;
use crate::error::{Error, Result};
use crate::limits;
use crate::message::{At, Message, Setting, message};

const BLOCK_BYTES: usize = 64 << 10;

/// Reads text as people save it: UTF-8, UTF-16 with a byte-order mark or Windows-1252, with any
/// line ending.
///
/// It hands over lines as soon as they arrive, so it suits a pipe that stays open. Reading is
/// linear in the input, and holds one 64 KiB block and the line in progress.
pub struct TextReader<'a> {
    name: String,
    source: Box<dyn Read + Send + 'a>,
    chosen: Option<&'static Encoding>,
    /// `None` reads each line as UTF-8 where it is valid, and as Windows-1252 where it is not.
    decoder: Option<Decoder>,
    block: Vec<u8>,
    /// Text not yet handed over, with `\n` for every line ending.
    pending: Vec<u8>,
    /// Whether all of it is wanted at once.
    is_whole: bool,
    started: bool,
    ended: bool,
    after_carriage_return: bool,
    next_line: u64,
    bytes_read: u64,
    first_legacy_line: Option<u64>,
}

/// Whole lines from a [`TextReader`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lines {
    /// The lines, separated by `\n`.
    pub text: String,
    /// The number of the first one, counting from 1.
    pub first_line: u64,
}

impl<'a> TextReader<'a> {
    /// Reads from `source`, calling it `name` in messages. Reads nothing yet.
    pub fn new(name: impl Into<String>, source: impl Read + Send + 'a) -> Self {
        Self {
            name: name.into(),
            source: Box::new(source),
            chosen: None,
            decoder: None,
            block: Vec::new(),
            pending: Vec::new(),
            is_whole: false,
            started: false,
            ended: false,
            after_carriage_return: false,
            next_line: 1,
            bytes_read: 0,
            first_legacy_line: None,
        }
    }

    /// Opens a file. Reads nothing yet.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let name = path.as_ref().display().to_string();
        let file = File::open(path).map_err(|cause| Error::io(&name, cause))?;
        Ok(Self::new(name, file))
    }

    /// Names the encoding, such as `windows-1251`, of input that has no byte-order mark. O(1).
    pub fn encoding(mut self, label: &str) -> Result<Self> {
        let spellings = [label.to_owned(), label.replace(['-', '_'], ""), label.replace('_', "-")];
        self.chosen =
            spellings.iter().find_map(|s| Encoding::for_label_no_replacement(s.as_bytes()));
        if self.chosen.is_none() {
            return Err(Error::input(format!(
                "{} is not a known encoding; try utf-8, utf-16le, windows-1252 or koi8-r",
                quote(label)
            )));
        }
        Ok(self)
    }

    /// What messages call this input. O(1).
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many bytes have been taken from the source. O(1).
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// A note for the user if the encoding had to be guessed so far. O(1).
    pub fn note(&self) -> Option<String> {
        self.encoding_note().as_ref().map(Message::to_string)
    }

    /// All that the user should know about how the input has been read so far. O(1).
    pub fn messages(&self) -> Vec<Message> {
        self.encoding_note().into_iter().collect()
    }

    fn encoding_note(&self) -> Option<Message> {
        let line = self.first_legacy_line?;
        let cause = format!("line {line} is not UTF-8, so such lines were read as Windows-1252; ");
        Some(
            message!(cause, Setting::Encoding, " chooses another encoding")
                .at(At::Input(&self.name)),
        )
    }

    /// Waits for at least one whole line and returns all that have arrived; `None` at the end.
    /// A line over 16 MiB is an error.
    pub fn next_lines(&mut self) -> Result<Option<Lines>> {
        loop {
            let held = self.pending.len();
            let more = self.read_block()?;
            let fresh = &self.pending[held..];
            if held + memchr::memchr(b'\n', fresh).unwrap_or(fresh.len()) > limits::LINE_BYTES {
                return Err(self.at_line(Error::limit("longer than the limit of 16 MiB a line")));
            }
            let end = match memchr::memrchr(b'\n', fresh) {
                Some(last) => held + last + 1,
                None if more => continue,
                None if self.pending.is_empty() => return Ok(None),
                None => self.pending.len(),
            };
            let rest = self.pending.split_off(end);
            let bytes = mem::replace(&mut self.pending, rest);
            let first_line = self.next_line;
            return Ok(Some(Lines { text: self.decode_lines(bytes)?, first_line }));
        }
    }

    /// Reads to the end, with no limit on a line. `watch` sees each block and may refuse it.
    pub(crate) fn read_all(
        &mut self,
        mut watch: impl FnMut(&[u8]) -> Result<()>,
    ) -> Result<String> {
        self.is_whole = true;
        loop {
            let held = self.pending.len();
            let more = self.read_block()?;
            watch(&self.pending[held..]).map_err(|error| error.at(At::Input(&self.name)))?;
            self.check_total(self.pending.len())?;
            if !more {
                let bytes = mem::take(&mut self.pending);
                return self.decode_lines(bytes);
            }
        }
    }

    /// Reads a whole list, refusing an endless one as it arrives.
    pub(crate) fn read_list(&mut self) -> Result<String> {
        /// Room for a title and a header.
        const SPARE_LINES: usize = 100;
        self.is_whole = true;
        let (mut text, mut filled_lines) = (String::new(), 0);
        while let Some(lines) = self.next_lines()? {
            let bytes = lines.text.as_bytes();
            let pairs = bytes.iter().zip(&bytes[1..]);
            filled_lines +=
                pairs.filter(|&(&a, &b)| (a == b'\n') & (b != b'\n') & (b != b'#')).count();
            if filled_lines > limits::LIST_WORDS + SPARE_LINES {
                return Err(limits::too_many_words().at(At::Input(&self.name)));
            }
            self.check_total(text.len() + bytes.len())?;
            text.push_str(&lines.text);
        }
        Ok(text)
    }

    /// Refuses input that is too large to hold whole.
    pub(crate) fn check_total(&self, held: usize) -> Result<()> {
        if held > limits::FILE_BYTES {
            return Err(Error::limit("larger than the limit of 1 GiB").at(At::Input(&self.name)));
        }
        Ok(())
    }

    fn at_line(&self, error: Error) -> Error {
        error.at(At::Line(self.next_line)).at(At::Input(&self.name))
    }

    /// Adds one block to `pending`, and says whether more may follow.
    fn read_block(&mut self) -> Result<bool> {
        if self.ended {
            return Ok(false);
        }
        let mut block = mem::take(&mut self.block);
        block.resize(BLOCK_BYTES, 0);
        let mut filled = self.read_into(&mut block)?;
        let mut skipped = 0;
        if !mem::replace(&mut self.started, true) {
            while !self.ended && matches!(block[..filled], [0xEF | 0xFE | 0xFF] | [0xEF, 0xBB]) {
                filled += self.read_into(&mut block[filled..])?;
            }
            skipped = self.choose_decoder(&block[..filled])?;
        }
        let bytes = &block[skipped..filled];
        if let Some(decoder) = &mut self.decoder {
            let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a block is small");
            let mut text = String::with_capacity(room);
            // What cannot be decoded becomes U+FFFD, which every parser reports as no letter.
            let _ = decoder.decode_to_string(bytes, &mut text, self.ended);
            self.append(text.as_bytes());
        } else {
            self.append(bytes);
        }
        self.block = block;
        Ok(!self.ended)
    }

    fn read_into(&mut self, buffer: &mut [u8]) -> Result<usize> {
        loop {
            match self.source.read(buffer) {
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => return Err(Error::io(&self.name, cause)),
                Ok(count) => {
                    self.ended = count == 0;
                    self.bytes_read += count as u64;
                    return Ok(count);
                }
            }
        }
    }

    /// Returns the length of the byte-order mark.
    fn choose_decoder(&mut self, start: &[u8]) -> Result<usize> {
        let utf32 = start.starts_with(b"\xFF\xFE\0\0");
        let marked = Encoding::for_bom(start).filter(|_| !utf32);
        let encoding = marked.map(|(encoding, _)| encoding).or(self.chosen);
        let zeros = memchr::memchr_iter(0, start).count();
        // In a stream, a stray zero spoils only its line, as it would if it came later.
        let is_stray = !self.is_whole && zeros <= 2 && str::from_utf8(start).is_ok();
        let binary = zeros > 17 || !is_stray && start.iter().take(1024).any(|&byte| byte == 0);
        if binary && encoding.is_none_or(|encoding| encoding == UTF_8) {
            let message = if start.starts_with(b"PK") || start.starts_with(b"\xD0\xCF") {
                message!(
                    "this is a workbook, document or archive, not text; save it as CSV or plain text"
                )
            } else {
                message!(
                    "this holds zero bytes, so it is not text; save it as UTF-8, ",
                    "or if it is UTF-16 with no byte-order mark, pass ",
                    Setting::Encoding,
                    " utf-16le"
                )
            };
            return Err(Error::input(message).at(At::Input(&self.name)));
        }
        self.decoder = encoding.map(Encoding::new_decoder_without_bom_handling);
        Ok(marked.map_or(0, |(_, length)| length))
    }

    fn append(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            if mem::take(&mut self.after_carriage_return) && bytes[0] == b'\n' {
                bytes = &bytes[1..];
            }
            let Some(end) = memchr::memchr(b'\r', bytes) else { break };
            self.pending.extend_from_slice(&bytes[..end]);
            self.pending.push(b'\n');
            self.after_carriage_return = true;
            bytes = &bytes[end + 1..];
        }
        self.pending.extend_from_slice(bytes);
    }

    fn decode_lines(&mut self, bytes: Vec<u8>) -> Result<String> {
        let first_line = self.next_line;
        self.next_line += memchr::memchr_iter(b'\n', &bytes).count() as u64;
        let bytes = match String::from_utf8(bytes) {
            Ok(text) => return Ok(text),
            Err(invalid) => invalid.into_bytes(),
        };
        let mut text = String::new();
        for (line, number) in bytes.split_inclusive(|&byte| byte == b'\n').zip(first_line..) {
            if let Ok(valid) = str::from_utf8(line) {
                text.push_str(valid);
                continue;
            }
            self.first_legacy_line.get_or_insert(number);
            for piece in line.chunks(BLOCK_BYTES) {
                text.push_str(&WINDOWS_1252.decode_without_bom_handling(piece).0);
                self.check_total(text.len())?;
            }
        }
        Ok(text)
    }
}

impl fmt::Debug for TextReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextReader").field("name", &self.name).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    /// Gives one byte a call, as a slow pipe might.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn text_of(mut reader: TextReader) -> Result<String> {
        let mut text = String::new();
        while let Some(lines) = reader.next_lines()? {
            assert_eq!(lines.first_line, text.matches('\n').count() as u64 + 1);
            text += &lines.text;
        }
        Ok(text)
    }

    #[test]
    fn encodings_and_line_endings_read_alike_however_they_arrive() {
        let samples: [&[u8]; 6] = [
            "é\nb".as_bytes(),
            "\u{FEFF}é\r\nb".as_bytes(),
            "é\rb".as_bytes(),
            b"\xFF\xFE\xE9\0\r\0\n\0b\0",
            b"\xFE\xFF\0\xE9\0\n\0b",
            b"\xE9\r\nb",
        ];
        for bytes in samples {
            assert_eq!(text_of(TextReader::new("f", bytes)).unwrap(), "é\nb");
            assert_eq!(text_of(TextReader::new("f", Trickle(bytes))).unwrap(), "é\nb");
        }
    }

    #[test]
    fn a_guessed_encoding_is_noted_and_can_be_overridden() {
        let mut reader = TextReader::new("f", &b"\xC3\xA9\n\xE9\n"[..]);
        assert_eq!(reader.next_lines().unwrap().unwrap().text, "é\né\n");
        assert!(reader.note().unwrap().contains("line 2"));
        let russian = TextReader::new("f", &b"\xE9"[..]).encoding("windows-1251").unwrap();
        assert_eq!(text_of(russian).unwrap(), "й");
    }

    #[test]
    fn endless_and_binary_input_is_refused() {
        let kind = |byte| text_of(TextReader::new("f", io::repeat(byte))).unwrap_err().kind();
        assert_eq!(kind(b'a'), ErrorKind::Limit);
        assert_eq!(kind(0), ErrorKind::Input);
    }
}
