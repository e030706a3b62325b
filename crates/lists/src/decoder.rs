//! Decoding bytes into text, with `\n` for every line ending.

use encoding_rs::{DecoderResult, Encoding};
use gridlex_base::error::Error;
use gridlex_base::message::{Setting, message};
use gridlex_base::prelude::*;

/// Stands for bytes that do not decode. No text holds it, so a real one is a fault too.
const FAULT: char = '\0';

pub(super) struct Decoder {
    inner: encoding_rs::Decoder,
    after_carriage_return: bool,
    block: String,
}

impl Decoder {
    /// A byte-order mark outranks `encoding`.
    pub(super) fn new(encoding: &'static Encoding) -> Self {
        Self { inner: encoding.new_decoder(), after_carriage_return: false, block: String::new() }
    }

    pub(super) fn encoding(&self) -> &'static Encoding {
        self.inner.encoding()
    }

    /// Adds a block to `text`. Look for what did not decode with [`first_fault`].
    pub(super) fn push(&mut self, mut bytes: &[u8], is_last: bool, text: &mut String) {
        self.block.clear();
        loop {
            let room = self.inner.max_utf8_buffer_length_without_replacement(bytes.len());
            self.block.reserve(room.expect("a block is small"));
            let (result, read) =
                self.inner.decode_to_string_without_replacement(bytes, &mut self.block, is_last);
            bytes = &bytes[read..];
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::Malformed(..) => self.block.push(FAULT),
                DecoderResult::OutputFull => {}
            }
        }
        let mut rest = self.block.as_str();
        while !rest.is_empty() {
            if std::mem::take(&mut self.after_carriage_return) {
                rest = rest.strip_prefix('\n').unwrap_or(rest);
            }
            let Some(end) = memchr::memchr(b'\r', rest.as_bytes()) else { break };
            text.push_str(&rest[..end]);
            text.push('\n');
            self.after_carriage_return = true;
            rest = &rest[end + 1..];
        }
        text.push_str(rest);
    }
}

/// The offset in decoded text of the first bytes that did not decode.
pub(super) fn first_fault(text: &str) -> Option<usize> {
    memchr::memchr(FAULT as u8, text.as_bytes())
}

/// The error for bytes that do not decode. `reading` names the encoding that was tried.
pub(crate) fn undecodable(reading: &str) -> Error {
    Error::input(message!(
        format!("this is not text in {reading}; save it as UTF-8, or name its encoding, as in "),
        Setting::Encoding,
        " windows-1252"
    ))
}
