"""What a capture and a dump both answer."""

from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from ._records import Json

if TYPE_CHECKING:
    from ._bindings import ArrayBinding, Binding
    from ._draw import Draw

When = Literal["before", "after"]
Extent = tuple[int, int, int]


class Choice(NamedTuple):
    """What to read of a binding. The mip and the layer count from the binding's first."""

    is_after: bool
    aspect: str | None = None
    mip: int = 0
    layer: int = 0
    bytes: range | None = None


class Source(NamedTuple):
    """Some bytes of a buffer, or one subresource of an image."""

    resource: int
    bytes: range | None = None
    aspect: str | None = None
    mip: int = 0
    layer: int = 0


class Texels(NamedTuple):
    format: str
    aspect: str | None
    extent: Extent
    samples: int


class Contents(NamedTuple):
    data: bytearray
    """A later read may change it, so the reader copies it while it holds the connection's lock."""
    texels: Texels | None = None
    undefined: str | None = None
    is_decoded: bool = False
    """Whether `data` has the elements of an array, from an image file, in place of the texels."""


class Provider(Protocol):
    def read(self, binding: "Binding", choice: Choice) -> Contents: ...

    def spirv(self, draw: "Draw", position: int) -> bytes: ...

    def elements(self, array: "ArrayBinding") -> list[Json]:
        """Each in the form of a binding."""
