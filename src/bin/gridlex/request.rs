//! From parsed flags to the JSON and the attachments that a command takes.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use gridlex::commands::{Attachment, Command, FrontEnd, Kind, OptionSpec};
use gridlex::{Dice, Dictionary, looks_like_file_name};
use serde_json::{Map, Value, json};

use crate::console::Console;

/// In these options, these names mean the built-in dictionaries even beside a file of that name.
const RESERVED_NAMES: [&str; 2] = ["en", "en-common"];
const RESERVING_OPTIONS: [&str; 4] = ["dictionary", "common", "avoid", "sources"];

pub fn of(command: &Command, matches: &ArgMatches, console: &Console) -> (String, Vec<Attachment>) {
    let mut fields = Map::new();
    let mut attachments = Vec::new();
    for option in command.options().iter().filter(|option| option.is_in(FrontEnd::Program)) {
        let name = option.name;
        let mut values: Vec<Value> = if option.kind == Kind::Flag {
            // A flag that is left out turns nothing off.
            Vec::from_iter(matches.get_flag(name).then_some(true.into()))
        } else if let Ok(numbers) = matches.try_get_many::<u64>(name) {
            numbers.into_iter().flatten().map(|&number| number.into()).collect()
        } else if let Ok(paths) = matches.try_get_many::<PathBuf>(name) {
            let value = |path: &PathBuf| match attachment(path, option, console) {
                Some(attachment) => {
                    attachments.push(attachment);
                    json!({"$attached": attachments.len() - 1})
                }
                None => path.to_string_lossy().into(),
            };
            paths.into_iter().flatten().map(value).collect()
        } else {
            let texts = matches.get_many::<String>(name).into_iter().flatten();
            texts.map(|text| text.as_str().into()).collect()
        };
        let value =
            if option.repeats && !values.is_empty() { Some(values.into()) } else { values.pop() };
        fields.extend(value.map(|value| (FrontEnd::Program.name(name), value)));
    }
    (Value::Object(fields).to_string(), attachments)
}

/// A built-in game wins over a file of its name, and a bare word that is neither is a slip for one.
fn names_a_game(name: &str, option: &OptionSpec, is_file: bool) -> bool {
    option.choices.iter().any(|game| game.eq_ignore_ascii_case(name))
        || !is_file && !name.contains(['.', '/', '\\'])
}

/// What an argument names, unless it is to be taken as text.
fn attachment(path: &Path, option: &OptionSpec, console: &Console) -> Option<Attachment> {
    let is_file = path.metadata().is_ok_and(|metadata| !metadata.is_dir());
    match (path.to_str(), option.kind) {
        (Some("-"), _) => Some(Attachment::Stdin),
        (Some(text), Kind::Board) if !is_file && !looks_like_file_name(text) => None,
        (Some(name), Kind::Dice) if !path.exists() || Dice::names().any(|set| set == name) => None,
        (Some(name), Kind::Rules) if names_a_game(name, option, is_file) => None,
        (Some(name), _)
            if RESERVED_NAMES.contains(&name) && RESERVING_OPTIONS.contains(&option.name) =>
        {
            if is_file {
                console.note(&format!(
                    "using the built-in {name}; write ./{name} for the file of that name"
                ));
            }
            Dictionary::built_in(name).map(Attachment::Dictionary)
        }
        _ => Some(Attachment::Path(path.to_owned())),
    }
}
