//! The XML of a workbook's sheet.

use std::fmt::Write;

use gridlex_base::prelude::*;

use crate::board::Cell;
use crate::error::{Error, Result};
use crate::report::{push_cell, push_number};

const MOST_COLUMNS: usize = 16_384;
/// In UTF-16 code units.
const MOST_CHARACTERS: usize = 32_767;

pub(super) const START: &str = concat!(
    r#"<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">"#,
    r#"<sheetFormatPr defaultColWidth="18" defaultRowHeight="15"/><sheetData>"#,
);

/// Excel would otherwise put a warning on every number.
pub(super) const END: &str = concat!(
    r#"</sheetData><ignoredErrors><ignoredError sqref="A1:XFD1048576" numberStoredAsText="1"/>"#,
    "</ignoredErrors></worksheet>",
);

/// Style 1 has the number format 49, which keeps a cell text when it is edited. Style 2 is bold too.
pub(super) const STYLES: &str = concat!(
    r#"<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">"#,
    r#"<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>"#,
    r#"<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>"#,
    r#"<fills count="2"><fill><patternFill patternType="none"/></fill>"#,
    r#"<fill><patternFill patternType="gray125"/></fill></fills>"#,
    r#"<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>"#,
    r#"<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>"#,
    r#"<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>"#,
    r#"<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>"#,
    r#"<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>"#,
    r#"</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>"#,
    "</styleSheet>",
);

/// `number` counts from 1.
pub(super) fn push_row(
    cells: &[String],
    number: usize,
    is_header: bool,
    out: &mut String,
) -> Result<()> {
    let refusal = |what: String| Error::limit(format!("{what}; write the results as CSV"));
    if cells.len() > MOST_COLUMNS {
        return Err(refusal(format!(
            "row {number} has more than the 16,384 columns of a workbook"
        )));
    }
    out.push_str("<row r=\"");
    push_number(number, out);
    out.push_str("\">");
    for (column, text) in cells.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
        let cell = Cell { row: number - 1, column };
        if text.len() > MOST_CHARACTERS && text.encode_utf16().count() > MOST_CHARACTERS {
            let cause = format!("{cell} has more than the 32,767 characters of a workbook's cell");
            return Err(refusal(cause));
        }
        out.push_str("<c r=\"");
        push_cell(cell, out);
        out.push_str(if is_header { "\" s=\"2" } else { "\" s=\"1" });
        out.push_str("\" t=\"inlineStr\"><is><t xml:space=\"preserve\">");
        push_escaped(text, out);
        out.push_str("</t></is></c>");
    }
    out.push_str("</row>");
    Ok(())
}

/// Excel writes a character that XML cannot hold as `_x001B_`. Text that only looks like such an
/// escape has its first underscore escaped.
fn push_escaped(text: &str, out: &mut String) {
    let looks_escaped = |rest: &[u8]| match rest {
        [b'_', b'x', a, b, c, d, ..] => [a, b, c, d].into_iter().all(u8::is_ascii_hexdigit),
        _ => false,
    };
    for (at, c) in text.char_indices() {
        match c {
            '&' => out.push_str("&amp;"),
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '\t' | '\n' => out.push(c),
            '_' if looks_escaped(&text.as_bytes()[at..]) => out.push_str("_x005F_"),
            '\0'..' ' | '\u{FFFE}' | '\u{FFFF}' => {
                write!(out, "_x{:04X}_", u32::from(c)).expect("a String takes any text");
            }
            _ => out.push(c),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{push_escaped, push_row};

    #[test]
    fn what_xml_cannot_hold_is_escaped() {
        let mut out = String::new();
        push_escaped("<a&b>\u{1b}_x0041_ a_b\n", &mut out);
        assert_eq!(out, "&lt;a&amp;b&gt;_x001B__x005F_x0041_ a_b\n");
    }

    #[test]
    fn a_row_past_excels_limits_is_refused() {
        let push = |cells: &[String]| push_row(cells, 7, false, &mut String::new());
        assert!(push(&["é".repeat(32_767)]).is_ok());
        let error = push(&[String::new(), "😀".repeat(16_384)]).unwrap_err();
        assert!(error.to_string().starts_with("B7 has more"), "{error}");
        assert!(push(&vec![String::new(); 16_385]).is_err());
    }
}
