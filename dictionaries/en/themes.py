"""A few bits for each word, which agree the more, the closer two words are in subject.

A word is described by its senses in WordNet: their definitions, what they are kinds and parts of, and
the definitions that use it. A singular value decomposition shortens those descriptions, and each bit
is the sign of one coordinate.
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np  # type: ignore[import-not-found, unused-ignore]
from scipy import sparse  # type: ignore[import-not-found, import-untyped, unused-ignore]

from . import wordnet
from .kinds import Kind, listed_kinds

BITS = 96
# What a sense takes from another that it points to, by the kind of pointer.
POINTER_WEIGHTS = {"@": 1.0, "@i": 1.0, ";c": 1.0, "#p": 0.7, "#m": 0.5, "#s": 0.5, "&": 1.0, "+": 0.7}
OTHER_POINTER_WEIGHT = 0.3

Matrix = Any


@cache
def lemma_of(word: str) -> str | None:
    readings = [] if listed_kinds().get(word) == Kind.FUNCTION or len(word) < 3 else wordnet.readings(word)
    return max(readings, key=lambda reading: reading[1].weight)[0] if readings else None


def matrix(rows: Iterable[dict[str, float]], columns: dict[str, int]) -> Matrix:
    """A row for each, without the keys that are not among the columns."""
    kept = [{columns[key]: value for key, value in row.items() if key in columns} for row in rows]
    values = [value for row in kept for value in row.values()]
    indices = [column for row in kept for column in row]
    starts = np.cumsum([0, *map(len, kept)])
    return sparse.csr_matrix((values, indices, starts), (len(kept), len(columns)), dtype=np.float32)


def unit_rows(rows: Matrix) -> Matrix:
    lengths = np.sqrt(np.asarray(rows.multiply(rows).sum(axis=1)).ravel())
    return sparse.diags(1 / np.maximum(lengths, 1e-9)) @ rows


def terms(synset: wordnet.Synset) -> dict[str, float]:
    definition, _, examples = synset.gloss.lower().partition('"')
    found: dict[str, float] = {}
    for text, weight in [(examples, 0.4), (definition, 1.0), (" ".join(synset.lemmas).lower(), 1.0)]:
        found |= {lemma: weight for word in re.findall("[a-z]+", text) if (lemma := lemma_of(word))}
    return found


def descriptions(words: list[str]) -> Matrix:
    """A row for each word, and a column for each term of the definitions."""
    synsets = wordnet.synsets()
    keys = {key: index for index, key in enumerate(synsets)}
    all_terms = [terms(synset) for synset in synsets.values()]
    counts = Counter(term for found in all_terms for term in found)
    common = [term for term, count in counts.items() if count >= 3]
    rarity = sparse.diags(np.log([len(keys) / counts[term] for term in common], dtype=np.float32))
    own = unit_rows(matrix(all_terms, {term: index for index, term in enumerate(common)}) @ rarity)

    def pointed_to(synset: wordnet.Synset) -> dict[str, float]:
        shares = Counter(kind for kind, _ in synset.pointers)
        weight = POINTER_WEIGHTS.get
        return {
            key: weight(kind, OTHER_POINTER_WEIGHT) / shares[kind] ** 0.5 for kind, key in synset.pointers
        }

    links = unit_rows(matrix(map(pointed_to, synsets.values()), keys))
    meanings = ({sense.key: sense.weight for _, sense in wordnet.readings(word)} for word in words)
    senses = unit_rows(matrix(meanings, keys))
    near = senses @ links
    users = matrix(all_terms, {word: index for index, word in enumerate(words)}).T.tocsr()
    parts = [(senses, 1.0), (near, 1.0), (near @ links, 0.7), (users, 1.0)]
    return unit_rows(sum(weight * unit_rows(rows @ own) for rows, weight in parts))


def shortened(rows: Matrix, size: int) -> Matrix:
    """The rows' chief coordinates, by subspace iteration, as vectors of length 1 around the origin."""
    basis = np.random.default_rng(0).standard_normal((rows.shape[0], size + 32), dtype=np.float32)
    for _ in range(4):
        basis, _ = np.linalg.qr(rows @ (rows.T @ basis))
    projected = rows.T @ basis
    values, axes = np.linalg.eigh(projected.T @ projected)
    vectors = basis @ axes[:, -size:] * values[-size:] ** 0.125
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors -= vectors.mean(axis=0)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def signs(vectors: Matrix) -> Matrix:
    """The signs of the vectors, once they are turned so that those lose the least."""
    size = vectors.shape[1]
    turn, _ = np.linalg.qr(np.random.default_rng(0).standard_normal((size, size), dtype=np.float32))
    for _ in range(30):
        left, _, right = np.linalg.svd(vectors.T @ np.sign(vectors @ turn))
        turn = left @ right
    return vectors @ turn > 0


def themes(words: list[str]) -> bytes:
    """`BITS` bits for each word. WordNet must have them all."""
    return bytes(np.packbits(signs(shortened(descriptions(words), BITS))))
