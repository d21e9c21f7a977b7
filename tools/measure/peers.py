"""The tools that vkscope is measured against. One that is missing or that fails is left out, and the benchmark goes on."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from running import SEEK, VKSCOPE, Failure, Ran, Word, run
from table import note

# RenderDoc's module is built for the distribution's Python.
SYSTEM_PYTHON = "/usr/bin/python3"


@dataclass
class Peer:
    name: str
    probe: Callable[[], object]
    """Returns something true if the peer is installed."""

    @cached_property
    def is_installed(self) -> bool:
        if not (found := bool(self.probe())):
            note(f"{self.name} is not installed, and is left out")
        return found

    def run(self, *words: Word, tries: int = 1) -> Ran | None:
        """Returns None if the peer is missing, or fails in each try. Each failure is printed."""
        assert VKSCOPE not in words and SEEK not in words, "a failure of vkscope must not pass for a peer's"
        for number in range(1, tries + 1) if self.is_installed else ():
            try:
                return run(*words)
            except Failure as failure:
                note(f"{self.name} failed in try {number} of {tries}: {failure}")
        return None


def has_renderdoc_module() -> bool:
    try:
        run(SYSTEM_PYTHON, "-c", "import renderdoc")
    except Failure:
        return False
    return True


RENDERDOC = Peer("RenderDoc's Python module", has_renderdoc_module)
RENDERDOCCMD = Peer("RenderDoc's renderdoccmd", lambda: shutil.which("renderdoccmd"))
GFXRECONSTRUCT = Peer("GFXReconstruct", lambda: shutil.which("gfxrecon-replay"))
NO_TOOL = Peer("the program, with no tool,", lambda: True)


def renderdoc_script(name: str, *words: Word, tries: int = 1) -> Ran | None:
    return RENDERDOC.run(SYSTEM_PYTHON, "-B", Path(__file__).with_name(name), *words, tries=tries)


def renderdoc(verb: str, *words: Word) -> Ran | None:
    # RenderDoc 1.24 sometimes crashes while it starts a program.
    return renderdoc_script("renderdoc_frame.py", verb, *words, tries=4 if verb == "capture" else 1)


def under_gfxreconstruct(file: Word) -> list[Word]:
    """Goes before a program, to record it with GFXReconstruct's defaults."""
    settings = ["LOG_LEVEL=error", f"CAPTURE_FILE={file}", "CAPTURE_FILE_TIMESTAMP=false"]
    return ["env", "VK_INSTANCE_LAYERS=VK_LAYER_LUNARG_gfxreconstruct", *(f"GFXRECON_{it}" for it in settings)]
