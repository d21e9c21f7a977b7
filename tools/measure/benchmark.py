"""The same work through vkscope and through RenderDoc or GFXReconstruct. `tools/benchmark` runs this.

It exits with 1 if vkscope failed, and with 2 if a part could not run for another reason.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path

from parts import debugging, dumps, frame, python, recording, replays, seeking, viewer
from programs import WORKLOADS_SCRIPT, ProgramFailure
from rounds import Options
from running import Failure
from table import alone, left_out

PARTS: dict[str, Callable[[Options], None]] = {
    "dumps": dumps.dumps,
    "frame": frame.frame,
    "bindless": dumps.bindless,
    "seeking": seeking.seeking,
    "python": python.python,
    "debugging": debugging.debugging,
    "viewer": viewer.viewer,
    "recording": recording.recording,
    "game": recording.game,
    "replays": replays.replays,
    "large": replays.large,
}
VKSCOPE_FAILED, NOT_RUN = 1, 2


def run_part(name: str, options: Options) -> int:
    """Returns an exit status. A failure ends the part, and is printed in the table."""
    rest = f"the rest of `{name}`"
    try:
        PARTS[name](options)
    except ProgramFailure as failure:
        left_out(rest, str(failure))
        return NOT_RUN
    except Failure as failure:
        print(f"error: {failure}", file=sys.stderr)
        if failure.involves_vkscope:
            alone(rest, "**vkscope failed**")
            return VKSCOPE_FAILED
        left_out(rest, "a command other than vkscope failed")
        return NOT_RUN
    return 0


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/benchmark", description=__doc__)
    parser.add_argument("--workloads", type=Path, metavar="FOLDER", help=f"the folder with {WORKLOADS_SCRIPT}")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", choices=PARTS, action="append")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be 1 or more")
    if arguments.workloads and not (arguments.workloads / WORKLOADS_SCRIPT).is_file():
        parser.error(f"{arguments.workloads} has no {WORKLOADS_SCRIPT}")
    options = Options(arguments.rounds, arguments.workloads and arguments.workloads.resolve())
    print("| work | vkscope | beside | ratio |\n|---|---|---|---|", flush=True)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        statuses = [run_part(name, options) for name in arguments.only or PARTS]
    sys.exit(VKSCOPE_FAILED if VKSCOPE_FAILED in statuses else max(statuses))


if __name__ == "__main__":
    main()
