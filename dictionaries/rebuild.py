#!/usr/bin/env python3
"""Rebuilds built-in languages from their packages. It needs `pip install wordfreq==3.1.1`.

usage: dictionaries/rebuild.py CODE...
"""

import importlib
import sys

from sources import frequency
from sources.tools import DICTIONARIES, gridlex, lines


def rebuild(language: str) -> None:
    words: set[str] = importlib.import_module(language).words()
    folder = DICTIONARIES / language
    for name, chosen in [("words", words), ("common", frequency.familiar(words, language))]:
        output = folder / f"{name}.glx"
        gridlex("dict", "build", "-", "--lang", language, "-o", output, stdin=lines(chosen))
        print(f"{language}/{output.name}: {len(chosen):,} spellings")


if __name__ == "__main__":
    for code in sys.argv[1:] or sys.exit(__doc__):
        rebuild(code)
