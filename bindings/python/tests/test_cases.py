"""The program's case tables, put to the package. GRIDLEX_DATA adds those with published scores."""

import io
import json
import os
import warnings
from pathlib import Path

import pytest
from conftest import ROOT

import gridlex

DATA = os.environ.get("GRIDLEX_DATA")
NAMES = {"d": "dictionary", "dict": "dictionary", "lang": "language", "q": "lone_q"}
NAMES |= {"time": "time_limit"}
FLAGS = ["reuse", "wrap", "summary", "no_dictionary", "lines", "skip_names", "tiles", "quiet"]
FLAGS += ["uncensored", "family_safe", "for_children", "clues", "spanning"]
FLAGS += ["unique", "suggest", "flags", "keep_columns"]
LOADING = ["add", "exclude", "skip_names", "language", "encoding", "column", "read_as"]
# These are about the program's own streams and formats, or a run that Python makes in several calls.
ELSEWHERE = {"judge", "--errors", "csv", "-o", "--part"}


def cases():
    for table in sorted((ROOT / "tests/cases").iterdir()):
        for line in table.read_text(encoding="utf-8").splitlines():
            case = json.loads(line.replace("$DATA", DATA or "$DATA"))
            # A list of words in Python is never taken for the name of a file.
            names_a_file = any("--words" in it for it in case["expect"].get("stderr_has", []))
            if ELSEWHERE & set(case["args"]) or names_a_file:
                continue
            if DATA or "$DATA" not in line:
                yield pytest.param(case, id=case["name"])


def parse(case):
    places, options, arguments = [], {}, iter(case["args"])
    for argument in arguments:
        if not argument.startswith("-") or argument == "-":
            places.append(argument)
            continue
        name = argument.lstrip("-").replace("-", "_")
        value = True if name in FLAGS else next(arguments)
        if name == "path":
            options.setdefault(name, []).append(value)
        elif name == "word_count" and ".." in value:
            options[name] = tuple(map(int, value.split("..")))
        else:
            options[NAMES.get(name, name)] = int(value) if str(value).isdigit() else value
    options.pop("format", None)
    options.pop("quiet", None)
    return places, options


def run(case):
    """Gives the lines that the program would print, and whether its answer would be no."""
    (command, *places), options = parse(case)

    def file_or_text(text):
        if text == "-":
            return io.StringIO(case.get("stdin", ""))
        return Path(text) if os.path.isfile(text) or text.endswith((".txt", ".xlsx")) else text

    loading = {name: options.pop(name) for name in LOADING if name in options}
    if places[:1] == ["lint"]:
        doubts = gridlex.lint(places[1], **loading)
        return doubts.to_dicts(), bool(doubts)
    if command == "find":
        bank = file_or_text(options.pop("words")) if "words" in options else places[1:] or None
        arguments = (file_or_text(places[0] if places else "-"), bank)
        found = gridlex.find(*arguments, **loading, **options)
        if "plain" in case["args"]:
            text = gridlex.find(*arguments, format="plain", **loading, **options)
            return text.splitlines(), bool(found.missing)
        return [found.to_dict()], bool(found.missing)
    is_check = "check" in (command, *places[:1])
    if (is_check or command == "tally") and not os.path.isfile(options.get("dictionary", "")):
        # They describe the guesses, unless the dictionary is a word list or there are house words.
        layout = [] if {"add", "exclude"} & set(loading) else ["column", "read_as"]
        options |= {name: loading.pop(name) for name in layout if name in loading}
    source = [places[1]] if places[:1] == ["diff"] else [options.pop("dictionary", None)]
    words = gridlex.Dictionary.open(*filter(None, source), **loading)
    if "encoding" in loading and (is_check or command != "dict"):
        options["encoding"] = loading["encoding"]
    if "directions" in options:
        options["directions"] = options["directions"].split(",")
    guesses = file_or_text(options.pop("words")) if "words" in options else places[1:]
    match command, *places:
        case ["dict", "list"]:
            return list(words), False
        case ["dict", "diff", _, other]:
            changes = words.diff(other)
            return ["-+"[it.change == "added"] + it.word for it in changes], bool(changes)
        case ["dict", "check", *_]:
            verdicts = words.check(guesses, **options)
        case ["check", board, *_] if "path" in options:
            verdicts = gridlex.check_paths(board, options.pop("path"), dictionary=words, **options)
        case ["check", board, *_]:
            verdicts = gridlex.check(file_or_text(board), guesses, dictionary=words, **options)
        case ["tally", board, *lists]:
            players = {Path(name).stem: Path(name) for name in lists}
            players = players if len(lists) > 1 else Path(lists[0])
            tally = gridlex.tally(board, players, dictionary=words, **options)
            return [{"players": {player.name: player.score for player in tally.players}}], False
        case ["cover", board]:
            covers = gridlex.cover(file_or_text(board), dictionary=words, **options)
            return [it.to_dict() for it in covers], not covers
        case ["prove"]:
            if "progress_file" in options:
                options["progress_file"] = Path(options["progress_file"])
            return [it.to_dict() for it in gridlex.prove(dictionary=words, **options)], False
        case ["generate"]:
            if "dice" in options:
                options["dice"] = file_or_text(options["dice"])
            if "include_file" in options:
                options["include"] = Path(options.pop("include_file")).read_text().splitlines()
            made = list(gridlex.generate(dictionary=words, **options))
            is_json = "json" in case["args"]
            return [it.to_dict() for it in made] if is_json else gridlex.read_boards(made), False
        case ["key"]:
            boards = file_or_text(options.pop("batch"))
            return rendered(gridlex.keys(boards, dictionary=words, **options), case), False
        case ["key", board]:
            return rendered(gridlex.key(board, dictionary=words, **options), case), False
        case ["worksheet", *typed]:
            bank = typed or guesses
            return rendered(gridlex.worksheet(bank, **loading, **options), case), False
        case ["stats"]:
            return [gridlex.stats(file_or_text(options.pop("batch")), **options).to_dict()], False
        case ["solve"] if "batch" in options:
            boards = file_or_text(options.pop("batch"))
            return [
                it.to_dict() for it in gridlex.solve_all(boards, dictionary=words, **options)
            ], False
        case ["solve", *board]:
            board = file_or_text(board[0] if board else "-")
            return [gridlex.solve(board, dictionary=words, **options).to_dict()], False
    return verdicts.to_dicts(), any(it.verdict not in ("valid", "no-guess") for it in verdicts)


def rendered(document, case):
    if "json" in case["args"]:
        return [json.loads(line) for line in document.render("json").splitlines()]
    return document.render("text").decode().splitlines()


def observed(field, lines, wanted):
    words = lines[0].get("words", []) if lines and isinstance(lines[0], dict) else []
    match field:
        case "stdout":
            if lines and isinstance(lines[0], dict) and "verdict" in lines[0]:
                return "".join(f"{line['word']}\t{line['verdict']}\n" for line in lines)
            if lines and isinstance(lines[0], dict) and "words" not in lines[0]:
                boards = [gridlex.read_boards([line["board"]])[0] for line in lines]
                rows = zip(boards, lines, strict=True)
                return "".join(f"{board}\t{it['count']}\t{it['score']}\n" for board, it in rows)
            texts = words and [word["word"] for word in words] or lines
            return "".join(f"{text}\n" for text in texts)
        case "words" | "order":
            return [word["word"] for word in words]
        case "spellings":
            return {word["word"]: word["spellings"] for word in words if "spellings" in word}
        case "clues":
            return {word["word"]: word["clue"] for word in words if "clue" in word}
        case "stdout_has":
            return [piece for piece in wanted if piece in str(lines)]
        case "unsaid":
            return [piece for piece in wanted if piece not in str(lines).lower()]
        case "verdicts":
            return [line["verdict"] for line in lines]
        case "lines":
            pairs = zip(lines, wanted, strict=True)
            return [{name: line[name] for name in names} for line, names in pairs]
    return lines[0][field]


@pytest.mark.parametrize("case", list(cases()))
def test_case(case):
    for name, body in case.get("files", {}).items():
        Path(name).write_bytes(
            body.encode() if isinstance(body, str) else bytes.fromhex(body["hex"])
        )
    expected = {**case["expect"]}
    status = expected.pop("exit", 0)
    # The wording of the program's messages is its own.
    expected.pop("stderr_has", None)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", gridlex.GridlexWarning)
        if status == 2:
            with pytest.raises(gridlex.Error) as raised:
                run(case)
            assert "no option called" not in str(raised.value)
            return
        lines, is_no = run(case)
    assert is_no == bool(status)
    for field, wanted in expected.items():
        assert observed(field, lines, wanted) == wanted
