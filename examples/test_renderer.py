"""A renderer's regression tests. Run `pytest --vkscope-bless` once, and commit the folder `vkscope-baselines`.

RENDERER names the program, which takes a scene and a folder for its files, as those in tests/programs do.
"""

import os
from pathlib import Path

import pytest

from vkscope.pytest_plugin import CheckRendering

RENDERER = os.environ.get("RENDERER", "target/debug/examples/programs")


@pytest.mark.parametrize("scene", ["textures", "stencil"])
def test_scene(check_rendering: CheckRendering, scene: str, tmp_path: Path) -> None:
    check_rendering([RENDERER, scene, tmp_path], tolerance={"channel": 2})


def test_cost(check_rendering: CheckRendering, tmp_path: Path) -> None:
    check_rendering([RENDERER, "many", tmp_path, "--draws", "20"], budget={"draws": 0, "fragments": "5%"})
