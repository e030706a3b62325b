//! The embedded font, DejaVu Sans, and its measurements.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, MetadataProvider};

use crate::text::is_mark;

pub(super) static DATA: &[u8] = include_bytes!("DejaVuSans.ttf");

pub(super) static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::new(DATA).expect("the font is valid"));
/// The font's own units in a length of the font size.
pub(super) static EM: LazyLock<f32> =
    LazyLock::new(|| FONT.metrics(Size::unscaled(), LocationRef::default()).units_per_em.into());

/// A glyph's id, and its width as a share of the font size.
pub(super) type Glyph = (u32, f32);

/// `None` if the font lacks the character.
pub(super) fn glyph(c: char) -> Option<Glyph> {
    static CHARMAP: LazyLock<Charmap> = LazyLock::new(|| FONT.charmap());
    static METRICS: LazyLock<GlyphMetrics> =
        LazyLock::new(|| FONT.glyph_metrics(Size::unscaled(), LocationRef::default()));
    static ASCII: LazyLock<Vec<Option<Glyph>>> =
        LazyLock::new(|| ('\0'..='\x7F').map(look_up).collect());
    fn look_up(c: char) -> Option<Glyph> {
        let id = CHARMAP.map(c)?;
        Some((id.to_u32(), METRICS.advance_width(id)? / *EM))
    }
    ASCII.get(c as usize).copied().unwrap_or_else(|| look_up(c))
}

/// In points. A character that the font lacks is taken to be square, as an SVG viewer may draw it.
pub(super) fn width(text: &str, size: f32) -> f32 {
    size * text.chars().map(|c| glyph(c).map_or(1.0, |(_, width)| width)).sum::<f32>()
}

/// `size`, or less if that is what it takes to fit `room`.
pub(super) fn fit(text: &str, size: f32, room: f32) -> f32 {
    size.min(room / width(text, 1.0))
}

/// Lines no wider than `room`, but for a word that is only a little too wide, which is to be
/// [fitted](fit). A wider one is broken, as a script without spaces must be.
pub(super) fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    const MOST_TO_SHRINK: f32 = 1.5;
    let pieces = |line: String| match width(&line, size) > MOST_TO_SHRINK * room {
        true => broken(&line, size, room),
        false => vec![line],
    };
    super::wrap(text, |line| width(line, size) <= room).into_iter().flat_map(pieces).collect()
}

/// A word in pieces that fit `room`. Marks stay with their letter.
fn broken(word: &str, size: f32, room: f32) -> Vec<String> {
    let mut pieces = vec![String::new()];
    let mut used = 0.0;
    for c in word.chars() {
        let advance = width(c.encode_utf8(&mut [0; 4]), size);
        if used > 0.0 && used + advance > room && !is_mark(c) {
            pieces.push(String::new());
            used = 0.0;
        }
        pieces.last_mut().expect("there is always a piece").push(c);
        used += advance;
    }
    pieces
}
