"""German, from Wikidata's lexemes, from Wiktionary, and from the compounds that people write."""

import re

from sources import published
from sources.frequency import in_use, zipf
from sources.tools import corrected, entries

from . import wiktionary
from .compounds import NAME_ENDING, Compounder
from .lexemes import OLD_SHARP_S, declined, lexeme_forms
from .verbs import joined, stem_of

FAMILY_SOURCES = [published.naughty_words]
CHILDREN_SOURCES = [published.badwords]
ENDINGS = [("(?<=....)$", ["s", "n", "en", "es"]), ("(?<=....er)$", ["in", "innen"])]

# Longer words are mostly rare compounds, so one is kept only if it is in use.
LONGEST_NOUN = 16
LONGEST_OTHER = 20
# Shorter words lie on many boards, and most that the lexemes lack are names or obscure.
SHORTEST_ADDED = 5
SHORTEST_COMPOUND = 9
# A compound of known parts is seldom a slip, so the rarest that wordfreq has will do.
COMPOUND_ZIPF = 1.0
INFLECTION = re.compile("(e?te?|e)?(st|[mnrst])?$")


def is_used(word: str) -> bool:
    return word.casefold() in zipf("de")


def lexemes() -> tuple[set[str], set[str]]:
    """The nouns and the other words, all in small letters."""
    nouns, others = lexeme_forms()
    return (
        {noun for noun in nouns if len(noun) <= LONGEST_NOUN or is_used(noun)},
        {word for word in others if len(word) <= LONGEST_OTHER or is_used(word)},
    )


def from_wiktionary(held: set[str], declensions: dict[str, set[str]]) -> tuple[set[str], set[str]]:
    """The nouns and the other words that are in use and not yet held, with their forms."""
    native = in_use("de", COMPOUND_ZIPF)
    doubtful = zipf("de").keys() - native | wiktionary.names()

    def is_new(word: str) -> bool:
        folded = word.casefold()
        return len(word) >= SHORTEST_ADDED and folded not in held and folded not in doubtful

    nouns = set()
    for lemma, forms in declensions.items():
        is_sound = lemma.casefold() in held or is_new(lemma)
        if is_sound and any(form.casefold() in native for form in forms):
            nouns |= set(filter(is_new, forms))
    small = {word for word in wiktionary.headwords() if word.islower() and not OLD_SHARP_S.search(word)}
    used_stems = {INFLECTION.sub("", word) for word in small if word.casefold() in native}
    others = {word for word in small - nouns if is_new(word) and INFLECTION.sub("", word) in used_stems}
    return nouns, others


def compounds(nouns: set[str], others: set[str], declensions: dict[str, set[str]]) -> set[str]:
    """The spellings of the compound nouns and adjectives that are in use, and that no source has."""
    frequent = {word for word in nouns | others if zipf("de").get(word.casefold(), 0) >= 2}
    frequent_nouns = nouns & frequent
    verbs = {word for word in others & frequent if word.endswith("n") and word + "d" in others}
    adjectives = {word for word in others & frequent if declined(word) <= others}
    last_nouns = {lemma: forms for lemma, forms in declensions.items() if lemma in frequent_nouns}
    first_parts = frequent_nouns | adjectives | set(map(stem_of, verbs))
    # Schule begins Schulhof.
    first_parts |= {noun.removesuffix("e") for noun in last_nouns}
    first_parts |= set(entries("de", "first-parts.txt"))
    first_parts -= {name.lower() for name in entries("de", "names.txt")}
    noun_maker = Compounder(first_parts, last_nouns)
    adjective_maker = Compounder(first_parts, {word: declined(word) for word in adjectives})

    held = {word.casefold() for word in nouns | others}
    names = joined(wiktionary.names(), ["", "s"])
    found = set()
    for word in in_use("de", COMPOUND_ZIPF) - held - names:
        if len(word) < SHORTEST_COMPOUND or NAME_ENDING.fullmatch(word):
            continue
        found |= {form.title() for form in noun_maker.forms(word)} or adjective_maker.forms(word)
    # A noun that ends like an adjective is spelled only once.
    twins = {word.lower() for word in found if word.istitle()}
    return {word for word in found - twins if word.casefold() not in held}


def words() -> set[str]:
    declensions = wiktionary.nouns()
    nouns, others = lexemes()
    more_nouns, more_others = from_wiktionary({word.casefold() for word in nouns | others}, declensions)
    nouns |= more_nouns
    others |= more_others
    spellings = others | {noun.title() for noun in nouns} | compounds(nouns, others, declensions)
    return corrected(spellings - joined(entries("de", "names.txt"), ["", "s"]), "de")
