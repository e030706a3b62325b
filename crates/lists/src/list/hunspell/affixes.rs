//! An `.aff` file, as far as it decides which words there are.

use std::collections::HashMap;

use encoding_rs::Encoding;
use gridlex_base::error::{Error, Result};
use gridlex_base::message::At;
use gridlex_base::prelude::*;
use gridlex_base::text::{Language, is_mark, quote};

use super::conversions::{Conversion, ConversionTable};
use super::directives;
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
    pub keeps_case: bool,
    /// What its `LANG` line says.
    pub language: Option<Language>,
    /// From what people type to the dictionary's own characters.
    pub input: ConversionTable,
    /// From the dictionary's own characters to what people read.
    pub output: ConversionTable,
}

pub(super) fn has(flags: &[Flag], flag: Option<Flag>) -> bool {
    flag.is_some_and(|flag| flags.contains(&flag))
}

fn fields(line: &[u8]) -> Vec<&[u8]> {
    line.split(u8::is_ascii_whitespace).filter(|field| !field.is_empty()).collect()
}

impl Affixes {
    /// The file's own `SET` line outranks `chosen`, which is for every file of a run. Affixes that
    /// make no word under the folding of `language` are left out.
    pub(super) fn parse(
        file: &[u8],
        chosen: Option<&'static Encoding>,
        language: Language,
    ) -> Result<Self> {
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
        affixes.input = affixes.read_conversions(file, b"ICONV")?;
        affixes.output = affixes.read_conversions(file, b"OCONV")?;
        let mut table = AffixTable::default();
        for (fields, number) in lines() {
            let affix = affixes.read_affix(&fields, &mut table);
            let affix = affix.map_err(|error| error.at(At::Line(number)))?;
            if let Some(affix) = affix.filter(|affix| affixes.may_make_words(affix, language)) {
                affixes.tables.entry((affix.side, affix.flag)).or_default().push(affix);
            }
        }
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
            [b"KEEPCASE", ..] => self.keeps_case = true,
            [b"LANG", locale, ..] => self.language = String::from_utf8_lossy(locale).parse().ok(),
            [b"IGNORE", characters, ..] => {
                self.syntax.ignored = self.syntax.text(characters)?;
                refuse_ignored_letters(&self.syntax.ignored)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn read_conversions(&self, file: &[u8], directive: &[u8]) -> Result<ConversionTable> {
        let mut rows = Vec::new();
        for (line, number) in numbered_lines(file) {
            if line.trim_ascii_start().starts_with(directive)
                && let [_, from, to, ..] = fields(line)[..]
                && !to.starts_with(b"#")
            {
                let text =
                    |bytes| self.syntax.text(bytes).map_err(|error| error.at(At::Line(number)));
                rows.push(Conversion::new(&text(from)?, &text(to)?));
            }
        }
        Ok(ConversionTable::new(rows))
    }

    /// The affix on a line, if it has one. Any other line must be one that is known.
    fn read_affix(&self, fields: &[&[u8]], table: &mut AffixTable) -> Result<Option<Affix>> {
        let Some((&name, rest)) = fields.split_first() else { return Ok(None) };
        let flag = rest.first().and_then(|flag| self.syntax.flags(flag).first().copied());
        let side = match (name, table.key) {
            (b"PFX", _) => AffixSide::Prefix,
            (b"SFX", _) => AffixSide::Suffix,
            // Hunspell does not look at the first field of a row, so dictionaries have slips there.
            (_, Some((side, own)))
                if table.rows_left > 0
                    && flag == Some(own)
                    && rest.len() > 2
                    && !name.starts_with(b"#") =>
            {
                side
            }
            _ => return directives::refuse_unknown(name).map(|()| None),
        };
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
            return Ok(None);
        }
        table.rows_left = table.rows_left.saturating_sub(1);
        let mut halves = add.splitn(2, |&byte| byte == b'/');
        let text =
            |bytes: &[u8]| if bytes == b"0" { Ok(String::new()) } else { self.syntax.text(bytes) };
        let mut condition = classes(&self.syntax.text(more.first().unwrap_or(&&b"."[..]))?);
        if side == AffixSide::Suffix {
            condition.reverse();
        }
        let add = text(halves.next().unwrap_or_default())?;
        Ok(Some(Affix {
            flag,
            side,
            combines: table.combines,
            strip: text(strip)?,
            add: self.syntax.without_ignored(add.into()).into_owned(),
            condition,
            flags: self.syntax.flags_or_alias(halves.next().unwrap_or_default())?,
        }))
    }

    fn may_make_words(&self, affix: &Affix, language: Language) -> bool {
        // Such as French l', which would multiply the forms and make none that is a word.
        let spoils = |c: char| {
            let is_symbol = c.is_ascii() && !c.is_alphabetic() || c == '’';
            is_symbol && language.fold(&format!("a{c}a")).is_none()
        };
        let is_final = affix.flags.is_empty() || affix.side != self.doubled_side;
        let is_spoilt = is_final && self.output.convert(&affix.add).contains(spoils);
        !is_spoilt && !has(&affix.flags, self.only_in_compounds) && !self.forbids(&affix.flags)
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

    /// Whether a stem with these flags needs neither an affix nor a compound.
    pub(super) fn stands_alone(&self, flags: &[Flag]) -> bool {
        !has(flags, self.needs_affix) && !has(flags, self.only_in_compounds)
    }
}

/// Marks and punctuation can be left out of a word, but without its letters it is another word.
fn refuse_ignored_letters(ignored: &str) -> Result<()> {
    let is_letter = |&c: &char| (c.is_lowercase() || c.is_uppercase()) && !is_mark(c);
    let letters: String = ignored.chars().filter(is_letter).collect();
    if letters.is_empty() {
        return Ok(());
    }
    Err(Error::input(format!(
        "IGNORE lets the letters {} stand anywhere in a word, which makes endless words; take them \
         out of this line to list the words as they are written",
        quote(&letters)
    )))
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
