//! `gridlex judge`

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::Status;
use crate::context::Context;

#[derive(clap::Args)]
#[command(
    after_help = "The input is the number of cases; then for each, five rows of five capitals,
the number of words, and the words. Tiles may be reused.

Examples:
  echo 1 URLPM XPRET GIAET XTNZY XOQRS 2 PRETTY KARA | gridlex judge
  gridlex judge cases.txt"
)]
pub struct Args {
    /// The cases [default: standard input]
    file: Option<PathBuf>,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let reader = context
        .inputs
        .stream(args.file.as_deref().unwrap_or(Path::new("-")), &Default::default())?;
    let (mut output, mut written) = (context.output()?, Ok(()));
    gridlex::judge(reader, |word, found| {
        written =
            output.write(word).and_then(|()| output.write(if found { " YES\n" } else { " NO\n" }));
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    written?;
    output.finish().map(|()| Status::Done)
}
