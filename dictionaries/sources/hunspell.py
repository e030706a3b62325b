"""The words of a Hunspell dictionary that is packaged for npm."""

import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from .tools import gridlex


class Stem(NamedTuple):
    word: str
    flags: str


def stems(package: Path) -> set[Stem]:
    """The entries in small letters. Names and acronyms have a capital."""
    lines = (package / "index.dic").read_text(encoding="utf-8").splitlines()[1:]
    entries = (line.strip().partition("/") for line in lines)
    return {Stem(word, flags) for word, _, flags in entries if word.islower()}


def inflected(chosen: Iterable[Stem], package: Path, language: str) -> set[str]:
    """Every form of some stems that is made only of letters."""
    lines = sorted(f"{stem.word}/{stem.flags}".rstrip("/") for stem in chosen)
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copy(package / "index.aff", Path(scratch) / "stems.aff")
        dic = Path(scratch) / "stems.dic"
        dic.write_text("\n".join([str(len(lines)), *lines, ""]), encoding="utf-8")
        return set(gridlex("dict", "list", "--dict", dic, "--lang", language, "--spellings").split())
