"""The `vkscope` command, which does all that needs a capture or a driver."""

import functools
import importlib.metadata
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np

from . import _native
from ._errors import Error, MissingFileError, ProgramError, error_of, warn

StrPath = str | os.PathLike[str]
Numbers = int | str | range | Iterable[int]

DEVICE_FAILED = 3
# After Ctrl-C, the command has this long to remove what it has half written.
SECONDS_TO_STOP = 10
FAILURE = re.compile(r"(?s:.*)^error: (?P<message>(?s:.*?))(?P<rest>(?:\n  (?:try|kind): .*)*)\n*\Z", re.MULTILINE)


@functools.cache
def _installed_program() -> Path | None:
    try:
        files = importlib.metadata.files("vkscope") or []
    except importlib.metadata.PackageNotFoundError:
        return None
    return next((Path(file.locate()).resolve() for file in files if file.name in ("vkscope", "vkscope.exe")), None)


def program() -> Path:
    """The one that came with this module, since both must be of one release."""
    path = os.environ.get("VKSCOPE_PROGRAM") or _installed_program()
    if not path or not os.path.isfile(path):
        suggestions = ["install the wheel again", "set VKSCOPE_PROGRAM to the command's file"]
        raise error_of(None, "the vkscope command that belongs to this module is missing", suggestions)
    return Path(path).absolute()


def absolute(path: StrPath) -> Path:
    """It stays right after a change of folder, and cannot be taken for a flag."""
    return Path(path).absolute()


def flags(**values: object) -> list[str]:
    """Each is left out if it is None or False, and repeated for the items of a mapping."""
    words = []
    for name, value in values.items():
        flag = "--" + name.replace("_", "-")
        if isinstance(value, Mapping):
            words += [f"{flag}={key}={absolute(file)}" for key, file in value.items()]
        elif value is True:
            words.append(flag)
        elif value is not None and value is not False:
            words.append(f"{flag}={_text(value)}")
    return words


def plain(value: object) -> object:
    """The same in the types that TOML has. Keys whose value is None are left out."""
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, range | os.PathLike):
        return _text(value)
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value.item() if isinstance(value, np.generic) else value


def _text(value: object) -> str:
    if isinstance(value, os.PathLike):
        return str(absolute(value))
    if isinstance(value, range) and value.step == 1 and len(value) > 1:
        return f"{value[0]}-{value[-1]}"
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ",".join(map(str, value))
    return str(value)


def run(*words: StrPath, accepted: Iterable[int] = (0,)) -> bytes:
    """Returns what the command printed. Its notes become warnings, and its failure an exception."""
    with tempfile.TemporaryFile() as output:
        code, said = _wait(words, output.fileno(), os.environ, None)
        output.seek(0)
        printed = output.read()
    for note in re.findall(r"^note: (.*)", said, re.MULTILINE):
        warn(note)
    if code not in accepted or code != 0 and not printed:
        raise _failure(code, said) or error_of("Ended", f"vkscope ended with status {code}\n{said}".strip(), [])
    return printed


def run_with_program(*words: StrPath, env: Mapping[str, str], cwd: StrPath | None) -> None:
    """For `capture`, which shares its output and its exit code with the program."""
    code, said = _wait(words, None, {**os.environ, **env}, cwd)
    if code != 0:
        failure = _failure(code, said)
        if isinstance(failure, MissingFileError):
            raise failure
        raise ProgramError(f"the capture ended with status {code}\n{said[-4000:]}".strip())
    sys.stderr.write(said)


def _wait(words: Iterable[StrPath], output: int | None, env: Mapping[str, str], cwd: StrPath | None) -> tuple[int, str]:
    # A pipe would stay open for as long as any child of a captured program lives.
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as errors:
        env = {**env, _native.KIND_VARIABLE: "1"}
        with subprocess.Popen([program(), *words], stdout=output, stderr=errors, env=env, cwd=cwd) as process:
            try:
                code = process.wait()
            except BaseException:
                _stop(process)
                raise
        errors.seek(0)
        return code, errors.read()


def _stop(process: "subprocess.Popen[bytes]") -> None:
    # A notebook interrupts its kernel alone.
    try:
        process.send_signal(signal.SIGINT)
        process.wait(SECONDS_TO_STOP)
    except subprocess.TimeoutExpired:
        pass
    finally:
        process.kill()


def _failure(code: int, said: str) -> Error | None:
    found = FAILURE.match(said)
    if not found:
        return None
    kinds, suggestions = (re.findall(rf"^  {key}: (.*)", found["rest"], re.MULTILINE) for key in ("kind", "try"))
    kind = kinds[0] if kinds else "Device" if code == DEVICE_FAILED else None
    return error_of(kind, found["message"].strip(), suggestions)
