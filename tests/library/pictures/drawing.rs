//! Screenshots and photos of boards, drawn from a seed. The benchmarks use them too.

use std::io::Cursor;

use ab_glyph::{Font, FontRef, ScaleFont};
use image::{DynamicImage, GrayImage, ImageFormat, Luma, imageops};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

static FONT: &[u8] = include_bytes!("../../../crates/print/fonts/DejaVuSans.ttf");

/// Gives numbers from -1 to 1.
fn chance(seed: u64) -> impl FnMut() -> f32 {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    move || random.next_u32() as i32 as f32 / i32::MAX as f32
}

/// Centres the text's ink on a point. `size` is its em, in pixels.
pub fn write(image: &mut GrayImage, text: &str, (x, y): (f32, f32), size: f32, ink: u8) {
    let font = FontRef::try_from_slice(FONT).unwrap();
    let font = font.as_scaled(size * font.height_unscaled() / font.units_per_em().unwrap());
    let mut pen = 0.0;
    let outlines = Vec::from_iter(text.chars().filter_map(|letter| {
        let mut glyph = font.scaled_glyph(letter);
        glyph.position.x = pen;
        pen += font.h_advance(glyph.id);
        font.outline_glyph(glyph)
    }));
    let top = outlines.iter().map(|it| it.px_bounds().min.y).fold(0.0, f32::min);
    let bottom = outlines.iter().map(|it| it.px_bounds().max.y).fold(0.0, f32::max);
    for outline in outlines {
        let corner = outline.px_bounds().min;
        let left = (x - pen / 2.0 + corner.x) as u32;
        let upper = (y - top.midpoint(bottom) + corner.y) as u32;
        outline.draw(|across, down, cover| {
            if let Some(Luma([shade])) = image.get_pixel_mut_checked(left + across, upper + down) {
                *shade = (f32::from(*shade) + cover.min(1.0) * (f32::from(ink) - f32::from(*shade)))
                    as u8;
            }
        });
    }
}

/// Lays a square for each tile that is no hole. `board` has spaces between its tiles, and lines for its rows.
fn lay(
    image: &mut GrayImage,
    board: &str,
    (left, top): (u32, u32),
    pitch: u32,
    mut tile: impl FnMut(&str) -> GrayImage,
) {
    for (row, down) in board.lines().zip(0..) {
        for (text, across) in row.split(' ').zip(0..).filter(|(text, _)| *text != ".") {
            imageops::overlay(
                image,
                &tile(text),
                (left + across * pitch).into(),
                (top + down * pitch).into(),
            );
        }
    }
}

/// A phone's screen with a game on it: text above and below the board, and points in each tile's corner.
pub fn screenshot(board: &str, width: u32, is_dark: bool) -> GrayImage {
    let [screen, face, ink] = if is_dark { [20, 70, 245] } else { [120, 235, 25] };
    let mut image = GrayImage::from_pixel(width, 2 * width, Luma([screen]));
    let unit = width as f32 / 20.0;
    for (text, line) in
        [("SCORE 1200   WORDS 14", 3.0), ("Find every word", 6.0), ("PAUSE   ROTATE   HINT", 38.0)]
    {
        write(&mut image, text, (10.0 * unit, line * unit), 1.3 * unit, 255);
    }
    let columns = board.lines().next().unwrap().split(' ').count() as u32;
    let pitch = width * 9 / 10 / columns;
    let side = 0.92 * pitch as f32;
    lay(&mut image, board, (width / 18, width / 2), pitch, |text| {
        let mut tile = GrayImage::from_pixel(side as u32, side as u32, Luma([face]));
        let size = side * [0.58, 0.48, 0.38, 0.34][text.chars().count() - 1];
        write(&mut tile, text, (side / 2.0, side / 2.0), size, ink);
        let points = (text.len() + usize::from(text.as_bytes()[0]) % 8).to_string();
        write(&mut tile, &points, (0.87 * side, 0.13 * side), 0.17 * side, ink);
        tile
    });
    image
}

/// A tray of dice that lie any way up. As on real ones, M, W and Z are underlined.
pub fn dice(board: &str, pitch: u32, seed: u64) -> GrayImage {
    let mut chance = chance(seed);
    let extent = pitch * (board.lines().count() as u32 + 2);
    let mut image = GrayImage::from_pixel(extent, extent, Luma([90]));
    let side = 0.86 * pitch as f32;
    lay(&mut image, board, (pitch, pitch), pitch, |text| {
        let mut die = GrayImage::from_pixel(side as u32, side as u32, Luma([225]));
        let (x, y) = (side * (0.5 + 0.03 * chance()), side * (0.5 + 0.03 * chance()));
        write(&mut die, text, (x, y), side * if text.len() > 1 { 0.52 } else { 0.66 }, 30);
        if "MWZ".contains(text) {
            write(&mut die, "–", (x, y + 0.36 * side), 0.9 * side, 30);
        }
        (0..(2.0 + 2.0 * chance()) as u8).fold(die, |die, _| imageops::rotate90(&die))
    });
    image
}

/// The same scene, tilted, seen at a slant, blurred, unevenly lit and grainy.
pub fn photographed(scene: &GrayImage, seed: u64) -> GrayImage {
    let mut chance = chance(seed);
    let (sin, cos) = (0.2 * chance()).sin_cos();
    let slant = (0.15 * chance(), 0.15 * chance());
    let light = (0.3 * chance(), 0.3 * chance());
    let (width, height) = scene.dimensions();
    let blurred = imageops::fast_blur(scene, 0.8 + 0.3 * chance());
    let unit = width.max(height) as f32;
    GrayImage::from_fn(width, height, |x, y| {
        let (x, y) =
            ((x as f32 - width as f32 / 2.0) / unit, (y as f32 - height as f32 / 2.0) / unit);
        let zoom = 1.12 * unit / (1.0 + slant.0 * x + slant.1 * y);
        let across = width as f32 / 2.0 + zoom * (x * cos - y * sin);
        let down = height as f32 / 2.0 + zoom * (x * sin + y * cos);
        let shade = imageops::interpolate_bilinear(&blurred, across, down).map_or(70, |it| it[0]);
        Luma([(f32::from(shade) * (0.8 + light.0 * x + light.1 * y) + 8.0 * chance()) as u8])
    })
}

/// In colour, as real ones are.
pub fn saved(image: &GrayImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    DynamicImage::from(image.clone()).to_rgb8().write_to(&mut file, format).unwrap();
    file.into_inner()
}
