//! The options and the output that `key` and `worksheet` share.

use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use clap::builder::PossibleValue;
use gridlex::{Key, KeyFormat, KeyOptions, Language, Pages, Paper, PerPage};

use crate::context::Context;
use crate::options::{one_of, parsed};

#[derive(clap::Args)]
#[command(next_help_heading = "Pages")]
pub struct PrintOptions {
    /// The heading of each page [default: Word grid, or Word search]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// The language of the headings and instructions: en, de, es, fr or nl [default: the words']
    #[arg(long, value_name = "CODE", value_parser = parsed::<Language>)]
    sheet_lang: Option<Language>,
    /// The size of the pages
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true, value_parser = one_of::<Paper>(Paper::names()))]
    paper: Paper,
    /// Which pages to make
    #[arg(long, value_name = "WHICH", default_value = "both", value_parser = one_of::<Pages>(Pages::names()))]
    pub pages: Pages,
    /// How many puzzles, or keys, share a page
    #[arg(long, value_name = "N", default_value = "1", value_parser = one_of::<PerPage>(PerPage::names()))]
    per_page: PerPage,
    /// Set the type larger
    #[arg(long)]
    large_print: bool,
    /// Show the board in small letters
    #[arg(long)]
    lower_case: bool,
}

impl PrintOptions {
    /// Call this before any long work, since it checks that `format` can be written.
    pub fn options(&self, format: KeyFormat, context: &Context) -> Result<KeyOptions> {
        ensure!(
            format != KeyFormat::Pdf || !context.writes_to_terminal(),
            "a PDF is not text; write it to a file, as in -o key.pdf"
        );
        if self.large_print && matches!(format, KeyFormat::Text | KeyFormat::Markdown) {
            context.console.warning("--large-print changes only PDF, HTML and SVG");
        }
        let mut options = KeyOptions::default();
        options.title = self.title.clone();
        options.sheet_language = self.sheet_lang;
        options.paper = self.paper;
        options.pages = self.pages;
        options.per_page = self.per_page;
        options.large_print = self.large_print;
        options.lower_case = self.lower_case;
        Ok(options)
    }
}

pub fn format_names() -> impl Iterator<Item = PossibleValue> {
    let aliases =
        ["htm", "markdown", "txt", "plain"].map(|alias| PossibleValue::new(alias).hide(true));
    KeyFormat::names().map(PossibleValue::new).chain(aliases)
}

/// The format that was chosen, or else that of the output's extension.
pub fn format(chosen: Option<KeyFormat>, output: Option<&Path>) -> Result<KeyFormat> {
    let Some(path) = output else { return Ok(chosen.unwrap_or(KeyFormat::Text)) };
    chosen.or_else(|| path.extension()?.to_str()?.parse().ok()).with_context(|| {
        format!("{}: name a .pdf, .html, .svg, .md or .txt file, or give --format", path.display())
    })
}

pub fn print(key: &Key, format: KeyFormat, context: &Context) -> Result<()> {
    context.console.tell(key.messages());
    context.output()?.finish_from(|out| key.write(format, out))
}
