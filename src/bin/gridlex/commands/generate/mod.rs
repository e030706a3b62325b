//! `gridlex generate`

mod printer;

use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, ensure};
use gridlex::{Dice, Dictionary, Generator, Goal, Hunt, Recipe, Solver};

use self::printer::Printer;
use crate::console::{Console, advance};
use crate::context::Context;
use crate::format::FormatOption;
use crate::input;
use crate::options::{DictionaryOptions, GameOptions, one_of};
use crate::wording::counted;
use crate::{Status, interrupt};

/// A group of boards is printed after this long, even if it is not full.
const GROUP_TIME: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex generate --count 30 --size 5x5 --include friend,people --family-safe
  gridlex generate --count 365 --seed 2027 --word-count 120..160 \\
    --longest 8 --all-tiles --format json
  gridlex generate --maximize score --time 2

The exit status is 1 if the constraints could not be met.")]
pub struct Args {
    /// How many boards; with --maximize, how many of the best
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed and options always give the same boards [default: random, and reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The index of the first board, from 0, to split a job
    #[arg(long, value_name = "K", default_value_t = 0, conflicts_with = "maximize")]
    start: u64,
    /// Keep the holes of this board, and fill its other cells; text such as .xx./xxxx/.xx. or a file
    #[arg(long, value_name = "BOARD")]
    shape: Option<PathBuf>,
    /// classic, classic-1976, big, super-big, french or a dice file [default: by size and language]
    #[arg(long, value_name = "NAME|FILE")]
    dice: Option<PathBuf>,
    /// Hunt for the best board, of any letters unless --dice is given
    #[arg(long, value_name = "GOAL", value_parser = one_of::<Goal>(Goal::names()))]
    maximize: Option<Goal>,
    /// How long to search [default: 10 with --maximize, else a fixed effort a board]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    constraints: Constraints,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    dictionary: DictionaryOptions,
    #[command(flatten)]
    format: FormatOption,
    /// Give the totals without the words
    #[arg(long)]
    summary: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Constraints")]
struct Constraints {
    /// Count only these familiar words for --word-count, --score, --longest and --all-tiles, and mark them in JSON
    #[arg(long, value_name = "DICT")]
    common: Option<PathBuf>,
    /// How many words a board holds; either end may be left off
    #[arg(long, value_name = "A..B", value_parser = parse_range)]
    word_count: Option<RangeInclusive<u64>>,
    /// What they score together
    #[arg(long, value_name = "A..B", value_parser = parse_range)]
    score: Option<RangeInclusive<u64>>,
    /// Some word has at least this many letters
    #[arg(long, value_name = "N")]
    longest: Option<usize>,
    /// Every board spells these words, and these phrases without their spaces
    #[arg(long, value_name = "WORD,…")]
    include: Vec<String>,
    /// Every board spells the words of this list
    #[arg(long, value_name = "FILE")]
    include_file: Vec<PathBuf>,
    /// No word of this list or dictionary can be traced
    #[arg(long, value_name = "NAME|FILE")]
    avoid: Vec<PathBuf>,
    /// No word of a built-in list of rude words can be traced
    #[arg(long)]
    family_safe: bool,
    /// The same, for a far wider list: slurs, sex, drugs and insults
    #[arg(long)]
    for_children: bool,
    /// Every tile is on the path of some word
    #[arg(long)]
    all_tiles: bool,
}

impl Args {
    pub fn hunts(&self) -> bool {
        self.maximize.is_some()
    }
}

fn parse_range(text: &str) -> Result<RangeInclusive<u64>> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let end = |end: &str, open| if end.is_empty() { Some(open) } else { end.parse().ok() };
    let ends = end(low.trim(), 0).zip(end(high.trim().trim_start_matches('='), u64::MAX));
    let (low, high) =
        ends.context("write a range of whole numbers, such as 120..160, 120.. or ..160")?;
    ensure!(low <= high, "put the smaller number first");
    Ok(low..=high)
}

fn parse_seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).context("write a number of seconds above zero")
}

fn recipe(args: &Args, dictionary: &Dictionary, context: &mut Context) -> Result<Recipe> {
    let constraints = &args.constraints;
    let language = dictionary.language();
    let mut recipe = Recipe::default();
    let mut dice = |path: &Path| match path.to_str().and_then(|name| Dice::named(name, language)) {
        Some(dice) => Ok(dice),
        None => {
            let reader = context.inputs.text(path, &args.dictionary.reading());
            let reader = reader.with_context(|| {
                format!("--dice is {} or a file", Dice::names().collect::<Vec<_>>().join(", "))
            })?;
            let dice = Dice::read(reader, language)?;
            context.console.tell(dice.messages());
            anyhow::Ok(dice)
        }
    };
    recipe.dice = args.dice.as_deref().map(&mut dice).transpose()?;
    recipe.word_count = constraints.word_count.clone().unwrap_or(recipe.word_count);
    recipe.score = constraints.score.clone().unwrap_or(recipe.score);
    recipe.longest = constraints.longest.unwrap_or(0);
    input::expect_words(&constraints.include, "--include-file")?;
    recipe.include = constraints.include.clone();
    for path in &constraints.include_file {
        let mut reading = args.dictionary.reading().beside(dictionary);
        reading.strict = true;
        let list = context.inputs.words(path)?.load(&reading)?;
        context.console.tell(list.messages());
        recipe.include.extend(list.words()?.map(str::to_owned));
    }
    let load = |path: &PathBuf| args.dictionary.load_beside(path, dictionary, context);
    recipe.common = constraints.common.as_ref().map(load).transpose()?;
    if let Some(shape) = &args.shape {
        let (parser, reading) = (args.game.parser(dictionary)?, args.dictionary.reading());
        recipe.shape = Some(
            context
                .inputs
                .board(Some(shape), parser, &reading, context.console)
                .context("--shape")?,
        );
    }
    for path in &constraints.avoid {
        recipe.avoid.push(args.dictionary.load_beside(path, dictionary, context)?);
    }
    recipe.family_safe = constraints.family_safe;
    recipe.for_children = constraints.for_children;
    recipe.all_tiles = constraints.all_tiles;
    recipe.size = args.game.size;
    recipe.time_limit = args.time;
    Ok(recipe)
}

pub fn seed_or_new(given: Option<u64>, console: &Console) -> u64 {
    given.unwrap_or_else(|| {
        let seed = Generator::random_seed();
        console.note(&format!("the seed is {seed}; give --seed {seed} to start from it again"));
        seed
    })
}

pub fn indices(start: u64, count: u64) -> Result<Range<u64>> {
    Ok(start
        ..start.checked_add(count).context("--start plus --count is past the limit of 64 bits")?)
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let dictionary = args.dictionary.load(context)?;
    let rules = args.game.rules()?;
    let recipe = recipe(args, &dictionary, context)?;
    let seed = seed_or_new(args.seed, context.console);
    let style = context.style(&args.format)?;
    // From here on, Ctrl-C ends a hunt with its best board.
    let hunted = args.maximize.map(|goal| (goal, interrupt::stop_flag()));
    let mut printer =
        Printer::new(&dictionary, rules, &recipe, seed, style, args.summary, context)?;
    match hunted {
        Some((goal, stop)) => hunt(goal, stop, &recipe, args.count, &mut printer, context)?,
        None => series(&recipe, args, &mut printer, context)?,
    }
    printer.output.finish().map(|()| Status::Done)
}

fn series(recipe: &Recipe, args: &Args, printer: &mut Printer, context: &Context) -> Result<()> {
    let end = indices(args.start, args.count)?.end;
    let generator = Generator::new(printer.dictionary, printer.rules, recipe, printer.seed)?;
    context.console.tell(generator.messages());
    let bar = context.console.progress(Some(args.count));
    let is_shown = context.writes_to_terminal();
    let mut boards = generator.boards(args.start..end);
    let group_cells = printer.group_cells();
    let mut index = args.start;
    while index < end {
        let mut group = Vec::new();
        let mut cells = 0;
        let mut failure = None;
        let begun = Instant::now();
        while cells < group_cells && begun.elapsed() < GROUP_TIME {
            match boards.next().transpose() {
                Ok(Some(board)) => {
                    cells += board.rows() * board.columns();
                    group.push(board);
                }
                ended => {
                    failure = ended.err();
                    break;
                }
            }
        }
        let first = index;
        index += group.len() as u64;
        let made = index - args.start;
        advance(&bar, made, || counted(made, "board"), is_shown, || printer.print(&group, first))?;
        if let Some(error) = failure {
            return Err(error).with_context(|| format!("board {index}"));
        }
    }
    drop(bar);
    if boards.has_repeats() {
        context
            .console
            .note("there are too few such boards, so some are repeats, rotations or mirror images");
    }
    Ok(())
}

fn hunt(
    goal: Goal,
    stop: &AtomicBool,
    recipe: &Recipe,
    count: u64,
    printer: &mut Printer,
    context: &Context,
) -> Result<()> {
    let unit = if goal == Goal::Words { "word" } else { "point" };
    let time = recipe.time_limit.unwrap_or(Hunt::DEFAULT_TIME);
    let bar = context.console.progress(Some(time.as_millis() as u64));
    let started = Instant::now();
    let proceed = |value| {
        bar.set_position(started.elapsed().as_millis() as u64);
        bar.set_message(format!("best so far: {} (Ctrl-C stops)", counted(value, unit)));
        !stop.load(Ordering::SeqCst)
    };
    let mut hunt = Hunt::new(goal);
    hunt.seed = printer.seed;
    hunt.keep = usize::try_from(count).unwrap_or(usize::MAX);
    let boards = hunt.run(printer.dictionary, printer.rules, recipe, proceed)?;
    drop(bar);
    printer.print(&boards, 0)?;
    if let Some(board) = boards.first().filter(|_| printer.only_boards) {
        let totals = Solver::new(printer.dictionary, printer.rules).totals(board)?;
        context.console.note(&format!(
            "the best board has {}, {}",
            counted(totals.count, "word"),
            counted(totals.score, "point")
        ));
    }
    Ok(())
}
