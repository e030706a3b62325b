"""English, from Debian's scowl, with the words of today from word-list and additions.txt."""

import re
import unicodedata

from sources import published
from sources.tools import additions, entries, package

from . import familiarity
from .inflection import forms_of_all

FAMILY_SOURCES = [published.naughty_words, published.cuss_surely, published.wordnet]
CHILDREN_SOURCES = [published.cuss_maybe]
ENDINGS = [
    ("(?<![sxz])(?<![cs]h)$", ["s"]),
    ("(?<=[sxzoh])$", ["es"]),
    ("(?<![aeiou])y$", ["ies", "ier", "iest", "ied"]),
    ("man$", ["men"]),
    # With one vowel before it, a last consonant is doubled: spiced is no form of spic.
    ("(?<![aeiou][aeiou])(?<=[aeiou])([bdgklmnprtvz])$", [r"\1\1ed", r"\1\1ing"]),
    ("(?<=[^aeiou][^aeiouy])$", ["ed", "ing"]),
    ("(?<=[^aeiou])e$", ["ed", "ing"]),
]

# SCOWL sorts its words by spelling, and by a size that grows with their rarity.
USUAL_SPELLINGS = ["english", "american", "british", "variant_1", "variant_2"]
MORE_BRITISH_SPELLINGS = ["british_z", "british_variant_1"]
LARGEST_SIZE = 80
CORE_SIZE = 35


def without_accents(word: str) -> str:
    parts = unicodedata.normalize("NFD", word.replace("ø", "o"))
    return "".join(part for part in parts if not unicodedata.combining(part))


def scowl(spellings: list[str], largest_size: int) -> set[str]:
    """Names and abbreviations are in other files than these."""
    folder = package("debian", "scowl", "2020.12.07-2") / "usr/share/dict/scowl"
    files = [file for spelling in spellings for file in folder.glob(f"{spelling}-words.*")]
    texts = [file.read_text("utf-8") for file in files if int(file.suffix[1:]) <= largest_size]
    folded = (without_accents(word) for text in texts for word in text.split())
    return {word for word in folded if re.fullmatch("[a-z]{2,}", word)}


def chosen_from_word_list() -> set[str]:
    file = package("npm", "word-list", "4.1.0") / "words.txt"
    listed = set(file.read_text("utf-8").split())
    chosen = set(entries("en", "chosen.txt")) & listed
    return chosen | forms_of_all(chosen, listed)


def words() -> set[str]:
    established = scowl(USUAL_SPELLINGS + MORE_BRITISH_SPELLINGS, LARGEST_SIZE)
    return established | chosen_from_word_list() | additions("en")


def familiar(words: set[str]) -> set[str]:
    return familiarity.familiar(words, core=scowl(USUAL_SPELLINGS, CORE_SIZE))
