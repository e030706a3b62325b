//! What each front end calls an option.

/// The options whose flags are not simply their names with hyphens.
const FLAGS: [(&str, &str); 9] = [
    ("boards", "batch"),
    ("dictionary", "dict"),
    ("guesses", "words"),
    ("language", "lang"),
    ("lone_q", "q"),
    ("paths", "path"),
    ("sheet_language", "sheet-lang"),
    ("show_paths", "paths"),
    ("time_limit", "time"),
];

/// Whose habits a request follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FrontEnd {
    /// The `gridlex` program. It carries on after a bad line of a batch, and sums up its work.
    Program,
    /// The wheel. Results are JSON by default, and the first fault ends a call.
    Python,
    /// The npm package, which does the same in camel case.
    JavaScript,
}

impl FrontEnd {
    /// What a user calls an option: `min-length`, `min_length` or `minLength`. It is also the
    /// option's key in a request.
    pub fn name(self, option: &str) -> String {
        match self {
            Self::Program => match FLAGS.iter().find(|(name, _)| *name == option) {
                Some((_, flag)) => (*flag).to_owned(),
                None => option.replace('_', "-"),
            },
            Self::Python => option.to_owned(),
            Self::JavaScript => {
                let mut words = option.split('_');
                let first = words.next().unwrap_or_default().to_owned();
                words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
            }
        }
    }

    /// How a message shows an option.
    pub(super) fn mention(self, option: &str) -> String {
        match self {
            Self::Program if option == "board" => "the board".to_owned(),
            Self::Program if option == "typed" => "a typed guess".to_owned(),
            Self::Program => format!("--{}", self.name(option)),
            _ => format!("`{}`", self.name(option)),
        }
    }

    pub(super) fn is_program(self) -> bool {
        self == Self::Program
    }
}
