"""The same work through vkscope and through RenderDoc or GFXReconstruct. `tools/benchmark` runs this."""

import argparse
import json
import os
import re
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from running import PROGRAMS, SEEK, VKSCOPE, Ran, Word, run, size_of, under_gfxreconstruct

MANY_DRAWS: list[Word] = ["--draws", 10000, "--frames", 10]
MUCH_MEMORY: list[Word] = ["--draws", 10, "--frames", 100, "--mapped-mb", 512]
GAME_LOADS = [
    "--ring-mb 256 --draws 500",
    "--ring-mb 256 --draws 500 --address 1 --dispatches 20",
    "--textures 100000",
]
# A frame's cost is the difference between a run of each length, so that starting up does not count. The shorter one
# has written each page of the ring once.
GAME_FRAMES = (100, 600)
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


def rounded(number: float) -> str:
    return f"{float(f'{number:.3g}'):,g}"


def row(work: str, ours: Sequence[float], peer: str, theirs: Sequence[float], unit: str = "s") -> None:
    """The ratio is theirs to ours, taken within each round."""
    figures = [f"{rounded(statistics.median(it))} {unit}" for it in (ours, theirs)]
    ratios = [other / own for own, other in zip(ours, theirs, strict=True)]
    spread = f" ({rounded(min(ratios))} to {rounded(max(ratios))})" if len(ratios) > 1 else ""
    ratio = f"{rounded(statistics.median(ratios))}×{spread}"
    print(f"| {work} | {figures[0]} | {peer}: {figures[1]} | {ratio} |", flush=True)


def added(work: str, ours: Sequence[float], peer: str, theirs: Sequence[float], unit: str) -> None:
    """A difference may be near zero, so each side gets its quartiles, and the ratio is that of the medians."""
    own, other = (statistics.quantiles(it, n=4) for it in (ours, theirs))
    figures = [f"{rounded(median)} {unit} ({rounded(low)} to {rounded(high)})" for low, median, high in (own, other)]
    ratio = f"{rounded(other[1] / own[1])}×" if min(own[0], other[0]) > 0 else "one is within the noise"
    print(f"| {work} | {figures[0]} | {peer}: {figures[1]} | {ratio} |", flush=True)


def alone(work: str, figure: str) -> None:
    print(f"| {work} | {figure} | | |", flush=True)


def seconds(runs: Sequence[Ran]) -> list[float]:
    return [it.seconds for it in runs]


def in_all_processes(ran: Ran, _frames: int) -> float:
    return 1000 * ran.cpu_seconds


def in_the_program(ran: Ran, frames: int) -> float:
    """`gamelike` prints the mean processor time of its frames after the first."""
    return float(ran.stdout.partition(" ms CPU")[0].split()[-1]) * (frames - 1)


def frame_milliseconds(total: Callable[[Ran, int], float], short: Sequence[Ran], long: Sequence[Ran]) -> list[float]:
    few, many = GAME_FRAMES
    return [(total(more, many) - total(less, few)) / (many - few) for less, more in zip(short, long, strict=True)]


def peak(runs: Sequence[Ran]) -> str:
    return f"{max(it.peak_bytes for it in runs) / 1e6:.0f} MB"


def into(folder: str, *words: Word) -> Callable[[], Ran]:
    """Neither removing the last round's files nor writing them back counts."""

    def job() -> Ran:
        shutil.rmtree(folder, ignore_errors=True)
        os.sync()
        return run(*words)

    return job


def changed_bytes(manifest: Path) -> int:
    """Both of manydraws' targets have four bytes a texel."""
    outputs = (it for draw in json.loads(manifest.read_text())["draws"] for it in draw["bindings"]["outputs"])
    return sum(4 * it["changed"]["extent"][0] * it["changed"]["extent"][1] for it in outputs if it.get("changed"))


def copying_time(size: int) -> float:
    source = bytearray(size)
    start = time.perf_counter()
    bytes(source)
    return time.perf_counter() - start


class Benchmark:
    def __init__(self, shared: Path, rounds: int) -> None:
        self.rounds = rounds
        self.renderdoc, self.workload = shared / "bench/answers.sh", shared / "workloads/workloads.sh"
        self.gamelike, self.driver = shared / "bench/gamelike.sh", shared / "driver.sh"
        self.manydraws = run(shared / "bench/manydraws.sh").stdout.strip()

    def interleaved(self, *jobs: Callable[[], Ran], is_close: bool = False) -> list[list[Ran]]:
        """Where the times are close, it takes more rounds to tell them apart."""
        rounds = [[job() for job in jobs] for _ in range(self.rounds * (3 if is_close else 1))]
        return [list(runs) for runs in zip(*rounds, strict=True)]

    def dumps(self) -> None:
        for draws in (100, 1000, 10000):
            program: list[Word] = [self.manydraws, "--draws", draws, "--frames", 30]
            run(self.renderdoc, "capture", 3, f"{draws}.rdc", *program)
            run(VKSCOPE, "capture", "-o", f"{draws}.vkcap", "--frames", 3, "--", *program)
        for draws in (100, 1000):
            self.whole_frame(draws)
        small, large = self.interleaved(
            *(into("pack", VKSCOPE, "dump", f"{n}.vkcap", "-o", "pack", "--pack") for n in (1000, 10000))
        )
        row("`dump --pack`, 1,000 draws", seconds(small), "10,000 draws", seconds(large))
        alone("`dump --pack`, 10,000 draws: memory", peak(large))
        # The frame ends with a blit, which RenderDoc's script does not count. Draw 1 is the clear.
        last = into("last", VKSCOPE, "dump", "10000.vkcap", "-o", "last", "--raw", "--draws", 10001)
        self.against_renderdoc(
            "dump the last of 10,000 draws", last, into("rd", self.renderdoc, "dump", "10000.rdc", "rd", "last")
        )
        listing = partial(run, VKSCOPE, "draws", "1000.vkcap", "--json", env={"VK_DRIVER_FILES": "none"})
        self.against_renderdoc(
            "list all bindings, 1,000 draws", listing, partial(run, self.renderdoc, "bindings", "1000.rdc")
        )
        history = partial(run, VKSCOPE, "pixel", "1000.vkcap", 256, 256)
        self.against_renderdoc(
            "pixel history, 1,000 draws", history, partial(run, self.renderdoc, "pixel", "1000.rdc", 256, 256)
        )

    def seeking(self) -> None:
        program: list[Word] = [self.manydraws, "--draws", 1000, "--frames", 30]
        run(self.renderdoc, "capture", 3, "seek.rdc", *program)
        run(VKSCOPE, "capture", "-o", "seek.vkcap", "--frames", 3, "--", *program)
        ours, theirs = [], []
        for _ in range(self.rounds):
            own = json.loads(run(SEEK, "seek.vkcap", "random").stdout)
            peer = run(
                "/usr/bin/python3", "-B", Path(__file__).with_name("renderdoc_seek.py"), "seek.rdc", *own["positions"]
            )
            ours.append(1000 * statistics.mean(own["seconds"]))
            theirs.append(1000 * statistics.mean(json.loads(peer.stdout)))
        row("go to a random one of 1,000 draws, and read its target", ours, "RenderDoc", theirs, "ms")

        run(
            self.workload, "run", "stk-gl", VKSCOPE, "capture", "-o", Path("kart.vkcap").resolve(), "--frames", 30, "--"
        )
        steps = [json.loads(run(SEEK, "kart.vkcap", "step").stdout) for _ in range(self.rounds)]
        first = [1000 * it["first"] for it in steps]
        for way in ("forward", "back"):
            row(
                f"step {way} in SuperTuxKart",
                [1000 * statistics.mean(it[way]) for it in steps],
                "the first answer",
                first,
                "ms",
            )
            row("its slowest step", [1000 * max(it[way]) for it in steps], "the first answer", first, "ms")
        alone("its checkpoints", f"{max(it['checkpoint_bytes'] for it in steps) / 1e6:.0f} MB")

    def against_renderdoc(self, work: str, ours: Callable[[], Ran], theirs: Callable[[], Ran]) -> None:
        own, other = self.interleaved(ours, theirs)
        row(work, seconds(own), "RenderDoc", seconds(other))

    def whole_frame(self, draws: int) -> None:
        capture = f"{draws}.vkcap"
        theirs, packed, raw, written, replayed = self.interleaved(
            into("rd", self.renderdoc, "dump", f"{draws}.rdc", "rd"),
            into("pack", VKSCOPE, "dump", capture, "-o", "pack", "--pack"),
            into("raw", VKSCOPE, "dump", capture, "-o", "raw", "--raw"),
            into("copy", "cp", "-r", "--reflink=never", "raw", "copy"),
            partial(run, VKSCOPE, "replay", capture),
        )
        row(f"`dump --pack`, {draws:,} draws", seconds(packed), "RenderDoc", seconds(theirs))
        row("its size", [size_of(Path("pack")) / 1e6], "RenderDoc", [size_of(Path("rd")) / 1e6], "MB")
        copying = copying_time(changed_bytes(Path("pack/manifest.json")))
        row(
            "its floor",
            seconds(packed),
            "a replay, and one copy of the changed bytes",
            [it + copying for it in seconds(replayed)],
        )
        row(f"`dump --raw`, {draws:,} draws", seconds(raw), "RenderDoc", seconds(theirs))
        row("the same", seconds(raw), "`cp` of those files", seconds(written))
        for folder in ("rd", "raw", "copy"):
            shutil.rmtree(folder)

    def recording(self) -> None:
        ours: list[Word] = [VKSCOPE, "capture", "-o", "run.vkcap"]
        prefixes: list[list[Word]] = [
            [],
            [*ours, "--"],
            under_gfxreconstruct("run.gfxr"),
            # A capture that never comes is a failure to vkscope.
            ["sh", "-c", '"$@" </dev/null || true', "sh", *ours, "--frames", 9999, "--"],
            [*under_gfxreconstruct("never.gfxr"), "GFXRECON_CAPTURE_FRAMES=9999"],
            ["renderdoccmd", "capture", "-w"],
        ]
        for name, load in (("10,000 draws", MANY_DRAWS), ("512 MB mapped", MUCH_MEMORY)):
            runs = self.interleaved(
                *(partial(run, *prefix, self.manydraws, *load) for prefix in prefixes), is_close=True
            )
            plain, *others = (
                [float(re.findall(r"([\d.]+) ms per frame", it.stdout)[0]) for it in each] for each in runs
            )
            recording, gfxr, waiting, gfxr_waiting, renderdoc = (
                [it - base for it, base in zip(each, plain, strict=True)] for each in others
            )
            alone(
                f"a frame with {name}, and no tool",
                f"{statistics.median(plain):.3g} ms ({min(plain):.3g} to {max(plain):.3g})",
            )
            added("added by recording", recording, "GFXReconstruct", gfxr, "ms")
            added("added by waiting for a mid-run capture", waiting, "GFXReconstruct", gfxr_waiting, "ms")
            added("the same", waiting, "RenderDoc", renderdoc, "ms")
            if load is MANY_DRAWS:
                calls = json.loads(run(VKSCOPE, "info", "run.vkcap", "--json").stdout)["calls"]
                own, other = (
                    [(it.cpu_seconds - base.cpu_seconds) / calls * 1e9 for it, base in zip(each, runs[0], strict=True)]
                    for each in runs[1:3]
                )
                added("processor time added to each call", own, "GFXReconstruct", other, "ns")

    def bindless(self) -> None:
        game = run(self.gamelike).stdout.strip()
        ours: list[Word] = [self.driver, "new", VKSCOPE]
        run(*ours, "capture", "-o", "textures.vkcap", "--", game, "--draws", 2000, "--textures", 10000)
        run(*ours, "capture", "-o", "vertices.vkcap", "--", game, "--vertex-mb", 256, "--dispatches", 4)
        lines = ["replay", "draws", "draws --json", "draws --json --replay"]
        replay, *listings = self.interleaved(*(partial(run, *ours, *it.split(), "textures.vkcap") for it in lines))
        for line, listing in zip(lines[1:], listings, strict=True):
            row(f"`{line}`, 2,000 draws over 10,000 textures", seconds(listing), "their replay", seconds(replay))
        dumps: list[tuple[str, list[Word]]] = [
            ("`dump --pack` of those", ["textures.vkcap", "--pack"]),
            ("`dump` of four vertices from a buffer of 256 MiB", ["vertices.vkcap", "--draws", 5]),
        ]
        for work, words in dumps:
            accessed, bound = self.interleaved(
                into("accessed", *ours, "dump", *words, "-o", "accessed"),
                into("bound", *ours, "dump", *words, "-o", "bound", "--all-bound"),
            )
            row(work, seconds(accessed), "`--all-bound`", seconds(bound))
            row("its size", [size_of(Path("accessed")) / 1e6], "`--all-bound`", [size_of(Path("bound")) / 1e6], "MB")

    def game(self) -> None:
        game = run(self.gamelike).stdout.strip()
        ours: list[Word] = [VKSCOPE, "capture", "-o", "game.vkcap", "--"]
        prefixes: list[list[Word]] = [[], ours, under_gfxreconstruct("game.gfxr")]
        for load in GAME_LOADS:
            program: list[Word] = [game, "--submits", 20, *load.split(), "--frames"]
            jobs = (partial(run, self.driver, "new", *it, *program, n) for it in prefixes for n in GAME_FRAMES)
            runs = self.interleaved(*jobs)
            frame = statistics.median(frame_milliseconds(in_all_processes, runs[0], runs[1]))
            alone(f"a frame of `{load}`, and no tool", f"{rounded(frame)} ms")
            for work, total in (("added in the program", in_the_program), ("added in all", in_all_processes)):
                plain, *others = map(partial(frame_milliseconds, total), runs[::2], runs[1::2])
                own, gfxr = ([it - base for it, base in zip(each, plain, strict=True)] for each in others)
                added(work, own, "GFXReconstruct", gfxr, "ms")
            few = GAME_FRAMES[0]
            plain, *others = ([in_the_program(ran, few) / (few - 1) for ran in each] for each in runs[::2])
            own, gfxr = ([it - base for it, base in zip(each, plain, strict=True)] for each in others)
            added(f"added in the program, in the first {few} frames", own, "GFXReconstruct", gfxr, "ms")
            # This is too slow to repeat.
            compared = run(self.driver, "new", "env", "VKSCOPE_NO_USERFAULTFD=1", *ours, *program, few)
            extra = in_the_program(compared, few) / (few - 1) - statistics.median(plain)
            alone("the same without `userfaultfd`", f"{rounded(extra)} ms")

    def replays(self) -> None:
        run(VKSCOPE, "capture", "-o", "run.vkcap", "--", self.manydraws, *MANY_DRAWS)
        run(*under_gfxreconstruct("run.gfxr"), self.manydraws, *MANY_DRAWS)
        self.replay("10 frames of 10,000 draws", "run", [self.manydraws, *MANY_DRAWS])
        for name in WORKLOADS:
            # With or without a tool, glmark2 now and then closes its window before its last frame is shown.
            record = partial(run, self.workload, "run", name, tries=4 if name.startswith("glmark2") else 1)
            record(VKSCOPE, "capture", "-o", Path(f"{name}.vkcap").resolve(), "--")
            record(*under_gfxreconstruct(Path(f"{name}.gfxr").resolve()))
        for name in REPLAYED:
            self.replay(name, name, [self.workload, "run", name])
        ours, theirs = (
            [sum(size_of(Path(f"{name}.{kind}")) for name in WORKLOADS) / 1e6] for kind in ("vkcap", "gfxr")
        )
        row(f"files of {len(WORKLOADS)} real workloads", ours, "GFXReconstruct", theirs, "MB")

    def replay(self, work: str, stem: str, program: list[Word]) -> None:
        ours, theirs, itself = self.interleaved(
            partial(run, VKSCOPE, "replay", f"{stem}.vkcap"),
            # 0.9.18 crashes in about one of six replays of a wgpu program.
            partial(run, "timeout", 120, "gfxrecon-replay", f"{stem}.gfxr", tries=8),
            partial(run, *program),
            is_close=True,
        )
        row(f"replay {work}", seconds(ours), "GFXReconstruct", seconds(theirs))
        row("the same", seconds(ours), "the program", seconds(itself))

    def large(self) -> None:
        for name, frames in (("tiny", 1), ("large", 2400)):
            run(VKSCOPE, "capture", "-o", f"{name}.vkcap", "--", PROGRAMS, "streaming", "out", "--frames", frames)
        large, tiny = self.interleaved(*(partial(run, VKSCOPE, "info", f"{name}.vkcap") for name in ("large", "tiny")))
        in_ms = [[1000 * it for it in seconds(runs)] for runs in (large, tiny)]
        row(f"`info` on {size_of(Path('large.vkcap')) / 1e9:.1f} GB", in_ms[0], "on one frame", in_ms[1], "ms")
        [draws] = self.interleaved(partial(run, VKSCOPE, "draws", "large.vkcap", "--frames", 2399))
        alone("its memory", peak(large))
        alone("`draws` of a late frame of it", f"{statistics.median(seconds(draws)):.3g} s, {peak(draws)}")


def main() -> None:
    parts = ["dumps", "bindless", "seeking", "recording", "game", "replays", "large"]
    parser = argparse.ArgumentParser(prog="tools/benchmark", description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder with bench/ and workloads/")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", choices=parts, action="append")
    arguments = parser.parse_args()
    benchmark = Benchmark(arguments.shared.resolve(), arguments.rounds)
    print("| work | vkscope | beside | ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for part in arguments.only or parts:
            getattr(benchmark, part)()


if __name__ == "__main__":
    main()
