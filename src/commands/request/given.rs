//! A request as it was given: its JSON, and what is attached to that.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::spec::{Kind, OptionSpec};
use crate::commands::fault::{Fault, Place, Result, mention_item};
use crate::commands::front_end::FrontEnd;
use crate::{Dictionary, Error};

/// A part of a request that JSON cannot hold.
#[derive(Debug)]
#[non_exhaustive]
pub enum Attachment {
    /// A dictionary that is loaded already.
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
    /// The host's standard input.
    Stdin,
}

/// The type of one option.
pub(in crate::commands) trait Value: Sized {
    /// It ends the sentence "it must be".
    const WANTED: &str;
    const REPEATS: bool = false;
    const KIND: Kind;

    /// The names that a [`Kind::Choice`] takes.
    fn choices() -> Vec<&'static str> {
        Vec::new()
    }

    fn read(given: Given) -> Result<Self>;

    /// Its value where a request leaves it out. An option that has none is required.
    fn absent() -> Option<Self> {
        None
    }

    /// Whether this JSON list is one value, and not a list of them.
    fn is_one(_list: &RawValue) -> bool {
        false
    }
}

pub(in crate::commands) struct Request<'a> {
    /// By the library's name for each option.
    values: BTreeMap<&'static str, &'a RawValue>,
    attachments: Vec<Option<Attachment>>,
    front_end: FrontEnd,
}

impl<'a> Request<'a> {
    /// Refuses an option that is unknown, or that excludes another. Null stands for no value.
    pub(in crate::commands) fn new(
        json: &'a str,
        attachments: Vec<Attachment>,
        options: &[OptionSpec],
        front_end: FrontEnd,
    ) -> Result<Self> {
        let mut given: BTreeMap<String, &RawValue> = serde_json::from_str(json)
            .map_err(|cause| Fault::plain(format!("the options cannot be read: {cause}")))?;
        given.retain(|_, value| value.get() != "null");
        let offered = || options.iter().filter(|option| option.is_in(front_end));
        let values: BTreeMap<_, _> = offered()
            .filter_map(|option| Some((option.name, given.remove(&front_end.name(option.name))?)))
            .collect();
        if let Some(unknown) = given.keys().next() {
            let keywords = offered().filter(|option| option.is_keyword());
            let mut known: Vec<_> = keywords.map(|option| front_end.name(option.name)).collect();
            known.sort();
            let known = known.join(", ");
            let text = format!("this call has no option called {unknown:?}; it takes {known}");
            return Err(Fault::plain(text));
        }
        let is_used = |name: &str| values.get(name).is_some_and(|value| value.get() != "false");
        for option in offered().filter(|option| is_used(option.name)) {
            if let Some(other) = option.conflicts.iter().find(|other| is_used(other)) {
                return Err(Fault::conflict(option.name, other, front_end));
            }
        }
        Ok(Self { values, attachments: attachments.into_iter().map(Some).collect(), front_end })
    }

    pub(super) fn take<T: Value>(&mut self, option: &'static str) -> Result<T> {
        let value = self.peek(option);
        self.values.remove(option);
        value
    }

    /// Reads an option that has no attachment, and leaves it for its command to take.
    pub(in crate::commands) fn peek<T: Value>(&mut self, option: &'static str) -> Result<T> {
        let Some(&json) = self.values.get(option) else {
            return T::absent().ok_or_else(|| missing(option, T::WANTED, self.front_end));
        };
        let Self { attachments, front_end, .. } = self;
        T::read(Given {
            json,
            option,
            item: None,
            wanted: T::WANTED,
            attachments,
            front_end: *front_end,
        })
    }
}

fn missing(option: &'static str, wanted: &str, front_end: FrontEnd) -> Fault {
    Fault::of_option(option, format!("{} is missing; give {wanted}", front_end.mention(option)))
}

/// The value of one option, or one item of it.
pub(in crate::commands) struct Given<'a> {
    pub(super) json: &'a RawValue,
    pub(super) option: &'static str,
    item: Option<usize>,
    wanted: &'static str,
    attachments: &'a mut [Option<Attachment>],
    pub(super) front_end: FrontEnd,
}

impl<'a> Given<'a> {
    pub(super) fn is_list(&self) -> bool {
        self.json.get().starts_with('[')
    }

    /// The value, if it has this shape.
    pub(super) fn as_a<T: Deserialize<'a>>(&self) -> Option<T> {
        serde_json::from_str(self.json.get()).ok()
    }

    /// The value, which must have this shape.
    pub(in crate::commands) fn shaped<T: Deserialize<'a>>(&self) -> Result<T> {
        self.as_a().ok_or_else(|| self.wrong())
    }

    /// Reads `json`, which is a part of this value.
    pub(super) fn part<T: Value>(&mut self, json: &RawValue, item: Option<usize>) -> Result<T> {
        let Self { option, front_end, .. } = *self;
        T::read(Given {
            json,
            option,
            item,
            wanted: T::WANTED,
            attachments: self.attachments,
            front_end,
        })
    }

    /// Takes out what the value stands for, if it is an attachment.
    pub(super) fn attachment(&mut self) -> Option<Attachment> {
        let json = Some(self.json).filter(|json| is_attachment(json))?;
        let fields: BTreeMap<&str, usize> = serde_json::from_str(json.get()).ok()?;
        self.attachments.get_mut(fields["$attached"])?.take()
    }

    pub(super) fn blame(&self) -> impl FnOnce(Error) -> Fault + use<> {
        Place::Option(self.option, self.item).blame()
    }

    pub(in crate::commands) fn wrong(&self) -> Fault {
        self.wrong_part(self.json, self.item, self.wanted)
    }

    pub(super) fn wrong_part(&self, json: &RawValue, item: Option<usize>, wanted: &str) -> Fault {
        const SHOWN_CHARACTERS: usize = 40;
        let json = json.get();
        let shown = match json.char_indices().nth(SHOWN_CHARACTERS) {
            _ if json.contains("$attached") => "a file or a dictionary".to_owned(),
            Some((end, _)) => format!("{}…", &json[..end]),
            None => json.to_owned(),
        };
        let option = mention_item(self.option, item, self.front_end);
        Fault::of_option(self.option, format!("{option} must be {wanted}, not {shown}"))
    }
}

pub(super) fn is_attachment(json: &RawValue) -> bool {
    json.get().starts_with("{\"$attached\"")
}

impl<T: Value> Value for Option<T> {
    const WANTED: &str = T::WANTED;
    const REPEATS: bool = T::REPEATS;
    const KIND: Kind = T::KIND;

    fn choices() -> Vec<&'static str> {
        T::choices()
    }

    fn read(given: Given) -> Result<Self> {
        T::read(given).map(Some)
    }

    fn absent() -> Option<Self> {
        Some(None)
    }
}

/// One value alone stands for a list of it.
impl<T: Value> Value for Vec<T> {
    const WANTED: &str = T::WANTED;
    const REPEATS: bool = true;
    const KIND: Kind = T::KIND;

    fn choices() -> Vec<&'static str> {
        T::choices()
    }

    fn read(mut given: Given) -> Result<Self> {
        if !given.is_list() || T::is_one(given.json) {
            return Ok(vec![T::read(given)?]);
        }
        let items = given.shaped::<Vec<&RawValue>>()?.into_iter().enumerate();
        items.map(|(index, item)| given.part(item, Some(index))).collect()
    }

    fn absent() -> Option<Self> {
        Some(Vec::new())
    }
}
