//! Option groups that several commands share, so that each means the same everywhere.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use gridlex::{
    BoardParser, Dictionary, DictionaryBuilder, Language, ListOptions, LoneQ, Moves, Rules,
};

use crate::context::Context;
use crate::format::escape::visible;

/// Parses a library type, keeping the argument out of the terminal's control.
pub fn parsed<T: FromStr<Err = gridlex::Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: gridlex::Error| visible(&error.to_string()).into_owned())
}

#[derive(Args)]
#[command(next_help_heading = "Dictionary")]
pub struct DictionaryOptions {
    /// en, en-common, a compiled dictionary or a word list
    #[arg(short, long, value_name = "NAME|FILE", default_value = "en")]
    pub dict: PathBuf,
    #[command(flatten)]
    pub lists: ListArgs,
}

/// How word lists are read, and the house words.
#[derive(Args)]
#[command(next_help_heading = "Dictionary")]
pub struct ListArgs {
    /// Also allow the words in this list
    #[arg(long, value_name = "FILE")]
    pub add: Vec<PathBuf>,
    /// Never allow the words in this list
    #[arg(long, value_name = "FILE")]
    pub exclude: Vec<PathBuf>,
    /// The language of a word list, which decides how accents fold [default: en]
    #[arg(long, value_name = "CODE", value_parser = parsed::<Language>)]
    pub lang: Option<Language>,
    /// Drop a word list's capitalised entries
    #[arg(long)]
    pub skip_names: bool,
    /// The column of a word list that is a table, by number or heading [default: 1]
    #[arg(long, value_name = "N|NAME")]
    pub column: Option<String>,
    /// The encoding of text files, such as windows-1251 [default: detected]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
}

impl ListArgs {
    /// For the main word list.
    pub fn main(&self) -> ListOptions {
        let mut options = self.extra(self.lang);
        (options.skip_names, options.column) = (self.skip_names, self.column.clone());
        options
    }

    /// For house words and the like, which are written by hand and have no columns.
    pub fn extra(&self, language: Option<Language>) -> ListOptions {
        let mut options = ListOptions::default();
        (options.language, options.encoding) = (language, self.encoding.clone());
        options
    }

    /// Merges dictionaries and applies the house words, then shows what the lists had to tell.
    pub fn combine(&self, mut parts: Vec<Dictionary>, context: &mut Context) -> Result<Dictionary> {
        let dictionary = if parts.len() == 1 && self.add.is_empty() && self.exclude.is_empty() {
            parts.remove(0)
        } else {
            let language = parts[0].language();
            let (mut builder, options) =
                (DictionaryBuilder::new(language), self.extra(Some(language)));
            for part in &parts {
                builder.add_dictionary(part)?;
            }
            for path in &self.add {
                builder.add_list(context.inputs.text(path, None)?, &options)?;
            }
            for path in &self.exclude {
                builder.exclude_list(context.inputs.text(path, None)?, &options)?;
            }
            builder.build(parts[0].name())?
        };
        context.console.notes(dictionary.notes());
        Ok(dictionary)
    }
}

impl DictionaryOptions {
    pub fn load(&self, context: &mut Context) -> Result<Dictionary> {
        let dictionary = context.inputs.dictionary(&self.dict, &self.lists.main())?;
        self.lists.combine(vec![dictionary], context)
    }

    /// Opens a second dictionary, in the language of the first.
    pub fn load_beside(
        &self,
        path: &Path,
        language: Language,
        context: &mut Context,
    ) -> Result<Dictionary> {
        let dictionary = context.inputs.dictionary(path, &self.lists.extra(Some(language)))?;
        context.console.notes(dictionary.notes());
        Ok(dictionary)
    }

    pub fn encoding(&self) -> Option<&str> {
        self.lists.encoding.as_deref()
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum QChoice {
    Qu,
    Q,
    Either,
}

#[derive(Clone, Copy, ValueEnum)]
enum MovesChoice {
    All,
    Orthogonal,
}

#[derive(Args)]
#[command(next_help_heading = "Board and rules")]
pub struct GameOptions {
    /// Rows by columns, for a board that is one run of letters or is to be generated
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    pub size: Option<(usize, usize)>,
    /// The game, which sets the scoring, the shortest word and Q
    #[arg(long, value_name = "NAME", default_value = "classic",
        value_parser = PossibleValuesParser::new(Rules::names()).try_map(|name| name.parse::<Rules>()))]
    rules: Rules,
    /// The fewest letters in a word [default: from the rules]
    #[arg(long, value_name = "N")]
    pub min_length: Option<usize>,
    /// What a lone Q tile spells [default: from the rules; q outside English]
    #[arg(long, value_name = "WHAT")]
    q: Option<QChoice>,
    /// A word may return to a tile, though not stay on it
    #[arg(long)]
    reuse: bool,
    /// Eight neighbours, or four
    #[arg(long, value_name = "KIND", default_value = "all")]
    moves: MovesChoice,
    /// Opposite edges touch
    #[arg(long)]
    wrap: bool,
    /// Lift the step budget that stops a runaway search
    #[arg(long)]
    no_limit: bool,
}

impl GameOptions {
    pub fn rules(&self) -> Rules {
        let mut rules = self.rules;
        rules.min_length = self.min_length.unwrap_or(rules.min_length);
        rules.lone_q = self.q.map(|choice| match choice {
            QChoice::Qu => LoneQ::Qu,
            QChoice::Q => LoneQ::Q,
            QChoice::Either => LoneQ::Either,
        });
        rules.moves = match self.moves {
            MovesChoice::All => Moves::All,
            MovesChoice::Orthogonal => Moves::Orthogonal,
        };
        (rules.reuse, rules.wrap, rules.step_limit) = (self.reuse, self.wrap, !self.no_limit);
        rules
    }

    pub fn parser(&self, language: Language) -> BoardParser {
        let parser = BoardParser::new(language, &self.rules());
        match self.size {
            Some((rows, columns)) => parser.size(rows, columns),
            None => parser,
        }
    }
}

fn parse_size(text: &str) -> Result<(usize, usize)> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (rows.trim().parse(), columns.trim().parse()) {
        (Ok(rows @ 1..), Ok(columns @ 1..)) => Ok((rows, columns)),
        _ => bail!("write rows by columns, each at least 1, as in 4x5"),
    }
}
