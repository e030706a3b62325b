"""Chooses the words that a twelve-year-old knows."""

from sources.frequency import FAMILIAR_ZIPF, zipf
from sources.tools import entries

from .inflection import forms, forms_of_all

# An inflection is in use if it is written this often, about once in six million words,
USED_FORM_ZIPF = 2.2
# or once for every thirty times that its stem is. So aardvarks is in use, and anatomies is not.
WIDEST_ZIPF_GAP = 1.5


def used_forms(stems: set[str], dictionary: set[str]) -> set[str]:
    scale = zipf("en")
    return {
        form
        for stem in stems
        for form in forms(stem, dictionary)
        if scale.get(form, 0) >= min(USED_FORM_ZIPF, scale.get(stem, 0) - WIDEST_ZIPF_GAP)
        and form in scale
    }


def familiar(words: set[str], core: set[str]) -> set[str]:
    """The frequent words of `core`, less unfamiliar.txt, plus familiar.txt, with their forms.

    Outside the core, a frequent word is as often a name that is also a rare word, such as berlin.
    """
    scale = zipf("en")
    known = set(entries("en", "familiar.txt"))
    unknown = set(entries("en", "unfamiliar.txt"))
    if strays := (known | unknown) - words:
        raise ValueError(f"familiar.txt or unfamiliar.txt lists what en lacks: {sorted(strays)}")
    frequent = {word for word in core if scale.get(word, 0) >= FAMILIAR_ZIPF}
    frequent -= unknown | forms_of_all(unknown, core)
    inflections = used_forms(frequent, core) | used_forms(known, words)
    return frequent | known | (inflections - unknown)
