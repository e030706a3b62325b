//! Folding, spellings and sheets outside English, and the built-in languages.

use gridlex::{
    Board, Checker, Dictionary, DictionaryBuilder, Key, KeyFormat, KeyOptions, Language,
    ListOptions, Rules, Setting, Solver, Source, Sources, Verdict,
};
use proptest::prelude::*;

use crate::{dictionary_in, seeded, told, words_on};

fn language(code: &str) -> Language {
    code.parse().unwrap()
}

fn reading(code: Option<&str>, fold: Option<&str>) -> ListOptions {
    let mut options = ListOptions::default();
    (options.language, options.fold) = (code.map(language), fold.map(str::to_owned));
    options
}

fn reopened(dictionary: &Dictionary) -> Dictionary {
    Dictionary::read("file", &dictionary.to_bytes()[..], &ListOptions::default()).unwrap()
}

fn spelled(dictionary: &Dictionary) -> Vec<String> {
    let entry =
        |(index, word)| format!("{word}:{}", Vec::from_iter(dictionary.spellings(index)).join("/"));
    dictionary.words().unwrap().enumerate().map(entry).collect()
}

fn found(board: &str, dictionary: &Dictionary) -> Vec<String> {
    words_on(
        &Board::parse(board, dictionary.language()).unwrap(),
        dictionary,
        "plain".parse().unwrap(),
    )
}

#[test]
fn format_2_opens_whole() {
    let dictionary =
        Dictionary::open("tests/fixtures/format-2.glx", &reading(Some("de"), None)).unwrap();
    dictionary.verify().unwrap();
    assert_eq!(dictionary.fingerprint(), "02681d4cacbfe4501e6e994ae826d95b");
    assert_eq!(dictionary.language().house_rules(), "ё=е,-=");
    assert_eq!(
        spelled(&dictionary).join(" "),
        "cafe:Café email:E-Mail essen:Essen/essen haus:Haus häuser:Häuser laufen: masse:Masse/Maße ufo: еж:ёж"
    );
    assert_eq!(found("ЁЖ/HA/SU", &dictionary), ["haus", "еж"]);
}

#[test]
fn a_german_list_keeps_its_released_fingerprint_and_gains_its_capitals() {
    let list = include_str!("../fixtures/format-2.txt").lines().filter(|word| !word.contains('-'));
    let dictionary = reopened(&dictionary_in("de", list));
    assert_eq!(dictionary.fingerprint(), "42f57ccbc4ecc4cc2439a7a472f5fabc");
    assert!(spelled(&dictionary).contains(&"haus:Haus".to_owned()));
    assert_eq!(spelled(&dictionary_in("fr", ["Paris"])), ["paris:"]);
}

#[test]
fn format_1_opens_whole_with_the_folding_of_its_language() {
    let greek = language("el");
    let old =
        Dictionary::open("tests/fixtures/format-1-greek.glx", &reading(Some("el"), None)).unwrap();
    for old in [reopened(&old), old] {
        old.verify().unwrap();
        assert_eq!(old.language(), greek);
        assert_eq!(spelled(&old), ["γατα:γάτα", "γη:", "ποτε:ποτέ/πότε"]);
        assert_eq!(found("ΓΑ/ΤΑ", &old), ["γατα"]);
        let board = Board::parse("γά/τα", greek).unwrap();
        assert_eq!(words_on(&board, &old, Rules::classic()), ["γατα"]);
        let mut checker = Checker::new(&old, Rules::classic(), &board).unwrap();
        assert_eq!(checker.check("γάτα").unwrap().verdict, Verdict::Valid);
    }
    assert!(matches!(language("en"), Language::ENGLISH));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_spellings_survive_compiling(
        words in prop::collection::vec("[aAeéÉsSßœİIıñöÖςσάŀ'ำทم\u{301}ǆ]{1,6}", 1..150),
        code in prop::sample::select(vec!["en", "de", "es", "tr", "el", "ca", "uk", "th"]),
    ) {
        let mut builder = DictionaryBuilder::new(language(code));
        words.iter().map(String::as_str).chain(["a"]).for_each(|word| _ = builder.add_word(word));
        let list = builder.build("list").unwrap();
        let compiled = reopened(&list);
        compiled.verify().unwrap();
        prop_assert_eq!((spelled(&compiled), compiled.fingerprint()), (spelled(&list), list.fingerprint()));
    }
}

#[test]
fn house_rules_reach_boards_guesses_and_the_familiar_words() {
    let latin = Source::read("list", &b"Julius\nvia\nquod\n"[..]).unwrap();
    let latin = reopened(&latin.load(&reading(None, Some("J=I, u=v"))).unwrap());
    for board in ["jul/svi", "J U L/S V I"] {
        assert_eq!(found(board, &latin), ["ivlivs"]);
    }
    let board = Board::parse("qu/do", latin.language()).unwrap();
    assert_eq!(words_on(&board, &latin, Rules::classic()), ["qvod"]);
    assert!(latin.contains("IVLIVS").unwrap());
    assert!(Solver::new(&latin, Rules::classic()).solve(&crate::board("ju/li")).is_err());
    let english = Sources::default().load(&reading(None, Some("j=i"))).unwrap();
    assert!(english.familiar().unwrap().contains("iump").unwrap());
}

#[test]
fn a_house_rule_that_cannot_hold_is_refused() {
    for rule in ["a", "ij=y", "é=x", "a=aa", "a=1", "=a", "a=bbbbb,b=cc"] {
        let error = language("fr").with_house_rules(rule).unwrap_err();
        assert!(error.message().settings().eq([Setting::Fold]), "{rule}");
    }
    let chained = language("ru").with_house_rules("й=и,и=ы,ъ=,ь=й").unwrap();
    assert_eq!(chained.fold("йиъь").unwrap(), "ыыы");
}

#[test]
fn a_list_that_looks_foreign_is_refused_until_its_language_is_given() {
    let read = |list: &str, code| Dictionary::read("list", list.as_bytes(), &reading(code, None));
    for (list, wanted) in [
        ("casa\naño\nperro\n", "`language` es"),
        ("haus\nschön\n", "`language` de"),
        ("kot\nżółw\n", "`language` and its code"),
    ] {
        let error = read(list, None).unwrap_err().to_string();
        assert!(error.contains(wanted) && error.contains("`language` en"), "{error}");
        assert!(!read(list, Some("en")).unwrap().assumes_english());
    }
    let borrowed = "piñata\ncafé\n".to_owned() + &"cat\n".repeat(500);
    assert!(read(&borrowed, None).unwrap().assumes_english());
}

#[test]
fn a_board_that_looks_foreign_is_refused_where_english_is_only_assumed() {
    for is_assumed in [false, true] {
        let parser = gridlex::BoardParser::new(Language::ENGLISH, &Rules::classic());
        let mut parser = parser.assuming_english(is_assumed);
        assert!(parser.parse("CÉ/TS").is_ok());
        for text in ["AÑ/OS", "bä/rx", "[\"ål\", \"ts\"]"] {
            assert_eq!(parser.parse(text).is_err(), is_assumed, "{text}");
        }
    }
}

#[test]
fn the_punctuation_of_a_spelling_is_no_tile() {
    for (code, text, wanted) in [
        ("ca", "CEL·LA/A·XXX", "cella/a.xxx"),
        ("br", "C'HO/[C’H]RA", "cho/[ch]ra"),
        ("uk", "МʼЯ/ХЧ", "мя/хч"),
    ] {
        assert_eq!(Board::parse(text, language(code)).unwrap().to_string(), wanted);
    }
    let russian = language("ru").with_house_rules("\u{301}=,’=").unwrap();
    assert_eq!(russian.fold("за\u{301}мо'к").unwrap(), "замок");
}

#[test]
fn a_sheet_is_in_the_language_of_its_words_unless_told_otherwise() {
    let sheet = |code: &str, chosen: Option<&str>| {
        let mut options = KeyOptions::default();
        options.sheet_language = chosen.map(language);
        let mut key = Key::new(&dictionary_in(code, ["Haus"]), Rules::classic(), options)?;
        key.add(&Board::parse("ha/su", language(code))?)?;
        Ok::<_, gridlex::Error>(
            String::from_utf8(key.render(KeyFormat::Text)?).unwrap() + &told(key.messages()),
        )
    };
    let german = sheet("de", None).unwrap();
    assert!(
        ["Lösung", "1 Wort, 1 Punkt", "Haus 1"].iter().all(|part| german.contains(part)),
        "{german}"
    );
    assert!(sheet("de", Some("es")).unwrap().contains("1 palabra, 1 punto"));
    assert!(sheet("sv", None).unwrap().contains("they are in English"));
    assert!(sheet("de", Some("sv")).is_err());
}

#[cfg(feature = "languages")]
mod built_in {
    use gridlex::{Generator, Recipe, Solver};

    use super::*;

    /// These change only when a list is rebuilt on purpose.
    const FINGERPRINTS: [(&str, [&str; 2]); 4] = [
        ("fr", ["0b80550423e2ab11989be851965ee459", "b680b0dd40130247f3b0af6d9f8b7d20"]),
        ("de", ["9fdebb30c008711ad31ad987219401c4", "af50411cdfbe214ee9ce49ce7fac3161"]),
        ("es", ["33d9c3ffc722ab6be8b975df2b21c732", "535a5d735b2e0665b2111af73f6bb315"]),
        ("nl", ["27506f8465454a0aec33134e0cc1ecd5", "9080542334f7b7c5788f2e7aa8650e19"]),
    ];

    fn boards(dictionary: &Dictionary, recipe: &Recipe, count: u64) -> Vec<Board> {
        let generator = Generator::new(dictionary, Rules::classic(), recipe, 1).unwrap();
        generator.boards(0..count).map(Result::unwrap).collect()
    }

    #[test]
    fn each_is_sound_and_holds_its_familiar_words() {
        for (code, fingerprints) in FINGERPRINTS {
            let all = Sources::default().load(&reading(Some(code), None)).unwrap();
            let familiar = all.familiar().unwrap();
            assert_eq!([&all, &familiar].map(Dictionary::fingerprint), fingerprints);
            all.verify().and(familiar.verify()).unwrap();
            assert!(familiar.words().unwrap().all(|word| all.contains(word).unwrap()));
        }
    }

    /// Each language's everyday words, and then names, abbreviations and misspellings.
    const SAMPLES: [(&str, &str, &str); 4] = [
        (
            "fr",
            "wifi selfie appli blog emoji sushi sudoku smartphone podcast liké tweeter télétravail \
             ordi resto téléréalité trottinette covoiturage vegan ok",
            "lyon françois sncf etc km facebook parceque",
        ),
        (
            "de",
            "Wifi Selfie App Blog Emoji Sushi Sudoku Smartphone gegoogelt shoppen naja okay Azubis \
             Berichterstattung Rahmenbedingungen Vorstellungsgespräch Gesundheitssystem Gefälle \
             Pickel wiederhergestellt Eigentumswohnungen Geschäftsführerin Kindergeburtstag",
            "Berlin Heidelberg Darmstadt Deutschland Thomas Schweinsteiger bzw usw GmbH vieleicht",
        ),
        (
            "es",
            "wifi selfi app blog emoji sushi sudoku arepa palta choclo elote aguacate popote ceviche \
             computadora celular chévere tenés querés tuitear yoga karate cafecito ahorita dámelo \
             cuéntame explicándole rapidísimo",
            "madrid méxico carlos etc sr eeuu facebook dijistes",
        ),
        (
            "nl",
            "wifi selfie app appje geappt blog emoji sushi sudoku smartphone vloggen mondkapje oké \
             laadpaal dankjewel smoothie",
            "amsterdam nederland willem enz bijv mischien",
        ),
    ];

    #[test]
    fn each_holds_everyday_words_and_no_names() {
        for (code, words, others) in SAMPLES {
            let dictionary = Dictionary::built_in(code).unwrap();
            let holds = |word: &&str| dictionary.contains(word).unwrap();
            assert_eq!(Vec::from_iter(words.split(' ').filter(|word| !holds(word))), [""; 0]);
            assert_eq!(Vec::from_iter(others.split(' ').filter(holds)), [""; 0]);
        }
    }

    #[test]
    fn a_seed_rolls_the_boards_that_it_did_in_release_0_1_1() {
        let rolls = [
            ("en", 7, "oiugist/tusedgr/esliels/sceyitr/getrswp/gnucsur/cssazao"),
            ("en-common", 3, "oiu/fis/ttu"),
            ("fr", 5, "oitei/sttut/edere/sliel/sscex"),
            ("de", 4, "nhue/hstu/vtee/fres"),
            ("de-common", 4, "nhue/hstu/vtee/fres"),
            ("es", 4, "ohte/irtt/uscb/epdr"),
            ("nl", 4, "nhte/hrtt/used/eper"),
        ];
        for (name, side, roll) in rolls {
            let mut recipe = Recipe::default();
            recipe.size = Some((side, side));
            let dictionary = Dictionary::built_in(name).unwrap();
            assert_eq!(boards(&dictionary, &recipe, 1)[0].to_string(), roll, "{name}");
        }
    }

    #[test]
    fn every_small_roll_has_a_word() {
        let mut recipe = Recipe::default();
        recipe.size = Some((2, 3));
        for (code, _) in FINGERPRINTS {
            let dictionary = Dictionary::built_in(code).unwrap();
            let mut solver = Solver::new(&dictionary, Rules::classic());
            for board in boards(&dictionary, &recipe, 100) {
                assert!(solver.totals(&board).unwrap().count > 0, "{code} {board}");
            }
        }
    }

    #[test]
    fn a_q_comes_with_its_u_and_no_board_spells_a_rude_word() {
        for (code, _) in FINGERPRINTS {
            let dictionary = Dictionary::built_in(code).unwrap();
            let rolls: String = boards(&dictionary, &Recipe::default(), 5000)
                .iter()
                .map(Board::to_string)
                .collect();
            assert!(rolls.contains("[qu]") && !rolls.replace("[qu]", "").contains('q'), "{code}");
            let rude =
                std::fs::read_to_string(format!("dictionaries/{code}/family-safe.txt")).unwrap();
            let rude = dictionary_in(code, rude.lines());
            let mut recipe = Recipe::default();
            (recipe.family_safe, recipe.size) = (true, Some((8, 8)));
            for board in boards(&dictionary, &recipe, 10) {
                assert_eq!(words_on(&board, &rude, "plain".parse().unwrap()), [""; 0]);
            }
        }
    }

    #[test]
    fn a_word_with_a_lone_q_can_still_be_included() {
        let french = Dictionary::built_in("fr").unwrap();
        let mut recipe = Recipe::default();
        recipe.include = vec!["cinq".to_owned()];
        assert!(
            words_on(&boards(&french, &recipe, 1)[0], &french, Rules::classic())
                .contains(&"cinq".to_owned())
        );
    }
}
