//! `gridlex tally`

use super::command::{Command, Run};
use super::fault::Result;
use super::job::{Job, Outcome, Usage};
use super::request::{BoardInput, Guesses, Input, Players, options};
use super::shared::game::GameOptions;
use super::shared::guesses::{self, Described};
use super::shared::lexicon::{DictionaryOptions, Lexicon};
use super::shared::style::FormatOption;
use crate::report::{self, terminal::text};
use crate::{ListOptions, PlayersIn, Round};

pub(super) static COMMAND: Command =
    Command::new::<ScoreRound>("tally", "Score a round from several players' lists").with_examples(
        "Examples:
  gridlex tally pers/latg/sine/ters red.txt blue.txt
  gridlex tally board.txt round.csv --keep-shared --format json",
    );

options! {
    struct ScoreRound {
        /// Rows joined by /, a run of letters, or a file
        board: BoardInput => positional("BOARD"),
        /// A list for each player, named by its file; or one table of all: .csv, .tsv, a workbook or -
        players: Players => positional("FILE"),
        /// Let a word score for everyone who found it
        keep_shared: bool,
        /// List obscenities and slurs too among the words that nobody found
        uncensored: bool,
        /// Whether a table has a column for each player, or a player on each row [default: detected]
        players_in: Option<PlayersIn> => value("WHERE"),
        game: GameOptions => under("Board and rules"),
        words: DictionaryOptions => under("Dictionary").in_packages(&["column", "read_as"]),
        format: FormatOption,
    }
}

impl Run for ScoreRound {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let (Lexicon { dictionary, reading }, described) = guesses::load(false, self.words, job)?;
        let game = self.game.settle(Some(&self.board), None, job)?;
        let board = job.main_board(Some(self.board), game.parser(&dictionary), &reading)?;
        let mut round = Round::new().with_cancel(job.cancel());
        round.keep_shared(self.keep_shared);
        round.uncensored(self.uncensored);
        if described == Described::Guesses {
            round.read_lists_as(&reading);
        }
        if let Some(place) = self.players_in {
            round.players_in(place);
        }
        read_players(self.players, &mut round, &reading, job)?;
        job.tell(round.messages());
        let tally = round.tally(&dictionary, game.rules, &board)?;
        let style = self.format.style(job)?;
        match style.terminal() {
            Some(terminal) => job.answer(
                style.content(),
                text::tally(&tally, &board, game.rules.min_length, terminal),
            ),
            None => job.answer(style.content(), report::tally_pieces(style.format(), &tally)),
        }
    }
}

fn read_players(
    players: Players,
    round: &mut Round,
    reading: &ListOptions,
    job: &mut Job,
) -> Result<()> {
    let mut open = |input, label: &str| job.reader(input, label, reading, Usage::Whole);
    match players {
        Players::Table(input) => round.read_table(open(input, "the table")?)?,
        Players::Named(players) => {
            for (name, guesses) in players {
                match guesses {
                    Guesses::File(input) => round.read_player(&name, open(input, &name)?)?,
                    Guesses::Listed(guesses) => round.add_player(&name, &guesses.join("\n"))?,
                }
            }
        }
        Players::Files(files) => {
            let is_alone = files.len() == 1;
            for input in files {
                let name = match &input {
                    Input::Path(path) => {
                        path.file_stem().unwrap_or_default().to_string_lossy().into()
                    }
                    _ => "-".to_owned(),
                };
                match input {
                    Input::Stdin if is_alone => round.read_table(open(input, &name)?)?,
                    _ if is_alone => round.read_only_file(&name, open(input, &name)?)?,
                    _ => round.read_player(&name, open(input, &name)?)?,
                }
            }
        }
    }
    Ok(())
}
