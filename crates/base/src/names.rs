//! The names by which front ends offer a choice.

use crate::error::{Error, ErrorExt};
use crate::text::quote;

/// Gives an enum `name`, `names`, `Display` and `FromStr`. A name may be followed by aliases.
#[macro_export]
macro_rules! named {
    ($type:ident, $what:literal, { $($variant:ident => $name:literal $(| $alias:literal)*),+ $(,)? }) => {
        impl $type {
            /// The name that it displays as and parses from. O(1).
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }

            /// The name of each choice. O(1).
            pub fn names() -> impl Iterator<Item = &'static str> {
                [$($name),+].into_iter()
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::error::Error;

            fn from_str(name: &str) -> $crate::error::Result<Self> {
                match name.to_ascii_lowercase().as_str() {
                    $($name $(| $alias)* => Ok(Self::$variant),)+
                    _ => Err($crate::names::unknown($what, name, Self::names())),
                }
            }
        }
    };
}

pub use named;

/// The error for an unknown name. `what` includes its verb, as in "engine is".
pub fn unknown(what: &str, name: &str, names: impl Iterator<Item = &'static str>) -> Error {
    let names = names.collect::<Vec<_>>().join(", ");
    Error::input(format!("no {what} called {}; choose from {names}", quote(name)))
}
