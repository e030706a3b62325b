//! A list gives the same entries through each option that takes one.

use std::collections::BTreeSet;
use std::io::Read;

use gridlex::{
    Dictionary, Language, ListOptions, Round, Rules, TextReader, WordBank, Worksheet,
    WorksheetOptions,
};
use gridlex_lists::TextReaderExt;
use gridlex_lists::list::{GuessReader, GuessTable, ReadOptions, RowRole, Splitting, read_phrases};
use proptest::prelude::*;

use crate::{seeded, told};

type Words = BTreeSet<String>;

fn file(text: &str, parts: &[&str]) -> TextReader<'static> {
    parts.iter().fold(TextReader::in_memory("list", text.into()), |reader, part| reader.part(part))
}

fn guesses(reader: TextReader, splitting: Splitting) -> gridlex::Result<(Vec<String>, String)> {
    let mut reader = GuessReader::new(reader, ReadOptions::default(), splitting);
    let mut guesses = Vec::new();
    while let Some(lines) = reader.next_lines()? {
        guesses.extend(lines.text.lines().map(str::to_owned));
    }
    Ok((guesses, told(&reader.messages())))
}

/// What a dictionary, house words, a bank, `check`, `dict check` and a round each find in `text`.
fn readings(text: &str, parts: &[&str]) -> [(&'static str, gridlex::Result<Words>); 6] {
    let dictionary = |every_word| {
        let mut options = ListOptions::default();
        options.language = Some(Language::ENGLISH);
        options.every_word = every_word;
        options.parts = parts.iter().map(|&part| part.to_owned()).collect();
        let dictionary = Dictionary::read("list", text.as_bytes(), &options)?;
        Ok(dictionary.words()?.map(str::to_owned).collect())
    };
    let folded = |entry: &str| entry.to_lowercase();
    let guessed = |splitting| {
        Ok(guesses(file(text, parts), splitting)?.0.iter().map(|it| folded(it)).collect())
    };
    let bank = || {
        let (phrases, _) = read_phrases(file(text, parts), &ReadOptions::default())?;
        Ok(phrases.iter().map(|phrase| folded(&phrase.text)).collect())
    };
    let round = || {
        let mut round = Round::new();
        round.read_player("Red", file(text, parts))?;
        let tally =
            round.tally(&crate::dictionary(["cat"]), Rules::classic(), &crate::board("ca/ts"))?;
        Ok(tally.players()[0].words.iter().map(|guess| guess.word.clone()).collect())
    };
    [
        ("a dictionary", dictionary(false)),
        ("house words", dictionary(true)),
        ("a bank", bank()),
        ("check", guessed(Splitting::Words)),
        ("dict check", guessed(Splitting::Phrases)),
        ("a round", round()),
    ]
}

fn assert_gives(text: &str, parts: &[&str], wanted: &str) {
    let wanted = Words::from_iter(wanted.split(' ').map(str::to_owned));
    let faults = readings(text, parts).into_iter().filter_map(|(name, found)| match found {
        Ok(found) => (found != wanted).then(|| format!("{name}: {found:?}")),
        Err(error) => Some(format!("{name}: {error}")),
    });
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "{text}\n{}", faults.join("\n"));
}

/// What comes before the entries, each entry with `@` for the word and `%` for a number, what joins
/// them, and what comes after.
const WRITINGS: [[&str; 4]; 27] = [
    ["", "@", "\n", "\n"],
    ["", "@", "\r\n", "."],
    ["", "@", ", ", "."],
    ["", "@ %", "\n", ""],
    ["", "@ - a thing, or two", "\n", ""],
    ["", "@ (n.)", "\n", ""],
    ["", "@ adj.", "\n", ""],
    ["", "@\n: a thing", "\n\n", ""],
    ["", "\"@\";%", "\r\n", ""],
    ["", "#1 @", "\n", ""],
    ["", "%. @", " ", ""],
    ["", "Week %: @", "\n", ""],
    ["Week 1: ", "@", ", ", "\n"],
    [
        "# Spellings\n\nLearn all of these by Friday.\n\n",
        "- **@**",
        "\n",
        "\n\nGood luck to all of you!",
    ],
    ["", "## Week %\nShort vowels\n\n* @", "\n\n", ""],
    ["Spelling words\n\n", "%) @", "\n", ""],
    ["animals:\n", "  - @", "\n", ""],
    ["id,user,word\n", "%,ann,@", "\n", ""],
    ["clue,word\n", "\"a pet,\nsoft,\nthat \"\"purrs\"\"\",@", "\n", ""],
    ["Word\tCount\n", "@\t%", "\n", ""],
    ["## List\n\n| # | Word |\n|---|---|\n", "| % | @ |", "\n", ""],
    ["[", "\"@\"", ",", "]"],
    ["```json\n[", "[\"@\", %]", ",\n", "]\n```"],
    ["{\"version\": 2, \"data\": [", "{\"term\": \"@\", \"freq\": %}", ",", "]}"],
    ["", "{\"word\": \"@\", \"count\": %}", "\n", ""],
    ["export const list = [\n", "  '@',", "\n", "];"],
    ["WORDS = {", "\"@\"", ", ", "}"],
];

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_layout_gives_the_same_entries_through_each_option(
        list in prop::collection::btree_set("z[a-zя]{3,8}", 3..20),
    ) {
        let wanted = Vec::from_iter(list.iter().map(String::as_str)).join(" ");
        for [before, entry, joint, after] in WRITINGS {
            let write = |(word, number): (&String, u32)| entry.replace('@', word).replace('%', &(3 * number).to_string());
            let entries = Vec::from_iter(list.iter().zip(10..).map(write));
            assert_gives(&format!("{before}{}{after}", entries.join(joint)), &[], &wanted);
        }
    }
}

#[test]
fn typed_lists_are_read_as_their_writers_meant_them() {
    for (text, wanted) in [
        ("cap, map | hen, pen\nbig, dig | hop, top\n", "big cap dig hen hop map pen top"),
        ("cap, map; hen, pen\n", "cap hen map pen"),
        ("Week 1: cat, dog\nWeek 2: hen, pig, owl\n", "cat dog hen owl pig"),
        ("week 1 - cat dog hen\nweek 2 - pig owl emu\n", "cat dog emu hen owl pig"),
        ("Monday: cat, dog\nTuesday: hen, pig.\n", "cat dog hen pig"),
        ("Week 1: short vowels\ncat\ndog\n\nWeek 2: long vowels\ncake\n", "cake cat dog"),
        ("Week 1: ai, ay\n- rain\n- day\nChallenge: afraid, crayon\n", "afraid crayon day rain"),
        ("Animals\n- cat\n- dog\nPlants\n- fern\n- oak\n", "cat dog fern oak"),
        ("- Animals\n  - cat\n  - dog\n- Week 2\n  - fern\n", "cat dog fern"),
        ("1. cat\n   - a small pet\n2. dog\n   - It barks at night.\n", "cat dog"),
        ("- cat\n- dog\nRead, cover, then write each one.\n- hen\n", "cat dog hen"),
        (
            "# A\n1. cat\n2. dog\n3. hen\n## Tips\n- Keep lists short\n- Add each word\n",
            "cat dog hen",
        ),
        (
            "---\ntitle: Ours\n---\nOur list\n========\n> From the book\n- [ ] cat\n- [x] `dog`\n",
            "cat dog",
        ),
        ("**Red**\ncat\ndog\n\n**Blue:**\nbe**cause**\n", "because cat dog"),
        ("## One\ncat, dog, hen\n## Two\npig, owl, emu\n", "cat dog emu hen owl pig"),
        ("because, friend and surprise", "because friend surprise"),
        ("because, friend, and surprise.", "because friend surprise"),
        ("because, friend,\npeople and surprise.", "because friend people surprise"),
        ("because\nfriend\n… and surprise\n", "because friend surprise"),
        ("#1 because #2 friend\n#3 people\n", "because friend people"),
        (
            "garden(er)\ngoose/geese\ncolo(u)r\nbig / bigger\n",
            "big bigger color colour garden gardener geese goose",
        ),
        (
            "accident n.\nbelieve v.\nearly (adj.)\nabout prep., adv. A1\n",
            "about accident believe early",
        ),
        ("Animals: cat, dog\nFruit: fig, pear\nColours: red\n", "cat dog fig pear red"),
        ("Week 1\tcat\tdog\then\nWeek 2\tpig\towl\temu\n", "cat dog emu hen owl pig"),
        ("Week 1,Week 2\ncat,pig\ndog,owl\n", "cat dog owl pig"),
        ("# One\n-ow words – long and short\n\n1. cow\n2. low\n", "cow low"),
        ("# Home\nDear parents,\n\ncat\ndog\nhen\npig\n\nThanks,\nThe school", "cat dog hen pig"),
        ("# Home\ncat\ndog\nGood luck!\n", "cat dog"),
        (
            "Clue,Word\nA pet,cat\nIt barks at the moon all night long,dog\nA bird,hen",
            "cat dog hen",
        ),
        ("3 letters: cat act sat\n4 letters: cats cast scat\n", "act cast cat cats sat scat"),
        (
            "Red group: cat, hat\nBlue group: rain, day\nBonus - because\n",
            "because cat day hat rain",
        ),
        (
            "# Home\nHi all,\n\nOur words are: knee, knot and knit.\n\nThanks,\nThe school",
            "knee knit knot",
        ),
        (
            "# A\n|Word|Type|\n|--|--|\n|cat|noun|\n# B\n|No|Word|\n|--|--|\n|1|dog|\n# C\n- hen",
            "cat dog hen",
        ),
        ("# A\n```\ncat, dog, hen\n```\n# B\n```ts\nverb\n```\n", "cat dog hen"),
        (
            r##"[{"color": "Almond", "hex": "#EFDECD"}, {"color": "Tan", "hex": "#FAA76C"}]"##,
            "almond tan",
        ),
        ("cat.\ndog.\nhen.\n", "cat dog hen"),
        ("Week,Words\n1,\"cat, dog\"\n2,\"hen\npig\"\n", "cat dog hen pig"),
        ("word,count\ncat,1\nword,count\ndog,2\n", "cat dog"),
    ] {
        assert_gives(text, &[], wanted);
    }
}

#[test]
fn a_part_is_a_heading_or_a_label_with_all_that_is_under_it() {
    let markdown = "# Term 1\n## Week 2 - Long vowels\n- cake\n### Bonus\n- bike\n## Week 20\n- hen\n# Term 2\n- owl";
    let plain =
        "Term 1\nWeek 1\ncat\ndog\nChallenge words:\nlynx\nWeek 2\nhen\nTerm 2\nWeek 3\nowl\n";
    let tables =
        "# Pets\n|Word|n|\n|-|--|\n|cat|1|\n|dog|2|\n# Birds\n|Word|n|\n|-|--|\n|hen|3|\n|owl|4|";
    for (text, parts, wanted) in [
        (markdown, &["week 2"][..], "bike cake"),
        (markdown, &["Long vowels", "Term 2"], "bike cake owl"),
        (markdown, &["Term 1"], "bike cake hen"),
        (plain, &["Week 1"], "cat dog lynx"),
        (plain, &["Term 1"], "cat dog hen lynx"),
        (plain, &["Week 2"], "hen"),
        (plain, &["Challenge words"], "lynx"),
        ("Week 1: cat, dog\nWeek 2: hen, pig\n", &["Week 2"], "hen pig"),
        (tables, &["Birds"], "hen owl"),
        (tables, &[], "cat dog hen owl"),
    ] {
        assert_gives(text, parts, wanted);
    }
}

#[test]
fn what_only_looks_like_shorthand_or_a_remark_stays() {
    for (text, wanted) in [
        ("cat\nmac & cheese\nStatue of Liberty\ndog\n", "cat|mac & cheese|Statue of Liberty|dog"),
        (
            "Christmas tree\nstar\nHappy New Year!\nfish and chips",
            "Christmas tree|star|Happy New Year!|fish and chips",
        ),
        ("- cat\n- The Tower of London\n- dog\n", "cat|The Tower of London|dog"),
        ("acteur/trice\nniño/a\nhobby(ies)\nf**k\n", "acteur/trice|niño/a|hobby(ies)|f**k"),
        ("etc.\ncat\ndog\nhen\nphrasal verb\nMr.\n", "etc.|cat|dog|hen|phrasal verb|Mr."),
    ] {
        let (phrases, _) = read_phrases(file(text, &[]), &ReadOptions::default()).expect(text);
        assert_eq!(Vec::from_iter(phrases.iter().map(|it| &*it.text)).join("|"), wanted);
    }
    let mut bank = WordBank::new(Language::ENGLISH);
    bank.add("mac & cheese", None).unwrap();
    let set =
        Worksheet::new(&bank, &WorksheetOptions::default(), 1).unwrap().puzzles(0..1).unwrap();
    assert_eq!(set[0].words()[0].word, "maccheese");
}

#[test]
fn every_guess_that_a_player_types_gets_a_verdict() {
    for text in [
        "term,rate\nsting,act",
        "term, rate, sting\nact",
        "term rate\nsting act",
        "term  rate\nsting\tact",
        "term\trate\nsting\tact",
        "Term rate\n\nsting\nact",
        "TERM rate sting\nACT",
        "1. term rate\n2. sting\nact",
        "term; rate\n\"sting\", act.",
    ] {
        let (found, _) = guesses(file(text, &[]), Splitting::Words).expect(text);
        assert_eq!(found.join(" ").to_lowercase(), "term rate sting act", "{text}");
    }
    let (found, _) =
        guesses(file("cat\nice cream\n#yolo\nb2b\n???\ndog", &[]), Splitting::Phrases).unwrap();
    assert_eq!(found, ["cat", "ice cream", "#yolo", "b2b", "???", "dog"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn runs_of_plain_lines_are_read_as_single_lines_are(lines in prop::collection::vec("[a-z]{0,40}|[a-z]{1,4}[é7][a-z]", 2..30)) {
        let found = guesses(file(&lines.join("\n"), &[]), Splitting::Words).unwrap().0;
        prop_assert_eq!(found, Vec::from_iter(lines.into_iter().filter(|line| !line.is_empty())));
    }
}

#[test]
fn a_logs_guesses_stand_as_they_were_made() {
    let made = ["cat(s)", "cat,dog", "cat/dog", "-ish", "+1", "cat.", "cat 12"];
    let table = String::from_iter(made.map(|guess| format!("7,\"{guess}\"\n")));
    let records =
        String::from_iter(made.map(|guess| format!("{{\"id\": 7, \"guess\": \"{guess}\"}}\n")));
    for text in ["id,guess\n".to_owned() + &table, records] {
        for reader in [file(&text, &[]), TextReader::new("pipe", text.as_bytes())] {
            assert_eq!(guesses(reader, Splitting::Words).unwrap().0, made, "{text}");
        }
        let kept =
            GuessTable::read(file(&text, &[]), ReadOptions::default(), Splitting::Words).unwrap();
        let kept = kept.rows().filter_map(|row| match row.role {
            RowRole::Guess(guess) => Some(guess),
            _ => None,
        });
        assert_eq!(Vec::from_iter(kept), made, "{text}");
    }
}

#[test]
fn no_row_is_dropped_in_silence() {
    assert_eq!(guesses(file("id,user,word\n", &[]), Splitting::Phrases).unwrap().0, [""; 0]);
    let text = "id,word\n1,cat\n2,\n# a remark\n3,\n4,dog\n";
    let (found, notes) = guesses(file(text, &[]), Splitting::Phrases).unwrap();
    assert_eq!(found, ["cat", "dog"]);
    for piece in ["2 rows with no word, from line 3", "1 comment, from line 4"] {
        assert!(notes.contains(piece), "{notes}");
    }
}

/// Gives a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(7);
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn a_long_list_or_a_pipe_is_read_in_pieces_as_it_would_be_whole() {
    let word =
        |number: usize| format!("z{number}").replace(char::is_numeric, "o") + &"ab"[number % 2..];
    for (header, row, suits_a_pipe) in [
        ("", "@\n", true),
        ("", "@ 12\n", false),
        ("", "@ - a thing\n", false),
        ("id,note,word\n", "7,\"one,\ntwo\",@\n", true),
        ("", "{\"user\": \"ann\", \"word\": \"@\"}\n", true),
    ] {
        let wanted = Vec::from_iter((0..16_000).map(word));
        let text = |count| {
            header.to_owned()
                + &String::from_iter(wanted[..count].iter().map(|it| row.replace('@', it)))
        };
        assert_eq!(
            guesses(file(&text(wanted.len()), &[]), Splitting::Phrases).unwrap().0,
            wanted,
            "{row}"
        );
        if suits_a_pipe {
            let short = text(50);
            let pipe = TextReader::new("pipe", Trickle(short.as_bytes()));
            assert_eq!(guesses(pipe, Splitting::Phrases).unwrap().0, wanted[..50], "{row}");
        }
    }
}

#[test]
fn an_endless_table_is_answered_from_its_start() {
    let rows = "1,cat\n".repeat(100);
    let endless = b"id,word\n".chain(rows.as_bytes()).chain(std::io::repeat(b'\n'));
    let mut reader = GuessReader::new(
        TextReader::new("pipe", endless),
        ReadOptions::default(),
        Splitting::Words,
    );
    assert!(reader.next_lines().unwrap().unwrap().text.starts_with("cat\n"));
}

#[test]
fn a_kept_table_has_every_row_as_it_came() {
    for (text, wanted) in [
        (
            "Log,\nid,word\n1, cat\n\n2,\n3,\"a\nb\"\n",
            "-Log| / ^id|word / 1| cat=cat / - / -2| / 3|a\nb=a b",
        ),
        ("| n | Word |\n|---|---|\n| 1 | cat |\n", "^n|Word / 1|cat=cat"),
        (
            "[{\"id\": 1, \"word\": \"cat\"}, {\"word\": null, \"by\": \"a\\tb\"}]",
            "^id|word|by / 1|cat=cat / -||a\tb",
        ),
        ("cat 3\ndog 4\n", "cat|3=cat / dog|4=dog"),
    ] {
        let table =
            GuessTable::read(file(text, &[]), ReadOptions::default(), Splitting::Phrases).unwrap();
        let rows = table.rows().map(|row| match (row.cells.join("|"), row.role) {
            (cells, RowRole::Header) => format!("^{cells}"),
            (cells, RowRole::Guess(guess)) => format!("{cells}={guess}"),
            (cells, RowRole::Other) => format!("-{cells}"),
        });
        assert_eq!(Vec::from_iter(rows).join(" / "), wanted);
    }
}
