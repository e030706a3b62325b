"""Times the Python package beside the program and beside pyggle. docs/performance.md has the method."""

import gc
import importlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import gridlex
import numpy

BOARDS, FEW, ROUNDS = 1_000_000, 300, 3
WORDS = os.environ.get("GRIDLEX_WORDS", "dictionaries/en/words.txt")
PROGRAM = str(Path(sys.executable).parent / "gridlex")


def race(runners: dict[str, Callable[[], object]], boards: int) -> None:
    """They take turns, and each is compared with the first."""
    times = dict.fromkeys(runners, 0.0)
    for _ in range(ROUNDS):
        for label, work in runners.items():
            begun = time.perf_counter()
            work()
            times[label] += (time.perf_counter() - begun) / ROUNDS
    first = next(iter(times.values()))
    for label, seconds in times.items():
        print(
            f"{label:<32} {boards / seconds:>9,.0f} boards a second {seconds / first:>7.2f}x the time"
        )


def totals(boards: gridlex.options.Boards) -> Callable[[], object]:
    return lambda: gridlex.totals(boards, dictionary=gridlex.Dictionary.open(WORDS))


def in_bulk(file: Path) -> None:
    rolls = subprocess.check_output(
        [PROGRAM, "generate", f"--count={BOARDS}", "--seed=1"], text=True
    )
    file.write_text(rolls.replace("[qu]", "q").replace("/", ""))
    runs = file.read_text().split()
    tiles = numpy.array(runs).view("U1").reshape(-1, 4, 4)
    command = [PROGRAM, "solve", "--batch", str(file), "--summary", "--dict", WORDS]
    many = {
        "the program": lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True),
        "totals, a list of strings": totals(runs),
        "totals, an array of strings": totals(numpy.array(runs)),
        "totals, an array of tiles": totals(tiles),
        "totals, a file": totals(file),
    }
    race(many, BOARDS)


def one_by_one() -> None:
    rows = [found.board for found in gridlex.generate(FEW, seed=1, rules="plain", summary=True)]
    words = gridlex.Dictionary.open(WORDS)
    peer = importlib.import_module("pyggle").Boggle(rows[0], list(words), True)

    def solve_by_peer(board: list[list[str]]) -> object:
        peer.board = board
        return peer.solve()

    few: dict[str, Callable[[], object]] = {
        "solve": lambda: [gridlex.solve(board, dictionary=words).count for board in rows],
        "solve, with every word made": lambda: [
            gridlex.solve(board, dictionary=words).words for board in rows
        ],
        "pyggle, keeping its trie": lambda: [solve_by_peer(board) for board in rows],
    }
    # Otherwise each collection would walk the peer's trie.
    gc.freeze()
    race(few, FEW)


one_by_one()
with tempfile.TemporaryDirectory() as folder:
    in_bulk(Path(folder) / "boards.txt")
