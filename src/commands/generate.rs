//! `gridlex generate`

use std::fmt::Write;
use std::ops::{Range, RangeInclusive};
use std::sync::atomic::Ordering;
use std::time::Duration;

use rayon::prelude::*;
use web_time::Instant;

use super::command::{Command, Run};
use super::fault::{Fault, Place, Result};
use super::front_end::FrontEnd;
use super::job::{Job, Outcome, Usage};
use super::request::{Common, DiceInput, Words, options};
use super::shared::answers::Answerer;
use super::shared::game::GameOptions;
use super::shared::lexicon::{self, DictionaryOptions, Lexicon};
use super::shared::printers::AnswerPrinter;
use super::shared::series::SeriesOptions;
use super::shared::style::{FormatOption, Style};
use crate::message::Count;
use crate::report::{Format, Origin, counted};
use crate::search::BatchStart;
use crate::threads::threads;
use crate::{Batch, Board, Dice, Generator, Goal, Hunt, Query, Recipe, Selector, Solver};

/// A group of boards is written after this long, even if it is not full.
const GROUP_TIME: Duration = Duration::from_millis(100);
/// A group has about this many cells, unless only totals are wanted.
const GROUP_CELLS: usize = 4096;
/// A group of more boards repays unpacking the dictionary at once.
const BULK_BOARDS: usize = 100;

pub(super) static COMMAND: Command = Command::new::<Generate>(
    "generate",
    "Make boards that meet constraints, or hunt for the best one",
)
.with_examples(
    "Examples:
  gridlex generate --count 30 --size 5x5 --include friend,people --family-safe
  gridlex generate --count 365 --seed 2027 --word-count 120..160 \\
    --longest 8 --all-tiles --format json
  gridlex generate --maximize score --time 2

The exit status is 1 if the constraints could not be met.",
);

options! {
    struct Generate {
        /// How many boards; with --maximize, how many of the best [default: 1]
        count: Option<u64> => value("N"),
        series: SeriesOptions,
        /// classic, classic-1976, big, super-big, french or a dice file [default: by size and language]
        dice: Option<DiceInput> => value("NAME|FILE"),
        /// Hunt for the best board, of any letters unless --dice is given
        maximize: Option<Goal> => value("GOAL"),
        /// How many seconds to search [default: 10 with --maximize, else a fixed effort a board]
        time_limit: Option<Duration> => value("SECONDS"),
        constraints: Constraints => under("Constraints"),
        game: GameOptions => under("Board and rules"),
        words: DictionaryOptions => under("Dictionary"),
        format: FormatOption,
        /// Give the totals without the words
        summary: bool => under("Output"),
    }
}

options! {
    struct Constraints {
        /// Count only these familiar words for --word-count, --score, --longest and --all-tiles,
        /// and mark them in JSON
        common: Option<Common> => value("DICT"),
        /// How many words a board holds; either end may be left off
        word_count: Option<RangeInclusive<u64>> => value("A..B"),
        /// What they score together
        score: Option<RangeInclusive<u64>> => value("A..B"),
        /// Some word has at least this many letters
        longest: Option<usize> => value("N"),
        /// Every board spells these words, and these phrases without their spaces
        include: Vec<String> => value("WORD,…"),
        /// Every board spells the words of this list
        include_file: Vec<Words> => value("FILE").program_only(),
        /// No word of this list or dictionary can be traced
        avoid: Vec<Words> => value("NAME|FILE"),
        /// No word of a built-in list of rude words can be traced
        family_safe: bool,
        /// No word of a far wider list can be traced: slurs, sex, drugs and insults
        for_children: bool,
        /// Every tile is on the path of some word
        all_tiles: bool,
    }
}

impl Constraints {
    fn recipe(self, lexicon: &Lexicon, job: &mut Job) -> Result<Recipe> {
        job.expect_words(&self.include, "include_file")?;
        let mut recipe = Recipe { include: self.include, ..Recipe::default() };
        let mut strictly = lexicon.reading.beside(&lexicon.dictionary);
        strictly.strict = true;
        for words in self.include_file {
            recipe.include.extend(job.load(words, &strictly)?.words()?.map(str::to_owned));
        }
        recipe.common = lexicon.familiar(self.common, job)?;
        for words in lexicon::given(self.avoid) {
            recipe
                .avoid
                .push(job.load_avoided(words, &lexicon.reading.beside(&lexicon.dictionary))?);
        }
        recipe.word_count = self.word_count.unwrap_or(recipe.word_count);
        recipe.score = self.score.unwrap_or(recipe.score);
        recipe.longest = self.longest.unwrap_or(0);
        recipe.family_safe = self.family_safe;
        recipe.for_children = self.for_children;
        recipe.all_tiles = self.all_tiles;
        recipe.cancel = job.cancel();
        Ok(recipe)
    }
}

fn read_dice(dice: DiceInput, lexicon: &Lexicon, job: &mut Job) -> Result<Dice> {
    let language = lexicon.dictionary.language();
    let input = match dice {
        DiceInput::File(input) => input,
        DiceInput::Named(name) => match Dice::named(&name, language) {
            Some(dice) => return Ok(dice),
            None => {
                let names = Dice::names().collect::<Vec<_>>().join(", ");
                let file = match job.front_end {
                    FrontEnd::Program => "the name of a file that exists",
                    FrontEnd::Python => "a list of dice, or a file as a pathlib.Path",
                    FrontEnd::JavaScript => "a list of dice, or a file's bytes",
                };
                let text =
                    format!("{} must be {names}, or {file}, not {name:?}", job.mention("dice"));
                return Err(Fault::of_option("dice", text));
            }
        },
    };
    let dice =
        Dice::read(job.reader(input, "the dice", &lexicon.reading, Usage::Whole)?, language)?;
    job.tell(dice.messages());
    Ok(dice)
}

impl Run for Generate {
    fn run(mut self, job: &mut Job) -> Result<Outcome> {
        if self.maximize.is_some() && self.series.start > Some(0) {
            return Err(Fault::conflict("start", "maximize", job.front_end));
        }
        let lexicon = self.words.load(job)?;
        let dictionary = &lexicon.dictionary;
        let game = self.game.settle(None, None, job)?;
        let dice = self.dice.map(|dice| read_dice(dice, &lexicon, job)).transpose()?;
        let mut recipe = self.constraints.recipe(&lexicon, job)?;
        recipe.dice = dice;
        recipe.size = game.size;
        recipe.time_limit = self.time_limit;
        if let Some(silhouette) = self.series.take_silhouette() {
            recipe.shape = Some(silhouette.board(game.size)?);
        }
        if let Some(shape) = self.series.shape.take() {
            let place = Place::Option("shape", None);
            recipe.shape =
                Some(job.board(shape.input, place, game.parser(dictionary), &lexicon.reading)?);
        }
        let seed = self.series.seed(job);
        let indices = self.series.indices(self.count.unwrap_or(1), job)?;

        let style = self.format.style(job)?;
        let mut printer = AnswerPrinter::new(style, dictionary, &game.rules);
        printer.writer.summary = self.summary || style != Style::Data(Format::Json);
        printer.writer.batch = true;
        let common = recipe.common.clone().filter(|_| !printer.writer.summary);
        let query = Query { common, ..Query::default() };
        let selector = (!query.is_empty())
            .then(|| Selector::new(dictionary, game.rules, &query))
            .transpose()?;
        let printer = &printer.for_query(&query)?;
        let only_boards = style == Style::Data(Format::Plain) && !self.summary;
        if recipe.common.is_some() && printer.writer.summary && !only_boards {
            job.remark("these totals count every word; solve --only familiar gives those that were asked for".to_owned());
        }
        let new_answerer = |_| {
            let solver = Solver::new(dictionary, game.rules).with_cancel(recipe.cancel.clone());
            Answerer { solver, selector: selector.clone(), printer }
        };
        let answerers =
            if only_boards { Vec::new() } else { (0..threads()).map(new_answerer).collect() };
        let mut writer = BoardWriter { seed, answerers };

        // From here on, the user can end a hunt early and still have its best boards.
        let stop = self.maximize.and_then(|_| job.host.hunt_begins());
        job.begin(style.content())?;
        job.write(printer.writer.header())?;
        let Some(goal) = self.maximize else {
            let generator = Generator::new(dictionary, game.rules, &recipe, seed)?;
            return series(&generator, indices, &mut writer, job);
        };
        let mut hunt = Hunt::new(goal);
        hunt.seed = seed;
        hunt.keep = usize::try_from(indices.end).unwrap_or(usize::MAX);
        let unit = if goal == Goal::Words { "word" } else { "point" };
        let time = recipe.time_limit.unwrap_or(Hunt::DEFAULT_TIME).as_millis() as u64;
        job.expect_work(Some(time));
        let started = Instant::now();
        let hooks = job.hooks.clone();
        let boards = hunt.run(dictionary, game.rules, &recipe, |best| {
            let spent = time.min(started.elapsed().as_millis() as u64);
            hooks.report(
                spent,
                Some(time),
                format_args!("best so far: {} (Ctrl-C stops)", counted(best, unit)),
            );
            stop.is_none_or(|stop| !stop.load(Ordering::SeqCst))
        })?;
        writer.write(&boards, 0, job)?;
        job.finish()?;
        if let Some(board) = boards.first().filter(|_| only_boards) {
            let totals = Solver::new(dictionary, game.rules).totals(board)?;
            job.remark(format!(
                "the best board has {}",
                crate::report::terminal::text::totals(totals)
            ));
        }
        Ok(Outcome::Done)
    }
}

fn series(
    generator: &Generator,
    indices: Range<u64>,
    writer: &mut BoardWriter,
    job: &mut Job,
) -> Result<Outcome> {
    job.tell(generator.messages());
    let count = indices.end - indices.start;
    let group_cells = writer.group_cells();
    let mut boards = generator.boards(indices.clone());
    let mut made = 0;
    job.expect_work(Some(count));
    while made < count {
        let first = indices.start + made;
        let begun = Instant::now();
        let mut group = Vec::new();
        let mut cells = 0;
        let mut failure = None;
        while made < count
            && cells < group_cells
            && (group.is_empty() || begun.elapsed() < GROUP_TIME)
        {
            match boards.next().expect("a series ends only after an error") {
                Ok(board) => {
                    cells += board.rows() * board.columns();
                    group.push(board);
                }
                Err(error) => {
                    failure = Some(Fault::Library(error, Place::Index(indices.start + made)));
                    break;
                }
            }
            made += 1;
            job.hooks.report(made, Some(count), format_args!("{:#}", Count::of(made, "board")));
        }
        // The boards before a failure are still given.
        writer.write(&group, first, job)?;
        failure.map_or(Ok(()), Err)?;
    }
    if boards.has_repeats() {
        job.tell(&[
            "there are too few such boards, so some are repeats, rotations or mirror images".into(),
        ]);
    }
    job.finish()
}

/// Writes generated boards, solved as far as the format needs.
struct BoardWriter<'a> {
    seed: u64,
    /// One for each thread, or none if the boards are written alone.
    answerers: Vec<Answerer<'a>>,
}

impl BoardWriter<'_> {
    /// Totals are found much faster for many boards at once.
    fn group_cells(&self) -> usize {
        let are_totals = self.answerers.first().is_some_and(|first| first.printer.writer.summary);
        if are_totals { 16 * Batch::BEST_LENGTH * self.answerers.len() } else { GROUP_CELLS }
    }

    fn write(&mut self, boards: &[Board], first_index: u64, job: &mut Job) -> Result<()> {
        let Some(first) = self.answerers.first_mut() else {
            let mut text = String::new();
            boards
                .iter()
                .try_for_each(|board| writeln!(text, "{board}"))
                .expect("a String takes any text");
            return job.send(text);
        };
        if boards.len() > BULK_BOARDS {
            first.solver.warm_up()?;
        }
        let share = boards.len().div_ceil(self.answerers.len()).max(1);
        let seed = self.seed;
        let answer = |(part, (boards, answerer)): (usize, (&[Board], &mut Answerer))| {
            let origin = Origin { seed, index: first_index + (part * share) as u64 };
            let mut write_next = answerer.each_of(boards, BatchStart::Afresh, Some(origin));
            let mut text = String::new();
            boards.iter().try_for_each(|_| write_next(&mut text)).map(|()| text)
        };
        let shares = boards.par_chunks(share).zip(&mut self.answerers).enumerate();
        let texts = shares.map(answer).collect::<crate::Result<Vec<_>>>()?;
        texts.iter().try_for_each(|text| job.send(text))
    }
}
