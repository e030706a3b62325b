"""The release guard accepts the breaks that the changelog names, and no others."""

import contextlib
import io
import os
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import promises
from promises import git

GOLDEN = """\
$ gridlex generate --seed 1 --count 2
ab/cd

$ gridlex generate --seed 2 --count 1 --family-safe
ef/gh
"""

REPORT = """
--- failure inherent_method_missing: pub method removed or renamed ---

Description:
A publicly-visible method or associated fn is no longer available under its prior name.

Failed in:
  TextReader::note, previously in file /old/src/text/reader/mod.rs:139

--- failure struct_pub_field_missing: pub struct's pub field removed or renamed ---

Failed in:
  field fold of struct ListOptions, previously in file /old/src/options.rs:9
  function gridlex::report::stats, previously in file /old/src/report/mod.rs:20
  variant Setting:Fold in /new/src/message/setting.rs:12
  type Board is no longer Send, in /new/src/board/mod.rs:30
"""
REPORTED = ["TextReader::note", "ListOptions::fold", "report::stats", "Setting::Fold", "Board"]


class Files(unittest.TestCase):
    """Each test has a repository of its own, with one release."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        git("init", "--quiet")
        self.golden = Path("tests/golden/generate.txt")
        self.commit(self.golden, GOLDEN)
        self.release = git("rev-parse", "--short", "HEAD").strip()

    def commit(self, path: Path, text: str) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        git("add", str(path))
        git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-qm", "Add")

    def passes(self, unreleased: str = "", released: str = "") -> bool:
        changelog = f"## Unreleased\n\n{unreleased}\n\n## 1.0 ({self.release})\n\n{released}\n"
        Path("CHANGELOG.md").write_text(changelog)
        only_release = mock.patch("promises.RELEASES", [self.release])
        with only_release, contextlib.redirect_stderr(io.StringIO()):
            return promises.main("files") == 0

    def test_new_cases_are_welcome(self) -> None:
        self.golden.write_text(f"{GOLDEN}\n$ gridlex solve ca/ts\ncat\n")
        self.assertTrue(self.passes())

    def test_a_named_break_passes_and_another_beside_it_fails(self) -> None:
        named = "### Breaking changes\n\n- With a seed,\n  `generate --family-safe` differs."
        self.golden.write_text(GOLDEN.replace("ef/gh", "zz/zz"))
        self.assertTrue(self.passes(named))
        self.golden.write_text(GOLDEN.replace("ef/gh", "zz/zz").replace("ab/cd", "ab/cd\nyy/yy"))
        self.assertFalse(self.passes(named))

    def test_a_mention_is_not_a_name(self) -> None:
        self.golden.write_text(GOLDEN.replace("ef/gh", "zz/zz"))
        for text in [
            "",
            "### Added\n\n- `generate --family-safe` is quicker.",
            "### Breaking changes\n\n- `generate` and `--family-safe` differ.",
            "### Breaking changes\n\n- `key --family-safe` differs. Use `generate --family-safe`.",
            "### Breaking changes\n\n- `generate --seed 1` differs.",
        ]:
            self.assertFalse(self.passes(text), text)
        self.assertFalse(self.passes(released="### Breaking changes\n\n- `generate --seed 2`."))

    def test_a_deleted_golden_file_fails(self) -> None:
        self.golden.unlink()
        self.assertFalse(self.passes())

    def test_a_stored_file_is_never_excused(self) -> None:
        for path in map(Path, ["tests/fixtures/format-3.glx", "tests/fixtures/stored/a/b.json"]):
            self.commit(path, "first")
            self.assertTrue(self.passes())
            self.commit(path, "second")
            self.assertFalse(self.passes(f"### Breaking changes\n\n- `{path}` differs."))
            path.unlink()
            self.assertFalse(self.passes())
            path.write_text("first")


class Api(unittest.TestCase):
    def unnamed(self, names: list[str]) -> list[str]:
        return [fault.split("`")[1] for fault in promises.unnamed_findings(REPORT, names)]

    def test_each_finding_needs_its_own_name(self) -> None:
        self.assertEqual(self.unnamed([]), REPORTED)
        for name in REPORTED:
            self.assertEqual(self.unnamed([other for other in REPORTED if other != name]), [name])

    def test_a_name_may_have_its_crate_and_brackets(self) -> None:
        self.assertEqual(self.unnamed(["gridlex::TextReader::note()", *REPORTED[1:]]), [])

    def test_a_type_or_a_member_alone_does_not_name_the_member(self) -> None:
        self.assertEqual(self.unnamed(["TextReader", "note", "report", "Board::new"]), REPORTED)

    def test_a_feature_must_stay_and_turn_on_what_it_did(self) -> None:
        released = {"default": ["cli"], "cli": ["pdf", "dep:clap"], "pdf": [], "old": []}
        present = {"default": ["cli", "pdf"], "cli": [], "pdf": ["print/pdf"], "new": []}
        self.assertEqual(list(promises.feature_breaks(released, present)), ["cli", "old"])

    def test_a_report_that_cannot_be_read_fails(self) -> None:
        self.assertEqual(len(list(promises.unnamed_findings("1 check failed", REPORTED))), 1)


if __name__ == "__main__":
    unittest.main()
