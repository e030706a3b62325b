//! Text reads alike however it is saved, and however it arrives.

use super::*;
use gridlex_base::error::ErrorKind;
use gridlex_base::message::Setting;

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
    let samples: [&[u8]; 5] = [
        "é\nb".as_bytes(),
        "\u{FEFF}é\r\nb".as_bytes(),
        "é\rb".as_bytes(),
        b"\xFF\xFE\xE9\0\r\0\n\0b\0",
        b"\xFE\xFF\0\xE9\0\n\0b",
    ];
    for bytes in samples {
        assert_eq!(text_of(TextReader::new("f", bytes)).unwrap(), "é\nb");
        assert_eq!(text_of(TextReader::new("f", Trickle(bytes))).unwrap(), "é\nb");
    }
}

#[test]
fn what_does_not_decode_is_an_error_at_its_line() {
    let samples: [&[u8]; 5] = [
        b"\xC3\xA9\n\xE9\nb",
        b"a\r\nb\xC3",
        b"a\nb\0",
        b"\xEF\xBB\xBFa\r\xFF",
        b"\xFF\xFEa\0\n\0\0\xD8",
    ];
    for bytes in samples {
        for reader in [TextReader::new("f", bytes), TextReader::new("f", Trickle(bytes))] {
            let error = text_of(reader).unwrap_err();
            assert_eq!(error.message().location().line, Some(2), "{bytes:?}");
            assert!(error.message().settings().eq([Setting::Encoding]));
        }
    }
}

#[test]
fn a_byte_order_mark_outranks_the_encoding_that_is_named() {
    let russian = |bytes| text_of(TextReader::new("f", bytes).encoding("windows-1251")?);
    assert_eq!(russian(&b"\xE9"[..]).unwrap(), "й");
    assert_eq!(russian("\u{FEFF}é".as_bytes()).unwrap(), "é");
}

#[test]
fn a_stream_may_pass_its_bad_lines_on() {
    let text = text_of(TextReader::new("f", &b"a\n\xE9\nb"[..]).pass_bad_lines()).unwrap();
    assert!(text.lines().map(|line| Lines::check(line).is_ok()).eq([true, false, true]));
}

#[test]
fn endless_and_binary_input_is_refused() {
    let kind = |byte| text_of(TextReader::new("f", io::repeat(byte))).unwrap_err().kind();
    assert_eq!(kind(b'a'), ErrorKind::Limit);
    assert_eq!(kind(0), ErrorKind::Input);
}
