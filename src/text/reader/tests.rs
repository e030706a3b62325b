//! Text reads alike however it is saved, and however it arrives.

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
