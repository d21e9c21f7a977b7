"""RenderDoc's account of one frame. RenderDoc's module needs the system's Python.

  renderdoc_frame.py capture FRAME RDC PROGRAM [ARG...]   captures one presented frame, the second or a later one
  renderdoc_frame.py key RDC                              prints each draw's bindings, with the SHA-256 of their bytes
  renderdoc_frame.py bindings RDC                         the same without contents
  renderdoc_frame.py dump RDC FOLDER [last]               the key, and each distinct content as FOLDER/HASH.bin
  renderdoc_frame.py pixel RDC X Y                        the history of a pixel of the last draw's first target

Only draws and dispatches are listed. Inputs and outputs are both read after the draw. A texture's bytes are mip 0 and
layer 0, tightly packed. A storage buffer is read whole.
"""

import hashlib
import json
import os
import shlex
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import renderdoc as rd  # type: ignore[import-not-found]
from renderdoc_replay import draws, open_replay

Json = dict[str, Any]
NULL = rd.ResourceId.Null()
GRAPHICS_STAGES = [getattr(rd.ShaderStage, it) for it in ("Vertex", "Hull", "Domain", "Geometry", "Pixel")]
CAPTURE_SECONDS = 300


def capture(frame: int, out: str, program: str, arguments: list[str]) -> None:
    rd.InitialiseReplay(rd.GlobalEnvironment(), [])
    options = rd.GetDefaultCaptureOptions()
    # This leaves time to queue the frame before the program starts.
    options.delayForDebugger = 1
    path = shutil.which(program) or program
    started = rd.ExecuteAndInject(path, os.getcwd(), shlex.join(arguments), [], out, options, False)
    target = started.ident and rd.CreateTargetControl("", started.ident, "renderdoc_frame", True)
    if not target:
        sys.exit(f"RenderDoc could not start {program}")
    target.QueueCapture(frame - 1, 1)
    deadline = time.monotonic() + CAPTURE_SECONDS
    while target.Connected() and time.monotonic() < deadline:
        message = target.ReceiveMessage(None)
        if message.type == rd.TargetControlMessageType.NewCapture:
            os.replace(message.newCapture.path, out)
            target.Shutdown()
            return
    sys.exit(f"RenderDoc captured no frame {frame}")


class Reader:
    """Lists the bindings of draws. It can also hash their contents, and save those in a folder."""

    def __init__(self, replay: Any, with_contents: bool, folder: Path | None = None) -> None:
        self.replay, self.with_contents, self.folder = replay, with_contents, folder
        self.textures = {it.resourceId: it for it in replay.GetTextures()}

    def binding(self, role: str, resource: Any, offset: int = 0, size: int = 0, **location: str | int) -> Json:
        entry: Json = {"role": role, **location, "resource": int(resource)}
        texture = self.textures.get(resource)
        if texture:
            entry.update(format=texture.format.Name(), width=texture.width, height=texture.height)
        else:
            # A size of 0 reads to the end of the buffer.
            size = 0 if size >= 2**32 - 1 else size
            entry.update(offset=offset, size=size)
        if self.with_contents:
            if texture:
                data = self.replay.GetTextureData(resource, rd.Subresource())
            else:
                data = self.replay.GetBufferData(resource, offset, size)
            entry.update(bytes=len(data), sha256=hashlib.sha256(data).hexdigest())
            if self.folder and not (file := self.folder / f"{entry['sha256']}.bin").exists():
                file.write_bytes(data)
        return entry

    def descriptors(self, state: Any, stage: Any) -> Iterator[Json]:
        mapping, shader = state.GetBindpointMapping(stage), state.GetShaderReflection(stage)
        if not shader:
            return
        for index, block in enumerate(shader.constantBlocks):
            point, bound = mapping.constantBlocks[block.bindPoint], state.GetConstantBuffer(stage, index, 0)
            if block.bufferBacked and point.used and bound.resourceId != NULL:
                location = {"stage": stage.name, "set": point.bindset, "binding": point.bind}
                yield self.binding("uniform", bound.resourceId, bound.byteOffset, bound.byteSize, **location)
        for role, points, arrays in (
            ("read", mapping.readOnlyResources, state.GetReadOnlyResources(stage)),
            ("storage", mapping.readWriteResources, state.GetReadWriteResources(stage)),
        ):
            used = {(it.bindset, it.bind) for it in points if it.used}
            for array in arrays:
                point = array.bindPoint
                location = {"stage": stage.name, "set": point.bindset, "binding": point.bind}
                for element, bound in enumerate(array.resources, array.firstIndex):
                    if (point.bindset, point.bind) in used and bound.resourceId != NULL:
                        yield self.binding(role, bound.resourceId, **location, element=element)

    def buffers_and_targets(self, state: Any, action: Any) -> Iterator[Json]:
        indices = [state.GetIBuffer()] if action.flags & rd.ActionFlags.Indexed else []
        for role, buffers in (("vertex", state.GetVBuffers()), ("index", indices)):
            for slot, it in enumerate(buffers):
                if it.resourceId != NULL:
                    yield self.binding(role, it.resourceId, it.byteOffset, it.byteSize, slot=slot)
        for role, targets in (("color", state.GetOutputTargets()), ("depth", [state.GetDepthTarget()])):
            for slot, it in enumerate(targets):
                if it.resourceId != NULL:
                    yield self.binding(role, it.resourceId, slot=slot)

    def draw(self, action: Any) -> Json:
        self.replay.SetFrameEvent(action.eventId, False)
        state = self.replay.GetPipelineState()
        if action.flags & rd.ActionFlags.Dispatch:
            found = list(self.descriptors(state, rd.ShaderStage.Compute))
        else:
            found = [it for stage in GRAPHICS_STAGES for it in self.descriptors(state, stage)]
            found += self.buffers_and_targets(state, action)
        return {
            "event": action.eventId,
            "count": action.numIndices,
            "instances": action.numInstances,
            "bindings": found,
        }


def pixel_history(replay: Any, last: Any, x: int, y: int) -> list[Json]:
    replay.SetFrameEvent(last.eventId, True)
    history = replay.PixelHistory(last.outputs[0], x, y, rd.Subresource(), rd.CompType.Typeless)
    return [{"event": it.eventId, "passed": it.Passed(), "after": list(it.postMod.col.floatValue)} for it in history]


def answer(replay: Any, question: list[str]) -> list[Json]:
    actions = draws(replay, with_dispatches=True)
    match question:
        case ["pixel", x, y]:
            return pixel_history(replay, actions[-1], int(x), int(y))
        case ["key" | "bindings" as verb]:
            return list(map(Reader(replay, with_contents=verb == "key").draw, actions))
        case ["dump", folder, *which] if which in ([], ["last"]):
            Path(folder).mkdir(parents=True, exist_ok=True)
            reader = Reader(replay, with_contents=True, folder=Path(folder))
            return list(map(reader.draw, actions[-1:] if which else actions))
    sys.exit(__doc__)


def main() -> None:
    match sys.argv[1:]:
        case ["capture", frame, out, program, *arguments]:
            capture(int(frame), out, program, arguments)
        case ["key" | "bindings" | "dump" | "pixel" as verb, path, *arguments]:
            replay = open_replay(path)
            json.dump(answer(replay, [verb, *arguments]), sys.stdout, indent=1)
            replay.Shutdown()
        case _:
            sys.exit(__doc__)
    rd.ShutdownReplay()


if __name__ == "__main__":
    main()
