//! The library's messages in the program's words.

use gridlex::report::Count;
use gridlex::{Detail, ErrorKind, Message, Setting};

fn flag(setting: Setting) -> String {
    match setting {
        Setting::Dictionary => "--dict".to_owned(),
        Setting::Language => "--lang".to_owned(),
        Setting::SheetLanguage => "--sheet-lang".to_owned(),
        Setting::LoneQ => "--q".to_owned(),
        Setting::TimeLimit => "--time".to_owned(),
        _ => format!("--{}", setting.name().replace('_', "-")),
    }
}

pub fn worded(message: &Message) -> String {
    message.worded(flag)
}

/// How to do what the end of a message advises, where that is no single setting.
fn command_to_try(error: &gridlex::Error) -> &'static str {
    match (error.kind(), error.detail()) {
        (ErrorKind::Dictionary, _) => " with `gridlex dict build`",
        (_, Some(Detail::MissingGlyph { .. })) => ", with -o key.html",
        _ => "",
    }
}

/// An error after each context that it was given.
pub fn describe(error: &anyhow::Error) -> String {
    let mut parts = Vec::new();
    for cause in error.chain() {
        if let Some(error) = cause.downcast_ref::<gridlex::Error>() {
            // Its message already tells of its source.
            parts.push(worded(error.message()) + command_to_try(error));
            break;
        }
        parts.push(cause.to_string());
    }
    parts.join(": ")
}

/// `1,045 words`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    format!("{:#}", Count::of(count, noun))
}
