//! A puzzle's rules in a few sentences, with only what applies to its board.

use crate::board::Board;
use crate::message::Count;
use crate::rules::{Directions, Moves, Rules};
use crate::worksheet::{Puzzle, WorksheetKind};

/// For a board on which every word counts.
pub(super) fn for_board(board: &Board, rules: &Rules) -> String {
    let q = rules.q_in(board.language());
    let shows =
        |text| (0..board.cell_count()).any(|cell| board.tile_at(cell).under(q).text() == text);
    let length = match rules.min_length {
        ..=1 => String::new(),
        length => format!(" of {length} or more letters"),
    };
    let reuse = match rules.reuse {
        true => "A tile may be used again, but not twice running.",
        false => "Use each tile once per word.",
    };
    let moves = match rules.moves {
        Moves::All => format!("Link touching tiles (diagonals too) into words{length}. {reuse}"),
        Moves::Orthogonal => {
            format!("Link touching tiles (no diagonals) into words{length}. {reuse}")
        }
        Moves::Straight => format!("Find words{length}. {}", lines(rules.directions)),
    };
    let extras = [
        (rules.wrap, " Opposite edges touch."),
        (shows("qu"), " Qu counts as two letters."),
        (shows("q") && q.readings("q").count() > 1, " Q may stand for Qu."),
        (shows("?"), " A ? stands for any letter."),
        (
            rules.scoring.values_tiles() && board.tiles().has_multipliers(),
            " DL and TL double and triple a letter; DW and TW, the word.",
        ),
    ];
    extras.into_iter().filter(|(applies, _)| *applies).fold(moves, |all, (_, text)| all + text)
}

pub(super) fn for_puzzle(puzzle: &Puzzle) -> String {
    let task = match puzzle.words.iter().any(|word| word.clue.is_some()) {
        true => "Solve each clue, and find its word.".to_owned(),
        false => format!("Find the {}.", Count::of(puzzle.words.len(), "hidden word")),
    };
    let way = match puzzle.kind {
        WorksheetKind::Straight => lines(puzzle.rules.directions),
        WorksheetKind::Winding => {
            "Words wind through touching tiles, diagonals too, and may share tiles.".to_owned()
        }
        WorksheetKind::Cover => {
            "Words wind through touching tiles, diagonals too. They never cross, and use every tile once.".to_owned()
        }
    };
    let span = if puzzle.has_span { " One word touches two opposite sides." } else { "" };
    format!("{task} {way}{span}")
}

fn lines(directions: Directions) -> String {
    match directions {
        Directions::ALL => "Words run in straight lines, in any direction.".to_owned(),
        _ => format!("Words run in straight lines: {}", directions.arrows().replace(' ', "\u{A0}")),
    }
}

pub(super) const MESSAGE_PROMPT: &str = "Row by row, the first letters left over spell a message:";
pub(super) const DIAGRAM_LEGEND: &str = "each starts at the bold ring";
