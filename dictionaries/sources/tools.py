"""Fetching registry packages, and running gridlex."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

DICTIONARIES = Path(__file__).resolve().parent.parent
CACHE = DICTIONARIES.parent / "target" / "packages"


def run(*command: str | Path, folder: Path = DICTIONARIES, stdin: str = "", status: int = 0) -> str:
    """The output of a command that succeeds, or that ends with `status`."""
    done = subprocess.run(
        command, cwd=folder, input=stdin, stdout=subprocess.PIPE, encoding="utf-8", check=False
    )
    if done.returncode != status:
        done.check_returncode()
    return done.stdout


def gridlex(*arguments: str | Path, stdin: str = "", status: int = 0) -> str:
    """Runs the program that GRIDLEX names, or else this checkout's."""
    program = os.environ.get("GRIDLEX")
    cargo = ["cargo", "run", "--package", "gridlex", "--release", "--quiet", "--"]
    start = [program] if program else cargo
    return run(*start, *arguments, "--quiet", stdin=stdin, status=status)


def languages_with(file: str) -> list[str]:
    """The codes of the languages whose folders have this file."""
    return sorted(path.parent.name for path in DICTIONARIES.glob(f"*/{file}"))


def lines(words: set[str]) -> str:
    return "".join(f"{word}\n" for word in sorted(words))


def package(registry: str, name: str, version: str) -> Path:
    """The folder in which a package of npm, PyPI or Debian lies unpacked."""
    folder = CACHE / f"{name}-{version}"
    if folder.exists():
        return folder
    CACHE.mkdir(parents=True, exist_ok=True)
    download = {
        "npm": ["npm", "pack", "--silent", f"{name}@{version}"],
        "pypi": ["pip", "download", "--quiet", "--no-deps", f"{name}=={version}"],
        "debian": ["apt-get", "download", "-qq", f"{name}={version}"],
    }
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        run(*download[registry], folder=Path(scratch))
        [archive] = Path(scratch).iterdir()
        unpacked = Path(scratch) / "unpacked"
        if registry == "debian":
            run("dpkg-deb", "--extract", archive, unpacked)
        else:
            shutil.unpack_archive(archive, unpacked, "zip" if registry == "pypi" else "gztar")
        (unpacked / "package" if registry == "npm" else unpacked).rename(folder)
    return folder


def entries(language: str, file: str) -> list[str]:
    """What a file in a language's folder lists, with spaces between, and # before a comment."""
    text = (DICTIONARIES / language / file).read_text(encoding="utf-8")
    return [entry for line in text.splitlines() for entry in line.partition("#")[0].split()]


def additions(language: str) -> set[str]:
    """The forms of the words in additions.txt.

    A heading lists the endings of the words below it, first the one that they are written with.
    A - is no ending. So `[o a os as] chido` gives four forms, and `[- s] app` two.
    """
    text = " ".join(entries(language, "additions.txt"))
    forms = set()
    for heading, words in re.findall(r"\[(.+?)\]([^\[]*)", text):
        endings = [ending.strip("-") for ending in heading.split()]
        stems = [word.removesuffix(endings[0]) for word in words.split()]
        forms |= {stem + ending for stem in stems for ending in endings}
    return forms


def corrected(words: set[str], language: str) -> set[str]:
    """Applies additions.txt, and corrections.txt, in which -word removes a spelling and +word adds one."""
    changes = entries(language, "corrections.txt")
    removed, added = ({entry[1:] for entry in changes if entry[0] == sign} for sign in "-+")
    return (words | additions(language)) - removed | added
