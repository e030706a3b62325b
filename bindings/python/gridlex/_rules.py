"""A game's rules as text."""

from __future__ import annotations

from typing import Any

from ._calls import call
from .options import Rules


def rules(rules: Rules = "classic", **changes: Any) -> str:
    """The rules as a TOML file to edit or keep, with every key written out.

    It takes rules in any form that `rules=` does, so it also checks them. `min_length`, `lone_q`,
    `moves`, `directions`, `reuse` and `wrap` change them, as in any call.
    """
    text: str = call("rules", {**changes, "rules": rules})
    return text
