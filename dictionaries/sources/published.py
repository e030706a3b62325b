"""The single words, in small letters, of each published list of rude words."""

import json
import re
from collections.abc import Iterable

from .tools import package

# The synsets by which WordNet labels a sense an ethnic slur, a disparagement or an obscenity.
USAGE_LABELS = {"06718862", "06717170", "07124340"}
# Many slurs have no such label, and say so in their definition.
OFFENSIVE = re.compile(r"offensive (term|name|slang|word)|ethnic slur|(obscene|vulgar) (term|slang)")


def single_words(entries: Iterable[str]) -> set[str]:
    return {entry.lower() for entry in entries if entry.isalpha()}


def naughty_words(language: str) -> set[str]:
    file = package("npm", "naughty-words", "1.2.0") / f"{language}.json"
    return single_words(json.loads(file.read_bytes())) if file.exists() else set()


def cuss(language: str, rating: int) -> set[str]:
    file = package("npm", "cuss", "2.2.0") / ("index.js" if language == "en" else f"{language}.js")
    return single_words(re.findall(rf"^ +'?(.+?)'?: {rating},?$", file.read_text("utf-8"), re.MULTILINE))


def cuss_surely(language: str) -> set[str]:
    return cuss(language, 2)


def cuss_maybe(language: str) -> set[str]:
    return cuss(language, 1)


def badwords(language: str) -> set[str]:
    file = package("pypi", "badwords-py", "3.0.0") / "badwords/resource/words" / f"{language}.txt"
    return single_words(file.read_text("utf-8").splitlines())


def wordnet(language: str) -> set[str]:
    assert language == "en"
    folder = package("debian", "wordnet-base", "1:3.0-37") / "usr/share/wordnet"
    words = []
    for part in ["noun", "verb", "adj"]:
        for synset in (folder / f"data.{part}").read_text("utf-8").splitlines():
            pointers, _, definition = synset.partition("|")
            labels = re.findall(r";u (\d+) n", pointers)
            if USAGE_LABELS.intersection(labels) or OFFENSIVE.search(definition):
                fields = pointers.split()
                words += fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    return single_words(words)
