"""Spanish, from the RLA-ES project's Hunspell dictionary for Spain."""

import re

from sources import published
from sources.tools import corrected, inflected, package

HUNSPELL_LOCALE = "es_ES"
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

SPELLING = re.compile("[a-záéíóúüñ]{2,}")
# The source does not mark its abbreviations. Those without a vowel go here, with their plurals
# and feminines (sr, sra, sres), and the rest in corrections.txt.
VOWEL = re.compile("[aeiouáéíóú]")


def words() -> set[str]:
    source = package("npm", "dictionary-es", "4.0.0")
    stems = []
    for line in (source / "index.dic").read_text(encoding="utf-8").splitlines()[1:]:
        stem = line.partition("/")[0]
        # Names and acronyms have a capital.
        if stem.islower() and VOWEL.search(stem):
            stems.append(line)
    forms = inflected(stems, source / "index.aff", "es")
    return corrected(set(filter(SPELLING.fullmatch, forms)), "es")
