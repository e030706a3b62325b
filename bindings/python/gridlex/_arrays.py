"""NumPy arrays of boards, passed on without making a Python object of each."""

import sys
from typing import Any

from ._errors import ArgumentError

# A byte past ASCII stands for JSON's own quotes, so that those within a string can be told apart.
_QUOTE = 0x80
_TO_QUOTES = bytes.maketrans(bytes([_QUOTE]), b'"')
_ESCAPED_IN_JSON = bytes(range(ord(" "))) + b'"\\'


def holds_bytes(array: object) -> bool:
    return getattr(getattr(array, "dtype", None), "kind", "") == "S"


def holds_strings(array: Any) -> bool:
    """Whether it is a plain array of one or more strings. NumPy is loaded already if so."""
    is_array = type(array) is getattr(sys.modules.get("numpy"), "ndarray", None)
    return is_array and array.dtype.kind == "U" and array.ndim == 1 and array.nbytes > 0


def json_of_strings(array: Any) -> str | None:
    """The JSON of an array of ASCII strings that need no escapes, or else None."""
    if not holds_strings(array):
        return None
    numpy = sys.modules["numpy"]
    codes = numpy.ascontiguousarray(array).view("u4").reshape(len(array), -1)
    if codes.max() >= _QUOTE:
        return None
    items = numpy.full((len(array), codes.shape[1] + len('"",')), _QUOTE, "u1")
    items[:, 1:-2], items[:, -1] = codes, ord(",")
    # This takes out the NULs that pad short strings. The length shows if anything else went.
    text = items.tobytes().translate(_TO_QUOTES, _ESCAPED_IN_JSON)
    is_whole = len(text) == numpy.char.str_len(array).sum() + len('"",') * len(array)
    return f"[{text[:-1].decode()}]" if is_whole else None


def with_letters_joined(boards: Any, arguments: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """Makes an array of single letters one of strings, which is many times quicker to pass on."""
    if holds_bytes(boards):
        boards = boards.astype(str)
    if getattr(boards, "ndim", 0) < 2 or boards.dtype != "U1" or boards.size == 0:
        return boards, arguments
    if boards.ndim == 2 and boards.shape[1] < 9 and not arguments.get("size"):
        fix = "put it in a list if it is one board, or give `size` if each row is one"
        raise ArgumentError(f"an array of shape {boards.shape} could be read two ways; {fix}")
    if boards.ndim > 2 and not arguments.get("size"):
        arguments = {**arguments, "size": boards.shape[1:]}
    runs = sys.modules["numpy"].ascontiguousarray(boards).reshape(len(boards), -1)
    return runs.view(f"U{runs.shape[1]}").ravel(), arguments
