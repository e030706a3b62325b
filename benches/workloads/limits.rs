//! Time and memory on inputs that are large, but within the limits.

use std::io::Write;

use crate::inputs::Inputs;
use crate::race::{PROGRAM, Runner, compare};

/// A command whose refusal is what is timed.
fn refused(label: &str, arguments: &str) -> Runner {
    Runner::shell(label, &format!("{PROGRAM} {arguments}; test $? = 2"))
}

/// Five million guesses should take under 250 MB, however they are set out and printed.
pub fn rounds(inputs: &Inputs) {
    let list = inputs.guesses(2_500_000);
    let guesses = std::fs::read_to_string(&list).expect("it was just written");
    let rows = guesses.lines().flat_map(|guess| ["Ann,", guess, "\nBob,", guess, "\n"]);
    let table =
        inputs.file("round.csv", &String::from_iter(["player,word\n"].into_iter().chain(rows)));
    let tally =
        |label, round: &str| Runner::gridlex(label, &format!("tally pers/latg/sine/ters {round}"));
    let runners = [
        tally("5,000,000 guesses in two files", &format!("{list} {list}")),
        tally("the same as JSON", &format!("{list} {list} --format json")),
        tally("the same from a table", &table),
    ];
    compare(&runners, 2);
}

/// Ten times the cells should take at most eleven times as long.
pub fn tiles(inputs: &Inputs) {
    for sides in [[100, 316], [316, 1000]] {
        let runners = sides.map(|side| {
            let command = format!("solve {} --tiles -d {}", inputs.large(side), inputs.words);
            Runner::gridlex(&format!("--tiles, {side}x{side}"), &command)
        });
        compare(&runners, 2);
    }
}

pub fn worksheets(inputs: &Inputs) {
    let common =
        std::fs::read_to_string("dictionaries/en/common.txt").expect("it is in the source");
    let words = Vec::from_iter(common.lines().filter(|word| (4..=11).contains(&word.len())));
    let list = |count: usize| {
        Vec::from_iter(words.iter().copied().step_by(words.len() / count).take(count)).join("\n")
    };
    let lists = [("12 words", list(12)), ("40 words", list(40)), ("200 words", list(200))];
    for kind in ["straight", "winding", "cover"] {
        let lists = lists.iter().cloned().chain([("a, 50 times", "a".repeat(50))]);
        let runners = lists.enumerate().map(|(index, (label, list))| {
            let file = inputs.file(&format!("bank-{index}.txt"), &list);
            let command = format!("worksheet --words {file} --kind {kind} --seed 1");
            Runner::gridlex(&format!("{kind}, {label}"), &command)
        });
        compare(&Vec::from_iter(runners), 3);
    }
    let long = inputs.guesses(10_000_000);
    compare(&[refused("refusing 10,000,000 words", &format!("worksheet --words {long}"))], 3);
}

pub fn lint(inputs: &Inputs) {
    let letters = |number: u32| {
        (0..6).map(move |place| char::from(b'a' + (number >> (4 * place) & 15) as u8))
    };
    let different: String =
        (0..10_000_000).flat_map(|number| letters(number).chain(['\n'])).collect();
    let lists = [("different", different), ("equal", "cat\n".repeat(10_000_000))];
    let runners = lists.map(|(name, list)| {
        let command = format!("dict lint {}", inputs.file(&format!("{name}.txt"), &list));
        Runner::gridlex(&format!("dict lint, 10,000,000 {name} words"), &command)
    });
    compare(&runners, 1);
}

pub fn workbook(inputs: &Inputs) {
    let cell =
        r#"<table:table-cell office:value-type="string"><text:p>cat</text:p></table:table-cell>"#;
    let content = format!(
        r#"<table:table table:name="Words"><table:table-row>{cell}</table:table-row>
        <table:table-row table:number-rows-repeated="999998"/><table:table-row>
        <table:table-cell table:number-columns-repeated="79"/>{cell}</table:table-row></table:table>"#
    );
    let path = inputs.path("sparse.ods");
    let mut archive = zip::ZipWriter::new(std::fs::File::create(&path).expect("it is writable"));
    let media_type = "application/vnd.oasis.opendocument.spreadsheet";
    for (name, text) in [("mimetype", media_type), ("content.xml", &content)] {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).expect("it is writable");
        archive.write_all(text.as_bytes()).expect("it is writable");
    }
    archive.finish().expect("it is writable");
    let command = format!("dict list -d {path} --column 1");
    compare(&[Runner::gridlex("a sheet with only A1 and CB1000000", &command)], 5);
}

pub fn threads(inputs: &Inputs) {
    let batch = format!("solve --summary --batch {}", inputs.rolls(4, 100_000));
    let runners = [
        Runner::gridlex("a thread a core", &batch),
        Runner::gridlex("--threads 1024", &format!("{batch} --threads 1024")),
    ];
    compare(&runners, 5);
}
