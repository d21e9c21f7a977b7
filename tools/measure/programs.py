"""The programs that the benchmark records: those in loads/, and the real workloads."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from running import REPOSITORY, VKSCOPE, Failure, Ran, Word, run
from table import note

# Within the folder that `--workloads` names.
WORKLOADS_SCRIPT = "workloads/workloads.sh"
# How often a program runs with no tool, to tell whether a failure under vkscope is its own.
CONTROL_RUNS = 10


class ProgramFailure(Exception):
    """A program failed under vkscope, and fails with no tool too."""


@dataclass
class Program:
    name: str
    command: Sequence[Word] = ()
    launcher: Sequence[Word] = ()
    """A script that runs the program, and takes a tool's command line to put before it."""

    def under(self, *tool: Word) -> list[Word]:
        return [*self.launcher, *tool, *self.command]

    def capture(self, file: str, *options: Word, expected_error: str | None = None) -> Ran:
        """Records the program once. A failure is vkscope's unless the program fails with no tool too."""
        words = self.under(VKSCOPE, "capture", "-o", Path(file).resolve(), *options, "--")
        try:
            return run(*words, expected_error=expected_error)
        except Failure as failure:
            if not self.fails_alone(failure.status):
                raise
            note(f"{self.name} fails with no tool too. Under vkscope: {failure}")
            raise ProgramFailure(f"{self.name} fails with no tool too") from failure

    def fails_alone(self, status: int) -> bool:
        """Whether it fails each time, or at least once with this exit status."""
        failures = 0
        for _ in range(CONTROL_RUNS):
            try:
                run(*self.under())
            except Failure as failure:
                if failure.status == status:
                    return True
                failures += 1
        return failures == CONTROL_RUNS


@cache
def built(load: str) -> Path:
    program = Path(load).resolve()
    run(Path(__file__).with_name("loads") / "build", load, program)
    return program


def manydraws(*options: Word) -> Program:
    return Program("manydraws", [built("manydraws"), *options])


def gamelike(*options: Word) -> Program:
    """It needs `lavapipe_26`, since it marks its frames with VK_EXT_frame_boundary."""
    return Program("gamelike", [built("gamelike"), *options])


def workload(folder: Path, name: str) -> Program:
    return Program(name, launcher=[folder / WORKLOADS_SCRIPT, "run", name])


@contextmanager
def lavapipe_26() -> Iterator[None]:
    """Takes the environment from `tools/with-lavapipe-26`, so that the script's own time is in no figure."""
    before = dict(os.environ)
    variables = run(REPOSITORY / "tools/with-lavapipe-26", "env", "-0").stdout
    for variable in filter(None, variables.split("\0")):
        name, _, value = variable.partition("=")
        os.environ[name] = value
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)
