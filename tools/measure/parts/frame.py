"""Work at the size of a game's frame: large targets, many pipelines and late frames."""

from collections.abc import Sequence
from pathlib import Path

from programs import gamelike, lavapipe_26, workload
from rounds import Job, Options, dump, interleaved, into, milliseconds, remove, seconds, vkscope
from running import VKSCOPE, Ran, run
from table import left_out, row

from parts import NO_WORKLOADS


def bless(name: str, frame: int) -> Job:
    """Writes the suite NAME.toml for one frame of NAME.vkcap. Each run of the job starts with no baselines."""
    Path(f"{name}.toml").write_text(f'version = 1\n\n[[test]]\ncapture = "{name}.vkcap"\nframes = {frame}\n')
    return into(f"{name}-baselines", vkscope("test", f"{name}.toml", "--bless", "--retries", 0))


def peak_megabytes(runs: Sequence[Ran]) -> list[float]:
    return [it.peak_bytes / 1e6 for it in runs]


def large_targets(rounds: int) -> None:
    for name, width, height in (("4k", 3840, 2160), ("1080p", 1920, 1080)):
        gamelike("--width", width, "--height", height, "--targets", 4, "--draws", 500).capture(f"{name}.vkcap")
    packing = dump("4k.vkcap", "pack", "--pack")
    packed, replayed, smaller, blessed = interleaved(
        rounds, packing, vkscope("replay", "4k.vkcap"), dump("1080p.vkcap", "pack", "--pack"), bless("4k", 3)
    )
    row("`dump --pack`, 4K, four targets, 500 draws", seconds(packed), "its replay", seconds(replayed))
    row("its memory, with 232 MB of targets", peak_megabytes(packed), "its replay", peak_megabytes(replayed), "MB")
    row("the same dump at 1080p", seconds(smaller), "at 4K", seconds(packed))
    row("`test --bless` of the 4K frame", seconds(blessed), "its replay", seconds(replayed))
    # `--all-bound` copies whole targets after each draw, which is too slow to repeat.
    packed, whole = interleaved(1, packing, dump("4k.vkcap", "pack", "--pack", "--all-bound"))
    row("`dump --pack` of the 4K frame, one round", seconds(packed), "`--all-bound`", seconds(whole))
    remove("pack")


def many_pipelines(rounds: int) -> None:
    gamelike("--pipelines", 2000).capture("pipelines.vkcap")
    run(VKSCOPE, "trim", "pipelines.vkcap", "--frames", 3, "-o", "trimmed.vkcap")
    whole, trimmed = interleaved(
        rounds, *(dump(f"{it}.vkcap", "one", "--draws", 100) for it in ("pipelines", "trimmed"))
    )
    row("`dump` of one draw, 2,000 pipelines, 20 in use", seconds(whole), "after `trim`", seconds(trimmed))


def late_frames(rounds: int) -> None:
    gamelike("--frames", 1000).capture("long.vkcap")
    late, first = interleaved(rounds, *(vkscope("draws", "long.vkcap", "--frames", n) for n in (1000, 1)))
    row("`draws` of frame 1,000", milliseconds(late), "of frame 1", milliseconds(first), "ms")

    gamelike("--frames", 100, "--textures", 100).capture("late.vkcap")
    blessed, passed, profiled, replayed = interleaved(
        rounds,
        bless("late", 100),
        vkscope("test", "late.toml", "--retries", 0),
        vkscope("profile", "late.vkcap", "--frames", 100),
        vkscope("replay", "late.vkcap"),
    )
    row("`test --bless` of frame 100 alone", seconds(blessed), "a passing `test`", seconds(passed))
    row("`profile` of frame 100", seconds(profiled), "the replay of all 100", seconds(replayed))


def supertuxkart(rounds: int, workloads: Path) -> None:
    # Frame 30 of the game is frame 1 of the capture.
    workload(workloads, "stk-gl").capture("kart.vkcap", "--frames", 30)
    packed, blessed, replayed = interleaved(
        rounds, dump("kart.vkcap", "pack", "--pack"), bless("kart", 1), vkscope("replay", "kart.vkcap")
    )
    row("`dump --pack` of a SuperTuxKart frame", seconds(packed), "its replay", seconds(replayed))
    row("`test --bless` of that frame", seconds(blessed), "its replay", seconds(replayed))
    remove("pack")


def frame(options: Options) -> None:
    with lavapipe_26():
        large_targets(options.rounds)
        many_pipelines(options.rounds)
        late_frames(options.rounds)
    if options.workloads:
        supertuxkart(options.rounds, options.workloads)
    else:
        left_out("`dump --pack` and `test --bless` of a SuperTuxKart frame", NO_WORKLOADS)
