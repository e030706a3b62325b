//! Loading dictionaries, and looking into them.

use std::io::Cursor;

use gridlex::report::{self, Format};
use gridlex::{Source, Sources};

use crate::fault::Result;
use crate::{Attachment, Call, Output, refuse};

pub fn load(call: &mut Call) -> Result<Output> {
    let mut options = call.list_options()?;
    options.most_frequent = call.arguments.number("most_frequent")?;
    let mut sources = Sources::default();
    sources.main = match call.arguments.raw("affixes") {
        Some(affixes) => {
            let affixes = call.arguments.attachment(affixes);
            let stems = call.arguments.raw("dictionary");
            vec![hunspell(stems.and_then(|stems| call.arguments.attachment(stems)), affixes)?]
        }
        None => call.sources("dictionary")?,
    };
    sources.add = call.sources("add")?;
    sources.exclude = call.sources("exclude")?;
    call.arguments.finish()?;
    let dictionary = sources.load(&options)?;
    call.tell(dictionary.messages());
    if cfg!(target_family = "wasm") {
        // This fetches them now, since the calls that want them cannot wait.
        dictionary.familiar();
    }
    Ok(Output::Dictionary(dictionary))
}

fn hunspell(stems: Option<Attachment>, affixes: Option<Attachment>) -> Result<Source<'static>> {
    match (stems, affixes) {
        (Some(Attachment::File { name, bytes }), Some(Attachment::File { bytes: affixes, .. })) => {
            Ok(Source::hunspell(&name, Cursor::new(bytes), affixes))
        }
        _ => refuse(
            "`affixes` takes the bytes of a .aff file, and the dictionary those of its .dic file",
            "affixes",
        ),
    }
}

pub fn info(call: &mut Call) -> Result<Output> {
    Ok(Output::Json(report::info(Format::Json, &call.dictionary()?)))
}

pub fn words(call: &mut Call) -> Result<Output> {
    let (dictionary, spellings) = (call.dictionary()?, call.arguments.flag("spellings")?);
    call.arguments.finish()?;
    Ok(Output::Text(report::words(Format::Plain, &dictionary, spellings)?.collect()))
}

pub fn compile(call: &mut Call) -> Result<Output> {
    let dictionary = call.dictionary()?;
    // A compiled source is copied as it is, so it must be known to be sound.
    dictionary.verify()?;
    Ok(Output::Bytes(dictionary.to_bytes()))
}

pub fn diff(call: &mut Call) -> Result<Output> {
    let old = call.dictionary()?;
    let new = only_source(call, "other")?;
    let mut options = call.reading()?;
    options.language = Some(old.language());
    let new = new.load(&options)?;
    call.tell(new.messages());
    Ok(Output::Json(report::changes(Format::Json, old.diff(&new)?).collect()))
}

pub fn lint(call: &mut Call) -> Result<Output> {
    let (source, options) = (only_source(call, "source")?, call.list_options()?);
    call.arguments.finish()?;
    let lint = source.lint(&options)?;
    call.tell(&lint.messages);
    Ok(Output::Json(report::doubts(Format::Json, &lint.doubts).collect()))
}

fn only_source(call: &mut Call, option: &str) -> Result<Source<'static>> {
    let value = call.arguments.raw(option);
    call.source(option, value.ok_or_else(|| call.arguments.missing(option, "a word list"))?)
}
