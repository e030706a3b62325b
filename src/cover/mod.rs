//! Words that use every tile of a board once and never cross, as in Strands.
//!
//! The solver lists the words and their paths. Each gets a cost, which is lower the likelier a setter
//! is to choose it. A search finds the cheapest sets, and those are then weighed as wholes.

mod graph;
mod likelihood;
mod lore;
mod options;
mod search;
mod usage;
mod vocabulary;
mod weights;

use std::num::NonZero;

use gridlex_base::prelude::*;

pub use self::options::CoverOptions;

use self::graph::TileNumbers;
use self::likelihood::Weigher;
use self::lore::{Lore, WordNotes};
use self::search::{Cost, Entry, Problem, Scope, Shortlist};
use self::vocabulary::{Surface, Vocabulary};
use crate::board::{Board, Cell};
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::message::{Setting, message};
use crate::rules::{LoneQ, Rules};
use crate::search::{Budget, Halt};

const MOST_SETS: usize = 1_000;
/// A puzzle of Strands takes about a tenth of this.
const STEPS: u64 = 600_000_000;

/// The searches, from the likeliest words and phrases to all of them. The sets of one stage are ranked
/// together, and the next stage runs only if more are wanted. Its first scopes take little time, and
/// leave good sets in hand if the budget ends.
const STAGES: [&[Scope]; 3] = [
    &[Scope::one_place(1_200), Scope::one_place(2_000), Scope::every_word(1_600)],
    &[Scope::one_place(2_400), Scope::every_word(1_900)],
    &[Scope::one_place(3_000), Scope::every_word(Cost::MAX / 2)],
];

/// One word of a [`Cover`], or its spanning phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CoverWord {
    /// Its folded letters, with no spaces.
    pub word: String,
    /// As it is written, with its spaces and accents.
    pub text: String,
    /// Its cells, from the first letter.
    pub path: Vec<Cell>,
    /// Whether it is the entry that [`CoverOptions::spanning`] asks for.
    pub is_spanning: bool,
}

/// Different words that use every tile once, and never cross.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cover {
    /// In the order of their folded letters.
    pub words: Vec<CoverWord>,
}

/// The likeliest ways to cover a board with words, as in Strands.
///
/// ```
/// use gridlex::{Board, CoverOptions, Covers, Dictionary};
/// let dictionary = Dictionary::english();
/// let board = Board::parse("frog/newt", dictionary.language())?;
/// let covers = Covers::find(&dictionary, Covers::rules(), &board, &CoverOptions::default())?;
/// let words = Vec::from_iter(covers.sets[0].words.iter().map(|word| word.text.as_str()));
/// assert_eq!(words, ["frog", "newt"]);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Covers {
    /// The likeliest comes first, and no two have the same words. It is empty only if there is none.
    pub sets: Vec<Cover>,
    /// It is false if the search reached its budget, so that there may be more sets or likelier ones.
    pub is_complete: bool,
}

impl Covers {
    /// The rules of Strands: a word has four letters or more, and a Q is a letter like any other. O(1).
    pub fn rules() -> Rules {
        Rules { min_length: 4, english_q: LoneQ::Q, ..Rules::classic() }
    }

    /// Searches a board of up to 400 tiles, within a budget of steps unless the rules lift it.
    ///
    /// If the budget ends before any set is found, the error is of the kind
    /// [`Budget`](crate::ErrorKind::Budget). Rules that let a word reuse a tile are an error too.
    pub fn find(
        dictionary: &Dictionary,
        rules: Rules,
        board: &Board,
        options: &CoverOptions,
    ) -> Result<Self> {
        let wanted = options.top.map_or(1, NonZero::get);
        if wanted > MOST_SETS {
            return Err(Error::limit(message!(Setting::Top, " is past the limit of 1,000 sets")));
        }
        if rules.reuse {
            return Err(Error::input(
                "a cover uses each tile once, so turn the reuse of tiles off",
            ));
        }
        board.expect_language(dictionary.language())?;
        let numbers = TileNumbers::of(board)?;
        let graph = numbers.graph(&rules);
        let rules = rules.unscored();
        let lore = Lore::of(dictionary)?;
        let surface =
            Surface { board, rules, numbers: &numbers, graph: &graph, has_span: options.spanning };
        let Vocabulary { candidates, notes, is_cut_short, .. } =
            Vocabulary::on(&surface, dictionary, &lore, options)?;
        let problem = Problem {
            graph,
            candidates,
            word_count: options.word_count.map(NonZero::get),
            spanning_letters: options.spanning.then_some(rules.min_length),
        };
        let mut weigher = Weigher::new(&problem, &notes, &lore, board, rules, &options.cancel);
        let budget = Budget::of(if rules.step_limit { STEPS } else { u64::MAX }, &options.cancel);
        let (sets, has_ended) = likeliest(&problem, wanted, &mut weigher, &budget)?;
        let is_complete = has_ended && !is_cut_short;
        if sets.is_empty() && !is_complete {
            let advice = message!(", and any word given to ", Setting::Include, " shortens it");
            return Err(Error::from(Halt::OutOfSteps).advising(advice));
        }
        let cover_of = |entries: Vec<Entry>| Cover {
            words: entries.into_iter().map(|entry| word_of(entry, &notes, &numbers)).collect(),
        };
        Ok(Self { sets: sets.into_iter().map(cover_of).collect(), is_complete })
    }
}

/// Up to `wanted` sets, and whether the search ended within its budget.
fn likeliest(
    problem: &Problem,
    wanted: usize,
    weigher: &mut Weigher,
    budget: &Budget,
) -> Result<(Vec<Vec<Entry>>, bool)> {
    // With no phrases, the stages would all be alike.
    let stages = if problem.spanning_letters.is_some() { &STAGES[..] } else { &[&STAGES[0][1..]] };
    let mut meter = budget.meter();
    let mut shortlist = Shortlist::new(wanted);
    let mut sets = Vec::new();
    let mut has_ended = true;
    for &scopes in stages {
        let search = |&scope: &Scope| search::search(problem, scope, &mut shortlist, &mut meter);
        match scopes.iter().try_for_each(search) {
            Ok(()) => {}
            Err(Halt::OutOfSteps) => has_ended = false,
            Err(halt) => return Err(halt.into()),
        }
        sets.extend(weigher.ranked(&mut shortlist)?);
        if sets.len() >= wanted || !has_ended {
            break;
        }
    }
    sets.truncate(wanted);
    // A board with no tiles has no words, and so no cover.
    sets.retain(|entries| !entries.is_empty());
    Ok((sets, has_ended))
}

fn word_of(entry: Entry, notes: &[WordNotes], numbers: &TileNumbers) -> CoverWord {
    let parts = Vec::from_iter(entry.parts.iter().map(|&part| notes[part].text.as_str()));
    CoverWord {
        word: entry.word,
        text: parts.join(" "),
        path: entry.path.into_iter().map(|tile| numbers.cell(tile)).collect(),
        is_spanning: entry.is_spanning,
    }
}
