//! The zip archive of a workbook. Rows are compressed as they come, so that a million of them fit
//! in a browser's memory, and the same rows always give the same bytes.

use std::io::{self, Cursor, Write};

use gridlex_base::prelude::*;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::sheet;
use crate::error::{Error, Result};

const SHEET_ROWS: usize = 1 << 20;
/// Rows are compressed once they make this much XML.
const BATCH_BYTES: usize = 64 << 10;
/// Higher levels take several times as long, and save little on such repetitive XML.
const COMPRESSION_LEVEL: i64 = 3;

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const CONTENT_TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml";

pub(crate) struct Workbook {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    /// The XML that is yet to be compressed.
    xml: String,
    sheets: usize,
    /// The rows of the last sheet, and how many a sheet can hold.
    rows: usize,
    most_rows: usize,
    /// It is repeated at the top of each further sheet.
    header: Option<Vec<String>>,
}

impl Workbook {
    pub fn new() -> Result<Self> {
        let mut workbook = Self {
            zip: ZipWriter::new(Cursor::default()),
            xml: String::new(),
            sheets: 0,
            rows: 0,
            most_rows: SHEET_ROWS,
            header: None,
        };
        workbook.open_sheet()?;
        Ok(workbook)
    }

    /// A row for which the sheet has no room goes on a new one. It fails if Excel could not hold
    /// the row at all.
    pub fn add_row(&mut self, cells: &[String], is_header: bool) -> Result<()> {
        if self.rows == self.most_rows {
            self.close_sheet()?;
            self.open_sheet()?;
        }
        if is_header && self.header.is_none() {
            self.header = Some(cells.to_vec());
        }
        self.rows += 1;
        sheet::push_row(cells, self.rows, is_header, &mut self.xml)?;
        if self.xml.len() >= BATCH_BYTES {
            self.compress()?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.close_sheet()?;
        let workbook = relationship("workbook", "officeDocument", "xl/workbook.xml");
        let parts = [
            ("[Content_Types].xml", self.content_types()),
            ("_rels/.rels", relationships(&workbook)),
            ("xl/workbook.xml", self.list_of_sheets()),
            ("xl/_rels/workbook.xml.rels", self.links_to_parts()),
            ("xl/styles.xml", sheet::STYLES.to_owned()),
        ];
        for (name, xml) in parts {
            self.open_part(name)?;
            self.xml.push_str(&xml);
            self.compress()?;
        }
        Ok(self.zip.finish().map_err(|cause| too_large(cause.into()))?.into_inner())
    }

    fn open_part(&mut self, name: &str) -> Result<()> {
        let options = SimpleFileOptions::default()
            .compression_level(Some(COMPRESSION_LEVEL))
            .last_modified_time(zip::DateTime::default());
        self.xml.push_str(DECLARATION);
        self.zip.start_file(name, options).map_err(|cause| too_large(cause.into()))
    }

    fn compress(&mut self) -> Result<()> {
        self.zip.write_all(self.xml.as_bytes()).map_err(too_large)?;
        self.xml.clear();
        Ok(())
    }

    fn open_sheet(&mut self) -> Result<()> {
        self.sheets += 1;
        self.rows = 0;
        self.open_part(&format!("xl/worksheets/sheet{}.xml", self.sheets))?;
        self.xml.push_str(sheet::START);
        self.header.take().map_or(Ok(()), |header| self.add_row(&header, true))
    }

    fn close_sheet(&mut self) -> Result<()> {
        self.xml.push_str(sheet::END);
        self.compress()
    }

    fn for_each_sheet(&self, xml: impl Fn(usize) -> String) -> String {
        (1..=self.sheets).map(xml).collect()
    }

    fn content_types(&self) -> String {
        let part = |name: &str, kind: &str| {
            format!(
                r#"<Override PartName="/xl/{name}.xml" ContentType="{CONTENT_TYPE}.{kind}+xml"/>"#
            )
        };
        let links = "application/vnd.openxmlformats-package.relationships+xml";
        [
            format!(r#"<Types xmlns="{SCHEMAS}/package/2006/content-types">"#),
            format!(r#"<Default Extension="rels" ContentType="{links}"/>"#),
            r#"<Default Extension="xml" ContentType="application/xml"/>"#.to_owned(),
            part("workbook", "sheet.main"),
            part("styles", "styles"),
            self.for_each_sheet(|number| part(&format!("worksheets/sheet{number}"), "worksheet")),
            "</Types>".to_owned(),
        ]
        .concat()
    }

    fn list_of_sheets(&self) -> String {
        let sheets = self.for_each_sheet(|number| {
            let name =
                if number == 1 { "Verdicts".to_owned() } else { format!("Verdicts {number}") };
            format!(r#"<sheet name="{name}" sheetId="{number}" r:id="sheet{number}"/>"#)
        });
        let main = format!("{SCHEMAS}/spreadsheetml/2006/main");
        let links = format!("{SCHEMAS}/officeDocument/2006/relationships");
        format!(
            r#"<workbook xmlns="{main}" xmlns:r="{links}"><sheets>{sheets}</sheets></workbook>"#
        )
    }

    fn links_to_parts(&self) -> String {
        let sheets = self.for_each_sheet(|number| {
            let id = format!("sheet{number}");
            relationship(&id, "worksheet", &format!("worksheets/{id}.xml"))
        });
        relationships(&(sheets + &relationship("styles", "styles", "styles.xml")))
    }
}

fn relationship(id: &str, kind: &str, target: &str) -> String {
    let kind = format!("{SCHEMAS}/officeDocument/2006/relationships/{kind}");
    format!(r#"<Relationship Id="{id}" Type="{kind}" Target="{target}"/>"#)
}

fn relationships(list: &str) -> String {
    format!(r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{list}</Relationships>"#)
}

/// Writing to memory fails only at the 4 GiB that a zip archive allows a file.
fn too_large(cause: io::Error) -> Error {
    Error::limit("the results are too large for a workbook; write them as CSV").caused_by(cause)
}

#[cfg(test)]
mod tests {
    use gridlex_lists::{TextReader, TextReaderExt};

    use super::Workbook;

    #[test]
    fn rows_that_do_not_fit_go_on_another_sheet_under_the_same_header() {
        let mut workbook = Workbook { most_rows: 3, ..Workbook::new().unwrap() };
        for word in ["word", "ant", "bee", "cat", "dog", "eel"] {
            workbook.add_row(&[word.to_owned()], word == "word").unwrap();
        }
        let bytes = workbook.finish().unwrap();
        let sheets = ["Verdicts", "Verdicts 2", "Verdicts 3"].map(|name| {
            TextReader::in_memory("out.xlsx", bytes.clone()).part(name).read_list().unwrap()
        });
        assert_eq!(sheets, ["word\nant\nbee\n", "word\ncat\ndog\n", "word\neel\n"]);
    }
}
