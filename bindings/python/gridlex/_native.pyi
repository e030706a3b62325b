from collections.abc import Callable, Sequence
from typing import Any, final

__all__ = ["VERSION", "Handle", "call"]

VERSION: str

@final
class Handle:
    def contains(self, /, word: str) -> bool | None: ...

def call(
    name: str,
    arguments: str,
    attachments: Sequence[Handle | tuple[str, bytes] | str],
    progress: Callable[[int, int], object] | None,
) -> tuple[Any, str | None, list[str]]: ...
