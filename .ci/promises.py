"""Fails if something that a release promised has changed, unless CHANGELOG.md names the break.

usage: promises.py files | api

A break is named in backticks, in the first sentence of an item under "### Breaking changes", in a
section above that of the release. docs/architecture.md has examples.
"""

import functools
import json
import re
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path

import rustdoc_json

RELEASES = ["5b03ab2", "937cdec"]
GOLDEN = "tests/golden"
STORED = ["tests/fixtures/format-*", "tests/fixtures/stored", ":!*.md"]
API_TARGET = Path("target/semver").absolute()

# The status of cargo-semver-checks when it has run to its end and found breaks.
FOUND_BREAKS = 100
# A finding starts with some of these words, and then the item.
KINDS = (
    "associated|constant|enum|feature|field|function|macro|method|mod|proc|static|struct|"
    "supertrait|trait|type|union|variant"
)


def git(*arguments: str) -> str:
    run = subprocess.run(["git", *arguments], check=True, stdout=subprocess.PIPE, encoding="utf-8")
    return run.stdout


def named_breaks(changelog: str, release: str) -> list[str]:
    """What the changelog names as broken since the release."""
    heading = re.search(rf"^## .*\b{release}\b", changelog, re.MULTILINE)
    if not heading:
        raise SystemExit(f"CHANGELOG.md has no heading such as '## VERSION ({release})'; add it")
    names: list[str] = []
    for section in re.split(r"^(?=#{1,3} )", changelog[: heading.start()], flags=re.MULTILINE):
        if section.startswith("### Breaking changes\n"):
            for item in re.findall(r"^[-*] (.*(?:\n  .*)*)", section, re.MULTILINE):
                names += first_sentences_names(" ".join(item.split()))
    return names


def first_sentences_names(item: str) -> Iterator[str]:
    for token in re.finditer(r"`([^`]+)`|\.\**(?= |$)", item):
        if token[1] is None:
            return
        yield token[1]


def golden_cases(transcript: str) -> set[str]:
    """Each command, with its output."""
    cases = re.split(r"^\$ gridlex ", transcript, flags=re.MULTILINE)
    return {case.rstrip("\n") for case in cases if case}


def names_command(name: str, command: str) -> bool:
    """A name is a subcommand and some of its arguments. A subcommand alone would cover too much."""
    subcommand, *arguments = name.removeprefix("gridlex ").split()
    words = command.split()
    if subcommand != words[0] or not (arguments or len(words) == 1):
        return False
    # An option and its value count only together.
    parts = re.split(r" (?=--?[a-z])", " ".join(arguments))
    return all(f" {part} " in f"{command} " for part in parts if part)


def golden_breaks(release: str, names: list[str]) -> Iterator[str]:
    """New files and new cases are welcome."""
    for path in git("ls-tree", "-r", "--name-only", release, GOLDEN).splitlines():
        released = golden_cases(git("show", f"{release}:{path}"))
        present = golden_cases(Path(path).read_text("utf-8")) if Path(path).exists() else set()
        for case in sorted(released - present):
            command = case.splitlines()[0]
            if not any(names_command(name, command) for name in names):
                yield f"{path}: the output of `{command}` is not as in the release {release}"


def stored_breaks() -> Iterator[str]:
    """A fixture is often added after its release, so each is held to its first commit."""
    options = ["--reverse", "--diff-filter=A", "--no-renames", "--raw", "--no-abbrev", "--format="]
    first_blobs: dict[str, str] = {}
    for line in git("-c", "core.quotePath=false", "log", *options, "--", *STORED).splitlines():
        fields, path = line.split("\t")
        first_blobs.setdefault(path, fields.split()[3])
    for path, blob in first_blobs.items():
        if not Path(path).exists() or git("hash-object", path).strip() != blob:
            yield f"{path}: users have stored such files, so this must stay as first committed"


def item_path(name: str) -> list[str]:
    """The same for every way to write an item: `gridlex::report::Format::Csv` or `Format.Csv`."""
    path = re.findall(r"[\w-]+", name.partition("(")[0])
    capitalised = [index for index, part in enumerate(path) if part[0].isupper()]
    if capitalised:
        return path[capitalised[0] :]
    return path[1:] if path[:1] == ["gridlex"] else path


def broken_item(finding: str) -> str:
    """The item that a line of cargo-semver-checks is about."""
    subject = re.sub(rf"^(?:(?:{KINDS}|Enum|Struct|Union) )*", "", finding)
    if member := re.match(rf"(\w+) (?:of|in) (?:{KINDS}) (\S+)", subject):
        return "::".join(item_path(f"{member[2]}::{member[1]}"))
    return "::".join(item_path(subject.split()[0]))


def findings(report: str) -> list[str]:
    failure = r"^--- failure .*?^Failed in:\n((?:  [^\n]*\n?)+)"
    lists = re.findall(failure, report, re.MULTILINE | re.DOTALL)
    return [line.strip() for lines in lists for line in lines.splitlines()]


def unnamed_findings(report: str, names: list[str]) -> Iterator[str]:
    lines = findings(report)
    if not lines:
        yield "cargo-semver-checks found breaks, in a report that cannot be read"
    named_items = {"::".join(item_path(name)) for name in names}
    for line in lines:
        if broken_item(line) not in named_items:
            yield f"`{broken_item(line)}`: {line}"


def enabled(features: dict[str, list[str]], name: str) -> set[str]:
    """A feature, and the crate's other features that it turns on."""
    others = (enabled(features, other) for other in features[name] if other in features)
    return {name}.union(*others)


def feature_breaks(released: dict[str, list[str]], present: dict[str, list[str]]) -> Iterator[str]:
    for name in released:
        if name not in present or not enabled(released, name) <= enabled(present, name):
            yield name


@functools.cache
def api_file(source: Path, features: str) -> Path:
    """A release's file is kept for later runs, until the compiler or the merging changes."""
    tools = subprocess.check_output(["rustc", "-V"]) + Path(rustdoc_json.__file__).read_bytes()
    file = API_TARGET / f"{source.name}{features}-{zlib.crc32(tools):x}.json"
    if source == Path.cwd() or not file.exists():
        api = rustdoc_json.document(source, features, API_TARGET)
        file.write_text(json.dumps(api), "utf-8")
    return file


def api_faults(old: Path, new: Path, names: list[str]) -> Iterator[str]:
    """Compares two source trees."""
    manifests = [rustdoc_json.packages(source)["gridlex"] for source in [old, new]]
    for name in feature_breaks(manifests[0]["features"], manifests[1]["features"]):
        if name not in names:
            yield f"`{name}`: this feature is gone, or turns on less"
    # No version number allows a break.
    command = ["cargo-semver-checks", "semver-checks", "--color=never", "--release-type=minor"]
    for features in ["--all-features", "--no-default-features"]:
        baseline = f"--baseline-rustdoc={api_file(old, features)}"
        arguments = [*command, baseline, f"--current-rustdoc={api_file(new, features)}"]
        run = subprocess.run(arguments, check=False, stdout=subprocess.PIPE, encoding="utf-8")
        print(run.stdout, flush=True)
        if run.returncode == FOUND_BREAKS:
            yield from unnamed_findings(run.stdout, names)
        else:
            run.check_returncode()


def api_breaks(release: str, names: list[str]) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, release)
        git("archive", f"--prefix={release}/", f"--output={source}.tar", release)
        subprocess.run(["tar", "-xf", f"{source}.tar", "-C", folder], check=True)
        for fault in api_faults(source, Path.cwd(), names):
            yield f"since the release {release}, {fault}"


def main(part: str) -> int:
    changelog = Path("CHANGELOG.md").read_text("utf-8")
    find_breaks = {"files": golden_breaks, "api": api_breaks}[part]
    breaks: list[str] = []
    for release in RELEASES:
        breaks += find_breaks(release, named_breaks(changelog, release))
    if breaks:
        breaks.append("Undo each, or name it in CHANGELOG.md under '### Breaking changes'.")
    if part == "files":
        breaks += stored_breaks()
    for line in dict.fromkeys(breaks):
        print(line, file=sys.stderr)
    return 1 if breaks else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
