"""Single key presses from standard input. They are never echoed, since a key may be a secret."""

import codecs
import os
import re
import signal
import stat
import sys
import threading
import time
from contextlib import suppress
from typing import Any, Protocol

from voicehost.protocol import SWITCH
from voicehost.sound.event_queue import EventQueue
from voicehost.sound.station import Left, Pressed

TAB = "\t"
POLL_SECONDS = 0.1
KEY_SECONDS = 0.005  # the least between keys, so that an endless pipe cannot flood the queue
ESCAPE_SEQUENCE = re.compile(r"\x1b(\[\[?[0-?]*[ -/]*[@-~]|O?.)?")  # arrows and function keys


class KeySource(Protocol):
    def read(self) -> str | None:
        """What is typed within a moment, which may be nothing. None is the end of the input."""

    def close(self) -> None: ...


class Keyboard:
    """A station that reads on a thread. It leaves at the end of the input."""

    def __init__(self, events: EventQueue, descriptor: int = 0) -> None:
        self._events = events
        self._closed = threading.Event()
        self._source = _open_source(descriptor)
        self.present = self._source is not None
        self._thread = threading.Thread(target=self._read, name="keys", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        try:
            self._thread.join(timeout=2 * POLL_SECONDS)
        finally:
            if self._source:
                self._source.close()

    def _read(self) -> None:
        while self._source and not self._closed.is_set():
            if (typed := self._source.read()) is None:
                break
            at = time.monotonic()
            for key in ESCAPE_SEQUENCE.sub("", typed).replace("\r\n", "\n"):
                if key in ("\r", "\n", TAB) or key.isprintable():
                    self._events.put(Pressed(SWITCH if key in "\r\n" else key.lower()[0], at=at))
                    self._closed.wait(KEY_SECONDS)
        self._events.put(Left(self))


class Pipe:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")(errors="ignore")

    def read(self) -> str | None:
        try:
            if not _await_input(self._descriptor):
                return ""
            data = os.read(self._descriptor, 1024)
        except OSError:
            return None
        return self._decoder.decode(data) if data else None

    def close(self) -> None:
        """Standard input stays open for whoever reads it next."""


if sys.platform == "win32":
    import _winapi
    import msvcrt

    def _await_input(descriptor: int) -> bool:
        """A thread that waits in a read of standard input holds up any library that then loads."""
        with suppress(OSError):  # a file, or a pipe that has ended, can be read at once
            if not _winapi.PeekNamedPipe(msvcrt.get_osfhandle(descriptor))[0]:
                time.sleep(KEY_SECONDS)
                return False
        return True

    class WindowsConsole:
        """It is read directly, and has no mode to change."""

        def read(self) -> str | None:
            if not msvcrt.kbhit():
                time.sleep(0.005)
                return ""
            key = msvcrt.getwch()
            if key in "\x00\xe0":  # the first half of an arrow or function key
                msvcrt.getwch()
                return ""
            return key

        def close(self) -> None:
            """There is nothing to restore."""

else:
    import select
    import termios

    def _await_input(descriptor: int) -> bool:
        return bool(select.select([descriptor], [], [], POLL_SECONDS)[0])

    LOCAL_MODES, CONTROL_CHARACTERS = 3, 6  # places in what `tcgetattr` returns
    LINE_MODE = termios.ECHO | termios.ICANON

    class Terminal(Pipe):
        def __init__(self, descriptor: int) -> None:
            super().__init__(descriptor)
            self._original: list[Any] | None = None
            self._closed = False
            self._changing = threading.Lock()
            self._leave_line_mode()
            # A plain kill would otherwise end the process with the echo still off.
            if signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
                with suppress(ValueError):  # only the main thread may do this
                    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))

        def read(self) -> str | None:
            if not self._in_foreground():
                time.sleep(POLL_SECONDS)
                return ""
            self._leave_line_mode()  # again, since Ctrl-Z and `fg` bring the echo back
            return super().read()

        def close(self) -> None:
            with self._changing, suppress(termios.error):
                self._closed = True
                if self._original and self._in_foreground():
                    # Flushing keeps unread keys from showing at the shell's prompt.
                    termios.tcsetattr(self._descriptor, termios.TCSAFLUSH, self._original)

        def _leave_line_mode(self) -> None:
            with self._changing, suppress(termios.error):
                modes = termios.tcgetattr(self._descriptor)
                if modes[LOCAL_MODES] & LINE_MODE and self._in_foreground() and not self._closed:
                    self._original = self._original or termios.tcgetattr(self._descriptor)
                    modes[LOCAL_MODES] &= ~LINE_MODE
                    modes[CONTROL_CHARACTERS][termios.VMIN] = 1
                    modes[CONTROL_CHARACTERS][termios.VTIME] = 0
                    termios.tcsetattr(self._descriptor, termios.TCSANOW, modes)

        def _in_foreground(self) -> bool:
            """A background job that touches its terminal is stopped."""
            try:
                return os.tcgetpgrp(self._descriptor) in (0, os.getpgrp())
            except OSError:
                return True


def _open_source(descriptor: int) -> KeySource | None:
    try:
        if os.isatty(descriptor):
            if sys.platform == "win32":
                return WindowsConsole()
            return Terminal(descriptor)
        return None if stat.S_ISCHR(os.fstat(descriptor).st_mode) else Pipe(descriptor)
    except OSError:
        return None
