//! Turning a line of text into glyphs, from left to right.

use std::ops::Range;
use std::sync::LazyLock;

use gridlex_base::error::{Error, ErrorExt, Result, detail};
use gridlex_base::text::{is_mark, quote};
use harfrust::{Direction, ShapeOptions, ShaperData, UnicodeBuffer};
use krilla::text::{GlyphId, KrillaGlyph};
use unicode_bidi::ParagraphBidiInfo;

use crate::font::{self, EM, FONT};

pub(crate) fn glyphs(text: &str) -> Result<Vec<KrillaGlyph>> {
    let glyph = |(at, c): (usize, char)| {
        let (id, width) = font::glyph(c).ok_or_else(|| missing(c, text))?;
        Ok(KrillaGlyph::new(GlyphId::new(id), width, 0.0, 0.0, 0.0, at..at + c.len_utf8(), None))
    };
    let unshaped = text.char_indices().map(glyph).collect::<Result<_>>()?;
    if text.is_ascii() {
        return Ok(unshaped);
    }
    // Shaping is slow and makes ligatures, so it is kept for marks and right-to-left scripts.
    let paragraph = ParagraphBidiInfo::new(text, None);
    if !paragraph.has_rtl() && !text.contains(is_mark) {
        return Ok(unshaped);
    }
    let (levels, runs) = paragraph.visual_runs(0..text.len());
    let mut glyphs = Vec::new();
    for run in runs {
        let is_right_to_left = levels[run.start].is_rtl();
        // The shaper takes one script at a time, and a run may hold several.
        let mut end = run.start;
        let span = |word: &str| {
            end += word.len();
            end - word.len()..end
        };
        let mut words: Vec<_> = text[run].split_inclusive(' ').map(span).collect();
        if is_right_to_left {
            words.reverse();
        }
        glyphs.extend(words.into_iter().flat_map(|word| shaped(text, word, is_right_to_left)));
    }
    Ok(glyphs)
}

fn missing(character: char, text: &str) -> Error {
    let cause = format!("the PDF font has no '{character}' (U+{:04X})", character as u32);
    Error::input(format!("{cause}, which {} needs; write it as HTML instead", quote(text)))
        .with(detail::missing_glyph(character))
}

/// Shapes a part of the text that has one script and one direction.
fn shaped(text: &str, run: Range<usize>, is_right_to_left: bool) -> Vec<KrillaGlyph> {
    static DATA: LazyLock<ShaperData> = LazyLock::new(|| ShaperData::new(&FONT));
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(&text[run.clone()]);
    buffer.set_direction(if is_right_to_left {
        Direction::RightToLeft
    } else {
        Direction::LeftToRight
    });
    buffer.guess_segment_properties();
    let shaped = DATA.shaper(&FONT).build().shape(buffer, ShapeOptions::new());
    let starts = || shaped.glyph_infos().iter().map(|info| run.start + info.cluster as usize);
    let share = |units: i32| units as f32 / *EM;
    let placed = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).zip(starts());
    placed
        .map(|((info, position), start)| {
            // A glyph stands for the text up to where the next cluster starts.
            let end = starts().filter(|&other| other > start).min().unwrap_or(run.end);
            let x = share(position.x_offset);
            let y = share(position.y_offset);
            KrillaGlyph::new(
                GlyphId::new(info.glyph_id),
                share(position.x_advance),
                x,
                y,
                0.0,
                start..end,
                None,
            )
        })
        .collect()
}

#[cfg(test)]
mod tests {
    /// The characters in the order in which they are drawn.
    fn drawn(text: &str) -> String {
        super::glyphs(text).unwrap().iter().map(|glyph| &text[glyph.text_range.clone()]).collect()
    }

    #[test]
    fn arabic_letters_join_even_beside_hebrew() {
        let first_drawn = |text| super::glyphs(text).unwrap()[0].glyph_id;
        assert_eq!(first_drawn("שלום بكم"), first_drawn("بكم"));
        assert_ne!(first_drawn("بكم"), first_drawn("م"));
    }

    #[test]
    fn each_script_runs_in_its_own_direction() {
        assert_eq!(drawn("שלום Friday 12"), "Friday 12 םולש");
        assert_eq!(drawn("Friday שלום 12"), "Friday 12 םולש");
        assert_eq!(drawn("Côté мой"), "Côté мой");
    }
}
