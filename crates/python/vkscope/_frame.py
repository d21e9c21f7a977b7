"""One frame: its draws, and the questions that span them."""

import json
import operator
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ._analysis import Effect, PixelHistory, Profile, ShaderCounts
from ._connection import Reply
from ._debugging import FollowedPixel, Message
from ._draw import Draw
from ._errors import NoSuchDrawError
from ._records import Json, from_json

if TYPE_CHECKING:
    from ._capture import Capture

MAX_KEPT_AHEAD = 2048


class Listing:
    """Draws or parts as lines of JSON, each of which is parsed when it is wanted."""

    def __init__(self, reply: Reply) -> None:
        fields, text = reply
        self.entries: list[tuple[int, int | None, int]] = fields["draws"]
        self._declarations: list[Json] = fields["declarations"]
        self._lines = bytes(text).splitlines()
        self._ahead: dict[int, Draw] = {}

    def draw(self, frame: "Frame", position: int, *, is_ahead: bool = False) -> Draw:
        """A draw that is looked at ahead of a loop is not parsed again when the loop gets there."""
        draw = self._ahead.pop(position, None)
        if draw is None:
            declarations = self._declarations[self.entries[position][2]]
            draw = Draw(frame, json.loads(self._lines[position]), declarations, self, position)
        if is_ahead and len(self._ahead) < MAX_KEPT_AHEAD:
            self._ahead[position] = draw
        return draw


class Frame:
    """The draws between two presents. Iterate over it, or take a draw by its number."""

    def __init__(self, capture: "Capture", number: int, is_measured: bool) -> None:
        self.capture, self.number, self._is_measured = capture, number, is_measured

    def __repr__(self) -> str:
        return f"<vkscope.Frame {self.number}, {len(self)} draws>"

    def __len__(self) -> int:
        return self.capture._draw_counts[self.number]

    def __iter__(self) -> Iterator[Draw]:
        return (self._listing.draw(self, position) for position in range(len(self._listing.entries)))

    def __reversed__(self) -> Iterator[Draw]:
        return (self._listing.draw(self, position) for position in reversed(range(len(self._listing.entries))))

    @cached_property
    def _listing(self) -> Listing:
        connection = self.capture._connection
        ask = connection.ask if self._is_measured else connection.look_up
        return Listing(ask({"draws": {"frame": self.number, "accessed": self._is_measured}}))

    @cached_property
    def _positions(self) -> dict[tuple[int, int | None], int]:
        return {(index, part): position for position, (index, part, _) in enumerate(self._listing.entries)}

    def draw(self, index: int, part: int | None = None) -> Draw:
        """As for the command, draws count from 1 and their parts from 0."""
        index = operator.index(index)
        if (index, part) in self._positions:
            return self._listing.draw(self, self._positions[index, part])
        if not self.capture.is_dump and 1 <= index < 1 << 32 and not self._lacks_parts(index):
            # For a draw that does not exist, the worker words it as the command does.
            for found in self._parts_of(index):
                if found.part == part:
                    return found
        number = index if part is None else f"{index}.{part}"
        raise NoSuchDrawError(f"frame {self.number} of {self.capture.path} has no draw {number}")

    def _lacks_parts(self, index: int) -> bool:
        whole = self.draw(index) if (index, None) in self._positions else None
        return whole is not None and not any(word in whole.command for word in ("Multi", "Indirect", "Generated"))

    def _parts_of(self, index: int) -> list[Draw]:
        if self.capture.is_dump:
            listing = self._listing
        else:
            listing = Listing(self.capture._connection.ask({"parts": {"frame": self.number, "index": index}}))
        own = [at for at, (number, part, _) in enumerate(listing.entries) if number == index and part is not None]
        return [listing.draw(self, position) for position in own]

    def _run(self, first: int, last: int | None) -> Json:
        return {"frame": self.number, "first": first, "last": last}

    def profile(self, *, runs: int | None = 3, first: int = 1, last: int | None = None) -> Profile:
        """What each draw, pass and label costs. Times are over `runs` replays, and with None there are only counts."""
        question = {"costs": {"draws": self._run(first, last), "runs": runs}}
        return from_json(Profile, self.capture._connection.ask(question)[0])

    def shader_counts(self, *, first: int = 1, last: int | None = None) -> ShaderCounts:
        """How often each line and instruction of each shader ran."""
        return from_json(ShaderCounts, self.capture._connection.ask({"shader_counts": self._run(first, last)})[0])

    def pixel_history(
        self,
        x: int,
        y: int,
        *,
        image: str | int | None = None,
        mip: int | None = None,
        layer: int | None = None,
        sample: int = 0,
        last: int | None = None,
    ) -> PixelHistory:
        """Every draw that touched a pixel of `image`, which is an id or a debug name, or of the last colour target."""
        question = {"draws": self._run(1, last), "image": _image(image, mip, layer), "x": x, "y": y, "sample": sample}
        return from_json(PixelHistory, self.capture._connection.ask({"pixel_history": question})[0])

    def follow_pixel(
        self,
        x: int,
        y: int,
        *,
        image: str | int | None = None,
        mip: int | None = None,
        layer: int | None = None,
        sample: int = 0,
        last: int | None = None,
    ) -> FollowedPixel:
        """From a pixel of `image`, or of the presented image, back through the passes to the draws of the scene."""
        question = {"draws": self._run(1, last), "image": _image(image, mip, layer), "x": x, "y": y, "sample": sample}
        return from_json(FollowedPixel, self.capture._connection.ask({"follow_pixel": question})[0])

    def prints(self, *, first: int = 1, last: int | None = None) -> list[Message]:
        """What the shaders give to `debugPrintfEXT`."""
        fields = self.capture._connection.ask({"prints": self._run(first, last)})[0]
        return [from_json(Message, message) for message in fields["messages"]]

    def overdraw(
        self, *, image: str | int | None = None, mip: int | None = None, layer: int | None = None
    ) -> NDArray[np.uint32]:
        """How many fragments the frame's draws made at each pixel of a target."""
        question = {"draws": self._run(1, None), "image": _image(image, mip, layer)}
        fields, counts = self.capture._connection.ask({"overdraw": question})
        width, height = fields["target"]["extent"][:2]
        return np.frombuffer(counts, np.uint32).reshape(height, width)

    def effect(self, *, runs: int = 3) -> Effect:
        """What the changes of `Capture.experiment` do to this frame's time and image."""
        return from_json(Effect, self.capture._connection.ask({"effect": {"frame": self.number, "runs": runs}})[0])


def _image(image: str | int | None, mip: int | None, layer: int | None) -> Json:
    return {"image": None if image is None else str(image), "mip": mip, "layer": layer}
