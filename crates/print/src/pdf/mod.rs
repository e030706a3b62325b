//! Pages as PDF. Each is written as soon as it is laid out, and the fonts come last.

mod content;
mod faces;
mod file;
mod shaping;

use gridlex_base::error::Result;
use pdf_writer::types::PageLayout;
use pdf_writer::writers::{Catalog, DocumentInfo, Resources};
use pdf_writer::{Rect, Ref, TextStr};

use self::content::PageContent;
use self::faces::UsedFaces;
use self::file::PdfFile;
use crate::binding;
use crate::document::Document;
use crate::geometry::Geometry;
use crate::options::PerPage;

/// Fails if the fonts lack a character of the text.
pub fn check_glyphs(text: &str) -> Result<()> {
    shaping::glyphs(text).map(drop)
}

pub(crate) fn write(document: &Document, out: &mut dyn FnMut(&[u8]) -> Result<()>) -> Result<()> {
    let (width, height) = Geometry::new(document.setup, PerPage::One).page;
    let mut file = PdfFile::new(out);
    let [tree, resources] = [(); 2].map(|()| file.reserve());
    let mut faces = UsedFaces::default();
    let mut pages = Vec::new();
    let mut bookmarks = Vec::new();
    binding::each_page(document, &mut |page| {
        let mut content = PageContent::new(height, &mut faces);
        page.drawing.shapes.iter().try_for_each(|shape| content.draw(shape))?;
        let stream = file.stream(&content.finish())?;
        let id = file.add(|chunk, id| {
            let mut page = chunk.page(id);
            page.parent(tree).contents(stream).media_box(Rect::new(0.0, 0.0, width, height));
            page.pair(pdf_writer::Name(b"Resources"), resources);
        })?;
        pages.push(id);
        bookmarks.extend(page.bookmarks.into_iter().map(|name| (name, id)));
        Ok(())
    })?;
    let fonts = faces.embed(&mut file)?;
    file.put(resources, |chunk, id| {
        chunk.indirect(id).start::<Resources>().fonts().pairs(fonts);
    })?;
    file.put(tree, |chunk, id| _ = chunk.pages(id).count(pages.len() as i32).kids(pages))?;
    let outline = (!bookmarks.is_empty()).then(|| outline(&bookmarks, &mut file)).transpose()?;
    let catalog = file.add(|chunk, id| {
        let mut catalog = chunk.indirect(id).start::<Catalog>();
        catalog.pages(tree).lang(TextStr(&document.phrases.code));
        if let Some(outline) = outline {
            catalog.outlines(outline).page_layout(PageLayout::TwoPageRight);
        }
    })?;
    let info = file.add(|chunk, id| {
        let mut info = chunk.indirect(id).start::<DocumentInfo>();
        info.title(TextStr(document.title)).creator(TextStr("gridlex"));
    })?;
    file.finish(catalog, info)
}

/// Writes each bookmark with its page, as one flat list.
fn outline(bookmarks: &[(String, Ref)], file: &mut PdfFile) -> Result<Ref> {
    let root = file.reserve();
    let items = Vec::from_iter(bookmarks.iter().map(|_| file.reserve()));
    for (at, (name, page)) in bookmarks.iter().enumerate() {
        file.put(items[at], |chunk, id| {
            let mut item = chunk.outline_item(id);
            item.title(TextStr(name)).parent(root);
            items[..at].last().map(|&previous| item.prev(previous));
            items.get(at + 1).map(|&next| item.next(next));
            item.dest().page(*page).fit();
        })?;
    }
    file.put(root, |chunk, id| {
        chunk.outline(id).first(items[0]).last(items[items.len() - 1]).count(items.len() as i32);
    })?;
    Ok(root)
}
