//! The text of the sheets in one language.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// One language's phrases, each under an id. Asking for an id that it lacks is a bug, and panics.
pub struct Phrasebook {
    pub(crate) code: String,
    source: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Phrasebook {
    /// Reads phrases in [Fluent](https://projectfluent.org)'s syntax. The language's code chooses
    /// the plural rules. Both are built into the caller, so it panics if either is malformed.
    pub fn new(code: &str, source: &'static str) -> Self {
        let locale: unic_langid::LanguageIdentifier = code.parse().expect("it is a language code");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // No user's text is put into a phrase, so values need no marks to isolate their direction.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned()).expect("the file is valid");
        bundle.add_resource(resource).expect("no message is there twice");
        Self { code: code.to_owned(), source, bundle }
    }

    /// A phrase that takes no value.
    pub fn say(&self, id: &str) -> String {
        self.format(id, &FluentArgs::new())
    }

    /// A phrase with `value` in place of `$name`.
    pub fn fill(&self, id: &str, name: &str, value: &str) -> String {
        self.format(id, &FluentArgs::from_iter([(name, value)]))
    }

    /// A phrase that agrees with a number.
    pub fn count(&self, id: &str, count: impl TryInto<u64>) -> String {
        self.format(id, &self.counting(count.try_into().unwrap_or(u64::MAX)))
    }

    /// Each id with the values that its phrase shows, or `None` if the phrase asks for an unknown
    /// value. A translation is complete if its outline equals the English one.
    pub fn outline(&self) -> Vec<(&'static str, Option<Vec<&'static str>>)> {
        let samples = ["<label>", "<arrows>", "<totals>", "<word>", "<shown>", "<all>"];
        let mut values = self.counting(77);
        for sample in samples {
            values.set(sample.trim_matches(['<', '>']), sample);
        }
        let shown = |id| {
            let text = self.format(id, &values);
            let found = samples.into_iter().chain(["77"]).filter(|sample| text.contains(sample));
            (id, (!text.contains(['{', '$'])).then(|| found.collect()))
        };
        self.ids().map(shown).collect()
    }

    pub(crate) fn on_page(&self, label: &str, page: usize) -> String {
        let mut values = self.counting(page as u64);
        values.set("label", label);
        self.format("on-page", &values)
    }

    /// The phrases of the HTML page's script, with `{name}` where it is to put a value.
    pub(crate) fn for_script(&self) -> impl Iterator<Item = (&'static str, String)> {
        let ids = self.ids().filter_map(|id| Some((id, id.strip_prefix("script-")?)));
        let gaps = [("word", "{word}"), ("shown", "{shown}"), ("all", "{all}")];
        ids.map(move |(id, name)| (name, self.format(id, &FluentArgs::from_iter(gaps))))
    }

    fn ids(&self) -> impl Iterator<Item = &'static str> + use<> {
        let messages = self.source.lines().filter(|line| line.starts_with(char::is_alphabetic));
        messages.filter_map(|line| line.split(' ').next())
    }

    /// `$count` chooses the plural, and `$number` is the same with its digits grouped.
    fn counting(&self, count: u64) -> FluentArgs<'static> {
        let mut number = count.to_string();
        for at in (1..=number.len().saturating_sub(3)).rev().step_by(3) {
            number.insert_str(at, &self.say("digit-group"));
        }
        let mut values = FluentArgs::new();
        values.set("count", count);
        values.set("number", number);
        values
    }

    fn format(&self, id: &str, values: &FluentArgs) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.expect("every language has every message");
        self.bundle.format_pattern(pattern, Some(values), &mut Vec::new()).into_owned()
    }
}
