#!/usr/bin/env python3
"""Rebuilds every list of rude words from its packages. It needs `pip install wordfreq==3.1.1`.

usage: dictionaries/rebuild_rude.py [CODE...]
"""

import sys

from sources import rude
from sources.tools import DICTIONARIES, gridlex, languages_with, lines
from wordfreq import top_n_list  # type: ignore[import-not-found]

# Past this rank, most of what matches a pattern is a misspelling.
VOCABULARY = 60_000


def rebuild(language: str) -> None:
    folder = DICTIONARIES / language
    words = set(gridlex("dict", "list", "--dict", folder / "words.glx", "--spellings").split())
    for name, chosen in zip(["family-safe", "for-children"], rude.lists(words, language)):
        (folder / f"{name}.txt").write_text(lines(chosen), encoding="utf-8")
        print(f"{language}/{name}.txt: {len(chosen):,} words")


def rebuild_short_list(language: str) -> None:
    vocabulary = set(filter(str.isalpha, top_n_list(language, VOCABULARY)))
    chosen = sorted(rude.short_list(language, vocabulary))
    (DICTIONARIES / language / "family-safe.txt").write_text(" ".join(chosen) + "\n", "utf-8")
    print(f"{language}/family-safe.txt: {len(chosen):,} words")


if __name__ == "__main__":
    for code in sys.argv[1:] or languages_with("rude.txt"):
        if code in languages_with("words.glx"):
            rebuild(code)
        else:
            rebuild_short_list(code)
