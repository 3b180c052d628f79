"""A real `voicehost` process as a player meets it, and what it costs the machine."""

import json
import os
import platform
import re
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from harness.virtual_table.server import wait_until
from voicehost.engine import Action
from voicehost.storage.game_format import decode_game

VOICEHOST = (sys.executable, "-m", "voicehost")
MEGABYTE = 1_000_000
PATIENCE = 90  # seconds


class Memory(NamedTuple):
    """Megabytes. RSS counts a shared library once for each process, and PSS shares it out."""

    rss: float
    pss: float


def memory_of(processes: Sequence[psutil.Process]) -> Memory:
    sizes = [process.memory_full_info() for process in processes]
    return Memory(sum(s.rss for s in sizes) / MEGABYTE, sum(s.pss for s in sizes) / MEGABYTE)


def worker_of(host: psutil.Process, role: str) -> psutil.Process:
    """The `voice`, the `recogniser` or typed play's `sentences`, known by a library it loads."""
    roles = {"ctranslate2": "recogniser", "piper": "voice", "onnxruntime": "sentences"}
    for worker in host.children():
        loaded = " ".join(each.path for each in worker.memory_maps())
        if next((each for library, each in roles.items() if library in loaded), None) == role:
            return worker
    raise LookupError(f"the host has no worker for the {role}")


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    processor = model[1] if model else platform.machine()
    return f"{os.cpu_count()} cores of {processor}, Python {platform.python_version()}"


class RunningHost:
    def __init__(self, process: subprocess.Popen[bytes], home: Path, started_at: float) -> None:
        self.started_at = started_at
        self.process = psutil.Process(process.pid)
        self.lines: list[dict[str, Any]] = []  # its JSON lines, each with the time it came `at`
        self._saves = home / "saves"
        self._keyboard = process.stdin
        threading.Thread(target=self._read, args=(process.stdout,), daemon=True).start()

    @property
    def processes(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def processor_share(self, seconds: float) -> float:
        """Waits this long, and gives the percentage of one core that was used meanwhile."""
        used, began = self._processor_seconds(), time.monotonic()
        time.sleep(seconds)
        return 100 * (self._processor_seconds() - used) / (time.monotonic() - began)

    def _processor_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)

    def press(self, key: str) -> float:
        """Returns when it did."""
        pressed = time.monotonic()
        self._keyboard.write(key.encode())
        return pressed

    def next(self, kind: str, since: float = 0, seconds: float = PATIENCE) -> dict[str, Any]:
        """The first line of this type since that moment. Raises TimeoutError."""
        return wait_until(lambda: self.shown(kind, since), seconds)[0]

    def shown(self, kind: str, since: float) -> list[dict[str, Any]]:
        return [line for line in self.lines if line["type"] == kind and line["at"] > since]

    def question(self, since: float, open_for: float) -> list[str]:
        """Waits until a new question has been open for some seconds, and gives its answers."""

        def is_settled() -> bool:
            last = self.lines[-1]
            return last["type"] == "ask" and time.monotonic() - last["at"] > open_for

        self.next("ask", since)
        wait_until(is_settled, PATIENCE)
        return self.shown("ask", since)[-1]["answers"]

    def moves(self) -> tuple[Action, ...]:
        """Those of the game that it saved last."""
        saves = sorted(self._saves.glob("game-*.jsonl"), key=lambda path: path.stat().st_mtime_ns)
        return decode_game(saves[-1].read_bytes()).game.record.actions if saves else ()

    def _read(self, lines: Iterator[bytes]) -> None:
        with suppress(ValueError):  # the pipe was closed
            for line in lines:
                self.lines.append({**json.loads(line), "at": time.monotonic()})


@contextmanager
def running(command: Sequence[str], home: Path) -> Iterator[RunningHost]:
    environment = {**os.environ, "VOICEHOST_HOME": str(home)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    started_at = time.monotonic()
    with subprocess.Popen([*command, "--json"], env=environment, **pipes) as process:
        try:
            yield RunningHost(process, home, started_at)
        finally:
            process.terminate()
            process.wait()
