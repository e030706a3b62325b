//! Whether an object holds lists or is keyed by word, given what its values are.

use gridlex_base::message::{Setting, message};

use super::names::{
    describes_list, describes_word, is_barred, is_label, is_list_key, is_list_name,
};
use super::node::{Evidence, Node, Shape};
use super::record::MAX_RECORD_FIELDS;
use crate::json::{self, JsonField};
use crate::list::headings::{is_clue_heading, is_count_heading};
use crate::list::text::is_wordlike;
use crate::listed;
use crate::table::is_among;

/// An object with more keys than this is keyed by word, unless they are plainly names.
const MAX_UNNAMED_LISTS: usize = 200;
/// So many words under each key could be a theme's as well as a word's synonyms.
const THEME_WORDS: usize = 5;
/// So many words under each of a few keys are no synonyms.
const LONG_LIST_WORDS: usize = 20;

/// Sets the shape and the evidence of an object's node, and marks the children that it holds.
pub(super) fn settle(node: &mut Node, fields: &[JsonField]) {
    let has_strong =
        node.children.iter().any(|child| child.evidence >= Evidence::Words && !describes(child));
    let is_few = fields.len() <= MAX_RECORD_FIELDS;
    let has_title = is_few && has_title(node, fields);
    for child in &mut node.children {
        // What has a title has a list, though its entries may be long.
        let is_titled_array = has_title && !has_strong && json::is_array(child.value);
        child.is_held =
            !describes(child) && (is_titled_array || could_be_list(child, has_strong, is_few));
    }
    let object = Object::new(node, fields, has_title);
    let shape = match object.lists[..] {
        [] => Shape::Keys,
        [only] if object.holds(only) => Shape::Lists,
        [_] => Shape::Keys,
        _ => object.shape_of_several(),
    };
    let best = object.lists.iter().map(|list| list.evidence).max().unwrap_or(Evidence::None);
    let is_named = object.has_title || object.are_named();
    let is_empty_list = |list: &&Node| is_list_key(list.key()) && !list.value.get().contains('"');
    let evidence = match shape {
        Shape::Keys if fields.iter().all(|field| !is_description(&field.key)) => Evidence::Weak,
        Shape::Keys => Evidence::None,
        _ if is_named && best >= Evidence::Weak => Evidence::Plain,
        _ if object.has_title && object.lists.iter().any(is_empty_list) => Evidence::Plain,
        _ => best,
    };
    node.words = object.lists.iter().map(|list| list.words).sum();
    node.evidence = evidence;
    node.shape = shape;
    if matches!(node.shape, Shape::Keys) {
        node.titles.clear();
        hold_only_array(node, fields);
    }
}

/// Whether an object's fields say that it is a list, by giving it a name that no word would have.
fn has_title(node: &Node, fields: &[JsonField]) -> bool {
    let is_title = |title: &String| {
        is_list_name(title) && title.contains(char::is_alphabetic) && !title.starts_with("id ")
    };
    let is_title_field = |field: &JsonField| {
        is_among("title category theme topic", &field.key) && !json::is_container(field.value)
    };
    node.titles.first().is_some_and(is_title) || fields.iter().any(is_title_field)
}

fn is_description(key: &str) -> bool {
    describes_list(key) || describes_word(key)
}

/// Whether a field is about the list or the word beside it, as `tags` and `synonyms` are.
pub(super) fn describes(child: &Node) -> bool {
    let key = child.key();
    // A crossword's clues are records that have its words.
    let has_answers = || child.evidence >= Evidence::Words && child.value.get().contains('{');
    // `f` and `n` head counts, but also lists in a lettered series.
    let is_lettered_list = is_count_heading(key) && child.evidence >= Evidence::Words;
    describes_word(key) && !is_lettered_list && !(is_clue_heading(key) && has_answers())
        || describes_list(key) && child.evidence < Evidence::Plain
}

fn could_be_list(child: &Node, has_strong_sibling: bool, is_among_few: bool) -> bool {
    let key = child.key();
    match child.evidence {
        _ if matches!(child.shape, Shape::Entry) => false,
        Evidence::Words | Evidence::Plain => true,
        Evidence::Weak if json::is_array(child.value) => true,
        _ if json::is_array(child.value) => is_list_name(key),
        // An object of settings looks much like one that is keyed by word.
        Evidence::Weak => is_list_key(key) || is_list_name(key) && !has_strong_sibling,
        Evidence::None => is_list_key(key) && is_among_few,
    }
}

/// Takes an array that is all there is to an object for its list, whatever its key may be.
fn hold_only_array(node: &mut Node, fields: &[JsonField]) {
    let is_alone = |child: &Node| {
        let is_other = |field: &&JsonField| field.key != child.key() && is_word_key(&field.key);
        !fields.iter().any(|field| is_other(&field))
    };
    let arrays: Vec<_> = node.children.iter().filter(|child| json::is_array(child.value)).collect();
    let [only] = arrays[..] else { return };
    if is_alone(only) || size(only) > fields.len() {
        node.children.iter_mut().for_each(|child| child.is_held = json::is_array(child.value));
        node.shape = Shape::Lists;
        node.evidence = Evidence::None;
    }
}

/// Whether a key could be one of the words.
fn is_word_key(key: &str) -> bool {
    is_wordlike(key) && !is_label(key) && !describes_list(key)
}

fn size(node: &Node) -> usize {
    json::object(node.value).map_or_else(|| json::elements(node.value).len(), |fields| fields.len())
}

/// An object, as its keys show it.
struct Object<'n, 'a> {
    fields: usize,
    /// The values that could be lists.
    lists: Vec<&'n Node<'a>>,
    /// How many other keys could be words.
    word_keys: usize,
    /// How many of those have an array.
    other_arrays: usize,
    has_title: bool,
}

impl<'n, 'a> Object<'n, 'a> {
    fn new(node: &'n Node<'a>, fields: &[JsonField], has_title: bool) -> Self {
        let lists: Vec<_> = node.children.iter().filter(|child| child.is_held).collect();
        let word_keys = fields.iter().filter(|field| is_word_key(&field.key)).count();
        let list_keys = lists.iter().filter(|list| is_word_key(list.key())).count();
        let is_other_array = |child: &&Node| {
            !child.is_held && json::is_array(child.value) && !is_description(child.key())
        };
        Self {
            fields: fields.len(),
            word_keys: word_keys - list_keys,
            other_arrays: node.children.iter().filter(is_other_array).count(),
            has_title,
            lists,
        }
    }

    /// Whether its only list is what it is for.
    fn holds(&self, list: &Node) -> bool {
        let is_small = self.fields <= MAX_RECORD_FIELDS && self.other_arrays == 0;
        let is_named = self.has_title || is_list_name(list.key());
        let is_array = json::is_array(list.value);
        self.word_keys == 0
            || is_named && is_small && (is_array || list.evidence >= Evidence::Words)
            || list.evidence == Evidence::Plain && (is_named || is_small)
            || (is_named || is_array) && self.other_arrays == 0 && size(list) >= self.fields
            || is_list_key(list.key()) && size(list) >= self.fields
    }

    /// Whether most of its lists are plainly lists, by their keys or by what they hold.
    fn are_named(&self) -> bool {
        let named = self.lists.iter().filter(|list| self.is_named(list)).count();
        2 * named > self.lists.len() + self.other_arrays
    }

    fn is_named(&self, list: &Node) -> bool {
        let is_capitalised =
            |text: &str| text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
        // Synonyms are written as their word is.
        let is_heading = || {
            let first = json::first_elements(list.value, 1).pop().and_then(json::string);
            is_capitalised(list.key()) && first.is_some_and(|word| !is_capitalised(&word))
        };
        list.evidence == Evidence::Plain
            || is_list_name(list.key())
            || is_label(list.key())
            || self.lists.len() <= MAX_UNNAMED_LISTS && list.words > 1 && is_heading()
    }

    fn shape_of_several(&self) -> Shape {
        let count = self.lists.len();
        let words: usize = self.lists.iter().map(|list| list.words).sum();
        let has_content = self
            .lists
            .iter()
            .any(|list| list.evidence > Evidence::None || list.value.get().contains('{'));
        if self.word_keys > count.max(MAX_RECORD_FIELDS) || !has_content {
            return Shape::Keys;
        }
        let is_few = count <= MAX_RECORD_FIELDS;
        let has_main_list = is_few && self.lists.iter().any(|list| is_list_key(list.key()));
        let are_long = is_few && words >= count * LONG_LIST_WORDS;
        if has_main_list || self.has_title || self.are_named() || are_long {
            let is_rival = |list: &&Node| {
                is_barred(list.key()) && is_few || has_main_list && !self.is_named(list)
            };
            let (rivals, others): (Vec<_>, Vec<_>) = self.lists.iter().copied().partition(is_rival);
            if rivals.is_empty() || others.is_empty() {
                return Shape::Lists;
            }
            let cause =
                format!("there are words under {}, and under {}; ", keys(&others), keys(&rivals));
            return Shape::Unclear(message!(cause, Setting::Part, " names each to read"));
        }
        let could_be_themes = is_few && words > count && self.word_keys == 0
            || count <= MAX_UNNAMED_LISTS && words >= count * THEME_WORDS;
        let are_words = self.lists.iter().filter(|list| list.evidence >= Evidence::Words).count();
        if !could_be_themes || 2 * are_words <= count {
            return Shape::Keys;
        }
        Shape::KeysOrLists(message!(
            "the words could be the keys of this object (",
            Setting::ReadAs,
            " keys), or in its lists ",
            keys(&self.lists),
            " (",
            Setting::Part,
            " with each name); say which"
        ))
    }
}

fn keys(lists: &[&Node]) -> String {
    listed(lists.iter().map(|list| list.key()))
}
