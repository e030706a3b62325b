"""Regular derivations, which a spelling dictionary has only for some words.

Grammar allows far more of them than anyone writes, so each must also be in use.
"""

import re

from sources.frequency import in_use, zipf

UNACCENTED = str.maketrans("áéíóú", "aeiou")
PRONOUNS = re.compile("(me|te|se|nos|os)?(l[aeo]s?)?|(se|te)(me|nos)")
PREFIXES = re.compile(
    "(agro|anti|auto|bio|ciber|contra|eco|electro|ex|extra|foto|geo|hiper|inter|macro|mega|micro|mini"
    "|mono|multi|narco|neo|neuro|pos|post|pre|psico|radio|semi|seudo|sobre|socio|sub|super|tele|ultra"
    "|vice|video)(.{5,})"
)
# These begin so many names and misspellings that the rest must be longer.
SHORT_PREFIXES = re.compile("(re|des|trans)(.{8,})")
# A suffix, and what the word that it is made from ends in.
SUFFIXES = [
    ("aci(ón|ones)|amientos?|ables?|ador(a|es|as)?|ativ[ao]s?|atori[ao]s?", "ar"),
    ("imientos?|idor(a|es|as)?", "ir"),
    ("istas?", "ismo"),
    ("ismos?", "ista"),
    ("alidad(es)?", "al"),
    ("ividad(es)?", "ivo"),
    ("bilidad(es)?", "ble"),
    ("ólog[ao]s?|ológic[ao]s?", "ología"),
]
# The last consonant of a stem keeps its sound before an i.
BEFORE_I = {"c": "qu", "g": "gu", "z": "c"}


def plurals(lemma: str) -> set[str]:
    if re.search("[aeo]$", lemma):
        return {lemma + "s"}
    if re.search("([dl]|or|[óé]n)$", lemma):
        return {lemma[:-2] + lemma[-2:].translate(UNACCENTED) + "es"}
    return {lemma[:-1] + "ces"} if lemma.endswith("z") else set()


def diminutives_and_superlatives(lemma: str) -> set[str]:
    plain = lemma.translate(UNACCENTED)
    stem = re.sub("i?[aeo]$", "", plain)
    stem = stem[:-1] + BEFORE_I.get(stem[-1], stem[-1])
    bases = {stem + "it", stem + "ísim", re.sub("bl$", "bil", stem) + "ísim"}
    bases.add(plain + "cit" if plain[-1] in "enr" else re.sub("z?[ao]?$", "", plain) + "ecit")
    return {base + ending for base in bases for ending in ["o", "a", "os", "as"]}


def has_pronouns(word: str, words: set[str]) -> bool:
    """Whether it is an infinitive, a gerund or an order with pronouns, and has the accent it needs."""
    plain = word.translate(UNACCENTED)
    for cut in range(max(3, len(word) - 6), len(word) - 1):
        verb, pronouns = plain[:cut], word[cut:]
        if verb not in words or not PRONOUNS.fullmatch(pronouns):
            continue
        if re.search("[aei]r$", verb) and verb + "emos" in words:
            is_right = (word == plain) == (len(pronouns) <= 3)
        else:
            is_verb = verb.endswith("ndo") or verb.removesuffix("n") + "n" in words
            is_right = is_verb and word != plain and re.search("[aeo]$|[ae]n$", verb) is not None
        if is_right:
            return True
    return False


def has_affix(word: str, words: set[str]) -> bool:
    prefixed = PREFIXES.fullmatch(word) or SHORT_PREFIXES.fullmatch(word)
    if prefixed and re.sub("^rr", "r", prefixed[2]) in words:
        return True
    if re.fullmatch(".{3,}[aelrz]mente", word) and word.removesuffix("mente") in words:
        return True
    bases = (re.sub(f"(?<=.....)({suffix})$", ending, word) for suffix, ending in SUFFIXES)
    return any(base != word and base in words for base in bases)


def derived(words: set[str], lemmas: set[str]) -> set[str]:
    scale = zipf("es")
    forms: set[str] = set()
    for lemma in (lemma for lemma in lemmas if len(lemma) > 3 and scale.get(lemma, 0) > 2):
        # What is much commoner than its stem is another word, and most often a name.
        candidates = plurals(lemma) | diminutives_and_superlatives(lemma)
        forms |= {form for form in candidates if scale.get(form, 0) < scale[lemma] + 0.5}
    used = in_use("es")
    forms |= {word for word in used - words if has_affix(word, words) or has_pronouns(word, words)}
    # Another accent on a listed word is a misspelling of it.
    held = {word.translate(UNACCENTED) for word in words}
    commonest_last = sorted(forms & used, key=lambda form: (scale[form], form))
    spellings = {form.translate(UNACCENTED): form for form in commonest_last}
    return {form for plain, form in spellings.items() if plain not in held}
