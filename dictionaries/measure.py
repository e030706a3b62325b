#!/usr/bin/env python3
"""Holds each built-in language to Hunspell, on its 5,000 most frequent words.

It needs `pip install wordfreq==3.1.1`, and Debian's hunspell, hunspell-fr-comprehensive,
hunspell-de-de, hunspell-es and hunspell-nl.
usage: dictionaries/measure.py CODE...
"""

import importlib
import sys

from sources.frequency import zipf
from sources.tools import DICTIONARIES, gridlex, run


def accepted(words: list[str], language: str) -> set[str]:
    locale = importlib.import_module(language).HUNSPELL_LOCALE
    command = ["env", "LC_ALL=C.UTF-8", "hunspell", "-G", "-d", locale]
    return set(run(*command, stdin="\n".join(words)).split())


def measure(language: str) -> None:
    frequent = [word for word in zipf(language) if word.isalpha() and len(word) > 1][:5000]
    # In capitals, Hunspell takes a German noun, and SS for ß. It then takes names too.
    shown = str.upper if language == "de" else str.lower
    known = accepted([shown(word) for word in frequent], language)
    frequent = [word for word in frequent if shown(word) in known]
    file = DICTIONARIES / language / "words.glx"
    spellings = gridlex("dict", "list", "--spellings", "--dict", file).split()
    held = {word.casefold() for word in spellings}
    missing = [word for word in frequent if word not in held]
    print(f"{language}: holds {1 - len(missing) / len(frequent):.1%} of {len(frequent):,} words")
    print("  missing:", *missing)
    wanted = set(frequent)
    ours = [word for word in spellings if word.casefold() in wanted]
    wrong = sorted(set(ours) - accepted(ours, language))
    print(f"  Hunspell refuses {len(wrong)} of our {len(ours):,} spellings of them:", *wrong)


if __name__ == "__main__":
    for code in sys.argv[1:] or sys.exit(__doc__):
        measure(code)
