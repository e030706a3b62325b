//! Boards made to order.
//!
//! A [`Recipe`] is checked and prepared as a `SearchProblem`. For each board, `placement` pins the
//! included words, the other cells are rolled, and `local_search` changes a tile at a time until
//! `evaluation` finds every constraint met. A [`Hunt`] anneals with the same moves, and climbs.
//!
//! A seed gives the same boards on every machine, so only the hunt uses floating point. A plain roll
//! is also the same in every release, so the order of its random draws must not change.

mod arrangement;
mod ban_index;
mod bans;
mod dice;
mod dice_file;
mod evaluation;
mod generator;
mod hunt;
mod inclusion;
mod local_search;
mod partial_board;
mod placement;
mod playable;
mod preparation;
mod problem;
mod random;
mod recipe;
mod series;
mod shape;
mod short_words;
mod silhouette;
mod supply;
mod words;

pub use dice::Dice;
pub use generator::Generator;
pub use hunt::{Goal, Hunt};
pub use recipe::Recipe;
pub use series::Boards;
pub use silhouette::Silhouette;

// Worksheets lay their words with these.
pub(crate) use self::{
    ban_index::{Ban, BanIndex},
    bans::check_own_word,
    partial_board::PartialBoard,
    placement::WordPlacer,
    problem::unmet,
    random::{Purpose, Random},
    shape::BoardShape,
    supply::{Face, Supply},
    words::{hidden_form, is_left_off_tiles},
};
