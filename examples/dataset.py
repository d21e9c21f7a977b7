"""dataset.py CAPTURE FOLDER: saves the colour, the depth and the matrices of each draw of the last frame."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

import vkscope


def matrices(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for member, inner in value.items():
            yield from matrices(f"{name}.{member}", inner)
    elif isinstance(value, np.ndarray) and value.shape[-2:] == (4, 4):
        yield name, value


def arrays_of(draw: vkscope.Draw) -> dict[str, Any]:
    arrays = {}
    for target in draw.outputs:
        if isinstance(target, vkscope.ImageBinding) and target.role in ("color", "depth"):
            arrays[f"{target.role}{target.slot or ''}"] = target.read()
    for name, block in {**draw.uniforms(), "push_constants": draw.push_constants()}.items():
        arrays.update(matrices(name, block))
    return arrays


def main(path: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    index = []
    with vkscope.open(path) as capture:
        for draw in capture.frame():
            if isinstance(draw.state, vkscope.GraphicsState):
                file = f"draw-{draw.index:06}.npz"
                np.savez_compressed(folder / file, **arrays_of(draw))
                index.append({"file": file, "command": draw.command, "labels": draw.labels})
    (folder / "index.json").write_text(json.dumps(index, indent=1))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
