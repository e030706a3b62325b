//! Board notation.

use std::io::{self, Read};

use gridlex::{Board, BoardParser, Cell, ErrorKind, Language, Rules, TextReader};
use proptest::prelude::*;

use crate::reference::any_game;
use crate::{board, seeded};

fn parser() -> BoardParser {
    BoardParser::new(Language::ENGLISH, &Rules::classic())
}

#[test]
fn notations_read_as_documented() {
    let cases = [
        ("perslatgsineters", "pers/latg/sine/ters"),
        ("PERS LATG SINE TERS", "pers/latg/sine/ters"),
        ("pers,latg,sine,ters\n", "pers/latg/sine/ters"),
        ("c a / t s", "ca/ts"),
        ("c,a,t,s", "ca/ts"),
        ("cat/", "cat/"),
        ("c/a/t", "c/a/t"),
        ("qu a / t s", "[qu]a/ts"),
        ("qu a t s", "[qu]a/ts"),
        ("qa/ts", "[qu]a/ts"),
        ("qua/ts", "[qu]a/ts"),
        ("quats", "[qu]a/ts"),
        ("quat", "[qu]u/at"),
        ("QuAT/QuIT", "[qu]at/[qu]it"),
        ("Quat/Quit", "[qu]uat/[qu]uit"),
        ("[TH]e/a[ing]", "[th]e/a[ing]"),
        ("a#/_?", "a./.?"),
        ("a,,b\n,c,\n,,\n", "a.b/.c."),
        ("\ta\nb\t\n", ".a/b."),
        ("a,b,\nc,d\n", "ab/cd"),
        ("\"a\",\"b\"\r\"c\",\"d\"", "ab/cd"),
        ("| a | b |\n|---|---|\n| c | d |", "ab/cd"),
        ("a:DL [qu]:tw / [b:tl] c:dl:dw", "a:dl[qu]:tw/b:tlc:dl:dw"),
        ("œß/éE\u{301}", "[oe][ss]/ee"),
        ("2 3\na b c d e f", "abc/def"),
        ("```text\nab\ncd\n```\n", "ab/cd"),
        ("0 4\n", "[]"),
        ("[\"ca\", \"ts\"]", "ca/ts"),
        ("[[\"c\", null], [\"\", \"QU\"]]", "c./.[qu]"),
        ("{\"score\": 1, \"board\": \"ca/ts\"}", "ca/ts"),
    ];
    for (text, wanted) in cases {
        let mut parser = parser();
        assert_eq!(parser.parse(text).unwrap().to_string(), wanted, "{text:?}");
        assert!(parser.messages().is_empty(), "{text:?}");
    }
}

#[test]
fn special_tiles_read_however_they_are_written() {
    for text in [
        "[re-][a/e]b/c[-ing][ss]",
        "(re-)(a/e)b/c(-ing)(ss)",
        "[RE–][A/E]B\nC[—ING](SS)",
        "[ re- ] [a / e] b / c [-ing] ss",
        "[re-][a/e/a]b c[-ing][ss]",
        "RE- A/E B\nC -ING SS\n",
        "RE- A/E B / C -ING SS",
        "Re‐,A/E,B\r\nC,'-ing,SS\r\n",
        "\"RE-\";\"A/E\";\"B\"\n\"C\";\"=-ING\";\"SS\"",
        "RE-\tA/E\tB\nC\t−ING\tSS",
        "| RE- | A/E | B |\n|---|---|---|\n| C | -ING | SS |",
        "2 3\nre- a/e b c -ing ss",
        "[[\"RE-\", \"A / E\", \"b\"], [\"c\", \"-ing\", \"(ss)\"]]",
        "[\"[re-][a/e]b\", \"c -ing ss\"]",
        "{\"board\": \"[re-][a/e]b/c[-ing][ss]\"}",
        "[['re-', 'a/e', 'b'], ['c', '-ing', 'ss']]",
    ] {
        let mut parser = parser();
        let read = parser.parse(text).map(|board| board.to_string()).map_err(|it| it.to_string());
        assert_eq!(read.as_deref(), Ok("[re-][a/e]b/c[-ing][ss]"), "{text:?}");
        assert!(parser.messages().is_empty(), "{text:?}");
    }
    for (text, wanted) in [
        ("[a/e/i]:dl[qu/z:tw]/(a/é):dwb", "[a/e/i]:dl[qu/z]:tw/[a/e]:dwb"),
        ("A/E:DL RE-:TW\nB C", "[a/e]:dl[re-]:tw/bc"),
        ("[q/z][q/qu]/[a/a][-s/-es]", "[qu/z][q/qu]/a[-s/-es]"),
        ("[a/e]", "[a/e]/"),
        ("a(tion)/bc", "a[tion]/bc"),
        ("a b c d e/f g h i j k l m n o p r", "abcd/[e/f]ghi/jklm/nopr"),
        ("PRE- -TION\nA B", "[pre-][-tion]/ab"),
        ("ING A B\nC A/E D", "[ing]ab/c[a/e]d"),
        ("cat[re-]\ndogs", "cat[re-]/dogs"),
        ("cats\nd[o/i]gs", "cats/d[o/i]gs"),
        ("Friday (easy)\nB A/E\nT X", "b[a/e]/tx"),
        ("My game (easy)\nc a t\nd o g", "cat/dog"),
        // These slashes end rows, and these dashes are gaps.
        ("c a/t s", "ca/ts"),
        ("Friday puzzle\na b c/d e f", "abc/def"),
        ("a b c d e/f g h i j", "abcde/fghij"),
        ("a- b- c\nd- e- f", "abc/def"),
    ] {
        let read = parser().parse(text).map(|board| board.to_string()).map_err(|it| it.to_string());
        assert_eq!(read.as_deref(), Ok(wanted), "{text:?}");
    }
    let sized = parser().size(3, 3).parse("a b c d e/f g h i j").unwrap();
    assert_eq!(sized, board("abc/d[e/f]g/hij"));
}

#[test]
fn a_conjunct_is_one_tile() {
    let wanted = board("[क्ष][मा]/[रा][त]");
    for text in [
        "क्षमा/रात",
        "क्षमा\nरात",
        "क्षमारात",
        "क्षमा रात",
        "क्ष मा\nरा त",
        "क्ष,मा\nरा,त",
        "क्\u{200D}षमा/रात",
        "[\"क्षमा\", \"रात\"]",
    ] {
        let mut parser = parser();
        assert_eq!(parser.parse(text).unwrap(), wanted, "{text}");
        assert!(parser.messages().is_empty(), "{text}");
    }
    assert_eq!(wanted.to_string(), "क्षमा/रात");
    assert_eq!(board("क् ष\nमा त").to_string(), "[क्]ष/मात");
    assert_eq!(board("क्षमारा\nत न\nकमल").to_string(), "क्षमारा/त.न/कमल");
}

#[test]
fn titles_are_skipped_with_a_note() {
    for rows in ["CATS\nDOGS\n", "c a t s\nd o g s\n", "C,A,T,S\nD,O,G,S\n", "cats/dogs\n"] {
        for title in [
            "Week 3: Friday puzzle",
            "Friday puzzle",
            "My big fun game",
            "# a comment",
            "Board:",
            "2027-01-05",
            "Puzzle 12,,,",
        ] {
            let mut parser = parser();
            let read = parser.parse(&format!("{title}\n\n{rows}"));
            assert_eq!(
                read.map(|board| board.to_string()).ok().as_deref(),
                Some("cats/dogs"),
                "{title} over {rows}"
            );
            assert_eq!(parser.messages().len(), 1);
        }
    }
}

#[test]
fn errors_point_at_the_fault() {
    let cases = [
        ("abcd/efg/hijk", "row 2 has 3 tiles, but row 1 has 4"),
        ("abc\ndefg\nhijk", "row 2 has 4 tiles, but row 1 has 3"),
        ("ab5d\ndefg\nhijk", "row 1: character 3: '5' is not a letter"),
        ("A B 5\nC D E", "row 1: character 5"),
        ("pers latg sine ter", "row 4 has 3 tiles"),
        ("perslatesind", "`size` 3x4"),
        ("a[b/cd", "row 1: character 2: this '[' has no ']'"),
        ("a(b/cd", "row 1: character 2: this '(' has no ')'"),
        ("[a/]b/cd", "row 1: character 2: \"a/\" is no tile; write [a/e]"),
        ("[-in-]b/cd", "\"-in-\" is no tile"),
        ("[a/?]b/cd", "\"a/?\" is no tile"),
        ("[re-]a/dcx", "row 2 has 3 tiles, but row 1 has 2"),
        ("B A/E\nT X Y", "row 2 has 3 tiles, but row 1 has 2"),
        ("a b c/d e", "row 2 has 2 tiles, but row 1 has 3"),
        ("a b/c d\ne f/g h", "if each line is a board"),
        ("[cat/dog/pig]", "take its brackets off"),
        ("a(DL)b/c(TW)d", "write a:dl for a multiplier"),
        ("a b:xy/c d", "row 1: character 4: \":xy\" is no multiplier"),
        ("a [abcdefghi]/c d", "limit of 8 letters"),
        ("a\u{1b}/cd", "U+001B"),
        ("3 3\na b\nc d", "its first line says 3x3"),
        ("99999 99999\n", "100,000,000 cells"),
        ("[[\"a\", 5]]", "row 1: tile 2"),
        ("{\"grid\": []}", "no \"board\" field"),
        ("[[\"a\"", "JSON"),
        (" \n", "no board"),
    ];
    for (text, wanted) in cases {
        let error = parser().parse(text).unwrap_err().to_string();
        assert!(error.contains(wanted), "{text:?}: {error}");
    }
}

#[test]
fn a_size_shapes_a_run_and_must_match_rows() {
    assert_eq!(parser().size(2, 3).parse("abcdef").unwrap(), board("abc/def"));
    assert_eq!(parser().size(2, 2).parse("a\nb\nc\nd\n").unwrap(), board("ab/cd"));
    assert_eq!(parser().size(2, 2).parse("th he in er").unwrap(), board("[th][he]/[in][er]"));
    assert!(parser().size(3, 2).parse("abc/def").is_err());
}

#[test]
fn a_doubtful_reading_needs_its_size() {
    for (text, rows, columns) in [
        ("a\nb\nc\nd", 4, 1),
        ("[\"a\", \"b\", \"c\", \"d\"]", 4, 1),
        ("pers latg\nsine ters", 2, 2),
        ("a,b,remarks\nc,d,e", 2, 3),
        ("Fun\ncat\nore\ndns", 4, 3),
        ("perslatgsineters\nabcdefghijklmnop", 2, 16),
        ("ca/ts\ndo/gs", 4, 2),
    ] {
        let error = parser().parse(text).unwrap_err().to_string();
        assert!(error.contains(&format!("`size` {rows}x{columns}")), "{error}");
        assert_eq!(parser().size(rows, columns).parse(text).unwrap().rows(), rows);
    }
}

#[test]
fn cells_are_named_as_in_a_spreadsheet() {
    let names =
        [(0, 1), (9, 25), (0, 26), (0, 702)].map(|(row, column)| Cell { row, column }.to_string());
    assert_eq!(names, ["B1", "Z10", "AA1", "AAA1"]);
}

#[test]
fn an_endless_board_is_refused() {
    let source = b"ab\n".chain(io::repeat(b'a'));
    assert_eq!(
        parser().read(TextReader::new("endless", source)).unwrap_err().kind(),
        ErrorKind::Limit
    );
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_printed_board_reads_back(game in any_game()) {
        prop_assert_eq!(board(&game.board.to_string()), game.board);
    }

    #[test]
    fn any_text_is_a_board_that_reads_back_or_an_error(text in "[aquQé.#?:dlw\\[\\]\"/,|\t\n 12ᄀ\u{1161}\u{301}]{0,14}") {
        if let Ok(read) = Board::parse(&text, Language::ENGLISH) {
            prop_assert_eq!(board(&read.to_string()), read);
        }
    }

    #[test]
    fn so_is_text_with_special_tiles(text in "([\\[(]?['–-]?[aqß?क]{0,2}्?-?( ?[/⁄] ?-?[aQuत]{1,2})?[\\])]?(:dl)?[ ,/\n]?){1,4}") {
        if let Ok(read) = Board::parse(&text, Language::ENGLISH) {
            prop_assert_eq!(board(&read.to_string()), read);
        }
    }
}
