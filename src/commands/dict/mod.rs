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

pub(super) static COMMANDS: [&Command; 5] =
    [&build::COMMAND, &info::COMMAND, &check::COMMAND, &load::COMMAND, &list::COMMAND];

/// Those for keepers of word lists.
pub(super) static UPKEEP: [&Command; 3] = [&verify::COMMAND, &diff::COMMAND, &lint::COMMAND];
