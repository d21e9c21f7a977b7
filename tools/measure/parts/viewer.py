"""How soon the viewer shows an image, in Chromium."""

import json
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from programs import gamelike, lavapipe_26, manydraws, workload
from rounds import Options
from running import RELEASE, REPOSITORY, VKSCOPE, run
from table import alone, left_out, row

from parts import NO_WORKLOADS


def viewed(file: str, steps: int = 0) -> Any:
    script = REPOSITORY / "tests/page/speed.js"
    return json.loads(run("node", script, file, steps, env={"VKSCOPE_TEST_BINARIES": str(RELEASE)}).stdout)


def first_image(rounds: int) -> None:
    with lavapipe_26():
        gamelike("--width", 3840, "--height", 2160, "--targets", 4, "--draws", 500).capture("4k.vkcap")
        times = [
            (viewed("4k.vkcap")["first"] / 1000, run(VKSCOPE, "replay", "4k.vkcap").seconds) for _ in range(rounds)
        ]
    row("the first image of the 4K frame", [it[0] for it in times], "its replay", [it[1] for it in times])


def steps(subject: str, file: str, count: int, rounds: int) -> None:
    runs = [viewed(file, count) for _ in range(rounds)]
    alone(f"the first image of {subject}", f"{median(it['first'] for it in runs) / 1000:.2f} s")
    for way in ("forward", "back"):
        figures = [(median(it[way]), quantiles(it[way], n=20)[-1], max(it[way])) for it in runs]
        spelled = ", ".join(f"{median(column):.0f}" for column in zip(*figures, strict=True))
        alone(f"a step {way}: median, 95% and slowest", f"{spelled} ms")


def supertuxkart(rounds: int, workloads: Path) -> None:
    workload(workloads, "stk-gl").capture("kart.vkcap", "--frames", 30)
    draws = len(run(VKSCOPE, "draws", "kart.vkcap").stdout.splitlines()[1:])
    steps("SuperTuxKart", "kart.vkcap", draws - 1, rounds)


def viewer(options: Options) -> None:
    first_image(options.rounds)
    if options.workloads:
        supertuxkart(options.rounds, options.workloads)
    else:
        left_out("steps in SuperTuxKart", NO_WORKLOADS)
    manydraws("--draws", 10_000, "--frames", 3).capture("many.vkcap", "--frames", 3)
    steps("10,000 draws", "many.vkcap", 200, options.rounds)
