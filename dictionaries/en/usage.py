"""Builds usage.bin, by which `cover` ranks English words. src/cover/usage.rs reads it.

It has four sections, each after its length in four bytes, the lowest first.

1. A byte for each word of words.txt and then for each extra word: 16 times its kind, and its level.
2. The extra words as they are written, a line each, in the order of their letters. They are the
   names, contractions and hyphenated words that words.txt lacks.
3. The theme of each of those words that has one, in the same order.
4. A Bloom filter of the pairs of words that go together.
"""

import re
from typing import NamedTuple

from sources import frequency
from sources.tools import DICTIONARIES, package

from . import wordnet
from .kinds import Kind, kind_of
from .pairs import pair_filter
from .themes import themes

LEAST_NAME_ZIPF = 2.2
LEAST_CONTRACTION_ZIPF = 4.0
# wordfreq knows only the parts of a hyphenated word, so each is given this.
HYPHENATED_ZIPF = 2.0
LEAST_THEME_LEVEL = 3


class Usage(NamedTuple):
    """What a byte of the first section holds."""

    kind: Kind
    level: int

    def has_theme(self) -> bool:
        return Kind.THING <= self.kind <= Kind.NAME and self.level >= LEAST_THEME_LEVEL


def level(zipf: float) -> int:
    """0 for a word that is not in use, and then one more for each 0.4 of Zipf's scale from 1."""
    return 0 if zipf < 1 else min(15, 1 + round(100 * zipf - 100) // 40)


def letters(written: str) -> str:
    return re.sub("[^a-z]", "", written.lower())


def scowl(*classes: str) -> set[str]:
    folder = package("debian", "scowl", "2020.12.07-2") / "usr/share/dict/scowl"
    files = [file for name in classes for file in folder.glob(f"*-{name}.*")]
    return {word for file in files for word in file.read_text("utf-8").split()}


def names() -> dict[str, Usage]:
    zipf = frequency.zipf("en")
    return {
        name: Usage(kind if kind == Kind.NAME else Kind.UNKNOWN, level(zipf[name.lower()]))
        for name in sorted(scowl("upper", "proper-names"))
        if re.fullmatch("[A-Z][a-z]{3,}", name) and zipf.get(name.lower(), 0) >= LEAST_NAME_ZIPF
        if (kind := kind_of(name.lower())) != Kind.RUDE
    }


def contractions() -> dict[str, Usage]:
    """With the two words of one letter, which words.txt lacks too."""
    zipf = frequency.zipf("en")
    return {
        word: Usage(Kind.FUNCTION, level(zipf[word.lower()]))
        for word in sorted(scowl("contractions") | {"a", "I", "let's", "that's", "there's", "what's"})
        if re.fullmatch("[Ia-z']+", word) and zipf.get(word.lower(), 0) >= LEAST_CONTRACTION_ZIPF
    }


def hyphenated() -> dict[str, Usage]:
    return {
        lemma: Usage(Kind.UNKNOWN, level(HYPHENATED_ZIPF))
        for lemma, senses in sorted(wordnet.senses().items())
        if re.fullmatch("[a-z]{2,}-[a-z]{2,}", lemma) and len(lemma) <= 13 and not senses[0].is_name
        if Kind.RUDE not in map(kind_of, [letters(lemma), *lemma.split("-")])
    }


def usages(words: list[str]) -> dict[str, Usage]:
    """Those of the words and then of the extra words, in the order of the first section."""
    zipf = frequency.zipf("en")
    found = {word: Usage(kind_of(word), level(zipf.get(word, 0))) for word in words}
    extra = {}
    for written, usage in (hyphenated() | names() | contractions()).items():
        word = letters(written)
        if word not in found:
            extra[word] = (written, usage)
        elif usage.kind == Kind.FUNCTION and usage.level > found[word].level:
            # On a board, LETS is mostly "let's".
            found[word] = usage
    return found | dict(extra[word] for word in sorted(extra))


def write() -> None:
    folder = DICTIONARIES / "en"
    words = (folder / "words.txt").read_text("utf-8").split()
    table = usages(words)
    sections = [
        bytes(16 * usage.kind + usage.level for usage in table.values()),
        "".join(f"{written}\n" for written in list(table)[len(words) :]).encode(),
        themes([letters(written) for written, usage in table.items() if usage.has_theme()]),
        pair_filter({letters(written): usage.level for written, usage in table.items()}),
    ]
    data = b"".join(len(section).to_bytes(4, "little") + section for section in sections)
    (folder / "usage.bin").write_bytes(data)
    print(f"en/usage.bin: {len(table) - len(words):,} extra words, {len(data):,} bytes")
