"""How a family's files are read and written: whole, and for the owner alone."""

import contextlib
import os
import secrets
import tempfile
import time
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


def read_at_most(path: Path, size: int) -> bytes:
    # Without O_NONBLOCK, a named pipe in the file's place would hang the host.
    flags = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
    with os.fdopen(os.open(path, flags), "rb") as file:
        return file.read(size) or b""


def aside_path(folder: Path) -> Path:
    """Where to keep a damaged file."""
    return folder / f"damaged-{time.strftime('%Y-%m-%d')}-{secrets.token_hex(3)}.txt"


def _flush_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Windows and some network drives cannot
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
