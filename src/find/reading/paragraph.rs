//! Telling the entries of a paragraph from its headings and instructions.
//!
//! A line of which the grid holds half is part of the bank. One that it does not hold is part of
//! the bank too, and so is reported as missing, unless it is plainly something else.

use gridlex_lists::list::{PageLine, PageMarkup};

use super::row::Case;
use crate::find::evidence::{Evidence, weight};

/// A sentence may well name a few of the words.
const SHARE_OF_A_SENTENCE: f32 = 0.8;
const CONJUNCTIONS: [&str; 7] = ["and", "&", "et", "und", "y", "e", "en"];

/// What one line holds.
pub(super) struct JudgedLine<'a> {
    pub line: &'a PageLine,
    /// It is empty for a heading or a remark.
    pub entries: Vec<String>,
    /// Whether the grid holds half of their letters.
    pub is_confirmed: bool,
}

/// What the lines of a paragraph have in common.
struct Paragraph<'a> {
    evidence: &'a Evidence,
    /// Whether single spaces part its entries.
    is_loose: bool,
    has_columns: bool,
    /// Whether what stands before a colon or a dash is an entry, and the rest its clue.
    has_clues: bool,
    /// Whether it is a label, and the rest are entries.
    has_labels: bool,
}

/// As in `a small pet (3)`.
pub(super) fn is_clue(line: &PageLine) -> bool {
    let lengths = line.text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
    lengths.is_some_and(|(_, it)| it.split([',', '-']).all(|it| it.trim().parse::<u8>().is_ok()))
}

pub(super) fn judge<'a>(lines: &'a [PageLine], evidence: &Evidence) -> Vec<JudgedLine<'a>> {
    let paragraph = Paragraph::survey(lines, evidence);
    let mut judged = Vec::from_iter(lines.iter().map(|line| paragraph.read(line)));
    let first_confirmed = judged.iter().position(|line| line.is_confirmed);
    let last_confirmed = judged.iter().rposition(|line| line.is_confirmed);
    let has_items = judged.iter().any(|it| it.is_confirmed && it.line.markup == PageMarkup::Item);
    let is_prose = first_confirmed.is_none() && lines.iter().any(PageLine::is_sentence);
    let is_whole = |line: &PageLine| line.cells.iter().any(|cell| evidence.holds(cell));
    let are_clues = lines.iter().any(is_clue) && !lines.iter().any(is_whole);
    let opens_as_heading = opens_as_heading(&judged);
    for (index, judged) in judged.iter_mut().enumerate() {
        let line = judged.line;
        let is_among_entries = first_confirmed.is_some_and(|first| first < index)
            && last_confirmed.is_some_and(|last| index < last)
            || has_items && line.markup == PageMarkup::Item;
        // Under an entry, a lone word such as `BANK` is another.
        let could_head =
            first_confirmed.is_none_or(|first| index < first) || line.text.contains(' ');
        let is_heading = || {
            line.markup == PageMarkup::Heading
                || could_head
                    && line.label.is_none()
                    && (line.names_a_list() || line.is_numbered_title())
                || index == 0 && opens_as_heading
        };
        let is_remark = match judged.is_confirmed {
            _ if line.markup == PageMarkup::Aside || are_clues => true,
            true => line.markup == PageMarkup::Heading && judged.entries.len() < 2,
            false if is_among_entries => line.is_sentence() && line.text.ends_with('.'),
            false => is_prose || line.is_sentence() || line.cells.len() == 1 && is_heading(),
        };
        if is_remark {
            judged.entries.clear();
            judged.is_confirmed = false;
        }
    }
    judged
}

/// Whether the first line is one missing entry, and is written unlike those under it.
fn opens_as_heading(lines: &[JudgedLine]) -> bool {
    let [first, rest @ ..] = lines else { return false };
    let Some(cell) = first.line.cells.first() else { return false };
    let is_unlike = |other: &JudgedLine| {
        let case = other.entries.first().map(|entry| Case::of(entry));
        other.line.markup == PageMarkup::Item && first.line.markup != PageMarkup::Item
            || case != Some(Case::of(cell)) && (cell.contains(' ') || case == Some(Case::Upper))
    };
    let mut confirmed = rest.iter().filter(|line| line.is_confirmed).peekable();
    first.line.label.is_none() && confirmed.peek().is_some() && confirmed.all(is_unlike)
}

impl<'a> Paragraph<'a> {
    fn survey(lines: &[PageLine], evidence: &'a Evidence) -> Self {
        let is_run = |line: &&PageLine| match &line.cells[..] {
            [cell] if !line.is_punctuated && cell.contains(' ') && !evidence.holds(cell) => {
                let cut = evidence.cut(cell);
                let is_long = cut.entries.len() > 3 && !line.is_sentence();
                cut.share_found >= 0.5 || is_long && cut.share_found > 0.0
            }
            _ => false,
        };
        let is_set_apart = |line: &&PageLine| {
            line.cells.len() > 1 || line.cells.first().is_some_and(|cell| evidence.holds(cell))
        };
        let is_list = |line: &PageLine| {
            2 * line.cells.iter().filter(|cell| evidence.cut(cell).share_found >= 0.5).count()
                >= line.cells.len().max(1)
        };
        let labelled = || lines.iter().filter_map(|line| Some((line, line.label.as_deref()?)));
        // The last line of several words may well have only one.
        let others = &lines[..lines.len() - 1];
        Self {
            evidence,
            is_loose: lines.iter().filter(is_run).count()
                > others.iter().filter(is_set_apart).count(),
            has_columns: lines.iter().any(|line| line.cells.len() > 1 && !line.is_punctuated),
            has_clues: labelled().any(|(line, label)| evidence.holds(label) && !is_list(line)),
            has_labels: labelled().any(|(line, _)| is_list(line)),
        }
    }

    fn read<'l>(&self, line: &'l PageLine) -> JudgedLine<'l> {
        let mut entries = self.entries(line);
        if let Some(label) = &line.label {
            let is_list = self.share_found(&entries) >= 0.5;
            let is_entry = self.evidence.holds(label) && !line.names_a_list();
            let has_colon = line.text.contains(':');
            let is_label = line.names_a_list() || self.has_labels || entries.len() > 1;
            match is_list {
                _ if entries.is_empty() => {}
                true if is_entry && !has_colon => entries.insert(0, label.clone()),
                true => {}
                false if is_entry || self.has_clues && !line.names_a_list() => {
                    let is_confirmed = is_entry;
                    return JudgedLine { line, entries: vec![label.clone()], is_confirmed };
                }
                false if is_label => {}
                false => entries.clear(),
            }
        }
        let least = if line.is_sentence() { SHARE_OF_A_SENTENCE } else { 0.5 };
        let is_held = |entry: &&String| self.evidence.holds(entry);
        let is_list = entries.len() > 1 && !line.is_sentence() && !line.names_a_list();
        let is_confirmed = self.share_found(&entries) >= least
            || is_list && entries.iter().filter(is_held).any(|entry| weight(entry) > 3);
        JudgedLine { line, entries, is_confirmed }
    }

    fn entries(&self, line: &PageLine) -> Vec<String> {
        let mut entries = Vec::new();
        for (index, cell) in line.cells.iter().enumerate() {
            let is_last = index > 0 && index + 1 == line.cells.len();
            let may_cut = !line.is_punctuated && cell.contains(' ');
            let cut = may_cut.then(|| self.evidence.cut(cell)).filter(|cut| {
                self.is_loose && line.cells.len() == 1 || self.has_columns && cut.share_found == 1.0
            });
            match cut {
                _ if self.evidence.holds(cell) => entries.push(cell.clone()),
                Some(cut) => entries.extend(cut.entries),
                None if is_last && line.is_punctuated => entries.extend(self.joined(cell)),
                None if index == 0 && line.cells.len() > 1 => entries.push(self.unprompted(cell)),
                None => entries.push(cell.clone()),
            }
        }
        if line.is_sentence() && entries.len() == 2 && self.evidence.holds(&entries[0]) {
            // The second cell is the clue of the first.
            entries.retain(|entry| self.evidence.holds(entry) || entry.split(' ').nth(3).is_none());
        }
        entries
    }

    /// The entries that end a list, as in `hen and owl` or `and owl`.
    fn joined(&self, cell: &str) -> Vec<String> {
        let words = Vec::from_iter(cell.split(' '));
        let is_joint = |word: &&str| CONJUNCTIONS.contains(&&*word.to_lowercase());
        let Some(joint) = words[..words.len() - 1].iter().position(is_joint) else {
            return vec![cell.to_owned()];
        };
        let sides = [words[..joint].join(" "), words[joint + 1..].join(" ")];
        match joint == 0 || sides.iter().any(|side| self.evidence.holds(side)) {
            true => sides.into_iter().filter(|side| !side.is_empty()).collect(),
            false => vec![cell.to_owned()],
        }
    }

    /// The entry that opens a list, without the words before it in `Can you find FROG, TOAD`.
    fn unprompted(&self, cell: &str) -> String {
        let words = Vec::from_iter(cell.split(' '));
        let prompt = words.iter().rposition(|word| word.eq_ignore_ascii_case("find"));
        let entry = prompt.map(|last| words[last + 1..].join(" "));
        entry.filter(|entry| self.evidence.holds(entry)).unwrap_or_else(|| cell.to_owned())
    }

    fn share_found(&self, entries: &[String]) -> f32 {
        let held = entries.iter().filter(|entry| self.evidence.holds(entry));
        let all: usize = entries.iter().map(|entry| weight(entry)).sum();
        held.map(|entry| weight(entry)).sum::<usize>() as f32 / all.max(1) as f32
    }
}
