//! Looks for patterns on some of the cells that hold their anchor.

use super::paths::Paths;
use super::pattern::Unsuited;
use super::plan::RoundPlan;
use super::rows::{CELLS, Rows};
use super::window::TileWindow;
use crate::search::budget::Budget;
use crate::search::cpu::ByteScanner;
use crate::search::grid::{GridPlace, Padded};

/// The steps allowed for each pattern and each cell. Random letters take about one.
const PATIENCE: usize = 256;

/// The memory for a block of up to [`CELLS`] cells.
#[derive(Default)]
pub(super) struct CellBlock {
    windows: Vec<TileWindow>,
    rows: Rows,
}

impl CellBlock {
    /// The indices of those patterns that can be anchored on one of `places`.
    pub(super) fn search(
        &mut self,
        padded: &Padded,
        places: &[GridPlace],
        plan: &RoundPlan,
        tiles: &[u8],
        budget: &Budget,
    ) -> Result<Vec<usize>, Unsuited> {
        self.windows.clear();
        self.windows.extend(places.iter().map(|&place| TileWindow::around(padded, place)));
        ByteScanner::run(
            #[inline(always)]
            |scanner| self.rows.fill(scanner, &self.windows, &plan.sides),
        );
        let allowed = PATIENCE * (plan.patterns.len() + CELLS);
        let mut paths = Paths::new(padded, tiles, allowed);
        let found = ByteScanner::run(
            #[inline(always)]
            |scanner| self.confirm(scanner, places, plan, &mut paths),
        )?;
        let mut meter = budget.meter();
        let steps = allowed - paths.steps_left() + plan.patterns.len() + places.len();
        meter.charge(steps).and_then(|()| meter.report()).map_err(|_| Unsuited)?;
        Ok(found)
    }

    /// Looks for paths from the few cells that have both of a pattern's sides.
    #[inline(always)]
    fn confirm(
        &self,
        scanner: ByteScanner,
        places: &[GridPlace],
        plan: &RoundPlan,
        paths: &mut Paths,
    ) -> Result<Vec<usize>, Unsuited> {
        let mut found = Vec::new();
        let mut wanted = Vec::new();
        for group in &plan.groups {
            let [before, after] = group.sides;
            let mut cells = self.rows.having(before).and(self.rows.having(after)).cells();
            let Some(mut cell) = cells.next() else { continue };
            wanted.clear();
            wanted.extend(group.patterns.clone());
            loop {
                let window = &self.windows[cell];
                let ends = [
                    window.ends(scanner, plan.sides[before]),
                    window.ends(scanner, plan.sides[after]),
                ];
                let mut at = 0;
                while let Some(&index) = wanted.get(at) {
                    if paths.exist(places[cell], ends, &plan.patterns[index]) {
                        found.push(wanted.swap_remove(at));
                    } else {
                        at += 1;
                    }
                }
                if paths.steps_left() == 0 {
                    return Err(Unsuited);
                }
                match cells.next() {
                    Some(next) if !wanted.is_empty() => cell = next,
                    _ => break,
                }
            }
        }
        Ok(found)
    }
}
