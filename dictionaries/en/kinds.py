"""What kind of word each one mostly is."""

from collections import defaultdict
from enum import IntEnum
from functools import cache

from sources.tools import entries

from . import define, wordnet

# WordNet's files of animals, artifacts, parts of the body, food, objects, plants and substances.
TANGIBLE_FIELDS = {5, 6, 8, 13, 17, 20, 27}
# A name counts for this much of a sense, in a word that is also written in small letters.
NAME_SHARE = 0.3


class Kind(IntEnum):
    """`Kind` in src/cover/usage.rs has the same order."""

    UNKNOWN = 0
    THING = 1
    NOUN = 2
    VERB = 3
    ADJECTIVE = 4
    NAME = 5
    THINGS = 6
    NOUNS = 7
    PRESENT = 8
    PAST = 9
    PARTICIPLE = 10
    DEGREE = 11
    ADVERB = 12
    FUNCTION = 13
    RUDE = 14


def kind_of_reading(word: str, lemma: str, sense: wordnet.Sense) -> Kind:
    if sense.is_name:
        return Kind.NAME
    if sense.part == "noun" and wordnet.synsets()[sense.key].field in TANGIBLE_FIELDS:
        return Kind.THING if word == lemma else Kind.THINGS
    if sense.part == "noun":
        return Kind.NOUN if word == lemma else Kind.NOUNS
    if sense.part == "adj":
        return Kind.ADJECTIVE if word == lemma else Kind.DEGREE
    if sense.part == "adv":
        return Kind.ADVERB
    if word == lemma:
        return Kind.VERB
    return Kind.PARTICIPLE if word.endswith("ing") else Kind.PRESENT if word[-1] == "s" else Kind.PAST


@cache
def listed_kinds() -> dict[str, Kind]:
    function_words = dict.fromkeys(["a", "i", *define.written("function-words.tsv")], Kind.FUNCTION)
    return function_words | dict.fromkeys(entries("en", "family-safe.txt"), Kind.RUDE)


def kind_of(word: str) -> Kind:
    if word in listed_kinds():
        return listed_kinds()[word]
    weights: defaultdict[Kind, float] = defaultdict(float)
    for lemma, sense in wordnet.readings(word):
        share = NAME_SHARE if sense.is_name else 1
        # Puzzles are mostly about nouns, so one wins unless another use is far commoner.
        share *= 2 if sense.part == "noun" else 1
        kind = kind_of_reading(word, lemma, sense)
        weights[kind] = max(weights[kind], share * sense.weight)
    return max(weights, key=weights.__getitem__, default=Kind.UNKNOWN)
