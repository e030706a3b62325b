//! Every form of a stem: with one or two affixes on the side that may have two, which is the end
//! unless the file says otherwise, and then perhaps one on the other side.

use std::ops::Range;

use super::affixes::{Affix, AffixSide, Affixes, has};
use super::syntax::{Flag, Stem};

/// No word of a language that can be listed has more forms than this.
const MAX_FORMS: usize = 200_000;
/// The rules that may be tried in all, which is some tens of seconds of work.
const MAX_TRIES: u64 = 3_000_000_000;

/// The limit that a stem went past.
pub(super) enum Excess {
    Forms,
    Tries,
}

pub(super) struct Expander<'a> {
    affixes: &'a Affixes,
    /// If not, a stem has no form but itself.
    inflects: bool,
    /// The current stem's forms.
    text: String,
    forms: Vec<Range<usize>>,
    tries: u64,
    scratch: String,
}

impl<'a> Expander<'a> {
    pub(super) fn new(affixes: &'a Affixes, inflects: bool) -> Self {
        Self {
            affixes,
            inflects,
            text: String::new(),
            forms: Vec::new(),
            tries: 0,
            scratch: String::new(),
        }
    }

    /// Each form once.
    pub(super) fn forms(&mut self, stem: &Stem) -> Result<impl Iterator<Item = &str>, Excess> {
        self.text.clear();
        self.forms.clear();
        if self.affixes.stands_alone(&stem.flags) {
            self.keep(&stem.text)?;
        }
        if self.inflects && !has(&stem.flags, self.affixes.only_in_compounds) {
            self.expand(stem)?;
        }
        let text = &self.text;
        self.forms.sort_unstable_by_key(|form| &text[form.clone()]);
        self.forms.dedup_by_key(|form| &text[form.clone()]);
        Ok(self.forms.iter().map(|form| &text[form.clone()]))
    }

    fn expand(&mut self, stem: &Stem) -> Result<(), Excess> {
        let affixes = self.affixes;
        let near_side = affixes.doubled_side;
        let far_side = self.far_side();
        self.finish(&stem.text, &stem.flags, &[], true)?;
        // An affix on the far side may allow some on the near side that the stem alone does not.
        let mut flags = stem.flags.clone();
        flags.extend(affixes.named_by(&stem.flags, far_side).flat_map(|far| &far.flags));
        flags.sort_unstable();
        flags.dedup();
        let mut once = String::new();
        let mut twice = String::new();
        for inner in affixes.named_by(&flags, near_side) {
            self.tries += 1;
            if !inner.apply(&stem.text, affixes.may_strip_all, &mut once) {
                continue;
            }
            let is_own = stem.flags.contains(&inner.flag);
            self.finish(&once, &stem.flags, &[inner], is_own)?;
            for outer in affixes.named_by(&inner.flags, near_side) {
                self.tries += 1;
                if outer.apply(&once, affixes.may_strip_all, &mut twice) {
                    self.finish(&twice, &stem.flags, &[inner, outer], is_own)?;
                }
            }
        }
        Ok(())
    }

    fn far_side(&self) -> AffixSide {
        if self.affixes.doubled_side == AffixSide::Suffix {
            AffixSide::Prefix
        } else {
            AffixSide::Suffix
        }
    }

    /// Adds `word`, which has the affixes `near`, both alone and with each affix of the other side.
    /// `is_own` says that the stem itself allows the first of them.
    fn finish(
        &mut self,
        word: &str,
        stem_flags: &[Flag],
        near: &[&Affix],
        is_own: bool,
    ) -> Result<(), Excess> {
        let affixes = self.affixes;
        let is_whole = match near {
            // The bare stem has been seen to.
            [] => false,
            [only] => !has(&only.flags, affixes.needs_affix),
            _ => true,
        };
        if is_own && is_whole && !near.iter().any(|affix| has(&affix.flags, affixes.circumfix)) {
            self.keep(word)?;
        }
        let combines = near.last().is_none_or(|affix| affix.combines);
        let mut longer = std::mem::take(&mut self.scratch);
        for flags in
            near.iter().map(|affix| &affix.flags[..]).chain([stem_flags]).filter(|_| combines)
        {
            for far in affixes.named_by(flags, self.far_side()) {
                self.tries += 1;
                if go_together(affixes, far, near, is_own)
                    && far.apply(word, affixes.may_strip_all, &mut longer)
                {
                    self.keep(&longer)?;
                }
            }
        }
        self.scratch = longer;
        if self.tries > MAX_TRIES { Err(Excess::Tries) } else { Ok(()) }
    }

    fn keep(&mut self, form: &str) -> Result<(), Excess> {
        self.forms.push(self.text.len()..self.text.len() + form.len());
        self.text.push_str(form);
        let fits =
            self.forms.len() <= MAX_FORMS && self.text.len() <= gridlex_base::limits::FILE_BYTES;
        if fits { Ok(()) } else { Err(Excess::Forms) }
    }
}

/// Whether `far` may go on a word that has the affixes `near`, the first of which `is_own`.
#[inline]
fn go_together(affixes: &Affixes, far: &Affix, near: &[&Affix], is_own: bool) -> bool {
    let is_half = |affix: &Affix| has(&affix.flags, affixes.circumfix);
    let needs_more = |affix: &Affix| has(&affix.flags, affixes.needs_affix);
    let pairs_with = |inner: &Affix| {
        inner.combines
            && (is_own || far.flags.contains(&inner.flag))
            && is_half(far) == is_half(inner)
    };
    match *near {
        [] => !needs_more(far) && !is_half(far),
        _ if !far.combines => false,
        [only] => pairs_with(only) && !(needs_more(far) && needs_more(only)),
        // If the outer affix brings the far one, the inner one must do without it.
        [inner, outer, ..] if outer.flags.contains(&far.flag) => {
            is_own && !is_half(inner) && is_half(far) == is_half(outer)
        }
        [inner, outer, ..] => pairs_with(inner) && (is_half(far) || !is_half(outer)),
    }
}
