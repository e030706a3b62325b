//! Arrays and objects in JavaScript, TypeScript and Python source, rewritten as JSON.
//!
//! It takes what people paste: any quotes, comments, trailing commas, bare keys, tuples and sets,
//! and NumPy's printouts, which have no commas. It runs nothing, so a value must be written out.

use super::quote;
use crate::error::{Error, Result};
use crate::message::At;

const MAX_DEPTH: usize = 16;
const OPENERS: [&str; 12] = [
    "const ", "let ", "var ", "export ", "module.", "import ", "from ", "//", "/*", "'use ",
    "\"use ", "\"\"\"",
];

/// A value that holds at least one string.
pub(crate) struct Literal {
    /// The variable that it is given to, or else its line.
    pub name: String,
    /// With a line break for each in the source.
    pub json: String,
    pub first_line: u64,
}

/// Whether the first line of code in `text` starts as a program or a printed value does.
pub(crate) fn looks_like_source(text: &str) -> bool {
    let Some((first, _)) = super::table::content_lines(text).next() else { return false };
    let after_name = first.trim_start_matches(|c: char| is_name(c) || c == '.');
    OPENERS.iter().any(|opener| first.starts_with(opener))
        || first.starts_with(['[', '{', '('])
        || after_name.trim_start().starts_with('=')
        || after_name.starts_with("([")
        || after_name.starts_with(':') && after_name.contains('=')
}

/// Every literal that is not inside another.
pub(crate) fn literals(text: &str) -> Result<Vec<Literal>> {
    let mut scanner = Scanner { rest: text, json: String::new(), strings: 0 };
    let mut statement = Statement::default();
    let mut found = Vec::new();
    let (mut line, mut counted) = (1, 0);
    // Whether a bracket here would index or call what is before it.
    let mut follows_value = false;
    loop {
        let before = scanner.rest.len();
        scanner.skip_gaps();
        let start = scanner.rest;
        follows_value &= before == start.len();
        let Some(next) = start.chars().next() else { return Ok(found) };
        line += text[counted..text.len() - start.len()].matches('\n').count() as u64;
        counted = text.len() - start.len();
        scanner.json.clear();
        scanner.strings = 0;
        let is_value = match next {
            '[' | '{' | '(' if !follows_value => match scanner.value(0) {
                // One string in round brackets is an argument.
                Some(()) => scanner.strings > usize::from(next == '('),
                None if next != '(' && scanner.strings > 0 => return Err(scanner.fault(text)),
                None => {
                    scanner.rest = &start[1..];
                    false
                }
            },
            '"' | '\'' | '`' => scanner.split_string(),
            _ => {
                statement.note(scanner.name().unwrap_or_else(|| scanner.take(next.len_utf8())));
                false
            }
        };
        follows_value = is_name(next) || matches!(next, ')' | ']');
        if is_value {
            let variable = std::mem::take(&mut statement).variable;
            let name =
                if variable.is_empty() { format!("line {line}") } else { variable.to_owned() };
            let literal =
                Literal { name, json: std::mem::take(&mut scanner.json), first_line: line };
            // Python's `__all__` lists names, not words.
            found.extend((!variable.starts_with("__")).then_some(literal));
        }
    }
}

fn is_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Follows `name: type = …` far enough to know the name.
#[derive(Default)]
struct Statement<'a> {
    variable: &'a str,
    last_name: &'a str,
    is_in_type: bool,
}

impl<'a> Statement<'a> {
    fn note(&mut self, token: &'a str) {
        match token {
            "=" => *self = Self { variable: self.last_name, ..Self::default() },
            ";" => *self = Self::default(),
            ":" => self.is_in_type = true,
            _ if !self.is_in_type && token.starts_with(is_name) => self.last_name = token,
            _ => {}
        }
    }
}

/// Methods that return `None` have found what is no literal, at `rest`.
struct Scanner<'a> {
    rest: &'a str,
    json: String,
    strings: usize,
}

impl<'a> Scanner<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn name(&mut self) -> Option<&'a str> {
        let length = self.rest.find(|c| !is_name(c)).unwrap_or(self.rest.len());
        (length > 0).then(|| self.take(length))
    }

    /// Skips white space and comments, keeping their line breaks.
    fn skip_gaps(&mut self) {
        loop {
            let rest = self.rest;
            let length = match rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
                [b'/', b'*', ..] => rest.find("*/").map_or(rest.len(), |end| end + 2),
                _ => rest
                    .find(|c: char| !c.is_whitespace() && !super::is_invisible(c))
                    .unwrap_or(rest.len()),
            };
            if length == 0 {
                return;
            }
            let gap = self.take(length);
            self.json.extend(gap.matches('\n'));
        }
    }

    fn value(&mut self, depth: usize) -> Option<()> {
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
                    "None" | "null" | "undefined" => "null".to_owned(),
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
        let (mut is_first, mut is_object) = (true, false);
        loop {
            self.skip_gaps();
            if self.eat(closer) {
                self.json.push(if is_object { '}' } else { ']' });
                return Some(());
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
        self.json.push(':');
        self.skip_gaps();
        true
    }

    /// Python marks some strings with a letter.
    fn is_at_string(&self) -> bool {
        self.rest.strip_prefix(['u', 'b', 'r']).unwrap_or(self.rest).starts_with(['"', '\'', '`'])
    }

    fn string(&mut self) -> Option<String> {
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

    /// Skips a string, unless it is split into words, as in `"cat act".split(" ")`.
    fn split_string(&mut self) -> bool {
        let Some(text) = self.string() else {
            // It is not closed, so nothing more on this line can be trusted.
            self.take(self.rest.find('\n').unwrap_or(self.rest.len()));
            return false;
        };
        let call =
            self.rest.trim_start().trim_start_matches(".trim()").trim_start_matches(".strip()");
        if !call.trim_start().starts_with(".split") {
            return false;
        }
        let words: Vec<_> = super::table::pieces(&text).collect();
        self.json = serde_json::to_string(&words).expect("any text is a JSON string");
        !words.is_empty()
    }

    fn fault(&self, text: &str) -> Error {
        let line = 1 + text[..text.len() - self.rest.len()].matches('\n').count() as u64;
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
