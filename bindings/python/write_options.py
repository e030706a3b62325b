"""Writes `gridlex/options.py` from the library's description of its commands."""

import textwrap
from typing import TypedDict


class Option(TypedDict):
    name: str
    kind: str
    choices: list[str]
    repeats: bool
    help: str


# The class of each command's keywords.
CLASSES = {
    "solve": "Solving",
    "totals": "Game",
    "check": "Checking",
    "tally": "Tallying",
    "find": "Finding",
    "cover": "Covering",
    "read": "Reading",
    "generate": "Generating",
    "prove": "Proving",
    "key": "Keying",
    "worksheet": "Worksheet",
    "book": "Book",
    "dict check": "LookingUp",
    "dict lint": "Listing",
    "load": "Loading",
}
WITHOUT_DICTIONARY = {"read", "dict check", "dict lint", "load"}
# The package takes these keywords itself, and passes none of them on.
DICTIONARY = {
    "dictionary": ("Words | None", "A `Dictionary`, or what `Dictionary.open` takes"),
    "language": ("str | None", "The code of a built-in dictionary [default: en]"),
}
PROGRESS = {
    "progress": (
        "Callable[[int, int], object] | None",
        "Is called now and then with the work done, and the work in all or 0",
    )
}
TYPES = {
    "Flag": "bool",
    "Number": "int",
    "Seconds": "float",
    "Text": "str",
    "Label": "int | str",
    "Size": "Size",
    "Range": "Range",
    "Cell": "Cell | str",
    "Directions": "str | Sequence[str]",
    "Board": "Board",
    "Words": "Words",
    "Familiar": "bool | Words",
    "Rules": "Rules",
    "File": "File",
    "Dice": "str | Sequence[Sequence[str]] | File",
}
FORMS = (
    "Board, Boards, Cell, File, Format, Guesses, Lists, Players, Range, Rules, Size, WordBank, "
    "Words"
)
# A longer list of choices may well grow, or come from a user's settings, so any string will do.
MOST_LITERALS = 4

HEADER = f'''"""The keyword arguments that the calls take, and the forms of their other arguments.

They are the options of the `gridlex` program, whose manual has the details. `None` is the default
for any of them. This file is written when the package is built.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, TypedDict

from ._forms import {FORMS}

__all__ = {[*FORMS.split(", "), *CLASSES.values()]}
'''


def annotation(option: Option) -> str:
    choices = option["choices"]
    if option["kind"] != "Choice":
        one = TYPES[option["kind"]]
    elif len(choices) > MOST_LITERALS:
        one = "str"
    else:
        one = f"Literal{[int(name) if name.isdigit() else name for name in choices]}"
    return f"{one} | Iterable[{one}] | None" if option["repeats"] else f"{one} | None"


def description(option: Option) -> str:
    choices = ", ".join(option["choices"])
    return option["help"] + (f" [one of: {choices}]" if choices else "")


def keywords(command: str, options: list[Option]) -> str:
    own = {option["name"]: (annotation(option), description(option)) for option in options}
    if command == "generate":
        # It is that function's first argument.
        del own["count"]
    fields = {**({} if command in WITHOUT_DICTIONARY else DICTIONARY), **own, **PROGRESS}
    paragraphs = (
        textwrap.fill(f"{name}: {text}", 92, subsequent_indent="    ")
        for name, (_, text) in fields.items()
    )
    docstring = repr("\n".join(paragraphs))
    lines = "".join(f"    {name}: {kind}\n" for name, (kind, _) in fields.items())
    return f"\n\nclass {CLASSES[command]}(TypedDict, total=False):\n    {docstring}\n\n{lines}"


def module(schema: dict[str, list[Option]]) -> str:
    return HEADER + "".join(keywords(command, schema[command]) for command in CLASSES)
