"""The commands that read and write whole files. Their keywords are the command's flags."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from ._capture import Capture, open
from ._errors import Error
from ._program import DEVICE_FAILED, Numbers, StrPath, absolute, flags, plain, run, run_with_program
from ._records import from_json
from ._reports import Report, Verdict

Input = StrPath | Capture
DIFFERS = 1


def _path(file: Input) -> Path:
    if isinstance(file, Capture) and file._connection.experiments:
        raise Error("this takes the capture's file, which has no experiment; give the capture that was opened")
    return file.path if isinstance(file, Capture) else absolute(file)


def _optional_path(file: StrPath | None) -> Path | None:
    return None if file is None else absolute(file)


def capture(
    command: Sequence[StrPath],
    output: StrPath,
    *,
    frames: Numbers | None = None,
    submits: Numbers | None = None,
    hashes: bool = False,
    env: Mapping[str, str] | None = None,
    cwd: StrPath | None = None,
) -> Capture:
    """Runs a program to its end, records its Vulkan calls in `output`, and opens that.

    `env` adds variables for the program. If the program fails this raises `ProgramError`, and `output` stays.
    """
    if isinstance(command, str):
        raise TypeError("command is a list of the program and its arguments")
    words = flags(output=absolute(output), frames=frames, submits=submits, hashes=hashes)
    run_with_program("capture", *words, "--", *command, env=env or {}, cwd=cwd)
    return open(output)


def dump(
    capture: Input,
    output: StrPath,
    *,
    frames: Numbers | None = None,
    draws: Numbers | None = None,
    label: str | None = None,
    resource: str | int | None = None,
    kind: Iterable[str] | None = None,
    export: Iterable[str] | None = None,
    pack: bool = False,
    raw: bool = False,
    all_bound: bool = False,
    no_page: bool = False,
    device: str | int | None = None,
) -> Capture:
    """Saves the contents of each chosen draw's bindings in the folder `output`, and opens that."""
    choice = flags(frames=frames, draws=draws, label=label, resource=resource, kind=kind)
    form = flags(export=export, pack=pack, raw=raw, all_bound=all_bound, no_page=no_page)
    run("dump", _path(capture), *flags(output=absolute(output), device=device), *choice, *form)
    return open(output)


def trim(
    capture: Input,
    output: StrPath,
    *,
    frames: Numbers | None = None,
    submits: Numbers | None = None,
    device: str | int | None = None,
) -> Capture:
    """Writes a capture of some frames or submits alone, and opens it."""
    run("trim", _path(capture), *flags(output=absolute(output), frames=frames, submits=submits, device=device))
    return open(output, device=device)


def diff(
    a: Input,
    b: Input | None = None,
    *,
    frames: Numbers | None = None,
    tolerance: Mapping[str, object] | None = None,
    device_a: str | int | None = None,
    device_b: str | int | None = None,
    driver_a: StrPath | None = None,
    driver_b: StrPath | None = None,
    suggest_tolerance: bool = False,
    html: StrPath | None = None,
) -> Verdict:
    """Compares two captures, or two replays of one. `tolerance` is such as `{"channel": 2}`."""
    limits = tolerance and ", ".join(f"{json.dumps(key)} = {json.dumps(plain(it))}" for key, it in tolerance.items())
    files = flags(driver_a=_optional_path(driver_a), driver_b=_optional_path(driver_b), html=_optional_path(html))
    words = flags(frames=frames, tolerance=limits or None, device_a=device_a, device_b=device_b)
    words += flags(suggest_tolerance=suggest_tolerance)
    return _report("diff", *(_path(file) for file in (a, b) if file is not None), *words, *files).tests[0]


def run_suite(
    suite: StrPath,
    *,
    bless: bool = False,
    filter: str | None = None,
    jobs: int | None = None,
    device: str | int | None = None,
    html: StrPath | None = None,
) -> Report:
    """Runs the regression tests of a suite file or a folder, as `vkscope test` does."""
    words = flags(bless=bless, filter=filter, jobs=jobs, device=device, html=_optional_path(html))
    return _report("test", absolute(suite), *words)


def _report(*words: StrPath) -> Report:
    return from_json(Report, json.loads(run(*words, "--json", accepted=(0, DIFFERS, DEVICE_FAILED))))
