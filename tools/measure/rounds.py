"""Runs jobs in turn for several rounds, so that a change in the machine's speed affects them alike."""

import os
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from running import VKSCOPE, Ran, Word, run

# A peer's job returns None if the peer is missing or has failed.
Job = Callable[[], Ran | None]


@dataclass
class Options:
    rounds: int
    workloads: Path | None


def interleaved(rounds: int, *jobs: Job) -> list[list[Ran]]:
    """Returns the runs of each job. A job that returns None is not run again, and has no runs."""
    runs: dict[int, list[Ran]] = {index: [] for index in range(len(jobs))}
    for _ in range(rounds):
        for index in list(runs):
            if ran := jobs[index]():
                runs[index].append(ran)
            else:
                del runs[index]
    return [runs.get(index, []) for index in range(len(jobs))]


def vkscope(*words: Word) -> Job:
    return lambda: run(VKSCOPE, *words)


def into(folder: str, job: Job) -> Job:
    """For a job that writes `folder`. Neither removing the last round's files nor writing them back counts."""

    def afresh() -> Ran | None:
        remove(folder)
        os.sync()
        return job()

    return afresh


def dump(capture: str, folder: str, *options: Word) -> Job:
    return into(folder, vkscope("dump", capture, "-o", folder, *options))


def remove(*folders: str) -> None:
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)


def seconds(runs: Sequence[Ran]) -> list[float]:
    return [it.seconds for it in runs]


def milliseconds(runs: Sequence[Ran]) -> list[float]:
    return [1000 * it.seconds for it in runs]


def peak(runs: Sequence[Ran]) -> str:
    return f"{max(it.peak_bytes for it in runs) / 1e6:.0f} MB"
