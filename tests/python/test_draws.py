import pickle
import subprocess
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from conftest import REPOSITORY, command_of, drawn
from numpy.testing import assert_allclose, assert_array_equal

import vkscope


def replays(capture):
    return sum(capture._connection.ask("seeks")[0].values())


@pytest.mark.parametrize("form", ["capture", "pack"])
def test_a_draw_has_its_arguments_state_and_shaders(scene, form):
    with scene("cube").open(form) as capture:
        floor, *cubes = drawn(capture)
        assert (floor.frame.number, floor.labels, len(cubes)) == (3, ("floor",), 5)
        assert (floor.arguments["indexCount"], floor.pipeline_name) == (36, "lit")
        assert (floor.image("albedo").resource_name, cubes[0].image("1:0").resource_name) == ("tiles", "panel")
        assert [it.offset for it in floor.state.vertex_input.attributes] == [0, 12, 24]
        assert (floor.state.viewports[0].width, floor.state.depth.test) == (640, True)
        assert [it.stage for it in floor.shaders] == ["VK_SHADER_STAGE_VERTEX_BIT", "VK_SHADER_STAGE_FRAGMENT_BIT"]
        subprocess.run(["spirv-val", "-"], input=floor.shaders[1].spirv(), check=True)
        assert capture.resources[floor.image("tiles").resource].mips == 8
        assert isinstance(capture.resources[floor.pipeline], vkscope.Pipeline)


def test_listing_needs_no_driver(scene, monkeypatch):
    path = scene("cube").path
    monkeypatch.setenv("VK_DRIVER_FILES", "/nonexistent.json")
    with vkscope.open(path) as capture:
        assert capture.frame_numbers == (1, 2, 3)
        assert sum(draw.command == "vkCmdDrawIndexed" for draw in capture.draws()) == 18


def test_a_gfxr_file_opens(tmp_path):
    settings = {"CAPTURE_FILE": tmp_path / "a.gfxr", "CAPTURE_FILE_TIMESTAMP": "false", "LOG_LEVEL": "error"}
    variables = ["VK_INSTANCE_LAYERS=VK_LAYER_LUNARG_gfxreconstruct"]
    variables += [f"GFXRECON_{key}={value}" for key, value in settings.items()]
    subprocess.run(["env", *variables, *command_of("many", tmp_path, "--draws", 5)], check=True)
    with vkscope.open(tmp_path / "a.gfxr") as capture:
        assert drawn(capture)[-1].color().read_bytes() == (tmp_path / "color.raw").read_bytes()


def test_what_an_earlier_release_stored_opens():
    stored = REPOSITORY / "tests/compatibility/version-1"
    with vkscope.open(stored / "descriptors.vkcap") as capture:
        assert drawn(capture)[-1].color().read_bytes() == (stored / "readback/descriptors.rgba").read_bytes()
        for name in ("dump", "packed"):
            with vkscope.open(stored / name) as dump:
                draw = drawn(dump)[-1]
                assert_array_equal(draw.color().read(), capture.frame().draw(draw.index).color().read())


def test_a_loop_takes_a_few_replays_and_any_order_gives_the_same(scene):
    many = scene("many", "--draws", 200)
    with many.open() as capture:
        draws = drawn(capture)
        sums = [(draw.color().read().sum(), draw.depth().read().sum()) for draw in draws]
        assert replays(capture) <= 5
        assert len(set(sums)) == 200
        for position in (150, 3, 199, 17, 16):
            assert draws[position].color().read().sum() == sums[position][0]
    for number in (1, 17, 140, 200):
        assert sums[number - 1][0] == many.readback("color.raw", after=number).sum()
        assert sums[number - 1][1] == many.readback("depth.raw", np.float32, after=number).sum()


def test_arrays_that_were_read_do_not_change(scene):
    many = scene("many", "--draws", 200)
    with many.open() as capture:
        images = [draw.color().read() for draw in drawn(capture)[:20]]
    assert_array_equal(images[6].ravel(), many.readback("color.raw", after=7))


def test_threads_and_a_pickled_copy_share_a_capture(scene):
    many = scene("many", "--draws", 200)
    with many.open() as capture, pickle.loads(pickle.dumps(capture)) as copy, ThreadPoolExecutor(4) as threads:
        draws = drawn(capture)[:24]
        sums = list(threads.map(lambda draw: draw.color().read().sum(), draws))
        assert sums == [draw.color().read().sum() for draw in drawn(copy)[:24]]
        assert sums[16] == many.readback("color.raw", after=17).sum()


def test_a_part_has_its_own_arguments_accesses_and_pixels(scene):
    parts = scene("parts")
    with parts.open() as capture:
        (draw,) = drawn(capture)
        assert [part.part for part in draw.parts()] == [0, 1, 2]
        second = capture.frame().draw(draw.index, 1)
        assert [it.resource_name for it in second.inputs if it.accessed and it.kind == "image"] == ["picture-1"]
        assert_array_equal(draw.parts()[0].color().read().ravel(), parts.readback("color.raw", after=4))
        assert_array_equal(second.color().read().ravel(), parts.readback("color.raw", after=8))
        assert_array_equal(draw.image("pictures[6]").read().ravel(), parts.readback("picture-1.raw"))


def test_a_profile_and_shader_counts_follow_from_the_draws(scene):
    with scene("cube").open() as capture:
        frame = capture.frame()
        costs = [it for it in frame.profile(runs=1).draws if it.command == "vkCmdDrawIndexed"]
        assert [it.statistics["input_vertices"] for it in costs] == [36] * 6
        assert all(it.nanoseconds.median > 0 for it in costs)
        assert [it.invocations for it in frame.shader_counts().shaders if "VERTEX" in it.stage] == [6 * 24]
        overdraw = frame.overdraw()
        covered = drawn(capture)[-1].depth().read() < 1
        # Nothing is culled, so each box has a front and a back.
        assert overdraw[covered].min() == 2 and overdraw.max() >= 4


def test_a_history_ends_in_the_pixel_that_the_program_read(scene):
    cube = scene("cube")
    with cube.open() as capture:
        history = drawn(capture)[-1].color().pixel_history(320, 200)
    last = [event for event in history.events if event.color and event.color.after][-1]
    assert last.color.after.bytes == cube.readback("color.raw").reshape(400, 640, 4)[200, 320].tobytes()
    assert any(event.fragment_history for event in history.events)


def test_shaded_vertices_follow_from_the_matrix(scene):
    cube = scene("cube")
    matrix = cube.readback("camera.raw", np.float32).reshape(6, 4)[:4]
    with cube.open() as capture:
        vertices = drawn(capture)[0].shaded_vertices()
    assert len(vertices) == 24
    for vertex in vertices:
        assert_allclose(vertex.outputs["gl_Position"], np.append(vertex.outputs["world"], 1) @ matrix, atol=1e-4)


def test_an_experiment_changes_its_own_capture_alone(scene):
    many = scene("many", "--draws", 200)
    with many.open() as capture:
        last = drawn(capture)[-1]
        with capture.experiment(skip_draws=range(last.index - 59, last.index + 1)) as changed:
            assert (
                changed.frame().draw(last.index).color().read_bytes() == many.readback("color.raw", after=140).tobytes()
            )
            assert changed.frame().effect(runs=1).picture.changed_pixels > 0
        assert last.color().read_bytes() == many.readback("color.raw").tobytes()


def test_trim_and_diff(scene, tmp_path):
    cube = scene("cube")
    with (
        vkscope.trim(cube.path, tmp_path / "2.vkcap", frames=2) as second,
        vkscope.trim(cube.path, tmp_path / "3.vkcap", frames=3) as third,
    ):
        assert_array_equal(drawn(second)[-1].color().read().ravel(), cube.readback("frame-0002.rgba"))
        assert not vkscope.diff(second).is_failure
        verdict = vkscope.diff(second, third, tolerance={"channel": 1})
    assert verdict.is_failure and verdict.suspects[0].cause == "program"
    assert "camera.view_projection" in verdict.suspects[0].changes[0].name
