"""python_loop.py TOOL CAPTURE COUNT: reads colour and depth after each draw, through `vkscope` or `renderdoc`.

Prints as JSON the seconds from opening the file, a checksum of the last depth, and the memory of the process and its
workers after a quarter of the draws and after all.
"""

import json
import os
import sys
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def with_vkscope(path: str) -> Iterator[tuple[Any, Any]]:
    import vkscope

    yield b"", b""
    with vkscope.open(path) as capture:
        for draw in capture.frame():
            if draw.command.startswith("vkCmdDraw"):
                yield draw.color().read(), draw.depth().read()


def with_renderdoc(path: str) -> Iterator[tuple[Any, Any]]:
    import renderdoc as rd  # type: ignore[import-not-found]
    from renderdoc_replay import draws, open_replay

    yield b"", b""
    replay = open_replay(path)
    for action in draws(replay):
        replay.SetFrameEvent(action.eventId, False)
        color, depth = (replay.GetTextureData(it, rd.Subresource()) for it in (action.outputs[0], action.depthOut))
        yield color, depth
    replay.Shutdown()


def resident_bytes(process: str) -> int:
    folder = Path("/proc", process)
    children = [child for file in folder.glob("task/*/children") for child in file.read_text().split()]
    own = int((folder / "statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    return own + sum(map(resident_bytes, children))


def main() -> None:
    tool, path, count = sys.argv[1], sys.argv[2], int(sys.argv[3])
    loop = {"vkscope": with_vkscope, "renderdoc": with_renderdoc}[tool](path)
    # The first step imports the module.
    next(loop)
    start, memory, checksum = time.perf_counter(), [], None
    for number, (_, depth) in enumerate(loop, 1):
        if number in (count // 4, count):
            memory.append(resident_bytes("self"))
            checksum = zlib.crc32(depth)
    if len(memory) != 2:
        sys.exit(f"{path} has fewer than {count} draws")
    print(json.dumps({"seconds": time.perf_counter() - start, "memory": memory, "depth": checksum}))


if __name__ == "__main__":
    main()
