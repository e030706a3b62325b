//! Taking a call's arguments one by one, and refusing any that is left over or of the wrong type.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::fault::{Cause, Place, Result};
use crate::{Attachment, refuse};

/// The host passes these for its user, who is not to be offered them as options.
const NO_OPTIONS: [&str; 9] =
    ["$first", "board", "boards", "dictionary", "format", "guesses", "paths", "players", "words"];

pub struct Arguments<'a> {
    given: BTreeMap<String, &'a RawValue>,
    attachments: Vec<Option<Attachment>>,
    /// What has been asked for, and so could have been given.
    known: Vec<String>,
    name: fn(&str) -> String,
}

impl<'a> Arguments<'a> {
    pub fn new(
        json: &'a str,
        attachments: Vec<Attachment>,
        name: fn(&str) -> String,
    ) -> Result<Self> {
        let given = serde_json::from_str(json)
            .or_else(|cause| refuse(format!("the arguments cannot be read: {cause}"), ""))?;
        let attachments = attachments.into_iter().map(Some).collect();
        Ok(Self { given, attachments, known: Vec::new(), name })
    }

    /// The host's name for an option.
    pub fn name(&self, option: &str) -> String {
        (self.name)(option)
    }

    /// The JSON of an option, unless it is absent or null.
    pub fn raw(&mut self, option: &str) -> Option<&'a RawValue> {
        let name = self.name(option);
        let value = self.given.remove(&name);
        self.known.extend(Some(name).filter(|_| !NO_OPTIONS.contains(&option)));
        value.filter(|value| value.get() != "null")
    }

    /// The same, leaving it to be taken.
    pub fn peek(&self, option: &str) -> Option<&'a RawValue> {
        self.given.get(&self.name(option)).copied()
    }

    /// `wanted` ends the sentence "it must be".
    pub fn take<T: Deserialize<'a>>(&mut self, option: &str, wanted: &str) -> Result<Option<T>> {
        self.raw(option).map(|value| self.read(option, value, wanted)).transpose()
    }

    pub fn read<T: Deserialize<'a>>(
        &self,
        option: &str,
        value: &'a RawValue,
        wanted: &str,
    ) -> Result<T> {
        serde_json::from_str(value.get()).map_err(|_| self.wrong(option, value, wanted))
    }

    pub fn flag(&mut self, option: &str) -> Result<bool> {
        Ok(self.take(option, "true or false")?.unwrap_or(false))
    }

    pub fn number<T: Deserialize<'a>>(&mut self, option: &str) -> Result<Option<T>> {
        self.take(option, "a whole number, 0 or more")
    }

    pub fn text(&mut self, option: &str) -> Result<Option<String>> {
        self.take(option, "a string")
    }

    /// A string, or a number where one names the choice.
    pub fn label(&mut self, option: &str) -> Result<Option<String>> {
        let read = |(value, arguments): (&'a RawValue, &Self)| match value.get().parse::<u64>() {
            Ok(number) => Ok(number.to_string()),
            Err(_) => arguments.read(option, value, "a string"),
        };
        self.raw(option).map(|value| read((value, self))).transpose()
    }

    /// One string, or a list of them.
    pub fn texts(&mut self, option: &str) -> Result<Vec<String>> {
        let items = self.raw(option).map(items).unwrap_or_default();
        items
            .into_iter()
            .map(|item| self.read(option, item, "a string, or a list of them"))
            .collect()
    }

    /// One of the library's named choices.
    pub fn choice<T: FromStr<Err = gridlex::Error>>(&mut self, option: &str) -> Result<Option<T>> {
        let name = self.label(option)?;
        name.map(|name| name.parse().map_err(self.blame(option))).transpose()
    }

    /// Puts an option's name before an error.
    pub fn blame(&self, option: &str) -> impl FnOnce(gridlex::Error) -> Cause + use<> {
        let place = Place::Option(self.name(option));
        |error| place.blame(error)
    }

    /// Takes out what `value` stands for, if it is an attachment.
    pub fn attachment(&mut self, value: &RawValue) -> Option<Attachment> {
        let json = Some(value.get()).filter(|json| json.starts_with('{'))?;
        let index = *serde_json::from_str::<BTreeMap<&str, usize>>(json).ok()?.get("$attached")?;
        self.attachments.get_mut(index)?.take()
    }

    pub fn wrong(&self, option: &str, value: &RawValue, wanted: &str) -> Cause {
        const SHOWN: usize = 40;
        let (setting, json) = (self.name(option), value.get());
        let shown = match json.char_indices().nth(SHOWN) {
            _ if json.contains("$attached") => "a file or a dictionary".to_owned(),
            Some((end, _)) => format!("{}…", &json[..end]),
            None => json.to_owned(),
        };
        Cause::Argument { text: format!("`{setting}` must be {wanted}, not {shown}"), setting }
    }

    pub fn missing(&self, option: &str, wanted: &str) -> Cause {
        let setting = self.name(option);
        Cause::Argument { text: format!("`{setting}` is missing; give {wanted}"), setting }
    }

    /// Fails if both options are in use.
    pub fn exclusive(&self, [first, second]: [(&str, bool); 2]) -> Result<()> {
        let (name, other) = (self.name(first.0), self.name(second.0));
        if first.1 && second.1 {
            return refuse(format!("`{name}` does not go with `{other}`; leave one out"), &name);
        }
        Ok(())
    }

    /// Call this once every option is taken, and before any long work.
    pub fn finish(&mut self) -> Result<()> {
        let Some((name, _)) = self.given.iter().find(|(_, value)| value.get() != "null") else {
            return Ok(());
        };
        self.known.sort();
        self.known.dedup();
        let known = self.known.join(", ");
        refuse(format!("this call has no option called {name:?}; it takes {known}"), "")
    }
}

/// The items of a list, or else the value alone.
pub fn items(value: &RawValue) -> Vec<&RawValue> {
    serde_json::from_str(value.get()).unwrap_or_else(|_| vec![value])
}
