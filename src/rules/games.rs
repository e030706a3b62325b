//! The built-in rule sets, which are files of the form that users write.

use std::sync::OnceLock;

use super::Rules;

macro_rules! games {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("games/", $name, ".toml")))),+] };
}

const GAMES: [(&str, &str); 9] = games![
    "classic",
    "big",
    "super-big",
    "word-hunt",
    "ruzzle",
    "plain",
    "squaredle",
    "word-search",
    "wordament"
];

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|&(name, _)| name)
}

/// Each file is read when it is first wanted.
pub(super) fn named(name: &str) -> Option<Rules> {
    static READ: [OnceLock<Rules>; GAMES.len()] = [const { OnceLock::new() }; GAMES.len()];
    let index = names().position(|known| known.eq_ignore_ascii_case(name))?;
    let (name, text) = GAMES[index];
    Some(*READ[index].get_or_init(|| {
        let rules = Rules::from_toml(text).expect("the built-in rules are valid");
        Rules { name, is_custom: false, ..rules }
    }))
}
