"""Keys, worksheets and books."""

from __future__ import annotations

import os
import secrets
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from . import _files
from ._calls import call, parsed, refuse_options, reusable
from ._dictionary import resolved
from ._errors import ArgumentError
from ._help import takes
from ._results import HiddenWord, Puzzle, made, table
from .options import Board, Boards, Book, Format, Keying, Lists, WordBank, Worksheet

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Document:
    """Puzzles with their keys, as `key`, `worksheet` and `book` give. A notebook shows them."""

    def __init__(self, name: str, arguments: dict[str, Any]) -> None:
        self._name, self._arguments = name, reusable(arguments)
        if "format" in arguments:
            raise ArgumentError("give `format` to the document's render() or save()")
        # Its faults and warnings belong here, and would be the same in any format.
        # The text of `find` is no page, so it would not warn of what a page leaves out.
        is_text_alike = name != "find" and not arguments.get("define")
        call(name, {**self._arguments, "format": "text" if is_text_alike else "html"})

    def render(self, format: Format = "pdf") -> bytes:
        """The whole file, as "pdf", "html", "svg", "md" or "text". All but PDF are UTF-8."""
        arguments = {**self._arguments, "format": format}
        file: str | bytes = call(self._name, arguments, quiet=True)
        return file.encode() if isinstance(file, str) else file

    def save(self, file: _files.Target, format: Format | None = None) -> None:
        """Writes it, by default in the format that the file's name ends in, or else as PDF."""
        name = os.fspath(file) if isinstance(file, os.PathLike) else getattr(file, "name", file)
        ending: Any = os.path.splitext(name)[1][1:] if isinstance(name, str) else ""
        _files.write(self.render(format or ending or "pdf"), file)

    def __repr__(self) -> str:
        return f"<Document: {self._name}; save() or render() it>"

    def _repr_svg_(self) -> str:
        arguments = {**self._arguments, "format": "svg"}
        arguments.pop("define", None)
        pages: str = call(self._name, arguments, quiet=True)
        return pages


@takes(Keying)
def key(board: Board, **options: Unpack[Keying]) -> Document:
    """A puzzle sheet and its answer key, as in `key("ca/ts").save("key.pdf")`."""
    return Document("key", {**resolved(options), "board": board})


@takes(Keying)
def keys(boards: Boards, **options: Unpack[Keying]) -> Document:
    """The same as `key` for a numbered series of boards, in one file."""
    return Document("key", {**resolved(options), "boards": boards})


@takes(Worksheet)
def worksheet(words: WordBank, **options: Unpack[Worksheet]) -> Document:
    """Puzzles that hide your words, with their keys. A mapping gives each word's clue."""
    return Document("worksheet", _seeded(with_bank(words, options)))


@takes(Worksheet)
def puzzles(words: WordBank, **options: Unpack[Worksheet]) -> list[Puzzle]:
    """The puzzles of `worksheet`, as data, with their answers."""
    return _puzzles("worksheet", with_bank(words, options))


@takes(Book)
def book(lists: Lists, **options: Unpack[Book]) -> Document:
    """A puzzle for each list, with a title page, contents, page numbers and the keys at the back.

    Give a file as a `pathlib.Path`, or a mapping such as `{"Pond": ["frog", "newt"]}`.
    """
    return Document("book", _seeded(_with_lists(lists, options)))


@takes(Book)
def book_puzzles(lists: Lists, **options: Unpack[Book]) -> list[Puzzle]:
    """The puzzles of `book`, as data, with their titles and their answers."""
    return _puzzles("book", _with_lists(lists, options))


def _seeded(arguments: dict[str, Any]) -> dict[str, Any]:
    """Every format of a document must show the same puzzles."""
    seed = arguments.get("seed")
    return {**arguments, "seed": secrets.randbits(32) if seed is None else seed}


def _puzzles(name: str, arguments: Mapping[str, Any]) -> list[Puzzle]:
    refuse_options(arguments, "format")
    if arguments.get("pages") == "puzzle":
        raise ArgumentError(f"this call gives the answers; for a pupil's copy, use {name}()")
    return [
        Puzzle(
            **{
                **found,
                "words": table(HiddenWord, found["words"]),
                "message": made(HiddenWord, found["message"]) if "message" in found else None,
            }
        )
        for found in parsed(call(name, {**arguments, "format": "json"}))
    ]


def licences() -> str:
    """The credits and licences of gridlex and its data, to pass on with any product that has it."""
    text: str = call("licences", {})
    return text


def with_bank(words: WordBank | None, options: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments of a call that takes a bank of words."""
    return {**_with_filler(options), "words": _entries(words)}


def _with_lists(lists: Lists, options: Mapping[str, Any]) -> dict[str, Any]:
    if not isinstance(lists, Mapping):
        return {**_with_filler(options), "lists": lists}
    pairs = [[str(title), _entries(words)] for title, words in lists.items()]
    return {**_with_filler(options), "lists": pairs}


def _with_filler(options: Mapping[str, Any]) -> Mapping[str, Any]:
    """With no dictionary the language need not be built in."""
    return options if options.get("dictionary") is None else resolved(options)


def _entries(words: object) -> object:
    return list(words.items()) if isinstance(words, Mapping) else words
