//! The bank in the text around a grid.

use gridlex_base::prelude::*;
use gridlex_lists::list::{PageLine, PageMarkup, page_lines};
use gridlex_lists::table::is_among;

use super::paragraph::{JudgedLine, is_clue, judge};
use super::row::Case;
use crate::board::Cell;
use crate::error::Result;
use crate::find::evidence::Evidence;
use crate::find::given::check_count;
use crate::find::search::Searcher;
use crate::message::{Message, message};
use crate::text::quote;

/// So many single words show where the bank is, and the grid is not asked about any more.
const MAX_ASKED_WORDS: usize = 300;
const MAX_NOTES: usize = 5;
/// What heads a key, in the built-in languages.
const KEY_NAMES: &str = "answer answers solution solutions solved corrigé lösung lösungen solución \
    soluciones oplossing oplossingen";

/// The text around a grid. Each part has its lines where they were on the page.
pub(super) struct Surroundings {
    pub above: String,
    pub beside: String,
    pub below: String,
    /// What is under the grid of its key.
    pub key: String,
}

#[derive(Default)]
pub(super) struct Bank {
    pub entries: Vec<BankEntry>,
    pub title: Option<String>,
    pub has_clues: bool,
    pub notes: Vec<Message>,
}

pub(super) struct BankEntry {
    pub text: String,
    /// The index of its line.
    pub line: usize,
    /// In a long bank, only the first entries are known to be.
    pub is_found: bool,
    /// Whether its line has a label, a bullet or other entries, and so cannot be a row.
    pub is_marked: bool,
}

/// The lines on one side of the grid.
struct Side<'a> {
    lines: Vec<JudgedLine<'a>>,
    found: usize,
}

impl Bank {
    pub(super) fn read(text: &Surroundings, searcher: Searcher) -> Result<Self> {
        let [above, beside, mut below, key] =
            [&text.above, &text.beside, &text.below, &text.key].map(|text| page_lines(text));
        let answers =
            Vec::from_iter(if key.is_empty() { &below } else { &key }.iter().filter_map(answer));
        below.retain(|line| answer(line).is_none());
        let evidence = ask([&above, &beside, &below], &answers, searcher)?;
        let key_start = below.iter().position(|line| heads_key(line, &evidence));
        below.truncate(key_start.unwrap_or(below.len()));

        let mut sides = [&above, &beside, &below].map(|lines| Side::new(lines, &evidence));
        sides[0].take_off_title(&evidence);
        let main = (0..3).max_by_key(|&side| sides[side].rank(side > 0)).unwrap_or(2);
        let main_entries = Vec::from_iter(sides[main].entries().cloned());
        let mut bank =
            Self { has_clues: below.iter().chain(&above).any(is_clue), ..Self::default() };
        for (index, side) in sides.iter_mut().enumerate() {
            // A bank beside the grid may run on under it, and one may be split around it.
            let is_new = |entry: &&String| evidence.holds(entry) && !main_entries.contains(entry);
            let counts = index == main && side.rank(index > 0).1
                || index == 1 && main == 2
                || index == 2 && main == 1
                || side.is_mostly_found() && side.entries().take(20).filter(is_new).count() > 1;
            side.lines.iter_mut().filter(|_| !counts).for_each(|line| line.entries.clear());
            bank.add(side, &evidence, counts && index > 0);
        }
        bank.title = sides[0].title();
        let is_key_better =
            bank.entries.is_empty() || answers.iter().any(|(_, text)| evidence.holds(text));
        if bank.found() == 0 && !answers.is_empty() && is_key_better {
            let entry = |(line, text): (usize, String)| BankEntry {
                is_found: evidence.holds(&text),
                text,
                line,
                is_marked: true,
            };
            bank.entries = answers.into_iter().map(entry).collect();
            bank.notes = vec!["took the words from the key".into()];
        }
        check_count(bank.entries.len()).map(|()| bank)
    }

    pub(super) fn found(&self) -> usize {
        self.entries.iter().filter(|entry| entry.is_found).count()
    }

    fn add(&mut self, side: &Side, evidence: &Evidence, tells: bool) {
        for JudgedLine { line, entries, .. } in &side.lines {
            let is_marked = entries.len() > 1 || line.label.is_some() || line.is_punctuated;
            self.entries.extend(entries.iter().map(|text| BankEntry {
                text: text.clone(),
                line: line.number as usize - 1,
                is_found: evidence.holds(text),
                is_marked,
            }));
            let is_plain = matches!(line.markup, PageMarkup::Plain | PageMarkup::Item);
            let is_told_apart = || {
                let could_be_entry =
                    !line.text.contains(' ') && !line.text.eq_ignore_ascii_case("words");
                line.names_a_list() && !could_be_entry
                    || line.text.ends_with(['.', '!', '?', ':', ','])
            };
            let is_doubtful = entries.is_empty() && is_plain && !is_told_apart() && !is_clue(line);
            let is_short = line.label.is_none() && line.text.split(' ').nth(7).is_none();
            let is_joined = |entry: &&String| entry.contains(' ') && !line.cells.contains(entry);
            let phrases = entries
                .iter()
                .filter(|_| !line.is_punctuated && line.label.is_none())
                .filter(is_joined);
            let phrases = Vec::from_iter(phrases.take(MAX_NOTES).map(|phrase| quote(phrase)));
            let note = match &phrases[..] {
                _ if tells && is_doubtful && is_short => {
                    let cause = format!("skipped line {}, {}, ", line.number, quote(&line.text));
                    Some(message!(cause, "as a heading or a remark").warning())
                }
                [] => None,
                _ => Some(message!(
                    "kept as phrases what the grid has in one piece: ",
                    phrases.join(", ")
                )),
            };
            self.notes.extend(note.filter(|_| self.notes.len() < MAX_NOTES));
        }
    }
}

fn ask(
    sides: [&[PageLine]; 3],
    answers: &[(usize, String)],
    searcher: Searcher,
) -> Result<Evidence> {
    let mut asked = Vec::from_iter(answers.iter().map(|(_, text)| text.as_str()));
    for lines in sides {
        let mut words = 0;
        for line in lines {
            asked.extend(line.label.as_deref());
            for cell in &line.cells {
                words += 1;
                asked.extend((words <= MAX_ASKED_WORDS || cell.contains(' ')).then_some(&**cell));
            }
        }
    }
    Evidence::gather(searcher, asked.into_iter())
}

/// The index and the entry of a key's line, such as `frog  A1 B1 C1 D1`.
fn answer(line: &PageLine) -> Option<(usize, String)> {
    let [entry, path] = &line.cells[..] else { return None };
    let is_path = path.split(' ').all(|name| name.parse::<Cell>().is_ok());
    is_path.then(|| (line.number as usize - 1, entry.clone()))
}

/// As in `Answer key:`, and not the entry `SOLUTION`.
fn heads_key(line: &PageLine, evidence: &Evidence) -> bool {
    let name = line.label.as_deref().or(line.cells.first().map(String::as_str)).unwrap_or_default();
    let words = |text: &'_ str| Vec::from_iter(text.split_whitespace().map(str::to_lowercase));
    let is_key_name = |word: &String| is_among(KEY_NAMES, word);
    if line.markup == PageMarkup::Heading {
        return words(&line.text).iter().any(is_key_name);
    }
    let is_apart = line.label.is_some() || line.opens_paragraph && line.cells.len() == 1;
    let is_named = match &words(name)[..] {
        [only] if only == "key" => line.label.is_some(),
        [first, rest @ ..] => is_key_name(first) && rest.len() < 3,
        [] => false,
    };
    is_apart && is_named && !evidence.holds(name)
}

impl<'a> Side<'a> {
    fn new(lines: &'a [PageLine], evidence: &Evidence) -> Self {
        let paragraphs = lines.chunk_by(|_, next| !next.opens_paragraph);
        let mut paragraphs = Vec::from_iter(paragraphs.map(|lines| judge(lines, evidence)));
        let is_whole = |line: &JudgedLine| line.line.cells.iter().all(|cell| evidence.holds(cell));
        let is_lone = |lines: &[JudgedLine]| {
            matches!(lines, [only] if only.line.cells.len() == 1
                && only.line.markup != PageMarkup::Item
                && only.line.label.is_none()
                && only.entries.len() < 4)
        };
        // A line that stands alone is a heading, unless it is written as the entries are.
        let sure = paragraphs.iter().filter(|lines| !is_lone(lines) || is_whole(&lines[0]));
        let mut sure = sure.flatten().filter(|line| line.is_confirmed);
        if let Some(case) = sure.next().map(|line| Case::of(&line.entries[0])) {
            for lines in paragraphs.iter_mut().filter(|it| is_lone(it) && !is_whole(&it[0])) {
                let line = &mut lines[0];
                let is_all_found = line.entries.iter().all(|entry| evidence.holds(entry));
                if !is_all_found && Case::of(&line.line.cells[0]) != case {
                    line.entries.clear();
                }
            }
        }
        let mut side = Self { lines: paragraphs.into_iter().flatten().collect(), found: 0 };
        side.count(evidence);
        side
    }

    fn count(&mut self, evidence: &Evidence) {
        self.found = self.entries().filter(|entry| evidence.holds(entry)).count();
    }

    fn entries(&self) -> impl Iterator<Item = &String> {
        self.lines.iter().flat_map(|line| &line.entries)
    }

    fn is_mostly_found(&self) -> bool {
        4 * self.found >= 3 * self.entries().count().min(MAX_ASKED_WORDS)
    }

    /// How well it would do as the bank, and whether it could be one at all. A lone line above the
    /// grid is far more often a title.
    fn rank(&self, is_after_title: bool) -> (usize, bool) {
        let filled = || self.lines.iter().filter(|line| !line.entries.is_empty());
        let is_list = filled().any(|it| it.line.label.is_some() || it.line.cells.len() > 1);
        let is_bank = self.is_mostly_found() || is_after_title || is_list || filled().count() > 2;
        if is_bank && filled().count() > 0 { (self.found, true) } else { (0, false) }
    }

    /// Leaves out the first line of the page, if it stands apart from a bank that is under it.
    fn take_off_title(&mut self, evidence: &Evidence) {
        let first = self.lines.iter().position(|line| line.line.markup != PageMarkup::Aside);
        let Some([title, rest @ ..]) = first.map(|first| &mut self.lines[first..]) else { return };
        let Some(next) = rest.iter().find(|line| !line.entries.is_empty()) else { return };
        let [cell] = &title.line.cells[..] else { return };
        let is_unlike = Case::of(cell) != Case::of(&next.entries[0]);
        let is_found = title.entries.iter().all(|entry| evidence.holds(entry));
        let is_apart = rest[0].line.opens_paragraph || rest[0].entries.is_empty();
        let is_above_lists = next.entries.len() > 1 && title.entries.len() == 1;
        let is_title = match is_found {
            true => is_apart && (is_unlike || next.line.label.is_some()),
            false => is_apart || is_above_lists,
        };
        if is_title && title.line.label.is_none() && title.entries.len() < 4 {
            title.entries.clear();
            self.count(evidence);
        }
    }

    fn title(&self) -> Option<String> {
        let first = self.lines.iter().find(|line| line.line.markup != PageMarkup::Aside)?;
        let text = first.line.text.as_str();
        let is_heading = first.line.markup == PageMarkup::Heading;
        let is_prompt = text.ends_with([':', '.']) || text.starts_with('(');
        // A worksheet's heading ends with the name of its page.
        let title = text.rsplit_once(" – ").filter(|_| is_heading).map_or(text, |(it, _)| it);
        (first.entries.is_empty() && !is_prompt).then(|| crate::text::one_line(title))
    }
}

/// Whether the line above a grid calls it a key.
pub(super) fn names_key(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.clone().count() < 6 && words.any(|word| is_among(KEY_NAMES, word))
}
