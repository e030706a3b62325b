//! The large files of `dictionaries/`. They are part of the program, except in the npm package,
//! which is built with `--cfg gridlex_fetched_data` and downloads each one when it is first wanted.

use gridlex_dictionaries::DataFile;

#[cfg(not(gridlex_fetched_data))]
pub(crate) fn bytes_of(file: &DataFile) -> Option<&'static [u8]> {
    Some(file.bytes)
}

/// It is `None` while the file is yet to be fetched.
#[cfg(gridlex_fetched_data)]
pub(crate) fn bytes_of(file: &DataFile) -> Option<&'static [u8]> {
    gridlex_base::SUPPLIER.get()?(file.path)
}
