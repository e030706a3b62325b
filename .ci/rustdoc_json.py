"""A workspace's library as one file of rustdoc's JSON.

cargo-semver-checks reads one crate, and takes an item re-exported from another to be missing. So
the workspace's other crates are merged into `gridlex`, as if they were its private modules.
"""

import itertools
import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# The flags that cargo-semver-checks would use. They are unstable, which RUSTC_BOOTSTRAP allows.
FLAGS = (
    "-Z unstable-options --output-format=json --document-private-items --document-hidden-items"
    " --cap-lints=allow"
)
# The fields that hold the ID of an item, or several.
ID_FIELDS = {"id", "items", "impls", "implementations", "variants", "fields", "tuple"}


def packages(source: Path) -> dict[str, Json]:
    """The workspace's default members, by name."""
    command = ["cargo", "metadata", "--no-deps", "--format-version=1"]
    metadata = json.loads(subprocess.check_output(command, cwd=source))
    members = metadata["workspace_default_members"]
    return {each["name"]: each for each in metadata["packages"] if each["id"] in members}


def document(source: Path, features: str, target: Path) -> Json:
    """`features` is one of Cargo's options. Every version shares the dependencies in `target`."""
    environment = os.environ | {"CARGO_TARGET_DIR": str(target), "RUSTC_BOOTSTRAP": "1"}
    environment["RUSTDOCFLAGS"] = FLAGS
    names = list(packages(source))
    shutil.rmtree(target / "doc", ignore_errors=True)
    # Cargo could take another version's build of a member for this one's.
    clean = ["clean", *(f"--package={name}" for name in names)]
    for command in [clean, ["doc", "--lib", "--no-deps", features]]:
        arguments = ["cargo", *command, "--locked", "--quiet"]
        subprocess.run(arguments, check=True, cwd=source, env=environment)
    files = {name: target / "doc" / f"{name.replace('-', '_')}.json" for name in names}
    crates = {name: read(file) for name, file in files.items()}
    library: Json = crates.pop("gridlex")
    for crate in crates.values():
        merge(library, crate)
    return library


def read(file: Path) -> Json:
    """Leaves out blanket impls, such as `Into`, which are most of the file and are not ours."""
    crate: Json = json.loads(file.read_bytes())
    index = crate["index"]
    impls = (item for item in index.values() if "impl" in item["inner"])
    blanket = {item["id"] for item in impls if item["inner"]["impl"]["blanket_impl"]}
    crate["index"] = {key: item for key, item in index.items() if item["id"] not in blanket}
    for item in crate["index"].values():
        for kind in {"enum", "struct", "union"}.intersection(item["inner"]):
            inner = item["inner"][kind]
            inner["impls"] = [impl for impl in inner["impls"] if impl not in blanket]
    return crate


def merge(library: Json, crate: Json) -> None:
    """Adds the items of `crate` to `library`. Each numbers its own, so they are matched by path."""
    known = {(*item["path"], item["kind"]): int(old) for old, item in library["paths"].items()}
    new_ids = {
        int(old): known[path]
        for old, item in crate["paths"].items()
        if (path := (*item["path"], item["kind"])) in known
    }
    unused_ids = itertools.count(max(map(int, [*library["index"], *library["paths"]])) + 1)

    def renumbered(value: Any, is_id: bool) -> Any:
        if isinstance(value, list):
            return [renumbered(element, is_id) for element in value]
        if isinstance(value, dict):
            return {key: renumbered(field, key in ID_FIELDS) for key, field in value.items()}
        if is_id and isinstance(value, int):
            return new_ids.setdefault(value, next(unused_ids))
        return value

    for table in ["index", "paths"]:
        for old, item in crate[table].items():
            new = str(renumbered(int(old), is_id=True))
            # Crate 0 is the one that the file describes.
            if item["crate_id"] == 0 or new not in library[table]:
                library[table][new] = renumbered(item, is_id=False)
