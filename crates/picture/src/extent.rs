//! Where on its lattice the board ends. A lattice may stop short of a row that is hard to see, or run
//! on into a title or a list of words.

use std::collections::BTreeSet;
use std::fmt;

use crate::alphabet::Tile;
use crate::geometry::{Place, quantile};
use crate::tiles::TileReader;
use crate::{MAX_SIDE, absence};

/// Why a grid as a whole may be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridDoubt {
    /// There are letters or marks at its edge that may or may not belong to it.
    Edge,
    /// The picture has another grid.
    Several,
    /// It does not seem to have the size that was given.
    Size,
}

impl fmt::Display for GridDoubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Edge => "it is not clear where the grid ends",
            Self::Several => "there is more than one grid",
            Self::Size => "the grid does not seem to be of the size given",
        })
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Window {
    pub first: Place,
    last: Place,
}

const SIDES: [usize; 4] = [0, 1, 2, 3];

impl Window {
    fn around(places: impl IntoIterator<Item = Place>) -> Option<Self> {
        let windows = places.into_iter().map(|place| Self { first: place, last: place });
        windows.reduce(|a, b| Self {
            first: Place(a.first.0.min(b.first.0), a.first.1.min(b.first.1)),
            last: Place(a.last.0.max(b.last.0), a.last.1.max(b.last.1)),
        })
    }

    pub(crate) fn size(self) -> (usize, usize) {
        ((self.last.0 - self.first.0 + 1) as usize, (self.last.1 - self.first.1 + 1) as usize)
    }

    /// Row by row.
    pub(crate) fn places(self) -> impl Iterator<Item = Place> {
        (self.first.0..=self.last.0)
            .flat_map(move |row| (self.first.1..=self.last.1).map(move |column| Place(row, column)))
    }

    /// With its top, right, bottom or left side moved outwards by so many cells.
    fn moved(mut self, side: usize, cells: i32) -> Self {
        match side {
            0 => self.first.0 -= cells,
            1 => self.last.1 += cells,
            2 => self.last.0 += cells,
            _ => self.first.1 -= cells,
        }
        self
    }

    /// The line of cells that lies so far outside one side. At 0, it is the side's own.
    fn line(self, side: usize, outside: i32) -> Vec<Place> {
        let (rows, columns) = self.size();
        let depth = [rows, columns][side % 2] as i32;
        self.moved(side, outside).moved((side + 2) % 4, 1 - depth - outside).places().collect()
    }

    /// Whether its holes are the same in a mirror or after a half turn, as a designer's are.
    pub(crate) fn is_symmetric(self, tiles: &[Tile]) -> bool {
        let is_hole =
            |row: usize, column: usize| tiles[row * self.size().1 + column].text.is_empty();
        let (rows, columns) = self.size();
        let holes = tiles.iter().filter(|tile| tile.text.is_empty()).count();
        // One hole is on its own mirror image far too often by chance.
        let is_so = |(flips_rows, flips_columns): (bool, bool)| {
            (0..tiles.len()).map(|cell| (cell / columns, cell % columns)).all(|(row, column)| {
                let image_row = if flips_rows { rows - 1 - row } else { row };
                is_hole(row, column)
                    == is_hole(image_row, if flips_columns { columns - 1 - column } else { column })
            })
        };
        holes > 1 && is_so((true, true))
            || holes > 2 && [(true, false), (false, true)].into_iter().any(is_so)
    }
}

/// The board's cells, and any doubt about them.
pub(crate) fn find(
    reader: &mut TileReader,
    size: Option<(usize, usize)>,
) -> Option<(Window, Option<GridDoubt>)> {
    let found = unaided(reader);
    match (found, size) {
        (Some((window, _)), Some(size)) if window.size() == size => Some((window, None)),
        (_, Some(size)) => {
            let window = found
                .map(|(window, _)| window)
                .or(Window::around(reader.view.lattice.nodes.keys().copied()));
            Some(of_size(reader, window?, size))
        }
        (_, None) => found.filter(|(window, _)| window.size().0.max(window.size().1) <= MAX_SIDE),
    }
}

/// The share of these cells that hold letters. A doubtful one counts for less.
fn fill(reader: &mut TileReader, places: &[Place]) -> f32 {
    let weight = |tile: &Tile| match (tile.text.is_empty(), tile.is_sure) {
        (true, true) => 0.0,
        (true, false) => 0.2,
        (false, false) => 0.5,
        (false, true) => 1.0,
    };
    reader.tiles(places).iter().map(weight).sum::<f32>() / places.len() as f32
}

/// Whether a cell has a sure letter that is of the others' size and in line with them.
fn is_convincing(reader: &mut TileReader, place: Place) -> bool {
    let fits = reader
        .view
        .fit_of(place)
        .is_some_and(|(size, miss)| (0.65..1.45).contains(&size) && miss < 0.15);
    fits && !reader.view.is_in_word(place)
        && reader.tiles(&[place]).iter().all(|tile| tile.is_sure && tile.text.chars().count() == 1)
}

fn unaided(reader: &mut TileReader) -> Option<(Window, Option<GridDoubt>)> {
    let mut core = Window::around(reader.view.lattice.nodes.keys().copied())?;
    // Lines with few letters come off, the emptiest first. Few blobs show that sooner than reading does.
    for reads in [false, true] {
        loop {
            let fills = SIDES.map(|side| {
                let line = core.line(side, 0);
                let nodes = line
                    .iter()
                    .filter(|place| reader.view.lattice.nodes.contains_key(place))
                    .count();
                if reads { fill(reader, &line) } else { 1.5 * nodes as f32 / line.len() as f32 }
            });
            let side = SIDES.into_iter().min_by(|&a, &b| fills[a].total_cmp(&fills[b]))?;
            if fills[side] > 0.5 || [core.size().0, core.size().1][side % 2] == 1 {
                break;
            }
            core = core.moved(side, -1);
        }
    }
    while core.size().0.max(core.size().1) <= MAX_SIDE
        && let Some(side) = SIDES.into_iter().find(|&side| is_filled(reader, &core.line(side, 1)))
    {
        core = core.moved(side, 1);
    }
    let mut is_doubtful = false;
    let mut dropped = BTreeSet::new();
    for side in SIDES {
        let is_label = is_labels(reader, &core.line(side, 0));
        let is_odd = is_odd_line(reader, core, side);
        is_doubtful |= is_odd != is_label;
        // A title seldom has a letter for every cell.
        if is_label || is_odd && fill(reader, &core.line(side, 0)) < 1.0 {
            dropped.extend(core.line(side, 0));
            core = core.moved(side, -1);
        }
    }

    let strays = strays(reader, core, &dropped);
    let whole = Window::around(core.places().chain(strays.iter().copied()))?;
    let has_holes = fill(reader, &Vec::from_iter(core.places())) < 0.95;
    let is_symmetric =
        strays.len() > 1 && whole.is_symmetric(&reader.tiles(&Vec::from_iter(whole.places())));
    let window = if is_symmetric || has_holes || strays.len() > 3 { whole } else { core };
    is_doubtful |= !strays.is_empty() && !is_symmetric;
    // A line of marks just outside may be a row that is cut off, or too faint to read.
    let goes_on = |side| {
        let [inner, outer] = [0, 1].map(|outside| window.line(side, outside));
        let marks = outer.iter().filter(|&&place| reader.view.is_marked(place)).count();
        3 * marks > 2 * outer.len() || absence::goes_on(&reader.view, &inner, &outer)
    };
    is_doubtful |= dropped.is_empty() && SIDES.into_iter().any(goes_on);
    let (rows, columns) = window.size();
    // A game's board is far more often a square with one line hidden.
    is_doubtful |= rows.abs_diff(columns) == 1 && rows.max(columns) <= 6;
    (rows.min(columns) >= 2).then_some((window, is_doubtful.then_some(GridDoubt::Edge)))
}

/// Whether most of a line has letters. A few of its cells rule that out for most lines.
fn is_filled(reader: &mut TileReader, line: &[Place]) -> bool {
    let sample = Vec::from_iter(line.iter().copied().step_by(line.len().div_ceil(5)));
    fill(reader, &sample) > 0.2 && fill(reader, line) > 0.5
}

/// Whether a line reads A, B, C and so on, as the names of columns do.
fn is_labels(reader: &mut TileReader, line: &[Place]) -> bool {
    let tiles = reader.tiles(line);
    let texts = tiles.iter().map(|tile| tile.text.as_str()).skip_while(|text| text.is_empty());
    let in_order = texts.zip('a'..='z').filter(|(text, letter)| text.chars().eq([*letter])).count();
    in_order >= 3 && in_order + usize::from(tiles[0].text.is_empty()) >= line.len().min(26)
}

/// Whether the letters along one side differ from the others in size, or in their distance from them, as a title's may.
fn is_odd_line(reader: &TileReader, window: Window, side: usize) -> bool {
    let view = &reader.view;
    let [outer, inner, innermost] = [0, -1, -2].map(|outside| window.line(side, outside));
    let centre = |place| Some(view.lattice.nodes.get(place)?.0);
    let spacing = |at: usize| {
        let step = centre(&inner[at])? - centre(&innermost[at])?;
        Some((centre(&outer[at])? - centre(&inner[at])?).dot(step) / step.dot(step))
    };
    let spacings = Vec::from_iter((0..outer.len()).filter_map(spacing));
    let sizes = Vec::from_iter(outer.iter().filter_map(|&place| Some(view.fit_of(place)?.0)));
    let slack = if reader.has_dice { 0.4 } else { 0.2 };
    [window.size().0, window.size().1][side % 2] > 3
        && spacings.len() >= 3
        && ((quantile(spacings, 0.5) - 1.0).abs() > slack
            || !(0.66..1.4).contains(&quantile(sizes, 0.6)))
}

/// The convincing letters outside a window that are joined to it.
fn strays(reader: &mut TileReader, core: Window, dropped: &BTreeSet<Place>) -> Vec<Place> {
    let mut seen = BTreeSet::from_iter(core.places().chain(dropped.iter().copied()));
    let mut pending = Vec::from_iter(SIDES.into_iter().flat_map(|side| core.line(side, 0)));
    let mut strays = Vec::new();
    while let Some(place) = pending.pop() {
        for next in place.neighbours() {
            if seen.insert(next) && is_convincing(reader, next) {
                strays.push(next);
                pending.push(next);
            }
        }
    }
    strays
}

/// Grows and shrinks a window to the size that the user gave, on whichever side has the more letters.
fn of_size(
    reader: &mut TileReader,
    mut window: Window,
    size: (usize, usize),
) -> (Window, Option<GridDoubt>) {
    let mut is_doubtful = false;
    for (side, wanted) in [(0, size.0), (1, size.1)] {
        loop {
            let change = (wanted as i32 - [window.size().0, window.size().1][side] as i32).signum();
            if change == 0 {
                break;
            }
            let [near, far] =
                [side, side + 2].map(|side| fill(reader, &window.line(side, change.max(0))));
            let (chosen, fill) =
                if (near - far) * change as f32 > 0.0 { (side, near) } else { (side + 2, far) };
            is_doubtful |= if change > 0 { fill <= 0.2 } else { fill > 0.5 };
            window = window.moved(chosen, change);
        }
    }
    (window, is_doubtful.then_some(GridDoubt::Size))
}
