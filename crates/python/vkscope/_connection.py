"""The worker processes that answer for one capture or dump."""

import json
import operator
import os
import threading
from pathlib import Path
from typing import Any

from . import _native
from ._errors import Error, error_of, warn
from ._program import program
from ._records import Json

Reply = tuple[Any, bytearray]


class Connection:
    """A worker starts with the first question, and again after a crash, Ctrl-C or a fork."""

    def __init__(self, path: Path, device: str | None, experiments: Json | None) -> None:
        self.path, self.device, self.experiments = path, device, experiments
        self.notes: list[str] = []
        self._is_closed = False
        self._reset()

    def _reset(self) -> None:
        self._process = os.getpid()
        self._lock = threading.RLock()
        self._workers: dict[str, _native.Worker] = {}
        self.unfinished: object = None
        """Whose answer is still coming in parts. Any other question that replays ends it."""

    @property
    def lock(self) -> threading.RLock:
        if self._process != os.getpid():
            self._reset()
        return self._lock

    def close(self) -> None:
        with self.lock:
            self._is_closed, self.unfinished = True, None
            self._workers.clear()

    def require_open(self) -> None:
        if self._is_closed:
            raise Error(f"{self.path} has been closed")

    def ask(self, question: Json | str) -> Reply:
        with self.lock:
            self.unfinished = None
            return self._ask("replaying", question)

    def look_up(self, question: Json | str) -> Reply:
        """For a question that needs no replay, and so need not end the one that is running."""
        with self.lock:
            return self._ask("listing" if self.unfinished else "replaying", question)

    def start(self, question: Json, owner: object) -> None:
        """Asks for an answer in parts. The caller holds the lock."""
        self.unfinished = None
        self._send("replaying", question)
        self.unfinished = owner

    def next_part(self) -> Reply | None:
        owner, self.unfinished = self.unfinished, None
        is_last, fields, data = self._receive("replaying")
        if is_last:
            return None
        self.unfinished = owner
        return fields, data

    def _ask(self, name: str, question: Json | str) -> Reply:
        self._send(name, question)
        return self._receive(name)[1:]

    def _send(self, name: str, question: Json | str) -> None:
        self.require_open()
        if name not in self._workers:
            self._workers[name] = _native.Worker(program(), self.path, self.device)
        worker = self._workers[name]
        try:
            if self.experiments and not worker.is_running():
                worker.send(json.dumps({"experiments": self.experiments}))
                worker.receive()
            # Numbers often come out of NumPy arrays.
            worker.send(json.dumps(question, default=operator.index))
        except _native.WorkerError as error:
            raise error_of(*error.args) from None

    def _receive(self, name: str) -> tuple[bool, Any, bytearray]:
        try:
            is_last, text, data = self._workers[name].receive()
        except _native.WorkerError as error:
            raise error_of(*error.args) from None
        fields = json.loads(text)
        for note in (is_last and isinstance(fields, dict) and fields.get("notes")) or ():
            if note not in self.notes:
                self.notes.append(note)
                warn(note)
        return is_last, fields, data
