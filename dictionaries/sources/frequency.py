"""How common words are, by wordfreq 3.1.1, whose words are case-folded."""

import math
from functools import cache

import wordfreq  # type: ignore[import-not-found]

from .tools import entries

# Once in a million words.
FAMILIAR_ZIPF = 3.0
# Below about thirty in a thousand million, most entries are slips of the finger.
USED_ZIPF = 1.5


@cache
def zipf(language: str) -> dict[str, float]:
    """Each word's uses in a thousand million, as a power of ten. The commonest come first."""
    shares: dict[str, float] = wordfreq.get_frequency_dict(language)
    return {word: round(math.log10(share) + 9, 2) for word, share in shares.items()}


def in_use(language: str, least: float = USED_ZIPF) -> set[str]:
    """The words that people write, less those that are about as common in English, as names are."""
    english = zipf("en")
    scale = zipf(language)
    used = (word for word in scale if scale[word] >= least and word.isalpha())
    return {word for word in used if scale[word] > english.get(word, 0) + 0.7}


def familiar(words: set[str], language: str) -> set[str]:
    """unfamiliar.txt has the rare words that look common, since a name or a foreign word is.

    After a + it has those that every child knows, though they are seldom written.
    """
    scale, listed = zipf(language), set(entries(language, "unfamiliar.txt"))
    frequent = {word for word in words if scale.get(word.casefold(), 0) >= FAMILIAR_ZIPF}
    return frequent - listed | {word for word in words if f"+{word}" in listed}
