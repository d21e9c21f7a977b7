"""renderdoc_debug.py RDC CAPTURE FRAME STEP: compares traces with RenderDoc's `DebugPixel`, and times that.

Both files are of the same frame. It takes every STEP-th pixel of each STEP-th row of the last draw's first target, and
the last fragment that passed there. It prints JSON. RenderDoc's module needs the system's Python.
"""

import json
import re
import sys
import time
from collections import defaultdict
from math import isclose
from typing import Any

import renderdoc as rd  # type: ignore[import-not-found]
from renderdoc_replay import draws, first_target, open_replay, pixel_grid
from running import VKSCOPE, run

# RenderDoc computes on the processor, and interpolates inputs by itself.
TOLERANCE = 1e-4
Values = dict[int, list[list[float]]]


def vkscope(*words: str | int) -> Any:
    return json.loads(run(VKSCOPE, *words, "--json").stdout)


def flattened(value: Any) -> list[float]:
    if isinstance(value, list):
        return [number for item in value for number in flattened(item)]
    return [] if isinstance(value, dict) else [float(value)]


def our_values(trace: Any) -> Values:
    """By the id of an instruction's result, each time that it ran."""
    values: Values = defaultdict(list)
    for step in trace["steps"]:
        if (found := re.match(r"%(\d+) = ", step["instruction"])) and step["kind"] != "call" and "value" in step:
            values[int(found[1])].append(flattened(step["value"]))
    return values


def their_states(replay: Any, event: int, x: int, y: int, primitive: int) -> list[Any]:
    replay.SetFrameEvent(event, False)
    trace, states = replay.DebugPixel(x, y, rd.ReplayController.NoPreference, primitive), []
    while trace.debugger and (more := replay.ContinueDebug(trace.debugger)):
        states += more
    replay.FreeTrace(trace)
    return states


def their_values(states: list[Any]) -> Values:
    kinds = {rd.VarType.Float: "f32v", rd.VarType.SInt: "s32v", rd.VarType.UInt: "u32v", rd.VarType.Bool: "u32v"}
    values: Values = defaultdict(list)
    for variable in (change.after for state in states for change in state.changes):
        if (found := re.fullmatch(r"_(\d+)", variable.name)) and variable.type in kinds and variable.rows == 1:
            values[int(found[1])].append(list(getattr(variable.value, kinds[variable.type])[: variable.columns]))
    return values


def agree(ours: list[float], theirs: list[float]) -> bool:
    pairs = zip(ours, theirs, strict=True)
    return all(isclose(*pair, rel_tol=TOLERANCE, abs_tol=TOLERANCE) or repr(pair[0]) == repr(pair[1]) for pair in pairs)


def main() -> None:
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    path, capture, frame, step = *sys.argv[1:4], int(sys.argv[4])
    replay = open_replay(path)
    actions = draws(replay)
    target = first_target(replay, actions[-1])
    rows = [line.split() for line in run(VKSCOPE, "draws", capture, "--frames", frame).stdout.splitlines()[1:]]
    indices = [int(row[1]) for row in rows if row[3].startswith("Draw")]
    pixels, seconds, compared, differences = [], [], 0, []
    for x, y in pixel_grid(target, step):
        events = vkscope("pixel", capture, x, y, "--frames", frame)["events"]
        passed = [(it["draw"], own) for it in events for own in it.get("fragment_history", []) if not own["rejected"]]
        if not passed:
            continue
        draw, primitive = passed[-1][0], passed[-1][1]["primitive"]
        flags = ["--frame", frame, "--draw", str(draw), "--pixel", f"{x},{y}", "--primitive", primitive]
        ours = our_values(vkscope("debug", capture, *flags))
        start = time.perf_counter()
        states = their_states(replay, actions[indices.index(draw)].eventId, x, y, primitive)
        seconds.append(time.perf_counter() - start)
        pixels.append(f"{draw},{x},{y}")
        if not states:
            differences.append(f"pixel {x},{y}: RenderDoc has no trace")
        for result, theirs in their_values(states).items():
            for own, other in zip(ours.get(result, []), theirs, strict=False):
                compared += 1
                if not agree(own, other):
                    differences.append(f"pixel {x},{y}, %{result}: vkscope has {own}, and RenderDoc {other}")
    replay.Shutdown()
    print(json.dumps({"pixels": pixels, "seconds": seconds, "values": compared, "differences": differences}, indent=1))


if __name__ == "__main__":
    main()
