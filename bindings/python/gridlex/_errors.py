"""What can be raised."""

from typing import Any


class Error(Exception):
    """Any failure of gridlex. Its text gives the place, the cause and the fix.

    Attributes:
        settings: The keyword arguments that the text names.
        location: Any of `input`, `line`, `row`, `tile` and `character`, which count from 1, and
            `index`, the position of a board among many.
        detail: The facts, for faults that have any, with their `type`.
    """

    settings: tuple[str, ...] = ()
    location: dict[str, Any]
    detail: dict[str, Any] | None = None

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.location = {}


class InputError(Error, ValueError):
    """A board, a list or an option is malformed or ambiguous."""


class ArgumentError(InputError, TypeError):
    """An argument is unknown, missing or of the wrong kind."""


class FileError(Error, OSError):
    """A file cannot be read."""


class MissingFileError(FileError, FileNotFoundError):
    """There is no such file."""


class DictionaryError(Error):
    """A compiled dictionary is damaged, or from a later gridlex."""


class LimitError(Error):
    """Something is larger than a documented limit."""


class BudgetError(Error):
    """A search reached its step budget, so its answer is unknown. `no_limit=True` lifts it."""


class UnmetError(Error):
    """No board or puzzle meets the constraints."""


class GridlexWarning(UserWarning):
    """The input was read in a way that may not be what was meant."""


_KINDS: dict[str, type[Error]] = {
    "input": InputError,
    "io": FileError,
    "dictionary": DictionaryError,
    "limit": LimitError,
    "budget": BudgetError,
    "unmet": UnmetError,
}


def error_of(fault: dict[str, Any]) -> Error:
    kind = MissingFileError if fault.get("missing") else _KINDS.get(fault["kind"], Error)
    error = (ArgumentError if fault.get("argument") else kind)(fault["message"])
    error.settings = tuple(fault.get("settings", ()))
    error.location = fault.get("location", {})
    error.detail = fault.get("detail")
    return error
