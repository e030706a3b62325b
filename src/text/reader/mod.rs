//! A file or a pipe as lines of text.

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{fmt, fs::File, io, io::Read, mem};

use encoding_rs::{Encoding, UTF_8};

use super::container::{Content, read_some, read_whole};
use super::decoder::Decoder;
use super::table::Dialect;
use super::{Parts, encoding};
use crate::error::{Error, Result};
use crate::limits;
use crate::message::{At, Message};

const BLOCK_BYTES: usize = 64 << 10;

/// Rewrites lines as they pass, keeping their number, and may have something to tell.
pub(crate) type Filter = Box<dyn FnMut(&mut Lines, Dialect) -> Option<Message> + Send>;

/// Reads text as people save it: UTF-8, UTF-16 with a byte-order mark or Windows-1252, with any
/// line ending. With the `archives` feature, it also reads a gzip file, a file in a zip archive,
/// and a workbook's sheet, which has tabs between its cells.
///
/// It hands over lines as soon as they arrive, so it suits a pipe that stays open. Reading is
/// linear in the input, and holds one 64 KiB block and the line in progress, unless the input is a
/// zip archive or a workbook.
pub struct TextReader<'a> {
    name: String,
    content: Content<'a>,
    is_unpacked: bool,
    /// Where the affixes of a Hunspell dictionary are.
    affix_path: Option<PathBuf>,
    parts: Parts,
    chosen: Option<&'static Encoding>,
    /// `None` until the first block is read.
    decoder: Option<Decoder>,
    /// What a spreadsheet's `sep=` line named.
    separator: Option<u8>,
    filter: Option<Filter>,
    block: Vec<u8>,
    /// Text not yet handed over, with `\n` for every line ending.
    pending: Vec<u8>,
    /// Whether all of it is wanted at once.
    is_whole: bool,
    ended: bool,
    next_line: u64,
    bytes_read: Arc<AtomicU64>,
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

/// Counts bytes before they are unpacked, which is what a file's length measures.
struct Counting<R>(R, Arc<AtomicU64>);

impl<R: Read> Read for Counting<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| _ = self.1.fetch_add(count as u64, Ordering::Relaxed))
    }
}

impl<'a> TextReader<'a> {
    /// Reads from `source`, calling it `name` in messages. Reads nothing yet.
    pub fn new(name: impl Into<String>, source: impl Read + Send + 'a) -> Self {
        let name = name.into();
        let bytes_read = Arc::default();
        let bytes = Box::new(Counting(source, Arc::clone(&bytes_read)));
        Self {
            content: Content {
                bytes,
                file_name: name.clone(),
                is_sheet: false,
                affixes: None,
                notes: Vec::new(),
            },
            name,
            is_unpacked: false,
            affix_path: None,
            parts: Parts::default(),
            chosen: None,
            decoder: None,
            separator: None,
            filter: None,
            block: Vec::new(),
            pending: Vec::new(),
            is_whole: false,
            ended: false,
            next_line: 1,
            bytes_read,
        }
    }

    /// Opens a file. Reads nothing yet.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let name = path.as_ref().display().to_string();
        let file = File::open(&path).map_err(|cause| Error::io(&name, cause))?;
        Ok(Self::new(name, file).found_at(path.as_ref()))
    }

    /// Names the encoding, such as `windows-1251`, of input that has no byte-order mark. O(1).
    pub fn encoding(mut self, label: &str) -> Result<Self> {
        self.chosen = Some(encoding::named(label)?);
        Ok(self)
    }

    /// Names the part to read if the input has several: a file of an archive, a sheet of a
    /// workbook, a JSON field, a variable or a set of dice. It may be called for several names, and
    /// one that the input lacks does nothing. O(1).
    #[must_use]
    pub fn part(mut self, name: &str) -> Self {
        self.parts.0.push(name.to_owned());
        self
    }

    /// What messages call this input. O(1).
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many bytes have been taken from the source. O(1).
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read.load(Ordering::Relaxed)
    }

    /// A note for the user if the encoding had to be guessed so far. O(1).
    pub fn note(&self) -> Option<String> {
        Some(self.decoder.as_ref()?.note()?.at(At::Input(&self.name)).to_string())
    }

    /// All that the user should know about how the input has been read so far. O(1).
    pub fn messages(&self) -> Vec<Message> {
        let notes =
            self.content.notes.iter().cloned().chain(self.decoder.as_ref().and_then(Decoder::note));
        notes.map(|note| note.at(At::Input(&self.name))).collect()
    }

    /// Waits for at least one whole line and returns all that have arrived; `None` at the end.
    /// A line over 16 MiB is an error. A spreadsheet's `sep=;` line comes out empty.
    pub fn next_lines(&mut self) -> Result<Option<Lines>> {
        loop {
            let held = self.pending.len();
            let more = self.read_block()?;
            let fresh = &self.pending[held..];
            if held + memchr::memchr(b'\n', fresh).unwrap_or(fresh.len()) > limits::LINE_BYTES {
                let error = Error::limit("longer than the limit of 16 MiB a line");
                return Err(self.named(error.at(At::Line(self.next_line))));
            }
            let end = match memchr::memrchr(b'\n', fresh) {
                Some(last) => held + last + 1,
                None if more => continue,
                None if self.pending.is_empty() => return Ok(None),
                None => self.pending.len(),
            };
            let rest = self.pending.split_off(end);
            let bytes = mem::replace(&mut self.pending, rest);
            let mut lines = self.decode(bytes)?;
            let dialect = self.dialect();
            self.content
                .notes
                .extend(self.filter.as_mut().and_then(|filter| filter(&mut lines, dialect)));
            return Ok(Some(lines));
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
            watch(&self.pending[held..]).map_err(|error| self.named(error))?;
            self.check_total(self.pending.len())?;
            if !more {
                let bytes = mem::take(&mut self.pending);
                return Ok(self.decode(bytes)?.text);
            }
        }
    }

    /// Reads a whole list, refusing an endless one as it arrives.
    pub(crate) fn read_list(&mut self) -> Result<String> {
        /// Room for a title and a header.
        const SPARE_LINES: usize = 100;
        self.is_whole = true;
        let (mut text, mut counted, mut filled_lines) = (String::new(), 0, 0);
        while let Some(lines) = self.next_lines()? {
            self.check_total(text.len() + lines.text.len())?;
            text.push_str(&lines.text);
            // A shorter text cannot hold too many lines.
            if text.len() > limits::LIST_WORDS {
                let bytes = &text.as_bytes()[mem::replace(&mut counted, text.len())..];
                let pairs = bytes.iter().zip(bytes.iter().skip(1));
                filled_lines +=
                    pairs.filter(|&(&a, &b)| (a == b'\n') & (b != b'\n') & (b != b'#')).count();
            }
            if filled_lines > limits::LIST_WORDS + SPARE_LINES {
                return Err(self.named(limits::too_many_words()));
            }
        }
        Ok(text)
    }

    /// Refuses input that is too large to hold whole.
    pub(crate) fn check_total(&self, held: usize) -> Result<()> {
        if held > limits::FILE_BYTES { Err(self.named(limits::too_large())) } else { Ok(()) }
    }

    /// Puts the input's name before an error.
    pub(crate) fn named(&self, error: Error) -> Error {
        error.at(At::Input(&self.name))
    }

    pub(crate) fn found_at(mut self, path: &Path) -> Self {
        let is_dic =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("dic"));
        let beside = ["aff", "AFF"].map(|extension| path.with_extension(extension));
        self.affix_path = beside.into_iter().find(|path| is_dic && path.is_file());
        self
    }

    pub(crate) fn affix_path(&self) -> Option<&Path> {
        self.affix_path.as_deref()
    }

    pub(crate) fn with_affixes(mut self, affixes: Vec<u8>) -> Self {
        self.content.affixes = Some(affixes);
        self
    }

    pub(crate) fn with_filter(mut self, filter: Filter) -> Self {
        self.filter = Some(filter);
        self
    }

    /// A Hunspell dictionary's stems and affixes, undecoded, if the input is one.
    pub(crate) fn read_hunspell(&mut self) -> Result<Option<(Vec<u8>, Vec<u8>)>> {
        self.unpack()?;
        if let Some(path) = self.affix_path.take() {
            let name = path.display().to_string();
            let file = File::open(path).map_err(|cause| Error::io(&name, cause))?;
            self.content.affixes = Some(read_whole(file, &name)?);
        }
        let Some(affixes) = self.content.affixes.take() else { return Ok(None) };
        Ok(Some((read_whole(self.content.take_bytes(), &self.name)?, affixes)))
    }

    pub(crate) fn parts(&self) -> &Parts {
        &self.parts
    }

    pub(crate) fn chosen_encoding(&self) -> Option<&'static Encoding> {
        self.chosen
    }

    /// The name of the file that the text comes from, which may be inside an archive.
    pub(crate) fn file_name(&self) -> &str {
        &self.content.file_name
    }

    /// What has shown so far that the text is a table, and of what kind.
    pub(crate) fn dialect(&self) -> Dialect {
        let name = self.file_name().to_lowercase();
        match self.separator {
            _ if self.content.is_sheet => Dialect::Sheet,
            Some(separator) => Dialect::Declared(separator),
            None if name.ends_with(".csv") || name.ends_with(".tsv") => Dialect::Named,
            None => Dialect::Unknown,
        }
    }

    fn unpack(&mut self) -> Result<()> {
        if mem::replace(&mut self.is_unpacked, true) {
            Ok(())
        } else {
            self.content.unpack(&self.name, &self.parts)
        }
    }

    /// Adds one block to `pending`, and says whether more may follow.
    fn read_block(&mut self) -> Result<bool> {
        if self.ended {
            return Ok(false);
        }
        self.unpack()?;
        let mut block = mem::take(&mut self.block);
        block.resize(BLOCK_BYTES, 0);
        let mut filled = self.read_into(&mut block)?;
        let mut skipped = 0;
        if self.decoder.is_none() {
            while !self.ended && matches!(block[..filled], [0xEF | 0xFE | 0xFF] | [0xEF, 0xBB]) {
                filled += self.read_into(&mut block[filled..])?;
            }
            let encoding = if self.content.is_sheet { Some(UTF_8) } else { self.chosen };
            let choice = Decoder::choose(&block[..filled], encoding, !self.is_whole);
            let (decoder, mark_length) = choice.map_err(|error| self.named(error))?;
            self.decoder = Some(decoder);
            skipped = mark_length;
        }
        self.decoder.get_or_insert_default().push(
            &block[skipped..filled],
            self.ended,
            &mut self.pending,
        );
        self.block = block;
        Ok(!self.ended)
    }

    fn read_into(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let count = read_some(&mut self.content.bytes, buffer)
            .map_err(|cause| Error::io(&self.name, cause))?;
        self.ended = count == 0;
        Ok(count)
    }

    fn decode(&mut self, mut bytes: Vec<u8>) -> Result<Lines> {
        let first_line = self.next_line;
        self.next_line += memchr::memchr_iter(b'\n', &bytes).count() as u64;
        if first_line == 1
            && let Some(&[separator @ (b',' | b';' | b'|' | b'\t'), b'\n', ..]) =
                bytes.strip_prefix(b"sep=")
        {
            self.separator = Some(separator);
            bytes.drain(.."sep=;".len());
        }
        let text = self.decoder.get_or_insert_default().lines(bytes, first_line);
        Ok(Lines { text: text.map_err(|error| self.named(error))?, first_line })
    }
}

impl fmt::Debug for TextReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextReader").field("name", &self.name).finish_non_exhaustive()
    }
}
