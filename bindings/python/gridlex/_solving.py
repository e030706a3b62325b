"""The words of one board or of many."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from ._arrays import holds_strings, with_letters_joined
from ._calls import call, check_progress, is_file, objects, reusable
from ._dictionary import resolved
from ._errors import ArgumentError, LimitError
from ._help import takes
from ._results import Distribution, Frequency, Stats, Totals, need, table
from ._solution import Solution
from .options import Board, Boards, Game, Solving

if TYPE_CHECKING:
    from typing_extensions import Unpack

# How many boards go into one call: enough to busy every core, and few enough to bound the memory.
_TOTALS_AT_ONCE = 1 << 20
_SOLUTIONS_AT_ONCE = 512


@takes(Solving)
def solve(board: Board, **options: Unpack[Solving]) -> Solution:
    """Finds every word on a board, with its score and its best path."""
    return Solution(*objects("solve", {**resolved(options), "board": board}))


@takes(Solving)
def solve_all(boards: Boards, **options: Unpack[Solving]) -> Iterator[Solution]:
    """Solves boards in order, on all cores. It takes a few hundred at a time from an iterator."""
    arguments = reusable(resolved(options))
    if _is_text(boards):
        game = {name: value for name, value in arguments.items() if name in Game.__annotations__}
        boards = call("read boards", {**game, "boards": boards}).splitlines()
        arguments["size"] = None
    parts = (objects("solve", part) for part in _parts(boards, arguments, _SOLUTIONS_AT_ONCE))
    # The first are solved now, so that a fault is raised here and not in some later loop.
    return map(Solution, chain(next(parts), chain.from_iterable(parts)))


@takes(Game)
def totals(boards: Boards, **options: Unpack[Game]) -> Totals:
    """The number of words and the score of each board, as two NumPy arrays, found on all cores.

    `boards` is any iterable, a file with a board on each line, or an array: of strings, or of
    tiles with the shape (boards, rows, columns). One bad board fails the call, which names it.
    """
    numpy = need("numpy")
    parts = [call("totals", part) for part in _parts(boards, resolved(options), _TOTALS_AT_ONCE)]
    counts, scores = (
        numpy.frombuffer(bytearray().join(column), numpy.int64)
        for column in zip(*parts, strict=True)
    )
    if (scores < 0).any():
        raise LimitError("a score is past the limit of 63 bits for an array; use solve")
    return Totals(counts, scores)


@takes(Game)
def stats(boards: Boards, **options: Unpack[Game]) -> Stats:
    """How counts and scores are spread over many boards, and how many boards hold each word."""
    [found] = objects("stats", next(_parts(boards, resolved(options), None)))
    count, score = (
        Distribution(**{**found[name], "histogram": dict(found[name]["histogram"])})
        for name in ("count", "score")
    )
    return Stats(found["boards"], count, score, table(Frequency, found["words"]))


@takes(Game)
def read_boards(boards: Boards, **options: Unpack[Game]) -> list[str]:
    """Each board as text such as "ca/ts". A file has one on each line, or a `board` column."""
    parts = _parts(boards, resolved(options), _TOTALS_AT_ONCE)
    return [line for part in parts for line in call("read boards", part).splitlines()]


def _is_text(boards: object) -> bool:
    return isinstance(boards, str) or is_file(boards)


def _parts(boards: Any, arguments: dict[str, Any], most: int | None) -> Iterator[dict[str, Any]]:
    """The arguments for each of the calls that cover `boards`. There is at least one."""
    if _is_text(boards):
        yield {**arguments, "boards": boards}
        return
    if (
        not isinstance(boards, Iterable)
        or isinstance(boards, Mapping | Solution)
        or hasattr(boards, "columns")
    ):
        kind = type(boards).__name__
        raise ArgumentError(f"`boards` must be a list or a column of boards, not a {kind}")
    boards, arguments = with_letters_joined(boards, arguments)
    total, first = len(boards) if hasattr(boards, "__len__") else 0, 0
    progress = arguments.get("progress")
    check_progress(progress)

    def report(done: int, _: int) -> object:
        return progress and progress(first + done, total)

    for part in _slices(boards, most):
        yield {**arguments, "boards": part, "part_offset": first, "progress": progress and report}
        first += len(part)


def _slices(boards: Any, most: int | None) -> Iterator[Any]:
    """The first may be empty."""
    if holds_strings(boards):
        length = most or len(boards)
        yield from (boards[start : start + length] for start in range(0, len(boards), length))
        return
    items = iter(boards.tolist() if getattr(boards, "ndim", 0) == 1 else boards)
    yield list(islice(items, most))
    while part := list(islice(items, most)):
        yield part
