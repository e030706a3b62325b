"""The package gives what the program does, in Python's forms."""

import dataclasses
import inspect
import io
import itertools
import os
import pickle
import re
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path
from types import MappingProxyType

import numpy as np
import pandas as pd
import pytest
from conftest import BOARD, ROOT, objects, printed

import gridlex


def test_the_program_is_installed_and_of_the_same_version():
    assert printed("--version").decode() == f"gridlex {gridlex.__version__}\n"
    assert printed("licences").decode() == gridlex.licences()


def test_the_wheel_states_its_licence_and_holds_the_texts():
    wheel = distribution("gridlex")
    crate = (ROOT / "Cargo.toml").read_text(encoding="utf-8")
    assert f'\nlicense = "{wheel.metadata["License-Expression"]}"\n' in crate
    texts = {wheel.read_text(f"licenses/{name}") for name in wheel.metadata.get_all("License-File")}
    ours = [ROOT / "licences/MIT.txt", ROOT / "licences/APACHE-2.0.txt"]
    notices = io.StringIO(gridlex.licences(), newline=None).read()
    assert texts == {notices, *(path.read_text(encoding="utf-8") for path in ours)}


def test_the_readme_runs_with_its_local_dask_cluster():
    readme = (ROOT / "bindings/python/README.md").read_text(encoding="utf-8")
    Path("main.py").write_text("\n".join(re.findall(r"```python\n(.*?)```", readme, re.DOTALL)))
    subprocess.run([sys.executable, "main.py"], check=True, timeout=300)
    assert Path("pond.pdf").read_bytes().startswith(b"%PDF")


def test_every_form_of_board():
    Path("board.csv").write_text("c,a\nt,s\n")
    wanted = gridlex.solve("ca/ts")
    rows = [["c", "a"], ["t", "s"]]
    files = [Path("board.csv"), io.StringIO("ca\nts"), io.BytesIO(b"ca\nts"), b"ca/ts"]
    for board in [rows, ("ca", "ts"), np.array(rows), np.array(rows, "S1"), wanted, *files]:
        assert gridlex.solve(board) == wanted
    assert wanted.to_dict() == objects("solve ca/ts")[0]
    assert repr(wanted) == "<Solution of c a / t s: 9 words, 9 points>"
    assert repr(wanted.words[0]) == "Word(word='act', score=1, path=[(0, 1), (0, 0), (1, 0)])"
    assert all(gridlex.check(wanted, wanted.words))


def test_rules_are_a_file_its_text_or_its_keys():
    text = "min-length = 4\nlength-points = [10]\n[letter-points]\nc = 5\n"
    Path("house.toml").write_text(text)
    keys = {"min_length": 4, "length-points": (10,), "letter_points": MappingProxyType({"c": 5})}
    for rules in (text, text.encode(), "house.toml", Path("house.toml"), keys, gridlex.rules(keys)):
        found = gridlex.solve("ca/ts", rules=rules)
        assert (found.score, found.rules) == (60, "custom")
    with pytest.raises(gridlex.ArgumentError, match="give `rules` again"):
        gridlex.check(found, ["cats"])
    with pytest.raises(gridlex.InputError, match="line 2: .* did you mean min-length"):
        gridlex.rules("wrap = true\nmin-lenght = 4")
    assert "wrap = false" in gridlex.rules({"wrap": True}, wrap=False)


def test_a_result_that_is_given_back_keeps_its_game_and_its_dictionary():
    own = gridlex.Dictionary.open(["cat", "tea", "eat"])
    for options in ({"language": "fr", "rules": "word-hunt"}, {"dictionary": own}):
        made = list(gridlex.generate(3, seed=1, **options))
        assert gridlex.totals(iter(made)).scores.tolist() == [it.score for it in made]
        assert all(gridlex.check(pickle.loads(pickle.dumps(made[0])), made[0].words))
    assert gridlex.solve(made[0], language="en").count > 20
    with pytest.raises(gridlex.ArgumentError, match="different dictionaries"):
        gridlex.totals([made[0], gridlex.solve("ca/ts")])


def test_results_become_plain_data():
    Path("ann.txt").write_text("late per")
    tally = gridlex.tally(BOARD, {"ann": ["late", "per"]})
    assert [tally.to_dict()] == objects(f"tally {BOARD} ann.txt")
    assert len(dataclasses.asdict(tally)["missed"]) == len(tally.missed) > 1000
    assert len(tally.missed[:3].to_pandas()) == 3
    assert "Été" in gridlex.solve("et/ex", language="fr")
    assert list(gridlex.totals(["ca/ts"]).to_pandas([7]).index) == [7]


def test_a_document_keeps_its_words_in_any_language():
    Path("words.txt").write_text("gatto\ncittà\n", encoding="utf-8")
    sheet = gridlex.worksheet(Path("words.txt"), language="it", sheet_language="en", seed=1)
    wanted = printed("worksheet --words words.txt --lang it --seed 1")
    os.remove("words.txt")
    assert sheet.render("text") == wanted


def test_questions():
    found = gridlex.solve(
        BOARD, top=3, through=(0, 0), common=True, define=True, all_paths=True, tiles=True
    )
    flags = "--top 3 --through A1 --common en-common --define --all-paths --tiles"
    assert found.to_dict() == objects(f"solve {BOARD} {flags}")[0]
    assert found.tiles[0][0].uses == found.count
    assert found.words[0].path in found.words[0].paths
    assert gridlex.Hint(words=4, letters=4) in gridlex.solve("ca/ts", hints=True).hints


def test_totals_take_any_iterable_or_array(monkeypatch):
    monkeypatch.setattr("gridlex._solving._TOTALS_AT_ONCE", 7000)
    runs = printed("generate --count 20000 --seed 1").decode().replace("[qu]", "q").replace("/", "")
    Path("boards.txt").write_text(runs)
    wanted = objects("solve --batch boards.txt --summary")
    boards = runs.split()
    letters = np.array([list(board) for board in boards])
    square = letters.reshape(-1, 4, 4)
    forms = [boards, iter(boards), pd.Series(boards), np.array(boards), np.array(boards, "S")]
    forms += [letters, square, square.astype("U2"), square.tolist(), Path("boards.txt"), runs]
    for form in forms:
        counts, scores = gridlex.totals(form)
        assert counts.tolist() == [line["count"] for line in wanted]
        assert scores.tolist() == [line["score"] for line in wanted]
    assert (
        gridlex.totals(letters[:1, :12].reshape(1, 3, 4)).counts[0]
        == gridlex.solve(square[0, :3]).count
    )
    assert gridlex.totals([]).to_pandas().shape == (0, 2)
    with pytest.raises(gridlex.InputError, match=r"^boards\[20000\]"):
        gridlex.totals([*boards, "abc"])
    seen = []
    gridlex.totals(boards, progress=lambda *counts: seen.append(counts))
    assert seen == sorted(seen) and seen[-1] == (20000, 20000)


@pytest.mark.parametrize(
    "odd", ["ca/ts", "[qu]i/ts", "ca\nts", "ca\\ts", '["ca","ts"]', "cé/ts", "ša/ts", "ca\0ts", ""]
)
def test_an_array_of_strings_is_read_as_a_list_of_them_is(odd, monkeypatch):
    monkeypatch.setattr("gridlex._solving._TOTALS_AT_ONCE", 2)

    def outcome(boards):
        try:
            return gridlex.read_boards(boards)
        except gridlex.InputError as error:
            return str(error)

    boards = ["pers/latg/sine/ters", "do/gs", "ra/te", odd, "se/at"]
    array = np.array(boards)
    for form in [array, array.repeat(2)[::2], array.astype(array.dtype.newbyteorder())]:
        assert outcome(form) == outcome(boards)


def test_stats_and_solve_all():
    text = printed("generate --count 600 --seed 2").decode()
    stats, [wanted] = gridlex.stats(text.split()), objects("stats --batch -", text)
    assert (stats.boards, stats.score.mean) == (600, wanted["score"]["mean"])
    assert stats.to_pandas().to_dict("records") == wanted["words"]
    solutions = gridlex.solve_all(io.StringIO(text), top=2)
    assert [it.to_dict() for it in solutions] == objects("solve --batch - --top 2", text)
    assert next(gridlex.solve_all(itertools.repeat("ca/ts"))).count == 9


def test_generating_in_parts_gives_the_programs_boards():
    made = gridlex.generate(100, seed=7, start=3, word_count=range(120, 161), avoid=iter(["tea"]))
    Path("avoid.txt").write_text("tea")
    flags = "--count 100 --seed 7 --start 3 --word-count 120..160 --avoid avoid.txt"
    assert [it.to_dict() for it in made] == objects(f"generate {flags}")
    endless = list(itertools.islice(gridlex.generate(None), 30))
    assert endless == list(gridlex.generate(30, seed=endless[0].seed))
    assert list(gridlex.generate(0)) == []
    assert len(list(gridlex.generate(2, maximize="words", time_limit=0.3))) == 2


def test_pandas_keeps_nan_and_null():
    found = gridlex.solve("nan/ull")
    tally = gridlex.tally("nan/ull", {"nan": ["nan", "null"], "idle": []})
    tables = [found, gridlex.check("nan/ull", "nan null"), gridlex.stats(["nan/ull"]), tally]
    for frame in (table.to_pandas() for table in tables):
        assert {"nan", "null"} <= set(frame["word"].dropna())
    assert list(gridlex.solve("zz/zz").to_pandas()) == ["word", "score", "path"]
    with pytest.raises(gridlex.ArgumentError, match="keep_default_na"):
        gridlex.check("nan/ull", pd.read_csv(io.StringIO("word\nnan\nall\n"))["word"])


def test_a_table_of_guesses_goes_into_pandas_and_a_workbook():
    words = gridlex.Dictionary.open(["zebra", "friend"])
    entries = b"word,verdict\nzebra,keep\nfreind,drop\n"
    frame = words.check(entries, keep_columns=True, suggest=True).to_pandas()
    assert list(frame)[:4] == ["word", "verdict", "word_2", "verdict_2"]
    assert list(frame["suggestions"]) == [None, ["friend"]]
    workbook = words.check(entries, keep_columns=True, suggest=True, format="xlsx")
    assert [row.guess for row in words.check(workbook, column="suggestions")] == ["friend"]


def test_a_notebook_draws_the_board_and_the_best_path():
    html = gridlex.solve("c a . / t s qu")._repr_html_()
    assert re.findall(r"<text[^>]*>(.*?)<", html) == ["c", "a", "t", "s", "qu"]
    assert len(re.search(r'points="(.*?)"', html)[1].split()) == len("squat") - 1
    assert "0 words" in gridlex.solve([])._repr_html_()


def test_documents():
    gridlex.key("ca/ts", title="<b>").save("key.html")
    assert Path("key.html").read_bytes() == printed("key ca/ts --title <b> --format html")
    series = gridlex.keys(iter(["ca/ts", "do/gs"]), per_page=2)
    assert series._repr_svg_().encode() == printed(
        "key --batch - --per-page 2 --format svg", "ca/ts\ndo/gs"
    )
    sheet = gridlex.worksheet({"frog": "It hops", "newt": "It swims"}, clues=True)
    text = io.StringIO()
    sheet.save(text, "text")
    assert "It hops" in text.getvalue() and text.getvalue().encode() == sheet.render("text")
    [puzzle] = gridlex.puzzles(["frog", "newt"], seed=3, message="hi")
    assert puzzle.board == objects("worksheet frog newt --seed 3 --message hi")[0]["board"]
    assert all(gridlex.check(puzzle, ["frog", "newt"], rules="word-search"))


def test_a_pupils_copy_holds_no_answer():
    clued = {"frog": "It hops", "newt": "It swims"}
    sheet = gridlex.worksheet(clued, clues=True, pages="puzzle")
    for format in ["html", "svg", "md", "text", "json"]:
        text = sheet.render(format).decode()
        assert "It hops" in text and not re.search("frog|newt", text), format
    with pytest.raises(gridlex.ArgumentError, match="use worksheet"):
        gridlex.puzzles(clued, clues=True, pages="puzzle")


def test_a_file_is_written_whole_or_not_at_all():
    Path("real.pdf").write_text("old")
    os.chmod("real.pdf", 0o600)
    os.symlink("real.pdf", "link.pdf")
    with pytest.raises(gridlex.Error, match="font"):
        gridlex.key("ca/ts", title="猫").save("link.pdf")
    assert Path("real.pdf").read_text() == "old"
    gridlex.key("ca/ts").save("link.pdf")
    assert Path("link.pdf").is_symlink() and Path("real.pdf").read_bytes().startswith(b"%PDF")
    assert Path("real.pdf").stat().st_mode & 0o777 == 0o600
    with pytest.raises(FileNotFoundError, match="absent/key.pdf"):
        gridlex.key("ca/ts").save("absent/key.pdf")
    assert sorted(os.listdir()) == ["link.pdf", "real.pdf"]


def test_dictionaries():
    Path("mots.txt").write_text("côte\nété\n", encoding="utf-8")
    words = gridlex.Dictionary.open("mots.txt", ["zut"], language="fr")
    assert repr(words) == "<Dictionary 'mots.txt': 3 words, language fr>"
    assert "Été" in words and "et" not in words and 5 not in words and "\ud800" not in words
    assert list(words.spellings()) == ["côte", "été", "zut"]
    assert gridlex.solve("ca/ts", dictionary="mots.txt").count == 0
    Path("mots.txt").write_text("cat\n")
    assert gridlex.solve("ca/ts", dictionary="mots.txt").count == 1
    for version in (1, 2):
        stored = ROOT / f"tests/fixtures/format-{version}.glx"
        assert (
            list(gridlex.Dictionary.open(stored))
            == printed(f"dict list -d {stored}").decode().split()
        )


def test_errors_carry_details():
    with pytest.raises(ValueError) as raised:
        gridlex.solve("abcdef")
    assert (raised.value.settings, raised.value.detail) == (
        ("size",),
        {"type": "no-shape", "tiles": 6},
    )
    for kind, call in [
        (FileNotFoundError, lambda: gridlex.Dictionary.open("absent.txt")),
        (
            gridlex.DictionaryError,
            lambda: gridlex.Dictionary.open(gridlex.Dictionary.open().to_bytes()[:999]),
        ),
        (gridlex.InputError, lambda: gridlex.Dictionary.open([])),
        (gridlex.InputError, lambda: gridlex.solve("board.txt")),
        (gridlex.InputError, lambda: gridlex.solve("ca/ts", dictionary="fr", language="de")),
        (gridlex.UnmetError, lambda: gridlex.generate(size=2, longest=9)),
        (gridlex.LimitError, lambda: gridlex.generate(size=10**6)),
        (TypeError, lambda: gridlex.solve("ca/ts", minLength=4)),
        (TypeError, lambda: gridlex.solve("ca/ts", format="csv")),
        (TypeError, lambda: gridlex.solve(object())),
        (TypeError, lambda: gridlex.solve_all([BOARD], unknown=1)),
        (TypeError, lambda: gridlex.totals({"easy": BOARD})),
        (TypeError, lambda: gridlex.totals(np.array([list("ca"), list("ts")]))),
        (TypeError, lambda: gridlex.check(None, ["cat"])),
        (TypeError, lambda: gridlex.totals(pd.DataFrame({"board": ["ca/ts"]}))),
    ]:
        with pytest.raises(kind) as raised:
            call()
        assert isinstance(raised.value, gridlex.Error)


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: gridlex.solve(BOARD, on_progress=print), "no use for this builtin_function"),
        (lambda: gridlex.solve(BOARD, top=lambda: 3), "no use for this function"),
        (lambda: gridlex.solve(BOARD, unknown={}), 'no option called "unknown"'),
        (lambda: gridlex.solve(BOARD, top=float("nan")), "NaN"),
        (lambda: gridlex.check(BOARD, ["sine", print]), "no use for this builtin_function"),
        (lambda: gridlex.solve(BOARD, progress=True), "`progress` must be a function"),
        (lambda: gridlex.totals([BOARD], progress="bar"), "`progress` must be a function"),
        (lambda: gridlex.Dictionary.open(dictionary="fr"), 'no option called "dictionary"'),
        (lambda: gridlex.Dictionary.open().check("et", dictionary="fr"), 'called "dictionary"'),
        (lambda: gridlex.puzzles(["frog"], format="pdf"), 'no option called "format"'),
    ],
)
def test_no_option_is_ignored(call, message):
    with pytest.raises(gridlex.ArgumentError, match=message):
        call()


def test_rows_of_one_board_are_told_as_such_in_any_form():
    for rows in ("cat\ndog\nhen\n", b"cat\ndog\nhen\n", ["cat", "dog", "hen"]):
        with pytest.raises(gridlex.InputError, match="look like rows"):
            gridlex.totals(rows)


def test_an_empty_list_leaves_the_default():
    assert gridlex.solve("ca/ts", directions=[], part=[]) == gridlex.solve("ca/ts")
    assert list(gridlex.generate(seed=1, avoid=[], include=[])) == list(gridlex.generate(seed=1))


def test_a_warning_points_at_the_callers_line():
    with pytest.warns(gridlex.GridlexWarning, match="My puzzle") as caught:
        gridlex.solve("My puzzle:\nca\nts")
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    "function, first",
    [
        (gridlex.solve, ["ca/ts"]),
        (gridlex.totals, [["ca/ts"]]),
        (gridlex.check, ["ca/ts", []]),
        (gridlex.tally, ["ca/ts", {}]),
        (gridlex.generate, []),
        (gridlex.key, ["ca/ts"]),
        (gridlex.worksheet, [["cat"]]),
        (gridlex.Dictionary.open, []),
    ],
)
def test_the_typed_keywords_are_those_taken_and_those_described(function, first):
    signature = inspect.signature(function).parameters
    typed = set(getattr(gridlex.options, signature["options"].annotation[7:-1]).__annotations__)
    with pytest.raises(gridlex.ArgumentError) as raised:
        function(*first, unknown=1)
    taken = set(str(raised.value).split("it takes ")[1].split(", "))
    assert typed - taken <= {"dictionary", "language", "progress"}
    assert taken - typed - set(signature) <= {"affixes"}
    assert [name for name in typed if not re.search(rf"\b{name}[:,]", function.__doc__)] == []
