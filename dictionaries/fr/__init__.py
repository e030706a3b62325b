"""French, from Grammalecte's Hunspell dictionary."""

import re

from sources import hunspell, published
from sources.tools import corrected, package

FAMILY_SOURCES = [published.naughty_words]
CHILDREN_SOURCES = [published.cuss_surely]
ENDINGS = [
    ("(?<![sxr])$", ["s"]),
    ("(?<=eur)$", ["s"]),
    ("eur$", ["euse", "euses"]),
    ("(?<=[éd])$", ["e", "es"]),
    ("(?<=....)er$", ["e", "es", "ent", "ez", "ons", "ais", "ait", "aient", "ant", "a", "era"]),
    ("(?<=....)er$", ["é", "ée", "és", "ées"]),
]

# || marks symbols such as km, and -- elided stumps such as jusqu.
NO_WORD = {"||", "--"}
# These flags put every metric prefix before a unit's name, down to yoctofarad. The name keeps
# just its plural (S.), and corrections.txt has the multiples that are in use.
UNPREFIXED = {"Um": "S.", "Ui": ""}
# Hunspell's letters include superscripts and Greek.
SPELLING = re.compile("[a-zà-öø-ÿœ]{2,}")
# What has no vowel is an abbreviation, or a noise such as pfft.
CONSONANTS = re.compile("[b-df-hj-np-tv-xz]+")


def words() -> set[str]:
    source = package("npm", "dictionary-fr", "3.0.0")
    stems = []
    for word, packed in hunspell.stems(source):
        flags = [UNPREFIXED.get(flag, flag) for flag in re.findall("..", packed)]
        if NO_WORD.isdisjoint(flags):
            stems.append(hunspell.Stem(word, "".join(flags)))
    forms = filter(SPELLING.fullmatch, hunspell.inflected(stems, source, "fr"))
    return corrected({form for form in forms if not CONSONANTS.fullmatch(form)}, "fr")
