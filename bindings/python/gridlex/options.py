"""The keyword arguments that the calls take, and the forms of their other arguments.

They are the options of the `gridlex` program, whose manual has the details. `None` is the default
for any of them.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import IO, TYPE_CHECKING, Any, Literal, Protocol, TypeAlias, TypedDict

if TYPE_CHECKING:
    from ._dictionary import Dictionary


class _HasBoard(Protocol):
    @property
    def board(self) -> list[list[str]]: ...


class _Array(Protocol):
    def tolist(self) -> Any: ...


Cell: TypeAlias = tuple[int, int]
"""Row and column, each from 0."""
File: TypeAlias = os.PathLike[str] | bytes | IO[Any]
"""Text, an archive or a workbook."""
Board: TypeAlias = str | Sequence[Sequence[str]] | _Array | _HasBoard | File
"""Text such as "pers/latg/sine/ters", rows, or a result, whose rules and dictionary it keeps."""
Boards: TypeAlias = Iterable[Board] | _Array | File
"""Boards, or text or a file with one on each line."""
Guesses: TypeAlias = Iterable[str] | File
"""Each item is one guess. A string or a file is split at spaces, commas and line ends."""
Players: TypeAlias = Mapping[str, Guesses] | str | File
"""Each player's guesses by name, or a table of all."""
Words: TypeAlias = "Dictionary | Iterable[str] | File"
"""A dictionary, a list of words, or a file. A string is a file's name or a built-in one's."""
WordBank: TypeAlias = Iterable[str | tuple[str, str]] | Mapping[str, str] | File
"""Words or phrases, each perhaps with a clue; or a list of them as a string or a file."""
Size: TypeAlias = int | tuple[int, int] | str
"""The side of a square, or rows and columns, or "4x5"."""
Range: TypeAlias = int | tuple[int | None, int | None] | range
"""An exact number, or the least and the most."""
Format: TypeAlias = Literal["pdf", "html", "svg", "md", "text"]


class Reading(TypedDict, total=False):
    """encoding: That of files with no byte-order mark, such as "windows-1252". By default UTF-8.
    part: The file of an archive, the sheet or the JSON field to read.
    progress: Is called now and then with the work done, and the work in all or 0.
    """

    encoding: str | None
    part: str | Sequence[str] | None
    progress: Callable[[int, int], object] | None


class Listing(Reading, total=False):
    """language: A code such as "fr", which decides how accents fold. By default "en".
    fold: Letters that count as others, as in "ё=е,j=i".
    skip_names: Drops a list's capitalised entries.
    column: That of a table, by number from 1 or by heading. By default it is detected.
    read_as: How the list is set out. By default it is detected.
    """

    language: str | None
    fold: str | None
    skip_names: bool
    column: int | str | None
    read_as: str | None


class Loading(Listing, total=False):
    """add: Words to allow as well.
    exclude: Words never to allow.
    most_frequent: Keeps this many words of a frequency list.
    """

    add: Words | None
    exclude: Words | None
    most_frequent: int | None


class Lexicon(TypedDict, total=False):
    """dictionary: A `Dictionary`, or what `Dictionary.open` takes. By default that of `language`.
    language: "en", "fr", "de", "es" or "nl", which are built in. By default "en".
    """

    dictionary: Words | None
    language: str | None


class Game(Lexicon, Reading, total=False):
    """rules: "classic", "big", "super-big", "word-hunt", "squaredle", "plain", "word-search" or
        "ruzzle". It sets the scoring, the shortest word and Q.
    size: For a board that is one run of letters, or is to be generated.
    min_length: The fewest letters in a word.
    lone_q: What a lone Q tile spells: "qu", "q" or "either".
    moves: "all", "orthogonal" or "straight".
    directions: Words run straight, and only to these compass points, as in ["e", "s", "se"].
    reuse: A word may return to a tile.
    wrap: Opposite edges touch.
    no_limit: Lifts the step budget that stops a runaway search.
    """

    rules: str | None
    size: Size | None
    min_length: int | None
    lone_q: Literal["qu", "q", "either"] | None
    moves: Literal["all", "orthogonal", "straight"] | None
    directions: str | Sequence[str] | None
    reuse: bool
    wrap: bool
    no_limit: bool


class Familiar(TypedDict, total=False):
    """common: The familiar words; the rest are bonus words. True is the built-in dictionary's."""

    common: bool | Words | None


class Decency(TypedDict, total=False):
    """family_safe: Leaves out a built-in list of rude words.
    for_children: The same for a far wider list. Only familiar words are then listed.
    """

    family_safe: bool
    for_children: bool


class Solving(Game, Familiar, Decency, total=False):
    """top: Only the first words, by score unless `sort` is given.
    sort: "word", "score" or "length".
    max_length: The most letters in a word.
    pattern: Only words that match: ? is a letter, * any letters, and [aeiou] one of these.
    starts, through: Only words that can start on, or pass through, a cell such as (0, 1) or "B1".
    only: "familiar" or "bonus".
    define: Adds short definitions, in English.
    all_paths: Adds every path of each word, up to 10,000.
    tiles: Counts the words that can start on and pass through each cell.
    hints: Counts the words by length and first letters, and gives none.
    summary: Gives the totals without the words.
    """

    top: int | None
    sort: Literal["word", "score", "length"] | None
    max_length: int | None
    pattern: str | None
    starts: Cell | str | None
    through: Cell | str | None
    only: Literal["familiar", "bonus"] | None
    define: bool
    all_paths: bool
    tiles: bool
    hints: bool
    summary: bool


class LookingUp(Reading, total=False):
    """define: Adds short definitions, in English.
    lines: In a string or a file, each line is one guess.
    """

    define: bool
    lines: bool


class Checking(Game, LookingUp, Familiar, total=False):
    """no_dictionary: Asks only whether each guess can be traced."""

    no_dictionary: bool


class Tallying(Game, total=False):
    """keep_shared: Lets a word score for everyone who found it.
    players_in: Whether a table has its players in "columns" or "rows". By default it is detected.
    uncensored: Lists obscenities and slurs too among the missed words.
    """

    keep_shared: bool
    uncensored: bool
    players_in: Literal["columns", "rows"] | None


class Series(TypedDict, total=False):
    """seed: The same seed and options always give the same result. By default it is random.
    start: The index of the first, from 0.
    shape: A board whose holes stay holes.
    avoid: Words that no board may spell.
    """

    seed: int | None
    start: int | None
    shape: Board | None
    avoid: Words | None


class Generating(Game, Series, Familiar, Decency, total=False):
    """dice: "classic", "classic-1976", "big", "super-big", "french", each die's faces, or a file.
    word_count, score: As in (120, 160) or (120, None). With `common`, these and the next two
        count only familiar words.
    longest: Some word has at least this many letters.
    all_tiles: Every tile is on the path of some word.
    include: Words that every board spells.
    maximize: Hunts for the boards with the best "score", or the most "words".
    time_limit: In seconds. A hunt takes 10 by default.
    summary: Gives the totals without the words.
    """

    dice: str | Sequence[Sequence[str]] | File | None
    word_count: Range | None
    score: Range | None
    longest: int | None
    all_tiles: bool
    include: Iterable[str] | None
    maximize: Literal["score", "words"] | None
    time_limit: float | None
    summary: bool


class Printing(TypedDict, total=False):
    """title: The heading of each page.
    sheet_language: That of the instructions. By default that of the words.
    paper: "a4" or "letter".
    pages: "puzzle", "key" or "both".
    per_page: 1, 2 or 4.
    large_print: Sets the type larger.
    lower_case: Shows the board in small letters.
    """

    title: str | None
    sheet_language: str | None
    paper: Literal["a4", "letter"] | None
    pages: Literal["puzzle", "key", "both"] | None
    per_page: Literal[1, 2, 4] | None
    large_print: bool
    lower_case: bool


class Keying(Game, Printing, Familiar, Decency, total=False):
    """only: Lists only "familiar" or "bonus" words.
    define: Shows definitions, in HTML.
    uncensored: Lists obscenities and slurs too, which are otherwise left out.
    """

    uncensored: bool
    only: Literal["familiar", "bonus"] | None
    define: bool


class Hiding(Lexicon, Reading, Series, total=False):
    """count: How many different puzzles.
    kind: "straight" for a word search, "winding", or "cover" to use every tile once.
    size: By default as small as is comfortable.
    directions: Of a word search, as compass points or "all". By default e, s, se and ne.
    message: Every third letter that the words of a word search leave over spells this.
    span: With "cover", this word touches two opposite sides.
    clues: Prints each word's clue in its place.
    column, read_as: As for a word list.
    """

    count: int | None
    kind: Literal["straight", "winding", "cover"] | None
    size: Size | None
    directions: str | Sequence[str] | None
    message: str | None
    span: str | None
    clues: bool
    column: int | str | None
    read_as: str | None


class Worksheet(Hiding, Printing, total=False):
    pass
