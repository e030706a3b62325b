//! What is shown unasked holds no obscenity.

use gridlex::{
    Board, Dictionary, Generator, Key, KeyFormat, KeyOptions, Recipe, Round, Rules, Setting,
};
#[cfg(feature = "languages")]
use gridlex::{Query, Selector, Solver};

use crate::{board, dictionary, told};
#[cfg(feature = "languages")]
use crate::{dictionary_in, words_on};

fn key_of(dictionary: &Dictionary, tiles: &str, change: impl FnOnce(&mut KeyOptions)) -> Key {
    let mut options = KeyOptions::default();
    change(&mut options);
    let mut key = Key::new(dictionary, Rules::classic(), options).unwrap();
    key.add(&Board::parse(tiles, dictionary.language()).unwrap()).unwrap();
    key
}

fn text(key: &Key, format: KeyFormat) -> String {
    String::from_utf8(key.render(format).unwrap()).unwrap()
}

#[test]
fn a_default_key_is_that_of_a_dictionary_without_the_obscenities() {
    let censored = key_of(&dictionary(["hit", "this", "shit"]), "sh/it", |_| {});
    let clean = key_of(&dictionary(["hit", "this"]), "sh/it", |options| options.uncensored = true);
    for format in [KeyFormat::Text, KeyFormat::Markdown, KeyFormat::Svg, KeyFormat::Html] {
        assert_eq!(text(&censored, format), text(&clean, format));
    }
    assert_eq!(censored.messages(), []);
}

#[test]
fn an_uncensored_key_has_every_word() {
    let words = dictionary(["hit", "this", "shit"]);
    let page = text(&key_of(&words, "sh/it", |options| options.uncensored = true), KeyFormat::Text);
    assert!(page.contains("shit") && page.contains("3 words, 3 points"));

    let mut options = KeyOptions::default();
    options.uncensored = true;
    options.family_safe = true;
    let error = Key::new(&words, Rules::classic(), options).unwrap_err();
    let settings = Vec::from_iter(error.message().settings());
    assert_eq!(settings, [Setting::Uncensored, Setting::FamilySafe]);
}

#[test]
#[cfg(feature = "languages")]
fn a_dictionary_of_ones_own_gets_the_list_of_its_language() {
    let words = dictionary_in("fr", ["pute", "peut", "tue"]);
    let page = text(&key_of(&words, "pu/te", |_| {}), KeyFormat::Text);
    assert!(page.contains("peut") && !page.contains("pute"));

    let mut recipe = Recipe::default();
    recipe.family_safe = true;
    let generator = Generator::new(&words, Rules::classic(), &recipe, 1).unwrap();
    let rude = dictionary_in("fr", ["pute"]);
    for board in generator.boards(0..20) {
        assert_eq!(words_on(&board.unwrap(), &rude, Rules::classic()), [""; 0]);
    }
}

#[test]
fn nobody_is_told_that_they_missed_an_obscenity() {
    let words = dictionary(["hit", "this", "shit"]);
    let missed = |round: &Round| {
        let tally = round.tally(&words, Rules::classic(), &board("sh/it")).unwrap();
        Vec::from_iter(tally.missed().iter().map(|word| word.text().to_owned()))
    };
    let mut round = Round::new();
    round.add_player("Red", "hit").unwrap();
    assert_eq!(missed(&round), ["this"]);
    round.uncensored(true);
    assert_eq!(missed(&round), ["shit", "this"]);
}

#[test]
fn no_message_spells_an_obscenity() {
    let words = dictionary(["hit", "mishit"]);
    let key = key_of(&words, "sh/it", |options| options.family_safe = true);
    let warning = key.messages()[0].to_string();
    assert!(warning.contains("rude word") && !warning.contains("shit"));

    let mut recipe = Recipe::default();
    recipe.family_safe = true;
    recipe.include = vec!["mishit".to_owned()];
    let notes = told(Generator::new(&words, Rules::classic(), &recipe, 1).unwrap().messages());
    assert!(notes.contains("rude word") && !notes.contains("\"shit"), "{notes}");

    let mut own = recipe.clone();
    own.include = vec!["shit".to_owned()];
    let notes = told(Generator::new(&words, Rules::classic(), &own, 1).unwrap().messages());
    assert!(notes.contains("\"s***\"") && !notes.contains("shit"), "{notes}");

    recipe.avoid = vec![dictionary(["shit"])];
    let error = Generator::new(&words, Rules::classic(), &recipe, 1).unwrap_err().to_string();
    assert!(error.contains("\"s***\""), "{error}");
}

#[cfg(feature = "languages")]
fn is_listed(code: &str, word: &str, query: &Query) -> bool {
    let words = dictionary_in(code, [word]);
    let board = Board::parse(&format!("{word}/"), words.language()).unwrap();
    let rules: Rules = "plain".parse().unwrap();
    let mut solver = Solver::new(&words, rules);
    let solution = solver.solve(&board).unwrap();
    assert_eq!(solution.totals().count, 1);
    Selector::new(&words, rules, query).unwrap().select(&board, solution).unwrap().words.is_empty()
}

#[test]
#[cfg(feature = "languages")]
fn rarer_slurs_and_their_inflections_are_listed_and_everyday_words_are_not() {
    let mut for_family = Query::default();
    for_family.family_safe = true;
    let mut for_children = Query::default();
    for_children.for_children = true;
    let cases = [
        (
            "en",
            "bohunks ofay squareheads chinamen shikses",
            "black spade queen hoes slave spiced butter",
        ),
        ("fr", "bougnoules métèques enculées", "queue retard panier poche gosse"),
        ("de", "hurensöhne zigeunern kanaken", "abstand schrauben esel samen"),
        ("es", "gabachos sudacas maricones", "leche cuchara palo pelotas coger"),
        ("nl", "koelies spleetogen hoeren", "dijk ezel wang ballen"),
        ("it", "stronzi puttane", "pesce regina"),
        ("ru", "жопы шлюхи", "голый"),
    ];
    for (code, rude, everyday) in cases {
        for word in rude.split(' ') {
            assert!(is_listed(code, word, &for_family), "{code} {word}");
        }
        for word in everyday.split(' ') {
            assert!(!is_listed(code, word, &for_children), "{code} {word}");
        }
    }
    // It means "end".
    assert!(!is_listed("sv", "slut", &for_family));
}
