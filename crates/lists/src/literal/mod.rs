//! Arrays and objects in JavaScript, TypeScript and Python source, rewritten as JSON.
//!
//! It takes what people paste: any quotes, comments, trailing commas, bare keys, tuples and sets,
//! and NumPy's printouts, which have no commas. It runs nothing, so a value must be written out.

mod scanner;

use gridlex_base::error::Result;

use self::scanner::LiteralScanner;

const OPENERS: [&str; 12] = [
    "const ", "let ", "var ", "export ", "module.", "import ", "from ", "//", "/*", "'use ",
    "\"use ", "\"\"\"",
];
/// What joins one array to another.
const JOINERS: [&str; 3] = ["+", "|", ".concat("];
/// What adds one item to an array or a set.
const ADDERS: [&str; 5] = [".push(", ".unshift(", ".append(", ".add(", ".insert("];
/// Braces that go wrong after no more items than this hold settings or code, not a list.
const MAX_SETTINGS: usize = 4;

/// The values that a program spells out.
#[derive(Default)]
pub struct Program<'a> {
    /// The outermost literals.
    pub literals: Vec<Literal>,
    /// A variable, and another that is spread into it or joined to it.
    pub uses: Vec<(String, &'a str)>,
    /// The first string that looks like an item but is in no literal, and its line.
    pub stray: Option<(String, u64)>,
}

/// A value that holds at least one string.
pub struct Literal {
    /// The variable that it is given to, or else its line.
    pub name: String,
    /// With a line break for each in the source. It is an error if only a part is written out.
    pub json: Result<String>,
    pub first_line: u64,
}

/// Whether the first line of code in `text` starts as a program or a printed value does.
pub fn looks_like_source(text: &str) -> bool {
    let Some((first, _)) = super::table::content_lines(text).next() else { return false };
    let after_name = first.trim_start_matches(|c: char| is_name(c) || c == '.');
    OPENERS.iter().any(|opener| first.starts_with(opener))
        || first.starts_with(['[', '{', '('])
        || after_name.trim_start().starts_with('=')
        || after_name.starts_with("([")
        || after_name.starts_with(':') && after_name.contains('=')
}

impl<'a> Program<'a> {
    pub fn scan(text: &'a str) -> Self {
        let mut program = Self::default();
        let mut scanner = LiteralScanner { rest: text, ..LiteralScanner::default() };
        let mut statement = Statement::default();
        let mut line = 1;
        let mut counted = 0;
        // Whether a bracket here would index or call what is before it.
        let mut follows_value = false;
        loop {
            let length = scanner.rest.len();
            scanner.skip_gaps();
            let start = scanner.rest;
            follows_value &= length == start.len();
            let Some(next) = start.chars().next() else { return program };
            let before = &text[..text.len() - length];
            line += text[counted..text.len() - start.len()].matches('\n').count() as u64;
            counted = text.len() - start.len();
            scanner = LiteralScanner { rest: start, ..LiteralScanner::default() };
            let json = match next {
                '[' | '{' | '(' if !follows_value => bracketed(&mut scanner, line),
                '"' | '\'' | '`' => program.string(&mut scanner, before, line),
                _ => {
                    let token = scanner.name().unwrap_or_else(|| scanner.take(next.len_utf8()));
                    let is_joined = JOINERS.iter().any(|joiner| before.ends_with(joiner))
                        || starts_with_joiner(scanner.rest);
                    if is_name(next) && is_joined && !statement.variable.is_empty() {
                        program.uses.push((statement.variable.to_owned(), token));
                    }
                    statement.note(token);
                    None
                }
            };
            follows_value = is_name(next) || matches!(next, ')' | ']');
            let Some(json) = json else { continue };
            let variable = statement.variable;
            if !starts_with_joiner(scanner.rest) {
                statement = Statement::default();
            }
            let name =
                if variable.is_empty() { format!("line {line}") } else { variable.to_owned() };
            program.uses.extend(scanner.spreads.iter().map(|&spread| (name.clone(), spread)));
            // Python's `__all__` lists names, not words.
            let literal = Literal { name, json, first_line: line };
            program.literals.extend((!variable.starts_with("__")).then_some(literal));
        }
    }

    /// Takes a string, which is a literal only if it is split into words.
    fn string(
        &mut self,
        scanner: &mut LiteralScanner,
        before: &str,
        line: u64,
    ) -> Option<Result<String>> {
        let Some(text) = scanner.string() else {
            // It is not closed, so nothing more on this line can be trusted.
            scanner.take(scanner.rest.find('\n').unwrap_or(scanner.rest.len()));
            return None;
        };
        if scanner.split(&text) {
            return Some(Ok(std::mem::take(&mut scanner.json)));
        }
        let after = scanner.rest.trim_start();
        let is_item = ADDERS.iter().any(|adder| before.ends_with(adder))
            || before.ends_with(',') && after.starts_with([',', ']']);
        if is_item
            && self.stray.is_none()
            && text.chars().all(char::is_alphabetic)
            && !text.is_empty()
        {
            self.stray = Some((text, line));
        }
        None
    }
}

/// Takes the value in brackets. If there is none it takes the opening bracket alone.
fn bracketed(scanner: &mut LiteralScanner, line: u64) -> Option<Result<String>> {
    let start = scanner.rest;
    let is_round = start.starts_with('(');
    if scanner.value(0).is_some() {
        // One string in round brackets is an argument.
        let is_literal = scanner.strings > usize::from(is_round) || !scanner.spreads.is_empty();
        return is_literal.then(|| Ok(std::mem::take(&mut scanner.json)));
    }
    let is_data =
        start[1..].trim_start().starts_with(['"', '\'']) && scanner.strings > scanner.keys;
    let is_list = start.starts_with('[')
        || is_data
        || scanner.items > MAX_SETTINGS
        || scanner.rest.is_empty();
    if is_list && scanner.strings > 0 {
        return Some(Err(scanner.fault(start, line)));
    }
    scanner.rest = &start[1..];
    None
}

fn starts_with_joiner(text: &str) -> bool {
    let text = text.trim_start();
    // In `more += …` the name is given a value, and is no part of the one before.
    JOINERS
        .iter()
        .any(|joiner| text.strip_prefix(joiner).is_some_and(|rest| !rest.starts_with('=')))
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
