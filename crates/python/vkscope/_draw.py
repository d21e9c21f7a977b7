"""One draw, and what it was bound to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from ._analysis import ShadedVertex
from ._bindings import ArrayBinding, Binding, BufferBinding, ImageBinding, InlineBlockBinding, binding_of
from ._buffers import block_values
from ._debugging import Trace
from ._errors import NoSuchBindingError
from ._records import Json, from_json
from ._state import ComputeState, GraphicsState, RayTracingState, state_of

if TYPE_CHECKING:
    from ._frame import Frame, Listing

B = TypeVar("B", bound=Binding)
LISTS = ("inputs", "outputs", "vertex_buffers", "index_buffer", "arguments")


@dataclass(frozen=True, kw_only=True)
class Shader:
    """One stage of a draw."""

    stage: str
    """Such as `VK_SHADER_STAGE_VERTEX_BIT`."""
    entry_point: str
    resource: int | None = None
    """The id of its module or shader object, unless the code came with the pipeline."""
    resource_name: str | None = None
    _draw: "Draw" = field(repr=False, compare=False)
    _position: int = field(repr=False, compare=False)

    def spirv(self) -> bytes:
        """Its code."""
        return self._draw.frame.capture._contents.spirv(self._draw, self._position)


class Draw:
    """A draw, dispatch, ray launch, clear, copy or build, or one part of a draw that holds several."""

    def __init__(self, frame: "Frame", members: Json, declarations: Json, listing: "Listing", position: int) -> None:
        self.frame = frame
        self.index: int = members["index"]
        """Its number in its frame, from 1."""
        self.part: int | None = members.get("part")
        """Its number in its draw, from 0, if it is a part."""
        self.call: int = members["call"]
        """The index of its call, as in `vkscope calls`."""
        self.command: str = members["command"]
        """Such as `vkCmdDrawIndexed`."""
        self.arguments: dict[str, Any] = members["arguments"]
        """By the specification's names."""
        self.labels: tuple[str, ...] = tuple(members["labels"])
        """The open debug labels, the outermost first."""
        self._bound: Json = members["bindings"]
        self.pipeline: int | None = self._bound["pipeline"]
        self.pipeline_name: str | None = self._bound.get("pipeline_name")
        self.notes: tuple[str, ...] = tuple(self._bound.get("notes", ()))
        """What its bindings leave out."""
        self._declarations, self._listing, self._position = declarations, listing, position
        self._lists: dict[str, tuple[Binding, ...]] = {}

    def __repr__(self) -> str:
        return f"<vkscope.Draw: {self}, {self.command}>"

    def __str__(self) -> str:
        return f"draw {self.index}{'' if self.part is None else f'.{self.part}'} of frame {self.frame.number}"

    def _id(self) -> Json:
        return {"frame": self.frame.number, "index": self.index, "part": self.part}

    def _list(self, name: str) -> tuple[Binding, ...]:
        if name not in self._lists:
            listed = self._bound.get(name) or []
            listed = [listed] if isinstance(listed, dict) else listed
            self._lists[name] = tuple(binding_of(self, name, it) for it in listed)
        return self._lists[name]

    @property
    def inputs(self) -> tuple[Binding, ...]:
        """Every bound descriptor, whether a shader uses it or not."""
        return self._list("inputs")

    @property
    def outputs(self) -> tuple[Binding, ...]:
        """Attachments, descriptors that a shader writes, and destinations of transfers."""
        return self._list("outputs")

    @property
    def vertex_buffers(self) -> tuple[BufferBinding, ...]:
        return tuple(it for it in self._list("vertex_buffers") if isinstance(it, BufferBinding))

    @property
    def index_buffer(self) -> BufferBinding | None:
        return next((it for it in self._list("index_buffer") if isinstance(it, BufferBinding)), None)

    @property
    def sources(self) -> tuple[Binding, ...]:
        """What the command itself reads: indirect arguments, sources of transfers, and attachments that it loads."""
        return self._list("arguments")

    @property
    def bindings(self) -> tuple[Binding, ...]:
        """The inputs, outputs, vertex and index buffers and sources together."""
        return tuple(binding for name in LISTS for binding in self._list(name))

    @cached_property
    def state(self) -> GraphicsState | ComputeState | RayTracingState | None:
        """The pipeline state as it holds at this draw, static and dynamic merged."""
        return state_of(self._bound.get("state"))

    @cached_property
    def shaders(self) -> tuple[Shader, ...]:
        listed = enumerate(self._bound["shaders"])
        return tuple(from_json(Shader, members, _draw=self, _position=position) for position, members in listed)

    def parts(self) -> list["Draw"]:
        """The commands that a multi-draw or an indirect draw holds. A dump has only those that were dumped."""
        return self.frame._parts_of(self.index)

    def color(self, slot: int = 0) -> ImageBinding:
        """A colour attachment."""
        return self._attachment("color", slot)

    def depth(self) -> ImageBinding:
        """The depth attachment."""
        return self._attachment("depth", 0)

    def stencil(self) -> ImageBinding:
        """The stencil attachment."""
        return self._attachment("stencil", 0)

    def _attachment(self, role: str, slot: int) -> ImageBinding:
        for binding in self.outputs:
            if isinstance(binding, ImageBinding) and (binding.role, binding.slot) == (role, slot):
                return binding
        raise NoSuchBindingError(f"{self} has no {role} attachment" + (f" {slot}" if role == "color" else ""))

    def image(self, name: str) -> ImageBinding:
        """By its name in the shader, such as `albedo` or `pictures[6]`, as `SET:BINDING`, or by its debug name."""
        return self._named(name, ImageBinding, "image")

    def buffer(self, name: str) -> BufferBinding:
        """Named as for `image`. Of a buffer that the draw writes, this is the output, which reads as it was left."""
        return self._named(name, BufferBinding, "buffer")

    def _named(self, name: str, kind: type[B], word: str) -> B:
        def candidates() -> Iterator[Binding]:
            yield from (*self.outputs, *self.bindings)
            for array in (*self.outputs, *self.inputs):
                if isinstance(array, ArrayBinding) and name.partition("[")[0] in array._names():
                    yield from array.elements()

        names = []
        for binding in candidates():
            if isinstance(binding, kind):
                if name in binding._names():
                    return binding
                names += binding._names()[:1]
        others = ", ".join(list(dict.fromkeys(names))[:20]) or "none"
        raise NoSuchBindingError(f"{self} has no {word} named {name!r}; it has {others}")

    def uniforms(self) -> dict[str, dict[str, Any]]:
        """The members of each uniform block that a shader uses, by the block's name or else as `SET:BINDING`.

        A vector or matrix is an array, and a matrix has the shape `(columns, rows)`.
        """
        blocks = [
            (binding._names()[0], binding)
            for binding in self.inputs
            if isinstance(binding, BufferBinding | InlineBlockBinding) and binding._is_uniform_block()
        ]
        slots = Counter(name for name, _ in {(name, block._slot()) for name, block in blocks})
        blocks = [(name if slots[name] == 1 else block._slot(), block) for name, block in blocks]
        counts = Counter(name for name, _ in blocks)
        return {
            f"{name}[{block.element}]" if counts[name] > 1 or block.element else name: block.values()
            for name, block in blocks
        }

    def push_constants(self) -> dict[str, Any]:
        """The members of the push constants that the shaders declare and the program has set."""
        pushed, declared = self._bound.get("push_constants"), self._declarations["blocks"].get("push")
        if not pushed or not declared:
            return {}
        members = [member for member in declared["members"] if member["offset"] >= pushed["offset"]]
        return block_values({**declared, "members": members}, bytes(pushed["offset"]) + bytes.fromhex(pushed["data"]))

    def shaded_vertices(self) -> list[ShadedVertex]:
        """What the vertex shader wrote for each vertex."""
        fields = self.frame.capture._connection.ask({"shaded_vertices": self._id()})[0]
        return [from_json(ShadedVertex, vertex) for vertex in fields["vertices"]]

    def trace(
        self,
        *,
        pixel: Sequence[int] | None = None,
        vertex: int | None = None,
        thread: Sequence[int] | None = None,
        stage: str | None = None,
        instance: int | None = None,
        primitive: int | None = None,
        invocation: int | None = None,
        tess_coord: Sequence[float] | None = None,
        sample: int | None = None,
        layer: int | None = None,
        occurrence: int | None = None,
        first_step: int = 0,
        source: str | None = None,
    ) -> Trace:
        """Every value that one invocation computes. The keywords are the flags of `vkscope debug`."""
        wanted = {
            "pixel": None if pixel is None else list(pixel),
            "vertex": vertex,
            "thread": None if thread is None else [*thread, 0, 0][:3],
            "stage": stage,
            "part": self.part,
            "instance": instance,
            "primitive": primitive,
            "invocation": invocation,
            "tess_coord": None if tess_coord is None else list(map(float, tess_coord)),
            "sample": sample,
            "layer": layer,
            "occurrence": occurrence,
        }
        draw, options = {"frame": self.frame.number, "index": self.index}, {"first_step": first_step, "source": source}
        question = {"trace": {"draw": draw, "invocation": wanted, "options": options}}
        return from_json(Trace, self.frame.capture._connection.ask(question)[0])
