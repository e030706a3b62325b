//! The choice between text for people and the formats for programs.

use crate::commands::fault::{Fault, Result};
use crate::commands::job::{Content, Job};
use crate::commands::request::{choices, options};
use crate::names::named;
use crate::report::Format;
use crate::report::terminal::Terminal;

/// No program that opens such a file could read plain lines from it.
const FOREIGN_ENDINGS: [&str; 11] =
    ["docx", "gz", "htm", "html", "ods", "pdf", "png", "svg", "xls", "xlsx", "zip"];
const USUAL_WIDTH: usize = 80;

#[derive(Clone, Copy)]
pub enum FormatName {
    Text,
    Plain,
    Csv,
    Json,
}

named!(FormatName, "format is", { Text => "text", Plain => "plain", Csv => "csv", Json => "json" });

/// Where a fault in one line of a stream is reported.
#[derive(Clone, Copy, PartialEq)]
pub enum ErrorsTo {
    Stderr,
    Inline,
}

named!(ErrorsTo, "place for errors is", { Stderr => "stderr", Inline => "inline" });

choices!(FormatName, ErrorsTo);

options! {
    pub(in crate::commands) struct FormatOption {
        /// The form of the results [default: text on a terminal, else plain]
        format: Option<FormatName> => argument().under("Output"),
    }
}

impl FormatOption {
    /// The format that was chosen, or else that of the output's name.
    pub fn style(&self, job: &Job) -> Result<Style> {
        let destination = job.host.destination();
        let name = match (self.format, destination.ending().as_deref()) {
            (Some(FormatName::Text), _) if !job.front_end.is_program() => {
                return Err(Fault::of_option(
                    "format",
                    "text is for a terminal; choose plain, csv or json",
                ));
            }
            (Some(name), _) => name,
            (None, Some("csv")) => FormatName::Csv,
            (None, Some("json" | "jsonl" | "ndjson")) => FormatName::Json,
            (None, Some(ending)) if FOREIGN_ENDINGS.contains(&ending) => {
                return Err(Fault::plain(format!(
                    "this command writes no .{ending} file; name a .txt, .csv or .json file, or \
                     give --format; `gridlex key` makes pages"
                )));
            }
            _ if destination.is_terminal => FormatName::Text,
            _ if job.front_end.is_program() => FormatName::Plain,
            _ => FormatName::Json,
        };
        Ok(match name {
            FormatName::Text => Style::Text(Terminal {
                width: destination.width.unwrap_or(USUAL_WIDTH),
                colour: destination.has_colour,
            }),
            FormatName::Plain => Style::Data(Format::Plain),
            FormatName::Csv => Style::Data(Format::Csv),
            FormatName::Json => Style::Data(Format::Json),
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Text(Terminal),
    Data(Format),
}

impl Style {
    /// Text needs what plain output needs, and stands in for it only where it has a look of its own.
    pub fn format(self) -> Format {
        match self {
            Self::Text(_) => Format::Plain,
            Self::Data(format) => format,
        }
    }

    /// Naming WebAssembly here keeps the code for terminals out of its module.
    pub fn terminal(self) -> Option<Terminal> {
        match self {
            Self::Text(terminal) if !cfg!(target_family = "wasm") => Some(terminal),
            _ => None,
        }
    }

    pub fn content(self) -> Content {
        if self == Self::Data(Format::Json) { Content::Json } else { Content::Text }
    }
}
