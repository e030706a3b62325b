"""Putting the keyword arguments, which are described once, into each call's docstring."""

import inspect
import textwrap
from collections.abc import Callable
from typing import Any, TypeVar

from . import options

_Function = TypeVar("_Function", bound=Callable[..., Any])


def takes(*groups: type) -> Callable[[_Function], _Function]:
    """`groups` must cover the function's keywords, which a test checks."""

    def describe(function: _Function) -> _Function:
        text = "\n".join(inspect.cleandoc(group.__doc__ or "") for group in groups)
        heading = f"{inspect.cleandoc(function.__doc__ or '')}\n\nKeyword Args:\n"
        function.__doc__ = heading + textwrap.indent(text, "    ")
        return function

    return describe


GAME = (options.Lexicon, options.Game, options.Reading)
