"""A solved board, and its picture in a notebook."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from html import escape
from typing import TYPE_CHECKING, Any

from ._results import Hint, Table, TileCount, Word, table

if TYPE_CHECKING:
    import pandas as pd

# A notebook shows a larger board's corner, and no more words than this.
_MOST_SIDE = 30
_MOST_WORDS = 12


class Solution:
    """A board with its words. Iterating gives them, and `in` looks for one.

    Given back as a board, it keeps its `rules` and its dictionary, but no other option.

    Attributes:
        board: Rows of tiles. A hole is ".", a blank "?", and multipliers follow, as in "a:dl".
        count, score: Those of the words selected, before `top` cuts them.
        rules: The game's name, or "custom" for rules of your own, which it does not keep.
        seed, index: What gives this board again, if it was generated.
    """

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields
        self.board: list[list[str]] = fields["board"]
        self.count: int = fields["count"]
        self.score: int = fields["score"]
        self.rules: str = fields["rules"]
        self.seed: int | None = fields.get("seed")
        self.index: int | None = fields.get("index")

    @cached_property
    def words(self) -> Table[Word]:
        """In word order, unless `sort` or `top` is given. A summary has none."""
        return table(Word, self._fields.get("words", ()))

    @cached_property
    def tiles(self) -> list[list[TileCount]] | None:
        """With `tiles=True`, the counts for each cell."""
        rows = self._fields.get("tiles")
        return rows and [[TileCount(**cell) for cell in row] for row in rows]

    @cached_property
    def hints(self) -> Table[Hint] | None:
        """With `hints=True`, the counts by length and first letters."""
        return table(Hint, self._fields["hints"]) if "hints" in self._fields else None

    def to_dict(self) -> dict[str, Any]:
        """The object that `gridlex solve --format json` prints."""
        return dict(self._fields)

    def to_pandas(self) -> pd.DataFrame:
        """A row for each word, or with `hints=True` for each hint."""
        return (self.words if self.hints is None else self.hints).to_pandas()

    def __iter__(self) -> Iterator[Word]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        text = str(word).casefold()
        forms = (
            [found["word"], *found.get("spellings", ())] for found in self._fields.get("words", ())
        )
        return any(text == form.casefold() for own in forms for form in own)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Solution) and self._fields == other._fields

    def __repr__(self) -> str:
        size = f"{len(self.board)}x{len(self.board[0]) if self.board else 0}"
        rows = " / ".join(" ".join(row) for row in self.board[:8])
        return f"<Solution of {rows if len(rows) < 70 else size}: {self._totals()}>"

    @property
    def _gridlex_argument(self) -> dict[str, Any]:
        return {name: self._fields[name] for name in ("board", "rules", "dictionary")}

    def _totals(self) -> str:
        totals = ((self.count, "word"), (self.score, "point"))
        return ", ".join(f"{number:,} {noun}{'s' * (number != 1)}" for number, noun in totals)

    def _repr_html_(self) -> str:
        best = sorted(self._fields.get("words", ()), key=lambda word: -word["score"])[:_MOST_WORDS]
        shown = (" / ".join(word.get("spellings", [word["word"]])) for word in best)
        words = ", ".join(
            f"{escape(text)} <small>{word['score']}</small>"
            for text, word in zip(shown, best, strict=True)
        )
        rows = [row[:_MOST_SIDE] for row in self.board[:_MOST_SIDE]]
        is_whole = rows == self.board
        picture = _picture(rows, best[0]["path"] if best and is_whole else [])
        caption = "" if is_whole else " (a corner of the board is shown)"
        return (
            '<div style="display:flex;flex-wrap:wrap;gap:1em;align-items:center">'
            f'{picture}<div style="flex:1 1 12em"><b>{self._totals()}</b>{caption}<br>{words}</div>'
            "</div>"
        )


def _picture(rows: list[list[str]], path: list[list[int]]) -> str:
    """It has its own colours, to read in a light or a dark notebook."""
    width, height = len(rows[0]) if rows else 0, len(rows)
    tiles, letters = [], []
    for y, row in enumerate(rows):
        for x, tile in enumerate(row):
            if tile == ".":
                continue
            fill = "#ffd675" if [y, x] in path[:1] else "#f1ede4"
            tiles.append(
                f'<rect x="{x}.05" y="{y}.05" width=".9" height=".9" rx=".15" fill="{fill}"/>'
            )
            size = min(0.5, 1.3 / len(tile))
            letters.append(
                f'<text x="{x}.5" y="{y}.65" font-size="{size:.2f}">{escape(tile)}</text>'
            )
    points = " ".join(f"{x}.5,{y}.5" for y, x in path)
    return (
        f'<svg role="img" aria-label="The board" viewBox="0 0 {width} {height}" '
        f'width="{width * (44 if width < 10 else 22)}" font-family="sans-serif" font-weight="bold" '
        f'text-anchor="middle" fill="#1f2428">{"".join(tiles)}'
        f'<polyline points="{points}" fill="none" stroke="#2bb5a4" stroke-opacity=".55" '
        f'stroke-width=".2" stroke-linecap="round" stroke-linejoin="round"/>{"".join(letters)}</svg>'
    )
