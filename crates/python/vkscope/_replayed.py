"""Contents from a capture.

A read by itself makes the session go to its draw. A loop would pay that for every draw, so once reads go from one draw
to a later one, the same reads of the draws to come are asked for in one replay. The worker sends them as fast as they
are taken, which keeps memory flat.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import TYPE_CHECKING, NamedTuple

from ._connection import Connection
from ._contents import Choice, Contents, Source, Texels
from ._errors import NoSuchBindingError, UnreadableError
from ._records import Json

if TYPE_CHECKING:
    from ._bindings import ArrayBinding, Binding
    from ._draw import Draw

# A loop may leave out this many draws.
MAX_GAP = 32
# The draws that one replay reads ahead. A loop that ends early has wasted at most a few times its own work.
FIRST_WINDOW, WINDOW_GROWTH, MAX_WINDOW = 16, 8, 16384
# Reading ahead starts over if less than this share of it is taken.
MIN_TAKEN_SHARE = 1 / 8

DrawKey = tuple[int, int, int]
WHOLE_DRAW = -1


class Request(NamedTuple):
    draw: DrawKey
    is_after: bool
    source: Source

    def to_json(self) -> Json:
        (frame, index, part), source = self.draw, self.source
        span = source.bytes and {"start": source.bytes.start, "end": source.bytes.stop}
        of = {"resource": source.resource, "range": span, "aspect": source.aspect, "mip": source.mip}
        draw = {"frame": frame, "index": index, "part": None if part == WHOLE_DRAW else part}
        return {"draw": draw, "is_after": self.is_after, "of": {**of, "layer": source.layer}}


class Pattern(NamedTuple):
    """How to find in another draw what was read of one."""

    list_name: str
    role: str
    kind: str
    place: tuple[int | None, ...] | None
    """Without it, every used binding of the role and kind."""
    choice: Choice
    takes_fetched: bool
    source: Source | None
    """Of a resource that is read whether it is bound or not."""

    @staticmethod
    def of(binding: "Binding", choice: Choice) -> "Pattern":
        takes_fetched = choice.bytes is not None and choice.bytes == getattr(binding, "fetched", None)
        source = binding._source(choice) if binding._list == "resources" else None
        choice = choice._replace(bytes=None) if takes_fetched else choice
        return Pattern(binding._list, binding.role, binding.kind, _place(binding), choice, takes_fetched, source)

    def sources(self, draw: "Draw") -> Iterator[Source]:
        if self.source:
            yield self.source
        for binding in draw._list(self.list_name):
            is_placed = _place(binding) == self.place if self.place else binding.used and binding.accessed is not False
            if is_placed and (binding.role, binding.kind) == (self.role, self.kind):
                fetched = getattr(binding, "fetched", None)
                with suppress(NoSuchBindingError):
                    yield binding._source(self.choice._replace(bytes=fetched) if self.takes_fetched else self.choice)


def _place(binding: "Binding") -> tuple[int | None, ...]:
    return binding.slot, binding.set, binding.binding, binding.element, binding.heap_offset


def _key(draw: "Draw") -> DrawKey:
    return draw.frame.number, draw.index, WHOLE_DRAW if draw.part is None else draw.part


class Replay:
    """The answers to some requests, as they arrive."""

    def __init__(self, connection: Connection, requests: list[Request]) -> None:
        self._connection, self._requests = connection, requests
        self._pending = set(requests)
        self._arrived: dict[Request, Contents | str] = {}
        self._kept: dict[int, bytearray] = {}
        self.taken = 0
        self.last_draw = max(request.draw for request in requests)
        connection.start({"read": [request.to_json() for request in requests]}, self)

    @property
    def received(self) -> int:
        return len(self._requests) - len(self._pending)

    def has(self, request: Request) -> bool:
        return request in self._arrived or request in self._pending and self._connection.unfinished is self

    def take(self, request: Request) -> Contents | str:
        """Returns the contents, or why there are none. Those of earlier draws are dropped."""
        self._arrived = {other: it for other, it in self._arrived.items() if other.draw >= request.draw}
        # The last reply has the notes, so it is awaited too.
        while request not in self._arrived or not self._pending and self._connection.unfinished is self:
            part = self._connection.next_part()
            if part is None:
                break
            answered = self._requests[part[0]["position"]]
            contents = self._contents(*part)
            self._pending.discard(answered)
            if answered.draw >= request.draw:
                self._arrived[answered] = contents
        self.taken += 1
        return self._arrived.get(request, "the replay ended before it")

    def _contents(self, fields: Json, data: bytearray) -> Contents | str:
        if fields["unreadable"]:
            return str(fields["unreadable"])
        if (earlier := fields["changes"]) is not None:
            whole = self._kept.pop(earlier)
            if self._requests[earlier] in self._arrived:
                whole = bytearray(whole)
            whole[fields["start"] : fields["start"] + len(data)] = data
            data = whole
        if fields["is_kept"]:
            self._kept[fields["position"]] = data
        layout = fields["texels"]
        texels = layout and Texels(layout["format"], None, tuple(layout["extent"]), layout["samples"])
        return Contents(data, texels, fields["undefined"])


class ReplayedContents:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._replay: Replay | None = None
        self._last_draw: DrawKey | None = None
        self._patterns: dict[Pattern, None] = {}
        self._window = 0

    def read(self, binding: "Binding", choice: Choice) -> Contents:
        request = Request(_key(binding._draw), choice.is_after, binding._source(choice))
        self._follow(request.draw)
        if not (self._replay and self._replay.has(request)):
            self._learn(Pattern.of(binding, choice), request.draw)
            ahead = self._ahead(binding._draw)
            self._replay = Replay(self._connection, list(dict.fromkeys(chain([request], ahead))))
        answer = self._replay.take(request)
        if isinstance(answer, str):
            raise UnreadableError(f"cannot read {binding._words()}: {answer}")
        return answer

    def _follow(self, draw: DrawKey) -> None:
        """Notices whether the reads look like a loop."""
        last, self._last_draw = self._last_draw, draw
        if last is None or draw == last:
            return
        if draw > last and draw[1] - (last[1] if draw[0] == last[0] else 0) <= MAX_GAP:
            self._window = self._window or FIRST_WINDOW
        else:
            self._patterns, self._window, self._replay = {}, 0, None

    def _learn(self, pattern: Pattern, draw: DrawKey) -> None:
        replay = self._replay
        if replay and replay.taken < replay.received * MIN_TAKEN_SHARE:
            self._patterns, self._window = {}, 0
        elif replay and self._window and draw > replay.last_draw and replay.received > len(self._patterns):
            self._window = min(self._window * WINDOW_GROWTH, MAX_WINDOW)
        wide = pattern._replace(place=None)
        if wide in self._patterns:
            return
        # A loop over all of a draw's inputs would meet a new place in many draws, and each would cost a replay.
        is_new_place = pattern not in self._patterns and any(it._replace(place=None) == wide for it in self._patterns)
        self._patterns[wide if is_new_place and self._window else pattern] = None

    def _ahead(self, first: "Draw") -> Iterator[Request]:
        positions = range(first._position, len(first._listing.entries))
        for position in islice(positions, self._window):
            draw = first._listing.draw(first.frame, position, is_ahead=True)
            for pattern in self._patterns:
                for source in pattern.sources(draw):
                    if source.bytes is None or source.bytes:
                        yield Request(_key(draw), pattern.choice.is_after, source)

    def spirv(self, draw: "Draw", position: int) -> bytes:
        return bytes(self._connection.look_up({"spirv": {"draw": draw._id(), "position": position}})[1])

    def elements(self, array: "ArrayBinding") -> list[Json]:
        arrays = [it for it in array._draw._list(array._list) if it.kind == "array"]
        question = {"draw": array._draw._id(), "is_output": array._list == "outputs", "position": arrays.index(array)}
        elements: list[Json] = self._connection.look_up({"elements": question})[0]
        return elements
