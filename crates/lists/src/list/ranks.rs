//! Telling row numbers from word counts.

/// Follows a run of numbers, to see if it only counts the rows.
#[derive(Default)]
pub(super) struct Ranks {
    last: Option<u64>,
    steps: usize,
    steps_of_one: usize,
    starts_late: bool,
    falls: bool,
    repeats: bool,
}

impl Ranks {
    pub(super) fn add(&mut self, number: &str) {
        let Ok(number) = number.trim_matches(['(', ')', '.']).parse::<u64>() else {
            self.falls = true;
            return;
        };
        match self.last.replace(number) {
            None => self.starts_late = number > 1,
            Some(last) => {
                self.steps += 1;
                self.steps_of_one += usize::from(number.checked_sub(last) == Some(1));
                self.falls |= number < last;
                self.repeats |= number == last;
            }
        }
    }

    /// Serial numbers always rise, even with gaps. Counts hardly ever do.
    pub(super) fn always_rise(&self) -> bool {
        !self.falls && !self.repeats
    }

    pub(super) fn are_row_numbers(&self) -> bool {
        let is_regular = if self.starts_late {
            self.steps >= 2 && self.steps_of_one == self.steps
        } else {
            self.steps_of_one * 2 > self.steps
        };
        !self.falls && is_regular
    }
}

/// Whether numbers only count the lines that they stand on.
pub(super) fn are_ranks<'a>(numbers: impl Iterator<Item = &'a str>) -> bool {
    let mut ranks = Ranks::default();
    numbers.for_each(|number| ranks.add(number));
    ranks.are_row_numbers()
}
