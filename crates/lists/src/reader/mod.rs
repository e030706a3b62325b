//! A file or a pipe as lines of text.

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{fmt, fs::File, io, io::Read, mem};

use encoding_rs::{Encoding, UTF_8};
use gridlex_base::error::{Error, Result};
use gridlex_base::limits;
use gridlex_base::message::{At, Message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use super::container::{ByteStream, SheetText, read_some, read_whole};
use super::decoder::{Decoder, first_fault, undecodable};
use super::table::Dialect;
use super::{PartSearch, Parts, encoding};

const BLOCK_BYTES: usize = 64 << 10;

/// Rewrites lines as they pass, keeping their number, and may have something to tell. It is told
/// whether they are the last, which may be no lines at all.
pub type Filter = Box<dyn FnMut(&mut Lines, Dialect, bool) -> Result<Option<Message>> + Send>;

/// Reads text with any line ending: UTF-8, unless a byte-order mark or [`Self::encoding`] says
/// otherwise. Bytes that do not decode are an error. With the `archives` feature, it also reads a
/// gzip file, a file in an archive, and a workbook's sheet, which has tabs between its cells.
///
/// It hands over lines as soon as they arrive, so it suits a pipe that stays open. Reading is
/// linear in the input, and holds one 64 KiB block and the line in progress, unless the input is an
/// archive or a workbook.
pub struct TextReader<'a> {
    name: String,
    content: ByteStream<'a>,
    is_unpacked: bool,
    /// Where the affixes of a Hunspell dictionary are.
    affix_path: Option<PathBuf>,
    parts: Parts,
    pub(crate) chosen_encoding: Option<&'static Encoding>,
    /// `None` until the first block is read.
    decoder: Option<Decoder>,
    /// What a spreadsheet's `sep=` line named.
    separator: Option<u8>,
    filter: Option<Filter>,
    block: Vec<u8>,
    /// Text not yet handed over, with `\n` for every line ending.
    pending: String,
    /// Whether a read never has to wait, so that the end can be found along with the last lines.
    is_file: bool,
    passes_bad_lines: bool,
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

impl Lines {
    /// The error for a line that did not decode, where [`TextReader::pass_bad_lines`] has let one
    /// through. Linear in the line.
    pub fn check(line: &str) -> Result<()> {
        first_fault(line).map_or(Ok(()), |_| Err(undecodable("its encoding")))
    }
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
            content: ByteStream {
                bytes,
                file_name: name.clone(),
                is_sheet: false,
                is_picture: false,
                reads_hidden: false,
                affixes: None,
                notes: Vec::new(),
                sheets: None,
            },
            name,
            is_unpacked: false,
            affix_path: None,
            parts: Parts::default(),
            chosen_encoding: None,
            decoder: None,
            separator: None,
            filter: None,
            block: Vec::new(),
            pending: String::new(),
            is_file: false,
            passes_bad_lines: false,
            ended: false,
            next_line: 1,
            bytes_read,
        }
    }

    /// Opens a file. Reads nothing yet.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let name = path.as_ref().display().to_string();
        let file = File::open(&path).map_err(|cause| Error::io(&name, cause))?;
        let is_file = file.metadata().is_ok_and(|metadata| metadata.is_file());
        Ok(Self { is_file, ..Self::new(name, file).found_at(path.as_ref()) })
    }

    /// Names the encoding, such as `windows-1251`, of input that has no byte-order mark. O(1).
    pub fn encoding(mut self, label: &str) -> Result<Self> {
        self.chosen_encoding = Some(encoding::named(label)?);
        Ok(self)
    }

    /// Names the part to read if the input has several: a file of an archive, a sheet of a
    /// workbook, a named list, a variable or a set of dice. It may be called for several names, and
    /// one that the input lacks does nothing. O(1).
    #[must_use]
    pub fn part(mut self, name: &str) -> Self {
        self.parts.ask_for(name);
        self
    }

    /// Hands over lines that do not decode, for a stream whose every line gets an answer. Put each
    /// line to [`Lines::check`]. O(1).
    #[must_use]
    pub fn pass_bad_lines(mut self) -> Self {
        self.passes_bad_lines = true;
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

    /// All that the user should know about how the input has been read so far. O(1).
    pub fn messages(&self) -> Vec<Message> {
        self.content.notes.iter().map(|note| note.clone().at(At::Input(&self.name))).collect()
    }

    /// Waits for at least one whole line and returns all that have arrived; `None` at the end.
    /// A line over 16 MiB is an error. A spreadsheet's `sep=;` line comes out empty.
    pub fn next_lines(&mut self) -> Result<Option<Lines>> {
        loop {
            let held = self.pending.len();
            let more = self.read_block()?;
            let fresh = &self.pending.as_bytes()[held..];
            if held + memchr::memchr(b'\n', fresh).unwrap_or(fresh.len()) > limits::LINE_BYTES {
                let error = Error::limit("longer than the limit of 16 MiB a line");
                return Err(self.named(error.at(At::Line(self.next_line))));
            }
            let end = match memchr::memrchr(b'\n', fresh) {
                _ if !more => self.pending.len(),
                Some(last) => held + last + 1,
                None => continue,
            };
            let mut lines = self.take_lines(end);
            let dialect = self.dialect();
            if let Some(filter) = &mut self.filter {
                let note = filter(&mut lines, dialect, !more).map_err(|error| self.named(error))?;
                self.content.notes.extend(note);
            }
            return Ok((end > 0).then_some(lines));
        }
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

    /// Whether someone may be waiting for the answer to one line before they send the next.
    pub(crate) fn is_live(&self) -> bool {
        !self.is_file && !self.content.is_sheet && self.file_name() == self.name
    }

    /// The name of the file that the text comes from, which may be inside an archive.
    pub(crate) fn file_name(&self) -> &str {
        &self.content.file_name
    }

    fn unpack(&mut self) -> Result<()> {
        if mem::replace(&mut self.is_unpacked, true) {
            Ok(())
        } else {
            self.content.unpack(&self.name, &self.parts).inspect(|()| self.parts.mark_read())
        }
    }

    /// Adds one block to `pending`, and says whether more may follow.
    fn read_block(&mut self) -> Result<bool> {
        if self.ended {
            return Ok(false);
        }
        self.unpack()?;
        if self.content.is_picture {
            let fix = "only a single board can be read from one, so give this as text";
            return Err(self.named(Error::input(format!("this is a picture; {fix}"))));
        }
        let mut block = mem::take(&mut self.block);
        block.resize(BLOCK_BYTES, 0);
        let mut filled = self.read_into(&mut block)?;
        while self.is_file && !self.ended && filled < BLOCK_BYTES {
            filled += self.read_into(&mut block[filled..])?;
        }
        let encoding = self.chosen_encoding.filter(|_| !self.content.is_sheet).unwrap_or(UTF_8);
        let decoder = self.decoder.get_or_insert_with(|| Decoder::new(encoding));
        let held = self.pending.len();
        decoder.push(&block[..filled], self.ended, &mut self.pending);
        self.block = block;
        if let Some(fault) = first_fault(&self.pending[held..]).filter(|_| !self.passes_bad_lines) {
            let line = self.next_line + line_count(&self.pending[..held + fault]);
            let error = undecodable(decoder.encoding().name()).at(At::Line(line));
            return Err(self.named(error));
        }
        Ok(!self.ended)
    }

    fn read_into(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let count = read_some(&mut self.content.bytes, buffer)
            .map_err(|cause| Error::io(&self.name, cause))?;
        self.ended = count == 0;
        Ok(count)
    }

    /// Takes the first `end` bytes of `pending`.
    fn take_lines(&mut self, end: usize) -> Lines {
        let rest = self.pending.split_off(end);
        let mut text = mem::replace(&mut self.pending, rest);
        let first_line = self.next_line;
        self.next_line += line_count(&text);
        if first_line == 1
            && let Some(&[separator @ (b',' | b';' | b'|' | b'\t'), b'\n', ..]) =
                text.as_bytes().strip_prefix(b"sep=")
        {
            self.separator = Some(separator);
            text.drain(.."sep=;".len());
        }
        Lines { text, first_line }
    }
}

/// What gridlex's own readers need of a [`TextReader`]. It is a trait so that it stays out of the API of `gridlex`.
pub trait TextReaderExt: Sized {
    /// Reads to the end, with no limit on a line. `watch` sees each block and may refuse it.
    fn read_all(&mut self, watch: impl FnMut(&[u8]) -> Result<()>) -> Result<String>;
    /// The whole file, if it is a PNG, JPEG or WebP picture. Otherwise nothing is taken from it.
    fn take_picture(&mut self) -> Result<Option<Vec<u8>>>;
    /// Reads a whole list, refusing an endless one as it arrives.
    fn read_list(&mut self) -> Result<String>;
    /// The same, where the `text` of its first lines has been read already.
    fn read_list_after(&mut self, text: String) -> Result<String>;
    /// Refuses input that is too large to hold whole.
    fn check_total(&self, held: usize) -> Result<()>;
    /// Puts the input's name before an error.
    fn named(&self, error: Error) -> Error;
    /// Reads bytes in memory, for which it never has to wait.
    fn in_memory(name: impl Into<String>, bytes: Vec<u8>) -> Self;
    /// Looks for a Hunspell affix file beside `path`.
    fn found_at(self, path: &Path) -> Self;
    /// The affix file that was found.
    fn affix_path(&self) -> Option<&Path>;
    /// Makes the input a Hunspell dictionary's stems.
    fn with_affixes(self, affixes: Vec<u8>) -> Self;
    /// A reader with the same name, dialect and parts, of the `text` that this one gave.
    fn with_text(&self, text: &str) -> Self;
    /// A reader of each sheet of a workbook, with the sheet's name. Any other input is its only part.
    fn into_sheets(self) -> Result<Vec<(Option<String>, Result<Self>)>>;
    /// Says that the input is as good as a file: nobody waits for an answer before sending more.
    fn unhurried(self) -> Self;
    /// Whether [`TextReader::pass_bad_lines`] was called.
    fn passes_bad_lines(&self) -> bool;
    /// Puts every line through `filter`.
    fn with_filter(self, filter: Filter) -> Self;
    /// Reads a sheet whole: with its hidden rows and columns, and each value as it is shown.
    fn with_hidden_rows(self) -> Self;
    /// Tells `search` which parts the input has.
    fn reporting_to(self, search: &PartSearch) -> Self;
    /// The names given to [`TextReader::part`].
    fn parts(&self) -> &Parts;
    /// What has shown so far that the text is a table, and of what kind.
    fn dialect(&self) -> Dialect;
}

impl TextReaderExt for TextReader<'_> {
    fn read_all(&mut self, mut watch: impl FnMut(&[u8]) -> Result<()>) -> Result<String> {
        loop {
            let held = self.pending.len();
            let more = self.read_block()?;
            watch(&self.pending.as_bytes()[held..]).map_err(|error| self.named(error))?;
            self.check_total(self.pending.len())?;
            if !more {
                return Ok(self.take_lines(self.pending.len()).text);
            }
        }
    }

    fn take_picture(&mut self) -> Result<Option<Vec<u8>>> {
        self.unpack()?;
        self.content
            .is_picture
            .then(|| read_whole(self.content.take_bytes(), &self.name))
            .transpose()
    }

    fn read_list(&mut self) -> Result<String> {
        self.read_list_after(String::new())
    }

    fn read_list_after(&mut self, mut text: String) -> Result<String> {
        /// Room for a title and a header.
        const SPARE_LINES: usize = 100;
        let mut counted = 0;
        let mut filled_lines = 0;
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

    fn check_total(&self, held: usize) -> Result<()> {
        if held > limits::FILE_BYTES { Err(self.named(limits::too_large())) } else { Ok(()) }
    }

    fn named(&self, error: Error) -> Error {
        error.at(At::Input(&self.name))
    }

    fn in_memory(name: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self { is_file: true, ..Self::new(name, io::Cursor::new(bytes)) }
    }

    fn found_at(mut self, path: &Path) -> Self {
        let is_dic =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("dic"));
        let beside = ["aff", "AFF"].map(|extension| path.with_extension(extension));
        self.affix_path = beside.into_iter().find(|path| is_dic && path.is_file());
        self
    }

    fn affix_path(&self) -> Option<&Path> {
        self.affix_path.as_deref()
    }

    fn with_affixes(mut self, affixes: Vec<u8>) -> Self {
        self.content.affixes = Some(affixes);
        self
    }

    fn with_text(&self, text: &str) -> Self {
        let mut reader = Self::in_memory(&self.name, text.into());
        reader.content.file_name.clone_from(&self.content.file_name);
        reader.content.is_sheet = self.content.is_sheet;
        Self { parts: self.parts.clone(), separator: self.separator, is_unpacked: true, ..reader }
    }

    fn into_sheets(mut self) -> Result<Vec<(Option<String>, Result<Self>)>> {
        self.content.sheets = Some(Vec::new());
        self.unpack()?;
        let sheets = self.content.sheets.take().unwrap_or_default();
        if sheets.is_empty() {
            return Ok(vec![(None, Ok(self))]);
        }
        let open = |(title, sheet): (String, Result<SheetText>)| {
            let name = format!("{}: sheet {}", self.name, quote(&title));
            let reader = sheet.map_err(|error| error.at(At::Input(&name))).map(|sheet| {
                let mut reader = Self { name, ..self.with_text(&sheet.text) };
                reader.content.notes = sheet.notes;
                reader
            });
            (Some(title), reader)
        };
        Ok(sheets.into_iter().map(open).collect())
    }

    fn unhurried(self) -> Self {
        Self { is_file: true, ..self }
    }

    fn passes_bad_lines(&self) -> bool {
        self.passes_bad_lines
    }

    fn with_filter(mut self, filter: Filter) -> Self {
        self.filter = Some(filter);
        self
    }

    fn with_hidden_rows(mut self) -> Self {
        self.content.reads_hidden = true;
        self
    }

    fn reporting_to(mut self, search: &PartSearch) -> Self {
        self.parts.report_to(search, &self.name);
        self
    }

    fn parts(&self) -> &Parts {
        &self.parts
    }

    fn dialect(&self) -> Dialect {
        let name = self.file_name().to_lowercase();
        match self.separator {
            _ if self.content.is_sheet => Dialect::Sheet,
            Some(separator) => Dialect::Declared(separator),
            None if name.ends_with(".csv") || name.ends_with(".tsv") => Dialect::Named,
            None => Dialect::Unknown,
        }
    }
}

fn line_count(text: &str) -> u64 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}

impl fmt::Debug for TextReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextReader").field("name", &self.name).finish_non_exhaustive()
    }
}
