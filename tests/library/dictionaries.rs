//! Compiled dictionaries.

use gridlex::{Board, Dictionary, ErrorKind, ListOptions, Rules, Solver};

/// Written by the first release. It must never be rebuilt.
const FORMAT_1: &[u8] = include_bytes!("../fixtures/format-1.glx");
const FORMAT_2: &[u8] = include_bytes!("../fixtures/format-2.glx");
const FORMAT_1_FINGERPRINT: &str = "1897b9718103d7a54c36b3760b1f3244";

fn read(bytes: &[u8]) -> gridlex::Result<Dictionary> {
    Dictionary::read("file", bytes, &ListOptions::default())
}

/// Makes the checksum right again, as the maker of a hostile file would.
fn reseal(file: &mut [u8]) {
    let checksum = crc32fast::hash(&file[16..]);
    file[12..16].copy_from_slice(&checksum.to_le_bytes());
}

/// A sealed file whose FST has these nodes, the last being the root.
fn file_around(mut fst: Vec<u8>, keys: u64, words: u64) -> Vec<u8> {
    let root = fst.len() as u64 - 1;
    fst.extend([&keys.to_le_bytes()[..], &root.to_le_bytes(), &[0; 4]].concat());
    let mut file = [&FORMAT_1[..48], &(fst.len() as u64).to_le_bytes(), &[0; 8], &fst].concat();
    file[24..32].copy_from_slice(&words.to_le_bytes());
    reseal(&mut file);
    file
}

#[test]
fn format_1_opens_whole() {
    let dictionary =
        Dictionary::open("tests/fixtures/format-1.glx", &ListOptions::default()).unwrap();
    dictionary.verify().unwrap();
    assert_eq!(
        (dictionary.language().code(), dictionary.fingerprint().as_str()),
        ("es", FORMAT_1_FINGERPRINT)
    );
    let words: Vec<_> = dictionary.words().unwrap().collect();
    assert_eq!(
        words,
        ["ano", "arbol", "año", "casa", "casas", "cote", "mass", "queso", "saco", "мой"]
    );
    let spellings: Vec<_> =
        (0..words.len()).flat_map(|index| dictionary.spellings(index)).collect();
    assert_eq!(spellings, ["árbol", "côte", "Maß"]);
    let board = Board::parse("AÑ/OX", dictionary.language()).unwrap();
    assert_eq!(crate::words_on(&board, &dictionary, Rules::classic()), ["año"]);
}

#[test]
fn the_fingerprint_depends_only_on_the_content() {
    let mut words: Vec<_> = include_str!("../fixtures/format-1.txt").lines().rev().collect();
    words.push("CASA");
    assert_eq!(crate::dictionary_in("es", &words).fingerprint(), FORMAT_1_FINGERPRINT);
    assert_ne!(crate::dictionary_in("gl", &words).fingerprint(), FORMAT_1_FINGERPRINT);
    assert_ne!(crate::dictionary_in("es", &words[1..]).fingerprint(), FORMAT_1_FINGERPRINT);
}

#[test]
fn the_built_in_dictionaries_match_their_lists() {
    for (name, file, count) in [("en", "words", 257_104), ("en-common", "common", 32_428)] {
        let open = |extension| {
            Dictionary::open(format!("dictionaries/en/{file}.{extension}"), &ListOptions::default())
                .unwrap()
        };
        let built_in = Dictionary::built_in(name).unwrap();
        built_in.verify().unwrap();
        assert_eq!(built_in.word_count(), count);
        assert_eq!(
            [open("txt").fingerprint(), open("glx").fingerprint()],
            [built_in.fingerprint(), built_in.fingerprint()]
        );
    }
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    for fixture in [FORMAT_1, FORMAT_2] {
        for length in 1..fixture.len() {
            assert_eq!(
                read(&fixture[..length]).unwrap_err().kind(),
                ErrorKind::Dictionary,
                "cut at {length}"
            );
        }
        for bit in 0..fixture.len() * 8 {
            let mut file = fixture.to_vec();
            file[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(read(&file).unwrap_err().kind(), ErrorKind::Dictionary, "bit {bit}");
        }
    }
}

#[test]
fn a_newer_version_says_so() {
    let mut file = FORMAT_1.to_vec();
    file[8] = 3;
    assert!(read(&file).unwrap_err().to_string().contains("upgrade gridlex"));
}

#[test]
fn damage_under_a_right_checksum_never_panics_or_passes_verification() {
    for fixture in [FORMAT_1, FORMAT_2] {
        let whole = read(fixture).unwrap();
        for (at, value) in (16..fixture.len())
            .flat_map(|at| [0, 1, 0x1B, 0x41, 0x80, 0xC0, 0xFF].map(|value| (at, value)))
        {
            let mut file = fixture.to_vec();
            file[at] = value;
            reseal(&mut file);
            let Ok(dictionary) = read(&file) else { continue };
            let blanks = Board::parse("???/???", dictionary.language()).unwrap();
            if let Ok(solution) = Solver::new(&dictionary, Rules::classic()).solve(&blanks) {
                assert!(
                    solution
                        .words()
                        .all(|word| !format!("{word}{}", word.text()).contains(char::is_control))
                );
            }
            let _ = dictionary.contains("casas");
            if dictionary.verify().is_ok() {
                assert!(dictionary.words().unwrap().eq(whole.words().unwrap()), "{at}");
            }
        }
    }
}

#[test]
fn a_tiny_file_of_astronomically_many_words_is_refused() {
    // Sixty nodes that each lead to the next by "a" and by "b" hold 2⁶⁰ words.
    let mut fst = [3u64.to_le_bytes(), [0; 8]].concat();
    for level in 0..60 {
        let distance = u8::from(level > 0);
        fst.extend([distance, distance, b'b', b'a', 0x10, 2]);
    }
    let dictionary = read(&file_around(fst, 10, 10)).unwrap();
    let blanks = Board::parse(&"?".repeat(64), dictionary.language()).unwrap();
    assert_eq!(
        Solver::new(&dictionary, Rules::classic()).totals(&blanks).unwrap_err().kind(),
        ErrorKind::Dictionary
    );
    assert_eq!(dictionary.verify().unwrap_err().kind(), ErrorKind::Dictionary);
}

#[test]
fn a_node_whose_edges_repeat_or_are_out_of_order_is_refused() {
    let mut rules = Rules::classic();
    rules.min_length = 1;
    // One node, stored backwards, with three edges that each end a word.
    let count = |[first, second, third]: [u8; 3], ranks: [u8; 3], keys| {
        let node = [ranks[2], ranks[1], ranks[0], 0, 0, 0, third, second, first, 0x11, 3];
        let dictionary =
            read(&file_around([&3u64.to_le_bytes()[..], &[0; 8], &node].concat(), keys, 3))?;
        let board = Board::parse("ab/cd", dictionary.language())?;
        Solver::new(&dictionary, rules).totals(&board).map(|totals| totals.count)
    };
    assert_eq!(count(*b"abc", [0, 1, 2], 3).unwrap(), 3);
    for (bytes, ranks, keys) in [
        (*b"aaa", [0, 1, 2], 3),
        (*b"aba", [0, 1, 2], 3),
        (*b"abc", [7, 1, 2], 3),
        // More keys than a 32-bit target can count.
        (*b"abc", [0, 1, 2], 1 << 40),
    ] {
        assert_eq!(count(bytes, ranks, keys).unwrap_err().kind(), ErrorKind::Dictionary);
    }
}

#[test]
fn a_compiled_dictionary_keeps_its_language() {
    let mut options = ListOptions::default();
    options.language = Some("de".parse().unwrap());
    assert!(
        Dictionary::read("file", FORMAT_1, &options)
            .unwrap_err()
            .to_string()
            .contains("language es")
    );
}

#[test]
fn an_open_dictionary_outlives_a_copy_over_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words.glx");
    let original = crate::common();
    let longer = std::fs::read("dictionaries/en/words.glx").unwrap();
    for replacement in [&[], FORMAT_2, &longer] {
        std::fs::write(&path, original.to_bytes()).unwrap();
        let options = ListOptions::default();
        let opened = Dictionary::open(&path, &options).unwrap();
        let named = gridlex::Source::open(&path).unwrap().load(&options).unwrap();
        std::fs::write(&path, replacement).unwrap();
        for dictionary in [opened, named] {
            assert!(dictionary.words().unwrap().eq(original.words().unwrap()));
        }
    }
}
