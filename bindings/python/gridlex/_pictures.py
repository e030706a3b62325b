"""Reading a board from a screenshot or a photo."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ._calls import objects
from ._help import takes
from ._results import Picture
from .options import File, Reading

if TYPE_CHECKING:
    from typing_extensions import Unpack


@takes(Reading)
def read(
    picture: File, *, corners: Sequence[Sequence[float]] | None = None, **options: Unpack[Reading]
) -> Picture:
    """The board in a PNG, JPEG or WebP file. If any of it is doubtful, there is also a warning.

    `corners` says where a grid is that was missed, as `Picture.corners` does. Any call that takes
    a board takes a picture too, and raises `InputError` if it is doubtful.
    """
    [found] = objects("read", {**options, "picture": picture, "corners": corners})
    return Picture(
        found["board"],
        [(row, column) for row, column in found["doubtful"]],
        [(x, y) for x, y in found["corners"]],
        found.get("doubt"),
    )
