//! The tree of commands and flags, made from the library's description of them.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::{
    PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser, ValueParser,
};
use clap::error::{ContextKind, ContextValue};
use clap::{Arg, ArgAction, ArgMatches, value_parser};
use clap_complete::Shell;
use gridlex::commands::{Command, FrontEnd, Kind, OptionSpec};
use gridlex::report::visible;

use crate::global;

const EXAMPLES: &str = "\
Examples:
  gridlex solve pers/latg/sine/ters              Every word on a board
  gridlex solve board.png                        The same, from a picture
  gridlex check pers/latg/sine/ters plates       Does this word count?
  gridlex tally ca/ts red.txt blue.txt           Score a round
  gridlex key pers/latg/sine/ters -o key.pdf     A puzzle sheet and its key
  gridlex worksheet cat dog hen -o pets.pdf      A word search of your own words
  gridlex book year.md -o year.pdf               A book, a puzzle for each list
  gridlex generate --count 7 --word-count 120..  A week of rich boards

Exit status: 0 done, 1 the answer is no, 2 an error or a limit.";

const DICT_EXAMPLES: &str = "Examples:
  gridlex dict build mots.txt --lang fr -o fr.glx
  gridlex dict info --dict fr.glx
  gridlex dict check zebra zebrx";

const COMPLETIONS_EXAMPLES: &str = "Examples:
  gridlex completions bash > ~/.local/share/bash-completion/completions/gridlex
  gridlex completions fish > ~/.config/fish/completions/gridlex.fish";

/// A command has its flags only if `needs_flags` says so of its own name, such as `build`.
pub fn tree(commands: &[&Command], needs_flags: impl Fn(&str) -> bool) -> clap::Command {
    let mut root = clap::Command::new("gridlex")
        .bin_name("gridlex")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Find, check and print the words on Boggle-style letter grids")
        .after_help(EXAMPLES)
        .max_term_width(100)
        .args(global::flags());
    let mut dict = clap::Command::new("dict")
        .about("Compile, inspect and compare dictionaries, and check words with no board")
        .after_help(DICT_EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true);
    for command in commands.iter().filter(|command| command.examples.is_some()) {
        match command.name.strip_prefix("dict ") {
            Some(name) => dict = dict.subcommand(subcommand(name, command, needs_flags(name))),
            None => {
                root = root.subcommand(subcommand(command.name, command, needs_flags(command.name)))
            }
        }
    }
    let shell = Arg::new("shell").value_name("SHELL").help("The shell to complete for");
    let completions = clap::Command::new("completions")
        .about("Print a shell completion script")
        .after_help(COMPLETIONS_EXAMPLES)
        .arg(shell.required(true).value_parser(value_parser!(Shell)));
    let man = clap::Command::new("man")
        .about("Print the manual page")
        .after_help("Examples:\n  gridlex man | man -l -\n  gridlex man -o gridlex.1");
    // The wheel's build writes Python's types from this.
    let schema = clap::Command::new("python-schema").hide(true);
    root.subcommands([dict, completions, man, schema])
}

fn subcommand(name: &'static str, command: &Command, needs_flags: bool) -> clap::Command {
    let options = if needs_flags { command.options() } else { &[] };
    let options = options.iter().filter(|option| option.is_in(FrontEnd::Program));
    let subcommand = match name {
        "licences" => clap::Command::new(name).alias("licenses").display_order(100),
        _ => clap::Command::new(name),
    };
    subcommand
        .about(command.about)
        .after_help(command.examples.unwrap_or_default())
        .args(options.map(flag))
}

fn flag(option: &OptionSpec) -> Arg {
    let help = option.help();
    let mut flag =
        Arg::new(option.name).hide(help.is_empty()).help(help).help_heading(option.heading);
    if !option.is_positional {
        flag = flag.long(FrontEnd::Program.name(option.name));
        flag = flag.short((option.name == "dictionary").then_some('d'));
    }
    let parser: ValueParser = match option.kind {
        Kind::Flag => return flag.action(ArgAction::SetTrue),
        Kind::Number => value_parser!(u64).into(),
        Kind::Choice => {
            let shown = option.choices.iter().map(PossibleValue::new);
            let hidden = option.aliases.iter().map(|alias| PossibleValue::new(alias).hide(true));
            flag = flag.ignore_case(true);
            PossibleValuesParser::new(shown.chain(hidden)).into()
        }
        Kind::Rules => NameOrFile(option.choices.clone()).into(),
        Kind::Board | Kind::Words | Kind::Familiar | Kind::Dice | Kind::File => {
            value_parser!(PathBuf)
        }
        _ => value_parser!(String),
    };
    flag.value_parser(parser)
        .value_name(option.placeholder.map_or_else(|| option.name.to_uppercase(), str::to_owned))
        .action(if option.repeats { ArgAction::Append } else { ArgAction::Set })
        .required(option.is_required)
        .allow_hyphen_values(option.takes_hyphens)
}

/// Takes any path, while help and completions offer the names.
#[derive(Clone)]
struct NameOrFile(Vec<&'static str>);

impl TypedValueParser for NameOrFile {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        PathBufValueParser::new().parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

/// Parses the arguments. Otherwise it exits with help or a usage error, or gives `None` if that
/// could not be written.
pub fn parse(commands: &[&Command]) -> Option<ArgMatches> {
    // Making every command's flags would take a good part of a short run.
    let arguments: Vec<_> = std::env::args_os().collect();
    let is_named = |name: &str| arguments.iter().any(|argument| argument == name);
    let mut error = match tree(commands, is_named).try_get_matches_from(&arguments) {
        Ok(matches) => return Some(matches),
        Err(error) => error,
    };
    // A usage error repeats the argument, which may be any file name.
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(text)) = error.get(kind)
            && visible(text) != *text
        {
            error.insert(kind, ContextValue::String(visible(text).into_owned()));
            error.remove(ContextKind::Suggested);
        }
    }
    // clap would exit with success even if the help could not be written.
    match error.print() {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "error: standard output: cannot be written: {cause}");
            None
        }
        _ => std::process::exit(error.exit_code()),
    }
}

/// The whole name of the command, such as `dict build`, and its arguments.
pub fn chosen(mut matches: &ArgMatches) -> (String, &ArgMatches) {
    let mut names = Vec::new();
    while let Some((name, inner)) = matches.subcommand() {
        names.push(name);
        matches = inner;
    }
    (names.join(" "), matches)
}
