"""Word searches and Strands, in Python's forms."""

import io
import pickle
from pathlib import Path

import pytest
from conftest import printed

import gridlex

POND = "Pond life\n\nF R O G\nN E X T\nH I Y A\n\nFrog, newt\n"


def test_a_word_search_has_typed_results():
    found = gridlex.find(POND)
    assert found.words == [gridlex.FoundWord("frog", "Frog", [[(0, 0), (0, 1), (0, 2), (0, 3)]])]
    path = [(1, 0), (1, 1), (1, 2), (1, 3)]
    assert found.near_misses == [gridlex.NearMiss("newt", "newt", path, (1, 2), "x", "w")]
    assert found.leftover_cells[:4] == path
    assert repr(found) == "Found(missing=['newt'], leftover='nexthiya', title='Pond life')"
    assert list(found.to_pandas()["text"]) == ["Frog"]
    assert pickle.loads(pickle.dumps(found)) == found


def test_every_form_of_puzzle_and_of_bank():
    Path("pond.txt").write_text(POND, encoding="utf-16")
    wanted = gridlex.find(POND)
    for puzzle in (Path("pond.txt"), POND.encode(), io.StringIO(POND)):
        assert gridlex.find(puzzle) == wanted
    clues = {"Frog": "It hops", "newt": "It swims"}
    for bank in (["Frog", "newt"], iter(clues), clues, "Frog, newt", b"Frog\nnewt\n"):
        for_rows = gridlex.find(wanted, bank)
        assert (for_rows.words, for_rows.missing) == (wanted.words, wanted.missing)


def test_a_puzzle_that_was_made_here_is_solved():
    [puzzle] = gridlex.puzzles(["frog", "lily pad", "heron"], seed=3)
    found = gridlex.find(puzzle, [word.text for word in puzzle.words])
    assert {it.text: it.paths for it in found.words} == {it.text: [it.path] for it in puzzle.words}


def test_the_key_of_a_word_search():
    key = gridlex.find_key(io.StringIO("frog\ntoad\n"), iter(["frog", "toad"]))
    key.save("key.pdf")
    assert Path("key.pdf").read_bytes().startswith(b"%PDF")
    assert key._repr_svg_().encode() == printed("find frog/toad frog toad --format svg")
    with pytest.warns(gridlex.GridlexWarning, match="newt"):
        gridlex.find_key(POND)
    with pytest.raises(gridlex.ArgumentError, match="find_key"):
        gridlex.find(POND, format="pdf")


def test_a_cover_has_typed_results_that_can_be_given_back():
    own = ["frog", "toad", "road", "fort"]
    [only] = gridlex.cover("frog/toad", dictionary=own, top=5)
    assert only.words[0] == gridlex.CoverWord("frog", "frog", [(0, 0), (0, 1), (0, 2), (0, 3)])
    assert only.complete
    assert list(only.to_pandas()["word"]) == ["frog", "toad"]
    assert gridlex.cover(only, dictionary=["toad"], include=only.words[:1]) == [only]
    assert gridlex.cover("frog/toad", dictionary=["frog", "road"]) == []


def test_an_included_word_that_is_not_on_the_board_names_its_keyword():
    with pytest.raises(gridlex.InputError, match="newt") as raised:
        gridlex.cover("frog/toad", include=["newt"])
    assert "include" in raised.value.settings
