//! What the search is given: tiles and words by number, and what each word costs.

/// How unlikely something is, in hundredths of a natural logarithm. Whole numbers give the same
/// order on every machine.
pub type Cost = i32;

/// A move to a tile.
#[derive(Clone, Copy)]
pub struct Link {
    pub to: usize,
    /// For a diagonal that another could cross, the top left tile of their square.
    pub square: Option<usize>,
}

/// The tiles of a board, numbered row by row without its holes.
#[derive(Default)]
pub struct TileGraph {
    /// The moves from each tile.
    pub links: Vec<Vec<Link>>,
    /// The tiles of the top and the bottom, and those of the left and the right.
    pub sides: [[Vec<usize>; 2]; 2],
    /// It is there only if words must run straight.
    pub lines: Option<Lines>,
}

/// What it takes to tell whether a path runs straight.
pub struct Lines {
    /// The row and the column of each tile.
    pub places: Vec<[usize; 2]>,
    /// Those of the board.
    pub size: [usize; 2],
}

impl TileGraph {
    /// The squares in which a path takes a diagonal.
    pub fn squares(&self, path: &[usize]) -> impl Iterator<Item = usize> {
        let link = |step: &[usize]| self.links[step[0]].iter().find(|link| link.to == step[1]);
        path.windows(2).filter_map(move |step| link(step)?.square)
    }

    pub fn crosses_itself(&self, path: &[usize]) -> bool {
        let squares = Vec::from_iter(self.squares(path));
        (0..squares.len()).any(|index| squares[..index].contains(&squares[index]))
    }

    /// Whether these tiles touch two opposite sides.
    pub fn is_spanned_by(&self, tiles: &[usize]) -> bool {
        let is_touched = |side: &Vec<usize>| tiles.iter().any(|tile| side.contains(tile));
        self.sides.iter().any(|pair| pair.iter().all(is_touched))
    }

    /// Whether a path of linked tiles turns only as the rules let it.
    pub fn allows_turns_of(&self, path: &[usize]) -> bool {
        let Some(Lines { places, size }) = &self.lines else { return true };
        let step = |from: usize, to: usize| {
            [0, 1].map(|axis| (size[axis] + places[to][axis] - places[from][axis]) % size[axis])
        };
        path.windows(3).all(|three| step(three[0], three[1]) == step(three[1], three[2]))
    }
}

/// What a word costs in each part that it can play. `None` rules that part out.
#[derive(Clone, Copy, Default)]
pub struct Costs {
    /// As an entry that is not the spanning one.
    pub plain: Option<Cost>,
    /// As the whole spanning entry.
    pub spanning: Option<Cost>,
    /// In a phrase, before its last word.
    pub leading: Option<Cost>,
    /// As the last word of a phrase.
    pub closing: Option<Cost>,
}

/// A word that is on the board.
pub struct Candidate {
    /// Its folded letters.
    pub word: String,
    pub paths: Vec<Vec<usize>>,
    pub costs: Costs,
    /// Whether all its paths take the same tiles.
    pub has_one_place: bool,
    /// Whether every set must have it.
    pub is_required: bool,
}

pub struct Problem {
    pub graph: TileGraph,
    pub candidates: Vec<Candidate>,
    pub word_count: Option<usize>,
    /// The fewest letters in the spanning entry, if there is to be one.
    pub spanning_letters: Option<usize>,
}

/// A word or a phrase of a set.
#[derive(Clone)]
pub struct Entry {
    /// Its words, as indices of candidates.
    pub parts: Vec<usize>,
    /// Their letters, run together.
    pub word: String,
    pub path: Vec<usize>,
    pub is_spanning: bool,
}

/// Which candidates one search takes.
#[derive(Clone, Copy)]
pub struct Scope {
    /// Whether it takes the words that have more than one place, other than in a phrase.
    pub has_every_word: bool,
    /// The most that the words of a phrase may cost together.
    pub phrase_cost: Cost,
}

impl Scope {
    pub const fn one_place(phrase_cost: Cost) -> Self {
        Self { has_every_word: false, phrase_cost }
    }

    pub const fn every_word(phrase_cost: Cost) -> Self {
        Self { has_every_word: true, phrase_cost }
    }
}
