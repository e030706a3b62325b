"""Writing results."""

import io
import os
import secrets
import shutil
from pathlib import Path
from typing import IO, Any

Target = str | os.PathLike[str] | IO[Any]


def write(content: bytes, target: Target) -> None:
    """A named file appears whole or not at all. A link stays, and its file is written."""
    if not isinstance(target, str | os.PathLike):
        target.write(content.decode() if isinstance(target, io.TextIOBase) else content)
        return
    if os.path.exists(target) and not os.path.isfile(target):
        Path(target).write_bytes(content)
        return
    path = Path(os.path.realpath(target))
    beside = path.with_name(f".gridlex-{secrets.token_hex(8)}")
    try:
        beside.write_bytes(content)
        if path.exists():
            shutil.copymode(path, beside)
        beside.replace(path)
    except OSError as error:
        raise type(error)(error.errno, error.strerror, os.fspath(target)) from None
    finally:
        beside.unlink(missing_ok=True)
