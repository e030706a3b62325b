#!/usr/bin/env python3
"""Gives the share of wordfreq's 5,000 commonest words that each built-in dictionary holds.

The language's non-words.txt has the entries that do not count. It needs `pip install wordfreq==3.1.1`.
usage: dictionaries/measure.py CODE...
"""

import sys

from sources.frequency import zipf
from sources.tools import DICTIONARIES, entries, gridlex

COMMONEST = 5000


def measure(language: str) -> None:
    frequent = [word for word in zipf(language) if word.isalpha() and len(word) > 1][:COMMONEST]
    file = DICTIONARIES / language / "words.glx"
    verdicts = gridlex("dict", "check", "--dict", file, stdin="\n".join(frequent), status=1)
    held = {line.split()[0] for line in verdicts.splitlines() if line.endswith("\tvalid")}
    non_words = set(entries(language, "non-words.txt"))
    counted = [word for word in frequent if word not in non_words]
    for name, words in [("entries", frequent), ("words", counted)]:
        share = sum(word in held for word in words) / len(words)
        print(f"{language}: holds {share:.1%} of {len(words):,} {name}")
    print("  missing:", *(word for word in counted if word not in held))


if __name__ == "__main__":
    for code in sys.argv[1:] or sys.exit(__doc__):
        measure(code)
