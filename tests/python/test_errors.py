import os
import signal
import subprocess
import threading

import pytest
from conftest import VKSCOPE, altered, drawn

import vkscope


def message_of(*words):
    """What the command says."""
    ran = subprocess.run([VKSCOPE, *map(str, words)], capture_output=True, text=True, check=False)
    assert ran.returncode in (2, 3)
    return ran.stderr.partition("error: ")[2].partition("\n  try: ")[0].strip()


def test_a_missing_file(tmp_path):
    missing = tmp_path / "none.vkcap"
    with pytest.raises(vkscope.MissingFileError) as raised:
        vkscope.open(missing)
    assert str(raised.value) == message_of("draws", missing)
    with pytest.raises(FileNotFoundError):
        vkscope.dump(missing, tmp_path / "dump")


def test_a_file_that_is_no_capture(tmp_path):
    (tmp_path / "a.vkcap").write_text("words")
    with pytest.raises(vkscope.Error) as raised:
        vkscope.open(tmp_path / "a.vkcap")
    assert str(raised.value) == message_of("draws", tmp_path / "a.vkcap")
    assert not isinstance(raised.value, vkscope.DeviceError)


def test_a_draw_or_a_frame_that_does_not_exist(scene):
    cube = scene("cube")
    with cube.open() as capture:
        with pytest.raises(vkscope.NoSuchDrawError) as raised:
            capture.frame(2).draw(500)
        assert str(raised.value) == message_of("draws", cube.path, "--frames", 2, "--draws", 500)
        for missing in [(0,), (4, 7)]:
            with pytest.raises(vkscope.NoSuchDrawError):
                capture.frame(2).draw(*missing)
        with pytest.raises(vkscope.NoSuchFrameError) as raised:
            capture.frame(9)
        assert str(raised.value) == message_of("draws", cube.path, "--frames", 9)
        with pytest.raises(vkscope.NoSuchBindingError, match="it has .*albedo"):
            drawn(capture)[0].image("normals")
    with cube.open("pack") as dump, pytest.raises(vkscope.NoSuchDrawError):
        dump.frame().draw(500)


def test_no_driver(scene, tmp_path, monkeypatch):
    cube = scene("cube")
    for name in ("VK_DRIVER_FILES", "VK_ICD_FILENAMES"):
        monkeypatch.setenv(name, "/nonexistent.json")
    with cube.open() as capture, pytest.raises(vkscope.NoDriverError) as raised:
        drawn(capture)[0].color().read()
    assert str(raised.value) == message_of("replay", cube.path)
    with pytest.raises(vkscope.NoDriverError):
        vkscope.dump(cube.path, tmp_path / "dump")


def test_a_program_that_fails(tmp_path):
    with pytest.raises(vkscope.ProgramError, match="status 7"):
        vkscope.capture(["sh", "-c", "exit 7"], tmp_path / "a.vkcap")


def test_a_crash_of_the_driver_is_an_exception_and_the_capture_goes_on(scene, monkeypatch):
    many = scene("many", "--draws", 200)
    with monkeypatch.context() as faulty:
        for name, value in altered("crash:vkCmdDraw:100").items():
            faulty.setenv(name, value)
        capture = many.open()
        with pytest.raises(vkscope.CrashError, match="the driver crashed"):
            drawn(capture)[-1].color().read()
    with capture:
        assert drawn(capture)[-1].color().read_bytes() == many.readback("color.raw").tobytes()


def test_ctrl_c_ends_a_hang_during_which_other_threads_run(scene, monkeypatch):
    many = scene("many", "--draws", 200)
    with monkeypatch.context() as faulty:
        for name, value in altered("hang:vkCmdDraw:100").items():
            faulty.setenv(name, value)
        capture = many.open()
        target = drawn(capture)[-1].color()
        # A shell starts a background job with the signal ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        # The timer needs the GIL.
        threading.Timer(1, os.kill, (os.getpid(), signal.SIGINT)).start()
        with pytest.raises(KeyboardInterrupt):
            target.read()
    with capture:
        assert target.read_bytes() == many.readback("color.raw").tobytes()
    with pytest.raises(vkscope.Error, match="closed"):
        target.read()
