//! The order of a document's pages. Loose sheets are just puzzles and then keys. A book adds a title
//! page, contents and page numbers.

use gridlex_base::error::Result;

use crate::document::Document;
use crate::drawing::{ACCENT, Align, Drawing, FAINT, GREY, INK};
use crate::flow::{Flow, Style};
use crate::font;
use crate::geometry::Geometry;
use crate::options::{Pages, PerPage, SheetSide};
use crate::paging::{Page, PageSink, pour};

/// The title page and its blank back.
const TITLE_PAGES: usize = 2;
/// The shortest side that the title page and the contents are laid out for.
const FRONT_SIDE: f32 = 240.0;

/// Lays out the pages in order, and passes each one to `each`.
pub(crate) fn each_page(document: &Document, each: &mut PageSink) -> Result<()> {
    if document.setup.is_book {
        // A printer charges far more for a book with any colour in it.
        return BookPlan::new(document)?.each_page(&mut |mut page| {
            page.drawing.make_grey();
            each(page)
        });
    }
    let mut next = 1;
    for &side in document.sides() {
        next = pour(document, side, next, &|at| document.label(side, at), each)?;
    }
    Ok(())
}

/// A book whose pages have been counted, so that each can refer to any other.
struct BookPlan<'a, 'd> {
    document: &'a Document<'d>,
    geometry: Geometry,
    /// The first page of each sheet's puzzle and of its key. They are the same whichever pages
    /// are printed, so that keys which are printed apart still match.
    puzzle_pages: Vec<usize>,
    key_pages: Vec<usize>,
}

impl<'a, 'd> BookPlan<'a, 'd> {
    fn new(document: &'a Document<'d>) -> Result<Self> {
        let geometry = Geometry::new(document.setup, PerPage::One);
        let mut plan = Self { document, geometry, puzzle_pages: Vec::new(), key_pages: Vec::new() };
        let first_pages = |plan: &Self, side, first| -> Result<_> {
            let mut pages = Vec::new();
            let next = pour(document, side, first, &|at| plan.label(side, at), &mut |page| {
                pages.extend(page.sheets.iter().map(|_| page.number));
                Ok(())
            })?;
            Ok((pages, next))
        };
        let first = TITLE_PAGES + plan.contents().len() + 1;
        let first_key;
        (plan.puzzle_pages, first_key) = first_pages(&plan, SheetSide::Puzzle, first)?;
        if document.setup.pages == Pages::Both {
            plan.key_pages = first_pages(&plan, SheetSide::Answers, first_key)?.0;
        }
        Ok(plan)
    }

    fn label(&self, side: SheetSide, at: usize) -> String {
        let puzzle = self.document.label(SheetSide::Puzzle, at);
        match side {
            SheetSide::Puzzle => puzzle,
            SheetSide::Answers => self.document.phrases.on_page(&puzzle, self.puzzle_pages[at]),
        }
    }

    fn each_page(&self, each: &mut PageSink) -> Result<()> {
        let Document { title, phrases, setup, .. } = self.document;
        each(self.front_page(1, self.title_page()))?;
        each(self.front_page(2, Drawing::default()))?;
        let mut next = TITLE_PAGES + 1;
        for drawing in self.contents().into_iter().filter(|_| setup.pages != Pages::Key) {
            let mut page = self.front_page(next, drawing);
            page.bookmarks.extend((next == TITLE_PAGES + 1).then(|| phrases.say("contents")));
            each(self.with_footer(page, title))?;
            next += 1;
        }
        for &side in self.document.sides() {
            let first = next;
            next =
                pour(self.document, side, first, &|at| self.label(side, at), &mut |mut page| {
                    if side == SheetSide::Puzzle {
                        let titles = page.sheets.iter().map(|&at| self.document.title_of(at));
                        page.bookmarks.extend(titles.map(str::to_owned));
                        return each(self.with_footer(page, title));
                    }
                    page.bookmarks.extend((page.number == first).then(|| phrases.say("keys")));
                    each(self.with_footer(page, &phrases.say("keys")))
                })?;
        }
        // The last leaf has two sides too.
        if next.is_multiple_of(2) {
            each(self.front_page(next, Drawing::default()))
        } else {
            Ok(())
        }
    }

    /// The size that a whole page is laid out in.
    fn front_size(&self) -> (f32, f32) {
        let (width, height) = self.geometry.area();
        let scale = self.geometry.scale_for(FRONT_SIDE);
        (width / scale, height / scale)
    }

    fn front_page(&self, number: usize, drawing: Drawing) -> Page {
        let mut page = Page { number, ..Page::default() };
        let scale = self.geometry.scale_for(FRONT_SIDE);
        page.drawing.place(drawing, self.geometry.corner(number), scale);
        page
    }

    fn title_page(&self) -> Drawing {
        let Document { title, phrases, headings, setup, .. } = self.document;
        let (width, height) = self.front_size();
        let fits = |&size: &f32| {
            let lines = font::wrap(title, size, width);
            let are_whole = title.split(' ').all(|word| font::width(word, size) <= width);
            are_whole && 1.3 * size * lines.len() as f32 <= 0.36 * height
        };
        let size = [34.0, 28.0, 22.0, 17.0, 13.0].into_iter().find(fits).unwrap_or(11.0);
        let lines = font::wrap(title, size, width);
        let mut page = Drawing::default();
        let mut y = (0.36 * height - 0.65 * size * lines.len() as f32).max(0.0);
        for line in lines {
            y += 1.3 * size;
            page.text((width / 2.0, y), Align::Middle, font::fit(&line, size, width), INK, line);
        }
        page.rule((0.35 * width, y + 22.0), 0.3 * width, 1.2, ACCENT);
        let subtitle = match setup.pages {
            Pages::Key => phrases.say("keys"),
            _ => phrases.count("puzzle-count", headings.len()),
        };
        page.text((width / 2.0, y + 50.0), Align::Middle, 14.0, GREY, subtitle);
        page
    }

    /// It has as many pages before the numbers are known as after.
    fn contents(&self) -> Vec<Drawing> {
        // The lines close up if that saves a page.
        let spacings = [16.0, 14.0, 12.4].map(|spacing| self.contents_spaced(spacing));
        spacings.into_iter().min_by_key(Vec::len).expect("there are three")
    }

    fn contents_spaced(&self, spacing: f32) -> Vec<Drawing> {
        const SIZE: f32 = 10.5;
        let Document { phrases, headings, .. } = self.document;
        let size = self.front_size();
        let title = phrases.say("contents");
        let mut flow = Flow::new(self.document, [&title, ""], size, Style::default());
        let names = ["puzzle", "key-column"].map(|id| phrases.say(id));
        let key_column = font::width(&names[1], 8.0).max(30.0) + 10.0;
        let indent = font::width(&headings.len().to_string(), SIZE) + 10.0;
        let room = size.0 - indent - key_column - 44.0;
        let columns = match self.key_pages.is_empty() {
            true => vec![(size.0, &self.puzzle_pages)],
            false => vec![(size.0 - key_column, &self.puzzle_pages), (size.0, &self.key_pages)],
        };
        let mut headed_pages = 0;
        for (at, heading) in headings.iter().enumerate() {
            let lines = font::wrap(heading.title, SIZE, room);
            flow.reserve(spacing * lines.len().min(4) as f32);
            if headed_pages <= flow.full_panels() {
                headed_pages = flow.full_panels() + 1;
                flow.y += 8.0;
                for ((x, _), name) in columns.iter().zip(&names) {
                    flow.panel.text((*x, flow.y), Align::End, 8.0, GREY, name);
                }
            }
            let number = heading.number.to_string();
            flow.panel.text((indent - 8.0, flow.y + spacing - 3.0), Align::End, SIZE, GREY, number);
            let mut end = indent;
            for line in lines {
                flow.reserve(spacing);
                flow.y += spacing;
                let fitted = font::fit(&line, SIZE, room);
                end = indent + font::width(&line, fitted) + 5.0;
                flow.panel.text((indent, flow.y - 3.0), Align::Start, fitted, INK, line);
            }
            let leader = columns[0].0 - 36.0 - end;
            flow.panel.rule((end, flow.y - 3.0), leader.max(0.0), 0.3, FAINT);
            for (x, pages) in &columns {
                let page = pages.get(at).map(usize::to_string).unwrap_or_default();
                flow.panel.text((*x, flow.y - 3.0), Align::End, SIZE, INK, page);
            }
        }
        flow.finish()
    }

    /// Adds the page's number at its outer edge, and `name` towards the binding if there is room.
    fn with_footer(&self, mut page: Page, name: &str) -> Page {
        let Geometry { footer, .. } = self.geometry;
        let (left, top) = self.geometry.corner(page.number);
        let (width, height) = self.geometry.area();
        let y = top + height + 0.88 * footer;
        let mut ends = [(left, Align::Start), (left + width, Align::End)];
        if page.number % 2 == 1 {
            ends.reverse();
        }
        let [(outer, outwards), (inner, inwards)] = ends;
        page.drawing.text((outer, y), outwards, 0.5 * footer, INK, page.number.to_string());
        if font::width(name, 0.4 * footer) < width - 2.5 * footer {
            page.drawing.text((inner, y), inwards, 0.4 * footer, GREY, name);
        }
        page
    }
}
