//! Fits a sheet to its place on a page. A *panel* is what one place holds of a puzzle or a key, and a
//! sheet that is too long runs on into further panels.

use crate::document::Document;
use crate::drawing::Drawing;
use crate::flow::{BANK_SIZE, Flow, ListStyle, Style};
use crate::geometry::Geometry;
use crate::options::{PageSetup, SheetSide};
use crate::sheet::{Answers, Sheet};

/// The shortest side of a panel that a worksheet, and a list of every word, can be laid out in.
const WORKSHEET_SIDE: f32 = 200.0;
const WORD_LIST_SIDE: f32 = 260.0;
/// Words give up room to the board until its cells are this large, in points.
const PUZZLE_CELL: f32 = 17.0;
const KEY_CELL: f32 = 13.0;
/// A key whose cells would be smaller than this leaves out its words, if it may.
const CRAMPED_KEY_CELL: f32 = 8.5;
/// What letters take below the last line.
const DESCENDER: f32 = 3.0;
/// Words are not shrunk below this many points.
const SMALLEST_WORDS: f32 = 5.9;

/// A sheet as it is laid out.
pub(crate) struct Fitted {
    pub panels: Vec<Drawing>,
    /// The factor by which they are to be enlarged.
    pub scale: f32,
    /// The side of a cell on paper, in points.
    pub cell: f32,
}

struct Fitter<'a, 'd> {
    document: &'a Document<'d>,
    side: SheetSide,
    sheet: &'a Sheet<'a>,
    title: &'a str,
    label: &'a str,
    geometry: Geometry,
    scale: f32,
}

pub(crate) fn fit(
    document: &Document,
    side: SheetSide,
    sheet: &Sheet,
    [title, label]: [&str; 2],
) -> Fitted {
    let fitter = |large_print| {
        let geometry = Geometry::of_side(PageSetup { large_print, ..document.setup }, side);
        let scale = geometry.scale_for(match sheet.answers {
            Answers::Hidden(_) => WORKSHEET_SIDE,
            Answers::All(_) => WORD_LIST_SIDE,
        });
        Fitter { document, side, sheet, title, label, geometry, scale }
    };
    let usual = fitter(false);
    match document.setup.large_print {
        true => fitter(true).large(usual.usual().cell, usual.scale),
        false => usual.usual(),
    }
}

impl Fitter<'_, '_> {
    fn lay_out(&self, scale: f32, style: Style) -> Fitted {
        let (width, height) = self.geometry.place();
        let size = (width / scale, height / scale - DESCENDER);
        let mut flow = Flow::new(self.document, [self.title, self.label], size, style);
        match self.side {
            SheetSide::Puzzle => flow.puzzle(self.sheet),
            SheetSide::Answers => flow.answers(self.sheet),
        }
        Fitted { cell: flow.step * scale, scale, panels: flow.finish() }
    }

    /// A key need not list the words that its puzzle lists.
    fn may_omit_words(&self) -> bool {
        let is_listed = matches!(&self.sheet.answers, Answers::Hidden(bank) if bank.is_listed());
        is_listed && self.side == SheetSide::Answers
    }

    /// A worksheet sets its words closer or smaller, if that keeps it in one panel with a good board.
    fn usual(&self) -> Fitted {
        use ListStyle::{Columns, Omitted, RunIn};
        let styled = |list, share: f32| {
            // Keys that stand side by side keep headings of one size.
            let trim = if self.side == SheetSide::Answers { 1.0 / share } else { 1.0 };
            self.lay_out(share * self.scale, Style { list, trim, ..Style::default() })
        };
        if let Answers::All(_) = self.sheet.answers {
            return styled(Columns, 1.0);
        }
        let (tries, wanted) = match self.side {
            SheetSide::Puzzle => (
                [(Columns, 1.0), (Columns, 0.9), (Columns, 0.8), (Columns, 0.7), (RunIn, 0.7)],
                PUZZLE_CELL,
            ),
            SheetSide::Answers => (
                [(Columns, 1.0), (Columns, 0.85), (RunIn, 0.9), (RunIn, 0.8), (RunIn, 0.7)],
                KEY_CELL,
            ),
        };
        let wanted = wanted.min(0.97 * self.geometry.place().0 / self.sheet.columns as f32);
        let mut best: Option<Fitted> = None;
        for (list, share) in tries {
            let smallest = (SMALLEST_WORDS / (BANK_SIZE * self.scale)).min(1.0);
            let fitted = styled(list, f32::max(share, smallest));
            match fitted.panels.len() {
                1 if fitted.cell >= wanted => return fitted,
                1 if best.as_ref().is_none_or(|best| fitted.cell > best.cell) => {
                    best = Some(fitted)
                }
                _ => {}
            }
        }
        let is_cramped = best.as_ref().is_none_or(|best| best.cell < CRAMPED_KEY_CELL);
        match best {
            _ if is_cramped && self.may_omit_words() => styled(Omitted, 1.0),
            Some(best) => best,
            None => styled(Columns, 1.0),
        }
    }

    /// Neither the words nor the board shrink. Only the headings and the space between words give way.
    fn large(&self, usual_cell: f32, usual_scale: f32) -> Fitted {
        use ListStyle::{Columns, Omitted, RunIn};
        let least_trim = (usual_scale / self.scale).clamp(0.75, 1.0);
        let styled = |(trim, list)| {
            let least_step = usual_cell / self.scale;
            self.lay_out(self.scale, Style { trim, list, least_step, is_large: true })
        };
        let mut tries =
            vec![(1.0, Columns), (least_trim, Columns), (least_trim, RunIn), (0.62, RunIn)];
        tries.extend(self.may_omit_words().then_some((least_trim, Omitted)));
        let is_whole =
            |fitted: &Fitted| fitted.panels.len() == 1 && fitted.cell > 0.99 * usual_cell;
        tries.iter().copied().map(styled).find(is_whole).unwrap_or_else(|| styled(tries[1]))
    }
}
