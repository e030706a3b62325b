//! The choices that a message can ask a user to change.

use std::fmt;

/// Something that a user can set. Each front end has its own name for it: a flag, a keyword or a
/// label. It displays as the library's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// Which dictionary is used.
    Dictionary,
    /// `Sources::add`.
    Add,
    /// `Sources::exclude`.
    Exclude,
    /// `ListOptions::language`.
    Language,
    /// `ListOptions::skip_names`.
    SkipNames,
    /// `ListOptions::column`.
    Column,
    /// `TextReader::encoding`.
    Encoding,
    /// `BoardParser::size` or `Recipe::size`.
    Size,
    /// `Rules::min_length`.
    MinLength,
    /// `Rules::lone_q`.
    LoneQ,
    /// `Rules::wrap`.
    Wrap,
    /// Turning `Rules::step_limit` off.
    NoLimit,
    /// `Recipe::dice`.
    Dice,
    /// `Recipe::word_count`.
    WordCount,
    /// `Recipe::score`.
    Score,
    /// `Recipe::longest`.
    Longest,
    /// `Recipe::include`.
    Include,
    /// `Recipe::avoid`.
    Avoid,
    /// `Recipe::family_safe`.
    FamilySafe,
    /// `Recipe::all_tiles`.
    AllTiles,
    /// `Recipe::time_limit`.
    TimeLimit,
    /// `KeyOptions::title`.
    Title,
    /// `TextReader::part`.
    Part,
    /// `ListOptions::read_as`.
    ReadAs,
    /// `ListOptions::most_frequent`.
    MostFrequent,
    /// Reading a board a line, as with `BoardParser::batch`.
    Batch,
    /// `Round::players_in`.
    PlayersIn,
    /// `Query::max_length`.
    MaxLength,
    /// `Query::pattern`.
    Pattern,
    /// `Query::starts`.
    Starts,
    /// `Query::through`.
    Through,
    /// `Query::common`.
    Common,
    /// `Query::only`.
    Only,
    /// `Query::top`.
    Top,
    /// `Query::all_paths`.
    AllPaths,
    /// `Query::tiles`.
    Tiles,
    /// `Query::define`.
    Define,
    /// `Query::hints`.
    Hints,
    /// `Checker::check_path`.
    Path,
    /// `Recipe::shape`.
    Shape,
    /// Which `Rules` are used.
    Rules,
    /// `Recipe::for_children`.
    ForChildren,
    /// `Rules::directions`.
    Directions,
    /// `WorksheetOptions::kind`.
    Kind,
    /// `WorksheetOptions::message`.
    Message,
    /// `WorksheetOptions::span`.
    Span,
    /// `WorksheetOptions::clues`.
    Clues,
    /// `ListOptions::fold`.
    Fold,
    /// `KeyOptions::sheet_language`.
    SheetLanguage,
    /// `Rules::moves`.
    Moves,
    /// `KeyOptions::uncensored`.
    Uncensored,
}

impl Setting {
    /// An identifier that never changes, such as `skip_names`. O(1).
    pub fn name(self) -> &'static str {
        match self {
            Self::Dictionary => "dictionary",
            Self::Add => "add",
            Self::Exclude => "exclude",
            Self::Language => "language",
            Self::SkipNames => "skip_names",
            Self::Column => "column",
            Self::Encoding => "encoding",
            Self::Size => "size",
            Self::MinLength => "min_length",
            Self::LoneQ => "lone_q",
            Self::Wrap => "wrap",
            Self::NoLimit => "no_limit",
            Self::Dice => "dice",
            Self::WordCount => "word_count",
            Self::Score => "score",
            Self::Longest => "longest",
            Self::Include => "include",
            Self::Avoid => "avoid",
            Self::FamilySafe => "family_safe",
            Self::Uncensored => "uncensored",
            Self::AllTiles => "all_tiles",
            Self::TimeLimit => "time_limit",
            Self::Title => "title",
            Self::Part => "part",
            Self::ReadAs => "read_as",
            Self::MostFrequent => "most_frequent",
            Self::Batch => "batch",
            Self::PlayersIn => "players_in",
            Self::MaxLength => "max_length",
            Self::Pattern => "pattern",
            Self::Starts => "starts",
            Self::Through => "through",
            Self::Common => "common",
            Self::Only => "only",
            Self::Top => "top",
            Self::AllPaths => "all_paths",
            Self::Tiles => "tiles",
            Self::Define => "define",
            Self::Hints => "hints",
            Self::Path => "path",
            Self::Shape => "shape",
            Self::Rules => "rules",
            Self::ForChildren => "for_children",
            Self::Directions => "directions",
            Self::Kind => "kind",
            Self::Message => "message",
            Self::Span => "span",
            Self::Clues => "clues",
            Self::Fold => "fold",
            Self::SheetLanguage => "sheet_language",
            Self::Moves => "moves",
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoLimit => f.write_str("turning `step_limit` off"),
            _ => write!(f, "`{}`", self.name()),
        }
    }
}
