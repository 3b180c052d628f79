"""Keeps a voice or a recogniser in a child process, and restarts it when it hangs or crashes."""

import contextlib
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from voicehost.errors import UserError
from voicehost.sound.failures import Malfunction, log_failure

CALL_SECONDS = 2.0
LOAD_SECONDS = 30.0
_POLL_SECONDS = 0.1
_CHECK_SECONDS = 1.0  # between looks at a child with nothing to do
_ILLEGAL_INSTRUCTION = (-signal.SIGILL, 0xC000001D)  # as an exit status, and as that on Windows
_BOOT = (
    "import sys; sys.path[:] = sys.argv[1:]; "
    "from voicehost.speech.worker_child import serve; serve()"
)


class WorkerFailed(Malfunction):
    """The child hung or crashed, and so did its replacement. A later call tries afresh."""


class _PendingCall(NamedTuple):
    message: bytes
    timeout: float
    reply: Future[Any]


class Worker:
    """Holds `factory(*args)` in a child process, which loads in the background.

    The factory must be importable, and arguments and results must pickle. Calls may come from
    any thread. One thread of its own talks to the child, while whoever waits watches for a hang.
    """

    def __init__(self, factory: Callable[..., object], *args: object) -> None:
        self.ready = False  # a call would be spared the wait for loading
        self._recipe = pickle.dumps((factory, args))
        self._requests: SimpleQueue[_PendingCall | None] = SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        self._allowance: _Allowance | None = None  # for what the child is doing now
        self._launched = threading.Event()
        self._closed = False
        self._thread = threading.Thread(target=self._supervise, name="worker", daemon=True)
        self._thread.start()

    @property
    def pid(self) -> int:
        self._launched.wait(LOAD_SECONDS)
        assert self._process, "no child could be started"
        return self._process.pid

    def wait_ready(self) -> None:
        """Waits for loading to end, and raises as `call` does."""
        self.call("__repr__")

    def call(self, method: str, *args: object, timeout: float = CALL_SECONDS) -> Any:
        """The method's result. Loading, and waiting for a busy processor, use up no `timeout`."""
        reply: Future[Any] = Future()
        self._requests.put(_PendingCall(pickle.dumps((method, args)), timeout, reply))
        while not wait([reply], _POLL_SECONDS).done:
            if not self._thread.is_alive() and not reply.done():
                raise WorkerFailed("it was closed")
            if allowance := self._allowance:
                allowance.enforce()
        return reply.result()

    def close(self) -> None:
        """Ends the child, and with it any call in progress."""
        self._closed = True
        self._requests.put(None)
        if self._process:
            self._process.kill()
        self._thread.join(1)

    def _supervise(self) -> None:
        with contextlib.suppress(WorkerFailed, UserError):  # the first call reports it
            self._load()
        while True:
            try:
                request = self._requests.get(timeout=_CHECK_SECONDS)
            except Empty:
                self._replace_if_dead()
                continue
            if request is None:
                self._stop()
                return
            try:
                request.reply.set_result(self._serve(request))
            except (WorkerFailed, UserError) as error:
                request.reply.set_exception(error)

    def _serve(self, request: _PendingCall) -> Any:
        try:
            self._load()
            return self._ask(request.message, request.timeout)
        except WorkerFailed:
            self._load()
            return self._ask(request.message, 2 * request.timeout)  # it may merely be slow

    def _replace_if_dead(self) -> None:
        """So that nobody has to wait for a child that failed between calls."""
        if self.ready and self._process and not _is_alive(self._process):
            log_failure("A worker", WorkerFailed("it stopped between calls"))
            self._stop()
            with contextlib.suppress(WorkerFailed, UserError):
                self._load()

    def _load(self) -> None:
        if self.ready:
            return
        self._stop()
        if self._closed:
            raise WorkerFailed("it was closed")
        # Linux ends the child along with the thread that started it, so it is started here.
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _BOOT, *map(str, sys.path)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        except OSError as error:
            raise WorkerFailed(f"it could not start: {error.strerror}") from error
        self._launched.set()
        if self._closed:  # meanwhile, so `close` may have missed this child
            self._process.kill()
        self._ask(self._recipe, LOAD_SECONDS)
        self.ready = True

    def _ask(self, message: bytes, seconds: float) -> Any:
        process = self._process
        assert process and process.stdin and process.stdout
        self._allowance = allowance = _Allowance(process, seconds)
        try:
            pickle.dump(message, process.stdin)
            process.stdin.flush()
            outcome, value = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            outcome, value = "failed", "it hung" if allowance.exceeded else _cause_of_end(process)
        finally:
            self._allowance = None
        if outcome == "refused":
            raise UserError(value)
        if outcome == "failed":
            self._stop()
            if not self._closed:
                log_failure("A worker", WorkerFailed(value))
            raise WorkerFailed(value)
        return value

    def _stop(self) -> None:
        self.ready = False
        if self._process:
            with contextlib.suppress(OSError), self._process:
                self._process.kill()


def _cause_of_end(process: "subprocess.Popen[bytes]") -> str:
    with contextlib.suppress(subprocess.TimeoutExpired):
        if process.wait(_CHECK_SECONDS) in _ILLEGAL_INSTRUCTION:
            return "it needs an instruction that this processor lacks"
    return "it crashed"


def _is_alive(process: "subprocess.Popen[bytes]") -> bool:
    import psutil

    with contextlib.suppress(psutil.Error):
        status = psutil.Process(process.pid).status()
        return process.poll() is None and status != psutil.STATUS_STOPPED
    return False


class _Allowance:
    """The time that a child has for one request."""

    def __init__(self, process: "subprocess.Popen[bytes]", seconds: float) -> None:
        self.exceeded = False
        self._process = process
        self._seconds = seconds
        self._clock: _FairClock | None = None

    def enforce(self) -> None:
        self._clock = self._clock or _FairClock(self._process.pid)
        if self._clock.read() > self._seconds:
            self.exceeded = True
            self._process.kill()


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
