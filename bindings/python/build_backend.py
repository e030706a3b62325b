"""maturin, with the `gridlex` program, its licences and the options' types added to the wheel.

A script that called into the module would take ten times as long to start as the program does.
"""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

import maturin  # type: ignore[import-untyped]
from maturin import build_sdist, get_requires_for_build_wheel

import write_options

__all__ = ["build_sdist", "build_wheel", "get_requires_for_build_wheel"]

# maturin takes a folder of this name into the wheel.
DATA = Path("gridlex._native.data")
LICENCES = Path("LICENCES.txt")
# It stays after the build, since a type checker needs it to read the source.
OPTIONS = Path("gridlex/options.py")


def build_program(maturin_arguments: list[str]) -> Path:
    """It takes maturin's `--profile=NAME`, if there is one."""
    profile = [word for word in maturin_arguments if word.startswith("--profile=")] or ["--release"]
    # Naming both packages gives each crate the features that maturin's build will.
    # That build then compiles only the module itself.
    command = "cargo build --locked --package gridlex --package gridlex-python --bin gridlex"
    arguments = [*command.split(), *profile, "--message-format=json-render-diagnostics"]
    lines = subprocess.run(arguments, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    return next(Path(path) for line in lines if (path := json.loads(line).get("executable")))


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    if not shutil.which("cargo"):
        raise SystemExit("building gridlex needs Rust, from https://rustup.rs; a wheel does not")
    program = build_program(maturin.get_maturin_pep517_args(config_settings))
    schema = json.loads(subprocess.check_output([program, "python-schema"]))
    OPTIONS.write_text(write_options.module(schema), encoding="utf-8")
    try:
        (DATA / "scripts").mkdir(parents=True, exist_ok=True)
        shutil.copy(program, DATA / "scripts")
        subprocess.run([program, "licences", "--output", LICENCES], check=True)
        return str(maturin.build_wheel(wheel_directory, config_settings, metadata_directory))
    finally:
        shutil.rmtree(DATA, ignore_errors=True)
        LICENCES.unlink(missing_ok=True)
