"""The forms in which boards, files, words and other values can be given."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import IO, TYPE_CHECKING, Any, Literal, Protocol, TypeAlias

if TYPE_CHECKING:
    from ._dictionary import Dictionary


class _HasBoard(Protocol):
    @property
    def board(self) -> list[list[str]]: ...


class _Array(Protocol):
    def tolist(self) -> Any: ...


Cell: TypeAlias = tuple[int, int]
"""Row and column, each from 0."""
File: TypeAlias = os.PathLike[str] | bytes | IO[Any]
"""Text, an archive or a workbook."""
Board: TypeAlias = str | Sequence[Sequence[str]] | _Array | _HasBoard | File
"""Text such as "pers/latg/sine/ters", rows, or a result, whose rules and dictionary it keeps."""
Boards: TypeAlias = Iterable[Board] | _Array | File
"""Boards, or text or a file with one on each line."""
Guesses: TypeAlias = Iterable[str] | File
"""Each item is one guess. A string or a file may be a list in any layout, or a table."""
Players: TypeAlias = Mapping[str, Guesses] | str | File
"""Each player's guesses by name, or a table of all."""
Words: TypeAlias = "Dictionary | Iterable[str] | File"
"""A dictionary, a list of words, or a file. A string is a file's name or a built-in one's."""
WordBank: TypeAlias = Iterable[str | tuple[str, str]] | Mapping[str, str] | File
"""Words or phrases, each perhaps with a clue; or a list of them as a string or a file."""
Lists: TypeAlias = Mapping[str, WordBank] | Iterable[File] | str | File
"""Each list's words by its title; or text, a file or several files, each of any number of lists."""
Rules: TypeAlias = str | Mapping[str, Any] | File
"""A game's name, or rules of your own: a file, a name that ends in .toml, TOML text or its keys."""
Size: TypeAlias = int | tuple[int, int] | str
"""The side of a square, or rows and columns, or "4x5"."""
Range: TypeAlias = int | tuple[int | None, int | None] | range
"""An exact number, or the least and the most."""
Format: TypeAlias = Literal["pdf", "html", "svg", "md", "text"]
