"""Runs each command that takes a capture, and looks for crashes. `tools/every-command` runs this."""

import argparse
import json
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import urllib.error
import urllib.request
from pathlib import Path

from attempts import Attempt, attempt, print_head, print_row
from running import REPOSITORY, VKSCOPE, Word

SYSTEM_LAVAPIPE = f"/usr/share/vulkan/icd.d/lvp_icd.{platform.machine()}.json"
DRIVERS: dict[str, list[Word]] = {
    "system": ["env", f"VK_DRIVER_FILES={SYSTEM_LAVAPIPE}", f"VK_ICD_FILENAMES={SYSTEM_LAVAPIPE}"],
    "26": [REPOSITORY / "tools/with-lavapipe-26"],
}
# DRAW is a draw of the last frame that runs a shader, and RESOURCE is what it writes. `import` takes no such capture.
COMMANDS = [
    "info FILE --device",
    "verify FILE",
    "calls FILE --frames last",
    "draws FILE",
    "draws FILE --replay",
    "resources FILE --usage",
    "shader FILE",
    "shader FILE --draw DRAW --executables",
    "replay FILE --screenshots frames",
    "replay FILE --loop 1",
    "replay FILE --skip-draws DRAW",
    "replay FILE --override wireframe --shrink-textures 16",
    "dump FILE -o packed --pack",
    "unpack packed --draws DRAW",
    "dump FILE -o dump --draws DRAW --export json,csv,gltf,npy,ktx2,changes,text,shaded,shaded-gltf",
    "read FILE RESOURCE --after DRAW -o read.bin",
    "profile FILE --runs 1",
    "profile FILE --shaders --draws DRAW",
    "pixel FILE 8 8",
    "pixel FILE 8 8 --follow",
    "debug FILE --draw DRAW",
    "find FILE --nan",
    "printf FILE",
    "overdraw FILE -o overdraw.png",
    "trim FILE --submits last -o cut.vkcap",
    "replay cut.vkcap",
    "diff FILE --frames last",
    "test suite.toml --bless",
    "test suite.toml",
]


def is_crash(ran: Attempt) -> bool:
    """Exit codes 1 and 2 are answers: a difference, or a question that makes no sense for this capture."""
    return ran.code not in (0, 1, 2) or re.search("^(CRASHED|TIMED OUT) ", ran.stdout, re.MULTILINE) is not None


def view(vkscope: list[Word], file: Path, draw: dict[str, int], limit: float) -> Attempt:
    """Asks the server what the page asks when it shows a draw and measures times."""
    frame, index = draw["frame"], draw["index"]
    questions = ["summary", f"outline?frame={frame}", f"measured?frame={frame}&index={index}"]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen([*map(str, vkscope), "view", file], stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http:\S+", server.stdout.readline() if server.stdout else "")
            if not address:
                return Attempt(3, 0, "", "error: the server did not start")
            for question in [*questions, f"times?frame={frame}"]:
                opener.open(f"{address[0]}api/{question}", timeout=limit).close()
        except urllib.error.HTTPError as error:
            return Attempt(3, 0, "", error.read().decode(errors="replace"))
        except OSError as error:
            return Attempt(3, 0, "", f"error: {error}")
        finally:
            server.terminate()
    return Attempt(0, 0, "", "")


def try_all(vkscope: list[Word], file: Path, folder: Path, limit: float) -> dict[str, Attempt]:
    listed = attempt([*vkscope, "draws", file, "--json"], folder, limit)
    draws = json.loads(listed.stdout)["draws"] if listed.code == 0 else []
    shading = [draw for draw in draws if draw["bindings"]["shaders"] and draw["bindings"]["outputs"]]
    draw = (shading or draws or [{"frame": 1, "index": 1, "bindings": {"outputs": []}}])[-1]
    resource = next((it["resource"] for it in draw["bindings"]["outputs"] if "resource" in it), 0)
    (folder / "suite.toml").write_text(f"[[test]]\ncapture = {json.dumps(str(file))}\nframes = 'last'\n")
    words: dict[str, Word] = {"FILE": file, "DRAW": draw["index"], "RESOURCE": resource}
    ran = {line: attempt([*vkscope, *(words.get(it, it) for it in line.split())], folder, limit) for line in COMMANDS}
    return ran | ({"view FILE": view(vkscope, file, draw, limit)} if draws else {})


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/every-command", description="Looks for crashes in every command.")
    parser.add_argument("subjects", nargs="*", metavar="CAPTURE|NAME")
    parser.add_argument("--workloads", type=Path, metavar="FOLDER", help="capture its workloads: all, or those named")
    parser.add_argument("--frames", metavar="RANGE", help="capture only these frames of a workload")
    parser.add_argument("--vkscope", type=Path, default=VKSCOPE, metavar="FILE")
    parser.add_argument("--lavapipe", choices=DRIVERS, help="only this one")
    parser.add_argument("--timeout", type=float, default=900, metavar="SECONDS", help="for each command")
    arguments = parser.parse_args()
    script = arguments.workloads and arguments.workloads.resolve() / "workloads/workloads.sh"
    binary, subjects = arguments.vkscope.resolve(), arguments.subjects
    for needed in filter(None, (binary, script)):
        if not shutil.which(needed):
            parser.error(f"{needed} is missing")
    if script and not subjects:
        subjects = [line.split()[0] for line in subprocess.check_output([script, "list"], text=True).splitlines()]
    if not subjects or not (script or all(Path(it).is_file() for it in subjects)):
        parser.error("name captures that exist, or give --workloads")

    print_head("capture", "lavapipe", "commands", "crashes", "all that did not exit 0")
    crashes = tried = 0
    frames = ["--frames", arguments.frames] if arguments.frames else []
    for subject in subjects:
        for driver in [arguments.lavapipe] if arguments.lavapipe else DRIVERS:
            with tempfile.TemporaryDirectory(prefix="vkscope-every-command-") as name:
                folder, under, file = Path(name), DRIVERS[driver], Path(subject).resolve()
                if script:
                    file, workload = folder / "capture.vkcap", [*under, script, "run", subject]
                    capture: list[Word] = [binary, "capture", "-o", file, *frames, "--"]
                    captured = attempt([*workload, *capture], folder, arguments.timeout)
                    if captured.code != 0 or not file.exists():
                        runs_alone = attempt(workload, folder, arguments.timeout).code == 0
                        what = "capture" if runs_alone else "it does not run on this driver"
                        print_row(subject, driver, 0, int(runs_alone), f"{what}: {captured.cause()}")
                        crashes += runs_alone
                        continue
                results = try_all([*under, binary], file, folder, arguments.timeout)
            count = sum(map(is_crash, results.values()))
            others = "<br>".join(f"`{line}`: {ran.cause()}" for line, ran in results.items() if ran.code != 0)
            print_row(subject, driver, len(results), count, others)
            crashes, tried = crashes + count, tried + 1
    return 1 if crashes or not tried else 0


if __name__ == "__main__":
    sys.exit(main())
