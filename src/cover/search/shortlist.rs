//! The cheapest sets so far, which tell the search what is too dear to pursue.

use std::collections::{BTreeMap, BTreeSet};

use super::problem::{Cost, Entry};

/// At most this many sets are close enough to the cheapest to be weighed as wholes.
const CONTENDERS: usize = 1_000;
/// Nor is one that costs this much more than the cheapest.
const MARGIN: Cost = 1_000;

/// A set's words in order. They identify it, whatever their paths.
type Words = Vec<String>;

pub struct Shortlist {
    /// How many more sets the user wants.
    wanted: usize,
    by_cost: BTreeMap<(Cost, Words), Vec<Entry>>,
    costs: BTreeMap<Words, Cost>,
    /// The sets that have been taken out, and must not come again.
    taken: BTreeSet<Words>,
    ceiling: Cost,
}

impl Shortlist {
    pub fn new(wanted: usize) -> Self {
        Self {
            wanted,
            by_cost: BTreeMap::new(),
            costs: BTreeMap::new(),
            taken: BTreeSet::new(),
            ceiling: Cost::MAX,
        }
    }

    /// No set that costs more is of use.
    pub(super) fn ceiling(&self) -> Cost {
        self.ceiling
    }

    /// Keeps a set if its words differ, and it is the cheapest way to lay them so far.
    pub(super) fn offer(&mut self, cost: Cost, mut entries: Vec<Entry>) {
        entries.sort_by(|a, b| a.word.cmp(&b.word));
        let words = Vec::from_iter(entries.iter().map(|entry| entry.word.clone()));
        let known = self.costs.get(&words).copied();
        let has_repeat = words.windows(2).any(|pair| pair[0] == pair[1]);
        if has_repeat || known.is_some_and(|known| known <= cost) || self.taken.contains(&words) {
            return;
        }
        if let Some(known) = known {
            self.by_cost.remove(&(known, words.clone()));
        }
        self.costs.insert(words.clone(), cost);
        self.by_cost.insert((cost, words), entries);
        self.trim();
    }

    fn trim(&mut self) {
        let reach = self.reach();
        let room = self.wanted.max(CONTENDERS);
        while self.by_cost.len() > room
            || self.by_cost.len() > self.wanted && self.dearest() > reach
        {
            let ((_, words), _) = self.by_cost.pop_last().expect("there are too many");
            self.costs.remove(&words);
        }
        self.ceiling = match self.by_cost.len() {
            // A set that only ties with the last is no better, and there may be millions.
            count if count == room => self.dearest() - 1,
            count if count >= self.wanted => reach.max(self.dearest() - 1),
            _ => Cost::MAX,
        };
    }

    /// The most that a contender may cost.
    fn reach(&self) -> Cost {
        self.by_cost.first_key_value().map_or(0, |((cost, _), _)| cost + MARGIN)
    }

    fn dearest(&self) -> Cost {
        self.by_cost.last_key_value().map_or(0, |((cost, _), _)| *cost)
    }

    /// The sets that may prove the likeliest when they are weighed as wholes, cheapest first.
    pub fn contenders(&self) -> impl Iterator<Item = (Cost, &[Entry])> {
        let reach = self.reach();
        let sets = self.by_cost.iter().map(|((cost, _), entries)| (*cost, entries.as_slice()));
        sets.take(CONTENDERS).take_while(move |(cost, _)| *cost <= reach)
    }

    /// Takes out every set, cheapest first.
    pub fn take(&mut self) -> Vec<Vec<Entry>> {
        self.wanted = self.wanted.saturating_sub(self.by_cost.len());
        self.ceiling = Cost::MAX;
        self.taken.extend(std::mem::take(&mut self.costs).into_keys());
        std::mem::take(&mut self.by_cost).into_values().collect()
    }
}
