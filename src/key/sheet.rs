//! What the pages say about one board, in no particular format.

use std::borrow::Cow;

use super::document::Document;
use super::instructions;
use super::phrases::Phrases;
use super::prompts::{Prompt, Prompts};
use super::word_list::{Listing, WordList};
use crate::board::{Board, Cell, Geometry};
use crate::query::Selected;
use crate::rules::Rules;
use crate::text::letters;
use crate::worksheet::{HiddenWord, Puzzle, WorksheetKind};

pub(super) struct Sheet<'a> {
    pub board: &'a Board,
    pub rules: Rules,
    pub rows: usize,
    pub columns: usize,
    /// Row by row.
    pub tiles: Vec<Face>,
    pub lower_case: bool,
    pub phrases: &'static Phrases,
    pub instructions: String,
    pub answers: Answers<'a>,
}

pub(super) struct Face {
    /// Empty for a hole.
    pub text: String,
    /// Such as `DL`.
    pub multipliers: String,
}

pub(super) enum Answers<'a> {
    /// Every word that counts.
    All(WordList<'a>),
    Hidden(Bank<'a>),
}

/// A worksheet's words, in the teacher's order.
pub(super) struct Bank<'a> {
    pub words: Vec<Listing<'a>>,
    /// One for each word, or none.
    pub clues: Vec<String>,
    pub message: Option<Listing<'a>>,
    /// A gap for each letter of the message, word by word.
    pub message_gaps: Vec<String>,
    /// Whether the paths are so entwined that they need several boards.
    pub is_tangled: bool,
}

/// Words that one diagram shows.
pub(super) struct Layer<'a> {
    pub words: Vec<&'a Listing<'a>>,
    pub caption: String,
}

impl<'a> Sheet<'a> {
    fn new(
        board: &'a Board,
        rules: Rules,
        Document { options, phrases, .. }: &Document,
        instructions: String,
        answers: Answers<'a>,
    ) -> Self {
        let (q, lower_case) = (rules.q_in(board.language()), options.lower_case);
        let face = |cell| {
            let tile = board.tile_at(cell).under(q);
            let text = match tile.text() {
                _ if tile.is_hole() => String::new(),
                text if lower_case => text.to_owned(),
                _ => tile.face(board.language()),
            };
            let multipliers = tile.multipliers().split(':').skip(1).map(|id| phrases.say(id));
            Face { text, multipliers: Vec::from_iter(multipliers).join(" ") }
        };
        let (rows, columns) = (board.rows(), board.columns());
        let tiles = (0..board.cell_count()).map(face).collect();
        Self { board, rules, rows, columns, tiles, lower_case, phrases, instructions, answers }
    }

    /// `words` are best first.
    pub(super) fn of_words(board: &'a Board, words: &[Selected<'a>], document: &Document) -> Self {
        let Document { rules, phrases, .. } = *document;
        let answers = Answers::All(WordList::new(words, document.options.common.as_ref(), phrases));
        Self::new(board, rules, document, instructions::for_board(board, &rules, phrases), answers)
    }

    pub(super) fn of_puzzle(puzzle: &'a Puzzle, document: &Document) -> Self {
        let index = |cell: &Cell| (cell.row * puzzle.board.columns() + cell.column) as u32;
        let listing = |word: &'a HiddenWord| Listing {
            text: Cow::Borrowed(&word.text),
            folded: &word.word,
            score: None,
            path: word.path.iter().map(index).collect(),
            definition: None,
        };
        let prompts = Prompts::of(puzzle);
        let clue = |prompt: &Prompt| {
            let Prompt::Clue { text, lengths } = prompt else { return None };
            let lengths: Vec<_> = lengths.iter().map(usize::to_string).collect();
            Some(format!("{text} ({})", lengths.join(",")))
        };
        let gaps = |&length: &usize| vec!["_"; length].join("\u{A0}");
        let bank = Bank {
            words: puzzle.words.iter().map(listing).collect(),
            clues: prompts.words.iter().filter_map(clue).collect(),
            message_gaps: prompts.message.iter().flatten().map(gaps).collect(),
            message: puzzle.message.as_ref().map(listing),
            is_tangled: puzzle.kind == WorksheetKind::Winding,
        };
        Self::new(
            &puzzle.board,
            puzzle.rules,
            document,
            instructions::for_puzzle(puzzle, document.phrases),
            Answers::Hidden(bank),
        )
    }

    pub(super) fn geometry(&self) -> Geometry {
        Geometry::of(self.board, &self.rules)
    }

    /// Whether its letters stand bare, as in a word search, and not on tiles.
    pub(super) fn is_bare(&self) -> bool {
        self.rules.is_straight() && !self.board.tiles().has_multipliers()
    }

    /// Each blank on a word's path, and the letter that it stands for.
    pub(super) fn blanks(&self, word: &str, path: &[u32]) -> Vec<(u32, String)> {
        let (language, mut rest, mut blanks) = (self.board.language(), word, Vec::new());
        for &cell in path.iter().rev() {
            let tile = self.board.tile_at(cell as usize).text();
            let spelled = match tile {
                "?" => letters(rest).last(),
                _ => self
                    .rules
                    .q_in(language)
                    .readings(tile)
                    .filter(|&text| rest.ends_with(text))
                    .last(),
            };
            let spelled = spelled.unwrap_or_default();
            if tile == "?" {
                let shown = if self.lower_case {
                    spelled.to_owned()
                } else {
                    crate::board::capitalised(spelled, language)
                };
                blanks.push((cell, shown));
            }
            rest = &rest[..rest.len() - spelled.len()];
        }
        blanks.reverse();
        blanks
    }

    /// Cell names joined by spaces.
    pub(super) fn path_names(&self, entry: &Listing) -> String {
        let names = entry.path.iter().map(|&cell| Cell::at(cell, self.columns).to_string());
        names.collect::<Vec<_>>().join(" ")
    }
}

impl Bank<'_> {
    /// Each word with its caption, which starts with its clue's number if it has one.
    pub(super) fn answers(&self) -> Vec<(&Listing<'_>, String)> {
        let caption = |text, number| {
            if self.clues.is_empty() { format!("{text}") } else { format!("{number}. {text}") }
        };
        self.words
            .iter()
            .zip(1..)
            .map(|(word, number)| (word, caption(&word.text, number)))
            .collect()
    }

    /// The answers in as few groups as come easily, such that no two of a group share a cell.
    pub(super) fn layers(&self) -> Vec<Layer<'_>> {
        let mut layers: Vec<Layer> = Vec::new();
        for (word, caption) in self.answers() {
            let is_clear =
                |other: &&Listing| !other.path.iter().any(|cell| word.path.contains(cell));
            let open = layers.iter_mut().filter(|layer| layer.words.iter().all(is_clear));
            match open.min_by_key(|layer| layer.words.len()) {
                Some(layer) => {
                    layer.words.push(word);
                    layer.caption.extend([", ", &caption]);
                }
                None => layers.push(Layer { words: vec![word], caption }),
            }
        }
        layers
    }

    /// Whether each cell is on some word's path, or in the message.
    pub(super) fn used_cells(&self, sheet: &Sheet) -> Vec<bool> {
        let mut is_used = vec![false; sheet.tiles.len()];
        let cells = self.words.iter().chain(&self.message).flat_map(|word| word.path.iter());
        cells.for_each(|&cell| is_used[cell as usize] = true);
        is_used
    }
}
