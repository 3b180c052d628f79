"""How a family's files are written: whole, and for the owner alone."""

import contextlib
import os
import tempfile
from pathlib import Path

PARTIAL_PREFIX = ".partial-"


def make_private_folder(folder: Path) -> None:
    if not folder.parent.exists():
        make_private_folder(folder.parent)
    folder.mkdir(mode=0o700, exist_ok=True)


def write_privately(path: Path, content: bytes, *, durable: bool = True) -> None:
    """Replaces the file in one step. A durable write also outlasts a power cut."""
    make_private_folder(path.parent)
    handle, partial = tempfile.mkstemp(prefix=PARTIAL_PREFIX, dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(handle)
        Path(partial).replace(path)
    except BaseException:
        with contextlib.suppress(OSError):
            Path(partial).unlink()
        raise
    if durable:
        _flush_folder(path.parent)


def _flush_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Windows and some network drives cannot
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
