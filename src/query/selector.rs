//! Answering a query, board after board.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::fmt;

use gridlex_base::prelude::*;

use super::pattern::Pattern;
use super::{Audience, Familiarity, Hints, Order, Query, Selected, Selection, language_note};
use crate::board::{Board, Cell};
use crate::cancel::Cancel;
use crate::definitions::Definitions;
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::message::{Message, Setting, message};
use crate::rules::Rules;
use crate::search::{Route, Solution, Surveyor, Totals, Word, add_scores};

/// How a definition says that its word is not for polite use.
const COARSE_LABELS: [&str; 6] =
    ["derogatory", "disparaging", "obscene", "slang", "slur", "vulgar"];

/// Answers a [`Query`] about solved boards. Keep one per thread and reuse it.
///
/// Each question costs a trace or two of each word. Tiles are counted without listing every path.
///
/// ```
/// use gridlex::{Board, Dictionary, Query, Rules, Selector, Solver};
/// let (dictionary, rules) = (Dictionary::english(), Rules::classic());
/// let mut query = Query::default();
/// query.pattern = Some("*ing".to_owned());
/// query.through = Some("A1".parse()?);
/// query.top = Some(3);
/// let board = Board::parse("pers/latg/sine/ters", dictionary.language())?;
/// let mut solver = Solver::new(&dictionary, rules);
/// let selection = Selector::new(&dictionary, rules, &query)?.select(&board, solver.solve(&board)?)?;
/// assert!(selection.words.len() == 3 && selection.totals.count > 3);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone)]
pub struct Selector {
    query: Query,
    rules: Rules,
    pattern: Option<Pattern>,
    rude: Option<Dictionary>,
    /// The only words that may be kept.
    allowed: Option<Dictionary>,
    definitions: Option<Definitions>,
    surveyor: Surveyor,
    warnings: Vec<Message>,
}

impl Selector {
    /// Checks the query. O(1), or a millisecond if it leaves out rude words.
    pub fn new(dictionary: &Dictionary, rules: Rules, query: &Query) -> Result<Self> {
        let language = dictionary.language();
        let mut query = query.clone();
        if query.only.is_some() && query.common.is_none() {
            let cause = " needs a second list, of the familiar words; give one with ";
            let fault = || Error::input(message!(Setting::Only, cause, Setting::Common));
            query.common = Some(dictionary.familiar().ok_or_else(fault)?);
        }
        query.common = query.common.map(|common| common.folded_for(language)).transpose()?;
        if let Some(most) = query.max_length.filter(|&most| most < rules.min_length) {
            let cause = format!(
                " is {most}, but a word needs {} letters; raise it, or lower ",
                rules.min_length
            );
            return Err(Error::input(message!(Setting::MaxLength, cause, Setting::MinLength)));
        }
        if query.for_children && query.only == Some(Familiarity::Bonus) {
            let cause = " keeps only familiar words; leave it or ";
            return Err(Error::input(message!(Setting::ForChildren, cause, Setting::Only, " out")));
        }
        let audience = Audience::of(query.family_safe, query.for_children);
        let note = audience.and(language_note(language, Setting::Exclude));
        let mut warnings = Vec::from_iter(note);
        let mut allowed = None;
        if query.for_children {
            allowed = query.common.clone().or_else(|| dictionary.familiar());
            let cause = format!("every word of {} is taken to be familiar; ", dictionary.name());
            warnings.extend(
                allowed.is_none().then(|| message!(cause, Setting::Common, " says which are")),
            );
        }
        Ok(Self {
            rules,
            pattern: query
                .pattern
                .as_ref()
                .map(|text| Pattern::parse(text, language))
                .transpose()?,
            rude: audience.map(|audience| audience.rude_words(language)).transpose()?,
            allowed,
            definitions: query.define.then(|| Definitions::new(language)).transpose()?,
            surveyor: Surveyor::default(),
            warnings,
            query,
        })
    }

    /// Lets `cancel` stop its searches. O(1).
    #[must_use]
    pub fn with_cancel(mut self, cancel: Cancel) -> Self {
        self.surveyor.cancel_on(cancel);
        self
    }

    /// What the user should know about how the query was taken. O(1).
    pub fn messages(&self) -> &[Message] {
        &self.warnings
    }

    pub(crate) fn rude_words(&self) -> Option<&Dictionary> {
        self.rude.as_ref()
    }

    /// `solution` must be that of `board`, under the same dictionary and rules.
    ///
    /// Fails if a cell of the query is off the board, or at the step budget.
    pub fn select<'a>(
        &mut self,
        board: &'a Board,
        solution: &'a Solution,
    ) -> Result<Selection<'a>> {
        board.expect_language(solution.language())?;
        let Query { starts, through, sort, top, all_paths, tiles, hints, .. } = self.query;
        let index = |cell: Option<Cell>, setting| {
            cell.map(|cell| board.index_of(cell, setting)).transpose()
        };
        let route = Route {
            starts: index(starts, Setting::Starts)?,
            through: index(through, Setting::Through)?,
        };
        if !route.is_any() || top.is_some() || all_paths || tiles {
            self.surveyor.prepare(board, &self.rules);
        }
        let mut words = Vec::new();
        for word in solution.words() {
            words.extend(self.judge(board, word, route)?);
        }
        let score = words.iter().map(|word| word.score).try_fold(0, add_scores)?;
        let totals = Totals { count: words.len(), score };
        let texts = words.iter().map(|selected| selected.word.text());
        let tiles = tiles
            .then(|| self.surveyor.count_tiles(board, &self.rules, texts.clone()))
            .transpose()?;
        let hints = hints.then(|| Hints::of(texts));
        match sort.unwrap_or(if top.is_some() { Order::Score } else { Order::Word }) {
            Order::Word => {}
            Order::Score => words.sort_by_cached_key(|selected| Reverse(selected.score)),
            Order::Length => words.sort_by_cached_key(|selected| Reverse(selected.word.letters())),
        }
        words.truncate(if hints.is_some() { 0 } else { top.unwrap_or(usize::MAX) });
        self.complete(board, &mut words)?;
        Ok(Selection { board, totals, words, tiles, hints })
    }

    /// The word, if it is wanted.
    fn judge<'a>(
        &mut self,
        board: &Board,
        word: Word<'a>,
        route: Route,
    ) -> Result<Option<Selected<'a>>> {
        let is_in = |list: &Option<Dictionary>| {
            list.as_ref().map(|list| list.holds(word.text())).transpose()
        };
        if self.query.max_length.is_some_and(|most| word.letters() > most)
            || self.pattern.as_ref().is_some_and(|pattern| !pattern.matches(word.text()))
            || is_in(&self.rude)? == Some(true)
            || is_in(&self.allowed)? == Some(false)
        {
            return Ok(None);
        }
        let is_familiar = is_in(&self.query.common)?;
        if self.query.only.is_some_and(|kind| Some(kind == Familiarity::Familiar) != is_familiar) {
            return Ok(None);
        }
        let mut score = word.score();
        let mut path = Vec::new();
        if !route.admits(word.cells()) {
            let Some(best) = self.surveyor.best_path(board, &self.rules, word.text(), route)?
            else {
                return Ok(None);
            };
            score = best.score;
            path = board.cells_at(&best.cells);
        }
        Ok(Some(Selected {
            word,
            score,
            path,
            is_familiar,
            definition: None,
            paths: Vec::new(),
            has_more_paths: false,
        }))
    }

    /// Adds what only the words that are shown need.
    fn complete(&mut self, board: &Board, words: &mut [Selected]) -> Result<()> {
        /// More than these would take gigabytes.
        const MAX_LISTED_PATHS: usize = 2_000_000;
        let mut listed = 0;
        for selected in words {
            let text = selected.word.text();
            let rules = &self.rules;
            if selected.path.is_empty() {
                selected.path = selected.word.path().collect();
            }
            if selected.path.is_empty() && self.query.top.is_some() {
                let best = self.surveyor.best_path(board, rules, text, Route::default())?;
                selected.path = board.cells_at(&best.unwrap_or_default().cells);
            }
            if self.query.all_paths {
                let mut paths = self.surveyor.paths(board, rules, text, Selected::MAX_PATHS + 1)?;
                selected.has_more_paths = paths.len() > Selected::MAX_PATHS;
                paths.truncate(Selected::MAX_PATHS);
                selected.paths = paths.iter().map(|path| board.cells_at(path)).collect();
                listed += paths.len();
            }
            if listed > MAX_LISTED_PATHS {
                let cause =
                    ": past the limit of 2,000,000 paths a board; choose fewer words, as with ";
                return Err(Error::limit(message!(
                    Setting::AllPaths,
                    cause,
                    Setting::Top,
                    " or ",
                    Setting::Pattern
                )));
            }
            selected.definition = self.definition(text)?;
        }
        Ok(())
    }

    fn definition(&self, word: &str) -> Result<Option<Cow<'static, str>>> {
        let definition = self.definitions.and_then(|definitions| definitions.get(word));
        if let Some((definition, rude)) = definition.as_ref().zip(self.rude.as_ref()) {
            for part in definition.split(|c: char| !c.is_alphabetic()) {
                if rude.contains(part)? || COARSE_LABELS.contains(&part) {
                    return Ok(None);
                }
            }
        }
        Ok(definition)
    }
}

impl fmt::Debug for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Selector").field("query", &self.query).finish_non_exhaustive()
    }
}
