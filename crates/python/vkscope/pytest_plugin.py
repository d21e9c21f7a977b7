"""The fixture `check_rendering`, which holds a program or a capture against its baseline."""

import hashlib
import re
from collections.abc import Sequence
from glob import escape
from os import PathLike, fspath
from os.path import relpath
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import tomli_w

from ._capture import Capture
from ._commands import run_suite
from ._errors import Error
from ._program import StrPath, absolute, plain
from ._reports import Verdict

BASELINES = "vkscope-baselines"
MAX_NAME_LENGTH = 80


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("vkscope")
    group.addoption("--vkscope-bless", action="store_true", help="record the baselines of check_rendering")
    group.addoption("--vkscope-device", metavar="DEVICE", help="replay on this device: an index or part of a name")
    group.addoption("--vkscope-html", metavar="FOLDER", help="write a report with images there for each failure")


def _file_name(name: str) -> str:
    """Different names stay different, also where the file system ignores case."""
    plain = re.sub(r"[^a-z0-9_-]+", "-", name.lower()).strip("-")[:MAX_NAME_LENGTH]
    return name if plain == name else f"{plain}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


class CheckRendering:
    """The type of the fixture."""

    def __init__(self, request: pytest.FixtureRequest) -> None:
        self._config, self._file = request.config, request.path
        self._name = request.node.nodeid.partition("::")[2]
        # pytest-xdist adds a test's group to its id.
        if getattr(request.config.option, "loadgroup", False) and self._name.rfind("@") > self._name.rfind("]"):
            self._name = self._name.rpartition("@")[0]
        self._checks = 0

    def __call__(self, source: Capture | StrPath | Sequence[StrPath], /, **keys: object) -> Verdict:
        """Fails the test unless a capture's file, or a command as a list, gives what its baseline has.

        The keywords are the keys of a test in a suite, such as `frames`, `tolerance`, `masks`, `budget` and `env`.
        """
        __tracebackhide__ = True
        self._checks += 1
        name = _file_name(self._name if self._checks == 1 else f"{self._name}#{self._checks}")
        if taken := keys.keys() & {"name", "capture", "command"}:
            raise TypeError(f"check_rendering sets {taken.pop()} itself")
        try:
            verdict, report = self._run(name, source.path if isinstance(source, Capture) else source, keys)
        except Error as error:
            # The temporary suite is gone by now.
            cause = re.sub(r"^.*suite\.toml, line \d+: ", "", str(error))
            message = "\n".join((cause, *(f"  try: {it}" for it in error.suggestions)))
            raise pytest.fail.Exception(message, pytrace=False) from None
        if verdict.is_failure:
            # The command's own advice names the temporary suite.
            said = str(verdict).removesuffix(f"\ntry: {verdict.advice}")
            lines = [said, *([f"The report is {report}"] if report else [])]
            if verdict.status in ("failed", "no_baseline"):
                lines.append("To accept what it gives now, run pytest with --vkscope-bless.")
            pytest.fail("\n".join(lines), pytrace=False)
        if verdict.status == "known_failure":
            pytest.xfail(verdict.message)
        return verdict

    def _run(
        self, name: str, source: StrPath | Sequence[StrPath], keys: dict[str, object]
    ) -> tuple[Verdict, Path | None]:
        if isinstance(source, str | PathLike):
            test: dict[str, object] = {"capture": escape(str(absolute(source)))}
        else:
            test = {"directory": Path.cwd(), **keys, "command": [fspath(word) for word in source]}
        # Each test has baselines of its own, so that several processes can bless at once.
        baselines = self._file.parent / BASELINES / self._file.stem / name
        folder = self._config.getoption("vkscope_html")
        with TemporaryDirectory(prefix="vkscope-pytest-") as temporary:
            suite, page = Path(temporary, "suite.toml"), Path(temporary, "report.html") if folder else None
            text = tomli_w.dumps({"baselines": str(baselines), "test": [plain({**keys, **test, "name": name})]})
            suite.write_text(text, encoding="utf-8")
            bless, device = self._config.getoption("vkscope_bless"), self._config.getoption("vkscope_device")
            verdict = run_suite(suite, bless=bless, device=device, html=page).tests[0]
            if not (page and verdict.is_failure):
                return verdict, None
            module = _file_name(Path(relpath(self._file.with_suffix(""), self._config.rootpath)).as_posix())
            report = self._config.invocation_params.dir / str(folder) / f"{module}-{name}.html"
            report.parent.mkdir(parents=True, exist_ok=True)
            report.write_bytes(page.read_bytes())
            return verdict, report


@pytest.fixture
def check_rendering(request: pytest.FixtureRequest) -> CheckRendering:
    """Call it with a command or a capture. If the frames differ from the baseline, the test fails with the suspects."""
    return CheckRendering(request)
