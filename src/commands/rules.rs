//! `gridlex rules`

use super::command::{Command, Run};
use super::fault::Result;
use super::job::{Content, Job, Outcome};
use super::request::options;
use super::shared::game::GameOptions;

pub(super) static COMMAND: Command = Command::new::<ShowRules>(
    "rules",
    "Print a game's rules as a file to edit, or check such a file",
)
.with_examples(
    "Examples:
  gridlex rules ruzzle -o house.toml
  gridlex rules big --wrap --min-length 5",
);

options! {
    struct ShowRules {
        game: GameOptions => by_position("rules").not_in_program(&["size", "no_limit"]),
    }
}

impl Run for ShowRules {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let game = self.game.settle(None, None, job)?;
        job.answer(Content::Text, [game.rules.to_toml()])
    }
}
