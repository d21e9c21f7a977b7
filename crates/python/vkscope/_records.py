"""Frozen dataclasses from the JSON that has the same field names."""

import dataclasses
import functools
import types
from collections.abc import Callable
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

T = TypeVar("T")
Json = dict[str, Any]


def from_json(kind: type[T], members: Json, **others: object) -> T:
    """Members that `kind` lacks are left out, since a later release may add some to a dump."""
    readers = _field_readers(kind)  # type: ignore[arg-type]
    known = {name: readers[name](value) for name, value in members.items() if name in readers and value is not None}
    return kind(**known, **others)


@functools.cache
def _field_readers(kind: Any) -> dict[str, Callable[[Any], Any]]:
    # A private field may have a type that exists only for the checker.
    public = {field.name: field.type for field in dataclasses.fields(kind) if not field.name.startswith("_")}
    hints = get_type_hints(types.SimpleNamespace(__annotations__=public), include_extras=True)
    return {name: _reader(hint) for name, hint in hints.items()}


def _reader(hint: Any) -> Callable[[Any], Any]:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        own: Callable[[Any], Any] = arguments[1]
        return own
    if origin is types.UnionType:
        choices = [choice for choice in arguments if choice is not types.NoneType]
        read = _reader(choices[0] if len(choices) == 1 else Any)
        return lambda value: None if value is None else read(value)
    if origin is tuple:
        read = _reader(arguments[0])
        return lambda values: tuple(map(read, values))
    if origin is dict:
        read_key, read = int if arguments[0] is int else str, _reader(arguments[1])
        return lambda members: {read_key(key): read(value) for key, value in members.items()}
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return functools.partial(from_json, hint)
    return _PLAIN_READERS.get(hint, lambda value: value)


_PLAIN_READERS: dict[Any, Callable[[Any], Any]] = {
    bytes: bytes.fromhex,
    range: lambda value: range(value["start"], value["end"]),
    # JSON has NaN and the infinities as strings, or as null.
    float: lambda value: float("nan" if value is None else value),
    # An enum that the registry lacks is a number.
    str: str,
}
