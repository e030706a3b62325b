//! What the pages say about one board, in no particular format.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::board::{Board, Cell};
use crate::message::Count;
use crate::query::Selected;
use crate::rules::{LoneQ, Moves, Rules};

/// How many of the longest words get a diagram.
const DIAGRAMS: usize = 5;

pub(super) struct Sheet {
    pub rows: usize,
    pub columns: usize,
    /// Row by row.
    pub tiles: Vec<Face>,
    pub rules: String,
    /// The familiar words, then any bonus words. A section is never empty.
    pub sections: Vec<Section>,
    pub longest: Vec<Listing>,
}

pub(super) struct Face {
    /// Empty for a hole.
    pub text: String,
    /// Such as `DL`.
    pub multipliers: String,
}

pub(super) struct Section {
    pub is_bonus: bool,
    /// Shortest first.
    pub groups: Vec<Group>,
}

/// The words of one length, in order.
pub(super) struct Group {
    pub letters: usize,
    pub words: Vec<Listing>,
}

#[derive(Clone)]
pub(super) struct Listing {
    /// Every real spelling.
    pub text: String,
    pub folded: String,
    pub score: u64,
    pub path: Vec<u32>,
    pub definition: Option<Cow<'static, str>>,
}

impl Sheet {
    /// `words` are best first.
    pub(super) fn new(board: &Board, rules: &Rules, words: &[Selected]) -> Self {
        let mut by_length = [BTreeMap::new(), BTreeMap::new()];
        for selected in words {
            by_length[usize::from(selected.is_familiar == Some(false))]
                .entry(selected.word.letters())
                .or_insert_with(Vec::new)
                .push(Listing::new(selected));
        }
        let drawn = &by_length[usize::from(by_length[0].is_empty())];
        let longest = drawn.values().rev().flatten().take(DIAGRAMS).cloned().collect();
        let section = |(groups, is_bonus): (BTreeMap<usize, Vec<Listing>>, bool)| {
            let group = |(letters, mut words): (usize, Vec<Listing>)| {
                words.sort_by(|a, b| a.folded.cmp(&b.folded));
                Group { letters, words }
            };
            Section { is_bonus, groups: groups.into_iter().map(group).collect() }
        };
        let sections = by_length
            .into_iter()
            .zip([false, true])
            .filter(|(groups, _)| !groups.is_empty())
            .map(section)
            .collect();
        let q = rules.q_in(board.language());
        let face = |cell| {
            let tile = board.tile_at(cell).under(q);
            let text = if tile.is_hole() { String::new() } else { tile.face(board.language()) };
            Face { text, multipliers: tile.multipliers().replace(':', " ").trim().to_uppercase() }
        };
        let tiles: Vec<_> = (0..board.cell_count()).map(face).collect();
        let rules = describe(rules, q, &tiles);
        Self { rows: board.rows(), columns: board.columns(), tiles, rules, sections, longest }
    }

    /// For all sections together: `120 words, 231 points`.
    pub(super) fn totals(&self) -> String {
        totals(self.sections.iter().flat_map(Section::words))
    }

    /// Whether familiar and bonus words need telling apart.
    pub(super) fn has_bonus(&self) -> bool {
        self.sections.iter().any(|section| section.is_bonus)
    }

    pub(super) fn longest_name(&self) -> &'static str {
        if self.sections.len() > 1 { "Longest familiar words" } else { "Longest words" }
    }

    /// A table of how many words there are of each length. Each row has its heading first.
    pub(super) fn counts(&self) -> Vec<Vec<String>> {
        let mut lengths: Vec<_> = self
            .sections
            .iter()
            .flat_map(|section| &section.groups)
            .map(|group| group.letters)
            .collect();
        lengths.sort_unstable();
        lengths.dedup();
        let row = |heading: &str, cells: Vec<usize>, last: String| {
            let cells = cells
                .into_iter()
                .map(|count| if count == 0 { "–".to_owned() } else { count.to_string() });
            std::iter::once(heading.to_owned()).chain(cells).chain([last]).collect()
        };
        let counts = self.sections.iter().map(|section| {
            let count = |&letters: &usize| {
                section
                    .groups
                    .iter()
                    .find(|group| group.letters == letters)
                    .map_or(0, |group| group.words.len())
            };
            row(
                section.name(),
                lengths.iter().map(count).collect(),
                section.words().count().to_string(),
            )
        });
        let none = self.sections.is_empty().then(|| row("Words", Vec::new(), "0".to_owned()));
        std::iter::once(row("Letters", lengths.clone(), "All".to_owned()))
            .chain(counts)
            .chain(none)
            .collect()
    }

    /// Cell names joined by spaces.
    pub(super) fn path_names(&self, entry: &Listing) -> String {
        entry
            .path
            .iter()
            .map(|&cell| Cell::at(cell, self.columns).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Section {
    pub(super) fn name(&self) -> &'static str {
        if self.is_bonus { "Bonus words" } else { "Words" }
    }

    pub(super) fn totals(&self) -> String {
        totals(self.words())
    }

    fn words(&self) -> impl Iterator<Item = &Listing> {
        self.groups.iter().flat_map(|group| &group.words)
    }
}

impl Group {
    pub(super) fn name(&self) -> String {
        Count::of(self.letters, "letter").to_string()
    }

    pub(super) fn size(&self) -> String {
        Count::of(self.words.len(), "word").to_string()
    }
}

impl Listing {
    fn new(Selected { word, definition, .. }: &Selected) -> Self {
        Self {
            text: word.spelled(),
            folded: word.text().to_owned(),
            score: word.score(),
            path: word.cells().to_vec(),
            definition: definition.clone(),
        }
    }
}

fn totals<'a>(words: impl Iterator<Item = &'a Listing>) -> String {
    let (count, score) = words.fold((0, 0), |(count, score), word| (count + 1, score + word.score));
    format!("{}, {}", Count::of(count, "word"), Count::of(score, "point"))
}

/// The rules in a line, with only what applies to this board.
fn describe(rules: &Rules, q: LoneQ, tiles: &[Face]) -> String {
    let shows = |text: &str| tiles.iter().any(|tile| tile.text == text);
    let length = if rules.min_length > 1 {
        format!(" of {} or more letters", rules.min_length)
    } else {
        String::new()
    };
    let moves = match rules.moves {
        Moves::All => "diagonals too",
        Moves::Orthogonal => "no diagonals",
        Moves::Straight => "in a straight line",
    };
    let reuse = if rules.reuse {
        "A tile may be used again, but not twice running."
    } else {
        "Use each tile once per word."
    };
    let extras = [
        (rules.wrap, " Opposite edges touch."),
        (shows("Qu"), " Qu counts as two letters."),
        (shows("Q") && q.readings("q").count() > 1, " Q may stand for Qu."),
        (shows("?"), " A ? stands for any letter."),
        (
            rules.scoring.values_tiles() && tiles.iter().any(|tile| !tile.multipliers.is_empty()),
            " DL and TL double and triple a letter; DW and TW, the word.",
        ),
    ];
    let extras: String =
        extras.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text).collect();
    format!("Link touching tiles ({moves}) into words{length}. {reuse}{extras}")
}
