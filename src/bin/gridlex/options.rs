//! Option groups that several commands share, so that each means the same everywhere.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use gridlex::report::visible;
use gridlex::{
    BoardParser, Dictionary, Directions, Language, ListOptions, LoneQ, Moves, Rules, Source,
    Sources,
};

use crate::context::Context;

/// Parses a library type, keeping the argument out of the terminal's control.
pub fn parsed<T: FromStr<Err = gridlex::Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: gridlex::Error| visible(&error.to_string()).into_owned())
}

/// Takes the names that the library gives a type's values.
pub fn one_of<T>(
    names: impl Iterator<Item = impl Into<PossibleValue>>,
) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = gridlex::Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

/// Where a fault in one line of a stream is reported.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Errors {
    Stderr,
    Inline,
}

#[derive(Args)]
#[command(next_help_heading = "Dictionary")]
pub struct DictionaryOptions {
    /// en, fr, de, es, nl, en-common and its like, a compiled dictionary or a word list [default:
    /// the built-in one of --lang]
    #[arg(short, long, value_name = "NAME|FILE")]
    dict: Option<PathBuf>,
    #[command(flatten)]
    pub lists: ListArgs,
}

/// How word lists are read, and the house words.
#[derive(Args)]
#[command(next_help_heading = "Dictionary")]
pub struct ListArgs {
    /// Also allow the words of this list or dictionary
    #[arg(long, value_name = "NAME|FILE")]
    add: Vec<PathBuf>,
    /// Never allow the words of this list or dictionary
    #[arg(long, value_name = "NAME|FILE")]
    exclude: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

/// How files are read.
#[derive(Args)]
#[command(next_help_heading = "Dictionary")]
pub struct ReadingArgs {
    /// The language, which decides how accents fold [default: the dictionary's, or en]
    #[arg(long, value_name = "CODE", value_parser = parsed::<Language>)]
    lang: Option<Language>,
    /// Letters that count as others, as in ё=е,j=i
    #[arg(long, value_name = "RULES", allow_hyphen_values = true)]
    fold: Vec<String>,
    /// Drop a word list's capitalised entries
    #[arg(long)]
    skip_names: bool,
    /// The column of a word list that is a table, by number or heading [default: detected]
    #[arg(long, value_name = "N|NAME")]
    column: Option<String>,
    /// How a word list is set out [default: detected]
    #[arg(long, value_name = "LAYOUT", value_parser = PossibleValuesParser::new(ListOptions::layouts()))]
    read_as: Option<String>,
    /// The file of an archive, the sheet, the JSON field or the set of dice to read
    #[arg(long, value_name = "NAME")]
    part: Vec<String>,
    /// The encoding of text files, such as windows-1252 [default: a byte-order mark's, or utf-8]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

impl ReadingArgs {
    pub fn options(&self) -> ListOptions {
        let mut options = ListOptions::default();
        options.language = self.lang;
        options.fold = (!self.fold.is_empty()).then(|| self.fold.join(","));
        options.skip_names = self.skip_names;
        options.column = self.column.clone();
        options.encoding = self.encoding.clone();
        options.read_as = self.read_as.clone();
        options.parts = self.part.clone();
        options
    }
}

impl ListArgs {
    /// Merges `main` and applies the house words, then shows what the lists had to tell.
    pub fn load(
        &self,
        main: Vec<Source<'static>>,
        options: &ListOptions,
        context: &mut Context,
    ) -> Result<Dictionary> {
        let mut open = |paths: &[PathBuf]| {
            paths.iter().map(|path| context.inputs.words(path)).collect::<Result<_>>()
        };
        let mut sources = Sources::default();
        sources.main = main;
        sources.add = open(&self.add)?;
        sources.exclude = open(&self.exclude)?;
        let dictionary = sources.load(options)?;
        context.console.tell(dictionary.messages());
        Ok(dictionary)
    }
}

impl DictionaryOptions {
    pub fn load(&self, context: &mut Context) -> Result<Dictionary> {
        let main = self.dict.iter().map(|path| context.inputs.dictionary(path, context.console));
        self.lists.load(main.collect::<Result<_>>()?, &self.reading(), context)
    }

    /// Opens a second dictionary, in the language of the first.
    pub fn load_beside(
        &self,
        path: &Path,
        main: &Dictionary,
        context: &mut Context,
    ) -> Result<Dictionary> {
        let source = context.inputs.dictionary(path, context.console)?;
        let dictionary = source.load(&self.reading().beside(main))?;
        context.console.tell(dictionary.messages());
        Ok(dictionary)
    }

    pub fn reading(&self) -> ListOptions {
        self.lists.reading.options()
    }
}

#[derive(Args)]
#[command(next_help_heading = "Board and rules")]
pub struct GameOptions {
    /// Rows by columns, for a board that is one run of letters or is to be generated
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    pub size: Option<(usize, usize)>,
    /// The game, which sets the scoring, the shortest word and Q
    #[arg(long, value_name = "NAME", default_value = "classic",
        value_parser = one_of::<Rules>(Rules::names()))]
    rules: Rules,
    /// The fewest letters in a word [default: from the rules]
    #[arg(long, value_name = "N")]
    pub min_length: Option<usize>,
    /// What a lone Q tile spells [default: from the rules; q outside English or in a straight line]
    #[arg(long, value_name = "WHAT", value_parser = one_of::<LoneQ>(LoneQ::names()))]
    q: Option<LoneQ>,
    /// A word may return to a tile, though not stay on it
    #[arg(long)]
    reuse: bool,
    /// To eight neighbours, to four, or on in a straight line [default: from the rules]
    #[arg(long, value_name = "KIND", value_parser = one_of::<Moves>(Moves::names()))]
    moves: Option<Moves>,
    /// Words run straight, and only these ways, as in e,s,se [default: all]
    #[arg(long, value_name = "POINTS", value_parser = parsed::<Directions>)]
    directions: Option<Directions>,
    /// Opposite edges touch
    #[arg(long)]
    wrap: bool,
    /// Lift the step budget that stops a runaway search
    #[arg(long)]
    no_limit: bool,
}

impl GameOptions {
    pub fn rules(&self) -> Result<Rules> {
        let mut rules = self.rules.steered(self.moves, self.directions)?;
        rules.min_length = self.min_length.unwrap_or(rules.min_length);
        rules.lone_q = self.q;
        rules.reuse = self.reuse;
        rules.wrap = self.wrap;
        rules.step_limit = !self.no_limit;
        Ok(rules)
    }

    pub fn parser(&self, dictionary: &Dictionary) -> Result<BoardParser> {
        Ok(self.parser_in(dictionary.language())?.assuming_english(dictionary.assumes_english()))
    }

    pub fn parser_in(&self, language: Language) -> Result<BoardParser> {
        let parser = BoardParser::new(language, &self.rules()?);
        Ok(match self.size {
            Some((rows, columns)) => parser.size(rows, columns),
            None => parser,
        })
    }
}

pub fn parse_size(text: &str) -> Result<(usize, usize)> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (rows.trim().parse(), columns.trim().parse()) {
        (Ok(rows @ 1..), Ok(columns @ 1..)) => Ok((rows, columns)),
        _ => bail!("write rows by columns, each at least 1, as in 4x5"),
    }
}
