//! Where judged rows go: into lines of output or a workbook, with or without the user's columns.

use gridlex_lists::list::{GuessTable, RowRole};

use super::picked::{Picked, PickedRow};
use crate::commands::fault::Result;
use crate::commands::job::{Content, Job};
use crate::commands::shared::printers::VerdictPrinter;
use crate::report::terminal::kept;
use crate::report::{KeptTable, RowResult, Workbook};

pub struct Sheet {
    printer: VerdictPrinter,
    kept: Option<KeptTable>,
    /// On a terminal, the widths of the user's columns.
    widths: Vec<usize>,
    workbook: Option<Workbook>,
    picked: Option<Picked>,
    /// The lines that are yet to be written.
    pub text: String,
}

impl Sheet {
    /// Begins the output. `table` is the one whose columns are kept, if any.
    pub fn begin(
        printer: VerdictPrinter,
        is_workbook: bool,
        table: Option<&GuessTable>,
        job: &mut Job,
    ) -> Result<Self> {
        let mut workbook = is_workbook.then(Workbook::new).transpose()?;
        let mut text = String::new();
        let mut widths = Vec::new();
        match (table, &mut workbook) {
            (None, Some(workbook)) => workbook.add_row(&printer.writer.headings(), true)?,
            (None, None) => text = printer.writer.header(),
            (Some(table), _) if printer.style.terminal().is_some() => {
                let rows = table.rows().filter(|row| !matches!(row.role, RowRole::Other));
                widths = kept::widths(rows.map(|row| row.cells));
                widths.resize(table.width(), 0);
            }
            (Some(_), _) => {}
        }
        let kept = table.map(|table| {
            let header = table.rows().find(|row| matches!(row.role, RowRole::Header));
            let header = header.map(|row| row.cells).unwrap_or_default();
            let delimiter = table.delimiter().unwrap_or(b',');
            KeptTable::new(printer.writer, &header, table.width(), delimiter.into())
        });
        job.begin(if is_workbook { Content::Binary } else { printer.style.content() })?;
        Ok(Self { printer, kept, widths, workbook, picked: None, text })
    }

    /// Writes only the guesses at these places, in this order. With none, it writes all.
    pub fn picking(self, places: Vec<usize>) -> Self {
        Self { picked: (!places.is_empty()).then(|| Picked::new(places)), ..self }
    }

    /// Whether the next guess will be written.
    pub fn wants_next(&self) -> bool {
        self.picked.as_ref().is_none_or(Picked::wants_next)
    }

    /// `cells` are the user's own.
    pub fn add(&mut self, cells: &[String], result: RowResult) -> crate::Result<()> {
        match (&mut self.picked, result) {
            (None, _) | (_, RowResult::Header) => return self.write(cells, result),
            (Some(_), RowResult::NoGuess) => {}
            (Some(picked), RowResult::Judged { guess, checked, remarks }) => {
                picked.offer(|| PickedRow {
                    cells: cells.to_vec(),
                    guess: guess.to_owned(),
                    checked: checked.clone(),
                    remarks: remarks.clone(),
                });
            }
        }
        Ok(())
    }

    fn write(&mut self, cells: &[String], result: RowResult) -> crate::Result<()> {
        let Some(kept) = &self.kept else { return self.add_guess(result) };
        match (&mut self.workbook, self.printer.style.terminal()) {
            (Some(workbook), _) => {
                let is_header = matches!(result, RowResult::Header);
                workbook.add_row(&kept.extended(cells, result), is_header)?;
            }
            (None, Some(terminal)) => {
                let cells = kept.extended(cells, result);
                kept::row(&cells, &self.widths, result, terminal, &mut self.text);
            }
            (None, None) => kept.write(cells, result, &mut self.text),
        }
        Ok(())
    }

    fn add_guess(&mut self, result: RowResult) -> crate::Result<()> {
        let RowResult::Judged { guess, checked, remarks } = result else { return Ok(()) };
        let Some(workbook) = &mut self.workbook else {
            self.printer.write(guess, checked, remarks, &mut self.text);
            return Ok(());
        };
        let mut cells = self.printer.writer.results(checked, remarks);
        cells.insert(0, guess.to_owned());
        workbook.add_row(&cells, false)
    }

    pub fn flush(&mut self, job: &mut Job) -> Result<()> {
        job.write(&self.text)?;
        self.text.clear();
        Ok(())
    }

    /// Writes whatever is left.
    pub fn end(mut self, job: &mut Job) -> Result<()> {
        for row in self.picked.take().iter().flat_map(Picked::in_order) {
            let PickedRow { cells, guess, checked, remarks } = row?;
            self.write(cells, RowResult::Judged { guess, checked, remarks })?;
        }
        self.flush(job)?;
        self.workbook.map_or(Ok(()), |workbook| job.write(workbook.finish()?))
    }
}
