"""WordNet's senses, with the pointers between them and how often each is used."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sources.tools import package

from . import define

PARTS = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}


class Synset(NamedTuple):
    """One meaning. Its key is its part of speech and its offset."""

    # The number of the lexicographer's file, such as 13 for food.
    field: int
    # As they are written, with _ for a space.
    lemmas: list[str]
    pointers: list[tuple[str, str]]
    gloss: str


class Sense(NamedTuple):
    """A meaning of a lemma. Its weight grows with its uses, and falls with its place in the list."""

    part: str
    key: str
    weight: float
    is_name: bool


def folder() -> Path:
    return package("debian", "wordnet-base", "1:3.0-37") / "usr/share/wordnet"


@cache
def synsets() -> dict[str, Synset]:
    found = {}
    for part in define.ENDINGS:
        for line in define.entries(folder() / f"data.{part}"):
            head, gloss = line.split("|", 1)
            fields = head.split()
            end = 4 + 2 * int(fields[3], 16)
            lemmas = [lemma.split("(")[0] for lemma in fields[4:end:2]]
            starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
            pointers = [(fields[at], PARTS[fields[at + 2]] + fields[at + 1]) for at in starts]
            found[part + fields[0]] = Synset(int(fields[1]), lemmas, pointers, gloss)
    return found


@cache
def senses() -> dict[str, list[Sense]]:
    """The senses of each lemma, which is in small letters."""
    uses: Counter[tuple[str, str, int]] = Counter()
    for line in define.entries(folder() / "cntlist.rev"):
        key, place, count = line.split()
        lemma, kind = key.split("%")
        uses[lemma, define.SENSE_TYPES[kind[0]], int(place)] = int(count)
    found: dict[str, list[Sense]] = {}
    for part in define.ENDINGS:
        for line in define.entries(folder() / f"index.{part}"):
            lemma, _, count, *rest = line.split()
            for number, offset in enumerate(rest[-int(count) :], 1):
                is_name = lemma not in synsets()[part + offset].lemmas
                weight = (1 + uses[lemma, part, number]) ** 0.5 / number**0.5
                found.setdefault(lemma, []).append(Sense(part, part + offset, weight, is_name))
    return found


@cache
def irregular(part: str) -> dict[str, list[str]]:
    rows = (line.split() for line in define.entries(folder() / f"{part}.exc"))
    return {form: stems for form, *stems in rows}


def readings(word: str) -> list[tuple[str, Sense]]:
    """Each sense that a word may have, with the lemma that it is, or is an inflection of."""
    found = [(word, sense) for sense in senses().get(word, [])]
    for part in define.ENDINGS:
        for stem in dict.fromkeys(define.stems(word, part, irregular(part))):
            of_stem = senses().get(stem, [])
            found += [(stem, sense) for sense in of_stem if sense.part == part and not sense.is_name]
    return found
