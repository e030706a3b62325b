//! Making boards, which come with their words.

use std::ops::RangeInclusive;
use std::time::Duration;

use gridlex::report::{Format, Origin};
use gridlex::{Board, Dice, Dictionary, Generator, Hunt, Query, Recipe};
use rayon::prelude::*;

use super::solving::{Answerer, Question};
use crate::fault::{Place, Result};
use crate::options::{Game, Series};
use crate::{Call, Output};

pub fn generate(call: &mut Call) -> Result<Output> {
    let (dictionary, game) = (call.dictionary()?, call.game()?);
    let (recipe, Series { seed, indices }) = (recipe(call, &dictionary, &game)?, call.series()?);
    let (goal, summary) = (call.arguments.choice("maximize")?, call.arguments.flag("summary")?);
    call.arguments.exclusive([("start", indices.start > 0), ("maximize", goal.is_some())])?;
    call.arguments.finish()?;

    let count = indices.end - indices.start;
    let boards = match goal {
        Some(goal) => {
            let mut hunt = Hunt::new(goal);
            hunt.seed = seed;
            hunt.keep = usize::try_from(count).unwrap_or(usize::MAX);
            hunt.run(&dictionary, game.rules, &recipe, |_| true)?
        }
        None => {
            let generator = Generator::new(&dictionary, game.rules, &recipe, seed)?;
            call.tell(generator.messages());
            let (mut series, mut boards) = (generator.boards(indices.clone()), Vec::new());
            for (board, index) in series.by_ref().zip(indices.clone()) {
                boards.push(board.map_err(|error| Place::Index(index).blame(error))?);
                (call.host.progress)(boards.len() as u64, count);
            }
            if series.has_repeats() {
                let note = "there are too few such boards, so some are repeats, rotations or mirror images";
                call.tell(&[note.into()]);
            }
            boards
        }
    };

    let mut query = Query::default();
    query.common = recipe.common.filter(|_| !summary);
    let question = Question {
        dictionary: &dictionary,
        rules: game.rules,
        query,
        format: Format::Json,
        summary,
    };
    let mut answerers = question.answerers(gridlex::threads(), call)?;
    let share = boards.len().div_ceil(answerers.len()).max(1);
    let answer = |(part, (boards, answerer)): (usize, (&[Board], &mut Answerer))| {
        let origin = Origin { seed, index: indices.start + (part * share) as u64 };
        answerer.answer(boards, Some(origin)).map_err(|(_, error)| error)
    };
    let answers = boards.par_chunks(share).zip(&mut answerers).enumerate().map(answer);
    Ok(Output::Json(answers.collect::<gridlex::Result<_>>()?))
}

fn recipe(call: &mut Call, dictionary: &Dictionary, game: &Game) -> Result<Recipe> {
    let mut recipe = Recipe::default();
    recipe.size = game.size;
    recipe.shape = call.board("shape", game.parser(dictionary), &game.reading)?;
    recipe.dice = dice(call, dictionary, game)?;
    recipe.common = call.common(dictionary, false)?;
    recipe.avoid = call.all_beside("avoid", dictionary.language())?;
    recipe.word_count = range(call, "word_count")?;
    recipe.score = range(call, "score")?;
    recipe.time_limit = seconds(call, "time_limit")?;
    recipe.cancel = call.host.cancel.clone();
    let arguments = &mut call.arguments;
    recipe.include = arguments.texts("include")?;
    recipe.longest = arguments.number("longest")?.unwrap_or(0);
    recipe.family_safe = arguments.flag("family_safe")?;
    recipe.for_children = arguments.flag("for_children")?;
    recipe.all_tiles = arguments.flag("all_tiles")?;
    Ok(recipe)
}

fn dice(call: &mut Call, dictionary: &Dictionary, game: &Game) -> Result<Option<Dice>> {
    let Some(value) = call.arguments.raw("dice") else { return Ok(None) };
    let language = dictionary.language();
    let reader = match serde_json::from_str::<String>(value.get()) {
        Ok(name) => match Dice::named(&name, language) {
            Some(dice) => return Ok(Some(dice)),
            None => None,
        },
        // The library reads a list of dice as JSON.
        Err(_) if value.get().starts_with('[') => {
            Some(gridlex::TextReader::new("the dice", value.get().as_bytes()))
        }
        Err(_) => call.reader("dice", value, &game.reading)?,
    };
    let wanted = Vec::from_iter(Dice::names()).join(", ") + ", a list of dice or a file of them";
    let reader = reader.ok_or_else(|| call.arguments.wrong("dice", value, &wanted))?;
    let dice = Dice::read(reader, language)?;
    call.tell(dice.messages());
    Ok(Some(dice))
}

fn range(call: &mut Call, option: &str) -> Result<RangeInclusive<u64>> {
    const WANTED: &str = "a whole number, or the least and the most, as in [120, 160]";
    let Some(value) = call.arguments.raw(option) else { return Ok(0..=u64::MAX) };
    let (low, high): (Option<u64>, Option<u64>) = match value.get().parse() {
        Ok(exact) => (Some(exact), Some(exact)),
        Err(_) => call.arguments.read(option, value, WANTED)?,
    };
    let range = low.unwrap_or(0)..=high.unwrap_or(u64::MAX);
    if range.is_empty() { Err(call.arguments.wrong(option, value, WANTED)) } else { Ok(range) }
}

fn seconds(call: &mut Call, option: &str) -> Result<Option<Duration>> {
    let Some(value) = call.arguments.raw(option) else { return Ok(None) };
    match value.get().parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(time)) if !time.is_zero() => Ok(Some(time)),
        _ => Err(call.arguments.wrong(option, value, "a number of seconds above zero")),
    }
}
