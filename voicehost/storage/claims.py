"""Lets one host at a time play a saved game. The system drops the claims of a host that dies."""

import contextlib
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from voicehost.storage.private_files import make_private_folder


class Claims:
    def __init__(self) -> None:
        self._held: dict[Path, BaseFileLock] = {}

    def take(self, path: Path) -> bool:
        """False if another host holds the file. Where locking is impossible, nobody does."""
        if path in self._held:
            return True
        lock = FileLock(path.with_suffix(".lock"), mode=0o600, thread_local=False)
        try:
            make_private_folder(path.parent)
            lock.acquire(blocking=False)
            self._held[path] = lock
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass
        return True

    def release(self, path: Path) -> None:
        if lock := self._held.pop(path, None):
            with contextlib.suppress(OSError):
                lock.release()
                # While the game exists, another host may be just about to lock this file.
                if not path.exists():
                    path.with_suffix(".lock").unlink()
