//! What the headings of a round's table mean.

use gridlex_lists::table::{Row, is_among};

/// From the most telling to the least: a sheet may name each player's team too.
const PLAYERS: [&str; 3] = [
    "player players student pupil user username spieler schüler joueur élève jugador alumno speler leerling",
    "name names who nom nombre naam",
    "team",
];
const NAME_PARTS: &str = "first last given family";
const GUESSES: &str =
    "word words guess guesses answer answers wort wörter mot mots palabra palabras woord woorden";
const REMARKS: &str = "remark remarks note notes comment comments date time timestamp \
    bemerkung bemerkungen remarque remarques notas";
/// What may stand beside one of those in a heading, as in `Teacher's notes`.
const QUALIFIERS: &str = "s teacher judge referee my other and of taken submitted start end stamp";
const SUMS: &str = "total totals subtotal sum score scores points count grand";
/// What a row may say about its player or its word. A team could be called any of these.
const DETAILS: &str = "name team class group email e mail address id rank verdict path round board";

fn mentions(names: &str, heading: &str) -> bool {
    heading.split(|c: char| !c.is_alphabetic()).any(|word| is_among(names, word))
}

/// Whether a heading has one of the words of `names`, and none but those and qualifiers.
fn consists_of(names: &str, heading: &str) -> bool {
    let mut words = heading.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    mentions(names, heading)
        && words.all(|word| is_among(names, word) || is_among(QUALIFIERS, word))
}

pub(super) fn mentions_remarks(heading: &str) -> bool {
    mentions(REMARKS, heading)
}

pub(super) fn is_sum_label(cell: &str) -> bool {
    consists_of(SUMS, cell)
}

/// Whether a heading is surely neither a player nor guesses, as `Notes` is and `Time Lords` is not.
pub(super) fn heads_no_guesses(heading: &str) -> bool {
    consists_of(REMARKS, heading) || is_sum_label(heading)
}

pub(super) fn heads_player_details(heading: &str) -> bool {
    consists_of(DETAILS, heading)
}

/// Whether a heading names guesses and no player, as `Word` does and `Ann's words` does not.
pub(super) fn is_only_guesses(heading: &str) -> bool {
    consists_of(GUESSES, heading)
}

pub(super) fn is_guesses(heading: &str) -> bool {
    mentions(GUESSES, heading)
}

/// The columns that together name a player: one, or a first and a last name.
pub(super) fn name_columns(header: &Row) -> Vec<usize> {
    let headed = |names| {
        let is_named = move |heading| mentions(names, heading) && !is_guesses(heading);
        (0..header.width()).filter(move |&column| is_named(header.cell(column)))
    };
    let parts: Vec<_> =
        headed(NAME_PARTS).filter(|&column| mentions("name", header.cell(column))).collect();
    if parts.len() > 1 {
        return parts;
    }
    PLAYERS.into_iter().find_map(|names| headed(names).next()).into_iter().collect()
}

/// Whether only guesses follow the column `names`, as in `Name, Word 1, Word 2`.
pub(super) fn heads_only_guesses(header: &Row, names: usize) -> bool {
    let is_guess = |heading: &str| {
        !heading.contains(char::is_alphabetic) || is_guesses(heading) || mentions_remarks(heading)
    };
    header.width() > names + 1 && header.cells().skip(names + 1).all(is_guess)
}
