//! The options that pick some boards or puzzles out of those that a seed gives.

use std::ops::Range;

use crate::commands::fault::{Fault, Result};
use crate::commands::job::Job;
use crate::commands::request::{BoardInput, Input, options};
use crate::{Generator, Silhouette};

options! {
    pub(in crate::commands) struct SeriesOptions {
        /// The same seed and options give the same results again [default: random, and reported]
        seed: Option<u64> => value("N"),
        /// The index of the first, from 0, to split a job [default: 0]
        start: Option<u64> => value("K"),
        /// circle, diamond, heart, star or triangle; or a board whose holes stay, as .xx./xxxx/.xx. or a file
        shape: Option<BoardInput> => value("BOARD"),
    }
}

impl SeriesOptions {
    /// The shape, if it was given by name. A file of that name has been attached in its place.
    pub fn take_silhouette(&mut self) -> Option<Silhouette> {
        let Input::Text(name) = &self.shape.as_ref()?.input else { return None };
        name.trim().parse().ok().inspect(|_| self.shape = None)
    }

    pub fn seed(&self, job: &mut Job) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = Generator::random_seed();
            let option = job.mention("seed");
            job.remark(format!("the seed is {seed}; give {option} {seed} to start from it again"));
            seed
        })
    }

    pub fn indices(&self, count: u64, job: &Job) -> Result<Range<u64>> {
        let start = self.start.unwrap_or(0);
        let end = start.checked_add(count).ok_or_else(|| {
            let [start, count] = ["start", "count"].map(|option| job.mention(option));
            Fault::of_option("count", format!("{start} plus {count} is past the limit of 64 bits"))
        })?;
        Ok(start..end)
    }
}
