"""Vulkan captures and dumps as Python objects and NumPy arrays.

import vkscope

with vkscope.open("game.vkcap") as capture:
    draw = capture.frame(3).draw(500)
    color = draw.color(0).read()
    camera = draw.uniforms()["camera"]
"""

from ._analysis import (
    Cost,
    DrawCost,
    Effect,
    Fragment,
    LabelCost,
    PassCost,
    PixelEvent,
    PixelHistory,
    Profile,
    ShadedVertex,
    ShaderCounts,
)
from ._bindings import ArrayBinding, Binding, BufferBinding, ImageBinding, InlineBlockBinding
from ._capture import Capture, open
from ._commands import capture, diff, dump, run_suite, trim
from ._debugging import Finding, Findings, FollowedPixel, Hop, Invocation, Message, Step, Trace
from ._draw import Draw, Shader
from ._errors import (
    CrashError,
    DeviceError,
    Error,
    MissingFileError,
    NoDriverError,
    NoSuchBindingError,
    NoSuchDrawError,
    NoSuchFrameError,
    Note,
    ProgramError,
    UnreadableError,
)
from ._frame import Frame
from ._images import Image
from ._native import VERSION as __version__
from ._reports import Report, Suspect, Verdict
from ._resources import BufferResource, BufferView, ImageResource, ImageView, Pipeline, Resource, Sampler, ShaderModule
from ._state import ComputeState, GraphicsState, RayTracingState

__all__ = [
    "ArrayBinding",
    "Binding",
    "BufferBinding",
    "BufferResource",
    "BufferView",
    "Capture",
    "ComputeState",
    "Cost",
    "CrashError",
    "DeviceError",
    "Draw",
    "DrawCost",
    "Effect",
    "Error",
    "Finding",
    "Findings",
    "FollowedPixel",
    "Fragment",
    "Frame",
    "GraphicsState",
    "Hop",
    "Image",
    "ImageBinding",
    "ImageResource",
    "ImageView",
    "InlineBlockBinding",
    "Invocation",
    "LabelCost",
    "Message",
    "MissingFileError",
    "NoDriverError",
    "NoSuchBindingError",
    "NoSuchDrawError",
    "NoSuchFrameError",
    "Note",
    "PassCost",
    "Pipeline",
    "PixelEvent",
    "PixelHistory",
    "Profile",
    "ProgramError",
    "RayTracingState",
    "Report",
    "Resource",
    "Sampler",
    "ShadedVertex",
    "Shader",
    "ShaderCounts",
    "ShaderModule",
    "Step",
    "Suspect",
    "Trace",
    "UnreadableError",
    "Verdict",
    "__version__",
    "capture",
    "diff",
    "dump",
    "open",
    "run_suite",
    "trim",
]
