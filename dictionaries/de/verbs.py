"""German conjugation, and the ß that the source has lost."""

import re
from collections import Counter
from collections.abc import Iterable

from sources.tools import entries

INSEPARABLE = re.split(" ", "be ent er ver zer emp ge hinter miss über um unter durch voll wider")
INFINITIVE = re.compile(r".*[aeiouäöüy].*(e[lr]n|[^aeiouäöü]en)|.*(au|ei|eu|äu|ze|re)en")
STRONG = {row.split(",")[0]: row.split(",")[1:] for row in entries("de", "strong-verbs.txt")}
WEAK_AFTER_ALL = "be(reit|gleit|scher|schaff|ring)en|ver(leid|häng|schaff)en|erhängen|umringen"
LISTED = set(entries("de", "verbs.txt")) | set(STRONG)
PARTICLES = entries("de", "particles.txt")
SHARP_S = re.compile("|".join(entries("de", "sharp-s.txt")))


def sharpened(word: str) -> str:
    return SHARP_S.sub(lambda found: found[0][:-2] + "ß", word) if "ss" in word else word


def joined(stems: Iterable[str], endings: Iterable[str]) -> set[str]:
    return {stem + ending for ending in endings for stem in stems}


def stem_of(verb: str) -> str:
    return re.sub("e?n$", "", verb)


def present(stem: str) -> set[str]:
    """The forms in -st and -t."""
    if re.search(r"([dt]|[^aeiouäöülrmnh][mn]|ch[mn])$", stem):
        return {stem + "est", stem + "et"}
    return {stem + ("t" if stem[-1] in "sßxz" else "st"), stem + "t"}


def conjugated(verb: str) -> tuple[set[str], str]:
    """The finite forms and the past participle of a verb that has no separable particle."""
    stem = stem_of(verb)
    third = min(present(stem), key=len)
    forms = {verb, stem + "e", third, re.sub("(?<![aeiouäöü])el$", "l", stem) + "e"}
    if verb.endswith("en"):
        forms |= {stem + "est", stem + "et"}
    prefix = next((p for p in ["", *INSEPARABLE] if verb.removeprefix(p) in STRONG), None)
    if prefix is None or re.fullmatch(WEAK_AFTER_ALL, verb):
        bare = re.match(f"({'|'.join(INSEPARABLE)}).*[aeiouäöü].|.*[aeiouäöü].*ier$", stem)
        past = joined([third], ["e", "en", "est", "et"])
        # Where the ending needs an e, so does the imperative.
        order = {stem} if third == stem + "t" and not re.search("[^aeiu]e[lr]$", stem) else set()
        return forms | present(stem) | past | order, third if bare else "ge" + third
    changed, past_stem, subjunctive, participle = STRONG[verb.removeprefix(prefix)]
    own = {past_stem} | joined([subjunctive.removesuffix("e")], ["e", "en", "est", "et"])
    if past_stem.endswith("e"):
        own |= joined([past_stem], ["n", "st", "t"])
    else:
        own |= present(past_stem) | {past_stem + "en"}
    if changed and (prefix + changed == stem or changed[-1] not in "dt"):
        own |= present(changed)
    elif changed:
        own |= {changed.removesuffix("t") + "t", changed.removesuffix("st") + "st"} - {"hatst"}
    if changed:
        own.add(changed if "i" in changed else stem.removeprefix(prefix))
    return forms | joined([prefix], own), prefix + participle[2:] if prefix else participle


def infinitives(source: set[str], nominal: set[str]) -> set[str]:
    """The verbs that some other form of theirs vouches for."""
    with_zu = re.compile(f"({'|'.join(PARTICLES)})zu(?!ge)(.{{3,}}n)")
    found = {m[2] for word in source if (m := with_zu.fullmatch(word)) and m[1] + m[2] in source}
    found = {verb for verb in found if verb in source or f"ge{stem_of(verb)}t" in source}
    for word in source:
        stem = stem_of(word)
        # "Allergietest" alone would make a verb of "Allergien".
        signs = [(stem + "test", stem + "tet"), (stem + "etest", stem + "etet")]
        if stem != word and any(map(source.issuperset, [*signs, (word + "d", f"ge{stem}t")])):
            found.add(word)
    found = LISTED | set(map(sharpened, filter(INFINITIVE.fullmatch, found)))
    for verb in joined(INSEPARABLE[:5], found):
        folded, stem = verb.casefold(), stem_of(verb.casefold())
        sure = verb.endswith(tuple(STRONG)) or folded not in nominal or stem + "t" in source
        if folded in source and sure or stem + "ung" in source:
            found.add(verb)
    return found


def verbs(source: set[str], nominal: set[str]) -> tuple[set[str], set[str]]:
    """Every form of every verb, and the participles. `nominal` forms may be those of nouns."""
    simple = {verb: conjugated(verb) for verb in infinitives(source, nominal)}
    finites, participles, forms = {}, set(), set()
    uses = Counter(dict.fromkeys(LISTED, 3))
    for particle in PARTICLES:
        for base, (finite, participle) in simple.items():
            verb, bare = particle + base, particle + participle.removeprefix("ge")
            with_zu, folded = f"{particle}zu{base}", verb.casefold()
            apart = with_zu.casefold() in source or (particle + participle).casefold() in source
            whole = folded in source and (base in STRONG or folded not in nominal)
            # "Aufzurufen" is not auf and zurufen.
            whole &= base[:2] not in ("zu", "ge") or base[2:] not in simple
            if not (apart or whole or verb in simple or stem_of(folded) + "ung" in source):
                continue
            uses[base] += 1
            uses[verb] += 3 * (base in LISTED)
            if particle in INSEPARABLE and (bare.casefold() in source or not apart):
                participles.add(bare)
            if particle not in INSEPARABLE or apart or particle in ("um", "durch"):
                participles.add(particle + participle)
                forms |= {verb, with_zu}
            # "Mach auf" is never written as one word.
            finites[verb] = joined([particle], finite - {stem_of(base)})
    for verb in simple.keys() - finites.keys():
        finites[verb], participle = simple[verb]
        participles.add(participle)
    for verb, finite in finites.items():
        participles.add(re.sub("tun$", "tuen", verb) + "d")
        # The source conjugates rarities such as "hasen", which should not hide "Hase".
        usual = uses[verb] >= 3 or re.match("(be|ent|er|ver|zer).*[aeiouäöü].*e.?n$|.*ieren", verb)
        doubtful = {stem_of(verb)} if usual else finite
        forms |= finite - {f for f in doubtful if f.casefold() in nominal and verb not in LISTED}
    return forms | participles, participles
