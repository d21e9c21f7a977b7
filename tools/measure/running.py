"""Runs programs and measures them. The peers' scripts and the real workloads are in a folder outside the project."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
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


def run(*words: Word, env: Mapping[str, str] | None = None, tries: int = 1) -> Ran:
    """Exits if the program fails in each try. Its processor time includes its children's."""
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        child = subprocess.Popen(
            [str(word) for word in words], stdout=out, stderr=errors, env={**os.environ, **(env or {})}
        )
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        errors.seek(0)
        if child.returncode != 0 and tries > 1:
            return run(*words, env=env, tries=tries - 1)
        if child.returncode != 0:
            sys.exit(f"error: {' '.join(map(str, words))} exited with {child.returncode}\n{errors.read()}")
        return Ran(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024, out.read(1 << 20))


def size_of(path: Path) -> int:
    return sum(file.stat().st_size for file in [path, *path.rglob("*")] if file.is_file())


def under_gfxreconstruct(file: Word) -> list[Word]:
    """Goes before a program, to record it with GFXReconstruct's defaults."""
    settings = ["LOG_LEVEL=error", f"CAPTURE_FILE={file}", "CAPTURE_FILE_TIMESTAMP=false"]
    return ["env", "VK_INSTANCE_LAYERS=VK_LAYER_LUNARG_gfxreconstruct", *(f"GFXRECON_{it}" for it in settings)]
