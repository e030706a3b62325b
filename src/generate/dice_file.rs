//! Files of dice, which may be padded like a table, and may hold several sets.

use gridlex_base::prelude::*;
use gridlex_base::suspicion::suspect_tile;
use gridlex_lists::literal::{Program, looks_like_source};
use gridlex_lists::table::trim;
use gridlex_lists::{json, without_numbering};

use crate::board::{Board, BoardParser, Cell, is_special};
use crate::error::{Error, Result};
use crate::message::{At, Message, message};
use crate::rules::{LoneQ, Rules};
use crate::text::{Language, letter_count, quote};

const MAX_DICE: usize = 10_000;
const MAX_FACES: usize = 1_000;
/// Fewer dice than this under no heading are a row of a set, not a set.
const SMALLEST_SET: usize = 9;

/// A die's faces, folded.
pub(super) type Faces = Vec<String>;

/// What there is to say about a file.
#[derive(Default)]
pub(super) struct Remarks {
    pub notes: Vec<Message>,
    /// The fault, if English was only assumed, of a face that it would change.
    pub suspicion: Option<Message>,
}

/// Dice that stand together in a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct DiceGroup {
    pub heading: Option<String>,
    pub dice: Vec<Faces>,
    /// How many lines they take.
    lines: usize,
}

impl DiceGroup {
    pub(super) fn of(dice: Vec<Faces>) -> Self {
        Self { dice, ..Self::default() }
    }

    /// Fails if the heading is a word as long as the dice, and these make no square without it.
    fn expect_heading_is_no_die(&self) -> Result<()> {
        let heading = self.heading.as_deref().unwrap_or_default();
        let is_like_a_die = heading.chars().all(char::is_alphabetic)
            && self.dice.iter().any(|die| die.len() == heading.chars().count());
        if is_like_a_die && !is_square(self.dice.len()) {
            return Err(Error::input(format!(
                "{} could be a heading or a die; end a heading with a colon, or write a die in capitals",
                quote(heading)
            )));
        }
        Ok(())
    }

    /// The sets that stand side by side in it, if its lines alone would make one and its dice do not.
    pub(super) fn columns(&self) -> Option<Vec<Self>> {
        let width = self.dice.len() / self.lines.max(1);
        let is_table = self.lines >= SMALLEST_SET
            && is_square(self.lines)
            && !is_square(self.dice.len())
            && width * self.lines == self.dice.len();
        let headings: Vec<_> =
            self.heading.iter().flat_map(|heading| heading.split([',', ';', '\t'])).collect();
        let column = |index: usize| Self {
            heading: headings
                .get(index)
                .filter(|_| headings.len() == width)
                .map(|heading| heading.trim().to_owned()),
            ..Self::of(self.dice[index..].iter().step_by(width).cloned().collect())
        };
        is_table.then(|| (0..width).map(column).collect())
    }
}

fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

/// The file's sets. Unless there are several that could each fill a square, all its dice are one.
pub(super) fn sets(
    text: &str,
    language: Language,
    remarks: &mut Remarks,
) -> Result<Vec<DiceGroup>> {
    let mut groups = groups(&as_lines(text)?, language, remarks)?;
    groups.retain(|group| !group.dice.is_empty());
    let is_set = |group: &DiceGroup| {
        let count = group.dice.len();
        is_square(count) && count >= if group.heading.is_some() { 4 } else { SMALLEST_SET }
    };
    match groups.len() {
        0 => Err(Error::input("there are no dice; write one a line, as in AAEEGN")),
        _ if groups.len() == 1 || groups.iter().all(is_set) => Ok(groups),
        _ => Ok(vec![DiceGroup::of(groups.into_iter().flat_map(|group| group.dice).collect())]),
    }
}

/// Dice in JSON or in a program, rewritten a line each.
fn as_lines(text: &str) -> Result<String> {
    let found = if looks_like_source(text) { Program::scan(text).literals } else { Vec::new() };
    if found.is_empty() {
        return Ok(text.to_owned());
    }
    let mut lines = String::new();
    for literal in found {
        let document = literal.json?;
        let value = json::parse(&document)?;
        let fields = json::object(value)
            .unwrap_or_else(|| vec![json::JsonField { key: literal.name.as_str().into(), value }]);
        for field in fields.iter().filter(|field| json::is_array(field.value)) {
            lines.push_str(&format!("# {}:\n", field.key));
            for die in json::elements(field.value) {
                let faces = json::elements(die).into_iter().map(|face| {
                    format!(
                        "[{}]",
                        json::string(face).filter(|face| !face.is_empty()).unwrap_or(".".into())
                    )
                });
                lines.extend([
                    json::string(die).map_or_else(|| faces.collect(), String::from),
                    "\n".to_owned(),
                ]);
            }
        }
    }
    Ok(lines)
}

fn groups(text: &str, language: Language, remarks: &mut Remarks) -> Result<Vec<DiceGroup>> {
    let is_padding = |c: char| ",;".contains(c) || c.is_whitespace();
    // Where no die mixes its cases, a capitalised word is a heading.
    let is_prose = |line: &str| {
        line.split(|c: char| !c.is_alphabetic()).any(|word| {
            word.len() > 2
                && word.starts_with(char::is_uppercase)
                && word.chars().skip(1).all(char::is_lowercase)
        })
    };
    let has_titles = text.lines().filter(|line| is_prose(line)).count() * 4 <= text.lines().count();
    let is_title = |line: &str, starts_group: bool| {
        is_prose(line) && !is_spaced_die(line) && (starts_group || line.contains(' '))
    };
    let mut groups = vec![DiceGroup::default()];
    let mut count = 0;
    let mut first_padded = None;
    // The group and the line of each heading that only its capitals mark.
    let mut unmarked = Vec::new();
    for (line, number) in text.lines().map(trim).zip(1u64..) {
        let dice = line.trim_end_matches(is_padding);
        let is_comment = line.starts_with("# ") && line.split(' ').any(|word| word.len() > 2);
        let starts_group = groups.last().is_some_and(|group| group.dice.is_empty());
        if dice.is_empty() {
            groups.extend((!starts_group).then(DiceGroup::default));
            continue;
        }
        if is_comment || dice.ends_with(':') || has_titles && is_title(dice, starts_group) {
            let heading = dice.trim_matches([' ', '#', ':']);
            if !is_comment && !dice.ends_with(':') {
                remarks.notes.push(message!(format!(
                    "took line {number}, {}, as a heading",
                    quote(heading)
                )));
                unmarked.push((groups.len(), number));
            }
            groups.push(DiceGroup { heading: Some(heading.to_owned()), ..DiceGroup::default() });
            continue;
        }
        if line.len() > dice.len() {
            first_padded.get_or_insert(number);
        }
        if remarks.suspicion.is_none() {
            let suspicion = suspect_tile(dice).err();
            remarks.suspicion = suspicion.map(|error| error.message().clone().at(At::Line(number)));
        }
        let dice = dice_on(unnumbered(dice)).into_iter().map(|die| faces_of(die, language));
        let dice = dice
            .take(MAX_DICE + 1)
            .collect::<Result<Vec<_>>>()
            .map_err(|error| error.at(At::Line(number)))?;
        count += dice.len();
        if count > MAX_DICE {
            return Err(
                Error::limit(format!("past the limit of {MAX_DICE} dice")).at(At::Line(number))
            );
        }
        groups.extend((dice.len() >= SMALLEST_SET && !starts_group).then(DiceGroup::default));
        let group = groups.last_mut().expect("there is one from the start");
        group.dice.extend(dice);
        group.lines += 1;
    }
    for (index, number) in unmarked {
        groups[index].expect_heading_is_no_die().map_err(|error| error.at(At::Line(number)))?;
    }
    let padded = |line| {
        message!(format!(
            "took the empty cells that end line {line}, and any like it, as padding; write # for a blank face"
        ))
    };
    remarks.notes.extend(first_padded.map(padded));
    Ok(groups)
}

/// As in `Sch Ch A E I O`.
fn is_spaced_die(line: &str) -> bool {
    separate_faces(line).count() >= 4 && separate_faces(line).all(|face| letter_count(face) <= 3)
}

/// Without a leading `1.` or `1,`.
fn unnumbered(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    match rest.strip_prefix([',', ';', '\t', ' ']) {
        Some(rest) if line.starts_with(|c: char| c.is_ascii_digit()) => trim(rest),
        _ => trim(without_numbering(line)),
    }
}

fn dice_on(line: &str) -> Vec<&str> {
    let mut bracketed = false;
    let is_gap = |c: char| {
        bracketed = "[(".contains(c) || bracketed && !"])".contains(c);
        !bracketed && (c.is_whitespace() || ",;/".contains(c))
    };
    let groups: Vec<_> = line.split(is_gap).filter(|group| !group.is_empty()).collect();
    if groups.iter().all(|group| letter_count(group) >= 4) { groups } else { vec![line] }
}

pub(super) fn faces_of(die: &str, language: Language) -> Result<Faces> {
    let list = die.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let die = list.filter(|list| list.contains([' ', ',']) && !list.contains(']')).unwrap_or(die);
    let row = as_row(die, language).map_err(|error| error.at(At::Text(die)))?;
    if row.rows() != 1 || row.columns() > MAX_FACES || row.tiles().has_multipliers() {
        let message =
            format!("{} is no die; give 1 to {MAX_FACES} faces, with no multipliers", quote(die));
        return Err(Error::input(message));
    }
    if let Some(face) = row.tiles().palette().find(|face| is_special(face)) {
        let cause = "a die cannot have an either-or face, or one that only starts or ends a word";
        return Err(Error::input(format!("{}: {cause}; give it plain letters", quote(face))));
    }
    Ok((0..row.columns())
        .map(|column| row.tile(Cell { row: 0, column }).text().to_owned())
        .collect())
}

/// A long face, as in `tion,a,e`, would be doubted on a board unless its size were given.
fn as_row(die: &str, language: Language) -> Result<Board> {
    let row = format!("{die}/");
    Board::parse(&row, language).or_else(|error| {
        let faces = separate_faces(die).count();
        if faces < 2 {
            return Err(error);
        }
        let mut rules = Rules::classic();
        rules.lone_q = Some(LoneQ::Q);
        BoardParser::new(language, &rules).size(1, faces).parse(&row).map_err(|_| error)
    })
}

fn separate_faces(die: &str) -> impl Iterator<Item = &str> {
    die.split([' ', ',', ';', '\t']).filter(|face| !face.is_empty())
}
