//! The calls, by name.

mod checking;
mod dictionaries;
mod generating;
#[cfg(feature = "full")]
mod printing;
mod solving;

use crate::fault::Result;
use crate::{Call, Output, refuse};

pub fn run(name: &str, call: &mut Call) -> Result<Output> {
    match name {
        "load" => dictionaries::load(call),
        "info" => dictionaries::info(call),
        "words" => dictionaries::words(call),
        "compile" => dictionaries::compile(call),
        "diff" => dictionaries::diff(call),
        "lint" => dictionaries::lint(call),
        "board" => solving::board(call),
        "notations" => solving::notations(call),
        "solve" => solving::solve(call),
        "solve_all" => solving::solve_all(call),
        "totals" => solving::totals(call),
        "stats" => solving::stats(call),
        "check" => checking::check(call),
        "tally" => checking::tally(call),
        "generate" => generating::generate(call),
        #[cfg(feature = "full")]
        "key" => printing::key(call),
        #[cfg(feature = "full")]
        "worksheet" => printing::worksheet(call),
        #[cfg(feature = "full")]
        "licences" => Ok(Output::Text(gridlex::licences())),
        _ => refuse(format!("there is no call named {name}"), ""),
    }
}
