"""Installs models, without them ever being left half done."""

import contextlib
import errno
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from voicehost.errors import UserError

_MEGABYTE = 1_000_000
_WORTH_TELLING = 5 * _MEGABYTE
_ABANDONED_SECONDS = 24 * 3600
_UNWRITABLE = (errno.EACCES, errno.EROFS, errno.ENOTDIR, errno.EEXIST)


class DownloadProgress:
    """Tells of a download in appended lines, since a screen reader stumbles over a redrawn bar."""

    def __init__(self, name: str, total: int | None, done: int = 0) -> None:
        self._name = name
        self._total = total or 0
        self._done = done
        if self._total >= _WORTH_TELLING:
            tell(f"Downloading {name}, {self._total / _MEGABYTE:.0f} MB.")

    def advance(self, count: int) -> None:
        before, self._done = self._done, self._done + count
        if self._total < _WORTH_TELLING:
            return
        fifths = min(5, 5 * self._done // self._total)
        if fifths > 5 * before // self._total:
            tell(f"{20 * fifths}% of {self._name}.")


def tell(message: str) -> None:
    """Standard output is left to the game."""
    print(message, file=sys.stderr, flush=True)


@contextlib.contextmanager
def installing(folder: Path) -> Iterator[Path]:
    """Gives an empty folder to fill, which becomes `folder` only if the block ends well."""
    with explaining_disk_faults():
        folder.parent.mkdir(parents=True, exist_ok=True)
        _sweep_abandoned(folder.parent)
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder.parent) as scratch:
            new = Path(scratch, "new")
            new.mkdir()
            yield new
            _flush(new)
            with contextlib.suppress(FileNotFoundError):
                folder.rename(Path(scratch, "old"))
            try:
                new.rename(folder)
            except OSError:
                if not folder.is_dir():  # otherwise another host has just installed it
                    raise


def _flush(folder: Path) -> None:
    for path in folder.rglob("*"):
        if path.is_file():
            with path.open("ab") as file:
                os.fsync(file.fileno())


def _sweep_abandoned(parent: Path) -> None:
    for partial in parent.glob(".partial-*"):
        with contextlib.suppress(OSError):
            if time.time() - partial.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(partial)


@contextlib.contextmanager
def explaining_disk_faults() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise UserError(
                "The disk is too full for the models; free 1 GB, then try again."
            ) from error
        if error.errno in _UNWRITABLE and error.filename:
            raise UserError(
                f"Cannot write to {error.filename}; make it writable, then try again."
            ) from error
        raise
