//! Telling a typed list's headings and remarks from its entries.

use super::items::{
    are_entries, clued, has_cells, is_one_word, is_sure_label, labelled, listed, sides,
};
use crate::list::document::{Line, Markup};
use crate::list::forms::is_short_entry;
use crate::list::headings::{is_numbered_title, is_title};
use crate::list::text::is_prose;
use crate::list::text::{bare_word, is_wordlike};
use crate::table::is_comment;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// A list has no more lines of title than this.
const MAX_TITLES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Entries,
    Heading,
    Remark,
    /// A sentence that is indented under an entry, and says what it means.
    Clue,
}

/// What most of a list's lines are like. A heading or a remark is known by being unlike them.
struct Survey<'a> {
    lines: &'a [Line],
    is_bulleted: bool,
    is_lower_case: bool,
    is_short: bool,
    is_bold: bool,
    is_double_spaced: bool,
    has_cells: bool,
    has_labels: bool,
    /// Whether a line's place is enough to show that it is a heading.
    trusts_places: bool,
}

/// The role of each line. Players' guesses may be typed in any way, so for those only the words of a
/// line, and not its place, can show that it holds none.
pub(super) fn roles(lines: &[Line], trusts_places: bool) -> Vec<Role> {
    let is_content =
        |line: &&Line| !matches!(line.markup, Markup::Heading(_) | Markup::Aside | Markup::Code);
    let content = Vec::from_iter(lines.iter().filter(is_content));
    let is_usual = |is_so: &dyn Fn(&Line) -> bool| {
        2 * content.iter().filter(|line| is_so(line)).count() >= content.len()
    };
    let survey = Survey {
        lines,
        is_bulleted: is_usual(&Line::is_item),
        is_lower_case: is_usual(&|line| line.text.starts_with(char::is_lowercase)),
        is_short: is_usual(&|line| line.is_item() || !is_sentence(&line.text)),
        is_bold: is_usual(&|line| line.markup == Markup::Bold),
        is_double_spaced: lines.iter().all(|line| line.gaps == [true; 2]),
        has_cells: is_usual(&|line| {
            !line.is_item() && line.text.trim_end_matches(',').contains(DELIMITERS)
        }),
        has_labels: content.iter().any(|line| labelled(&line.text).is_some()),
        trusts_places,
    };
    let mut roles = Vec::from_iter((0..lines.len()).map(|index| survey.role(index)));
    roles[..survey.title_count()].fill(Role::Heading);
    // Among items, a plain line straight under a remark is the rest of its paragraph.
    for index in (1..lines.len()).filter(|_| survey.is_bulleted) {
        let is_plain = lines[index - 1..=index].iter().all(|line| line.markup == Markup::Plain);
        let runs_on = is_plain && !lines[index].gaps[0] && !is_list_of_words(&lines[index].text);
        if runs_on && roles[index - 1..=index] == [Role::Remark, Role::Entries] {
            roles[index] = Role::Remark;
        }
    }
    mark_prose_sections(lines, &mut roles);
    roles
}

impl Survey<'_> {
    fn role(&self, index: usize) -> Role {
        let line = &self.lines[index];
        let next = self.lines.get(index + 1);
        match line.markup {
            Markup::Heading(_) => Role::Heading,
            Markup::Aside | Markup::Code => Role::Remark,
            _ if line.clue.is_some() || is_comment(&line.text) => Role::Entries,
            Markup::Item if self.heads_items(index) => Role::Heading,
            Markup::Item if self.is_clue(index) => Role::Clue,
            Markup::Item => Role::Entries,
            Markup::Bold if !self.is_bold && is_capitalised(line) && next.is_some() => {
                Role::Heading
            }
            _ if index == 0
                && is_numbered_title(&line.text)
                && next.is_some_and(is_marked_heading) =>
            {
                Role::Heading
            }
            _ if self.is_heading(line, next) => Role::Heading,
            _ if self.is_clue(index) => Role::Clue,
            _ if self.introduces_items(index) || self.is_greeting(index) => Role::Remark,
            _ if self.is_remark(line) => Role::Remark,
            _ => Role::Entries,
        }
    }

    /// Whether an item such as `- Animals` has a list of its own indented under it.
    fn heads_items(&self, index: usize) -> bool {
        let line = &self.lines[index];
        let is_under = |under: &&Line| under.is_item() && under.indent > line.indent;
        let under = Vec::from_iter(self.lines[index + 1..].iter().take_while(is_under).take(2));
        let is_entry = |under: &&Line| are_entries(&listed(&under.text)) && !is_capitalised(under);
        let is_category = is_capitalised(line) && under.len() == 2 && under.iter().all(is_entry);
        !under.is_empty() && (line.text.ends_with(':') || is_sure_label(&line.text) || is_category)
    }

    /// Whether a line of several words stands between a marked heading and the items under it.
    fn introduces_items(&self, index: usize) -> bool {
        let (above, below) = self.lines.split_at(index);
        let text = &below[0].text;
        let is_marked = |line: &&Line| line.markup != Markup::Plain;
        let before = above.iter().rev().take(MAX_TITLES).find(is_marked);
        before.is_some_and(is_marked_heading)
            && below.iter().take(MAX_TITLES + 1).find(is_marked).is_some_and(Line::is_item)
            && self.is_bulleted
            && text.contains(' ')
            && !is_list_of_words(text)
            && labelled(text).is_none()
    }

    /// As in `Dear parents,`, `Good luck!` at the end, or `Thanks,` and the name under it.
    fn is_greeting(&self, index: usize) -> bool {
        let line = &self.lines[index];
        let opens = |line: &Line| {
            let phrase = line.text.strip_suffix(',').filter(|phrase| is_short_entry(phrase));
            line.gaps[0] && is_capitalised(line) && phrase.is_some()
        };
        let is_last = index + 1 == self.lines.len();
        let is_signature = index > 0 && opens(&self.lines[index - 1]);
        let closes = is_signature || line.text.ends_with('!') && is_sentence_case(&line.text);
        let is_unlike =
            self.trusts_places && (self.is_lower_case || self.has_labels) && !self.has_cells;
        is_unlike && is_capitalised(line) && (opens(line) || is_last && closes)
    }

    fn is_clue(&self, index: usize) -> bool {
        let line = &self.lines[index];
        let mut above = self.lines[..index].iter().rev().take(MAX_TITLES + 1);
        let parent = above.find(|above| above.indent < line.indent);
        let is_entry = |parent: &Line| {
            parent.is_item() && is_short_entry(&parent.text) && !is_sure_label(&parent.text)
        };
        parent.is_some_and(is_entry)
            && !is_list_of_words(&line.text)
            && line.text.split(' ').nth(2).is_some()
    }

    fn is_heading(&self, line: &Line, next: Option<&Line>) -> bool {
        let text = line.text.trim_matches(['\t', ',', ';']);
        let has_delimiter = text.contains(DELIMITERS);
        let is_above_items = next.is_some_and(Line::is_item);
        // `Week 1: short vowels` has its words under it, and `Week 1: cat, dog` has them itself.
        if let Some((label, rest)) = sides(text).filter(|(label, _)| is_sure_label(label)) {
            let is_unlabelled = |next: &Line| {
                !is_marked_heading(next)
                    && sides(&next.text).is_none_or(|(other, _)| !is_sure_label(other))
            };
            let is_above_entries = next.is_some_and(is_unlabelled) && !has_delimiter;
            let is_phrase = rest.contains(' ') || rest.starts_with(|c: char| !c.is_lowercase());
            return is_above_items && is_numbered_title(label)
                || is_above_entries && is_phrase
                || labelled(text).is_none() && !has_delimiter;
        }
        let is_unlike_entries = self.is_bulleted || self.is_lower_case;
        let is_subheading = is_title(text)
            && !(text.ends_with('.') && is_sentence(text))
            && (text.contains(char::is_numeric) || is_unlike_entries && text.contains(' '));
        let heads_bullets = self.is_bulleted && is_above_items && is_capitalised(line);
        is_form(text)
            || !has_delimiter
                && clued(text).is_none()
                && (text.ends_with(':') || is_subheading || heads_bullets && !is_sentence(text))
    }

    fn is_remark(&self, line: &Line) -> bool {
        let text = line.text.trim_matches(['_', '*', '(', ')']);
        let starts_as_prose = || is_prose(listed(text).first().unwrap_or(&""));
        let is_row =
            self.has_cells && (has_cells(text) || text.contains(DELIMITERS) && !starts_as_prose());
        if is_row || !text.starts_with(char::is_uppercase) || is_list_of_words(text) {
            return false;
        }
        if clued(text).is_some_and(|(entry, _)| is_short_entry(entry)) {
            // `Note: bring these on Friday` among bare items.
            return self.is_bulleted && labelled(text).is_none() && is_sentence(text);
        }
        let stands_apart = self.is_bulleted || self.is_lower_case && line.gaps == [true; 2];
        if self.trusts_places {
            self.is_short && is_sentence(text) && labelled(text).is_none()
                || stands_apart
                    && is_sentence_case(text)
                    && labelled(text).is_none()
                    && !self.is_double_spaced
        } else {
            let is_told_apart = is_prose(text) || self.is_bulleted && text.ends_with('.');
            self.is_short && is_sentence(text) && is_told_apart && labelled(text).is_none()
        }
    }

    /// How many of the first lines are titles: those above items, or above a gap and unlike the rest.
    fn title_count(&self) -> usize {
        let is_title = |count: &usize| {
            let (titles, rest) = self.lines.split_at(*count);
            let stands_out = |title: &Line| {
                let is_alone = !title.text.trim_end_matches(DELIMITERS).contains(DELIMITERS);
                let is_unlike = title.text.contains(' ') || !rest.iter().any(is_capitalised);
                is_capitalised(title) && is_alone && is_unlike && clued(&title.text).is_none()
            };
            let is_apart = titles[count - 1].gaps[1] && rest[1..].iter().all(|line| !line.gaps[0]);
            let is_above_items = rest.iter().all(Line::is_item)
                && titles
                    .iter()
                    .all(|title| !is_list_of_words(&title.text) && labelled(&title.text).is_none())
                && (self.trusts_places || titles.iter().all(is_capitalised));
            !titles.iter().any(|title| title.is_item() || title.clue.is_some())
                && (is_above_items
                    || self.trusts_places && is_apart && titles.iter().all(stands_out))
        };
        (1..=MAX_TITLES.min(self.lines.len().saturating_sub(2))).find(is_title).unwrap_or(0)
    }
}

/// Under a heading such as "Tips", the items are sentences, where those of most sections are words.
fn mark_prose_sections(lines: &[Line], roles: &mut [Role]) {
    let is_wordy = |line: &Line| {
        let is_definition = clued(&line.text).is_some_and(|(entry, _)| is_one_word(entry));
        line.text.contains(' ')
            && (is_capitalised(line) || line.is_item() && line.text.starts_with(char::is_numeric))
            && !is_list_of_words(&line.text)
            && !is_definition
            && !has_cells(&line.text)
            && labelled(&line.text).is_none()
    };
    let mut sections = vec![Vec::new()];
    for (index, role) in roles.iter().enumerate() {
        match (role, sections.last_mut()) {
            (Role::Entries, Some(section)) => section.push(index),
            (Role::Heading, _) => sections.push(Vec::new()),
            _ => {}
        }
    }
    let is_prose_section = |section: &&Vec<usize>| {
        let is_wordy = |&&index: &&usize| is_wordy(&lines[index]);
        let has_lower_case = |&index: &usize| is_sentence_case(&lines[index].text);
        let wordy = section.iter().filter(is_wordy).count();
        2 * wordy > section.len() && section.iter().filter(is_wordy).any(has_lower_case)
    };
    let entries = sections.iter().flatten().map(|&index| &lines[index]);
    let words = entries.clone().filter(|line| !is_capitalised(line) && !is_wordy(line)).count();
    if 2 * words > entries.count() {
        let prose = sections.iter().filter(is_prose_section).flatten();
        prose.for_each(|&index| roles[index] = Role::Remark);
    }
}

fn is_marked_heading(line: &Line) -> bool {
    matches!(line.markup, Markup::Heading(_))
}

fn is_capitalised(line: &Line) -> bool {
    line.text.trim_start_matches(|c: char| !c.is_alphanumeric()).starts_with(char::is_uppercase)
}

/// As in `Short vowels`, and not `New York`.
fn is_sentence_case(text: &str) -> bool {
    text.split(' ').skip(1).any(|word| word.starts_with(char::is_lowercase))
}

fn is_sentence(text: &str) -> bool {
    let least_words = match text.chars().next_back() {
        Some('.' | ':') => 3,
        Some('!' | '?') => 5,
        _ => 8,
    };
    bare_word(text).split_whitespace().nth(least_words - 1).is_some() && !is_list_of_words(text)
}

/// As in `Cat, dog, ice cream.`, and not `Read, then write each word twice.`
fn is_list_of_words(text: &str) -> bool {
    let items = listed(text.trim_end_matches('.'));
    let words = items.iter().filter(|item| is_wordlike(item)).count();
    items.len() > 1 && are_entries(&items) && 2 * words >= items.len()
}

/// `Name: ____  Date: ____`. A clue may end in a blank too.
fn is_form(text: &str) -> bool {
    let is_label =
        |text: &str| text.trim().is_empty() || is_one_word(text.trim_matches([' ', '\t', ':']));
    text.ends_with("___") && text.split('_').all(is_label)
}
