"""Spanish, from the RLA-ES project's Hunspell dictionaries for Spain and the Americas."""

import re

from sources import hunspell, published
from sources.tools import corrected, package

from .derived import UNACCENTED, derived

FAMILY_SOURCES = [published.naughty_words]
CHILDREN_SOURCES = [published.cuss_surely]
ENDINGS = [
    ("(?<=[aeo])$", ["s"]),
    ("(?<=[dl])$", ["es"]),
    ("ón$", ["ones", "ona", "onas"]),
    ("án$", ["anes", "ana", "anas"]),
    ("(?<=....)o$", ["a", "as"]),
    ("(?<=...)ar$", ["a", "as", "an", "ando", "ado", "ada", "ados", "adas", "aba", "ó", "aron"]),
]

COUNTRIES = {"ar": "2.0.0", "co": "2.0.0", "mx": "2.0.0", "cl": "1.0.2", "pe": "1.0.2", "ve": "1.0.2"}
SPELLING = re.compile("[a-záéíóúüñ]{2,}")
# The source does not mark its abbreviations. Those without a vowel go here, with their plurals
# and feminines (sr, sra, sres), and the rest in corrections.txt.
VOWEL = re.compile("[aeiouáéíóú]")


def words() -> set[str]:
    sources = [package("npm", "dictionary-es", "4.0.0")]
    sources += [package("npm", f"dictionary-es-{code}", version) for code, version in COUNTRIES.items()]
    forms: set[str] = set()
    lemmas: set[str] = set()
    for source in sources:
        stems = {stem for stem in hunspell.stems(source) if VOWEL.search(stem.word)}
        # An American form that differs only in its accent, as hablá does, would be on every key.
        held = {form.translate(UNACCENTED) for form in forms}
        own = hunspell.inflected(stems, source, "es") - forms
        forms |= {form for form in own if form.translate(UNACCENTED) not in held}
        lemmas |= {stem.word for stem in stems}
    listed = corrected(set(filter(SPELLING.fullmatch, forms)), "es")
    return corrected(listed | derived(listed, lemmas & listed), "es")
