//! OpenDocument workbooks. calamine lays out every sheet of these in full as it opens them, so
//! their XML is read here.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Cursor, Read};

use calamine::Data;
use gridlex_base::error::Result;
use quick_xml::XmlVersion;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::package::attribute;
use super::values::NumberStyle;
use super::{Address, SheetCells, SheetChoice, unopenable, unreadable};

const MEDIA_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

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
            Some(("style:style", element)) => style = attribute(element, "name")?,
            Some(("style:table-properties", element)) => {
                let is_hidden = attribute(element, "display")?.as_deref() == Some("false");
                hidden_styles.extend(style.take().filter(|_| is_hidden));
            }
            Some(("table:table", element)) => {
                let style = attribute(element, "style-name")?;
                let is_visible = style.is_none_or(|style| !hidden_styles.contains(&style));
                if let Some(name) = attribute(element, "name")? {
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
        let mut described_columns = 0usize;
        // Rows that are alike are written out one at a time, so their cells wait here.
        let mut texts = Vec::new();
        loop {
            match self.next(&mut buffer)? {
                Event::Start(element) => match element.name().into_inner() {
                    "table:table-column" => {
                        let first = described_columns;
                        described_columns =
                            first.saturating_add(repeats(&element, "number-columns-repeated")?);
                        if is_hidden(&element)? {
                            sheet.hidden.columns.hide(first..described_columns);
                        }
                    }
                    "table:table-row" => {
                        cell = Address { row: cell.row.saturating_add(rows), column: 0 };
                        rows = repeats(&element, "number-rows-repeated")?;
                        if is_hidden(&element)? {
                            sheet.hidden.rows.hide(cell.row..cell.row.saturating_add(rows));
                        }
                    }
                    "table:table-cell" | "table:covered-table-cell" => {
                        let columns = repeats(&element, "number-columns-repeated")?;
                        match self.value(&element, sheet)? {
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
    fn value(&mut self, cell: &BytesStart, sheet: &SheetCells) -> Result<CellValue> {
        let mut stored = None;
        let mut is_error = false;
        let mut has_formula = false;
        for attribute in cell.attributes().with_checks(false) {
            let attribute = attribute.map_err(unreadable)?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(unreadable)?;
            match attribute.key.into_inner() {
                "table:formula" => has_formula = true,
                "office:value-type" | "calcext:value-type" => is_error |= value == "error",
                key => stored = stored_value(key, &value).or(stored),
            }
        }
        let shown = self.paragraphs()?;
        let style = || shown.as_deref().map(NumberStyle::of_shown).unwrap_or_default();
        let stored = stored.map(|value| sheet.text_of(&value, style()));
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
                        match name {
                            "text:p" | "text:line-break" => text.push('\n'),
                            "text:tab" => text.push('\t'),
                            "text:s" => text.push(' '),
                            _ => {}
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

/// The value that an attribute of a cell holds, where the cell's text is only how that is shown.
fn stored_value(key: &str, value: &str) -> Option<Data> {
    Some(match key {
        "office:value" => value.parse().map_or_else(|_| Data::String(value.into()), Data::Float),
        "office:string-value" => Data::String(value.into()),
        "office:date-value" => Data::DateTimeIso(value.into()),
        "office:time-value" => Data::DurationIso(value.into()),
        "office:boolean-value" => Data::Bool(value == "true"),
        _ => return None,
    })
}

/// Whether a row or a column is hidden, by hand or by a filter.
fn is_hidden(element: &BytesStart) -> Result<bool> {
    Ok(matches!(attribute(element, "visibility")?.as_deref(), Some("collapse" | "filter")))
}

fn repeats(element: &BytesStart, name: &str) -> Result<usize> {
    attribute(element, name)?.map_or(Ok(1), |count| count.parse().map_err(unreadable))
}
