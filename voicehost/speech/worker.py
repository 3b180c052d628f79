"""Keeps a voice or a recogniser in a child process, and restarts it when it hangs or crashes."""

import contextlib
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from queue import SimpleQueue
from typing import Any

from voicehost.errors import UserError
from voicehost.sound.failures import Malfunction, log_failure

CALL_SECONDS = 2.0
LOAD_SECONDS = 30.0
_POLL_SECONDS = 0.1
_CHECK_SECONDS = 1.0  # between signs of life asked of a child with nothing to do
_BOOT = (
    "import sys; sys.path[:] = sys.argv[1:]; "
    "from voicehost.speech.worker_child import serve; serve()"
)


class WorkerFailed(Malfunction):
    """The child hung or crashed, and so did its replacement. A later call tries afresh."""


class Worker:
    """Holds `factory(*args)` in a child process, which loads in the background.

    The factory must be importable, and arguments and results must pickle. Calls may come from
    any thread, and run one at a time.
    """

    def __init__(self, factory: Callable[..., object], *args: object) -> None:
        self._recipe = pickle.dumps((factory, args))
        self._calling = threading.Lock()
        self._replacing = threading.Lock()
        self._closed = threading.Event()
        self._child = _Child(self._recipe)
        threading.Thread(target=self._keep_checking, name="checking", daemon=True).start()

    @property
    def pid(self) -> int:
        return self._child.pid

    @property
    def ready(self) -> bool:
        """Whether a call would be spared the wait for loading."""
        child = self._child
        return child.loaded.done() and child.loaded.result()[0] == "done" and not child.stopped

    def wait_ready(self) -> None:
        """Waits for loading to end, and raises as `call` does."""
        self.call("__repr__")

    def call(self, method: str, *args: object, timeout: float = CALL_SECONDS) -> Any:
        """The method's result. Loading, and waiting for a busy processor, use up no `timeout`."""
        request = pickle.dumps((method, args))
        with self._calling:
            try:
                return self._running_child().ask(request, timeout)
            except WorkerFailed as failure:
                if not self._closed.is_set():
                    log_failure(f"A worker's {method}", failure)
                # The second try is more patient, in case this computer is merely slow.
                return self._running_child().ask(request, 2 * timeout)

    def close(self) -> None:
        """Ends the child, and with it any call in progress."""
        with self._replacing:
            self._closed.set()
            self._child.stop()

    def _keep_checking(self) -> None:
        """Replaces a child that fails between calls, before anybody has to wait for it."""
        while not self._closed.wait(_CHECK_SECONDS):
            if self.ready and not self._calling.locked():
                with contextlib.suppress(WorkerFailed, UserError):  # the next call reports it
                    self.wait_ready()

    def _running_child(self) -> "_Child":
        with self._replacing:
            if self._closed.is_set():
                raise WorkerFailed("it was closed")
            if self._child.stopped:
                self._child = _Child(self._recipe)
            return self._child


class _Child:
    """One process, and the thread that talks to it, so that a full pipe blocks no caller."""

    def __init__(self, recipe: bytes) -> None:
        self.stopped = False
        self._process: Future[subprocess.Popen[bytes]] = Future()
        self._requests: SimpleQueue[tuple[bytes, Future[Any]] | None] = SimpleQueue()
        self.loaded = self._send(recipe)
        self._thread = threading.Thread(target=self._converse, name="worker", daemon=True)
        self._thread.start()

    @property
    def pid(self) -> int:
        return self._process.result().pid

    def ask(self, request: bytes, timeout: float) -> Any:
        try:
            self._await(self.loaded, LOAD_SECONDS)
        except (UserError, WorkerFailed):
            self.stop()
            raise
        try:
            return self._await(self._send(request), timeout)
        except WorkerFailed:
            self.stop()
            raise

    def stop(self) -> None:
        self.stopped = True
        self._requests.put(None)
        if self._process.exception() is None:
            self._process.result().kill()
        self._thread.join(1)

    def _send(self, request: bytes) -> Future[Any]:
        reply: Future[Any] = Future()
        self._requests.put((request, reply))
        return reply

    def _await(self, reply: Future[Any], seconds: float) -> Any:
        clock = None
        while not wait([reply], _POLL_SECONDS).done:
            if not self._thread.is_alive() and not reply.done():
                raise WorkerFailed("it stopped")
            clock = clock or _FairClock(self.pid)
            if clock.read() > seconds:
                raise WorkerFailed("it hung")
        outcome, value = reply.result()
        if outcome == "refused":
            raise UserError(value)
        if outcome == "failed":
            raise WorkerFailed(value)
        return value

    def _converse(self) -> None:
        # Linux ends the child along with the thread that started it, so it is started here.
        try:
            process = subprocess.Popen(
                [sys.executable, "-c", _BOOT, *map(str, sys.path)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        except OSError as error:
            self._process.set_exception(error)
            self.loaded.set_result(("failed", f"it could not start: {error.strerror}"))
            return
        self._process.set_result(process)
        assert process.stdin and process.stdout
        with contextlib.suppress(OSError), process:
            for request, reply in iter(self._requests.get, None):
                try:
                    pickle.dump(request, process.stdin)
                    process.stdin.flush()
                    reply.set_result(pickle.load(process.stdout))
                except (OSError, EOFError, pickle.UnpicklingError):
                    reply.set_result(("failed", "it crashed"))


class _FairClock:
    """Counts the time that a process spends working or stuck, but not queueing for a processor."""

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._seconds = 0.0
        self._last_wall = time.monotonic()
        self._last_work, _ = self._look()

    def read(self) -> float:
        now = time.monotonic()
        work, runnable = self._look()
        passed, worked = now - self._last_wall, max(0.0, work - self._last_work)
        self._seconds += min(passed, worked) if runnable or worked else passed
        self._last_wall, self._last_work = now, work
        return self._seconds

    def _look(self) -> tuple[float, bool]:
        import psutil

        try:
            process = psutil.Process(self._pid)
            times = process.cpu_times()
            # Other systems report even a blocked process as running.
            runnable = psutil.LINUX and process.status() == psutil.STATUS_RUNNING
        except psutil.Error:
            return 0.0, False
        return times.user + times.system, runnable
