"""renderdoc_fragments.py RDC CAPTURE FRAME STEP: compares the fragments of pixel histories with RenderDoc's.

Both files are of the same frame. It takes every STEP-th pixel of each STEP-th row of the last draw's first target. It
prints each difference, and exits 1 if there is any. RenderDoc's module needs the system's Python.

RenderDoc 1.24 tells a draw's fragments apart by the stencil, so without one it gives each the draw's final value (its
issue 2894). There, only the primitives and the shader's outputs are compared, and the value after the last fragment.
"""

import json
import sys
from itertools import groupby, zip_longest
from math import isclose
from typing import Any

import renderdoc as rd  # type: ignore[import-not-found]
from renderdoc_replay import draws, first_target, open_replay, pixel_grid
from running import VKSCOPE, run

# The primitive, why it was rejected, the shader's output, and the pixel after it.
Fragment = tuple[int, str | None, list[float] | None, list[float]]
# RenderDoc gives 32-bit floats.
TOLERANCE = 1e-5


def their_fragment(change: Any) -> Fragment:
    tests = {"discard": change.shaderDiscarded, "stencil": change.stencilTestFailed, "depth": change.depthTestFailed}
    rejected = next((name for name, failed in tests.items() if failed), None)
    output = None if change.shaderDiscarded else list(change.shaderOut.col.floatValue)
    return (change.primitiveID, rejected, output, list(change.postMod.col.floatValue))


def their_draws(replay: Any, target: Any, events: dict[int, bool], x: int, y: int) -> list[tuple[bool, list[Fragment]]]:
    """Each with whether it has a stencil."""
    history = replay.PixelHistory(target, x, y, rd.Subresource(), rd.CompType.Typeless)
    shaded = [it for it in history if it.eventId in events and not (it.backfaceCulled or it.scissorClipped)]
    return [
        (events[event], [their_fragment(it) for it in own]) for event, own in groupby(shaded, lambda it: it.eventId)
    ]


def our_draws(capture: str, frame: str, x: int, y: int) -> list[list[Fragment]]:
    events = json.loads(run(VKSCOPE, "pixel", capture, x, y, "--frames", frame, "--json").stdout)["events"]
    histories = filter(None, (event.get("fragment_history") for event in events))
    return [
        [(it["primitive"], it["rejected"], it["shader_output"], it["color"]["values"]) for it in own]
        for own in histories
    ]


def without_order(fragments: list[Fragment]) -> list[Fragment]:
    return [(primitive, None, output, fragments[-1][3]) for primitive, _, output, _ in fragments]


def agree(ours: Fragment | None, theirs: Fragment | None) -> bool:
    if ours is None or theirs is None or ours[:2] != theirs[:2]:
        return False
    outputs = zip(ours[2] or [], theirs[2] or [], strict=False)
    results = zip(ours[3], theirs[3], strict=False)
    return all(isclose(*pair, abs_tol=TOLERANCE) for pair in [*outputs, *results])


def main() -> None:
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    path, capture, frame, step = *sys.argv[1:4], int(sys.argv[4])
    replay = open_replay(path)
    actions = draws(replay)
    target = first_target(replay, actions[-1])
    stencils = {it.resourceId for it in replay.GetTextures() if "S8" in it.format.Name()}
    events = {action.eventId: action.depthOut in stencils for action in actions}
    fragments = overlaps = unordered = differences = 0
    pixels = pixel_grid(target, step)
    for x, y in pixels:
        both = our_draws(capture, frame, x, y), their_draws(replay, target.resourceId, events, x, y)
        for own, other in zip_longest(*both):
            ours, (has_stencil, theirs) = own or [], other or (True, [])
            fragments, overlaps = fragments + len(theirs), overlaps + (len(theirs) > 1)
            if len(theirs) > 1 and not has_stencil:
                ours, theirs, unordered = without_order(ours), without_order(theirs), unordered + 1
            for pair in zip_longest(ours, theirs):
                if not agree(*pair):
                    differences += 1
                    print(f"pixel {x} {y}: vkscope has {pair[0]}, and RenderDoc {pair[1]}")
    replay.Shutdown()
    print(f"{len(pixels)} pixels, {fragments} fragments, {differences} differences")
    print(f"{overlaps} times a draw had several on a pixel, {unordered} of them without a stencil")
    sys.exit(differences > 0 or fragments == 0)


if __name__ == "__main__":
    main()
