"""Guesses at a word's regular inflections. Only those that a dictionary holds are of use."""

import re

# A pattern for the end of a word, and what may take its place.
Endings = list[tuple[str, list[str]]]

ENDINGS: dict[str, Endings] = {
    "en": [
        ("(?<![sxz])(?<![cs]h)$", ["s"]),
        ("(?<=[sxzoh])$", ["es"]),
        ("(?<![aeiou])y$", ["ies", "ier", "iest", "ied"]),
        ("man$", ["men"]),
        # With one vowel before it, a last consonant is doubled: spiced is no form of spic.
        ("(?<![aeiou][aeiou])(?<=[aeiou])([bdgklmnprtvz])$", [r"\1\1ed", r"\1\1ing"]),
        ("(?<=[^aeiou][^aeiouy])$", ["ed", "ing"]),
        ("(?<=[^aeiou])e$", ["ed", "ing"]),
    ],
    "fr": [
        ("(?<![sxr])$", ["s"]),
        ("(?<=eur)$", ["s"]),
        ("eur$", ["euse", "euses"]),
        ("(?<=[éd])$", ["e", "es"]),
        ("(?<=....)er$", ["e", "es", "ent", "ez", "ons", "ais", "ait", "aient", "ant", "a", "era"]),
        ("(?<=....)er$", ["é", "ée", "és", "ées"]),
    ],
    "es": [
        ("(?<=[aeo])$", ["s"]),
        ("(?<=[dl])$", ["es"]),
        ("ón$", ["ones", "ona", "onas"]),
        ("án$", ["anes", "ana", "anas"]),
        ("(?<=....)o$", ["a", "as"]),
        ("(?<=...)ar$", ["a", "as", "an", "ando", "ado", "ada", "ados", "adas", "aba", "ó", "aron"]),
    ],
    "de": [("(?<=....)$", ["s", "n", "en", "es"]), ("(?<=....er)$", ["in", "innen"])],
    "nl": [("(?<=....)$", ["s", "en", "je", "jes"])],
}


def inflections(words: set[str], endings: Endings) -> set[str]:
    return {
        re.sub(pattern, ending, word, count=1)
        for pattern, replacements in endings
        for ending in replacements
        for word in words
    }
