//! Verdicts on guesses, on paths and on a round.

use gridlex::report::{self, VerdictWriter};
use gridlex::{Cell, Checker, ListOptions, Round, split_guesses, split_lines};
use serde_json::value::RawValue;

use crate::fault::Result;
use crate::options::output;
use crate::{Call, Output};

const GUESSES: &str = "a list of strings, a string of guesses or a file of them";
const PATHS: &str = "a list of paths, each such as [[0, 1], [0, 0]] or \"B1 A1\"";
const PLAYERS: &str = "each player's name with their guesses, or a table of all";
/// Progress is reported after this many guesses.
const STRIDE: usize = 10_000;

pub fn check(call: &mut Call) -> Result<Output> {
    let (dictionary, game) = (call.dictionary()?, call.game()?);
    let board = call.board("board", game.parser(&dictionary), &game.reading)?;
    let (common, format) = (call.common(&dictionary, false)?, call.format()?);
    let (any_word, define) =
        (call.arguments.flag("no_dictionary")?, call.arguments.flag("define")?);
    call.arguments.exclusive([("common", common.is_some()), ("no_dictionary", any_word)])?;
    let paths: Option<Vec<&RawValue>> = call.arguments.take("paths", PATHS)?;
    let guesses = if paths.is_some() { Vec::new() } else { guesses(call, &game.reading)? };
    call.arguments.finish()?;

    let mut rules = game.rules;
    let checker = match &board {
        None if any_word || paths.is_some() => {
            return Err(call.arguments.missing("board", "one to trace on"));
        }
        None => Checker::without_board(&dictionary),
        Some(board) if any_word => {
            rules.min_length = game.min_length.unwrap_or(1);
            Checker::without_dictionary(rules, board)
        }
        Some(board) => Checker::new(&dictionary, rules, board)?,
    };
    let checker = checker.with_cancel(call.host.cancel.clone());
    let mut checker = common.into_iter().try_fold(checker, Checker::with_common)?;
    let writer = VerdictWriter::new(format, &checker);
    let writer = if define { writer.with_definitions()? } else { writer };
    let mut out = writer.header();
    for (index, path) in paths.into_iter().flatten().enumerate() {
        let blame = || call.arguments.blame(&format!("paths[{index}]"));
        let cells = match serde_json::from_str::<String>(path.get()) {
            Ok(names) => Cell::parse_path(&names).map_err(blame())?,
            Err(_) => {
                let cells: Vec<(usize, usize)> = call.arguments.read("paths", path, PATHS)?;
                cells.into_iter().map(|(row, column)| Cell { row, column }).collect()
            }
        };
        let checked = checker.check_path(&cells).map_err(blame())?;
        writer.write(&checked.word, checked, &mut out);
    }
    for (done, guess) in (1usize..).zip(&guesses) {
        writer.write(guess, checker.check(guess.trim())?, &mut out);
        if done.is_multiple_of(STRIDE) {
            (call.host.progress)(done as u64, guesses.len() as u64);
        }
    }
    Ok(output(format, out))
}

/// Each item of a list is one guess, so that the verdicts line up with it. Text is split.
fn guesses(call: &mut Call, reading: &ListOptions) -> Result<Vec<String>> {
    let by_lines = call.arguments.flag("lines")?;
    let value = call.arguments.raw("guesses");
    let value = value.ok_or_else(|| call.arguments.missing("guesses", GUESSES))?;
    let Some(mut reader) = call.reader("the guesses", value, reading)? else {
        let items: Vec<&RawValue> = call.arguments.read("guesses", value, GUESSES)?;
        let read = |(index, item): (usize, &RawValue)| {
            let wrong = |_| call.arguments.wrong(&format!("guesses[{index}]"), item, "a string");
            serde_json::from_str(item.get()).map_err(wrong)
        };
        return items.into_iter().enumerate().map(read).collect();
    };
    let mut guesses = Vec::new();
    while let Some(lines) = reader.next_lines()? {
        match by_lines {
            true => guesses.extend(split_lines(&lines.text).map(str::to_owned)),
            false => guesses.extend(split_guesses(&lines.text).map(str::to_owned)),
        }
    }
    call.tell(&reader.messages());
    Ok(guesses)
}

pub fn tally(call: &mut Call) -> Result<Output> {
    let (dictionary, game, format) = (call.dictionary()?, call.game()?, call.format()?);
    let board = call.main_board(game.parser(&dictionary), &game.reading)?;
    let mut round = Round::new().with_cancel(call.host.cancel.clone());
    round.keep_shared(call.arguments.flag("keep_shared")?);
    round.uncensored(call.arguments.flag("uncensored")?);
    call.arguments.choice("players_in")?.into_iter().for_each(|place| round.players_in(place));
    let value = call.arguments.raw("players");
    let value = value.ok_or_else(|| call.arguments.missing("players", PLAYERS))?;
    call.arguments.finish()?;
    match call.reader("the table", value, &game.reading)? {
        Some(table) => round.read_table(table)?,
        None => {
            let players: Vec<(String, &RawValue)> =
                call.arguments.read("players", value, PLAYERS)?;
            for (name, list) in players {
                match call.reader(&name, list, &game.reading)? {
                    Some(reader) => round.read_player(&name, reader)?,
                    None => {
                        let guesses: Vec<String> = call.arguments.read("players", list, PLAYERS)?;
                        round.add_player(&name, &guesses.join("\n"))?;
                    }
                }
            }
        }
    }
    call.tell(round.messages());
    Ok(output(format, report::tally(format, &round.tally(&dictionary, game.rules, &board)?)))
}
