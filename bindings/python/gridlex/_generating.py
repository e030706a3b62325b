"""Making boards."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ._calls import objects, reusable
from ._dictionary import resolved
from ._errors import ArgumentError
from ._help import takes
from ._solution import Solution
from .options import Generating

if TYPE_CHECKING:
    from typing_extensions import Unpack

_MOST_AT_ONCE = 1024


@takes(Generating)
def generate(count: int | None = 1, **options: Unpack[Generating]) -> Iterator[Solution]:
    """Makes `count` boards, each with its words, as they are asked for. With None it never ends.

    A seed gives the boards that it does in the program.
    """
    if count is not None and not (hasattr(count, "__index__") and count >= 0):
        raise ArgumentError(f"`count` must be a whole number or None, not {count!r}")
    arguments = reusable(resolved(options))
    for name in ("word_count", "score"):
        if isinstance(bounds := options.get(name), range):
            arguments[name] = (bounds.start, bounds.stop - 1) if bounds.step == 1 else bounds
    if arguments.get("maximize"):
        return map(Solution, objects("generate", {**arguments, "count": count}))
    # The first is made now, so that a fault is raised here and not in some later loop.
    first = objects("generate", {**arguments, "count": 0 if count == 0 else 1})
    return _series(first, arguments, None if count is None else operator.index(count))


def _series(made: list[Any], arguments: dict[str, Any], left: int | None) -> Iterator[Solution]:
    while made:
        yield from map(Solution, made)
        left = None if left is None else left - len(made)
        more = min(4 * len(made), _MOST_AT_ONCE, _MOST_AT_ONCE if left is None else left)
        place = {"seed": made[-1]["seed"], "start": made[-1]["index"] + 1, "count": more}
        made = objects("generate", {**arguments, **place}, quiet=True) if more else []
