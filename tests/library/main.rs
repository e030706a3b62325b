//! Tests of the public API.

mod batches;
mod boards;
mod books;
mod censoring;
mod checking;
#[cfg(feature = "archives")]
mod containers;
mod covers;
mod dictionaries;
mod each_kernel;
mod engines;
mod english;
mod finding;
mod front_ends;
mod generating;
mod house;
mod hunspell;
mod json_lists;
mod keys;
mod languages;
mod layouts;
mod levels;
mod one_reader;
mod own_rules;
mod paper;
mod pasted;
#[cfg(feature = "pictures")]
mod pictures;
mod proving;
mod queries;
mod reference;
mod rounds;
mod scoring;
mod shaping;
mod sheets;
mod sieve;
mod stats;
mod triage;
mod unicode;
mod word_lists;
#[cfg(feature = "archives")]
mod workbooks;
mod worksheets;

use gridlex::{Board, Dictionary, DictionaryBuilder, Language, Rules, Solver};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(3625),
        failure_persistence: None,
        max_shrink_time: 5_000,
        ..Config::default()
    }
}

fn dictionary_in(language: &str, words: impl IntoIterator<Item = impl AsRef<str>>) -> Dictionary {
    let mut builder = DictionaryBuilder::new(language.parse().unwrap());
    words.into_iter().for_each(|word| builder.add_word(word.as_ref()).unwrap());
    builder.build("test").unwrap()
}

fn dictionary(words: impl IntoIterator<Item = impl AsRef<str>>) -> Dictionary {
    dictionary_in("en", words)
}

fn common() -> Dictionary {
    static COMMON: std::sync::OnceLock<Dictionary> = std::sync::OnceLock::new();
    COMMON.get_or_init(|| Dictionary::built_in("en-common").unwrap()).clone()
}

fn board(text: &str) -> Board {
    Board::parse(text, Language::ENGLISH).unwrap()
}

fn filled(tile: &str, rows: usize, columns: usize) -> Board {
    board(&format!("{}/", tile.repeat(columns)).repeat(rows))
}

fn words_on(board: &Board, dictionary: &Dictionary, rules: Rules) -> Vec<String> {
    let mut solver = Solver::new(dictionary, rules);
    solver.list(board).unwrap().words().map(|word| word.text().to_owned()).collect()
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

/// The text of each message, one to a line.
fn told(messages: &[gridlex::Message]) -> String {
    Vec::from_iter(messages.iter().map(ToString::to_string)).join("\n")
}
