"""The bytes of a buffer as arrays, by what the shaders and the pipeline declare.

A dtype cannot say that an array's elements have gaps between them, as in std140. So values are copied into a dtype that
has no padding at all.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._contents import Texels
from ._errors import NoSuchBindingError, UnreadableError
from ._images import array_type
from ._records import Json
from ._state import VertexAttribute

Bytes = bytes | bytearray
# A float that NumPy lacks is given as its bits.
SCALAR_KINDS = {"bool": "u", "int": "i", "uint": "u", "float": "f", "other_float": "u"}


def block_array(block: Json, data: Bytes) -> NDArray[Any]:
    """One structured element. It has the members and elements that lie within `data`."""
    fitted = _fitted(block, len(data)) or {"kind": "struct", "members": []}
    array = np.zeros((), _dtype(fitted))
    _copy(array, fitted, data, 0, ())
    return array


def block_values(block: Json, data: Bytes) -> dict[str, Any]:
    values = _values(block_array(block, data))
    return values if isinstance(values, dict) else {"elements": values}


def _values(array: NDArray[Any]) -> Any:
    if array.dtype.names is None:
        return array.item() if array.ndim == 0 else array
    if array.ndim == 0:
        return {name: _values(array[name]) for name in array.dtype.names}
    return [_values(array[index, ...]) for index in range(len(array))]


def _stored_scalar(declared: Json) -> np.dtype[Any]:
    if declared["kind"] == "address":
        return np.dtype("<u8")
    return np.dtype(f"<{SCALAR_KINDS[declared['scalar']]}{max(declared['bits'] // 8, 1)}")


def _dimensions(declared: Json) -> list[tuple[int, int]]:
    """The length and the stride of each dimension of a scalar, vector or matrix."""
    size = _stored_scalar(declared).itemsize
    if declared["kind"] == "matrix":
        strides = (size, declared["stride"]) if declared["row_major"] else (declared["stride"], size)
        return [(declared["columns"], strides[0]), (declared["rows"], strides[1])]
    return [(declared["count"], size)] if declared["kind"] == "vector" else []


def _size(declared: Json) -> int:
    if declared["kind"] == "struct":
        return max((int(member["offset"]) + _size(member["type"]) for member in declared["members"]), default=0)
    if declared["kind"] == "array":
        length: int = declared["length"]
        return length and (length - 1) * declared["stride"] + _size(declared["element"])
    return _stored_scalar(declared).itemsize + sum((length - 1) * stride for length, stride in _dimensions(declared))


def _fitted(declared: Json, room: int) -> Json | None:
    """With a length for every array, and a name of its own for every member."""
    if declared["kind"] == "opaque" or room < 0:
        return None
    if declared["kind"] == "struct":
        counts, members = Counter(member["name"] for member in declared["members"]), []
        for position, member in enumerate(declared["members"]):
            name = member["name"] if member["name"] and counts[member["name"]] == 1 else None
            if fitted := _fitted(member["type"], room - member["offset"]):
                members.append({**member, "name": name or f"{member['name'] or ''}_{position}", "type": fitted})
        return {**declared, "members": members}
    if declared["kind"] == "array":
        # An element is whole or absent, so its own members are not cut.
        element = _fitted(declared["element"], max(room, declared["stride"]))
        if element is None:
            return None
        length = max((room - _size(element)) // max(declared["stride"], 1) + 1, 0)
        return {**declared, "element": element, "length": min(length, declared.get("length") or length)}
    return declared if _size(declared) <= room else None


def _dtype(declared: Json) -> np.dtype[Any]:
    if declared["kind"] == "struct":
        return np.dtype([(member["name"], _dtype(member["type"])) for member in declared["members"]])
    if declared["kind"] == "array":
        element = _dtype(declared["element"])
        return np.dtype((element.base, (declared["length"], *element.shape)))
    scalar = np.dtype(bool) if declared.get("scalar") == "bool" else _stored_scalar(declared)
    return np.dtype((scalar, tuple(length for length, _ in _dimensions(declared))))


def _copy(target: NDArray[Any], declared: Json, data: Bytes, offset: int, strides: tuple[int, ...]) -> None:
    if declared["kind"] == "struct":
        for member in declared["members"]:
            _copy(target[member["name"]], member["type"], data, offset + member["offset"], strides)
    elif declared["kind"] == "array":
        _copy(target, declared["element"], data, offset, (*strides, declared["stride"]))
    elif target.size:
        strides += tuple(stride for _, stride in _dimensions(declared))
        target[...] = np.ndarray(target.shape, _stored_scalar(declared), data, offset, strides)


def index_array(index_type: str, data: bytearray) -> NDArray[Any]:
    bits = re.search(r"UINT(\d+)", index_type)
    size = int(bits[1]) // 8 if bits else 1
    return np.frombuffer(data, f"<u{size}", len(data) // size)


def _texel_size(format: str) -> int:
    try:
        return array_type(Texels(format, None, (1, 1, 1), 1), format).surface.byte_size() or 1
    except ValueError as cause:
        raise UnreadableError(f"{cause}; read_bytes() gives the bytes") from None


def texel_array(format: str, data: bytearray) -> NDArray[Any]:
    count = len(data) // _texel_size(format)
    surface, dtype, shape, _ = array_type(Texels(format, None, (max(count, 1), 1, 1), 1), format)
    elements = surface.array(data[: count * _texel_size(format)]) if count else bytearray()
    return np.frombuffer(elements, dtype).reshape(count, *shape[2:])


def vertex_array(
    attributes: Sequence[VertexAttribute], names: dict[str, str], stride: int, start: int, data: bytearray
) -> NDArray[Any]:
    """`data` begins `start` bytes into the binding."""
    skipped = start % stride if stride else start
    if any(attribute.offset < skipped for attribute in attributes):
        raise NoSuchBindingError(f"those bytes start {skipped} bytes into a vertex")
    end = max((it.offset - skipped + _texel_size(it.format) for it in attributes), default=stride)
    count = 0 if len(data) < end else (len(data) - end) // stride + 1 if stride else 1
    fields = {}
    for attribute in attributes:
        shape, offset = (count, _texel_size(attribute.format)), attribute.offset - skipped if count else 0
        stored = np.ndarray(shape, np.uint8, data, offset, (stride, 1)).tobytes()
        name = names.get(str(attribute.location))
        name = name if name and name not in fields else f"location{attribute.location}"
        fields[name] = texel_array(attribute.format, bytearray(stored))
    vertices = np.zeros(count, [(name, values.dtype, values.shape[1:]) for name, values in fields.items()])
    for name, values in fields.items():
        vertices[name] = values
    return vertices
