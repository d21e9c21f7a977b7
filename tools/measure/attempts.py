"""Runs a command that may fail, crash or hang, and tells how it went."""

import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from running import Word


@dataclass
class Attempt:
    code: int | None
    """None if it ran out of time. As in a shell, a signal gives 128 and its number."""
    seconds: float
    stdout: str
    stderr: str

    def cause(self) -> str:
        """One line that says what went wrong."""
        if self.code is None:
            return f"no end after {self.seconds:.0f} s"
        lines = (self.stderr + self.stdout).splitlines()
        telling = [line for line in lines if line.startswith(("error:", "difference:", "validation:", "thread "))]
        return f"exit {self.code}: {next(iter(telling or lines[-1:]), '')[:300]}"


def attempt(words: Sequence[Word], folder: Path, limit: float) -> Attempt:
    """Runs it in `folder`. Whatever it started ends with it."""
    with tempfile.TemporaryFile("w+", errors="replace") as out, tempfile.TemporaryFile("w+", errors="replace") as err:
        start = time.perf_counter()
        line = [str(word) for word in words]
        child = subprocess.Popen(
            line, cwd=folder, stdin=subprocess.DEVNULL, stdout=out, stderr=err, start_new_session=True
        )
        code: int | None = None
        try:
            with suppress(subprocess.TimeoutExpired):
                status = child.wait(max(limit, 0))
                code = status if status >= 0 else 128 - status
        finally:
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)
        seconds = time.perf_counter() - start
        out.seek(0)
        err.seek(0)
        return Attempt(code, seconds, out.read(1 << 26), err.read(1 << 20))


def print_row(*cells: object) -> None:
    print("| " + " | ".join(str(cell).replace("|", "\\|") for cell in cells) + " |", flush=True)


def print_head(*titles: str) -> None:
    print()
    print_row(*titles)
    print("|" + "---|" * len(titles))
