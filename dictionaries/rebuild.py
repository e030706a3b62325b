#!/usr/bin/env python3
"""Rebuilds built-in languages from their packages. It needs `pip install wordfreq==3.1.1`.

usage: dictionaries/rebuild.py CODE...
"""

import importlib
import sys

from sources import frequency
from sources.tools import DICTIONARIES, gridlex, lines


def rebuild(language: str) -> None:
    module = importlib.import_module(language)
    words: set[str] = module.words()
    has_own_rule = hasattr(module, "familiar")
    familiar = module.familiar(words) if has_own_rule else frequency.familiar(words, language)
    folder = DICTIONARIES / language
    for name, chosen in [("words", words), ("common", familiar)]:
        output = folder / f"{name}.glx"
        gridlex("dict", "build", "-", "--lang", language, "-o", output, stdin=lines(chosen))
        # A language may keep its lists as text too.
        if (text := output.with_suffix(".txt")).exists():
            text.write_text(lines(chosen), encoding="utf-8")
        print(f"{language}/{output.name}: {len(chosen):,} spellings")


if __name__ == "__main__":
    for code in sys.argv[1:] or sys.exit(__doc__):
        rebuild(code)
