"""The lists of rude words, from naughty-words and the patterns in a language's rude.txt.

An entry there is a regular expression for whole words of the dictionary, in small letters. One that
is only letters counts even if the dictionary lacks it. After a - it names harmless words, and those
that follow [children] are for that list alone.
"""

import json
import re

from .tools import entries, package


def matching(patterns: list[str], words: set[str]) -> set[str]:
    expression = re.compile("|".join(f"(?:{pattern})" for pattern in patterns))
    return set(filter(expression.fullmatch, words)) | set(filter(str.isalpha, patterns))


def lists(spellings: set[str], language: str) -> tuple[set[str], set[str]]:
    """The family-safe list, and what the one for children adds to it."""
    source = package("npm", "naughty-words", "1.2.0") / f"{language}.json"
    published = {word.lower() for word in json.loads(source.read_bytes()) if word.isalpha()}
    words = {word.lower() for word in spellings} | published
    lines = entries(language, "rude.txt")
    divide = lines.index("[children]")

    def chosen(section: list[str], start: set[str]) -> set[str]:
        rude = matching([line for line in section if line[0] != "-"], words)
        return (start | rude) - matching([line[1:] for line in section if line[0] == "-"], words)

    family = chosen(lines[:divide], published)
    return family, chosen(lines[divide + 1 :], set()) - family
