//! OpenDocument workbooks. calamine lays out every sheet of these in full as it opens them, so
//! their XML is read here.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Cursor, Read};

use gridlex_base::error::Result;
use quick_xml::XmlVersion;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::sheet::Address;
use super::{SheetCells, SheetChoice, unopenable, unreadable};

const MEDIA_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";
/// The attributes that hold a cell's value, where its text is only how that is shown.
const VALUES: [&str; 5] = [
    "office:value",
    "office:string-value",
    "office:date-value",
    "office:time-value",
    "office:boolean-value",
];

pub(super) fn read(bytes: &[u8], choice: &mut SheetChoice) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unopenable)?;
    let mut media_type = [0; MEDIA_TYPE.len()];
    archive
        .by_name("mimetype")
        .map_err(unopenable)?
        .read_exact(&mut media_type)
        .map_err(unopenable)?;
    if media_type != MEDIA_TYPE {
        return Err(unopenable("it is no spreadsheet"));
    }
    let content = archive.by_name("content.xml").map_err(unopenable)?;
    let mut xml = Xml { reader: quick_xml::Reader::from_reader(BufReader::new(content)) };
    xml.reader.config_mut().expand_empty_elements = true;
    let mut hidden_styles = HashSet::new();
    let mut style = None;
    let mut buffer = Vec::new();
    loop {
        let element = match xml.reader.read_event_into(&mut buffer).map_err(unopenable)? {
            Event::Eof => return Ok(()),
            Event::Start(element) => Some(element),
            _ => None,
        };
        match element.as_ref().map(|element| (element.name().into_inner(), element)) {
            Some(("style:style", element)) => style = attribute(element, "style:name")?,
            Some(("style:table-properties", element)) => {
                let is_hidden = attribute(element, "table:display")?.as_deref() == Some("false");
                hidden_styles.extend(style.take().filter(|_| is_hidden));
            }
            Some(("table:table", element)) => {
                let style = attribute(element, "table:style-name")?;
                let is_visible = style.is_none_or(|style| !hidden_styles.contains(&style));
                if let Some(name) = attribute(element, "table:name")? {
                    choice.offer(&name, is_visible, |sheet| xml.table(sheet))?;
                }
            }
            _ => {}
        }
        buffer.clear();
    }
}

struct Xml<R> {
    reader: quick_xml::Reader<R>,
}

impl<R: BufRead> Xml<R> {
    /// The next event within an element, where the file may not end.
    fn next<'b>(&mut self, buffer: &'b mut Vec<u8>) -> Result<Event<'b>> {
        buffer.clear();
        match self.reader.read_event_into(buffer).map_err(unreadable)? {
            Event::Eof => Err(unreadable("it is cut short")),
            event => Ok(event),
        }
    }

    fn skip(&mut self, element: &BytesStart) -> Result<()> {
        self.reader.read_to_end_into(element.name(), &mut Vec::new()).map(drop).map_err(unreadable)
    }

    /// Reads to the end of a table. A row or a cell may stand for many that are alike.
    fn table(&mut self, sheet: &mut SheetCells) -> Result<()> {
        let mut buffer = Vec::new();
        let mut cell = Address { row: 0, column: 0 };
        let mut rows = 0;
        // Rows that are alike are written out one at a time, so their cells wait here.
        let mut texts = Vec::new();
        loop {
            match self.next(&mut buffer)? {
                Event::Start(element) => match element.name().into_inner() {
                    "table:table-row" => {
                        cell = Address { row: cell.row.saturating_add(rows), column: 0 };
                        rows = repeats(&element, "table:number-rows-repeated")?;
                    }
                    "table:table-cell" | "table:covered-table-cell" => {
                        let columns = repeats(&element, "table:number-columns-repeated")?;
                        match self.value(&element)? {
                            CellValue::Text(text) if text.trim().is_empty() => {}
                            CellValue::Text(text) => texts.push((cell.column, columns, text)),
                            CellValue::Error(error) => sheet.put_error(cell, &error),
                            CellValue::BareFormula => sheet.put_bare_formula(cell),
                        }
                        cell.column = cell.column.saturating_add(columns);
                    }
                    "table:shapes" => self.skip(&element)?,
                    _ => {}
                },
                Event::End(element) if element.name().into_inner() == "table:table-row" => {
                    sheet.put_rows(cell.row, rows, &texts);
                    texts.clear();
                }
                Event::End(element) if element.name().into_inner() == "table:table" => {
                    return Ok(());
                }
                _ => {}
            }
        }
    }

    /// Reads to the end of a cell.
    fn value(&mut self, cell: &BytesStart) -> Result<CellValue> {
        let mut stored = None;
        let mut is_error = false;
        let mut has_formula = false;
        for attribute in cell.attributes().with_checks(false) {
            let attribute = attribute.map_err(unreadable)?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(unreadable)?;
            match attribute.key.into_inner() {
                "table:formula" => has_formula = true,
                "office:value-type" | "calcext:value-type" => is_error |= value == "error",
                key if VALUES.contains(&key) => stored = Some(value.into_owned()),
                _ => {}
            }
        }
        let shown = self.paragraphs()?;
        Ok(match (stored, shown) {
            (stored, shown) if is_error => CellValue::Error(shown.or(stored).unwrap_or_default()),
            (None, None) if has_formula => CellValue::BareFormula,
            (stored, shown) => CellValue::Text(stored.or(shown).unwrap_or_default()),
        })
    }

    /// The text of a cell's paragraphs, if it has any, without its comments and drawings.
    fn paragraphs(&mut self) -> Result<Option<String>> {
        let mut buffer = Vec::new();
        let mut text = String::new();
        let mut has_paragraph = false;
        let mut depth = 0;
        loop {
            match self.next(&mut buffer)? {
                Event::Start(element) => match element.name().into_inner() {
                    name if !name.starts_with("text:") => self.skip(&element)?,
                    name => {
                        has_paragraph = true;
                        depth += 1;
                        if ["text:p", "text:s", "text:tab", "text:line-break"].contains(&name) {
                            text.push(' ');
                        }
                    }
                },
                Event::End(_) if depth == 0 => return Ok(has_paragraph.then_some(text)),
                Event::End(_) => depth -= 1,
                Event::Text(piece) if depth > 0 => text.push_str(&piece.xml10_content()),
                Event::CData(piece) => text.push_str(&piece.xml10_content()),
                Event::GeneralRef(entity) => {
                    text.extend(entity.resolve_char_ref().map_err(unreadable)?);
                    text.extend(resolve_xml_entity(entity.as_ref()));
                }
                _ => {}
            }
        }
    }
}

enum CellValue {
    Text(String),
    Error(String),
    BareFormula,
}

fn attribute(element: &BytesStart, name: &str) -> Result<Option<String>> {
    let Some(found) = element.try_get_attribute(name).map_err(unreadable)? else { return Ok(None) };
    Ok(Some(found.normalized_value(XmlVersion::Implicit1_0).map_err(unreadable)?.into_owned()))
}

fn repeats(element: &BytesStart, name: &str) -> Result<usize> {
    attribute(element, name)?.map_or(Ok(1), |count| count.parse().map_err(unreadable))
}
