//! Rewrites one value of a program as JSON.

use gridlex_base::error::Error;
use gridlex_base::message::At;
use gridlex_base::prelude::*;
use gridlex_base::text::{is_invisible, quote};

use super::is_name;
use crate::table::pieces;

const MAX_DEPTH: usize = 16;

/// A method returns `None` if the text at `rest` is not a literal.
#[derive(Default)]
pub(super) struct LiteralScanner<'a> {
    pub rest: &'a str,
    pub json: String,
    pub strings: usize,
    /// How many of the strings are keys.
    pub keys: usize,
    /// How many items the outermost brackets hold.
    pub items: usize,
    /// The variables that are spread among them, as in `[...more]`.
    pub spreads: Vec<&'a str>,
}

impl<'a> LiteralScanner<'a> {
    pub(super) fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    pub(super) fn name(&mut self) -> Option<&'a str> {
        let length = self.rest.find(|c| !is_name(c)).unwrap_or(self.rest.len());
        (length > 0).then(|| self.take(length))
    }

    /// Skips white space and comments, keeping their line breaks.
    pub(super) fn skip_gaps(&mut self) {
        loop {
            let rest = self.rest;
            let length = match rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
                [b'/', b'*', ..] => rest.find("*/").map_or(rest.len(), |end| end + 2),
                _ => rest
                    .find(|c: char| !c.is_whitespace() && !is_invisible(c))
                    .unwrap_or(rest.len()),
            };
            if length == 0 {
                return;
            }
            let gap = self.take(length);
            self.json.extend(gap.matches('\n'));
        }
    }

    pub(super) fn value(&mut self, depth: usize) -> Option<()> {
        match self.rest.chars().next().filter(|_| depth < MAX_DEPTH)? {
            '[' => self.items("]", depth),
            '(' => self.items(")", depth),
            '{' => self.items("}", depth),
            _ if self.is_at_string() => self.string().map(|text| self.push_string(&text)),
            _ => {
                let length = self
                    .rest
                    .find(|c| !is_name(c) && !"+-.".contains(c))
                    .unwrap_or(self.rest.len());
                let json = match &self.rest[..length] {
                    "None" | "null" | "undefined" | "NaN" | "nan" | "Infinity" | "-Infinity" => {
                        "null".to_owned()
                    }
                    truth @ ("true" | "false" | "True" | "False") => truth.to_lowercase(),
                    number => number
                        .replace('_', "")
                        .parse()
                        .ok()
                        .filter(|number: &f64| number.is_finite())?
                        .to_string(),
                };
                self.json.push_str(&json);
                self.take(length);
                Some(())
            }
        }
    }

    /// An array, or in braces with keys an object.
    fn items(&mut self, closer: &str, depth: usize) -> Option<()> {
        self.take(1);
        let opening = self.json.len();
        self.json.push('[');
        let mut is_first = true;
        let mut is_object = false;
        loop {
            self.skip_gaps();
            if self.eat(closer) {
                self.json.push(if is_object { '}' } else { ']' });
                return Some(());
            }
            if depth == 0 && self.spread() {
                continue;
            }
            self.json.extend((!is_first).then_some(','));
            let has_key = closer == "}" && self.key();
            if is_first && has_key {
                is_object = true;
                self.json.replace_range(opening..=opening, "{");
            }
            if has_key != is_object {
                return None;
            }
            self.value(depth + 1)?;
            self.skip_gaps();
            self.eat(",");
            is_first = false;
            self.items += usize::from(depth == 0);
        }
    }

    /// Takes a key and its colon, if there is one.
    fn key(&mut self) -> bool {
        let start = self.rest;
        let key = if self.is_at_string() { self.string() } else { self.name().map(str::to_owned) };
        self.rest = self.rest.trim_start_matches(' ');
        let Some(key) = key.filter(|_| self.eat(":")) else {
            self.rest = start;
            return false;
        };
        self.push_string(&key);
        self.keys += 1;
        self.json.push(':');
        self.skip_gaps();
        true
    }

    /// Python marks some strings with a letter.
    pub(super) fn is_at_string(&self) -> bool {
        self.rest.strip_prefix(['u', 'b', 'r']).unwrap_or(self.rest).starts_with(['"', '\'', '`'])
    }

    pub(super) fn string(&mut self) -> Option<String> {
        let quoted = self.rest.trim_start_matches(['u', 'b', 'r']);
        let mark =
            ["\"\"\"", "'''", "\"", "'", "`"].into_iter().find(|mark| quoted.starts_with(mark))?;
        let mut chars = quoted[mark.len()..].chars();
        let mut text = String::new();
        while !chars.as_str().starts_with(mark) {
            match chars.next()? {
                '\n' if mark == "\"" || mark == "'" => return None,
                '\\' => text.extend(escaped(&mut chars)),
                c => text.push(c),
            }
        }
        self.rest = &chars.as_str()[mark.len()..];
        Some(text)
    }

    fn push_string(&mut self, text: &str) {
        self.json.push_str(&serde_json::to_string(text).expect("any text is a JSON string"));
        self.strings += 1;
    }

    /// Whether the string that was just taken is split into words, as in `"cat act".split(" ")`.
    pub(super) fn split(&mut self, text: &str) -> bool {
        let call =
            self.rest.trim_start().trim_start_matches(".trim()").trim_start_matches(".strip()");
        if !call.trim_start().starts_with(".split") {
            return false;
        }
        let words: Vec<_> = pieces(text).collect();
        self.json = serde_json::to_string(&words).expect("any text is a JSON string");
        !words.is_empty()
    }

    /// Takes `...name` or `*name`, if there is one.
    fn spread(&mut self) -> bool {
        let Some(named) = self.rest.strip_prefix("...").or(self.rest.strip_prefix('*')) else {
            return false;
        };
        let named = named.trim_start_matches('*');
        if !named.starts_with(is_name) {
            return false;
        }
        self.rest = named;
        let name = self.name();
        self.spreads.extend(name);
        self.skip_gaps();
        self.eat(",");
        true
    }

    /// For a value that began at `start`, on `first_line`.
    pub(super) fn fault(&self, start: &str, first_line: u64) -> Error {
        let line = first_line + start[..start.len() - self.rest.len()].matches('\n').count() as u64;
        let cause = match self.rest.lines().next() {
            None => "an array or object is not closed; the file may be cut short".to_owned(),
            Some(rest) if rest.starts_with("...") && !rest[3..].starts_with(is_name) => {
                "this array has ... in place of some items; print it in full".to_owned()
            }
            Some(rest) => {
                format!("{} is not a plain value; write each item of the array out", quote(rest))
            }
        };
        Error::input(cause).at(At::Line(line))
    }
}

/// The character that a backslash and what follows stand for.
fn escaped(chars: &mut std::str::Chars) -> Option<char> {
    let kind = chars.next()?;
    let rest = chars.as_str();
    let length = match kind {
        'u' if rest.starts_with('{') => rest.bytes().take(8).position(|byte| byte == b'}')? + 1,
        'x' => 2,
        'u' => 4,
        'U' => 8,
        'n' | 'r' | 't' | '\n' => return Some(' '),
        _ => return Some(kind),
    };
    let code = u32::from_str_radix(rest.get(..length)?.trim_matches(['{', '}']), 16).ok()?;
    *chars = rest[length..].chars();
    Some(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
}
