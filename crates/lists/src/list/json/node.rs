//! The outline of a document: its lists, with their names, and the lists that they hold.

use std::collections::HashSet;

use gridlex_base::message::Message;
use serde_json::value::RawValue;

use super::names::is_list_key;
use crate::{Parts, prefer};

/// A value that may be a list. The entries of an array have no nodes.
pub(super) struct Node<'a> {
    pub value: &'a RawValue,
    /// Its key, if it is an object's field.
    pub key: Option<String>,
    /// What its own fields call it, the likeliest name first.
    pub titles: Vec<String>,
    pub shape: Shape,
    pub evidence: Evidence,
    /// How many words were seen in it. Only the start of a long array is looked at.
    pub words: usize,
    /// In the document's order.
    pub children: Vec<Node<'a>>,
    /// Whether it is read along with its parent.
    pub is_held: bool,
}

/// How a node is read.
pub(super) enum Shape {
    /// An array. Each element is an entry, unless it is one of the children.
    Array,
    /// One word, or one record.
    Entry,
    /// Words in one string.
    Text,
    /// An object whose keys are the words.
    Keys,
    /// An object with a field for each column.
    Table,
    /// Nothing but its held children has words.
    Lists,
    /// It could be read in several ways, as this says.
    Unclear(Message),
    /// The same, unless several lists are wanted, in which case it is as `Lists`.
    KeysOrLists(Message),
}

/// How clearly a value is a list, before its key is considered.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    None,
    /// It has a few words, or keys that could be words.
    Weak,
    /// It holds mostly words, as a word's synonyms do too.
    Words,
    /// It says itself that it holds lists or entries.
    Plain,
}

impl<'a> Node<'a> {
    pub(super) fn new(value: &'a RawValue, shape: Shape, evidence: Evidence) -> Self {
        Self {
            value,
            key: None,
            titles: Vec::new(),
            shape,
            evidence,
            words: 0,
            children: Vec::new(),
            is_held: true,
        }
    }

    pub(super) fn key(&self) -> &str {
        self.key.as_deref().unwrap_or_default()
    }

    /// What a user would call it, unless it has only a key such as `words`.
    pub(super) fn name(&self) -> Option<&str> {
        let key = self.key.as_deref().filter(|key| !is_list_key(key));
        self.titles.first().map(String::as_str).or(key)
    }

    /// The lists that `parts` asks for, in order; none if it names none. A name that is found
    /// within another narrows that one, as in `Grade 2` and `Week 1`, and picks nothing elsewhere.
    pub(super) fn asked(&self, parts: &Parts) -> Vec<Asked<'_, 'a>> {
        match parts.is_empty() {
            true => Vec::new(),
            false => narrowed(self.requests(parts, &[])),
        }
    }

    /// The outermost nodes that are asked for.
    fn requests<'n>(&'n self, parts: &Parts, outer: &[&'n str]) -> Vec<Request<'n, 'a>> {
        let shown = self.name().or(self.key.as_deref()).filter(|_| self.is_held);
        let names = self.titles.iter().chain(&self.key);
        let is_asked = |name: &&String| match Some(name.as_str()) == shown {
            true => parts.include(name),
            false => parts.include_alias(name),
        };
        let names: Vec<_> = names.filter(is_asked).map(|name| name.to_lowercase()).collect();
        let path = [outer, self.name().as_slice()].concat();
        let inner = self.children.iter().flat_map(|child| child.requests(parts, &path)).collect();
        if names.is_empty() {
            return inner;
        }
        vec![Request { list: (outer.to_vec(), self), names, inner }]
    }
}

/// The names of the nodes around a list, the outermost first, and the list.
pub(super) type Asked<'n, 'a> = (Vec<&'n str>, &'n Node<'a>);

/// A node that is asked for.
struct Request<'n, 'a> {
    list: Asked<'n, 'a>,
    /// Those of its names that are asked for, in lower case.
    names: Vec<String>,
    /// The outermost requests within it.
    inner: Vec<Request<'n, 'a>>,
}

impl Request<'_, '_> {
    /// Adds the names by which nodes within it are asked for, other than `own`.
    fn add_inner_names(&self, own: &[String], names: &mut HashSet<String>) {
        for request in &self.inner {
            names.extend(request.names.iter().filter(|name| !own.contains(name)).cloned());
            request.add_inner_names(own, names);
        }
    }
}

fn narrowed<'n, 'a>(mut requests: Vec<Request<'n, 'a>>) -> Vec<Asked<'n, 'a>> {
    let mut narrowing = HashSet::new();
    for request in &requests {
        request.add_inner_names(&request.names, &mut narrowing);
    }
    prefer(&mut requests, |request| request.names.iter().any(|name| !narrowing.contains(name)));
    let nodes = |Request { list, names, mut inner }: Request<'n, 'a>| {
        // A list may hold another of its own name, which narrows nothing.
        inner.retain(|request| request.names != names || !request.inner.is_empty());
        if inner.is_empty() { vec![list] } else { narrowed(inner) }
    };
    requests.into_iter().flat_map(nodes).collect()
}
