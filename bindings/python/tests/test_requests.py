"""One table of requests gets the same answers from the program, this package and the npm one."""

import json
import subprocess
from unittest.mock import ANY

import pytest
from conftest import PROGRAM, ROOT

import gridlex

REQUESTS = json.loads((ROOT / "tests/fixtures/requests.json").read_text(encoding="utf-8"))
FLAGS = {"language": "lang", "lone_q": "q", "sheet_language": "sheet-lang"}


def by_program(request):
    arguments = [*request["command"].split(), "--format", request.get("format", "json")]
    arguments += [request["board"]] if "board" in request else []
    arguments += ["--batch", "-"] if "boards" in request else request.get("words", [])
    for name, value in request["options"].items():
        arguments.append("--" + FLAGS.get(name, name.replace("_", "-")))
        arguments += [] if value is True else [str(value)]
    piped = request.get("table", "\n".join(request.get("boards", []))).encode()
    if "rules" in request:
        arguments += ["--rules", "-"]
        piped = request["rules"].encode()
    return subprocess.run([PROGRAM, *arguments], input=piped, capture_output=True, check=False)


def by_package(request):
    if "rules" in request:
        request = {**request, "options": {**request["options"], "rules": request["rules"].encode()}}
    arguments = [request[name] for name in ("board", "boards", "words", "table") if name in request]
    if request["command"].endswith("check"):
        check = gridlex.check if "board" in request else gridlex.Dictionary.open().check
        result = check(*arguments, format=request.get("format"), **request["options"])
        if "format" in request:
            return result.encode()
        # With no board, the program's JSON has no score and no path.
        absent = () if "board" in request else ("score", "path")
        return [{k: v for k, v in row.items() if k not in absent} for row in result.to_dicts()]
    if request["command"] == "find" and request.get("format") in ("csv", "plain"):
        return gridlex.find(*arguments, format=request["format"], **request["options"]).encode()
    if request["command"] == "find" and "format" in request:
        return gridlex.find_key(*arguments, **request["options"]).render(request["format"])
    result = getattr(gridlex, request["command"])(*arguments, **request["options"])
    if "format" in request:
        return result.render(request["format"])
    if request["command"] == "stats":
        # Its histograms are dicts, where JSON has pairs, and it does not repeat what was asked.
        stats = result.to_dict()
        for spread in (stats["count"], stats["score"]):
            spread["histogram"] = [list(pair) for pair in spread["histogram"].items()]
        return [{**stats, "rules": ANY, "dictionary": ANY}]
    are_several = request["command"] in ("generate", "cover")
    return [it.to_dict() for it in (result if are_several else [result])]


@pytest.mark.parametrize("asked", REQUESTS, ids=json.dumps)
def test_the_package_answers_as_the_program_does(asked):
    run = by_program(asked)
    assert (run.returncode == 2) == asked.get("fails", False), run.stderr
    if asked.get("fails"):
        with pytest.raises(gridlex.InputError):
            by_package(asked)
    elif "format" in asked:
        assert by_package(asked) == run.stdout
    else:
        assert by_package(asked) == [json.loads(line) for line in run.stdout.splitlines()]
