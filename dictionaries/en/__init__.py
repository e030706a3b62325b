"""English. `regenerate` rebuilds its dictionaries."""

from sources import published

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
