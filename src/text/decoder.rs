//! Decoding bytes into UTF-8, with `\n` for every line ending.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use crate::error::{Error, Result};
use crate::limits;
use crate::message::{Message, Setting, message};

#[derive(Default)]
pub(super) struct Decoder {
    /// `None` reads each line as UTF-8 where it is valid, and as Windows-1252 where it is not.
    inner: Option<encoding_rs::Decoder>,
    after_carriage_return: bool,
    first_legacy_line: Option<u64>,
}

impl Decoder {
    /// The decoder for input that starts so, and the length of its byte-order mark. In a stream, a
    /// stray zero byte spoils only its line, as it would if it came later.
    pub(super) fn choose(
        start: &[u8],
        chosen: Option<&'static Encoding>,
        is_stream: bool,
    ) -> Result<(Self, usize)> {
        let utf32 = start.starts_with(b"\xFF\xFE\0\0");
        let marked = Encoding::for_bom(start).filter(|_| !utf32);
        let encoding = marked.map(|(encoding, _)| encoding).or(chosen);
        let zeros = memchr::memchr_iter(0, start).count();
        let is_stray = is_stream && zeros <= 2 && str::from_utf8(start).is_ok();
        let binary = zeros > 17 || !is_stray && start.iter().take(1024).any(|&byte| byte == 0);
        if binary && encoding.is_none_or(|encoding| encoding == UTF_8) {
            return Err(Error::input(message!(
                "this holds zero bytes, so it is not text; save it as UTF-8, ",
                "or if it is UTF-16 with no byte-order mark, pass ",
                Setting::Encoding,
                " utf-16le"
            )));
        }
        let inner = encoding.map(Encoding::new_decoder_without_bom_handling);
        Ok((Self { inner, ..Self::default() }, marked.map_or(0, |(_, length)| length)))
    }

    /// Adds a block to `pending`, which [`Self::lines`] then makes text of.
    pub(super) fn push(&mut self, bytes: &[u8], is_last: bool, pending: &mut Vec<u8>) {
        let Some(decoder) = &mut self.inner else { return self.append(bytes, pending) };
        let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a block is small");
        let mut text = String::with_capacity(room);
        // What cannot be decoded becomes U+FFFD, which every parser reports as no letter.
        let _ = decoder.decode_to_string(bytes, &mut text, is_last);
        self.append(text.as_bytes(), pending);
    }

    fn append(&mut self, mut bytes: &[u8], pending: &mut Vec<u8>) {
        while !bytes.is_empty() {
            if std::mem::take(&mut self.after_carriage_return) && bytes[0] == b'\n' {
                bytes = &bytes[1..];
            }
            let Some(end) = memchr::memchr(b'\r', bytes) else { break };
            pending.extend_from_slice(&bytes[..end]);
            pending.push(b'\n');
            self.after_carriage_return = true;
            bytes = &bytes[end + 1..];
        }
        pending.extend_from_slice(bytes);
    }

    /// Whole lines as text.
    pub(super) fn lines(&mut self, bytes: Vec<u8>, first_line: u64) -> Result<String> {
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
            for piece in line.chunks(1 << 16) {
                text.push_str(&WINDOWS_1252.decode_without_bom_handling(piece).0);
                if text.len() > limits::FILE_BYTES {
                    return Err(limits::too_large());
                }
            }
        }
        Ok(text)
    }

    /// A note if the encoding has had to be guessed.
    pub(super) fn note(&self) -> Option<Message> {
        let line = self.first_legacy_line?;
        let cause = format!("line {line} is not UTF-8, so such lines were read as Windows-1252; ");
        Some(message!(cause, Setting::Encoding, " chooses another encoding"))
    }
}
