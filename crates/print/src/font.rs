//! The embedded font, DejaVu Sans, and its measurements.

use std::sync::LazyLock;

use gridlex_base::text::letters;
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, MetadataProvider};

use crate::wrapping;

pub(crate) static DATA: &[u8] = include_bytes!("../fonts/DejaVuSans.ttf");

/// From here up, a character is taken for an emoji.
pub(crate) const FIRST_EMOJI: char = '\u{1F000}';
/// It makes an emoji of the character before it.
pub(crate) const EMOJI_STYLE: char = '\u{FE0F}';
/// As a share of the font size.
const EMOJI_WIDTH: f32 = 1.3;

pub(crate) static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::new(DATA).expect("the font is valid"));
/// The number of font units in an em, which is the font size.
static EM: LazyLock<f32> =
    LazyLock::new(|| FONT.metrics(Size::unscaled(), LocationRef::default()).units_per_em.into());

/// A glyph's id, and its width as a share of the font size.
pub(crate) type Glyph = (u32, f32);

/// `None` if the font lacks the character.
pub(crate) fn glyph(c: char) -> Option<Glyph> {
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

/// The width in points. A character that the font lacks counts as one em, since an SVG viewer may
/// draw it from another font.
pub(crate) fn width(text: &str, size: f32) -> f32 {
    let share = |c: char| match glyph(c) {
        _ if c >= FIRST_EMOJI => EMOJI_WIDTH,
        _ if c == EMOJI_STYLE => EMOJI_WIDTH - 0.5,
        Some((_, width)) => width,
        None if ('\u{2190}'..'\u{3000}').contains(&c) => EMOJI_WIDTH,
        None => 1.0,
    };
    size * text.chars().map(share).sum::<f32>()
}

/// `size`, or less if that is what it takes to fit `room`.
pub(crate) fn fit(text: &str, size: f32, room: f32) -> f32 {
    size.min(room / width(text, 1.0))
}

/// Breaks text into lines no wider than `room`. A word that is a little too wide is left whole, for
/// the caller to [`fit`]. A wider one is cut, which a script without spaces needs.
pub(crate) fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    const MOST_TO_SHRINK: f32 = 1.5;
    let pieces = |line: String| match width(&line, size) > MOST_TO_SHRINK * room {
        true => broken(&line, size, room),
        false => vec![line],
    };
    wrapping::wrap(text, |line| width(line, size) <= room).into_iter().flat_map(pieces).collect()
}

/// Cuts a word into pieces that fit `room`. No letter is cut.
fn broken(word: &str, size: f32, room: f32) -> Vec<String> {
    let mut pieces = vec![String::new()];
    let mut used = 0.0;
    for letter in letters(word) {
        let advance = width(letter, size);
        if used > 0.0 && used + advance > room {
            pieces.push(String::new());
            used = 0.0;
        }
        pieces.last_mut().expect("there is always a piece").push_str(letter);
        used += advance;
    }
    pieces
}
