import json
import shutil
import subprocess
import sys

import numpy as np
from conftest import EXAMPLES, REPOSITORY, altered, command_of, drawn
from numpy.testing import assert_array_equal


def test_workers_bless_at_once_and_a_failure_names_the_suspect(pytester, scene, monkeypatch):
    shutil.copy(scene("many", "--draws", 200).path, pytester.path / "a[1].vkcap")
    pytester.makepyfile(f"""
        import pytest

        @pytest.mark.parametrize("count", [3, 5])
        def test_program(check_rendering, count):
            check_rendering({command_of("many", pytester.path / "out")} + ["--draws", str(count)])

        def test_capture(check_rendering):
            check_rendering("a[1].vkcap", tolerance={{"channel": 1}})
    """)
    unblessed = pytester.runpytest_subprocess("-k", "test_capture")
    unblessed.assert_outcomes(failed=1)
    unblessed.stdout.fnmatch_lines(["no baseline*", "*--vkscope-bless*"])
    pytester.runpytest_subprocess("-n", "2", "--vkscope-bless").assert_outcomes(passed=3)
    pytester.runpytest_subprocess("-n", "2").assert_outcomes(passed=3)

    for name, value in altered("skip:vkCmdDraw:200").items():
        monkeypatch.setenv(name, value)
    failed = pytester.runpytest_subprocess("-k", "test_capture", "--vkscope-html", "reports")
    failed.assert_outcomes(failed=1)
    failed.stdout.fnmatch_lines(["*suspect 1*draw 201 (vkCmdDraw*", "*cause: the driver*"])
    assert len(list((pytester.path / "reports").glob("*.html"))) == 1


def example(name, *words):
    words = [sys.executable, REPOSITORY / "examples" / name, *words]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


def test_the_dataset_example(scene, tmp_path):
    cube = scene("cube")
    example("dataset.py", cube.path, tmp_path)
    files = sorted(tmp_path.glob("*.npz"))
    assert len(files) == 6
    last = np.load(files[-1])
    assert_array_equal(last["color"].ravel(), cube.readback("frame-0003.rgba"))
    assert_array_equal(last["depth"].ravel(), cube.readback("depth.raw", np.float32))
    assert_array_equal(last["camera.view_projection"].ravel(), cube.readback("camera.raw", np.float32)[:16])
    assert [it["labels"] for it in json.loads((tmp_path / "index.json").read_text())] == [["floor"]] + [["cubes"]] * 5


def test_the_example_that_finds_unsampled_textures(scene):
    parts = scene("parts")
    with parts.open() as capture:
        assert drawn(capture)[0].image("pictures[0]").resource_name == "spare"
    assert [line.split()[1] for line in example("never_sampled.py", parts.path).splitlines()] == ["spare"]
    assert example("never_sampled.py", scene("cube").path) == ""


def test_the_regression_example(pytester, monkeypatch):
    shutil.copy(REPOSITORY / "examples/test_renderer.py", pytester.path)
    monkeypatch.setenv("RENDERER", str(EXAMPLES / "programs"))
    pytester.runpytest_subprocess("--vkscope-bless").assert_outcomes(passed=3)
    pytester.runpytest_subprocess().assert_outcomes(passed=3)
