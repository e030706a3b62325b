//! A board's words as a key lists them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::phrases::Phrases;
use crate::dictionary::Dictionary;
use crate::query::Selected;
use crate::search::Word;

/// How many of the longest words get a diagram.
pub(super) const DIAGRAMS: usize = 5;

pub(super) struct WordList<'a> {
    /// The familiar words, then any bonus words. A section is never empty.
    pub sections: Vec<Section<'a>>,
    pub longest: Vec<Listing<'a>>,
    phrases: &'static Phrases,
}

pub(super) struct Section<'a> {
    pub is_bonus: bool,
    pub name: String,
    /// `120 words, 231 points`.
    pub totals: String,
    /// Shortest first.
    pub groups: Vec<Group<'a>>,
}

/// The words of one length, in order.
pub(super) struct Group<'a> {
    letters: usize,
    /// `3 letters`, and `12 words`.
    pub name: String,
    pub size: String,
    pub words: Vec<Listing<'a>>,
}

#[derive(Clone)]
pub(super) struct Listing<'a> {
    /// Its real spellings.
    pub text: Cow<'a, str>,
    pub folded: &'a str,
    /// A hidden word has none.
    pub score: Option<u64>,
    pub path: Cow<'a, [u32]>,
    pub definition: Option<Cow<'static, str>>,
}

impl<'a> WordList<'a> {
    /// `words` are best first.
    pub(super) fn new(
        words: &[Selected<'a>],
        common: Option<&Dictionary>,
        phrases: &'static Phrases,
    ) -> Self {
        let mut by_length = [BTreeMap::new(), BTreeMap::new()];
        for selected in words {
            by_length[usize::from(selected.is_familiar == Some(false))]
                .entry(selected.word.letters())
                .or_insert_with(Vec::new)
                .push(Listing::new(selected, common));
        }
        let drawn = &by_length[usize::from(by_length[0].is_empty())];
        let longest = drawn.values().rev().flatten().take(DIAGRAMS).cloned().collect();
        let section = |(groups, is_bonus): (BTreeMap<usize, Vec<Listing<'a>>>, bool)| {
            let group = |(letters, mut words): (usize, Vec<Listing<'a>>)| {
                words.sort_by_key(|word| word.folded);
                let (name, size) = (
                    phrases.count("letter-count", letters),
                    phrases.count("word-count", words.len()),
                );
                Group { letters, name, size, words }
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

    pub(super) fn words(&self) -> impl Iterator<Item = &Listing<'a>> {
        self.sections.iter().flat_map(Section::words)
    }

    /// For all sections together.
    pub(super) fn totals(&self) -> String {
        totals(self.words(), self.phrases)
    }

    /// Whether familiar and bonus words need telling apart.
    pub(super) fn has_bonus(&self) -> bool {
        self.sections.iter().any(|section| section.is_bonus)
    }

    pub(super) fn longest_name(&self) -> String {
        self.phrases.say(if self.sections.len() > 1 { "longest-familiar" } else { "longest" })
    }

    /// What [`Self::counts`] shows.
    pub(super) fn counts_caption(&self) -> String {
        self.explanation("counts", "counts-bonus")
    }

    /// What the numbers and the sections of a key mean.
    pub(super) fn legend(&self) -> String {
        self.explanation("scores", "scores-bonus")
    }

    fn explanation(&self, id: &str, of_bonus: &str) -> String {
        let ids = std::iter::once(id).chain(self.has_bonus().then_some(of_bonus));
        Vec::from_iter(ids.map(|id| self.phrases.say(id))).join(" ")
    }

    /// A table of how many words there are of each length. Each row has its heading first.
    pub(super) fn counts(&self) -> Vec<Vec<String>> {
        let groups = self.sections.iter().flat_map(|section| &section.groups);
        let mut lengths: Vec<_> = groups.map(|group| group.letters).collect();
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
                let group = section.groups.iter().find(|group| group.letters == letters);
                group.map_or(0, |group| group.words.len())
            };
            row(
                &section.name,
                lengths.iter().map(count).collect(),
                section.words().count().to_string(),
            )
        });
        let none = self
            .sections
            .is_empty()
            .then(|| row(&self.phrases.say("words"), Vec::new(), "0".to_owned()));
        std::iter::once(row(&self.phrases.say("letters"), lengths.clone(), self.phrases.say("all")))
            .chain(counts)
            .chain(none)
            .collect()
    }
}

impl<'a> Section<'a> {
    fn words(&self) -> impl Iterator<Item = &Listing<'a>> {
        self.groups.iter().flat_map(|group| &group.words)
    }
}

impl<'a> Listing<'a> {
    fn new(Selected { word, definition, .. }: &Selected<'a>, common: Option<&Dictionary>) -> Self {
        Self {
            text: spelled(word, common),
            folded: word.text(),
            score: Some(word.score()),
            path: word.cells().into(),
            definition: definition.clone(),
        }
    }

    pub(super) fn score_text(&self) -> String {
        self.score.map(|score| score.to_string()).unwrap_or_default()
    }
}

/// A familiar word goes without the rare spellings of its letters: `rit`, and not `rit/rît`.
fn spelled<'a>(word: &Word<'a>, common: Option<&Dictionary>) -> Cow<'a, str> {
    let mut spellings = Vec::from_iter(word.spellings());
    if let Some(common) = common.filter(|_| spellings.len() > 1)
        && let Ok(Some(rank)) = common.rank(word.text())
    {
        let familiar = Vec::from_iter(common.spellings_of(rank, word.text()));
        let is_familiar = |spelling: &&str| {
            familiar.contains(spelling) || familiar.is_empty() && *spelling == word.text()
        };
        if spellings.iter().any(is_familiar) {
            spellings.retain(is_familiar);
        }
    }
    if spellings.is_empty() { word.text().into() } else { spellings.join("/").into() }
}

fn totals<'a>(words: impl Iterator<Item = &'a Listing<'a>>, phrases: &Phrases) -> String {
    let (count, score) =
        words.fold((0, 0), |(count, score), word| (count + 1, score + word.score.unwrap_or(0)));
    format!("{}, {}", phrases.count("word-count", count), phrases.count("point-count", score))
}
