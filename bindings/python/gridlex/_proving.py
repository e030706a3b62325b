"""Proving which boards are the best."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._calls import objects
from ._dictionary import resolved
from ._errors import ArgumentError
from ._help import takes
from ._results import Estimate
from ._solution import Solution
from .options import Proving

if TYPE_CHECKING:
    from typing_extensions import Unpack


@takes(Proving)
def prove(**options: Unpack[Proving]) -> list[Solution]:
    """Every board of `size` that scores `at_least` so much, best first, with its totals only.

    Each stands for its rotations and mirror images.
    """
    return list(map(Solution, objects("prove", _arguments(options, estimate=False))))


@takes(Proving)
def estimate_proof(**options: Unpack[Proving]) -> Estimate:
    """Predicts the processor time of `prove`, from a sample of `time_limit` seconds or so."""
    [found] = objects("prove", _arguments(options, estimate=True))
    return Estimate(found["seconds"], found["error"], found["sampled"], found["parts"])


def _arguments(options: Proving, estimate: bool) -> dict[str, object]:
    if "estimate" in options:
        raise ArgumentError("`estimate` is not an option; call estimate_proof()")
    return {**resolved(options), "estimate": estimate}
