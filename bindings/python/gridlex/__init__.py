"""Find, check and print the words on Boggle-style letter grids.

>>> import gridlex
>>> found = gridlex.solve("pers/latg/sine/ters", sort="length", top=1)
>>> found.count, found.words[0].word
(1223, 'replastering')

A board is text, as above, or a list of rows. `.` is a hole, `?` a blank and `[th]` a long tile.
A board's string is never opened: give a `pathlib.Path`, bytes or a file object for a file.
The keyword arguments are the options of the `gridlex` program; `gridlex.options` describes each.
"""

from . import options
from ._checking import check, check_paths, tally
from ._dictionary import Dictionary, lint
from ._errors import (
    ArgumentError,
    BudgetError,
    DictionaryError,
    Error,
    FileError,
    GridlexWarning,
    InputError,
    LimitError,
    MissingFileError,
    UnmetError,
)
from ._generating import generate
from ._native import VERSION
from ._pictures import read
from ._printing import Document, book, book_puzzles, key, keys, licences, puzzles, worksheet
from ._proving import estimate_proof, prove
from ._puzzles import cover, find, find_key
from ._results import (
    Change,
    Checked,
    Cover,
    CoverWord,
    Distribution,
    Doubt,
    Estimate,
    Found,
    FoundWord,
    Frequency,
    HiddenWord,
    Hint,
    Misplaced,
    NearMiss,
    Picture,
    Player,
    Puzzle,
    Stats,
    Table,
    Tally,
    TileCount,
    Totals,
    Word,
)
from ._rules import rules
from ._solution import Solution
from ._solving import read_boards, solve, solve_all, stats, totals

__version__ = VERSION

__all__ = [
    "ArgumentError",
    "BudgetError",
    "Change",
    "Checked",
    "Cover",
    "CoverWord",
    "Dictionary",
    "DictionaryError",
    "Distribution",
    "Document",
    "Doubt",
    "Error",
    "Estimate",
    "FileError",
    "Found",
    "FoundWord",
    "Frequency",
    "GridlexWarning",
    "HiddenWord",
    "Hint",
    "InputError",
    "LimitError",
    "Misplaced",
    "MissingFileError",
    "NearMiss",
    "Picture",
    "Player",
    "Puzzle",
    "Solution",
    "Stats",
    "Table",
    "Tally",
    "TileCount",
    "Totals",
    "UnmetError",
    "Word",
    "book",
    "book_puzzles",
    "check",
    "check_paths",
    "cover",
    "estimate_proof",
    "find",
    "find_key",
    "generate",
    "key",
    "keys",
    "licences",
    "lint",
    "options",
    "prove",
    "puzzles",
    "read",
    "read_boards",
    "rules",
    "solve",
    "solve_all",
    "stats",
    "tally",
    "totals",
    "worksheet",
]

# Tracebacks and pickles then give the names that users know, and that will last.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
