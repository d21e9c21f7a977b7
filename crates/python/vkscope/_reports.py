"""The verdicts of `diff` and of regression tests. docs/regression.md explains the fields."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class SuspectDraw:
    frame: int
    index: int
    call: int
    command: str


@dataclass(frozen=True, kw_only=True)
class Change:
    kind: str
    name: str
    difference: str


@dataclass(frozen=True, kw_only=True)
class Suspect:
    """A draw that explains some of a failure."""

    result: str | None = None
    draw: SuspectDraw
    cause: str
    """`driver`, `program`, `experiment` or `unknown`."""
    reason: str
    changes: tuple[Change, ...] = ()
    share: float | None = None
    is_confirmed: bool = False
    debug_command: str | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Difference:
    result: str
    description: str


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """The outcome of one test or `diff`. As text, it is what the command prints."""

    name: str
    status: str
    """Such as `passed`, `blessed`, `failed`, `crashed` or `no_baseline`."""
    is_failure: bool
    message: str
    advice: str | None = None
    details: tuple[str, ...] = ()
    differences: tuple[Difference, ...] = ()
    suspects: tuple[Suspect, ...] = ()
    suggested_tolerance: str | None = None
    """As a line of TOML, if it was asked for."""

    def __str__(self) -> str:
        return "\n".join((f"{self.status.replace('_', ' ')}: {self.message}", *self.details))


@dataclass(frozen=True, kw_only=True)
class Report:
    """The outcome of a suite."""

    passed: bool
    summary: str
    tests: tuple[Verdict, ...]
