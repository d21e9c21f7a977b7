"""What a draw is bound to, and the contents of that."""

import operator
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ._analysis import PixelHistory
from ._buffers import block_array, block_values, index_array, texel_array, vertex_array
from ._contents import Choice, Contents, Source, When
from ._errors import NoSuchBindingError, UnreadableError
from ._images import Image, image_of
from ._records import Json, from_json
from ._state import GraphicsState

if TYPE_CHECKING:
    from ._draw import Draw


@dataclass(frozen=True, kw_only=True)
class Binding:
    """One descriptor, attachment or other resource of a draw. Those that have contents are of a subclass."""

    role: str
    """Such as `descriptor`, `vertex`, `index`, `color`, `depth`, `source` or `destination`."""
    kind: str
    """Such as `image`, `buffer`, `texel_buffer`, `sampler`, `acceleration_structure`, `null` or `unbound`."""
    name: str | None = None
    """What the shader calls it."""
    resource: int | None = None
    """Its key in `Capture.resources`."""
    resource_name: str | None = None
    used: bool = True
    """False if it is merely bound."""
    written: bool = False
    accessed: bool | None = None
    """Whether a shader really accessed it. None if that was not measured."""
    slot: int | None = None
    set: int | None = None
    binding: int | None = None
    element: int | None = None
    heap: str | None = field(default=None, repr=False)
    heap_offset: int | None = field(default=None, repr=False)
    descriptor_type: str | None = field(default=None, repr=False)
    stages: tuple[str, ...] = field(default=(), repr=False)
    used_by: tuple[str, ...] = field(default=(), repr=False)
    sampler: int | None = field(default=None, repr=False)
    _draw: "Draw" = field(repr=False, compare=False)
    _list: str = field(repr=False, compare=False)
    _members: Json = field(repr=False, compare=False)

    def _slot(self) -> str:
        return f"{self.set}:{self.binding}" if self.set is not None else f"{self.role} {self.slot or 0}"

    def _names(self) -> list[str]:
        """The best one comes first."""
        own = [name for name in (self.name, self._slot()) if name]
        elements = [f"{name}[{self.element}]" for name in own if self.element is not None]
        return own + elements + ([self.resource_name] if self.resource_name else [])

    def _is_after(self, when: When | None) -> bool:
        if when not in ("before", "after", None):
            raise ValueError(f"when is {when!r}, and must be 'before' or 'after'")
        return when == "after" if when else self._list in ("outputs", "resources")

    def _source(self, choice: Choice) -> Source:
        raise NoSuchBindingError(f"{self._words()} has no contents")

    def _words(self) -> str:
        return f"{self._names()[0]!r} in {self._draw}"

    @contextmanager
    def _read(self, choice: Choice) -> Iterator[Contents]:
        capture = self._draw.frame.capture
        with capture._connection.lock:
            capture._connection.require_open()
            yield capture._contents.read(self, choice)

    def _declared_block(self) -> Json | None:
        block: Json | None = self._draw._declarations["blocks"].get(f"{self.set}/{self.binding}")
        return block

    def _is_uniform_block(self) -> bool:
        is_uniform = "UNIFORM_B" in (self.descriptor_type or "")
        return is_uniform and self.used and self.accessed is not False

    def _block(self) -> Json:
        if block := self._declared_block():
            return block
        raise UnreadableError(f"no shader declares the members of {self._words()}")


@dataclass(frozen=True, kw_only=True)
class ImageBinding(Binding):
    """Some mips and layers of an image."""

    resource: int
    view: int | None = field(default=None, repr=False)
    format: str
    """That of the view."""
    extent: tuple[int, int, int]
    """The width, height and depth of its first mip."""
    samples: int = 1
    aspects: tuple[str, ...] = field(default=(), repr=False)
    first_mip: int = 0
    mip_count: int = 1
    first_layer: int = 0
    layer_count: int = 1

    def read(self, when: When | None = None, *, mip: int = 0, layer: int = 0, aspect: str | None = None) -> Image:
        """One subresource as an array of its stored numbers.

        An output is read `after` the draw and all else `before` it, unless `when` says otherwise. `mip` and `layer`
        count from the binding's first. `aspect` is such as `stencil` or `plane1`.
        """
        with self._read(Choice(self._is_after(when), aspect, operator.index(mip), operator.index(layer))) as contents:
            return image_of(contents, self.format)

    def read_bytes(self, when: When | None = None, *, mip: int = 0, layer: int = 0, aspect: str | None = None) -> bytes:
        """The same as tightly packed texels or blocks in the image's own format."""
        with self._read(Choice(self._is_after(when), aspect, operator.index(mip), operator.index(layer))) as contents:
            if contents.is_decoded:
                raise UnreadableError(
                    f"the dump has {self._words()} as an image file; a raw or packed one has its bytes"
                )
            return bytes(contents.data)

    def pixel_history(self, x: int, y: int, *, layer: int = 0, sample: int = 0) -> PixelHistory:
        """Every draw of the frame, up to this one, that touched a pixel."""
        draw, layer = self._draw, self.first_layer + layer
        where = {"mip": self.first_mip, "layer": layer, "sample": sample, "last": draw.index}
        return draw.frame.pixel_history(x, y, image=self.resource, **where)

    def _source(self, choice: Choice) -> Source:
        for word, number, count in (("mip", choice.mip, self.mip_count), ("layer", choice.layer, self.layer_count)):
            if not 0 <= number < count:
                raise NoSuchBindingError(f"{self._words()} has no {word} {number}, only 0 to {count - 1}")
        own = self.aspects[0].removeprefix("VK_IMAGE_ASPECT_").removesuffix("_BIT").replace("_", "").lower()
        aspect = choice.aspect or (self.role if self.role in ("depth", "stencil") else own)
        return Source(self.resource, None, aspect, self.first_mip + choice.mip, self.first_layer + choice.layer)


@dataclass(frozen=True, kw_only=True)
class BufferBinding(Binding):
    """A range of a buffer. Every range here counts bytes from the buffer's start."""

    resource: int
    offset: int
    size: int
    dynamic_offset: int | None = field(default=None, repr=False)
    accessed_ranges: tuple[range, ...] | None = field(default=None, repr=False)
    view: int | None = field(default=None, repr=False)
    format: str | None = field(default=None, repr=False)
    """That of a texel buffer."""
    stride: int | None = field(default=None, repr=False)
    per_instance: bool = field(default=False, repr=False)
    index_type: str | None = field(default=None, repr=False)
    fetched: range | None = field(default=None, repr=False)
    """The vertices or indices that the draw reaches."""

    def read(
        self, when: When | None = None, *, dtype: DTypeLike | None = None, bytes: range | None = None
    ) -> NDArray[Any]:
        """The binding's contents, or the `bytes` of it, as an array.

        Without `dtype`, a whole uniform or storage buffer is one structured element with the shader's member names.
        Vertices have a field for each attribute, indices and texels have their own type, and all else is `uint8`.
        """
        data, start = self._read_range(when, bytes), self.offset if bytes is None else bytes.start
        if dtype is not None:
            return np.frombuffer(data, dtype, len(data) // np.dtype(dtype).itemsize)
        if self.index_type:
            return index_array(self.index_type, data)
        if self.format:
            return texel_array(self.format, data)
        state = self._draw.state
        if self.role == "vertex" and isinstance(state, GraphicsState):
            names = self._draw._declarations["attributes"]
            attributes = [it for it in state.vertex_input.attributes if it.binding == self.slot]
            return vertex_array(attributes, names, self.stride or 0, start - self.offset, data)
        block = self._declared_block()
        return block_array(block, data) if block and start == self.offset else np.frombuffer(data, np.uint8)

    def read_bytes(self, when: When | None = None, *, bytes: range | None = None) -> bytearray:
        """The same, not decoded."""
        return self._read_range(when, bytes)

    def values(self, when: When | None = None) -> dict[str, Any]:
        """The members that the shader declares, as a dict."""
        return block_values(self._block(), self._read_range(when, None))

    def _read_range(self, when: When | None, wanted: range | None) -> bytearray:
        choice = Choice(self._is_after(when), bytes=wanted)
        if not self._source(choice).bytes:
            return bytearray()
        with self._read(choice) as contents:
            return bytearray(contents.data)

    def _source(self, choice: Choice) -> Source:
        whole = range(self.offset, self.offset + self.size)
        wanted = whole if choice.bytes is None else choice.bytes
        if wanted.step != 1 or not whole.start <= wanted.start <= wanted.stop <= whole.stop:
            raise NoSuchBindingError(f"{self._words()} has the bytes {whole}, and not {wanted}")
        return Source(self.resource, wanted)


@dataclass(frozen=True, kw_only=True)
class InlineBlockBinding(Binding):
    """Uniforms that the descriptor set itself holds."""

    data: bytes

    def values(self) -> dict[str, Any]:
        """The members that the shader declares, as a dict."""
        return block_values(self._block(), self.data)


@dataclass(frozen=True, kw_only=True)
class ArrayBinding(Binding):
    """A long array of descriptors. If accesses were measured, the accessed elements follow it in the draw's list."""

    count: int

    def elements(self) -> list[Binding]:
        """Every element that has been written."""
        listed = self._draw.frame.capture._contents.elements(self)
        return [binding_of(self._draw, self._list, members) for members in listed]


KINDS: dict[str, type[Binding]] = {
    "image": ImageBinding,
    "buffer": BufferBinding,
    "texel_buffer": BufferBinding,
    "inline_block": InlineBlockBinding,
    "array": ArrayBinding,
}


def binding_of(draw: "Draw", list_name: str, members: Json) -> Binding:
    return from_json(KINDS.get(members["kind"], Binding), members, _draw=draw, _list=list_name, _members=members)
