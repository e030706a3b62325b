//! The notices that must go with any copy of gridlex.

use gridlex_dictionaries::{CREDITS, SHARED_CREDITS};

/// Each part's credit, and its licence. Those of the dictionaries are in their own crate.
const NOTICES: &[(&str, &str)] = &[
    (
        "gridlex is under the MIT licence, or at your choice the Apache License 2.0 that follows it.",
        include_str!("../licences/MIT.txt"),
    ),
    ("gridlex: the other choice.", include_str!("../licences/APACHE-2.0.txt")),
    (
        "The lists of rude words are adapted from naughty-words 1.2.0, © 2012–2020 Shutterstock, Inc.\n\
         (https://www.npmjs.com/package/naughty-words). Words were removed and added. They are under\n\
         CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/).",
        include_str!("../licences/CC-BY-4.0.txt"),
    ),
    (
        "The font of text is DejaVu Sans 2.37, which builds on Bitstream Vera and Tavmjong Bah's Arev.",
        include_str!("../licences/DejaVu.txt"),
    ),
    ("The font of emoji is Noto Emoji, by Google.", include_str!("../licences/NotoEmoji.txt")),
    (
        "The program and the packages include parts of Rust's standard library, which is under the MIT\n\
         licence or the Apache License 2.0, and of these crates, each listed above its notice.",
        include_str!("../licences/crates.txt"),
    ),
];

/// The credits and licences of gridlex, of the data built into it and of the crates that it uses,
/// as text. A program that includes the library should offer them to its users. Linear in them.
pub fn licences() -> String {
    let rule = "=".repeat(78);
    let notice = |(credit, licence): &(_, _)| format!("{rule}\n{credit}\n{rule}\n\n{licence}");
    // The notices of the crates are by far the longest, so they stay last.
    let (ours, crates) = NOTICES.split_at(NOTICES.len() - 1);
    let all = [ours, CREDITS, SHARED_CREDITS, crates].concat();
    Vec::from_iter(all.iter().map(notice)).join("\n")
}
