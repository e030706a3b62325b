//! The cells of a workbook, wherever they are and whatever they hold.

use std::io::{Cursor, Write};

use gridlex::{ErrorKind, TextReader};

use crate::containers::zip;

#[derive(Clone, Copy)]
enum Value {
    Text(&'static str),
    /// `#REF!`
    Error,
    /// A formula whose stored value is an empty string.
    BlankFormula,
    BareFormula,
}

use Value::Text;

/// A row and a column from 0. They come in order.
type Cells<'a> = &'a [(usize, usize, Value)];

fn xlsx(cells: Cells) -> Vec<u8> {
    let mut rows = String::new();
    for &(row, column, value) in cells {
        let content = match value {
            Text(text) => &format!(r#"t="inlineStr"><is><t>{text}</t></is>"#),
            Value::Error => r#"t="e"><f>#REF!</f><v>#REF!</v>"#,
            Value::BlankFormula => r#"t="str"><f>""</f><v></v>"#,
            Value::BareFormula => "><f>LOWER(A1)</f><v/>",
        };
        let name = gridlex::Cell { row, column };
        rows += &format!(r#"<row r="{}"><c r="{name}" {content}</c></row>"#, row + 1);
    }
    let link = |kind, target| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(
            r#"<Relationships><Relationship Id="r" Type="{kinds}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zip(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
        (
            "xl/workbook.xml",
            br#"<workbook><sheets><sheet name="Pond" r:id="r"/></sheets></workbook>"#,
        ),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/s.xml").as_bytes()),
        (
            "xl/worksheets/s.xml",
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes(),
        ),
    ])
}

fn ods_of(tables: &str) -> Vec<u8> {
    zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        (
            "content.xml",
            format!("<office:document-content>{tables}</office:document-content>").as_bytes(),
        ),
    ])
}

fn ods(cells: Cells) -> Vec<u8> {
    let mut rows = String::new();
    let mut next_row = 0;
    for cells in cells.chunk_by(|a, b| a.0 == b.0) {
        let gap = cells[0].0 - next_row;
        next_row = cells[0].0 + 1;
        rows +=
            &format!(r#"<table:table-row table:number-rows-repeated="{gap}"/><table:table-row>"#);
        let mut next_column = 0;
        for &(_, column, value) in cells {
            let content = match value {
                Text(text) => &format!(r#"office:value-type="string"><text:p>{text}</text:p>"#),
                Value::Error => r#"calcext:value-type="error"><text:p>#REF!</text:p>"#,
                Value::BlankFormula => r#"table:formula="of:=T(1)"><text:p/>"#,
                Value::BareFormula => r#"table:formula="of:=LOWER([.A1])">"#,
            };
            let gap = column - next_column;
            next_column = column + 1;
            rows += &format!(r#"<table:table-cell table:number-columns-repeated="{gap}"/>"#);
            rows += &format!("<table:table-cell {content}</table:table-cell>");
        }
        rows += "</table:table-row>";
    }
    ods_of(&format!(r#"<table:table table:name="Pond">{rows}</table:table>"#))
}

fn xls(cells: Cells) -> Vec<u8> {
    /// An empty string as the value, no flags, and then `=1`.
    const EMPTY_FORMULA: [u8; 19] =
        [3, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 3, 0, 0x1E, 1, 0];
    let record = |kind: u16, data: &[u8]| {
        [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat()
    };
    let start = |kind: u8| record(0x0809, &[&[0, 6, kind, 0][..], &[0; 12]].concat());
    let end = record(0x000A, &[]);
    let entry = |offset: usize| {
        record(0x0085, &[&(offset as u32).to_le_bytes()[..], b"\0\0\x04\0Pond"].concat())
    };
    let is_bare = cells.iter().any(|cell| matches!(cell.2, Value::BareFormula));
    let calculated = if is_bare { Vec::new() } else { record(0x01C1, &[0; 8]) };
    let offset = start(5).len() + entry(0).len() + calculated.len() + end.len();
    let mut records = [start(5), entry(offset), calculated, end.clone(), start(16)].concat();
    for &(row, column, value) in cells {
        let (kind, content) = match value {
            Text(text) => (0x0204, [&[text.len() as u8, 0, 0], text.as_bytes()].concat()),
            Value::Error => (0x0205, vec![0x17, 1]),
            Value::BlankFormula | Value::BareFormula => (0x0006, EMPTY_FORMULA.to_vec()),
        };
        let place = [row as u16, column as u16, 0].map(u16::to_le_bytes);
        records.extend(record(kind, &[place.as_flattened(), &content].concat()));
    }
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&[records, end].concat()).unwrap();
    file.into_inner().into_inner()
}

const FORMATS: [fn(Cells) -> Vec<u8>; 3] = [xlsx, ods, xls];

fn text_of(file: &[u8]) -> gridlex::Result<String> {
    let mut reader = TextReader::new("book", file);
    let mut text = String::new();
    while let Some(lines) = reader.next_lines()? {
        text += &lines.text;
    }
    Ok(text)
}

#[test]
fn empty_rows_and_cells_keep_their_places() {
    let cells =
        [(1, 1, Text("c")), (1, 3, Text("a")), (3, 1, Text("t")), (3, 2, Value::BlankFormula)];
    for format in FORMATS {
        assert_eq!(text_of(&format(&cells)).unwrap(), "\nc\t\ta\n\t\t\nt\t\t\n");
    }
}

#[test]
fn a_cell_with_no_value_to_read_is_named() {
    for (value, cause) in [(Value::BareFormula, "no stored value"), (Value::Error, "#REF!")] {
        for format in FORMATS {
            let error = text_of(&format(&[(0, 0, Text("cat")), (2, 1, value)])).unwrap_err();
            let error = error.to_string();
            assert!(
                ["book", "\"Pond\"", "B3", cause].iter().all(|part| error.contains(part)),
                "{error}"
            );
        }
    }
}

#[test]
fn a_far_cell_costs_no_more_than_its_row_and_column() {
    let corners = [(1_048_575, 16_383), (1_048_575, 16_383), (65_535, 255)];
    for (format, (row, column)) in FORMATS.into_iter().zip(corners) {
        let file = format(&[(0, 0, Text("cat")), (row, column, Text("dog"))]);
        let wanted = format!("cat\t\n{}{}dog\n", "\t\n".repeat(row - 1), "\t".repeat(column));
        let used = allocation_counter::measure(|| assert!(text_of(&file).unwrap() == wanted));
        assert!(used.bytes_max < 16 << 20, "{}", used.bytes_max);
    }
}

#[test]
fn repeated_cells_are_written_out_unless_they_are_past_the_limit() {
    let block = |rows: usize, columns: usize| {
        ods_of(&format!(
            r#"<table:table table:name="Pond"><table:table-row table:number-rows-repeated="{rows}">
            <table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">
              <office:annotation><text:p>A remark</text:p></office:annotation>
              <text:p>a<text:s/><text:span>&amp;</text:span></text:p>
            </table:table-cell></table:table-row></table:table>"#
        ))
    };
    assert_eq!(text_of(&block(2, 2)).unwrap(), "a &\ta &\na &\ta &\n");
    let used = allocation_counter::measure(|| {
        assert_eq!(text_of(&block(1_000_000, 16_000)).unwrap_err().kind(), ErrorKind::Limit);
    });
    assert!(used.bytes_max < 16 << 20, "{}", used.bytes_max);
}

#[test]
fn a_fault_on_a_hidden_sheet_is_none() {
    let file = ods_of(
        r#"<style:style style:name="off"><style:table-properties table:display="false"/></style:style>
        <table:table table:name="Sums" table:style-name="off">
          <table:table-row><table:table-cell table:formula="of:=1"/></table:table-row>
        </table:table>
        <table:table table:name="Pond">
          <table:table-row><table:table-cell><text:p>frog</text:p></table:table-cell></table:table-row>
        </table:table>"#,
    );
    assert_eq!(text_of(&file).unwrap(), "frog\n");
}
