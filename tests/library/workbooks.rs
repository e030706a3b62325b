//! The cells of a workbook, wherever they are and whatever they hold.

use std::io::{Cursor, Write};

use gridlex::{Dictionary, ErrorKind, ListOptions, Source, Sources, TextReader};
use gridlex_lists::TextReaderExt;
use proptest::prelude::*;

use crate::containers::zip;
use crate::seeded;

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

/// Rows and columns from 0.
#[derive(Clone, Copy)]
struct Hidden<'a> {
    rows: &'a [usize],
    columns: &'a [usize],
}

fn xlsx(cells: Cells, hidden: Hidden) -> Vec<u8> {
    let mut rows = String::new();
    for &(row, column, value) in cells {
        let content = match value {
            Text(text) => &format!(r#"t="inlineStr"><is><t>{text}</t></is>"#),
            Value::Error => r#"t="e"><f>#REF!</f><v>#REF!</v>"#,
            Value::BlankFormula => r#"t="str"><f>""</f><v></v>"#,
            Value::BareFormula => "><f>LOWER(A1)</f><v/>",
        };
        let name = gridlex::Cell { row, column };
        let flag = u8::from(hidden.rows.contains(&row));
        rows +=
            &format!(r#"<row r="{}" hidden="{flag}"><c r="{name}" {content}</c></row>"#, row + 1);
    }
    let column = |index: &usize| format!(r#"<col min="{0}" max="{0}" hidden="true"/>"#, index + 1);
    let columns: String = hidden.columns.iter().map(column).collect();
    xlsx_of(&format!("<cols>{columns}</cols><sheetData>{rows}</sheetData>"), "")
}

fn xlsx_of(sheet: &str, styles: &str) -> Vec<u8> {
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
        ("xl/worksheets/s.xml", format!("<worksheet>{sheet}</worksheet>").as_bytes()),
        ("xl/styles.xml", format!("<styleSheet>{styles}</styleSheet>").as_bytes()),
    ])
}

/// It takes only text.
fn xlsb(cells: Cells, hidden: Hidden) -> Vec<u8> {
    let record = |kind: u8, data: &[u8]| {
        let kind = if kind < 0x80 { vec![kind] } else { vec![kind, 1] };
        [&kind[..], &[data.len() as u8], data].concat()
    };
    let number = |number: usize| (number as u32).to_le_bytes().to_vec();
    let wide = |text: &str| {
        [number(text.len()), text.bytes().flat_map(|byte| [byte, 0]).collect()].concat()
    };
    let mut sheet = [record(0x81, &[]), record(0x94, &[0; 16])].concat();
    for &column in hidden.columns {
        sheet.extend(record(
            0x3C,
            &[number(column), number(column), vec![0; 8], vec![1, 0]].concat(),
        ));
    }
    sheet.extend(record(0x91, &[]));
    for &(row, column, value) in cells {
        let Text(text) = value else { unreachable!() };
        let flags = if hidden.rows.contains(&row) { 0x10 } else { 0 };
        sheet.extend(record(0, &[number(row), vec![0; 7], vec![flags], vec![0; 5]].concat()));
        sheet.extend(record(6, &[number(column), number(0), wide(text)].concat()));
    }
    sheet.extend(record(0x92, &[]));
    let entry = record(0x9C, &[vec![0; 8], wide("r"), wide("Pond")].concat());
    zip(&[
        ("xl/workbook.bin", &[entry, record(0x90, &[]), record(0x84, &[])].concat()),
        (
            "xl/_rels/workbook.bin.rels",
            br#"<Relationships><Relationship Id="r" Target="worksheets/s.bin"/></Relationships>"#,
        ),
        ("xl/worksheets/s.bin", &sheet),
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

fn ods(cells: Cells, hidden: Hidden) -> Vec<u8> {
    let mut rows = String::new();
    for column in 0..=hidden.columns.iter().copied().max().unwrap_or(0) {
        let state = if hidden.columns.contains(&column) { "collapse" } else { "visible" };
        rows += &format!(r#"<table:table-column table:visibility="{state}"/>"#);
    }
    let mut next_row = 0;
    for cells in cells.chunk_by(|a, b| a.0 == b.0) {
        let gap = cells[0].0 - next_row;
        next_row = cells[0].0 + 1;
        let state = if hidden.rows.contains(&cells[0].0) { "filter" } else { "visible" };
        rows += &format!(r#"<table:table-row table:number-rows-repeated="{gap}"/>"#);
        rows += &format!(r#"<table:table-row table:visibility="{state}">"#);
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

fn xls(cells: Cells, hidden: Hidden) -> Vec<u8> {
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
    for &column in hidden.columns {
        let fields = [column as u16, column as u16, 0, 0, 1, 0];
        records.extend(record(0x007D, fields.map(u16::to_le_bytes).as_flattened()));
    }
    for &row in hidden.rows {
        let fields = [row as u16, 0, 0, 0, 0, 0, 0x20, 0];
        records.extend(record(0x0208, fields.map(u16::to_le_bytes).as_flattened()));
    }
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

type Format = fn(Cells, Hidden) -> Vec<u8>;
const FORMATS: [Format; 3] = [xlsx, ods, xls];
const FORMATS_OF_TEXT: [Format; 4] = [xlsx, ods, xls, xlsb];
const NONE: Hidden = Hidden { rows: &[], columns: &[] };

fn text_of(file: &[u8]) -> gridlex::Result<String> {
    read(&mut TextReader::new("book", file))
}

fn whole_text_of(file: &[u8]) -> String {
    read(&mut TextReader::new("book", file).with_hidden_rows()).unwrap()
}

fn read(reader: &mut TextReader) -> gridlex::Result<String> {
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
        assert_eq!(text_of(&format(&cells, NONE)).unwrap(), "\nc\t\ta\n\t\t\nt\t\t\n");
    }
}

#[test]
fn a_cell_with_no_value_to_read_is_named() {
    for (value, cause) in [(Value::BareFormula, "no stored value"), (Value::Error, "#REF!")] {
        for format in FORMATS {
            let error = text_of(&format(&[(0, 0, Text("cat")), (2, 1, value)], NONE)).unwrap_err();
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
        let file = format(&[(0, 0, Text("cat")), (row, column, Text("dog"))], NONE);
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
fn a_readme_sheet_needs_no_choice() {
    let table = |(name, text)| {
        let cell = format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
        let row = format!("<table:table-row>{cell}</table:table-row>");
        format!(r#"<table:table table:name="{name}">{row}</table:table>"#)
    };
    let file = ods_of(&[("Read me", "Welcome"), ("Pond", "frog")].map(table).concat());
    assert_eq!(text_of(&file).unwrap(), "frog\n");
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

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_sheet_is_read_as_it_is_shown(
        rows in prop::sample::subsequence(vec![1, 2, 3], 0..=3),
        columns in prop::sample::subsequence(vec![0, 1], 0..=2),
    ) {
        const WORDS: [&str; 3] = ["ant", "bee", "cat"];
        let cells = Vec::from_iter((0..15).map(|at| (at / 3, at % 3, Text(WORDS[at % 3]))));
        let shown = [0, 1, 2].map(|column| if columns.contains(&column) { "" } else { WORDS[column] });
        let line = |row| if rows.contains(&row) { "\n".to_owned() } else { shown.join("\t") + "\n" };
        for format in FORMATS_OF_TEXT {
            let file = format(&cells, Hidden { rows: &rows, columns: &columns });
            let mut reader = TextReader::new("book", &file[..]);
            prop_assert_eq!(read(&mut reader).unwrap(), (0..5).map(line).collect::<String>());
            let warnings = reader.messages().iter().filter(|message| message.is_warning()).count();
            prop_assert_eq!(warnings, usize::from(!rows.is_empty()) + usize::from(!columns.is_empty()));
            prop_assert_eq!(whole_text_of(&file), "ant\tbee\tcat\n".repeat(5));
        }
    }
}

#[test]
fn hidden_rows_are_counted_in_a_warning_and_their_faults_are_none() {
    let cells =
        [(0, 0, Text("cat")), (1, 0, Text("dog")), (3, 0, Value::Error), (4, 0, Text("hen"))];
    for format in FORMATS {
        let file = format(&cells, Hidden { rows: &[1, 2, 3], columns: &[] });
        let dictionary = Dictionary::read("book", &file[..], &ListOptions::default()).unwrap();
        assert!(dictionary.words().unwrap().eq(["cat", "hen"]));
        let warning = dictionary.messages().iter().find(|message| message.is_warning()).unwrap();
        assert!(warning.to_string().contains("2 hidden rows (first row 2)"), "{warning}");
        let all_hidden = format(&cells[..1], Hidden { rows: &[], columns: &[0] });
        assert!(text_of(&all_hidden).unwrap_err().to_string().contains("unhide"));
    }
}

#[test]
fn a_hidden_row_still_bans_its_word() {
    let file =
        xlsx(&[(0, 0, Text("cat")), (1, 0, Text("dog"))], Hidden { rows: &[1], columns: &[] });
    let mut sources = Sources::default();
    sources.main.push(Source::read("words", &b"cat\ndog\nhen"[..]).unwrap());
    sources.exclude.push(Source::read("banned", &file[..]).unwrap());
    assert!(sources.load(&ListOptions::default()).unwrap().words().unwrap().eq(["hen"]));
}

#[test]
fn a_cell_of_several_lines_stays_in_its_row() {
    for format in FORMATS_OF_TEXT {
        let file = format(&[(0, 0, Text("a \"pet\"\r\nthat\tpurrs")), (1, 0, Text("cat"))], NONE);
        assert_eq!(text_of(&file).unwrap(), "a \"pet\"\u{2028}that purrs\ncat\n");
        assert_eq!(whole_text_of(&file), "a \"pet\"\u{2028}that\u{2029}purrs\ncat\n");
    }
}

#[test]
fn values_are_written_as_they_are_shown_but_never_rounded() {
    let styles = r#"<numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts><cellXfs>
        <xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="2"/><xf numFmtId="9"/><xf numFmtId="22"/>
        </cellXfs>"#;
    let cells =
        [(1, 42.0), (2, 2.5), (2, 0.125), (3, 0.07), (4, 45123.0), (4, 45123.4375), (4, 0.75)];
    let cells =
        cells.map(|(style, value)| format!(r#"<c s="{style}"><v>{value}</v></c>"#)).concat();
    let row = format!(r#"<sheetData><row>{cells}<c t="b"><v>1</v></c></row></sheetData>"#);
    let excel = xlsx_of(&row, styles);

    let cells = [
        ("value", "42", "00042"),
        ("value", "2.5", "2.50"),
        ("value", "0.125", "0.13"),
        ("value", "0.07", "7%"),
        ("date-value", "2023-07-16", "16/07/23"),
        ("date-value", "2023-07-16T10:30:00", "16/07/23 10:30"),
        ("time-value", "PT18H00M00S", "18:00"),
        ("boolean-value", "true", "TRUE"),
    ];
    let cells = cells.map(|(kind, value, shown)| {
        format!(r#"<table:table-cell office:{kind}="{value}"><text:p>{shown}</text:p></table:table-cell>"#)
    });
    let row = format!("<table:table-row>{}</table:table-row>", cells.concat());
    let open_document = ods_of(&format!(r#"<table:table table:name="Pond">{row}</table:table>"#));

    let dates = "2023-07-16\t2023-07-16 10:30:00\t18:00:00";
    for file in [excel, open_document] {
        assert_eq!(whole_text_of(&file), format!("00042\t2.50\t0.125\t7%\t{dates}\tTRUE\n"));
        assert_eq!(text_of(&file).unwrap(), format!("42\t2.5\t0.125\t0.07\t{dates}\ttrue\n"));
    }
}

#[test]
fn a_book_has_a_list_for_each_sheet_that_is_shown() {
    let row = |(at, word): (usize, &str)| {
        format!(
            r#"<row r="{0}"><c r="A{0}" t="inlineStr"><is><t>{word}</t></is></c></row>"#,
            at + 1
        )
    };
    let sheets = [
        ("Pond", "visible", "Words,frog,newt"),
        ("Old", "hidden", "dodo"),
        ("Empty", "visible", ""),
        ("Farm", "visible", "goat,guinea fowl"),
    ];
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut files = Vec::new();
    let mut names = String::new();
    let mut links = String::new();
    for (name, state, words) in sheets {
        names += &format!(r#"<sheet name="{name}" state="{state}" r:id="{name}"/>"#);
        links += &format!(
            r#"<Relationship Id="{name}" Type="{kinds}/worksheet" Target="worksheets/{name}.xml"/>"#
        );
        let rows = String::from_iter(words.split_terminator(',').enumerate().map(row));
        files.push((
            format!("xl/worksheets/{name}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let root =
        format!(r#"<Relationship Id="r" Type="{kinds}/officeDocument" Target="xl/workbook.xml"/>"#);
    files.push(("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")));
    files
        .push(("xl/workbook.xml".into(), format!("<workbook><sheets>{names}</sheets></workbook>")));
    files.push((
        "xl/_rels/workbook.xml.rels".into(),
        format!("<Relationships>{links}</Relationships>"),
    ));
    let workbook =
        zip(&Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), text.as_bytes()))));
    for (parts, wanted) in
        [(&[][..], "Pond: frog,newt; Farm: goat,guinea fowl"), (&["old"], "Old: dodo")]
    {
        let mut options = ListOptions::default();
        options.parts = parts.iter().map(|&part| part.to_owned()).collect();
        let mut book = gridlex::Book::default();
        book.add_lists(TextReader::new("term.xlsx", &workbook[..]), &options);
        assert_eq!(
            crate::books::summary(&book.puzzles(&Default::default(), 1, 0..1).unwrap()),
            wanted
        );
    }
}
