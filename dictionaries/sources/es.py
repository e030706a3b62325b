"""Spanish, from the RLA-ES project's Hunspell dictionary for Spain."""

import re

from .tools import corrected, inflected, package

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
