"""Subresources as NumPy arrays."""

import functools
import json
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._contents import Contents, Texels
from ._errors import UnreadableError


class Channel(NamedTuple):
    name: str
    one: int
    """The stored number that stands for 1."""
    is_normalized: bool


class ArrayType(NamedTuple):
    surface: _native.Surface
    dtype: np.dtype[Any]
    shape: tuple[int, ...]
    channels: tuple[Channel, ...]


@functools.lru_cache(maxsize=256)
def array_type(texels: Texels, view_format: str) -> ArrayType:
    surface = _native.Surface(texels.format, view_format, texels.aspect, texels.extent, texels.samples)
    described = json.loads(surface.array_type())
    channels = tuple(Channel(**channel) for channel in described["channels"])
    shape = tuple(described["shape"]) + ((len(channels),) if len(channels) > 1 else ())
    return ArrayType(surface, np.dtype(described["element"]), shape, channels)


class Image(np.ndarray[Any, np.dtype[Any]]):
    """One subresource, with the numbers that it stores. A notebook shows it as a picture.

    Its shape is `([samples,] [depth,] height, width [, channels])`, and the channels are in the order R, G, B, A.
    What is computed from it is a plain array.
    """

    format: str = ""
    """The Vulkan format of these texels."""
    undefined: str | None = None
    """`all` if Vulkan leaves the contents undefined, and `unwritten` if only those that nothing has written."""
    _channels: tuple[Channel, ...] = ()

    def __array_finalize__(self, source: Any) -> None:
        if isinstance(source, Image) and (source.shape, source.dtype) == (self.shape, self.dtype):
            self.__dict__.update(source.__dict__)

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        plain = np.asarray(array)
        return plain[()] if plain.ndim == 0 else plain

    def __getitem__(self, key: Any) -> Any:
        return np.asarray(self)[key]

    def __reduce__(self) -> tuple[Any, ...]:
        return _image, (np.asarray(self), self.format, self._channels, self.undefined)

    @property
    def channels(self) -> str:
        """Such as `RGBA`, `D` for depth or `S` for stencil."""
        return "".join(channel.name for channel in self._channels)

    def floats(self) -> NDArray[np.floating[Any]]:
        """With normalized channels scaled so that 1 is the maximum. sRGB stays encoded."""
        if not self._channels:
            raise ValueError("this array has been reshaped or converted, so its format is not known")
        values = np.asarray(self).astype(np.result_type(self.dtype, np.float32))
        if self.dtype.kind != "f":
            values /= np.array([channel.one for channel in self._channels], values.dtype)
        return np.maximum(values, -1) if self._channels[0].is_normalized else values

    def _repr_png_(self) -> bytes | None:
        if not self._channels or not self.size:
            return None
        values = self.floats() if len(self._channels) > 1 else self.floats()[..., np.newaxis]
        # Only the first sample or slice is shown.
        values = np.nan_to_num(values.reshape(-1, *values.shape[-3:])[0, ..., :3], posinf=1, neginf=0)
        if self.channels == "D" or not (self._channels[0].is_normalized or self.dtype.kind == "f"):
            values = (values - values.min()) / (np.ptp(values) or 1)
        elif self.dtype.kind == "f":
            linear = values.clip(0, 1)
            values = np.where(linear <= 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)
        height, width, count = values.shape
        pixels = np.zeros((height, width, 3), np.uint8)
        pixels[..., : 2 if count == 2 else 3] = np.rint(values.clip(0, 1) * 255)
        return _native.write_png(width, height, pixels.tobytes())


def _image(array: NDArray[Any], format: str, channels: tuple[Channel, ...], undefined: str | None) -> Image:
    image = array.view(Image)
    image.format, image._channels, image.undefined = format, channels, undefined
    return image


def image_of(contents: Contents, view_format: str) -> Image:
    if contents.texels is None:
        raise UnreadableError("these contents are not those of an image")
    try:
        own, viewed = array_type(contents.texels, contents.texels.format), array_type(contents.texels, view_format)
        # A file has the elements in the image's own format, which only a view with the same channels can share.
        if contents.is_decoded and (own.shape, own.dtype.itemsize) != (viewed.shape, viewed.dtype.itemsize):
            viewed = own
        elements = contents.data if contents.is_decoded else viewed.surface.array(contents.data)
    except ValueError as cause:
        raise UnreadableError(f"{cause}; read_bytes() gives the bytes") from None
    array = np.frombuffer(elements, viewed.dtype).reshape(viewed.shape)
    return _image(array, viewed.surface.format() or view_format, viewed.channels, contents.undefined)
