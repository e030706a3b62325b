//! Saying once what is to be said of several lists.

use std::collections::HashMap;

use gridlex_base::error::detail;
use gridlex_base::prelude::*;

use crate::error::{Error, ErrorKind};
use crate::message::{At, Count, Message, message};
use crate::text::quote;

/// Each different message once, after the titles of the lists that it is about.
pub(super) fn gathered(messages: Vec<(&str, Message)>) -> Vec<Message> {
    let mut places = HashMap::new();
    let mut groups: Vec<(Vec<String>, Message)> = Vec::new();
    for (title, message) in messages {
        let place = *places.entry(message.to_string()).or_insert(groups.len());
        groups.extend((place == groups.len()).then(|| (Vec::new(), message)));
        groups[place].0.extend((!title.is_empty()).then(|| quote(title)));
    }
    let titled = |(titles, message): (Vec<String>, Message)| match titles.is_empty() {
        true => message,
        false => message.at(At::Part(&titles.join(", "))),
    };
    groups.into_iter().map(titled).collect()
}

/// `faults` are those of some of so many `lists`.
pub(super) fn one_error(faults: Vec<(&str, Error)>, lists: usize) -> Error {
    if let [("", only)] = &faults[..] {
        return only.clone();
    }
    let count = faults.len();
    let mut kinds = faults.iter().map(|(_, error)| error.kind());
    let kind = kinds.find(|&kind| kind != ErrorKind::Unmet).unwrap_or(ErrorKind::Unmet);
    let opening = format!("no puzzle could be made of {count} of {}:", Count::of(lists, "list"));
    let causes =
        gathered(faults.iter().map(|(title, error)| (*title, error.message().clone())).collect());
    let text =
        causes.into_iter().fold(message!(opening), |text, cause| message!(text, "\n", cause));
    Error::new(kind, text).with(detail::failed_lists(count))
}
