"""Pipeline state. Enums and flags have the specification's names."""

from dataclasses import dataclass
from math import nan

from ._records import Json, from_json


@dataclass(frozen=True, kw_only=True)
class VertexBinding:
    binding: int
    stride: int
    per_instance: bool
    divisor: int = 1


@dataclass(frozen=True, kw_only=True)
class VertexAttribute:
    location: int
    binding: int
    format: str
    offset: int


@dataclass(frozen=True, kw_only=True)
class VertexInput:
    bindings: tuple[VertexBinding, ...]
    attributes: tuple[VertexAttribute, ...]


@dataclass(frozen=True, kw_only=True)
class InputAssembly:
    topology: str
    primitive_restart: bool
    patch_control_points: int


@dataclass(frozen=True, kw_only=True)
class DepthBias:
    constant: float = nan
    clamp: float = nan
    slope: float = nan


@dataclass(frozen=True, kw_only=True)
class Rasterization:
    discard: bool
    polygon_mode: str
    cull_mode: tuple[str, ...]
    front_face: str
    line_width: float = nan
    line_mode: str
    provoking_vertex: str
    depth_clamp: bool
    depth_clip: bool | None = None
    depth_bias: bool
    depth_bias_factors: DepthBias


@dataclass(frozen=True, kw_only=True)
class Multisample:
    samples: int
    sample_mask: tuple[int, ...]
    sample_shading: float | None = None
    alpha_to_coverage: bool
    alpha_to_one: bool


@dataclass(frozen=True, kw_only=True)
class Depth:
    test: bool
    write: bool
    compare_op: str
    bounds_test: bool
    bounds: tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class StencilFace:
    fail_op: str
    pass_op: str
    depth_fail_op: str
    compare_op: str
    compare_mask: int
    write_mask: int
    reference: int


@dataclass(frozen=True, kw_only=True)
class Stencil:
    test: bool
    front: StencilFace
    back: StencilFace


@dataclass(frozen=True, kw_only=True)
class BlendEquation:
    source: str
    destination: str
    op: str


@dataclass(frozen=True, kw_only=True)
class BlendAttachment:
    enabled: bool
    color: BlendEquation
    alpha: BlendEquation
    write_mask: tuple[str, ...]
    writes_disabled: bool = False


@dataclass(frozen=True, kw_only=True)
class Blend:
    logic_op_enabled: bool
    logic_op: str
    constants: tuple[float, float, float, float]
    attachments: tuple[BlendAttachment, ...]


@dataclass(frozen=True, kw_only=True)
class Viewport:
    x: float = nan
    y: float = nan
    width: float = nan
    height: float = nan
    min_depth: float = nan
    max_depth: float = nan


@dataclass(frozen=True, kw_only=True)
class Scissor:
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True, kw_only=True)
class GraphicsState:
    """The state of a draw that rasterizes."""

    vertex_input: VertexInput
    input_assembly: InputAssembly
    rasterization: Rasterization
    multisample: Multisample
    depth: Depth
    stencil: Stencil
    blend: Blend
    viewports: tuple[Viewport, ...]
    scissors: tuple[Scissor, ...]
    dynamic: tuple[str, ...] = ()
    """The states that commands set."""


@dataclass(frozen=True, kw_only=True)
class ComputeState:
    """The state of a dispatch."""

    required_subgroup_size: int | None = None


@dataclass(frozen=True, kw_only=True)
class ShaderGroup:
    """Each shader is a position in `Draw.shaders`."""

    group_type: str
    general: int | None = None
    closest_hit: int | None = None
    any_hit: int | None = None
    intersection: int | None = None


@dataclass(frozen=True, kw_only=True)
class RayTracingState:
    """The state of a ray launch."""

    max_recursion_depth: int
    groups: tuple[ShaderGroup, ...]


State = GraphicsState | ComputeState | RayTracingState
KINDS: dict[str, type[State]] = {"graphics": GraphicsState, "compute": ComputeState, "ray_tracing": RayTracingState}


def state_of(members: Json | None) -> State | None:
    return from_json(KINDS[members["kind"]], members) if members else None
