//! Scoring a round: several players' lists for one board.

mod sheet;

use std::cmp::Reverse;
use std::collections::HashMap;

pub use sheet::PlayersIn;

use crate::board::Board;
use crate::cancel::Cancel;
use crate::check::{Checked, Checker, Verdict};
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::limits;
use crate::message::{At, Message, Notes};
use crate::query::Audience;
use crate::rules::Rules;
use crate::search::{Solution, Solver, Word, add_scores};
use crate::text::{TextReader, split_guesses};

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
    keeps_shared: bool,
    is_uncensored: bool,
    players_in: Option<PlayersIn>,
    guesses: usize,
    bytes: usize,
    notes: Notes,
    cancel: Cancel,
}

/// One player's result.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Player {
    /// As given, with a number added if another player has the same.
    pub name: String,
    /// From 1; players with equal scores share a rank.
    pub rank: usize,
    /// The sum of the words' scores.
    pub score: u64,
    /// The verdict on each guess, in the order given.
    pub words: Vec<Checked>,
}

/// The result of a round.
#[derive(Clone, Debug)]
pub struct Tally {
    players: Vec<Player>,
    solution: Solution,
    /// How many players gave each valid word.
    finders: HashMap<String, usize>,
    /// The words that are not shown as missed.
    rude: Option<Dictionary>,
}

impl Tally {
    /// The players, best first. O(1).
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The words that nobody found, best first, without obscenities and slurs unless the round is
    /// [uncensored](Round::uncensored). O(n log n) in the board's words.
    pub fn missed(&self) -> Vec<Word<'_>> {
        let mut missed = self.solution.best_first();
        missed.retain(|word| !self.finders.contains_key(word.text()));
        if let Some(rude) = &self.rude {
            missed.retain(|word| rude.holds(word.text()).is_ok_and(|is_rude| !is_rude));
        }
        missed
    }

    /// Every word on the board. O(1).
    pub fn solution(&self) -> &Solution {
        &self.solution
    }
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

    /// Lets `cancel` stop [`Self::tally`]. O(1).
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// What the user should know about how the lists were read. O(1).
    pub fn notes(&self) -> &[String] {
        self.notes.texts()
    }

    /// The same, for a front end to word. O(1).
    pub fn messages(&self) -> &[Message] {
        self.notes.messages()
    }

    /// Adds a player whose guesses are typed as [`split_guesses`] expects.
    pub fn add_player(&mut self, name: &str, guesses: &str) -> Result<()> {
        let player = self.seat(name);
        self.write_down(player, guesses)
    }

    /// Adds a player whose guesses are in a file.
    pub fn read_player(&mut self, name: &str, mut reader: TextReader<'_>) -> Result<()> {
        let player = self.seat(name);
        while let Some(lines) = reader.next_lines()? {
            self.write_down(player, &lines.text)
                .map_err(|error| error.at(At::Input(reader.name())))?;
        }
        self.notes.extend(reader.messages());
        Ok(())
    }

    /// Judges every guess and solves the board, at the cost of those two.
    pub fn tally(&self, dictionary: &Dictionary, rules: Rules, board: &Board) -> Result<Tally> {
        let fresh = Checker::new(dictionary, rules, board)?.with_cancel(self.cancel.clone());
        let (mut players, mut finders) = (Vec::new(), HashMap::new());
        for (name, guesses) in &self.lists {
            let mut checker = fresh.clone();
            let words = guesses
                .lines()
                .map(|guess| checker.check(guess).cloned())
                .collect::<Result<Vec<_>>>()?;
            for valid in words.iter().filter(|word| word.verdict == Verdict::Valid) {
                *finders.entry(valid.word.clone()).or_insert(0) += 1;
            }
            players.push(Player { name: name.clone(), rank: 1, score: 0, words });
        }
        for player in &mut players {
            for word in &mut player.words {
                if word.verdict == Verdict::Valid && !self.keeps_shared && finders[&word.word] > 1 {
                    word.strike_out(Verdict::Shared);
                }
                player.score = add_scores(player.score, word.score)?;
            }
        }
        players.sort_by_key(|player| Reverse(player.score));
        for index in 1..players.len() {
            let above = &players[index - 1];
            players[index].rank =
                if above.score == players[index].score { above.rank } else { index + 1 };
        }
        let mut solver = Solver::new(dictionary, rules).with_cancel(self.cancel.clone());
        let solution = solver.solve(board)?.clone();
        let rude =
            (!self.is_uncensored).then(|| Audience::Family.rude_words(dictionary.language()));
        Ok(Tally { players, solution, finders, rude: rude.transpose()? })
    }

    fn seat(&mut self, name: &str) -> usize {
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut names = std::iter::once(name.to_owned()).chain(numbered);
        let free = names.find(|name| self.lists.iter().all(|(taken, _)| taken != name));
        self.lists.push((free.expect("the numbers never end"), String::new()));
        self.lists.len() - 1
    }

    fn write_down(&mut self, player: usize, typed: &str) -> Result<()> {
        for guess in split_guesses(typed) {
            self.lists[player].1.extend([guess, "\n"]);
            self.guesses += 1;
        }
        self.bytes += typed.len();
        if self.guesses > limits::LIST_WORDS || self.bytes > limits::FILE_BYTES {
            return Err(Error::limit("past the limit of 20,000,000 guesses or 1 GiB in a round"));
        }
        Ok(())
    }
}
