import math

import pytest
from conftest import drawn

import vkscope


def test_a_trace_has_the_values_that_the_program_read_back(scene):
    traced = scene("traced")
    with traced.open() as capture:
        dispatch = drawn(capture, "vkCmdDispatch")[0]
        trace = dispatch.trace(thread=[5])
        assert trace.values_of("own") == [{"at": (5, 0.5), "weight": 0.25}]
        assert trace.values_of("result") == [traced.readback("results.raw", "f4")[2]]
        fetch = next(step for step in trace.steps if step.kind == "image_read")
        assert (fetch.operands["coordinate"], fetch.value[0]) == ((5, 1), 37)
        assert "texelFetch" in trace.text_of(fetch)
        assert [it.invocation.thread[0] for it in capture.frame().prints()] == [0, 5, 10, 15]
        with pytest.raises(vkscope.Error, match="the nearest is thread 15,0,0"):
            dispatch.trace(thread=(16, 0, 0))


def test_find_names_the_division(scene):
    with scene("not-finite").open() as capture:
        made = capture.find().made
        assert (made.draw, made.invocation.thread, made.text) == (3, (40, 0, 0), "return part / whole;")
        assert math.isnan(made.origin.value)
    with scene("deferred").open() as capture:
        assert not capture.find("nan_or_infinity") and not capture.find((-1, 2))


def test_a_pixel_is_followed_to_its_quad(scene):
    with scene("deferred").open() as capture:
        hops = capture.frame().follow_pixel(40, 10, image="final").hops
    assert [hop.kind for hop in hops] == ["copy", "pass", "pass", "scene"]
    assert hops[-1].labels == ("left",)
