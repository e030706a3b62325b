"""Prints the notices of the crates that are compiled into the program and the packages.

python3 licences/crates.py > licences/crates.txt
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

NOTICE_FILES = ("licen", "copying", "copyright", "notice")


def cargo(arguments: str) -> str:
    command = ["cargo", *arguments.split(), "--locked", "--all-features"]
    return subprocess.check_output(command, cwd=Path(__file__).parent, encoding="utf-8")


def compiled_in() -> set[str]:
    """Names and versions, on any system. Macros and build scripts leave no code of their own."""
    tree = cargo(
        "tree --workspace --exclude gridlex-fuzz --target all --edges normal,no-proc-macro"
        " --prefix none"
    )
    return {" ".join(line.split()[:2]) for line in tree.splitlines()}


def notices(folder: Path, licence: str) -> list[str]:
    """Where a crate offers MIT as one choice, that is the one taken."""
    files = sorted(
        path
        for path in folder.iterdir()
        if path.is_file() and path.name.lower().startswith(NOTICE_FILES)
    )
    if any("MIT" in path.name.upper() for path in files):
        files = [path for path in files if "APACHE" not in path.name.upper()]
    texts = [path.read_text(encoding="utf-8").strip() for path in files]
    return texts or [f"Under {licence}, with no notice of its own."]


def main() -> None:
    wanted = compiled_in()
    crates: dict[str, set[str]] = defaultdict(set)
    for package in json.loads(cargo("metadata --format-version 1"))["packages"]:
        if package["source"] and f"{package['name']} v{package['version']}" in wanted:
            for text in notices(Path(package["manifest_path"]).parent, package["license"]):
                crates[text].add(package["name"])
    rule = "-" * 78
    for names, text in sorted((sorted(names), text) for text, names in crates.items()):
        sys.stdout.buffer.write(f"{rule}\n{', '.join(names)}\n{rule}\n\n{text}\n\n".encode())


if __name__ == "__main__":
    main()
