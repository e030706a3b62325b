//! The files inside Excel's zipped workbooks, for what calamine does not tell of them.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Cursor};

use gridlex_base::error::Result;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{damaged, unopenable, unreadable};

pub(super) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Writers differ in the case of a path, and in its slashes.
    indices: HashMap<String, usize>,
}

impl<'a> Package<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Result<Self> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(unopenable)?;
        let entry = |index| Some((normalised(&archive.name_for_index(index)?.ok()?), index));
        let indices = (0..archive.len()).filter_map(entry).collect();
        Ok(Self { archive, indices })
    }

    pub(super) fn open(&mut self, path: &str) -> Result<impl BufRead + use<'_, 'a>> {
        let index = self.indices.get(&normalised(path)).ok_or_else(damaged)?;
        Ok(BufReader::new(self.archive.by_index(*index).map_err(unreadable)?))
    }

    /// The path of each file that the workbook refers to, by its id in the file `relationships`.
    pub(super) fn targets(&mut self, relationships: &str) -> Result<HashMap<String, String>> {
        let mut targets = self.pairs(relationships, "Relationship", ["Id", "Target"])?;
        for target in targets.values_mut() {
            *target =
                target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
        }
        Ok(targets)
    }

    /// Two attributes of each element called `name` in an XML file.
    pub(super) fn pairs(
        &mut self,
        path: &str,
        name: &str,
        [key, value]: [&str; 2],
    ) -> Result<HashMap<String, String>> {
        let mut elements = Elements::new(self.open(path)?);
        let mut pairs = HashMap::new();
        while let Some(element) = elements.next()? {
            if element.local_name().as_ref() == name {
                pairs.extend(attribute(&element, key)?.zip(attribute(&element, value)?));
            }
        }
        Ok(pairs)
    }
}

fn normalised(path: &str) -> String {
    path.replace('\\', "/").to_lowercase()
}

/// The start of each element of an XML file.
pub(super) struct Elements<R> {
    reader: quick_xml::Reader<R>,
    buffer: Vec<u8>,
}

impl<R: BufRead> Elements<R> {
    pub(super) fn new(source: R) -> Self {
        let mut reader = quick_xml::Reader::from_reader(source);
        reader.config_mut().check_end_names = false;
        Self { reader, buffer: Vec::new() }
    }

    pub(super) fn next(&mut self) -> Result<Option<BytesStart<'static>>> {
        loop {
            self.buffer.clear();
            match self.reader.read_event_into(&mut self.buffer).map_err(unreadable)? {
                Event::Start(element) | Event::Empty(element) => {
                    return Ok(Some(element.into_owned()));
                }
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }
}

/// The attribute called `name`, with any prefix.
pub(super) fn attribute(element: &BytesStart, name: &str) -> Result<Option<String>> {
    for attribute in element.attributes().with_checks(false) {
        let attribute = attribute.map_err(unreadable)?;
        if attribute.key.local_name().as_ref() == name {
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(unreadable)?;
            return Ok(Some(value.into_owned()));
        }
    }
    Ok(None)
}
