//! From a file's bytes to grey pixels, the right way up.

use std::io::Cursor;

use gridlex_base::error::{Error, Result};
use gridlex_base::prelude::*;
use gridlex_base::text::one_line;
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader};

use crate::grey::Grey;

const MAX_PIXELS: u64 = 120_000_000;
/// A larger picture is reduced to this. Its letters are seldom so small that they need more.
const WORKING_PIXELS: usize = 3_300_000;
/// A smaller one is doubled, since its letters may be too small to find.
const FEW_PIXELS: usize = 300_000;
/// Both black and white letters show on it, where a picture is transparent.
const BACKDROP: u32 = 200;

pub(crate) fn decode(file: &[u8]) -> Result<Grey> {
    let format = image::guess_format(file).ok().filter(ImageFormat::reading_enabled);
    let format = format
        .ok_or_else(|| Error::input("this is no PNG, JPEG or WebP picture; save it as one"))?;
    if format == ImageFormat::Jpeg && is_cut_short(file) {
        return Err(damaged("it ends too soon"));
    }
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(Error::limit(format!(
            "at {width}x{height}, this picture is past the limit of 120 megapixels; save it smaller"
        )));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let grey = lightness(DynamicImage::from_decoder(decoder).map_err(damaged)?);
    let grey = match grey.pixels.len() {
        ..FEW_PIXELS => grey.doubled(),
        pixels => grey.reduced(pixels.div_ceil(WORKING_PIXELS).saturating_sub(1).isqrt() + 1),
    };
    let image = GrayImage::from_raw(grey.width as u32, grey.height as u32, grey.pixels);
    let mut image = DynamicImage::from(image.expect("it has a byte for each pixel"));
    image.apply_orientation(orientation);
    Ok(Grey {
        width: image.width() as usize,
        height: image.height() as usize,
        pixels: image.into_bytes(),
    })
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    let cause = one_line(&cause.to_string());
    Error::input(format!("this picture is damaged ({cause}); copy it again, or take another"))
}

/// The decoder would fill the rest of such a JPEG with grey, and so a board would lose its last rows.
fn is_cut_short(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const END: [u8; 2] = [0xFF, 0xD9];
    let mut rest = &file[2..];
    // The headers come first. One may hold a thumbnail, with an end of its own.
    while let [0xFF, kind, high, low, ..] = *rest
        && kind != START_OF_SCAN
    {
        let length =
            if kind == 0xFF { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    !rest.windows(2).rev().any(|pair| pair == END)
}

fn lightness(image: DynamicImage) -> Grey {
    let of_colour = |pixel: &[u8]| {
        (77 * u32::from(pixel[0]) + 150 * u32::from(pixel[1]) + 29 * u32::from(pixel[2])) >> 8
    };
    let over_backdrop = |pixel: &[u8]| {
        let opacity = u32::from(pixel[3]);
        ((of_colour(pixel) * opacity + BACKDROP * (255 - opacity)) / 255) as u8
    };
    let width = image.width() as usize;
    let height = image.height() as usize;
    let pixels = match image {
        DynamicImage::ImageLuma8(grey) => grey.into_raw(),
        _ if image.color().has_alpha() => {
            image.into_rgba8().chunks_exact(4).map(over_backdrop).collect()
        }
        _ => image.into_rgb8().chunks_exact(3).map(|pixel| of_colour(pixel) as u8).collect(),
    };
    Grey { width, height, pixels }
}
