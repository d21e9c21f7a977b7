"""An open capture or dump."""

import json
import operator
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from ._connection import Connection
from ._debugging import Findings
from ._draw import Draw
from ._dumped import DumpedContents
from ._errors import Error, NoSuchFrameError
from ._frame import Frame
from ._program import Numbers, StrPath, absolute, flags, run
from ._records import Json, from_json
from ._replayed import ReplayedContents
from ._resources import Resource, resource_of


def open(path: StrPath, *, device: str | int | None = None) -> "Capture":
    """Opens a `.vkcap` file, a `.gfxr` file, or a dump's folder, packed or not.

    `device` is an index or part of a name, and the default is the most capable device. No driver is needed until
    something is replayed.
    """
    return Capture(absolute(path), None if device is None else str(device), None)


class Capture:
    """A capture or a dump, from `vkscope.open`. It can be shared between threads, and pickled."""

    def __init__(self, path: Path, device: str | None, experiments: Json | None) -> None:
        self.path = path
        self.is_dump = path.is_dir()
        self._connection = Connection(path, device, experiments)
        summary = self._connection.look_up("summary")[0]
        self._draw_counts: dict[int, int] = dict(summary["frames"])
        self._usual_frame: int | None = summary["frame"]
        self._contents = (DumpedContents if self.is_dump else ReplayedContents)(self._connection)
        self._last_frame: Frame | None = None

    def __repr__(self) -> str:
        return f"<vkscope.Capture {str(self.path)!r}, {len(self._draw_counts)} frames>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Capture, (self.path, self._connection.device, self._connection.experiments)

    def __enter__(self) -> "Capture":  # noqa: PYI034 (Python 3.10 lacks `Self`)
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the process that replays. Arrays that were read stay valid."""
        self._connection.close()

    @property
    def notes(self) -> tuple[str, ...]:
        """What the capture lacks, and where replays so far departed from it. Each was also a `Note` warning."""
        return tuple(self._connection.notes)

    @property
    def frame_numbers(self) -> tuple[int, ...]:
        """They count from 1. A dump has only those that were dumped."""
        return tuple(self._draw_counts)

    def frames(self, *, accessed: bool = False) -> Iterator[Frame]:
        """Every frame, in order."""
        return (self.frame(number, accessed=accessed) for number in self._draw_counts)

    def frame(self, number: int | None = None, *, accessed: bool = False) -> Frame:
        """The frame of this number, or else the last that has draws.

        With `accessed`, a replay measures what the shaders really access, which fills in `Binding.accessed`.
        """
        number = (self._usual_frame or 1) if number is None else operator.index(number)
        if number not in self._draw_counts:
            if not self.is_dump and 0 <= number < 1 << 32:
                # The worker words it as the command does.
                self._connection.look_up({"draws": {"frame": number, "accessed": False}})
            raise NoSuchFrameError(f"{self.path} has no frame {number}")
        last = self._last_frame
        if last is None or (last.number, last._is_measured) != (number, accessed):
            last = self._last_frame = Frame(self, number, accessed)
        return last

    def draws(self, *, accessed: bool = False) -> Iterator[Draw]:
        """Every draw of every frame, in order."""
        return (draw for frame in self.frames(accessed=accessed) for draw in frame)

    @cached_property
    def resources(self) -> Mapping[int, Resource]:
        """By id. A dump has only those that its draws name."""
        listed = self._connection.look_up("resources")[0]
        return {int(id): resource_of(int(id), members) for id, members in listed.items()}

    def find(
        self,
        value: Literal["nan", "infinity", "nan_or_infinity"] | tuple[float, float] = "nan",
        *,
        frame: int | None = None,
    ) -> Findings:
        """The first draw that makes such a value, or that writes one outside `(minimum, maximum)`."""
        wanted = value if isinstance(value, str) else {"outside": list(map(float, value))}
        number = None if frame is None else self.frame(frame).number
        return from_json(Findings, self._connection.ask({"find": {"frame": number, "value": wanted}})[0])

    def experiment(
        self,
        *,
        replace_shaders: Mapping[Any, StrPath] | None = None,
        skip_draws: Numbers | None = None,
        override: Iterable[str] | None = None,
        shrink_textures: int | None = None,
        replace_contents: Mapping[Any, StrPath] | None = None,
        in_frames: Numbers | None = None,
        in_draws: Numbers | None = None,
    ) -> "Capture":
        """The same capture with these changes to its replay, and no others. They are those of the command's flags.

        `replace_shaders` maps a stage, id, debug name or hash to a SPIR-V or GLSL file, and `replace_contents` an id
        or debug name to a file. `override` names states such as `wireframe`.
        """
        if self.is_dump:
            raise Error("an experiment takes a replay, so it needs the capture and not a dump")
        words = flags(
            replace_shader=replace_shaders,
            skip_draws=skip_draws,
            override=override,
            shrink_textures=shrink_textures,
            replace_contents=replace_contents,
            in_frames=in_frames,
            in_draws=in_draws,
        )
        experiments = json.loads(run("worker", "--", "experiments", self.path, *words))
        return Capture(self.path, self._connection.device, experiments)
