//! The options and the output that the commands which print share.

use crate::commands::fault::{Fault, Result};
use crate::commands::job::{Content, Job, Outcome};
use crate::commands::request::options;
use crate::message::MessageExt;
use crate::{Key, KeyFormat, KeyOptions, Language, Length, Message, Pages, Paper, PerPage};

/// The file endings that name a format too.
pub const FORMAT_ALIASES: &[&str] = &["htm", "markdown", "txt", "plain"];

options! {
    pub(in crate::commands) struct PrintOptions {
        /// The heading of each page, or the title of a book [default: Word grid, or Word search]
        title: Option<String> => value("TEXT").any_text(),
        /// The language of the headings and instructions, such as fr [default: the words']
        sheet_language: Option<Language> => value("CODE"),
        /// a4, letter, a5, a3, legal, or a width and a height such as 6x9in or 148x210mm [default: a4]
        paper: Option<Paper> => value("SIZE"),
        /// More margin on the bound side, such as 0.5in or 12mm [default: 0.25in in a book, else 0]
        gutter: Option<Length> => value("LENGTH"),
        /// Which pages to make [default: both]
        pages: Option<Pages> => value("WHICH"),
        /// How many puzzles share a page [default: 1]
        per_page: Option<PerPage> => value("N"),
        /// How many keys share a page [default: 4 in a book, else as --per-page]
        keys_per_page: Option<PerPage> => value("N"),
        /// Leave out the line for a name and a date
        no_name_line: bool,
        /// Set the type larger
        large_print: bool,
        /// Show the board in small letters
        lower_case: bool,
    }
}

impl PrintOptions {
    /// Call this before any long work, since it checks that `format` can be written.
    pub fn settle(self, format: KeyFormat, job: &mut Job) -> Result<KeyOptions> {
        if format == KeyFormat::Pdf && job.host.destination().is_terminal {
            return Err(Fault::plain("a PDF is not text; write it to a file, as in -o key.pdf"));
        }
        // A package's document is rendered as text to check it, whatever it will be saved as.
        let has_no_type = matches!(format, KeyFormat::Text | KeyFormat::Markdown);
        if self.large_print && has_no_type && job.front_end.is_program() {
            job.tell(&[Message::from("--large-print changes only PDF, HTML and SVG").warning()]);
        }
        let options = KeyOptions {
            title: self.title,
            sheet_language: self.sheet_language,
            paper: self.paper.unwrap_or_default(),
            gutter: self.gutter,
            keys_per_page: self.keys_per_page,
            name_line: self.no_name_line.then_some(false),
            pages: self.pages.unwrap_or_default(),
            per_page: self.per_page.unwrap_or_default(),
            large_print: self.large_print,
            lower_case: self.lower_case,
            cancel: job.cancel(),
            ..KeyOptions::default()
        };
        options.check()?;
        Ok(options)
    }
}

/// The format that was chosen, or else that of the output's name.
pub fn format(chosen: Option<KeyFormat>, job: &Job) -> Result<KeyFormat> {
    let destination = job.host.destination();
    let Some(path) = &destination.path else {
        let usual = if job.front_end.is_program() { KeyFormat::Text } else { KeyFormat::Pdf };
        return Ok(chosen.unwrap_or(usual));
    };
    chosen.or_else(|| destination.ending()?.parse().ok()).ok_or_else(|| {
        let fix = "name a .pdf, .html, .svg, .md or .txt file, or give --format";
        Fault::plain(format!("{}: {fix}", path.display()))
    })
}

pub fn print(key: &Key, format: KeyFormat, job: &mut Job) -> Result<Outcome> {
    job.tell(key.messages());
    job.begin(if format == KeyFormat::Pdf { Content::Binary } else { Content::Text })?;
    job.write_with(|out| key.write(format, out))?;
    job.finish()
}
