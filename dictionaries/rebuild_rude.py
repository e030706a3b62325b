#!/usr/bin/env python3
"""Rebuilds every list of rude words from its packages. It needs `pip install wordfreq==3.1.1`.

usage: dictionaries/rebuild_rude.py
"""

from sources import rude
from sources.tools import DICTIONARIES, gridlex, lines
from wordfreq import top_n_list  # type: ignore[import-not-found]

# Past this rank, most of what matches a pattern is a misspelling.
VOCABULARY = 60_000


def rebuild(language: str) -> None:
    folder = "" if language == "en" else f"{language}/"
    words = set(gridlex("dict", "list", "--dict", language, "--spellings").split())
    lists = rude.lists(words, language, f"{folder}rude.txt")
    for name, chosen in zip(["family-safe", "for-children"], lists):
        (DICTIONARIES / f"{folder}{name}.txt").write_text(lines(chosen), encoding="utf-8")
        print(f"{folder}{name}.txt: {len(chosen):,} words")


def rebuild_others() -> None:
    rows = []
    for language, entries in rude.sections("others/rude.txt").items():
        if language:
            vocabulary = set(filter(str.isalpha, top_n_list(language, VOCABULARY)))
            chosen = rude.short_list(language, entries, vocabulary)
            rows.append(" ".join([language, *sorted(chosen)]))
            print(f"{language}: {len(chosen):,} words")
    (DICTIONARIES / "others/family-safe.txt").write_text(lines(set(rows)), encoding="utf-8")


if __name__ == "__main__":
    for code in rude.SOURCES:
        rebuild(code)
    rebuild_others()
