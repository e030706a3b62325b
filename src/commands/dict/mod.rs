//! `gridlex dict`, and the call that loads a package's dictionary.

mod build;
mod check;
mod diff;
mod info;
mod lint;
mod list;
mod load;
mod verify;

use super::command::Command;

pub(super) const COMMANDS: [Command; 8] = [
    build::COMMAND,
    info::COMMAND,
    list::COMMAND,
    verify::COMMAND,
    check::COMMAND,
    diff::COMMAND,
    lint::COMMAND,
    load::COMMAND,
];
