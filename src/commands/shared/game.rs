//! The options that set the rules, and say how a board is read.

use crate::commands::fault::{Fault, Place, Result};
use crate::commands::job::{Job, Usage};
use crate::commands::request::{BoardInput, BoardsInput, KeptRules, RulesInput, Size, options};
use crate::{BoardParser, Dictionary, Directions, Language, ListOptions, LoneQ, Moves, Rules};

options! {
    pub(in crate::commands) struct GameOptions {
        /// Rows by columns, for a board that is one run of letters or is to be generated
        size: Option<Size> => value("RxC"),
        /// The game, which sets the scoring, the shortest word and Q, or a TOML file of your own rules [default: classic]
        rules: Option<RulesInput> => value("NAME|FILE"),
        /// The fewest letters in a word [default: from the rules]
        min_length: Option<usize> => value("N"),
        /// What a lone Q tile spells [default: from the rules; q outside English or in a straight line]
        lone_q: Option<LoneQ> => value("WHAT"),
        /// A word may return to a tile, though not stay on it
        reuse: Option<bool>,
        /// To eight neighbours, to four, or on in a straight line [default: from the rules]
        moves: Option<Moves> => value("KIND"),
        /// Words run straight, and only these ways, as in e,s,se [default: all]
        directions: Option<Directions> => value("POINTS"),
        /// Opposite edges touch
        wrap: Option<bool>,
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
        job: &mut Job,
    ) -> Result<Game> {
        self.settle_from(Rules::classic(), board, boards, job)
    }

    /// The same, for a command that has a `default` game of its own.
    pub fn settle_from(
        &self,
        default: Rules,
        board: Option<&BoardInput>,
        boards: Option<&BoardsInput>,
        job: &mut Job,
    ) -> Result<Game> {
        let of_results = match boards {
            Some(BoardsInput::Listed(list)) => &list.rules,
            _ => board.map_or(&[][..], |board| board.rules.as_slice()),
        };
        let option = job.mention("rules");
        let chosen = match (&self.rules, of_results) {
            (Some(RulesInput::Read(rules)), _) | (None, [KeptRules::Named(rules)]) => *rules,
            (Some(RulesInput::File(file)), _) => {
                let reader = job.reader(file.clone(), "", &ListOptions::default(), Usage::Whole)?;
                let is_program = job.front_end.is_program();
                let place = if is_program { Place::Whole } else { Place::Option("rules", None) };
                Rules::read(reader).map_err(place.blame())?
            }
            (None, []) => default,
            (None, [KeptRules::Custom]) => {
                let text = format!("this result was found by your own rules; give {option} again");
                return Err(Fault::of_option("rules", text));
            }
            (None, _) => {
                let text = format!("these boards are of different games; choose one with {option}");
                return Err(Fault::of_option("rules", text));
            }
        };
        let mut rules = chosen.steered(self.moves, self.directions)?;
        rules.min_length = self.min_length.unwrap_or(rules.min_length);
        rules.lone_q = self.lone_q.or(rules.lone_q);
        rules.reuse = self.reuse.unwrap_or(rules.reuse);
        rules.wrap = self.wrap.unwrap_or(rules.wrap);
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
