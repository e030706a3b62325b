//! Numbers with their nouns.

use std::fmt;

/// A number and an English noun that agrees with it. `{:#}` groups the digits.
///
/// ```
/// # use gridlex_base::message::Count;
/// assert_eq!(format!("{}, {:#}", Count::of(1, "entry"), Count::of(1045, "guess")), "1 entry, 1,045 guesses");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Count<'a> {
    number: u64,
    noun: &'a str,
}

impl<'a> Count<'a> {
    /// `noun` is singular, and has a regular plural. O(1).
    pub fn of(number: impl TryInto<u64>, noun: &'a str) -> Self {
        Self { number: number.try_into().unwrap_or(u64::MAX), noun }
    }

    /// The digits of `number` in groups of three, as in `1,045`. O(1).
    pub fn grouped(number: u64) -> String {
        let mut digits = number.to_string();
        (1..=digits.len().saturating_sub(3)).rev().step_by(3).for_each(|at| digits.insert(at, ','));
        digits
    }
}

impl fmt::Display for Count<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits =
            if f.alternate() { Self::grouped(self.number) } else { self.number.to_string() };
        match self.noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
            _ if self.number == 1 => write!(f, "1 {}", self.noun),
            Some(stem) => write!(f, "{digits} {stem}ies"),
            None if self.noun.ends_with('s') => write!(f, "{digits} {}es", self.noun),
            None => write!(f, "{digits} {}s", self.noun),
        }
    }
}
