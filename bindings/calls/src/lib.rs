//! The calls that the JavaScript and Python packages share, so that an option means the same in both.
//!
//! A call has a name, and its arguments are one JSON object. What JSON cannot hold, such as a file or
//! a dictionary, is an [`Attachment`], and stands in the object as `{"$attached": index}`. Results
//! are the library's own JSON.

mod arguments;
mod batch;
mod calls;
mod fault;
mod input;
mod options;

use std::path::PathBuf;
use std::sync::Arc;

use gridlex::{Cancel, Dictionary, ListOptions, Message};
use serde_json::{Value, json};

use self::arguments::Arguments;
pub use self::fault::Fault;
use self::fault::{Cause, Result};

/// An argument that JSON cannot hold.
#[derive(Debug)]
pub enum Attachment {
    /// One that is loaded already.
    Dictionary(Dictionary),
    /// A file in memory.
    File {
        /// What messages call it. Its ending can tell a table from a list.
        name: String,
        /// Its content, in any encoding.
        bytes: Vec<u8>,
    },
    /// A file on a disk.
    Path(PathBuf),
}

/// What a call gives.
#[derive(Debug)]
pub enum Output {
    /// JSON values, one a line.
    Json(String),
    /// A file of text.
    Text(String),
    /// Any other file.
    Bytes(Vec<u8>),
    /// A dictionary to attach to later calls.
    Dictionary(Dictionary),
    /// Each board's number of words, and each one's score.
    Totals(Vec<u64>, Vec<u64>),
}

/// Takes the work done and the work in all, which is 0 if that is not known.
pub type Progress = Arc<dyn Fn(u64, u64) + Send + Sync>;

/// What the calling language brings to a call.
#[derive(Clone)]
pub struct Host {
    /// Its name for an option that we call, say, `min_length`.
    pub name: fn(&str) -> String,
    /// Stops long work.
    pub cancel: Cancel,
    /// Hears of long work.
    pub progress: Progress,
}

/// The end of a call.
#[derive(Debug)]
pub struct Reply {
    /// Its result, or why there is none.
    pub output: std::result::Result<Output, Fault>,
    /// What the user should know either way: a JSON array of messages, each with `warning`.
    pub notes: String,
}

/// Makes the call of this name.
pub fn call(name: &str, arguments: &str, attachments: Vec<Attachment>, host: &Host) -> Reply {
    let mut notes = Vec::new();
    let output = Arguments::new(arguments, attachments, host.name).and_then(|arguments| {
        calls::run(name, &mut Call { arguments, host, notes: &mut notes, reading: None })
    });
    Reply { output: output.map_err(|cause| cause.worded(host)), notes: json!(notes).to_string() }
}

/// A call under way.
struct Call<'a> {
    arguments: Arguments<'a>,
    host: &'a Host,
    notes: &'a mut Vec<Value>,
    /// How every file of the call is read, once those options have been taken.
    reading: Option<ListOptions>,
}

impl Call<'_> {
    /// A batch could have a note for each of a million boards.
    const MAX_NOTES: usize = 100;

    fn tell(&mut self, messages: &[Message]) {
        messages.iter().for_each(|message| self.tell_at(message, None));
    }

    /// `index` is that of the board in its list.
    fn tell_at(&mut self, message: &Message, index: Option<u64>) {
        self.note(message, index, message.is_warning());
    }

    fn note(&mut self, message: &Message, index: Option<u64>, is_warning: bool) {
        if self.notes.len() < Self::MAX_NOTES {
            let mut note = fault::described(message, index, self.host);
            note["warning"] = is_warning.into();
            self.notes.push(note);
        }
    }
}

/// An error of kind `input`, in words that already use the host's names.
fn refuse<T>(text: impl Into<String>, setting: &str) -> Result<T> {
    Err(Cause::Argument { text: text.into(), setting: setting.to_owned() })
}
