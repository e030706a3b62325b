"""The tests are of the installed package, and of the program that came with it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = Path(sys.executable).parent / "gridlex"
ROOT = Path(__file__).parents[3]
BOARD = "pers/latg/sine/ters"


def printed(command, given=""):
    arguments = [PROGRAM, *command.split(), "--quiet"]
    run = subprocess.run(arguments, input=given.encode(), capture_output=True, check=False)
    assert run.returncode in (0, 1), run.stderr
    return run.stdout


def objects(command, given=""):
    return [json.loads(line) for line in printed(f"{command} --format json", given).splitlines()]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
