"""What goes wrong, by its kind."""

import os
import sys
import warnings
from collections.abc import Iterable


class Error(Exception):
    """Any failure of vkscope. Its text is the message that the command gives."""

    suggestions: tuple[str, ...] = ()
    """What to try."""


class MissingFileError(Error, FileNotFoundError):
    """A capture, dump or other file does not exist."""


class NoSuchDrawError(Error, LookupError):
    """The frame has no draw, or the draw no part, of that number."""


class NoSuchFrameError(Error, LookupError):
    """The capture or dump has no frame of that number."""


class NoSuchBindingError(Error, LookupError):
    """The draw has no such binding, or the binding no such subresource or bytes."""


class UnreadableError(Error):
    """These contents cannot be read, or the dump does not hold them."""


class DeviceError(Error):
    """The device cannot replay the capture."""


class NoDriverError(DeviceError):
    """There is no Vulkan loader, driver or device."""


class CrashError(DeviceError):
    """The process that replays crashed or was killed. The next question starts another."""


class ProgramError(Error):
    """The program that was being captured failed, or nothing could be captured."""


class Note(UserWarning):
    """Something that the capture lacks, or where a replay departed from it."""


KINDS: dict[str | None, type[Error]] = {
    "MissingFile": MissingFileError,
    "NoSuchFrame": NoSuchFrameError,
    "NoSuchDraw": NoSuchDrawError,
    "NoDriver": NoDriverError,
    "Device": DeviceError,
    "Ended": CrashError,
}


def error_of(kind: str | None, message: str, suggestions: Iterable[str]) -> Error:
    error = KINDS.get(kind, Error)(message)
    error.suggestions = tuple(suggestions)
    if sys.version_info >= (3, 11):
        for suggestion in error.suggestions:
            error.add_note(f"  try: {suggestion}")
    return error


def warn(note: str) -> None:
    """Reports a note at the first line of the caller's own code."""
    frame, level, package = sys._getframe(), 1, os.path.dirname(__file__) + os.sep
    while frame.f_back and frame.f_code.co_filename.startswith(package):
        frame, level = frame.f_back, level + 1
    warnings.warn(note, Note, stacklevel=level)
