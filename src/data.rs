//! The large files of `dictionaries/`. They are part of the program, except in the npm package,
//! which is built with `--cfg gridlex_fetched_data` and downloads each one when it is first wanted.

/// Gives a file's bytes, or `None` while they are yet to be fetched.
pub(crate) type Data = fn() -> Option<&'static [u8]>;

/// The [`Data`] at a path in `dictionaries/`.
#[cfg(not(gridlex_fetched_data))]
macro_rules! data {
    ($($path:literal),+) => {{
        static BYTES: &[u8] =
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/dictionaries/", $($path),+));
        || Some(BYTES)
    }};
}

#[cfg(gridlex_fetched_data)]
macro_rules! data {
    ($($path:literal),+) => { || gridlex_base::SUPPLIER.get()?(concat!($($path),+)) };
}

pub(crate) use data;
