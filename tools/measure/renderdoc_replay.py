"""Opens a RenderDoc capture and lists its draws. RenderDoc's module needs the system's Python."""

import sys
from collections.abc import Iterator
from itertools import product
from typing import Any

import renderdoc as rd  # type: ignore[import-not-found]


def open_replay(path: str) -> Any:
    """Returns RenderDoc's `ReplayController`. Call this once in a process."""
    rd.InitialiseReplay(rd.GlobalEnvironment(), [])
    file = rd.OpenCaptureFile()
    file.OpenFile(path, "", None)
    result, replay = file.OpenCapture(rd.ReplayOptions(), None)
    if not replay:
        sys.exit(f"{path}: {result}")
    return replay


def flattened(actions: Any) -> Iterator[Any]:
    for action in actions:
        yield action
        yield from flattened(action.children)


def draws(replay: Any, with_dispatches: bool = False) -> list[Any]:
    kinds = rd.ActionFlags.Drawcall | (rd.ActionFlags.Dispatch if with_dispatches else 0)
    return [action for action in flattened(replay.GetRootActions()) if action.flags & kinds]


def first_target(replay: Any, action: Any) -> Any:
    """Goes to the draw, and returns the description of its first colour target."""
    replay.SetFrameEvent(action.eventId, True)
    return next(it for it in replay.GetTextures() if it.resourceId == action.outputs[0])


def pixel_grid(target: Any, step: int) -> list[tuple[int, int]]:
    return list(product(range(step // 2, target.width, step), range(step // 2, target.height, step)))
