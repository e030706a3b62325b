//! Reading boards from pictures.

#[path = "../../tests/library/pictures/drawing.rs"]
mod drawing;

use image::ImageFormat;

use crate::inputs::Inputs;
use crate::race::{Runner, compare};

const BOARD: &str = "P E R S\nL A T G\nS I N E\nT E R D";

pub fn read(inputs: &Inputs) {
    let letter = |at: usize| char::from(b'A' + (at * at % 101 % 26) as u8).to_string();
    let row = |row: usize| Vec::from_iter((15 * row..15 * row + 15).map(letter)).join(" ");
    let search = Vec::from_iter((0..15).map(row)).join("\n");
    let photo = |scene| drawing::photographed(&scene, 1);
    let pictures = [
        (
            "a screenshot, 3 megapixels",
            BOARD,
            drawing::screenshot(BOARD, 1224, false),
            ImageFormat::Png,
        ),
        ("4x4 dice, 12 megapixels", BOARD, photo(drawing::dice(BOARD, 580, 1)), ImageFormat::Jpeg),
        (
            "a 15x15 grid, 12 megapixels",
            &search,
            photo(drawing::screenshot(&search, 2460, false)),
            ImageFormat::Jpeg,
        ),
    ];
    for (label, board, image, format) in pictures {
        let path = inputs.path("picture");
        std::fs::write(&path, drawing::saved(&image, format)).expect("the folder is writable");
        let runner = Runner::gridlex(label, &format!("read {path} --threads 1"));
        assert_eq!(runner.output().trim(), board.replace(' ', "").to_lowercase());
        compare(&[runner], 5);
    }
    let command = "solve pers/latg/sine/ters --top 1";
    let runners = [Some(Runner::gridlex("a typed board", command)), Runner::release(command)];
    compare(&Vec::from_iter(runners.into_iter().flatten()), 200);
}
