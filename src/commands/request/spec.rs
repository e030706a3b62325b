//! What a front end needs to know of an option to offer it.

use crate::commands::front_end::FrontEnd;

/// What an option's value is. Wherever a file can be given, it is an attachment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// True or false.
    Flag,
    /// A whole number, 0 or more.
    Number,
    /// A number of seconds.
    Seconds,
    /// A string.
    Text,
    /// A string, or a number that stands for its digits.
    Label,
    /// One of [`OptionSpec::choices`].
    Choice,
    /// The side of a square, `[4, 5]` or `"4x5"`.
    Size,
    /// A number, `[120, 160]` or `"120..160"`. Either end may be left open.
    Range,
    /// `[0, 1]` or `"B1"`.
    Cell,
    /// A list of such cells, or their names in one string.
    Path,
    /// Compass points, in a list or in one string.
    Directions,
    /// A board's text, its rows, a result that holds them, or a file.
    Board,
    /// A dictionary, the name of one, a list of words, or a file.
    Words,
    /// The same, or true for the familiar words that are built in.
    Familiar,
    /// The name of a set of dice, each die's faces, or a file.
    Dice,
    /// One of [`OptionSpec::choices`], or a rules file; in a package also its text or its keys.
    Rules,
    /// A file, or in a package the same content as a string or a list.
    File,
}

/// One option of a [`Command`](crate::commands::Command).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OptionSpec {
    /// In the library's words, such as `min_length`. [`FrontEnd::name`] gives a user's.
    pub name: &'static str,
    /// What its value is.
    pub kind: Kind,
    /// The names that it takes, if it is a [`Kind::Choice`] or [`Kind::Rules`].
    pub choices: Vec<&'static str>,
    /// Whether it takes a list of such values.
    pub repeats: bool,
    /// Whether a request must have it.
    pub is_required: bool,
    /// Whether the program takes it by position, and not after a flag.
    pub is_positional: bool,
    /// What the program's help calls its value.
    pub placeholder: Option<&'static str>,
    /// The section of the program's help that it is in.
    pub heading: Option<&'static str>,
    /// Further names that a choice accepts, and help does not show.
    pub aliases: &'static [&'static str],
    /// Whether its value may start with a hyphen, as a flag does.
    pub takes_hyphens: bool,
    doc_comment: &'static str,
    pub(in crate::commands) conflicts: &'static [&'static str],
    is_in_program: bool,
    is_in_packages: bool,
    /// Whether a package's function fills it in itself, and so does not offer it as a keyword.
    is_argument: bool,
}

impl OptionSpec {
    pub(super) fn new(name: &'static str, doc_comment: &'static str, kind: Kind) -> Self {
        Self {
            name,
            kind,
            choices: Vec::new(),
            repeats: false,
            is_required: false,
            is_positional: false,
            placeholder: None,
            heading: None,
            aliases: &[],
            takes_hyphens: false,
            doc_comment,
            conflicts: &[],
            is_in_program: true,
            is_in_packages: true,
            is_argument: false,
        }
    }

    /// What it does. It is empty for an option that help leaves out.
    pub fn help(&self) -> String {
        self.doc_comment.trim().replace('\\', "")
    }

    /// Whether this front end takes it.
    pub fn is_in(&self, front_end: FrontEnd) -> bool {
        if front_end.is_program() { self.is_in_program } else { self.is_in_packages }
    }

    pub(in crate::commands) fn is_keyword(&self) -> bool {
        self.is_in_packages && !self.is_argument
    }

    pub(in crate::commands) fn value(&mut self, placeholder: &'static str) {
        self.placeholder = Some(placeholder);
    }

    /// An option that has a section already stays in it.
    pub(in crate::commands) fn under(&mut self, heading: &'static str) {
        self.heading.get_or_insert(heading);
    }

    pub(in crate::commands) fn also_accepts(&mut self, aliases: &'static [&'static str]) {
        self.aliases = aliases;
    }

    pub(in crate::commands) fn any_text(&mut self) {
        self.takes_hyphens = true;
    }

    pub(in crate::commands) fn excludes(&mut self, options: &'static [&'static str]) {
        self.conflicts = options;
    }

    pub(in crate::commands) fn positional(&mut self, placeholder: &'static str) {
        self.is_positional = true;
        self.value(placeholder);
        self.argument();
    }

    /// The program takes this option of a group by position.
    pub(in crate::commands) fn by_position(&mut self, option: &str) {
        self.is_positional |= self.name == option;
    }

    /// Keeps these options of a group out of the program.
    pub(in crate::commands) fn not_in_program(&mut self, options: &[&str]) {
        self.is_in_program &= !options.contains(&self.name);
    }

    pub(in crate::commands) fn required(&mut self) {
        self.is_required = true;
    }

    pub(in crate::commands) fn argument(&mut self) {
        self.is_argument = true;
    }

    pub(in crate::commands) fn program_only(&mut self) {
        self.is_in_packages = false;
    }

    /// Offers these options of a group in the packages too.
    pub(in crate::commands) fn in_packages(&mut self, options: &[&str]) {
        self.is_in_packages |= options.contains(&self.name);
    }

    pub(in crate::commands) fn packages_only(&mut self) {
        self.is_in_program = false;
    }
}
