import json
import pickle
import struct
import zlib

import numpy as np
import pytest
from conftest import drawn
from numpy.testing import assert_allclose, assert_array_equal

import vkscope


def test_targets_equal_what_the_program_read_back(scene, form):
    cube = scene("cube")
    with cube.open(form) as capture:
        for number, draw in list(enumerate(drawn(capture), 1))[::5]:
            color, depth = draw.color().read(), draw.depth().read()
            assert (color.dtype, color.shape, color.channels) == (np.uint8, (400, 640, 4), "RGBA")
            assert (depth.dtype, depth.shape, depth.channels) == (np.float32, (400, 640), "D")
            assert_array_equal(color.ravel(), cube.readback("frame-0003.rgba", after=number))
            assert_array_equal(depth.ravel(), cube.readback("depth.raw", np.float32, after=number))


def test_a_target_can_be_read_before_its_draw(scene):
    many = scene("many", "--draws", 200)
    with many.open() as capture:
        assert drawn(capture)[7].color().read_bytes("before") == many.readback("color.raw", after=7).tobytes()


def test_mips_and_layers_count_from_the_view(scene, form):
    textures = scene("textures")
    with textures.open(form) as capture:
        whole, part, linear = (draw.image("picture") for draw in drawn(capture))
        assert_array_equal(whole.read(mip=2, layer=1).ravel(), textures.readback("layered.mip2.layer1.raw"))
        assert_array_equal(part.read().ravel(), textures.readback("layered.mip1.layer2.raw"))
        assert_array_equal(linear.read(), textures.readback("linear.raw").reshape(21, 21, 4))
        with pytest.raises(vkscope.NoSuchBindingError, match="no mip 1"):
            part.read(mip=1)


def test_a_resource_can_be_read_at_a_draw_that_is_not_bound_to_it(scene):
    textures = scene("textures")
    with textures.open() as capture:
        layered = next(it for it in capture.resources.values() if it.name == "layered")
        assert (layered.extent, layered.mips, layered.layers) == ((32, 32, 1), 6, 3)
        image = layered.at(drawn(capture)[2]).read(mip=3, layer=2)
        assert_array_equal(image.ravel(), textures.readback("layered.mip3.layer2.raw"))


def test_depth_and_stencil_are_apart(scene, form):
    stencil = scene("stencil")
    with stencil.open(form) as capture:
        draw = drawn(capture)[2]
        assert draw.depth().read().tobytes() == stencil.readback("depth.depth.raw", after=3).tobytes()
        assert_array_equal(draw.stencil().read().ravel(), stencil.readback("depth.stencil.raw", after=3))


def test_samples_come_first(scene, form):
    multisample = scene("multisample")
    with multisample.open(form) as capture:
        samples = drawn(capture)[1].color().read()
    assert samples.shape == (4, 64, 96, 4)
    for number, sample in enumerate(samples):
        assert_array_equal(sample.ravel(), multisample.readback(f"color-samples.sample{number}.raw", after=2))


def uploads(capture):
    """Each image of the scene `formats` after an upload, with the aspect that was uploaded."""
    for draw in drawn(capture, "vkCmdCopyBufferToImage"):
        (image,) = draw.outputs
        yield draw, image, image.aspects[0].removeprefix("VK_IMAGE_ASPECT_").removesuffix("_BIT").lower()


@pytest.mark.parametrize("form", ["capture", "pack"])
def test_every_format_has_the_bytes_of_the_raw_dump(scene, form):
    formats = scene("formats")
    with formats.open("raw") as raw, formats.open(form) as capture:
        manifest = json.loads((raw.path / "manifest.json").read_text())
        files = {it["index"]: it["bindings"]["outputs"][0]["file"] for it in manifest["draws"]}
        seen, plain = set(), 0
        for draw, image, _ in uploads(capture):
            expected = (raw.path / files[draw.index]).read_bytes()
            assert image.read_bytes() == expected, image.format
            array = image.read()
            assert array.tobytes() == raw.frame().draw(draw.index).outputs[0].read().tobytes(), image.format
            # The others are packed, compressed, subsampled or in another order.
            if image.format.startswith("VK_FORMAT_R") and "PACK" not in image.format:
                assert array.tobytes() == expected, image.format
                plain += 1
            seen.add(image.resource_name)
    assert seen == set(formats.readback("formats.txt").tobytes().decode().split())
    assert plain >= 40


@pytest.mark.parametrize("form", ["capture", "png"])
def test_every_format_has_the_values_that_a_shader_reads(scene, form):
    formats, compared = scene("formats"), 0
    formats.readback("formats.txt", after=1)
    with formats.open(form) as capture:
        for _, image, aspect in uploads(capture):
            name, file = image.resource_name, f"{image.resource_name}.{aspect}.fetched"
            if not (formats.folder / "after-1" / file).exists():
                continue
            array = image.read()
            is_integer = "INT" in name and aspect != "depth"
            dtype = np.float32 if not is_integer else np.int32 if "SINT" in name else np.uint32
            channels = ["RGBA".find(it) if it in "RGBA" else 0 for it in array.channels]
            expected = formats.readback(file, dtype, after=1).reshape(6, 14, 4)[..., channels]
            values = (array if is_integer else array.floats()).reshape(expected.shape)
            if "SRGB" in name:
                rgb = values[..., :3]
                values[..., :3] = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
            # Vulkan leaves a decoder of blocks some freedom, and lavapipe approximates sRGB.
            margin = 0.04 if "BLOCK" in name else 0.004 if "SRGB" in name else 1e-4 if "FLOAT" in name else 1e-6
            assert_allclose(values, expected, rtol=1e-6 * (not is_integer), atol=margin, err_msg=name)
            compared += 1
    assert compared >= 90


def test_an_image_shows_itself_and_survives_pickling(scene):
    cube = scene("cube")
    with cube.open() as capture:
        image = pickle.loads(pickle.dumps(drawn(capture)[-1].color().read()))
    assert type(image + 1) is np.ndarray
    png, compressed, at = image._repr_png_(), b"", 8
    while at < len(png):
        size, kind = struct.unpack_from(">I4s", png, at)
        compressed += png[at + 8 : at + 8 + size] if kind == b"IDAT" else b""
        at += size + 12
    assert struct.unpack_from(">II", png, 16) == (640, 400)
    # No filter changes the first pixel of the first row.
    assert zlib.decompress(compressed)[1:4] == cube.readback("frame-0003.rgba")[:3].tobytes()
