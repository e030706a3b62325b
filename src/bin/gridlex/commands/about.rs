//! What the program says about itself: help, completions, the manual page and its licences.

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::Status;
use crate::cli::Cli;
use crate::context::Context;

#[derive(Args)]
#[command(after_help = "Examples:
  gridlex completions bash > ~/.local/share/bash-completion/completions/gridlex
  gridlex completions fish > ~/.config/fish/completions/gridlex.fish")]
pub struct CompletionsArgs {
    /// The shell to complete for
    shell: Shell,
}

pub fn help(context: &mut Context) -> Result<Status> {
    let help = Cli::command().render_help();
    let text = if context.terminal().colour { help.ansi().to_string() } else { help.to_string() };
    context.output()?.finish_with(text).map(|()| Status::Done)
}

pub fn completions(args: &CompletionsArgs, context: &mut Context) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "gridlex", &mut script);
    context.output()?.finish_with(script).map(|()| Status::Done)
}

pub fn licences(context: &mut Context) -> Result<Status> {
    context.output()?.finish_with(gridlex::licences()).map(|()| Status::Done)
}

/// One page, with a section for each command.
pub fn man(context: &mut Context) -> Result<Status> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let mut page = Vec::new();
    let man = Man::new(root.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    describe(&root, &mut page)?;
    context.output()?.finish_with(page).map(|()| Status::Done)
}

fn describe(command: &clap::Command, page: &mut Vec<u8>) -> Result<()> {
    let (man, mut body) = (Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut body)?;
    man.render_description_section(&mut body)?;
    man.render_options_section(&mut body)?;
    let title = command.get_bin_name().unwrap_or("gridlex").to_uppercase();
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = examples.replace("Examples:\n", "").replace('-', "\\-");
    let body = String::from_utf8(body)?.replace("\n.SH ", "\n.SS ");
    page.extend(format!(".SH \"{title}\"\n{body}.SS EXAMPLES\n.nf\n{examples}\n.fi\n").bytes());
    command.get_subcommands().try_for_each(|subcommand| describe(subcommand, page))
}
