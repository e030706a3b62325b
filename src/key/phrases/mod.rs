//! What the sheets say, in each language. A new one is a file here, and its code in [`FILES`].

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use gridlex_base::prelude::*;

use crate::error::{Error, Result};
use crate::message::{Setting, message};
use crate::text::Language;

macro_rules! files {
    ($($code:literal),*) => { [$(($code, include_str!(concat!($code, ".ftl")))),*] };
}

const FILES: &[(&str, &str)] = &files!["en", "de", "es", "fr", "nl"];

pub(super) struct Phrases {
    pub code: &'static str,
    source: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Phrases {
    pub(super) fn of(language: Language) -> Result<&'static Self> {
        static PARSED: [OnceLock<Phrases>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        let Some(at) = FILES.iter().position(|&(code, _)| code == language.code()) else {
            let codes = Vec::from_iter(FILES.iter().map(|&(code, _)| code)).join(", ");
            let cause =
                format!(": there are no sheets for the language {language}; choose from {codes}");
            return Err(Error::input(message!(Setting::SheetLanguage, cause)));
        };
        Ok(PARSED[at].get_or_init(|| Self::parse(FILES[at])))
    }

    fn parse((code, source): (&'static str, &'static str)) -> Self {
        let locale: unic_langid::LanguageIdentifier = code.parse().expect("it is a language code");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Nothing but numbers and our own words is put into a phrase.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned()).expect("the file is valid");
        bundle.add_resource(resource).expect("no message is there twice");
        Self { code, source, bundle }
    }

    pub(super) fn say(&self, id: &str) -> String {
        self.format(id, &FluentArgs::new())
    }

    pub(super) fn fill(&self, id: &str, name: &str, value: &str) -> String {
        self.format(id, &FluentArgs::from_iter([(name, value)]))
    }

    /// A phrase that agrees with a number.
    pub(super) fn count(&self, id: &str, count: impl TryInto<u64>) -> String {
        self.format(id, &self.counting(count.try_into().unwrap_or(u64::MAX)))
    }

    pub(super) fn further_page(&self, label: &str, page: usize) -> String {
        let mut values = self.counting(page as u64);
        values.set("label", label);
        self.format("further-page", &values)
    }

    /// The phrases of the HTML page's script, with `{name}` where it is to put a value.
    pub(super) fn for_script(&self) -> impl Iterator<Item = (&'static str, String)> {
        let ids = self.ids().filter_map(|id| Some((id, id.strip_prefix("script-")?)));
        let gaps = [("word", "{word}"), ("shown", "{shown}"), ("all", "{all}")];
        ids.map(move |(id, name)| (name, self.format(id, &FluentArgs::from_iter(gaps))))
    }

    fn ids(&self) -> impl Iterator<Item = &'static str> + use<> {
        let messages = self.source.lines().filter(|line| line.starts_with(char::is_alphabetic));
        messages.filter_map(|line| line.split(' ').next())
    }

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_has_the_english_messages_with_their_values() {
        let names = ["label", "arrows", "totals", "word", "shown", "all"];
        let shape = |file| {
            let phrases = Phrases::parse(file);
            let mut values = phrases.counting(77);
            names.iter().for_each(|&name| values.set(name, format!("<{name}>")));
            let used = |id| {
                let text = phrases.format(id, &values);
                assert!(!text.contains(['{', '$']), "{text}");
                (id, text.contains("77"), names.map(|name| text.contains(&format!("<{name}>"))))
            };
            Vec::from_iter(phrases.ids().map(used))
        };
        FILES.iter().for_each(|&file| assert_eq!(shape(file), shape(FILES[0]), "{}", file.0));
        assert_eq!(std::fs::read_dir("src/key/phrases").unwrap().count(), FILES.len() + 1);
    }

    #[test]
    fn numbers_take_their_own_languages_plural_and_grouping() {
        for (code, wanted) in [
            ("en", ["0 words", "1 word", "1,214 words"]),
            ("fr", ["0 mot", "1 mot", "1\u{202F}214 mots"]),
            ("de", ["0 Wörter", "1 Wort", "1.214 Wörter"]),
        ] {
            let phrases = Phrases::of(code.parse().unwrap()).unwrap();
            assert_eq!([0, 1, 1214].map(|count| phrases.count("word-count", count)), wanted);
        }
    }
}
