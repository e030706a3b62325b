from pathlib import Path

import pytest

import gridlex

PROOF = {
    "size": (2, 3),
    "at_least": 5,
    "dictionary": ["tea", "eat", "seat", "east", "tastes", "set"],
}


def test_each_proved_board_scores_what_the_solver_says():
    boards = gridlex.prove(**PROOF)
    scores = [gridlex.solve(it.board, dictionary=PROOF["dictionary"]).score for it in boards]
    assert scores == [it.score for it in boards] == sorted(scores, reverse=True)
    assert scores and scores[-1] >= 5


def test_a_progress_file_is_a_path_and_serves_one_proof():
    progress = Path("progress")
    first = gridlex.prove(**PROOF, progress_file=progress)
    assert [it.board for it in gridlex.prove(**PROOF, progress_file=progress)] == [
        it.board for it in first
    ]
    with pytest.raises(gridlex.InputError, match="another score"):
        gridlex.prove(**{**PROOF, "at_least": 4}, progress_file=progress)
    with pytest.raises(gridlex.InputError, match="pathlib.Path"):
        gridlex.prove(**PROOF, progress_file="progress")


def test_an_estimate_is_a_call_of_its_own():
    estimate = gridlex.estimate_proof(**PROOF)
    assert (estimate.sampled, estimate.error) == (estimate.parts, 0)
    with pytest.raises(gridlex.InputError, match="estimate_proof"):
        gridlex.prove(**PROOF, estimate=True)


def test_the_size_and_the_score_are_needed():
    with pytest.raises(gridlex.InputError, match="size"):
        gridlex.prove(at_least=9)
    with pytest.raises(gridlex.InputError, match="at_least"):
        gridlex.prove(size=2)
