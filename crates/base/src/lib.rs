//! What every crate of [gridlex](https://docs.rs/gridlex) shares: errors, messages, limits and the
//! folding of letters. Use it through `gridlex`, since only what that re-exports is stable.

pub mod cancel;
pub mod error;
pub mod limits;
pub mod locale;
pub mod message;
pub mod names;
pub mod suspicion;
pub mod text;

/// The methods that gridlex's crates have on these types, and its users do not.
pub mod prelude {
    pub use crate::cancel::CancelExt;
    pub use crate::error::ErrorExt;
    pub use crate::message::MessageExt;
    pub use crate::text::LanguageExt;
}

/// Takes a path in `dictionaries/`. Once it has answered `None`, the call that asked must be made again.
#[cfg(gridlex_fetched_data)]
pub static SUPPLIER: std::sync::OnceLock<Supplier> = std::sync::OnceLock::new();
#[cfg(gridlex_fetched_data)]
type Supplier = fn(&'static str) -> Option<&'static [u8]>;
