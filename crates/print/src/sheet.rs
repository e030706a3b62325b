//! What the pages say about one board, in no particular format.

use gridlex_base::text::{is_mark, write_cell_name};

use crate::answer_list::{AnswerList, Listing};

/// One board, with its instructions and its answers. Cells are numbered row by row from 0.
pub struct Sheet<'a> {
    /// The height of the board, in cells.
    pub rows: usize,
    /// The width of the board, in cells.
    pub columns: usize,
    /// What each cell shows.
    pub tiles: Vec<TileFace>,
    /// Whether the tiles show small letters, which are centred differently from capitals.
    pub lower_case: bool,
    /// Whether the letters stand in one frame, as in a word search, and not on tiles.
    pub is_bare: bool,
    /// The board as text. A browser stores a player's work under a name that is made from it.
    pub notation: String,
    /// The moves that a player may make, in rows down and columns across.
    pub steps: Vec<(isize, isize)>,
    /// Whether words run in straight lines.
    pub is_straight: bool,
    /// Whether opposite edges touch.
    pub wraps: bool,
    /// Whether a word may use a tile twice.
    pub reuses_tiles: bool,
    /// The rules, in a few sentences.
    pub instructions: String,
    /// The words to find.
    pub answers: Answers<'a>,
}

/// What one cell shows.
pub struct TileFace {
    /// The tile's letters, or nothing for a hole.
    pub text: String,
    /// The same as words have them, in small letters and folded.
    pub letters: String,
    /// The labels of its multipliers, such as `DL`.
    pub multipliers: String,
}

impl TileFace {
    /// About how many letters wide it is.
    pub(crate) fn width(&self) -> usize {
        self.text.chars().filter(|&c| !is_mark(c)).count()
    }
}

/// The words that a sheet asks for.
pub enum Answers<'a> {
    /// Every word on the board that counts.
    All(AnswerList<'a>),
    /// Only the words that a worksheet hides.
    Hidden(Bank<'a>),
}

/// A worksheet's words.
pub struct Bank<'a> {
    /// The words, in the teacher's order.
    pub words: Vec<Listing<'a>>,
    /// A clue for each word, or none at all.
    pub clues: Vec<String>,
    /// Whether the puzzle leaves the words out, though they have no clues.
    pub is_withheld: bool,
    /// The secret message that the spare letters spell.
    pub message: Option<Listing<'a>>,
    /// For each word of the message, a gap for each of its letters.
    pub message_gaps: Vec<String>,
    /// Whether the paths cross so often that the key must spread them over several diagrams.
    pub is_tangled: bool,
}

/// The words that one diagram of a tangled key shows.
pub(crate) struct Layer<'a> {
    pub words: Vec<&'a Listing<'a>>,
    pub caption: String,
}

impl Sheet<'_> {
    /// The names of the cells on a word's path, joined by spaces.
    pub(crate) fn path_names(&self, word: &Listing) -> String {
        let name =
            |&cell: &u32| cell_name(cell as usize / self.columns, cell as usize % self.columns);
        Vec::from_iter(word.path.cells.iter().map(name)).join(" ")
    }
}

/// A cell's name as in a spreadsheet, such as `B1`.
pub(crate) fn cell_name(row: usize, column: usize) -> String {
    let mut name = String::new();
    write_cell_name(&mut name, row, column).expect("a String takes any text");
    name
}

impl Bank<'_> {
    /// Whether the puzzle prints the words themselves.
    pub(crate) fn is_listed(&self) -> bool {
        self.clues.is_empty() && !self.is_withheld
    }

    /// Each word with its caption, which starts with its clue's number if it has one.
    pub(crate) fn answers(&self) -> Vec<(&Listing<'_>, String)> {
        let caption = |text, number| {
            if self.clues.is_empty() { format!("{text}") } else { format!("{number}. {text}") }
        };
        self.words
            .iter()
            .zip(1..)
            .map(|(word, number)| (word, caption(&word.text, number)))
            .collect()
    }

    /// Groups the answers greedily, so that no two words of a group share a cell.
    pub(crate) fn layers(&self) -> Vec<Layer<'_>> {
        let mut layers: Vec<Layer> = Vec::new();
        for (word, caption) in self.answers() {
            let is_clear = |other: &&Listing| {
                !other.path.cells.iter().any(|cell| word.path.cells.contains(cell))
            };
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
    pub(crate) fn used_cells(&self, sheet: &Sheet) -> Vec<bool> {
        let mut is_used = vec![false; sheet.tiles.len()];
        let cells = self.words.iter().chain(&self.message).flat_map(|word| &word.path.cells);
        cells.for_each(|&cell| is_used[cell as usize] = true);
        is_used
    }
}
