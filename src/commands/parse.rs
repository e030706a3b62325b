//! A board as it was read: its notation, and what each tile shows.

use serde_json::json;

use super::command::{Command, Run};
use super::fault::Result;
use super::job::{Content, Job, Outcome};
use super::request::{BoardInput, options};
use super::shared::game::GameOptions;
use super::shared::lexicon::{DictionaryOptions, Lexicon};
use crate::Cell;

pub(super) static COMMAND: Command =
    Command::new::<Parse>("parse", "Read a board without solving it");

options! {
    struct Parse {
        board: BoardInput => argument(),
        game: GameOptions,
        words: DictionaryOptions,
    }
}

impl Run for Parse {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let Lexicon { dictionary, reading } = self.words.load(job)?;
        let game = self.game.settle(Some(&self.board), None, job)?;
        let board = job.main_board(Some(self.board), game.parser(&dictionary), &reading)?;
        let tile = |row, column| {
            let tile = board.tile(Cell { row, column });
            let multipliers = Vec::from_iter(tile.multipliers().split(':').skip(1));
            let face = tile.face(dictionary.language());
            json!({"text": tile.text(), "face": face, "multipliers": multipliers})
        };
        let row = |row| Vec::from_iter((0..board.columns()).map(|column| tile(row, column)));
        let tiles = Vec::from_iter((0..board.rows()).map(row));
        let parsed = json!({"notation": board.to_string(), "tiles": tiles});
        job.answer(Content::Json, [parsed.to_string()])
    }
}
