import multiprocessing

import pytest
from conftest import ROOT

import gridlex

PICTURE = ROOT / "tests/fixtures/manual/board.png"
BOARD = "pers/latg/sine/ters"


def test_a_picture_is_read_or_taken_for_a_board():
    picture = gridlex.read(PICTURE)
    assert picture.board == [list(row) for row in BOARD.split("/")]
    assert (picture.doubtful, picture.doubt) == ([], None)
    assert gridlex.read(PICTURE.read_bytes(), corners=picture.corners).board == picture.board
    for given in [PICTURE, PICTURE.read_bytes(), picture]:
        assert gridlex.solve(given).to_dict() == gridlex.solve(BOARD).to_dict()


def test_a_doubt_is_a_warning_from_read_and_an_error_elsewhere():
    with pytest.warns(gridlex.GridlexWarning, match="size given"):
        assert gridlex.read(PICTURE, size=(4, 3)).doubt
    with pytest.raises(gridlex.InputError, match="correct this text"):
        gridlex.solve(PICTURE, size=(4, 3))


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork here")
def test_a_forked_process_reads_too():
    picture = gridlex.read(PICTURE)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(gridlex.read, [PICTURE]).get(60) == picture
