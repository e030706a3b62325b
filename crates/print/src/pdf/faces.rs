//! The two typefaces of a PDF, and the embedding of the glyphs that its pages use.

use std::sync::LazyLock;

use gridlex_base::error::Result;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use subsetter::GlyphRemapper;

use super::file::PdfFile;
use crate::font;

static EMOJI_DATA: &[u8] = include_bytes!("../../fonts/NotoEmoji.ttf");
/// Glyphs are named by their place in the embedded font.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// A PDF measures glyphs in thousandths of the font size.
const PDF_EM: f32 = 1000.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Typeface {
    Text,
    Emoji,
}

impl Typeface {
    const ALL: [Self; 2] = [Self::Text, Self::Emoji];

    fn data(self) -> &'static [u8] {
        [font::DATA, EMOJI_DATA][self as usize]
    }

    pub(super) fn font(self) -> &'static FontRef<'static> {
        static EMOJI: LazyLock<FontRef> =
            LazyLock::new(|| FontRef::new(EMOJI_DATA).expect("the font is valid"));
        if self == Self::Text { &font::FONT } else { &EMOJI }
    }

    /// What a page calls it.
    pub(super) fn key(self) -> Name<'static> {
        Name([b"T", b"E"][self as usize])
    }
}

/// The glyphs of each typeface that the pages so far have used.
#[derive(Default)]
pub(super) struct UsedFaces([UsedGlyphs; 2]);

#[derive(Default)]
struct UsedGlyphs {
    codes: GlyphRemapper,
    /// By code less one, the text that each stands for when it is copied or searched.
    texts: Vec<String>,
}

impl UsedFaces {
    /// A glyph's code in the file, and whether a reader will take it for `text`. The first use of a
    /// glyph decides that.
    pub(super) fn code(&mut self, face: Typeface, id: u16, text: &str) -> (u16, bool) {
        let UsedGlyphs { codes, texts } = &mut self.0[face as usize];
        let code = codes.remap(id);
        if usize::from(code) > texts.len() {
            texts.push(text.to_owned());
        }
        (code, texts[usize::from(code) - 1] == text)
    }

    /// Writes the fonts that were used, and returns each with its key.
    pub(super) fn embed(&self, file: &mut PdfFile) -> Result<Vec<(Name<'static>, Ref)>> {
        let used =
            Typeface::ALL.into_iter().zip(&self.0).filter(|(_, used)| !used.texts.is_empty());
        used.map(|(face, used)| Ok((face.key(), used.embed(face, file)?))).collect()
    }
}

impl UsedGlyphs {
    fn embed(&self, face: Typeface, file: &mut PdfFile) -> Result<Ref> {
        let subset = subsetter::subset(face.data(), 0, &self.codes).expect("the font is valid");
        // Six capitals tell this part of a font from others, where several files are joined.
        let hash = xxhash_rust::xxh3::xxh3_64(&subset).to_le_bytes();
        let tag = String::from_iter(hash[..6].iter().map(|byte| char::from(b'A' + byte % 26)));
        let name = format!("{tag}+{}", ["DejaVuSans", "NotoEmoji"][face as usize]);
        let name = Name(name.as_bytes());
        let outlines = file.stream(&subset)?;

        let metrics = face.font().metrics(Size::new(PDF_EM), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        let descriptor = file.add(|chunk, id| {
            let mut descriptor = chunk.font_descriptor(id);
            descriptor.name(name).flags(FontFlags::SYMBOLIC).font_file2(outlines);
            descriptor.bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max));
            descriptor.ascent(metrics.ascent).descent(metrics.descent).italic_angle(0.0);
            descriptor.cap_height(metrics.cap_height.unwrap_or(metrics.ascent)).stem_v(80.0);
        })?;
        let glyphs = face.font().glyph_metrics(Size::new(PDF_EM), LocationRef::default());
        let width = |id| glyphs.advance_width(GlyphId::from(id)).unwrap_or_default();
        let descendant = file.add(|chunk, id| {
            let mut font = chunk.cid_font(id);
            font.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY);
            font.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
            font.widths().consecutive(0, self.codes.remapped_gids().map(width));
        })?;

        let mut texts = UnicodeCmap::<u16>::new(Name(b"Custom"), IDENTITY);
        for (text, code) in self.texts.iter().zip(1..).filter(|(text, _)| !text.is_empty()) {
            texts.pair_with_multiple(code, text.chars());
        }
        let texts = file.stream(&texts.finish())?;
        file.add(|chunk, id| {
            let mut font = chunk.type0_font(id);
            font.base_font(name).encoding_predefined(Name(b"Identity-H"));
            font.descendant_font(descendant).to_unicode(texts);
        })
    }
}
