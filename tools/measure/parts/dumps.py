"""Dumps, listings and pixel histories of a frame with many draws."""

import json
import time
from functools import partial
from pathlib import Path

from peers import renderdoc
from programs import gamelike, lavapipe_26, manydraws
from rounds import Job, Options, dump, interleaved, into, peak, remove, seconds, vkscope
from running import VKSCOPE, Word, run, size_of
from table import alone, row


def megabytes(folder: str) -> list[float]:
    return [size_of(Path(folder)) / 1e6]


def changed_bytes(manifest: Path) -> int:
    """Both of manydraws' targets have four bytes a texel."""
    outputs = (it for draw in json.loads(manifest.read_text())["draws"] for it in draw["bindings"]["outputs"])
    return sum(4 * it["changed"]["extent"][0] * it["changed"]["extent"][1] for it in outputs if it.get("changed"))


def copying_time(size: int) -> float:
    source = bytearray(size)
    start = time.perf_counter()
    bytes(source)
    return time.perf_counter() - start


def whole_frame(rounds: int, draws: int) -> None:
    capture = f"{draws}.vkcap"
    theirs, packed, raw, written, replayed = interleaved(
        rounds,
        into("rd", partial(renderdoc, "dump", f"{draws}.rdc", "rd")),
        dump(capture, "pack", "--pack"),
        dump(capture, "raw", "--raw"),
        into("copy", partial(run, "cp", "-r", "--reflink=never", "raw", "copy")),
        vkscope("replay", capture),
    )
    row(f"`dump --pack`, {draws:,} draws", seconds(packed), "RenderDoc", seconds(theirs))
    row("its size", megabytes("pack"), "RenderDoc", megabytes("rd") if theirs else [], "MB")
    copying = copying_time(changed_bytes(Path("pack/manifest.json")))
    floor = [it + copying for it in seconds(replayed)]
    row("its floor", seconds(packed), "a replay, and one copy of the changed bytes", floor)
    row(f"`dump --raw`, {draws:,} draws", seconds(raw), "RenderDoc", seconds(theirs))
    row("the same", seconds(raw), "`cp` of those files", seconds(written))
    remove("rd", "raw", "copy")


def dumps(options: Options) -> None:
    def against_renderdoc(work: str, ours: Job, theirs: Job) -> None:
        own, other = interleaved(options.rounds, ours, theirs)
        row(work, seconds(own), "RenderDoc", seconds(other))

    for draws in (100, 1000, 10000):
        program = manydraws("--draws", draws, "--frames", 30)
        renderdoc("capture", 3, f"{draws}.rdc", *program.command)
        program.capture(f"{draws}.vkcap", "--frames", 3)
    for draws in (100, 1000):
        whole_frame(options.rounds, draws)
    small, large = interleaved(options.rounds, *(dump(f"{n}.vkcap", "pack", "--pack") for n in (1000, 10000)))
    row("`dump --pack`, 1,000 draws", seconds(small), "10,000 draws", seconds(large))
    alone("`dump --pack`, 10,000 draws: memory", peak(large))
    against_renderdoc(
        "dump the last of 10,000 draws",
        # The frame ends with a blit, which RenderDoc's script does not count. Draw 1 is the clear.
        dump("10000.vkcap", "last", "--raw", "--draws", 10001),
        into("rd", partial(renderdoc, "dump", "10000.rdc", "rd", "last")),
    )
    against_renderdoc(
        "list all bindings, 1,000 draws",
        partial(run, VKSCOPE, "draws", "1000.vkcap", "--json", env={"VK_DRIVER_FILES": "none"}),
        partial(renderdoc, "bindings", "1000.rdc"),
    )
    against_renderdoc(
        "pixel history, 1,000 draws",
        vkscope("pixel", "1000.vkcap", 256, 256),
        partial(renderdoc, "pixel", "1000.rdc", 256, 256),
    )


@lavapipe_26()
def bindless(options: Options) -> None:
    gamelike("--draws", 2000, "--textures", 10000).capture("textures.vkcap")
    gamelike("--vertex-mb", 256, "--dispatches", 4).capture("vertices.vkcap")
    lines = ["replay", "draws", "draws --json", "draws --json --replay"]
    replay, *listings = interleaved(options.rounds, *(vkscope(*it.split(), "textures.vkcap") for it in lines))
    for line, listing in zip(lines[1:], listings, strict=True):
        row(f"`{line}`, 2,000 draws over 10,000 textures", seconds(listing), "their replay", seconds(replay))
    cases: list[tuple[str, str, list[Word]]] = [
        ("`dump --pack` of those", "textures.vkcap", ["--pack"]),
        ("`dump` of four vertices from a buffer of 256 MiB", "vertices.vkcap", ["--draws", 5]),
    ]
    for work, capture, words in cases:
        accessed, bound = interleaved(
            options.rounds, dump(capture, "accessed", *words), dump(capture, "bound", *words, "--all-bound")
        )
        row(work, seconds(accessed), "`--all-bound`", seconds(bound))
        row("its size", megabytes("accessed"), "`--all-bound`", megabytes("bound"), "MB")
