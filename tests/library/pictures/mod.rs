//! Boards in pictures that the tests draw themselves.

mod drawing;

use gridlex::{
    BoardParser, Cell, Detail, ErrorKind, Key, KeyOptions, Language, ListOptions, Picture,
    PictureOptions, Rules, TextReader, WordSearchReader, WorksheetKind,
};
use image::ImageFormat::{Jpeg, Png, WebP};
use image::{GrayImage, Luma, imageops};

use self::drawing::{dice, photographed, saved, screenshot, write};
use crate::paper::pages_of;
use crate::told;
use crate::worksheets::{SPELLINGS, options, puzzles};

const PLAIN: &str = "P E R S\nL A T G\nS I N E\nT E R D";

fn reader(file: &[u8]) -> TextReader<'_> {
    TextReader::new("board.txt", file)
}

fn read_with(file: &[u8], change: impl FnOnce(&mut PictureOptions)) -> gridlex::Result<Picture> {
    let mut options = PictureOptions::default();
    change(&mut options);
    Picture::read(reader(file), &options)
}

fn read(file: &[u8]) -> gridlex::Result<Picture> {
    read_with(file, |_| {})
}

fn tiles(board: &str) -> Vec<Vec<String>> {
    board.lines().map(|row| row.split(' ').map(str::to_lowercase).collect()).collect()
}

#[track_caller]
fn assert_sure(picture: gridlex::Result<Picture>, board: &str) {
    let picture = picture.unwrap();
    assert_eq!((picture.doubts().map(|it| it.to_string()), picture.board), (None, tiles(board)));
}

/// Any tile that is wrong must be named. It gives how many are right.
#[track_caller]
fn right_or_named(picture: &Picture, wanted: &[Vec<String>]) -> usize {
    assert_eq!(
        (picture.board.len(), picture.board[0].len()),
        (wanted.len(), wanted[0].len()),
        "{picture}"
    );
    let cells = (0..wanted.len())
        .flat_map(|row| (0..wanted[0].len()).map(move |column| Cell { row, column }));
    let (right, wrong): (Vec<_>, Vec<_>) =
        cells.partition(|it| picture.board[it.row][it.column] == wanted[it.row][it.column]);
    assert!(wrong.iter().all(|cell| picture.doubtful.contains(cell)), "{wrong:?} in\n{picture}");
    right.len()
}

#[test]
fn a_screenshot_gives_its_size_holes_long_tiles_and_accents() {
    let boards = [
        PLAIN,
        "E B C D A\nF G H I J\nK L M N O\nP Q R S T\nU V W X Y",
        "Qu A T S\nTH E Z I\nO N A/E L\nRE- D -ING M",
        ". S T .\nW O R D\nH U N T\n. E M .",
        "Ä R G E\nÖ L Ü B\nÑ A N D\nS I T Œ",
        "c a t s\nd o g e\nb i r k\nf m y h",
    ];
    for (board, at) in boards.into_iter().zip(0..) {
        let image = screenshot(board, [390, 750][at % 2], at % 3 == 1);
        assert_sure(read(&saved(&image, [Png, Jpeg, WebP][at % 3])), board);
    }
}

#[test]
fn dice_are_read_whichever_way_up_they_lie() {
    let boards = [
        "T M A E\nR W S Qu\nZ N O H\nD U I P",
        "B E G K Y\nF L C A T\nJ O V E R\nS N I X D\nH A T U M",
    ];
    let mut counts = (0, 0);
    for (board, seed) in boards.into_iter().cycle().zip(0..6) {
        let picture = read(&saved(&photographed(&dice(board, 110, seed), seed), Jpeg)).unwrap();
        counts.0 += right_or_named(&picture, &tiles(board));
        counts.1 += tiles(board).concat().len();
    }
    assert!(100 * counts.0 >= 95 * counts.1, "{counts:?}");
}

#[test]
fn our_own_worksheets_are_read_from_photos() {
    const SCALE: f32 = 1.7;
    for (puzzle, seed) in
        puzzles(SPELLINGS, &options(WorksheetKind::Straight, |_| {}), 3).into_iter().zip(0..)
    {
        let board = puzzle.board().clone();
        let row = |row| {
            (0..board.columns())
                .map(|column| board.tile(Cell { row, column }).to_string())
                .collect()
        };
        let wanted = Vec::from_iter((0..board.rows()).map(row));
        let mut page = GrayImage::from_pixel(1040, 1430, Luma([245]));
        for it in &pages_of(&Key::of_puzzles(vec![puzzle], KeyOptions::default()).unwrap())[0] {
            let middle = (SCALE * it.left.midpoint(it.right), SCALE * it.top.midpoint(it.bottom));
            write(&mut page, &it.text, middle, SCALE * it.size, 20);
        }
        let photo = photographed(&page, seed);
        let photo = (0..seed).fold(photo, |photo, _| imageops::rotate90(&photo));
        let picture = read(&saved(&photo, Jpeg)).unwrap();
        assert!(100 * right_or_named(&picture, &wanted) >= 99 * board.rows() * board.columns());
    }
}

#[test]
fn a_photo_is_turned_as_its_exif_says() {
    // Dice do not show which way is up. Orientation 6 asks for a quarter turn clockwise.
    let file = saved(&imageops::rotate270(&dice(PLAIN, 100, 1)), Jpeg);
    let exif =
        b"\xFF\xE1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    assert_eq!(read(&[&file[..2], exif, &file[2..]].concat()).unwrap().board, tiles(PLAIN));
    assert_ne!(read(&file).unwrap().board, tiles(PLAIN));
}

#[test]
fn a_language_a_size_or_corners_help() {
    let file = saved(&screenshot("Ä R G\nÖ L E\nS I T", 500, false), Png);
    assert_sure(
        read_with(&file, |it| it.language = Some(Language::ENGLISH)),
        "A R G\nO L E\nS I T",
    );
    let other_size = read_with(&file, |it| it.size = Some((3, 2))).unwrap();
    assert_eq!(other_size.doubt.unwrap(), "the grid does not seem to be of the size given");

    let mut two = GrayImage::new(1000, 1000);
    imageops::overlay(&mut two, &screenshot(PLAIN, 400, false), 0, 0);
    imageops::overlay(
        &mut two,
        &screenshot("C A T S\nD O G E\nB I R K\nF M Y H", 400, false),
        600,
        100,
    );
    let two = saved(&two, Png);
    assert_eq!(read(&two).unwrap().doubt.unwrap(), "there is more than one grid");
    for size in [None, Some((4, 4))] {
        let corners = Some([[0.02, 0.2], [0.38, 0.2], [0.38, 0.56], [0.02, 0.56]]);
        assert_sure(read_with(&two, |it| (it.corners, it.size) = (corners, size)), PLAIN);
    }
}

#[test]
fn a_picture_is_taken_for_a_board_unless_it_is_doubtful() {
    let parse = |image: &GrayImage, rules: &str| {
        let mut parser =
            BoardParser::new(Language::ENGLISH, &rules.parse().unwrap()).assuming_english(true);
        parser
            .read(reader(&saved(image, Png)))
            .map(|board| (board.to_string(), told(parser.messages())))
    };
    let mut image = screenshot(PLAIN, 500, false);
    assert_eq!(
        parse(&image, "classic").unwrap(),
        ("pers/latg/sine/terd".to_owned(), String::new())
    );
    assert!(parse(&image, "ruzzle").unwrap().1.contains("multipliers are not read"));
    let spanish = parse(&screenshot("A Ñ O\nS E T\nR I D", 500, false), "classic");
    assert!(spanish.unwrap_err().to_string().contains("looks like Spanish"));

    let mut search = WordSearchReader::new("word-search".parse().unwrap(), &ListOptions::default());
    let file = saved(&image, Png);
    assert!(search.read(reader(&file)).unwrap_err().to_string().contains("not the words to seek"));
    search.seek("pand").unwrap();
    assert_eq!(search.read(reader(&file)).unwrap().solve().unwrap().found().len(), 1);

    // A thumb on the tile B2.
    write(&mut image, "●", (190.0, 413.0), 70.0, 60);
    let error = parse(&image, "classic").unwrap_err();
    assert_eq!(error.detail(), Some(Detail::DoubtfulPicture));
    let text = error.to_string();
    assert!(
        text.starts_with("board.txt: 1 tile may be wrong: B2 (") && text.ends_with("\nsine\nterd"),
        "{text}"
    );
}

#[test]
fn what_is_hidden_or_cut_off_is_never_sure() {
    let whole = screenshot(
        "P E R S O L D\nL A T G M U E\nF I N E D O R\nT E R S W A N\nB U C K Y E S\nH O M E R A T\nV I N E G U M",
        700,
        false,
    );
    // The last row's tiles start at 890, and its letters run from 914 to 950.
    for height in [905, 920, 940] {
        let cut = imageops::crop_imm(&whole, 0, 0, 700, height).to_image();
        assert!(read(&saved(&cut, Png)).unwrap().doubts().is_some(), "{height}");
    }
    for (left, top, shade) in [(308, 620, 255), (578, 890, 170), (38, 350, 235)] {
        let mut covered = whole.clone();
        imageops::overlay(&mut covered, &GrayImage::from_pixel(84, 84, Luma([shade])), left, top);
        assert_eq!(read(&saved(&covered, Png)).unwrap().doubtful.len(), 1, "{shade}");
    }
    assert_sure(
        read(&saved(&screenshot("P E R .\nL . T G\nS I N E\nT E R D", 500, false), Png)),
        "P E R .\nL . T G\nS I N E\nT E R D",
    );
    let short = saved(&screenshot("P E R S\nL A T G\nS I N E", 500, false), Png);
    assert!(read(&short).unwrap().doubt.is_some());
    assert_sure(read_with(&short, |it| it.size = Some((3, 4))), "P E R S\nL A T G\nS I N E");
}

#[test]
fn what_cannot_be_read_says_what_to_do() {
    let image = screenshot(PLAIN, 400, false);
    let mut prose = GrayImage::from_pixel(700, 500, Luma([240]));
    for (line, at) in
        ["Dear parents, the term ends on Friday,", "and the library wants its books back."]
            .iter()
            .cycle()
            .zip(1..12)
    {
        write(&mut prose, line, (350.0, 40.0 * at as f32), 28.0, 0);
    }
    let wall = photographed(&GrayImage::from_pixel(600, 600, Luma([150])), 1);
    for image in [prose, wall, GrayImage::new(1, 1), GrayImage::new(3000, 2)] {
        assert_eq!(read(&saved(&image, Png)).unwrap_err().detail(), Some(Detail::NoGrid));
    }
    for file in [Png, Jpeg, WebP].map(|format| saved(&image, format)) {
        let error = read(&file[..file.len() * 2 / 3]).unwrap_err().to_string();
        assert!(error.starts_with("board.txt: this picture is damaged"), "{error}");
    }
    for (file, advice) in [
        (&b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"[..], "export it as JPEG"),
        (b"GIF89a\x01\0\x01\0", "save it as PNG or JPEG"),
        (b"pers/latg/sine/ters", "no PNG, JPEG or WebP"),
        (b"", "no PNG, JPEG or WebP"),
    ] {
        assert!(read(file).unwrap_err().to_string().contains(advice), "{advice}");
    }

    // Only its header says that it has 20,000 rows of as many pixels.
    let mut huge = saved(&image, Png);
    huge[16..24].copy_from_slice(&[20_000u32.to_be_bytes(); 2].concat());
    let check = crc32fast::hash(&huge[12..29]);
    huge[29..33].copy_from_slice(&check.to_be_bytes());
    assert_eq!(read(&huge).unwrap_err().kind(), ErrorKind::Limit);

    let as_list = reader(&saved(&image, Png)).next_lines().unwrap_err().to_string();
    assert!(as_list.starts_with("board.txt: this is a picture;"), "{as_list}");
    assert!(BoardParser::new(Language::ENGLISH, &Rules::classic()).read(reader(b"II\nMM")).is_ok());
}
