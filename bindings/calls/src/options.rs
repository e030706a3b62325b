//! Groups of options that several calls share.

use std::collections::BTreeMap;
use std::ops::Range;

use gridlex::report::Format;
use gridlex::{BoardParser, Cell, Dictionary, Directions, Generator, ListOptions, Query, Rules};
use serde_json::value::RawValue;

use crate::arguments::items;
use crate::fault::Result;
use crate::{Call, Output, refuse};

/// The rules, and how a board is read.
pub struct Game {
    pub rules: Rules,
    pub size: Option<(usize, usize)>,
    /// The shortest word, if it was given.
    pub min_length: Option<usize>,
    pub reading: ListOptions,
}

impl Game {
    pub fn parser(&self, dictionary: &Dictionary) -> BoardParser {
        let parser = BoardParser::new(dictionary.language(), &self.rules)
            .assuming_english(dictionary.assumes_english());
        self.size.into_iter().fold(parser, |parser, (rows, columns)| parser.size(rows, columns))
    }
}

/// Which boards or puzzles of a seed are wanted.
pub struct Series {
    pub seed: u64,
    pub indices: Range<u64>,
}

impl Call<'_> {
    pub fn game(&mut self) -> Result<Game> {
        let (size, directions, reading) = (self.size()?, self.directions()?, self.reading()?);
        let rules = match self.arguments.choice("rules")? {
            Some(rules) => rules,
            None => self.rules_of_results()?,
        };
        let arguments = &mut self.arguments;
        let mut rules = rules.steered(arguments.choice("moves")?, directions)?;
        let min_length = arguments.number("min_length")?;
        rules.min_length = min_length.unwrap_or(rules.min_length);
        rules.lone_q = arguments.choice("lone_q")?;
        rules.reuse = arguments.flag("reuse")?;
        rules.wrap = arguments.flag("wrap")?;
        rules.step_limit = !arguments.flag("no_limit")?;
        Ok(Game { rules, size, min_length, reading })
    }

    /// A result that is given as a board keeps its game.
    fn rules_of_results(&self) -> Result<Rules> {
        let boards = self.arguments.peek("boards").filter(|it| it.get().contains("\"rules\""));
        let name_in = |board: &RawValue| {
            let fields = serde_json::from_str::<BTreeMap<&str, &RawValue>>(board.get()).ok()?;
            serde_json::from_str::<&str>(fields.get("rules")?.get()).ok()?.parse::<Rules>().ok()
        };
        let boards = boards.map(items).unwrap_or_default().into_iter();
        let mut games = boards.chain(self.arguments.peek("board")).filter_map(name_in);
        let first = games.next().unwrap_or_default();
        if games.any(|rules| rules != first) {
            return refuse("these boards are of different games; choose one with `rules`", "rules");
        }
        Ok(first)
    }

    /// How any file is read.
    pub fn reading(&mut self) -> Result<ListOptions> {
        if let Some(reading) = &self.reading {
            return Ok(reading.clone());
        }
        let mut reading = ListOptions::default();
        reading.encoding = self.arguments.text("encoding")?;
        reading.parts = self.arguments.texts("part")?;
        Ok(self.reading.insert(reading).clone())
    }

    /// How a word list is read.
    pub fn list_options(&mut self) -> Result<ListOptions> {
        let mut options = self.reading()?;
        options.language = self.arguments.choice("language")?;
        options.fold = self.arguments.text("fold")?;
        options.skip_names = self.arguments.flag("skip_names")?;
        options.column = self.arguments.label("column")?;
        options.read_as = self.arguments.text("read_as")?;
        Ok(options)
    }

    pub fn size(&mut self) -> Result<Option<(usize, usize)>> {
        let Some(value) = self.arguments.raw("size") else { return Ok(None) };
        // Messages advise a size as in "4x5", so that is taken too.
        let pair = |text: &str| {
            let (rows, columns) = text.split_once('x').unwrap_or((text, text));
            rows.parse().ok().zip(columns.parse().ok())
        };
        let json = value.get();
        match serde_json::from_str(json).ok().or_else(|| pair(json.trim_matches('"'))) {
            size @ Some((1.., 1..)) => Ok(size),
            _ => Err(self.arguments.wrong(
                "size",
                value,
                "rows and columns, as in [4, 5] or \"4x5\"",
            )),
        }
    }

    pub fn directions(&mut self) -> Result<Option<Directions>> {
        let points = Some(self.arguments.texts("directions")?).filter(|points| !points.is_empty());
        let directions = points.map(|points| points.join(",").parse());
        directions.transpose().map_err(self.arguments.blame("directions"))
    }

    fn cell(&mut self, option: &str) -> Result<Option<Cell>> {
        let Some(value) = self.arguments.raw(option) else { return Ok(None) };
        if let Ok((row, column)) = serde_json::from_str(value.get()) {
            return Ok(Some(Cell { row, column }));
        }
        let name: String =
            self.arguments.read(option, value, "a cell, such as [0, 1] or \"B1\"")?;
        name.parse().map(Some).map_err(self.arguments.blame(option))
    }

    pub fn query(&mut self, dictionary: &Dictionary) -> Result<Query> {
        let mut query = Query::default();
        query.common = self.common(dictionary, false)?;
        query.starts = self.cell("starts")?;
        query.through = self.cell("through")?;
        let arguments = &mut self.arguments;
        query.top = arguments.number("top")?;
        query.sort = arguments.choice("sort")?;
        query.max_length = arguments.number("max_length")?;
        query.pattern = arguments.text("pattern")?;
        query.only = arguments.choice("only")?;
        query.family_safe = arguments.flag("family_safe")?;
        query.for_children = arguments.flag("for_children")?;
        query.define = arguments.flag("define")?;
        query.all_paths = arguments.flag("all_paths")?;
        query.tiles = arguments.flag("tiles")?;
        query.hints = arguments.flag("hints")?;
        Ok(query)
    }

    pub fn series(&mut self) -> Result<Series> {
        let seed = self.arguments.number("seed")?.unwrap_or_else(Generator::random_seed);
        let start: u64 = self.arguments.number("start")?.unwrap_or(0);
        match start.checked_add(self.arguments.number("count")?.unwrap_or(1)) {
            Some(end) => Ok(Series { seed, indices: start..end }),
            None => refuse("`start` plus `count` is past the limit of 64 bits", "count"),
        }
    }

    pub fn format(&mut self) -> Result<Format> {
        Ok(self.arguments.choice("format")?.unwrap_or(Format::Json))
    }
}

pub fn output(format: Format, text: String) -> Output {
    if format == Format::Json { Output::Json(text) } else { Output::Text(text) }
}
