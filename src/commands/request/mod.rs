//! From a front end's JSON to typed options.
//!
//! [`options!`] declares a group of options once. The type of each field says how it is read, and
//! its doc comment is its help in every front end.

mod given;
mod inputs;
mod rules;
mod spec;
mod values;

pub use given::Attachment;
pub(super) use given::{Given, Request, Value};
pub(super) use inputs::{
    BankInput, BoardInput, BoardsInput, Common, DiceInput, Guesses, Input, KeptRules, ListsInput,
    Players, ProgressFile, Words, board_text,
};
pub(super) use rules::RulesInput;
pub use spec::{Kind, OptionSpec};
pub(super) use values::{DraggedPath, Label, Layout, Shard, Size, choices};

use super::fault::Result;

/// One option, or a group of them.
pub(super) trait Field: Sized {
    fn describe(name: &'static str, help: &'static str, options: &mut Vec<OptionSpec>);
    fn take(name: &'static str, request: &mut Request) -> Result<Self>;
}

impl<T: Value> Field for T {
    fn describe(name: &'static str, help: &'static str, options: &mut Vec<OptionSpec>) {
        let mut option = OptionSpec::new(name, help, T::KIND);
        option.choices = T::choices();
        option.repeats = T::REPEATS;
        option.is_required = T::absent().is_none();
        options.push(option);
    }

    fn take(name: &'static str, request: &mut Request) -> Result<Self> {
        request.take(name)
    }
}

/// Declares a struct of options. A field is an option or another such struct. After `=>` come
/// methods of [`OptionSpec`], which apply to every option of that field.
macro_rules! options {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {
            $(
                $(#[doc = $help:literal])*
                $field:ident: $type:ty $(=> $($method:ident($($argument:expr),*)).+)?,
            )*
        }
    ) => {
        $(#[$attribute])*
        $visibility struct $name {
            $($(#[doc = $help])* $visibility $field: $type,)*
        }

        impl $crate::commands::request::Field for $name {
            fn describe(
                _: &'static str,
                _: &'static str,
                _options: &mut Vec<$crate::commands::request::OptionSpec>,
            ) {
                $(
                    let _first = _options.len();
                    <$type as $crate::commands::request::Field>::describe(
                        stringify!($field),
                        concat!($($help),*),
                        _options,
                    );
                    $(for option in &mut _options[_first..] {
                        $(option.$method($($argument),*);)+
                    })?
                )*
            }

            fn take(
                _: &'static str,
                _request: &mut $crate::commands::request::Request,
            ) -> $crate::commands::fault::Result<Self> {
                Ok(Self {
                    $($field: $crate::commands::request::Field::take(stringify!($field), _request)?,)*
                })
            }
        }
    };
}

pub(super) use options;
