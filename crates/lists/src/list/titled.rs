//! A file of several lists, each with its name: under headings or labels, beside a column of titles,
//! in columns, or under the keys of JSON.

use std::collections::HashMap;

use gridlex_base::error::Result;
use gridlex_base::message::Message;
use unicode_normalization::UnicodeNormalization;

use super::headings::is_title;
use super::phrases::{MAX_PHRASES, Phrase};
use super::{Entry, EntrySink, ListSplitting, ReadOptions, Section, Skipped};
use crate::TextReader;

pub struct TitledList {
    /// From the outermost name to its own, as in `Term 1` and `Week 3`. There may be none.
    pub names: Vec<String>,
    pub phrases: Vec<Phrase>,
}

#[derive(Default)]
struct ListSorter {
    is_one_of_several: bool,
    sections: Vec<Section>,
    /// What the layout last said of the entries to come.
    names: Vec<String>,
    /// The same, without what one row may be typed with and the next not.
    plain_names: Vec<String>,
    id: u64,
    /// By its section, its id and its names, each list's place among the others.
    places: HashMap<(usize, u64, Vec<String>), usize>,
    lists: Vec<TitledList>,
    entries: usize,
}

impl EntrySink for ListSorter {
    fn wants_phrases(&self) -> bool {
        true
    }

    fn wants_lists(&self) -> Option<ListSplitting> {
        let is_split = self.is_one_of_several || self.sections.len() > 1;
        Some(if is_split { ListSplitting::ByTitles } else { ListSplitting::ByAnyGroups })
    }

    fn take_sections(&mut self, sections: Vec<Section>) {
        self.sections = sections;
    }

    fn name_list(&mut self, names: &[&str], id: u64) {
        self.names = names.iter().map(|&name| name.to_owned()).collect();
        let plain =
            |name: &&str| String::from_iter(name.trim_end_matches('.').nfkc()).to_lowercase();
        self.plain_names = names.iter().map(plain).collect();
        self.id = id;
    }

    fn offer(&mut self, entry: Entry) -> Result<Result<(), Skipped>> {
        let Some(phrase) = Phrase::of(entry).filter(|_| self.entries < MAX_PHRASES) else {
            return Ok(Ok(()));
        };
        let above = self.sections.partition_point(|section| section.line <= entry.line);
        let place =
            *self.places.entry((above, self.id, self.plain_names.clone())).or_insert_with(|| {
                let section = self.sections[..above].last().map_or(&[][..], |it| &it.names);
                self.lists.push(TitledList {
                    names: [section, &self.names].concat(),
                    phrases: Vec::new(),
                });
                self.lists.len() - 1
            });
        self.lists[place].phrases.push(phrase);
        self.entries += 1;
        Ok(Ok(()))
    }
}

/// The lists that hold anything, in order, and what there is to say about them. They have at most
/// [`MAX_PHRASES`] entries between them. The input `is_one_of_several` if it is a sheet among others.
pub fn read_lists(
    reader: TextReader<'_>,
    options: &ReadOptions,
    is_one_of_several: bool,
) -> Result<(Vec<TitledList>, Vec<Message>)> {
    let mut sorter = ListSorter { is_one_of_several, ..ListSorter::default() };
    let report = super::read(reader, options, &mut sorter)?;
    for TitledList { names, phrases } in &mut sorter.lists {
        if let [first, second, ..] = &phrases[..]
            && first.line < second.line
            && is_title(&first.text)
        {
            let title = phrases.remove(0).text;
            names.extend(names.is_empty().then_some(title));
        }
    }
    Ok((sorter.lists, report.into_notes()))
}
