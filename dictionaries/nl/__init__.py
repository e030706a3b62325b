"""Dutch, from OpenTaal's word list in Debian's wdutch, which is already inflected."""

import re

from sources import published
from sources.tools import corrected, package

FAMILY_SOURCES = [published.naughty_words]
CHILDREN_SOURCES = [published.badwords]
ENDINGS = [("(?<=....)$", ["s", "en", "je", "jes"])]

NO_ACUTE = str.maketrans("áéíóú", "aeiou")
VOWEL = re.compile("[aeiouyàáâäåèéêëíîïóôöúûü]")
# The tails of compounds with a number, such as 24-uursdienst and 50 meterbad.
AFTER_NUMBER = re.compile(r"uurs.+|(kilo)?meter(bad|baden|gebied|gebieden)")


def stressed(word: str, listed: set[str]) -> bool:
    """Whether acutes only add emphasis, as in dát and wél. A final é is French, as in coupé."""
    plain = word.translate(NO_ACUTE)
    return plain != word and plain in listed and not re.fullmatch(r"[a-z]{3,}és?", word)


def words() -> set[str]:
    source = package("debian", "wdutch", "1:2.20.19-2") / "usr/share/dict/dutch"
    lines = source.read_text(encoding="utf-8").splitlines()
    # Names have a capital, and many abbreviations have a full stop or no vowel.
    listed = {line for line in lines if len(line) > 1 and line.isalpha() and line.islower()}
    kept = {
        word
        for word in listed
        if VOWEL.search(word) and not AFTER_NUMBER.fullmatch(word) and not stressed(word, listed)
    }
    return corrected(kept, "nl")
