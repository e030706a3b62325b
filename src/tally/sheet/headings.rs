//! What the headings of a round's table mean.

use crate::text::table::{Row, is_among};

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

fn mentions(names: &str, heading: &str) -> bool {
    heading.split(|c: char| !c.is_alphabetic()).any(|word| is_among(names, word))
}

pub(super) fn is_remarks(heading: &str) -> bool {
    mentions(REMARKS, heading)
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

/// As in `Name, Word 1, Word 2`, where `names` is the last column of names.
pub(super) fn heads_only_guesses(header: &Row, names: usize) -> bool {
    let is_guess = |heading: &str| {
        !heading.contains(char::is_alphabetic) || is_guesses(heading) || is_remarks(heading)
    };
    header.width() > names + 1 && header.cells().skip(names + 1).all(is_guess)
}
