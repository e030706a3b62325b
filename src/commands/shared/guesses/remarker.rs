//! Finding the suggestions and flags that were asked for.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use rayon::prelude::*;

use crate::commands::job::Job;
use crate::message::MessageExt;
use crate::query::language_note;
use crate::report::{RemarkColumns, Remarks};
use crate::threads::threads;
use crate::{Adviser, Checked, Checker, Message, Result, Setting, Suggestion, Verdict};

/// The suggestions for this many guesses are remembered, if the guesses are no longer than this.
const REMEMBERED_GUESSES: usize = 100_000;
const REMEMBERED_BYTES: usize = 100;
/// Each thread gets this many shares of a batch, so that all end together.
const SHARES_PER_THREAD: usize = 4;

type Remembered = HashMap<String, Vec<Suggestion>>;

#[derive(Clone)]
pub struct Remarker<'a> {
    columns: RemarkColumns,
    /// There is none unless suggestions or flags were asked for.
    adviser: Option<Adviser<'a>>,
    /// Clones share this, since many players make the same mistakes.
    remembered: Arc<Mutex<Remembered>>,
}

impl<'a> Remarker<'a> {
    /// It warns of any flag for which the language has no list.
    pub fn new(columns: RemarkColumns, checker: &Checker<'a>, job: &mut Job) -> Result<Self> {
        let is_wanted = columns.suggestions || columns.flags;
        let adviser = is_wanted.then(|| Adviser::new(checker)).transpose()?;
        let language = checker.language();
        let mut warnings = Vec::new();
        if columns.flags && adviser.as_ref().is_some_and(|adviser| !adviser.knows_familiar()) {
            let fix = format!("give {} a list of them", job.mention("common"));
            warnings.push(format!("no familiar words are built in for {language}; {fix}"));
        }
        if columns.flags && language_note(language, Setting::Exclude).is_some() {
            let cause = format!("no list of rude words is built in for {language}");
            warnings.push(format!("{cause}, so the English one is used"));
        }
        warnings.into_iter().for_each(|text| job.tell(&[Message::from(text).warning()]));
        Ok(Self { columns, adviser, remembered: Arc::default() })
    }

    pub fn suggests(&self) -> bool {
        self.columns.suggestions
    }

    #[inline]
    pub fn remarks(&mut self, checked: &Checked) -> Result<Remarks> {
        let mut remarks = Remarks::default();
        let Some(adviser) = &mut self.adviser else { return Ok(remarks) };
        if self.columns.flags {
            remarks.flags = Some(adviser.flags(&checked.word)?);
        }
        if self.columns.suggestions && checked.verdict == Verdict::NotAWord {
            remarks.suggestions = Some(suggestions(adviser, &checked.word, &self.remembered)?);
        }
        Ok(remarks)
    }

    /// Finds on all cores the suggestions that [`Self::remarks`] will be asked for.
    pub fn look_ahead(&self, guesses: &[&str]) -> Result<()> {
        // Naming WebAssembly here keeps the code for threads out of its module.
        if cfg!(target_family = "wasm") || !self.suggests() || guesses.len() < 2 {
            return Ok(());
        }
        let Some(adviser) = &self.adviser else { return Ok(()) };
        let share = guesses.len().div_ceil(SHARES_PER_THREAD * threads());
        guesses.par_chunks(share).try_for_each(|guesses| {
            let mut adviser = adviser.clone();
            for guess in guesses {
                let checked = adviser.check(guess)?;
                if checked.verdict == Verdict::NotAWord {
                    let word = checked.word.clone();
                    suggestions(&mut adviser, &word, &self.remembered)?;
                }
            }
            Ok(())
        })
    }
}

fn suggestions(
    adviser: &mut Adviser,
    word: &str,
    remembered: &Mutex<Remembered>,
) -> Result<Vec<Suggestion>> {
    if let Some(known) = lock(remembered).get(word) {
        return Ok(known.clone());
    }
    let found = adviser.suggestions(word)?;
    if word.len() <= REMEMBERED_BYTES {
        let mut remembered = lock(remembered);
        if remembered.len() == REMEMBERED_GUESSES {
            remembered.clear();
        }
        remembered.insert(word.to_owned(), found.clone());
    }
    Ok(found)
}

fn lock(remembered: &Mutex<Remembered>) -> MutexGuard<'_, Remembered> {
    remembered.lock().expect("it is held only briefly")
}
