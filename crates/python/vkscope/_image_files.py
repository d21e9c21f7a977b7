"""From a dump's PNG or OpenEXR file back to the stored numbers. This undoes the table in docs/pictures.md."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._contents import Texels
from ._images import Channel, array_type


def texels_of_file(file: bytes, texels: Texels) -> bytearray:
    """Returns the elements of the array."""
    _, dtype, shape, channels = array_type(texels, texels.format)
    *rows, width = shape[:-1] if len(channels) > 1 else shape
    found = _native.read_image_file(file, (width, math.prod(rows)))
    planes = {name: np.frombuffer(data, element) for name, element, data in found}
    elements = np.empty((math.prod(rows) * width, len(channels)), dtype)
    for position, channel in enumerate(channels):
        name = "Y" if "Y" in planes else channel.name
        if name not in planes:
            raise ValueError(f"it has no channel {name}")
        elements[:, position] = _stored(planes[name], planes.get(f"high.{name}"), channel, dtype)
    return bytearray(elements)


def _stored(values: NDArray[Any], high: NDArray[Any] | None, channel: Channel, dtype: np.dtype[Any]) -> NDArray[Any]:
    if high is not None:
        return np.asarray(high.astype(np.uint64) << np.uint64(32) | values).astype(dtype)
    if dtype.kind == "f":
        return values
    if values.dtype.kind == "f":
        return np.rint(values.astype(np.float64) * channel.one)
    if channel.is_normalized:
        return np.asarray(np.rint(values * (channel.one / np.iinfo(values.dtype).max)))
    return values.astype(dtype)
