"""Standard output and error, either of which may be full, closed, or a pipe that nobody reads."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast


class OutputLost(Exception):
    """Not an OSError, so that nothing takes it for a fault of the file that it is working on."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(
            f"Cannot write to standard output ({cause.strerror}); send it somewhere else."
        )
        broken_on_windows = sys.platform == "win32" and cause.errno == errno.EINVAL
        self.reader_left = isinstance(cause, BrokenPipeError) or broken_on_windows


class _Guarded:
    """A stream whose first failure is final. Only an essential one raises it."""

    def __init__(self, stream: TextIO | None, *, essential: bool) -> None:
        self._stream = stream or io.StringIO()
        self._closed_from_start = stream is None
        self._essential = essential
        self._failure: OSError | None = None
        if isinstance(stream, io.TextIOWrapper) and essential:
            stream.reconfigure(errors="replace")  # for a name that the terminal cannot show

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._watching():
            if self._closed_from_start:
                raise OSError(errno.EBADF, "it is closed")
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._watching():
            self._stream.flush()

    @contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._failure = self._failure or error
            # Python would fail again on what is buffered, as it flushes on the way out.
            with suppress(OSError), io.FileIO(os.devnull, "w") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
        if self._failure and self._essential:
            raise OutputLost(self._failure)


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Writing to a broken standard output raises OutputLost, and to a broken error does nothing."""
    _occupy_closed_descriptors()
    _use_utf8_on_windows()
    with (
        redirect_stdout(cast(TextIO, _Guarded(sys.stdout, essential=True))),
        redirect_stderr(cast(TextIO, _Guarded(sys.stderr, essential=False))),
    ):
        yield


def _use_utf8_on_windows() -> None:
    """Python gives a console UTF-8 already, but a pipe or a file the system's old code page."""
    if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ:
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors=stream.errors)


def _occupy_closed_descriptors() -> None:
    """Otherwise a save could be opened as descriptor 2, and receive a C library's chatter."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
