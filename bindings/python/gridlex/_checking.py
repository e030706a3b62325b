"""Verdicts on guesses, on paths and on a round."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, overload

from ._calls import objects
from ._dictionary import resolved
from ._help import takes
from ._results import Checked, Player, Table, Tally, Word, table
from ._verdicts import TextFormat, WorkbookFormat, verdicts
from .options import Board, Checking, Guesses, Players, Tallying

if TYPE_CHECKING:
    from typing_extensions import Unpack


@overload
def check(
    board: Board, guesses: Guesses, *, format: None = None, **options: Unpack[Checking]
) -> Table[Checked]: ...
@overload
def check(
    board: Board, guesses: Guesses, *, format: TextFormat, **options: Unpack[Checking]
) -> str: ...
@overload
def check(
    board: Board, guesses: Guesses, *, format: WorkbookFormat, **options: Unpack[Checking]
) -> bytes: ...
@takes(Checking)
def check(
    board: Board, guesses: Guesses, *, format: str | None = None, **options: Unpack[Checking]
) -> Table[Checked] | str | bytes:
    """Gives each guess a verdict, a score and a path. A valid word that comes again is a duplicate.

    Each item of a list is one guess. A string or a file may be a list in any layout, or a table.
    With `format`, the result is the text of "csv" or "plain", or the bytes of an "xlsx" workbook.
    """
    arguments = {**resolved(options), "board": board, "guesses": guesses}
    return verdicts("check", arguments, format)


@takes(Checking)
def check_paths(
    board: Board, paths: Iterable[Sequence[Sequence[int]] | str], **options: Unpack[Checking]
) -> Table[Checked]:
    """Judges and scores each path that a player dragged, such as [(0, 1), (0, 0)] or "B1 A1".

    A step that is no move is a "bad-path", but a cell off the board is an error. A blank is read
    so as to make the best word not yet given, so a path through one can score more than once.
    """
    return table(Checked, objects("check", {**resolved(options), "board": board, "paths": paths}))


@takes(Tallying)
def tally(board: Board, players: Players, **options: Unpack[Tallying]) -> Tally:
    """Scores a round, from each player's guesses by name, or from a table of all as a file."""
    lists = (
        [(str(name), own) for name, own in players.items()]
        if isinstance(players, Mapping)
        else players
    )
    [found] = objects("tally", {**resolved(options), "board": board, "players": lists})
    return Tally(
        [Player(**{**one, "words": table(Checked, one["words"])}) for one in found["players"]],
        table(Word, found["missed"]),
    )
