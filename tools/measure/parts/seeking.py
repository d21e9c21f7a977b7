"""How fast a session goes from one draw to another."""

import json
from pathlib import Path
from statistics import mean

from peers import renderdoc, renderdoc_script
from programs import manydraws, workload
from rounds import Options
from running import SEEK, run
from table import alone, left_out, row

from parts import NO_WORKLOADS


def random_draws(rounds: int) -> None:
    program = manydraws("--draws", 1000, "--frames", 30)
    renderdoc("capture", 3, "seek.rdc", *program.command)
    program.capture("seek.vkcap", "--frames", 3)
    ours, theirs = [], []
    for _ in range(rounds):
        own = json.loads(run(SEEK, "seek.vkcap", "random").stdout)
        ours.append(1000 * mean(own["seconds"]))
        if peer := renderdoc_script("renderdoc_seek.py", "seek.rdc", *own["positions"]):
            theirs.append(1000 * mean(json.loads(peer.stdout)))
    work = "go to a random one of 1,000 draws, and read its target"
    row(work, ours, "RenderDoc", theirs if len(theirs) == rounds else [], "ms")


def supertuxkart(rounds: int, workloads: Path) -> None:
    workload(workloads, "stk-gl").capture("kart.vkcap", "--frames", 30)
    steps = [json.loads(run(SEEK, "kart.vkcap", "step").stdout) for _ in range(rounds)]
    first = [1000 * it["first"] for it in steps]
    for way in ("forward", "back"):
        row(f"step {way} in SuperTuxKart", [1000 * mean(it[way]) for it in steps], "the first answer", first, "ms")
        row("its slowest step", [1000 * max(it[way]) for it in steps], "the first answer", first, "ms")
    alone("its checkpoints", f"{max(it['checkpoint_bytes'] for it in steps) / 1e6:.0f} MB")


def seeking(options: Options) -> None:
    random_draws(options.rounds)
    if options.workloads:
        supertuxkart(options.rounds, options.workloads)
    else:
        left_out("steps in SuperTuxKart", NO_WORKLOADS)
