"""Captures, replays, dumps and trims each test program on this machine's device. `tools/gpu-check` runs this."""

import argparse
import json
import os
import platform
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from attempts import Attempt, attempt, print_head, print_row
from running import RELEASE, Word

STEPS = ["capture", "replay", "dump", "trim", "validate"]
LONGEST_STEP = 40
KILLED = 137
# The programs' defaults for these would take most of the time on their own.
OPTIONS: dict[str, list[Word]] = {"bindless": ["--draws", 3], "views": ["--draws", 3], "many": ["--draws", 20]}


class RefusedError(Exception):
    """vkscope refuses the step on every device, as the manual says."""


@dataclass
class Checker:
    vkscope: Path
    programs: Path
    deadline: float
    can_validate: bool = False

    def run(self, folder: Path, *words: Word) -> Attempt:
        return attempt(words, folder, min(LONGEST_STEP, self.deadline - time.monotonic()))

    def is_late(self) -> bool:
        return time.monotonic() >= self.deadline


@dataclass
class Row:
    name: str
    cells: dict[str, str] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)


def files_in(folder: Path) -> dict[Path, bytes]:
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@dataclass
class Trial:
    """One program in a folder of its own. Each step returns what is wrong, if anything is."""

    checker: Checker
    folder: Path
    name: str
    notes: set[str] = field(default_factory=set)

    def program(self, out: str) -> list[Word]:
        return [self.checker.programs, self.name, out, *OPTIONS.get(self.name, [])]

    def vkscope(self, *words: Word, codes: tuple[int, ...] = (0,)) -> str | None:
        ran = self.checker.run(self.folder, self.checker.vkscope, *words)
        self.notes.update(line for line in ran.stderr.splitlines() if line.startswith("note: "))
        return None if ran.code in codes else ran.cause()

    def capture(self) -> str | None:
        line = ["capture", "--hashes", "-o", "whole.vkcap", "--", *self.program("captured")]
        if fault := self.vkscope(*line, codes=(0, KILLED)):
            return fault
        alone, captured = files_in(self.folder / "alone"), files_in(self.folder / "captured")
        if alone == captured:
            return None
        # A file that holds addresses differs between any two runs.
        self.checker.run(self.folder, *self.program("again"))
        again = files_in(self.folder / "again")
        differing = (file for file in alone if again.get(file) == alone[file] != captured.get(file))
        return next((f"{file} differs under the layer" for file in differing), None)

    def replay(self, file: str = "whole.vkcap") -> str | None:
        fault = self.vkscope("replay", file, "--check-hashes")
        return self.vkscope("replay", file) if fault and "holds no hashes" in fault else fault

    def dump(self) -> str | None:
        if fault := self.vkscope("dump", "whole.vkcap", "-o", "dump", "--raw", "--no-page", "--frames", "all"):
            return fault
        saved = self.folder / "captured/color.raw"
        if not saved.exists():
            return None
        color = saved.read_bytes()
        alike = (file for file in (self.folder / "dump").rglob("*.bin") if file.stat().st_size == len(color))
        return None if any(file.read_bytes() == color for file in alike) else "no image equals the program's color.raw"

    def trim(self) -> str | None:
        fault = self.vkscope("trim", "whole.vkcap", "--submits", "last", "-o", "cut.vkcap")
        if fault and "cannot be built again at the trim point" in fault:
            raise RefusedError(fault)
        return fault or self.replay("cut.vkcap")

    def validate(self) -> str | None:
        line = ["dump", "whole.vkcap", "-o", "valid", "--pack", "--no-page", "--validate", "--json"]
        ran = self.checker.run(self.folder, self.checker.vkscope, *line)
        if ran.code != 1:
            return None if ran.code == 0 else ran.cause()
        layer = "VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation"
        alone = self.checker.run(self.folder, "env", layer, *self.program("validated"))
        added = [it["id"] for it in json.loads(ran.stdout)["validation"] if it["id"] not in alone.stdout + alone.stderr]
        return ", ".join(added) or None


def check(checker: Checker, name: str) -> Row:
    row = Row(name)
    with tempfile.TemporaryDirectory(prefix="vkscope-gpu-check-") as folder:
        trial = Trial(checker, Path(folder), name)
        if not checker.is_late():
            alone = checker.run(trial.folder, *trial.program("alone"))
            if alone.code not in (0, KILLED) and not checker.is_late():
                row.remarks.append(f"it does not run here: {alone.cause()}")
                return row
        steps: list[Callable[[], str | None]] = [trial.capture, trial.replay, trial.dump, trial.trim, trial.validate]
        for title, step in zip(STEPS, steps if checker.can_validate else steps[:-1], strict=False):
            try:
                fault, verdict = None if checker.is_late() else step(), "FAILED"
            except RefusedError as refusal:
                fault, verdict = str(refusal), "refused"
            if checker.is_late():
                row.cells[title] = "no time"
                break
            row.cells[title] = verdict if fault else "ok"
            row.remarks += [f"{title}: {fault}"] if fault else []
            if fault and title == "capture":
                break
        row.remarks += sorted(trial.notes)
    return row


def benchmark(checker: Checker, folder: Path) -> bool:
    """Prints the times of whole processes, and returns whether all ran."""
    vkscope, draws = checker.vkscope, 2000
    program: list[Word] = [checker.programs, "many", "out", "--draws", draws]
    works: dict[str, list[Word]] = {
        "the program alone": program,
        "capture": [vkscope, "capture", "-o", "many.vkcap", "--", *program],
        "replay": [vkscope, "replay", "many.vkcap"],
        "draws": [vkscope, "draws", "many.vkcap", "--json"],
        "dump --pack": [vkscope, "dump", "many.vkcap", "-o", "dump", "--pack"],
        "profile --runs 1": [vkscope, "profile", "many.vkcap", "--runs", 1],
    }
    print_head(f"{draws:,} draws", "best of 3")
    is_sound = True
    for work, words in works.items():
        runs = [checker.run(folder, *words) for _ in range(3)]
        failed = next((ran for ran in runs if ran.code != 0), None)
        print_row(work, f"FAILED: {failed.cause()}" if failed else f"{min(ran.seconds for ran in runs):.2f} s")
        is_sound &= failed is None
    return is_sound


def describe(checker: Checker, folder: Path) -> None:
    """Prints the machine, and the device that the programs take."""
    checker.run(folder, checker.vkscope, "capture", "-o", "first.vkcap", "--", checker.programs, "compute", "out")
    info, doctor = (checker.run(folder, checker.vkscope, *it, "--json") for it in (["info", "first.vkcap"], ["doctor"]))
    if info.code != 0 or not doctor.stdout:
        print("error: the program `compute` cannot be captured here\n  try: vkscope doctor", file=sys.stderr)
        sys.exit(3)
    checks = {it["name"]: it for it in json.loads(doctor.stdout)["checks"]}
    checker.can_validate = checks["validation layer"]["ok"]
    device = json.loads(info.stdout)["devices"][0]
    print_head("", checker.run(folder, checker.vkscope, "--version").stdout.strip())
    print_row("device", f"{device['name']}, Vulkan {device['api_version']}")
    print_row("driver", f"{device['driver_name']} {device['driver_info']}")
    for name in ("loader", "validation layer"):
        print_row(name, checks[name]["detail"])
    print_row("system", f"{platform.system()} {platform.release()} {platform.machine()}, {os.cpu_count()} cores")


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/gpu-check", description="Tries vkscope on this machine's GPU.")
    parser.add_argument("binaries", type=Path, nargs="?", default=RELEASE, help="holds vkscope and examples/programs")
    parser.add_argument("--seconds", type=float, default=450, help="when to stop, whatever is left")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="these programs, and no benchmark")
    arguments = parser.parse_args()
    binaries = arguments.binaries.resolve()
    checker = Checker(binaries / "vkscope", binaries / "examples/programs", time.monotonic() + arguments.seconds)
    os.environ["PATH"] += f"{os.pathsep}{binaries}"
    for needed in (checker.vkscope, checker.programs, "glslangValidator"):
        if not shutil.which(needed):
            parser.error(f"{needed} is missing; docs/trust.md says how to get it")

    with tempfile.TemporaryDirectory(prefix="vkscope-gpu-check-") as name:
        folder = Path(name)
        names = [it for kind in ("list", "cases") for it in checker.run(folder, checker.programs, kind).stdout.split()]
        if unknown := [it for it in arguments.only or [] if it not in names]:
            parser.error(f"there is no program named {unknown[0]}")
        describe(checker, folder)
        is_sound = bool(arguments.only) or benchmark(checker, folder)
    print_head("program", *STEPS, "remarks")
    counts = dict.fromkeys(["passed", "failed", "do not run here", "had no time"], 0)
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        for row in pool.map(lambda name: check(checker, name), arguments.only or names):
            print_row(row.name, *(row.cells.get(step, "-") for step in STEPS), "; ".join(row.remarks))
            cells = row.cells.values()
            good = "had no time" if "no time" in cells else "passed" if cells else "do not run here"
            counts["failed" if "FAILED" in cells else good] += 1
    print("\n" + ", ".join(f"{count} {verdict}" for verdict, count in counts.items()))
    return 0 if is_sound and counts["passed"] > 0 and counts["failed"] + counts["had no time"] == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
