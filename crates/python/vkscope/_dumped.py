"""Contents from the files that a dump's manifest names."""

import json
from typing import TYPE_CHECKING

from ._bindings import ArrayBinding, Binding, BufferBinding, ImageBinding
from ._connection import Connection
from ._contents import Choice, Contents, Source, Texels
from ._errors import UnreadableError
from ._image_files import texels_of_file
from ._records import Json
from ._resources import ImageResource

if TYPE_CHECKING:
    from ._draw import Draw


class DumpedContents:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def _file(self, entry: Json, what: str) -> tuple[bool, bytearray]:
        """Returns whether the bytes are raw, and the bytes."""
        if "file" not in entry:
            unchosen = "it was not chosen or not accessed; a dump with all_bound=True has every binding"
            raise UnreadableError(f"the dump does not hold {what}: {entry.get('missing', unchosen)}")
        fields, data = self._connection.ask({"file": entry["file"]})
        return fields["is_raw"], data

    def read(self, binding: Binding, choice: Choice) -> Contents:
        source = binding._source(choice)
        draw = binding._draw
        at_that_time = draw.outputs if choice.is_after else [it for it in draw.bindings if it._list != "outputs"]
        # Another binding of the draw may hold what this one lacks.
        others = [it for it in at_that_time if it.resource == source.resource]
        others.sort(key=lambda it: (it._members is not binding._members, "file" not in it._members))
        for other in others:
            if isinstance(other, ImageBinding) and (entry := _subresource(other, source)):
                return self._image(other, source, entry)
            if isinstance(other, BufferBinding) and source.bytes and _within(source.bytes, other.offset, other.size):
                return self._buffer(other, source.bytes)
        when = "after" if choice.is_after else "before"
        cause = "it has a draw's inputs from before the draw, and its outputs from after"
        raise UnreadableError(f"the dump does not hold that part of {binding._words()} from {when} the draw: {cause}")

    def _image(self, binding: ImageBinding, source: Source, entry: Json) -> Contents:
        is_raw, data = self._file(entry, binding._words())
        image = binding._draw.frame.capture.resources.get(binding.resource)
        format = image.format if isinstance(image, ImageResource) else binding.format
        texels = Texels(format, entry.get("aspect", source.aspect), tuple(entry["extent"]), binding.samples)
        if not is_raw:
            try:
                data = texels_of_file(bytes(data), texels)
            except ValueError as cause:
                raise UnreadableError(f"cannot read {self._connection.path / entry['file']}: {cause}") from None
        return Contents(data, texels, entry.get("undefined"), is_decoded=not is_raw)

    def _buffer(self, binding: BufferBinding, wanted: range) -> Contents:
        members, held = binding._members, []
        for piece in members.get("pieces", [members]):
            stored = piece.get("stored", {"start": binding.offset, "end": binding.offset + binding.size})
            held.append(range(stored["start"], stored["end"]))
            if _within(wanted, held[-1].start, len(held[-1])):
                start = wanted.start - held[-1].start + piece.get("file_offset", 0)
                data = self._file(piece, binding._words())[1][start : start + len(wanted)]
                if len(data) < len(wanted):
                    raise UnreadableError(f"{self._connection.path / piece['file']} is shorter than the manifest says")
                return Contents(data)
        ranges = ", ".join(map(str, held[:8]))
        raise UnreadableError(f"the dump holds only {ranges} of {binding._words()}; choose among those with bytes=")

    def spirv(self, draw: "Draw", position: int) -> bytes:
        return bytes(self._file(draw._bound["shaders"][position], f"that shader of {draw}")[1])

    def elements(self, array: ArrayBinding) -> list[Json]:
        members, what = array._members, f"the elements of {array._words()}"
        if "pages" in members:
            return [element for page in members["pages"] for element in json.loads(self._file(page, what)[1])]
        # These have no contents, and too few keys for a subclass of their own.
        listed = json.loads(self._file(members.get("elements", {}), what)[1])
        return [{**members, "kind": "element", **element} for element in listed]


def _within(wanted: range, start: int, size: int) -> bool:
    return start <= wanted.start and wanted.stop <= start + size


def _subresource(binding: ImageBinding, source: Source) -> Json | None:
    if "subresources" not in binding._members:
        own = binding._source(Choice(is_after=False))
        return binding._members if own == source or "file" not in binding._members else None
    aspects = (source.aspect, "plane0") if source.aspect == "color" else (source.aspect,)
    entries: list[Json] = binding._members["subresources"]
    matches = (it for it in entries if it["aspect"] in aspects and (it["mip"], it["layer"]) == source[3:])
    return next(matches, None)
