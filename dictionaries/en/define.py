#!/usr/bin/env python3
"""Rebuilds definitions.txt from Debian's wordnet-base package (3.0).

usage: dictionaries/en/define.py [WORDNET_FOLDER]

A line is a word of words.txt, a tab, and then its definition. An inflection has `=` and the word that
it comes from instead, and after another tab a definition, if it is not that word's own.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
LONGEST = 100
# An inflection shows its own sense only if that is at least this common beside its stem's.
OWN_SHARE = 0.1

# WordNet's rules, by part of speech: an ending, and what replaces it.
ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh oes:o men:man ies:y",
    "verb": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "adj": "er:e est:e er: est:",
    "adv": "",
}
# WordNet puts some such senses first: those of "taco" and "dike", for example.
OFFENSIVE = re.compile(r"offensive (term|name)|ethnic slur|derogatory|disparaging|street names?|obscene term")
SENSE_TYPES = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}


class Sense(NamedTuple):
    """One meaning, and how often WordNet's tagged texts use the word so."""

    uses: int
    gloss: str
    # The next sense, for a familiar word whose first leaves room.
    second: str


def entries(path: Path) -> Iterator[str]:
    """The lines of a WordNet file, without its licence."""
    return (line for line in path.read_text().splitlines() if not line.startswith(" "))


def shorten(gloss: str) -> str:
    """The first clause, without examples."""
    text = re.split(r'[;:,]? +"|;(?![^(]*\))', gloss.strip())[0].strip().replace("`", "'")
    if len(text) > LONGEST:
        text = re.sub(r" \([^)]*\)", "", text)
    if len(text) > LONGEST:
        text = text[:LONGEST].rsplit(" ", 1)[0].rstrip(",") + "…"
    return text


def best_senses(wordnet: Path, part: str, uses: dict[tuple[str, str, int], int]) -> dict[str, Sense]:
    """Each word's commonest sense as this part of speech, apart from names and, if it can be, slurs."""
    synsets = {}
    for line in entries(wordnet / f"data.{part}"):
        head, gloss = line.split("|", 1)
        fields = head.split()
        words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
        synsets[fields[0]] = ({word.split("(")[0] for word in words}, shorten(gloss))
    best = {}
    for line in entries(wordnet / f"index.{part}"):
        word, _, count, *rest = line.split()
        glosses = [
            (uses.get((word, part, number), 0), synsets[offset][1])
            for number, offset in enumerate(rest[-int(count) :], 1)
            if word in synsets[offset][0] and synsets[offset][1]
        ]
        glosses = [sense for sense in glosses if not OFFENSIVE.search(sense[1])] or glosses
        if glosses:
            best[word] = Sense(*glosses[0], second=glosses[1][1] if len(glosses) > 1 else "")
    return best


def stems(word: str, part: str, irregular: dict[str, list[str]]) -> list[str]:
    """The words that `word` may be an inflection of."""
    if word in irregular:
        return [stem for stem in irregular[word] if stem != word]
    rules = (rule.split(":") for rule in ENDINGS[part].split())
    found = [word.removesuffix(old) + new for old, new in rules if word.endswith(old)]
    return [stem for stem in found if len(stem) > 1 and not (stem + "s" == word and stem[-1] == "s")]


def written(file: str) -> dict[str, str]:
    """The model-written definitions in a file of this folder."""
    return dict(line.split("\t") for line in entries(HERE / file))


def main() -> None:
    """Writes the file, and prints the share of each list that it covers."""
    wordnet = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/wordnet")
    uses = {}
    for line in entries(wordnet / "cntlist.rev"):
        key, number, count = line.split()
        word, sense = key.split("%")
        uses[word, SENSE_TYPES[sense[0]], int(number)] = int(count)
    senses = {part: best_senses(wordnet, part, uses) for part in ENDINGS}
    irregular = {
        part: {form: rest for form, *rest in map(str.split, entries(wordnet / f"{part}.exc"))}
        for part in ENDINGS
    }

    # These take the place of WordNet's senses, so that their inflections lead to them too.
    modern = written("modern-words.tsv")
    for word, gloss in modern.items():
        for part in ["noun", "verb"]:
            dated = senses[part].get(word)
            senses[part][word] = Sense(dated.uses if dated else 0, gloss, second="")
        for ending in ["ed", "ing"]:
            irregular["verb"].setdefault(word + word[-1] + ending, [word])

    function_words = written("function-words.tsv")
    lines = function_words | modern
    english = set(entries(HERE / "words.txt"))
    familiar = set(entries(HERE / "common.txt"))

    def worded(word: str, sense: Sense) -> str:
        both = f"{sense.gloss}; {sense.second}"
        return both if word in familiar and sense.second and len(both) <= LONGEST else sense.gloss

    def inflects(word: str, part: str, stem: str) -> bool:
        # "Oner" is no comparative, or there would be an "onest".
        base = re.sub(r"e(r|st)$", "", word)
        compares = word in irregular["adj"] or {base + "er", base + "est"} <= english
        return stem not in function_words and (part != "adj" or compares)

    inflections = {}
    for word in sorted(english - set(lines)):
        own = [known[word] for known in senses.values() if word in known]
        borrowed = [
            (known[stem], stem)
            for part, known in senses.items()
            for stem in stems(word, part, irregular[part])
            if stem in known and inflects(word, part, stem)
        ]
        best = max(own, key=lambda sense: sense.uses, default=None)
        source = max(borrowed, key=lambda pair: pair[0].uses, default=None)
        # "Number" is not more numb, so a noun in -er keeps its own sense.
        is_agent = word.endswith("er") and word in senses["noun"] and word not in irregular["adj"]
        if best and (source is None or is_agent or best.uses >= int(OWN_SHARE * source[0].uses)):
            lines[word] = worded(word, best)
        elif source:
            inflections[word] = source
    for word, (meaning, stem) in inflections.items():
        gloss = worded(stem, meaning)
        lines[word] = f"={stem}" if lines.get(stem) == gloss else f"={stem}\t{gloss}"

    text = "".join(f"{word}\t{line}\n" for word, line in sorted(lines.items()))
    (HERE / "definitions.txt").write_text(text, encoding="utf-8")
    for name in ("common", "words"):
        words = list(entries(HERE / f"{name}.txt"))
        print(f"{name}: {sum(word in lines for word in words) / len(words):.1%}")


if __name__ == "__main__":
    main()
