"""How fast a loop in Python reads each draw's targets."""

import json
import shutil
from pathlib import Path

from peers import renderdoc, renderdoc_script
from programs import manydraws
from rounds import Options
from running import RELEASE, REPOSITORY, VKSCOPE, Word, run
from table import alone, note, row

DRAWS = 1000


def python(options: Options) -> None:
    program = manydraws("--draws", DRAWS, "--frames", 30)
    renderdoc("capture", 3, "loop.rdc", *program.command)
    program.capture("loop.vkcap", "--frames", 3)
    shutil.copytree(REPOSITORY / "crates/python/vkscope", "modules/vkscope")
    shutil.copy(RELEASE / "lib_native.so", "modules/vkscope/_native.abi3.so")
    script: list[Word] = [
        REPOSITORY / "tools/with-python",
        "python",
        "-B",
        Path(__file__).parents[1] / "python_loop.py",
    ]
    variables = {"PYTHONPATH": "modules", "VKSCOPE_PROGRAM": str(VKSCOPE)}
    ours, theirs = [], []
    for _ in range(options.rounds):
        ours.append(json.loads(run(*script, "vkscope", "loop.vkcap", DRAWS, env=variables).stdout))
        if peer := renderdoc_script("python_loop.py", "renderdoc", "loop.rdc", DRAWS):
            theirs.append(json.loads(peer.stdout))
    if len({it["depth"] for it in ours + theirs}) > 1:
        note("the last depth images differ")
    seconds = [[it["seconds"] for it in runs] if len(runs) == options.rounds else [] for runs in (ours, theirs)]
    row("colour and depth after each of 1,000 draws, from Python", seconds[0], "RenderDoc", seconds[1])
    early, late = (max(it["memory"][at] for it in ours) / 1e6 for at in (0, 1))
    alone("its memory with the worker's, after 250 draws and after all", f"{early:.0f} MB, {late:.0f} MB")
