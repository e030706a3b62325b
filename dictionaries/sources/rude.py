"""The lists of rude words, from published lists and the patterns in a language's rude.txt.

An entry there is a regular expression for whole words, in small letters, of the dictionary or of a
published list. One that is only letters counts even if both lack it. After a - it names harmless
words, and after a ~ mild ones, which only the list for children has. The entries that follow
[children] are for that list alone.
"""

import importlib
import re
from collections.abc import Callable

from . import published
from .tools import DICTIONARIES

# Nearly every large board spells a shorter string, so one is listed only if it is a word.
SHORTEST_NON_WORD = 4

Source = Callable[[str], set[str]]


def matching(patterns: list[str], words: set[str]) -> set[str]:
    expression = re.compile("|".join(f"(?:{pattern})" for pattern in patterns))
    return set(filter(expression.fullmatch, words)) | set(filter(str.isalpha, patterns))


def signed(entries: list[str], sign: str) -> list[str]:
    return [entry[1:] for entry in entries if entry[0] == sign]


def unsigned(entries: list[str]) -> list[str]:
    return [entry for entry in entries if entry[0] not in "-~"]


def sections(language: str) -> dict[str, list[str]]:
    """The entries of rude.txt under each [heading]. Those before the first are under the empty name."""
    found: dict[str, list[str]] = {"": []}
    current = found[""]
    for line in (DICTIONARIES / language / "rude.txt").read_text(encoding="utf-8").splitlines():
        if heading := re.fullmatch(r"\[(\w+)\]", line):
            current = found.setdefault(heading[1], [])
        else:
            current.extend(line.partition("#")[0].split())
    return found


def inflections(words: set[str], endings: list[tuple[str, list[str]]]) -> set[str]:
    """Guesses at regular forms. An ending is a pattern, and what may take its place."""
    return {
        re.sub(pattern, ending, word, count=1)
        for pattern, replacements in endings
        for ending in replacements
        for word in words
    }


def lists(spellings: set[str], language: str) -> tuple[set[str], set[str]]:
    """The family-safe list, and what the one for children adds to it."""
    module = importlib.import_module(language)
    dictionary = {word.lower() for word in spellings}

    def gathered(sources: list[Source]) -> set[str]:
        words = {word for source in sources for word in source(language)}
        return {word for word in words if word in dictionary or len(word) >= SHORTEST_NON_WORD}

    for_family = gathered(module.FAMILY_SOURCES)
    for_children = gathered(module.CHILDREN_SOURCES)
    known = dictionary | for_family | for_children

    def chosen(entries: list[str], start: set[str], spared: set[str]) -> set[str]:
        words = (start | matching(unsigned(entries), known)) - spared
        return (words | inflections(words, module.ENDINGS) & dictionary) - spared

    entries = sections(language)
    harmless = matching(signed(entries[""], "-"), known)
    mild = matching(signed(entries[""], "~"), known)
    family = chosen(entries[""], for_family, harmless | mild)
    start = mild | (for_children - harmless)
    children = chosen(entries["children"], start, matching(signed(entries["children"], "-"), known))
    return family, children - family


def short_list(language: str, vocabulary: set[str]) -> set[str]:
    """The one list of a language that has no built-in dictionary."""
    entries = sections(language)[""]
    start = published.naughty_words(language)
    words = start | matching(unsigned(entries), vocabulary)
    return words - matching(signed(entries, "-"), words)
