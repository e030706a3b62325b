//! The choices that a message can ask a user to change.

use std::fmt;

macro_rules! settings {
    ($($(#[$doc:meta])+ $variant:ident => $name:literal,)+) => {
        /// Something that a user can set. Each front end has its own name for it: a flag, a keyword
        /// or a label. It displays as the library's.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Setting {
            $($(#[$doc])+ $variant,)+
        }

        impl Setting {
            /// An identifier that never changes, such as `skip_names`. O(1).
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }
    };
}

settings! {
    /// Which dictionary is used.
    Dictionary => "dictionary",
    /// `Sources::add`.
    Add => "add",
    /// `Sources::exclude`.
    Exclude => "exclude",
    /// `ListOptions::language`.
    Language => "language",
    /// `ListOptions::skip_names`.
    SkipNames => "skip_names",
    /// `ListOptions::column`.
    Column => "column",
    /// `TextReader::encoding`.
    Encoding => "encoding",
    /// `BoardParser::size` or `Recipe::size`.
    Size => "size",
    /// `Rules::min_length`.
    MinLength => "min_length",
    /// `Rules::lone_q`.
    LoneQ => "lone_q",
    /// `Rules::wrap`.
    Wrap => "wrap",
    /// Turning `Rules::step_limit` off.
    NoLimit => "no_limit",
    /// `Recipe::dice`.
    Dice => "dice",
    /// `Recipe::word_count`.
    WordCount => "word_count",
    /// `Recipe::score`.
    Score => "score",
    /// `Recipe::longest`.
    Longest => "longest",
    /// `Recipe::include`.
    Include => "include",
    /// `Recipe::avoid`.
    Avoid => "avoid",
    /// `Recipe::family_safe`.
    FamilySafe => "family_safe",
    /// `Recipe::all_tiles`.
    AllTiles => "all_tiles",
    /// `Recipe::time_limit`.
    TimeLimit => "time_limit",
    /// `KeyOptions::title`.
    Title => "title",
    /// `TextReader::part`.
    Part => "part",
    /// `ListOptions::read_as`.
    ReadAs => "read_as",
    /// `ListOptions::most_frequent`.
    MostFrequent => "most_frequent",
    /// Reading a board a line, as with `BoardParser::batch`.
    Batch => "batch",
    /// `Round::players_in`.
    PlayersIn => "players_in",
    /// `Query::max_length`.
    MaxLength => "max_length",
    /// `Query::pattern`.
    Pattern => "pattern",
    /// `Query::starts`.
    Starts => "starts",
    /// `Query::through`.
    Through => "through",
    /// `Query::common`.
    Common => "common",
    /// `Query::only`.
    Only => "only",
    /// `Query::top`.
    Top => "top",
    /// `Query::all_paths`.
    AllPaths => "all_paths",
    /// `Query::tiles`.
    Tiles => "tiles",
    /// `Query::define`.
    Define => "define",
    /// `Query::hints`.
    Hints => "hints",
    /// `Checker::check_path`.
    Path => "path",
    /// `Recipe::shape`.
    Shape => "shape",
    /// Which `Rules` are used.
    Rules => "rules",
    /// `Recipe::for_children`.
    ForChildren => "for_children",
    /// `Rules::directions`.
    Directions => "directions",
    /// `WorksheetOptions::kind`.
    Kind => "kind",
    /// `WorksheetOptions::message`.
    Message => "message",
    /// `WorksheetOptions::span`.
    Span => "span",
    /// `WorksheetOptions::clues`.
    Clues => "clues",
    /// `ListOptions::fold`.
    Fold => "fold",
    /// `KeyOptions::sheet_language`.
    SheetLanguage => "sheet_language",
    /// `Rules::moves`.
    Moves => "moves",
    /// `KeyOptions::uncensored`.
    Uncensored => "uncensored",
    /// The lowest score of a `Proof`.
    AtLeast => "at_least",
    /// `Proof::shard`.
    Shard => "shard",
    /// `WorksheetOptions::level`.
    Level => "level",
    /// `WorksheetOptions::pick`.
    Pick => "pick",
    /// `KeyOptions::paper`.
    Paper => "paper",
    /// `KeyOptions::gutter`.
    Gutter => "gutter",
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoLimit => f.write_str("turning `step_limit` off"),
            _ => write!(f, "`{}`", self.name()),
        }
    }
}
