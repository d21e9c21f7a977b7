import numpy as np
import pytest
from conftest import drawn
from numpy.testing import assert_allclose, assert_array_equal

import vkscope


def test_uniforms_and_push_constants_have_the_names_of_the_shader(scene, form):
    cube = scene("cube")
    camera = cube.readback("camera.raw", np.float32).reshape(6, 4)
    with cube.open(form) as capture:
        draw = drawn(capture)[1]
        uniforms, model = draw.uniforms(), draw.push_constants()
    assert list(uniforms) == ["camera"]
    assert_array_equal(uniforms["camera"]["view_projection"], camera[:4])
    assert_array_equal(uniforms["camera"]["light"], [3, 6, 5, 1])
    assert_allclose(model["center"], [0, 0.9, 0])
    assert model["turn"] == pytest.approx(0.3)


def test_vertices_have_a_field_for_each_attribute(scene, form):
    cube = scene("cube")
    expected = cube.readback("vertices.raw", np.float32).reshape(24, 8)
    with cube.open(form) as capture:
        draw = drawn(capture)[0]
        vertices, indices = draw.vertex_buffers[0].read(), draw.index_buffer.read()
    assert vertices.dtype.names == ("position", "normal", "texcoord")
    assert_array_equal(np.hstack([vertices[name] for name in vertices.dtype.names]), expected)
    assert indices.dtype == np.uint16
    assert_array_equal(indices, cube.readback("indices.raw", np.uint16))


def test_a_storage_buffer_is_a_structured_array(scene, form):
    compute = scene("compute")
    with compute.open(form) as capture:
        first, _, last = drawn(capture, "vkCmdDispatch")
        seeds = compute.readback("seeds.raw", np.uint32)
        assert_array_equal(first.buffer("seeds").read()["words"], seeds)
        assert_array_equal(first.buffer("values").read()["words"], seeds * seeds)
        assert_array_equal(first.buffer("arguments").values()["groups"], [3, 1, 1])
        values = last.buffer("values")
        assert_array_equal(values.read(dtype="u4"), compute.readback("values.raw", np.uint32))
        before = values.read("before", dtype="u4", bytes=range(400, 416))
        assert_array_equal(before, compute.readback("values.rewritten.raw", np.uint32)[100:104])
        with pytest.raises(vkscope.NoSuchBindingError, match="has the bytes"):
            values.read(bytes=range(1000, 2000))


def test_offsets_and_arrays_of_blocks_find_their_bytes(scene, form):
    descriptors = scene("descriptors")
    slots = descriptors.readback("palette.raw", np.float32).reshape(16, 64)[:, :4]
    with descriptors.open(form) as capture:
        uniforms = drawn(capture)[2].uniforms()
    expected = {"moving_uniform": 2, "pair[0]": 5, "pair[1]": 6, "spilled": 7, "copied": 8, "pushed": 13}
    expected |= {"templated[0]": 9, "templated[1]": 10}
    assert set(uniforms) == set(expected)
    for name, slot in expected.items():
        assert_array_equal(uniforms[name]["color"], slots[slot])
