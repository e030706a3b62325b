//! Rounds in tables that hold more than names and guesses, and rounds at the limits.

use gridlex::report::{self, Format};
use gridlex::{ErrorKind, PlayersIn, Round, Rules, TextReader};

use crate::{board, dictionary};

fn tallied(round: &Round) -> gridlex::Result<gridlex::Tally> {
    let words = dictionary(["cat", "act", "cast", "cats", "sum", "score"]);
    round.tally(&words, Rules::classic(), &board("ca.../tsum./.core"))
}

fn scores(text: &str, players: Option<PlayersIn>) -> gridlex::Result<String> {
    let mut round = Round::new();
    players.into_iter().for_each(|players| round.players_in(players));
    round.read_table(TextReader::new("round.csv", text.as_bytes()))?;
    let tally = tallied(&round)?;
    Ok(tally
        .standings()
        .iter()
        .map(|player| format!("{} {};", player.name, player.score))
        .collect())
}

#[test]
fn what_is_surely_no_guess_is_passed_over() {
    for text in [
        "Round 1\nAnn,Bob\ncat,act\ncast,",
        "Date:,Friday\nAnn,Bob\ncat,act\ncast,",
        "Club night,2024-05-17\n\nplayer,word\nAnn,cat\nAnn,cast\nBob,act",
        "#,Ann,Bob\n1,cat,act\n2,cast,\nScore,2,1",
        "#,Ann,Bob\n#1,cat,act\n#2,cast,",
        "Ann,Bob,Teacher's notes\ncat,act,no cats\n# a hard board\nAnn,Bob,Teacher's notes\ncast,,",
        "player,word\nAnn,cat\nAnn,cast\nTotal,2\nplayer,word\nBob,act\nTotal,1",
        "player,word,device\nAnn,cat,phone\nAnn,cast,phone\nBob,act,laptop",
        "Team,Player,Word\nCats,Ann,cat\nCats,Ann,cast\nDogs,Bob,act",
        "Word,Ann,Bob,Total\ncat,x,,1\ncast,x,,1\nact,,x,1\nTotal,2,1,3",
    ] {
        assert_eq!(scores(text, None).expect(text), "Ann 2;Bob 1;", "{text}");
    }
}

#[test]
fn a_guess_that_looks_like_a_label_counts() {
    assert_eq!(scores("#,Ann,Bob\n1,cat,act\n2,sum,", None).unwrap(), "Ann 2;Bob 1;");
    let told = Some(PlayersIn::Rows);
    assert_eq!(scores("Ann,Cat\nBob,act\nAnn,cast", told).unwrap(), "Ann 2;Bob 1;");
}

#[test]
fn what_may_be_a_guess_or_a_player_is_never_dropped() {
    let by_rows = Some(PlayersIn::Rows);
    for (text, players, parts) in [
        ("player,word,extra\nAnn,cat,dog\nBob,act,cast", None, ["line 3", "\"cast\"", "\"extra\""]),
        ("player,word,,notes\nAnn,cat,cast,", None, ["line 2", "\"cast\"", "no heading"]),
        ("cat,act\ncast,cats", None, ["line 1", "\"cat\"", "players_in"]),
        ("Cat\nact", None, ["line 1", "\"Cat\"", "players_in"]),
        ("Ann,\ndog,pig\ncat,act", None, ["line 2", "\"Ann\"", "name every column"]),
        ("Round 1,Friday\nAnn,Bob\ncat,act", None, ["line 1", "title", "players_in"]),
        ("Ann,Time Lords\ncat,act", None, ["line 1", "\"Time Lords\"", "players_in"]),
        ("Word,Ann,Bob\ncat,x,maybe", None, ["line 1", "\"Word\"", "\"player\""]),
        ("Word,Ann,Bob\ncat,1,0\nsum,1,0", None, ["line 3", "\"sum\"", "delete the row"]),
        ("Ann,Cat\nBob,act", by_rows, ["line 1", "\"Cat\"", "headings"]),
        ("Ann,\nBob,act\nCy,cat", by_rows, ["line 1", "\"Ann\"", "headings"]),
    ] {
        let error = scores(text, players).expect_err(text);
        let error = error.message().worded(|setting| setting.name());
        assert!(parts.iter().chain(&["round.csv"]).all(|part| error.contains(part)), "{error}");
    }
    let told = Some(PlayersIn::Columns);
    assert_eq!(scores("Ann,Time Lords\ncat,act\ncast,", told).unwrap(), "Ann 2;Time Lords 1;");
    assert_eq!(scores("cat,act\ncast,", told).unwrap(), "cat 1;act 0;");
}

#[test]
fn players_and_their_names_have_limits() {
    let mut round = Round::new();
    assert_eq!(round.add_player(&"n".repeat(201), "").unwrap_err().kind(), ErrorKind::Limit);
    (0..16_384).for_each(|_| round.add_player("Ann", "").unwrap());
    assert_eq!(round.add_player("Bob", "").unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(tallied(&round).unwrap().standings()[16_383].name, "Ann (16384)");
}

#[test]
fn a_long_round_takes_a_few_bytes_a_guess_and_is_written_in_pieces() {
    const ROWS: usize = 20_000;
    let peak = |rows: usize| {
        let text = format!("Ann,Bob\n{}", "cat,dog\n".repeat(rows));
        let used = allocation_counter::measure(|| {
            let mut round = Round::new();
            round.read_table(TextReader::new("round.csv", text.as_bytes())).unwrap();
            let tally = tallied(&round).unwrap();
            let pieces = report::tally_pieces(Format::Json, &tally);
            assert_eq!(pieces.filter(|piece| piece.contains("duplicate")).count(), rows - 1);
        });
        used.bytes_max as usize
    };
    assert!(peak(2 * ROWS).saturating_sub(peak(ROWS)) < 2 * ROWS * 25);
}

#[test]
fn a_round_may_be_kept_in_json() {
    for text in [
        r#"{"Ann": ["cat", "cast"], "Bob": ["act"]}"#,
        r#"[{"player": "Ann", "words": ["cat", "cast"]}, {"player": "Bob", "words": ["act"]}]"#,
        "{\"name\": \"Ann\", \"word\": \"cat\"}\n{\"name\": \"Bob\", \"word\": \"act\"}\n{\"name\": \"Ann\", \"word\": \"cast\"}",
    ] {
        assert_eq!(scores(text, None).expect(text), "Ann 2;Bob 1;", "{text}");
    }
}

#[test]
fn one_players_list_may_be_saved_as_a_table() {
    for text in [
        "cat\nact",
        "cat,act",
        "Word\ncat\nact",
        "Word,Note\ncat,my best\nact,",
        "[\"cat\", \"act\"]",
    ] {
        assert_eq!(scores(text, None).expect(text), "round 2;", "{text}");
    }
    for text in ["Ann\ncat\nact", "Ann,cat,act"] {
        assert_eq!(scores(text, None).expect(text), "Ann 2;", "{text}");
    }
}
