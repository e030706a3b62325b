//! The size of a worksheet's boards. It depends on no seed, so a whole class gets one size, and
//! words that fit once always do.

use std::collections::BTreeMap;

use gridlex_base::prelude::*;

use super::cover;
use super::laying::{FEWEST_TRIES, FilledBoard};
use super::level::Level;
use super::options::{WorksheetKind, WorksheetOptions};
use super::spec::PuzzleSpec;
use super::straight::FIRST_TIGHT_ATTEMPT;
use crate::error::{Error, Result};
use crate::generate::{BoardShape, Recipe, Silhouette, unmet};
use crate::limits::PAGE_SIDE;
use crate::message::{Setting, message};

/// A size is comfortable if this many of the first tries succeed.
const SUCCESSES: usize = 3;
/// The tiles that may be tried on a size that the user chose. It is some tenths of a second.
const EFFORT: usize = 300_000;
/// A size that has had no success after this many tiles is not comfortable.
const HOPELESS_EFFORT: usize = 100_000;
/// A word search grows past this only when it is tight.
const USUAL_SIDE: usize = 15;

pub(super) struct ProvenSize {
    pub shape: BoardShape,
    /// A layout that shows that the words do fit.
    pub proof: FilledBoard,
}

pub(super) fn fit(spec: &PuzzleSpec, options: &WorksheetOptions) -> Result<ProvenSize> {
    match given_shape(spec, options)? {
        Some(shape) => prove(spec, shape, options),
        None => comfortable(spec, options.silhouette),
    }
}

fn shape_of(
    spec: &PuzzleSpec,
    size: (usize, usize),
    silhouette: Option<Silhouette>,
) -> Result<BoardShape> {
    let shape = silhouette.map(|silhouette| silhouette.board(Some(size))).transpose()?;
    Ok(BoardShape::of(&Recipe { size: Some(size), shape, ..Recipe::default() }, &spec.rules)?.0)
}

fn blamed(options: &WorksheetOptions) -> Setting {
    if options.shape.is_some() { Setting::Shape } else { Setting::Size }
}

/// The shape, if the user has chosen its size.
pub(super) fn given_shape(
    spec: &PuzzleSpec,
    options: &WorksheetOptions,
) -> Result<Option<BoardShape>> {
    let of_board = options.shape.as_ref().map(|board| (board.rows(), board.columns()));
    let Some((rows, columns)) = of_board.or(options.size) else { return Ok(None) };
    if rows.max(columns) > PAGE_SIDE {
        let cause =
            format!(": {rows}x{columns} is past the limit of {PAGE_SIDE}x{PAGE_SIDE} for a page");
        return Err(Error::limit(message!(blamed(options), cause)));
    }
    let recipe = Recipe { size: options.size, shape: options.shape.clone(), ..Recipe::default() };
    match options.silhouette {
        Some(_) => shape_of(spec, (rows, columns), options.silhouette).map(Some),
        None => Ok(Some(BoardShape::of(&recipe, &spec.rules)?.0)),
    }
}

fn prove(spec: &PuzzleSpec, shape: BoardShape, options: &WorksheetOptions) -> Result<ProvenSize> {
    let setting = blamed(options);
    let rows = shape.topology.rows;
    let columns = shape.topology.columns;
    let cause = match obstacle(spec, &shape) {
        Some(cause) => cause,
        None => match spec.search(&shape, EFFORT, &mut PuzzleSpec::trial_numbers())? {
            Some(proof) => return Ok(ProvenSize { shape, proof }),
            None => "no way was found to fit the words".to_owned(),
        },
    };
    let works = comfortable(spec, options.silhouette)?.shape.topology;
    let fix = message!(Setting::Size, format!(" {}x{} works", works.rows, works.columns));
    let instead = if setting == Setting::Shape { " in its place" } else { "" };
    Err(unmet(message!(
        setting,
        format!(": on this {rows}x{columns} board, {cause}; "),
        fix,
        instead
    )))
}

fn comfortable(spec: &PuzzleSpec, silhouette: Option<Silhouette>) -> Result<ProvenSize> {
    let mut last_obstacle = None;
    // An easy puzzle grows, where another would cross its words to fit.
    let tries = if spec.level == Level::Easy { FIRST_TIGHT_ATTEMPT } else { FEWEST_TRIES };
    for size in candidates(spec, silhouette) {
        let shape = shape_of(spec, size, silhouette)?;
        last_obstacle = obstacle(spec, &shape);
        if last_obstacle.is_some() {
            continue;
        }
        let mut random = PuzzleSpec::trial_numbers();
        let mut layouts = Vec::new();
        let patience = if size.0 < PAGE_SIDE { HOPELESS_EFFORT } else { EFFORT };
        let mut spent = 0;
        for attempt in 0..if size.0 < PAGE_SIDE { tries } else { FEWEST_TRIES } {
            layouts.extend(spec.attempt(&shape, attempt, &mut spent, &mut random)?);
            if layouts.len() == SUCCESSES {
                return Ok(ProvenSize { shape, proof: layouts.swap_remove(0) });
            }
            // A word search's tries are cheap, and only its later ones are tight.
            if spec.kind != WorksheetKind::Straight && layouts.is_empty() && spent > patience {
                break;
            }
        }
    }
    let cause = last_obstacle.unwrap_or_else(|| "no way was found to fit the words".to_owned());
    let fix = match spec.message {
        Some(_) => message!("give fewer or shorter words, or a shorter ", Setting::Message),
        None if spec.kind == WorksheetKind::Straight => message!("give fewer or shorter words"),
        None => message!("give fewer or shorter words, or words that are less alike"),
    };
    Err(unmet(message!(format!("even on the largest board, {cause}; "), fix)))
}

/// Sizes that grow from the smallest that might be comfortable.
fn candidates(spec: &PuzzleSpec, silhouette: Option<Silhouette>) -> Vec<(usize, usize)> {
    let letters = spec.letters();
    let longest = spec.lengths().max().unwrap_or(1);
    let side_for = |per_cent: usize| ((100 * letters).div_ceil(per_cent) - 1).isqrt() + 1;
    let first = match spec.kind {
        WorksheetKind::Straight => {
            let roomy = side_for(spec.level.density()).max(longest + 1).max(5);
            let tightest = if spec.level == Level::Medium { 85 } else { spec.level.density() + 10 };
            let with_message = (letters + spec.message_tiles() - 1).isqrt() + 1;
            roomy.min(USUAL_SIDE.max(side_for(tightest)).max(longest)).max(with_message)
        }
        WorksheetKind::Winding => side_for(130).max(longest.isqrt() + 1).max(4),
        WorksheetKind::Cover => return cover_candidates(spec),
    };
    // A shape needs about as many tiles as the square would have for so many letters.
    let tiles = (first * first).min(100 * letters / spec.level.density() + spec.message_tiles());
    let first = silhouette.map_or(first, |silhouette| silhouette.side_with(tiles));
    let grown = |&side: &usize| (side < PAGE_SIDE).then(|| PAGE_SIDE.min(side + 1 + side / 20));
    std::iter::successors(Some(first.min(PAGE_SIDE)), grown).map(|side| (side, side)).collect()
}

/// For more and more cells, the upright board that best balances spare cells against squareness.
fn cover_candidates(spec: &PuzzleSpec) -> Vec<(usize, usize)> {
    let widest = spec.span.map_or(PAGE_SIDE, |span| spec.words[span].faces.len().min(PAGE_SIDE));
    let most = PAGE_SIDE * widest;
    let grown = |&cells: &usize| (cells < most).then(|| most.min(cells + 2 + cells / 6));
    let best = |cells: usize| {
        let sizes = (1..=widest).map(|columns| (cells.div_ceil(columns), columns));
        let upright = sizes.filter(|&(rows, columns)| (columns..=PAGE_SIDE).contains(&rows));
        upright
            .min_by_key(|&(rows, columns)| 2 * (rows * columns - cells) + (rows - columns).pow(2))
    };
    let mut sizes: Vec<_> = std::iter::successors(Some(cover::likely_cells(spec).min(most)), grown)
        .filter_map(best)
        .collect();
    sizes.dedup();
    sizes
}

/// Why the words plainly cannot fit.
pub(super) fn obstacle(spec: &PuzzleSpec, shape: &BoardShape) -> Option<String> {
    let longest = spec.words.iter().max_by_key(|word| word.faces.len())?;
    let length = longest.faces.len();
    let tiles = shape.tiles();
    if spec.kind == WorksheetKind::Straight && length > shape.longest_line() {
        let word = longest.entry.quoted(spec.language);
        let line = shape.longest_line();
        return Some(format!("{word} has {length} letters, and the longest line has {line}"));
    }
    let needed = fewest_tiles(spec);
    if needed > tiles {
        let secret = if spec.message.is_some() { " and the message" } else { "" };
        return Some(format!(
            "the words{secret} need {needed} tiles or more, and there are {tiles}"
        ));
    }
    let span = &spec.words[spec.span?];
    let narrow = shape.topology.rows.min(shape.topology.columns);
    (span.faces.len() < narrow)
        .then(|| format!("{} is too short to span it", span.entry.quoted(spec.language)))
}

fn fewest_tiles(spec: &PuzzleSpec) -> usize {
    if spec.kind == WorksheetKind::Cover {
        return spec.letters();
    }
    let mut most = BTreeMap::new();
    for word in &spec.words {
        for face in &word.faces {
            let count = word.faces.iter().filter(|&other| other == face).count();
            most.entry(face)
                .and_modify(|most: &mut usize| *most = count.max(*most))
                .or_insert(count);
        }
    }
    most.values().sum::<usize>() + spec.message_tiles()
}
