"""Prints the benchmark's rows. A peer with no figures was left out, and vkscope's figure then stands alone."""

import statistics
import sys
from collections.abc import Sequence

from attempts import print_row


def rounded(number: float) -> str:
    return f"{float(f'{number:.3g}'):,g}"


def row(work: str, ours: Sequence[float], peer: str, theirs: Sequence[float], unit: str = "s") -> None:
    """The ratio is theirs to ours, taken within each round."""

    def figure(values: Sequence[float]) -> str:
        return f"{rounded(statistics.median(values))} {unit}"

    if not theirs:
        print_row(work, figure(ours), f"{peer}: left out", "")
        return
    ratios = [other / own for own, other in zip(ours, theirs, strict=True)]
    spread = f" ({rounded(min(ratios))} to {rounded(max(ratios))})" if len(ratios) > 1 else ""
    print_row(work, figure(ours), f"{peer}: {figure(theirs)}", f"{rounded(statistics.median(ratios))}×{spread}")


def quartiles(values: Sequence[float]) -> list[float]:
    return statistics.quantiles(values, n=4) if len(values) > 1 else [values[0]] * 3


def added(work: str, ours: Sequence[float], peer: str, theirs: Sequence[float], unit: str) -> None:
    """A difference may be near zero, so each side gets its quartiles, and the ratio is that of the medians."""

    def figure(values: Sequence[float]) -> str:
        low, median, high = map(rounded, quartiles(values))
        return f"{median} {unit} ({low} to {high})"

    if not theirs:
        print_row(work, figure(ours), f"{peer}: left out", "")
        return
    own, other = quartiles(ours), quartiles(theirs)
    ratio = f"{rounded(other[1] / own[1])}×" if min(own[0], other[0]) > 0 else "one is within the noise"
    print_row(work, figure(ours), f"{peer}: {figure(theirs)}", ratio)


def alone(work: str, figure: str) -> None:
    print(f"| {work} | {figure} | | |", flush=True)


def left_out(work: str, reason: str) -> None:
    alone(work, f"left out: {reason}")


def note(text: str) -> None:
    print(f"note: {text}", file=sys.stderr, flush=True)
