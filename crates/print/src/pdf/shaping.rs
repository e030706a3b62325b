//! Turning a line of text into glyphs, from left to right.

use std::ops::Range;
use std::sync::LazyLock;

use gridlex_base::error::{Error, ErrorExt, Result, detail};
use gridlex_base::text::{is_mark, quote};
use harfrust::{Direction, ShapeOptions, ShaperData, UnicodeBuffer};
use skrifa::MetadataProvider;
use unicode_bidi::ParagraphBidiInfo;

use super::faces::Typeface;
use crate::font::{self, EMOJI_STYLE, FIRST_EMOJI};

/// Lengths are shares of the font size.
pub(super) struct Glyph {
    pub face: Typeface,
    pub id: u16,
    pub advance: f32,
    /// How far the shaper has moved it to the right, and up. Either every glyph of a line has been
    /// shaped, or none has.
    pub offset: Option<(f32, f32)>,
    /// The part of the line that it stands for, perhaps with the glyphs beside it.
    pub text: Range<usize>,
}

pub(super) fn glyphs(text: &str) -> Result<Vec<Glyph>> {
    // Shaping is slow and makes ligatures, so it is kept for marks, emoji and right-to-left scripts.
    let paragraph = (!text.is_ascii()).then(|| ParagraphBidiInfo::new(text, None));
    let needs_shaper = |c| is_mark(c) || c >= FIRST_EMOJI || font::glyph(c).is_none();
    let Some(paragraph) = paragraph.filter(|it| it.has_rtl() || text.contains(needs_shaper)) else {
        let glyph = |(at, c): (usize, char)| {
            let (id, advance) = font::glyph(c).ok_or_else(|| missing(c, text))?;
            let text = at..at + c.len_utf8();
            Ok(Glyph { face: Typeface::Text, id: id as u16, advance, offset: None, text })
        };
        return text.char_indices().map(glyph).collect();
    };
    let (levels, runs) = paragraph.visual_runs(0..text.len());
    let mut glyphs = Vec::new();
    for run in runs {
        let is_right_to_left = levels[run.start].is_rtl();
        let mut pieces = pieces(text, run);
        if is_right_to_left {
            pieces.reverse();
        }
        for (face, piece) in pieces {
            glyphs.extend(shaped(text, piece, face, is_right_to_left));
        }
    }
    match glyphs.iter().find(|glyph| glyph.id == 0) {
        Some(glyph) => {
            let mut characters = text[glyph.text.clone()].chars();
            let lacking = characters.clone().find(|&c| font::glyph(c).is_none());
            Err(missing(lacking.or(characters.next()).unwrap_or_default(), text))
        }
        None => Ok(glyphs),
    }
}

/// Cuts a run after each space, since the shaper takes one script at a time, and around its emoji.
fn pieces(text: &str, run: Range<usize>) -> Vec<(Typeface, Range<usize>)> {
    let emoji = Typeface::Emoji.font().charmap();
    let mut pieces: Vec<(Typeface, Range<usize>)> = Vec::new();
    for (at, c) in text[run.clone()].char_indices() {
        let start = run.start + at;
        let end = start + c.len_utf8();
        let is_joined = is_mark(c) || c == '\u{200D}' || text[..start].ends_with('\u{200D}');
        let looks_like_emoji =
            c >= FIRST_EMOJI || font::glyph(c).is_none() || text[end..].starts_with(EMOJI_STYLE);
        let face = match pieces.last() {
            Some(&(face, _)) if is_joined => face,
            _ if looks_like_emoji && emoji.map(c).is_some() => Typeface::Emoji,
            _ => Typeface::Text,
        };
        match pieces.last_mut() {
            Some((last, piece)) if *last == face && !text[..start].ends_with(' ') => {
                piece.end = end
            }
            _ => pieces.push((face, start..end)),
        }
    }
    pieces
}

fn missing(character: char, text: &str) -> Error {
    let cause = format!("the PDF font has no '{character}' (U+{:04X})", character as u32);
    Error::input(format!("{cause}, which {} needs; write it as HTML instead", quote(text)))
        .with(detail::missing_glyph(character))
}

/// Shapes a part of the text that has one script and one direction.
fn shaped(text: &str, run: Range<usize>, face: Typeface, is_right_to_left: bool) -> Vec<Glyph> {
    static DATA: [LazyLock<ShaperData>; 2] = [
        LazyLock::new(|| ShaperData::new(Typeface::Text.font())),
        LazyLock::new(|| ShaperData::new(Typeface::Emoji.font())),
    ];
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(&text[run.clone()]);
    buffer.set_direction(if is_right_to_left {
        Direction::RightToLeft
    } else {
        Direction::LeftToRight
    });
    buffer.guess_segment_properties();
    let shaper = DATA[face as usize].shaper(face.font()).build();
    let shaped = shaper.shape(buffer, ShapeOptions::new());
    let starts = || shaped.glyph_infos().iter().map(|info| run.start + info.cluster as usize);
    let share = |units: i32| units as f32 / shaper.units_per_em() as f32;
    let placed = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).zip(starts());
    placed
        .map(|((info, position), start)| Glyph {
            face,
            id: info.glyph_id as u16,
            advance: share(position.x_advance),
            offset: Some((share(position.x_offset), share(position.y_offset))),
            // A glyph stands for the text up to where the next cluster starts.
            text: start..starts().filter(|&other| other > start).min().unwrap_or(run.end),
        })
        .collect()
}

#[cfg(test)]
mod tests {
    /// The characters in the order in which they are drawn.
    fn drawn(text: &str) -> String {
        super::glyphs(text).unwrap().iter().map(|glyph| &text[glyph.text.clone()]).collect()
    }

    #[test]
    fn arabic_letters_join_even_beside_hebrew() {
        let first_drawn = |text| super::glyphs(text).unwrap()[0].id;
        assert_eq!(first_drawn("שלום بكم"), first_drawn("بكم"));
        assert_ne!(first_drawn("بكم"), first_drawn("م"));
    }

    #[test]
    fn an_emoji_is_one_glyph_of_its_own_font_and_is_measured_no_narrower() {
        for emoji in
            ["🐸", "❤\u{FE0F}", "⭐", "😀", "🇩🇪", "👩\u{200D}🏫", "👍🏽", "1\u{FE0F}\u{20E3}"]
        {
            let glyphs = super::glyphs(&format!("a{emoji}b")).unwrap();
            let faces = glyphs.iter().filter(|it| it.advance > 0.0).map(|it| it.face as u8);
            assert_eq!(Vec::from_iter(faces), [0, 1, 0], "{emoji}");
            assert!(crate::font::width(emoji, 1.0) >= glyphs[1].advance, "{emoji}");
        }
    }

    #[test]
    fn each_script_runs_in_its_own_direction() {
        assert_eq!(drawn("שלום Friday 12"), "Friday 12 םולש");
        assert_eq!(drawn("Friday שלום 12"), "Friday 12 םולש");
        assert_eq!(drawn("Côté мой"), "Côté мой");
    }
}
