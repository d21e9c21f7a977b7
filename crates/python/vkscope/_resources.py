"""What the program created."""

from dataclasses import dataclass, field
from math import nan
from typing import TYPE_CHECKING

from ._bindings import BufferBinding, ImageBinding
from ._records import Json, from_json

if TYPE_CHECKING:
    from ._draw import Draw


@dataclass(frozen=True, kw_only=True)
class Resource:
    """A buffer, image, view, sampler, shader or pipeline, each of which has a subclass."""

    id: int
    kind: str
    name: str | None = None
    """Its last debug name."""
    created_by: int
    """The index of a call, as in `vkscope calls`."""

    def _as_binding(self) -> Json:
        return {"role": "resource", "kind": self.kind, "name": self.name or str(self.id), "resource": self.id}


@dataclass(frozen=True, kw_only=True)
class BufferResource(Resource):
    """A `VkBuffer`."""

    size: int
    usage: tuple[str, ...]
    usage2: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    host_visible: bool = False
    host_written: bool = False

    def at(self, draw: "Draw") -> BufferBinding:
        """All of it, to be read before or after a draw that need not be bound to it."""
        members = {**self._as_binding(), "offset": 0, "size": self.size}
        return from_json(BufferBinding, members, _draw=draw, _list="resources", _members=members)


@dataclass(frozen=True, kw_only=True)
class BufferView(Resource):
    """A `VkBufferView`."""

    buffer: int
    format: str
    offset: int
    size: int


@dataclass(frozen=True, kw_only=True)
class ImageResource(Resource):
    """A `VkImage`."""

    image_type: str
    shape: str
    """Such as `2d`, `3d` or `cube_array`."""
    format: str
    extent: tuple[int, int, int]
    mips: int
    layers: int
    samples: int
    aspects: tuple[str, ...]
    usage: tuple[str, ...]
    flags: tuple[str, ...] = ()
    tiling: str
    swapchain: bool

    def at(self, draw: "Draw") -> ImageBinding:
        """All of it, to be read before or after a draw that need not be bound to it."""
        members = {**vars(self), **self._as_binding(), "mip_count": self.mips, "layer_count": self.layers}
        return from_json(ImageBinding, members, _draw=draw, _list="resources", _members=members)


@dataclass(frozen=True, kw_only=True)
class ImageView(Resource):
    """A `VkImageView`."""

    image: int
    view_type: str
    format: str
    swizzle: tuple[str, str, str, str]
    aspects: tuple[str, ...]
    first_mip: int
    mip_count: int
    first_layer: int
    layer_count: int


@dataclass(frozen=True, kw_only=True)
class Sampler(Resource):
    """A `VkSampler`."""

    mag_filter: str
    min_filter: str
    mipmap_mode: str
    address_modes: tuple[str, str, str]
    mip_lod_bias: float = nan
    min_lod: float = nan
    max_lod: float = nan
    max_anisotropy: float | None = None
    compare_op: str | None = None
    border_color: str
    custom_border_color: tuple[float, float, float, float] | None = None
    border_color_swizzle: tuple[str, str, str, str] | None = None
    unnormalized_coordinates: bool
    reduction_mode: str
    ycbcr_conversion: int | None = None
    immutable: bool = False


@dataclass(frozen=True, kw_only=True)
class EntryPoint:
    stage: str | None = None
    entry_point: str


@dataclass(frozen=True, kw_only=True)
class ShaderModule(Resource):
    """A `VkShaderModule` or a `VkShaderEXT`."""

    specialization: dict[int, bytes] = field(default_factory=dict)
    """The constants of a shader object, by id."""
    bytes: int
    blake3: str
    entry_points: tuple[EntryPoint, ...]


@dataclass(frozen=True, kw_only=True)
class PipelineShader(EntryPoint):
    resource: int | None = None
    blake3: str | None = None
    specialization: dict[int, bytes]


@dataclass(frozen=True, kw_only=True)
class Pipeline(Resource):
    """A `VkPipeline`."""

    stages: tuple[str, ...]
    shaders: tuple[PipelineShader, ...]


KINDS: dict[str, type[Resource]] = {
    "buffer": BufferResource,
    "buffer_view": BufferView,
    "image": ImageResource,
    "image_view": ImageView,
    "sampler": Sampler,
    "shader": ShaderModule,
    "pipeline": Pipeline,
}


def resource_of(id: int, members: Json) -> Resource:
    return from_json(KINDS.get(members["kind"], Resource), members, id=id)
