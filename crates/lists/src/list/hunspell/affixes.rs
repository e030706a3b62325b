//! An `.aff` file, as far as it decides which words there are.

use std::borrow::Cow;
use std::collections::HashMap;

use encoding_rs::Encoding;
use gridlex_base::error::{Error, Result};
use gridlex_base::message::At;
use gridlex_base::prelude::*;
use gridlex_base::text::{is_invisible, is_mark, quote};

use super::syntax::{Flag, FlagType, HunspellSyntax, numbered_lines};
use crate::encoding;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum AffixSide {
    Prefix,
    #[default]
    Suffix,
}

/// One line of a `PFX` or `SFX` table.
pub(super) struct Affix {
    pub flag: Flag,
    pub side: AffixSide,
    /// Whether it may go with an affix on the other side.
    pub combines: bool,
    strip: String,
    add: String,
    /// What the word must have at this side, from its edge inwards.
    condition: Vec<Class>,
    /// The flags that the longer word gains.
    pub flags: Vec<Flag>,
}

/// The characters allowed in one place.
struct Class {
    members: Vec<char>,
    is_negated: bool,
}

impl Affix {
    /// Writes `word` with this affix into `out`, if it fits.
    #[inline]
    pub(super) fn apply(&self, word: &str, may_strip_all: bool, out: &mut String) -> bool {
        let holds = |chars: &mut dyn Iterator<Item = char>| {
            self.condition.iter().all(|class| {
                chars.next().is_some_and(|c| class.members.contains(&c) != class.is_negated)
            })
        };
        let parts = match self.side {
            AffixSide::Prefix => word
                .strip_prefix(&self.strip)
                .filter(|_| holds(&mut word.chars()))
                .map(|rest| (rest, [&self.add, rest])),
            AffixSide::Suffix => word
                .strip_suffix(&self.strip)
                .filter(|_| holds(&mut word.chars().rev()))
                .map(|rest| (rest, [rest, &self.add])),
        };
        let Some((_, parts)) = parts.filter(|(rest, _)| may_strip_all || !rest.is_empty()) else {
            return false;
        };
        out.clear();
        out.extend(parts);
        true
    }
}

#[derive(Default)]
pub(super) struct Affixes {
    pub syntax: HunspellSyntax,
    tables: HashMap<(AffixSide, Flag), Vec<Affix>>,
    /// The side that may take two affixes.
    pub doubled_side: AffixSide,
    pub may_strip_all: bool,
    pub needs_affix: Option<Flag>,
    pub only_in_compounds: Option<Flag>,
    pub circumfix: Option<Flag>,
    forbidden: Option<Flag>,
    /// Rare words, if they are forbidden too.
    warned: Option<Flag>,
    forbids_warned: bool,
    pub has_compounds: bool,
    /// Whether it has letters beyond ASCII.
    pub has_accents: bool,
    /// From the dictionary's own characters to those that people write, longest first.
    conversions: Vec<(String, String)>,
}

pub(super) fn has(flags: &[Flag], flag: Option<Flag>) -> bool {
    flag.is_some_and(|flag| flags.contains(&flag))
}

fn fields(line: &[u8]) -> Vec<&[u8]> {
    line.split(u8::is_ascii_whitespace).filter(|field| !field.is_empty()).collect()
}

impl Affixes {
    /// The file's own `SET` line outranks `chosen`, which is for every file of a run.
    pub(super) fn parse(file: &[u8], chosen: Option<&'static Encoding>) -> Result<Self> {
        let lines = || numbered_lines(file).map(|(line, number)| (fields(line), number));
        let mut affixes = Self { has_accents: !file.is_ascii(), ..Self::default() };
        affixes.syntax.named_encoding = chosen;
        if file.contains(&0) {
            return Err(Error::input("it holds zero bytes, so it is not text; save it as UTF-8"));
        }
        // Each pass needs what the one before it has found, wherever in the file that stands.
        for (fields, number) in lines() {
            affixes.read_notation(&fields).map_err(|error| error.at(At::Line(number)))?;
        }
        let aliases =
            lines().filter(|(fields, _)| fields.first().is_some_and(|name| *name == b"AF")).skip(1);
        for (fields, _) in aliases {
            let flags = affixes.syntax.flags(fields.get(1).unwrap_or(&&b""[..]));
            affixes.syntax.aliases.push(flags);
        }
        for (fields, number) in lines() {
            affixes.read_setting(&fields).map_err(|error| error.at(At::Line(number)))?;
        }
        let mut table = AffixTable::default();
        for (fields, number) in lines() {
            affixes.read_affix(&fields, &mut table).map_err(|error| error.at(At::Line(number)))?;
        }
        affixes.conversions.sort_by_key(|(from, _)| std::cmp::Reverse(from.len()));
        Ok(affixes)
    }

    fn read_notation(&mut self, fields: &[&[u8]]) -> Result<()> {
        match *fields {
            [b"SET", name, ..] => {
                self.syntax.named_encoding = Some(encoding::named(&String::from_utf8_lossy(name))?)
            }
            [b"FLAG", b"long", ..] => self.syntax.flag_type = FlagType::TwoBytes,
            [b"FLAG", b"num", ..] => self.syntax.flag_type = FlagType::Number,
            [b"FLAG", b"UTF-8", ..] => self.syntax.flag_type = FlagType::Character,
            [b"FLAG", other, ..] => {
                let name = quote(&String::from_utf8_lossy(other));
                return Err(Error::input(format!(
                    "{name} is no type of flag; use long, num or UTF-8"
                )));
            }
            _ => {}
        }
        Ok(())
    }

    fn read_setting(&mut self, fields: &[&[u8]]) -> Result<()> {
        let flag = || self.syntax.flags(fields.get(1)?).first().copied();
        match *fields {
            [b"NEEDAFFIX" | b"PSEUDOROOT", ..] => self.needs_affix = flag(),
            [b"ONLYINCOMPOUND", ..] => self.only_in_compounds = flag(),
            [b"CIRCUMFIX", ..] => self.circumfix = flag(),
            [b"FORBIDDENWORD", ..] => self.forbidden = flag(),
            [b"WARN", ..] => self.warned = flag(),
            [b"FORBIDWARN", ..] => self.forbids_warned = true,
            [b"FULLSTRIP", ..] => self.may_strip_all = true,
            [b"COMPLEXPREFIXES", ..] => self.doubled_side = AffixSide::Prefix,
            [b"COMPOUNDFLAG" | b"COMPOUNDBEGIN" | b"COMPOUNDRULE", ..] => self.has_compounds = true,
            [b"IGNORE", characters, ..] => self.syntax.ignored = self.syntax.text(characters)?,
            [b"OCONV", from, to, ..] if !to.starts_with(b"#") => {
                let conversion = (self.syntax.text(from)?, self.syntax.text(to)?);
                self.conversions.extend(Some(conversion).filter(|(from, _)| !from.is_empty()));
            }
            _ => {}
        }
        Ok(())
    }

    fn read_affix(&mut self, fields: &[&[u8]], table: &mut AffixTable) -> Result<()> {
        let (side, rest) = match fields {
            [b"PFX", rest @ ..] => (AffixSide::Prefix, rest),
            [b"SFX", rest @ ..] => (AffixSide::Suffix, rest),
            _ => return Ok(()),
        };
        let flag = rest.first().and_then(|flag| self.syntax.flags(flag).first().copied());
        let (Some(flag), &[_, strip, add, ref more @ ..]) = (flag, rest) else {
            return Err(Error::input(
                "an affix needs a flag, what to strip and what to add; mend or remove the line",
            ));
        };
        if matches!(strip, b"Y" | b"N")
            && add.iter().all(u8::is_ascii_digit)
            && (table.rows_left == 0 || table.key != Some((side, flag)))
        {
            let rows_left = String::from_utf8_lossy(add).parse().unwrap_or(0);
            *table = AffixTable { key: Some((side, flag)), combines: strip == b"Y", rows_left };
            return Ok(());
        }
        table.rows_left = table.rows_left.saturating_sub(1);
        let mut halves = add.splitn(2, |&byte| byte == b'/');
        let text =
            |bytes: &[u8]| if bytes == b"0" { Ok(String::new()) } else { self.syntax.text(bytes) };
        let mut condition = classes(&self.syntax.text(more.first().unwrap_or(&&b"."[..]))?);
        if side == AffixSide::Suffix {
            condition.reverse();
        }
        let affix = Affix {
            flag,
            side,
            combines: table.combines,
            strip: text(strip)?,
            add: text(halves.next().unwrap_or_default())?,
            condition,
            flags: self.syntax.flags_or_alias(halves.next().unwrap_or_default())?,
        };
        // Such as French l', which would multiply the forms and make none that is a word.
        let spoils = |c: char| {
            c.is_ascii() && !c.is_alphabetic() && !is_mark(c) && !is_invisible(c) || c == '’'
        };
        let is_final = affix.flags.is_empty() || side != self.doubled_side;
        if !(is_final && self.converted(&affix.add).contains(spoils)
            || has(&affix.flags, self.only_in_compounds)
            || self.forbids(&affix.flags))
        {
            self.tables.entry((side, flag)).or_default().push(affix);
        }
        Ok(())
    }

    /// The affixes on one side that any of `flags` names.
    pub(super) fn named_by<'s>(
        &'s self,
        flags: &'s [Flag],
        side: AffixSide,
    ) -> impl Iterator<Item = &'s Affix> {
        flags.iter().filter_map(move |&flag| self.tables.get(&(side, flag))).flatten()
    }

    pub(super) fn forbids(&self, flags: &[Flag]) -> bool {
        has(flags, self.forbidden) || self.forbids_warned && has(flags, self.warned)
    }

    pub(super) fn converted<'w>(&self, mut word: &'w str) -> Cow<'w, str> {
        if !self.conversions.iter().any(|(from, _)| word.contains(from)) {
            return Cow::Borrowed(word);
        }
        let mut converted = String::new();
        while let Some(next) = word.chars().next() {
            let own = &word[..next.len_utf8()];
            let found = self.conversions.iter().find(|(from, _)| word.starts_with(from));
            let (from, to) = found.map_or((own, own), |(from, to)| (from, to));
            converted.push_str(to);
            word = &word[from.len()..];
        }
        Cow::Owned(converted)
    }
}

/// The table of affixes that is being read.
#[derive(Default)]
struct AffixTable {
    key: Option<(AffixSide, Flag)>,
    combines: bool,
    rows_left: usize,
}

/// A condition such as `[^aeiou]y`, a class for each character.
fn classes(condition: &str) -> Vec<Class> {
    let mut chars = condition.chars();
    let next = || {
        Some(match chars.next()? {
            '.' => Class { members: Vec::new(), is_negated: true },
            '[' => {
                let is_negated = chars.as_str().starts_with('^');
                Class {
                    members: chars
                        .by_ref()
                        .skip(is_negated.into())
                        .take_while(|&c| c != ']')
                        .collect(),
                    is_negated,
                }
            }
            c => Class { members: vec![c], is_negated: false },
        })
    };
    std::iter::from_fn(next).collect()
}
