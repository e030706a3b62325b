"""Dictionaries and word lists."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload
from weakref import WeakValueDictionary

from . import _files
from ._calls import Default, File, call, in_memory, is_file, objects, read_now, refuse_options
from ._errors import ArgumentError, DictionaryError, InputError
from ._help import takes
from ._native import Handle
from ._results import Change, Checked, Doubt, Table, table
from ._verdicts import TextFormat, WorkbookFormat, verdicts
from .options import Guesses, Listing, Loading, LookingUp, Words

if TYPE_CHECKING:
    from typing_extensions import Unpack

# By fingerprint, so that a result can find the one that it came from.
_OPEN: WeakValueDictionary[str, Dictionary] = WeakValueDictionary()


class Dictionary:
    """A set of words. Make one with `Dictionary.open`.

    Threads can share it. It can be pickled, and then needs none of its files. `in` looks up a word
    whatever its case and accents, and iterating gives the folded words in order.

    Attributes:
        name: The built-in name, or that of its first file.
        language: A code such as "en".
        fingerprint: It depends only on the language, the words and their spellings.
    """

    name: str
    language: str
    fingerprint: str
    # What makes it again, if it is a built-in one. Its compiled form would lose its familiar words.
    _recipe: dict[str, Any] | None
    _compiled: bytes | None
    _gridlex_argument: Handle
    _length: int

    def __init__(self, *_: object) -> None:
        raise ArgumentError("make one with Dictionary.open(...)")

    @classmethod
    @takes(Loading)
    def open(cls, *sources: Words, **options: Unpack[Loading]) -> Dictionary:
        """Reads and merges word lists or dictionaries. With none, it is that of `language`.

        Each is a file, in almost any layout, a list of words, or the name of a
        built-in dictionary: en, fr, de, es, nl, or en-common and its like for familiar words.
        """
        refuse_options(options, "dictionary")
        arguments: dict[str, Any] = {**options}
        for house in ("add", "exclude"):
            arguments[house] = _source(arguments.get(house))
        main = [_source(source) for source in sources]
        if len(main) == 1 and isinstance(main[0], list) and any(map(is_file, main[0])):
            main = main[0]
        arguments["dictionary"] = main or None
        dictionary = cls._load(arguments)
        if not main or _is_built_in(main[0]):
            arguments.pop("progress", None)
            dictionary._recipe = {
                name: _captured(value, dictionary.language) for name, value in arguments.items()
            }
        return dictionary

    @classmethod
    def _load(cls, arguments: Mapping[str, Any], *, quiet: bool = False) -> Dictionary:
        self = object.__new__(cls)
        self._gridlex_argument = call("load", arguments, quiet=quiet)
        [info] = objects("dict info", {"dictionary": self})
        self.name, self.language = info["name"], info["language"]
        self.fingerprint, self._length = info["fingerprint"], info["words"]
        self._recipe = self._compiled = None
        _OPEN.setdefault(self.fingerprint, self)
        return self

    @overload
    def check(
        self, guesses: Guesses, *, format: None = None, **options: Unpack[LookingUp]
    ) -> Table[Checked]: ...
    @overload
    def check(
        self, guesses: Guesses, *, format: TextFormat, **options: Unpack[LookingUp]
    ) -> str: ...
    @overload
    def check(
        self, guesses: Guesses, *, format: WorkbookFormat, **options: Unpack[LookingUp]
    ) -> bytes: ...
    @takes(LookingUp)
    def check(
        self, guesses: Guesses, *, format: str | None = None, **options: Unpack[LookingUp]
    ) -> Table[Checked] | str | bytes:
        """Says of each guess whether it is a word. `format` is as for `gridlex.check`."""
        refuse_options(options, "dictionary")
        arguments = {**options, "dictionary": self, "guesses": guesses}
        return verdicts("dict check", arguments, format)

    def spellings(self) -> Iterator[str]:
        """Every word as its list spelled it, with its accents."""
        return self._words(spellings=True)

    def diff(self, other: Words) -> Table[Change]:
        """The words that only this has, as "removed", and that only `other` has, as "added"."""
        return table(Change, objects("dict diff", {"old": self, "new": _source(other)}))

    def to_bytes(self) -> bytes:
        """The compiled form, which this package and the program open at once."""
        self._compiled = self._compiled or call("dict build", {"sources": self}, quiet=True)
        return self._compiled

    def save(self, file: _files.Target) -> None:
        """Writes the compiled form, by custom to a name that ends in .glx."""
        _files.write(self.to_bytes(), file)

    def _words(self, *, spellings: bool) -> Iterator[str]:
        arguments = {"dictionary": self, "spellings": spellings, "format": "plain"}
        lines: str = call("dict list", arguments)
        return iter(lines.splitlines())

    def __contains__(self, word: object) -> bool:
        text = getattr(word, "word", word)
        if not isinstance(text, str) or not text.isprintable():
            return False
        found = self._gridlex_argument.contains(text)
        # The slower way gives the error.
        return bool(self.check([text])[0]) if found is None else found

    def __iter__(self) -> Iterator[str]:
        return self._words(spellings=False)

    def __len__(self) -> int:
        return self._length

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dictionary) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __repr__(self) -> str:
        return f"<Dictionary {self.name!r}: {self._length:,} words, language {self.language}>"

    def __reduce__(self) -> tuple[Any, ...]:
        recipe = self._recipe or {"dictionary": File(self.name, self.to_bytes())}
        # Stored pickles call this by name, and hold only plain values, so neither may change.
        return _restore, (self.fingerprint, self._recipe is not None, _frozen(recipe))


def _source(words: Any) -> Any:
    """In a form that can be used twice."""
    if isinstance(words, str):
        return Path(words)
    if words is None or isinstance(words, Dictionary) or is_file(words):
        return in_memory(words)
    if not isinstance(words, Iterable) or hasattr(words, "columns"):
        return words
    return [getattr(item, "word", None) or in_memory(item) for item in words]


def _is_built_in(source: object) -> bool:
    if isinstance(source, Dictionary):
        return source._recipe is not None
    return isinstance(source, Path) and not source.is_file() and source.suffix == ""


def _captured(value: Any, language: str) -> Any:
    """The same argument, with its files in memory."""
    if isinstance(value, list):
        return [_captured(item, language) for item in value]
    kept = read_now(value) if isinstance(value, os.PathLike) else value
    if isinstance(kept, os.PathLike) and os.path.isfile(kept):
        return Dictionary._load({"dictionary": kept, "language": language}, quiet=True)
    return kept


def _frozen(value: Any) -> tuple[str, Any]:
    if isinstance(value, dict):
        return "dict", tuple((name, _frozen(item)) for name, item in value.items())
    if isinstance(value, list | tuple):
        return "list", tuple(map(_frozen, value))
    if isinstance(value, os.PathLike):
        return "name", os.fsdecode(value)
    return ("file", (value.name, value.content)) if isinstance(value, File) else ("value", value)


def _thawed(kind: str, value: Any) -> Any:
    match kind:
        case "dict":
            return {name: _thawed(*item) for name, item in value}
        case "list":
            return [_thawed(*item) for item in value]
        case "name":
            return Path(value)
    return File(*value) if kind == "file" else value


# A worker that is sent one dictionary with every task unpacks it only once.
@lru_cache(maxsize=4)
def _restore(fingerprint: str, is_built_in: bool, frozen: tuple[str, Any]) -> Dictionary:
    recipe = _thawed(*frozen)
    if not is_built_in:
        return Dictionary._load(recipe, quiet=True)
    dictionary = _as_pickled(recipe, fingerprint) or _with_todays_words(recipe)
    dictionary._recipe = recipe
    return dictionary


def _as_pickled(recipe: dict[str, Any], fingerprint: str) -> Dictionary | None:
    with suppress(InputError):
        dictionary = Dictionary._load(recipe, quiet=True)
        if dictionary.fingerprint == fingerprint:
            return dictionary
    return next((old for old in _old_readings(recipe) if old.fingerprint == fingerprint), None)


def _with_todays_words(recipe: dict[str, Any]) -> Dictionary:
    """For a pickle whose built-in words have changed since its release. Its house words stay."""
    sources = recipe["dictionary"]
    if sources and not _is_built_in(sources[0]):
        fix = "move away any file here that has a built-in dictionary's name"
        raise DictionaryError(f"{sources[0]} is not what was pickled; {fix}")
    # If it cannot be read at all, loading it says why.
    return next(_old_readings(recipe), None) or Dictionary._load(recipe, quiet=True)


def _old_readings(recipe: dict[str, Any]) -> Iterator[Dictionary]:
    """What a recipe of an earlier release may have meant, the likeliest first."""
    # Version 0.1.1 read house words as any list, and guessed their language, encoding and column.
    built_in = (recipe["dictionary"] or [None])[0]
    language = recipe.get("language") or Dictionary._load({"dictionary": built_in}).language
    for encoding, column in product([None, "windows-1252"], [None, 1]):
        reading = {"language": language, "encoding": encoding, "column": column}
        with suppress(InputError):
            house = {
                name: Dictionary._load({**reading, "dictionary": recipe[name]}, quiet=True)
                for name in ("add", "exclude")
                if recipe.get(name)
            }
            yield Dictionary._load({**recipe, **house, "language": language}, quiet=True)


@lru_cache(maxsize=8)
def _named(name: str | None, language: str | None, _version: object) -> Dictionary:
    return Dictionary.open(*([] if name is None else [name]), language=language)


def _default_for(results: set[tuple[str, str]]) -> Handle:
    if len({fingerprint for _, fingerprint in results}) > 1:
        raise ArgumentError(
            "these boards are of different dictionaries; choose one with `dictionary`"
        )
    dictionary = _named(None, None, None)
    for name, fingerprint in results:
        if fingerprint != dictionary.fingerprint:
            is_built_in = fingerprint not in _OPEN and re.fullmatch("[a-z]{2}(-common)?", name)
            dictionary = _OPEN.get(fingerprint) or (
                _named(name, None, None) if is_built_in else dictionary
            )
        if fingerprint != dictionary.fingerprint:
            raise ArgumentError(f"this board was solved with {name}; give that as `dictionary`")
    return dictionary._gridlex_argument


def resolved(options: Mapping[str, Any]) -> dict[str, Any]:
    """The same options, with a loaded dictionary in place of `dictionary` and `language`."""
    rest = dict(options)
    source, language = rest.pop("dictionary", None), rest.pop("language", None)
    if not isinstance(language, str | None):
        raise ArgumentError(f'`language` must be a code such as "fr", not {language!r}')
    if source is None and language is None:
        source = Default(_default_for)
    elif isinstance(source, str | os.PathLike) and os.path.isfile(source):
        # A file is read again only if it has changed.
        status = os.stat(source)
        version = (status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns)
        # A copy may keep all of those, but not this.
        changed = status.st_ctime_ns
        source = _named(os.fsdecode(source), language, (version, changed))
    elif source is None or (isinstance(source, str) and not os.path.exists(source)):
        source = _named(source, language, None)
    elif not isinstance(source, Dictionary) or language is not None:
        source = Dictionary.open(source, language=language)
    return {**rest, "dictionary": source}


@takes(Listing)
def lint(source: Words, **options: Unpack[Listing]) -> Table[Doubt]:
    """Every doubtful entry of a word list."""
    return table(Doubt, objects("dict lint", {**options, "list": _source(source)}))
