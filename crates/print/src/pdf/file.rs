//! The frame of a PDF: its objects one after another, and the table of where each lies.

use std::fmt::Write;

use gridlex_base::error::Result;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Chunk, Filter, Ref};

/// The bytes above 127 tell other programs that the file is not text.
const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n";
/// The higher levels take twice as long, for a tenth less.
const COMPRESSION: u8 = 3;

pub(super) struct PdfFile<'a> {
    out: &'a mut dyn FnMut(&[u8]) -> Result<()>,
    written: u64,
    /// Where each object starts, from object 1 on.
    offsets: Vec<u64>,
}

impl<'a> PdfFile<'a> {
    /// It writes nothing before the first object.
    pub(super) fn new(out: &'a mut dyn FnMut(&[u8]) -> Result<()>) -> Self {
        Self { out, written: 0, offsets: Vec::new() }
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.written += bytes.len() as u64;
        (self.out)(bytes)
    }

    /// The name of an object that is to be [put](Self::put) later.
    pub(super) fn reserve(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    /// `make` must write just the object `id`.
    pub(super) fn put(&mut self, id: Ref, make: impl FnOnce(&mut Chunk, Ref)) -> Result<()> {
        if self.written == 0 {
            self.write(HEADER)?;
        }
        let mut chunk = Chunk::new();
        make(&mut chunk, id);
        self.offsets[id.get() as usize - 1] = self.written;
        self.write(chunk.as_bytes())
    }

    pub(super) fn add(&mut self, make: impl FnOnce(&mut Chunk, Ref)) -> Result<Ref> {
        let id = self.reserve();
        self.put(id, make).map(|()| id)
    }

    pub(super) fn stream(&mut self, data: &[u8]) -> Result<Ref> {
        let packed = compress_to_vec_zlib(data, COMPRESSION);
        self.add(|chunk, id| _ = chunk.stream(id, &packed).filter(Filter::FlateDecode))
    }

    pub(super) fn finish(mut self, catalog: Ref, info: Ref) -> Result<()> {
        let size = self.offsets.len() + 1;
        let mut table = format!("xref\n0 {size}\n0000000000 65535 f\r\n");
        for offset in &self.offsets {
            write!(table, "{offset:010} 00000 n\r\n").expect("a String takes any text");
        }
        table += &format!(
            "trailer\n<< /Size {size} /Root {} 0 R /Info {} 0 R >>\nstartxref\n{}\n%%EOF\n",
            catalog.get(),
            info.get(),
            self.written
        );
        self.write(table.as_bytes())
    }
}
