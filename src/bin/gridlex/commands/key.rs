//! `gridlex key`

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use clap::ValueEnum;
use gridlex::{BoardParser, Dictionary, Key, KeyFormat, KeyOptions, Pages, Paper};

use super::batch;
use crate::Status;
use crate::context::Context;
use crate::options::{DictionaryOptions, GameOptions};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex key pers/latg/sine/ters -o key.pdf
  gridlex key board.txt --title \"Friday puzzle\" --paper letter -o key.html
  gridlex generate --count 30 --family-safe \\
    | gridlex key --batch - --family-safe -o week.pdf")]
pub struct Args {
    /// Rows joined by /, a run of letters, or a file [default: standard input]
    board: Option<PathBuf>,
    /// Make a numbered puzzle of each line of this file; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    batch: Option<PathBuf>,
    /// The heading of each page [default: Word grid]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// The size of the pages
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true)]
    paper: PaperChoice,
    /// Which pages to make
    #[arg(long, value_name = "WHICH", default_value = "both")]
    pages: PagesChoice,
    /// The familiar words; the others are bonus words [default: en-common with en]
    #[arg(long, value_name = "DICT")]
    common: Option<PathBuf>,
    /// Leave out rude words, and warn if the board spells one
    #[arg(long)]
    family_safe: bool,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    dictionary: DictionaryOptions,
    /// The form of the results [default: from the extension of -o, else text]
    #[arg(long, help_heading = "Output")]
    format: Option<FormatChoice>,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperChoice {
    A4,
    Letter,
}

#[derive(Clone, Copy, ValueEnum)]
enum PagesChoice {
    Puzzle,
    Key,
    Both,
}

/// The names and aliases are also the file extensions.
#[derive(Clone, Copy, ValueEnum)]
enum FormatChoice {
    Pdf,
    #[value(alias = "htm")]
    Html,
    Svg,
    #[value(alias = "markdown")]
    Md,
    #[value(aliases = ["txt", "plain"])]
    Text,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let format = format(args.format, context.output_path())?;
    ensure!(
        format != KeyFormat::Pdf || !context.writes_to_terminal(),
        "a PDF is not text; write it to a file, as in -o key.pdf"
    );
    let dictionary = args.dictionary.load(context)?;
    let mut key = Key::new(&dictionary, args.game.rules(), options(args, &dictionary, context)?)?;
    let (parser, encoding) = (args.game.parser(dictionary.language()), args.dictionary.encoding());
    let mut failures = 0;
    match &args.batch {
        Some(path) => failures = add_batch(path, encoding, parser, &mut key, context)?,
        None => key.add(&context.inputs.board(
            args.board.as_deref(),
            parser,
            encoding,
            context.console,
        )?)?,
    }
    // A missing puzzle would shift the numbers of all that follow it.
    ensure!(
        failures == 0,
        "nothing was written, because {failures} of the boards could not be used"
    );
    key.warnings().iter().for_each(|warning| context.console.warning(warning));
    let file = key.render(format)?;
    context.output()?.finish_with(file).map(|()| Status::Done)
}

fn format(chosen: Option<FormatChoice>, output: Option<&Path>) -> Result<KeyFormat> {
    let by_extension = |path: &Path| FormatChoice::from_str(path.extension()?.to_str()?, true).ok();
    let choice = match output {
        Some(path) => chosen.or_else(|| by_extension(path)).with_context(|| {
            format!(
                "{}: name a .pdf, .html, .svg, .md or .txt file, or give --format",
                path.display()
            )
        })?,
        None => chosen.unwrap_or(FormatChoice::Text),
    };
    Ok(match choice {
        FormatChoice::Pdf => KeyFormat::Pdf,
        FormatChoice::Html => KeyFormat::Html,
        FormatChoice::Svg => KeyFormat::Svg,
        FormatChoice::Md => KeyFormat::Markdown,
        FormatChoice::Text => KeyFormat::Text,
    })
}

fn options(args: &Args, dictionary: &Dictionary, context: &mut Context) -> Result<KeyOptions> {
    let mut options = KeyOptions::default();
    (options.title, options.family_safe) = (args.title.clone(), args.family_safe);
    options.paper = match args.paper {
        PaperChoice::A4 => Paper::A4,
        PaperChoice::Letter => Paper::Letter,
    };
    options.pages = match args.pages {
        PagesChoice::Puzzle => Pages::Puzzle,
        PagesChoice::Key => Pages::Key,
        PagesChoice::Both => Pages::Both,
    };
    let usual = (args.dictionary.dict.as_os_str() == "en").then_some(Path::new("en-common"));
    let load = |path| args.dictionary.load_beside(path, dictionary.language(), context);
    options.common = args.common.as_deref().or(usual).map(load).transpose()?;
    Ok(options)
}

/// Returns how many lines were reported as bad.
fn add_batch(
    path: &Path,
    encoding: Option<&str>,
    mut parser: BoardParser,
    key: &mut Key,
    context: &mut Context,
) -> Result<usize> {
    /// Past this many bad lines, the file is not a batch of boards at all.
    const MAX_FAILURES: usize = 100;
    let (mut reader, mut failures) = (context.inputs.text(path, encoding)?, 0);
    while let Some(lines) = reader.next_lines()? {
        for (line, number) in
            lines.text.lines().zip(lines.first_line..).filter(|(line, _)| !batch::is_blank(line))
        {
            let place = format!("{}: line {number}", reader.name());
            match parser.parse(line).and_then(|board| key.add(&board)) {
                Ok(()) => context
                    .console
                    .notes(parser.notes().iter().map(|note| format!("{place}: {note}"))),
                Err(error)
                    if error.kind() != gridlex::ErrorKind::Input || failures == MAX_FAILURES =>
                {
                    bail!("{place}: {error}")
                }
                Err(error) => {
                    context.console.error(&format!("{place}: {error}"));
                    failures += 1;
                }
            }
        }
    }
    context.console.notes(reader.note());
    Ok(failures)
}
