//! Scoring a round: several players' lists for one board.

mod outcome;
mod sheet;
mod skipped;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::OnceLock;

pub use outcome::{Player, Standing, Tally};
pub use sheet::PlayersIn;

use gridlex_base::prelude::*;
use gridlex_lists::list::{GuessReader, ReadOptions, Splitting};
use gridlex_lists::{TextReader, TextReaderExt, split_guesses};

use self::outcome::FoundWord;
use self::skipped::SkippedText;
use crate::board::Board;
use crate::cancel::Cancel;
use crate::check::{Checker, Verdict};
use crate::dictionary::{Dictionary, ListOptions};
use crate::error::{Error, Result};
use crate::limits;
use crate::message::{At, Message};
use crate::query::Audience;
use crate::rules::Rules;
use crate::search::{Halt, Solver, add_scores};

const MAX_NAME_CHARS: usize = 200;

/// The players of a round and what they wrote down. Adding a list is linear in its length.
///
/// ```
/// use gridlex::{Board, Dictionary, Round, Rules};
/// let dictionary = Dictionary::english();
/// let board = Board::parse("ca/ts", dictionary.language())?;
/// let mut round = Round::new();
/// round.add_player("Red", "cat, act")?;
/// round.add_player("Blue", "cat, dog")?;
/// let tally = round.tally(&dictionary, Rules::classic(), &board)?;
/// assert_eq!((tally.players()[0].name.as_str(), tally.players()[0].score), ("Red", 1));
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Round {
    /// Each name, with the guesses a line each.
    lists: Vec<(String, String)>,
    /// Each name that is taken, with the number to try next for a namesake.
    names: HashMap<String, usize>,
    skipped: Vec<SkippedText>,
    keeps_shared: bool,
    is_uncensored: bool,
    players_in: Option<PlayersIn>,
    layout: ReadOptions,
    guesses: usize,
    bytes: usize,
    notes: Vec<Message>,
    cancel: Cancel,
}

impl Round {
    /// A round with no players, in which shared words cancel. O(1).
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses whether a word that several players gave scores for each of them. O(1).
    pub fn keep_shared(&mut self, keep: bool) {
        self.keeps_shared = keep;
    }

    /// Chooses whether [`Tally::missed`] lists obscenities and slurs too. O(1).
    pub fn uncensored(&mut self, is_uncensored: bool) {
        self.is_uncensored = is_uncensored;
    }

    /// Takes the column and the layout of each player's own list from `options`. O(1).
    pub fn read_lists_as(&mut self, options: &ListOptions) {
        self.layout = options.for_layouts();
    }

    /// Lets `cancel` stop [`Self::tally`]. O(1).
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// What the user should know about how the lists were read. O(1).
    pub fn messages(&self) -> &[Message] {
        &self.notes
    }

    /// Adds a player whose guesses are typed as [`split_guesses`] expects.
    pub fn add_player(&mut self, name: &str, guesses: &str) -> Result<()> {
        let player = self.register(name)?;
        self.add_guesses(player, guesses)
    }

    /// Adds a player whose guesses are in a file, in any layout of a word list.
    pub fn read_player(&mut self, name: &str, reader: TextReader<'_>) -> Result<()> {
        let player = self.register(name)?;
        let input = reader.name().to_owned();
        let mut list = GuessReader::new(reader.unhurried(), self.layout.clone(), Splitting::Words);
        while let Some(lines) = list.next_lines()? {
            let added = self.add_each(player, lines.text.lines());
            added.map_err(|error| error.at(At::Input(&input)))?;
        }
        self.notes.extend(list.messages());
        Ok(())
    }

    /// Judges every guess and solves the board, at the cost of those two.
    pub fn tally(&self, dictionary: &Dictionary, rules: Rules, board: &Board) -> Result<Tally> {
        let mut checker = Checker::new(dictionary, rules, board)?.with_cancel(self.cancel.clone());
        self.skipped.iter().try_for_each(|skipped| skipped.expect_no_score(&mut checker))?;
        let mut finds = HashMap::new();
        let judged = (0..self.lists.len()).map(|index| self.judge(index, &mut checker, &mut finds));
        let mut standings = judged.collect::<Result<Vec<_>>>()?;
        for player in &mut standings {
            let guesses = player.words.split_terminator('\n').zip(&mut player.verdicts);
            for (word, verdict) in guesses.filter(|(_, verdict)| **verdict == Verdict::Valid) {
                match &finds[word] {
                    find if find.is_shared && !self.keeps_shared => *verdict = Verdict::Shared,
                    find => player.score = add_scores(player.score, find.checked.score)?,
                }
            }
        }
        standings.sort_by_key(|player| Reverse(player.score));
        for index in 1..standings.len() {
            let above = &standings[index - 1];
            standings[index].rank =
                if above.score == standings[index].score { above.rank } else { index + 1 };
        }
        let mut solver = Solver::new(dictionary, rules).with_cancel(self.cancel.clone());
        let solution = solver.solve(board)?.clone();
        let rude =
            (!self.is_uncensored).then(|| Audience::Family.rude_words(dictionary.language()));
        Ok(Tally { standings, players: OnceLock::new(), solution, finds, rude: rude.transpose()? })
    }

    /// One player's verdicts as if there were no other, with no rank or score yet.
    fn judge(
        &self,
        index: usize,
        checker: &mut Checker,
        finds: &mut HashMap<String, FoundWord>,
    ) -> Result<Standing> {
        let (name, guesses) = &self.lists[index];
        let mut words = String::with_capacity(guesses.len());
        let mut verdicts = Vec::new();
        for guess in guesses.lines() {
            let checked = checker.check_alone(guess)?;
            words.extend([&checked.word, "\n"]);
            verdicts.push(match checked.verdict {
                Verdict::Valid => match finds.get_mut(&checked.word) {
                    Some(find) if find.finder == index => Verdict::Duplicate,
                    Some(find) => {
                        find.finder = index;
                        find.is_shared = true;
                        Verdict::Valid
                    }
                    None => {
                        let find =
                            FoundWord { checked: checked.clone(), finder: index, is_shared: false };
                        finds.insert(checked.word.clone(), find);
                        Verdict::Valid
                    }
                },
                // The scores could be wrong.
                Verdict::Undecided => return Err(Error::from(Halt::OutOfSteps).at(At::Text(guess))),
                verdict => verdict,
            });
        }
        Ok(Standing { name: name.clone(), rank: 1, score: 0, words, verdicts })
    }

    fn register(&mut self, name: &str) -> Result<usize> {
        if self.lists.len() == limits::PLAYERS {
            return Err(limits::too_many_players());
        }
        if name.chars().nth(MAX_NAME_CHARS).is_some() {
            let fault = format!("a player's name is past the limit of {MAX_NAME_CHARS} characters");
            return Err(Error::limit(fault).at(At::Text(name)));
        }
        let mut free = name.to_owned();
        while self.names.contains_key(&free) {
            let number = self.names.get_mut(name).expect("it is the first that was tried");
            free = format!("{name} ({number})");
            *number += 1;
        }
        self.names.insert(free.clone(), 2);
        self.lists.push((free, String::new()));
        Ok(self.lists.len() - 1)
    }

    fn add_guesses(&mut self, player: usize, typed: &str) -> Result<()> {
        self.add_each(player, split_guesses(typed))
    }

    fn add_each<'a>(
        &mut self,
        player: usize,
        guesses: impl Iterator<Item = &'a str>,
    ) -> Result<()> {
        for guess in guesses {
            self.lists[player].1.extend([guess, "\n"]);
            self.guesses += 1;
            self.bytes += guess.len();
        }
        if self.guesses > limits::LIST_WORDS || self.bytes > limits::FILE_BYTES {
            return Err(Error::limit("past the limit of 20,000,000 guesses or 1 GiB in a round"));
        }
        Ok(())
    }
}
