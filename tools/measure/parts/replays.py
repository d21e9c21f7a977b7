"""Replays, the sizes of captures, and reading a very large one."""

import statistics
from functools import partial
from pathlib import Path

from peers import GFXRECONSTRUCT, NO_TOOL, under_gfxreconstruct
from programs import Program, ProgramFailure, manydraws, workload
from rounds import Options, interleaved, milliseconds, peak, seconds, vkscope
from running import PROGRAMS, size_of
from table import alone, left_out, row

from parts import NO_WORKLOADS
from parts.recording import MANY_DRAWS

# Those that make the same number of frames in each run, and that GFXReconstruct 0.9.18 can record.
WORKLOADS = [
    "vkcube",
    "glmark2-refract",
    "glmark2-terrain",
    "glmark2-buffer",
    "mpv",
    "pygfx-pbr",
    "pygfx-instanced",
    "wgpu-msaa",
]
# `gfxrecon-replay` 0.9.18 hangs on glmark2, and fails on mpv.
REPLAYED = ["vkcube", "pygfx-instanced", "wgpu-msaa"]


def record(program: Program) -> bool:
    """Records it with both tools, and returns whether GFXReconstruct has a file too."""
    program.capture(f"{program.name}.vkcap")
    # With or without a tool, glmark2 now and then closes its window before its last frame is shown.
    tries = 4 if program.name.startswith("glmark2") else 1
    recorder = under_gfxreconstruct(Path(f"{program.name}.gfxr").resolve())
    return GFXRECONSTRUCT.run(*program.under(*recorder), tries=tries) is not None


def replay(rounds: int, work: str, program: Program, has_gfxr: bool) -> None:
    # 0.9.18 crashes in about one of six replays of a wgpu program.
    peer = partial(GFXRECONSTRUCT.run, "timeout", 120, "gfxrecon-replay", f"{program.name}.gfxr", tries=8)
    # The times are close, so it takes more rounds to tell them apart.
    ours, theirs, itself = interleaved(
        3 * rounds,
        vkscope("replay", f"{program.name}.vkcap"),
        lambda: peer() if has_gfxr else None,
        partial(NO_TOOL.run, *program.under()),
    )
    row(f"replay {work}", seconds(ours), "GFXReconstruct", seconds(theirs))
    row("the same", seconds(ours), "the program", seconds(itself))


def real_workloads(rounds: int, folder: Path) -> None:
    has_gfxr: dict[str, bool] = {}
    for name in WORKLOADS:
        program = workload(folder, name)
        try:
            has_gfxr[name] = record(program)
        except ProgramFailure as failure:
            left_out(name, str(failure))
            continue
        if name in REPLAYED:
            replay(rounds, name, program, has_gfxr[name])
    # Both sums are over the same workloads.
    in_both = [name for name, has in has_gfxr.items() if has]
    names = in_both or list(has_gfxr)
    for name in has_gfxr:
        if name not in names:
            left_out(f"the file of {name}", "GFXReconstruct did not record it")
    if names:
        ours, theirs = ([sum(size_of(Path(f"{name}.{kind}")) for name in names) / 1e6] for kind in ("vkcap", "gfxr"))
        row(f"files of {len(names)} real workloads", ours, "GFXReconstruct", theirs if in_both else [], "MB")


def replays(options: Options) -> None:
    program = manydraws(*MANY_DRAWS)
    replay(options.rounds, "10 frames of 10,000 draws", program, has_gfxr=record(program))
    if options.workloads:
        real_workloads(options.rounds, options.workloads)
    else:
        left_out(f"replays and files of {', '.join(WORKLOADS)}", NO_WORKLOADS)


def large(options: Options) -> None:
    for name, frames in (("tiny", 1), ("large", 2400)):
        Program("streaming", [PROGRAMS, "streaming", "out", "--frames", frames]).capture(f"{name}.vkcap")
    big, tiny = interleaved(options.rounds, *(vkscope("info", f"{name}.vkcap") for name in ("large", "tiny")))
    work = f"`info` on {size_of(Path('large.vkcap')) / 1e9:.1f} GB"
    row(work, milliseconds(big), "on one frame", milliseconds(tiny), "ms")
    [draws] = interleaved(options.rounds, vkscope("draws", "large.vkcap", "--frames", 2399))
    alone("its memory", peak(big))
    alone("`draws` of a late frame of it", f"{statistics.median(seconds(draws)):.3g} s, {peak(draws)}")
