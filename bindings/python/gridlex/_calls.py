"""The way that calls go into the native module. `rust/lib.rs` is the other side."""

import json
import logging
import os
import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from . import _native
from ._errors import ArgumentError, GridlexWarning, error_of

_LOG = logging.getLogger("gridlex")


@dataclass(frozen=True)
class File:
    """A file that has been read."""

    name: str
    content: bytes


def is_file(value: object) -> bool:
    kinds = (File, os.PathLike, bytes, bytearray, memoryview)
    return isinstance(value, kinds) or callable(getattr(value, "read", None))


def in_memory(value: Any) -> Any:
    """Bytes and file objects as a `File`, and anything else as it is."""
    if isinstance(value, File | os.PathLike) or not is_file(value):
        return value
    content = value.read() if hasattr(value, "read") else value
    name = getattr(value, "name", None)
    return File(
        _printable(name) if isinstance(name, str) else "the file",
        content.encode(errors="surrogateescape") if isinstance(content, str) else bytes(content),
    )


def reusable(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """The same arguments, for several calls: file objects are read, and iterators run out."""

    def kept(value: Any) -> Any:
        value = in_memory(value)
        return [kept(item) for item in value] if isinstance(value, Iterator | list) else value

    return {name: kept(value) for name, value in arguments.items()}


def _printable(name: str) -> str:
    return name.encode(errors="replace").decode()


def call(name: str, arguments: Mapping[str, Any], *, quiet: bool = False) -> Any:
    """Notes are logged, warnings are issued, and a fault is raised."""
    attachments: list[Any] = []

    def encode(value: Any) -> Any:
        value = in_memory(getattr(value, "_gridlex_argument", value))
        if isinstance(value, str | dict):
            return value
        if isinstance(value, File):
            attachments.append((value.name, value.content))
        elif isinstance(value, os.PathLike):
            attachments.append(os.fsdecode(value))
        elif isinstance(value, _native.Handle):
            attachments.append(value)
        else:
            return _plain(value)
        return {"$attached": len(attachments) - 1}

    given = dict(arguments)
    progress = given.pop("progress", None)
    try:
        encoded = json.dumps(given, default=encode, allow_nan=False, separators=(",", ":"))
    except ValueError as error:
        if "Out of range float" not in str(error):
            raise
        fix = "pandas reads the words nan and null as missing, unless given keep_default_na=False"
        raise ArgumentError(f"an argument holds NaN or infinity; {fix}") from None
    value, fault, notes = _native.call(name, encoded, attachments, progress)
    for note in () if quiet else json.loads(notes):
        if note["warning"]:
            warnings.warn(note["message"], GridlexWarning, stacklevel=_depth())
        else:
            _LOG.info("%s", note["message"])
    if fault:
        raise error_of(json.loads(fault))
    return value


def objects(name: str, arguments: Mapping[str, Any], *, quiet: bool = False) -> list[Any]:
    """A call's lines of JSON."""
    if "format" in arguments:
        raise ArgumentError("results are objects, so there is no `format`; see their to_pandas()")
    return parsed(call(name, arguments, quiet=quiet))


def parsed(lines: str) -> list[Any]:
    values: list[Any] = json.loads("[" + lines.strip().replace("\n", ",") + "]")
    return values


def _plain(value: Any) -> Any:
    if hasattr(value, "columns"):
        raise ArgumentError("give one column of a DataFrame, or for a board its to_numpy()")
    if hasattr(value, "tolist"):
        return (value.astype(str) if _holds_bytes(value) else value).tolist()
    if isinstance(value, set | frozenset):
        # Seeded results depend on the order, and a set's changes from run to run.
        return sorted(value, key=str)
    if isinstance(value, Iterable):
        return list(value)
    raise ArgumentError(f"gridlex has no use for this {type(value).__name__}: {value!r:.40}")


def _depth() -> int:
    """How far up the stack the user's code is, from the caller of this."""
    depth, frame = 1, sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        depth, frame = depth + 1, frame.f_back
    return depth


def _holds_bytes(array: object) -> bool:
    return getattr(getattr(array, "dtype", None), "kind", "") == "S"
