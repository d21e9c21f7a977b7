"""The test programs, each captured once. What they read back themselves is the reference."""

import functools
import os
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

import vkscope

pytest_plugins = ["pytester"]

REPOSITORY = Path(__file__).parents[2]
VKSCOPE = Path(os.environ["VKSCOPE_PROGRAM"])
EXAMPLES = VKSCOPE.parent / "examples"


def command_of(name: str, folder: Path, *options: object) -> list[str]:
    return [str(word) for word in (EXAMPLES / "programs", name, folder, *options)]


def altered(fault: str) -> dict[str, str]:
    """The variables that make the driver faulty."""
    return {
        "VK_ADD_LAYER_PATH": str(REPOSITORY / "tests/altering-layer"),
        "LD_LIBRARY_PATH": os.pathsep.join(filter(None, [str(EXAMPLES), os.environ.get("LD_LIBRARY_PATH")])),
        "VK_INSTANCE_LAYERS": "VK_LAYER_VKSCOPE_altering",
        "ALTERING_LAYER_FAULT": fault,
    }


def drawn(capture: vkscope.Capture, command: str = "vkCmdDraw") -> list[vkscope.Draw]:
    """The draws that a program's `--stop-after` counts."""
    return [draw for draw in capture.frame() if draw.command.startswith(command)]


@dataclass
class Scene:
    name: str
    options: tuple[object, ...]
    folder: Path

    @property
    def path(self) -> Path:
        return self.folder / "scene.vkcap"

    def open(self, form: str = "capture") -> vkscope.Capture:
        """As the capture, or as a dump of the form `raw`, `pack` or `png`."""
        if form == "capture":
            return vkscope.open(self.path)
        if not (self.folder / form).exists():
            vkscope.dump(self.path, self.folder / form, raw=form == "raw", pack=form == "pack", all_bound=True).close()
        return vkscope.open(self.folder / form)

    def readback(self, file: str, dtype: object = np.uint8, after: int | None = None) -> np.ndarray:
        folder = self.folder / f"after-{after}"
        if not folder.exists():
            subprocess.run(command_of(self.name, folder, *self.options, "--stop-after", after), check=True)
        return np.fromfile(folder / file, dtype)


@pytest.fixture(scope="session")
def scene(tmp_path_factory: pytest.TempPathFactory) -> Callable[..., Scene]:
    @functools.cache
    def captured(name: str, *options: object) -> Scene:
        scene = Scene(name, options, tmp_path_factory.mktemp(name))
        vkscope.capture(command_of(name, scene.folder / "after-None", *options), scene.path).close()
        return scene

    return captured


@pytest.fixture(params=["capture", "raw", "pack", "png"])
def form(request: pytest.FixtureRequest) -> str:
    return request.param
