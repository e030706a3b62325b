//! How likely a setter is to choose a word, and to choose a set of them.

use std::collections::BTreeMap;

use super::lore::{Lore, WordNotes};
use super::search::{Cost, Costs, Entry, Problem, Shortlist, TileGraph};
use super::usage::{Pairing, Theme};
use super::weights::{self, WordWeights};
use crate::board::{Board, CellIndex};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::rules::Rules;
use crate::search::{Halt, Surveyor};
use crate::text::letter_count;

/// A phrase with fewer letters is unusual.
const USUAL_PHRASE_LETTERS: usize = 9;
/// So many paths of a phrase are enough to show a second place.
const PHRASE_PATHS: usize = 32;

pub(super) fn costs(notes: &WordNotes, letters: usize, has_span: bool) -> Costs {
    let cost = |weights: &WordWeights| {
        weights.kind[notes.usage.kind as usize]
            + weights.level[usize::from(notes.usage.level)]
            + weights.letters[letters.clamp(1, weights.letters.len()) - 1]
            + Cost::from(notes.is_familiar) * weights.familiar
            + Cost::from(notes.is_extra) * weights.extra
    };
    Costs {
        plain: Some(cost(&weights::PLAIN)),
        spanning: has_span.then(|| cost(&weights::SPANNING)),
        leading: has_span.then(|| cost(&weights::LEADING)),
        closing: has_span.then(|| cost(&weights::CLOSING)),
    }
}

/// What it costs that a word could be traced on other tiles too. The less a puzzle is like those of
/// Strands, in its size or for lack of a spanning entry, the less likely its setter was to mind that.
fn several_places(graph: &TileGraph, has_span: bool) -> Cost {
    const FULL_SIZE: usize = 48;
    let full = if has_span { weights::SEVERAL_PLACES } else { weights::SEVERAL_PLACES / 2 };
    full * graph.links.len().min(FULL_SIZE) as Cost / FULL_SIZE as Cost
}

pub(super) fn with_several_places(costs: Costs, graph: &TileGraph, has_span: bool) -> Costs {
    let dearer = |cost: Option<Cost>| cost.map(|cost| cost + several_places(graph, has_span));
    Costs { plain: dearer(costs.plain), spanning: dearer(costs.spanning), ..costs }
}

/// Those of a player's word that the dictionary lacks, which is most likely the spanning phrase.
pub(super) fn unlisted(costs: Costs) -> Costs {
    let spanning = costs.spanning.and(costs.plain).map(|cost| cost + weights::UNLISTED_SPAN);
    Costs { plain: costs.plain, spanning, leading: None, closing: None }
}

/// Whether the paths all take the same cells.
pub(super) fn is_one_place(paths: &[Vec<CellIndex>]) -> bool {
    let are_alike = |pair: &[Vec<CellIndex>]| {
        pair[0].len() == pair[1].len() && pair[0].iter().all(|cell| pair[1].contains(cell))
    };
    paths.windows(2).all(are_alike)
}

/// Adds what the words of a set say together to what each costs alone.
pub(super) struct Weigher<'a> {
    problem: &'a Problem,
    notes: &'a [WordNotes],
    lore: &'a Lore,
    board: &'a Board,
    rules: Rules,
    surveyor: Surveyor,
    /// Whether each phrase so far has one place.
    has_one_place: BTreeMap<String, bool>,
}

impl<'a> Weigher<'a> {
    pub fn new(
        problem: &'a Problem,
        notes: &'a [WordNotes],
        lore: &'a Lore,
        board: &'a Board,
        rules: Rules,
        cancel: &Cancel,
    ) -> Self {
        let mut surveyor = Surveyor::default();
        surveyor.cancel_on(cancel.clone());
        surveyor.prepare(board, &rules);
        Self { problem, notes, lore, board, rules, surveyor, has_one_place: BTreeMap::new() }
    }

    /// Empties the shortlist, likeliest set first.
    pub fn ranked(&mut self, shortlist: &mut Shortlist) -> Result<Vec<Vec<Entry>>> {
        let weighed = shortlist.contenders().map(|(cost, set)| Ok(cost + self.set_cost(set)?));
        let costs = weighed.collect::<Result<Vec<Cost>>>()?;
        let costs = costs.into_iter().chain(std::iter::repeat(Cost::MAX));
        let mut sets = Vec::from_iter(costs.zip(shortlist.take()));
        sets.sort_by_key(|(cost, _)| *cost);
        Ok(sets.into_iter().map(|(_, set)| set).collect())
    }

    fn set_cost(&mut self, set: &[Entry]) -> Result<Cost> {
        let plain = set.iter().filter(|entry| !entry.is_spanning);
        let words = Vec::from_iter(plain.map(|entry| &self.notes[entry.parts[0]]));
        let mut cost = grammar_cost(&words) + theme_cost(&words);
        if let Some(span) = set.iter().find(|entry| entry.is_spanning) {
            cost += self.span_cost(span, &words);
            if span.parts.len() > 1 {
                cost += self.phrase_cost(span)?;
            }
        }
        Ok(cost)
    }

    /// The spanning entry names the theme, and mostly runs from one side to the other.
    fn span_cost(&self, span: &Entry, words: &[&WordNotes]) -> Cost {
        let named = span.parts.iter().filter_map(|&part| self.notes[part].theme);
        let closest = |theme: Theme| named.clone().map(|other| theme.likeness(other)).max();
        let likeness: i32 = words.iter().filter_map(|word| closest(word.theme?)).sum();
        let ends = [span.path[0], span.path[span.path.len() - 1]];
        likeness * weights::SPAN_LIKENESS / Theme::BITS
            + Cost::from(self.problem.graph.is_spanned_by(&ends)) * weights::ENDS_ON_SIDES
    }

    fn phrase_cost(&mut self, phrase: &Entry) -> Result<Cost> {
        let missing_letters = USUAL_PHRASE_LETTERS.saturating_sub(letter_count(&phrase.word));
        let mut cost = weights::PHRASE_WORDS[phrase.parts.len() - 2]
            + missing_letters as Cost * weights::MISSING_LETTER
            + Cost::from(!self.is_in_one_place(&phrase.word)?)
                * several_places(&self.problem.graph, true);
        if let Some(table) = &self.lore.table {
            for pair in phrase.parts.windows(2) {
                let [first, second] = [0, 1].map(|at| &self.problem.candidates[pair[at]].word);
                let has = |pairing| Cost::from(table.has_pair(first, second, pairing));
                cost += has(Pairing::Compound) * weights::COMPOUND;
                cost += has(Pairing::Gloss) * weights::GLOSS_PAIR;
            }
        }
        Ok(cost)
    }

    fn is_in_one_place(&mut self, phrase: &str) -> Result<bool> {
        if let Some(&known) = self.has_one_place.get(phrase) {
            return Ok(known);
        }
        let answer = match self.surveyor.paths(self.board, &self.rules, phrase, PHRASE_PATHS) {
            Ok(paths) => is_one_place(&paths),
            Err(Halt::OutOfSteps) => false,
            Err(halt) => return Err(halt.into()),
        };
        self.has_one_place.insert(phrase.to_owned(), answer);
        Ok(answer)
    }
}

/// The words of a puzzle tend to be of one kind, and all plural or none.
fn grammar_cost(words: &[&WordNotes]) -> Cost {
    let kinds = words.iter().map(|word| word.usage.kind);
    let plurals = kinds.clone().filter(|kind| kind.ends_in_s()).count();
    let alike = kinds.clone().map(|kind| kinds.clone().filter(|&other| other == kind).count() - 1);
    Cost::from(0 < plurals && plurals < words.len()) * weights::SOME_PLURALS
        + alike.sum::<usize>() as Cost * weights::SAME_KIND / words.len().max(1) as Cost
}

/// They tend to be about one thing, too.
fn theme_cost(words: &[&WordNotes]) -> Cost {
    let themes = Vec::from_iter(words.iter().filter_map(|word| word.theme));
    let mut likeness = 0;
    for (index, theme) in themes.iter().enumerate() {
        likeness += themes[..index].iter().map(|&other| 2 * theme.likeness(other)).sum::<i32>();
    }
    likeness / (words.len().max(2) - 1) as i32 * weights::LIKENESS / Theme::BITS
        + (words.len() - themes.len()) as Cost * weights::NO_THEME
}
