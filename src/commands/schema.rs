//! The options as JSON, from which the packages' types and help are written.

use serde_json::{Map, Value, json};

use super::command::Command;
use super::front_end::FrontEnd;
use super::request::OptionSpec;

pub(super) fn describe(commands: &[&Command], front_end: FrontEnd) -> String {
    let mut described = Map::new();
    for command in commands {
        let options = command.options();
        let keywords = options.iter().filter(|option| option.is_keyword());
        let fields = keywords.map(|option| field(option, options, front_end));
        described.insert(command.name.to_owned(), fields.collect());
    }
    Value::Object(described).to_string()
}

fn field(option: &OptionSpec, others: &[OptionSpec], front_end: FrontEnd) -> Value {
    json!({
        "name": front_end.name(option.name),
        "kind": format!("{:?}", option.kind),
        "choices": option.choices,
        "repeats": option.repeats,
        "help": with_own_names(option.help(), others, front_end),
    })
}

/// The help names other options by their flags, which a package's user would not know.
fn with_own_names(help: String, options: &[OptionSpec], front_end: FrontEnd) -> String {
    let mut names: Vec<_> = options.iter().map(|option| option.name).collect();
    // One flag may be the start of another.
    names.sort_by_key(|name| std::cmp::Reverse(FrontEnd::Program.mention(name).len()));
    names.retain(|name| *name != "board");
    names.into_iter().fold(help, |help, name| {
        help.replace(&FrontEnd::Program.mention(name), &front_end.mention(name))
    })
}
