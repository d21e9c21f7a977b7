"""How fast a session traces a pixel."""

import json
from statistics import mean

from peers import renderdoc, renderdoc_script
from programs import manydraws
from rounds import Options
from running import SEEK, run
from table import left_out, note, row

WORK = "trace a pixel in one of 1,000 draws"


def debugging(options: Options) -> None:
    program = manydraws("--draws", 1000, "--frames", 30)
    renderdoc("capture", 3, "trace.rdc", *program.command)
    program.capture("trace.vkcap", "--frames", 3)
    ours, theirs = [], []
    for _ in range(options.rounds):
        if not (peer := renderdoc_script("renderdoc_debug.py", "trace.rdc", "trace.vkcap", 1, 100)):
            return left_out(WORK, "RenderDoc chooses the pixels")
        found = json.loads(peer.stdout)
        for difference in found["differences"][:3]:
            note(difference)
        theirs.append([1000 * it for it in found["seconds"]])
        own = run(SEEK, "trace.vkcap", "trace", *found["pixels"])
        ours.append([1000 * it for it in json.loads(own.stdout)["seconds"]])
    row(WORK, list(map(mean, ours)), "RenderDoc", list(map(mean, theirs)), "ms")
    row(
        "the first of those, which compiles the shader",
        [it[0] for it in ours],
        "RenderDoc",
        [it[0] for it in theirs],
        "ms",
    )
