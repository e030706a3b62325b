//! The compass points along which a straight word may run.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::names::unknown;

/// Rows down and columns across.
pub(crate) type Step = (isize, isize);

/// Clockwise, from the way that English is read.
const POINTS: [(&str, &str, Step); 8] = [
    ("e", "east", (0, 1)),
    ("se", "southeast", (1, 1)),
    ("s", "south", (1, 0)),
    ("sw", "southwest", (1, -1)),
    ("w", "west", (0, -1)),
    ("nw", "northwest", (-1, -1)),
    ("n", "north", (-1, 0)),
    ("ne", "northeast", (-1, 1)),
];

/// One or more compass points. North is the top of the board. Every method is O(1).
///
/// ```
/// let easy: gridlex::Directions = "S, E".parse()?;
/// assert_eq!(easy.to_string(), "e,s");
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Directions(u8);

impl Directions {
    /// All eight, which is the default. It also parses from `all`.
    pub const ALL: Self = Self(u8::MAX);
    /// East, south-east, south and north-east: none runs leftwards or straight up.
    pub(crate) const FORWARDS: Self = Self(0b1000_0111);

    fn points(self) -> impl Iterator<Item = (&'static str, &'static str, Step)> {
        (0..).zip(POINTS).filter(move |(bit, _)| self.0 >> bit & 1 == 1).map(|(_, point)| point)
    }

    pub(crate) fn steps(self) -> impl Iterator<Item = Step> {
        self.points().map(|(.., step)| step)
    }

    /// As in `→ ↘ ↓`.
    pub(crate) fn arrows(self) -> String {
        let arrows = ["↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"];
        self.steps()
            .map(|(down, across)| arrows[(4 + 3 * down + across) as usize])
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub(crate) fn has(self, step: Step) -> bool {
        self.steps().any(|own| own == step)
    }
}

impl Default for Directions {
    fn default() -> Self {
        Self::ALL
    }
}

impl FromStr for Directions {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self> {
        let fault = |name| {
            unknown("direction is", name, Self::ALL.points().map(|(name, ..)| name).chain(["all"]))
        };
        let mut bits = 0;
        for name in list.split([',', ' ']).filter(|name| !name.is_empty()) {
            let plain = name.to_ascii_lowercase().replace('-', "");
            bits |=
                match POINTS.iter().position(|&(short, long, _)| plain == short || plain == long) {
                    Some(bit) => 1 << bit,
                    None if plain == "all" => Self::ALL.0,
                    None => return Err(fault(name)),
                };
        }
        if bits == 0 { Err(fault(list)) } else { Ok(Self(bits)) }
    }
}

impl fmt::Display for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.points().map(|(name, ..)| name).collect::<Vec<_>>().join(","))
    }
}

impl fmt::Debug for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Directions({self})")
    }
}
