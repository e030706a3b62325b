//! Turns a solved board or a worksheet's puzzle into a sheet, which is plain data.

use std::borrow::Cow;

use gridlex_print::{AnswerList, Answers, Bank, Listing, Phrasebook, Sheet, TileFace, Trail};

use super::instructions;
use super::options::KeyOptions;
use super::prompts::{Prompt, Prompts};
use crate::board::{Board, Cell, CellIndex, Reading, Readings, TileKinds, Topology, capitalised};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::query::Selected;
use crate::rules::Rules;
use crate::search::{Surveyor, Word};
use crate::worksheet::{HiddenWord, Puzzle, WorksheetKind};

/// Makes the sheet of one board.
pub(super) struct SheetMaker<'a> {
    pub board: &'a Board,
    pub rules: Rules,
    pub options: &'a KeyOptions,
    pub phrases: &'a Phrasebook,
}

impl<'a> SheetMaker<'a> {
    /// `words` are best first. Their detours are searched for only if there is a surveyor.
    pub(super) fn solved(
        &self,
        words: &[Selected<'a>],
        surveyor: Option<&mut Surveyor>,
    ) -> Result<Sheet<'a>> {
        let has_choices = self.has_choices();
        let listing = |Selected { word, is_familiar, definition, .. }: &Selected<'a>| Listing {
            text: spelled(word, self.options.common.as_ref()),
            folded: word.text(),
            score: Some(word.score()),
            is_bonus: *is_familiar == Some(false),
            path: self.trail(word.text(), word.cells(), has_choices),
            detours: Vec::new(),
            definition: definition.clone(),
        };
        let mut listings = Vec::from_iter(words.iter().map(listing));
        if let Some(surveyor) = surveyor {
            surveyor.prepare(self.board, &self.rules);
            let paths = words.iter().map(|selected| (selected.word.text(), selected.word.cells()));
            let detours = surveyor.detours(self.board, &self.rules, paths)?;
            for (word, paths) in listings.iter_mut().zip(detours) {
                let trail = |cells: Vec<CellIndex>| self.trail(word.folded, &cells, has_choices);
                word.detours = paths.into_iter().map(trail).collect();
            }
        }
        let instructions = instructions::for_board(self.board, &self.rules, self.phrases);
        Ok(self.sheet(instructions, Answers::All(AnswerList::new(listings, self.phrases))))
    }

    pub(super) fn hidden(&self, puzzle: &'a Puzzle) -> Sheet<'a> {
        let has_choices = self.has_choices();
        let index = |cell: &Cell| CellIndex((cell.row * self.board.columns() + cell.column) as u32);
        let listing = |word: &'a HiddenWord| Listing {
            text: Cow::Borrowed(&word.text),
            folded: &word.word,
            path: self.trail(&word.word, &Vec::from_iter(word.path.iter().map(index)), has_choices),
            ..Listing::default()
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
            is_withheld: puzzle.no_bank,
            message_gaps: prompts.message.iter().flatten().map(gaps).collect(),
            message: puzzle.message.as_ref().map(listing),
            is_tangled: puzzle.kind == WorksheetKind::Winding,
        };
        self.sheet(instructions::for_puzzle(puzzle, self.phrases), Answers::Hidden(bank))
    }

    fn sheet(&self, instructions: String, answers: Answers<'a>) -> Sheet<'a> {
        let Self { board, rules, .. } = *self;
        Sheet {
            rows: board.rows(),
            columns: board.columns(),
            tiles: (0..board.cell_count()).map(|cell| self.face(cell)).collect(),
            lower_case: self.options.lower_case,
            is_bare: rules.is_straight() && !board.tiles().has_multipliers(),
            notation: board.to_string(),
            steps: Topology::of(board, &rules).steps().collect(),
            is_straight: rules.is_straight(),
            wraps: rules.wrap,
            reuses_tiles: rules.reuse,
            instructions,
            answers,
        }
    }

    fn face(&self, cell: usize) -> TileFace {
        let language = self.board.language();
        let tile = self.board.tile_at(cell).under(self.rules.q_in(language));
        let text = match tile.text() {
            _ if tile.is_hole() => String::new(),
            text if self.options.lower_case => text.to_owned(),
            _ => tile.face(language),
        };
        let multipliers = tile.multipliers().split(':').skip(1).map(|id| self.phrases.say(id));
        TileFace {
            text,
            letters: if tile.is_hole() { String::new() } else { tile.text().to_owned() },
            multipliers: Vec::from_iter(multipliers).join(" "),
        }
    }

    fn has_choices(&self) -> bool {
        let kinds = TileKinds::on(self.board);
        kinds.blanks || kinds.special
    }

    fn trail(&self, word: &str, cells: &[CellIndex], has_choices: bool) -> Trail {
        let blanks = if has_choices { self.choices(word, cells) } else { Vec::new() };
        Trail { cells: cells.iter().map(|cell| cell.0).collect(), blanks }
    }

    /// Each blank or either-or tile on a word's path, and the letters that it stands for.
    fn choices(&self, word: &str, path: &[CellIndex]) -> Vec<(u32, String)> {
        let readings = Readings::new(self.board, &self.rules);
        let tiles = self.board.tiles();
        let word = Vec::from_iter(word.chars());
        let stretches = readings.stretches(tiles, path, &word, |_, _| 0).unwrap_or_default();
        let is_open = |cell: CellIndex| match readings.of(tiles, tiles.id(cell.index())) {
            listed @ Reading::Listed(_) => listed.is_a_choice(),
            other => other == Reading::AnyLetter,
        };
        let shown = |letters: String| match self.options.lower_case {
            true => letters,
            false => capitalised(&letters, self.board.language()),
        };
        let open = path.iter().zip(stretches).filter(|(cell, _)| is_open(**cell));
        open.map(|(cell, stretch)| (cell.0, shown(String::from_iter(&word[stretch])))).collect()
    }
}

/// A word's spellings, less the rare ones if it is familiar: `rit`, and not `rit/rît`.
fn spelled<'a>(word: &Word<'a>, common: Option<&Dictionary>) -> Cow<'a, str> {
    let mut spellings = Vec::from_iter(word.spellings());
    if let Some(common) = common.filter(|_| spellings.len() > 1)
        && let Ok(Some(rank)) = common.rank(word.text())
    {
        let familiar = Vec::from_iter(common.spellings_of(rank, word.text()));
        let is_familiar = |spelling: &&str| {
            familiar.contains(spelling) || familiar.is_empty() && *spelling == word.text()
        };
        if spellings.iter().any(is_familiar) {
            spellings.retain(is_familiar);
        }
    }
    if spellings.is_empty() { word.text().into() } else { spellings.join("/").into() }
}
