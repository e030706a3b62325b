//! Keys and worksheets.

use gridlex::{
    Board, BoardParser, Dictionary, Key, KeyFormat, KeyOptions, Language, Rules, WordBank,
    Worksheet, WorksheetOptions, report,
};
use serde_json::value::RawValue;

use crate::fault::Result;
use crate::options::Series;
use crate::{Call, Output, refuse};

const WORDS: &str = "a list of words or of [word, clue] pairs, a string of them or a file";

pub fn key(call: &mut Call) -> Result<Output> {
    let (dictionary, game) = (call.dictionary()?, call.game()?);
    let format = call.arguments.choice("format")?.unwrap_or(KeyFormat::Pdf);
    let mut options = print_options(call)?;
    options.common = call.common(&dictionary, true)?;
    options.only = call.arguments.choice("only")?;
    options.uncensored = call.arguments.flag("uncensored")?;
    options.family_safe = call.arguments.flag("family_safe")?;
    options.for_children = call.arguments.flag("for_children")?;
    options.define = call.arguments.flag("define")?;
    if options.define && format != KeyFormat::Html {
        return refuse("only the HTML key shows definitions; leave `define` out", "define");
    }
    let (mut key, parser) = (Key::new(&dictionary, game.rules, options)?, game.parser(&dictionary));
    match call.boards(&game.reading)? {
        Some(boards) => {
            call.arguments.finish()?;
            let add = |key: &mut Key, boards: &[Board]| {
                let mut boards = boards.iter().enumerate();
                boards.try_for_each(|(position, board)| key.add(board).map_err(|e| (position, e)))
            };
            call.run_batch(boards, &parser, std::slice::from_mut(&mut key), add, drop)?;
        }
        None => {
            let board = call.main_board(parser, &game.reading)?;
            call.arguments.finish()?;
            key.add(&board)?;
        }
    }
    print(&key, format, call)
}

pub fn worksheet(call: &mut Call) -> Result<Output> {
    // Any language will do, since a worksheet needs no dictionary.
    let named: Option<Language> = call.arguments.choice("language")?;
    let dictionary = Some(call.dictionary()?).filter(|_| named.is_none());
    let language = named.or(dictionary.as_ref().map(Dictionary::language)).unwrap_or_default();
    let format = call.arguments.text("format")?;
    let format = match format.as_deref().unwrap_or("pdf") {
        "json" => None,
        name => Some(name.parse().map_err(call.arguments.blame("format"))?),
    };
    let is_assumed = dictionary.as_ref().is_some_and(Dictionary::assumes_english);
    let bank = bank(call, language)?.assuming_english(is_assumed);
    let options = options(call, dictionary, language)?;
    let (Series { seed, indices }, print_options) = (call.series()?, print_options(call)?);
    call.arguments.finish()?;
    let worksheet = Worksheet::new(&bank, &options, seed)?;
    call.tell(worksheet.messages());
    let puzzles = worksheet.different_puzzles(indices)?;
    match format {
        None => {
            let line = |puzzle| report::puzzle_pages(puzzle, print_options.pages);
            Ok(Output::Json(puzzles.iter().map(line).collect()))
        }
        Some(format) => print(&Key::of_puzzles(puzzles, print_options)?, format, call),
    }
}

fn bank(call: &mut Call, language: Language) -> Result<WordBank> {
    let mut reading = call.reading()?;
    reading.language = Some(language);
    reading.column = call.arguments.label("column")?;
    reading.read_as = call.arguments.text("read_as")?;
    let value =
        call.arguments.raw("words").ok_or_else(|| call.arguments.missing("words", WORDS))?;
    let mut bank = WordBank::new(language);
    if let Some(reader) = call.reader("the words", value, &reading)? {
        if value.get().starts_with('"') {
            reading.encoding = None;
        }
        bank.add_list(reader, &reading)?;
    } else {
        for entry in call.arguments.read::<Vec<&RawValue>>("words", value, WORDS)? {
            let (text, clue): (String, Option<String>) = match serde_json::from_str(entry.get()) {
                Ok(text) => (text, None),
                Err(_) => call.arguments.read("words", entry, WORDS)?,
            };
            if !text.trim().is_empty() {
                bank.add(&text, clue.as_deref())?;
            }
        }
    }
    call.tell(bank.messages());
    Ok(bank)
}

fn options(
    call: &mut Call,
    dictionary: Option<Dictionary>,
    language: Language,
) -> Result<WorksheetOptions> {
    let mut options = WorksheetOptions::default();
    // A built-in language has its filler from its familiar words, as in the program.
    options.dictionary = dictionary.filter(|dictionary| dictionary.familiar().is_none());
    options.avoid = call.all_beside("avoid", language)?;
    let parser = BoardParser::new(language, &Rules::classic());
    options.shape = call.board("shape", parser, &Default::default())?;
    options.size = call.size()?;
    options.directions = call.directions()?;
    options.cancel = call.host.cancel.clone();
    let arguments = &mut call.arguments;
    options.kind = arguments.choice("kind")?.unwrap_or(options.kind);
    options.message = arguments.text("message")?;
    options.span = arguments.text("span")?;
    options.clues = arguments.flag("clues")?;
    Ok(options)
}

fn print_options(call: &mut Call) -> Result<KeyOptions> {
    let (mut options, arguments) = (KeyOptions::default(), &mut call.arguments);
    options.title = arguments.text("title")?;
    options.sheet_language = arguments.choice("sheet_language")?;
    options.paper = arguments.choice("paper")?.unwrap_or_default();
    options.pages = arguments.choice("pages")?.unwrap_or_default();
    options.per_page = arguments.choice("per_page")?.unwrap_or_default();
    options.large_print = arguments.flag("large_print")?;
    options.lower_case = arguments.flag("lower_case")?;
    options.cancel = call.host.cancel.clone();
    Ok(options)
}

fn print(key: &Key, format: KeyFormat, call: &mut Call) -> Result<Output> {
    call.tell(key.messages());
    let file = key.render(format)?;
    Ok(match format {
        KeyFormat::Pdf => Output::Bytes(file),
        _ => Output::Text(String::from_utf8(file).expect("the other formats are text")),
    })
}
