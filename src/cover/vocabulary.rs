//! The words that a cover may use, with their paths and their costs.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridlex_base::prelude::*;
use gridlex_lists::split_lines;

use super::graph::TileNumbers;
use super::likelihood::{self, is_one_place};
use super::lore::{Lore, WordNotes};
use super::options::CoverOptions;
use super::search::{Candidate, Costs, TileGraph};
use crate::board::{Board, CellIndex};
use crate::dictionary::{Dictionary, is_word};
use crate::error::{Error, Result};
use crate::generate::hidden_form;
use crate::message::{Message, Setting, message};
use crate::rules::Rules;
use crate::search::{Halt, Solver, Surveyor};
use crate::text::{letter_count, quote};

/// The paths that are kept of one word and of all, within the budget. Only a board with many blanks,
/// or with few different letters, has more.
const WORD_PATHS: usize = 5_000;
const ALL_PATHS: usize = 100_000;
/// Without a budget, only memory limits them.
const PATH_LIMIT: usize = 1_000_000;

/// A board, as the search sees it and as the solver does.
pub(super) struct Surface<'a> {
    pub board: &'a Board,
    pub rules: Rules,
    pub numbers: &'a TileNumbers,
    pub graph: &'a TileGraph,
    /// Whether one entry is to touch two opposite sides.
    pub has_span: bool,
}

#[derive(Default)]
pub(super) struct Vocabulary {
    pub candidates: Vec<Candidate>,
    /// One for each candidate.
    pub notes: Vec<WordNotes>,
    /// Whether some paths were left out, for the sake of the budget.
    pub is_cut_short: bool,
    path_count: usize,
}

/// A word that is on the board, before its paths are listed.
struct Listed {
    word: String,
    notes: WordNotes,
    costs: Costs,
    is_required: bool,
}

impl Vocabulary {
    pub fn on(
        surface: &Surface,
        dictionary: &Dictionary,
        lore: &Lore,
        options: &CoverOptions,
    ) -> Result<Self> {
        let mut surveyor = Surveyor::default();
        surveyor.cancel_on(options.cancel.clone());
        surveyor.prepare(surface.board, &surface.rules);
        let mut listed = listed_words(surface, dictionary, lore, options)?;
        // If there are too many paths, those of the likeliest words are kept.
        listed.sort_by_key(|word| (!word.is_required, Reverse(word.notes.usage.level)));
        let mut vocabulary = Self::default();
        for word in listed {
            options.cancel.check()?;
            let is_required = word.is_required;
            let is_full = surface.rules.step_limit && vocabulary.path_count >= ALL_PATHS;
            let most = if surface.rules.step_limit { WORD_PATHS } else { PATH_LIMIT };
            let paths = match is_full && !is_required {
                true => Err(Halt::OutOfSteps),
                false => surveyor.paths(surface.board, &surface.rules, &word.word, most),
            };
            match paths {
                Ok(paths) => {
                    vocabulary.is_cut_short |= paths.len() == most;
                    vocabulary.add(word, &paths, surface)?;
                }
                Err(Halt::OutOfSteps) if !is_required => {
                    vocabulary.is_cut_short = true;
                    break;
                }
                Err(halt) => return Err(halt.into()),
            }
        }
        Ok(vocabulary)
    }

    fn add(&mut self, listed: Listed, paths: &[Vec<CellIndex>], surface: &Surface) -> Result<()> {
        let Listed { word, notes, mut costs, is_required } = listed;
        if is_required && paths.is_empty() {
            let fix = match notes.text.contains(' ') {
                true => "check the board, and put commas between separate words",
                false => "check its spelling, and the board",
            };
            let fault = format!("{} cannot be traced on the board; {fix}", quote(&notes.text));
            return Err(of_include(fault.into()));
        }
        self.path_count += paths.len();
        if self.path_count >= PATH_LIMIT {
            return Err(Error::limit(
                "the words are past the limit of 1,000,000 paths for a cover",
            ));
        }
        let has_one_place = is_one_place(paths);
        if !has_one_place {
            costs = likelihood::with_several_places(costs, surface.graph, surface.has_span);
        }
        let number = |cell: &CellIndex| surface.numbers.number(cell.index());
        let paths = paths.iter().map(|path| Vec::from_iter(path.iter().filter_map(number)));
        let (crossed, mut paths): (Vec<_>, Vec<_>) =
            paths.partition(|path| surface.graph.crosses_itself(path));
        // Strands has once let an answer cross itself, so a player who says so is believed.
        if is_required && paths.is_empty() {
            paths = crossed;
            costs = Costs { leading: None, closing: None, ..costs };
        }
        self.candidates.push(Candidate { word, paths, costs, has_one_place, is_required });
        self.notes.push(notes);
        Ok(())
    }
}

fn listed_words(
    surface: &Surface,
    dictionary: &Dictionary,
    lore: &Lore,
    options: &CoverOptions,
) -> Result<Vec<Listed>> {
    let mut included = included_words(&options.include, dictionary)?;
    let shortest = surface.rules.min_length;
    let rules = Rules { min_length: if options.spanning { 1 } else { shortest }, ..surface.rules };
    let extras = if options.spanning { lore.extras()? } else { None };
    let mut listed = Vec::new();
    for (source, is_extra) in [(dictionary, false)].into_iter().chain(extras.iter().zip([true])) {
        let mut solver = Solver::new(source, rules).with_cancel(options.cancel.clone());
        for found in solver.list(surface.board)?.words() {
            options.cancel.check()?;
            let word = found.text();
            if is_extra && dictionary.holds(word)? {
                continue;
            }
            let typed = included.remove(word);
            let spelling = typed.as_deref().filter(|&typed| typed != word);
            let spelled = Some(found.spelled()).filter(|spelled| spelled != word);
            let notes = lore.notes(word, spelling.or(spelled.as_deref()), is_extra)?;
            let is_required = typed.is_some();
            let mut costs = likelihood::costs(&notes, found.letters(), options.spanning);
            if found.letters() < shortest && !is_required {
                costs = Costs { plain: None, spanning: None, ..costs };
            }
            listed.push(Listed { word: word.to_owned(), notes, costs, is_required });
        }
    }
    for (word, typed) in included {
        let notes = lore.notes(&word, Some(&typed), false)?;
        let costs = likelihood::costs(&notes, letter_count(&word), options.spanning);
        listed.push(Listed { word, notes, costs: likelihood::unlisted(costs), is_required: true });
    }
    Ok(listed)
}

/// Each word, folded, with the way that it was typed.
fn included_words(include: &[String], dictionary: &Dictionary) -> Result<BTreeMap<String, String>> {
    let phrases = include.iter().flat_map(|text| text.split([',', ';'])).flat_map(split_lines);
    let fold = |phrase: &str| {
        let word = hidden_form(phrase, dictionary.language())
            .map_err(|error| of_include(error.message().clone()))?;
        if !is_word(&word) {
            return Err(of_include(message!(quote(phrase), " is past the limit of 100 letters")));
        }
        // A player copies the board's capitals, which say nothing of how a word is written.
        let is_plain = phrase.trim().eq_ignore_ascii_case(&word);
        let text = if is_plain { word.clone() } else { phrase.trim().to_owned() };
        Ok((word, text))
    };
    phrases.map(fold).collect()
}

fn of_include(fault: Message) -> Error {
    Error::input(message!(Setting::Include, ": ", fault))
}
