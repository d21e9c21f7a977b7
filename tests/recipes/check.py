"""Sets a project up as docs/ci.md says, and runs its pipelines. `tools/check-recipes` runs this."""

import hashlib
import os
import re
import shlex
import shutil
import subprocess
import tarfile
import tempfile
import unittest
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from services import Pipeline, load, run_github, run_gitlab

REPOSITORY = Path(__file__).resolve().parents[2]
VKSCOPE = Path(os.environ["VKSCOPE"])
# The shell would split and expand these, if a recipe let it.
ARCHIVE, WHEEL = "the $HOME 'archive'.tar.gz", "vkscope.whl"


class Case(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        # Each job would spend seconds on unpacking a debug build. `tools/check-install` unpacks the real files.
        self.program = self.folder / "launcher"
        self.program.write_text(f'#!/bin/sh\nexec {shlex.quote(str(VKSCOPE))} "$@"\n')

    def archive(self) -> str:
        with tarfile.open(self.folder / ARCHIVE, "w:gz") as archive:
            archive.add(self.program, "vkscope-1.0.0-x86_64-unknown-linux-gnu/vkscope")
        return str(self.folder / ARCHIVE)

    def wheel_url(self) -> str:
        with zipfile.ZipFile(self.folder / WHEEL, "w") as wheel:
            wheel.write(self.program, "vkscope-1.0.0.data/scripts/vkscope")
        return (self.folder / WHEEL).as_uri()


class Pipelines(Case):
    def setUp(self) -> None:
        super().setUp()
        self.project = self.folder / "project"
        shutil.copytree(REPOSITORY / "captures", self.project / "captures")
        shutil.copytree(REPOSITORY / "recipes", self.project / "ci/vkscope")
        (self.project / ".github/workflows").mkdir(parents=True)
        for name, text in re.findall(r"```yaml\n# (\S+)\n(.*?)```", (REPOSITORY / "docs/ci.md").read_text(), re.DOTALL):
            (self.project / name).write_text(text)

    def pipeline(self, source: str, **variables: str) -> Pipeline:
        return Pipeline(self.project, {"VKSCOPE_SOURCE": source, **variables}, self.folder)

    def drop_tolerance(self) -> None:
        """The baselines are of lavapipe 22.3, so `cube` then fails on the pinned driver."""
        suite = self.project / "captures/suite.toml"
        suite.write_text(re.sub(r"(?m)^tolerance.*", "retries = 0", suite.read_text()))

    def assert_reports(self, pipeline: Pipeline, artifact: str, cube_passes: bool) -> None:
        self.assertEqual(pipeline.passed, {"rendering": [True, cube_passes], "report": [cube_passes]}, pipeline.log)
        [junit], [page] = (list(pipeline.artifacts[artifact].rglob(name)) for name in ["report.xml", "report.html"])
        verdicts = [
            (case.get("name"), case.find("failure") is None) for case in ElementTree.parse(junit).iter("testcase")
        ]
        self.assertEqual(verdicts, [("compute", True), ("cube", cube_passes)])
        self.assertIn("Mesa 26.2.3", page.read_text())

    def test_github_passes(self) -> None:
        run_github(pipeline := self.pipeline(self.archive()))
        self.assert_reports(pipeline, "vkscope-report", cube_passes=True)

    def test_github_fails_and_still_uploads(self) -> None:
        self.drop_tolerance()
        run_github(pipeline := self.pipeline(self.wheel_url()))
        self.assert_reports(pipeline, "vkscope-report", cube_passes=False)

    def test_gitlab_passes(self) -> None:
        run_gitlab(pipeline := self.pipeline(self.wheel_url()))
        self.assert_reports(pipeline, "report", cube_passes=True)

    def test_gitlab_fails_and_still_uploads(self) -> None:
        self.drop_tolerance()
        run_gitlab(pipeline := self.pipeline(self.archive()))
        self.assert_reports(pipeline, "report", cube_passes=False)

    def test_a_shard_without_a_report_fails_the_merge(self) -> None:
        # The filter leaves the second shard empty.
        options = "--filter comp*\n-j 2"
        workflow = self.project / ".github/workflows/rendering.yml"
        more = "\n          options: ${{ vars.VKSCOPE_OPTIONS }}\n          wrapper: ${{ vars.VKSCOPE_WRAPPER }}"
        workflow.write_text(workflow.read_text().replace("suite: captures", f"suite: captures{more}"))
        (self.project / "compiler").touch()
        source, mark = self.archive(), self.folder / "mark"
        for run in [run_github, run_gitlab]:
            run(pipeline := self.pipeline(source, VKSCOPE_OPTIONS=options, VKSCOPE_WRAPPER=f"flock {mark}"))
            self.assertEqual(pipeline.passed, {"rendering": [True, False], "report": [False]}, pipeline.log)
            self.assertIn("the report of shard 2/2", pipeline.log)
            # Only the wrapper makes this file.
            mark.unlink()

    def test_the_linters_find_nothing(self) -> None:
        # actionlint finds a project's own actions by its repository, and does not look at their steps.
        subprocess.run(["git", "init", "--quiet", self.project], check=True)
        shutil.copytree(REPOSITORY / ".github", self.project / ".github", dirs_exist_ok=True)
        subprocess.run([REPOSITORY / "tools/with-checkers", "actionlint"], cwd=self.project, check=True)
        recipes = REPOSITORY / "recipes"
        steps = [step for name in ["test", "merge"] for step in load(recipes / name / "action.yml")["runs"]["steps"]]
        scripts = [step["run"] for step in steps if "run" in step]
        scripts += ["\n".join(job["script"]) for job in load(recipes / "gitlab.yml").values() if "script" in job]
        for script in scripts:
            subprocess.run(["shellcheck", "--shell", "bash", "-"], input=script, text=True, check=True)


class Install(Case):
    def install(self, source: str, code: int = 0, **variables: str) -> str:
        line = [str(REPOSITORY / "recipes/install"), str(self.folder / "tools"), source]
        ran = subprocess.run(line, env={**os.environ, **variables}, capture_output=True, text=True, check=False)
        self.assertEqual(ran.returncode, code, ran.stderr)
        return ran.stderr if code else ran.stdout

    def test_a_checksum_must_match(self) -> None:
        archive = self.archive()
        self.assertIn("checksum", self.install(archive, 2, VKSCOPE_SHA256="0" * 64))
        self.assertFalse((self.folder / "tools/bin/vkscope").exists())
        self.install(archive, VKSCOPE_SHA256=hashlib.sha256(Path(archive).read_bytes()).hexdigest())

    def test_a_bad_source_is_refused(self) -> None:
        for source in ["", "vkscope.zip"]:
            self.assertIn("cannot install vkscope from", self.install(source, 2))
        self.assertIn("there is no file", self.install("missing.whl", 2))

    def test_it_builds_the_commit_that_is_named(self) -> None:
        # A small package stands in for vkscope, which takes minutes. `tools/check-install` builds the real one.
        checkout, cargo = self.folder / "checkout", {"CARGO_TARGET_DIR": str(self.folder / "target")}
        package = checkout / "crates/vkscope"
        (package / "src").mkdir(parents=True)
        (package / "Cargo.toml").write_text('[package]\nname = "vkscope"\nversion = "1.0.0"\nedition = "2024"\n')
        git = ["git", "-C", str(checkout), "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        subprocess.run([*git, "init", "--quiet"], check=True)
        for name in ["first", "second"]:
            (package / "src/main.rs").write_text(f'fn main() {{ print!("{name}") }}')
            for words in [["add", "."], ["commit", "--quiet", "--message", name], ["tag", name]]:
                subprocess.run([*git, *words], check=True)
        url = f"git+{checkout.as_uri()}"
        built = [self.install(source, 0, **cargo) for source in [url, f"{url}#first", str(checkout)]]
        self.assertEqual(built, ["second", "first", "second"])


if __name__ == "__main__":
    unittest.main()
