//! The options that say how a run goes, rather than what it does.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, ColorChoice, value_parser};

pub struct Global {
    pub output: Option<PathBuf>,
    pub threads: Option<u16>,
    pub colour: ColorChoice,
    pub is_quiet: bool,
}

pub fn flags() -> impl Iterator<Item = Arg> {
    let flag = |name: &'static str, help| Arg::new(name).long(name).help(help);
    let flags = [
        flag("output", "Write to this file, whole or not at all")
            .short('o')
            .value_name("FILE")
            .value_parser(value_parser!(PathBuf)),
        flag("threads", "Worker threads, up to one a core; the output never depends on it [default: one a core]")
            .value_name("N")
            .value_parser(value_parser!(u16).range(..=1024)),
        flag("color", "When to use colour; NO_COLOR also turns it off")
            .value_name("WHEN")
            .default_value("auto")
            .value_parser(value_parser!(ColorChoice)),
        flag("quiet", "Print no notes and no progress").action(ArgAction::SetTrue),
    ];
    let last = |(flag, order): (Arg, usize)| {
        flag.global(true).help_heading("Running").display_order(order)
    };
    flags.into_iter().zip(100..).map(last)
}

impl Global {
    pub fn of(matches: &ArgMatches) -> Self {
        Self {
            output: matches.get_one("output").cloned(),
            threads: matches.get_one("threads").copied(),
            colour: matches.get_one("color").copied().unwrap_or_default(),
            is_quiet: matches.get_flag("quiet"),
        }
    }
}
