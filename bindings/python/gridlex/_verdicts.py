"""The results of `check` and `Dictionary.check`: objects, or a file."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from ._calls import call, objects
from ._results import Checked, Table, table

TextFormat: TypeAlias = Literal["csv", "plain"]
WorkbookFormat: TypeAlias = Literal["xlsx"]


def verdicts(
    command: str, arguments: Mapping[str, Any], format: str | None
) -> Table[Checked] | str | bytes:
    if format is None:
        return table(Checked, objects(command, arguments))
    file: str | bytes = call(command, {**arguments, "format": format})
    return file
