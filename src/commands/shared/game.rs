//! The options that set the rules, and say how a board is read.

use crate::commands::fault::{Fault, Result};
use crate::commands::job::Job;
use crate::commands::request::{BoardInput, BoardsInput, Size, options};
use crate::{BoardParser, Dictionary, Directions, Language, LoneQ, Moves, Rules};

options! {
    pub(in crate::commands) struct GameOptions {
        /// Rows by columns, for a board that is one run of letters or is to be generated
        size: Option<Size> => value("RxC"),
        /// The game, which sets the scoring, the shortest word and Q [default: classic]
        rules: Option<Rules> => value("NAME"),
        /// The fewest letters in a word [default: from the rules]
        min_length: Option<usize> => value("N"),
        /// What a lone Q tile spells [default: from the rules; q outside English or in a straight line]
        lone_q: Option<LoneQ> => value("WHAT"),
        /// A word may return to a tile, though not stay on it
        reuse: bool,
        /// To eight neighbours, to four, or on in a straight line [default: from the rules]
        moves: Option<Moves> => value("KIND"),
        /// Words run straight, and only these ways, as in e,s,se [default: all]
        directions: Option<Directions> => value("POINTS"),
        /// Opposite edges touch
        wrap: bool,
        /// Lift the step budget that stops a runaway search
        no_limit: bool,
    }
}

impl GameOptions {
    /// A result that is given as a board keeps its game, unless another is named.
    pub fn settle(
        &self,
        board: Option<&BoardInput>,
        boards: Option<&BoardsInput>,
        job: &Job,
    ) -> Result<Game> {
        let of_results = match boards {
            Some(BoardsInput::Listed(list)) => &list.rules,
            _ => board.map_or(&[][..], |board| board.rules.as_slice()),
        };
        if self.rules.is_none() && of_results.len() > 1 {
            let option = job.mention("rules");
            let text = format!("these boards are of different games; choose one with {option}");
            return Err(Fault::of_option("rules", text));
        }
        let named = self.rules.or(of_results.first().copied()).unwrap_or_default();
        let mut rules = named.steered(self.moves, self.directions)?;
        rules.min_length = self.min_length.unwrap_or(rules.min_length);
        rules.lone_q = self.lone_q;
        rules.reuse = self.reuse;
        rules.wrap = self.wrap;
        rules.step_limit = !self.no_limit;
        Ok(Game { rules, size: self.size.map(|size| size.0) })
    }
}

pub struct Game {
    pub rules: Rules,
    pub size: Option<(usize, usize)>,
}

impl Game {
    pub fn parser(&self, dictionary: &Dictionary) -> BoardParser {
        self.parser_in(dictionary.language()).assuming_english(dictionary.assumes_english())
    }

    pub fn parser_in(&self, language: Language) -> BoardParser {
        let parser = BoardParser::new(language, &self.rules);
        match self.size {
            Some((rows, columns)) => parser.size(rows, columns),
            None => parser,
        }
    }
}
