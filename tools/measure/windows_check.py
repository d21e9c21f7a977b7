"""Runs vkscope.exe under Wine, and compares what it gives with what the captured programs did and read back.

`tools/check-windows` runs this. The working folder is a copy of `tests/compatibility/version-1`.
"""

import argparse
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import threading
import urllib.error
import urllib.request
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any

from running import REPOSITORY

LAVAPIPE = f"/usr/share/vulkan/icd.d/lvp_icd.{platform.machine()}.json"
SECONDS = 120
WIDTH = 96
# What the `descriptors` program records.
COMMANDS = ["vkCmdCopyBufferToImage", "vkCmdBeginRenderPass", *["vkCmdDraw"] * 3, *["vkCmdCopyImageToBuffer"] * 2]
# Rust's standard library takes its random numbers from this function of Windows 10, which Wine 8.0 lacks.
PROCESS_PRNG = """
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
"""


class Mismatch(Exception):
    pass


def expect(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise Mismatch(f"{what} is {found!r:.300}, and should be {expected!r:.300}")


def vkscope(*words: str, code: int = 0) -> str:
    """Gives the standard output, or the error output of a command that is meant to fail."""
    line = ["wine", "vkscope.exe", *words]
    ran = subprocess.run(line, capture_output=True, encoding="utf-8", timeout=SECONDS, check=False)
    if ran.returncode != code:
        raise Mismatch(f"`vkscope {' '.join(words)}` exited with {ran.returncode}, not {code}\n{ran.stderr}")
    return ran.stderr if code else ran.stdout


def read_back(name: str) -> bytes:
    return Path("readback", name).read_bytes()


def expect_file(path: str, expected: bytes) -> None:
    expect(path, Path(path).read_bytes(), expected)


def expect_image(path: str, rgba: bytes) -> None:
    rgb = bytes(byte for at, byte in enumerate(rgba) if at % 4 != 3)
    decoded = subprocess.run(["pngtopnm", path], capture_output=True, check=True).stdout
    expect(path, decoded, b"P6\n%d %d\n255\n" % (WIDTH, len(rgba) // 4 // WIDTH) + rgb)


def check_info() -> None:
    info = json.loads(vkscope("info", "descriptors.vkcap", "--json"))
    expect("the size", info["bytes"], Path("descriptors.vkcap").stat().st_size)
    expect("the command line", info["command_line"], ["./programs", "descriptors", "out"])
    expect("the number of draws", info["call_counts"]["vkCmdDraw"], COMMANDS.count("vkCmdDraw"))
    expect("the error", "missing.vkcap" in vkscope("info", "missing.vkcap", code=2), True)


def check_draws() -> None:
    draws = json.loads(vkscope("draws", "descriptors.vkcap", "--json"))["draws"]
    expect("the commands", [draw["command"] for draw in draws], COMMANDS)
    expect("the targets", [it["resource_name"] for it in draws[4]["bindings"]["outputs"]], ["color", "depth"])


def check_replay() -> None:
    for name, frame in [("descriptors", 1), ("carry-over", 1), ("trails", 2)]:
        vkscope("replay", f"{name}.vkcap", "--screenshots", f"frames\\{name}")
        expect_image(f"frames/{name}/frame-{frame:04}.png", read_back(f"{name}.rgba"))
    vkscope("replay", "trails.vkcap", "--check-hashes")


def check_dump() -> None:
    color, rgba = "frame-0001/draw-0005-out0-color", read_back("descriptors.rgba")
    # The second dump replaces the first.
    vkscope("dump", "descriptors.vkcap", "-o", "größer dump")
    expect_image(f"größer dump/{color}.png", rgba)
    vkscope("dump", "descriptors.vkcap", "-o", "größer dump", "--raw")
    expect_file(f"größer dump/{color}.bin", rgba)
    expect("the old image's presence", Path(f"größer dump/{color}.png").exists(), False)
    # A dump must open on any system.
    expect("the manifest's path", f'"{color}.bin"' in Path("größer dump/manifest.json").read_text(), True)

    vkscope("dump", "compute.vkcap", "-o", "pack", "--raw", "--pack")
    vkscope("unpack", "pack")
    expect_file("pack/frame-0001/draw-0003-out0-set0-binding0.bin", read_back("compute-values.raw"))


@contextmanager
def served(path: str) -> Iterator[str]:
    """Gives the address of `vkscope view`."""
    with subprocess.Popen(["wine", "vkscope.exe", "view", path], stdout=subprocess.PIPE, text=True) as server:
        deadline = threading.Timer(SECONDS, server.kill)
        deadline.start()
        try:
            assert server.stdout
            addresses = [word for word in server.stdout.readline().split() if word.startswith("http://127.0.0.1:")]
            expect("the number of addresses printed", len(addresses), 1)
            yield addresses[0]
        finally:
            deadline.cancel()
            server.kill()


def get(address: str) -> str:
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address, timeout=SECONDS) as answer:
            return str(answer.read().decode())
    except urllib.error.HTTPError as error:
        raise Mismatch(f"{address} gave {error.code}: {error.read().decode()}") from error


def check_view() -> None:
    rgba = read_back("descriptors.rgba")
    draw = json.loads(vkscope("draws", "descriptors.vkcap", "--json", "--draws", "5"))["draws"][0]
    image = draw["bindings"]["outputs"][0]["resource"]
    with served("descriptors.vkcap") as address:
        expect("the page", "</html>" in get(address), True)
        expect("the outline", "vkCmdDraw" in get(f"{address}api/outline?frame=1"), True)
        # The rest needs the workers.
        for x, y in [(2, 2), (16, 32), (48, 32), (80, 32)]:
            history = json.loads(get(f"{address}api/pixel?frame=1&image={image}&mip=0&layer=0&sample=0&x={x}&y={y}"))
            changes: list[Any] = [event for event in history["events"] if event["changed"]]
            expect(f"pixel {x},{y}", changes[-1]["color"]["after"]["bytes"], rgba[(y * WIDTH + x) * 4 :][:4].hex())
        times = json.loads(get(f"{address}api/times?frame=1"))
        expect("the vertices of three quads", times["total"]["statistics"]["input_vertices"], 18)
        expect("the GLSL", "moving_uniform" in get(f"{address}api/glsl?frame=1&draw=5&stage=fragment"), True)
    vkscope("dump", "descriptors.vkcap", "-o", "shown")
    with served("shown") as address:
        expect("the dump's index", get(f"{address}pack/index.js"), Path("shown/pack/index.js").read_text())


def check_doctor() -> None:
    # Wine's loader loads no layer, which is the first thing that `doctor` should find wanting.
    error = vkscope("doctor", code=3)
    expect(f"the diagnosis in {error!r}", "capture layer: the loader did not load it" in error, True)


@contextmanager
def new_wine(prefix: Path) -> Iterator[None]:
    os.environ.update(WINEPREFIX=str(prefix), WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml=")
    subprocess.run(["wine", "--version"], check=True)
    # While this shell waits, Wine's services stay. They would otherwise start anew with each command, which is slow.
    with subprocess.Popen(
        ["wine", "cmd"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as shell:
        try:
            # It greets once the prefix is set up.
            assert shell.stdout and shell.stdout.readline(), "Wine did not start"
            library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
            if not library.exists():
                line = ["x86_64-w64-mingw32-gcc", "-shared", "-xc", "-", "-o", str(library)]
                subprocess.run(line, input=PROCESS_PRNG, text=True, check=True)
            yield
        finally:
            # These reach only the processes of this prefix.
            subprocess.run(["wineserver", "--kill"], check=False)
            subprocess.run(["wineserver", "--wait"], check=False)


def run_checks() -> bool:
    passed = True
    for check in [check_info, check_draws, check_replay, check_dump, check_view, check_doctor]:
        name = check.__name__.removeprefix("check_")
        try:
            check()
            print(f"passed {name}", flush=True)
        except (Mismatch, OSError, subprocess.SubprocessError) as error:
            print(f"FAILED {name}: {error}", flush=True)
            passed = False
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/check-windows")
    parser.add_argument("program", type=Path, help="vkscope.exe")
    program = parser.parse_args().program
    with tempfile.TemporaryDirectory() as folder:
        work = shutil.copytree(REPOSITORY / "tests/compatibility/version-1", Path(folder, "work"))
        # Alone in a new folder and a new Wine, it finds no library of MinGW's.
        shutil.copy(program, work / "vkscope.exe")
        os.environ.update(VK_DRIVER_FILES=LAVAPIPE, VK_ICD_FILENAMES=LAVAPIPE, LC_ALL="C.UTF-8")
        with new_wine(Path(folder, "wine")), chdir(work):
            passed = run_checks()
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
