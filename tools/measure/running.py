"""Runs programs and measures them."""

import os
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

Word = str | int | Path
REPOSITORY = Path(__file__).resolve().parents[2]
RELEASE = REPOSITORY / os.environ.get("CARGO_TARGET_DIR", "target") / "release"
VKSCOPE = RELEASE / "vkscope"
SEEK = RELEASE / "examples/seek"
PROGRAMS = RELEASE / "examples/programs"


@dataclass
class Ran:
    seconds: float
    cpu_seconds: float
    peak_bytes: int
    stdout: str


class Failure(SystemExit):
    """A command failed. A script that does not catch this ends with the command's error output."""

    def __init__(self, words: Sequence[Word], status: int, errors: str) -> None:
        super().__init__(f"{' '.join(map(str, words))} exited with {status}\n{errors}".rstrip())
        self.status = status
        self.involves_vkscope = VKSCOPE in words or SEEK in words


def run(*words: Word, env: Mapping[str, str] | None = None, expected_error: str | None = None) -> Ran:
    """Runs a command once. Raises `Failure` if it fails, unless its error output has `expected_error`.

    The processor time includes that of the command's children. The peak memory is that of the largest process.
    """
    with tempfile.TemporaryFile("w+", errors="replace") as out, tempfile.TemporaryFile("w+", errors="replace") as err:
        line, environment = [str(word) for word in words], {**os.environ, **(env or {})}
        start = time.perf_counter()
        try:
            child = subprocess.Popen(line, stdin=subprocess.DEVNULL, stdout=out, stderr=err, env=environment)
        except OSError as error:
            raise Failure(words, 127, str(error)) from error
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        stdout, errors = out.read(1 << 20), err.read()
    if child.returncode != 0 and not (expected_error and expected_error in errors):
        # As in a shell, a signal gives 128 and its number. `vkscope test` reports on its standard output.
        code = child.returncode if child.returncode > 0 else 128 - child.returncode
        raise Failure(words, code, stdout[-2000:] + errors)
    return Ran(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024, stdout)


def size_of(path: Path) -> int:
    return sum(file.stat().st_size for file in [path, *path.rglob("*")] if file.is_file())
