//! Tables as Excel workbooks. Every cell is text, so that nothing becomes a formula or a date.

#[cfg(feature = "archives")]
mod package;
#[cfg(feature = "archives")]
mod sheet;

#[cfg(not(feature = "archives"))]
pub(crate) use absent::Workbook;
#[cfg(feature = "archives")]
pub(crate) use package::Workbook;

#[cfg(not(feature = "archives"))]
mod absent {
    use gridlex_base::prelude::*;

    use crate::error::{Error, Result};

    pub(crate) enum Workbook {}

    impl Workbook {
        pub fn new() -> Result<Self> {
            // This tells the npm package that its larger module is needed.
            #[cfg(gridlex_fetched_data)]
            let _ = gridlex_base::SUPPLIER.get().map(|supply| supply("archives"));
            Err(Error::input("writing a workbook needs the `archives` feature of gridlex"))
        }

        pub fn add_row(&mut self, _cells: &[String], _is_header: bool) -> Result<()> {
            match *self {}
        }

        pub fn finish(self) -> Result<Vec<u8>> {
            match self {}
        }
    }
}
