//! The compiled dictionary file. `docs/dictionaries.md` gives the layout.

use std::ops::Range;

use gridlex_base::prelude::*;
use xxhash_rust::xxh3::Xxh3;

use super::{WordTable, damaged};
use crate::error::{Error, ErrorKind, Result, detail};
use crate::limits;
use crate::text::Language;

/// As in PNG, these bytes are not text, and a transfer that converts line endings breaks them.
const MAGIC: [u8; 8] = *b"\x89GLX\r\n\x1A\n";
const VERSION: u32 = 2;

const VERSION_AT: usize = 8;
const CHECKSUM_AT: usize = 12;
const LANGUAGE_AT: usize = 16;
/// Zero in format 1.
const FOLDING_LENGTH_AT: usize = 20;
const WORD_COUNT_AT: usize = 24;
const FINGERPRINT_AT: usize = 32;
const FST_LENGTH_AT: usize = 48;
const SPELLINGS_LENGTH_AT: usize = 56;
pub(super) const HEADER_BYTES: usize = 64;

/// What the header says about the content.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Header {
    pub language: Language,
    pub word_count: u32,
    pub fingerprint: u128,
}

impl Header {
    /// `spellings` are a section of format 1.
    pub(super) fn describing(language: Language, words: &WordTable, spellings: &[u8]) -> Self {
        let mut hash = Xxh3::new();
        for part in [language.code().as_bytes(), b"\n", words.text().as_bytes(), b"\n", spellings] {
            hash.update(part);
        }
        hash.update(language.folding().house_rules().as_bytes());
        Self { language, word_count: words.len() as u32, fingerprint: hash.digest128() }
    }
}

/// A file's header, and where its sections are.
pub(super) struct Sections {
    pub version: u32,
    pub header: Header,
    pub fst: Range<usize>,
    pub spellings: Range<usize>,
}

/// Whether a file that starts so is a compiled dictionary, perhaps cut or damaged. One must
/// never be mistaken for a word list.
pub(super) fn is_compiled(start: &[u8]) -> bool {
    let matching = start.iter().zip(MAGIC).filter(|(byte, magic)| *byte == magic).count();
    let binary = start.contains(&0);
    start.starts_with(&MAGIC[..4])
        || matching > 0 && matching == start.len()
        || binary && matching >= 6
}

/// A `trusted` file, which is part of the program, skips the checksum and so is never paged in whole.
pub(super) fn parse(file: &[u8], trusted: bool) -> Result<Sections> {
    let Some(header) = file.first_chunk::<HEADER_BYTES>() else {
        return Err(damaged(&format!("it is cut short, at {} bytes", file.len())));
    };
    if !header.starts_with(&MAGIC) {
        return Err(damaged("its first bytes are wrong"));
    }
    let version = u32::from_le_bytes(field(header, VERSION_AT));
    match version {
        1..=VERSION => {}
        0 => return Err(damaged("its format version is 0")),
        newer => {
            let message = format!(
                "this dictionary has format version {newer}, and this gridlex reads up to version \
                 {VERSION}; upgrade gridlex, or build it again from its word list"
            );
            let detail = detail::newer_format(VERSION, newer);
            return Err(Error::new(ErrorKind::Dictionary, message).with(detail));
        }
    }
    let number = |at| u64::from_le_bytes(field(header, at));
    let fst_end = number(FST_LENGTH_AT).saturating_add(HEADER_BYTES as u64);
    let spellings_end = fst_end.saturating_add(number(SPELLINGS_LENGTH_AT));
    let length =
        spellings_end.saturating_add(u32::from_le_bytes(field(header, FOLDING_LENGTH_AT)).into());
    if length != file.len() as u64 {
        let how = if length > file.len() as u64 { "cut short" } else { "too long" };
        return Err(damaged(&format!("it is {how}, at {} bytes of {length}", file.len())));
    }
    if !trusted && checksum(file) != field(header, CHECKSUM_AT) {
        return Err(damaged("its checksum does not match"));
    }
    let code = field::<4>(header, LANGUAGE_AT);
    let language =
        str::from_utf8(&code).ok().and_then(|code| code.trim_end_matches('\0').parse().ok());
    let language = language.and_then(|language: Language| match version {
        1 => (spellings_end == length).then(|| language.in_format_1()),
        _ => language.folding_by(str::from_utf8(&file[spellings_end as usize..]).ok()?),
    });
    let (Some(language), word_count @ 1..) = (language, number(WORD_COUNT_AT)) else {
        return Err(damaged("its header is not valid"));
    };
    if word_count > limits::LIST_WORDS as u64 {
        return Err(damaged("it claims more than the limit of 20,000,000 words"));
    }
    let fingerprint = u128::from_le_bytes(field(header, FINGERPRINT_AT));
    Ok(Sections {
        version,
        header: Header { language, word_count: word_count as u32, fingerprint },
        fst: HEADER_BYTES..fst_end as usize,
        spellings: fst_end as usize..spellings_end as usize,
    })
}

pub(super) fn assemble(header: &Header, fst: &[u8], spellings: &[u8]) -> Vec<u8> {
    let folding = header.language.folding().text().as_bytes();
    let mut file = [&[0; HEADER_BYTES], fst, spellings, folding].concat();
    let mut put = |at: usize, bytes: &[u8]| file[at..at + bytes.len()].copy_from_slice(bytes);
    put(0, &MAGIC);
    put(VERSION_AT, &VERSION.to_le_bytes());
    put(LANGUAGE_AT, header.language.code().as_bytes());
    put(FOLDING_LENGTH_AT, &(folding.len() as u32).to_le_bytes());
    put(WORD_COUNT_AT, &u64::from(header.word_count).to_le_bytes());
    put(FINGERPRINT_AT, &header.fingerprint.to_le_bytes());
    put(FST_LENGTH_AT, &(fst.len() as u64).to_le_bytes());
    put(SPELLINGS_LENGTH_AT, &(spellings.len() as u64).to_le_bytes());
    let checksum = checksum(&file);
    file[CHECKSUM_AT..LANGUAGE_AT].copy_from_slice(&checksum);
    file
}

fn checksum(file: &[u8]) -> [u8; 4] {
    crc32fast::hash(&file[LANGUAGE_AT..]).to_le_bytes()
}

fn field<const N: usize>(header: &[u8; HEADER_BYTES], at: usize) -> [u8; N] {
    std::array::from_fn(|offset| header[at + offset])
}
