"""The pairs of words that follow each other in WordNet, as a Bloom filter.

The key of a pair is its words with a mark between them, and without the s of a plural at the end.
The mark is _ for a pair within a lemma, such as "rock band", and a space for one within a gloss.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from . import wordnet
from .kinds import Kind, listed_kinds

FILTER_BYTES = 180_000
PROBES = 4
# A phrase with a rarer word is unlikely in any case.
LEAST_LEVEL = 5


def pairs_in(text: str, levels: dict[str, int]) -> Iterator[tuple[str, str]]:
    for first, second in pairwise(re.findall("[a-z]+", text.lower().replace("'", ""))):
        if min(levels.get(first, 0), levels.get(second, 0)) >= LEAST_LEVEL:
            yield first, second


def key(first: str, mark: str, second: str) -> str:
    return first + mark + (second.removesuffix("s") if len(second) > 3 else second)


def keys(levels: dict[str, int]) -> Iterator[str]:
    for lemma in wordnet.senses():
        yield from (key(first, "_", second) for first, second in pairs_in(lemma, levels))
    for synset in wordnet.synsets().values():
        for clause in re.split('[;,"():.]', synset.gloss):
            for first, second in pairs_in(clause, levels):
                # A function word stands beside anything.
                if Kind.FUNCTION not in (listed_kinds().get(first), listed_kinds().get(second)):
                    yield key(first, " ", second)


def fnv1a(text: str) -> int:
    state = 0xCBF29CE484222325
    for byte in text.encode():
        state = (state ^ byte) * 0x100000001B3 % 2**64
    return state


def pair_filter(levels: dict[str, int]) -> bytes:
    bits = bytearray(FILTER_BYTES)
    for text in set(keys(levels)):
        stride, start = divmod(fnv1a(text), 2**32)
        for probe in range(PROBES):
            bit = (start + probe * stride) % (8 * FILTER_BYTES)
            bits[bit // 8] |= 1 << bit % 8
    return bytes(bits)
