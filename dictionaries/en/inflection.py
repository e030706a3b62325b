"""Guesses at the regular forms of English words. A dictionary must confirm each."""

import re
from collections.abc import Iterable


def with_s(word: str) -> set[str]:
    if re.search("[^aeiou]y$", word):
        return {word[:-1] + "ies"}
    if re.search("(s|x|z|sh)$", word):
        return {word + "es"}
    if re.search("(o|ch)$", word):
        return {word + "s", word + "es"}
    return {word + "s"}


def with_ending(word: str, ending: str) -> set[str]:
    """The spellings of a word with an ending that starts with a vowel."""
    if re.search("[^aeiou]y$", word) and ending != "ing":
        return {word[:-1] + "i" + ending}
    if re.search("[eoy]e$", word) and ending == "ing":
        return {word + ending, word[:-1] + ending}
    if word.endswith("e"):
        return {word[:-1] + ending}
    doubled = word + word[-1] + ending
    # One syllable always doubles its last consonant: hoped is no form of hop.
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word):
        return {doubled}
    if re.search("([^aeiou]|qu)[aeiou][^aeiouwxy]$", word):
        return {doubled, word + ending}
    return {word + ending}


def forms(word: str, dictionary: set[str]) -> set[str]:
    """The plural, the verb's forms and the degrees that the dictionary has for a word."""
    guesses = with_s(word) | with_ending(word, "ed") | with_ending(word, "ing")
    # Without a superlative, a word in -er names a doer, and is a word of its own.
    if superlatives := with_ending(word, "est") & dictionary:
        guesses |= superlatives | with_ending(word, "er")
    return guesses & dictionary


def forms_of_all(words: Iterable[str], dictionary: set[str]) -> set[str]:
    return {form for word in words for form in forms(word, dictionary)}
