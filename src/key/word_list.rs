//! A board's words as a key lists them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::message::Count;
use crate::query::Selected;

/// How many of the longest words get a diagram.
pub(super) const DIAGRAMS: usize = 5;

pub(super) struct WordList<'a> {
    /// The familiar words, then any bonus words. A section is never empty.
    pub sections: Vec<Section<'a>>,
    pub longest: Vec<Listing<'a>>,
}

pub(super) struct Section<'a> {
    pub is_bonus: bool,
    /// Shortest first.
    pub groups: Vec<Group<'a>>,
}

/// The words of one length, in order.
pub(super) struct Group<'a> {
    pub letters: usize,
    pub words: Vec<Listing<'a>>,
}

#[derive(Clone)]
pub(super) struct Listing<'a> {
    /// Every real spelling.
    pub text: Cow<'a, str>,
    pub folded: &'a str,
    /// A hidden word has none.
    pub score: Option<u64>,
    pub path: Cow<'a, [u32]>,
    pub definition: Option<Cow<'static, str>>,
}

impl<'a> WordList<'a> {
    /// `words` are best first.
    pub(super) fn new(words: &[Selected<'a>]) -> Self {
        let mut by_length = [BTreeMap::new(), BTreeMap::new()];
        for selected in words {
            by_length[usize::from(selected.is_familiar == Some(false))]
                .entry(selected.word.letters())
                .or_insert_with(Vec::new)
                .push(Listing::new(selected));
        }
        let drawn = &by_length[usize::from(by_length[0].is_empty())];
        let longest = drawn.values().rev().flatten().take(DIAGRAMS).cloned().collect();
        let section = |(groups, is_bonus): (BTreeMap<usize, Vec<Listing<'a>>>, bool)| {
            let group = |(letters, mut words): (usize, Vec<Listing<'a>>)| {
                words.sort_by_key(|word| word.folded);
                Group { letters, words }
            };
            Section { is_bonus, groups: groups.into_iter().map(group).collect() }
        };
        let sections = by_length.into_iter().zip([false, true]);
        Self {
            sections: sections.filter(|(groups, _)| !groups.is_empty()).map(section).collect(),
            longest,
        }
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &Listing<'a>> {
        self.sections.iter().flat_map(Section::words)
    }

    /// For all sections together: `120 words, 231 points`.
    pub(super) fn totals(&self) -> String {
        totals(self.words())
    }

    /// Whether familiar and bonus words need telling apart.
    pub(super) fn has_bonus(&self) -> bool {
        self.sections.iter().any(|section| section.is_bonus)
    }

    pub(super) fn longest_name(&self) -> &'static str {
        if self.sections.len() > 1 { "Longest familiar words" } else { "Longest words" }
    }

    /// What [`Self::counts`] shows.
    pub(super) fn counts_caption(&self) -> String {
        let bonus = if self.has_bonus() {
            " Bonus words are rarer ones, which you need not know."
        } else {
            ""
        };
        format!("The table shows how many words of each length there are to find.{bonus}")
    }

    /// What the numbers and the sections of a key mean.
    pub(super) fn legend(&self) -> String {
        let bonus = if self.has_bonus() { " Bonus words are the rarer ones." } else { "" };
        format!("The number after a word is its score.{bonus}")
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
}

impl<'a> Section<'a> {
    pub(super) fn name(&self) -> &'static str {
        if self.is_bonus { "Bonus words" } else { "Words" }
    }

    pub(super) fn totals(&self) -> String {
        totals(self.words())
    }

    fn words(&self) -> impl Iterator<Item = &Listing<'a>> {
        self.groups.iter().flat_map(|group| &group.words)
    }
}

impl Group<'_> {
    pub(super) fn name(&self) -> String {
        Count::of(self.letters, "letter").to_string()
    }

    pub(super) fn size(&self) -> String {
        Count::of(self.words.len(), "word").to_string()
    }
}

impl<'a> Listing<'a> {
    fn new(Selected { word, definition, .. }: &Selected<'a>) -> Self {
        Self {
            text: if word.spellings().next().is_some() {
                word.spelled().into()
            } else {
                word.text().into()
            },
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

fn totals<'a>(words: impl Iterator<Item = &'a Listing<'a>>) -> String {
    let (count, score) =
        words.fold((0, 0), |(count, score), word| (count + 1, score + word.score.unwrap_or(0)));
    format!("{}, {}", Count::of(count, "word"), Count::of(score, "point"))
}
