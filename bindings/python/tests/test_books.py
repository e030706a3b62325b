import io
from pathlib import Path

import pytest

import gridlex

YEAR = Path(__file__).parents[3] / "tests/fixtures/manual/year.md"


def test_a_book_is_the_same_from_a_file_its_text_and_a_mapping():
    puzzles = gridlex.book_puzzles(YEAR, seed=3, level="hard")
    assert [puzzle.title for puzzle in puzzles][:2] == ["The pond", "The farm"]
    lists = {puzzle.title: [word.text for word in puzzle.words] for puzzle in puzzles}
    as_files = {title: io.StringIO("\n".join(words)) for title, words in lists.items()}
    for given in [[YEAR], YEAR.read_text(), lists, as_files]:
        assert gridlex.book_puzzles(given, seed=3, level="hard") == puzzles


def test_a_book_keeps_its_puzzles_in_every_format(tmp_path):
    book = gridlex.book({"Pond": {"frog": "It hops"}}, clues=True, paper="6x9in", gutter="0.5in")
    assert book.render("svg") == book.render("svg")
    assert b"It hops (4)" in book.render("svg")
    book.save(tmp_path / "pond.pdf")
    assert (tmp_path / "pond.pdf").read_bytes().startswith(b"%PDF-")


def test_one_error_names_every_list_that_fails():
    with pytest.raises(gridlex.UnmetError, match=r'(?s)2 of 3 lists.*"One".*"Three"'):
        gridlex.book({"One": ["dragonfly"], "Two": ["cat"], "Three": ["tadpole"]}, size=5)
