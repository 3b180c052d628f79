"""A real `voicehost` process as a player meets it, and what it costs the machine."""

import json
import os
import platform
import queue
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

VOICEHOST = (sys.executable, "-m", "voicehost")
MEGABYTE = 1_000_000


class Memory(NamedTuple):
    """Megabytes. RSS counts a shared library once for each process, and PSS shares it out."""

    rss: float
    pss: float


def memory_of(processes: Sequence[psutil.Process]) -> Memory:
    sizes = [process.memory_full_info() for process in processes]
    return Memory(sum(s.rss for s in sizes) / MEGABYTE, sum(s.pss for s in sizes) / MEGABYTE)


def worker_of(host: psutil.Process, role: str) -> psutil.Process:
    """The `voice` or the `recogniser`, known by the library that it has loaded."""
    library = {"voice": "onnxruntime", "recogniser": "ctranslate2"}[role]
    (worker,) = (w for w in host.children() if any(library in m.path for m in w.memory_maps()))
    return worker


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    processor = model[1] if model else platform.machine()
    return f"{os.cpu_count()} cores of {processor}, Python {platform.python_version()}"


class RunningHost:
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self.process = psutil.Process(process.pid)
        self._keyboard = process.stdin
        self._shown: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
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

    def next(self, kind: str, seconds: float = 90) -> dict[str, Any]:
        """The next JSON line of this type, and `at` what time it came. Raises TimeoutError."""
        deadline = time.monotonic() + seconds
        with suppress(queue.Empty):
            while True:
                line = self._shown.get(timeout=max(deadline - time.monotonic(), 0))
                if line["type"] == kind:
                    return line
        raise TimeoutError(f"the host showed no {kind!r} in {seconds} s")

    def _read(self, lines: Iterator[bytes]) -> None:
        with suppress(ValueError):  # the pipe was closed
            for line in lines:
                self._shown.put({**json.loads(line), "at": time.monotonic()})


@contextmanager
def running(command: Sequence[str], home: Path) -> Iterator[RunningHost]:
    environment = {**os.environ, "VOICEHOST_HOME": str(home)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([*command, "--json"], env=environment, **pipes) as process:
        try:
            yield RunningHost(process)
        finally:
            process.terminate()
            process.wait()
