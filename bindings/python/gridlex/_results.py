"""What the calls return. The fields are those of the program's JSON."""

from __future__ import annotations

import importlib
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, is_dataclass
from itertools import chain, count
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, SupportsIndex, TypeVar, overload

from .options import Cell

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray

Row = TypeVar("Row")
Verdict = Literal[
    "valid",
    "bad-path",
    "too-short",
    "not-a-word",
    "not-on-board",
    "tile-reused",
    "undecided",
    "duplicate",
    "shared",
    "no-guess",
]


def need(module: str) -> Any:
    """Imports a package that only some calls want."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(f"this needs {module}: pip install {module}") from error


def _cells(path: list[list[int]]) -> list[Cell]:
    cells: list[Any] = list(map(tuple, path))
    return cells


def made(kind: type[Row], values: dict[str, Any]) -> Row:
    if "path" in values:
        values = {**values, "path": _cells(values["path"])}
    if "paths" in values:
        values["paths"] = [_cells(path) for path in values["paths"]]
    if "misplaced" in values:
        tile = values["misplaced"]
        values = {**values, "misplaced": Misplaced(_cells([tile["cell"]])[0], tile["only"])}
    if "cell" in values:
        values = {**values, "cell": tuple(values["cell"])}
    if "leftover_cells" in values:
        values = {**values, "leftover_cells": _cells(values["leftover_cells"])}
    return kind(**values)


class Table(list[Row]):
    """A list of results that can go into pandas or JSON."""

    def __init__(self, rows: Iterable[Row] = (), kind: type[Row] | None = None) -> None:
        super().__init__(rows)
        self._kind: Any = kind

    @overload
    def __getitem__(self, place: SupportsIndex, /) -> Row: ...
    @overload
    def __getitem__(self, place: slice, /) -> Table[Row]: ...
    def __getitem__(self, place: SupportsIndex | slice, /) -> Row | Table[Row]:
        if isinstance(place, slice):
            return Table(super().__getitem__(place), self._kind)
        return super().__getitem__(place)

    def to_dicts(self) -> list[dict[str, Any]]:
        """Each item as plain data, for JSON."""
        return [_plain(row) for row in self]

    def to_pandas(self) -> pd.DataFrame:
        """A row for each item. An optional field that no item has is left out.

        The columns that `keep_columns` kept come first, and a field of the same name gains "_2".
        """
        columns = {}
        kind: Any = self._kind or self[0]
        for column in fields(kind):
            values = [getattr(row, column.name) for row in self]
            if column.default is not None or any(value is not None for value in values):
                columns[column.name] = values
        frame: pd.DataFrame = need("pandas").DataFrame(_with_kept_first(columns))
        return frame


def _with_kept_first(columns: dict[str, list[Any]]) -> dict[str, list[Any]]:
    rows = columns.pop("columns", None)
    if not rows:
        return columns
    kept = {heading: [row[heading] for row in rows] for heading in rows[0]}
    for name, values in columns.items():
        candidates = chain([name], (f"{name}_{number}" for number in count(2)))
        kept[next(it for it in candidates if it not in kept)] = values
    return kept


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        values = ((column.name, getattr(value, column.name)) for column in fields(value))
        return {name: _plain(item) for name, item in values if item is not None}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value


def table(kind: type[Row], rows: Iterable[dict[str, Any]]) -> Table[Row]:
    return Table((made(kind, row) for row in rows), kind)


class _Result:
    """Its repr leaves out the fields that were not asked for, and those that are long."""

    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        """Its fields as plain data, for JSON. Those that are None are left out."""
        data: dict[str, Any] = _plain(self)
        return data

    def __repr__(self: Any) -> str:
        values = (
            (column.name, getattr(self, column.name)) for column in fields(self) if column.repr
        )
        shown = ", ".join(f"{name}={value!r}" for name, value in values if value is not None)
        return f"{type(self).__name__}({shown})"


# It is not frozen, since that would make a board's words twice as slow to build.
@dataclass(slots=True, unsafe_hash=True, repr=False)
class Word(_Result):
    """A word on a board, in small letters and with accents folded as its language does.

    `path` is the one that scores best, as (row, column) from 0. `spellings` is how the word list
    spells it, if that differs. The other fields are None unless they were asked for.
    """

    word: str
    score: int
    path: list[Cell] = field(hash=False)
    spellings: list[str] | None = field(default=None, hash=False)
    familiar: bool | None = None
    definition: str | None = None
    paths: list[list[Cell]] | None = field(default=None, hash=False)
    more_paths: bool | None = None

    def __str__(self) -> str:
        return self.word

    @property
    def _gridlex_argument(self) -> str:
        return self.word


@dataclass(frozen=True, slots=True, repr=False)
class Misplaced(_Result):
    """A tile that may only start or end a word, where a guess needs it elsewhere."""

    cell: Cell
    only: Literal["start", "end"]


@dataclass(frozen=True, slots=True, repr=False)
class Checked(_Result):
    """The verdict on a guess. It is true only if that is "valid".

    The others are "bad-path", "too-short", "not-a-word", "not-on-board", "tile-reused",
    "undecided", "duplicate" and "shared". With no board, the score is 0 and the path empty.

    `times` comes with `unique`, `flags` with `flags`, and a "not-a-word"'s `suggestions` with
    `suggest`. With `keep_columns`, `columns` has the row's own cells by heading, and a row that
    holds no guess, such as a title, is a "no-guess". `misplaced` is the tile to blame, if a guess
    fails only because that must start or end a word.
    """

    word: str
    verdict: Verdict
    score: int = 0
    path: list[Cell] = field(default_factory=list, hash=False)
    guess: str | None = None
    familiar: bool | None = None
    definition: str | None = None
    times: int | None = None
    suggestions: list[str] | None = field(default=None, hash=False)
    flags: list[Literal["familiar", "rude"]] | None = field(default=None, hash=False)
    columns: dict[str, str] | None = field(default=None, hash=False)
    misplaced: Misplaced | None = None

    def __bool__(self) -> bool:
        return self.verdict == "valid"

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> None:
            # A stored pickle may lack this field.
            if name != "misplaced":
                raise AttributeError(f"'Checked' object has no attribute '{name}'")


@dataclass(frozen=True, slots=True, repr=False)
class TileCount(_Result):
    """How many words can start on a cell, and how many can use it."""

    starts: int
    uses: int


@dataclass(frozen=True, slots=True, repr=False)
class Hint(_Result):
    """How many words have a start, a number of letters, or both."""

    words: int
    start: str | None = None
    letters: int | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Player(_Result):
    """One player's result. Those who tie share a rank."""

    name: str
    rank: int
    score: int
    words: Table[Checked] = field(repr=False)


@dataclass(frozen=True, slots=True, repr=False)
class Tally(_Result):
    """A round: its players and the words that nobody found, each best first."""

    players: list[Player]
    missed: Table[Word] = field(repr=False)

    def to_pandas(self) -> pd.DataFrame:
        """A row for each guess. A player who made none has one with no word."""
        rows: list[tuple[object, ...]] = []
        for player in self.players:
            guesses = [(guess.word, guess.verdict, guess.score) for guess in player.words]
            own = (player.name, player.rank, player.score)
            rows.extend(own + guess for guess in guesses)
            if not guesses:
                rows.append((*own, None, None, 0))
        columns = ["player", "rank", "total", "word", "verdict", "score"]
        frame: pd.DataFrame = need("pandas").DataFrame(rows, columns=columns)
        return frame


class Totals(NamedTuple):
    """Each board's number of words, and each one's score."""

    counts: NDArray[np.int64]
    scores: NDArray[np.int64]

    def to_pandas(self, index: Any = None) -> pd.DataFrame:
        """A row for each board. To join it to the frame that they came from, give that one's index."""
        columns = {"count": self.counts, "score": self.scores}
        frame: pd.DataFrame = need("pandas").DataFrame(columns, index=index)
        return frame


@dataclass(frozen=True, slots=True, repr=False)
class Distribution(_Result):
    """How a number is spread over boards. `histogram` has the boards for each value."""

    mean: float | None
    median: int | None
    min: int | None
    max: int | None
    histogram: dict[int, int] = field(repr=False)


@dataclass(frozen=True, slots=True, repr=False)
class Frequency(_Result):
    """How many boards hold a word."""

    word: str
    boards: int
    spellings: list[str] | None = field(default=None, hash=False)


@dataclass(frozen=True, slots=True, repr=False)
class Stats(_Result):
    """A summary of many boards. The words that most of them hold come first."""

    boards: int
    count: Distribution
    score: Distribution
    words: Table[Frequency] = field(repr=False)

    def to_pandas(self) -> pd.DataFrame:
        """A row for each word."""
        return self.words.to_pandas()


@dataclass(frozen=True, slots=True, repr=False)
class HiddenWord(_Result):
    """A word in a puzzle. `text` is as it was typed."""

    word: str
    text: str
    path: list[Cell] = field(hash=False)
    clue: str | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Puzzle(_Result):
    """A board that hides some words."""

    board: list[list[str]]
    words: Table[HiddenWord]
    seed: int
    index: int
    message: HiddenWord | None = None
    title: str | None = None

    @property
    def _gridlex_argument(self) -> list[list[str]]:
        return self.board


@dataclass(frozen=True, slots=True, repr=False)
class FoundWord(_Result):
    """An entry of a word search, with every place where it lies. `text` is as it was written."""

    word: str
    text: str
    paths: list[list[Cell]] = field(hash=False)


@dataclass(frozen=True, slots=True, repr=False)
class NearMiss(_Result):
    """Where a missing entry would lie, if `cell` held the letter `wanted` in place of `found`."""

    word: str
    text: str
    path: list[Cell] = field(hash=False)
    cell: Cell
    found: str
    wanted: str


@dataclass(frozen=True, slots=True, repr=False)
class Picture(_Result):
    """The board in a picture. It is sure only if no tile is `doubtful` and there is no `doubt`.

    `doubt` says why the grid as a whole may be wrong. `corners` go clockwise from its first cell,
    each as x and y in shares of the picture's width and height.
    """

    board: list[list[str]]
    doubtful: list[Cell]
    corners: list[tuple[float, float]] = field(repr=False)
    doubt: str | None = None

    @property
    def _gridlex_argument(self) -> list[list[str]]:
        return self.board


@dataclass(frozen=True, slots=True, repr=False)
class Found(_Result):
    """A solved word search.

    `missing` has the entries that are not in the grid, as they were written, and `near_misses` at
    most one for each. `leftover` has the letters that no entry uses, in reading order.
    """

    board: list[list[str]] = field(repr=False)
    words: Table[FoundWord] = field(repr=False)
    missing: list[str]
    near_misses: Table[NearMiss] = field(repr=False)
    leftover: str
    leftover_cells: list[Cell] = field(repr=False)
    title: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """The object that `gridlex find --format json` prints."""
        return {**_plain(self), "title": self.title}

    def to_pandas(self) -> pd.DataFrame:
        """A row for each entry that was found."""
        return self.words.to_pandas()

    @property
    def _gridlex_argument(self) -> list[list[str]]:
        return self.board


@dataclass(frozen=True, slots=True, repr=False)
class CoverWord(_Result):
    """A word of a cover. `text` has its accents, or a phrase's likeliest spaces.

    `span` is true for the entry that touches two opposite sides, and None for the others.
    """

    word: str
    text: str
    path: list[Cell] = field(hash=False)
    span: bool | None = None

    def __str__(self) -> str:
        return self.text

    @property
    def _gridlex_argument(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True, repr=False)
class Cover(_Result):
    """A set of words that use every tile once and never cross.

    `complete` is false if the search reached its budget, so that there may be likelier sets.
    """

    words: Table[CoverWord]
    board: list[list[str]] = field(repr=False)
    complete: bool

    def to_pandas(self) -> pd.DataFrame:
        """A row for each word."""
        return self.words.to_pandas()

    @property
    def _gridlex_argument(self) -> list[list[str]]:
        return self.board


@dataclass(frozen=True, slots=True, repr=False)
class Change(_Result):
    """A word that only one of two dictionaries has: "removed" or "added"."""

    word: str
    change: str


@dataclass(frozen=True, slots=True, repr=False)
class Doubt(_Result):
    """A doubtful entry of a word list. A duplicate has the line where it first was."""

    line: int
    entry: str
    problem: str
    first_line: int | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Estimate(_Result):
    """A proof's time on one core and its standard error, in seconds, from some of its parts."""

    seconds: float
    error: float
    sampled: int
    parts: int
