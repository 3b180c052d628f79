"""voicehost.log: what failed and where, with no exception's message, which might hold a secret."""

import io
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from traceback import walk_tb

from voicehost.paths import saves_folder
from voicehost.storage.private_files import make_private_folder

MAX_LOG_BYTES = 50_000  # and as much again in voicehost.log.1

_MAX_ENTRY_LENGTH = 2000
_PLACES_SHOWN = 8
_CAUSES_SHOWN = 3


def log_path() -> Path:
    return saves_folder() / "voicehost.log"


@contextmanager
def keeping_log() -> Iterator[None]:
    """Sends warnings and errors under the `voicehost` logger to the file, and nowhere else."""
    logger = logging.getLogger("voicehost")
    handler = _LogFile(log_path(), maxBytes=MAX_LOG_BYTES, backupCount=1, delay=True)
    logger.addHandler(handler)
    propagated, logger.propagate = logger.propagate, False
    try:
        yield
    finally:
        logger.propagate = propagated
        logger.removeHandler(handler)


class _LogFile(RotatingFileHandler):
    def _open(self) -> io.TextIOWrapper:
        path = Path(self.baseFilename)
        make_private_folder(path.parent)
        handle = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        return os.fdopen(handle, "a", encoding="utf-8", errors="replace")

    def emit(self, record: logging.LogRecord) -> None:
        super().emit(record)
        with suppress(OSError):
            self.close()  # so that the file can be erased while the host runs

    def handleError(self, record: logging.LogRecord) -> None:
        """A log that cannot be written must not trouble the players."""

    def format(self, record: logging.LogRecord) -> str:
        when = logging.Formatter().formatTime(record)
        lines = [f"{when} {record.levelname} {record.name}: {record.getMessage()}"]
        error = record.exc_info[1] if record.exc_info else None
        while error and len(lines) <= _CAUSES_SHOWN:
            lines.append(f"  {_type_and_place(error)}")
            error = error.__cause__ or error.__context__
        return "\n".join(lines)[:_MAX_ENTRY_LENGTH]


def _type_and_place(error: BaseException) -> str:
    """The innermost place first. Modules stand for files, whose paths hold the user's name."""
    places = [
        f"{frame.f_globals.get('__name__')}.{frame.f_code.co_name}:{line}"
        for frame, line in walk_tb(error.__traceback__)
    ]
    return f"{type(error).__name__} in {' < '.join(reversed(places[-_PLACES_SHOWN:]))}"
