"""Compounds that no source lists. German can form any number, so each must be in use."""

import re
from collections.abc import Iterator

from sources.tools import entries

# What may stand between the parts, as in Arbeit-s-platz and Hund-e-schule.
JOINTS = ["", "s", "es", "n", "en", "e", "er"]
SHORTEST_PART = 4
SHORT_PARTS = set(entries("de", "short-parts.txt"))
# With these last parts, most are the names of places or of families.
NAME_ENDING = re.compile(
    ".*(bach|berg|burg|dorf|stadt|stedt|hausen|heim|feld|felde|hof|hofen|tal|thal|wald|walde|stein|au"
    "|aue|brunn|born|brück|furt|kirchen|hagen|horst|land|see|mann|meier|meyer|müller|bauer|huber|weiler"
    "|ingen|rode|strasse|allee|gasse|kreis|hardt|hart|bert)(s|es|e|en|er|ern|ers|erin|erinnen)?"
)


def is_part(text: str) -> bool:
    return len(text) >= SHORTEST_PART or text in SHORT_PARTS


class Compounder:
    """Splits case-folded words into a first part and a last, which gives the compound its forms."""

    def __init__(self, first_parts: set[str], last_parts: dict[str, set[str]]) -> None:
        # Massen begins more compounds than Maßen does.
        ss_last = sorted(first_parts, reverse=True)
        self.first_parts = {part.casefold(): part for part in ss_last if is_part(part)}
        paradigms = {lemma: forms for lemma, forms in sorted(last_parts.items()) if is_part(lemma)}
        self.last_parts = {form.casefold(): forms for forms in paradigms.values() for form in forms}
        # Essen is a noun of its own before it is the plural of Esse.
        self.last_parts |= {lemma.casefold(): forms for lemma, forms in paradigms.items()}

    def spelled(self, start: str) -> Iterator[str]:
        """The spellings of a first part with its joint."""
        for joint in JOINTS:
            if start.endswith(joint) and (part := self.first_parts.get(start.removesuffix(joint))):
                yield part + joint

    def forms(self, word: str) -> set[str]:
        """The forms of the compound that `word` is a form of, if any. The longest last part wins."""
        for cut in range(2, len(word) - 1):
            if word[cut:] in self.last_parts and (start := next(self.spelled(word[:cut]), None)):
                return {start + form for form in self.last_parts[word[cut:]]}
        return set()
