//! The options of `solve` that ask a question about a board.

use std::path::PathBuf;

use anyhow::Result;
use gridlex::{Cell, Dictionary, Familiarity, Order, Query};

use crate::context::Context;
use crate::options::{DictionaryOptions, one_of, parsed};

#[derive(clap::Args)]
#[command(next_help_heading = "Questions")]
pub struct QuestionOptions {
    /// Only the first N words, by score unless --sort is given; a terminal draws their paths
    #[arg(long, value_name = "N", conflicts_with = "summary")]
    top: Option<usize>,
    /// The order of the words: best or longest first [default: word]
    #[arg(long, value_name = "BY", conflicts_with = "summary", value_parser = one_of::<Order>(Order::names()))]
    sort: Option<Order>,
    /// The most letters in a word
    #[arg(long, value_name = "N")]
    max_length: Option<usize>,
    /// Only words that match: ? is a letter, * any letters, and [aeiou] one of these
    #[arg(long, value_name = "GLOB")]
    pattern: Option<String>,
    /// Only words that can start on this cell, such as B1
    #[arg(long, value_name = "CELL", value_parser = parsed::<Cell>)]
    starts: Option<Cell>,
    /// Only words that can pass through this cell
    #[arg(long, value_name = "CELL", value_parser = parsed::<Cell>)]
    through: Option<Cell>,
    /// Mark each word as familiar, if this list has it, or as a bonus word
    #[arg(long, value_name = "DICT")]
    common: Option<PathBuf>,
    /// Only one kind of word; --common defaults to en-common and its like
    #[arg(long, value_name = "KIND", value_parser = one_of::<Familiarity>(Familiarity::names()))]
    only: Option<Familiarity>,
    /// Leave out a built-in list of rude words
    #[arg(long)]
    family_safe: bool,
    /// Only familiar words, and none of a far wider list of rude ones
    #[arg(long)]
    for_children: bool,
    /// Add a short definition of each word, in English
    #[arg(long, conflicts_with = "summary")]
    define: bool,
    /// List every path of each word, up to 10,000
    #[arg(long, conflicts_with = "summary")]
    all_paths: bool,
    /// Count the words that can start on and pass through each tile
    #[arg(long)]
    tiles: bool,
    /// Count the words by length and first letters, and show none
    #[arg(long, conflicts_with_all = ["top", "sort", "define", "all_paths", "paths"])]
    hints: bool,
}

impl QuestionOptions {
    pub fn query(
        &self,
        options: &DictionaryOptions,
        dictionary: &Dictionary,
        context: &mut Context,
    ) -> Result<Query> {
        let mut query = Query::default();
        let load = |path: &PathBuf| options.load_beside(path, dictionary, context);
        query.common = self.common.as_ref().map(load).transpose()?;
        query.top = self.top;
        query.sort = self.sort;
        query.max_length = self.max_length;
        query.pattern = self.pattern.clone();
        query.starts = self.starts;
        query.through = self.through;
        query.only = self.only;
        query.family_safe = self.family_safe;
        query.for_children = self.for_children;
        query.define = self.define;
        query.all_paths = self.all_paths;
        query.tiles = self.tiles;
        query.hints = self.hints;
        Ok(query)
    }
}
