//! A board's words as a key lists them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use gridlex_base::text::letter_count;

use crate::phrasebook::Phrasebook;

/// How many of the longest words get a diagram.
pub(crate) const DIAGRAMS: usize = 5;

/// A board's words in sections, and by length within each.
pub struct AnswerList<'a> {
    /// The familiar words, then any bonus words. A section is never empty.
    pub(crate) sections: Vec<Section<'a>>,
    pub(crate) longest: Vec<Listing<'a>>,
    phrases: &'a Phrasebook,
}

pub(crate) struct Section<'a> {
    pub is_bonus: bool,
    pub name: String,
    /// Such as `120 words, 231 points`.
    pub totals: String,
    /// Shortest first.
    pub groups: Vec<LengthGroup<'a>>,
}

/// The words of one length, in alphabetical order.
pub(crate) struct LengthGroup<'a> {
    letters: usize,
    /// Such as `3 letters`.
    pub name: String,
    /// Such as `12 words`.
    pub size: String,
    pub words: Vec<Listing<'a>>,
}

/// One word of the answers.
#[derive(Clone, Default)]
pub struct Listing<'a> {
    /// The word as it is printed, with its accents.
    pub text: Cow<'a, str>,
    /// The word as the tiles spell it.
    pub folded: &'a str,
    /// Its points. A worksheet's word has none.
    pub score: Option<u64>,
    /// Whether it is listed apart, after the familiar words.
    pub is_bonus: bool,
    /// The path that the key shows.
    pub path: Trail,
    /// Enough further paths to reach every cell that the word can use. The HTML key needs them to
    /// show the words of one tile.
    pub detours: Vec<Trail>,
    /// Its meaning, which only the HTML key shows.
    pub definition: Option<Cow<'static, str>>,
}

/// A path, with the letters that its blanks and either-or tiles stand for.
#[derive(Clone, Default)]
pub struct Trail {
    /// The cells, from the first letter to the last.
    pub cells: Vec<u32>,
    /// The cell and the letters of each such tile, in the same order.
    pub blanks: Vec<(u32, String)>,
}

impl<'a> AnswerList<'a> {
    /// `words` are best first, which decides among equally long words for the diagrams.
    pub fn new(words: Vec<Listing<'a>>, phrases: &'a Phrasebook) -> Self {
        let mut by_length = [BTreeMap::new(), BTreeMap::new()];
        for word in words {
            let section = &mut by_length[usize::from(word.is_bonus)];
            section.entry(letter_count(word.folded)).or_insert_with(Vec::new).push(word);
        }
        // Bonus words get the diagrams only if there is no familiar word.
        let drawn = &by_length[usize::from(by_length[0].is_empty())];
        let longest = drawn.values().rev().flatten().take(DIAGRAMS).cloned().collect();
        let section = |(groups, is_bonus): (BTreeMap<usize, Vec<Listing<'a>>>, bool)| {
            let group = |(letters, mut words): (usize, Vec<Listing<'a>>)| {
                words.sort_by_key(|word| word.folded);
                let name = phrases.count("letter-count", letters);
                let size = phrases.count("word-count", words.len());
                LengthGroup { letters, name, size, words }
            };
            let totals = totals(groups.values().flatten(), phrases);
            let name = phrases.say(if is_bonus { "bonus-words" } else { "words" });
            Section { is_bonus, name, totals, groups: groups.into_iter().map(group).collect() }
        };
        let sections = by_length.into_iter().zip([false, true]);
        Self {
            sections: sections.filter(|(groups, _)| !groups.is_empty()).map(section).collect(),
            longest,
            phrases,
        }
    }

    fn words(&self) -> impl Iterator<Item = &Listing<'a>> {
        self.sections.iter().flat_map(Section::words)
    }

    /// The words and the points of all sections together.
    pub(crate) fn totals(&self) -> String {
        totals(self.words(), self.phrases)
    }

    /// Whether familiar and bonus words need telling apart.
    pub(crate) fn has_bonus(&self) -> bool {
        self.sections.iter().any(|section| section.is_bonus)
    }

    pub(crate) fn longest_name(&self) -> String {
        self.phrases.say(if self.sections.len() > 1 { "longest-familiar" } else { "longest" })
    }

    /// Explains the table that [`Self::counts`] makes.
    pub(crate) fn counts_caption(&self) -> String {
        self.explanation("counts", "counts-bonus")
    }

    /// Explains what the numbers and the sections of a key mean.
    pub(crate) fn legend(&self) -> String {
        self.explanation("scores", "scores-bonus")
    }

    fn explanation(&self, id: &str, of_bonus: &str) -> String {
        let ids = std::iter::once(id).chain(self.has_bonus().then_some(of_bonus));
        Vec::from_iter(ids.map(|id| self.phrases.say(id))).join(" ")
    }

    /// A table of how many words there are of each length. Each row has its heading first.
    pub(crate) fn counts(&self) -> Vec<Vec<String>> {
        let groups = self.sections.iter().flat_map(|section| &section.groups);
        let mut lengths: Vec<_> = groups.map(|group| group.letters).collect();
        lengths.sort_unstable();
        lengths.dedup();
        let row = |heading: &str, numbers: &[usize], last: String| {
            let cell =
                |&number: &usize| if number == 0 { "–".to_owned() } else { number.to_string() };
            std::iter::once(heading.to_owned())
                .chain(numbers.iter().map(cell))
                .chain([last])
                .collect()
        };
        let mut table = vec![row(&self.phrases.say("letters"), &lengths, self.phrases.say("all"))];
        for section in &self.sections {
            let count = |&letters: &usize| {
                let group = section.groups.iter().find(|group| group.letters == letters);
                group.map_or(0, |group| group.words.len())
            };
            let counts = Vec::from_iter(lengths.iter().map(count));
            table.push(row(&section.name, &counts, section.words().count().to_string()));
        }
        if self.sections.is_empty() {
            table.push(row(&self.phrases.say("words"), &[], "0".to_owned()));
        }
        table
    }
}

impl<'a> Section<'a> {
    fn words(&self) -> impl Iterator<Item = &Listing<'a>> {
        self.groups.iter().flat_map(|group| &group.words)
    }
}

impl Listing<'_> {
    pub(crate) fn score_text(&self) -> String {
        self.score.map(|score| score.to_string()).unwrap_or_default()
    }
}

fn totals<'a>(words: impl Iterator<Item = &'a Listing<'a>>, phrases: &Phrasebook) -> String {
    let (count, score) =
        words.fold((0, 0), |(count, score), word| (count + 1, score + word.score.unwrap_or(0)));
    format!("{}, {}", phrases.count("word-count", count), phrases.count("point-count", score))
}
