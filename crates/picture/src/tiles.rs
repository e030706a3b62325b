//! What each cell holds, given what the whole board is like: which way up it is, whether it is of
//! dice that lie any way up, and whether its letters are capitals.

use std::collections::BTreeMap;

use gridlex_base::text::Language;

use crate::alphabet::{Alphabet, Guess, SURE, Tile};
use crate::classifier::{BLANK, CLASSES, NOTHING, Odds, SEVERAL, SLASH, TURNED};
use crate::geometry::{Frame, Place};
use crate::long_tiles;
use crate::view::View;

/// A tile that is less likely than this is looked at again, at other sizes and places.
const PLAIN: f32 = 0.995;
const SECOND_LOOKS: [(f32, f32, f32); 4] =
    [(0.9, 0.0, 0.0), (1.12, 0.0, 0.0), (1.0, 0.05, 0.05), (1.0, -0.05, -0.05)];
const MOST_GAME_CELLS: usize = 80;
/// The board as a whole is judged by so many cells.
const SAMPLE: usize = 20;

pub(crate) struct TileReader<'a> {
    pub view: View<'a>,
    language: Option<Language>,
    alphabet: Alphabet,
    pub has_dice: bool,
    read: BTreeMap<Place, Tile>,
}

fn letter_odds(odds: &Odds) -> f32 {
    odds[BLANK..].iter().sum()
}

impl<'a> TileReader<'a> {
    /// Turns the lattice so that its letters are upright, if they are all one way up.
    pub(crate) fn new(mut view: View<'a>, language: Option<Language>) -> Self {
        let frames = view.sample(SAMPLE).into_iter().map(|place| view.letter_frame(place));
        let odds = view
            .classify(frames.flat_map(|frame| (0..4).map(move |quarters| frame.turned(quarters))));
        let cells = || odds.chunks(4);
        // Where letters such as O and I cannot tell, the picture is the right way up.
        let uprightness = |quarters: usize| {
            cells().map(|cell| letter_odds(&cell[quarters])).sum::<f32>() + f32::from(quarters == 0)
        };
        let quarters =
            (0..4).max_by(|&a, &b| uprightness(a).total_cmp(&uprightness(b))).unwrap_or(0);
        let is_astray = |cell: &&[Odds]| {
            cell[quarters][TURNED] > 0.8 && cell.iter().any(|odds| letter_odds(odds) > 0.8)
        };
        let has_dice = cells().filter(is_astray).count() >= 2;
        let is_small = |class: usize| CLASSES[class].chars().all(char::is_lowercase);
        let case_odds = |small: bool| {
            let classes = (BLANK + 1..CLASSES.len()).filter(move |&class| is_small(class) == small);
            classes.flat_map(|class| cells().map(move |cell| cell[quarters][class])).sum::<f32>()
        };
        let small = case_odds(true) / (case_odds(true) + case_odds(false) + f32::EPSILON);
        // Some letters look alike in both cases, so a few of the other case do not make it a mixture.
        let small = if has_dice { 0.0 } else { ((small - 0.25) * 2.0).clamp(0.0, 1.0) };
        for _ in 0..if has_dice { 0 } else { quarters } {
            view.lattice = view.lattice.turned();
        }
        Self {
            view,
            language,
            alphabet: Alphabet::new(language, small),
            has_dice,
            read: BTreeMap::new(),
        }
    }

    pub(crate) fn tiles(&mut self, places: &[Place]) -> Vec<Tile> {
        let unread = places.iter().filter(|place| !self.read.contains_key(place));
        let frames = unread.map(|&place| (place, self.view.letter_frame(place)));
        let (inside, outside): (Vec<_>, Vec<_>) =
            frames.partition(|(_, frame)| self.view.picture.holds(frame.centre));
        self.read.extend(
            outside
                .into_iter()
                .map(|(place, _)| (place, Tile { text: String::new(), is_sure: false })),
        );
        let odds = self.odds(inside.iter().map(|&(_, frame)| frame));
        for ((place, frame), odds) in inside.into_iter().zip(odds) {
            let mut tile = self.tile(place, frame, odds);
            // Part of a letter often looks like another.
            let is_whole = |quarters| self.view.picture.holds(frame.turned(quarters).at(0.5, 0.0));
            tile.is_sure &= tile.text.is_empty() || (0..4).all(is_whole);
            self.read.insert(place, tile);
        }
        places.iter().map(|place| self.read[place].clone()).collect()
    }

    /// A die is read each way up, and each class takes the way that suits it best.
    fn odds(&self, frames: impl Iterator<Item = Frame>) -> Vec<Odds> {
        if !self.has_dice {
            return self.view.classify(frames);
        }
        let odds = self
            .view
            .classify(frames.flat_map(|frame| (0..4).map(move |quarters| frame.turned(quarters))));
        let of_die = |ways: &[Odds]| {
            let of_class = |class: usize| {
                let odds = ways.iter().map(move |odds| odds[class]);
                match class {
                    NOTHING | SLASH | SEVERAL => odds.sum::<f32>() / 4.0,
                    TURNED => odds.fold(1.0, f32::min),
                    _ => odds.fold(0.0, f32::max),
                }
            };
            (0..CLASSES.len()).map(of_class).collect()
        };
        odds.chunks(4).map(of_die).collect()
    }

    fn long_tile(&self, place: Place, frame: Frame) -> Option<Tile> {
        let width = self.view.lattice.frame_of(place).across.length() / frame.across.length();
        let frame = Frame { centre: frame.at(self.aside(place, frame), 0.0), ..frame };
        let ways = (0..if self.has_dice { 4 } else { 1 }).map(|quarters| frame.turned(quarters));
        let tile =
            long_tiles::read(self.view.picture, ways, width, &Alphabet::new(self.language, 0.5))?;
        // A faint letter falls apart into strokes, and word searches have no such tiles.
        let is_likely = !tile.text.chars().all(|it| "il/-".contains(it))
            && self.view.lattice.nodes.len() < MOST_GAME_CELLS;
        Some(Tile { is_sure: tile.is_sure && is_likely, ..tile })
    }

    /// How far the middle of a cell is to the right of its letter's, in capitals' heights. Dice lie where they fall.
    fn aside(&self, place: Place, frame: Frame) -> f32 {
        let aside = frame.steps_to(self.view.lattice.expected_centre(place)).0;
        if aside.abs() < 1.0 && !self.has_dice { aside } else { 0.0 }
    }

    fn tile(&self, place: Place, frame: Frame, mut odds: Odds) -> Tile {
        // A letter that is well to one side may be only a part of its tile.
        if self.aside(place, frame).abs() > 0.25
            && odds[NOTHING] < 0.5
            && let Some(tile) = self.long_tile(place, frame)
            && tile.is_sure
        {
            return tile;
        }
        let mut guesses = self.alphabet.guesses(&odds);
        if guesses[0].1 < PLAIN && guesses[0].0 != Guess::Nothing {
            let look = |(size, across, down)| Frame {
                centre: frame.at(across, down),
                ..frame.scaled(size)
            };
            for other in self.odds(SECOND_LOOKS.into_iter().map(look)) {
                odds.iter_mut().zip(other).for_each(|(odds, other)| *odds += other);
            }
            guesses = self.alphabet.guesses(&odds);
        }
        let letter = || {
            guesses.iter().find_map(|(guess, _)| {
                if let Guess::Text(text) = guess { Some(text.clone()) } else { None }
            })
        };
        let doubtful = || Tile { text: letter().unwrap_or_default(), is_sure: false };
        let is_sure = guesses[0].1 >= SURE;
        match &guesses[0].0 {
            // One letter of a long tile may have drawn the eye.
            Guess::Text(_) if guesses[1].0 == Guess::Several && !is_sure => {
                let long = self.long_tile(place, frame).filter(|tile| tile.is_sure);
                long.map_or_else(doubtful, |tile| Tile { is_sure, ..tile })
            }
            Guess::Text(text) => Tile { text: text.clone(), is_sure },
            // A mark that is just like the letters in size and place is more likely a letter than a hole.
            Guess::Nothing => {
                let is_marked =
                    self.view.fit_of(place).is_some_and(|(size, _)| (0.7..1.25).contains(&size));
                Tile { text: String::new(), is_sure: is_sure && !is_marked }
            }
            Guess::Several => self.long_tile(place, frame).unwrap_or_else(doubtful),
            Guess::Turned => {
                let odds = self.view.classify((1..4).map(|quarters| frame.turned(quarters)));
                let ways = odds.iter().flat_map(|odds| self.alphabet.guesses(odds));
                let letters = ways.filter_map(|(guess, odds)| {
                    if let Guess::Text(text) = guess { Some((text, odds)) } else { None }
                });
                Tile {
                    text: letters.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default().0,
                    is_sure: false,
                }
            }
        }
    }
}
