"""Solving word searches and Strands."""

from __future__ import annotations

from typing import TYPE_CHECKING, overload

from ._calls import call, objects
from ._dictionary import resolved
from ._errors import ArgumentError
from ._help import takes
from ._printing import Document, with_bank
from ._results import Cover, CoverWord, Found, FoundWord, NearMiss, made, table
from ._verdicts import TextFormat
from .options import Board, Covering, Finding, WordBank

if TYPE_CHECKING:
    from typing_extensions import Unpack


@overload
def find(
    puzzle: Board, words: WordBank | None = None, *, format: None = None, **options: Unpack[Finding]
) -> Found: ...
@overload
def find(
    puzzle: Board, words: WordBank | None = None, *, format: TextFormat, **options: Unpack[Finding]
) -> str: ...
@takes(Finding)
def find(
    puzzle: Board,
    words: WordBank | None = None,
    *,
    format: str | None = None,
    **options: Unpack[Finding],
) -> Found | str:
    """Solves a word search. With no `words`, its bank is read from `puzzle`, by the grid.

    An entry is sought without its spaces and punctuation. One that is missing is no error.
    With `format`, the result is the text of "csv" or "plain". `find_key` makes the pages.
    """
    arguments = {**with_bank(words, options), "board": puzzle}
    if format is not None:
        if format not in ("csv", "plain"):
            raise ArgumentError('`format` must be "csv" or "plain"; for pages, use find_key()')
        text: str = call("find", {**arguments, "format": format})
        return text
    [found] = objects("find", arguments)
    found["words"] = table(FoundWord, found["words"])
    found["near_misses"] = table(NearMiss, found["near_misses"])
    return made(Found, found)


@takes(Finding)
def find_key(puzzle: Board, words: WordBank | None = None, **options: Unpack[Finding]) -> Document:
    """The answer key of the word search that `find` solves. `pages="both"` adds the puzzle."""
    return Document("find", {**with_bank(words, options), "board": puzzle})


@takes(Covering)
def cover(board: Board, **options: Unpack[Covering]) -> list[Cover]:
    """Sets of words that use every tile once and never cross, as in Strands, the likeliest first.

    An empty list means that there is none. A search that reaches its budget gives the best sets so
    far, which are not `complete`, or raises `BudgetError` if it has none yet.
    """
    return [
        Cover(**{**found, "words": table(CoverWord, found["words"])})
        for found in objects("cover", {**resolved(options), "board": board})
    ]
