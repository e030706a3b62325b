//! The embedded font, DejaVu Sans, and its measurements.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, MetadataProvider};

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

/// Lines no wider than `room`.
pub(super) fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    super::wrap(text, |line| width(line, size) <= room)
}
