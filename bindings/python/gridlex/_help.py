"""Putting the keyword arguments, which are described once, into each call's docstring."""

import inspect
import textwrap
from collections.abc import Callable
from typing import Any, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])


def takes(keywords: type) -> Callable[[_Function], _Function]:
    def describe(function: _Function) -> _Function:
        heading = f"{inspect.cleandoc(function.__doc__ or '')}\n\nKeyword Args:\n"
        function.__doc__ = heading + textwrap.indent(keywords.__doc__ or "", "    ")
        return function

    return describe
