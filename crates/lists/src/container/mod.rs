//! Files that hold text without being text: gzip files, archives and workbooks. Pictures are told
//! from them here too.

#[cfg(feature = "archives")]
mod archive;
#[cfg(feature = "archives")]
mod workbook;

use std::io::{self, Cursor, Read};

use gridlex_base::error::{Error, Result};
use gridlex_base::limits;
use gridlex_base::message::{At, Message};
use gridlex_base::prelude::*;

#[cfg(feature = "archives")]
use self::workbook::WorkbookFormat;
use super::Parts;

/// A workbook in a compressed archive is as deep as real files go.
const MAX_DEPTH: usize = 3;
const PEEK_BYTES: usize = 64 << 10;

#[derive(Clone, Copy)]
enum ContainerKind {
    Gzip,
    Zip,
    Tar,
    /// Excel's old format, or a workbook with a password.
    Compound,
    /// It is left as it is, for a reader of boards.
    Picture,
    Unsupported(&'static str),
}

const OTHER_PICTURE: ContainerKind =
    ContainerKind::Unsupported("a picture in a format that cannot be read; save it as PNG or JPEG");
const HEIC: ContainerKind = ContainerKind::Unsupported(
    "a HEIC picture, which cannot be read; export it as JPEG, or take a screenshot of it",
);

const MAGIC: [(&[u8], ContainerKind); 16] = [
    (b"\x1F\x8B", ContainerKind::Gzip),
    (b"PK\x03\x04", ContainerKind::Zip),
    (b"PK\x05\x06", ContainerKind::Zip),
    (b"\xD0\xCF\x11\xE0", ContainerKind::Compound),
    (b"BZh91AY&SY", ContainerKind::Unsupported("compressed with bzip2; unpack it first")),
    (b"\xFD7zXZ\0", ContainerKind::Unsupported("compressed with xz; unpack it first")),
    (b"\x28\xB5\x2F\xFD", ContainerKind::Unsupported("compressed with zstd; unpack it first")),
    (b"7z\xBC\xAF\x27\x1C", ContainerKind::Unsupported("a 7z archive; unpack it first")),
    (b"Rar!\x1A\x07", ContainerKind::Unsupported("a RAR archive; unpack it first")),
    (
        b"%PDF-",
        ContainerKind::Unsupported(
            "a PDF; save its text as a plain file, or take a screenshot of its board",
        ),
    ),
    (b"\x89PNG", ContainerKind::Picture),
    (b"\xFF\xD8\xFF", ContainerKind::Picture),
    (b"GIF87a", OTHER_PICTURE),
    (b"GIF89a", OTHER_PICTURE),
    (b"II*\0", OTHER_PICTURE),
    (b"MM\0*", OTHER_PICTURE),
];

/// A tar archive starts with a file's name and details, and these pictures with a length.
const LATER_MAGIC: [(usize, &[u8], ContainerKind); 9] = [
    (257, b"ustar\x0000", ContainerKind::Tar),
    (257, b"ustar  \0", ContainerKind::Tar),
    (8, b"WEBPVP8", ContainerKind::Picture),
    (4, b"ftyphei", HEIC),
    (4, b"ftypmif1", HEIC),
    (4, b"ftypavif", OTHER_PICTURE),
    // Each version of a BMP file's header.
    (13, b"\0\x28\0\0\0", OTHER_PICTURE),
    (13, b"\0\x6C\0\0\0", OTHER_PICTURE),
    (13, b"\0\x7C\0\0\0", OTHER_PICTURE),
];
const LATER_MAGIC_END: usize = 265;

impl ContainerKind {
    fn of(start: &[u8]) -> Option<Self> {
        let (tar, pictures) = LATER_MAGIC.split_at(2);
        let first = MAGIC.map(|(magic, kind)| (0, magic, kind));
        let is_there =
            |at: usize, magic| start.get(at..).is_some_and(|rest| rest.starts_with(magic));
        let mut all = tar.iter().chain(&first).chain(pictures);
        all.find(|&&(at, magic, _)| is_there(at, magic)).map(|&(.., kind)| kind)
    }

    /// Whether more bytes could show a container. Text has nothing to answer before its first line ends.
    fn is_undecided(start: &[u8]) -> bool {
        let could_be_tar =
            start.len() < LATER_MAGIC_END && memchr::memchr2(b'\n', b'\r', start).is_none();
        let could_follow = |magic: &[u8]| magic.len() > start.len() && magic.starts_with(start);
        Self::of(start).is_none()
            && (could_be_tar || MAGIC.iter().any(|(magic, _)| could_follow(magic)))
    }
}

/// A stream of bytes, and what is known about it.
pub(super) struct ByteStream<'a> {
    pub bytes: Box<dyn Read + Send + 'a>,
    /// The name of the innermost file.
    pub file_name: String,
    /// Whether it is a workbook's sheet: UTF-8, with tabs between cells and no quoting. A line
    /// break within a cell is U+2028.
    pub is_sheet: bool,
    pub is_picture: bool,
    /// Whether a sheet is read with its hidden rows and columns.
    #[cfg_attr(not(feature = "archives"), allow(dead_code))]
    pub reads_hidden: bool,
    /// The Hunspell affix file that goes with it.
    pub affixes: Option<Vec<u8>>,
    pub notes: Vec<Message>,
    /// If this is set, it takes every sheet of a workbook, by name, and the stream has none.
    pub sheets: Option<Vec<(String, Result<SheetText>)>>,
}

/// A sheet in the form that [`ByteStream::is_sheet`] describes.
pub(super) struct SheetText {
    pub text: String,
    pub notes: Vec<Message>,
}

impl<'a> ByteStream<'a> {
    /// Unpacks each nested container in turn. Errors call the input `name`.
    pub(super) fn unpack(&mut self, name: &str, parts: &Parts) -> Result<()> {
        for _ in 0..=MAX_DEPTH {
            let kind = self.peek().map_err(|cause| Error::io(name, cause))?;
            self.is_picture = matches!(kind, Some(ContainerKind::Picture));
            let Some(kind) = kind.filter(|_| !self.is_picture) else { return Ok(()) };
            self.open(kind, name, parts)?;
        }
        Err(Error::limit("its archives are nested too deeply; unpack it first").at(At::Input(name)))
    }

    #[cfg(feature = "archives")]
    fn open(&mut self, kind: ContainerKind, name: &str, parts: &Parts) -> Result<()> {
        let opened = match kind {
            ContainerKind::Gzip => {
                self.bytes = Box::new(flate2::read::MultiGzDecoder::new(self.take_bytes()));
                self.file_name = self.file_name.trim_end_matches(".gz").to_owned();
                Ok(())
            }
            ContainerKind::Zip => {
                archive::zip::open(&read_whole(self.take_bytes(), name)?, parts, self)
            }
            ContainerKind::Tar => {
                archive::tar::open(&read_whole(self.take_bytes(), name)?, parts, self)
            }
            ContainerKind::Compound => {
                let bytes = read_whole(self.take_bytes(), name)?;
                workbook::open(&bytes, WorkbookFormat::Xls, parts, self)
            }
            ContainerKind::Picture => Ok(()),
            ContainerKind::Unsupported(what) => Err(Error::input(format!("this is {what}"))),
        };
        opened.map_err(|error| error.at(At::Input(name)))
    }

    #[cfg(not(feature = "archives"))]
    fn open(&mut self, kind: ContainerKind, name: &str, _: &Parts) -> Result<()> {
        let what = match kind {
            ContainerKind::Unsupported(what) => what,
            _ => {
                // This tells the npm package to try its larger module.
                #[cfg(gridlex_fetched_data)]
                let _ = gridlex_base::SUPPLIER.get().map(|supply| supply("archives"));
                "an archive or a workbook, which needs the `archives` feature of gridlex"
            }
        };
        Err(Error::input(format!("this is {what}")).at(At::Input(name)))
    }

    pub(super) fn take_bytes(&mut self) -> Box<dyn Read + Send + 'a> {
        std::mem::replace(&mut self.bytes, Box::new(io::empty()))
    }

    /// Reads only the bytes needed to identify the container, since a read from a pipe may block.
    fn peek(&mut self) -> io::Result<Option<ContainerKind>> {
        let mut start = vec![0; PEEK_BYTES];
        let mut filled = 0;
        let mut ended = false;
        while !ended && ContainerKind::is_undecided(&start[..filled]) {
            let count = read_some(&mut self.bytes, &mut start[filled..])?;
            filled += count;
            ended = count == 0;
        }
        start.truncate(filled);
        let kind = ContainerKind::of(&start);
        let rest = self.take_bytes();
        self.bytes = if ended {
            Box::new(Cursor::new(start))
        } else {
            Box::new(Cursor::new(start).chain(rest))
        };
        Ok(kind)
    }
}

pub(super) fn read_some(source: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(buffer) {
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            outcome => return outcome,
        }
    }
}

/// Reads to the end, or to the limit on a file.
pub fn read_whole(source: impl Read, name: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut source = source.take(limits::FILE_BYTES as u64 + 1);
    source.read_to_end(&mut bytes).map_err(|cause| Error::io(name, cause))?;
    if source.limit() == 0 {
        return Err(limits::too_large().at(At::Input(name)));
    }
    Ok(bytes)
}
