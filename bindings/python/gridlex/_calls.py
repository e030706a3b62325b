"""The way that calls go into the native module. `rust/lib.rs` is the other side."""

import json
import logging
import os
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import _native
from ._arrays import holds_bytes, json_of_strings
from ._errors import ArgumentError, GridlexWarning, error_of

_MISSING = (
    "an argument has a missing value, NaN or infinity; drop those first, and note that pandas "
    "reads the words nan and null as missing unless it is given keep_default_na=False"
)
_LOG = logging.getLogger("gridlex")


@dataclass(frozen=True)
class File:
    """A file that has been read."""

    name: str
    content: bytes


@dataclass(frozen=True)
class Default:
    """The dictionary where none was named. `choose` takes the name and the fingerprint of each
    that found a result among the arguments, and gives the handle to use."""

    choose: Callable[[set[tuple[str, str]]], _native.Handle]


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


def read_now(path: os.PathLike[str]) -> File | os.PathLike[str]:
    """The file, unless it is none, or is one of Hunspell's two."""
    if not os.path.isfile(path) or Path(path).suffix == ".dic" or not os.access(path, os.R_OK):
        return path
    return File(_printable(os.fsdecode(path)), Path(path).read_bytes())


def reusable(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """The same arguments, for several calls: files are read, and iterators run out."""

    def kept(value: Any) -> Any:
        if isinstance(value, os.PathLike):
            return read_now(value)
        value = in_memory(value)
        return [kept(item) for item in value] if isinstance(value, Iterator | list) else value

    return {name: kept(value) for name, value in arguments.items()}


def refuse_options(options: Mapping[str, Any], *names: str) -> None:
    """A function that fills in these arguments itself would otherwise ignore the caller's."""
    for name in names:
        if options.get(name) is not None:
            raise ArgumentError(f'this call has no option called "{name}"; leave it out')


def check_progress(progress: object) -> None:
    """Short work never calls it, so a wrong one would pass unseen."""
    if progress is not None and not callable(progress):
        raise ArgumentError(f"`progress` must be a function, not {progress!r:.40}")


def _printable(name: str) -> str:
    return name.encode(errors="replace").decode()


def call(name: str, arguments: Mapping[str, Any], *, quiet: bool = False) -> Any:
    """Notes are logged, warnings are issued, and a fault is raised."""
    attachments: list[Any] = []
    dictionaries: set[tuple[str, str]] = set()

    def encode(value: Any) -> Any:
        value = in_memory(getattr(value, "_gridlex_argument", value))
        if isinstance(value, dict):
            dictionaries.add((value["dictionary"]["name"], value["dictionary"]["fingerprint"]))
        if isinstance(value, str | dict):
            return value
        if isinstance(value, File):
            attachments.append((value.name, value.content))
        elif isinstance(value, os.PathLike):
            attachments.append(os.fsdecode(value))
        elif isinstance(value, _native.Handle | Default):
            attachments.append(value)
        else:
            return _plain(value)
        return {"$attached": len(attachments) - 1}

    given = dict(arguments)
    progress = given.pop("progress", None)
    check_progress(progress)
    if "rules" in given:
        given["rules"] = _with_dicts(given["rules"])
    try:
        fields = [f"{json.dumps(key)}:{_json(value, encode)}" for key, value in given.items()]
    except ValueError as error:
        if "Out of range float" not in str(error):
            raise
        raise ArgumentError(_MISSING) from None
    encoded = "{" + ",".join(fields) + "}"
    attachments = [it.choose(dictionaries) if isinstance(it, Default) else it for it in attachments]
    value, fault, notes = _native.call(name, encoded, attachments, progress)
    for note in () if quiet else map(json.loads, notes):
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


def _with_dicts(value: Any) -> Any:
    """Any other mapping would be written as a list of its keys."""
    if not isinstance(value, Mapping):
        return value
    return {str(key): _with_dicts(item) for key, item in value.items()}


def _json(value: Any, encode: Callable[[Any], Any]) -> str:
    return json_of_strings(value) or json.dumps(
        value, default=encode, allow_nan=False, separators=(",", ":")
    )


def _plain(value: Any) -> Any:
    if hasattr(value, "columns"):
        fix = "give one column, or a board's to_numpy(), or a round's to_csv(index=False)"
        raise ArgumentError(f"a DataFrame is not taken whole; {fix}")
    if type(value).__name__ == "NAType":
        raise ArgumentError(_MISSING)
    if hasattr(value, "tolist"):
        return (value.astype(str) if holds_bytes(value) else value).tolist()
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
