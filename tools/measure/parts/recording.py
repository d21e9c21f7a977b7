"""What a capture layer adds to each frame of a program."""

import json
import re
import statistics
from collections.abc import Callable, Sequence
from functools import partial

from peers import GFXRECONSTRUCT, RENDERDOCCMD, under_gfxreconstruct
from programs import Program, gamelike, lavapipe_26, manydraws
from rounds import Job, Options, interleaved
from running import VKSCOPE, Failure, Ran, Word, run
from table import added, alone, rounded

MANY_DRAWS: list[Word] = ["--draws", 10000, "--frames", 10]
MUCH_MEMORY: list[Word] = ["--draws", 10, "--frames", 100, "--mapped-mb", 512]
GAME_LOADS = [
    "--ring-mb 256 --draws 500",
    "--ring-mb 256 --draws 500 --address 1 --dispatches 20",
    "--textures 100000",
]
# A frame's cost is the difference between a run of each length, so that starting up does not count. The shorter one
# has written each page of the ring once.
FEW_FRAMES, MANY_FRAMES = 100, 600
FRAME_TIME = re.compile(r"([\d.]+) ms per frame")


def beyond(values: Sequence[float], plain: Sequence[float]) -> list[float]:
    """What a tool adds in each round. A peer that was left out has no values."""
    return [it - base for it, base in zip(values, plain, strict=True)] if values else []


def waiting_for_a_frame(program: Program) -> Ran:
    """The frame never comes, which vkscope calls an error however the program ends."""
    ran = program.capture("never.vkcap", "--frames", 9999, expected_error="before it had finished frame 9999")
    if not FRAME_TIME.search(ran.stdout):
        raise Failure([VKSCOPE, "capture", "--frames", 9999, *program.command], 2, "the program ended early")
    return ran


def recording(options: Options) -> None:
    for name, load in (("10,000 draws", MANY_DRAWS), ("512 MB mapped", MUCH_MEMORY)):
        program = manydraws(*load)
        # The times are close, so it takes more rounds to tell them apart.
        runs = interleaved(
            3 * options.rounds,
            partial(run, *program.command),
            partial(program.capture, "run.vkcap"),
            partial(GFXRECONSTRUCT.run, *program.under(*under_gfxreconstruct("run.gfxr"))),
            partial(waiting_for_a_frame, program),
            partial(
                GFXRECONSTRUCT.run, *program.under(*under_gfxreconstruct("never.gfxr"), "GFXRECON_CAPTURE_FRAMES=9999")
            ),
            partial(RENDERDOCCMD.run, *program.under("renderdoccmd", "capture", "-w")),
        )
        plain, *others = (frame_times(each) for each in runs)
        ours, gfxr, waiting, gfxr_waiting, renderdoc = (beyond(each, plain) for each in others)
        spread = f"({min(plain):.3g} to {max(plain):.3g})"
        alone(f"a frame with {name}, and no tool", f"{statistics.median(plain):.3g} ms {spread}")
        added("added by recording", ours, "GFXReconstruct", gfxr, "ms")
        added("added by waiting for a mid-run capture", waiting, "GFXReconstruct", gfxr_waiting, "ms")
        added("the same", waiting, "RenderDoc", renderdoc, "ms")
        if load is MANY_DRAWS:
            calls = json.loads(run(VKSCOPE, "info", "run.vkcap", "--json").stdout)["calls"]
            plain, ours, gfxr = ([it.cpu_seconds / calls * 1e9 for it in each] for each in runs[:3])
            added("processor time added to each call", beyond(ours, plain), "GFXReconstruct", beyond(gfxr, plain), "ns")


def frame_times(runs: Sequence[Ran]) -> list[float]:
    """Empty if a run printed none: `renderdoccmd` may succeed although its program did not."""
    found = [FRAME_TIME.search(it.stdout) for it in runs]
    return [float(it[1]) for it in found if it] if all(found) else []


def in_all_processes(ran: Ran, _frames: int) -> float:
    return 1000 * ran.cpu_seconds


def in_the_program(ran: Ran, frames: int) -> float:
    """`gamelike` prints the mean processor time of its frames after the first."""
    return float(ran.stdout.partition(" ms CPU")[0].split()[-1]) * (frames - 1)


def frame_milliseconds(total: Callable[[Ran, int], float], short: Sequence[Ran], long: Sequence[Ran]) -> list[float]:
    pairs = zip(short, long, strict=False)
    return [(total(more, MANY_FRAMES) - total(less, FEW_FRAMES)) / (MANY_FRAMES - FEW_FRAMES) for less, more in pairs]


def game_load(rounds: int, load: str) -> None:
    programs = [gamelike("--submits", 20, *load.split(), "--frames", n) for n in (FEW_FRAMES, MANY_FRAMES)]
    jobs: list[Job] = [partial(run, *it.command) for it in programs]
    jobs += [partial(it.capture, "game.vkcap") for it in programs]
    jobs += [partial(GFXRECONSTRUCT.run, *it.under(*under_gfxreconstruct("game.gfxr"))) for it in programs]
    runs = interleaved(rounds, *jobs)
    short, long = runs[::2], runs[1::2]
    frame = statistics.median(frame_milliseconds(in_all_processes, short[0], long[0]))
    alone(f"a frame of `{load}`, and no tool", f"{rounded(frame)} ms")
    for work, total in (("added in the program", in_the_program), ("added in all", in_all_processes)):
        plain, ours, gfxr = map(partial(frame_milliseconds, total), short, long)
        added(work, beyond(ours, plain), "GFXReconstruct", beyond(gfxr, plain), "ms")
    plain, ours, gfxr = ([in_the_program(ran, FEW_FRAMES) / (FEW_FRAMES - 1) for ran in each] for each in short)
    work = f"added in the program, in the first {FEW_FRAMES} frames"
    added(work, beyond(ours, plain), "GFXReconstruct", beyond(gfxr, plain), "ms")
    # This is too slow to repeat.
    compared = run(
        *programs[0].under(VKSCOPE, "capture", "-o", "game.vkcap", "--"), env={"VKSCOPE_NO_USERFAULTFD": "1"}
    )
    extra = in_the_program(compared, FEW_FRAMES) / (FEW_FRAMES - 1) - statistics.median(plain)
    alone("the same without `userfaultfd`", f"{rounded(extra)} ms")


@lavapipe_26()
def game(options: Options) -> None:
    for load in GAME_LOADS:
        game_load(options.rounds, load)
