//! What the program says about itself: help, completions and the manual page.

use std::io::{self, Result, Write};

use clap::ArgMatches;
use clap_complete::Shell;
use clap_mangen::Man;
use gridlex::commands::{self, Command, Content, FrontEnd, Host};

use crate::cli;
use crate::host::Process;

pub fn run(
    name: &str,
    matches: &ArgMatches,
    commands: &[&Command],
    process: &mut Process,
) -> Result<()> {
    let mut root = cli::tree(commands, |_| true);
    let mut text = Vec::new();
    match name {
        "completions" => {
            let shell: Shell = *matches.get_one("shell").expect("it is required");
            clap_complete::generate(shell, &mut root, "gridlex", &mut text);
        }
        "man" => man(root, &mut text)?,
        "python-schema" => text = commands::schema(FrontEnd::Python).into(),
        _ if process.destination().has_colour => write!(text, "{}", root.render_help().ansi())?,
        _ => write!(text, "{}", root.render_help())?,
    }
    process.begin(Content::Text)?;
    process.write_all(&text)?;
    process.finish()
}

/// One page, with a section for each command.
fn man(root: clap::Command, page: &mut Vec<u8>) -> Result<()> {
    let mut root = root.disable_help_subcommand(true);
    root.build();
    let man = Man::new(root.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    describe(&root, page)
}

fn describe(command: &clap::Command, page: &mut Vec<u8>) -> Result<()> {
    let man = Man::new(command.clone());
    let mut body = Vec::new();
    man.render_synopsis_section(&mut body)?;
    man.render_description_section(&mut body)?;
    man.render_options_section(&mut body)?;
    let title = command.get_bin_name().unwrap_or("gridlex").to_uppercase();
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = examples.replace("Examples:\n", "").replace('-', "\\-");
    let body = String::from_utf8(body).map_err(io::Error::other)?.replace("\n.SH ", "\n.SS ");
    page.extend(format!(".SH \"{title}\"\n{body}.SS EXAMPLES\n.nf\n{examples}\n.fi\n").bytes());
    let mut shown = command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set());
    shown.try_for_each(|subcommand| describe(subcommand, page))
}
