"""What replays measure. The fields are those of the commands' `--json`, which docs/profiling.md explains."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Times:
    """Over several runs."""

    median: float
    least: float
    most: float


@dataclass(frozen=True, kw_only=True)
class Cost:
    """What some draws cost. What the device cannot measure is None, or absent from `statistics`."""

    nanoseconds: Times | None = None
    samples_passed: int | None = None
    statistics: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class DrawCost(Cost):
    """The cost of one draw."""

    index: int
    part: int | None = None
    command: str
    labels: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class PassCost(Cost):
    """The cost of one pass."""

    kind: str
    first_draw: int
    last_draw: int


@dataclass(frozen=True, kw_only=True)
class LabelCost(Cost):
    """The cost of the draws inside some debug labels."""

    labels: tuple[str, ...]
    draws: int


@dataclass(frozen=True, kw_only=True)
class Profile:
    """From `Frame.profile`."""

    total: Cost
    draws: tuple[DrawCost, ...]
    passes: tuple[PassCost, ...]
    labels: tuple[LabelCost, ...]


@dataclass(frozen=True, kw_only=True)
class LineCount:
    file: str | None = None
    line: int
    text: str | None = None
    runs: int
    cycles: int | None = None


@dataclass(frozen=True, kw_only=True)
class ShaderCount:
    stage: str
    entry_point: str
    resource: int | None = None
    resource_name: str | None = None
    blake3: str
    invocations: int
    subgroup_size: int | None = None
    mean_active_lanes: float | None = None
    instructions_run: int
    cycles: int | None = None
    lines: tuple[LineCount, ...] = ()
    instructions: tuple[dict[str, Any], ...] = field(default=(), repr=False)


@dataclass(frozen=True, kw_only=True)
class UncountedShader:
    stage: str | None = None
    draw: int
    reason: str


@dataclass(frozen=True, kw_only=True)
class ShaderCounts:
    """From `Frame.shader_counts`."""

    shaders: tuple[ShaderCount, ...]
    uncounted: tuple[UncountedShader, ...]


@dataclass(frozen=True, kw_only=True)
class Texel:
    values: tuple[Any, ...]
    bytes: bytes


@dataclass(frozen=True, kw_only=True)
class TexelChange:
    before: Texel | None = None
    after: Texel | None = None


@dataclass(frozen=True, kw_only=True)
class Fragment:
    """One fragment of a draw at a pixel."""

    part: int | None = None
    instance: int | None = None
    primitive: int | None = None
    front_facing: bool | None = None
    shader_output: Any = None
    shader_depth: float | None = None
    rejected: str | None = None
    """The test that it failed."""
    color: Any = None
    depth: Any = None
    stencil: Any = None


@dataclass(frozen=True, kw_only=True)
class PixelEvent:
    """What one draw did to a pixel."""

    draw: int
    part: int | None = None
    command: str
    labels: tuple[str, ...] = ()
    fragments: Any = None
    rejected: Any = None
    changed: bool | None = None
    color: TexelChange | None = None
    depth: TexelChange | None = None
    stencil: TexelChange | None = None
    fragment_history: tuple[Fragment, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Target:
    image: int
    name: str | None = None
    format: str
    mip: int
    layer: int


@dataclass(frozen=True, kw_only=True)
class PixelHistory:
    """From `Frame.pixel_history` or `ImageBinding.pixel_history`."""

    target: Target
    x: int
    y: int
    sample: int
    events: tuple[PixelEvent, ...]


@dataclass(frozen=True, kw_only=True)
class ShadedVertex:
    """From `Draw.shaded_vertices`."""

    part: int | None = None
    view: int | None = None
    instance: int
    vertex: int
    outputs: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class ImageChange:
    pixels: int
    changed_pixels: int
    largest_step: int
    psnr: float | None = None


@dataclass(frozen=True, kw_only=True)
class Effect:
    """From `Frame.effect`."""

    nanoseconds_before: Times | None = None
    nanoseconds_after: Times | None = None
    picture: ImageChange | None = None
