//! The commands that the program and the packages share, for whoever writes another front end.
//!
//! A command has a name and typed options. A front end gives the options as one JSON object, in
//! which what JSON cannot hold, such as a file, is an [`Attachment`] and stands as
//! `{"$attached": index}`. [`call`] returns the result whole, and [`Command::run`] streams it to
//! a [`Host`].
//!
//! ```
//! use gridlex::commands::{self, FrontEnd, Hooks, Returned};
//! let request = r#"{"board": "ca/ts", "min_length": 4, "format": "plain"}"#;
//! let reply = commands::call("solve", request, Vec::new(), FrontEnd::Python, Hooks::default());
//! assert!(matches!(reply.result, Ok(Returned::Text(text)) if text == "acts\ncast\ncats\nscat\n"));
//! ```

mod book;
mod check;
mod command;
mod cover;
mod dict;
mod fault;
mod find;
mod front_end;
mod generate;
mod job;
mod judge;
mod key;
mod licences;
mod memory;
mod parse;
mod prove;
mod read;
mod read_boards;
mod request;
mod rules;
mod schema;
mod shared;
mod solve;
mod stats;
mod tally;
mod totals;
mod worksheet;

pub use command::Command;
pub use fault::{Notice, Severity};
pub use front_end::FrontEnd;
pub use job::{Content, Destination, Hooks, Host, Outcome, Progress, Usage};
pub use memory::{Reply, Returned};
pub use request::{Attachment, Kind, OptionSpec};

/// Every command, in the order of the program's help. Those that print need the `pdf` feature,
/// and `read` needs `pictures`.
pub fn all() -> Vec<&'static Command> {
    let mut commands = vec![&solve::COMMAND, &stats::COMMAND, &check::COMMAND, &tally::COMMAND];
    commands.extend([&find::COMMAND, &cover::COMMAND]);
    commands.extend(cfg!(feature = "pictures").then_some(&read::COMMAND));
    commands.extend([&generate::COMMAND, &rules::COMMAND, &parse::COMMAND, &totals::COMMAND]);
    commands.extend(dict::COMMANDS);
    // Printing would treble the size of the npm package's core module.
    if cfg!(feature = "pdf") {
        commands.extend([&key::COMMAND, &worksheet::COMMAND, &book::COMMAND, &licences::COMMAND]);
    }
    // The npm package offers none of these, so it need not download them.
    if !cfg!(target_family = "wasm") {
        commands.extend([&prove::COMMAND, &judge::COMMAND, &read_boards::COMMAND]);
        commands.extend(dict::UPKEEP);
    }
    commands
}

/// Runs the command of this name, and keeps its result and its notes in memory.
pub fn call(
    name: &str,
    request: &str,
    attachments: Vec<Attachment>,
    front_end: FrontEnd,
    hooks: Hooks,
) -> Reply {
    let command = all().into_iter().find(|command| command.name == name);
    memory::collect(front_end, hooks, |host| match command {
        Some(command) => command.run(request, attachments, host),
        None => {
            Err(fault::Fault::plain(format!("there is no command called {name}")).worded(front_end))
        }
    })
}

/// The options that each command offers in a package, as JSON, from which its types are written.
pub fn schema(front_end: FrontEnd) -> String {
    schema::describe(&all(), front_end)
}

#[cfg(test)]
mod tests {
    use super::{FrontEnd, all};

    /// Options name each other in strings, which the compiler cannot check.
    #[test]
    fn every_option_that_another_names_exists_once() {
        for command in all() {
            let options = command.options();
            let count = |name: &str| options.iter().filter(|option| option.name == name).count();
            let flags =
                Vec::from_iter(options.iter().map(|option| FrontEnd::Program.name(option.name)));
            for option in options {
                let place = format!("{}: {}", command.name, option.name);
                assert_eq!(count(option.name), 1, "{place}");
                assert!(option.conflicts.iter().all(|other| count(other) == 1), "{place}");
                for rest in option.help().split("--").skip(1) {
                    let flag = rest.split(|c: char| !c.is_alphabetic() && c != '-').next().unwrap();
                    assert!(flags.iter().any(|known| known == flag), "{place}: --{flag}");
                }
            }
        }
    }
}
