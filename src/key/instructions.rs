//! A puzzle's rules in a few sentences, with only what applies to its board.

use std::collections::HashSet;

use gridlex_print::Phrasebook;

use crate::board::{Board, TileText, WordPlace};
use crate::rules::{Directions, Moves, Rules};
use crate::worksheet::{Puzzle, WorksheetKind};

/// For a board on which every word counts.
pub(super) fn for_board(board: &Board, rules: &Rules, phrases: &Phrasebook) -> String {
    let q = rules.q_in(board.language());
    let shows =
        |text| (0..board.cell_count()).any(|cell| board.tile_at(cell).under(q).text() == text);
    let has_place = |place| {
        board.tiles().palette().flat_map(TileText::listed_in).any(|text| text.place == place)
    };
    let reuse = phrases.say(if rules.reuse { "tiles-again" } else { "tiles-once" });
    let (task, way) = match rules.moves {
        Moves::All => ("link-all", reuse),
        Moves::Orthogonal => ("link-orthogonal", reuse),
        Moves::Straight => ("find-straight", lines(rules.directions, phrases)),
    };
    let extras = [
        (rules.wrap, "wrap"),
        (shows("qu"), "qu"),
        (shows("q") && q.readings("q").count() > 1, "q-either"),
        (shows("?"), "blank"),
        (board.tiles().palette().any(|tile| tile.contains('/')), "either-or"),
        (has_place(WordPlace::Start), "prefix"),
        (has_place(WordPlace::End), "suffix"),
        (rules.scoring.uses_multipliers() && board.tiles().has_multipliers(), "multipliers"),
    ];
    let mut sentences = vec![phrases.count(task, rules.min_length.max(1)), way];
    sentences.extend(extras.iter().filter(|(applies, _)| *applies).map(|(_, id)| phrases.say(id)));
    sentences.join(" ")
}

pub(super) fn for_puzzle(puzzle: &Puzzle, phrases: &Phrasebook) -> String {
    let task = match puzzle.words.iter().any(|word| word.clue.is_some()) {
        true => phrases.say("solve-clues"),
        false => phrases.count("find-hidden", puzzle.words.len()),
    };
    let way = match puzzle.kind {
        WorksheetKind::Straight => lines(puzzle.rules.directions, phrases),
        WorksheetKind::Winding => phrases.say("winding"),
        WorksheetKind::Cover => phrases.say("cover"),
    };
    let span = puzzle.has_span.then(|| phrases.say("span"));
    let places = HashSet::<_>::from_iter(puzzle.words.iter().map(|word| &word.path));
    let twins = (places.len() < puzzle.words.len()).then(|| phrases.say("twins"));
    Vec::from_iter([task, way].into_iter().chain(span).chain(twins)).join(" ")
}

fn lines(directions: Directions, phrases: &Phrasebook) -> String {
    match directions {
        Directions::ALL => phrases.say("lines-any"),
        _ => phrases.fill("lines-some", "arrows", &directions.arrows().replace(' ', "\u{A0}")),
    }
}
