//! Boards, batches, rounds and dice as other programs and people set them out.

use gridlex::{
    Board, BoardParser, Dice, Generator, Language, Message, PlayersIn, Recipe, Round, Rules,
    Setting, TextReader,
};
use proptest::prelude::*;

use crate::{board, common, seeded};

fn parser() -> BoardParser {
    BoardParser::new(Language::ENGLISH, &Rules::classic())
}

/// What comes before the rows, each row with `@` for its tiles and `%` for its number, each tile
/// with `@` for its letters, what joins tiles, what joins rows, and what comes after.
const WRITINGS: [[&str; 6]; 11] = [
    ["[", "[@]", "'@'", ", ", ",\n ", "]"],
    ["[", "[@]", "'@'", " ", "\n ", "]"],
    ["array([", "[@]", "'@'", ", ", ",\n", "], dtype='<U2')"],
    ["", "[@]", "'@'", ", ", "\n", ""],
    ["board = [", "(@)", "\"@\"", ", ", ", ", "]  # today"],
    [
        "```json\n{\"day\": \"Pets\", \"puzzle\": {\"cells\": [",
        "[@]",
        "\"@\"",
        ",",
        ",",
        "]}}\n```",
    ],
    ["╔══╦══╗\n", "║@║", " @ ", "║", "\n╠══╬══╣\n", "\n╚══╩══╝"],
    ["  A  B\n ┌───┐\n", "\u{1b}[2m % │ \u{1b}[0m@│", "@¹ ", "", "\n", "\n └───┘"],
    ["   0  1\n", "%  @", "@", "  ", "\n", ""],
    [",A,B\n", "%,@", "@", ",", "\r\n", ""],
    ["", "@", "@", " ", " - ", ""],
];

fn written(tiles: &[Vec<String>], [before, row, tile, gap, joint, after]: [&str; 6]) -> String {
    let tiles_of = |tiles: &Vec<String>| {
        tiles.iter().map(|text| tile.replace('@', text)).collect::<Vec<_>>().join(gap)
    };
    let rows: Vec<_> = tiles
        .iter()
        .zip(1..)
        .map(|(tiles, number)| row.replace('%', &number.to_string()).replace('@', &tiles_of(tiles)))
        .collect();
    format!("{before}{}{after}", rows.join(joint))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_board_reads_back_from_every_writing(
        tiles in (2..6usize).prop_flat_map(|columns| prop::collection::vec(prop::collection::vec("[A-PR-Z]|[a-p]|Qu|Th|É|\\?", columns), 2..6)),
    ) {
        let wanted = board(&written(&tiles, ["", "@", "[@]", "", "/", ""]));
        for writing in WRITINGS {
            let text = written(&tiles, writing);
            prop_assert_eq!(parser().parse(&text).map_err(|error| error.to_string()), Ok(wanted.clone()), "{}", text);
        }
    }

    #[test]
    fn each_alphabet_of_emoji_reads_as_letters(text in "[a-p]{3}\n[r-z]{3}", first in prop::sample::select(&['🇦', '🄰', '🅐', '🅰'][..])) {
        let emoji = |c: char| if c == '\n' { c.to_string() } else { format!("{}\u{FE0F}", char::from_u32(first as u32 + c as u32 - 'a' as u32).unwrap()) };
        prop_assert_eq!(board(&text.chars().map(emoji).collect::<String>()), board(&text));
    }

    #[test]
    fn dice_read_alike_however_they_are_padded(dice in prop::collection::vec("[A-P]{4,6}", 4)) {
        let spread = |die: &String| die.chars().map(String::from).collect::<Vec<_>>().join(",");
        let padded: String = dice.iter().zip(1..).map(|(die, number)| format!("{number},{},,\n", spread(die))).collect();
        let wanted = rolled(&dice.join("\n"), None, "").unwrap();
        prop_assert_eq!(&rolled(&format!("Die,Faces\n{padded}"), None, "").unwrap(), &wanted);
        prop_assert_eq!(&rolled(&format!("DICE = {dice:?}"), None, "").unwrap(), &wanted);
    }

    #[test]
    fn a_round_scores_alike_by_columns_and_by_rows(guesses in prop::collection::vec(["cat|act|cast|dog", "cats|act|scat"], 1..6)) {
        let table = |header: &str, row: &str| {
            let rows = guesses.iter().zip(1..).map(|([ann, bob], number)| row.replace('%', &number.to_string()).replace('<', ann).replace('>', bob));
            scores(&format!("{header}\n{}", rows.collect::<Vec<_>>().join("\n")), None).unwrap()
        };
        let wanted = table("Ann,Bob", "<,>");
        prop_assert_eq!(&table("No.,Ann,Bob,Teacher's notes", "%,<,>,well done"), &wanted);
        prop_assert_eq!(&table("Turn;Player;Guess", "%;Ann;<\n%;Bob;>"), &wanted);
    }
}

#[test]
fn a_word_above_the_rows_is_whichever_leaves_a_square() {
    for (text, wanted, warns) in [
        ("Quat\nore\ndns", "[qu]at/ore/dns", false),
        ("Quiz\ncat\nore\ndns", "cat/ore/dns", true),
        ("Quiz\n\ncat\nore", "cat/ore", true),
        ("Pe:dlr\nlat\nsin", "pe:dlr/lat/sin", false),
    ] {
        let mut parser = parser();
        assert_eq!(parser.parse(text).unwrap().to_string(), wanted);
        assert_eq!(parser.messages().iter().any(Message::is_warning), warns, "{text}");
    }
    let unclear = "Quers\nlatg\nsine";
    assert!(parser().parse(unclear).unwrap_err().message().settings().eq([Setting::Size; 2]));
    assert_eq!([2, 3].map(|rows| parser().size(rows, 4).parse(unclear).unwrap().rows()), [2, 3]);
}

#[test]
fn what_is_not_one_board_is_refused() {
    for (text, wanted) in [
        ("{\"a\": [\"cat\", \"dog\"], \"b\": [\"ca\", \"ts\"]}", "\"a\" and \"b\""),
        ("│ a b │\n\nand\n│ c d │", "more than one board"),
        ("[['a' 'b' ... 'z']]", "print it in full"),
        ("ab-\ncde", "'-' is not a letter"),
        ("ca/ts\nabc/def", "each line is a board"),
    ] {
        let error = parser().parse(text).unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
}

#[test]
fn a_batch_may_be_a_table() {
    for (text, wanted) in [
        (
            "board,word,score\nca/ts,act,1\nca/ts,cat,1\nca/ts,act,1\ndo/gs,,0\n",
            "\nca/ts\n\nca/ts\ndo/gs\n",
        ),
        ("Weekly report\nca/ts\nboard,count\ndo/gs,1\n", "\nca/ts\n\ndo/gs\n"),
        ("ca/ts\t9\t9\ndo/gs\t1\t1", "ca/ts\ndo/gs\n"),
        ("sep=;\nday;Board\nmon;\"c a, t s\"\n", "\n\nc a, t s\n"),
        ("grid\ngrid,luck,does,have\n", "grid\ngrid,luck,does,have\n"),
    ] {
        let mut reader = BoardParser::batch(TextReader::new("batch", text.as_bytes()));
        assert_eq!(
            std::iter::from_fn(|| reader.next_lines().unwrap())
                .map(|lines| lines.text)
                .collect::<String>(),
            wanted
        );
    }
}

fn scores(text: &str, players: Option<PlayersIn>) -> gridlex::Result<String> {
    let mut round = Round::new();
    players.into_iter().for_each(|players| round.players_in(players));
    round.read_table(TextReader::new("round.csv", text.as_bytes()))?;
    let tally = round.tally(&common(), Rules::classic(), &board("ca/ts"))?;
    Ok(tally.players().iter().map(|player| format!("{} {};", player.name, player.score)).collect())
}

#[test]
fn a_round_by_rows_needs_headings_or_to_be_told() {
    for text in [
        "Ann,cat\nBob,act\nAnn,cast",
        "Ann,cat,cast\nBob,act",
        "Child,Found\nAnn,cat\nAnn,cast\nBob,act\nBob,act",
    ] {
        assert!(scores(text, None).unwrap_err().message().settings().eq([Setting::PlayersIn; 2]));
        assert_eq!(scores(text, Some(PlayersIn::Rows)).unwrap(), "Ann 2;Bob 1;");
    }
    for text in [
        "Name,Word 1,Word 2\nAnn,cat,cast\nBob,act",
        "Student name,Words found\nAnn,\"cat, cast\"\nBob,act",
        "Timestamp,Team,Player,Word\n10:00,Red,Ann,cat\n10:01,Red,Ann,cast\n10:02,Red,Bob,act",
        "Word,Ann,Bob\ncat,x,\ncast,✓,no\nact,,1",
        "```csv\nplayer,word\nAnn,cat\nＡｎｎ.,cast\nBob,act\n```",
        "player,words\nAnn,cat\n,cast\nBob,act\nTotal,3",
        "player,rank,total,word,verdict,score\nAnn,1,2,cat,valid,1\nAnn,1,2,cast,valid,1\nBob,2,1,act,valid,1\n,,,cats,missed,1",
    ] {
        assert_eq!(scores(text, None).unwrap(), "Ann 2;Bob 1;", "{text}");
    }
    let namesakes = "First name,Last name,Word\nAnn,Lee,cat\nAnn,Lee,cast\nAnn,Ray,act";
    assert_eq!(scores(namesakes, None).unwrap(), "Ann Lee 2;Ann Ray 1;");
    assert_eq!(scores("Team A,Team B\ncat,act\ncast,", None).unwrap(), "Team A 2;Team B 1;");
}

fn rolled(dice: &str, size: Option<(usize, usize)>, part: &str) -> gridlex::Result<Board> {
    let mut recipe = Recipe::default();
    recipe.size = size;
    recipe.dice =
        Some(Dice::read(TextReader::new("dice", dice.as_bytes()).part(part), Language::ENGLISH)?);
    Generator::new(&common(), Rules::classic(), &recipe, 1)?.boards(0..1).next().unwrap()
}

#[test]
fn of_two_sets_of_dice_one_must_be_picked() {
    let all_b = board(&"b".repeat(9));
    for text in [
        format!("Old:\n{}New:\n{}", "AAAA\n".repeat(9), "BBBB\n".repeat(9)),
        format!("Old,New\n{}", "AAAA,BBBB\n".repeat(9)),
        format!("{{\"Old\": {:?}, \"New\": {:?}}}", ["AAAA"; 9], ["BBBB"; 9]),
    ] {
        assert!(
            rolled(&text, None, "").unwrap_err().to_string().contains("\"Old\" and \"New\""),
            "{text}"
        );
        assert_eq!(
            ["new", "2"].map(|part| rolled(&text, None, part).unwrap()),
            [all_b.clone(), all_b.clone()]
        );
        assert_eq!(rolled(&text, Some((3, 6)), "").unwrap().columns(), 6);
    }
    let sizes = format!("{}\n{}", "AAAA\n".repeat(16), "BBBB\n".repeat(9));
    assert!(rolled(&sizes, None, "").is_err());
    assert_eq!(rolled(&sizes, Some((3, 3)), "").unwrap(), all_b);
}
