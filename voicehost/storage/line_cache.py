"""Public sentences that have been rendered before, in memory and on disk."""

import contextlib
import hashlib
import struct
import threading
import zlib
from collections import OrderedDict
from pathlib import Path

import numpy as np

from voicehost.paths import lines_folder
from voicehost.sound.clip import Clip
from voicehost.storage.private_files import PARTIAL_PREFIX, write_privately

MEMORY_BYTES = 4_000_000
DISK_BYTES = 100_000_000

_FORMAT = b"voicehost line 1"
_HEADER = struct.Struct("<16sII")  # format, checksum of all that follows it, sample rate
_CHECKED_FROM = 20
_MAX_FILE_BYTES = 8_000_000
_FULL_SCALE = 32767


class LineCache:
    """A disk that is full, read-only or damaged only makes it forgetful."""

    def __init__(
        self,
        folder: Path | None = None,
        memory_bytes: int = MEMORY_BYTES,
        disk_bytes: int = DISK_BYTES,
    ) -> None:
        self._folder = folder or lines_folder()
        self._memory_bytes = memory_bytes
        self._disk_bytes = disk_bytes
        self._recent: OrderedDict[Path, bytes] = OrderedDict()
        self._room_on_disk = 0
        self._lock = threading.Lock()

    def get(self, voice: str, sentence: str) -> Clip | None:
        path = self._path(voice, sentence)
        with self._lock:
            content = self._recent.get(path) or _read(path)
            if content is None:
                return None
            self._keep_in_memory(path, content)
        samples = np.frombuffer(content, dtype="<i2", offset=_HEADER.size)
        return Clip((samples / _FULL_SCALE).astype(np.float32), _HEADER.unpack_from(content)[2])

    def put(self, voice: str, sentence: str, clip: Clip) -> None:
        path = self._path(voice, sentence)
        body = struct.pack("<I", clip.rate) + (clip.samples * _FULL_SCALE).astype("<i2").tobytes()
        content = _FORMAT + struct.pack("<I", zlib.crc32(body)) + body
        with self._lock, contextlib.suppress(OSError):
            self._keep_in_memory(path, content)
            write_privately(path, content, durable=False)
            self._room_on_disk -= len(content)
            if self._room_on_disk < 0:
                self._prune()

    def clear(self) -> bool:
        """Returns whether every line is gone."""
        with self._lock:
            self._recent.clear()
            with contextlib.suppress(OSError):
                for path in self._files():
                    path.unlink(missing_ok=True)
                self._folder.rmdir()
            return not self._files()

    def _files(self) -> list[Path]:
        """Only our own, in case VOICEHOST_HOME names a folder that holds other things."""
        return [*self._folder.glob("*.line"), *self._folder.glob(f"{PARTIAL_PREFIX}*")]

    def _path(self, voice: str, sentence: str) -> Path:
        digest = hashlib.sha256(f"{voice}\n{sentence}".encode()).hexdigest()
        return self._folder / f"{digest[:32]}.line"

    def _keep_in_memory(self, path: Path, content: bytes) -> None:
        self._recent[path] = content
        self._recent.move_to_end(path)
        while sum(map(len, self._recent.values())) > self._memory_bytes:
            self._recent.popitem(last=False)

    def _prune(self) -> None:
        """Drops the lines unused for longest, leaving some room so that this is seldom needed."""
        files = [(path.stat(), path) for path in self._files()]
        size = sum(status.st_size for status, _ in files)
        for status, path in sorted(files, key=lambda file: file[0].st_mtime_ns):
            if size <= 0.9 * self._disk_bytes:
                break
            path.unlink(missing_ok=True)
            size -= status.st_size
        self._room_on_disk = self._disk_bytes - size


def _read(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            content = file.read(_MAX_FILE_BYTES)
        mark, checksum, _ = _HEADER.unpack_from(content)
    except (OSError, struct.error):
        return None
    if mark != _FORMAT or checksum != zlib.crc32(content[_CHECKED_FROM:]):
        return None
    with contextlib.suppress(OSError):
        path.touch(mode=0o600)
    return content
