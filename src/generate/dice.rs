//! Sets of dice.

use crate::board::{Board, Cell};
use crate::error::{Error, Result};
use crate::message::At;
use crate::text::table::trim;
use crate::text::{Language, TextReader, quote};

const SETS: [(&str, &str); 4] = [
    (
        "classic",
        "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu ehrtvw \
         eiosst elrtty himnqu hlnnrz",
    ),
    (
        "classic-1976",
        "aaciot abilty abjmoq acdemp acelrs adenvz ahmors bfiorx denosw dknotu eefhiy egintv \
         egkluy ehinps elpstu gilruw",
    ),
    (
        "big",
        "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccnstw ceiilt ceilpt \
         ceipst ddlnor dhhlor dhhnot dhlnor eiiitt emottt ensssu fiprsy gorrvw hiprry nootuw ooottu",
    ),
    (
        "super-big",
        "aaafrs aaeeee aaeeoo aafirs abdeio adennn aeeeem aeegmu aegmnn aeilmn aeinou afirsy \
         [an][er][he][in][qu][th] bbjkxz ccenst cddlnn ceiitt ceipst cfgnuy ddhnot dhhlor dhhnow \
         dhlnor ehilrs eiilst eilpst eio### emottt ensssu gorrvw hirstv hoprst iprsyy jkqwxz \
         nootuw ooottu",
    ),
];

const MAX_DICE: usize = 10_000;
const MAX_FACES: usize = 1_000;

/// One die for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    /// Each die's faces, folded.
    pub(super) faces: Vec<Vec<String>>,
    pub(super) language: Language,
}

impl Dice {
    /// A real set by name: `classic`, `classic-1976`, `big` or `super-big`. O(1).
    pub fn named(name: &str, language: Language) -> Option<Self> {
        let (_, dice) = SETS.iter().find(|(known, _)| *known == name)?;
        let faces =
            dice.split(' ').map(|die| faces_of(die, language)).collect::<Result<_>>().ok()?;
        Some(Self { faces, language })
    }

    /// The names that [`Self::named`] takes. O(1).
    pub fn names() -> impl Iterator<Item = &'static str> {
        SETS.iter().map(|&(name, _)| name)
    }

    /// Reads a dice file, in linear time. A die is a line, written like a row of a board
    /// (`AAEEGN`, `An Er He In Qu Th`). A line may also hold several dice, as groups of four or
    /// more faces or as bracketed lists.
    pub fn read(mut reader: TextReader<'_>, language: Language) -> Result<Self> {
        let (text, mut faces) = (reader.read_list()?, Vec::new());
        let is_comment =
            |line: &str| line.starts_with("# ") && line.split(' ').any(|word| word.len() > 2);
        for (line, number) in text.lines().map(trim).zip(1u64..) {
            if line.chars().all(|c| ",;".contains(c)) || is_comment(line) {
                continue;
            }
            let placed = |error: Error| error.at(At::Line(number)).at(At::Input(reader.name()));
            for die in dice_on(line) {
                faces.push(faces_of(die, language).map_err(placed)?);
                if faces.len() > MAX_DICE {
                    return Err(placed(Error::limit(format!("past the limit of {MAX_DICE} dice"))));
                }
            }
        }
        if faces.is_empty() {
            return Err(Error::input("there are no dice; write one a line, as in AAEEGN")
                .at(At::Input(reader.name())));
        }
        Ok(Self { faces, language })
    }

    /// The real set for a board of this size, if there is one.
    pub(super) fn usual(rows: usize, columns: usize, language: Language) -> Option<Self> {
        let name = match (rows, columns) {
            (4, 4) => "classic",
            (5, 5) => "big",
            (6, 6) => "super-big",
            _ => return None,
        };
        Self::named(name, language).filter(|_| language == Language::ENGLISH)
    }
}

fn dice_on(line: &str) -> Vec<&str> {
    let mut bracketed = false;
    let is_gap = |c: char| {
        bracketed = c == '[' || bracketed && c != ']';
        !bracketed && (c.is_whitespace() || ",;/".contains(c))
    };
    let groups: Vec<_> = line.split(is_gap).filter(|group| !group.is_empty()).collect();
    if groups.iter().all(|group| group.chars().count() >= 4) { groups } else { vec![line] }
}

fn faces_of(die: &str, language: Language) -> Result<Vec<String>> {
    let list = die.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let die = list.filter(|list| list.contains([' ', ',']) && !list.contains(']')).unwrap_or(die);
    let row =
        Board::parse(&format!("{die}/"), language).map_err(|error| error.at(At::Text(die)))?;
    if row.rows() != 1 || row.columns() > MAX_FACES || row.tiles().has_multipliers() {
        let message =
            format!("{} is no die; give 1 to {MAX_FACES} faces, with no multipliers", quote(die));
        return Err(Error::input(message));
    }
    Ok((0..row.columns())
        .map(|column| row.tile(Cell { row: 0, column }).text().to_owned())
        .collect())
}
