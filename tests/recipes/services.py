"""As much of GitHub Actions and GitLab CI as the recipes use. Anything else in their files is an error.

Each job has a fresh copy of the project, so results pass between jobs only as artifacts.
"""

import fnmatch
import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

Strings = dict[str, str]
EXPRESSION = re.compile(r"\$\{\{ (.*?) \}\}")


def load(path: Path) -> Any:
    return yaml.load(path.read_text(), yaml.BaseLoader)


def allow_keys(table: dict[str, Any], keys: str) -> None:
    assert set(table) <= set(keys.split()), f"the test does not know {set(table) - set(keys.split())}"


@dataclass
class Pipeline:
    project: Path
    variables: Strings
    folder: Path
    # For each job, whether each of its runs passed.
    passed: dict[str, list[bool]] = field(default_factory=dict)
    artifacts: dict[str, Path] = field(default_factory=dict)
    log: str = ""

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def check_out(self) -> Path:
        return shutil.copytree(self.project, self.new_folder() / "the checkout")

    def shell(self, script: str, checkout: Path, variables: Strings) -> bool:
        environment = {**os.environ, "TMPDIR": str(self.folder), **variables}
        line = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script]
        ran = subprocess.run(
            line, cwd=checkout, env=environment, capture_output=True, text=True, timeout=300, check=False
        )
        self.log += ran.stdout + ran.stderr
        return ran.returncode == 0

    def needs_passed(self, needs: str | list[str]) -> bool:
        return all(all(self.passed[name]) for name in ([needs] if isinstance(needs, str) else needs))


def expand(text: str, context: Strings) -> str:
    return EXPRESSION.sub(lambda found: context[found[1]], text)


def holds(condition: str | None, all_passed: bool, context: Strings) -> bool:
    """Without a status function, GitHub adds `success()`."""
    terms = EXPRESSION.sub(r"\1", condition).split(" && ") if condition else []
    values = [context.get(term) for term in terms if term != "!cancelled()"]
    return all(values) and (all_passed or "!cancelled()" in terms)


class GitHubJob:
    def __init__(self, pipeline: Pipeline) -> None:
        self.pipeline, self.passed = pipeline, True
        self.checkout, self.temporary = pipeline.new_folder(), pipeline.new_folder()
        self.path = self.temporary / "path"
        self.path.touch()

    def run_steps(self, steps: list[Any], context: Strings, action: Path | None = None) -> None:
        for step in steps:
            allow_keys(step, "name id if uses with shell env run")
            if not holds(step.get("if"), self.passed, context):
                continue
            if "run" in step:
                self.run_script(step, context, action)
            else:
                self.use(step["uses"], {key: expand(value, context) for key, value in step.get("with", {}).items()})

    def run_script(self, step: Any, context: Strings, action: Path | None) -> None:
        assert step["shell"] == "bash"
        assert "${{" not in step["run"], "an input must reach the shell through `env`"
        output = self.pipeline.new_folder() / "output"
        output.touch()
        variables = {key: expand(value, context) for key, value in step.get("env", {}).items()} | {
            "GITHUB_ACTION_PATH": str(action),
            "GITHUB_OUTPUT": str(output),
            "GITHUB_PATH": str(self.path),
            "RUNNER_TEMP": str(self.temporary),
            "PATH": ":".join([*reversed(self.path.read_text().splitlines()), os.environ["PATH"]]),
        }
        self.passed &= self.pipeline.shell(step["run"], self.checkout, variables)
        for key, value in (line.split("=", 1) for line in output.read_text().splitlines()):
            context[f"steps.{step['id']}.outputs.{key}"] = value

    def use(self, name: str, given: Strings) -> None:
        match name.split("@")[0]:
            case "actions/checkout":
                self.checkout = self.pipeline.check_out()
            case "mamba-org/setup-micromamba":
                assert shutil.which("micromamba")
            case "actions/upload-artifact":
                path = self.checkout / given["path"]
                if files := [file for file in [path, *path.glob("*")] if file.is_file()]:
                    folder = self.pipeline.artifacts[given["name"]] = self.pipeline.new_folder()
                    for file in files:
                        shutil.copy(file, folder)
            case "actions/download-artifact":
                assert given["merge-multiple"] == "true"
                for artifact in fnmatch.filter(self.pipeline.artifacts, given["pattern"]):
                    shutil.copytree(self.pipeline.artifacts[artifact], given["path"], dirs_exist_ok=True)
            case _:
                action = load(self.checkout / name / "action.yml")
                inputs = {key: about["default"] for key, about in action["inputs"].items() if "default" in about}
                context = {f"inputs.{key}": value for key, value in (inputs | given).items()}
                self.run_steps(action["runs"]["steps"], context, self.checkout / name)


def run_github(pipeline: Pipeline) -> None:
    context = {f"vars.{key}": value for key, value in pipeline.variables.items()}
    for name, job in load(pipeline.project / ".github/workflows/rendering.yml")["jobs"].items():
        allow_keys(job, "runs-on strategy needs if steps")
        runs = pipeline.passed[name] = []
        strategy = job.get("strategy", {})
        for shard in strategy.get("matrix", {}).get("shard", [""]):
            is_cancelled = strategy.get("fail-fast") != "false" and not all(runs)
            if not is_cancelled and holds(job.get("if"), pipeline.needs_passed(job.get("needs", [])), context):
                run = GitHubJob(pipeline)
                run.run_steps(job["steps"], context | {"matrix.shard": shard})
                runs.append(run.passed)


def run_gitlab(pipeline: Pipeline) -> None:
    tables = load(pipeline.project / ".gitlab-ci.yml")
    for included in tables.pop("include"):
        tables = load(pipeline.project / included["local"]) | tables
    variables = tables.pop("variables") | pipeline.variables

    for name in [name for name in tables if not name.startswith(".")]:
        job = dict(tables[name])
        while "extends" in job:
            job = tables[job.pop("extends")] | job
        allow_keys(job, "image parallel needs when script artifacts")
        runs = pipeline.passed[name] = []
        if job.get("when") != "always" and not pipeline.needs_passed(job.get("needs", [])):
            continue
        for index in range(1, int(job.get("parallel", 1)) + 1):
            checkout = pipeline.check_out()
            for artifact, folder in pipeline.artifacts.items():
                if artifact.split()[0] in job.get("needs", []):
                    shutil.copytree(folder, checkout, dirs_exist_ok=True)
            node = {"CI_NODE_INDEX": str(index), "CI_NODE_TOTAL": job["parallel"]} if "parallel" in job else {}
            runs.append(pipeline.shell("\n".join(job["script"]), checkout, variables | node))
            if runs[-1] or job["artifacts"].get("when") == "always":
                folder = pipeline.artifacts[f"{name} {index}" if node else name] = pipeline.new_folder()
                for path in job["artifacts"]["paths"]:
                    if (checkout / path).exists():
                        shutil.copytree(checkout / path, folder / path)
