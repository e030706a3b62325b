//! Where words come from, and how several such places make one dictionary.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gridlex_base::prelude::*;
use gridlex_lists::{PartSearch, TextReader, TextReaderExt};

use super::storage::{self, Access, Opened};
use super::{Dictionary, DictionaryBuilder, ListOptions};
use crate::error::{Error, ErrorKind, Result};
use crate::message::{At, Setting, message};

/// A dictionary, or a word list that is yet to be read. They are told apart by content.
#[derive(Debug)]
pub struct Source<'a> {
    pub(super) content: SourceKind<'a>,
    files: Vec<PathBuf>,
}

#[derive(Debug)]
pub(super) enum SourceKind<'a> {
    Dictionary(Dictionary),
    List(Box<TextReader<'a>>),
}

impl Source<'static> {
    /// The file of this name if there is one, or else the built-in dictionary. It costs what
    /// [`Dictionary::open`] does for a compiled file.
    pub fn open(name: impl AsRef<Path>) -> Result<Self> {
        Self::named(name.as_ref(), Access::Copied)
    }

    /// The same, with a compiled file memory-mapped. It is for a process that ends in a moment,
    /// since the file must not be changed in place while it is open.
    pub(crate) fn open_mapped(name: impl AsRef<Path>) -> Result<Self> {
        Self::named(name.as_ref(), Access::Mapped)
    }

    fn named(path: &Path, access: Access) -> Result<Self> {
        let is_file = path.metadata().is_ok_and(|metadata| !metadata.is_dir());
        if let Some(built_in) = path.to_str().filter(|_| !is_file).and_then(Dictionary::built_in) {
            return Ok(built_in.into());
        }
        if path.extension().is_none() && !path.exists() {
            let names = Dictionary::built_in_names().collect::<Vec<_>>().join(", ");
            let fault = format!(
                "no such file; check the name and the folder, or name a built-in dictionary: {names}"
            );
            let error = Error::new(ErrorKind::Io, fault).caused_by(io::ErrorKind::NotFound.into());
            return Err(error.at(At::Input(&path.display().to_string())));
        }
        Self::file(path, access)
    }

    pub(super) fn file(path: &Path, access: Access) -> Result<Self> {
        let name = path.display().to_string();
        let mut files = vec![path.to_owned()];
        let mut content = Self::of(&name, storage::open(path, &name, access)?)?.content;
        if let SourceKind::List(reader) = content {
            let reader = reader.found_at(path);
            files.extend(reader.affix_path().map(Path::to_owned));
            content = SourceKind::List(Box::new(reader));
        }
        Ok(Self { content, files })
    }
}

impl<'a> Source<'a> {
    /// A pipe or bytes in memory, called `name` in messages.
    pub fn read(name: &str, bytes: impl Read + Send + 'a) -> Result<Self> {
        Self::of(name, storage::read(bytes, name)?)
    }

    /// A Hunspell dictionary whose `.dic` and `.aff` files are not side by side on a disk. O(1).
    pub fn hunspell(name: &str, stems: impl Read + Send + 'a, affixes: Vec<u8>) -> Self {
        let reader = TextReader::new(name, stems).with_affixes(affixes);
        Self { content: SourceKind::List(Box::new(reader)), files: Vec::new() }
    }

    fn of(name: &str, opened: Opened<'a>) -> Result<Self> {
        let content = match opened {
            Opened::List(bytes) => SourceKind::List(Box::new(TextReader::new(name, bytes))),
            Opened::Compiled(bytes) => SourceKind::Dictionary(Dictionary::of_file(name, &bytes)?),
        };
        Ok(Self { content, files: Vec::new() })
    }

    /// Tells `search` which parts a list has. O(1).
    pub(crate) fn reporting_to(mut self, search: &PartSearch) -> Self {
        if let SourceKind::List(reader) = self.content {
            self.content = SourceKind::List(Box::new(reader.reporting_to(search)));
        }
        self
    }

    /// The files that it reads. O(1).
    pub(crate) fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// Whether it is a word list, and not a dictionary. O(1).
    pub fn is_list(&self) -> bool {
        self.dictionary().is_none()
    }

    pub(super) fn dictionary(&self) -> Option<&Dictionary> {
        match &self.content {
            SourceKind::Dictionary(dictionary) => Some(dictionary),
            SourceKind::List(_) => None,
        }
    }

    /// Reads a list, in O(n log n). A dictionary is only checked against the language in `options`.
    pub fn load(self, options: &ListOptions) -> Result<Dictionary> {
        let dictionary = match self.content {
            SourceKind::List(reader) => {
                let name = reader.name().to_owned();
                let mut builder = DictionaryBuilder::new(options.list_language()?);
                builder.add_list(*reader, options)?;
                builder.build(&name)
            }
            SourceKind::Dictionary(dictionary) => {
                let own = dictionary.language();
                let wanted = options.language.unwrap_or(own);
                dictionary.expect_language(wanted)?;
                let language = if wanted.house_rules().is_empty() { own } else { wanted };
                dictionary.folded_for(options.with_house_rules(language)?)
            }
        };
        Ok(dictionary?.chosen_by(options))
    }
}

impl From<Dictionary> for Source<'_> {
    fn from(dictionary: Dictionary) -> Self {
        Self { content: SourceKind::Dictionary(dictionary), files: Vec::new() }
    }
}

/// What a dictionary is made from: its main words, and the house words on top of them.
///
/// ```
/// use gridlex::{ListOptions, Source, Sources};
/// let mut sources = Sources::default();
/// sources.add.push(Source::read("house words", &b"gridlex"[..])?);
/// sources.exclude.push(Source::open("en-common")?);
/// let dictionary = sources.load(&ListOptions::default())?;
/// assert!(dictionary.contains("gridlex")? && !dictionary.contains("cat")?);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Sources<'a> {
    /// These are merged, and the first gives its name and language. With none, it is the built-in
    /// dictionary of the language in the options, or `en`.
    pub main: Vec<Source<'a>>,
    /// Words to allow as well.
    pub add: Vec<Source<'a>>,
    /// Words never to allow.
    pub exclude: Vec<Source<'a>>,
}

impl Sources<'_> {
    /// Makes the dictionary, in O(n log n) unless there is nothing to merge. House words take what
    /// [`ListOptions::beside`] does, and the column and the layout if no main source is a list.
    pub fn load(self, options: &ListOptions) -> Result<Dictionary> {
        let has_main_list = self.main.iter().any(Source::is_list);
        if options.most_frequent.is_some() && !has_main_list {
            return Err(Error::input(message!(
                Setting::MostFrequent,
                " needs a word list with counts, and a compiled dictionary keeps none"
            )));
        }
        let mut main = self.main.into_iter();
        let first = match main.next() {
            Some(source) => source,
            None => Dictionary::usual(options.language.unwrap_or_default())?.into(),
        };
        let first = first.load(options)?;
        if main.len() == 0 && self.add.is_empty() && self.exclude.is_empty() {
            return Ok(first);
        }
        let mut house = options.beside(&first);
        if !has_main_list {
            house.column.clone_from(&options.column);
            house.read_as.clone_from(&options.read_as);
        }
        let others = ListOptions { language: house.language, ..options.clone() };
        let mut builder = DictionaryBuilder::new(first.language());
        builder.add_dictionary(&first)?;
        main.try_for_each(|source| builder.add_dictionary(&source.load(&others)?))?;
        for source in self.add {
            match source.content {
                SourceKind::List(reader) => builder.add_list(*reader, &house)?,
                SourceKind::Dictionary(dictionary) => builder.add_dictionary(&dictionary)?,
            }
        }
        for source in self.exclude {
            match source.content {
                SourceKind::List(reader) => builder.exclude_list(*reader, &house)?,
                SourceKind::Dictionary(dictionary) => builder.exclude_dictionary(&dictionary)?,
            }
        }
        Ok(builder.build(first.name())?.chosen_by(options))
    }
}
