"""renderdoc_seek.py CAPTURE POSITION...: times RenderDoc as it goes to these draws and reads their colour target.

Prints the seconds of each as JSON. As in the `seek` example, an untimed answer about the last draw comes first.
"""

import json
import sys
import time
from collections.abc import Iterator
from typing import Any

import renderdoc  # type: ignore[import-not-found]


def draws(actions: list[Any]) -> Iterator[Any]:
    for action in actions:
        if action.flags & renderdoc.ActionFlags.Drawcall:
            yield action
        yield from draws(action.children)


def main() -> None:
    renderdoc.InitialiseReplay(renderdoc.GlobalEnvironment(), [])
    file = renderdoc.OpenCaptureFile()
    file.OpenFile(sys.argv[1], "", None)
    result, replay = file.OpenCapture(renderdoc.ReplayOptions(), None)
    if not replay:
        sys.exit(f"{sys.argv[1]}: {result}")
    actions, seconds = list(draws(replay.GetRootActions())), []
    for position in [-1, *map(int, sys.argv[2:])]:
        start = time.perf_counter()
        replay.SetFrameEvent(actions[position].eventId, False)
        if not replay.GetTextureData(actions[position].outputs[0], renderdoc.Subresource()):
            sys.exit(f"RenderDoc read nothing at draw {position}")
        seconds.append(time.perf_counter() - start)
    print(json.dumps(seconds[1:]))
    replay.Shutdown()


if __name__ == "__main__":
    main()
