//! An object keyed by word, in JSON or in a program. It is never recognised unasked, but the user can
//! name it to settle an object that could be read in two ways.

use super::{Fit, LayoutMatch, ListInput, ListLayout, json, source};

pub(super) const LAYOUT: ListLayout =
    ListLayout { name: json::KEYS, description: "an object keyed by word", recognise };

fn recognise<'a>(input: &'a ListInput<'a>) -> LayoutMatch<'a> {
    if input.options.read_as.is_none() {
        return LayoutMatch::new(Fit::No, |_| Ok(()));
    }
    let reading = (json::LAYOUT.recognise)(input);
    if reading.fit == Fit::Sure { reading } else { (source::LAYOUT.recognise)(input) }
}
