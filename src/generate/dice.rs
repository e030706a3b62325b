//! Sets of dice.

use gridlex_base::prelude::*;
use gridlex_dictionaries::{DICE, NamedDice};
use gridlex_lists::{Parts, TextReader, TextReaderExt, prefer};

use super::dice_file::{self, DiceGroup, Faces, Remarks, faces_of};
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::message::{At, Message};
use crate::text::Language;

/// Room for the most dice that a file may have, at 100 bytes each.
const MAX_FILE_BYTES: usize = 1 << 20;

/// One die for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    /// A file may hold several, of which a board's size picks one.
    sets: Vec<DiceGroup>,
    /// Every die in the order written, for a board that takes them all.
    all: Vec<Faces>,
    notes: Vec<Message>,
    /// The fault, if English was only assumed, of a face that it would change.
    suspicion: Option<Message>,
    language: Language,
    /// The real set that they are, if they were not read from a file.
    origin: Option<&'static NamedDice>,
}

impl Dice {
    /// A real set by name: `classic`, `classic-1976`, `big`, `super-big` or `french`. O(1).
    pub fn named(name: &str, language: Language) -> Option<Self> {
        let set = DICE.iter().find(|set| set.name == name)?;
        let dice = set.faces.split_whitespace().map(|die| faces_of(die, language));
        let dice = dice.collect::<Result<_>>().ok()?;
        Some(Self {
            sets: vec![DiceGroup::of(Vec::clone(&dice))],
            all: dice,
            notes: Vec::new(),
            suspicion: None,
            language,
            origin: Some(set),
        })
    }

    /// The names that [`Self::named`] takes. O(1).
    pub fn names() -> impl Iterator<Item = &'static str> {
        DICE.iter().map(|set| set.name)
    }

    /// Reads a dice file, in linear time. A die is a line, written like a row of a board
    /// (`AAEEGN`, `An Er He In Qu Th`). A line may also hold several dice, as groups of four or
    /// more faces or as bracketed lists. Of several sets, [`TextReader::part`] picks one by its
    /// heading or its number, or else the size of the board does. A file holds up to 1 MiB and
    /// 10,000 dice, of up to 1,000 faces each.
    pub fn read(mut reader: TextReader<'_>, language: Language) -> Result<Self> {
        let text = read_whole(&mut reader)?;
        let mut remarks = Remarks::default();
        let sets =
            dice_file::sets(&text, language, &mut remarks).map_err(|error| reader.named(error))?;
        let all = sets.iter().flat_map(|set| set.dice.clone()).collect();
        let sets = sets[0].columns().unwrap_or(sets);
        let mut sets: Vec<_> = sets.into_iter().zip(1..).collect();
        let parts = reader.parts();
        prefer(&mut sets, |(set, number)| {
            let number = number.to_string();
            parts.include(set.heading.as_ref().unwrap_or(&number)) | parts.include_alias(&number)
        });
        let mut notes = reader.messages();
        notes.extend(remarks.notes.into_iter().map(|note| note.at(At::Input(reader.name()))));
        Ok(Self {
            sets: sets.into_iter().map(|(set, _)| set).collect(),
            all,
            notes,
            suspicion: remarks.suspicion.map(|fault| fault.at(At::Input(reader.name()))),
            language,
            origin: None,
        })
    }

    /// What the user should know about how they were read. O(1).
    pub fn messages(&self) -> &[Message] {
        &self.notes
    }

    /// Fails if the faces were not folded as the dictionary's words are.
    pub(super) fn expect_suit(&self, dictionary: &Dictionary) -> Result<()> {
        if self.language != dictionary.language() {
            let fault = "the dice were read for another language than the dictionary's";
            return Err(Error::input(fault));
        }
        match &self.suspicion {
            Some(fault) if dictionary.assumes_english() => Err(Error::input(fault.clone())),
            _ => Ok(()),
        }
    }

    /// Whether they are a real set that is made for a language other than English.
    pub(super) fn are_for_another_language(&self) -> bool {
        self.origin.is_some_and(|set| set.code != Language::ENGLISH.code())
    }

    /// The dice for a board of this many cells, or of any size.
    pub(super) fn for_cells(&self, cells: Option<usize>) -> Result<Vec<Faces>> {
        if cells == Some(self.all.len()) {
            return Ok(self.all.clone());
        }
        let name = |(set, number): (&DiceGroup, usize)| {
            (set.heading.clone().unwrap_or_else(|| number.to_string()), set.dice.clone())
        };
        let mut sets: Vec<_> = self.sets.iter().zip(1..).map(name).collect();
        prefer(&mut sets, |(_, dice)| Some(dice.len()) == cells);
        let chosen = Parts::default().choose(sets, "sets");
        Ok(chosen.map_err(|error| error.at(At::Part("the dice file")))?.1)
    }
}

/// Refuses a file that is too large as it arrives.
fn read_whole(reader: &mut TextReader<'_>) -> Result<String> {
    let mut bytes = 0;
    reader.read_all(|block| {
        bytes += block.len();
        if bytes > MAX_FILE_BYTES {
            return Err(Error::limit(
                "past the limit of 1 MiB for a dice file; write a die a line",
            ));
        }
        Ok(())
    })
}
