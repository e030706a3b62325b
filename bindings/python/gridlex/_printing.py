"""Keys and worksheets."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from . import _files
from ._calls import call, parsed, refuse_options, reusable
from ._dictionary import resolved
from ._errors import ArgumentError
from ._help import takes
from ._results import HiddenWord, Puzzle, made, table
from .options import Board, Boards, Format, Keying, WordBank, Worksheet

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Document:
    """Puzzles with their keys, as `key` and `worksheet` give them. A notebook shows them."""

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
    arguments = reusable(with_bank(words, options))
    if arguments.get("seed") is None:
        # Every format must show the same puzzles.
        one_key = {"count": 1, "format": "json", "pages": "key"}
        probe = call("worksheet", {**arguments, **one_key}, quiet=True)
        arguments["seed"] = parsed(probe)[0]["seed"]
    return Document("worksheet", arguments)


@takes(Worksheet)
def puzzles(words: WordBank, **options: Unpack[Worksheet]) -> list[Puzzle]:
    """The puzzles of `worksheet`, as data, with their answers."""
    refuse_options(options, "format")
    if options.get("pages") == "puzzle":
        raise ArgumentError("puzzles() gives the answers; for a pupil's copy, use worksheet()")
    return [
        Puzzle(
            **{
                **found,
                "words": table(HiddenWord, found["words"]),
                "message": made(HiddenWord, found["message"]) if "message" in found else None,
            }
        )
        for found in parsed(call("worksheet", {**with_bank(words, options), "format": "json"}))
    ]


def licences() -> str:
    """The credits and licences of gridlex and its data, to pass on with any product that has it."""
    text: str = call("licences", {})
    return text


def with_bank(words: WordBank | None, options: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments of a call that takes a bank of words."""
    # With no dictionary the language need not be built in.
    arguments = options if options.get("dictionary") is None else resolved(options)
    entries = list(words.items()) if isinstance(words, Mapping) else words
    return {**arguments, "words": entries}
