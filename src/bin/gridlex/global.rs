//! The options that say how a run goes, rather than what it does.

use std::path::PathBuf;

use clap::{Args, ColorChoice};

/// Options that every command takes.
#[derive(Args)]
#[command(next_help_heading = "Running")]
pub struct Global {
    /// Write to this file, whole or not at all
    #[arg(short, long, global = true, value_name = "FILE", display_order = 100)]
    pub output: Option<PathBuf>,
    /// Worker threads, up to one a core; the output never depends on it [default: one a core]
    #[arg(long, global = true, value_name = "N", display_order = 101, value_parser = clap::value_parser!(u16).range(..=1024))]
    pub threads: Option<u16>,
    /// When to use colour; NO_COLOR also turns it off
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 102)]
    pub color: ColorChoice,
    /// Print no notes and no progress
    #[arg(long, global = true, display_order = 103)]
    pub quiet: bool,
}
