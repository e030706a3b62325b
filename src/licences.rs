//! The notices that must go with any copy of gridlex.

/// Each part's credit, and its licence.
const NOTICES: [(&str, &str); 6] = [
    (
        "gridlex is under the MIT licence, or at your choice the Apache License 2.0 that follows it.",
        include_str!("../licences/MIT.txt"),
    ),
    ("gridlex: the other choice.", include_str!("../licences/APACHE-2.0.txt")),
    (
        "The dictionaries en and en-common, and the list for children, are made from SCOWL 2020.12.07,\n\
         by Kevin Atkinson and the contributors named below.",
        include_str!("../dictionaries/SCOWL-LICENCE.txt"),
    ),
    (
        "The family-safe list is adapted from naughty-words 1.2.0, © 2012–2020 Shutterstock, Inc.\n\
         (https://www.npmjs.com/package/naughty-words). Words were removed and added. It is under\n\
         CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/).",
        include_str!("../licences/CC-BY-4.0.txt"),
    ),
    (
        "The definitions are shortened from WordNet 3.0, by Princeton University.",
        include_str!("../dictionaries/WORDNET-LICENCE.txt"),
    ),
    (
        "The font is DejaVu Sans 2.37, which builds on Bitstream Vera and Tavmjong Bah's Arev.",
        include_str!("../licences/DejaVu.txt"),
    ),
];

/// The credits and licences of gridlex and of the data built into it, as text. A program that
/// includes the library should offer them to its users. Linear in them.
pub fn licences() -> String {
    let rule = "=".repeat(78);
    NOTICES.map(|(credit, licence)| format!("{rule}\n{credit}\n{rule}\n\n{licence}")).join("\n")
}
