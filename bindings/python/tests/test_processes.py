"""Threads, signals, pickles and forks."""

import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from conftest import BOARD, ROOT

import gridlex

BOARDS = gridlex.read_boards(gridlex.generate(600, seed=1, summary=True))


def in_new_python(script, **streams):
    return subprocess.Popen(
        [sys.executable, "-c", f"import gridlex\n{script}"], text=True, **streams
    )


@pytest.mark.parametrize(
    "endless",
    [
        "gridlex.generate(maximize='score', time_limit=1e6)",
        "gridlex.solve('/'.join(['a?e?i?s?'] * 8), no_limit=True)",
        "gridlex.totals(['?????/?????/?????/?????/?????'] * 100000)",
    ],
)
def test_other_threads_run_meanwhile_and_ctrl_c_stops_it(endless):
    script = f"""
import numpy, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, lambda: print(gridlex.solve("ca/ts").count, flush=True)).start()
try:
    {endless}
except KeyboardInterrupt:
    print("stopped", gridlex.solve("do/gs").count)
"""
    with in_new_python(script, stdout=subprocess.PIPE) as process:
        watchdog = threading.Timer(120, process.kill)
        watchdog.start()
        assert process.stdout.readline() == "9\n"
        process.send_signal(signal.SIGINT)
        assert process.stdout.read() == "stopped 10\n"
        watchdog.cancel()


def test_threads_share_a_dictionary():
    words = gridlex.Dictionary.open("en-common")
    with ThreadPoolExecutor(8) as threads:
        totals = list(threads.map(partial(gridlex.totals, dictionary=words), [BOARDS] * 8))
        counts = list(
            threads.map(lambda board: gridlex.solve(board, dictionary=words).count, BOARDS)
        )
    assert all(one.counts.tolist() == counts for one in totals)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_processes_get_a_dictionary_and_return_results_and_errors(method):
    score = partial(gridlex.totals, dictionary=gridlex.Dictionary.open(["cat", "tea", "eat"]))
    wanted = score(BOARDS).scores.tolist()
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as pool:
        assert pool.submit(score, BOARDS).result(60).scores.tolist() == wanted
        error = pool.submit(score, ["ca/t"]).exception(60)
    assert isinstance(error, gridlex.InputError) and error.location["index"] == 0


def test_a_pickle_needs_no_files_and_keeps_familiar_words():
    Path("house.txt").write_text("tca\n")
    Path("list.txt").write_text("cat\n")
    both = [gridlex.Dictionary.open("en", add="house.txt"), gridlex.Dictionary.open("list.txt")]
    os.remove("house.txt")
    os.remove("list.txt")
    house, own = pickle.loads(pickle.dumps(both))
    assert [house, own] == both and own.name == "list.txt"
    familiar = partial(gridlex.solve, "ca/ts", only="familiar")
    assert familiar(dictionary=house) == familiar(dictionary=both[0])
    assert "tca" in familiar(dictionary=pickle.loads(pickle.dumps(house)))


HOUSE_WORDS = {
    "built-in": set(),
    "house": {"qqx", "cat"},
    "house-accented": {"qqnx"},
    "house-windows-1252": {"qqex"},
    "house-table": {"qqx", "qqy", "qqw"},
    "house-phrase": {"qqx", "qqy"},
}


@pytest.mark.parametrize(
    "name, present, absent",
    [
        ("built-in", "cat", "qqx"),
        ("own", "côte", "cat"),
        ("house", "qqx", "cat"),
        ("house-accented", "qqñx", "qqx"),
        ("house-windows-1252", "qqéx", "qqx"),
        ("house-table", "qqx", "zzx"),
        ("house-phrase", "qqx", "qqzz"),
    ],
)
def test_a_pickle_from_a_release_opens_whole(name, present, absent):
    stored = (ROOT / f"tests/fixtures/stored/python-0.1.1/{name}.pickle").read_bytes()
    words = pickle.loads(stored)
    # A list of one's own is stored whole, and a built-in one by its name.
    if name == "own":
        assert words.fingerprint.encode() in stored
    else:
        changes = set(words) ^ set(gridlex.Dictionary.open("en"))
        assert changes == HOUSE_WORDS[name]
    assert present in words and absent not in words
    assert pickle.loads(pickle.dumps(words)) == words


def test_a_pickle_refuses_a_file_with_its_dictionarys_name():
    stored = pickle.dumps(gridlex.Dictionary.open("nl-common"))
    Path("nl-common").write_text("kat\n")
    with pytest.raises(gridlex.DictionaryError, match="nl-common is not what was pickled"):
        pickle.loads(stored)


def test_an_open_dictionary_outlives_a_copy_over_its_file():
    script = """
import shutil
gridlex.Dictionary.open("en").save("words.glx")
gridlex.Dictionary.open(["cat"]).save("small.glx")
words = gridlex.Dictionary.open("words.glx")
before = gridlex.solve("ca/ts", dictionary="words.glx").count
shutil.copy("small.glx", "words.glx")
assert list(words) == list(gridlex.Dictionary.open("en"))
print(before, gridlex.solve("ca/ts", dictionary="words.glx").count)
"""
    with in_new_python(script, stdout=subprocess.PIPE) as process:
        assert (process.stdout.read(), process.wait()) == ("9 1\n", 0)


def test_results_can_be_pickled():
    found = gridlex.solve(BOARD)
    results = [found, found.words, gridlex.check(BOARD, ["sine"]), gridlex.stats([BOARD])]
    copies = pickle.loads(pickle.dumps(results))
    assert copies == results and len(copies[1].to_pandas()) == found.count
    assert pickle.loads(pickle.dumps(gridlex.key("ca/ts"))).render().startswith(b"%PDF")


def test_only_totals_needs_numpy():
    script = """
import sys
sys.modules["numpy"] = sys.modules["pandas"] = sys.modules["typing_extensions"] = None
assert gridlex.stats(["ca/ts"]).count.max == 9
gridlex.totals(["ca/ts"])
"""
    with in_new_python(script, stderr=subprocess.PIPE) as process:
        assert "pip install numpy" in process.stderr.read()
