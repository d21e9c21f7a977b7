"""renderdoc_seek.py CAPTURE POSITION...: times RenderDoc as it goes to these draws and reads their colour target.

Prints the seconds of each as JSON. As in the `seek` example, an untimed answer about the last draw comes first.
"""

import json
import sys
import time

import renderdoc as rd  # type: ignore[import-not-found]
from renderdoc_replay import draws, open_replay


def main() -> None:
    replay = open_replay(sys.argv[1])
    actions, seconds = draws(replay), []
    for position in [-1, *map(int, sys.argv[2:])]:
        start = time.perf_counter()
        replay.SetFrameEvent(actions[position].eventId, False)
        if not replay.GetTextureData(actions[position].outputs[0], rd.Subresource()):
            sys.exit(f"RenderDoc read nothing at draw {position}")
        seconds.append(time.perf_counter() - start)
    print(json.dumps(seconds[1:]))
    replay.Shutdown()


if __name__ == "__main__":
    main()
