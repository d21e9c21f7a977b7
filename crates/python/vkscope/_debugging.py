"""What shaders compute. The fields are those of the commands' `--json`, which docs/debugging.md explains."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from ._analysis import Target


def _shader_value(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_shader_value, value))
    if isinstance(value, dict):
        return {name: _shader_value(member) for name, member in value.items()}
    return float(value) if isinstance(value, str) else value


def _by_name(values: list[dict[str, Any]]) -> dict[str, Any]:
    return {it["name"]: _shader_value(it["value"]) for it in values}


ShaderValue = Annotated[Any, _shader_value]
"""A number or a bool, a tuple for a vector, matrix or array, or a dict for a struct."""
NamedValues = Annotated[dict[str, Any], _by_name]


@dataclass(frozen=True, kw_only=True)
class Invocation:
    """One invocation of a draw's shaders. What its stage lacks is None."""

    stage: str | None = None
    """A hop that took no trace may leave it out."""
    pixel: tuple[int, int] | None = None
    sample: int | None = None
    vertex: int | None = None
    thread: tuple[int, int, int] | None = None
    layer: int | None = None
    part: int | None = None
    instance: int | None = None
    primitive: int | None = None
    invocation: int | None = None
    tess_coord: tuple[float, float] | None = None
    occurrence: int | None = None


@dataclass(frozen=True, kw_only=True)
class ShaderName:
    stage: str
    entry_point: str
    resource: int | None = None
    resource_name: str | None = None
    blake3: str


@dataclass(frozen=True, kw_only=True)
class Step:
    """One instruction, as it ran."""

    number: int
    depth: int
    kind: str
    """Such as `value`, `load`, `store`, `image_read`, `branch`, `call` or `return`."""
    byte: int
    instruction: str
    file: int | None = None
    line: int | None = None
    name: str | None = None
    value: ShaderValue = None
    operands: NamedValues = field(default_factory=dict)
    resource: int | None = None
    offset: int | None = None
    message: str | None = None


@dataclass(frozen=True, kw_only=True)
class SourceText:
    name: str | None = None
    lines: dict[int, str]


@dataclass(frozen=True, kw_only=True)
class Source:
    kind: str
    """`original`, `glsl` or `spirv`."""
    files: tuple[SourceText, ...]


@dataclass(frozen=True, kw_only=True)
class Trace:
    """From `Draw.trace`."""

    shader: ShaderName
    invocation: Invocation
    matches: tuple[Invocation, ...] = field(repr=False)
    inputs: NamedValues
    outputs: NamedValues
    is_discarded: bool
    matches_plain_run: bool | None = None
    step_count: int
    next_step: int | None = None
    """If the trace was cut, the `first_step` that gives the rest."""
    steps: tuple[Step, ...] = field(repr=False)
    source: Source = field(repr=False)

    def values_of(self, name: str) -> list[Any]:
        """What was assigned to a variable, in order."""
        return [step.value for step in self.steps if step.kind == "store" and step.name == name]

    def text_of(self, step: Step) -> str | None:
        """The line of source that a step belongs to."""
        return None if step.file is None else self.source.files[step.file].lines.get(step.line or 0)


@dataclass(frozen=True, kw_only=True)
class Finding:
    """An invocation that writes a bad value."""

    frame: int
    draw: int
    command: str
    labels: tuple[str, ...]
    shader: ShaderName
    invocation: Invocation
    count: int
    written: Step | None = None
    origin: Step | None = None
    file: str | None = None
    text: str | None = None


@dataclass(frozen=True, kw_only=True)
class Findings:
    """From `Capture.find`. It is true if anything was found."""

    made: Finding | None = None
    read: Finding | None = None
    shaders: int

    def __bool__(self) -> bool:
        return bool(self.made or self.read)


@dataclass(frozen=True, kw_only=True)
class Hop:
    """A texel, and one draw that wrote it."""

    parent: int | None = None
    read_as: str | None = None
    image: int
    image_name: str | None = None
    mip: int
    layer: int
    x: int
    y: int
    sample: int
    kind: str
    """`scene`, `pass`, `copy`, `clear`, `upload`, `earlier` or `repeated`."""
    draw: int | None = None
    command: str | None = None
    labels: tuple[str, ...]
    invocation: Invocation | None = None
    is_blended: bool
    is_indirect: bool


@dataclass(frozen=True, kw_only=True)
class FollowedPixel:
    """From `Frame.follow_pixel`."""

    target: Target
    hops: tuple[Hop, ...]


@dataclass(frozen=True, kw_only=True)
class Message:
    """From `Frame.prints`."""

    draw: int
    invocation: Invocation
    text: str
