"""renderdoc_compare.py KEY CAPTURE FRAME: compares a frame's bindings and bytes with RenderDoc's.

KEY is the JSON of `renderdoc_frame.py key`. It lists draws and dispatches, reads after the draw, and takes mip 0 and
layer 0 of an image and the whole of a storage buffer. Prints each difference, and exits 1 if there is any.
"""

import hashlib
import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from running import VKSCOPE, Word, run

Json = dict[str, Any]
Place = tuple[str | int, ...]


def their_place(binding: Json) -> Place:
    if "set" in binding:
        return ("descriptor", binding["set"], binding["binding"], binding.get("element", 0))
    return (binding["role"], binding["slot"])


def our_bindings(draw: Json) -> dict[Place, Json]:
    """An output replaces the same descriptor among the inputs."""
    lists = draw["bindings"]
    found: dict[Place, Json] = {}
    for it in [*lists["inputs"], *lists["vertex_buffers"], lists["index_buffer"], *lists["outputs"]]:
        if it and it["kind"] in ("buffer", "texel_buffer", "image"):
            if it["role"] == "descriptor":
                found["descriptor", it["set"], it["binding"], it["element"]] = it
            elif it["role"] in ("depth", "stencil"):
                found.setdefault(("depth", 0), it)
            else:
                found[it["role"], it.get("slot", 0)] = it
    return found


def interleaved(depth: bytes, stencil: bytes, texel_bytes: int) -> bytes:
    """RenderDoc puts the stencil after 24 bits of depth, or after 32 with padding."""
    texels = bytearray(len(stencil) * texel_bytes)
    depth_bytes = 3 if texel_bytes == 4 else 4
    for byte in range(depth_bytes):
        texels[byte::texel_bytes] = depth[byte::4]
    texels[depth_bytes::texel_bytes] = stencil
    return bytes(texels)


class Frame:
    def __init__(self, capture: str, number: str, folder: Path) -> None:
        self.capture, self.number, self.folder = capture, number, folder
        run(VKSCOPE, "dump", capture, "-o", folder / "dump", "--raw", "--all-bound", "--no-page", "--frames", number)
        manifest = json.loads((folder / "dump/manifest.json").read_text())
        self.resources: dict[str, Json] = manifest["resources"]
        self.draws: list[Json] = [
            it for it in manifest["draws"] if it["command"].startswith(("vkCmdDraw", "vkCmdDispatch"))
        ]

    def read(self, draw: Json, binding: Json, *part: Word) -> bytes:
        """For what the key has, and the binding does not cover."""
        file = self.folder / "read.bin"
        run(
            VKSCOPE,
            "read",
            self.capture,
            binding["resource"],
            "--frame",
            self.number,
            "--after",
            draw["index"],
            "-o",
            file,
            *part,
        )
        return file.read_bytes()

    def dumped(self, part: Json) -> bytes:
        return Path(self.folder, "dump", part["file"]).read_bytes()[part.get("file_offset", 0) :]

    def contents(self, draw: Json, binding: Json, theirs: Json) -> bytes:
        resource = self.resources[str(binding["resource"])]
        if binding["kind"] != "image":
            start, size = theirs["offset"], theirs["bytes"]
            is_covered = start == binding["offset"] and size <= binding["size"]
            return (
                self.dumped(binding)[:size]
                if is_covered
                else self.read(draw, binding, "--bytes", f"{start}..{start + size}")
            )
        if len(resource["aspects"]) == 2:
            depth, stencil = (self.read(draw, binding, "--aspect", aspect) for aspect in ("depth", "stencil"))
            return interleaved(depth, stencil, theirs["bytes"] // len(stencil))
        return self.dumped(binding) if binding["first_mip"] == binding["first_layer"] == 0 else self.read(draw, binding)


def differences(frame: Frame, draw: Json, key: Json, ids: dict[int, int]) -> list[str]:
    ours, found = our_bindings(draw), []
    for theirs in key["bindings"]:
        place = their_place(theirs)
        binding = ours.get(place)
        if not binding:
            found.append(f"{place}: only RenderDoc has it")
        elif ids.setdefault(theirs["resource"], binding["resource"]) != binding["resource"]:
            found.append(f"{place}: another resource")
        elif theirs["role"] in ("uniform", "vertex", "index") and theirs["offset"] != binding["offset"]:
            found.append(f"{place}: offset {binding['offset']} against {theirs['offset']}")
        elif hashlib.sha256(frame.contents(draw, binding, theirs)).hexdigest() != theirs["sha256"]:
            found.append(
                f"{place}: other bytes in {binding.get('format', 'a buffer')}, undefined: {binding.get('undefined', 'no')}"
            )
    listed = {their_place(it) for it in key["bindings"]}
    return found + [f"{place}: only vkscope has it" for place, it in ours.items() if it["used"] and place not in listed]


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    key = json.loads(Path(sys.argv[1]).read_text())
    with tempfile.TemporaryDirectory() as folder:
        frame = Frame(sys.argv[2], sys.argv[3], Path(folder))
        if len(frame.draws) != len(key) or not key:
            sys.exit(f"vkscope has {len(frame.draws)} draws, and RenderDoc {len(key)}")
        ids: dict[int, int] = {}
        pairs = zip(frame.draws, key, strict=True)
        found = [f"draw {draw['index']} {it}" for draw, theirs in pairs for it in differences(frame, draw, theirs, ids)]
    print(
        *found,
        f"{len(key)} draws, {sum(len(it['bindings']) for it in key)} bindings, {len(found)} differences",
        sep="\n",
    )
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
